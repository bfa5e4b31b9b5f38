//! What keeps "nothing found" from being the whole truth.

use std::sync::atomic::Ordering;

use super::map::{Spot, SpotKind};
use super::plan::Plan;
use super::tally::Tally;
use crate::report::counted;

/// Each ends the sentence "Nothing was found, but…". The gravest comes first.
pub fn gaps(plan: &Plan, tally: &Tally) -> Vec<String> {
    let map = &plan.map;
    let mut gaps = map.doubts.clone();
    if plan.interrupted.load(Ordering::Relaxed) && tally.elapsed() < plan.time {
        gaps.push(format!("it was stopped after {} of {} s", tally.elapsed().as_secs(), plan.time.as_secs()));
    }
    let count = |is_wanted: &dyn Fn(&Spot) -> bool| map.spots().filter(|spot| is_wanted(spot)).count() as u64;
    let unreached = count(&|spot| spot.is_line() && !tally.has_run(spot));
    if unreached > 0 {
        gaps.push(format!("{unreached} of {} never ran", counted(count(&Spot::is_line), "changed line")));
    }
    let uncompared = tally.hunks.iter().filter(|hunk| hunk.cases > 0 && hunk.conclusive == 0).count() as u64;
    let counts = [
        (count(&|spot| spot.is_function() && !tally.has_run(spot)), "changed function", "never ran"),
        (count(&|spot| matches!(spot.kind, SpotKind::Unwatched | SpotKind::Guard)), "change", "cannot be seen to run"),
        (if plan.settings.checks.miscompiles { uncompared } else { 0 }, "hunk", "had no conclusive comparison"),
    ];
    for (count, noun, what) in counts.into_iter().filter(|&(count, ..)| count > 0) {
        gaps.push(format!("{} {what}", counted(count, noun)));
    }
    if map.spots().any(Spot::is_function) {
        gaps.push("without line tables it is not known which changed lines ran".into());
    }
    gaps
}
