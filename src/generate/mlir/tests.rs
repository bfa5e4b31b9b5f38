use itertools::Itertools;

use super::dialects::{Dialect, Dialects};
use super::generator::Generator;
use super::{idioms, style};
use crate::case::{Catalogue, Command, MlirCase, Tool};
use crate::check::{Oracle, Verdict, names};
use crate::exec::{Limits, Llvm, Rejection};
use crate::generate::dice::{Dice, noise};
use crate::generate::idiom_file::{IdiomError, IdiomFile};
use crate::mlir::{Module, Op};
use crate::mutate;

const TOOLS: [(Tool, &Dialects); 2] = [(Tool::MLIR_OPT, Dialects::CORE), (Tool::FIR_OPT, Dialects::FLANG)];
/// How many whole cases are tried. `GENERATED_CASES` asks for more.
const CASES: u64 = 400;
const MIN_VALID_PERCENT: f64 = 95.0;
const MIN_VALID_MUTANT_PERCENT: f64 = 80.0;
/// How often each idiom is tried. Some combinations of types are invalid, but at least half have to be valid.
const IDIOM_ROUNDS: u64 = 12;

/// Why the tool refuses a module, if it does.
fn complaint(oracle: &mut Oracle, module: &Module) -> Option<String> {
    match oracle.judge(&module.to_string(), &Command::default()).unwrap() {
        Verdict::Clean(_) => None,
        Verdict::Rejected(Rejection::Syntax(line)) => Some(line),
        verdict => panic!("it is neither read nor refused: {verdict}\n{module}"),
    }
}

fn valid_percent(llvm: &Llvm, cases: impl Iterator<Item = MlirCase>) -> f64 {
    let mut oracle = Oracle::new(llvm, Limits::default());
    let complaints = cases.map(|case| complaint(&mut oracle, &case.module));
    let counts = complaints.map(|line| line.map(|line| names::message(&line.replace('\'', "")))).counts();
    for (complaint, count) in counts.iter().sorted_by_key(|(_, count)| **count) {
        println!("{count} {complaint:?}");
    }
    100.0 * counts[&None] as f64 / counts.values().sum::<usize>() as f64
}

fn verify(oracle: &mut Oracle, generator: &Generator, idiom: &idioms::Idiom) -> Result<(), IdiomError> {
    style::check(generator.dialects, idiom)?;
    let mut complaints = Vec::new();
    for round in 0..IDIOM_ROUNDS {
        let module = generator.module_around(&mut Dice::new(&noise(round, 0)), idiom);
        if let Some(complaint) = complaint(oracle, &module) {
            complaints.push(format!("the tool refuses it: {complaint}\n{module}"));
        }
    }
    if complaints.len() as u64 > IDIOM_ROUNDS / 2 { Err(idiom.origin.error(&complaints[0])) } else { Ok(()) }
}

fn load(text: &'static str) -> Result<idioms::Idiom, IdiomError> {
    Ok(idioms::load(&[(Dialect::Arith, IdiomFile { path: "test.txt", text })])?.remove(0))
}

#[test]
fn every_idiom_verifies() {
    for (tool, dialects) in TOOLS {
        let Some(llvm) = Llvm::for_test(tool) else { continue };
        let generator = Generator::new(llvm.catalogue().unwrap(), &[], dialects).unwrap();
        let mut oracle = Oracle::new(&llvm, Limits::default());
        let own = idioms::all().iter().filter(|idiom| generator.dialects.has(idiom.dialect));
        let errors: Vec<_> = own.filter_map(|idiom| verify(&mut oracle, &generator, idiom).err()).collect();
        assert!(errors.is_empty(), "{}", errors.iter().format("\n\n"));

        let plain = load("idiom plain\n  %0 = \"arith.addi\"(%a, %b) : (i32, i32) -> i32").unwrap();
        verify(&mut oracle, &generator, &plain).unwrap();
        let invalid = load("idiom invalid\n  %0 = \"arith.addi\"(%a, %b) : (f32, f32) -> f32").unwrap();
        let error = verify(&mut oracle, &generator, &invalid).unwrap_err().to_string();
        assert!(error.starts_with("test.txt:1: idiom `invalid`: the tool refuses it"), "{error}");
    }
}

#[test]
fn a_mistake_is_reported_with_its_file_line_and_idiom() {
    let mistakes = [
        ("idiom a impure\n  \"a.b\"() : () -> ()", "test.txt:1: idiom `a`: expected `weight N` or `function`"),
        ("idiom a\n  \"a.b\"() : () -> ()\nidiom a", "test.txt:3: idiom `a`: the name is already used at test.txt:1"),
        ("idiom a\n  %r = \"a.b\"() : () -> $Q", "test.txt:2: idiom `a`: unknown word `$Q`"),
        ("idiom a\n  \"a.b\"() : () -> ()\n\n  \"a.b\"() () -> ()", "test.txt:4: idiom `a`: expected `:`"),
    ];
    for (text, expected) in mistakes {
        let error = load(text).and_then(|idiom| style::check(Dialects::CORE, &idiom)).expect_err(text).to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn mlir_cases_and_their_mutants_verify() {
    let count = std::env::var("GENERATED_CASES").map_or(CASES, |count| count.parse().unwrap());
    for (tool, dialects) in TOOLS {
        let Some(llvm) = Llvm::for_test(tool) else { continue };
        let generator = Generator::new(llvm.catalogue().unwrap(), &[], dialects).unwrap();
        let mutant = |index| {
            let mut case = generator.seeded(1, index);
            let bytes = noise(2, index);
            let dice = &mut Dice::new(&bytes);
            let style = dice.any();
            mutate::mlir::mutate(&generator, dice, &mut case, &generator.seeded(3, index), style, 3);
            case
        };
        let fresh = valid_percent(&llvm, (0..count).map(|index| generator.seeded(1, index)));
        let mutated = valid_percent(&llvm, (0..count).map(mutant));
        println!("{llvm}: {fresh:.2}% of the cases and {mutated:.2}% of the mutants verify");
        assert!(fresh >= MIN_VALID_PERCENT && mutated >= MIN_VALID_MUTANT_PERCENT);
    }
}

#[test]
fn a_downstream_driver_gets_a_valid_empty_module_and_passes_of_any_dialect() {
    let Some(llvm) = Llvm::for_test(Tool::MLIR_OPT) else { return };
    let generator = Generator::new(llvm.catalogue().unwrap(), &[], Dialects::DOWNSTREAM).unwrap();
    let case = generator.seeded(1, 0);
    assert_eq!(complaint(&mut Oracle::new(&llvm, Limits::default()), &case.module), None);
    assert!(!case.command.pipeline.steps.is_empty());
    assert!(generator.repertoire.transforms.iter().any(|pass| pass.name.starts_with("linalg-")));
}

#[test]
fn a_kernel_gets_an_invariant_region_that_alone_holds_a_reference() {
    const MAX_CASES: u64 = 20_000;
    const PURE: [&str; 4] = ["arith.", "fir.if", "fir.convert", "fir.result"];
    let generator = Generator::new(&Catalogue::default(), &[], Dialects::FLANG).unwrap();
    let uses_reference = |op: &Op| op.operands.iter().any(|operand| operand.ty.starts_with("!fir.ref<"));
    let is_pure = |op: &Op| PURE.iter().any(|prefix| op.name.starts_with(prefix));
    let is_hoistable = |kernel: &Op, op: &Op| {
        let own = op.definitions().collect_vec();
        let used = op.used_names();
        let is_invariant = kernel.definitions().all(|value| own.contains(&value) || !used.contains(&value.name));
        is_invariant && op.walk().all(is_pure) && !uses_reference(op) && op.walk().any(uses_reference)
    };
    let has_shape = |case: MlirCase| {
        let mut kernels = case.module.walk().filter(|op| op.name == "cuf.kernel");
        kernels.any(|kernel| kernel.regions[0][0].ops.iter().any(|op| is_hoistable(kernel, op)))
    };
    assert!((0..MAX_CASES).any(|index| has_shape(generator.seeded(1, index))));
}
