//! The server and its workers.
//!
//! The server is a fresh copy of the running program that never reaches `main`. So it has no threads,
//! signal handlers or libFuzzer state to pass on to its forks, whichever program links this library.

mod api;
mod breakpoints;
mod codegen;
mod coverage;
mod huge_pages;
mod intrinsics;
mod session;
mod subtarget;
mod traps;

use std::fs::File;
use std::io::{self, IoSliceMut};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd, RawFd};
use std::os::unix::net::UnixStream;

use nix::sys::signal::{SigHandler, Signal, signal};
use nix::sys::socket::{ControlMessageOwned, MsgFlags, recvmsg};
use nix::unistd::{ForkResult, Pid, dup2_stderr, dup2_stdin, dup2_stdout, fork, getpid, getppid, setpgid};

use super::protocol::{self, Files, Greeting, Reply, Request, Run};
use crate::exec::process::set_process_limits;
pub use api::load_address;
use session::Session;
use traps::exit;

#[used]
// SAFETY: the C runtime calls each pointer in this section before `main`, and this one has the type that it expects.
#[unsafe(link_section = ".init_array")]
static SERVE_IF_ASKED: extern "C" fn() = serve_if_asked;

extern "C" fn serve_if_asked() {
    if std::env::var_os(protocol::SERVER_VARIABLE).is_some() {
        // SAFETY: our parent made standard input a socket, and nothing else here uses it.
        let socket = unsafe { UnixStream::from_raw_fd(0) };
        exit(serve(&socket));
    }
}

fn serve(socket: &UnixStream) -> io::Result<()> {
    nix::sys::prctl::set_name(c"optfuzz-server")?;
    set_process_limits()?;
    // Most workers run one case, and each would clear a few huge pages for it. A kernel that refuses only costs time.
    nix::sys::prctl::set_thp_disable(true).ok();
    // SAFETY: ignoring a signal installs no handler. This one makes the kernel reap the workers.
    unsafe { signal(Signal::SIGCHLD, SigHandler::SigIgn)? };
    let loaded = Session::load(&protocol::receive(socket, &mut Vec::new())?);
    let greeting: Greeting = loaded.as_ref().map(|(_, version)| version.clone()).map_err(|error| format!("{error:#}"));
    protocol::send(socket, &greeting)?;
    let Ok((session, _)) = loaded else { return Ok(()) };
    dup2_stderr(File::create("/dev/null")?)?;
    traps::prepare();

    let server = getpid();
    loop {
        let (request, passed) = next_request(socket)?;
        match (request, <[OwnedFd; 5]>::try_from(passed)) {
            (Some(protocol::WARM_UP), _) => {
                session.run(&protocol::receive::<Run>(socket, &mut Vec::new())?);
                // Otherwise each worker would inherit the end of its log.
                session.api.flush();
            }
            (Some(protocol::USE_HUGE_PAGES), _) => {
                // What the kernel refuses to move stays in its file, and works as well.
                huge_pages::move_libraries(session.api).ok();
            }
            (Some(protocol::FORK), Ok([socket, log, assertion, edges, code])) => {
                // SAFETY: this process has one thread.
                if let ForkResult::Child = unsafe { fork()? } {
                    let files =
                        Files { log: log.into(), assertion: assertion.into(), edges: edges.into(), code: code.into() };
                    exit(work(session, server, socket.into(), files));
                }
            }
            _ => return Ok(()),
        }
    }
}

/// The next byte, unless the socket has closed, and the files that came with it.
fn next_request(socket: &UnixStream) -> io::Result<(Option<u8>, Vec<OwnedFd>)> {
    let mut byte = [0];
    let mut space = nix::cmsg_space!([RawFd; 5]);
    let mut buffers = [IoSliceMut::new(&mut byte)];
    let message = recvmsg::<()>(socket.as_raw_fd(), &mut buffers, Some(&mut space), MsgFlags::empty())?;
    let mut passed = Vec::new();
    for control in message.cmsgs()? {
        if let ControlMessageOwned::ScmRights(descriptors) = control {
            // SAFETY: the kernel has just opened these for us.
            passed.extend(descriptors.into_iter().map(|descriptor| unsafe { OwnedFd::from_raw_fd(descriptor) }));
        }
    }
    let received = message.bytes;
    Ok(((received > 0).then_some(byte[0]), passed))
}

fn work(session: Session, server: Pid, socket: UnixStream, files: Files) -> io::Result<()> {
    nix::sys::prctl::set_name(c"optfuzz-worker")?;
    nix::sys::prctl::set_pdeathsig(Signal::SIGKILL)?;
    if getppid() != server {
        return Ok(());
    }
    setpgid(getpid(), getpid())?;
    protocol::send(&socket, &getpid().as_raw())?;
    // A flag may name `-` as a file to read, and standard input is the server's socket.
    dup2_stdin(File::open("/dev/null")?)?;
    dup2_stdout(&files.log)?;
    dup2_stderr(&files.log)?;
    // They are leaked because the handler of an abort goes on answering requests with them.
    let (session, socket, files) = &*Box::leak(Box::new((session, socket, files)));
    let answer = &*Box::leak(Box::new(|| answer_requests(session, socket, files)));
    traps::install(session.api, socket, &files.assertion, answer)?;
    answer()
}

fn answer_requests(session: &Session, socket: &UnixStream, files: &Files) -> io::Result<()> {
    let mut counters = coverage::Counters::new(session.api);
    // What was counted so far belongs to a warm-up, or to a run that aborted.
    let mut has_stale_counts = true;
    let mut buffer = Vec::new();
    loop {
        let request = protocol::receive(socket, &mut buffer)?;
        for mut file in [&files.log, &files.assertion] {
            file.set_len(0)?;
            io::Seek::rewind(&mut file)?;
        }
        let is_measured = matches!(request, Request::Run(Run { coverage: true, .. }));
        if is_measured && has_stale_counts {
            counters.drain_into(&files.edges)?;
        }
        has_stale_counts = !is_measured;
        let reply = match &request {
            Request::Run(run) => traps::within(run.limits, || session.run(run)),
            Request::Plant(regions) => {
                breakpoints::map(session.api, &files.code, regions)?;
                Reply::Finished(String::new())
            }
            Request::ListPasses => session.list_passes(),
            Request::ListFlags => session.list_flags(),
            Request::ListIntrinsics => Reply::Finished(intrinsics::declarations(session.api)),
            Request::MissingLayout(triple) => Reply::Finished(session.missing_layout(triple)),
        };
        session.api.flush();
        if is_measured {
            counters.drain_into(&files.edges)?;
        }
        protocol::send(socket, &reply as &Reply)?;
    }
}
