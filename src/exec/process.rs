//! What all processes that run a case have in common.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use anyhow::Result;
use nix::sys::memfd::{MFdFlags, memfd_create};
use nix::sys::resource::{Resource, getrlimit, setrlimit};

use super::execution::Cause;

/// Building and freeing whole modules overflows glibc's caches of small blocks, which hold seven by default.
pub const QUICK_MALLOC: (&str, &str) = ("GLIBC_TUNABLES", "glibc.malloc.tcache_count=4096:glibc.malloc.mxfast=0");

/// How much of the end of a log is read.
const LOG_TAIL: u64 = 1 << 20;

/// A report ends in an abort, which is then handled like any other. LLVM leaks on purpose.
pub const SANITIZER_OPTIONS: [(&str, &str); 4] = {
    const OPTIONS: &str = "halt_on_error=1:abort_on_error=1:symbolize=0:detect_leaks=0:quarantine_size_mb=32:\
                           handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0";
    [("ASAN_OPTIONS", OPTIONS), ("UBSAN_OPTIONS", OPTIONS), ("MSAN_OPTIONS", OPTIONS), ("TSAN_OPTIONS", OPTIONS)]
};

/// No core files, and the same stack whatever the user's `ulimit`, so that an overflow is one for everybody.
pub fn set_process_limits() -> nix::Result<()> {
    const USUAL_STACK: u64 = 8 << 20;
    let (_, most) = getrlimit(Resource::RLIMIT_STACK)?;
    setrlimit(Resource::RLIMIT_STACK, USUAL_STACK.min(most), most)?;
    setrlimit(Resource::RLIMIT_CORE, 0, 0)
}

pub fn memory_file(name: &str) -> std::io::Result<File> {
    Ok(memfd_create(name, MFdFlags::MFD_CLOEXEC)?.into())
}

pub fn tail(file: &File) -> Result<String> {
    let length = file.metadata()?.len();
    let mut bytes = vec![0; length.min(LOG_TAIL) as usize];
    let read = file.read_at(&mut bytes, length.saturating_sub(LOG_TAIL))?;
    Ok(String::from_utf8_lossy(&bytes[..read]).into_owned())
}

/// Why a process has failed, if it has.
pub fn cause_of(status: ExitStatus) -> Option<Cause> {
    // A wrapper script passes a signal on as its exit code.
    let passed_on = match status.code() {
        Some(code @ 129..160) => Some(code - 128),
        _ => None,
    };
    match status.signal().or(passed_on) {
        Some(libc::SIGPROF) => Some(Cause::Timeout),
        Some(libc::SIGKILL | libc::SIGINT | libc::SIGTERM) => Some(Cause::Killed),
        Some(signal) => Some(Cause::Signal(signal)),
        None if status.success() => None,
        None => Some(Cause::Exit),
    }
}
