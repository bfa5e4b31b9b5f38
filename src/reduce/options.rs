//! What a reduction is given, and what it returns.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::case::{Command, Reproducer};
use crate::check::{Effort, Failure};
use crate::exec::Limits;

/// Receives each case that is smaller than the last.
pub type Listener = Box<dyn Fn(Reproducer) + Send + Sync>;

/// Tells whether a module and its command have some property.
pub type Guard = Arc<dyn Fn(&str, &Command) -> Result<bool> + Send + Sync>;

pub struct Options {
    pub limits: Limits,
    /// How many candidates are tested at once. The result is the same for any number.
    pub jobs: usize,
    /// When to give up and return the best case so far.
    pub deadline: Option<Instant>,
    /// Setting this does the same at once.
    pub interrupted: Arc<AtomicBool>,
    /// How long a reduced hang must run before it is believed not to have become merely slow.
    pub patience: Duration,
    /// Whether only the module is edited.
    pub keeps_command: bool,
    /// How hard a candidate is compared, if not as hard as its failure asks for.
    pub effort: Option<Effort>,
    pub on_progress: Option<Listener>,
    /// What a candidate needs besides the failure.
    pub guard: Option<Guard>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            limits: Limits::default(),
            jobs: 1,
            deadline: None,
            interrupted: Arc::default(),
            patience: Duration::from_secs(1),
            keeps_command: false,
            effort: None,
            on_progress: None,
            guard: None,
        }
    }
}

impl Options {
    pub fn should_stop(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed) || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

#[derive(Clone)]
pub struct Reduced {
    pub case: Reproducer,
    /// The failure as the reduced case shows it.
    pub failure: Failure,
    /// The cached analysis that the failure needs, as `invalidate<…>` spells it.
    pub stale_analysis: Option<String>,
}
