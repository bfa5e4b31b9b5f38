//! What one case is like: its target, themes, features, types and size.

use std::ops::RangeInclusive;
use std::sync::Arc;

use smol_str::SmolStr;

use super::dice::Dice;
use super::features::Features;
use super::idioms::{self, Idiom, Section, Theme};
use super::intrinsics::Intrinsics;
use super::layouts::OTHER_SPACES;
use super::profile::Profile;
use super::style::Subject;
use super::targets::Target;
use super::types::Palette;

/// How much likelier a case is to draw from one of its own themes than from a basic one.
const THEME_WEIGHT: usize = 6;
/// How much likelier a target becomes by being one that a theme names.
const FAVOURED_TARGET_WEIGHT: usize = 8;
/// How many functions a module has if its themes call functions.
const FUNCTION_COUNT: RangeInclusive<usize> = 2..=4;
/// How many instructions a module aims for, with weights. Idioms are always finished, so it ends up with more.
const SIZES: &[(usize, usize)] = &[(1, 10), (3, 25), (5, 50), (5, 100), (2, 180)];
/// The same for a case that is meant to run, where each instruction is a chance to go wrong.
const RUNNABLE_SIZES: &[(usize, usize)] = &[(3, 8), (4, 16), (3, 30), (1, 60)];
/// How deeply idioms fill the holes of other idioms.
const EXPRESSION_DEPTH: RangeInclusive<usize> = 1..=3;
/// How deeply control flow nests.
const NESTING: RangeInclusive<usize> = 1..=3;
/// How many of the modules without a target get a data layout.
const OWN_LAYOUT_PERCENT: u8 = 70;
const RUNNABLE_OWN_LAYOUT_PERCENT: u8 = 25;

pub struct Config {
    pub target: &'static Target,
    /// Whether a module without a target gets a data layout.
    pub has_own_layout: bool,
    /// The address space of `alloca`.
    pub stack_space: u32,
    pub profile: Profile,
    pub intrinsics: Arc<Intrinsics>,
    pub features: Features,
    pub palette: Palette,
    pub themes: Vec<&'static Theme>,
    /// The idioms to draw from, each section with its weight.
    pub sections: Vec<(usize, &'static Section)>,
    pub favourites: Vec<(&'static Section, &'static Idiom)>,
    pub functions: usize,
    pub instructions: usize,
    pub expression_depth: usize,
    pub nesting: usize,
    /// Whether the module is meant for the interpreter.
    pub is_runnable: bool,
}

/// What all cases of a hunt have in common.
#[derive(Clone, Default)]
pub struct Aim {
    /// The names of the passes that most cases should run.
    pub focus: Vec<SmolStr>,
    /// How many of the cases are made to be run by the interpreter.
    pub runnable_percent: u8,
    pub profile: Profile,
    pub intrinsics: Arc<Intrinsics>,
}

impl Config {
    pub fn new(dice: &mut Dice, subject: Subject, targets: &[&'static Target], aim: &Aim) -> Config {
        let is_runnable = subject.is_runnable;
        let weight = |target: &Target| {
            let is_favoured = subject.themes.iter().any(|theme| theme.favours(target));
            target.weight * if is_favoured { FAVOURED_TARGET_WEIGHT } else { 1 }
        };
        let target = dice.weighted(targets.iter().map(|&target| (weight(target), target))).unwrap_or(Target::NONE);
        let mut config = Config::with_subject(dice, target, subject);
        config.intrinsics = Arc::clone(&aim.intrinsics);
        config.profile = aim.profile;
        config.set_features(dice, config.features);
        config.has_own_layout = target.triple.is_empty()
            && dice.chance(if is_runnable { RUNNABLE_OWN_LAYOUT_PERCENT } else { OWN_LAYOUT_PERCENT });
        if config.has_own_layout && !is_runnable && dice.sometimes() {
            config.stack_space = dice.pick(OTHER_SPACES);
        }
        config
    }

    /// The types are drawn again, since the new target may lack the old ones.
    pub fn retarget(&mut self, dice: &mut Dice, target: &'static Target) {
        self.target = target;
        self.set_features(dice, self.features);
    }

    /// Takes as many of the features as the profile allows, and draws the types again.
    pub(super) fn set_features(&mut self, dice: &mut Dice, features: Features) {
        self.features = if self.profile == Profile::Production { features.ordinary() } else { features };
        self.palette = Palette::new(dice, self.features, self.target);
    }

    /// It has only the basic idioms, and no target.
    pub fn basic(dice: &mut Dice) -> Config {
        Config::with_subject(dice, Target::NONE, Subject::default())
    }

    fn with_subject(dice: &mut Dice, target: &'static Target, subject: Subject) -> Config {
        let Subject { is_runnable, themes, favourites } = subject;
        let features = if is_runnable { dice.any::<Features>().runnable() } else { dice.any() };
        let mut sections = Vec::new();
        for theme in idioms::library().themes.iter().filter(|theme| theme.is_basic()) {
            sections.extend(theme.sections.iter().map(|section| (section.weight, section)));
        }
        for theme in &themes {
            sections.extend(theme.sections.iter().map(|section| (THEME_WEIGHT * section.weight, section)));
        }
        let has_calls = themes.iter().any(|theme| theme.calls_functions);
        Config {
            target,
            has_own_layout: false,
            stack_space: target.stack_space(),
            profile: Profile::All,
            intrinsics: Arc::default(),
            features,
            palette: Palette::new(dice, features, target),
            sections,
            favourites,
            functions: if has_calls { dice.within(FUNCTION_COUNT) } else { 1 },
            themes,
            instructions: dice.row(if is_runnable { RUNNABLE_SIZES } else { SIZES }),
            expression_depth: dice.within(EXPRESSION_DEPTH),
            nesting: dice.within(NESTING),
            is_runnable,
        }
    }
}
