//! Makes new cases out of old ones. Nearly every edit keeps a module valid, and LLVM's verifier refuses the rest.

mod command;
mod edges;
mod instructions;
pub mod mlir;
mod place;
mod whole;

use crate::case::Case;
use crate::generate::{Config, Dice, Generator, Style};
use crate::ir::Module;

/// A module with more instructions than this gets no new ones.
const GROWN_UP: usize = 250;
/// How many edits may turn out to be impossible.
const SPARE_ATTEMPTS: usize = 8;

/// Changes a case, unless that is impossible at the place that the dice chose.
type Edit = fn(&mut Mutation) -> Option<()>;

const GROWING: &[(usize, Edit)] = &[
    (14, instructions::insert),
    (16, instructions::grow_operand),
    (4, instructions::grow_incoming),
    (5, instructions::splice),
    (5, edges::add),
];

const OTHERS: &[(usize, Edit)] = &[
    (12, instructions::rewire),
    (10, instructions::change_constant),
    (8, instructions::change_opcode),
    (4, instructions::redecorate),
    (7, instructions::delete),
    (3, instructions::swap),
    (2, edges::remove),
    (2, edges::invert),
    (6, whole::retype),
    (3, whole::redraw_attributes),
    (4, whole::retarget),
    (10, command::replace),
    (9, command::add_pass),
    (3, command::remove_pass),
    (2, command::swap_passes),
    (3, command::redraw_parameters),
    (5, command::redraw_flags),
    (3, command::borrow),
];

struct Mutation<'a, 'd> {
    dice: &'a mut Dice<'d>,
    generator: &'a Generator,
    config: Config,
    case: &'a mut Case,
    /// Another case, to take parts from.
    donor: &'a Case,
}

/// Makes `count` edits to `case`, some of them with parts of `donor` or with idioms of `style`.
pub fn mutate(generator: &Generator, dice: &mut Dice, case: &mut Case, donor: &Case, style: Style, count: usize) {
    case.module.name_unnamed();
    let config = generator.config_for(dice, &case.module, style);
    let mut mutation = Mutation { dice, generator, config, case, donor };
    (0..2 * count + SPARE_ATTEMPTS).filter_map(|_| mutation.edit()).take(count).for_each(drop);
    case.module.drop_unused();
    generator.fit(case);
}

/// A case that runs passes of its own on a module from elsewhere.
pub fn adopt(generator: &Generator, dice: &mut Dice, mut module: Module) -> Case {
    module.name_unnamed();
    let mut case = Case { command: generator.repertoire.command(dice, &[]), module };
    generator.fit(&mut case);
    case
}

impl Mutation<'_, '_> {
    fn edit(&mut self) -> Option<()> {
        let growing = if self.case.module.instructions().count() < GROWN_UP { GROWING } else { &[] };
        self.dice.weighted(OTHERS.iter().chain(growing).copied())?(self)
    }
}

#[cfg(test)]
mod tests;
