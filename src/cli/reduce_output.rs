//! Writes the result of `reduce`: now and then on the way, at the end, and when a signal comes.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use super::{BAD_INPUT, INTERRUPTED};
use crate::case::Reproducer;
use crate::files;

/// How often a long reduction saves its best case and says how far it has come.
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(2);
/// How long after a signal the reduction may take to return. It may be waiting for a run of LLVM that hangs.
const GRACE_PERIOD: Duration = Duration::from_secs(1);

pub struct Output {
    path: PathBuf,
    /// Whoever writes to the path holds this lock.
    state: Mutex<State>,
}

struct State {
    /// The text of the smallest case so far.
    best: Option<String>,
    last_checkpoint: Instant,
    is_finished: bool,
}

impl Output {
    pub fn new(path: PathBuf) -> Arc<Output> {
        let state = State { best: None, last_checkpoint: Instant::now(), is_finished: false };
        Arc::new(Output { path, state: Mutex::new(state) })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes this the case that a signal leaves.
    pub fn remember(&self, case: &Reproducer) {
        self.state().best = Some(contents(case));
    }

    /// Remembers a case, and saves it if a checkpoint is due.
    pub fn checkpoint(&self, case: &Reproducer) {
        self.remember(case);
        if self.state().last_checkpoint.elapsed() < CHECKPOINT_INTERVAL {
            return;
        }
        tracing::info!("down to {}", size(case));
        // A stream would end up with every checkpoint in it.
        let is_stream = is_stdout(&self.path) || (self.path.exists() && !self.path.is_file());
        let mut state = self.state();
        if !is_stream && let Err(error) = save(&self.path, &contents(case)) {
            tracing::warn!("{error:#}");
        }
        state.last_checkpoint = Instant::now();
    }

    /// Saves the final text of a case.
    pub fn finish(&self, text: &str, case: &Reproducer) -> Result<()> {
        let mut state = self.state();
        save(&self.path, text)?;
        state.is_finished = true;
        drop(state);
        tracing::info!("wrote {}: {}", self.path.display(), size(case));
        Ok(())
    }

    /// Returns a flag that SIGINT and SIGTERM set. If the process is still there after the grace period, a thread
    /// saves the best case and ends it.
    pub fn save_on_signal(self: &Arc<Output>) -> Result<Arc<AtomicBool>> {
        let interrupted = Arc::new(AtomicBool::new(false));
        // `timeout` sends its signal twice, so a second one may end the process only after the grace period.
        let is_overdue = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register_conditional_shutdown(signal, INTERRUPTED, Arc::clone(&is_overdue))?;
            signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
        }
        let mut signals = Signals::new([SIGINT, SIGTERM])?;
        let output = Arc::clone(self);
        std::thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                std::thread::sleep(GRACE_PERIOD);
                is_overdue.store(true, std::sync::atomic::Ordering::Relaxed);
                output.save_and_exit(signal);
            }
        });
        Ok(interrupted)
    }

    fn save_and_exit(&self, signal: i32) -> ! {
        let state = self.state();
        if !state.is_finished {
            let Some(best) = &state.best else {
                tracing::warn!("stopped before the input was seen to fail, so nothing is written");
                // As a shell reports a command that a signal has ended.
                std::process::exit(128 + signal);
            };
            if let Err(error) = save(&self.path, best) {
                crate::logging::print(&format!("error: {error:#}"));
                std::process::exit(BAD_INPUT.into());
            }
            tracing::info!("wrote {}", self.path.display());
        }
        tracing::warn!("stopped early, so there is no report: reduce the result to go on");
        std::process::exit(0)
    }
}

/// A case that a script judges has no command, and so no RUN line.
pub fn contents(case: &Reproducer) -> String {
    if case.command.pipeline.steps.is_empty() { case.module.clone() } else { case.to_string() }
}

pub fn size(case: &Reproducer) -> String {
    let tool = case.command.tool;
    let unit = tool.language.unit;
    let instructions = match tool.target().size(case).unwrap_or_default().instructions {
        1 => format!("1 {unit}"),
        count => format!("{count} {unit}s"),
    };
    match case.command.pipeline.passes().len() {
        0 => instructions,
        _ if case.command.generates_code() => instructions,
        1 => format!("{instructions} and 1 pass"),
        passes => format!("{instructions} and {passes} passes"),
    }
}

pub fn is_stdout(path: &Path) -> bool {
    path == Path::new("-")
}

/// Only a plain file is replaced by rename.
pub fn save(path: &Path, text: &str) -> Result<()> {
    if is_stdout(path) {
        let mut stdout = std::io::stdout();
        stdout.write_all(text.as_bytes())?;
        Ok(stdout.flush()?)
    } else if path.symlink_metadata().is_ok_and(|metadata| !metadata.is_file()) {
        std::fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
    } else {
        files::replace(path, text)
    }
}
