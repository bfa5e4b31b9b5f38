//! Compiles a victim, and follows what comes of that: a crash, or else a wrong answer.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;

use super::compilation::Bench;
use super::diagnosis::{Diagnosis, Origin};
use super::victim::{Prepared, Victim};
use super::{crash, isolate, native, wrong_answer};
use crate::case::Tool;
use crate::check::{Agreement, Checks, Kind};
use crate::exec::{Cause, Limits};
use crate::files::CannotWrite;

/// A back end can miscompile too, so agreement in the interpreter does not make a source clean.
const MACHINE_CODE: &str = "the optimizer's result is right in every trial, but only --run looks at the machine code";

pub struct Settings<'a> {
    /// A folder for all intermediate files.
    pub scratch: &'a Path,
    pub limits: Limits,
    pub checks: Checks,
    /// Those of `--llvm`, where a compiler is looked for that is not on the PATH.
    pub builds: &'a [PathBuf],
    pub plugins: &'a [PathBuf],
    /// Whether the user's program may be built and run.
    pub may_run: bool,
}

pub fn diagnose(victim: &Victim, settings: &Settings) -> Result<(Diagnosis, Origin)> {
    let scratch = tempfile::tempdir_in(settings.scratch).context(CannotWrite::Temporary)?;
    let bench = &Bench { scratch: scratch.path().into(), limits: settings.limits };
    let Prepared { compiler, build, command } = victim.prepare(settings.builds, bench)?;
    tracing::info!("compiling with {}", compiler.version);
    let compilation = build.compile(bench)?;
    let load = |tool| compiler.load_llvm(tool, settings.plugins);
    // What the compiler was given time for is no hang when it is run again.
    let limits = Limits { time: compilation.time_limit, ..settings.limits };

    let diagnosis = match &compilation.crash {
        Some(compiler_crash) => crash::replay(&compilation, compiler_crash, &*build, bench, &load, limits)?,
        None if !settings.checks.miscompiles => Diagnosis::NoFailure(Agreement::default()),
        None => {
            let llvm = &load(Tool::OPT)?;
            match wrong_answer::interpret(llvm, limits, &compilation, &*build, bench)? {
                Diagnosis::NoFailure(agreement) if settings.may_run => {
                    native::compare(llvm, limits, &compilation, &*build, bench, agreement)?
                }
                Diagnosis::NoFailure(agreement) if agreement.is_conclusive() => {
                    Diagnosis::NoFailure(agreement.merge(Agreement::nothing(MACHINE_CODE)))
                }
                diagnosis => diagnosis,
            }
        }
    };
    let diagnosis = match diagnosis {
        Diagnosis::Bug(bug) => Diagnosis::Bug(isolate::to_one_pass(*bug)?.into()),
        other => other,
    };
    let symptom = match (&diagnosis, &compilation.crash) {
        (Diagnosis::Bug(bug), Some(crash)) if crash.cause == Cause::Timeout => format!("It hangs in {}.", bug.stage),
        (Diagnosis::Bug(bug), Some(_)) => format!("It crashes because of a fault in {}.", bug.stage),
        (Diagnosis::Bug(bug), None) if bug.failure.signature.kind == Kind::BrokenIr => {
            "It succeeds, but its optimizer breaks the IR on the way.".into()
        }
        _ => "Its optimizer miscompiles the IR that the case was reduced from.".into(),
    };
    Ok((diagnosis, Origin { command: Origin::quoted(&command), compiler_version: compiler.version, symptom }))
}

impl Origin {
    /// A command on one line, as a shell would take it.
    pub fn quoted(words: &[String]) -> String {
        let is_plain =
            |word: &str| word.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_=+,./:".contains(letter));
        let quote = |word: &String| {
            let word = word.replace(char::is_control, " ");
            if is_plain(&word) { word } else { shlex::try_quote(&word).unwrap_or_default().into_owned() }
        };
        words.iter().map(quote).join(" ")
    }
}
