//! Runs the IR of a compilation that has crashed in `opt` and `llc`, until one of them fails as the compiler did.

use anyhow::Result;
use itertools::Itertools;

use super::compilation::{Bench, Build, Compilation, CompilerCrash, Stage, Unit, quoted};
use super::diagnosis::{Bug, Diagnosis};
use crate::case::{Contents, Tool};
use crate::check::{Failure, Kind, Oracle, Verdict, names};
use crate::exec::{Cause, Limits, Llvm, Rejection};

/// `load` loads the compiler's LLVM as one of its tools.
pub fn replay(
    compilation: &Compilation,
    crash: &CompilerCrash,
    build: &dyn Build,
    bench: &Bench,
    load: &dyn Fn(Tool) -> Result<Llvm>,
    limits: Limits,
) -> Result<Diagnosis> {
    if let Some(stage) = crash.stage {
        tracing::info!("the compiler {} in {stage}", if crash.cause == Cause::Timeout { "hangs" } else { "crashes" });
    }
    let stages = [
        (Stage::Optimizer, Tool::OPT, &compilation.optimizer_inputs),
        (Stage::CodeGeneration, Tool::LLC, &compilation.codegen_inputs),
    ];
    for (stage, tool, units) in stages.into_iter().filter(|(.., units)| !units.is_empty()) {
        let llvm = load(tool)?;
        for unit in units {
            match replay_unit(&llvm, limits, unit, stage, crash) {
                Ok(Some(diagnosis)) => return Ok(diagnosis),
                Ok(None) => {}
                Err(error) => match error.downcast::<Rejection>()? {
                    Rejection::InvalidIr(complaint) if unit_is_from_front_end(compilation, unit) => {
                        let quote =
                            format!("  Its IR fails LLVM's verifier:\n{}", quoted(&complaint.lines().collect_vec()));
                        return Ok(Diagnosis::Crash { stage: Some(Stage::FrontEnd), quote });
                    }
                    // Another of rustc's threads may have been writing it.
                    rejection => tracing::debug!("skipping a module: {rejection}"),
                },
            }
        }
        // The compiler has settings that `opt` lacks, and printing loses the order of uses. Either can send the passes
        // another way, so the compiler itself gets as far as the one that crashes.
        if stage == Stage::Optimizer
            && crash.stage == Some(stage)
            && crash.cause != Cause::Timeout
            && let Some((pass, ir)) = build.before_crash(bench, limits.time)?
        {
            let commands = units[0].commands.iter().map(|whole| Ok(pass.commands(llvm.catalogue()?, whole)));
            let commands = commands.flatten_ok().collect::<Result<Vec<_>>>()?.into_iter().unique().collect();
            if let Ok(Some(diagnosis)) = replay_unit(&llvm, limits, &Unit { ir, commands, result: None }, stage, crash)
            {
                return Ok(diagnosis);
            }
        }
    }
    Ok(Diagnosis::Crash { stage: crash.stage, quote: last_words(crash) })
}

fn unit_is_from_front_end(compilation: &Compilation, unit: &Unit) -> bool {
    compilation.optimizer_inputs.first().is_some_and(|first| std::ptr::eq(first, unit))
}

fn replay_unit(
    llvm: &Llvm,
    limits: Limits,
    unit: &Unit,
    stage: Stage,
    crash: &CompilerCrash,
) -> Result<Option<Diagnosis>> {
    let mut oracle = Oracle::new(llvm, limits);
    let ir = oracle.text_of(Contents::decode(unit.ir.clone())?)?;
    let is_suspect = crash.stage.is_none_or(|crashed| crashed == stage);
    for command in &unit.commands {
        let failure = match oracle.judge(&ir, command)? {
            Verdict::Failed(failure) | Verdict::Excused(_, Some(failure)) => *failure,
            // rustc ends in the same way after any fatal error, even one that only refuses the input.
            Verdict::Excused(reason, None) if is_suspect && crash.cause == Cause::Exit && crash.stage.is_none() => {
                return Ok(Some(Diagnosis::Declined(format!("{reason}\n{}", last_words(crash)))));
            }
            // A stage that the compiler got through is run only to see whether it leaves broken IR.
            Verdict::Clean(_) if !is_suspect => break,
            verdict => {
                tracing::debug!("`{command}` is {verdict}");
                continue;
            }
        };
        if failure.signature.kind == Kind::BrokenIr || (is_suspect && is_alike(&failure, crash)) {
            let command = command.clone();
            return Ok(Some(Diagnosis::Bug(Bug { llvm: llvm.clone(), limits, ir, command, failure, stage }.into())));
        }
        tracing::debug!("`{command}` fails otherwise: {}", failure.signature);
    }
    Ok(None)
}

/// A command that lacks one of the compiler's settings may fail for that reason, and that must not be reported.
fn is_alike(failure: &Failure, crash: &CompilerCrash) -> bool {
    let kind = failure.signature.kind;
    match crash.log.lines().find_map(names::fatal_error) {
        _ if crash.cause == Cause::Timeout || has_run_out_of_memory(crash) => kind.is_runaway(),
        Some(words) => kind == Kind::FatalError && words == failure.signature.text,
        None if kind == Kind::Assertion && crash.log.contains(": Assertion ") => {
            crash.log.contains(&failure.signature.text)
        }
        None => kind != Kind::FatalError && !kind.is_runaway(),
    }
}

fn has_run_out_of_memory(crash: &CompilerCrash) -> bool {
    // A warning may quote a source that has these words.
    const SIGNS: &[&str] = &["ERROR: out of memory", "error in backend: out of memory", "what():  std::bad_alloc"];
    let is_sign =
        |line: &str| SIGNS.iter().any(|sign| line.ends_with(sign)) || line.starts_with("memory allocation of");
    crash.log.lines().any(is_sign)
}

/// The lines of a compiler's log that say why and where it has died.
fn last_words(crash: &CompilerCrash) -> String {
    const SIGNS: &[&str] = &["error", "ERROR", "Assertion", "UNREACHABLE", "panicked at", ".\t"];
    let ending = match crash.cause {
        Cause::Timeout => "It does not finish in time. If it is only slow, raise --timeout.".into(),
        Cause::Signal(number) => format!("It dies of signal {number}."),
        _ => String::new(),
    };
    let is_telling = |line: &&str| SIGNS.iter().any(|sign| line.contains(sign)) && !line.contains("Program arguments");
    let log = crash.log.replace(".\t", ".\t ");
    quoted(&ending.lines().chain(log.lines().filter(is_telling)).collect_vec())
}
