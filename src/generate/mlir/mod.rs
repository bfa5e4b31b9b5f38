//! Generates cases for `mlir-opt` and `fir-opt`.

mod fill;
mod idioms;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use anyhow::Result;
use regex::Regex;

pub use fill::{BODY, Filler};
pub use idioms::Style;

use super::{Dice, Repertoire, noise};
use crate::case::{Catalogue, Command, MlirCase, PassInfo, Pipeline, Step, Tool};
use crate::mlir::Module;

/// The passes that move code, and those that optimize or lower what we generate, each with its weight. The rest have one.
const FAVOURITES: &[(usize, &str)] = &[
    (24, "licm|loop-invariant|hoisting|sink"),
    (24, "^(canonicalize|inline|sccp|cse|mem2reg|sroa|remove-dead-values|int-range-optimizations)$"),
    (
        6,
        "affine|^(scf|arith|memref|buffer|fir|cuf|array|stack|loop|simplify|lower-vector|lift|cfg)-|memref|^convert-(scf|vector)",
    ),
];

#[derive(Clone)]
pub struct Generator {
    pub repertoire: Repertoire,
    weights: Vec<usize>,
}

impl Generator {
    pub fn new(catalogue: &Catalogue, focus: &[String]) -> Result<Generator> {
        static PATTERNS: LazyLock<Vec<(usize, Regex)>> = LazyLock::new(|| {
            FAVOURITES.iter().map(|it| (it.0, Regex::new(it.1).expect("the pattern is valid"))).collect()
        });
        let repertoire = Repertoire::new(catalogue, focus)?;
        let weight = |info: &PassInfo| PATTERNS.iter().find(|it| it.1.is_match(&info.name)).map_or(1, |it| it.0);
        Ok(Generator { weights: repertoire.transforms.iter().map(weight).collect(), repertoire })
    }

    pub fn tool(&self) -> Tool {
        self.repertoire.catalogue.tool
    }

    /// A case of a style, which runs `command` if there is one.
    pub fn styled(&self, dice: &mut Dice, style: Style, command: Option<Command>) -> MlirCase {
        let (command, mut module) = (command.unwrap_or_else(|| self.command(dice)), Module::default());
        let (count, room) = (dice.pick([1, 1, 1, 2, 2, 3]), dice.within(2..=24));
        let mut filler = Filler::new(dice, self.tool(), style, &module);
        for index in 1..=count {
            for mut function in filler.draw(|it| it.is_function) {
                function.set_property("sym_name", &format!("\"f{index}\""));
                if index < count && filler.dice.mostly() {
                    function.set_property("sym_visibility", "\"private\"");
                }
                module.ops.push(function);
            }
        }
        filler.fill(&mut module, room / count + 1);
        MlirCase { command, module }
    }

    /// The case at `index` in the endless series that `seed` stands for.
    pub fn seeded(&self, seed: u64, index: u64) -> MlirCase {
        let bytes = noise(seed, index);
        let dice = &mut Dice::new(&bytes);
        let style = dice.any();
        self.styled(dice, style, None)
    }

    pub fn command(&self, dice: &mut Dice) -> Command {
        let mut steps = Vec::from_iter((0..dice.pick([1, 1, 2, 2, 3, 4, 6])).filter_map(|_| self.step(dice)));
        let focus = dice.choose(self.repertoire.focus()).and_then(|it| self.repertoire.by_name.get(it));
        if let Some(step) = focus.map(|it| self.repertoire.step(dice, it)) {
            steps.truncate(dice.below(3));
            steps.insert(dice.below(steps.len() + 1), step);
        }
        Command { tool: self.tool(), ..Command::new(Pipeline::from_iter(steps)) }
    }

    pub fn step(&self, dice: &mut Dice) -> Option<Step> {
        let info = dice.weighted(self.weights.iter().copied().zip(&self.repertoire.transforms))?;
        Some(self.repertoire.step(dice, info))
    }
}
