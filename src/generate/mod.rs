//! Makes cases out of bytes. Every module is valid by construction.
//!
//! What to write is data: the files in `idioms/` hold IR with holes, grouped into themes. A case draws a few themes,
//! and the [`Builder`] fills each hole with a value in scope or with another idiom.

mod attributes;
mod builder;
mod calls;
mod config;
mod constants;
mod decorate;
mod dice;
mod flags;
mod holes;
mod idioms;
mod lanes;
mod metadata;
pub mod mlir;
mod module;
mod pipelines;
mod region;
mod repertoire;
mod runnable;
mod tangle;
mod targets;
mod template;
mod types;

use std::sync::OnceLock;

use anyhow::Result;
use arbitrary::{Arbitrary, Unstructured};

pub use attributes::redraw_attributes;
pub use builder::Builder;
pub use calls::is_bound_to_its_place;
pub use config::{Config, Style};
pub use constants::Constants;
pub use decorate::vary_opcode;
pub use dice::{Dice, noise};
pub use flags::missing_flags;
pub use pipelines::nest;
pub use repertoire::Repertoire;
pub use targets::Target;

use crate::case::{Case, Catalogue, Command};
use crate::interpret::runs_through;
use crate::ir::Module;

/// Generates cases for one build of LLVM.
#[derive(Clone)]
pub struct Generator {
    pub repertoire: Repertoire,
    pub targets: Vec<&'static Target>,
    /// The percentage of cases that are made to be run by the interpreter.
    runnable: u8,
}

/// The generator behind `Arbitrary`, which has no way to be handed one.
static INSTALLED: OnceLock<Generator> = OnceLock::new();

impl Generator {
    /// `focus` names the passes that most cases should run, if any.
    pub fn new(catalogue: &Catalogue, focus: &[String]) -> Result<Generator> {
        let (repertoire, targets) = (Repertoire::new(catalogue, focus)?, Target::available(catalogue));
        Ok(Generator { repertoire, targets, runnable: 0 })
    }

    pub fn with_runnable(self, percent: u8) -> Generator {
        Generator { runnable: percent, ..self }
    }

    /// What `module` is like where it grows in a style.
    pub fn config_for(&self, dice: &mut Dice, module: &Module, style: Style) -> Config {
        let bytes = style.bytes();
        let mut config =
            Config::new(&mut Dice::new(&bytes), &[Target::of(module)], self.repertoire.focus(), self.runnable);
        let types: Vec<_> = module.instructions().map(|it| &it.ty).collect();
        config.palette.adopt(dice, &types);
        config
    }

    /// Makes this the generator of arbitrary cases, unless there is one already.
    pub fn install(&self) {
        INSTALLED.get_or_init(|| self.clone());
    }

    pub fn case(&self, dice: &mut Dice) -> Case {
        let config = Config::new(dice, &self.targets, self.repertoire.focus(), self.runnable);
        self.build(dice, &config, None)
    }

    /// Another case of a style, which runs `command` if there is one.
    pub fn styled(&self, dice: &mut Dice, style: Style, command: Option<Command>) -> Case {
        self.build(dice, &self.config(style), command)
    }

    /// A case that runs passes that suit a style on a module of that style.
    pub fn recommanded(&self, dice: &mut Dice, style: Style, module: Module) -> Case {
        let mut command = self.command(dice, &self.config(style));
        self.repertoire.fit(&mut command, &module);
        Case { command, module }
    }

    fn config(&self, style: Style) -> Config {
        Config::new(&mut Dice::new(&style.bytes()), &self.targets, self.repertoire.focus(), self.runnable)
    }

    fn command(&self, dice: &mut Dice, config: &Config) -> Command {
        let mut command = self.repertoire.command(dice, &config.suited_passes());
        if config.is_runnable {
            command.drop_exempt();
        }
        command
    }

    fn build(&self, dice: &mut Dice, config: &Config, command: Option<Command>) -> Case {
        // Whether a loop ends, or a flag holds, shows only by running.
        const DRAWS: usize = 4;
        let is_usable =
            |(draw, module): &(usize, Module)| !config.is_runnable || *draw == DRAWS || runs_through(module);
        let mut draws = (1..).map(|draw| (draw, module::generate(dice, config)));
        let (_, module) = draws.find(is_usable).unwrap_or_default();
        let command = command.unwrap_or_else(|| self.command(dice, config));
        let mut case = Case { command, module };
        self.fit(&mut case);
        case
    }

    /// Spells a case for this LLVM, and takes out of its command what would be a misuse.
    pub fn fit(&self, case: &mut Case) {
        self.repertoire.catalogue.respell(case);
        self.repertoire.fit(&mut case.command, &case.module);
    }

    /// The case at `index` in the endless series that `seed` stands for.
    pub fn seeded(&self, seed: u64, index: u64) -> Case {
        self.case(&mut Dice::new(&noise(seed, index)))
    }
}

/// Takes all of the bytes. The passes are those of the LLVM that [`crate::fuzz::start`] loaded, or else `default<O2>`.
impl<'a> Arbitrary<'a> for Case {
    fn arbitrary(input: &mut Unstructured<'a>) -> arbitrary::Result<Case> {
        let given = input.bytes(input.len())?;
        // A short input would make a case of nothing but first choices, so noise stands in for the rest.
        let mut bytes = noise(Unstructured::new(given).arbitrary()?, 0);
        bytes.iter_mut().zip(given).for_each(|(byte, given)| *byte = *given);
        let dice = &mut Dice::new(&bytes);
        Ok(match INSTALLED.get() {
            Some(generator) => generator.case(dice),
            None => Generator { repertoire: Repertoire::minimal(), targets: Vec::new(), runnable: 0 }.case(dice),
        })
    }
}

#[cfg(test)]
mod tests;
