//! Keeps known failures from using up a hunt's time. A pass whose failing runs have taken more than its allowance is
//! removed from new pipelines, until the allowance has grown past that time again. So is a pass that few people run,
//! once it has had its share of failures and of time.

use std::time::Duration;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::case::Pipeline;
use crate::generate::Repertoire;

/// A pass's allowance is this share of the time of its clean runs, plus a share of all time.
const OF_ITS_OWN_TIME: f64 = 0.2;
/// It starts with this much. Otherwise one early timeout would leave the pass out for minutes.
const HEAD_START: Duration = Duration::from_millis(600);
/// No failure costs more. It is a hunt's own time limit, and what a run takes beyond that is not the pass's fault.
const MOST_PER_FAILURE: Duration = Duration::from_millis(200);
/// This part keeps growing while the pass is left out, so that it always comes back.
const OF_ALL_TIME: f64 = 0.002;
/// The same for a pass that the user has asked for.
const OF_ALL_TIME_IN_FOCUS: f64 = 0.25;
/// A pass outside the standard pipelines that has failed in this many ways is in cases for no more than this share of all
/// time, divided by the number of ways.
const ENOUGH_SIGNATURES: usize = 6;
const SHARE_AFTER_ENOUGH: f64 = 0.6;

#[derive(Default)]
struct Account {
    signatures: usize,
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
    /// Notes a clean run.
    pub fn credit(&mut self, repertoire: &Repertoire, pipeline: &Pipeline, time: Duration) {
        self.total += time;
        for info in pipeline.passes().into_iter().filter_map(|pass| repertoire.info(pass)) {
            self.accounts.entry(info.class.clone()).or_default().useful += time;
        }
    }

    /// Notes a run in which a pass has failed.
    pub fn charge(&mut self, class: &str, time: Duration, is_new_signature: bool) {
        self.total += time;
        let account = self.accounts.entry(class.into()).or_default();
        account.wasted += time.min(MOST_PER_FAILURE);
        account.signatures += usize::from(is_new_signature);
    }

    /// Removes the passes that are over their allowance from a pipeline.
    pub fn apply(&self, repertoire: &Repertoire, pipeline: &mut Pipeline) {
        pipeline.retain(&mut |pass| {
            let Some(info) = repertoire.info(pass) else { return true };
            let is_in_focus = repertoire.focus().contains(&info.name);
            let is_wanted = is_in_focus || repertoire.is_standard(&info.name);
            self.allows(&info.class, is_in_focus) && (is_wanted || !self.has_had_enough(&info.class))
        });
    }

    fn has_had_enough(&self, class: &str) -> bool {
        let Some(account) = self.accounts.get(class) else { return false };
        account.signatures >= ENOUGH_SIGNATURES
            && account.useful + account.wasted > self.total.mul_f64(SHARE_AFTER_ENOUGH / account.signatures as f64)
    }

    fn allows(&self, class: &str, is_in_focus: bool) -> bool {
        let share = if is_in_focus { OF_ALL_TIME_IN_FOCUS } else { OF_ALL_TIME };
        let Some(account) = self.accounts.get(class) else { return true };
        let allowance = HEAD_START + account.useful.mul_f64(OF_ITS_OWN_TIME) + self.total.mul_f64(share);
        account.wasted <= allowance
    }
}

#[test]
fn a_wasteful_pass_sits_out_and_comes_back() {
    let mut backoff = Backoff::default();
    for _ in 0..8 {
        backoff.charge("GVNPass", MOST_PER_FAILURE, false);
    }
    backoff.total += Duration::from_secs(10);
    assert!(!backoff.allows("GVNPass", false));
    assert!(backoff.allows("GVNPass", true) && backoff.allows("LICMPass", false));
    backoff.total += Duration::from_secs(600);
    assert!(backoff.allows("GVNPass", false));
}

#[test]
fn one_slow_failure_leaves_no_pass_out() {
    let mut backoff = Backoff::default();
    backoff.charge("InstCombinePass", Duration::from_secs(2), true);
    assert!(backoff.allows("InstCombinePass", false));
}

#[test]
fn a_pass_has_had_enough_only_after_many_signatures() {
    let mut backoff = Backoff::default();
    for _ in 0..ENOUGH_SIGNATURES {
        assert!(!backoff.has_had_enough("AttributorPass"));
        backoff.charge("AttributorPass", Duration::from_millis(10), true);
        backoff.charge("NewGVNPass", Duration::from_millis(10), false);
    }
    assert!(backoff.has_had_enough("AttributorPass") && !backoff.has_had_enough("NewGVNPass"));
    backoff.total += Duration::from_secs(60);
    assert!(!backoff.has_had_enough("AttributorPass"));
}
