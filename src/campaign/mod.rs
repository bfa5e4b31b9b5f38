//! The hunt: which case runs next, what is kept of it, and the processes that do so.

mod backoff;
mod baseline;
mod corpus;
mod coverage;
mod engine;
mod findings;
mod focus;
mod frontier;
mod hunt;
mod replay;
mod seeds;
mod sources;
mod supervisor;
mod supply;
mod triage;

use std::path::PathBuf;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

pub use engine::{engine_flags, install, next_input, run_input, run_job};
pub use findings::Findings;
pub use focus::Focus;
pub use hunt::Hunt;
use hunt::Progress;
pub use replay::reach;
pub use supervisor::supervise;

use crate::case::Pipeline;
use crate::llvm::{Choice, Limits};
use crate::oracle::Checks;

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
        }
    }
}
