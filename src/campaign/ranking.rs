//! Ranks a hunt's findings beside its jobs, within a share of their time.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;

use super::settings::Settings;
use crate::exec::Llvm;
use crate::store::Findings;
use crate::triage::Ranker;

/// Its share of all jobs' time.
const SHARE: f64 = 0.07;
/// How long it waits for new findings. A hunt that is shorter than this ranks none.
const PAUSE: Duration = Duration::from_secs(20);
const POLL: Duration = Duration::from_millis(100);

pub fn rank_until_stopped(llvm: &Llvm, settings: &Settings, jobs: usize, stopped: &AtomicBool) -> Result<()> {
    let started = Instant::now();
    let ranker = Ranker::new(llvm, settings.limits);
    let mut spent = Duration::ZERO;
    let mut tried = FxHashSet::default();
    let waits_until = |time: Duration| {
        while started.elapsed() < time && !stopped.load(Ordering::Relaxed) {
            std::thread::sleep(POLL);
        }
        !stopped.load(Ordering::Relaxed)
    };
    let earned_at = |spent: Duration| spent.div_f64(SHARE * jobs as f64);
    while waits_until(earned_at(spent).max(started.elapsed() + PAUSE)) {
        let reading = Instant::now();
        let (mut findings, _) = crate::logging::quietly(|| Findings::of(&settings.folder).read_all())?;
        spent += reading.elapsed();
        // Hunts that share a folder then seldom take the same one. Those that may matter most come first.
        findings.shuffle(&mut rand::rng());
        findings.sort_by_key(|finding| !finding.record.in_default_pipeline);
        for finding in findings.iter().filter(|finding| finding.record.rank.is_none()) {
            if !ranker.can_rank(finding)? || !tried.insert(finding.case.clone()) {
                continue;
            }
            if !waits_until(earned_at(spent)) {
                break;
            }
            let ranking = Instant::now();
            ranker.rank(finding, &findings)?;
            spent += ranking.elapsed();
            tracing::debug!("spent {:.2?} on ranking {}", ranking.elapsed(), finding.folder.display());
        }
    }
    Ok(())
}
