//! Our end of the server and of the processes that it forks.

use std::io::{IoSlice, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, anyhow, ensure};
use nix::sys::socket::{ControlMessage, MsgFlags, sendmsg};
use nix::unistd::Pid;

use super::protocol::{self, Files, Greeting, ImageSetup, Reply, Request, Run, Setup};
use crate::exec::confine::confine;
use crate::exec::process::{QUICK_MALLOC, SANITIZER_OPTIONS, memory_file, tail};
use crate::exec::watch::Watched;
use crate::exec::{Breakpoints, Invocation};
use crate::toolchain::elf::Image;

const HUGE_PAGES_SETTING: &str = "/sys/kernel/mm/transparent_hugepage/enabled";

/// The process that has LLVM loaded. It exits when its socket closes, and its workers die with it.
pub struct Server {
    socket: Mutex<Watched>,
    process: Child,
    has_sanitizer: bool,
}

impl Server {
    /// Starts a copy of this program as the server, and returns it with LLVM's version.
    /// `plugins` is how many of the `images`, at their end, are plugins.
    pub fn start(images: &[Image], plugins: usize, runtime: Option<&Path>) -> Result<(Server, String)> {
        let libraries = &images[..images.len() - plugins];
        let parse_options = libraries.iter().find_map(|image| image.features.parse_options.clone());
        let parse_options = parse_options.context("it is not LLVM's library")?;
        let describe = |image: &Image| ImageSetup {
            path: image.path.clone(),
            size: image.features.size,
            counters: image.features.counters.clone(),
        };
        let setup = Setup { images: images.iter().map(describe).collect(), plugins, parse_options };
        let (ours, theirs) = UnixStream::pair()?;
        let mut command = Command::new("/proc/self/exe");
        command
            .arg0("opt")
            .env(protocol::SERVER_VARIABLE, "1")
            .envs([QUICK_MALLOC])
            .envs(SANITIZER_OPTIONS)
            .envs(runtime.map(|library| ("LD_PRELOAD", library)))
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            // Out of the terminal's reach, so that we decide what Ctrl-C stops.
            .process_group(0);
        confine(&mut command, None)?;
        let process = command.spawn()?;
        drop(command);
        let socket = Mutex::new(Watched::new(ours, process.id())?);
        let server = Server { socket, process, has_sanitizer: runtime.is_some() };
        protocol::send(&mut *server.socket(), &setup)?;
        let greeting: Greeting =
            protocol::receive(&mut *server.socket(), &mut Vec::new()).context("it crashed on loading")?;
        Ok((server, greeting.map_err(|reason| anyhow!(reason))?))
    }

    fn socket(&self) -> MutexGuard<'_, Watched> {
        self.socket.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs an invocation in the server, so that all later forks inherit what it sets up.
    pub(super) fn run_itself(&self, invocation: &Invocation) -> Result<()> {
        let mut socket = self.socket();
        socket.write_all(&[protocol::WARM_UP])?;
        Ok(protocol::send(&mut *socket, &Run::from(invocation))?)
    }

    /// Without huge pages, a copy of LLVM would only make each fork slower. A sanitizer would object to the copying of
    /// its red zones, and other processors have other sizes of pages.
    pub(super) fn use_huge_pages(&self) -> Result<()> {
        let are_enabled = std::fs::read_to_string(HUGE_PAGES_SETTING).is_ok_and(|setting| !setting.contains("[never]"));
        if are_enabled && !self.has_sanitizer && cfg!(target_arch = "x86_64") {
            self.socket().write_all(&[protocol::USE_HUGE_PAGES])?;
        }
        Ok(())
    }

    pub(super) fn fork(&self, breakpoints: Option<&Breakpoints>) -> Result<Process> {
        let code = Breakpoints::code_file(breakpoints)?;
        let files = Files {
            log: memory_file("log")?,
            assertion: memory_file("assertion")?,
            edges: memory_file("edges")?,
            code,
        };
        let (socket, theirs) = UnixStream::pair()?;
        let Files { log, assertion, edges, code } = &files;
        let passed = [theirs.as_raw_fd(), log.as_raw_fd(), assertion.as_raw_fd(), edges.as_raw_fd(), code.as_raw_fd()];
        let request = [IoSlice::new(&[protocol::FORK])];
        let rights = [ControlMessage::ScmRights(&passed)];
        sendmsg::<()>(self.socket().as_raw_fd(), &request, &rights, MsgFlags::MSG_NOSIGNAL, None)
            .context("the process that had LLVM loaded is gone")?;
        drop(theirs);
        // Until the worker has named its own group, it is the server that we wait for.
        let mut socket = Watched::new(socket, self.process.id())?;
        if let Ok(group) = protocol::receive(&mut socket, &mut Vec::new()) {
            socket.group = Pid::from_raw(group);
        }
        let mut process = Process { socket, files, runs: 0 };
        if let Some(breakpoints) = breakpoints {
            let reply = process.ask(&Request::Plant(breakpoints.regions.clone()));
            ensure!(matches!(reply, Reply::Finished(_)), "this system does not let a worker map code with breakpoints");
        }
        Ok(process)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Either fails only if the server is gone already.
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

pub struct Process {
    socket: Watched,
    pub files: Files,
    pub runs: usize,
}

impl Process {
    pub fn ask(&mut self, request: &Request) -> Reply<'static> {
        self.runs += 1;
        // A worker that dies while reading the request still sends a reply, so a failed send is ignored.
        let _ = protocol::send(&mut self.socket, request);
        protocol::receive(&mut self.socket, &mut Vec::new()).unwrap_or_else(|_| {
            let cause = self.socket.cause_of_silence();
            Reply::Died { cause, optimizing: true, stack: Vec::new().into(), resumes: false }
        })
    }

    pub fn log(&self) -> Result<String> {
        Ok(tail(&self.files.log)? + &tail(&self.files.assertion)?)
    }
}
