//! Standard error, where log lines scroll by above the progress bars.

use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;

use indicatif::MultiProgress;
use tracing::subscriber::NoSubscriber;
use tracing_subscriber::EnvFilter;

/// It draws only on a terminal.
pub static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Sends `tracing` to standard error, filtered by `OPTFUZZ_LOG`.
pub fn start() {
    let filter = EnvFilter::try_from_env("OPTFUZZ_LOG").unwrap_or_else(|_| EnvFilter::new("info"));
    let logger = tracing_subscriber::fmt().with_env_filter(filter).with_writer(|| Log);
    logger.with_ansi(io::stderr().is_terminal()).with_target(false).without_time().init();
}

/// Calls a function, and drops what it logs.
pub fn quietly<T>(function: impl FnOnce() -> T) -> T {
    tracing::subscriber::with_default(NoSubscriber::new(), function)
}

pub fn print(line: &str) {
    write(format!("{line}\n").as_bytes());
}

/// A log on a full disk is no reason to stop.
fn write(bytes: &[u8]) {
    BARS.suspend(|| io::stderr().write_all(bytes).ok());
}

struct Log;

impl Write for Log {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        write(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
