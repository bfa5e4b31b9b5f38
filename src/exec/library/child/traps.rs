//! Catches every way in which a worker can die, and reports it with the stack.
//!
//! An assertion stops LLVM before any harm is done, so after an abort the worker goes on from within the handler, and
//! abandons the run's frames and memory. Forking a new worker, with its page faults, took a seventh of a hunt's time.

use std::borrow::Cow;
use std::cell::Cell;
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
use super::{breakpoints, huge_pages};
use crate::exec::library::protocol::{self, Frame, Reply};
use crate::exec::{Cause, Limits};

/// How much CPU time passes between two checks of the limits.
const TICK: Duration = Duration::from_millis(10);
const MAX_FRAMES: usize = 128;
const SIGNAL_STACK: usize = 256 << 10;
/// A fault this far beyond the stack's limit is still an overflow: one frame can be large.
const STACK_SLACK: usize = 1 << 20;
/// Shared libraries are loaded further than this from the program.
const MAX_PROGRAM_SIZE: usize = 1 << 32;
/// A worker ends rather than leave more stack or memory behind than this.
const ABANDONED_STACK: usize = 512 << 10;
const ABANDONED_MEMORY: u64 = 200 << 20;

/// The heap keeps this much free memory between runs, and serves blocks up to this size, which saves page faults.
const TRIM_THRESHOLD: c_int = 64 << 20;
const MMAP_THRESHOLD: c_int = 16 << 20;

/// Answers requests until there are no more.
type Resume = &'static dyn Fn() -> io::Result<()>;

thread_local! {
    static RESUME: Cell<Option<Resume>> = const { Cell::new(None) };
}

struct Context {
    api: &'static Api,
    socket: UnixStream,
    stack: std::ops::Range<usize>,
}

static CONTEXT: OnceLock<Context> = OnceLock::new();
static OPTIMIZING: AtomicBool = AtomicBool::new(false);
static GENERATING_CODE: AtomicBool = AtomicBool::new(false);
static DYING: AtomicBool = AtomicBool::new(false);
/// The limits of the run in progress: nanoseconds of the process's CPU time, and bytes.
static DEADLINE: AtomicU64 = AtomicU64::new(u64::MAX);
static MEMORY: AtomicU64 = AtomicU64::new(u64::MAX);

unsafe extern "C" {
    static mut stderr: *mut libc::FILE;
}

/// Does in the server what each worker inherits, and what would be unsafe in a signal handler: the first `backtrace`
/// loads the unwinder.
pub fn prepare() {
    let signal_stack = Vec::<u8>::with_capacity(SIGNAL_STACK).leak().as_mut_ptr().cast();
    let signal_stack = libc::stack_t { ss_sp: signal_stack, ss_flags: 0, ss_size: SIGNAL_STACK };
    // SAFETY: the signal stack lives as long as the process, and the buffer has room for the one frame.
    // The `mallopt`s only stop the heap from shrinking between runs.
    unsafe {
        libc::sigaltstack(&signal_stack, std::ptr::null_mut());
        libc::backtrace([std::ptr::null_mut()].as_mut_ptr(), 1);
        libc::mallopt(libc::M_TRIM_THRESHOLD, TRIM_THRESHOLD);
        libc::mallopt(libc::M_MMAP_THRESHOLD, MMAP_THRESHOLD);
    }
}

pub fn install(api: &'static Api, socket: &UnixStream, assertion_log: &File, resume: Resume) -> io::Result<()> {
    RESUME.set(Some(resume));
    // The address of a local variable tells where the stack is.
    let top = &raw const api as usize;
    let size = getrlimit(Resource::RLIMIT_STACK)?.0 as usize;
    let stack = top.saturating_sub(size.saturating_add(STACK_SLACK))..top;
    let socket = socket.try_clone()?;
    CONTEXT.get_or_init(|| Context { api, socket, stack });

    let flags = SaFlags::SA_ONSTACK | SaFlags::SA_RESTART | SaFlags::SA_NODEFER;
    let tick = libc::timeval { tv_sec: 0, tv_usec: TICK.as_micros() as _ };
    // SAFETY: the file lives as long as the process, which has one thread.
    // A handler allocates only where LLVM has called `abort` or is entering a function, and so isn't in the allocator.
    unsafe {
        for fault in [Signal::SIGSEGV, Signal::SIGBUS, Signal::SIGILL, Signal::SIGFPE, Signal::SIGTRAP] {
            sigaction(fault, &SigAction::new(SigHandler::SigAction(on_fault), flags, SigSet::empty()))?;
        }
        let on_own_stack = flags - SaFlags::SA_ONSTACK;
        sigaction(Signal::SIGABRT, &SigAction::new(SigHandler::SigAction(on_fault), on_own_stack, SigSet::empty()))?;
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

/// Runs an invocation, ending the process if it goes past a limit.
pub fn within<T>(limits: Limits, invocation: impl FnOnce() -> T) -> T {
    OPTIMIZING.store(false, Relaxed);
    GENERATING_CODE.store(false, Relaxed);
    MEMORY.store(limits.memory, Relaxed);
    DEADLINE.store(cpu_time().saturating_add(limits.time.as_nanos().try_into().unwrap_or(u64::MAX)), Relaxed);
    let result = invocation();
    lift_limits();
    result
}

fn lift_limits() {
    DEADLINE.store(u64::MAX, Relaxed);
    MEMORY.store(u64::MAX, Relaxed);
}

/// Marks the end of reading and verifying: from here on, a death is the optimizer's doing.
pub fn start_optimizing() {
    OPTIMIZING.store(true, Relaxed);
    if let Some(context) = CONTEXT.get() {
        breakpoints::await_pass_builder(context.api);
    }
}

/// The same for a back end.
pub fn start_generating_code(api: &Api) {
    OPTIMIZING.store(true, Relaxed);
    GENERATING_CODE.store(true, Relaxed);
    // SAFETY: any entries that are left belong to runs that have aborted, and are never returned to.
    unsafe { (api.stack_dump_set_top)(std::ptr::null()) };
}

/// The peak of resident memory, without the copy of LLVM itself. A limit on address space would break under AddressSanitizer.
fn resident() -> u64 {
    let peak = getrusage(UsageWho::RUSAGE_SELF).map_or(0, |usage| usage.max_rss() as u64 * 1024);
    peak.saturating_sub(huge_pages::moved_bytes())
}

extern "C" fn on_tick(_: c_int) {
    if DYING.load(Relaxed) {
        return;
    }
    if resident() > MEMORY.load(Relaxed) {
        die(Cause::OutOfMemory);
    } else if cpu_time() > DEADLINE.load(Relaxed) {
        die(Cause::Timeout);
    }
}

extern "C" fn on_fault(signal: c_int, info: *mut libc::siginfo_t, context: *mut c_void) {
    if signal == libc::SIGTRAP
        && let Some(Context { api, .. }) = CONTEXT.get()
    {
        // SAFETY: the kernel passes the signal's context.
        let was_our_breakpoint = unsafe { breakpoints::resume(api, context) };
        if was_our_breakpoint {
            return;
        }
    }
    // SAFETY: the kernel passes a valid `siginfo_t`.
    let address = unsafe { (*info).si_addr() } as usize;
    let overflowed = signal == libc::SIGSEGV && CONTEXT.get().is_some_and(|worker| worker.stack.contains(&address));
    die(if overflowed { Cause::StackOverflow } else { Cause::Signal(signal) });
}

/// Prints what LLVM would, but after the buffered log rather than ahead of it. LLVM then aborts or exits.
extern "C" fn on_fatal_error(reason: *const c_char) {
    if let Some(context) = CONTEXT.get() {
        context.api.flush();
    }
    // SAFETY: LLVM passes a string.
    eprintln!("LLVM ERROR: {}", unsafe { CStr::from_ptr(reason) }.to_string_lossy());
}

extern "C" fn on_exit() {
    if let Some(Context { api, .. }) = CONTEXT.get() {
        // SAFETY: `SetBuffered` flushes the stream, which this process set up.
        unsafe { (api.stream_set_buffered)((api.outs)()) };
    }
    die(Cause::Exit);
}

/// Reports why the run has ended. Then it exits, or after an abort goes on answering requests if there is room.
fn die(cause: Cause) -> ! {
    let Some(Context { api, socket, stack: whole_stack }) = CONTEXT.get() else { exit(Ok(())) };
    let mut frames = [Frame::default(); MAX_FRAMES];
    let mut depth = 0;
    // A wrecked process can fault again in here, and then goes without a stack.
    let is_first = !DYING.swap(true, Relaxed);
    if is_first {
        api.flush();
        depth = walk_stack(api, &mut frames);
        if GENERATING_CODE.load(Relaxed) {
            api.print_stack_dump();
        }
    }
    let stack_in_use = whole_stack.end.wrapping_sub(&raw const depth as usize);
    // What is abandoned counts against later runs, so it may take only a third of their limit.
    let has_room = stack_in_use < ABANDONED_STACK && resident() < ABANDONED_MEMORY.min(MEMORY.load(Relaxed) / 3);
    let can_resume = is_first && has_room && cause == Cause::Signal(libc::SIGABRT);
    let resume = if can_resume { RESUME.get() } else { None };
    let reply = Reply::Died {
        cause,
        optimizing: OPTIMIZING.load(Relaxed),
        stack: Cow::Borrowed(&frames[..depth]),
        resumes: resume.is_some(),
    };
    let sent = (&*socket).write_all(protocol::frame(&reply, &mut [0; 16 * MAX_FRAMES]));
    let Some(resume) = resume else { exit(sent) };
    lift_limits();
    DYING.store(false, Relaxed);
    exit(resume())
}

/// Fills `frames` with those of this run that are in LLVM, without allocating. Returns how many there are.
///
/// It is inlined so that it takes no frame of the backtrace itself.
#[inline(always)]
fn walk_stack(api: &Api, frames: &mut [Frame; MAX_FRAMES]) -> usize {
    let mut addresses = [std::ptr::null_mut(); MAX_FRAMES];
    // SAFETY: the buffer has room for that many frames.
    let count = unsafe { libc::backtrace(addresses.as_mut_ptr(), MAX_FRAMES as c_int) } as usize;
    // A return address can be past the end of its function, so step back into the call.
    let locate = |address: usize| api.frame_at(address.wrapping_sub(1));
    let is_ours = |address: usize| address.abs_diff(die as *const () as usize) < MAX_PROGRAM_SIZE;
    let addresses = addresses[..count].iter().map(|&address| address as usize);
    let mut depth = 0;
    for address in addresses.skip_while(|&address| locate(address).is_none()) {
        // Beyond our own frames lie those of abandoned runs.
        if is_ours(address) {
            break;
        }
        if let Some(frame) = locate(address) {
            frames[depth] = frame;
            depth += 1;
        }
    }
    depth
}

pub fn exit(result: std::io::Result<()>) -> ! {
    // SAFETY: `_exit` is always safe. It skips LLVM's destructors, which only take time.
    unsafe { libc::_exit(i32::from(result.is_err())) }
}
