//! Readies a case of LLVM's IR for the search.

use anyhow::{Result, bail};

use super::budget::Budget;
use super::reduction::{Reduction, shrink};
use super::{Options, Reduced, reproduce, symbols, tidy};
use crate::case::{Case, Command};
use crate::ir::Module;
use crate::llvm::{Job, Limits, Llvm};
use crate::oracle::{Failure, Kind, Oracle, Verdict};

/// Reads IR that LLVM accepts. What our parser can't take as it was written, LLVM prints afresh first.
pub fn parse(oracle: &mut Oracle, ir: &str) -> Result<Module> {
    if let Ok(module) = ir.parse() {
        return Ok(module);
    }
    match oracle.optimize(ir, &Command::default())? {
        Verdict::Clean(printed) => Ok(printed.parse()?),
        verdict => bail!("{verdict}"),
    }
}

pub fn reduce_ir(llvm: &Llvm, mut case: Case, failure: &Failure, options: &Options) -> Result<Option<Reduced>> {
    case.module.name_unnamed();
    if failure.signature.kind == Kind::BrokenIr {
        // Without it, the oracle runs each failing candidate twice to find the pass to blame.
        case.command = case.command.verifying_each();
    }
    warm_up(llvm, &case, options.limits)?;
    let case = isolated(llvm, &case, failure, options)?.unwrap_or(case);
    let search = |reduction: &mut Reduction| {
        reduction.run()?;
        Ok(reduction.stale_analysis()?.and_then(|it| it.required().map(String::from)))
    };
    shrink(llvm, case, failure, options, |_, _, _| Ok(true), search, tidy::name_locals)
}

/// The function that failed without the others, if it still fails. That spares halving a large module step by step.
fn isolated(llvm: &Llvm, case: &Case, failure: &Failure, options: &Options) -> Result<Option<Case>> {
    const MANY: usize = 16;
    let is_large = case.module.functions.iter().filter(|it| !it.is_declaration()).count() >= MANY;
    let Some(function) = failure.victim.as_ref().filter(|_| is_large) else { return Ok(None) };
    let mut case = case.clone();
    symbols::keep_only(&mut case.module, function);
    let budget = Budget::new(options.limits, Some(failure.signature.kind));
    let ir = case.module.to_string();
    let mut oracle = Oracle::expecting(llvm, budget.limits(ir.lines().count(), &case.command), failure);
    Ok(reproduce(&mut oracle, &ir, &case.command, failure)?.map(|_| case))
}

/// Sets the case's target up in the server, or each worker would do so again after every crash.
pub fn warm_up(llvm: &Llvm, case: &Case, limits: Limits) -> Result<()> {
    let is_target =
        |text: &str| ["-mtriple=", "-mcpu=", "-mattr=", "\"target-", "\"tune-"].iter().any(|it| text.starts_with(it));
    let mut sample: Module = "define i32 @f(i32 %x) {\n  %y = add i32 %x, 0\n  ret i32 %y\n}".parse()?;
    sample.triple.clone_from(&case.module.triple);
    // The attributes will be dropped at some point, so the target is needed both with and without them.
    let mut tuned = sample.functions[0].clone();
    tuned.name = crate::ir::Name::new("tuned");
    let attributes = case.module.functions.iter().find(|it| !it.is_declaration()).map(|it| &it.attributes);
    tuned.attributes.extend(attributes.into_iter().flatten().filter(|it| is_target(it)).cloned());
    sample.functions.push(tuned);
    let flags = case.command.flags.iter().filter(|it| is_target(it)).cloned().collect();
    let (ir, command) = (sample.to_string(), Command { flags, ..Command::new("function(early-cse)".parse()?) });
    // A CPU that doesn't fit the triple is a fatal error, which the server must not meet.
    if let Verdict::Clean(_) = Oracle::new(llvm, limits).judge(&ir, &command)? {
        llvm.warm_up(&Job::new(ir.as_bytes(), &command, limits))?;
    }
    Ok(())
}
