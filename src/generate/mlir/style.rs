//! The mix of dialects and types in one module, and the expansion of idioms with it.

use arbitrary::Arbitrary;
use strum::VariantArray;

use super::dialects::{Dialect, Dialects};
use super::idioms::{self, COMMENT, Idiom, PALETTE, SCALAR_OPERANDS, VECTOR_OPERANDS, WORDS};
use crate::generate::choices::choose;
use crate::generate::dice::{Dice, noise};
use crate::generate::idiom_file::{IdiomError, join_numbered_lines, source_line};
use crate::mlir::{Module, Op};

const DIALECT_COUNT: usize = Dialect::VARIANTS.len();
/// What a dialect's weights are multiplied by. A module that lacks some dialects gets further in the passes that
/// would decline them.
const DIALECT_FACTORS: [usize; 5] = [0, 0, 1, 2, 4];
/// How many expansions of an idiom are parsed, so that each alternative of a choice gets its turn.
const CHECKED_EXPANSIONS: usize = 64;

/// Stands for how much a module has of each dialect, and for the types that it keeps to.
#[derive(Clone, Copy, Default, Arbitrary)]
pub struct Style {
    dialects: [u8; DIALECT_COUNT],
    /// The usual and the other choice for each row of the palette.
    palette: [[u8; 2]; PALETTE.len()],
    /// The module is mostly free of undefined behaviour, and shows what it computes, so its results can be compared.
    pub(super) is_meant_to_run: bool,
}

/// A style, limited to what one tool knows.
pub struct Mix {
    pub dialects: &'static Dialects,
    style: Style,
    factors: [usize; DIALECT_COUNT],
}

impl Mix {
    pub fn new(dialects: &'static Dialects, style: Style) -> Mix {
        let drawn =
            |dialect: Dialect| DIALECT_FACTORS[usize::from(style.dialects[dialect as usize]) % DIALECT_FACTORS.len()];
        let mut factors = [0; DIALECT_COUNT];
        for &dialect in dialects.always {
            factors[dialect as usize] = drawn(dialect).max(1);
        }
        for &dialect in dialects.sometimes {
            factors[dialect as usize] = drawn(dialect);
        }
        Mix { dialects, style, factors }
    }

    pub fn is_meant_to_run(&self) -> bool {
        self.style.is_meant_to_run
    }

    pub fn choose_idiom(&self, dice: &mut Dice, fits: impl Fn(&Idiom) -> bool) -> Option<&'static Idiom> {
        let fitting = idioms::all().iter().filter(|idiom| fits(idiom) && !(idiom.is_opaque && self.is_meant_to_run()));
        dice.weighted(fitting.map(|idiom| (idiom.weight * self.factors[idiom.dialect as usize], idiom)))
    }

    /// An idiom's operations, with its choices made and its holes still open.
    ///
    /// # Panics
    /// If they don't parse, which [`check`] reports better.
    pub fn expand_idiom(&self, dice: &mut Dice, idiom: &Idiom) -> Vec<Op> {
        match self.expand(dice, &idiom.text).parse::<Module>() {
            Ok(module) => module.ops,
            Err(error) => panic!("{}", idiom.origin.error(error.root_cause())),
        }
    }

    fn expand(&self, dice: &mut Dice, idiom: &str) -> String {
        let has_vectors = self.factors[Dialect::Vector as usize] > 0 && dice.coin();
        let operands = if has_vectors { VECTOR_OPERANDS } else { SCALAR_OPERANDS };
        let mut text = idiom.to_owned();
        for (word, choices) in operands.iter().chain(WORDS) {
            if text.contains(word) {
                text = text.replace(word, &choose(dice, choices));
            }
        }
        // Backwards, since a later row may hold an earlier one.
        for ((word, choices), [usual, other]) in PALETTE.iter().zip(self.style.palette).rev() {
            let allowed = choices.split('|').filter(|choice| !self.dialects.left_out_types.contains(choice));
            // With other types, values would have no users, and with other sizes, loops would not fit their memrefs.
            let is_other = if self.is_meant_to_run() { dice.rarely() } else { dice.sometimes() };
            let index = if is_other { other } else { usual };
            text = text.replace(word, allowed.cycle().nth(index.into()).unwrap_or_default());
        }
        choose(dice, &text)
    }
}

/// Parses many expansions of an idiom, and says which line has a mistake.
pub fn check(dialects: &'static Dialects, idiom: &Idiom) -> Result<(), IdiomError> {
    let numbered = join_numbered_lines(&idiom.lines, COMMENT);
    let bytes = noise(0, 0);
    let dice = &mut Dice::new(&bytes);
    for _ in 0..CHECKED_EXPANSIONS {
        let text = Mix::new(dialects, dice.any()).expand(dice, &numbered);
        let Err(error) = text.parse::<Module>() else { continue };
        // The parser's outermost message is `line N`.
        let parser_line = error.to_string().strip_prefix("line ").and_then(|number| number.parse::<usize>().ok());
        let line = parser_line.and_then(|number| source_line(&text, number - 1, COMMENT));
        return Err(idiom.origin.error_at(line.unwrap_or(idiom.origin.line), error.root_cause()));
    }
    Ok(())
}
