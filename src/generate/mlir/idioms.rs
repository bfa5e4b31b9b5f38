//! The pieces that modules are made of, and the style that picks among them. `docs/mlir.md` explains their notation.

use std::sync::LazyLock;

use arbitrary::Arbitrary;
use itertools::Itertools;

use crate::case::Tool;
use crate::generate::{Dice, template};
use crate::mlir::{Module, Op};

const FOR_BOTH: &[Tool] = &[Tool::MlirOpt, Tool::FirOpt];

/// The first two are in every style.
const DIALECTS: [(&str, &[Tool]); 9] = [
    (include_str!("idioms/func.txt"), FOR_BOTH),
    (include_str!("idioms/arith.txt"), FOR_BOTH),
    (include_str!("idioms/cf.txt"), FOR_BOTH),
    (include_str!("idioms/scf.txt"), &[Tool::MlirOpt]),
    (include_str!("idioms/memref.txt"), &[Tool::MlirOpt]),
    (include_str!("idioms/affine.txt"), &[Tool::MlirOpt]),
    (include_str!("idioms/vector.txt"), &[Tool::MlirOpt]),
    (include_str!("idioms/fir.txt"), &[Tool::FirOpt]),
    (include_str!("idioms/cuf.txt"), &[Tool::FirOpt]),
];
const VECTOR: usize = 6;
const FIR: usize = 7;

/// A style keeps to two choices for each of these, so that its operations fit together.
const PALETTE: [(&str, &str); 6] = [
    ("$I", "i32|i32|i64|index|index|i8|i16|i1"),
    ("$J", "i32|i32|i64|i64|i8|i16"),
    ("$F", "f32|f32|f64|f64|f16|bf16"),
    ("$N", "4|8|16|2|1|3|10"),
    ("$K", "4|4|8|2|1|5"),
    ("$D", "?|$N|$N"),
];

/// These are drawn for each use of an idiom. Each may hold later ones, and the palette's.
const WORDS: &[(&str, &str)] = &[
    ("$V", "vector<$Nx$T>"),
    ("$W", "vector<$Nx$Kx$T>"),
    ("$S", "{$T|$T|!fir.array<$Nx$T>}"),
    ("$T", "{$I|$F}"),
    (
        "$E",
        "{d0 + 1|d0 - 1|d0 * {2|-1|0}|d0 {mod|floordiv|ceildiv} {2|3|$K}|$N - d0|{0|1}|(d0 * 3 + 1) {mod|floordiv} 4}",
    ),
];

pub struct Idiom {
    dialect: usize,
    weight: usize,
    /// A whole function, and not a statement.
    pub is_function: bool,
    /// It writes nothing, as long as its bodies don't.
    pub is_pure: bool,
    /// It has a region with a body.
    pub is_nest: bool,
    pub text: &'static str,
}

pub static IDIOMS: LazyLock<Vec<Idiom>> = LazyLock::new(|| {
    let idiom = |dialect, text: &'static str| {
        let tags = text.lines().next().unwrap_or_default().split(' ').collect_vec();
        let [is_function, is_pure, is_nest] = ["function", "pure", "nest"].map(|it| tags.contains(&it));
        Idiom {
            dialect,
            weight: tags[1].parse().expect("it starts with its weight"),
            is_function,
            is_pure,
            is_nest,
            text,
        }
    };
    let dialects = DIALECTS.iter().enumerate();
    dialects.flat_map(|(index, (texts, _))| texts.split("\n\n").map(move |it| idiom(index, it))).collect()
});

/// What a module is like. One that lacks some dialects gets further in the passes that would decline them.
#[derive(Clone, Copy, Default, Arbitrary)]
pub struct Style {
    dialects: [u8; DIALECTS.len()],
    palette: [[u8; 2]; PALETTE.len()],
}

impl Style {
    /// How much of a dialect there is.
    fn share(&self, tool: Tool, dialect: usize) -> usize {
        let drawn = [0, 0, 1, 2, 4][usize::from(self.dialects[dialect]) % 5];
        usize::from(DIALECTS[dialect].1.contains(&tool))
            * if dialect < 2 || dialect == FIR { drawn.max(1) } else { drawn }
    }

    pub fn idiom(&self, tool: Tool, dice: &mut Dice, fits: impl Fn(&Idiom) -> bool) -> Option<&'static Idiom> {
        let weights = IDIOMS.iter().filter(|it| fits(it)).map(|it| (it.weight * self.share(tool, it.dialect), it));
        dice.weighted(weights)
    }

    /// An idiom's operations, with its choices made and its holes still open.
    pub fn draw(&self, tool: Tool, dice: &mut Dice, idiom: &Idiom) -> Vec<Op> {
        let has_vectors = self.share(tool, VECTOR) > 0 && dice.coin();
        let lanes =
            if has_vectors { [("$A", "vector<$Nx$I>"), ("$B", "vector<$Nx$F>")] } else { [("$A", "$I"), ("$B", "$F")] };
        let mut text = idiom.text.to_owned();
        for (word, choices) in lanes.iter().chain(WORDS) {
            if text.contains(word) {
                text = text.replace(word, &template::choose(dice, choices));
            }
        }
        for ((word, choices), drawn) in PALETTE.iter().zip(self.palette).rev() {
            // Fortran has no type like these.
            let choices = choices.split('|').filter(|it| tool != Tool::FirOpt || !["i1", "index", "bf16"].contains(it));
            let index = usize::from(drawn[usize::from(dice.sometimes())]);
            text = text.replace(word, choices.cycle().nth(index).unwrap_or_default());
        }
        let text = template::choose(dice, &text);
        text.parse::<Module>().unwrap_or_else(|error| panic!("malformed idiom `{text}`: {error:#}")).ops
    }
}
