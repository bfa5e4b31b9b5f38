//! Reduces a false fact or a stale analysis, and looks for a later pass that fails on the latter.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::options::{Options, Reduced};
use crate::case::{Case, Command, Level, Pass, Pipeline, Reproducer, Step};
use crate::check::{Analysis, Checks, Consequence, Effort, Failure, Kind, Oracle, Verdict};
use crate::exec::{Limits, Llvm};

/// How long a later pass may take. One that hangs is not looked for.
const VICTIM_TIME: Duration = Duration::from_millis(200);

type Shrink = fn(&Llvm, Case, &Failure, &Options) -> Result<Option<Reduced>>;

pub fn reduce(
    llvm: &Llvm,
    case: Case,
    failure: &Failure,
    options: &Options,
    shrink: Shrink,
) -> Result<Option<Reduced>> {
    // The evidence has the IR as the one pass, or the analysis, has met it.
    let start = shown_case(failure).and_then(parsed).unwrap_or(case);
    let original = start.printed();
    let Some(mut reduced) = shrink(llvm, start, failure, options)? else { return Ok(None) };
    if let Some(cause) = wrong_known_bits(llvm, &reduced, options)? {
        reduced.failure = cause;
    }
    let failure = &reduced.failure.clone();
    // The check adds the printers itself, so the reduction has dropped them. The reader of a report needs them.
    if let Some(shown) = shown_case(&reduced.failure) {
        let mut oracle = Oracle::expecting(llvm, options.limits, failure);
        let modules = [Some(reduced.case.module.clone()), parsed(shown).map(|case| case.module.to_string())];
        let command = shortest(&shown.command);
        for module in modules.into_iter().flatten() {
            if let Some(failure) = oracle.reproduce(&module, &command, failure)? {
                reduced = Reduced { case: Reproducer { command, module }, failure, stale_analysis: None };
                break;
            }
        }
    }
    if failure.signature.kind == Kind::StaleAnalysis {
        let cases = shown_case(&reduced.failure).into_iter().chain([&original]).cloned().collect_vec();
        let consequence = consequence(llvm, &cases, options, shrink)?;
        if let Some(evidence) = &mut reduced.failure.evidence {
            reduced.stale_analysis = Some(evidence.analysis.to_string());
            evidence.consequence = consequence;
        }
    }
    Ok(Some(reduced))
}

/// Sign bits are derived from known bits, so those get the blame if the small case shows them to be wrong too.
fn wrong_known_bits(
    llvm: &Llvm,
    Reduced { case, failure, .. }: &Reduced,
    options: &Options,
) -> Result<Option<Failure>> {
    if failure.evidence.as_ref().is_none_or(|evidence| evidence.analysis != Analysis::SignBits) {
        return Ok(None);
    }
    let mut effort = Effort::MANY_SAMPLES;
    effort.analysis = Some(Analysis::KnownBits);
    let mut oracle = Oracle::new(llvm, options.limits).with_effort(effort.on(Checks::FACTS));
    let seen = oracle.judge(&case.module, &case.command)?.failure();
    Ok(seen.filter(|seen| seen.signature.kind == Kind::FalseFact))
}

/// Function passes need no adaptor, as long as all are such. They then take turns on each function, to the same effect.
fn shortest(command: &Command) -> Command {
    match &Pipeline::from_iter(command.pipeline.flatten()).steps[..] {
        [Step::Nest(adaptor, inner)] if adaptor.name == "function" => command.with(inner.clone()),
        _ => command.clone(),
    }
}

fn shown_case(failure: &Failure) -> Option<&Reproducer> {
    failure.evidence.as_ref()?.case.as_ref()
}

fn parsed(case: &Reproducer) -> Option<Case> {
    Some(Case { command: case.command.clone(), module: case.module.parse().ok()? })
}

/// A reduced case in which a later pass crashes or miscompiles, and only because of the cache.
fn consequence(llvm: &Llvm, cases: &[Reproducer], options: &Options, shrink: Shrink) -> Result<Option<Consequence>> {
    for case in cases {
        let Some((case, failure)) = victim(llvm, case, options)? else { continue };
        let Some(Reduced { case, failure, stale_analysis }) = shrink(llvm, case, &failure, options)? else { continue };
        let oracle = Oracle::expecting(llvm, options.limits, &failure);
        // The reduction may have come upon a failure that needs no cache.
        if stale_analysis.is_some() && oracle.confirm(&case.module, &case.command, &failure)? {
            let command = llvm.as_typed(&case.command).to_string();
            return Ok(Some(Consequence { command, module: case.module, failure: failure.to_string() }));
        }
    }
    Ok(None)
}

/// Tries each pass in the place of the last printer, those of the default pipelines first.
fn victim(llvm: &Llvm, case: &Reproducer, options: &Options) -> Result<Option<(Case, Failure)>> {
    let catalogue = llvm.catalogue()?;
    let limits = Limits { time: VICTIM_TIME, ..options.limits };
    let mut oracle = Oracle::new(llvm, limits).with_effort(Effort::QUICK.on(Checks::MISCOMPILE));
    let Some((_, prefix)) = case.command.pipeline.steps.split_last() else { return Ok(None) };
    let users = catalogue.transforms().filter(|pass| pass.level >= Level::Function && !pass.needs_target);
    for pass in users.sorted_by_cached_key(|pass| !catalogue.is_standard(&pass.name)) {
        if options.should_stop() {
            break;
        }
        let command = case.command.with_steps(prefix.iter().cloned().chain([pass.step()]));
        let failure = oracle.judge(&case.module, &command)?.failure();
        let Some(failure) = failure.filter(|failure| !failure.signature.kind.is_runaway()) else { continue };
        let invalidate = Step::at(Level::Module, Pass::new("invalidate<all>"));
        let invalidated = case.command.with_steps(prefix.iter().cloned().chain([invalidate, pass.step()]));
        if matches!(oracle.judge(&case.module, &invalidated)?, Verdict::Clean(_)) {
            return Ok(parsed(&Reproducer { command, module: case.module.clone() }).map(|case| (case, failure)));
        }
    }
    Ok(None)
}
