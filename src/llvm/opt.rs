//! Runs the real `opt` as a process. That is slow, but it is what a bug report's reader will do.

use std::fs::File;
use std::io::{Seek, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};

use anyhow::{Context, Result};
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
        Some(libc::SIGXCPU) => Cause::Timeout,
        Some(libc::SIGKILL | libc::SIGINT | libc::SIGTERM) => Cause::Killed,
        Some(signal) => Cause::Signal(signal),
        None if log.contains("Running pass") => Cause::Exit,
        None => return Ok(Outcome::Rejected(rejection(log.replace(&format!("{}: ", opt.display()), "").trim()))),
    };
    let (log, dump) = log.split_once("PLEASE submit a bug report").unwrap_or((&log, ""));
    let log = log.replace(&format!("{}: ", opt.display()), "opt: ");
    Ok(Outcome::Crashed(Crash { cause, log, frames: dump.lines().filter_map(frame).collect() }))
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
    command.args(job.command.arguments()).args(arguments).arg("-disable-symbolication");
    command.stdin(input).stderr(File::try_clone(&log)?).process_group(0);
    let (seconds, memory) = (job.limits.time.as_secs_f64().ceil() as u64, job.limits.memory);
    // SAFETY: the closure only makes system calls.
    unsafe {
        command.pre_exec(move || {
            nix::sys::prctl::set_pdeathsig(Signal::SIGKILL)?;
            setrlimit(Resource::RLIMIT_CORE, 0, 0)?;
            setrlimit(Resource::RLIMIT_DATA, memory, memory)?;
            // LLVM survives the first SIGXCPU, printing its stack, and dies of the second, a second later.
            Ok(setrlimit(Resource::RLIMIT_CPU, seconds, seconds.saturating_add(3))?)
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
