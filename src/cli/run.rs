use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::{Result, bail, ensure};
use clap::Args;
use itertools::Itertools;

use super::MAX_JOBS_PER_CORE;
use super::options::{LlvmOptions, positive_duration};
use crate::campaign::{self, Focus, Settings};
use crate::case::{Command, Pass, Pipeline};
use crate::llvm::Choice;

/// Hunt for bugs, and leave each distinct one reduced in DIR/crashes
///
/// Ctrl-C ends the hunt, and a later run goes on from DIR/corpus.
#[derive(Args)]
pub struct Run {
    /// IR to start from, as files or folders of .ll and .bc files; it is only read
    #[arg(value_name = "SEEDS")]
    seeds: Vec<PathBuf>,
    /// The folder that holds corpus/ and crashes/
    #[arg(long, default_value = ".", env = "OPTFUZZ_DIR")]
    dir: PathBuf,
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
    /// Another LLVM, named as for --llvm: keep only the failures that it doesn't have
    #[arg(long, value_name = "PATH")]
    baseline: Option<PathBuf>,
    /// Exit with 1 if the hunt has found anything new
    #[arg(long)]
    fail_on_new: bool,
    /// Keep the cases that add coverage, but never mutate them
    #[arg(long)]
    no_feedback: bool,
}

impl Run {
    pub fn run(self, options: &LlvmOptions) -> Result<ExitCode> {
        let cores = std::thread::available_parallelism()?.get();
        let jobs = self.jobs.map_or(cores, NonZeroUsize::get);
        ensure!(jobs <= cores * MAX_JOBS_PER_CORE, "--jobs is at most {} on this machine", cores * MAX_JOBS_PER_CORE);
        let (pipeline, added) = self.passes()?;
        let fixed = pipeline.iter().flat_map(Pipeline::passes).map(|it| it.name.to_string()).collect_vec();
        let mut choice = Choice { passes: [&added[..], &fixed].concat(), ..options.choice()? };
        let (llvm, focus) = Focus::load(&mut choice, &self.focus)?;
        let catalogue = llvm.catalogue()?;
        let is_known = |name: &String| catalogue.info(&Pass::new(name)).is_some();
        if let Some(name) = added.iter().find(|it| !is_known(it)) {
            bail!("this LLVM has no pass `{name}` that runs on its own");
        }
        let settings = Settings {
            folder: self.dir,
            llvm: choice,
            baseline: self.baseline.map(|it| options.with_plugins(Some(&it))),
            limits: options.limits(),
            deadline: self.time.and_then(|time| SystemTime::now().checked_add(time)),
            seed: self.seed.unwrap_or_else(rand::random),
            seeds: [&self.seeds[..], &focus.seeds].concat(),
            focus: focus.passes.iter().cloned().chain(fixed.into_iter().filter(is_known)).collect(),
            pipeline,
            checks: options.oracle,
            feedback: !self.no_feedback,
        };
        llvm.warn_of_shortcomings();
        let stopped = Arc::default();
        super::stop_on_signal(&stopped)?;
        tracing::info!("hunting with --jobs {jobs} --seed {}", settings.seed);
        let (summary, new) = campaign::supervise(&llvm, &settings, jobs, &stopped)?;
        writeln!(std::io::stdout(), "{summary}")?;
        Ok(u8::from(self.fail_on_new && new > 0).into())
    }

    /// The pipeline that `--passes` fixes, or the passes that it adds.
    fn passes(&self) -> Result<(Option<Pipeline>, Vec<String>)> {
        Ok(match &self.passes {
            Some(added) if added.starts_with('+') => {
                (None, added.split(',').map(|it| it.trim().trim_start_matches('+').into()).collect())
            }
            Some(pipeline) => (Some(Command::from_arguments(&[format!("-passes={pipeline}")])?.pipeline), Vec::new()),
            None => (None, Vec::new()),
        })
    }
}

/// One of the processes of `run`
#[derive(Args)]
pub struct Job {
    settings: String,
}

impl Job {
    pub fn run(self) -> Result<ExitCode> {
        match campaign::run_job(&serde_json::from_str(&self.settings)?)? {}
    }
}
