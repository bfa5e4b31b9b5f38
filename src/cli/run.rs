//! `optfuzz run`. The doc comments of its arguments are its help text.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use itertools::Itertools;

use super::MAX_JOBS_PER_CORE;
use super::options::{Campaign, KnownPaths, LlvmOptions, positive_duration};
use crate::campaign::slurm::{Array, Task};
use crate::campaign::{self, Focus, Settings};
use crate::case::{Pass, Pipeline, Tool};
use crate::exec::Llvm;
use crate::generate::Profile;
use crate::target::Choice;

/// Hunt for bugs, and leave each distinct one reduced in DIR/crashes
///
/// Ctrl-C ends the hunt, and the same command resumes it.
#[derive(Args)]
#[command(after_help = "Examples:
  optfuzz run --time 8h --llvm ~/llvm/build
  optfuzz run --time 10m --focus licm,gvn llvm/test/Transforms/LICM
  optfuzz run --time 1h --tool fir-opt --focus flang-licm
  optfuzz run --time 8h --dir /shared/night --slurm 20 --jobs 16 --sbatch '--partition=idle --mem=32G'")]
pub struct Run {
    /// IR to start from, as files or folders of .ll and .bc, or .mlir and .fir files; it is only read
    #[arg(value_name = "SEEDS")]
    seeds: Vec<PathBuf>,
    #[command(flatten)]
    campaign: Campaign,
    /// How long to hunt, such as 10m or 8h [default: until stopped]
    #[arg(long, value_parser = positive_duration)]
    time: Option<Duration>,
    /// How many cases run at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// The seed of all random choices [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Passes that most cases should run, such as licm,function-attrs; or source files, or a diff
    #[arg(long, value_delimiter = ',', env = "OPTFUZZ_FOCUS", value_name = "WHAT")]
    focus: Vec<String>,
    /// The one pipeline that every case runs; or +a,+b to fuzz passes that LLVM doesn't list among the others
    #[arg(long, value_name = "PIPELINE")]
    passes: Option<String>,
    /// Which bugs to hunt for
    #[arg(long, value_enum, default_value_t, env = "OPTFUZZ_PROFILE")]
    profile: Profile,
    /// Another LLVM, named as for --llvm: keep only the failures that it doesn't have
    #[arg(long, value_name = "PATH")]
    baseline: Option<PathBuf>,
    #[command(flatten)]
    known: KnownPaths,
    /// Exit with 1 if DIR has gained a finding that --known lacks
    #[arg(long)]
    fail_on_new: bool,
    /// Keep the cases that add coverage, but never mutate them
    #[arg(long)]
    no_feedback: bool,
    /// Start without the seed corpus that is part of the program
    #[arg(long)]
    no_seed_corpus: bool,
    /// Submit N such hunts as a Slurm job array, and print its id; all nodes must see DIR, LLVM and this program
    #[arg(long, value_name = "N", conflicts_with = "fail_on_new")]
    slurm: Option<NonZeroUsize>,
    /// Options for sbatch, quoted as for a shell
    #[arg(long, value_name = "OPTIONS", requires = "slurm", allow_hyphen_values = true)]
    sbatch: Vec<String>,
}

impl Run {
    pub fn run(self, options: &LlvmOptions) -> Result<ExitCode> {
        let task = Task::current();
        let cores = std::thread::available_parallelism()?.get();
        // A task of the array has the same arguments, and must hunt rather than submit again.
        let tasks = if task.is_none() { self.slurm } else { None };
        let jobs = self.jobs.map(NonZeroUsize::get).or(task.as_ref().and_then(|task| task.cores)).unwrap_or(cores);
        let most = cores * MAX_JOBS_PER_CORE;
        ensure!(jobs <= most || tasks.is_some(), "--jobs is at most {most} on this machine");
        let (llvm, settings, _focus) = self.settings(options, task.as_ref())?;
        settings.check(&llvm)?;
        campaign::warn_of_shortcomings(&llvm)?;
        if let Some(tasks) = tasks {
            return self.submit(tasks.get());
        }
        let stopped = Arc::default();
        super::stop_on_signal(&stopped)?;
        tracing::info!("hunting with --jobs {jobs} --seed {}", settings.seed);
        let (summary, new) = campaign::supervise(&llvm, &settings, jobs, &stopped)?;
        writeln!(std::io::stdout(), "{summary}")?;
        Ok(u8::from(self.fail_on_new && new > 0).into())
    }

    fn submit(&self, tasks: usize) -> Result<ExitCode> {
        let split = |text: &String| shlex::split(text).with_context(|| format!("--sbatch has an open quote: {text}"));
        let options: Vec<String> = self.sbatch.iter().map(split).flatten_ok().try_collect()?;
        let jobs = self.jobs.map(NonZeroUsize::get);
        let folder = &self.campaign.dir;
        let id = Array { tasks, jobs, time: self.time, folder, options: &options }.submit()?;
        tracing::info!("submitted: `scancel {id}` ends the hunt, and `optfuzz report` shows how it is going");
        writeln!(std::io::stdout(), "{id}")?;
        Ok(ExitCode::SUCCESS)
    }

    /// The focus has to outlive the hunt, since its seeds may be temporary files.
    fn settings(&self, options: &LlvmOptions, task: Option<&Task>) -> Result<(Llvm, Settings, Focus)> {
        let (pipeline, added) = self.passes(options.tool())?;
        let fixed = pipeline.iter().flat_map(Pipeline::passes).map(|pass| pass.name.to_string()).collect_vec();
        let mut choice = Choice { passes: [&added[..], &fixed].concat(), ..options.choice()? };
        let (llvm, focus) = Focus::load(&mut choice, &self.focus)?;
        let catalogue = llvm.catalogue()?;
        let is_known = |name: &String| catalogue.info(&Pass::new(name)).is_some();
        if let Some(name) = added.iter().find(|name| !is_known(name)) {
            bail!("this LLVM has no pass `{name}` that runs on its own");
        }
        let spent = match task {
            Some(task) => task.time_spent(&self.campaign.dir)?,
            None => Duration::ZERO,
        };
        let seed = self.seed.unwrap_or_else(rand::random);
        let settings = Settings {
            folder: self.campaign.dir.clone(),
            llvm: choice,
            baseline: self.baseline.as_ref().map(|path| options.with_plugins(Some(path))),
            known: self.known.read(&llvm, options)?,
            limits: options.limits(),
            deadline: self.time.and_then(|time| SystemTime::now().checked_add(time.saturating_sub(spent))),
            seed: task.map_or(seed, |task| task.seed(seed)),
            seeds: [&self.seeds[..], &focus.seeds].concat(),
            focus: focus.passes.iter().cloned().chain(fixed.into_iter().filter(is_known)).collect(),
            pipeline,
            checks: options.oracle,
            profile: self.profile,
            feedback: !self.no_feedback,
            seed_corpus: !self.no_seed_corpus,
            stored_corpus: true,
        };
        Ok((llvm, settings, focus))
    }

    /// The pipeline that `--passes` fixes, or the passes that it adds.
    fn passes(&self, tool: Tool) -> Result<(Option<Pipeline>, Vec<String>)> {
        Ok(match &self.passes {
            Some(added) if added.starts_with('+') => {
                (None, added.split(',').map(|name| name.trim().trim_start_matches('+').into()).collect())
            }
            Some(pipeline) => (Some(Pipeline::of(tool, pipeline)?), Vec::new()),
            None => (None, Vec::new()),
        })
    }
}
