//! What a case is about, and the seeds that let a search ask for another case like it.

use std::ops::RangeInclusive;

use arbitrary::Arbitrary;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::config::Aim;
use super::dice::Dice;
use super::idioms::{self, Idiom, Section, Theme};
use super::profile::Profile;

/// How many themes a case has besides the basic ones.
const THEME_COUNT: RangeInclusive<usize> = 1..=3;
/// How much likelier a theme becomes by suiting a pass in focus.
const FOCUS_WEIGHT: usize = 10;
/// How many idioms of each section are favoured.
const FAVOURITE_COUNT: RangeInclusive<usize> = 1..=2;
/// Enough to draw either half of a configuration from.
const STYLE_BYTES: usize = 512;

/// Stands for one [`Config`](super::Config).
#[derive(Clone, Copy, Default, Arbitrary)]
pub struct Style {
    /// The seed of the [`Subject`].
    subject: u64,
    /// The seed of the rest: the target, the features, the types and the size.
    setting: u64,
}

impl Style {
    /// The same idioms, with another target, and other features and types.
    pub fn in_other_setting(self, dice: &mut Dice) -> Style {
        Style { setting: dice.any(), ..self }
    }

    pub fn with_other_idioms(self, dice: &mut Dice) -> Style {
        Style { subject: dice.any(), ..self }
    }

    pub(super) fn subject(self, aim: &Aim) -> Subject {
        Subject::draw(&mut Dice::new(&bytes_of(self.subject)), aim)
    }

    pub(super) fn is_runnable(self, aim: &Aim) -> bool {
        Subject::draw_is_runnable(&mut Dice::new(&bytes_of(self.subject)), aim)
    }

    pub(super) fn bytes_of_setting(self) -> [u8; STYLE_BYTES] {
        bytes_of(self.setting)
    }
}

fn bytes_of(seed: u64) -> [u8; STYLE_BYTES] {
    let mut bytes = [0; STYLE_BYTES];
    ChaCha8Rng::seed_from_u64(seed).fill_bytes(&mut bytes);
    bytes
}

/// The idioms that a case draws on.
#[derive(Default)]
pub struct Subject {
    /// Whether the module is meant for the interpreter.
    pub is_runnable: bool,
    pub themes: Vec<&'static Theme>,
    /// The idioms that are mostly drawn from their sections. So another case of a style tries the other choices of the
    /// very idioms that have reached something rare.
    pub favourites: Vec<(&'static Section, &'static Idiom)>,
}

impl Subject {
    /// This is the first choice, so it can be told without the others.
    fn draw_is_runnable(dice: &mut Dice, aim: &Aim) -> bool {
        dice.chance(aim.runnable_percent)
    }

    pub fn draw(dice: &mut Dice, aim: &Aim) -> Subject {
        let is_runnable = Subject::draw_is_runnable(dice, aim);
        let weight = |theme: &Theme| {
            if (is_runnable && !theme.is_runnable) || (aim.profile == Profile::Production && theme.is_unusual) {
                0
            } else if aim.focus.iter().any(|pass| theme.suits(pass)) {
                theme.weight * FOCUS_WEIGHT
            } else {
                theme.weight
            }
        };
        let mut themes = Vec::new();
        for _ in 0..dice.within(THEME_COUNT) {
            themes.extend(dice.weighted(idioms::library().themes.iter().map(|theme| (weight(theme), theme))));
        }
        let mut favourites = Vec::new();
        for section in themes.iter().flat_map(|theme| &theme.sections) {
            for _ in 0..dice.within(FAVOURITE_COUNT) {
                favourites.extend(section.draw(dice).map(|idiom| (section, idiom)));
            }
        }
        Subject { is_runnable, themes, favourites }
    }
}

#[test]
fn another_setting_keeps_the_idioms() {
    let bytes = super::noise(0, 0);
    let dice = &mut Dice::new(&bytes);
    let favourites = |style: Style| {
        Vec::from_iter(style.subject(&Aim::default()).favourites.iter().map(|(_, idiom)| idiom.origin.name))
    };
    let style: Style = dice.any();
    let moved = style.in_other_setting(dice);
    assert_eq!(favourites(moved), favourites(style));
    assert_ne!(favourites(dice.any()), favourites(style));
    assert_ne!(moved.bytes_of_setting(), style.bytes_of_setting());
}
