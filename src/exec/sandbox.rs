//! Runs a compiler, or a program that one has made: under limits, and able to write only in a scratch folder.

use std::io::Read;
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use bytesize::ByteSize;
use nix::sys::resource::{Resource, setrlimit};
use nix::sys::signal::{Signal, killpg};

use super::confine::confine;
use super::execution::Cause;
use super::process::{cause_of, memory_file};
use super::program::set_limits;
use super::watch::Watched;

/// A process that prints more than this is killed.
const MAX_OUTPUT: ByteSize = ByteSize::mib(64);
/// No file may grow past this, and that includes the log.
const MAX_FILE: ByteSize = ByteSize::gib(2);

pub struct Sandbox<'a> {
    pub scratch: &'a Path,
    /// CPU time. A process that does nothing for 10 s is killed too.
    pub time: Duration,
    pub memory: Option<u64>,
}

pub struct Exited {
    /// None if it has succeeded.
    pub cause: Option<Cause>,
    pub code: Option<i32>,
    pub printed: Vec<u8>,
    /// The start of its standard error.
    pub log: String,
}

impl Sandbox<'_> {
    pub fn run(&self, mut command: Command) -> Result<Exited> {
        let log = memory_file("log")?;
        let (ours, theirs) = UnixStream::pair()?;
        command.stdin(Stdio::null()).stdout(OwnedFd::from(theirs)).stderr(log.try_clone()?).process_group(0);
        confine(&mut command, Some(self.scratch))?;
        set_limits(&mut command, self.time, self.memory);
        // SAFETY: the closure only makes a system call. That fails if the limit is lower already.
        unsafe {
            command.pre_exec(|| {
                setrlimit(Resource::RLIMIT_FSIZE, MAX_FILE.as_u64(), MAX_FILE.as_u64()).ok();
                Ok(())
            })
        };
        let mut process = command.spawn().with_context(|| format!("cannot run {}", command.get_program().display()))?;
        drop(command);
        let mut output = Watched::new(ours, process.id())?;
        let mut printed = Vec::new();
        let has_ended = output.by_ref().take(MAX_OUTPUT.as_u64()).read_to_end(&mut printed).is_ok();
        if printed.len() as u64 == MAX_OUTPUT.as_u64() {
            killpg(output.group, Signal::SIGKILL).ok();
        }
        // It may have closed its output and gone to sleep.
        let status = output.wait_until(|| process.try_wait()).or_else(|_| process.wait())?;
        // Nothing that it has started outlives it. This fails if there is nothing.
        killpg(output.group, Signal::SIGKILL).ok();
        let cause = if has_ended { cause_of(status) } else { Some(output.cause_of_silence()) };
        let mut bytes = vec![0; log.metadata()?.len().min(MAX_OUTPUT.as_u64()) as usize];
        log.read_exact_at(&mut bytes, 0)?;
        Ok(Exited { cause, code: status.code(), printed, log: String::from_utf8_lossy(&bytes).into_owned() })
    }
}
