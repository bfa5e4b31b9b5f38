//! Keeps a number of jobs running, and tells the user and the store how far they are.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use nix::sys::signal::Signal;
use rustc_hash::FxHashSet;

use super::job::{CANNOT_WRITE, Job, Message};
use super::progress::Progress;
use super::seed_tally::SeedTally;
use super::settings::{OVERTIME, Settings};
use super::slurm;
use super::status::Status;
use crate::exec::Llvm;
use crate::logging;
use crate::store::{self, Build, Findings, Pending, Run, Sample};
use crate::triage::recheck;

const POLL: Duration = Duration::from_millis(50);
/// How often the progress is stored and logged.
const SAMPLE: Duration = Duration::from_secs(10);
/// How long a job has to stop before it is killed. That loses nothing: the failure in hand waits in `pending/`.
const GRACE: Duration = Duration::from_secs(1);
/// A job is stuck once it has been silent for this long, and for many times the time limit of a case.
const SILENCE: Duration = Duration::from_secs(600);
/// How often in a row a job may fail to get going: at the start of a hunt, and later, when LLVM may be being rebuilt.
const FIRST_ATTEMPTS: u32 = 5;
const LATER_ATTEMPTS: u32 = 14;

/// The place of one job after another.
#[derive(Default)]
struct Slot {
    job: Option<Job>,
    progress: Progress,
    /// It is counted in polls, so that a hunt that was suspended has no stuck jobs.
    silence: Duration,
    false_starts: u32,
}

struct Supervisor<'a> {
    settings: &'a Settings,
    slots: Vec<Slot>,
    /// That of the jobs that have ended.
    earlier: Progress,
    jobs_started: u64,
    has_resumed: bool,
    status: Status,
    warnings: FxHashSet<String>,
    seeds: SeedTally,
    has_warned_of_seeds: bool,
}

/// Hunts with `count` jobs until the deadline, or until `stopped` is set.
/// Returns a line that sums the hunt up, and how many findings are new.
pub fn supervise(llvm: &Llvm, settings: &Settings, count: usize, stopped: &AtomicBool) -> Result<(String, usize)> {
    let findings = Findings::open(&settings.folder)?;
    store::sweep(&settings.folder)?;
    let (known, (stored, _)) = (findings.list()?, findings.read_all()?);
    let mut run = Run::start(&settings.folder, count, Build::of(llvm), slurm::Task::current().map(|it| it.name))?;
    let slots = (0..count).map(|_| Slot::default()).collect();
    let mut supervisor = Supervisor {
        settings,
        slots,
        earlier: Progress::default(),
        jobs_started: 0,
        has_resumed: false,
        status: Status::new(count, settings.deadline)?,
        warnings: FxHashSet::default(),
        seeds: SeedTally::default(),
        has_warned_of_seeds: false,
    };
    std::thread::scope(|scope| {
        let rechecking = scope.spawn(|| recheck(llvm, stored, settings.limits, stopped));
        let hunted = supervisor.hunt(&mut run, stopped);
        stopped.store(true, Ordering::Relaxed);
        let ended = supervisor.stop();
        hunted.and(ended).and(rechecking.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })?;
    supervisor.record(&mut run)?;
    store::sweep(&settings.folder)?;
    if let Some(warning) = supervisor.seeds.warning() {
        tracing::warn!("{warning}");
    }
    for mismatch in supervisor.progress().mismatches() {
        tracing::warn!("cases were wasted: {mismatch}");
    }
    for (count, reason) in supervisor.progress().set_aside() {
        tracing::info!("set aside {count}, with samples in unconfirmed/: {reason}");
    }
    if let waiting @ 1.. = Pending::of(&settings.folder).count()? {
        tracing::info!("failures that wait for the next run to reduce them: {waiting}");
    }
    let (all, known) = (findings.list()?, FxHashSet::from_iter(known));
    let progress = supervisor.status.describe(&supervisor.progress());
    let summary = format!("{progress}; {} in {}", all.len(), findings.folder().display());
    Ok((summary, all.iter().filter(|it| !known.contains(*it)).count()))
}

impl Supervisor<'_> {
    fn progress(&self) -> Progress {
        let mut total = self.earlier.clone();
        for slot in &self.slots {
            total += &slot.progress;
        }
        total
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
            (0..self.slots.len()).try_for_each(|slot| self.tend(slot, !is_late))?;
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

    /// A night's hunt should not keep this until the morning. The final count follows at its end.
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

    /// Hears what a slot's job has to say, and replaces the job if it has ended and another is wanted.
    fn tend(&mut self, index: usize, wants_job: bool) -> Result<()> {
        let slot = &mut self.slots[index];
        slot.silence += POLL;
        let Some(job) = &mut slot.job else {
            if wants_job && slot.silence >= POLL * (1 << slot.false_starts) {
                let seed = xxhash_rust::xxh3::xxh3_64_with_seed(&self.jobs_started.to_le_bytes(), self.settings.seed);
                slot.job = Some(Job::start(&Settings { seed, ..self.settings.clone() })?);
                (slot.silence, self.jobs_started) = (Duration::ZERO, self.jobs_started + 1);
            }
            return Ok(());
        };
        let status = job.status()?;
        for message in job.messages.try_iter() {
            match message {
                Message::Heartbeat(progress) => (slot.progress, slot.silence) = (progress, Duration::ZERO),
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
        if slot.silence > SILENCE.max(self.settings.limits.time.saturating_mul(20)) {
            job.signal(Signal::SIGKILL);
        }
        let Some(status) = status else { return Ok(()) };
        let Slot { progress, false_starts, .. } = std::mem::take(slot);
        self.earlier += &progress;
        // One that was killed from outside says nothing about the next.
        let has_stumbled = progress.runs == 0 && status.code().is_some_and(|it| it != 0);
        slot.false_starts = if has_stumbled { false_starts + 1 } else { 0 };
        if status.code() == Some(CANNOT_WRITE) {
            return Err(anyhow!("the hunt stops, since it cannot write to its folder. What it has stored is whole"));
        }
        if self.slots[index].false_starts >= if self.progress().runs > 0 { LATER_ATTEMPTS } else { FIRST_ATTEMPTS } {
            return Err(anyhow!("no job gets going ({status})"));
        }
        if wants_job && !status.success() {
            tracing::warn!("a job died ({status}), so another takes its place");
        }
        Ok(())
    }

    fn stop(&mut self) -> Result<()> {
        let (asked, mut result) = (Instant::now(), Ok(()));
        while self.slots.iter().any(|it| it.job.is_some()) {
            let signal = if asked.elapsed() < GRACE { Signal::SIGTERM } else { Signal::SIGKILL };
            self.slots.iter().flat_map(|it| &it.job).for_each(|it| it.signal(signal));
            std::thread::sleep(POLL);
            result = (0..self.slots.len()).map(|slot| self.tend(slot, false)).fold(result, Result::and);
        }
        self.status.clear();
        result
    }
}
