//! The command line: one file for each subcommand.

mod check;
mod options;
mod reduce;

use std::io::IsTerminal;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use tracing_subscriber::EnvFilter;

/// The exit code for bad input or set-up. clap uses it too.
const BAD_INPUT: u8 = 2;

/// A coverage-guided fuzzer for LLVM's optimizer.
#[derive(Parser)]
#[command(name = "optfuzz", version)]
struct Cli {
    #[command(flatten)]
    llvm: options::LlvmOptions,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Check),
    Reduce(reduce::Reduce),
}

pub fn main() -> ExitCode {
    let Cli { llvm, command } = Cli::parse();
    start_logging();
    let result = match command {
        Command::Check(check) => check.run(&llvm),
        Command::Reduce(reduce) => reduce.run(&llvm),
    };
    result.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(BAD_INPUT)
    })
}

/// Sends `tracing` to standard error, filtered by `OPTFUZZ_LOG`.
fn start_logging() {
    let filter = EnvFilter::try_from_env("OPTFUZZ_LOG").unwrap_or_else(|_| EnvFilter::new("info"));
    let logger = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr);
    logger.with_ansi(std::io::stderr().is_terminal()).with_target(false).without_time().init();
}
