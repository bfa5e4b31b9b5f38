//! What a case is about, and the seeds that let a search ask for another case like it.

use std::ops::RangeInclusive;

use arbitrary::Arbitrary;

use super::config::Aim;
use super::dice::{Dice, noise_of_length};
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

/// Stands for one [`Config`](super::Config), and for the edits that a module of that gets at once.
#[derive(Clone, Copy, Default, Arbitrary)]
pub struct Style {
    subject: u64,
    setting: u64,
    pub edits: u64,
}

/// A style has a seed for each of these.
#[derive(Clone, Copy)]
pub enum StylePart {
    /// The themes and the favourite idioms.
    Subject,
    /// The target, the features, the types and the size.
    Setting,
    Edits,
}

impl Style {
    pub fn with_new(mut self, dice: &mut Dice, parts: &[StylePart]) -> Style {
        for part in parts {
            match part {
                StylePart::Subject => self.subject = dice.any(),
                StylePart::Setting => self.setting = dice.any(),
                StylePart::Edits => self.edits = dice.any(),
            }
        }
        self
    }

    pub(super) fn subject(self, aim: &Aim) -> Subject {
        Subject::draw(&mut Dice::new(&bytes_of(self.subject)), aim)
    }

    pub(super) fn is_runnable(self, aim: &Aim) -> bool {
        Subject::draw_is_runnable(&mut Dice::new(&bytes_of(self.subject)), aim)
    }

    pub(super) fn bytes_of_setting(self) -> Vec<u8> {
        bytes_of(self.setting)
    }
}

fn bytes_of(seed: u64) -> Vec<u8> {
    noise_of_length(STYLE_BYTES, seed, 0)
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
    let moved = style.with_new(dice, &[StylePart::Setting]);
    assert_eq!(favourites(moved), favourites(style));
    assert_ne!(favourites(dice.any()), favourites(style));
    assert_ne!(moved.bytes_of_setting(), style.bytes_of_setting());
}
