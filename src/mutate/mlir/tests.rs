//! A driver whose dialects are unknown gets its cases from seeds alone.

use super::mutate;
use super::testing::{parse, small_catalogue};
use crate::case::{Catalogue, MlirCase};
use crate::generate::mlir::{Dialects, Generator};
use crate::generate::{Dice, noise};
use crate::mlir::{Module, Op};

const MUTANTS: u64 = 300;
const MUTATIONS: usize = 3;
/// A use cannot be repaired if no value has its type, as when a change of types comes before a splice.
const MIN_COMPLETE_PERCENT: usize = 85;

const SEED: &str = r#"
"hw.module"() <{sym_name = "top"}> ({
^entry(%x: i8, %y: i8):
  %one = "hw.constant"() <{value = 1 : i8}> : () -> i8
  %sum = "comb.add"(%x, %one) : (i8, i8) -> i8
  %product = "comb.mul"(%sum, %y) : (i8, i8) -> i8
  "hw.output"(%product) : (i8) -> ()
}) : () -> ()"#;

fn mutants(generator: &Generator, parent: &MlirCase) -> Vec<MlirCase> {
    let mutant = |index| {
        let bytes = noise(1, index);
        let dice = &mut Dice::new(&bytes);
        let style = dice.any();
        let mut case = parent.clone();
        mutate(generator, dice, &mut case, parent, style, MUTATIONS);
        case
    };
    (0..MUTANTS).map(mutant).collect()
}

fn defines_what_it_uses(module: &Module) -> bool {
    let defined: Vec<_> = module.ops.iter().flat_map(Op::definitions).collect();
    module.walk().flat_map(|op| &op.operands).all(|operand| defined.contains(&operand))
}

#[test]
fn mutants_of_a_downstream_seed_keep_to_its_dialects_and_mostly_define_what_they_use() {
    let generator = Generator::new(&small_catalogue(), &[], Dialects::DOWNSTREAM).unwrap();
    let seed = parse(SEED);
    let mutants = mutants(&generator, &seed);
    for mutant in &mutants {
        assert!(mutant.module.walk().all(|op| op.name.starts_with("hw.") || op.name.starts_with("comb.")), "{mutant}");
    }
    let complete = mutants.iter().filter(|mutant| defines_what_it_uses(&mutant.module)).count();
    assert!(100 * complete >= MIN_COMPLETE_PERCENT * mutants.len(), "{complete} of {}", mutants.len());
    assert!(mutants.iter().filter(|mutant| mutant.module != seed.module).count() > mutants.len() / 2);
    assert!(mutants.iter().any(|mutant| mutant.to_string().contains("--inline")));
}

#[test]
fn a_downstream_driver_without_seeds_or_passes_gets_empty_modules() {
    let generator = Generator::new(&Catalogue::default(), &[], Dialects::DOWNSTREAM).unwrap();
    let empty = generator.seeded(1, 0);
    assert_eq!(empty.module.to_string(), "\"builtin.module\"() ({\n^entry():\n}) : () -> ()\n");
    assert!(generator.idioms().is_empty());
    assert!(mutants(&generator, &empty).iter().all(|mutant| *mutant == empty));
}
