//! Runs stored cases again, to see what they reach.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::case::commands_in;
use crate::check::{Oracle, Verdict};
use crate::exec::{Breakpoints, HAS_BREAKPOINTS, Invocation, Limits, Llvm, Reach, Worker};
use crate::logging::BARS;
use crate::search::seeds;

/// The longest that a case may run. One that fails adds no coverage, so a hang is not worth waiting for.
const PATIENCE: Duration = Duration::from_secs(2);

/// How much of each of LLVM's functions the files under `paths` reach, each with its own commands.
pub fn reach(llvm: &Llvm, paths: &[PathBuf], limits: Limits) -> Result<Vec<Reach>> {
    ensure!(HAS_BREAKPOINTS && !llvm.images().is_empty(), "measuring coverage takes LLVM's libraries, on x86-64");
    let files = seeds::list(llvm.tool(), paths)?;
    ensure!(!files.is_empty(), "there is no {} file to run", llvm.tool().language.usual_extensions);
    let every_image = Vec::from_iter(0..llvm.images().len());
    let worker = Worker::new(llvm).with_breakpoints(Some(Breakpoints::plant(llvm.images(), &every_image, &[])?));
    let mut oracle = Oracle::with_worker(worker, Limits { time: limits.time.min(PATIENCE), ..limits });
    let style = ProgressStyle::with_template("measuring coverage {wide_bar} {pos}/{len}")?;
    let bar = BARS.add(ProgressBar::new(files.len() as u64).with_style(style).with_finish(ProgressFinish::AndClear));
    let mut errors = Vec::new();
    for file in bar.wrap_iter(files.iter()) {
        if let Err(error) = run_clean(&mut oracle, file) {
            errors.push(error.context(file.display().to_string()));
        }
    }
    if errors.len() == files.len() {
        return Err(errors.swap_remove(0).context("no file runs clean"));
    }
    if let Some(first) = errors.first() {
        tracing::warn!("{} of {} files don't run clean, such as {first:#}", errors.len(), files.len());
    }
    oracle.worker().breakpoints().context("the worker has lost its breakpoints")?.reach(llvm.images())
}

/// Runs each of a file's commands, and fails at the first that is not clean.
fn run_clean(oracle: &mut Oracle, file: &Path) -> Result<()> {
    let text = oracle.read(file)?;
    let mut has_run = false;
    for command in commands_in(&text, oracle.llvm().tool()) {
        let command = command?;
        let invocation = Invocation { coverage: true, ..Invocation::new(text.as_bytes(), &command, oracle.limits) };
        let verdict = oracle.judge_invocation(&invocation)?.verdict;
        ensure!(matches!(verdict, Verdict::Clean(_)), "{verdict}");
        has_run = true;
    }
    ensure!(has_run, "it has no `; RUN: opt …` line");
    Ok(())
}
