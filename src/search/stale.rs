//! The cases in which a pass has left an analysis stale, until they have been shown to the passes that trust it.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::maker::CaseMaker;
use super::pools::Styled;
use crate::check::{Analysis, Failure, Kind};

/// How many turns each case gets.
const TURNS: usize = 24;
/// How many cases of one fault are taken. Each has other ways for a later pass to trip.
const CASES_PER_FAULT: usize = 48;
/// How many of those may wait at once. Most that come meanwhile are their mutants, which would use up the share in a moment.
/// With room for one of them, the edits pile up from case to case.
const WAITING_PER_FAULT: usize = 2;
/// A new failure counts as this many of those, since further ones would be symptoms of the same fault.
const CASES_PER_CONSEQUENCE: usize = 16;

/// A fault of one pass.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct LeftStale {
    pub analysis: Analysis,
    /// The class of the pass that does not keep it up to date.
    pub pass: String,
}

impl LeftStale {
    /// None for any other kind of failure.
    pub fn of(failure: &Failure) -> Option<LeftStale> {
        let evidence = failure.evidence.as_ref().filter(|_| failure.signature.kind == Kind::StaleAnalysis)?;
        Some(LeftStale { analysis: evidence.analysis, pass: failure.pass.clone()? })
    }
}

pub struct StaleCase<M: CaseMaker> {
    pub fault: LeftStale,
    /// Its last pass prints the stale analysis.
    pub styled: Styled<M>,
    turns_left: usize,
}

pub struct StaleCases<M: CaseMaker> {
    waiting: VecDeque<StaleCase<M>>,
    taken: FxHashMap<LeftStale, usize>,
}

impl<M: CaseMaker> StaleCases<M> {
    pub fn new() -> Self {
        StaleCases { waiting: VecDeque::new(), taken: FxHashMap::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Is there room for another case of this fault, both in its share and among those that wait?
    pub fn wants(&self, fault: &LeftStale) -> bool {
        let taken = self.taken.get(fault).copied().unwrap_or_default();
        let waiting = self.waiting.iter().filter(|case| case.fault == *fault).count();
        taken < CASES_PER_FAULT && waiting < WAITING_PER_FAULT
    }

    pub fn add(&mut self, fault: &LeftStale, styled: Styled<M>) {
        *self.taken.entry(fault.clone()).or_default() += 1;
        // The case whose turn it is stays at the back.
        self.waiting.push_front(StaleCase { fault: fault.clone(), styled, turns_left: TURNS });
    }

    /// The case whose turn it is. They take turns, so that a frequent fault does not hold up a rare one.
    pub fn next(&mut self) -> Option<&StaleCase<M>> {
        self.waiting.retain(|case| case.turns_left > 0);
        let mut case = self.waiting.pop_front()?;
        case.turns_left -= 1;
        self.waiting.push_back(case);
        self.waiting.back()
    }

    /// Notes that the case of the last turn has led to a new failure.
    pub fn note_consequence(&mut self) {
        let Some(last) = self.waiting.back_mut() else { return };
        last.turns_left = 0;
        *self.taken.entry(last.fault.clone()).or_default() += CASES_PER_CONSEQUENCE;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Generator;

    fn offer(cases: &mut StaleCases<Generator>, pass: &str) {
        let case = "; RUN: opt -passes=gvn -S %s\n".parse().unwrap();
        let fault = LeftStale { analysis: Analysis::Memoryssa, pass: pass.into() };
        if cases.wants(&fault) {
            cases.add(&fault, Styled { case, style: Default::default() });
        }
    }

    fn turns(cases: &mut StaleCases<Generator>) -> Vec<String> {
        std::iter::from_fn(|| Some(cases.next()?.fault.pass.clone())).collect()
    }

    #[test]
    fn cases_take_turns_and_a_fault_gets_only_its_share() {
        let mut cases = StaleCases::new();
        for pass in ["a", "b", "a", "a"] {
            offer(&mut cases, pass);
        }
        assert_eq!(turns(&mut cases), ["a", "b", "a"].repeat(TURNS));
        for earlier in WAITING_PER_FAULT..=CASES_PER_FAULT {
            offer(&mut cases, "a");
            assert_eq!(turns(&mut cases).is_empty(), earlier == CASES_PER_FAULT);
        }
    }

    #[test]
    fn a_fault_is_left_alone_after_a_few_consequences() {
        let mut cases = StaleCases::new();
        for _ in 0..CASES_PER_FAULT / CASES_PER_CONSEQUENCE {
            offer(&mut cases, "a");
            assert!(cases.next().is_some());
            offer(&mut cases, "newcomer");
            cases.note_consequence();
            assert_eq!(turns(&mut cases), ["newcomer"; TURNS]);
        }
        offer(&mut cases, "a");
        assert!(turns(&mut cases).is_empty());
    }
}
