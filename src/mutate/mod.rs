//! Makes new cases out of old ones. Nearly every mutation keeps a module valid, and LLVM's verifier refuses the rest.
//!
//! A mutator is a function in one of the files here, and a row in [`MUTATORS`].

mod command;
mod edges;
mod instructions;
pub mod mlir;
mod module;
mod mutation;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

use mutation::{Mutation, Mutator};

use crate::case::Case;
use crate::generate::{Dice, Generator, Style};
use crate::ir::Module;

/// A module with this many instructions gets no new ones, since larger cases run slower and find no more.
const MAX_INSTRUCTIONS: usize = 250;
/// A mutator often finds nothing to work on, so each mutation gets this many attempts, and all share a few more.
const ATTEMPTS_PER_MUTATION: usize = 2;
const SPARE_ATTEMPTS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Size {
    /// It stops at [`MAX_INSTRUCTIONS`].
    Grows,
    Stays,
}

/// Each mutator, with its weight and what it does to a module's size.
const MUTATORS: &[(usize, Size, Mutator)] = &[
    (12, Size::Stays, instructions::replace_operand),
    (10, Size::Stays, instructions::change_constant),
    (8, Size::Stays, instructions::change_opcode),
    (4, Size::Stays, instructions::redraw_flags),
    (7, Size::Stays, instructions::delete),
    (3, Size::Stays, instructions::swap),
    (2, Size::Stays, edges::remove),
    (2, Size::Stays, edges::invert),
    (6, Size::Stays, module::change_type),
    (3, Size::Stays, module::redraw_attributes),
    (4, Size::Stays, module::change_target),
    (10, Size::Stays, command::replace),
    (9, Size::Stays, command::add_pass),
    (3, Size::Stays, command::remove_pass),
    (2, Size::Stays, command::swap_passes),
    (3, Size::Stays, command::redraw_parameters),
    (5, Size::Stays, command::redraw_flags),
    (3, Size::Stays, command::splice),
    (14, Size::Grows, instructions::insert_idiom),
    (16, Size::Grows, instructions::grow_operand),
    (4, Size::Grows, instructions::grow_incoming_value),
    (5, Size::Grows, instructions::splice),
    (5, Size::Grows, edges::add),
];

/// Mutates `case` `count` times, some of them with parts of `donor` or with idioms of `style`.
pub fn mutate(generator: &Generator, dice: &mut Dice, case: &mut Case, donor: &Case, style: Style, count: usize) {
    case.module.name_unnamed();
    let config = generator.config_for(dice, &case.module, style);
    let mut mutation = Mutation { dice, generator, config, case, donor };
    let mut done = 0;
    for _ in 0..ATTEMPTS_PER_MUTATION * count + SPARE_ATTEMPTS {
        if done == count {
            break;
        }
        if apply_any_mutator(&mut mutation).is_some() {
            done += 1;
        }
    }
    case.module.drop_unused();
    generator.fit(case);
}

fn apply_any_mutator(mutation: &mut Mutation) -> Option<()> {
    let may_grow = mutation.case.module.instructions().count() < MAX_INSTRUCTIONS;
    let allowed = MUTATORS.iter().filter(|(_, size, _)| may_grow || *size == Size::Stays);
    let mutator = mutation.dice.weighted(allowed.map(|&(weight, _, mutator)| (weight, mutator)))?;
    mutator(mutation)
}

/// A case that runs passes of its own on a module from elsewhere.
pub fn adopt(generator: &Generator, dice: &mut Dice, mut module: Module) -> Case {
    module.name_unnamed();
    let mut case = Case { command: generator.repertoire.command(dice, &[]), module };
    generator.fit(&mut case);
    case
}
