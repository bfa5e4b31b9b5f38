use std::io::IsTerminal;

use tracing_subscriber::EnvFilter;

/// Sends `tracing` to standard error, filtered by `OPTFUZZ_LOG`.
pub fn start() {
    let filter = EnvFilter::try_from_env("OPTFUZZ_LOG").unwrap_or_else(|_| EnvFilter::new("info"));
    let logger = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr);
    logger.with_ansi(std::io::stderr().is_terminal()).with_target(false).without_time().init();
}
