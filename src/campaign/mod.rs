//! The hunt: which case runs next, what is kept of it, and the processes that do so.

mod backoff;
mod baseline;
mod causes;
mod coverage;
mod engine;
mod focus;
mod frontier;
mod hunt;
mod job;
mod language;
mod porting;
mod progress;
mod recheck;
mod replay;
mod seed_tally;
mod seeds;
mod shares;
pub mod slurm;
mod sources;
mod status;
mod supervisor;
mod supply;
mod triage;

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

pub use coverage::Gauge;
pub use engine::{Host, engine_flags, install, next_input, run_input};
pub use focus::Focus;
pub use hunt::Hunt;
pub use job::run_job;
pub use replay::reach;
pub use supervisor::supervise;

use crate::case::{self, Pipeline};
use crate::generate::{Repertoire, missing_flags};
use crate::llvm::{Choice, Limits, Llvm};
use crate::oracle::{Checks, Oracle, Verdict};

/// A case usually takes a few milliseconds. One that takes longer than this is left to triage.
pub const FUZZING: Limits = Limits { time: Duration::from_millis(200), memory: 600 << 20 };
/// The longest case that is run, in bytes of text.
const MAX_CASE_BYTES: usize = 64 << 10;

/// What one job does.
#[derive(Clone, Serialize, Deserialize)]
pub struct Settings {
    /// The folder that holds `corpus/` and `crashes/`.
    pub folder: PathBuf,
    pub llvm: Choice,
    /// Another build, whose failures are left out.
    pub baseline: Option<Choice>,
    pub limits: Limits,
    pub deadline: Option<SystemTime>,
    pub seed: u64,
    /// The user's own IR: files, and folders of them.
    pub seeds: Vec<PathBuf>,
    /// The names of passes.
    pub focus: Vec<String>,
    /// The pipeline of every case, if it is not to vary.
    pub pipeline: Option<Pipeline>,
    /// Whether cases that add coverage are mutated.
    pub feedback: bool,
    pub checks: Checks,
    /// Whether the seed corpus that is part of the program is used.
    pub seed_corpus: bool,
    /// Whether the job starts from the stored corpus, and adds to it.
    pub stored_corpus: bool,
}

impl Settings {
    fn fuzzing_limits(&self) -> Limits {
        Limits { time: self.limits.time.min(FUZZING.time), memory: self.limits.memory.min(FUZZING.memory) }
    }

    /// Says once what each job would complain of, and before anything is written.
    pub fn check(&self, llvm: &Llvm) -> Result<()> {
        let mut oracle = Oracle::new(llvm, self.limits);
        let catalogue = llvm.catalogue()?;
        Repertoire::new(catalogue, &self.focus)?;
        if let Some(level) = self.pipeline.as_ref().and_then(|pipeline| catalogue.missing_size_level(pipeline)) {
            bail!("this LLVM has no level {level}: give O2, under which some cases have `optsize` and `minsize`");
        }
        let (missing, total) = missing_flags(catalogue);
        if !llvm.tool().is_mlir() && progress::is_notable(missing.len() as u64, total as u64) {
            let names = missing.join(" -");
            tracing::warn!("this LLVM lacks {} of the {total} flags that cases use: -{names}", missing.len());
        }
        self.check_seeds(llvm)?;
        if let Some(pipeline) = &self.pipeline
            && let Verdict::Rejected(rejection) =
                oracle.judge("", &case::Command { tool: llvm.tool(), ..case::Command::new(pipeline.clone()) })?
        {
            return Err(rejection.into());
        }
        self.baseline.iter().try_for_each(|it| baseline::announce(&it.load().context("the baseline")?, llvm))
    }

    /// Gives up at the deadline, since one huge file can take longer to read than a short hunt lasts.
    fn check_seeds(&self, llvm: &Llvm) -> Result<()> {
        let mut oracle = Oracle::new(llvm, self.limits);
        let paths = self.seeds.clone();
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || sender.send(seeds::check(&mut oracle, &paths)).ok());
        let time_left = match self.deadline {
            Some(deadline) => deadline.duration_since(SystemTime::now()).unwrap_or_default() + supervisor::OVERTIME,
            None => Duration::MAX,
        };
        match receiver.recv_timeout(time_left) {
            Ok(checked) => checked,
            Err(RecvTimeoutError::Timeout) => {
                tracing::warn!("--time has run out while the seeds were being read");
                Ok(())
            }
            Err(RecvTimeoutError::Disconnected) => bail!("cannot read the seeds"),
        }
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            folder: ".".into(),
            llvm: Choice::default(),
            baseline: None,
            limits: Limits::default(),
            deadline: None,
            seed: rand::random(),
            seeds: Vec::new(),
            focus: Vec::new(),
            pipeline: None,
            feedback: true,
            checks: Checks::All,
            seed_corpus: true,
            stored_corpus: true,
        }
    }
}
