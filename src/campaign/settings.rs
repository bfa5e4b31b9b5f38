//! What a hunt is asked to do, and whether this build can.

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use crate::case::{self, Pipeline};
use crate::check::{Checks, Oracle, Verdict};
use crate::exec::{Limits, Llvm};
use crate::generate::Profile;
use crate::target::Choice;
use crate::triage::{KnownBugs, baseline};

/// A case usually takes a few milliseconds. One that takes longer than this is left to triage.
const FUZZING: Limits = Limits { time: Duration::from_millis(200), memory: 600 << 20 };
/// The longest case that is run, in bytes of text.
pub const MAX_CASE_BYTES: usize = 64 << 10;

/// How long after the deadline the jobs may go on with the reductions in hand.
pub const OVERTIME: Duration = Duration::from_secs(1);

/// What one job does.
#[derive(Clone, Serialize, Deserialize)]
pub struct Settings {
    /// The folder that holds `corpus/` and `crashes/`.
    pub folder: PathBuf,
    pub llvm: Choice,
    /// Another build, whose failures are left out.
    pub baseline: Option<Choice>,
    pub known: KnownBugs,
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
    pub profile: Profile,
    /// Whether the seed corpus that is part of the program is used.
    pub seed_corpus: bool,
    /// Whether the job starts from the stored corpus, and adds to it.
    pub stored_corpus: bool,
}

impl Settings {
    pub fn fuzzing_limits(&self) -> Limits {
        Limits { time: self.limits.time.min(FUZZING.time), memory: self.limits.memory.min(FUZZING.memory) }
    }

    /// Says once what each job would complain of, and before anything is written.
    pub fn check(&self, llvm: &Llvm) -> Result<()> {
        let mut oracle = Oracle::new(llvm, self.limits);
        let catalogue = llvm.catalogue()?;
        llvm.target().generator(catalogue, self.checks, &self.focus, self.profile)?;
        if let Some(level) = self.pipeline.as_ref().and_then(|pipeline| catalogue.missing_size_level(pipeline)) {
            bail!("this LLVM has no level {level}: give O2, under which some cases have `optsize` and `minsize`");
        }
        self.check_seeds(llvm)?;
        if let Some(pipeline) = &self.pipeline {
            let command = case::Command { tool: llvm.tool(), ..case::Command::new(pipeline.clone()) };
            if let Verdict::Rejected(rejection) = oracle.judge("", &command)? {
                return Err(rejection.into());
            }
        }
        if let Some(choice) = &self.baseline {
            baseline::announce(&choice.load().context("the baseline")?, llvm)?;
        }
        Ok(())
    }

    /// Gives up at the deadline, since one huge file can take longer to read than a short hunt lasts.
    fn check_seeds(&self, llvm: &Llvm) -> Result<()> {
        let mut oracle = Oracle::new(llvm, self.limits);
        let paths = self.seeds.clone();
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || sender.send(oracle.llvm().target().check_seeds(&mut oracle, &paths)).ok());
        let time_left = match self.deadline {
            Some(deadline) => deadline.duration_since(SystemTime::now()).unwrap_or_default() + OVERTIME,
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
            known: KnownBugs::default(),
            limits: Limits::default(),
            deadline: None,
            seed: rand::random(),
            seeds: Vec::new(),
            focus: Vec::new(),
            pipeline: None,
            feedback: true,
            checks: Checks::ALL,
            profile: Profile::All,
            seed_corpus: true,
            stored_corpus: true,
        }
    }
}

/// Says what a hunt on this build can't do.
pub fn warn_of_shortcomings(llvm: &Llvm) -> Result<()> {
    for sentence in llvm.target().shortcomings(llvm)? {
        tracing::warn!("{sentence}");
    }
    if llvm.images().is_empty() {
        tracing::warn!("Each case takes a process of its own, so the hunt is slow and unguided.");
    } else if llvm.guidance() == "none" {
        tracing::warn!("It has no coverage counters and this is no x86-64, so the hunt is unguided.");
    }
    Ok(())
}
