//! Shares a job's time among the strategies by the coverage and the findings that each has added lately.
//!
//! Generated cases add the most at first, and mutants of the corpus later. When that changes depends on the LLVM, the
//! focus and the seeds, so it is measured rather than fixed.

use std::time::Duration;

use crate::generate::Dice;

/// A result's weight decays to a third over this many cases.
const MEMORY: f64 = 30_000.0;
/// The weight of the best strategy, and the least that any has, so that its yield stays known.
const BEST_WEIGHT: f64 = 100.0;
const LEAST_WEIGHT: usize = 4;
/// A strategy with half the best yield gets an eighth of its weight.
const GREED: i32 = 3;
/// A finding is worth as much as this many cases that each add an edge.
const FINDING: f64 = 20.0;
/// So that each strategy is tried first.
const OPTIMISTIC: Yield = Yield { reward: 1.0, seconds: 0.001 };

/// What a strategy has added lately, and in how much time.
#[derive(Clone, Copy)]
struct Yield {
    reward: f64,
    seconds: f64,
}

/// It knows the strategies by their indices.
pub struct Scheduler(Vec<Yield>);

impl Scheduler {
    pub fn new(strategies: usize) -> Scheduler {
        Scheduler(vec![OPTIMISTIC; strategies])
    }

    pub fn choose(&self, dice: &mut Dice, is_possible: impl Fn(usize) -> bool) -> usize {
        let rate = |strategy: usize| self.0[strategy].reward / self.0[strategy].seconds;
        let possible = (0..self.0.len()).filter(|&strategy| is_possible(strategy));
        let best = possible.clone().map(rate).fold(f64::MIN_POSITIVE, f64::max);
        let weight = |strategy| LEAST_WEIGHT + (BEST_WEIGHT * (rate(strategy) / best).powi(GREED)) as usize;
        dice.weighted(possible.map(|strategy| (weight(strategy), strategy))).unwrap_or(0)
    }

    /// Notes that a case took `time` to make and run, and what it added.
    pub fn record(&mut self, strategy: usize, time: Duration, edges: usize, is_finding: bool) {
        for recent in &mut self.0 {
            recent.reward *= 1.0 - 1.0 / MEMORY;
            recent.seconds *= 1.0 - 1.0 / MEMORY;
        }
        let recent = &mut self.0[strategy];
        // The root damps one lucky case that enters a new pass, which says little about its strategy.
        recent.reward += (edges as f64).sqrt() + if is_finding { FINDING } else { 0.0 };
        recent.seconds += time.as_secs_f64();
    }
}

#[test]
fn time_follows_the_yield_and_no_strategy_starves() {
    const STRATEGIES: usize = 9;
    const IMPOSSIBLE: usize = 8;
    let mut scheduler = Scheduler::new(STRATEGIES);
    for productive in [0, 3] {
        for strategy in (0..STRATEGIES).cycle().take(200_000) {
            scheduler.record(strategy, Duration::from_millis(2), usize::from(strategy == productive), false);
        }
        let bytes = crate::generate::noise(1, 0);
        let dice = &mut Dice::new(&bytes);
        let choices = (0..1000).map(|_| scheduler.choose(dice, |strategy| strategy != IMPOSSIBLE));
        let counts = itertools::Itertools::counts(choices);
        assert!(counts[&productive] > 700 && counts.len() == STRATEGIES - 1, "{counts:?}");
    }
}
