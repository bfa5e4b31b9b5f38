//! Makes new cases of MLIR out of old ones. A mutator need not repair the uses of what it removes: that is done last.
//!
//! A mutator is a function and a row in a table: the one here, or that in `blocks.rs` or `pipeline.rs`.

mod blocks;
mod literals;
mod mutation;
mod pipeline;
mod repair;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

use mutation::{Mutation, Mutator};

use crate::case::MlirCase;
use crate::generate::Dice;
use crate::generate::mlir::{Generator, Style};

/// Each mutator, with its weight.
const MUTATORS: &[(usize, Mutator)] =
    &[(5, pipeline::mutate), (2, literals::change_type), (3, literals::change_number), (10, blocks::mutate)];

/// Mutates `case` `count` times, some of them with parts of `donor` or with idioms of `style`.
pub fn mutate(
    generator: &Generator,
    dice: &mut Dice,
    case: &mut MlirCase,
    donor: &MlirCase,
    style: Style,
    count: usize,
) {
    let mut mutation = Mutation::new(generator, dice, case, donor, style);
    for _ in 0..count {
        let mutator = mutation.filler.dice.row(MUTATORS);
        mutator(&mut mutation);
    }
    mutation.finish(count);
}
