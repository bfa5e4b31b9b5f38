//! Tries to show a failure under a plain `llc`, which runs passes of `opt` that no default pipeline does.

use anyhow::Result;

use crate::case::{Case, Command, Pipeline, Tool};
use crate::check::refinement::{Comparison, compare};
use crate::check::{Effort, Failure, Kind, Oracle};
use crate::exec::{Invocation, Limits, Llvm, Worker};
use crate::generate::Target;
use crate::ir::Module;
use crate::reduce::Reduced;
use crate::target::Choice;
use crate::triage::confirm::objection_to;

/// The level that most people run.
const LEVEL: u8 = 2;

pub struct BackEnd {
    pub llc: Llvm,
    pub limits: Limits,
}

impl BackEnd {
    /// None unless the build has a real `llc`, which the reader of a report can run.
    pub fn beside(llvm: &Llvm, limits: Limits) -> Option<BackEnd> {
        let choice = Choice { name: Some(llvm.program()?.path.clone()), tool: Tool::LLC, ..Choice::default() };
        let llc = crate::logging::quietly(|| choice.load()).ok().filter(|llc| llc.program().is_some())?;
        Some(BackEnd { llc, limits })
    }

    /// `case` has a mainstream target, and `pass` is the name of the one that fails.
    pub fn shows(&self, case: &Case, failure: &Failure, pass: &str) -> Result<Option<Reduced>> {
        let flags = case.command.flags.iter().filter(|flag| Target::is_flag(flag)).cloned().collect();
        let level = case.command.pipeline.codegen_level().filter(|_| case.command.generates_code());
        let command = Command { tool: Tool::LLC, pipeline: Pipeline::codegen(level.unwrap_or(LEVEL)), flags };
        let case = Case { command, module: case.module.clone() };
        match failure.signature.kind {
            Kind::Miscompile => self.miscompiles(case, failure, pass),
            _ => self.crashes(&case, failure),
        }
    }

    fn crashes(&self, case: &Case, expected: &Failure) -> Result<Option<Reduced>> {
        let case = case.printed();
        let Some(failure) = Oracle::new(&self.llc, self.limits).judge(&case.module, &case.command)?.failure() else {
            return Ok(None);
        };
        // `llc` has other names for its passes, so the failure has to be known by its place.
        let (ours, theirs) = (&failure.signature, &expected.signature);
        let is_placed = ours.function.is_some() || ours.pass == theirs.pass;
        if !is_placed || (ours.kind, &ours.text, &ours.function) != (theirs.kind, &theirs.text, &theirs.function) {
            return Ok(None);
        }
        let shown = Reduced { case, failure, stale_analysis: None };
        let is_confirmed = objection_to(&self.llc, &shown, self.limits)?.is_none();
        Ok(is_confirmed.then(|| Reduced { failure: Failure { pass: expected.pass.clone(), ..shown.failure }, ..shown }))
    }

    /// Machine code cannot be compared, so `llc` is stopped before the pass and after it.
    fn miscompiles(&self, case: Case, expected: &Failure, pass: &str) -> Result<Option<Reduced>> {
        // Some passes have no dashes in their names there.
        for name in [pass.to_owned(), pass.replace('-', "")] {
            let stopped = |when: &str| {
                let mut case = case.clone();
                case.command.flags.push(format!("-stop-{when}={name}"));
                case
            };
            let Some(before) = self.ir_left_by(&stopped("before"))? else { continue };
            let Some(after) = self.ir_left_by(&stopped("after"))? else { continue };
            // The input has to be wrong afterwards too, and not only what earlier passes have made of it.
            let input = Module { layout: after.layout.clone(), triple: after.triple.clone(), ..case.module.clone() };
            if let Comparison::Differs(_) = compare(&before, &after, Effort::MANY_SAMPLES)
                && let Comparison::Differs(witness) = compare(&input, &after, Effort::MANY_SAMPLES)
                && let failure = Failure::miscompile(expected.pass.as_deref().unwrap_or(pass), *witness)
                && failure.repeats(expected)
            {
                return Ok(Some(Reduced { case: stopped("after").printed(), failure, stale_analysis: None }));
            }
        }
        Ok(None)
    }

    /// The IR at the top of the MIR that `llc` prints when it is stopped.
    fn ir_left_by(&self, case: &Case) -> Result<Option<Module>> {
        let Some(mut program) = Worker::standalone(&self.llc) else { return Ok(None) };
        let ir = case.module.to_string();
        let invocation = Invocation { print: true, ..Invocation::new(ir.as_bytes(), &case.command, self.limits) };
        let mir = program.run(&invocation)?.outcome.into_output().unwrap_or_default();
        let ir = mir.strip_prefix("--- |\n").and_then(|rest| rest.split("\n...").next());
        Ok(ir.and_then(|ir| ir.parse().ok()))
    }
}
