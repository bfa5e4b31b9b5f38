//! Has the checks of analyses look at some of a hunt's clean cases, each with a share of the time that its yield earns.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, RngExt, SeedableRng};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::case::{Command, LLVM_IR, PassInfo, Reproducer, Step};
use crate::check::analyses::single_steps;
use crate::check::{Checks, Depth, Effort, Failure, Oracle, Verdict};
use crate::exec::Invocation;
use crate::generate::{Dice, Repertoire, noise};
use crate::mutate::mask_operands;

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
/// How often a pass is examined that shows no sign of a change. One that hides its changes is the worst.
const BLIND: f64 = 0.4;
/// How often the facts are those of a case's result, and how often a module's operands are masked first.
const OF_OUTPUT: f64 = 0.3;
const MASKED: f64 = 0.5;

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
    /// Whether the hunt is only about some passes, so that other analyses than theirs are of no interest.
    is_narrow: bool,
    ordinary: Account,
    accounts: [Account; 2],
    /// The time that each class of pass has been examined for.
    by_pass: FxHashMap<SmolStr, Duration>,
    last_pass: SmolStr,
    random: ChaCha8Rng,
}

impl Audits {
    pub fn new(checks: Checks, is_narrow: bool, seed: u64) -> Audits {
        Audits {
            checks,
            is_narrow,
            ordinary: Account::default(),
            accounts: Default::default(),
            by_pass: FxHashMap::default(),
            last_pass: SmolStr::default(),
            random: ChaCha8Rng::seed_from_u64(seed),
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

    /// None if the check has no time left. The caller is to [`note`](Audits::note) what has come of it.
    pub fn examine(
        &mut self,
        audit: Audit,
        auditor: &mut Oracle,
        repertoire: &Repertoire,
        clean: &CleanCase,
    ) -> Result<Option<Examined>> {
        let started = Instant::now();
        let case = || Reproducer { command: clean.command.clone(), module: without_heading(clean.text) };
        let planned = match (audit, clean.output) {
            (Audit::Stale, _) if !clean.log.is_empty() => self.stale_case(auditor, repertoire, &case(), clean.log)?,
            (Audit::Facts, Some(output)) if self.is_due(audit, clean.command) => {
                Some(self.facts_case(&case(), output)?)
            }
            _ => return Ok(None),
        };
        let mut failure = None;
        if let Some((case, checks)) = &planned {
            let invocation = Invocation::new(case.module.as_bytes(), &case.command, auditor.limits);
            failure = auditor.judge_with_effort(&invocation, Effort::QUICK.on(*checks))?.verdict.failure();
        }
        let time = started.elapsed();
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

    /// A pass of a clean case, with the IR that it meets. Of those that seem to have changed the IR, it is the one that
    /// has been examined least. If that is one which seldom does, it need not wait until the check is due.
    fn stale_case(
        &mut self,
        oracle: &mut Oracle,
        repertoire: &Repertoire,
        case: &Reproducer,
        log: &str,
    ) -> Result<Option<(Reproducer, Checks)>> {
        let llvm = oracle.llvm().clone();
        let catalogue = llvm.catalogue()?;
        let is_due = self.is_due(Audit::Stale, &case.command);
        let is_blind = is_due && self.random.random_bool(BLIND);
        let changing = changing_passes(log);
        let fair_time = Duration::from_secs_f64(self.accounts[Audit::Stale as usize].seconds / PASSES);
        let time_of = |pass: &PassInfo| self.by_pass.get(&pass.class).copied().unwrap_or_default();
        let is_wanted = |pass: &&PassInfo| {
            let is_in_focus = repertoire.focus().is_empty() || repertoire.focus().contains(&pass.name);
            pass.is_transform() && is_in_focus && (is_due || time_of(pass) < fair_time)
        };
        let candidates: Vec<&PassInfo> = if is_blind {
            case.command.pipeline.passes().into_iter().filter_map(|pass| catalogue.info(pass)).collect()
        } else {
            changing.iter().filter_map(|class| catalogue.by_class(class)).collect()
        };
        let Some(pass) = candidates.into_iter().filter(is_wanted).min_by_key(|pass| time_of(pass)) else {
            return Ok(None);
        };
        self.last_pass = pass.class.clone();
        let steps = single_steps(catalogue, &case.command.pipeline);
        let is_chosen = |step: &Step| catalogue.info(step.first_pass()).is_some_and(|info| info.class == pass.class);
        let Some(index) = steps.iter().position(is_chosen) else { return Ok(None) };
        let mut module = case.module.clone();
        if index > 0 {
            let prefix = case.command.with_steps(steps[..index].to_vec());
            let Verdict::Clean(output) = oracle.optimize(&module, &prefix)? else { return Ok(None) };
            module = output;
        }
        let module = self.maybe_masked(module);
        Ok(Some((Reproducer { command: case.command.with_steps([steps[index].clone()]), module }, Checks::STALE)))
    }

    fn maybe_masked(&mut self, module: String) -> String {
        if self.random.random_bool(MASKED)
            && let Ok(mut parsed) = module.parse()
        {
            mask_operands(&mut Dice::new(&noise(self.random.next_u64(), 0)), &mut parsed);
            return parsed.to_string();
        }
        module
    }

    /// A clean case's module or its result, since analyses meet both kinds of IR.
    fn facts_case(&mut self, case: &Reproducer, output: &str) -> Result<(Reproducer, Checks)> {
        let takes_output = !output.is_empty() && self.random.random_bool(OF_OUTPUT);
        let module = self.maybe_masked(if takes_output { output } else { &case.module }.to_owned());
        Ok(if self.is_narrow {
            let checks = Checks { false_facts: Depth::Incidental, ..Checks::CRASH };
            (Reproducer { command: case.command.clone(), module }, checks)
        } else {
            (Reproducer { command: case.command.with("no-op-module".parse()?), module }, Checks::FACTS)
        })
    }
}

fn has_analyses(command: &Command) -> bool {
    command.tool.language == LLVM_IR && !command.generates_code()
}

pub fn without_heading(case: &str) -> String {
    case.split_inclusive('\n').skip_while(|line| line.contains("RUN:") || line.trim().is_empty()).collect()
}

/// The classes of the passes after which the pass manager has invalidated something, or a function has another size.
fn changing_passes(log: &str) -> Vec<&str> {
    let mut classes = Vec::new();
    let mut last: Option<(&str, &str)> = None;
    for line in log.lines().map(str::trim_start) {
        if let Some((class, unit)) = line.strip_prefix("Running pass: ").and_then(|rest| rest.split_once(" on ")) {
            let function = |unit| str::rsplit_once(unit, " (").map(|(function, _)| function);
            if let Some((last_class, last_unit)) = last
                && last_unit != unit
                && function(unit).is_some_and(|name| Some(name) == function(last_unit))
            {
                classes.push(last_class);
            }
            last = Some((class.trim_start_matches("llvm::"), unit));
        } else if line.starts_with("Invalidating analysis") || line.starts_with("Clearing all") {
            classes.extend(last.map(|(class, _)| class));
        }
    }
    classes.into_iter().unique().collect()
}

#[test]
fn a_pass_has_changed_the_ir_if_it_invalidates_or_resizes() {
    let log = "Running pass: A on f (3 instructions)\nRunning pass: B on f (2 instructions)\n\
               Running pass: C on f (2 instructions)\nInvalidating analysis: X on f\nRunning pass: A on g (1 instruction)";
    assert_eq!(changing_passes(log), ["A", "C"]);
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
