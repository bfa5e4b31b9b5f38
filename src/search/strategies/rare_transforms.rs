//! Cases in which a pass that seldom finds anything to do is likely to fire.
//!
//! Even of the modules that are made for it, such a pass changes one in ten, so a hunt would see it at work a few
//! hundred times. Here each pass keeps some modules that it has changed. Their mutants take their places if it changes
//! those too, which piles up what its author did not expect.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use smol_str::SmolStr;

use crate::case::{CaseOf, PassInfo, Step};
use crate::check::{Oracle, Verdict};
use crate::generate::{Dice, StylePart};
use crate::mutate::Edits;
use crate::search::interface::Feedback;
use crate::search::maker::{CaseIn, CaseMaker};
use crate::search::pools::{Pools, Styled};
use crate::search::strategy::{Made, Strategy, Turn};
use crate::search::yields::Yields;

/// It adds few edges, but its failures are those that other strategies take longest to meet.
const SHARE: f64 = 0.1;
/// How many mutants a turn makes, and how many of them may be kept. To see whether one fires takes two more runs.
const BATCH: usize = 12;
const CANDIDATES: usize = 2;
const EDITS: RangeInclusive<usize> = 1..=8;
/// How many modules a pass keeps.
const KEPT: usize = 8;
/// How many new modules it meets in a turn: while it has changed few, and later.
const NEW_MODULES_AT_FIRST: usize = 4;
const NEW_MODULES_LATER: usize = 1;
/// A pass that a standard pipeline runs gets this many times the time of another.
const STANDARD_WEIGHT: f64 = 2.0;
/// A pass that has changed none of this many modules needs something that the generator lacks.
const HOPELESS: u32 = 300;

pub struct RareTransforms<M: CaseMaker> {
    /// They are opened in its first turn.
    accounts: Option<Vec<Account<M>>>,
    /// The index of the one that has had the last turn.
    current: usize,
    /// By the name of the pass.
    yields: Yields<SmolStr>,
}

impl<M: CaseMaker> RareTransforms<M> {
    pub fn new() -> Self {
        RareTransforms { accounts: None, current: 0, yields: Yields::default() }
    }

    /// Gives the turn to the pass that is furthest behind its share of the time.
    fn next_account(&mut self, maker: &M) -> Option<&mut Account<M>> {
        let passes = maker.repertoire().transforms_with_idioms();
        let accounts = self.accounts.get_or_insert_with(|| passes.map(|pass| Account::new(maker, pass)).collect());
        accounts.retain(|account| account.changed > 0 || account.met < HOPELESS);
        let served = |account: &Account<M>| {
            let promise = self.yields.promise(&account.pass.name);
            account.spent.as_secs_f64() / (account.need() * promise.powi(2))
        };
        self.current = accounts.iter().map(served).position_min_by(f64::total_cmp)?;
        Some(&mut accounts[self.current])
    }
}

impl<M: CaseMaker> Strategy<M> for RareTransforms<M> {
    fn name(&self) -> &'static str {
        "rare transforms"
    }

    fn is_possible(&self, pools: &Pools<M>) -> bool {
        let has_passes = self.accounts.as_ref().is_none_or(|accounts| !accounts.is_empty());
        M::HAS_THEMES && pools.has_feedback && !pools.has_fixed_passes && has_passes
    }

    fn least_share(&self, pools: &Pools<M>) -> f64 {
        if pools.has_few_seeds() { 0.0 } else { SHARE }
    }

    fn make(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Result<Vec<Made<M>>> {
        let started = Instant::now();
        let maker = &pools.maker;
        let Some(account) = self.next_account(maker) else { return Ok(Vec::new()) };
        let mut batch = Vec::new();
        let new_modules = if account.fired_on.len() < KEPT { NEW_MODULES_AT_FIRST } else { NEW_MODULES_LATER };
        for _ in 0..new_modules {
            batch.extend(account.meet_new_module(maker, &mut Dice::new(&turn.noise()), turn.context.oracle)?);
        }
        for index in 0..BATCH {
            let bytes = turn.noise();
            let dice = &mut Dice::new(&bytes);
            let Some(mutant) = account.mutant(maker, dice) else { break };
            batch.push(among_other_passes(maker, dice, &mutant));
            if index < CANDIDATES && account.effect_on(turn.context.oracle, &mutant.case)? == Effect::Fires {
                account.keep(dice, mutant);
            }
        }
        account.spent += started.elapsed();
        Ok(batch)
    }

    fn learn(&mut self, _: &mut Pools<M>, _: &Styled<M>, feedback: &Feedback) {
        let Some(account) = self.accounts.as_mut().and_then(|accounts| accounts.get_mut(self.current)) else { return };
        account.spent += feedback.time;
        self.yields.note([account.pass.name.clone()], feedback);
    }
}

/// What a pass does with a module, beyond putting its loops into the forms that it needs.
#[derive(Debug, PartialEq)]
enum Effect {
    None,
    Fires,
    Fails,
}

/// What is known of one pass.
struct Account<M: CaseMaker> {
    pass: PassInfo,
    weight: f64,
    /// Their commands end with this pass, and have only what it needs before it.
    fired_on: Vec<Styled<M>>,
    /// How many new modules it has met, and how many of them it has changed.
    met: u32,
    changed: u32,
    spent: Duration,
}

impl<M: CaseMaker> Account<M> {
    fn new(maker: &M, pass: &PassInfo) -> Self {
        let weight = if maker.repertoire().is_standard(&pass.name) { STANDARD_WEIGHT } else { 1.0 };
        Account { pass: pass.clone(), weight, fired_on: Vec::new(), met: 0, changed: 0, spent: Duration::ZERO }
    }

    /// A pass that often fires in ordinary cases has next to none.
    fn need(&self) -> f64 {
        let idle_share = f64::from(self.met - self.changed + 1) / f64::from(self.met + 1);
        self.weight * idle_share.powi(2)
    }

    /// Returns the case if the pass fails on it, so that the hunt runs it and hears of that.
    fn meet_new_module(&mut self, maker: &M, dice: &mut Dice, oracle: &mut Oracle) -> Result<Option<Made<M>>> {
        let command = maker.repertoire().command_of(dice, &self.pass);
        let style = match dice.choose(&self.fired_on) {
            Some(earlier) if dice.coin() => M::with_new(dice, earlier.style, &[StylePart::Setting]),
            _ => maker.style_for(dice, &command),
        };
        let case = maker.generate(dice, style, Some(command));
        self.met += 1;
        match self.effect_on(oracle, &case)? {
            Effect::None => {}
            Effect::Fires => {
                self.changed += 1;
                self.keep(dice, Styled { case, style });
            }
            Effect::Fails => return Ok(Some(Made::new(case, style))),
        }
        Ok(None)
    }

    fn mutant(&self, maker: &M, dice: &mut Dice) -> Option<Styled<M>> {
        let parent = dice.choose(&self.fired_on)?;
        let donor = dice.choose(&self.fired_on)?;
        let mut mutant = parent.clone();
        let edits = Edits { count: dice.within(EDITS), keeps_passes: true };
        maker.mutate(dice, &mut mutant.case, &donor.case, parent.style, edits);
        mutant.case.command = parent.case.command.clone();
        Some(mutant)
    }

    fn keep(&mut self, dice: &mut Dice, styled: Styled<M>) {
        if self.fired_on.len() == KEPT {
            self.fired_on.swap_remove(dice.below(KEPT));
        }
        self.fired_on.push(styled);
    }

    fn effect_on(&self, oracle: &mut Oracle, case: &CaseIn<M>) -> Result<Effect> {
        let mut steps = case.command.pipeline.flatten();
        // It is missing if it would be a misuse on this module.
        let Some(own) = steps.pop_if(|last| last.first_pass().name == self.pass.name) else { return Ok(Effect::None) };
        let text = case.module.to_string();
        steps.extend(Step::loop_forms());
        let Verdict::Clean(before) = oracle.optimize(&text, &case.command.with_steps(steps.clone()))? else {
            return Ok(Effect::None);
        };
        steps.push(own);
        Ok(match oracle.optimize(&text, &case.command.with_steps(steps))? {
            Verdict::Clean(after) if after != before => Effect::Fires,
            Verdict::Failed(_) => Effect::Fails,
            _ => Effect::None,
        })
    }
}

fn among_other_passes<M: CaseMaker>(maker: &M, dice: &mut Dice, Styled { case, style }: &Styled<M>) -> Made<M> {
    let mut command = maker.repertoire().command_around(dice, &case.command);
    if maker.is_comparable(*style) && case.command.exemption().is_none() {
        command.drop_exempt();
    }
    let mut case = CaseOf { command, module: case.module.clone() };
    maker.fit(&mut case);
    Made::new(case, *style)
}

#[test]
fn a_pass_fires_only_if_it_does_more_than_prepare_loops() {
    use crate::generate::Generator;

    let llvm = crate::target::Choice::for_tests();
    let generator = Generator::new(llvm.catalogue().unwrap(), &[]).unwrap();
    let pass = generator.repertoire.info(&crate::case::Pass::new("loop-deletion")).unwrap();
    let account = Account::new(&generator, pass);
    let oracle = &mut Oracle::new(&llvm, crate::exec::Limits::default());
    for (body, effect) in [("store volatile i8 0, ptr null", Effect::None), ("", Effect::Fires)] {
        let text = format!(
            "; RUN: opt -passes='function(loop(loop-deletion))' -S %s
             define void @f(i1 %c) mustprogress {{
             entry: br i1 %c, label %loop, label %exit
             loop: {body} br i1 %c, label %loop, label %exit
             exit: ret void
             }}"
        );
        assert_eq!(account.effect_on(oracle, &text.parse().unwrap()).unwrap(), effect);
    }
}
