//! The worker's side of breakpoints: those that record coverage, and the one through which plugins are registered.

use std::ffi::c_void;
use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::fs::FileExt;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use super::api::Api;
use crate::exec::breakpoints::{HIT_LOG, PAGE, Region, TRAP};

const ANY_ACCESS: i32 = libc::PROT_READ | libc::PROT_WRITE | libc::PROT_EXEC;

struct Mapped {
    code: std::ops::Range<usize>,
    /// Where the code without breakpoints has been moved.
    original: usize,
    /// Where the code with breakpoints is in their file.
    position: usize,
}

struct Planted {
    file: File,
    /// The address of the log of hits.
    log: usize,
    regions: Vec<Mapped>,
}

static PLANTED: OnceLock<Planted> = OnceLock::new();
/// The byte that the plugins' breakpoint has replaced, or zero, with which no function starts.
static UNDER_HOOK: AtomicU8 = AtomicU8::new(0);

pub(super) fn address_of(mapping: *mut c_void) -> io::Result<usize> {
    if mapping == libc::MAP_FAILED { Err(io::Error::last_os_error()) } else { Ok(mapping as usize) }
}

/// Puts the regions of `file` in place of the code that they are a copy of. They are changed only through the file:
/// a wild write of LLVM's has to crash, and not damage the code for all later workers.
pub fn map(api: &Api, file: &File, regions: &[Region]) -> io::Result<()> {
    let file = file.try_clone()?;
    let descriptor = file.as_raw_fd();
    let anywhere = std::ptr::null_mut();
    let mut all = Vec::new();
    for &Region { image, ref pages, position } in regions {
        let start = api.images[image].code.start + pages.start;
        let size = pages.len();
        // SAFETY: the pages hold code of LLVM, which isn't running, and the copy differs only by breakpoints.
        let original = unsafe {
            let spare = libc::mmap(anywhere, size, libc::PROT_NONE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS, -1, 0);
            let how = libc::MREMAP_MAYMOVE | libc::MREMAP_FIXED;
            let original = address_of(libc::mremap(start as _, size, size, how, address_of(spare)?))?;
            address_of(libc::mmap(
                start as _,
                size,
                libc::PROT_READ | libc::PROT_EXEC,
                libc::MAP_SHARED | libc::MAP_FIXED,
                descriptor,
                position as _,
            ))?;
            original
        };
        all.push(Mapped { code: start..start + size, original, position });
    }
    // SAFETY: this maps a file where nothing was.
    let log =
        unsafe { libc::mmap(anywhere, HIT_LOG, libc::PROT_READ | libc::PROT_WRITE, libc::MAP_SHARED, descriptor, 0) };
    let planted = Planted { file, log: address_of(log)?, regions: all };
    PLANTED.set(planted).map_err(|_| io::Error::other("breakpoints are mapped already"))
}

/// Sets a breakpoint that hands the next `PassBuilder` to the plugins, since the C API never exposes it.
pub fn await_pass_builder(api: &Api) {
    let Some(plugins) = &api.plugins else { return };
    let is_set_already = UNDER_HOOK.load(Relaxed) != 0;
    if is_set_already {
        return;
    }
    let hook = plugins.hook;
    // SAFETY: the address is the start of a function of LLVM, which isn't running, and `resume` undoes the change.
    unsafe {
        if libc::mprotect((hook / PAGE * PAGE) as _, PAGE, ANY_ACCESS) == 0 {
            UNDER_HOOK.store((hook as *mut u8).replace(TRAP), Relaxed);
        }
    }
}

/// Takes away the breakpoint that has stopped the process and steps back onto its place, if it is one of ours.
///
/// # Safety
/// `context` must be that of a `SIGTRAP` which is being handled.
#[cfg(target_arch = "x86_64")]
pub unsafe fn resume(api: &Api, context: *mut c_void) -> bool {
    // SAFETY: the caller vouches for the context. Each write is to a byte of code that we have changed, or to the log.
    unsafe {
        let registers = &mut (*context.cast::<libc::ucontext_t>()).uc_mcontext.gregs;
        let address = registers[libc::REG_RIP as usize] as usize - 1;
        if let Some(plugins) = &api.plugins
            && plugins.hook == address
            && UNDER_HOOK.load(Relaxed) != 0
        {
            (address as *mut u8).write_volatile(UNDER_HOOK.swap(0, Relaxed));
            // At the entry of a function, calling another is as safe as it is outside a handler.
            let pass_builder = registers[libc::REG_RDI as usize] as *mut c_void;
            for register in &plugins.callbacks {
                register(pass_builder);
            }
        } else {
            let Some(Planted { file, log, regions }) = PLANTED.get() else { return false };
            let Some(mapped) = regions.iter().find(|mapped| mapped.code.contains(&address)) else { return false };
            let offset = address - mapped.code.start;
            let original = ((mapped.original + offset) as *const u8).read();
            if original == TRAP {
                return false;
            }
            let position = mapped.position + offset;
            let log = std::slice::from_raw_parts_mut(*log as *mut u32, HIT_LOG / size_of::<u32>());
            // The first word counts the hits.
            let next = log[0] as usize + 1;
            if let Some(entry) = log.get_mut(next) {
                *entry = position as u32;
                log[0] += 1;
            }
            if file.write_all_at(&[original], position as u64).is_err() {
                return false;
            }
        }
        registers[libc::REG_RIP as usize] -= 1;
        true
    }
}

/// # Safety
/// None is needed: there are no breakpoints here.
#[cfg(not(target_arch = "x86_64"))]
pub unsafe fn resume(_: &Api, _: *mut c_void) -> bool {
    false
}
