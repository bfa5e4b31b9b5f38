//! Reduces an LLVM IR case: prepares it and the server, then runs the edits of `schedule`.

use anyhow::{Result, bail};

use super::back_end::BackEnd;
use super::budget::Budget;
use super::options::{Options, Reduced};
use super::reduction::{Reduction, shrink};
use super::{analyses, normalize, symbols};
use crate::case::{Case, Command, Reproducer};
use crate::check::{Failure, Kind, Oracle, Verdict};
use crate::exec::{Invocation, Limits, Llvm};
use crate::ir::{Module, Name};

/// With this many definitions, one test of the failing function alone is likely to save several steps of halving.
const MANY_DEFINITIONS: usize = 16;

/// How the flags and function attributes that select a subtarget start.
const TARGET_OPTIONS: &[&str] = &["-mtriple=", "-mcpu=", "-mattr=", "\"target-", "\"tune-"];

/// Parses IR that LLVM accepts. If our parser rejects the text, it parses LLVM's print of it instead.
pub fn parse(oracle: &mut Oracle, ir: &str) -> Result<Module> {
    if let Ok(module) = ir.parse() {
        return Ok(module);
    }
    match oracle.optimize(ir, &Command::default())? {
        Verdict::Clean(printed) => Ok(printed.parse()?),
        Verdict::Rejected(rejection) => Err(rejection.into()),
        verdict => bail!("{verdict}"),
    }
}

pub fn reduce_ir(llvm: &Llvm, case: Case, failure: &Failure, options: &Options) -> Result<Option<Reduced>> {
    if failure.evidence.is_some() {
        return analyses::reduce(llvm, case, failure, options, shrink_ir);
    }
    let Some(mut reduced) = shrink_ir(llvm, case, failure, options)? else { return Ok(None) };
    if let Some((case, failure)) = broken_by_another_pass(llvm, &reduced, options)? {
        reduced = shrink_ir(llvm, case, &failure, options)?.unwrap_or(reduced);
    }
    reduced.failure.blame_staleness(llvm, options.limits, &reduced.case.module, &reduced.case.command)?;
    Ok(Some(reduced))
}

/// `-verify-each` skips a pass that has deleted its loop or queued it again, and so blames the next pass to run.
/// This looks for a pass without which the verifier has the same complaint.
fn broken_by_another_pass(llvm: &Llvm, reduced: &Reduced, options: &Options) -> Result<Option<(Case, Failure)>> {
    let Reproducer { command, module } = &reduced.case;
    let blamed = &reduced.failure.signature;
    let steps = command.pipeline.flatten();
    if blamed.kind != Kind::BrokenIr || steps.len() < 2 || options.keeps_command || options.guard.is_some() {
        return Ok(None);
    }
    let mut oracle = Oracle::new(llvm, options.limits);
    for dropped in (0..steps.len()).take_while(|_| !options.should_stop()) {
        let mut others = steps.clone();
        others.remove(dropped);
        let command = command.with_steps(others);
        if let Some(failure) = oracle.judge(module, &command)?.failure()
            && failure.signature.kind == Kind::BrokenIr
            && failure.signature.text == blamed.text
        {
            return Ok(Some((Case { command, module: module.parse()? }, failure)));
        }
    }
    Ok(None)
}

fn shrink_ir(llvm: &Llvm, mut case: Case, failure: &Failure, options: &Options) -> Result<Option<Reduced>> {
    case.module.name_unnamed();
    if failure.signature.kind == Kind::BrokenIr {
        // Without it, the oracle runs each failing candidate twice to find the pass to blame.
        case.command = case.command.verifying_each();
    }
    warm_up(llvm, &case, options.limits)?;
    let case = only_failing_function(llvm, &case, failure, options)?.unwrap_or(case);
    let search = |reduction: &mut Reduction| {
        reduction.run()?;
        let Some(analysis) = reduction.stale_analysis()? else { return Ok(None) };
        Ok(analysis.required().map(String::from))
    };
    let back_end = &BackEnd::of(&case.module.to_string(), &case.command);
    shrink(
        llvm,
        case,
        failure,
        options,
        |_, ir, command| Ok(back_end.is_kept_by(ir, command)),
        search,
        normalize::name_locals,
    )
}

/// Reduces a case that does not fail, as far as `is_interesting` still holds.
pub fn reduce_while(
    llvm: &Llvm,
    mut case: Case,
    options: &Options,
    is_interesting: impl Fn(&mut Oracle, &str, &Command) -> Result<bool> + Copy + Send,
) -> Result<Reproducer> {
    case.module.name_unnamed();
    let budget = Budget::new(llvm, options.limits, None);
    let mut reduction =
        Reduction::new(case, options, budget, || Oracle::new(llvm, options.limits), is_interesting, |_| {});
    reduction.run()?;
    Ok(reduction.finish().printed())
}

/// A large case without any definition but the function that failed, if that still fails.
fn only_failing_function(llvm: &Llvm, case: &Case, failure: &Failure, options: &Options) -> Result<Option<Case>> {
    let Some(failing_function) = &failure.victim else { return Ok(None) };
    let definitions = case.module.functions.iter().filter(|function| !function.is_declaration()).count();
    if definitions < MANY_DEFINITIONS {
        return Ok(None);
    }
    let mut case = case.clone();
    symbols::keep_only(&mut case.module, failing_function);
    let budget = Budget::new(llvm, options.limits, Some(failure.signature.kind));
    let ir = case.module.to_string();
    let mut oracle = Oracle::expecting(llvm, budget.limits(ir.lines().count(), &case.command), failure);
    let still_fails = oracle.reproduce(&ir, &case.command, failure)?.is_some();
    Ok(still_fails.then_some(case))
}

fn is_target_option(text: &str) -> bool {
    TARGET_OPTIONS.iter().any(|option| text.starts_with(option))
}

/// Initializes the case's target in the server. Otherwise each new worker would do so, once after every crash.
pub fn warm_up(llvm: &Llvm, case: &Case, limits: Limits) -> Result<()> {
    let mut sample: Module = "define i32 @f(i32 %x) {\n  %y = add i32 %x, 0\n  ret i32 %y\n}".parse()?;
    sample.triple.clone_from(&case.module.triple);
    // The reduction will try dropping the attributes, so the subtarget is needed both with and without them.
    let mut tuned = sample.functions[0].clone();
    tuned.name = Name::new("tuned");
    if let Some(definition) = case.module.functions.iter().find(|function| !function.is_declaration()) {
        tuned.attributes.extend(definition.attributes.iter().filter(|attribute| is_target_option(attribute)).cloned());
    }
    sample.functions.push(tuned);
    let ir = sample.to_string();
    let flags = case.command.flags.iter().filter(|flag| is_target_option(flag)).cloned().collect();
    let command = Command { flags, ..Command::new("function(early-cse)".parse()?) };
    // A CPU that doesn't fit the triple is a fatal error, which the server must not meet.
    if let Verdict::Clean(_) = Oracle::new(llvm, limits).judge(&ir, &command)? {
        llvm.engine().warm_up(&Invocation::new(ir.as_bytes(), &command, limits))?;
    }
    Ok(())
}
