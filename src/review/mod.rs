//! Reviews a patch: hunts around the changed lines, counts what has reached them, and reports only what they break.
//!
//! `map` finds the patch's machine code. Each `reviewer` runs a directed search on a core, and adds to the `tally`. From that come
//! the `summary`, and its `markdown`.

mod contrast;
mod differences;
mod failures;
mod gaps;
mod map;
mod markdown;
mod plan;
mod reviewer;
mod summary;
mod tally;
mod test_order;
mod watch;

use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::files;
use crate::report::{self, LitTest};
pub use plan::Plan;
use reviewer::Reviewer;
pub use summary::Summary;
use tally::{SharedTally, Tally};

const POLL: Duration = Duration::from_millis(50);
/// How often the progress is logged.
const STATUS: Duration = Duration::from_secs(20);
/// The folder of a campaign that has a folder for each review.
const REVIEWS: &str = "reviews";

/// Runs until the time is up or the plan is stopped, and writes the summary with the cases that it speaks of.
pub fn review(plan: &Plan) -> Result<Summary> {
    let folder = new_folder(plan)?;
    let tally = SharedTally::new(Tally::new(&plan.map));
    if plan.map.changes_code() {
        hunt(plan, &tally)?;
        ensure!(tally.lock().cases > 0, "it was stopped before any case had run");
    }
    let tally = tally.lock();
    let time = tally.elapsed();
    // They load both builds again, and the verdict must not depend on that.
    let examples = differences::examples(plan, &tally).unwrap_or_else(|error| {
        tracing::warn!("no differences are shown: {error:#}");
        Vec::new()
    });
    let mut summary = Summary::new(plan, &tally, time, examples, folder.clone());
    for (entry, regression) in summary.regressions.iter_mut().zip(&tally.regressions) {
        match report::lit_test(&regression.finding) {
            Ok(LitTest { path, text }) => entry.lit_test = Some(write(folder.join(path), &text)?),
            Err(error) => tracing::warn!("{} gets no lit test: {error:#}", entry.id),
        }
    }
    for (entry, old) in summary.other_failures.iter_mut().zip(&tally.others) {
        entry.sample = write(folder.join("others").join(plan.llvm.tool().file(&entry.id)), &old.sample)?;
    }
    for hunk in &plan.map.hunks {
        for spot in &hunk.spots {
            if let Some(case) = tally.shortest_case_through(spot) {
                let name = format!("{}-{}", hunk.file.file_name().unwrap_or_default().display(), spot.line);
                write(folder.join("reached").join(plan.llvm.tool().file(name)), case)?;
            }
        }
    }
    write(folder.join("summary.md"), &summary.markdown())?;
    write(folder.join("summary.json"), &summary.json()?)?;
    Ok(summary)
}

fn hunt(plan: &Plan, tally: &SharedTally) -> Result<()> {
    std::thread::scope(|scope| {
        let jobs: Vec<_> =
            (0..plan.jobs).map(|index| scope.spawn(move || Reviewer::new(plan, tally, index)?.run())).collect();
        let mut logged = Instant::now();
        // One ends early with an error, or at the first regression.
        let is_over = || plan.interrupted.load(Ordering::Relaxed) || jobs.iter().any(|job| job.is_finished());
        while tally.lock().elapsed() < plan.time && !is_over() {
            if logged.elapsed() >= STATUS {
                tracing::info!("{}", tally.lock().status(&plan.map));
                logged = Instant::now();
            }
            std::thread::sleep(POLL);
        }
        plan.stopped.store(true, Ordering::Relaxed);
        jobs.into_iter().try_for_each(|job| job.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

fn new_folder(plan: &Plan) -> Result<PathBuf> {
    let time = humantime::format_rfc3339_seconds(std::time::SystemTime::now()).to_string().replace(':', "");
    let folder = plan.settings.folder.join(REVIEWS).join(format!("{time}-{:04x}", rand::random::<u16>()));
    files::writable_folder(&folder)?;
    Ok(folder)
}

fn write(path: PathBuf, text: &str) -> Result<PathBuf> {
    files::writable_folder(files::folder_of(&path))?;
    files::replace(&path, text)?;
    Ok(path)
}
