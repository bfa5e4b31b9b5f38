//! What the `cargo fuzz` targets are made of.
//!
//! The hunt uses the LLVM that `OPTFUZZ_LLVM` names, or else the best one installed. It keeps `corpus/` and `crashes/`
//! in `OPTFUZZ_DIR`, or else in the current folder. `OPTFUZZ_FOCUS` is as `--focus`, and `OPTFUZZ_ORACLE` as `--oracle`.

use std::cell::RefCell;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::{env, fmt, process};

use anyhow::Result;
use arbitrary::{Arbitrary, Unstructured};
use clap::ValueEnum;

use crate::campaign::{self, Focus, Hunt, Settings};
use crate::case::{Case, Contents, commands_in};
use crate::llvm::{Choice, libfuzzer};
use crate::oracle::{Checks, Effort, Oracle, Verdict};

/// Set once the program has been started again with our flags for libFuzzer.
const RESTARTED: &str = "OPTFUZZ_RESTARTED";

thread_local! {
    /// The judge of inputs, if libFuzzer was given files to replay rather than a corpus to grow.
    static REPLAY: RefCell<Option<Oracle>> = const { RefCell::new(None) };
}

/// The bytes of a `.ll` file with a RUN line. `cargo fuzz fmt` prints them as they are.
pub struct CaseFile<'a>(&'a [u8]);

impl<'a> Arbitrary<'a> for CaseFile<'a> {
    fn arbitrary(input: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        input.bytes(input.len()).map(CaseFile)
    }
}

impl fmt::Debug for CaseFile<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(self.0))
    }
}

/// Loads LLVM and opens the stores. It is the `init` of a `fuzz_target!`, and exits with 2 if it fails.
pub fn start() {
    try_start().unwrap_or_else(|error| libfuzzer::fail(&error));
}

fn try_start() -> Result<()> {
    if env::var_os(RESTARTED).is_none() {
        // Ours come first, so that the user's override them.
        let mut again = process::Command::new(env::current_exe()?);
        return Err(again
            .args(campaign::engine_flags())
            .args(env::args_os().skip(1))
            .env(RESTARTED, "1")
            .exec()
            .into());
    }
    crate::logging::start();
    let variable = |name| env::var_os(name).filter(|it| !it.is_empty());
    let words = variable("OPTFUZZ_FOCUS").map(|it| Vec::from_iter(it.to_string_lossy().split(',').map(String::from)));
    let mut choice = Choice::named(variable("OPTFUZZ_LLVM").as_deref().map(Path::new));
    let (llvm, focus) = Focus::load(&mut choice, &words.unwrap_or_default())?;
    // Its seeds may be temporary files, and libFuzzer never returns.
    let focus = Box::leak(Box::new(focus));
    let settings = Settings {
        folder: variable("OPTFUZZ_DIR").map_or(".".into(), PathBuf::from),
        focus: focus.passes.clone(),
        seeds: focus.seeds.clone(),
        checks: variable("OPTFUZZ_ORACLE")
            .map_or(Ok(Checks::All), |it| Checks::from_str(&it.to_string_lossy(), false))
            .map_err(|error| anyhow::anyhow!("OPTFUZZ_ORACLE is `all` or `crash`: {error}"))?,
        ..Settings::default()
    };
    settings.checks.generator(&llvm, &settings.focus)?.install();
    if env::args_os().skip(1).any(|it| Path::new(&it).is_file()) {
        REPLAY.set(Some(Oracle::new(&llvm, settings.limits).with_effort(settings.checks.effort(Effort::THOROUGH))));
    } else {
        llvm.warn_of_shortcomings();
        campaign::install(Hunt::new(&llvm, &settings)?, Box::new(|_| Ok(())));
    }
    Ok(())
}

/// Runs a case on LLVM. In a hunt, a new failure is reduced into `crashes/`. In a replay, a failure exits with 1.
pub fn run_file(file: CaseFile) {
    REPLAY.with_borrow_mut(|oracle| match oracle {
        Some(oracle) => replay(oracle, file.0).unwrap_or_else(|error| libfuzzer::fail(&error)),
        None => campaign::run_input(&String::from_utf8_lossy(file.0)),
    });
}

/// Does the same for a generated case.
pub fn run(case: &Case) {
    run_file(CaseFile(case.to_string().as_bytes()));
}

/// The body of a `fuzz_mutator!` for [`CaseFile`]s.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize) -> usize {
    campaign::next_input(data, size, max_size)
}

fn replay(oracle: &mut Oracle, bytes: &[u8]) -> Result<()> {
    let text = oracle.text_of(Contents::decode(bytes.to_vec())?)?;
    let commands: Vec<_> = commands_in(&text).collect::<Result<_>>()?;
    anyhow::ensure!(!commands.is_empty(), "the file has no `; RUN: opt …` line");
    let (command, verdict) = Verdict::of_each(commands, |it| oracle.judge(&text, it))?;
    eprintln!("{command}: {verdict}");
    if let Verdict::Failed(_) = verdict { libfuzzer::exit(1) } else { Ok(()) }
}
