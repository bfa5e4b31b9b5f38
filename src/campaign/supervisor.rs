//! Keeps a number of jobs running, and tells the user and the store how far they are.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use nix::sys::signal::Signal;
use rustc_hash::FxHashSet;

use super::job::{CANNOT_WRITE, JobHandle, Message};
use super::progress::Progress;
use super::ranking::rank_until_stopped;
use super::seed_tally::SeedTally;
use super::settings::{OVERTIME, Settings};
use super::slurm;
use super::status::StatusDisplay;
use crate::exec::Llvm;
use crate::logging;
use crate::store::{self, Build, Finding, Findings, Pending, Run, Sample};
use crate::triage::recheck;

/// How often the jobs' messages are read.
const POLL: Duration = Duration::from_millis(50);
/// How often the progress is stored and logged.
const SAMPLE: Duration = Duration::from_secs(10);
/// How long a job has to stop before it is killed. That loses nothing: the failure in hand waits in `pending/`.
const GRACE: Duration = Duration::from_secs(1);
/// A job is stuck once it has been silent for this long, and also for this many times the time limit of a case.
const SILENCE: Duration = Duration::from_secs(600);
const SILENT_TIME_LIMITS: u32 = 20;
/// How often in a row a job may fail to get going: at the start of a hunt, and later, when LLVM may be being rebuilt.
const FIRST_ATTEMPTS: u32 = 5;
const LATER_ATTEMPTS: u32 = 14;

/// One of the `--jobs`. When its process ends, another takes its place.
#[derive(Default)]
struct Slot {
    job: Option<JobHandle>,
    progress: Progress,
    /// It is counted in polls, so that a hunt that was suspended has no stuck jobs.
    silence: Duration,
    /// How many jobs in a row have failed before their first case. Each doubles the wait for the next.
    false_starts: u32,
}

struct Supervisor<'a> {
    settings: &'a Settings,
    slots: Vec<Slot>,
    /// That of the jobs that have ended.
    earlier: Progress,
    jobs_started: u64,
    has_resumed: bool,
    status: StatusDisplay,
    warnings: FxHashSet<String>,
    seeds: SeedTally,
    has_warned_of_seeds: bool,
}

/// Hunts with `count` jobs until the deadline, or until `stopped` is set.
/// Returns a line that sums the hunt up, and how many findings are new.
pub fn supervise(llvm: &Llvm, settings: &Settings, count: usize, stopped: &Arc<AtomicBool>) -> Result<(String, usize)> {
    let findings = Findings::open(&settings.folder)?;
    store::sweep(&settings.folder)?;
    let known = FxHashSet::from_iter(findings.list()?);
    let (stored, _damaged) = findings.read_all()?;
    let mut run = Run::start(&settings.folder, count, Build::of(llvm), slurm::Task::current().map(|task| task.name))?;
    let slots = (0..count).map(|_| Slot::default()).collect();
    let mut supervisor = Supervisor {
        settings,
        slots,
        earlier: Progress::default(),
        jobs_started: 0,
        has_resumed: false,
        status: StatusDisplay::new(count, settings.deadline)?,
        warnings: FxHashSet::default(),
        seeds: SeedTally::default(),
        has_warned_of_seeds: false,
    };
    // Nothing waits for this thread, since one finding can take longer than a hunt may overrun.
    let (ranked_llvm, ranked_settings, is_stopped) = (llvm.clone(), settings.clone(), Arc::clone(stopped));
    std::thread::spawn(move || {
        if let Err(error) = rank_until_stopped(&ranked_llvm, &ranked_settings, count, &is_stopped) {
            tracing::warn!("the hunt ranks no more findings: {error:#}");
        }
    });
    std::thread::scope(|scope| {
        let rechecking = scope.spawn(|| recheck(llvm, stored, settings.limits, stopped));
        let hunted = supervisor.hunt(&mut run, stopped);
        stopped.store(true, Ordering::Relaxed);
        let ended = supervisor.stop();
        hunted.and(ended).and(rechecking.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })?;
    supervisor.record(&mut run)?;
    store::sweep(&settings.folder)?;
    supervisor.log_waste();
    let waiting = Pending::of(&settings.folder).count()?;
    if waiting > 0 {
        tracing::info!("failures that wait for the next run to reduce them: {waiting}");
    }
    let all = findings.list()?;
    let progress = supervisor.status.describe(&supervisor.progress());
    let summary = format!("{progress}; {} in {}", all.len(), findings.folder().display());
    let is_labelled = |finding: Finding| finding.record.known.is_some_and(|known| !known.likely);
    let added = all.iter().filter(|folder| !known.contains(*folder));
    Ok((summary, added.filter(|folder| !Finding::read(folder).is_ok_and(is_labelled)).count()))
}

impl Supervisor<'_> {
    fn progress(&self) -> Progress {
        let mut total = self.earlier.clone();
        for slot in &self.slots {
            total += &slot.progress;
        }
        total
    }

    /// Tells the user of the seeds, cases and failures that led to nothing.
    fn log_waste(&self) {
        if let Some(warning) = self.seeds.warning() {
            tracing::warn!("{warning}");
        }
        let progress = self.progress();
        for mismatch in progress.mismatches() {
            tracing::warn!("cases were wasted: {mismatch}");
        }
        for (count, reason) in progress.set_aside() {
            tracing::info!("set aside {count}, with samples in unconfirmed/: {reason}");
        }
    }

    fn hunt(&mut self, run: &mut Run, stopped: &AtomicBool) -> Result<()> {
        let mut sampled = Instant::now();
        while !stopped.load(Ordering::Relaxed) {
            let overrun = self.settings.deadline.and_then(|deadline| deadline.elapsed().ok());
            // Even the shortest hunt starts its jobs.
            let is_late = self.jobs_started > 0 && overrun.is_some();
            if is_late && (overrun >= Some(OVERTIME) || self.slots.iter().all(|slot| slot.job.is_none())) {
                break;
            }
            for index in 0..self.slots.len() {
                self.poll(index, !is_late)?;
            }
            self.status.show(&self.progress());
            if sampled.elapsed() >= SAMPLE {
                self.status.log(&self.progress());
                self.warn_of_seeds_once();
                self.record(run)?;
                sampled = Instant::now();
            }
            std::thread::sleep(POLL);
        }
        Ok(())
    }

    /// Warns early, so that the user need not wait for the end of a long hunt. The final count follows there.
    fn warn_of_seeds_once(&mut self) {
        if !self.has_warned_of_seeds
            && let Some(warning) = self.seeds.warning()
        {
            tracing::warn!("so far, {warning}");
            self.has_warned_of_seeds = true;
        }
    }

    fn record(&self, run: &mut Run) -> Result<()> {
        let Progress { runs: cases, edges, unconfirmed, .. } = self.progress();
        run.unconfirmed = unconfirmed;
        run.add(Sample { seconds: self.status.elapsed().as_secs().try_into()?, cases, edges });
        run.write(&self.settings.folder)
    }

    /// Reads the messages of a slot's job, and replaces the job if it has ended and another is wanted.
    fn poll(&mut self, index: usize, wants_job: bool) -> Result<()> {
        let slot = &mut self.slots[index];
        slot.silence += POLL;
        let Some(job) = &mut slot.job else {
            if wants_job && slot.silence >= POLL * (1 << slot.false_starts) {
                let seed = xxhash_rust::xxh3::xxh3_64_with_seed(&self.jobs_started.to_le_bytes(), self.settings.seed);
                slot.job = Some(JobHandle::start(&Settings { seed, ..self.settings.clone() })?);
                slot.silence = Duration::ZERO;
                self.jobs_started += 1;
            }
            return Ok(());
        };
        let status = job.status()?;
        for message in job.messages.try_iter() {
            match message {
                Message::Heartbeat(progress) => {
                    slot.progress = progress;
                    slot.silence = Duration::ZERO;
                }
                Message::Resumed(cases) if !self.has_resumed => {
                    tracing::info!("resumed from {cases} cases");
                    self.has_resumed = true;
                }
                Message::Resumed(_) => {}
                Message::Found(name) => self.status.note(name),
                Message::Seed(report) => self.seeds.add(report),
                // Each job meets the same damaged files.
                Message::Log(line) if line.contains("WARN") && !self.warnings.insert(line.clone()) => {}
                Message::Log(line) => logging::print(&line),
            }
        }
        if slot.silence > SILENCE.max(self.settings.limits.time.saturating_mul(SILENT_TIME_LIMITS)) {
            job.signal(Signal::SIGKILL);
        }
        let Some(status) = status else { return Ok(()) };
        let Slot { progress, false_starts, .. } = std::mem::take(slot);
        self.earlier += &progress;
        // One that was killed from outside says nothing about the next.
        let is_false_start = progress.runs == 0 && status.code().is_some_and(|code| code != 0);
        slot.false_starts = if is_false_start { false_starts + 1 } else { 0 };
        if status.code() == Some(CANNOT_WRITE.into()) {
            return Err(anyhow!("the hunt stops, since it cannot write to its folder. What it has stored is whole"));
        }
        let attempts = if self.progress().runs > 0 { LATER_ATTEMPTS } else { FIRST_ATTEMPTS };
        if self.slots[index].false_starts >= attempts {
            return Err(anyhow!("no job gets going ({status})"));
        }
        if wants_job && !status.success() {
            tracing::warn!("a job died ({status}), so another takes its place");
        }
        Ok(())
    }

    fn stop(&mut self) -> Result<()> {
        let asked = Instant::now();
        let mut result = Ok(());
        while self.slots.iter().any(|slot| slot.job.is_some()) {
            let signal = if asked.elapsed() < GRACE { Signal::SIGTERM } else { Signal::SIGKILL };
            for job in self.slots.iter().filter_map(|slot| slot.job.as_ref()) {
                job.signal(signal);
            }
            std::thread::sleep(POLL);
            for index in 0..self.slots.len() {
                // The first error is kept, but all jobs still have to end.
                let polled = self.poll(index, false);
                result = result.and(polled);
            }
        }
        self.status.clear();
        result
    }
}
