//! What the cases of each kind, such as a theme, have added lately.
//!
//! All yields fall as a hunt goes on, so each result is compared with the average at the time.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::interface::Feedback;

/// A wholly new failure is worth as much as this many cases that each add an edge. With more, luck would decide.
const FAILURE: f64 = 30.0;
/// A result's weight decays to a third over this many cases: of its kind, and of all kinds.
const MEMORY_OF_A_KIND: f64 = 400.0;
const MEMORY_OF_ALL: f64 = 1_000.0;
/// Each kind is taken to have had this much reward at the average rate, so that one lucky case says little.
const PRIOR: f64 = 6.0;

/// A sum in which older terms count for less and less.
#[derive(Default)]
struct Recent(f64);

impl Recent {
    fn add(&mut self, term: f64, memory: f64) {
        self.0 = self.0 * (1.0 - memory.recip()) + term;
    }
}

#[derive(Default)]
struct Account {
    reward: Recent,
    /// What an average kind would have had in the same time.
    expected: Recent,
}

#[derive(Default)]
pub struct Yields<Kind> {
    reward: Recent,
    seconds: Recent,
    accounts: FxHashMap<Kind, Account>,
}

impl<Kind: Eq + Hash> Yields<Kind> {
    /// Notes what has come of a case of these kinds.
    pub fn note(&mut self, kinds: impl IntoIterator<Item = Kind>, feedback: &Feedback) {
        let reward = feedback.reward(FAILURE);
        let seconds = feedback.time.as_secs_f64();
        self.reward.add(reward, MEMORY_OF_ALL);
        self.seconds.add(seconds, MEMORY_OF_ALL);
        let expected = seconds * self.reward.0 / self.seconds.0.max(f64::MIN_POSITIVE);
        for kind in kinds {
            let account = self.accounts.entry(kind).or_default();
            account.reward.add(reward, MEMORY_OF_A_KIND);
            account.expected.add(expected, MEMORY_OF_A_KIND);
        }
    }

    /// What a case of a kind is likely to yield, where the average is one.
    pub fn promise(&self, kind: &Kind) -> f64 {
        self.accounts.get(kind).map_or(1.0, |account| (account.reward.0 + PRIOR) / (account.expected.0 + PRIOR))
    }
}

#[test]
fn a_kind_is_promising_for_as_long_as_it_yields_more_than_others() {
    let mut yields = Yields::default();
    let feedback = |novelty| Feedback { novelty, time: std::time::Duration::from_millis(10), ..Feedback::default() };
    for (better, worse, novelty) in [("loops", "slp", 0.3), ("slp", "loops", 0.03)] {
        for _ in 0..3_000 {
            yields.note([better], &feedback(novelty));
            yields.note([worse], &feedback(novelty / 4.0));
        }
        let [better, unknown, worse] = [better, "floats", worse].map(|kind| yields.promise(&kind));
        assert!(better > unknown && unknown > worse, "{better} {unknown} {worse}");
    }
}
