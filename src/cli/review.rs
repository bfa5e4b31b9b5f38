//! `optfuzz review`. The doc comments of its arguments are its help text.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::MAX_JOBS_PER_CORE;
use super::options::{LlvmOptions, positive_duration};
use crate::campaign::{Focus, Settings};
use crate::case::Tool;
use crate::exec::Llvm;
use crate::patch::{Patch, has_extension};
use crate::review::{self, Plan};
use crate::target::Choice;

/// Hunt around the lines that a patch changes, and report what it breaks
///
/// It prints a summary for a pull request, and exits with 1 if the patch has a regression.
#[derive(Args)]
#[command(after_help = "Examples:
  optfuzz review --llvm build --baseline ../main/build
  optfuzz review --llvm build --baseline ../main/build HEAD~2
  gh pr diff 12345 | optfuzz review --llvm build --time 2m -")]
pub struct Review {
    /// A unified diff, - for standard input, or revisions as `git diff` takes them
    /// [default: all that the checkout has over the main branch, committed or not]
    #[arg(value_name = "DIFF | REVISIONS", num_args = 0..=2)]
    patch: Vec<String>,
    /// LLVM without the patch, named as for --llvm [default: go by whether a failure runs changed code]
    #[arg(long, value_name = "PATH")]
    baseline: Option<PathBuf>,
    /// The plugin without the patch, in the place of --plugin
    #[arg(long, value_name = "FILE", requires = "plugin")]
    baseline_plugin: Vec<PathBuf>,
    /// The folder for the findings and the summaries. If it is a campaign's, its corpus is used
    #[arg(long, default_value = "optfuzz-review", env = "OPTFUZZ_DIR")]
    dir: PathBuf,
    /// How long to hunt
    #[arg(long, default_value = "5m", value_parser = positive_duration)]
    time: Duration,
    /// How many cases run at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// The seed of all random choices [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Passes to run besides those that the patch leads to, such as a plugin's; or further tests
    #[arg(long, value_delimiter = ',', value_name = "WHAT")]
    focus: Vec<String>,
    /// End at the first regression
    #[arg(long)]
    fail_fast: bool,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
}

impl Review {
    pub fn run(self, options: &LlvmOptions) -> Result<ExitCode> {
        let tool = options.tool();
        ensure!(tool == Tool::OPT, "`review` runs opt: for {tool}, give the diff to `run --focus`");
        let cores = std::thread::available_parallelism()?.get();
        let jobs = self.jobs.map_or(cores, NonZeroUsize::get);
        ensure!(jobs <= cores * MAX_JOBS_PER_CORE, "--jobs is at most {} on this machine", cores * MAX_JOBS_PER_CORE);
        let mut choice = Choice { needs_lines: true, ..options.choice()? };
        let (llvm, focus) = Focus::load(&mut choice, &self.focus)?;
        let patch = self.read_patch(&llvm, &choice)?;
        let focus = focus.with_patch(&llvm, &patch)?;
        let settings = Settings {
            folder: self.dir.clone(),
            baseline: self.baseline_beside(&choice),
            llvm: choice,
            limits: options.limits(),
            seed: self.seed.unwrap_or_else(rand::random),
            seeds: focus.seeds.clone(),
            focus: focus.passes.clone(),
            checks: options.oracle,
            ..Settings::default()
        };
        let plan = Plan { time: self.time, jobs, fails_fast: self.fail_fast, ..Plan::new(llvm, &patch, settings)? };
        super::stop_on_signal(&plan.interrupted)?;
        tracing::info!("reviewing with --jobs {jobs} --seed {}", plan.settings.seed);
        let summary = review::review(&plan)?;
        tracing::info!("the summary is also in {}", summary.folder.display());
        let text = if self.json { summary.json()? } else { summary.markdown() };
        std::io::stdout().write_all(text.as_bytes())?;
        Ok(u8::from(summary.has_regression()).into())
    }

    fn read_patch(&self, llvm: &Llvm, choice: &Choice) -> Result<Patch> {
        // A plugin has a checkout of its own.
        let source = llvm.source().filter(|_| choice.plugins.is_empty());
        let is_diff = |path: &Path| {
            path == Path::new("-") || (path.exists() && !path.is_dir()) || has_extension(path, &["diff", "patch"])
        };
        if let [name] = &self.patch[..]
            && is_diff(Path::new(name))
        {
            let patch = Patch::read(Path::new(name), source).with_context(|| name.clone())?;
            ensure!(!patch.is_empty(), "{name} is no unified diff");
            return Ok(patch);
        }
        let patch = Patch::from_git(&self.patch, source).context("cannot get the patch")?;
        ensure!(!patch.is_empty(), "git shows no change: give a diff, or revisions such as HEAD~1");
        Ok(patch)
    }

    fn baseline_beside(&self, choice: &Choice) -> Option<Choice> {
        if self.baseline.is_none() && self.baseline_plugin.is_empty() {
            return None;
        }
        let plugins = if self.baseline_plugin.is_empty() { &choice.plugins } else { &self.baseline_plugin };
        Some(Choice {
            name: self.baseline.clone().or(choice.name.clone()),
            plugins: plugins.clone(),
            needs_lines: self.baseline.is_none(),
            ..choice.clone()
        })
    }
}
