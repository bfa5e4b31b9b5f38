//! Our end of `server.c`.

use std::fs::{self, File};
use std::io::{Read, Seek, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::FileExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use nix::errno::Errno;
use nix::sys::socket::{AddressFamily, MsgFlags, SockFlag, SockType, send, socketpair};

use super::runs::Ending;
use crate::exec::confine::confine;
use crate::exec::engine::Code;
use crate::exec::process::{QUICK_MALLOC, cause_of, memory_file, set_process_limits, tail};
use crate::exec::watch::Watched;
use crate::exec::{Breakpoints, Cause, Crash, Invocation};
use crate::toolchain::elf::{Features, Image};

const LIBRARY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/server.so"));

/// How the names start of the libraries of MLIR and Flang.
const LIBRARIES: &[&str] = &["libMLIR", "libFIR", "libHLFIR", "libCUF", "libflang"];

/// The server gets its files under these numbers: the socket, the output, `server.c` itself, and the breakpoints.
const FIRST_FILE: i32 = 100;
const OUTPUT: &str = "/proc/self/fd/101";
const PRELOADED: &str = "/proc/self/fd/102";
const CODE: &str = "/proc/self/fd/103";
const FILES: i32 = 4;

/// The actions of a request, as in `server.c`.
const PLANT: u64 = 1;
const RUN: u64 = 2;
const LOAD: u64 = 3;

/// The causes in a reply that are no signals, as in `server.c`.
const STACK_OVERFLOW: u64 = 100;
const TIMEOUT: u64 = 101;
const OUT_OF_MEMORY: u64 = 102;

/// A reply has three words, and then room for this many return addresses.
const MAX_FRAMES: usize = 128;
const REPLY_WORDS: usize = 3 + MAX_FRAMES;

struct Reply {
    /// Of a run, as `waitpid` gives it. For the other actions, zero means success.
    status: u64,
    /// A signal, one of the causes above, or zero.
    cause: u64,
    return_addresses: Vec<u64>,
}

pub struct ToolServer {
    process: Child,
    socket: Watched,
    input: File,
    output: File,
    log: File,
    /// The start of each file that it has mapped.
    bases: Vec<(PathBuf, u64)>,
}

impl ToolServer {
    /// The server ends when its socket closes.
    pub fn start(program: &Path, plugins: &[PathBuf], breakpoints: Option<&Breakpoints>) -> Result<ToolServer> {
        let features = Features::read(program).context("it is a script")?;
        ensure!(features.is_program && features.sanitizer.is_none(), "no library can be preloaded into it");
        let input = memory_file("input")?;
        let output = memory_file("output")?;
        let log = memory_file("log")?;
        let code = Breakpoints::code_file(breakpoints)?;
        let mut library = memory_file("server")?;
        library.write_all(LIBRARY)?;
        let (socket, theirs) = socketpair(AddressFamily::Unix, SockType::SeqPacket, None, SockFlag::SOCK_CLOEXEC)?;
        // Above the numbers that they are given, so that none takes another's place.
        let above = |file: &dyn AsRawFd| {
            // SAFETY: the descriptor is open, and the copy has no other owner.
            unsafe {
                let copy = Errno::result(libc::fcntl(file.as_raw_fd(), libc::F_DUPFD_CLOEXEC, FIRST_FILE + FILES))?;
                anyhow::Ok(<File as std::os::fd::FromRawFd>::from_raw_fd(copy))
            }
        };
        let passed = [above(&theirs)?, above(&output)?, above(&library)?, above(&code)?];
        let mut command = Command::new(program);
        command.envs([("LD_PRELOAD", PRELOADED), ("LD_BIND_NOW", "1"), QUICK_MALLOC]);
        command.stdin(input.try_clone()?).stdout(log.try_clone()?).stderr(log.try_clone()?).process_group(0);
        confine(&mut command, None)?;
        // SAFETY: the closure only makes system calls.
        unsafe {
            command.pre_exec(move || {
                for (file, number) in passed.iter().zip(FIRST_FILE..) {
                    Errno::result(libc::dup2(file.as_raw_fd(), number))?;
                }
                Ok(set_process_limits()?)
            })
        };
        let process = command.spawn()?;
        drop((command, theirs));
        let socket = Watched::new(socket.into(), process.id())?;
        let mut server = ToolServer { process, socket, input, output, log, bases: Vec::new() };
        server
            .reply()
            .with_context(|| format!("it does not start: {}", tail(&server.log).unwrap_or_default().trim()))?;
        // The tool would load them only with the first case: too late for breakpoints, and for their addresses.
        for plugin in plugins {
            let has_failed = server.ask([LOAD, 0, 0, 0], &[&plugin.to_string_lossy()])?.status != 0;
            ensure!(!has_failed, "it cannot load {}", plugin.display());
        }
        let maps = fs::read_to_string(format!("/proc/{}/maps", server.process.id()))?;
        server.bases = maps.lines().filter_map(mapped_file).unique_by(|(path, _)| path.clone()).collect();
        Ok(server)
    }

    /// The tool, its libraries that are MLIR's or a downstream project's, and then the plugins.
    pub fn images(&self, plugins: &[PathBuf]) -> Result<Vec<Image>> {
        let program = fs::read_link(format!("/proc/{}/exe", self.process.id()))?;
        let is_ours = |path: &&PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            // A build with shared libraries keeps them in the `lib` beside its `bin`.
            let is_of_its_build = program.ancestors().nth(2).is_some_and(|prefix| {
                prefix != Path::new("/usr") && prefix.parent().is_some() && path.starts_with(prefix.join("lib"))
            });
            let is_upstream = LIBRARIES.iter().any(|prefix| name.starts_with(prefix));
            let has_passes = is_upstream || (is_of_its_build && name.contains(".so") && !name.starts_with("libLLVM"));
            (**path == program || has_passes) && !plugins.contains(path)
        };
        let read = |path: &PathBuf| {
            let mut image = Image::read(path)?;
            // Nothing in the server would collect them.
            image.features.counters = 0..0;
            Ok(image)
        };
        let own = self.bases.iter().map(|(path, _)| path).filter(is_ours);
        own.sorted_by_key(|path| (**path != program, *path)).chain(plugins).map(read).collect()
    }

    /// Where an image's addresses count from.
    fn base(&self, image: &Image) -> Option<u64> {
        let (_, mapped_at) = self.bases.iter().find(|(path, _)| *path == image.path)?;
        Some(mapped_at - image.features.start as u64)
    }

    pub fn planted(mut self, Code { images, breakpoints }: Code) -> Result<ToolServer> {
        let Some(Breakpoints { regions, .. }) = breakpoints else { return Ok(self) };
        for region in regions {
            let image = &images[region.image];
            let is_same = same_file::is_same_file(&image.path, image.pinned()).unwrap_or(false);
            let base = self.base(image).filter(|_| is_same).context("the tool was built again during the hunt")?;
            let numbers = [PLANT, base + region.pages.start as u64, region.pages.len() as u64, region.position as u64];
            ensure!(
                self.ask(numbers, &[CODE])?.status == 0,
                "this system does not let the tool map code with breakpoints"
            );
        }
        Ok(self)
    }

    pub fn run(&mut self, invocation: &Invocation, arguments: &[String], images: &[Image]) -> Result<Ending> {
        for mut file in [&self.input, &self.output, &self.log] {
            file.set_len(0)?;
            file.rewind()?;
        }
        self.input.write_all_at(invocation.ir, 0)?;
        let words = ["opt", "-o", OUTPUT].into_iter().chain(arguments.iter().map(String::as_str)).collect_vec();
        let nanoseconds = invocation.limits.time.as_nanos().min(i64::MAX as u128) as u64;
        let Ok(reply) = self.ask([RUN, nanoseconds, invocation.limits.memory, words.len() as u64], &words) else {
            let cause = self.socket.cause_of_silence();
            return Ok(Ending::Failure(Crash { cause, log: tail(&self.log)?, frames: Vec::new() }));
        };
        let cause = match reply.cause {
            0 => cause_of(ExitStatus::from_raw(reply.status as i32)),
            STACK_OVERFLOW => Some(Cause::StackOverflow),
            TIMEOUT => Some(Cause::Timeout),
            OUT_OF_MEMORY => Some(Cause::OutOfMemory),
            signal => Some(Cause::Signal(signal as i32)),
        };
        // A return address may lie just past its function.
        let function = |address: &u64| {
            images.iter().find_map(|image| image.symbols().function_at(address.checked_sub(self.base(image)? + 1)?))
        };
        let log = tail(&self.log)?;
        if let Some(cause) = cause {
            let frames = reply.return_addresses.iter().filter_map(function).collect();
            return Ok(Ending::Failure(Crash { cause, log, frames }));
        }
        let mut printed = Vec::new();
        self.output.read_to_end(&mut printed)?;
        Ok(Ending::Success { printed: String::from_utf8_lossy(&printed).into(), log })
    }

    fn ask(&mut self, numbers: [u64; 4], words: &[&str]) -> Result<Reply> {
        let mut request = Vec::from_iter(numbers.into_iter().flat_map(u64::to_ne_bytes));
        for word in words {
            request.extend(word.bytes().filter(|&byte| byte != 0));
            request.push(0);
        }
        send(self.socket.as_raw_fd(), &request, MsgFlags::MSG_NOSIGNAL)?;
        self.reply()
    }

    fn reply(&mut self) -> Result<Reply> {
        let mut bytes = [0; REPLY_WORDS * size_of::<u64>()];
        self.socket.read_exact(&mut bytes)?;
        let words: Vec<u64> = bytes.as_chunks().0.iter().copied().map(u64::from_ne_bytes).collect();
        let depth = words[2] as usize;
        let return_addresses = words[3..].iter().copied().take(depth).collect();
        Ok(Reply { status: words[0], cause: words[1], return_addresses })
    }
}

/// The file and the start address in a line of `/proc/PID/maps`.
fn mapped_file(line: &str) -> Option<(PathBuf, u64)> {
    let path = &line[line.find('/')?..];
    let start = u64::from_str_radix(line.split('-').next()?, 16).ok()?;
    Some((path.into(), start))
}

impl Drop for ToolServer {
    fn drop(&mut self) {
        // Either fails only if the server is gone already.
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
