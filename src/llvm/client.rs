//! Our end of the server and of its workers.

use std::fs::File;
use std::io::{IoSlice, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, anyhow};
use nix::sys::memfd::{MFdFlags, memfd_create};
use nix::sys::socket::{ControlMessage, MsgFlags, sendmsg};

use super::protocol::{self, Files, Greeting, Reply, Request, Run};
use super::{Cause, Crash, Job, Llvm, Outcome, Rejection};

/// A worker is replaced after this many runs, which bounds what LLVM's leaks add up to.
const RUNS_PER_WORKER: usize = 4000;

/// How the flags start whose effect outlives LLVM's reset. A worker that has seen one is replaced.
const LASTING_FLAGS: &[&str] = &["-opt-bisect", "-opt-disable", "-debug", "-pass-remarks", "-filter-"];

/// What LLVM says when it aborts by choice. Any other abort may be that of a corrupt heap.
const ORDERLY_ABORTS: &[&str] = &["' failed.", "UNREACHABLE executed", "LLVM ERROR: "];

/// Building and freeing whole modules overflows glibc's caches of small blocks, which hold seven by default.
const QUICK_MALLOC: (&str, &str) = ("GLIBC_TUNABLES", "glibc.malloc.tcache_count=4096:glibc.malloc.mxfast=0");

/// How much of the end of a log is read.
const LOG_TAIL: u64 = 1 << 20;

/// The process that has LLVM loaded. It exits when its socket closes, and its workers die with it.
pub struct Server {
    socket: Mutex<UnixStream>,
    process: Child,
}

impl Server {
    /// Starts a copy of this program as the server, and returns it with LLVM's version.
    pub fn start(library: &Path) -> Result<(Server, String)> {
        let (ours, theirs) = UnixStream::pair()?;
        let process = Command::new("/proc/self/exe")
            .arg0("opt")
            .env(protocol::SERVER_VARIABLE, library)
            .envs([QUICK_MALLOC])
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            // Out of the terminal's reach, so that we decide what Ctrl-C stops.
            .process_group(0)
            .spawn()?;
        let server = Server { socket: Mutex::new(ours), process };
        let greeting: Greeting =
            protocol::receive(&*server.socket(), &mut Vec::new()).context("it crashed on loading")?;
        Ok((server, greeting.map_err(|reason| anyhow!(reason))?))
    }

    fn socket(&self) -> MutexGuard<'_, UnixStream> {
        self.socket.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn warm_up(&self, job: &Job) -> Result<()> {
        let socket = self.socket();
        (&*socket).write_all(&[protocol::WARM_UP])?;
        Ok(protocol::send(&*socket, &Run::from(job))?)
    }

    fn fork(&self) -> Result<Process> {
        let file = |name| memfd_create(name, MFdFlags::MFD_CLOEXEC).map(File::from);
        let files = Files { log: file("log")?, assertion: file("assertion")?, edges: file("edges")? };
        let (socket, theirs) = UnixStream::pair()?;
        let passed = [theirs.as_raw_fd(), files.log.as_raw_fd(), files.assertion.as_raw_fd(), files.edges.as_raw_fd()];
        let (request, rights) = ([IoSlice::new(&[protocol::FORK])], [ControlMessage::ScmRights(&passed)]);
        sendmsg::<()>(self.socket().as_raw_fd(), &request, &rights, MsgFlags::MSG_NOSIGNAL, None)
            .context("the process that had LLVM loaded is gone")?;
        Ok(Process { socket, files, runs: 0 })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Either fails only if the server is gone already.
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

struct Process {
    socket: UnixStream,
    files: Files,
    runs: usize,
}

impl Process {
    fn ask(&mut self, request: &Request) -> Reply<'static> {
        self.runs += 1;
        // A worker that dies while reading still has its say, so only the reply counts.
        let _ = protocol::send(&self.socket, request);
        let killed = Reply::Died { cause: Cause::Killed, optimizing: true, stack: Vec::new().into(), resumes: false };
        protocol::receive(&self.socket, &mut Vec::new()).unwrap_or(killed)
    }

    fn log(&self) -> Result<String> {
        Ok(tail(&self.files.log)? + &tail(&self.files.assertion)?)
    }
}

pub(super) fn tail(file: &File) -> Result<String> {
    let length = file.metadata()?.len();
    let mut bytes = vec![0; length.min(LOG_TAIL) as usize];
    let read = file.read_at(&mut bytes, length.saturating_sub(LOG_TAIL))?;
    Ok(String::from_utf8_lossy(&bytes[..read]).into_owned())
}

/// Runs one job after another in a process of its own, which is replaced when it dies.
pub struct Worker {
    llvm: Llvm,
    process: Option<Process>,
}

impl Worker {
    pub fn new(llvm: &Llvm) -> Worker {
        Worker { llvm: llvm.clone(), process: None }
    }

    fn process(&mut self) -> Result<&mut Process> {
        let process = self.process.take().filter(|it| it.runs < RUNS_PER_WORKER);
        Ok(self.process.insert(process.map_or_else(|| self.llvm.0.server.fork(), Ok)?))
    }

    pub fn run(&mut self, job: &Job) -> Result<Outcome> {
        let process = self.process()?;
        if job.command.flags.iter().any(|flag| LASTING_FLAGS.iter().any(|it| flag.starts_with(it))) {
            process.runs = RUNS_PER_WORKER;
        }
        let (cause, optimizing, stack, resumes) = match process.ask(&Request::Run(job.into())) {
            Reply::Finished(ir) => return Ok(Outcome::Finished(ir)),
            Reply::Rejected(Rejection::Flags(_)) => {
                return Ok(Outcome::Rejected(Rejection::of_flags(&process.log()?)));
            }
            Reply::Rejected(rejection) => return Ok(Outcome::Rejected(rejection)),
            Reply::BrokenIr(log) => {
                return Ok(Outcome::Crashed(Crash { cause: Cause::BrokenIr, log, frames: Vec::new() }));
            }
            Reply::Died { cause, optimizing, stack, resumes } => (cause, optimizing, stack, resumes),
        };
        let log = process.log()?;
        if !(resumes && ORDERLY_ABORTS.iter().any(|it| log.contains(it))) {
            self.process = None;
        }
        if !optimizing {
            // The parser verifies a module that has debug info, and treats a failure as fatal.
            return Ok(Outcome::Rejected(match log.contains("Broken module found") {
                true => Rejection::InvalidIr(log.split("LLVM ERROR").next().unwrap_or_default().trim().into()),
                false => Rejection::Syntax(format!("reading it ended in {cause:?}. {}", log.trim())),
            }));
        }
        let frames = stack.iter().filter_map(|&address| self.llvm.function_at(address)).collect();
        Ok(Outcome::Crashed(Crash { cause, log, frames }))
    }

    /// Fills `bitmap` with a bit for each counter that the last job hit, if it finished and asked for coverage.
    pub fn edges(&self, bitmap: &mut [u8]) -> Result<()> {
        let process = self.process.as_ref().context("the last job did not finish")?;
        Ok(process.files.edges.read_exact_at(bitmap, 0)?)
    }

    /// What LLVM printed during the last job, if that finished.
    pub(super) fn log(&self) -> Result<String> {
        self.process.as_ref().map_or(Ok(String::new()), Process::log)
    }

    /// Makes a request whose answer is what the worker prints.
    pub(super) fn listing(mut self, request: &Request) -> Result<String> {
        let process = self.process()?;
        process.ask(request);
        process.log()
    }
}
