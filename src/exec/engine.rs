//! The ways to run a tool's cases.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::breakpoints::Breakpoints;
use super::execution::Execution;
use super::invocation::Invocation;
use super::program::Program;
use crate::toolchain::elf::Image;

/// What a build has set up once, and all its workers share.
pub trait Engine: Send + Sync {
    fn runner(self: Arc<Self>) -> Box<dyn Runner>;

    /// What the tool prints when it is asked for a list.
    fn list(&self, list: List) -> Result<String>;

    /// How long an empty case may take in a fresh runner.
    fn start_up_time(&self) -> Duration {
        Duration::from_millis(15)
    }

    /// Runs a case so that later runners inherit what it has set up. It must be one that cannot crash.
    fn warm_up(&self, _job: &Invocation) -> Result<()> {
        Ok(())
    }

    /// Spends memory to make later runners quicker.
    fn expect_many_runs(&self) -> Result<()> {
        Ok(())
    }
}

/// Runs one invocation after another, and replaces its process when that dies.
pub trait Runner: Send {
    /// Every call has the same `code`.
    fn run(&mut self, invocation: &Invocation, code: Code) -> Result<Execution>;
}

/// An engine that starts the real program for each case. That is slow, but it is what a bug report's reader will do.
pub trait Standalone: Engine {
    fn program(&self) -> &Program;

    /// Would the reader of a report meet the signal that has ended this invocation, too?
    fn confirms_signal(&self, _job: &Invocation) -> Result<bool> {
        Ok(true)
    }
}

#[derive(Clone, Copy)]
pub enum List {
    Passes,
    Flags,
    /// A module that declares each intrinsic at the [`markers`](crate::case::markers).
    Intrinsics,
    /// The data layout of a triple, if the tool would not infer it.
    MissingLayout(&'static str),
}

/// The machine code that a runner runs.
#[derive(Clone, Copy)]
pub struct Code<'a> {
    pub images: &'a [Image],
    pub breakpoints: Option<&'a Breakpoints>,
}
