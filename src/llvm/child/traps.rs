//! Catches every way in which a worker can die, and reports it with the stack.

use std::borrow::Cow;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage};
use nix::sys::signal::{SaFlags, SigAction, SigHandler, SigSet, Signal, sigaction};
use nix::time::ClockId;

use super::api::Api;
use crate::llvm::protocol::{self, Reply};
use crate::llvm::{Cause, Limits};

/// How much CPU time passes between two checks of the limits.
const TICK: Duration = Duration::from_millis(10);
const MAX_FRAMES: usize = 128;
const SIGNAL_STACK: usize = 256 << 10;
/// A fault this far beyond the stack's limit is still an overflow: one frame can be large.
const STACK_SLACK: usize = 1 << 20;
/// No library is larger, so an address further from its start lies in another file.
const MAX_LIBRARY_SIZE: usize = 1 << 32;

struct Context {
    api: &'static Api,
    socket: UnixStream,
    stack: std::ops::Range<usize>,
}

static CONTEXT: OnceLock<Context> = OnceLock::new();
static OPTIMIZING: AtomicBool = AtomicBool::new(false);
static DYING: AtomicBool = AtomicBool::new(false);
/// The limits of the run in progress: nanoseconds of the process's CPU time, and bytes.
static DEADLINE: AtomicU64 = AtomicU64::new(u64::MAX);
static MEMORY: AtomicU64 = AtomicU64::new(u64::MAX);

unsafe extern "C" {
    static mut stderr: *mut libc::FILE;
}

/// Does in the server what would be unsafe in a signal handler: the first `backtrace` loads the unwinder.
pub fn prepare() {
    // SAFETY: the buffer has room for the one frame. The `mallopt`s only stop the heap from shrinking between runs.
    unsafe {
        libc::backtrace([std::ptr::null_mut()].as_mut_ptr(), 1);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 64 << 20);
        libc::mallopt(libc::M_MMAP_THRESHOLD, 16 << 20);
    }
}

pub fn install(api: &'static Api, socket: &UnixStream, assertion_log: &File) -> io::Result<()> {
    let top = &raw const api as usize;
    let size = getrlimit(Resource::RLIMIT_STACK)?.0 as usize;
    let stack = top.saturating_sub(size.saturating_add(STACK_SLACK))..top;
    let socket = socket.try_clone()?;
    CONTEXT.get_or_init(|| Context { api, socket, stack });

    let signal_stack = Vec::<u8>::with_capacity(SIGNAL_STACK).leak().as_mut_ptr().cast();
    let flags = SaFlags::SA_ONSTACK | SaFlags::SA_RESTART | SaFlags::SA_NODEFER;
    let tick = libc::timeval { tv_sec: 0, tv_usec: TICK.as_micros() as _ };
    // SAFETY: the signal stack and the file live as long as the process, which has one thread.
    // The handlers don't allocate, and those that touch LLVM never return to it.
    unsafe {
        libc::sigaltstack(
            &libc::stack_t { ss_sp: signal_stack, ss_flags: 0, ss_size: SIGNAL_STACK },
            std::ptr::null_mut(),
        );
        for fault in [Signal::SIGSEGV, Signal::SIGBUS, Signal::SIGILL, Signal::SIGFPE, Signal::SIGABRT, Signal::SIGTRAP]
        {
            sigaction(fault, &SigAction::new(SigHandler::SigAction(on_fault), flags, SigSet::empty()))?;
        }
        sigaction(Signal::SIGPROF, &SigAction::new(SigHandler::Handler(on_tick), flags, SigSet::empty()))?;
        libc::setitimer(
            libc::ITIMER_PROF,
            &libc::itimerval { it_interval: tick, it_value: tick },
            std::ptr::null_mut(),
        );
        stderr = libc::fdopen(assertion_log.as_raw_fd(), c"w".as_ptr());
        (api.on_fatal_error)(on_fatal_error);
        libc::atexit(on_exit);
    }
    Ok(())
}

fn cpu_time() -> u64 {
    ClockId::CLOCK_THREAD_CPUTIME_ID.now().map_or(0, |now| Duration::from(now).as_nanos() as u64)
}

/// Runs a job, ending the process if it goes past a limit.
pub fn within<T>(limits: Limits, job: impl FnOnce() -> T) -> T {
    OPTIMIZING.store(false, Relaxed);
    MEMORY.store(limits.memory, Relaxed);
    DEADLINE.store(cpu_time().saturating_add(limits.time.as_nanos().try_into().unwrap_or(u64::MAX)), Relaxed);
    let result = job();
    DEADLINE.store(u64::MAX, Relaxed);
    MEMORY.store(u64::MAX, Relaxed);
    result
}

/// Marks the end of reading and verifying: from here on, a death is the optimizer's doing.
pub fn start_optimizing() {
    OPTIMIZING.store(true, Relaxed);
}

extern "C" fn on_tick(_: c_int) {
    // Resident memory, because a limit on address space would break under AddressSanitizer.
    let resident = getrusage(UsageWho::RUSAGE_SELF).map_or(0, |usage| usage.max_rss() as u64 * 1024);
    if DYING.load(Relaxed) {
    } else if resident > MEMORY.load(Relaxed) {
        die(Cause::OutOfMemory);
    } else if cpu_time() > DEADLINE.load(Relaxed) {
        die(Cause::Timeout);
    }
}

extern "C" fn on_fault(signal: c_int, info: *mut libc::siginfo_t, _: *mut c_void) {
    // SAFETY: the kernel passes a valid `siginfo_t`.
    let address = unsafe { (*info).si_addr() } as usize;
    let overflowed = signal == libc::SIGSEGV && CONTEXT.get().is_some_and(|it| it.stack.contains(&address));
    die(if overflowed { Cause::StackOverflow } else { Cause::Signal(signal) });
}

/// Prints what LLVM would, but after the buffered log rather than ahead of it. LLVM then aborts or exits.
extern "C" fn on_fatal_error(reason: *const c_char) {
    CONTEXT.get().inspect(|it| it.api.flush());
    // SAFETY: LLVM passes a string.
    eprintln!("LLVM ERROR: {}", unsafe { CStr::from_ptr(reason) }.to_string_lossy());
}

extern "C" fn on_exit() {
    // SAFETY: `SetBuffered` flushes the stream, which this process set up.
    CONTEXT.get().inspect(|it| unsafe { (it.api.stream_set_buffered)((it.api.outs)()) });
    die(Cause::Exit);
}

fn die(cause: Cause) -> ! {
    let Some(Context { api, socket, .. }) = CONTEXT.get() else { super::exit(Ok(())) };
    let (mut stack, mut depth) = ([0; MAX_FRAMES], 0);
    // A wrecked process can fault again in here, and then goes without a stack.
    if !DYING.swap(true, Relaxed) {
        api.flush();
        let mut frames = [std::ptr::null_mut(); MAX_FRAMES];
        // SAFETY: the buffer has room for that many frames.
        let count = unsafe { libc::backtrace(frames.as_mut_ptr(), MAX_FRAMES as c_int) } as usize;
        // A return address can be past the end of its function, so step back into the call.
        let offsets = frames[..count].iter().map(|&frame| (frame as usize).wrapping_sub(api.base + 1));
        for offset in offsets.filter(|&offset| offset < MAX_LIBRARY_SIZE) {
            (stack[depth], depth) = (offset as u64, depth + 1);
        }
    }
    let reply = Reply::Died { cause, optimizing: OPTIMIZING.load(Relaxed), stack: Cow::Borrowed(&stack[..depth]) };
    super::exit((&*socket).write_all(protocol::frame(&reply, &mut [0; 16 * MAX_FRAMES])))
}
