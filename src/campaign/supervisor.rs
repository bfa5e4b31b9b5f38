//! Runs jobs as processes, since libFuzzer takes over the one that it is in, and adds up their progress.

use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::findings::Findings;
use super::{Progress, Settings, seeds};
use crate::case;
use crate::generate::Generator;
use crate::llvm::Llvm;
use crate::oracle::{Oracle, Verdict};

const POLL: Duration = Duration::from_millis(50);
/// How often the progress is logged.
const STATUS: Duration = Duration::from_secs(10);
/// How the lines start that libFuzzer prints however quiet it is asked to be.
const CHATTER: &[&str] = &["INFO:", "WARNING:", "#", "This may also happen"];

struct Job {
    process: Child,
    progress: Arc<Mutex<Progress>>,
    readers: Vec<JoinHandle<()>>,
}

impl Job {
    fn start(settings: &Settings) -> Result<Job> {
        let mut command = Command::new("/proc/self/exe");
        command.arg0("optfuzz").arg("job").arg(serde_json::to_string(settings)?);
        // Out of the terminal's reach, so that Ctrl-C can't cut a reduction short.
        command.process_group(0).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = command.spawn()?;
        let progress = Arc::new(Mutex::new(Progress::default()));
        let shared = Arc::clone(&progress);
        let heartbeats = process.stdout.take().map(|output| {
            each_line(output, move |line| {
                serde_json::from_str(&line).into_iter().for_each(|it| *lock(&shared) = it);
            })
        });
        let log = process.stderr.take().map(|output| {
            each_line(output, |line| {
                if !CHATTER.iter().any(|it| line.starts_with(it)) {
                    eprintln!("{line}");
                }
            })
        });
        Ok(Job { process, progress, readers: heartbeats.into_iter().chain(log).collect() })
    }
}

fn lock(progress: &Mutex<Progress>) -> std::sync::MutexGuard<'_, Progress> {
    progress.lock().unwrap_or_else(PoisonError::into_inner)
}

fn each_line(output: impl std::io::Read + Send + 'static, act: impl FnMut(String) + Send + 'static) -> JoinHandle<()> {
    std::thread::spawn(|| BufReader::new(output).lines().map_while(Result::ok).for_each(act))
}

/// Hunts with `count` jobs until the deadline, or until `stopped` is set.
/// Returns a line that sums the hunt up, and how many findings are new.
pub fn supervise(llvm: &Llvm, settings: &Settings, count: usize, stopped: &AtomicBool) -> Result<(String, usize)> {
    // Whatever is wrong with the settings is said once, and before anything is written.
    Generator::new(llvm.catalogue()?, &settings.focus)?;
    seeds::check(&mut Oracle::new(llvm, settings.limits), &settings.seeds)?;
    if let Some(pipeline) = &settings.pipeline
        && let Verdict::Rejected(rejection) =
            Oracle::new(llvm, settings.limits).judge("", &case::Command::new(pipeline.clone()))?
    {
        return Err(rejection.into());
    }
    if let Some(baseline) = &settings.baseline {
        let baseline = baseline.load().context("the baseline")?;
        tracing::info!("leaving out the failures of {baseline}: {}", baseline.path().display());
        if llvm.has_assertions() && !baseline.has_assertions() {
            tracing::warn!("The baseline has no assertions, so old bugs will look new.");
        }
        let (ours, theirs) = (&llvm.catalogue()?.architectures, &baseline.catalogue()?.architectures);
        if let Some(lacking) = ours.iter().find(|it| !theirs.contains(it)) {
            tracing::warn!("The baseline lacks targets, such as {lacking}, so failures on those are left out.");
        }
    }
    let findings = Findings::open(&settings.folder)?;
    let known = findings.list()?;

    let mut seeds = (0..).map(|index: u64| xxhash_rust::xxh3::xxh3_64_with_seed(&index.to_le_bytes(), settings.seed));
    let mut start = || Job::start(&Settings { seed: seeds.next().unwrap_or_default(), ..settings.clone() });
    let mut running: Vec<Job> = (0..count).map(|_| start()).collect::<Result<_>>()?;
    let (started, mut logged, mut ended, mut is_stopping) = (Instant::now(), Instant::now(), Vec::new(), false);
    while !running.is_empty() {
        std::thread::sleep(POLL);
        if stopped.load(Ordering::Relaxed) && !std::mem::replace(&mut is_stopping, true) {
            tracing::info!("stopping once the findings in hand are reduced; a second signal stops at once");
            running.iter().try_for_each(|it| kill(Pid::from_raw(it.process.id().cast_signed()), Signal::SIGTERM))?;
        }
        for mut job in std::mem::take(&mut running) {
            let Some(status) = job.process.try_wait()? else {
                running.push(job);
                continue;
            };
            job.readers.into_iter().for_each(|it| drop(it.join()));
            let progress = *lock(&job.progress);
            ended.push(progress);
            if !status.success() && !is_stopping {
                // A job that gave its own reason, or never got going, would only do so again.
                ensure!(status.code() != Some(2) && progress.runs > 0, "a job failed ({status})");
                tracing::warn!("a job died ({status}), so another takes its place");
                running.push(start()?);
            }
        }
        if logged.elapsed() >= STATUS {
            let all = running.iter().map(|it| *lock(&it.progress)).chain(ended.iter().copied());
            tracing::info!("{}", describe(all, started.elapsed()));
            logged = Instant::now();
        }
    }
    let (all, progress) = (findings.list()?, describe(ended.into_iter(), started.elapsed()));
    let summary = format!("{progress}; {} in {}", all.len(), findings.folder().display());
    Ok((summary, all.iter().filter(|it| !known.contains(it)).count()))
}

fn describe(jobs: impl Iterator<Item = Progress>, elapsed: Duration) -> String {
    let Progress { runs, rejected, failed, edges, findings } = jobs.fold(Progress::default(), |sum, job| Progress {
        runs: sum.runs + job.runs,
        rejected: sum.rejected + job.rejected,
        failed: sum.failed + job.failed,
        // Jobs share their cases, so each has nearly all edges.
        edges: sum.edges.max(job.edges),
        findings: sum.findings + job.findings,
    });
    let (time, rate) = (Duration::from_secs(elapsed.as_secs()), runs as f64 / elapsed.as_secs_f64());
    let edges = if edges > 0 { format!("{edges} edges, ") } else { String::new() };
    let time = humantime::format_duration(time);
    format!("{time}: {runs} runs ({rate:.0}/s, {rejected} invalid, {failed} failed), {edges}new findings: {findings}")
}
