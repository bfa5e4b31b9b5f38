//! The hunt: which case runs next, what is kept of it, and the processes that do so.

mod backoff;
mod corpus;
mod coverage;
mod engine;
mod findings;
mod frontier;
mod hunt;
mod seeds;
mod sources;
mod supervisor;
mod supply;
mod triage;

use std::path::PathBuf;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

pub use engine::{engine_flags, install, next_input, run_input, run_job};
pub use hunt::Hunt;
use hunt::Progress;
pub use supervisor::supervise;

use crate::llvm::Limits;

/// The longest case that is run, in bytes of text.
const MAX_CASE_BYTES: usize = 64 << 10;

/// What one job does.
#[derive(Clone, Serialize, Deserialize)]
pub struct Settings {
    /// The folder that holds `corpus/` and `crashes/`.
    pub folder: PathBuf,
    pub llvm: Option<PathBuf>,
    pub limits: Limits,
    pub deadline: Option<SystemTime>,
    pub seed: u64,
    /// The user's own IR: files, and folders of them.
    pub seeds: Vec<PathBuf>,
    pub focus: Vec<String>,
    /// Whether cases that add coverage are mutated.
    pub feedback: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            folder: ".".into(),
            llvm: None,
            limits: Limits::default(),
            deadline: None,
            seed: rand::random(),
            seeds: Vec::new(),
            focus: Vec::new(),
            feedback: true,
        }
    }
}
