//! Runs the real `opt`, `mlir-opt` or `fir-opt` as a process. That is slow, but it is what a bug report's reader will do.

use std::io::{Read, Seek, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use nix::errno::Errno;
use nix::sys::resource::{Resource, setrlimit};
use nix::sys::signal::Signal;
use tempfile::TempDir;

use super::client::{memory_file, tail};
use super::confine::confine;
use super::elf::{Features, Sanitizer};
use super::mlir::{self, Ended, Listing};
use super::watch::Watched;
use super::{Cause, Crash, Job, Limits, Outcome, Rejection};
use crate::case::{self, Pipeline};

/// A report ends in an abort, which is then handled like any other. LLVM leaks on purpose.
pub const SANITIZER_OPTIONS: [(&str, &str); 4] = {
    const OPTIONS: &str = "halt_on_error=1:abort_on_error=1:symbolize=0:detect_leaks=0:quarantine_size_mb=32:\
                           handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0";
    [("ASAN_OPTIONS", OPTIONS), ("UBSAN_OPTIONS", OPTIONS), ("MSAN_OPTIONS", OPTIONS), ("TSAN_OPTIONS", OPTIONS)]
};

/// What a job's time limit is raised by, for the process to start and end.
const START_UP: Duration = Duration::from_millis(100);
const START_UP_UNDER_A_SANITIZER: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Opt {
    pub path: PathBuf,
    /// Those that load the user's plugins.
    pub flags: Vec<String>,
    pub(super) sanitizer: Option<Sanitizer>,
    /// The library that an instrumented plugin needs and `opt` lacks.
    pub runtime: Option<PathBuf>,
    /// Its passes, if it is one of MLIR's tools.
    pub(super) listing: Option<Arc<Listing>>,
}

/// The flags that load plugins.
pub(super) fn loading(plugins: &[PathBuf]) -> impl Iterator<Item = String> {
    plugins.iter().map(|it| format!("-load-pass-plugin={}", it.display()))
}

impl Opt {
    pub(super) fn new(path: &Path, plugins: &[PathBuf]) -> Opt {
        Opt {
            path: path.into(),
            flags: loading(plugins).collect(),
            sanitizer: Features::read(path).ok().and_then(|it| it.sanitizer),
            runtime: None,
            listing: None,
        }
    }

    /// Runs a job as a worker does. Its stacks name only exported functions.
    pub fn run(&self, job: &Job) -> Result<Outcome> {
        Ok(self.run_logged(job)?.0)
    }

    pub(super) fn run_logged(&self, job: &Job) -> Result<(Outcome, String)> {
        if let Some(listing) = &self.listing {
            return Ok((mlir::run(job, listing, |arguments| self.run_mlir(job, arguments))?, String::new()));
        }
        let flags = [if job.print { "-S" } else { "-disable-output" }, "-debug-pass-manager"];
        let (cause, printed, log) = self.spawn(job, job.command.arguments().chain(flags.map(Into::into)))?;
        let outcome = match cause {
            _ if log.contains("failed to create target machine") => {
                Outcome::Rejected(Rejection::Target(log.lines().next().unwrap_or_default().into()))
            }
            None => Outcome::Finished(printed),
            Some(Cause::Signal(_) | Cause::Exit) if !log.contains("Running pass") => {
                Outcome::Rejected(rejection(log.replace("opt: ", "").trim()))
            }
            Some(cause) => Outcome::Crashed(crash(cause, &log)),
        };
        Ok((outcome, log))
    }

    /// Does a signal end each of several runs that have only the command's own flags? Whether a dangling pointer is
    /// fatal depends on addresses, which all forks of a server share, and on the flags that trace the passes.
    pub fn always_dies(&self, job: &Job) -> Result<bool> {
        const RUNS: usize = 8;
        for _ in 0..RUNS {
            if !matches!(self.spawn(job, job.command.arguments())?.0, Some(Cause::Signal(_))) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn run_mlir(&self, job: &Job, arguments: &[String]) -> Result<Ended> {
        let (cause, printed, log) = self.spawn(job, arguments.iter().cloned())?;
        let Crash { log, frames, .. } = crash(Cause::Exit, &log);
        Ok(Ended { cause, printed, log, frames })
    }

    /// The passes that a command's pipeline stands for, with `default<O2>` and its kin written out.
    pub fn expand(&self, command: &case::Command) -> Result<Pipeline> {
        let job = Job::new(b"", command, Limits::default());
        let flags = ["-disable-output", "-disable-verify", "-print-pipeline-passes"];
        let (_, printed, log) = self.spawn(&job, command.arguments().chain(flags.map(Into::into)))?;
        printed.lines().next().with_context(|| format!("opt cannot expand the pipeline: {}", log.trim()))?.parse()
    }

    /// What a flag such as `-version` prints.
    pub(super) fn print(&self, flag: &str) -> Result<String> {
        let (cause, printed, log) =
            self.spawn(&Job::new(b"", &case::Command::default(), Limits::default()), [flag.into()])?;
        anyhow::ensure!(cause.is_none(), "`{} {flag}` failed: {}", self.path.display(), log.trim());
        Ok(printed)
    }

    /// Returns why it has failed, if it has, with its output and its log.
    fn spawn(&self, job: &Job, arguments: impl IntoIterator<Item = String>) -> Result<(Option<Cause>, String, String)> {
        let mut input = memory_file("input")?;
        let log = memory_file("log")?;
        let (ours, theirs) = UnixStream::pair()?;
        input.write_all(job.ir)?;
        input.rewind()?;
        let mut command = Command::new(&self.path);
        command.arg0("opt").args(&self.flags).args(arguments).arg("-disable-symbolication");
        command.envs(SANITIZER_OPTIONS).envs(self.runtime.iter().map(|it| ("LD_PRELOAD", it)));
        command.stdin(input).stdout(OwnedFd::from(theirs)).stderr(log.try_clone()?).process_group(0);
        // Only a script around the tool has a use for it, so an unwritable `TMPDIR` is no reason to stop.
        let scratch = tempfile::Builder::new().prefix("optfuzz-").tempdir().ok();
        confine(&mut command, scratch.as_ref().map(TempDir::path))?;
        let has_sanitizer = self.sanitizer.is_some();
        let time = job.limits.time.saturating_add(if has_sanitizer { START_UP_UNDER_A_SANITIZER } else { START_UP });
        let it_value = libc::timeval { tv_sec: time.as_secs() as _, tv_usec: time.subsec_micros() as _ };
        let timer = libc::itimerval { it_value, it_interval: it_value };
        let last_second = time.as_secs().saturating_add(2);
        // A sanitizer reserves terabytes.
        let memory = Some(job.limits.memory).filter(|_| !has_sanitizer);
        // SAFETY: the closure only makes system calls.
        unsafe {
            command.pre_exec(move || {
                nix::sys::prctl::set_pdeathsig(Signal::SIGKILL)?;
                super::child::set_process_limits()?;
                memory.map_or(Ok(()), |memory| setrlimit(Resource::RLIMIT_DATA, memory, memory))?;
                // The timer outlives `exec`, but not the fork of a wrapper script. LLVM catches the signal of a soft limit.
                setrlimit(Resource::RLIMIT_CPU, last_second, last_second).ok();
                Errno::result(libc::setitimer(libc::ITIMER_PROF, &timer, std::ptr::null_mut()))?;
                Ok(())
            })
        };
        let mut process = command.spawn().with_context(|| format!("cannot run {}", self.path.display()))?;
        drop(command);
        let mut output = Watched::new(ours, process.id())?;
        let mut printed = Vec::new();
        let has_ended = output.read_to_end(&mut printed).is_ok();
        let status = process.wait()?;
        let cause = if has_ended { cause(status) } else { Some(output.cause_of_silence()) };
        Ok((cause, String::from_utf8_lossy(&printed).into_owned(), tail(&log)?))
    }
}

/// Why a process has failed, if it has.
pub(super) fn cause(status: ExitStatus) -> Option<Cause> {
    // A wrapper script passes a signal on as its exit code.
    match status.signal().or(status.code().filter(|it| (129..160).contains(it)).map(|it| it - 128)) {
        Some(libc::SIGPROF) => Some(Cause::Timeout),
        Some(libc::SIGKILL | libc::SIGINT | libc::SIGTERM) => Some(Cause::Killed),
        Some(signal) => Some(Cause::Signal(signal)),
        None => (!status.success()).then_some(Cause::Exit),
    }
}

/// Splits what a dying `opt` printed into its log and its stack.
pub fn crash(cause: Cause, printed: &str) -> Crash {
    let (log, dump) = printed.split_once("PLEASE submit a bug report").unwrap_or((printed, ""));
    Crash { cause, log: log.into(), frames: dump.lines().filter_map(frame).collect() }
}

fn rejection(log: &str) -> Rejection {
    if log.contains("input module is broken") {
        Rejection::InvalidIr(log.into())
    } else if log.starts_with("<stdin>:") {
        Rejection::Syntax(log.replacen("<stdin>:", "line ", 1))
    } else if log.contains("command line argument") || log.contains("for the -") {
        Rejection::of_flags(log)
    } else {
        Rejection::Pipeline(log.into())
    }
}

/// The function in a line such as `10 libLLVM.so 0x00007f8bc1c9bdbc llvm::hoistRegion(…) + 2828`.
fn frame(line: &str) -> Option<String> {
    let (module, rest) = line.split_once(" 0x").filter(|_| line.starts_with(|it: char| it.is_ascii_digit()))?;
    let (function, _) = rest.split_once(' ')?.1.rsplit_once(" + ")?;
    (!module.contains("libc.so")).then(|| function.to_owned())
}
