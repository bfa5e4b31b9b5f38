//! Has the checks of analyses look at some of a hunt's clean cases, each with a share of the time that its yield earns.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::audit_plan::{Plan, Planner};
use crate::case::{Command, LLVM_IR, Reproducer};
use crate::check::{Checks, Depth, Effort, Failure, Oracle};
use crate::exec::Invocation;
use crate::generate::Repertoire;

/// A check's time over that of the ordinary runs: if it finds nothing, and if it finds as much in a second as they do.
const LEAST_SHARE: f64 = 0.08;
const MOST_SHARE: f64 = 0.3;
/// The same for a check that the user has named.
const NAMED_SHARE: f64 = 2.0;
/// A result's weight decays to a third over this many seconds of ordinary runs.
const MEMORY: f64 = 600.0;
/// A pass that has had less than one part in this many of the time for stale caches may overdraw it by this factor.
const PASSES: f64 = 80.0;
const OVERDRAFT: f64 = 1.3;

#[derive(Clone, Copy, Debug)]
pub enum Audit {
    Stale,
    Facts,
}

impl Audit {
    pub const BOTH: [Audit; 2] = [Audit::Stale, Audit::Facts];
}

/// A case that has run without a failure.
pub struct CleanCase<'a> {
    pub text: &'a str,
    pub command: &'a Command,
    /// It is empty unless [`Audits::wants_log`].
    pub log: &'a str,
    /// Its result, if the interpreter is likely to run it to its end.
    pub output: Option<&'a str>,
}

pub struct Examined {
    pub time: Duration,
    /// With the case that shows it.
    pub failure: Option<(Reproducer, Failure)>,
}

#[derive(Default)]
struct Account {
    seconds: f64,
    novelty: f64,
}

impl Account {
    fn rate(&self) -> f64 {
        self.novelty / self.seconds.max(1.0)
    }
}

pub struct Audits {
    checks: Checks,
    ordinary: Account,
    accounts: [Account; 2],
    planner: Planner,
}

impl Audits {
    pub fn new(checks: Checks, is_narrow: bool, seed: u64) -> Audits {
        let planner = Planner::new(is_narrow, seed);
        Audits { checks, ordinary: Account::default(), accounts: Default::default(), planner }
    }

    pub fn note_ordinary_run(&mut self, time: Duration, novelty: f64) {
        let decay = (-time.as_secs_f64() / MEMORY).exp();
        for account in self.accounts.iter_mut().chain([&mut self.ordinary]) {
            account.seconds *= decay;
            account.novelty *= decay;
        }
        self.ordinary.seconds += time.as_secs_f64();
        self.ordinary.novelty += novelty;
    }

    pub fn note(&mut self, audit: Audit, time: Duration, novelty: f64) {
        self.accounts[audit as usize].seconds += time.as_secs_f64();
        self.accounts[audit as usize].novelty += novelty;
    }

    /// None if the check has no time left. The caller is to [`note`](Audits::note) what has come of it.
    pub fn examine(
        &mut self,
        audit: Audit,
        auditor: &mut Oracle,
        repertoire: &Repertoire,
        clean: &CleanCase,
    ) -> Result<Option<Examined>> {
        let started = Instant::now();
        let is_due = self.is_due(audit, clean.command);
        let planned = match (audit, clean.output) {
            (Audit::Stale, _) if !clean.log.is_empty() => {
                // A pass that seldom changes the IR need not wait until the check is due.
                let fair_time = Duration::from_secs_f64(self.accounts[audit as usize].seconds / PASSES);
                self.planner.for_caches(auditor, repertoire, clean, (!is_due).then_some(fair_time))?
            }
            (Audit::Facts, Some(_)) if is_due => self.planner.for_facts(clean)?,
            _ => return Ok(None),
        };
        let mut failure = None;
        let mut is_in_vain = false;
        if let Some(Plan { case, checks }) = &planned {
            let invocation = Invocation::new(case.module.as_bytes(), &case.command, auditor.limits);
            let judgement = auditor.judge_with_effort(&invocation, Effort::QUICK.on(*checks))?;
            is_in_vain = judgement.agreement.is_some_and(|agreement| agreement.caches.is_empty());
            failure = judgement.verdict.failure();
        }
        let time = started.elapsed();
        self.planner.charge(time, is_in_vain);
        tracing::trace!(?audit, is_planned = planned.is_some(), microseconds = time.as_micros());
        let failure = failure.and_then(|failure| Some((failure.evidence.as_ref()?.case.clone()?, failure)));
        Ok(Some(Examined { time, failure }))
    }

    fn is_due(&self, audit: Audit, command: &Command) -> bool {
        has_analyses(command) && self.use_of_share(audit) <= 1.0
    }

    /// Does a run's log show which of its passes are worth examining?
    pub fn wants_log(&self, command: &Command) -> bool {
        has_analyses(command) && self.use_of_share(Audit::Stale) <= OVERDRAFT
    }

    /// How much of its time a check has had.
    fn use_of_share(&self, audit: Audit) -> f64 {
        let account = &self.accounts[audit as usize];
        let earned = (account.rate() / self.ordinary.rate().max(f64::MIN_POSITIVE)).min(1.0);
        let share = match self.depth(audit) {
            Depth::Off => return f64::INFINITY,
            Depth::Incidental => LEAST_SHARE + (MOST_SHARE - LEAST_SHARE) * earned,
            Depth::Full => NAMED_SHARE,
        };
        account.seconds / (share * self.ordinary.seconds).max(f64::MIN_POSITIVE)
    }

    fn depth(&self, audit: Audit) -> Depth {
        match audit {
            Audit::Stale => self.checks.stale_analyses,
            Audit::Facts => self.checks.false_facts,
        }
    }
}

fn has_analyses(command: &Command) -> bool {
    command.tool.language == LLVM_IR && !command.generates_code()
}

pub fn without_heading(case: &str) -> String {
    case.split_inclusive('\n').skip_while(|line| line.contains("RUN:") || line.trim().is_empty()).collect()
}

#[test]
fn a_check_earns_more_time_by_what_it_finds() {
    let seconds_given = |novelty| {
        let mut audits = Audits::new(Checks::ALL, false, 0);
        let mut given = 0;
        for _ in 0..100 {
            audits.note_ordinary_run(Duration::from_secs(1), 0.1);
            if audits.is_due(Audit::Facts, &Command::default()) {
                audits.note(Audit::Facts, Duration::from_secs(1), novelty);
                given += 1;
            }
        }
        given
    };
    assert_eq!([seconds_given(0.0), seconds_given(1.0)], [9, 31]);
}
