//! New cases of the themes that still add coverage and failures. Some have little to show after a minute, and others
//! go on for hours.

use std::ops::RangeInclusive;

use anyhow::Result;
use rustc_hash::FxHashMap;

use crate::search::interface::Feedback;
use crate::search::maker::CaseMaker;
use crate::search::pools::{Pools, Styled};
use crate::search::strategy::{Made, Strategy, Turn};

const BATCH: usize = 12;
/// How many styles are drawn, of which the most promising is taken. With one, a poor theme is tried again.
const TOURNAMENT_SIZE: RangeInclusive<usize> = 1..=8;
/// A wholly new failure is worth as much as this many cases that each add an edge. With more, luck would decide.
const FAILURE: f64 = 30.0;
/// A result's weight decays to a third over this many cases: of its theme, and of all themes.
const MEMORY_OF_A_THEME: f64 = 400.0;
const MEMORY_OF_ALL: f64 = 1_000.0;
/// Each theme is taken to have had this much reward at the average rate, so that one lucky case says little.
const PRIOR: f64 = 6.0;

#[derive(Default)]
pub struct PromisingThemes(Yields);

impl<M: CaseMaker> Strategy<M> for PromisingThemes {
    fn name(&self) -> &'static str {
        "promising themes"
    }

    fn is_possible(&self, pools: &Pools<M>) -> bool {
        M::HAS_THEMES && pools.has_feedback
    }

    fn make(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Result<Vec<Made<M>>> {
        let promise = |style: &M::Style| self.0.promise(&pools.maker.themes_of(*style));
        Ok(turn.batch(BATCH, |dice| {
            let drawn = (0..dice.within(TOURNAMENT_SIZE)).map(|_| dice.any::<M::Style>());
            let rated = drawn.map(|style| (promise(&style), style));
            let (_, style) = rated.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
            Made::new(pools.generate(dice, style, None), style)
        }))
    }

    fn learn(&mut self, pools: &mut Pools<M>, ran: &Styled<M>, feedback: &Feedback) {
        self.0.note(&pools.maker.themes_of(ran.style), feedback.reward(FAILURE), feedback.time.as_secs_f64());
    }
}

/// A sum in which older terms count for less and less.
#[derive(Default)]
struct Recent(f64);

impl Recent {
    fn add(&mut self, term: f64, memory: f64) {
        self.0 = self.0 * (1.0 - memory.recip()) + term;
    }
}

#[derive(Default)]
struct Theme {
    reward: Recent,
    /// What an average theme would have had in the same time.
    expected: Recent,
}

/// All yields fall as a hunt goes on, so each result is compared with the average at the time.
#[derive(Default)]
struct Yields {
    reward: Recent,
    seconds: Recent,
    themes: FxHashMap<&'static str, Theme>,
}

impl Yields {
    fn note(&mut self, themes: &[&'static str], reward: f64, seconds: f64) {
        self.reward.add(reward, MEMORY_OF_ALL);
        self.seconds.add(seconds, MEMORY_OF_ALL);
        let expected = seconds * self.reward.0 / self.seconds.0.max(f64::MIN_POSITIVE);
        for name in themes {
            let theme = self.themes.entry(name).or_default();
            theme.reward.add(reward, MEMORY_OF_A_THEME);
            theme.expected.add(expected, MEMORY_OF_A_THEME);
        }
    }

    /// What a case of these themes is likely to yield, where the average is one.
    fn promise(&self, themes: &[&'static str]) -> f64 {
        let of_one = |name| match self.themes.get(name) {
            Some(theme) => (theme.reward.0 + PRIOR) / (theme.expected.0 + PRIOR),
            None => 1.0,
        };
        themes.iter().map(of_one).sum::<f64>() / themes.len().max(1) as f64
    }
}

#[test]
fn a_theme_is_promising_for_as_long_as_it_yields_more_than_others() {
    let mut yields = Yields::default();
    for (better, worse, reward) in [("loops", "slp", 10.0), ("slp", "loops", 1.0)] {
        for _ in 0..3_000 {
            yields.note(&[better], reward, 0.01);
            yields.note(&[worse], reward / 4.0, 0.01);
        }
        let [better, unknown, worse] = [better, "floats", worse].map(|theme| yields.promise(&[theme]));
        assert!(better > unknown && unknown > worse, "{better} {unknown} {worse}");
    }
}
