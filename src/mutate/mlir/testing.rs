//! Tests a mutator of MLIR by an example of what it does.

use super::mutation::{Mutation, Mutator};
use crate::case::{Catalogue, Level, MlirCase, Tool};
use crate::generate::mlir::{Dialects, Generator};
use crate::mutate::testing::{assert_some_mutant_is, pass_info};

/// Asserts that `mutator` can turn `before` into `after`, apart from the numbers in names such as `%v_3`.
/// `before` is its own donor. Bodies and holes are left open.
#[track_caller]
pub fn assert_mutates(mutator: Mutator, before: &str, after: &str) {
    let generator = Generator::new(&small_catalogue(), &[], Dialects::CORE).unwrap();
    let [before, after] = [before, after].map(parse);
    assert_some_mutant_is(&before.to_string(), &after.to_string(), |dice| {
        let style = dice.any();
        let mut case = before.clone();
        mutator(&mut Mutation::new(&generator, dice, &mut case, &before, style));
        case.to_string()
    });
}

pub fn parse(text: &str) -> MlirCase {
    let run_line = if text.contains("RUN:") { "" } else { "// RUN: mlir-opt --cse %s\n" };
    format!("{run_line}{text}").parse().unwrap()
}

pub fn small_catalogue() -> Catalogue {
    let passes = ["cse", "sccp", "inline"].map(|name| pass_info(name, Level::Module, &[]));
    Catalogue { tool: Tool::MLIR_OPT, passes: passes.into(), ..Catalogue::default() }
}
