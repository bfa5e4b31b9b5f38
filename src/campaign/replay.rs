//! Runs stored cases again, to see what they reach.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::case::commands_in;
use crate::check::{Oracle, Verdict};
use crate::exec::{Breakpoints, HAS_BREAKPOINTS, Job, Limits, Llvm, Reach, Worker};
use crate::logging::BARS;
use crate::search::seeds;

/// A case that fails counts for nothing, so there is no telling a hang from a slow run.
const PATIENCE: Duration = Duration::from_secs(2);

/// How much of each of LLVM's functions the files under `paths` reach, each with its own commands.
pub fn reach(llvm: &Llvm, paths: &[PathBuf], limits: Limits) -> Result<Vec<Reach>> {
    ensure!(HAS_BREAKPOINTS && !llvm.images().is_empty(), "measuring coverage takes LLVM's libraries, on x86-64");
    let files = seeds::list(llvm.tool(), paths)?;
    ensure!(!files.is_empty(), "there is no {} file to run", llvm.tool().language.usual_extensions);
    let worker = Worker::new(llvm).with_breakpoints(Some(Breakpoints::plant(llvm.images(), 0..llvm.images().len())?));
    let mut oracle = Oracle::with_worker(worker, Limits { time: limits.time.min(PATIENCE), ..limits });
    let mut run = |file: &PathBuf| {
        let text = oracle.read(file)?;
        let mut last = None;
        for command in commands_in(&text, llvm.tool()) {
            let (command, limits) = (command?, oracle.limits);
            let verdict =
                oracle.judge_job(&Job { coverage: true, ..Job::new(text.as_bytes(), &command, limits) })?.verdict;
            ensure!(matches!(verdict, Verdict::Clean(_)), "{verdict}");
            last = Some(());
        }
        last.context("it has no `; RUN: opt …` line")
    };
    let style = ProgressStyle::with_template("measuring coverage {wide_bar} {pos}/{len}")?;
    let bar = BARS.add(ProgressBar::new(files.len() as u64).with_style(style).with_finish(ProgressFinish::AndClear));
    let results = bar.wrap_iter(files.iter()).map(|it| run(it).with_context(|| it.display().to_string()));
    let mut errors: Vec<_> = results.filter_map(Result::err).collect();
    if errors.len() == files.len() {
        return Err(errors.swap_remove(0).context("no file runs clean"));
    }
    if let Some(first) = errors.first() {
        tracing::warn!("{} of {} files don't run clean, such as {first:#}", errors.len(), files.len());
    }
    oracle.worker().breakpoints().context("the worker has lost its breakpoints")?.reach(llvm.images())
}
