//! The search for a smaller case that fails alike, whatever its language.

use std::fmt::Display;
use std::time::Instant;

use anyhow::Result;
use optfuzz_reducer::{Candidate, Reducer};

use super::budget::Budget;
use super::options::{Options, Reduced};
use crate::case::{CaseOf, Command, Reproducer};
use crate::check::{Failure, Kind, Oracle};
use crate::exec::{Limits, Llvm};
use crate::ir::Module;

/// One reduction: the search, and a worker for runs that make candidates rather than test them.
pub struct Reduction<'a, M = Module>
where
    CaseOf<M>: Candidate,
{
    pub reducer: Reducer<'a, CaseOf<M>, anyhow::Error>,
    pub oracle: Oracle,
    pub budget: Budget,
    pub keeps_command: bool,
}

impl<'a, M: Display + 'a> Reduction<'a, M>
where
    CaseOf<M>: Candidate,
{
    /// `test` tells whether a candidate's text and command are interesting, and `accepted` hears of each that is kept.
    pub fn new(
        case: CaseOf<M>,
        options: &'a Options,
        budget: Budget,
        oracle: impl Fn() -> Oracle,
        test: impl Fn(&mut Oracle, &str, &Command) -> Result<bool> + Copy + Send + 'a,
        mut accepted: impl FnMut(&CaseOf<M>) + 'a,
    ) -> Self {
        let job = || {
            let mut oracle = oracle().surviving_failures();
            move |case: &CaseOf<M>| {
                let ir = case.module.to_string();
                oracle.limits = budget.limits(ir.lines().count(), &case.command);
                test(&mut oracle, &ir, &case.command)
            }
        };
        let reducer = (1..options.jobs).fold(Reducer::new(case, job()), |reducer, _| reducer.with_job(job()));
        let reducer = reducer.stop_when(|| options.should_stop()).on_progress(move |case, progress| {
            tracing::trace!("after {} tests:\n{case}", progress.tests);
            if let Some(listener) = &options.on_progress {
                listener(case.printed());
            }
            accepted(case);
        });
        Reduction { reducer, oracle: oracle().surviving_failures(), budget, keeps_command: options.keeps_command }
    }

    pub fn finish(self) -> CaseOf<M> {
        tracing::debug!("{:?}", self.reducer.progress());
        self.reducer.into_best()
    }
}

/// A candidate has to fail alike and be sound. `search` returns the analysis that it has found to be stale, and
/// `tidy` makes a case from midway presentable.
pub fn shrink<M: Display>(
    llvm: &Llvm,
    start: CaseOf<M>,
    failure: &Failure,
    options: &Options,
    is_sound: impl Fn(&mut Oracle, &str, &Command) -> Result<bool> + Copy + Send,
    search: impl FnOnce(&mut Reduction<M>) -> Result<Option<String>>,
    tidy: fn(&mut M),
) -> Result<Option<Reduced>>
where
    CaseOf<M>: Candidate,
{
    let Some(budget) = calibrate(llvm, &start.printed(), failure, options)? else { return Ok(None) };
    let (kind, mut history) = (failure.signature.kind, Vec::new());
    let test = move |oracle: &mut Oracle, ir: &str, command: &Command| {
        let fails_alike = oracle.reproduce(ir, command, failure)?.is_some() && is_sound(oracle, ir, command)?;
        match &options.guard {
            Some(guard) if fails_alike => guard(ir, command),
            _ => Ok(fails_alike),
        }
    };
    let remember = |case: &CaseOf<M>| {
        if let Some(mut case) = kind.is_runaway().then(|| case.clone()) {
            tidy(&mut case.module);
            history.push(case.printed());
        }
    };
    let effort = options.effort.map_or(failure.effort_to_repeat(), |effort| failure.looked_for_with(effort));
    let oracle = || Oracle::new(llvm, options.limits).with_effort(effort);
    let mut reduction = Reduction::new(start, options, budget, oracle, test, remember);
    let stale_analysis = search(&mut reduction)?;
    let case = reduction.finish().printed();
    if kind.is_runaway() && options.should_stop() {
        return Ok(Some(Reduced { case, failure: failure.clone(), stale_analysis }));
    }

    let time = if kind == Kind::Hang { options.patience.min(options.limits.time) } else { options.limits.time };
    let mut oracle = Oracle::expecting(llvm, Limits { time, ..options.limits }, failure);
    match oracle.reproduce(&case.module, &case.command, failure)? {
        None if kind.is_runaway() => last_runaway(llvm, &history, failure, options),
        seen => Ok(Some(Reduced { case, failure: seen.unwrap_or_else(|| failure.clone()), stale_analysis })),
    }
}

/// The smallest budget within which the case shows its failure.
fn calibrate(llvm: &Llvm, case: &Reproducer, failure: &Failure, options: &Options) -> Result<Option<Budget>> {
    let mut budget = Budget::new(llvm, options.limits, Some(failure.signature.kind));
    let (mut oracle, ir) = (Oracle::expecting(llvm, options.limits, failure), &case.module);
    while !options.should_stop() {
        oracle.limits = budget.limits(ir.lines().count(), &case.command);
        let started = Instant::now();
        if oracle.reproduce(ir, &case.command, failure)?.is_some() {
            budget.settle_for(started.elapsed());
            return Ok(Some(budget));
        }
        if !budget.extend(oracle.limits.time) {
            break;
        }
    }
    Ok(None)
}

/// A case that is slow but finite shrinks until it just outlasts the short limit. This bisects the accepted cases for
/// the last one that exhausts the full limits.
fn last_runaway(
    llvm: &Llvm,
    mut history: &[Reproducer],
    failure: &Failure,
    options: &Options,
) -> Result<Option<Reduced>> {
    let (mut oracle, mut found) = (Oracle::new(llvm, options.limits), None);
    while !history.is_empty() && !options.should_stop() {
        let middle = history.len() / 2;
        let case = history[middle].clone();
        history = match oracle.reproduce(&case.module, &case.command, failure)? {
            Some(failure) => {
                found = Some(Reduced { case, failure, stale_analysis: None });
                &history[middle + 1..]
            }
            None => &history[..middle],
        };
    }
    Ok(found)
}
