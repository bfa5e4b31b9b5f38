//! Measures how often each pass changes a module and how long it takes, and makes long pipelines of the quiet ones.
//!
//! Most passes look for something rare, and cost next to nothing where it is absent. In a random pipeline they seldom
//! get a turn, and then meet IR that others have cleaned up. Put first, dozens of them meet a module as it was made.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use anyhow::Result;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::maker::{CaseIn, CaseMaker};
use crate::case::{CaseOf, Command, PassInfo, Pipeline};
use crate::check::{Oracle, Verdict};
use crate::exec::{Limits, Llvm};
use crate::generate::{Dice, Repertoire, noise_from};

/// On how many modules each pass is measured, and how many passes on each module.
const SAMPLES: u32 = 10;
const PASSES_PER_MODULE: usize = 12;
const PIPELINE_LENGTH: RangeInclusive<usize> = 20..=60;
/// What any pass costs, and what a change costs by hiding the module from later passes. The unit is the time that it
/// takes to read and print the module.
const COST_OF_ANY_PASS: f64 = 0.1;
const COST_OF_A_CHANGE: f64 = 1.0;
/// Passes whose rates of change differ by less than this may run in either order.
const JITTER: f64 = 0.25;

struct Measured {
    pass: PassInfo,
    samples: u32,
    /// How many of those it could run on, and how many it has changed.
    runs: u32,
    changes: u32,
    /// What it has added to the time of those runs, in the unit of costs.
    own_time: f64,
}

impl Measured {
    fn rate_of_change(&self) -> f64 {
        if self.runs == 0 { 1.0 } else { f64::from(self.changes) / f64::from(self.runs) }
    }

    fn cost(&self) -> f64 {
        let own_time = self.own_time.max(0.0) / f64::from(self.runs.max(1));
        COST_OF_ANY_PASS + own_time + COST_OF_A_CHANGE * self.rate_of_change()
    }
}

pub struct Survey {
    passes: Vec<Measured>,
    /// It has no breakpoints, which would slow down just the passes that seldom run. It goes when all is measured.
    oracle: Option<Oracle>,
}

impl Survey {
    pub fn new(passes: &[PassInfo], llvm: &Llvm, limits: Limits) -> Survey {
        let unmeasured =
            |pass: &PassInfo| Measured { pass: pass.clone(), samples: 0, runs: 0, changes: 0, own_time: 0.0 };
        Survey {
            passes: passes.iter().map(unmeasured).collect(),
            oracle: Some(Oracle::new(llvm, limits).surviving_failures()),
        }
    }

    pub fn is_complete(&self) -> bool {
        self.oracle.is_none()
    }

    /// Runs some of the passes that have the fewest samples on a module, each by itself. A failure counts as a change.
    pub fn measure<M: CaseMaker>(&mut self, maker: &M, dice: &mut Dice, module: &M::Module) -> Result<()> {
        let Some(oracle) = &mut self.oracle else { return Ok(()) };
        let mut run = |case: &CaseIn<M>| -> Result<(Option<String>, Duration)> {
            let text = case.module.to_string();
            let started = Instant::now();
            let verdict = oracle.optimize(&text, &case.command)?;
            Ok((if let Verdict::Clean(output) = verdict { Some(output) } else { None }, started.elapsed()))
        };
        let (unchanged, idle_time) = run(&CaseOf { command: Command::default(), module: module.clone() })?;
        dice.shuffle(&mut self.passes);
        self.passes.sort_by_key(|measured| measured.samples);
        for measured in self.passes.iter_mut().take(PASSES_PER_MODULE) {
            measured.samples += 1;
            let pipeline = Pipeline::from_iter([maker.repertoire().step(dice, &measured.pass)]);
            let mut case = CaseOf { command: Command::new(pipeline), module: module.clone() };
            maker.fit(&mut case);
            if case.command.pipeline.passes().iter().any(|pass| pass.name == measured.pass.name) {
                let (output, time) = run(&case)?;
                measured.runs += 1;
                measured.changes += u32::from(output != unchanged);
                measured.own_time += time.div_duration_f64(idle_time) - 1.0;
            }
        }
        if self.passes.iter().all(|measured| measured.samples >= SAMPLES) {
            self.oracle = None;
        }
        Ok(())
    }

    /// Many passes, mostly cheap ones, with those last that are likeliest to change the IR.
    pub fn command(&self, repertoire: &Repertoire, random: &mut impl Rng) -> Result<Command> {
        let length = random.random_range(PIPELINE_LENGTH);
        let mut ranked = Vec::new();
        for measured in self.passes.sample_weighted(random, length, |measured| measured.cost().recip())? {
            ranked.push((measured.rate_of_change() + random.random_range(0.0..JITTER), &measured.pass));
        }
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        let bytes = noise_from(random);
        let dice = &mut Dice::new(&bytes);
        let pipeline = ranked.into_iter().map(|(_, pass)| repertoire.step(dice, pass)).collect();
        Ok(Command { flags: repertoire.flags(dice, &pipeline), ..Command::new(pipeline) })
    }
}

#[test]
fn a_pass_that_changes_every_module_comes_after_one_that_changes_none() -> Result<()> {
    let llvm = crate::target::Choice::for_tests();
    let generator = crate::generate::Generator::new(llvm.catalogue()?, &[])?;
    let mut passes = generator.repertoire.transforms().to_vec();
    passes.retain(|pass| ["instsimplify", "mergeicmps"].contains(&pass.name.as_str()));
    let module = "define i8 @f(i8 %x) { %y = add i8 %x, 0  ret i8 %y }".parse()?;
    let mut survey = Survey::new(&passes, &llvm, Limits::default());
    while !survey.is_complete() {
        survey.measure(&generator, &mut Dice::new(&[]), &module)?;
    }
    let mut random: rand::rngs::ChaCha8Rng = rand::SeedableRng::seed_from_u64(0);
    for _ in 0..20 {
        let command = survey.command(&generator.repertoire, &mut random)?;
        assert_eq!(command.pipeline.to_string(), "function(mergeicmps,instsimplify)");
    }
    Ok(())
}
