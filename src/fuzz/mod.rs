//! What the `cargo fuzz` targets are made of.
//!
//! The hunt uses the LLVM that `OPTFUZZ_LLVM` names, or else the best one installed. It keeps `corpus/` and `crashes/`
//! in `OPTFUZZ_DIR`, or else in the current folder. `OPTFUZZ_FOCUS`, `OPTFUZZ_ORACLE` and `OPTFUZZ_PROFILE` are as
//! `--focus`, `--oracle` and `--profile`. With `OPTFUZZ_STOP_ON_NEW=1`, the first new finding ends the run as a crash.

mod replay;
mod role;

use std::cell::RefCell;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::{env, fmt, process};

use anyhow::{Context, Result, ensure};
use arbitrary::{Arbitrary, Unstructured};
use clap::ValueEnum;

use crate::campaign::{self, CoverageMeter, Focus, Hunt, Settings};
use crate::case::{Case, Tool};
use crate::check::{Effort, Oracle};
use crate::exec::{Llvm, libfuzzer};
use crate::target::Choice;
use replay::Minimizer;
use role::Role;

/// Set once the program has been started again with our flags for libFuzzer.
const RESTARTED: &str = "OPTFUZZ_RESTARTED";
/// The exit code for bad input or set-up.
const BAD_INPUT: i32 = 2;

/// What a process does with its inputs, if it doesn't hunt.
enum Mode {
    Replay(Oracle),
    Minimize(Box<Minimizer>),
    Measure(CoverageMeter),
}

thread_local! {
    static MODE: RefCell<Option<Mode>> = const { RefCell::new(None) };
}

/// The bytes of a file with a RUN line. `cargo fuzz fmt` prints them as they are.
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
    // `Case` implements `Arbitrary` with it.
    let install_generator = |llvm: &Llvm, settings: &Settings| {
        settings.checks.generator(llvm.catalogue()?, &settings.focus, settings.profile)?.install();
        Ok(())
    };
    or_exit(try_start(Choice::named(llvm_variable().as_deref()), install_generator));
}

/// The same for the tool that `OPTFUZZ_TOOL` names: `fir-opt`, another driver of MLIR, or else `mlir-opt`.
pub fn start_mlir() {
    or_exit(mlir_choice().and_then(|choice| try_start(choice, |_, _| Ok(()))));
}

fn mlir_choice() -> Result<Choice> {
    let word = variable("OPTFUZZ_TOOL").unwrap_or(Tool::MLIR_OPT.to_string());
    let tool: Tool = word.parse()?;
    ensure!(tool.reads(Tool::MLIR_OPT), "OPTFUZZ_TOOL is `mlir-opt`, `fir-opt` or another MLIR driver for this target");
    let name = if word.contains('/') { Some(word.into()) } else { llvm_variable() };
    Ok(Choice { name, tool, ..Choice::default() })
}

fn path_variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn llvm_variable() -> Option<PathBuf> {
    path_variable("OPTFUZZ_LLVM")
}

fn or_exit<T>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| libfuzzer::fail(&error, BAD_INPUT))
}

fn variable(name: &str) -> Option<String> {
    path_variable(name).map(|value| value.to_string_lossy().into())
}

/// `words` says what it may be.
fn choice_variable<T: ValueEnum + Default>(name: &str, words: &str) -> Result<T> {
    let Some(word) = variable(name) else { return Ok(T::default()) };
    T::from_str(&word, false).map_err(|error| anyhow::anyhow!("{name} is {words}: {error}"))
}

fn stops_on_new() -> bool {
    variable("OPTFUZZ_STOP_ON_NEW").is_some_and(|value| value != "0")
}

fn try_start(choice: Choice, prepare: fn(&Llvm, &Settings) -> Result<()>) -> Result<()> {
    let role = Role::of(&Vec::from_iter(env::args_os().skip(1)));
    if env::var_os(RESTARTED).is_none() {
        // libFuzzer sets the length of what it minimizes itself, and asserts that nobody else has.
        let mut flags = campaign::libfuzzer_flags();
        if role.minimizes() {
            flags.retain(|flag| !flag.starts_with("-max_len"));
        }
        // Ours come first, so that the user's override them.
        let mut again = process::Command::new(env::current_exe()?);
        return Err(again.args(flags).args(env::args_os().skip(1)).env(RESTARTED, "1").exec().into());
    }
    crate::logging::start();
    let (llvm, settings) = load(choice)?;
    prepare(&llvm, &settings)?;
    let oracle = || Oracle::new(&llvm, settings.limits).with_effort(Effort::THOROUGH.on(settings.checks));
    match role {
        Role::Hunt => return hunt(&llvm, &settings),
        // It lives for seconds, on a sample that libFuzzer draws from a corpus of its own.
        Role::HuntInFork => return hunt(&llvm, &Settings { stored_corpus: false, ..settings }),
        Role::Fork => campaign::warn_of_shortcomings(&llvm)?,
        Role::Merge => ensure!(llvm.guidance() != "none", "this LLVM gives no coverage, so a merge would keep nothing"),
        Role::Measure => MODE.set(Some(Mode::Measure(CoverageMeter::new(&llvm, &settings)?))),
        Role::Replay => MODE.set(Some(Mode::Replay(oracle()))),
        Role::Minimize => {}
        Role::MinimizeStep(file) => MODE.set(Some(Mode::Minimize(Minimizer::new(oracle(), &file)?.into()))),
    }
    Ok(())
}

fn load(mut choice: Choice) -> Result<(Llvm, Settings)> {
    let words = variable("OPTFUZZ_FOCUS").map(|list| Vec::from_iter(list.split(',').map(String::from)));
    let (llvm, focus) = Focus::load(&mut choice, &words.unwrap_or_default())?;
    // Its seeds may be temporary files, and libFuzzer never returns.
    let focus = Box::leak(Box::new(focus));
    let settings = Settings {
        folder: path_variable("OPTFUZZ_DIR").unwrap_or(Path::new(".").into()),
        llvm: choice,
        focus: focus.passes.clone(),
        seeds: focus.seeds.clone(),
        checks: variable("OPTFUZZ_ORACLE").as_deref().unwrap_or("all").parse().context("OPTFUZZ_ORACLE is wrong")?,
        profile: choice_variable("OPTFUZZ_PROFILE", "`all` or `production`")?,
        ..Settings::default()
    };
    Ok((llvm, settings))
}

fn hunt(llvm: &Llvm, settings: &Settings) -> Result<()> {
    campaign::warn_of_shortcomings(llvm)?;
    let stops = stops_on_new();
    let after_run = move |hunt: &mut Hunt| {
        let has_found = hunt.found.pop().is_some();
        if !stops {
            return hunt.catch_up();
        }
        // libFuzzer saves the current input on an abort, so pending failures, which are other inputs, are left alone.
        if has_found {
            process::abort();
        }
        Ok(())
    };
    campaign::install(Hunt::new(llvm, settings, Default::default())?, Box::new(after_run));
    Ok(())
}

/// Runs a case on LLVM. In a hunt, a new failure is reduced into `crashes/`. In a replay, a failure exits with 1.
pub fn run_file(file: CaseFile) {
    let text = || String::from_utf8_lossy(file.0);
    MODE.with_borrow_mut(|mode| match mode {
        Some(Mode::Replay(oracle)) => {
            if or_exit(replay::fails(oracle, file.0)) {
                if stops_on_new() { process::abort() } else { libfuzzer::exit(1) }
            }
        }
        // Only a crash makes libFuzzer save an input.
        Some(Mode::Minimize(minimizer)) => {
            if or_exit(minimizer.fails_alike(&text())) {
                process::abort()
            }
        }
        Some(Mode::Measure(meter)) => or_exit(meter.measure(&text())),
        None => campaign::run_input(&text()),
    });
}

/// Does the same for a generated case.
pub fn run(case: &Case) {
    run_file(CaseFile(case.to_string().as_bytes()));
}

/// The body of a `fuzz_mutator!` for [`CaseFile`]s.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize) -> usize {
    MODE.with_borrow_mut(|mode| {
        let Some(Mode::Minimize(minimizer)) = mode else { return campaign::next_input(data, size, max_size) };
        // libFuzzer takes no empty input.
        let text = or_exit(minimizer.reduced()).filter(|text| text.len() <= max_size).unwrap_or("\n".into());
        data[..text.len()].copy_from_slice(text.as_bytes());
        text.len()
    })
}
