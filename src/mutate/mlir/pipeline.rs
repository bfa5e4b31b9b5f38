//! Mutators of an MLIR pipeline.

use super::mutation::Mutation;
use crate::case::Pipeline;

/// A pipeline with this many passes gets no new ones.
const MAX_PASSES: usize = 10;

pub fn replace(mutation: &mut Mutation) {
    mutation.case.command.pipeline = mutation.generator.command(mutation.filler.dice).pipeline;
}

pub fn add_pass(mutation: &mut Mutation) {
    let dice = &mut *mutation.filler.dice;
    let mut steps = mutation.case.command.pipeline.flatten();
    if steps.len() < MAX_PASSES
        && let Some(step) = mutation.generator.step(dice)
    {
        steps.insert(dice.below(steps.len()), step);
    }
    mutation.case.command.pipeline = Pipeline::from_iter(steps);
}

/// The only pass is never removed: the pipeline gains one instead.
pub fn remove_pass(mutation: &mut Mutation) {
    let mut steps = mutation.case.command.pipeline.flatten();
    if steps.len() <= 1 {
        return add_pass(mutation);
    }
    steps.remove(mutation.filler.dice.below(steps.len()));
    mutation.case.command.pipeline = Pipeline::from_iter(steps);
}

/// If the dice choose the same pass twice, the pipeline gains one instead.
pub fn swap_passes(mutation: &mut Mutation) {
    let mut steps = mutation.case.command.pipeline.flatten();
    let first = mutation.filler.dice.below(steps.len());
    let second = mutation.filler.dice.below(steps.len());
    if first == second {
        return add_pass(mutation);
    }
    steps.swap(first, second);
    mutation.case.command.pipeline = Pipeline::from_iter(steps);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::mlir::testing::assert_mutates;

    #[test]
    fn replaces_the_pipeline() {
        assert_mutates(replace, "// RUN: mlir-opt --cse %s", "// RUN: mlir-opt --inline --sccp %s");
    }

    #[test]
    fn removes_a_pass() {
        assert_mutates(remove_pass, "// RUN: mlir-opt --cse --sccp %s", "// RUN: mlir-opt --sccp %s");
    }

    #[test]
    fn swaps_passes() {
        assert_mutates(swap_passes, "// RUN: mlir-opt --cse --sccp %s", "// RUN: mlir-opt --sccp --cse %s");
    }

    #[test]
    fn adds_a_pass() {
        assert_mutates(add_pass, "// RUN: mlir-opt --cse %s", "// RUN: mlir-opt --inline --cse %s");
    }
}
