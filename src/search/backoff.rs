//! Keeps known failures from eating the budget: a pass that has wasted too much time sits out for a while.

use std::time::Duration;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::case::Pipeline;
use crate::generate::Repertoire;

/// A pass may waste this share of the time that its clean runs took,
const OF_ITS_OWN_TIME: f64 = 0.1;
/// and this share of all time, so that it always comes back.
const OF_ALL_TIME: f64 = 0.002;
const OF_ALL_TIME_IN_FOCUS: f64 = 0.25;

#[derive(Default)]
struct Account {
    useful: Duration,
    wasted: Duration,
}

#[derive(Default)]
pub struct Backoff {
    /// By the class of the pass.
    accounts: FxHashMap<SmolStr, Account>,
    total: Duration,
}

impl Backoff {
    pub fn credit(&mut self, repertoire: &Repertoire, pipeline: &Pipeline, time: Duration) {
        self.total += time;
        for info in pipeline.passes().into_iter().filter_map(|it| repertoire.info(it)) {
            self.accounts.entry(info.class.clone()).or_default().useful += time;
        }
    }

    pub fn charge(&mut self, class: &str, time: Duration) {
        self.total += time;
        self.accounts.entry(class.into()).or_default().wasted += time;
    }

    /// Takes the passes that are sitting out from a pipeline.
    pub fn apply(&self, repertoire: &Repertoire, pipeline: &mut Pipeline) {
        pipeline.retain(&mut |pass| {
            repertoire.info(pass).is_none_or(|it| self.allows(&it.class, repertoire.focus().contains(&it.name)))
        });
    }

    fn allows(&self, class: &str, is_in_focus: bool) -> bool {
        let share = if is_in_focus { OF_ALL_TIME_IN_FOCUS } else { OF_ALL_TIME };
        let allowance = |account: &Account| account.useful.mul_f64(OF_ITS_OWN_TIME) + self.total.mul_f64(share);
        self.accounts.get(class).is_none_or(|it| it.wasted <= allowance(it))
    }
}

#[test]
fn a_wasteful_pass_sits_out_and_comes_back() {
    let mut backoff = Backoff::default();
    backoff.charge("GVNPass", Duration::from_secs(1));
    backoff.total += Duration::from_secs(10);
    assert!(!backoff.allows("GVNPass", false));
    assert!(backoff.allows("GVNPass", true) && backoff.allows("LICMPass", false));
    backoff.total += Duration::from_secs(600);
    assert!(backoff.allows("GVNPass", false));
}
