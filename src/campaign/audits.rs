//! Has the checks of analyses look at some of a hunt's clean cases, each with a share of the time that its yield earns.

use std::time::Duration;

use anyhow::Result;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::case::{Command, LLVM_IR, Reproducer};
use crate::check::analyses::single_steps;
use crate::check::{Checks, Depth, Oracle, Verdict};
use crate::generate::Repertoire;

/// A check's time over that of the ordinary runs: if it finds nothing, and if it finds as much in a second as they do.
const LEAST_SHARE: f64 = 0.08;
const MOST_SHARE: f64 = 0.3;
/// The same for a check that the user has named.
const NAMED_SHARE: f64 = 2.0;
/// A result's weight decays to a third over this many seconds of ordinary runs.
const MEMORY: f64 = 600.0;

#[derive(Clone, Copy)]
pub enum Audit {
    Stale,
    Facts,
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
    /// Whether the hunt is only about some passes, so that other analyses than theirs are of no interest.
    is_narrow: bool,
    ordinary: Account,
    accounts: [Account; 2],
    /// The time that each pass has been examined for.
    by_pass: FxHashMap<SmolStr, Duration>,
    last_pass: SmolStr,
    takes_output: bool,
}

impl Audits {
    pub fn new(checks: Checks, is_narrow: bool) -> Audits {
        Audits {
            checks,
            is_narrow,
            ordinary: Account::default(),
            accounts: Default::default(),
            by_pass: FxHashMap::default(),
            last_pass: SmolStr::default(),
            takes_output: false,
        }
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
        if let Audit::Stale = audit {
            *self.by_pass.entry(std::mem::take(&mut self.last_pass)).or_default() += time;
        }
    }

    pub fn is_due(&self, audit: Audit, command: &Command) -> bool {
        let account = &self.accounts[audit as usize];
        let earned = (account.rate() / self.ordinary.rate().max(f64::MIN_POSITIVE)).min(1.0);
        let share = match self.depth(audit) {
            Depth::Off => return false,
            Depth::Incidental => LEAST_SHARE + (MOST_SHARE - LEAST_SHARE) * earned,
            Depth::Full => NAMED_SHARE,
        };
        command.tool.language == LLVM_IR && account.seconds <= share * self.ordinary.seconds
    }

    fn depth(&self, audit: Audit) -> Depth {
        match audit {
            Audit::Stale => self.checks.stale_analyses,
            Audit::Facts => self.checks.false_facts,
        }
    }

    /// The one pass of a clean case that has been examined least, with the IR that it meets.
    pub fn stale_case(
        &mut self,
        oracle: &mut Oracle,
        repertoire: &Repertoire,
        case: &Reproducer,
    ) -> Result<Option<(Reproducer, Checks)>> {
        let steps = single_steps(oracle.llvm().catalogue()?, &case.command.pipeline);
        let names = steps.iter().map(|step| &step.first_pass().name).enumerate();
        let wanted = names.filter(|(_, name)| repertoire.focus().is_empty() || repertoire.focus().contains(name));
        let Some((index, name)) = wanted.min_by_key(|(_, name)| self.by_pass.get(*name)) else { return Ok(None) };
        self.last_pass = name.clone();
        let mut module = case.module.clone();
        if index > 0 {
            let prefix = case.command.with_steps(steps[..index].to_vec());
            let Verdict::Clean(output) = oracle.optimize(&module, &prefix)? else { return Ok(None) };
            module = output;
        }
        Ok(Some((Reproducer { command: case.command.with_steps([steps[index].clone()]), module }, Checks::STALE)))
    }

    /// A clean case's module and its result in turn, since analyses meet both kinds of IR.
    pub fn facts_case(&mut self, case: &Reproducer, output: &str) -> Result<(Reproducer, Checks)> {
        self.takes_output = !self.takes_output;
        let module = if self.takes_output && !output.is_empty() { output } else { &case.module }.to_owned();
        Ok(if self.is_narrow {
            (
                Reproducer { command: case.command.clone(), module },
                Checks { false_facts: Depth::Incidental, ..Checks::CRASH },
            )
        } else {
            (Reproducer { command: case.command.with("no-op-module".parse()?), module }, Checks::FACTS)
        })
    }
}

#[test]
fn a_check_earns_more_time_by_what_it_finds() {
    let seconds_given = |novelty| {
        let mut audits = Audits::new(Checks::ALL, false);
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
