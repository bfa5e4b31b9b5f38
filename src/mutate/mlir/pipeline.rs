//! Mutators of an MLIR pipeline.

use super::mutation::Mutation;
use crate::case::{Pipeline, Step};
use crate::generate::Dice;
use crate::generate::mlir::Generator;

/// A pipeline with this many passes gets no new ones.
const MAX_PASSES: usize = 10;

/// The passes of a pipeline, and two random indices into them.
struct Passes {
    steps: Vec<Step>,
    index: usize,
    other_index: usize,
}

type PipelineMutator = fn(&Generator, &mut Dice, &mut Passes);

const MUTATORS: &[(usize, PipelineMutator)] = &[(1, replace), (1, remove_pass), (1, swap_passes), (1, add_pass)];

pub fn mutate(mutation: &mut Mutation) {
    mutate_with(mutation, MUTATORS);
}

fn mutate_with(mutation: &mut Mutation, mutators: &[(usize, PipelineMutator)]) {
    let dice = &mut *mutation.filler.dice;
    let steps = mutation.case.command.pipeline.flatten();
    let mut passes = Passes { index: dice.below(steps.len()), other_index: dice.below(steps.len()), steps };
    let mutator = dice.row(mutators);
    mutator(mutation.generator, dice, &mut passes);
    mutation.case.command.pipeline = Pipeline::from_iter(passes.steps);
}

fn replace(generator: &Generator, dice: &mut Dice, passes: &mut Passes) {
    passes.steps = generator.command(dice).pipeline.steps;
}

fn remove_pass(generator: &Generator, dice: &mut Dice, passes: &mut Passes) {
    if passes.steps.len() > 1 {
        passes.steps.remove(passes.index);
    } else {
        add_pass(generator, dice, passes);
    }
}

fn swap_passes(generator: &Generator, dice: &mut Dice, passes: &mut Passes) {
    if passes.index != passes.other_index {
        passes.steps.swap(passes.index, passes.other_index);
    } else {
        add_pass(generator, dice, passes);
    }
}

fn add_pass(generator: &Generator, dice: &mut Dice, passes: &mut Passes) {
    if passes.steps.len() < MAX_PASSES
        && let Some(step) = generator.step(dice)
    {
        passes.steps.insert(passes.index, step);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::mlir::testing::assert_mutates;

    #[test]
    fn replaces_the_pipeline() {
        assert_mutates(
            |mutation| mutate_with(mutation, &[(1, replace)]),
            "// RUN: mlir-opt --cse %s",
            "// RUN: mlir-opt --inline --sccp %s",
        );
    }

    #[test]
    fn removes_a_pass() {
        assert_mutates(
            |mutation| mutate_with(mutation, &[(1, remove_pass)]),
            "// RUN: mlir-opt --cse --sccp %s",
            "// RUN: mlir-opt --sccp %s",
        );
    }

    #[test]
    fn swaps_passes() {
        assert_mutates(
            |mutation| mutate_with(mutation, &[(1, swap_passes)]),
            "// RUN: mlir-opt --cse --sccp %s",
            "// RUN: mlir-opt --sccp --cse %s",
        );
    }

    #[test]
    fn adds_a_pass() {
        assert_mutates(
            |mutation| mutate_with(mutation, &[(1, add_pass)]),
            "// RUN: mlir-opt --cse %s",
            "// RUN: mlir-opt --inline --cse %s",
        );
    }
}
