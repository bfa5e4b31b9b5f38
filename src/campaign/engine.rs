//! Puts a hunt under libFuzzer, whose callbacks take no state and can return no error.

use std::cell::RefCell;
use std::ffi::CString;
use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;
use nix::sys::signal::Signal;

use super::{Hunt, MAX_CASE_BYTES, Settings};
use crate::llvm::libfuzzer;

/// How often a job tells its supervisor how far it is.
const HEARTBEAT: Duration = Duration::from_secs(1);

/// Called after each run.
type Observer = Box<dyn FnMut(&Hunt) -> Result<()>>;

thread_local! {
    static ENGINE: RefCell<Option<(Hunt, Observer)>> = const { RefCell::new(None) };
}

/// The flags that make libFuzzer suit a hunt.
pub fn engine_flags() -> Vec<String> {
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
pub fn install(hunt: Hunt, observer: Observer) {
    ENGINE.set(Some((hunt, observer)));
}

fn with_hunt<T>(act: impl FnOnce(&mut Hunt, &mut Observer) -> Result<T>) -> T {
    let result = ENGINE.with_borrow_mut(|engine| match engine {
        Some((hunt, observer)) => act(hunt, observer),
        None => Err(anyhow::anyhow!("the fuzz target lacks `init: optfuzz::fuzz::start()`")),
    });
    result.unwrap_or_else(|error| libfuzzer::fail(&error))
}

/// Replaces the `size` bytes in `data` with the next case, and returns its size.
pub fn next_input(data: &mut [u8], size: usize, max_size: usize) -> usize {
    let text = with_hunt(|hunt, _| hunt.next_input(&data[..size], max_size));
    let size = text.len().min(max_size);
    data[..size].copy_from_slice(&text.as_bytes()[..size]);
    size
}

pub fn run_input(text: &str) {
    with_hunt(|hunt, observer| hunt.run(text).and_then(|()| observer(hunt)));
    libfuzzer::hide_own_edges();
}

/// Is one of the supervisor's jobs until the deadline or a signal, and reports to it on standard output.
pub fn run_job(settings: &Settings) -> Result<std::convert::Infallible> {
    nix::sys::prctl::set_pdeathsig(Signal::SIGKILL)?;
    nix::sys::prctl::set_name(c"optfuzz-job")?;
    let stopped = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(Signal::SIGTERM as i32, Arc::clone(&stopped))?;
    let (deadline, mut reported) = (settings.deadline, Instant::now());
    let observer = move |hunt: &Hunt| {
        let is_over = stopped.load(Ordering::Relaxed) || deadline.is_some_and(|it| SystemTime::now() >= it);
        if is_over || reported.elapsed() >= HEARTBEAT {
            writeln!(std::io::stdout(), "{}", serde_json::to_string(&hunt.progress)?)?;
            reported = Instant::now();
        }
        if is_over { libfuzzer::exit(0) } else { Ok(()) }
    };
    install(Hunt::new(&settings.llvm.load()?, settings)?, Box::new(observer));

    // libFuzzer takes a seed of zero for none.
    let own =
        ["-verbosity=0", "-handle_term=0", &format!("-seed={}", (settings.seed as u32 >> 1).max(1))].map(String::from);
    let arguments = ["optfuzz".into()].into_iter().chain(engine_flags()).chain(own);
    libfuzzer::run_driver(&arguments.map(CString::new).collect::<Result<Vec<_>, _>>()?)
}
