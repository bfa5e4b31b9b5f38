//! The boundary with libFuzzer: the counters that it reads after each run, and ending its process.

use std::cell::UnsafeCell;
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

/// Ends the process without libFuzzer's hook, which would take that for a crash.
pub fn exit(code: i32) -> ! {
    signal_hook::low_level::exit(code)
}

/// The same with an error message.
pub fn fail(error: &anyhow::Error, code: i32) -> ! {
    crate::logging::print(&format!("error: {error:#}"));
    exit(code)
}
