//! Runs the real `opt` as a process. That is slow, but it is what a bug report's reader will do.

use std::fs::File;
use std::io::{Seek, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};

use anyhow::{Context, Result};
use nix::errno::Errno;
use nix::sys::resource::{Resource, setrlimit};
use nix::sys::signal::Signal;

use super::client::tail;
use super::{Cause, Crash, Job, Limits, Outcome, Rejection};
use crate::case::{self, Pipeline};

/// Runs a job as [`super::Worker::run`] does. Its stacks name only exported functions.
pub fn run(opt: &Path, job: &Job) -> Result<Outcome> {
    let output = if job.print { "-S" } else { "-disable-output" };
    let (status, printed, log) = spawn(opt, job, &[output, "-debug-pass-manager"])?;
    let cause = match status.signal() {
        _ if status.success() => return Ok(Outcome::Finished(printed)),
        Some(libc::SIGPROF) => Cause::Timeout,
        Some(libc::SIGKILL | libc::SIGINT | libc::SIGTERM) => Cause::Killed,
        Some(signal) => Cause::Signal(signal),
        None if log.contains("Running pass") => Cause::Exit,
        None => return Ok(Outcome::Rejected(rejection(log.replace("opt: ", "").trim()))),
    };
    Ok(Outcome::Crashed(crash(cause, &log)))
}

/// Splits what a dying `opt` printed into its log and its stack.
pub fn crash(cause: Cause, printed: &str) -> Crash {
    let (log, dump) = printed.split_once("PLEASE submit a bug report").unwrap_or((printed, ""));
    Crash { cause, log: log.into(), frames: dump.lines().filter_map(frame).collect() }
}

/// The passes that a command's pipeline stands for, with `default<O2>` and its kin written out.
pub fn expand(opt: &Path, command: &case::Command) -> Result<Pipeline> {
    let job = Job::new(b"", command, Limits::default());
    let (_, printed, log) = spawn(opt, &job, &["-disable-output", "-disable-verify", "-print-pipeline-passes"])?;
    printed.lines().next().with_context(|| format!("opt cannot expand the pipeline: {}", log.trim()))?.parse()
}

fn spawn(opt: &Path, job: &Job, arguments: &[&str]) -> Result<(ExitStatus, String, String)> {
    let (mut input, log) = (tempfile::tempfile()?, tempfile::tempfile()?);
    input.write_all(job.ir)?;
    input.rewind()?;
    let mut command = Command::new(opt);
    command.arg0("opt").args(job.command.arguments()).args(arguments).arg("-disable-symbolication");
    command.stdin(input).stderr(File::try_clone(&log)?).process_group(0);
    let Limits { time, memory } = job.limits;
    let it_value = libc::timeval { tv_sec: time.as_secs() as _, tv_usec: time.subsec_micros().max(1) as _ };
    let timer = libc::itimerval { it_value, it_interval: it_value };
    // SAFETY: the closure only makes system calls.
    unsafe {
        command.pre_exec(move || {
            nix::sys::prctl::set_pdeathsig(Signal::SIGKILL)?;
            super::child::set_process_limits()?;
            setrlimit(Resource::RLIMIT_DATA, memory, memory)?;
            // Not `RLIMIT_CPU`: LLVM catches its signal, allocates in the handler and runs on. This timer outlives `exec`.
            Errno::result(libc::setitimer(libc::ITIMER_PROF, &timer, std::ptr::null_mut()))?;
            Ok(())
        })
    };
    let output = command.output().with_context(|| format!("cannot run {}", opt.display()))?;
    Ok((output.status, String::from_utf8_lossy(&output.stdout).into_owned(), tail(&log)?))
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
