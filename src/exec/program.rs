//! Runs a tool's real program, confined and under limits.

use std::io::{Read, Seek, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use nix::errno::Errno;
use nix::sys::resource::{Resource, setrlimit};
use nix::sys::signal::Signal;
use tempfile::TempDir;

use super::confine::confine;
use super::execution::{Cause, Crash};
use super::invocation::{Invocation, Limits};
use super::process::{SANITIZER_OPTIONS, cause_of, memory_file, set_process_limits, tail};
use super::watch::Watched;
use crate::case::{self, Pipeline};
use crate::toolchain::elf::{Features, Sanitizer};

/// What an invocation's time limit is raised by, for the process to start and end.
const START_UP: Duration = Duration::from_millis(100);
const START_UP_UNDER_A_SANITIZER: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Program {
    pub path: PathBuf,
    /// The flags that load the user's plugins.
    pub plugin_flags: Vec<String>,
    pub sanitizer: Option<Sanitizer>,
    /// The library that an instrumented plugin needs and the program lacks.
    pub runtime: Option<PathBuf>,
    /// Whether it is no ELF file, but a wrapper around the tool.
    pub is_script: bool,
}

/// How one run of a program has ended.
pub struct Ended {
    /// None if it has succeeded.
    pub cause: Option<Cause>,
    pub printed: String,
    pub log: String,
}

impl Program {
    pub fn new(path: &Path, plugin_flags: Vec<String>) -> Program {
        let features = Features::read(path).ok();
        let is_script = features.is_none();
        let sanitizer = features.and_then(|features| features.sanitizer);
        Program { path: path.into(), plugin_flags, sanitizer, runtime: None, is_script }
    }

    /// Those of a command, with the plugins loaded, and then `flags`.
    pub(super) fn arguments(&self, command: &case::Command, flags: &[&str]) -> Vec<String> {
        let command = command.with_flags_first(&self.plugin_flags);
        command.arguments().chain(flags.iter().map(|&flag| flag.into())).collect()
    }

    /// Runs an invocation's command on its IR, with further flags.
    pub(super) fn run(&self, invocation: &Invocation, flags: &[&str]) -> Result<Ended> {
        self.spawn(invocation, &self.arguments(invocation.command, flags))
    }

    /// The passes that a pipeline of `opt` stands for, with `default<O2>` and its kin written out.
    pub fn expand(&self, command: &case::Command) -> Result<Pipeline> {
        let invocation = Invocation::new(b"", command, Limits::default());
        let Ended { printed, log, .. } =
            self.run(&invocation, &["-disable-output", "-disable-verify", "-print-pipeline-passes"])?;
        printed.lines().next().with_context(|| format!("opt cannot expand the pipeline: {}", log.trim()))?.parse()
    }

    /// What a flag such as `-version` prints.
    pub fn print(&self, flag: &str) -> Result<String> {
        let arguments = [&self.plugin_flags[..], &[flag.into()]].concat();
        let ended = self.spawn(&Invocation::new(b"", &case::Command::default(), Limits::default()), &arguments)?;
        anyhow::ensure!(ended.cause.is_none(), "`{} {flag}` failed: {}", self.path.display(), ended.log.trim());
        Ok(ended.printed)
    }

    fn spawn(&self, invocation: &Invocation, arguments: &[String]) -> Result<Ended> {
        let mut input = memory_file("input")?;
        let log = memory_file("log")?;
        let (ours, theirs) = UnixStream::pair()?;
        input.write_all(invocation.ir)?;
        input.rewind()?;
        let mut command = Command::new(&self.path);
        command.arg0("opt").args(arguments).arg("-disable-symbolication");
        command.envs(SANITIZER_OPTIONS).envs(self.runtime.iter().map(|library| ("LD_PRELOAD", library)));
        command.stdin(input).stdout(OwnedFd::from(theirs)).stderr(log.try_clone()?).process_group(0);
        // Only a script may need a folder, which `kill -9` would leave behind. It is tried without one too.
        let scratch = if self.is_script { tempfile::Builder::new().prefix("optfuzz-").tempdir().ok() } else { None };
        confine(&mut command, scratch.as_ref().map(TempDir::path))?;
        let has_sanitizer = self.sanitizer.is_some();
        let time =
            invocation.limits.time.saturating_add(if has_sanitizer { START_UP_UNDER_A_SANITIZER } else { START_UP });
        // A sanitizer reserves terabytes.
        let memory = if has_sanitizer { None } else { Some(invocation.limits.memory) };
        set_limits(&mut command, time, memory);
        let mut process = command.spawn().with_context(|| format!("cannot run {}", self.path.display()))?;
        drop(command);
        let mut output = Watched::new(ours, process.id())?;
        let mut printed = Vec::new();
        let has_ended = output.read_to_end(&mut printed).is_ok();
        let status = process.wait()?;
        let cause = if has_ended { cause_of(status) } else { Some(output.cause_of_silence()) };
        Ok(Ended { cause, printed: String::from_utf8_lossy(&printed).into_owned(), log: tail(&log)? })
    }
}

/// Limits a process's CPU time and its data, and has it die with us.
pub(super) fn set_limits(command: &mut Command, time: Duration, memory: Option<u64>) {
    let it_value = libc::timeval { tv_sec: time.as_secs() as _, tv_usec: time.subsec_micros() as _ };
    let timer = libc::itimerval { it_value, it_interval: it_value };
    let last_second = time.as_secs().saturating_add(2);
    // SAFETY: the closure only makes system calls.
    unsafe {
        command.pre_exec(move || {
            nix::sys::prctl::set_pdeathsig(Signal::SIGKILL)?;
            set_process_limits()?;
            if let Some(memory) = memory {
                setrlimit(Resource::RLIMIT_DATA, memory, memory)?;
            }
            // The timer outlives `exec`, but not the fork of a wrapper script, so this backs it up.
            // It is a hard limit, because LLVM catches the signal of a soft one.
            setrlimit(Resource::RLIMIT_CPU, last_second, last_second).ok();
            Errno::result(libc::setitimer(libc::ITIMER_PROF, &timer, std::ptr::null_mut()))?;
            Ok(())
        })
    };
}

/// Splits what a dying `opt` printed into its log and its stack.
pub fn crash(cause: Cause, printed: &str) -> Crash {
    let (log, dump) = printed.split_once("PLEASE submit a bug report").unwrap_or((printed, ""));
    Crash { cause, log: log.into(), frames: dump.lines().filter_map(frame).collect() }
}

/// The function in a line such as `10 libLLVM.so 0x00007f8bc1c9bdbc llvm::hoistRegion(…) + 2828`.
fn frame(line: &str) -> Option<String> {
    if !line.starts_with(|letter: char| letter.is_ascii_digit()) {
        return None;
    }
    let (library, rest) = line.split_once(" 0x")?;
    let (_address, place) = rest.split_once(' ')?;
    let (function, _offset) = place.rsplit_once(" + ")?;
    if library.contains("libc.so") { None } else { Some(function.to_owned()) }
}
