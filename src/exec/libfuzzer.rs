//! The boundary with libFuzzer: its driver, and the counters that it reads after each run.

use std::cell::UnsafeCell;
use std::ffi::{CString, c_char, c_int};
use std::ops::Range;
use std::sync::LazyLock;

use crate::toolchain::elf::Features;

/// Edges beyond this many share counters.
const COUNTERS: usize = 1 << 19;

#[repr(align(64))]
struct Counters(UnsafeCell<[u8; COUNTERS]>);

// SAFETY: only the thread that runs the fuzz target touches them, and libFuzzer reads them on that thread too.
unsafe impl Sync for Counters {}

/// Unlike registered counters, these need no table of addresses. With `-use_counters=0` each is one feature.
#[used]
// SAFETY: libFuzzer treats this section as plain bytes.
#[unsafe(link_section = "__libfuzzer_extra_counters")]
static EXTRA_COUNTERS: Counters = Counters(UnsafeCell::new([0; COUNTERS]));

/// Tells libFuzzer that the current input reached an edge. Call it only from the fuzz target.
pub fn report_edge(edge: usize) {
    // SAFETY: the index is in bounds, and see `Counters`.
    unsafe { EXTRA_COUNTERS.0.get().cast::<u8>().add(edge % COUNTERS).write(1) };
}

/// Hides the edges of our own Rust, which cargo-fuzz instruments too. Call it last in the fuzz target.
pub fn hide_own_edges() {
    static OWN: LazyLock<Range<usize>> = LazyLock::new(|| {
        let counters = Features::read("/proc/self/exe".as_ref()).map_or(0..0, |features| features.counters);
        let base = super::library::load_address(hide_own_edges as *const _);
        base.map_or(0..0, |base| base + counters.start..base + counters.end)
    });
    let Range { start, end } = *OWN;
    if start < end {
        // SAFETY: the range is a writable section of this program that holds nothing but counters.
        unsafe { std::ptr::write_bytes(start as *mut u8, 0, end - start) };
    }
}

unsafe extern "C" {
    fn LLVMFuzzerRunDriver(
        argc: *mut c_int,
        argv: *mut *const *const c_char,
        target: unsafe extern "C" fn(*const u8, usize) -> c_int,
    ) -> c_int;
    fn LLVMFuzzerTestOneInput(data: *const u8, size: usize) -> c_int;
}

/// Hands this process to libFuzzer, with the program's `fuzz_target!` as its target.
pub fn run_driver(arguments: &[CString]) -> ! {
    let pointers: Vec<_> = arguments.iter().map(|argument| argument.as_ptr()).chain([std::ptr::null()]).collect();
    let mut argc = arguments.len() as c_int;
    let mut argv = pointers.as_ptr();
    // SAFETY: `argv` holds `argc` strings, which live until the process ends.
    std::process::exit(unsafe { LLVMFuzzerRunDriver(&mut argc, &mut argv, LLVMFuzzerTestOneInput) })
}

/// Ends the process without libFuzzer's hook, which would take that for a crash.
pub fn exit(code: i32) -> ! {
    signal_hook::low_level::exit(code)
}

/// The same with an error message.
pub fn fail(error: &anyhow::Error, code: i32) -> ! {
    crate::logging::print(&format!("error: {error:#}"));
    exit(code)
}
