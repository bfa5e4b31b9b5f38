//! Moves LLVM's code and constants from their file to huge pages, which makes cases a sixth quicker and forks a third.
//!
//! A fork inherits no page of a file, so each worker would fault in thousands and unmap them again. And LLVM runs
//! through more code than the TLB covers in small pages.

use std::ffi::{c_int, c_void};
use std::io;
use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use memmap2::{Advice, MmapMut};
use nix::sys::prctl::set_thp_disable;

use super::api::Api;
use super::breakpoints::address_of;
use crate::exec::breakpoints::PAGE;

const HUGE_PAGE: usize = 2 << 20;
/// Jobs share a file's pages, but each has its own copy. An optimized LLVM with all targets takes 150 MiB.
const MAX_BYTES: usize = 200 << 20;

static MOVED: AtomicU64 = AtomicU64::new(0);

/// Whole pages that nothing writes to once their library is loaded.
struct Segment {
    pages: Range<usize>,
    protection: c_int,
}

/// How much of each worker's resident memory is the copy.
pub fn moved_bytes() -> u64 {
    MOVED.load(Relaxed)
}

pub fn move_libraries(api: &Api) -> io::Result<()> {
    let mut segments = Vec::<Segment>::new();
    // SAFETY: the callback gets the kind of data that it expects.
    unsafe { libc::dl_iterate_phdr(Some(collect_segments), (&raw mut segments).cast()) };
    segments.retain(|segment| segment.pages.len() >= HUGE_PAGE && api.frame_at(segment.pages.start).is_some());
    let bytes: usize = segments.iter().map(|segment| segment.pages.len()).sum();
    if bytes > MAX_BYTES || moved_bytes() > 0 {
        return Ok(());
    }
    set_thp_disable(false)?;
    let moved = segments.iter().try_for_each(replace_with_copy);
    set_thp_disable(true)?;
    moved
}

unsafe extern "C" fn collect_segments(library: *mut libc::dl_phdr_info, _: usize, segments: *mut c_void) -> c_int {
    const CODE: u32 = libc::PF_R | libc::PF_X;
    // SAFETY: the loader describes a library with that many headers, and passes on the caller's vector.
    let (base, headers, segments) = unsafe {
        let headers = std::slice::from_raw_parts((*library).dlpi_phdr, (*library).dlpi_phnum.into());
        ((*library).dlpi_addr as usize, headers, &mut *segments.cast::<Vec<Segment>>())
    };
    for header in headers {
        let start = base + header.p_vaddr as usize;
        let end = start + header.p_memsz as usize;
        let (end, protection) = match (header.p_type, header.p_flags) {
            (libc::PT_LOAD, libc::PF_R) => (end.next_multiple_of(PAGE), libc::PROT_READ),
            (libc::PT_LOAD, CODE) => (end.next_multiple_of(PAGE), libc::PROT_READ | libc::PROT_EXEC),
            // The loader has protected only the pages that end within it.
            (libc::PT_GNU_RELRO, _) => (end - end % PAGE, libc::PROT_READ),
            _ => continue,
        };
        segments.push(Segment { pages: start - start % PAGE..end, protection });
    }
    0
}

/// The segment stays one mapping, as [`super::breakpoints::map`] needs it to be.
fn replace_with_copy(Segment { pages, protection }: &Segment) -> io::Result<()> {
    let size = pages.len();
    let mut room = MmapMut::map_anon(size + HUGE_PAGE)?;
    room.advise(Advice::HugePage)?;
    // A huge page survives the move only if both addresses are aligned alike.
    let offset = pages.start.wrapping_sub(room.as_ptr() as usize) % HUGE_PAGE;
    let copy: *mut c_void = room[offset..][..size].as_mut_ptr().cast();
    // SAFETY: LLVM isn't running, and its pages are replaced in one step by a copy with their protection.
    // The process has one thread, so nothing is mapped into the gap before `room` is unmapped.
    unsafe {
        std::ptr::copy_nonoverlapping(pages.start as *const u8, copy.cast(), size);
        nix::errno::Errno::result(libc::mprotect(copy, size, *protection))?;
        address_of(libc::mremap(copy, size, size, libc::MREMAP_MAYMOVE | libc::MREMAP_FIXED, pages.start))?;
    }
    MOVED.fetch_add(size as u64, Relaxed);
    Ok(())
}

#[test]
fn the_copy_runs_cases_alike_and_is_no_part_of_their_memory() {
    use crate::case::Command;
    use crate::check::{Oracle, Verdict};
    use crate::exec::Limits;

    let llvm = crate::target::Choice::for_tests();
    // It has to run for long enough to have its memory looked at.
    let function = |n| format!("define i32 @f{n}(i32 %x) {{ %y = mul i32 %x, {n}  ret i32 %y }}\n");
    let module = String::from_iter((0..500).map(function));
    let optimized = |limits| {
        let verdict = Oracle::new(&llvm, limits).optimize(&module, &Command::new("default<O2>".parse().unwrap()));
        let Verdict::Clean(output) = verdict.unwrap() else { panic!("it has failed") };
        output
    };
    let before = optimized(Limits::default());
    llvm.engine().expect_many_runs().unwrap();
    assert_eq!(optimized(Limits { memory: 110 << 20, ..Limits::default() }), before);
}
