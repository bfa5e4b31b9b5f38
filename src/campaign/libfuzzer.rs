//! Puts a hunt under libFuzzer, whose callbacks take no state and can return no error.

use std::cell::RefCell;

use anyhow::Result;

use super::hunt::Hunt;
use super::settings::MAX_CASE_BYTES;
use crate::exec::libfuzzer;

/// What the fuzz target does after each run.
type AfterRun = Box<dyn FnMut(&mut Hunt) -> Result<()>>;

thread_local! {
    static CURRENT: RefCell<Option<(Hunt, AfterRun)>> = const { RefCell::new(None) };
}

/// The flags that make libFuzzer suit a hunt.
pub fn libfuzzer_flags() -> Vec<String> {
    let fixed = [
        // With hit counts, LLVM's edges would overflow libFuzzer's table of features.
        "-use_counters=0",
        "-len_control=0",
        // The mutator stacks edits and crosses cases by itself.
        "-mutate_depth=1",
        "-cross_over=0",
        // It walks the whole corpus for each new edge, and does no better than favouring later inputs.
        "-entropic=0",
        // LLVM's limits are the worker's business, and a run that ends in a reduction is no slow input.
        "-timeout=0",
        "-report_slow_units=100000",
        "-rss_limit_mb=0",
        "-detect_leaks=0",
    ];
    fixed.into_iter().map(String::from).chain([format!("-max_len={MAX_CASE_BYTES}")]).collect()
}

/// Makes `hunt` the one that the callbacks on this thread serve.
pub fn install(hunt: Hunt, after_run: AfterRun) {
    CURRENT.set(Some((hunt, after_run)));
}

fn with_hunt<T>(act: impl FnOnce(&mut Hunt, &mut AfterRun) -> Result<T>) -> T {
    CURRENT.with_borrow_mut(|current| match current {
        Some((hunt, after_run)) => act(hunt, after_run).unwrap_or_else(|error| libfuzzer::fail(&error, 2)),
        None => libfuzzer::fail(&anyhow::anyhow!("the fuzz target lacks `init: optfuzz::fuzz::start()`"), 2),
    })
}

/// Replaces the `size` bytes in `data` with the next case, and returns its size. The search picks its own parents.
pub fn next_input(data: &mut [u8], size: usize, max_size: usize) -> usize {
    let Some(text) = with_hunt(|hunt, _| hunt.next_input(max_size)) else { return size };
    data[..text.len()].copy_from_slice(text.as_bytes());
    text.len()
}

pub fn run_input(text: &str) {
    with_hunt(|hunt, after_run| {
        let reached = hunt.run(text)?;
        hunt.edges().features(&reached).for_each(libfuzzer::report_edge);
        after_run(hunt)
    });
    libfuzzer::hide_own_edges();
}
