//! Reduces an MLIR case: its size measure, and the order in which the edits of `mlir_edits` and `passes` are tried.

use anyhow::{Result, anyhow};
use optfuzz_reducer::Candidate;

use super::cutoff::GrowingCutoff;
use super::mlir_edits::EDITS;
use super::options::{Options, Reduced};
use super::passes;
use super::reduction::{Reduction, shrink};
use crate::case::{Command, MlirCase, Reproducer};
use crate::check::{Failure, Oracle, Verdict};
use crate::exec::{Invocation, Llvm};
use crate::mlir::Module;

/// The measures of an MLIR case, the most important first.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct MlirSize {
    passes: usize,
    operations: usize,
    blocks: usize,
    /// Results, block arguments and operands.
    values: usize,
    /// The length of the command, the properties and the attributes.
    text: usize,
}

impl Candidate for MlirCase {
    type Size = MlirSize;

    fn size(&self) -> MlirSize {
        let mut size = MlirSize {
            passes: self.command.pipeline.passes().len(),
            text: self.command.arguments().map(|argument| argument.len()).sum(),
            ..MlirSize::default()
        };
        for op in self.module.walk() {
            size.operations += 1;
            size.values += op.results.len() + op.operands.len();
            for block in op.blocks() {
                size.blocks += 1;
                size.values += block.arguments.len();
            }
            for text in op.properties.iter().chain(&op.attributes) {
                size.text += text.len();
            }
        }
        size
    }
}

/// The result is in the dialects' custom syntax, where that still fails.
pub fn reduce_mlir(llvm: &Llvm, case: MlirCase, failure: &Failure, options: &Options) -> Result<Option<Reduced>> {
    let mut oracle = Oracle::expecting(llvm, options.limits, failure);
    // Verifiers accept some malformed operations that the custom syntax cannot express, so candidates must round-trip
    // through it if the input does.
    let input_round_trips = in_custom_syntax(&mut oracle, &case.module.to_string(), &case.command)?.is_some();
    let is_sound = |oracle: &mut Oracle, ir: &str, command: &Command| {
        Ok(!input_round_trips || in_custom_syntax(oracle, ir, command)?.is_some())
    };
    let search = |reduction: &mut Reduction<_>| {
        reduction.run_mlir()?;
        Ok(None)
    };
    let Some(mut reduced) = shrink(llvm, case, failure, options, is_sound, search, |_| {})? else { return Ok(None) };
    let Reproducer { command, module } = &mut reduced.case;
    if let Some(custom) = in_custom_syntax(&mut oracle, module, command)?
        && (failure.signature.kind.is_runaway() || oracle.reproduce(&custom, command, failure)?.is_some())
    {
        *module = custom;
    }
    Ok(Some(reduced))
}

/// The module in custom syntax, if the tool can print that and parse it again.
pub fn in_custom_syntax(oracle: &mut Oracle, ir: &str, command: &Command) -> Result<Option<String>> {
    let without_passes = command.with(Default::default());
    let Some(custom) = custom_syntax(oracle, ir, &without_passes)? else { return Ok(None) };
    match oracle.judge(&custom, &without_passes)? {
        Verdict::Clean(_) => Ok(Some(custom)),
        _ => Ok(None),
    }
}

/// What a command leaves of MLIR in either syntax, or else why it leaves nothing.
pub fn mlir_after(oracle: &mut Oracle, ir: &str, command: &Command) -> Result<Result<Module>> {
    let invocation = Invocation { print: true, ..Invocation::new(ir.as_bytes(), command, oracle.limits) };
    Ok(match oracle.judge_with_effort(&invocation, None)?.verdict {
        Verdict::Clean(printed) => printed.parse(),
        verdict => Err(anyhow!("{verdict}")),
    })
}

/// The same in the syntax that people read, and without the module that the tool puts around it.
pub fn custom_syntax(oracle: &mut Oracle, ir: &str, command: &Command) -> Result<Option<String>> {
    let Some(printed) = oracle.print(ir.as_bytes(), command)?.into_output() else { return Ok(None) };
    let printed = printed.trim_end();
    if let Some((aliases, rest)) = printed.split_once("module {\n")
        && (aliases.is_empty() || aliases.ends_with('\n'))
        && let Some(body) = rest.strip_suffix('}')
    {
        let dedented = body.split_inclusive('\n').map(|line| line.strip_prefix("  ").unwrap_or(line));
        return Ok(Some(aliases.to_owned() + &String::from_iter(dedented)));
    }
    Ok(Some(format!("{printed}\n")))
}

impl Reduction<'_, Module> {
    /// Repeats all edits until none is accepted.
    pub(super) fn run_mlir(&mut self) -> Result<()> {
        let mut cutoff = GrowingCutoff::new();
        loop {
            cutoff.start_round();
            let mut has_shrunk = cutoff.sweep(&mut self.reducer, passes::drop_passes)?;
            has_shrunk |= self.run_mlir_prefix()?;
            for edit in EDITS {
                has_shrunk |= cutoff.sweep(&mut self.reducer, |case, sites| {
                    edit(&mut case.module, sites);
                    case.module.close_functions();
                })?;
            }
            for edit in [passes::drop_parameters, passes::drop_flags, passes::join_adaptors, passes::drop_adaptors] {
                has_shrunk |= cutoff.sweep(&mut self.reducer, edit)?;
            }
            if self.reducer.is_stopped() || !(has_shrunk || cutoff.raise()) {
                return Ok(());
            }
        }
    }

    /// Replaces the input by the output of the longest prefix of the pipeline that keeps the failure, and drops that
    /// prefix. Returns whether there was one.
    fn run_mlir_prefix(&mut self) -> Result<bool> {
        let MlirCase { command, module } = self.reducer.best().clone();
        let steps = command.pipeline.flatten();
        let ir = module.to_string();
        for count in (1..steps.len()).rev() {
            if self.reducer.is_stopped() {
                break;
            }
            let prefix = command.with_steps(steps[..count].iter().cloned());
            let rest = command.with_steps(steps[count..].iter().cloned());
            if let Ok(module) = mlir_after(&mut self.oracle, &ir, &prefix)?
                && self.reducer.attempt(MlirCase { command: rest, module: module.unwrapped() })?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
