use itertools::Itertools;

use super::{Dialects, Generator};
use crate::case::{Catalogue, Command, MlirCase, Tool};
use crate::check::{Oracle, Verdict};
use crate::exec::{Limits, Llvm, Rejection};
use crate::generate::dice::{Dice, noise};
use crate::mlir::Op;
use crate::mutate;

fn count() -> u64 {
    std::env::var("GENERATED_CASES").map_or(400, |it| it.parse().unwrap())
}

/// The percentage of the modules that the tool verifies.
fn valid_share(llvm: &Llvm, cases: impl Iterator<Item = MlirCase>) -> f64 {
    let mut oracle = Oracle::new(llvm, Limits::default());
    let complaints = cases.map(|it| match oracle.judge(&it.module.to_string(), &Command::default()).unwrap() {
        Verdict::Rejected(Rejection::Syntax(line)) => Some(crate::check::names::message(&line.replace('\'', ""))),
        verdict => matches!(verdict, Verdict::Clean(_)).then_some(None).expect("it is read or refused"),
    });
    let counts = complaints.counts();
    counts.iter().sorted_by_key(|it| it.1).for_each(|(complaint, count)| println!("{count} {complaint:?}"));
    100.0 * counts[&None] as f64 / counts.values().sum::<usize>() as f64
}

#[test]
fn mlir_cases_and_their_mutants_verify() {
    for (tool, dialects) in [(Tool::MLIR_OPT, Dialects::CORE), (Tool::FIR_OPT, Dialects::FLANG)] {
        let Some(llvm) = Llvm::for_test(tool) else { continue };
        let generator = Generator::new(llvm.catalogue().unwrap(), &[], dialects).unwrap();
        let mutant = |index| {
            let (mut case, bytes) = (generator.seeded(1, index), noise(2, index));
            let dice = &mut Dice::new(&bytes);
            let style = dice.any();
            mutate::mlir::mutate(&generator, dice, &mut case, &generator.seeded(3, index), style, 3);
            case
        };
        let fresh = valid_share(&llvm, (0..count()).map(|index| generator.seeded(1, index)));
        let mutated = valid_share(&llvm, (0..count()).map(mutant));
        println!("{llvm}: {fresh:.2}% of the cases and {mutated:.2}% of the mutants verify");
        assert!(fresh >= 95.0 && mutated >= 80.0);
    }
}

#[test]
fn a_kernel_gets_an_invariant_region_that_alone_holds_a_reference() {
    let generator =
        Generator::new(&Catalogue { tool: Tool::FIR_OPT, ..Catalogue::default() }, &[], Dialects::FLANG).unwrap();
    let uses_reference = |op: &Op| op.operands.iter().any(|it| it.ty.starts_with("!fir.ref<"));
    let is_hoistable = |kernel: &Op, op: &Op| {
        let (own, used) = (op.definitions().collect_vec(), op.used_names());
        let is_invariant = kernel.definitions().all(|it| own.contains(&it) || !used.contains(&it.name));
        let is_pure =
            |it: &Op| ["arith.", "fir.if", "fir.convert", "fir.result"].iter().any(|name| it.name.starts_with(name));
        is_invariant && op.walk().all(is_pure) && !uses_reference(op) && op.walk().any(uses_reference)
    };
    let has_shape = |case: MlirCase| {
        let mut kernels = case.module.walk().filter(|it| it.name == "cuf.kernel");
        kernels.any(|kernel| kernel.regions[0][0].ops.iter().any(|op| is_hoistable(kernel, op)))
    };
    let first = (0..20_000).position(|index| has_shape(generator.seeded(1, index)));
    println!("the first is case {}", first.expect("some case has the shape"));
}
