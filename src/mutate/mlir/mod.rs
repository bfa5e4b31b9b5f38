//! Makes new cases of MLIR out of old ones. A mutator need not repair the uses of what it removes: that is done last.
//!
//! A mutator is a function in one of the files here, and a row in [`MUTATORS`].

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

/// Each mutator, with its weight. A quarter of the weight goes to the pipeline, a quarter to literals, and half to blocks.
const MUTATORS: &[(usize, Mutator)] = &[
    (45, pipeline::replace),
    (45, pipeline::remove_pass),
    (45, pipeline::swap_passes),
    (45, pipeline::add_pass),
    (72, literals::change_type),
    (108, literals::change_number),
    (40, blocks::delete),
    (40, blocks::replace_operand),
    (40, blocks::reverse),
    (40, blocks::splice),
    (40, blocks::wrap_in_region),
    (40, blocks::duplicate),
    (120, blocks::insert_idioms),
];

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
