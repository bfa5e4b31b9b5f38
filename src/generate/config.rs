//! What one case is like. Features crowd each other out, so each case has only a few of them (swarm testing).

use std::ops::RangeInclusive;

use arbitrary::{Arbitrary, Unstructured};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use smol_str::SmolStr;

use super::Dice;
use super::idioms::{self, Section, Theme};
use super::targets::Target;
use super::types::Palette;

/// How many themes a case has besides the basic ones.
const THEMES: RangeInclusive<usize> = 1..=3;
/// How much likelier a case is to draw from one of its own themes than from a basic one.
const THEME_WEIGHT: usize = 6;
/// How much likelier a theme becomes by suiting a pass in focus.
const FOCUS_WEIGHT: usize = 10;
/// How many functions a module has if its themes call functions.
const CALL_GRAPH: RangeInclusive<usize> = 2..=4;
/// How many instructions a module aims for, and how often. Idioms are always finished, so it ends up with more.
const SIZES: &[(usize, usize)] = &[(2, 10), (3, 25), (4, 50), (3, 100), (1, 180)];
/// The same for a case that is meant to run, where each instruction is a chance to go wrong.
const RUNNABLE_SIZES: &[(usize, usize)] = &[(3, 8), (4, 16), (3, 30), (1, 60)];
/// How deeply idioms fill the holes of other idioms.
const EXPRESSION_DEPTH: RangeInclusive<usize> = 1..=3;
/// How deeply control flow nests.
const NESTING: RangeInclusive<usize> = 1..=3;
/// How many statements one `body` in an idiom stands for.
pub const BODY: RangeInclusive<usize> = 0..=3;
/// How many parameters a function starts with. It gains more as long as nothing calls it.
pub const PARAMETERS: RangeInclusive<usize> = 1..=4;
pub const MAX_PARAMETERS: usize = 12;
/// How many blocks an arbitrary control-flow graph has.
pub const TANGLE: RangeInclusive<usize> = 3..=9;
/// How many lanes a run of similar operations has, and how often.
pub const LANES: &[(usize, usize)] = &[(4, 2), (1, 3), (8, 4), (1, 6), (3, 8), (1, 16)];
/// How many instructions in a row are copied at most.
pub const COPIED: usize = 6;

/// How often a feature is used, in percent of the places where it could be. It is zero in all but `CASES`% of cases.
#[derive(Clone, Copy, Default)]
pub struct Rate<const CASES: u8>(u8);

impl<const CASES: u8> Rate<CASES> {
    pub fn roll(self, dice: &mut Dice) -> bool {
        dice.chance(self.0)
    }

    fn at_most(self, percent: u8) -> Self {
        Rate(self.0.min(percent))
    }

    pub fn is_on(self) -> bool {
        self.0 > 0
    }
}

impl<'a, const CASES: u8> Arbitrary<'a> for Rate<CASES> {
    fn arbitrary(input: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        let is_on = input.arbitrary::<u16>()? % 100 + u16::from(CASES) >= 100;
        Ok(Rate(if is_on { *input.choose(&[10, 25, 50, 80])? } else { 0 }))
    }
}

#[derive(Clone, Copy, Default, Arbitrary)]
pub struct Features {
    pub vectors: Rate<30>,
    pub scalable_vectors: Rate<35>,
    pub odd_types: Rate<30>,
    pub undefined_values: Rate<15>,
    pub constant_operands: Rate<35>,
    pub constant_expressions: Rate<10>,
    /// Whether the inner values of an expression get further uses. Many folds need them not to.
    pub shared_values: Rate<60>,
    pub extra_phis: Rate<65>,
    pub poison_flags: Rate<75>,
    pub fast_math: Rate<70>,
    pub stack_slots: Rate<35>,
    pub globals: Rate<30>,
    pub volatile: Rate<8>,
    pub atomic: Rate<10>,
    pub alignment: Rate<35>,
    pub memory_metadata: Rate<25>,
    pub profile: Rate<20>,
    pub loop_hints: Rate<25>,
    pub attributes: Rate<45>,
    pub linkage: Rate<60>,
    /// Whether a value is kept alive by a call rather than by a store.
    pub opaque_uses: Rate<45>,
    pub recursion: Rate<30>,
    pub indirect_calls: Rate<25>,
    pub mismatched_calls: Rate<40>,
    pub bundles: Rate<8>,
    pub back_edges: Rate<70>,
    pub unreachable_blocks: Rate<25>,
    pub indirect_branches: Rate<20>,
}

impl Features {
    /// Without what is undefined or unknown to the interpreter, and with fewer promises that may be false.
    fn runnable(self) -> Features {
        let (undefined_values, constant_expressions, mismatched_calls, bundles, indirect_branches) = Default::default();
        Features {
            scalable_vectors: Rate(0),
            alignment: Rate(0),
            undefined_values,
            constant_expressions,
            mismatched_calls,
            bundles,
            indirect_branches,
            poison_flags: self.poison_flags.at_most(25),
            memory_metadata: self.memory_metadata.at_most(10),
            attributes: self.attributes.at_most(10),
            recursion: self.recursion.at_most(10),
            ..self
        }
    }
}

/// Stands for one [`Config`]: the same style draws the same target, themes, features and types.
#[derive(Clone, Copy, Default, Arbitrary)]
pub struct Style(u64);

impl Style {
    pub(super) fn bytes(self) -> [u8; 512] {
        let mut bytes = [0; 512];
        ChaCha8Rng::seed_from_u64(self.0).fill_bytes(&mut bytes);
        bytes
    }
}

pub struct Config {
    pub target: &'static Target,
    pub features: Features,
    pub palette: Palette,
    pub themes: Vec<&'static Theme>,
    /// The idioms to draw from, each section with its weight.
    pub sections: Vec<(usize, &'static Section)>,
    pub functions: usize,
    pub instructions: usize,
    pub expression_depth: usize,
    pub nesting: usize,
    /// Whether the module is meant for the interpreter.
    pub is_runnable: bool,
}

impl Config {
    pub fn new(dice: &mut Dice, targets: &[&'static Target], focus: &[SmolStr], runnable: u8) -> Config {
        let is_runnable = dice.chance(runnable);
        let target = dice.weighted(targets.iter().map(|&it| (it.weight, it))).unwrap_or(Target::NONE);
        let weight = |theme: &Theme| {
            let is_suited = focus.iter().any(|pass| theme.suits(pass));
            let is_possible = !is_runnable || theme.is_runnable;
            theme.weight * usize::from(is_possible) * if is_suited { FOCUS_WEIGHT } else { 1 }
        };
        let draws = 0..dice.within(THEMES);
        let themes =
            draws.filter_map(|_| dice.weighted(idioms::library().themes.iter().map(|it| (weight(it), it)))).collect();
        Config::with_themes(dice, target, themes, is_runnable)
    }

    pub fn with_themes(
        dice: &mut Dice,
        target: &'static Target,
        themes: Vec<&'static Theme>,
        is_runnable: bool,
    ) -> Config {
        let features = if is_runnable { dice.any::<Features>().runnable() } else { dice.any() };
        let basic = idioms::library().themes.iter().filter(|it| it.is_basic()).map(|it| (1, it));
        let sections = basic
            .chain(themes.iter().map(|&it| (THEME_WEIGHT, it)))
            .flat_map(|(weight, theme)| theme.sections.iter().map(move |section| (weight * section.weight, section)));
        Config {
            target,
            features,
            palette: Palette::new(dice, features, target),
            sections: sections.collect(),
            functions: if themes.iter().any(|it| it.calls_functions) { dice.within(CALL_GRAPH) } else { 1 },
            themes,
            instructions: dice.row(if is_runnable { RUNNABLE_SIZES } else { SIZES }),
            expression_depth: dice.within(EXPRESSION_DEPTH),
            nesting: dice.within(NESTING),
            is_runnable,
        }
    }
}
