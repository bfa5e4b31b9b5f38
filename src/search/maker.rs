//! What the search needs to know of a language.

use std::fmt::Display;
use std::hash::Hash;
use std::str::FromStr;

use anyhow::Result;
use arbitrary::Arbitrary;
use include_dir::Dir;

use crate::case::{CaseOf, Command};
use crate::check::Oracle;
use crate::generate::{Dice, Repertoire, StylePart};
use crate::mutate::{Edits, Varied};
use crate::reduce::Trim;

pub type CaseIn<M> = CaseOf<<M as CaseMaker>::Module>;

/// Generates, mutates and reads the cases of one language.
pub trait CaseMaker: 'static {
    type Module: Clone + PartialEq + Hash + Display + FromStr<Err: Into<anyhow::Error>>;
    /// What a generated module is like.
    type Style: Copy + Default + for<'a> Arbitrary<'a>;

    /// The seeds that are part of the program.
    const SEED_CORPUS: Option<&Dir<'static>> = None;

    /// Whether the repertoire's passes may run in any number and order.
    const TAKES_ANY_PASSES: bool = false;

    /// Whether [`CaseMaker::themes_of`] tells styles apart.
    const HAS_THEMES: bool = false;

    /// What makes a parent smaller.
    const TRIMS: &[Trim<Self::Module>];

    fn repertoire(&self) -> &Repertoire;

    /// A new case, which runs `command` if there is one.
    fn generate(&self, dice: &mut Dice, style: Self::Style, command: Option<Command>) -> CaseIn<Self>;

    /// A style for a case whose own is not known, such as a seed.
    fn style_for(&self, dice: &mut Dice, _command: &Command) -> Self::Style {
        dice.any()
    }

    /// The names of the groups of idioms that a style draws on.
    fn themes_of(&self, _style: Self::Style) -> Vec<&'static str> {
        Vec::new()
    }

    /// A style that is the same but for these parts.
    fn with_new(_dice: &mut Dice, style: Self::Style, _parts: &[StylePart]) -> Self::Style {
        style
    }

    /// What decides the first edits of a new module.
    fn seed_of_edits(dice: &mut Dice, _style: Self::Style) -> u64 {
        dice.any()
    }

    /// A case that runs new passes on a module, which suit its style if it has one.
    fn adopt(&self, dice: &mut Dice, style: Option<Self::Style>, module: Self::Module) -> CaseIn<Self>;

    fn mutate(&self, dice: &mut Dice, case: &mut CaseIn<Self>, donor: &CaseIn<Self>, style: Self::Style, edits: Edits);

    /// Every case that is one edit away, if the case is small.
    fn variants(&self, _case: &CaseIn<Self>, _varied: Varied) -> Vec<CaseIn<Self>> {
        Vec::new()
    }

    /// A module for each of its functions.
    fn single_functions(module: &Self::Module) -> Vec<Self::Module> {
        vec![module.clone()]
    }

    /// Is a module of this style likely to be one that the checks can say something about?
    fn is_comparable(&self, _style: Self::Style) -> bool {
        true
    }

    /// Takes out of an edited case what would be a misuse of its passes.
    fn fit(&self, _case: &mut CaseIn<Self>) {}

    /// Reads what a pipeline has left.
    fn of_output(printed: &str) -> Option<Self::Module> {
        printed.parse().ok()
    }

    /// Modules of a size that is worth running, out of any file that the tool reads.
    fn pieces(oracle: &mut Oracle, dice: &mut Dice, text: &str) -> Result<Vec<Self::Module>>;

    /// Adapts the command that came with a piece to the loaded LLVM.
    fn port_command(_oracle: &mut Oracle, _case: &mut CaseIn<Self>) -> Result<()> {
        Ok(())
    }
}
