//! Makes of a clean case the one that a check of analyses is to look at.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::audits::{CleanCase, without_heading};
use crate::case::{Level, PassInfo, Reproducer, Step};
use crate::check::analyses::single_steps;
use crate::check::{Checks, Depth, Oracle, Verdict};
use crate::generate::{Dice, Repertoire, noise_from};
use crate::ir::Module;
use crate::mutate::{isolated_operations, mask_operands, outline_some};

/// The share of the time for caches in which any standard pass, rather than one of the case's, meets IR that is sure to run.
const ANY_STANDARD_PASS: f64 = 0.35;
/// How often a pass of the case is examined that shows no sign of a change. One that hides its changes is the worst.
const BLIND: f64 = 0.1;
/// A pass that a standard pipeline runs gets this many times the time of another.
const STANDARD_WEIGHT: u32 = 3;
/// The same for a module or CGSCC pass, since it has to invalidate the analyses of functions by hand.
const INTERPROCEDURAL_WEIGHT: u32 = 3;
/// A pass that has changed nothing is charged this many times its time, so that one which seldom does leaves more to others.
const IN_VAIN: u32 = 5;
/// How often a module or CGSCC pass first gets more callees.
const OUTLINED: f64 = 0.7;
/// How often a module's operations are isolated, its result is taken instead, and its operands are masked.
const ISOLATED: f64 = 0.5;
const OF_OUTPUT: f64 = 0.3;
const MASKED: f64 = 0.5;

/// What a run's log shows of a pass. Each has its own account, so that a pass's usual change does not crowd out a rare one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Sign {
    None,
    Invalidates,
    Resizes,
}

#[derive(PartialEq, Eq, Hash)]
enum Account {
    /// By its class.
    Pass(SmolStr, Sign),
    AnyStandardPass,
}

pub struct Plan {
    pub case: Reproducer,
    pub checks: Checks,
}

pub struct Planner {
    /// Whether the hunt is only about some passes, so that other analyses than theirs are of no interest.
    is_narrow: bool,
    /// The time that caches have been examined for, and what each account has been charged for that.
    spent: Duration,
    accounts: FxHashMap<Account, Duration>,
    /// The account of the last plan.
    unpaid: Option<Account>,
    random: ChaCha8Rng,
}

impl Planner {
    pub fn new(is_narrow: bool, seed: u64) -> Planner {
        Planner {
            is_narrow,
            spent: Duration::ZERO,
            accounts: FxHashMap::default(),
            unpaid: None,
            random: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    /// Charges the last plan's pass. The plan `is_in_vain` if that has changed nothing.
    pub fn charge(&mut self, time: Duration, is_in_vain: bool) {
        let Some(account) = self.unpaid.take() else { return };
        self.spent += time;
        let factor = if is_in_vain && account != Account::AnyStandardPass { IN_VAIN } else { 1 };
        *self.accounts.entry(account).or_default() += time * factor;
    }

    /// A module whose facts are to be checked: the case's own or its result, since analyses meet both kinds of IR.
    pub fn for_facts(&mut self, clean: &CleanCase) -> Result<Option<Plan>> {
        let Some(module) = self.runnable_module(clean) else { return Ok(None) };
        Ok(Some(if self.is_narrow {
            let checks = Checks { false_facts: Depth::Incidental, ..Checks::CRASH };
            Plan { case: Reproducer { command: clean.command.clone(), module }, checks }
        } else {
            let command = clean.command.with("no-op-module".parse()?);
            Plan { case: Reproducer { command, module }, checks: Checks::FACTS }
        }))
    }

    /// A pass whose caches are to be checked, with the IR that it meets. With `only_below`, a pass of the case has
    /// to have been examined for less than that time.
    pub fn for_caches(
        &mut self,
        oracle: &mut Oracle,
        repertoire: &Repertoire,
        clean: &CleanCase,
        only_below: Option<Duration>,
    ) -> Result<Option<Plan>> {
        if !self.is_narrow
            && self.spent_on(&Account::AnyStandardPass) < self.spent.mul_f64(ANY_STANDARD_PASS)
            && let Some(module) = self.runnable_module(clean)
        {
            self.unpaid = Some(Account::AnyStandardPass);
            let Some(step) = repertoire.any_standard_step(&mut Dice::new(&self.noise())) else { return Ok(None) };
            let Some(pass) = repertoire.info(step.first_pass()) else { return Ok(None) };
            let module = self.maybe_outlined(repertoire, pass, module);
            let case = Reproducer { command: clean.command.with_single_steps([&step]), module };
            return Ok(Some(Plan { case, checks: Checks::STALE }));
        }
        let llvm = oracle.llvm().clone();
        let catalogue = llvm.catalogue()?;
        let is_blind = self.random.random_bool(BLIND);
        // The log does not show that a pass has changed attributes, as the interprocedural ones mostly do.
        let needs_no_sign =
            |pass: &&PassInfo| is_blind || (is_interprocedural(pass) && repertoire.is_standard(&pass.name));
        let passes = clean.command.pipeline.passes().into_iter().filter_map(|pass| catalogue.info(pass));
        let mut candidates = passes.filter(needs_no_sign).map(|pass| (pass, Sign::None)).collect_vec();
        if !is_blind {
            let changes = changing_passes(clean.log);
            candidates.extend(changes.into_iter().filter_map(|(class, sign)| Some((catalogue.by_class(class)?, sign))));
        }
        let Some((pass, sign)) = self.least_examined(repertoire, candidates, only_below) else { return Ok(None) };
        tracing::trace!(examined = pass.name.as_str(), ?sign);
        self.unpaid = Some(Account::Pass(pass.class.clone(), sign));

        let steps = single_steps(catalogue, &clean.command.pipeline);
        let is_chosen = |step: &Step| catalogue.info(step.first_pass()).is_some_and(|info| info.class == pass.class);
        let Some(index) = steps.iter().position(is_chosen) else { return Ok(None) };
        let mut module = without_heading(clean.text);
        if index > 0 {
            let prefix = clean.command.with_single_steps(&steps[..index]);
            let Verdict::Clean(output) = oracle.optimize(&module, &prefix)? else { return Ok(None) };
            module = output;
        }
        let module = self.maybe_outlined(repertoire, pass, module);
        let command = clean.command.with_single_steps([&steps[index]]);
        let module = self.maybe_edited(MASKED, module, mask_operands);
        Ok(Some(Plan { case: Reproducer { command, module }, checks: Checks::STALE }))
    }

    fn spent_on(&self, account: &Account) -> Duration {
        self.accounts.get(account).copied().unwrap_or_default()
    }

    fn least_examined<'c>(
        &self,
        repertoire: &Repertoire,
        mut candidates: Vec<(&'c PassInfo, Sign)>,
        only_below: Option<Duration>,
    ) -> Option<(&'c PassInfo, Sign)> {
        let time_of = |&(pass, sign): &(&PassInfo, Sign)| {
            let mut time = self.spent_on(&Account::Pass(pass.class.clone(), sign));
            if is_interprocedural(pass) {
                time /= INTERPROCEDURAL_WEIGHT;
            }
            if repertoire.is_standard(&pass.name) { time } else { time * STANDARD_WEIGHT }
        };
        let focus = repertoire.focus();
        candidates.retain(|(pass, _)| pass.is_transform() && (focus.is_empty() || focus.contains(&pass.name)));
        let least = candidates.into_iter().min_by_key(time_of);
        least.filter(|least| only_below.is_none_or(|limit| time_of(least) < limit))
    }

    /// Of a case that does not run to its end, only the operations can.
    fn runnable_module(&mut self, clean: &CleanCase) -> Option<String> {
        let module = match clean.output {
            Some(output) if !output.is_empty() && self.random.random_bool(OF_OUTPUT) => output.to_owned(),
            _ => without_heading(clean.text),
        };
        if clean.output.is_some() && !self.random.random_bool(ISOLATED) {
            return Some(self.maybe_edited(MASKED, module, mask_operands));
        }
        let isolated = isolated_operations(&mut Dice::new(&self.noise()), &module.parse().ok()?)?;
        Some(isolated.to_string())
    }

    fn maybe_outlined(&mut self, repertoire: &Repertoire, pass: &PassInfo, module: String) -> String {
        let chance = if is_interprocedural(pass) { OUTLINED } else { 0.0 };
        self.maybe_edited(chance, module, |dice, module| outline_some(dice, module, !repertoire.is_only_standard()))
    }

    fn maybe_edited(&mut self, chance: f64, module: String, edit: impl FnOnce(&mut Dice, &mut Module)) -> String {
        if self.random.random_bool(chance)
            && let Ok(mut parsed) = module.parse()
        {
            edit(&mut Dice::new(&self.noise()), &mut parsed);
            return parsed.to_string();
        }
        module
    }

    fn noise(&mut self) -> Vec<u8> {
        noise_from(&mut self.random)
    }
}

fn is_interprocedural(pass: &PassInfo) -> bool {
    pass.level < Level::Function
}

/// The classes of the passes after which the pass manager has invalidated something, or a function has another size.
fn changing_passes(log: &str) -> Vec<(&str, Sign)> {
    let mut changes = Vec::new();
    let mut last: Option<(&str, &str)> = None;
    for line in log.lines().map(str::trim_start) {
        if let Some((class, unit)) = line.strip_prefix("Running pass: ").and_then(|rest| rest.split_once(" on ")) {
            let function = |unit| str::rsplit_once(unit, " (").map(|(function, _)| function);
            if let Some((last_class, last_unit)) = last
                && last_unit != unit
                && function(unit).is_some_and(|name| Some(name) == function(last_unit))
            {
                changes.push((last_class, Sign::Resizes));
            }
            last = Some((class.trim_start_matches("llvm::"), unit));
        } else if line.starts_with("Invalidating analysis") || line.starts_with("Clearing all") {
            changes.extend(last.map(|(class, _)| (class, Sign::Invalidates)));
        }
    }
    changes.into_iter().unique().collect()
}

#[test]
fn a_pass_has_changed_the_ir_if_it_invalidates_or_resizes() {
    let log = "Running pass: A on f (3 instructions)\nRunning pass: B on f (2 instructions)\n\
               Running pass: C on f (2 instructions)\nInvalidating analysis: X on f\nRunning pass: A on g (1 instruction)";
    assert_eq!(changing_passes(log), [("A", Sign::Resizes), ("C", Sign::Invalidates)]);
}

#[test]
fn a_pass_that_changes_nothing_is_charged_more() {
    let mut planner = Planner::new(false, 0);
    let account = |class: &str| Account::Pass(class.into(), Sign::None);
    for (class, is_in_vain) in [("idle", true), ("busy", false)] {
        planner.unpaid = Some(account(class));
        planner.charge(Duration::from_secs(1), is_in_vain);
    }
    assert!(planner.spent_on(&account("idle")) > planner.spent_on(&account("busy")));
    assert_eq!(planner.spent, Duration::from_secs(2));
}
