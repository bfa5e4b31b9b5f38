use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};
use clap::Args;

use super::MAX_JOBS_PER_CORE;
use super::options::{LlvmOptions, positive_duration};
use crate::campaign::{self, Settings};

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
    /// Passes that most cases should run, such as licm,function-attrs
    #[arg(long, value_delimiter = ',', env = "OPTFUZZ_FOCUS", value_name = "PASSES")]
    focus: Vec<String>,
    /// Keep the cases that add coverage, but never mutate them
    #[arg(long)]
    no_feedback: bool,
}

impl Run {
    pub fn run(self, options: &LlvmOptions) -> Result<ExitCode> {
        let cores = std::thread::available_parallelism()?.get();
        let jobs = self.jobs.map_or(cores, NonZeroUsize::get);
        ensure!(jobs <= cores * MAX_JOBS_PER_CORE, "--jobs is at most {} on this machine", cores * MAX_JOBS_PER_CORE);
        let settings = Settings {
            folder: self.dir,
            llvm: options.llvm.clone(),
            limits: options.limits(),
            deadline: self.time.and_then(|time| SystemTime::now().checked_add(time)),
            seed: self.seed.unwrap_or_else(rand::random),
            seeds: self.seeds,
            focus: self.focus,
            feedback: !self.no_feedback,
        };
        let llvm = options.load()?;
        llvm.warn_of_shortcomings();
        tracing::info!("hunting with --jobs {jobs} --seed {}", settings.seed);
        let stopped = Arc::default();
        super::stop_on_signal(&stopped)?;
        writeln!(std::io::stdout(), "{}", campaign::supervise(&llvm, &settings, jobs, &stopped)?)?;
        Ok(ExitCode::SUCCESS)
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
