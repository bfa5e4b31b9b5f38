//! What `check` and `reduce` share for a command after `--` that names its program: a compiler, or `llc`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::iterator::{Handle, Signals};
use tempfile::TempDir;

use super::options::{LlvmOptions, OptArguments};
use crate::case::Tool;
use crate::files::CannotWrite;
use crate::frontend::{self, Diagnosis, Origin, Victim};
use crate::target::Choice;

#[derive(Args)]
pub struct SourceOptions {
    /// If the interpreter finds no wrong answer in a source, build and run the program, and bisect the compiler's passes
    #[arg(long)]
    pub run: bool,
}

/// The folder for a compiler's files. It is removed even if a signal ends the process.
pub struct Scratch {
    folder: TempDir,
    signals: Handle,
}

impl Scratch {
    /// Once it is dropped, SIGINT and SIGTERM do nothing until they get another handler.
    pub fn new() -> Result<Scratch> {
        let folder = tempfile::Builder::new().prefix("optfuzz-").tempdir().context(CannotWrite::Temporary)?;
        let path = folder.path().to_owned();
        let mut signals = Signals::new([SIGINT, SIGTERM])?;
        let handle = signals.handle();
        std::thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                std::fs::remove_dir_all(path).ok();
                // As a shell reports a command that a signal has ended.
                std::process::exit(128 + signal);
            }
        });
        Ok(Scratch { folder, signals: handle })
    }

    pub fn diagnose(
        &self,
        victim: &Victim,
        options: &LlvmOptions,
        source: &SourceOptions,
    ) -> Result<(Diagnosis, Origin)> {
        let settings = frontend::Settings {
            scratch: self.folder.path(),
            limits: options.limits(),
            checks: options.oracle,
            builds: options.builds(),
            plugins: &options.with_plugins(None).plugins,
            may_run: source.run,
        };
        frontend::diagnose(victim, &settings)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        self.signals.close();
    }
}

/// The options for `-- llc …`, if that is the command. `llc-22` or a path names the build too.
pub fn for_llc(options: &LlvmOptions, arguments: &OptArguments) -> Option<LlvmOptions> {
    let word = arguments.words().first().filter(|word| Tool::LLC.is_started_by(word))?;
    // Debian's plain `llc` may be too old for us.
    let is_usable = || Choice { name: Some(word.into()), tool: Tool::LLC, ..Choice::default() }.load().is_ok();
    let is_named = word != Tool::LLC.name || (options.builds().is_empty() && is_usable());
    Some(options.for_tool(Tool::LLC, is_named.then(|| PathBuf::from(word))))
}

/// The origin of a failure under `-- llc …`.
pub fn origin_in_llc(arguments: &OptArguments, file: &Path, version: String) -> Origin {
    let mut words = arguments.words().to_vec();
    if !words.iter().any(|word| Path::new(word) == file) {
        words.push(file.file_name().unwrap_or_default().to_string_lossy().into());
    }
    Origin { command: Origin::quoted(&words), compiler_version: version, symptom: "It fails in the same way.".into() }
}
