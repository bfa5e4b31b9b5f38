//! The command line: one file for each subcommand.

mod agreement;
mod check;
mod check_source;
mod compare;
mod coverage;
mod export;
mod generate;
mod llvm;
mod mark;
mod merge;
mod options;
mod rank;
mod reduce;
mod reduce_output;
mod report;
mod review;
mod run;
mod victim;

use std::io::{self, Write};
use std::os::fd::AsFd;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use clap::{CommandFactory, Parser, Subcommand};
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use signal_hook::consts::{SIGINT, SIGTERM};

/// The exit code for bad input or set-up. clap uses it too.
const BAD_INPUT: u8 = 2;
/// The exit code of a shell command that Ctrl-C ended.
const INTERRUPTED: i32 = 130;
/// That of one whose output nobody reads any more. It is not zero, since the command may not have finished.
const CLOSED_PIPE: u8 = 141;
/// Beyond this many, jobs only cost memory.
const MAX_JOBS_PER_CORE: usize = 4;

/// A coverage-guided fuzzer for LLVM's optimizer.
#[derive(Parser)]
#[command(name = "optfuzz", version)]
#[command(after_help = "Examples:
  optfuzz run --time 8h --llvm ~/llvm/build   Hunt for a night
  optfuzz report --llvm ~/llvm/build          Read what it found
  optfuzz review --llvm build --baseline old  See what the checkout's changes break
  optfuzz reduce crash.ll -- -O2              Make a tiny case of any reproducer
  optfuzz reduce prog.c -- clang -O2          The same for a source that a compiler gets wrong")]
struct Cli {
    #[command(flatten)]
    llvm: options::LlvmOptions,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Run),
    Review(review::Review),
    Report(report::Report),
    Rank(rank::Rank),
    Mark(mark::Mark),
    Export(export::Export),
    Merge(merge::Merge),
    Generate(generate::Generate),
    Check(check::Check),
    Compare(compare::Compare),
    Reduce(reduce::Reduce),
    Coverage(coverage::Coverage),
    #[command(subcommand)]
    Llvm(llvm::Llvm),
    /// Print a script that completes optfuzz's commands in a shell
    #[command(after_help = "Example:\n  optfuzz completions bash > ~/.local/share/bash-completion/completions/optfuzz")]
    Completions {
        shell: clap_complete::Shell,
    },
    /// One of the processes of `run`
    #[command(hide = true)]
    Job,
}

pub fn main() -> ExitCode {
    let Cli { llvm, command } = Cli::parse();
    crate::logging::start();
    let result = match command {
        Command::Run(run) => run.run(&llvm),
        Command::Review(review) => review.run(&llvm),
        Command::Job => Ok(crate::campaign::run_job()),
        Command::Report(report) => report.run(&llvm),
        Command::Rank(rank) => rank.run(&llvm),
        Command::Export(export) => export.run(),
        Command::Mark(mark) => mark.run(),
        Command::Merge(merge) => merge.run(),
        Command::Completions { shell } => completions(shell),
        Command::Generate(generate) => generate.run(&llvm),
        Command::Check(check) => check.run(&llvm),
        Command::Compare(compare) => compare.run(&llvm),
        Command::Reduce(reduce) => reduce.run(&llvm),
        Command::Coverage(coverage) => coverage.run(&llvm),
        Command::Llvm(command) => command.run(&llvm),
    };
    result.unwrap_or_else(|error| fail(&error).into())
}

/// Prints an error and returns the exit code. A reader that has had enough, as `head` has, is told nothing.
fn fail(error: &anyhow::Error) -> u8 {
    let is_broken_pipe =
        error.downcast_ref::<io::Error>().is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe);
    // A socket to one of our own processes breaks with the same error.
    if is_broken_pipe && is_output_closed() {
        return CLOSED_PIPE;
    }
    crate::logging::print(&format!("error: {error:#}"));
    BAD_INPUT
}

fn is_output_closed() -> bool {
    let output = io::stdout();
    // Only an error or a hang-up is reported when nothing is asked for.
    poll(&mut [PollFd::new(output.as_fd(), PollFlags::empty())], PollTimeout::ZERO).is_ok_and(|ready| ready > 0)
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "optfuzz", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

/// The first signal asks for an orderly end by setting `stopped`, and a second one ends the process.
fn stop_on_signal(stopped: &Arc<AtomicBool>) -> io::Result<()> {
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_shutdown(signal, INTERRUPTED, Arc::clone(stopped))?;
        signal_hook::flag::register(signal, Arc::clone(stopped))?;
    }
    Ok(())
}
