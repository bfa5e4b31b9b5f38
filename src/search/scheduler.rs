//! Shares a job's time among the strategies by the coverage and the failures that each has added lately.
//!
//! Generated cases add the most at first, and mutants later. When that changes depends on the LLVM, the focus and the
//! seeds, so it is measured rather than fixed.

use std::time::Duration;

use super::interface::Feedback;

/// A result's weight decays to a third over this share of the time so far, within these seconds. Yields change quickly
/// at first. Later they are steady, and new failures are too rare to be measured in less time.
const MEMORY: f64 = 0.4;
const LEAST_MEMORY: f64 = 45.0;
const MOST_MEMORY: f64 = 300.0;
/// Each strategy gets at least this share of the best one's time, so that its yield stays known.
const LEAST_WEIGHT: f64 = 0.04;
/// A strategy with half the best yield gets an eighth of its time.
const GREED: i32 = 3;
/// A wholly new failure is worth as much as this many cases that each add an edge.
const FAILURE: f64 = 150.0;
/// So that each strategy is tried first.
const OPTIMISTIC: Yield = Yield { reward: 1.0, seconds: 0.001 };

/// What a strategy has added lately, and in how much time.
#[derive(Clone, Copy)]
struct Yield {
    reward: f64,
    seconds: f64,
}

/// It knows the strategies by their indices.
pub struct Scheduler {
    yields: Vec<Yield>,
    /// All time that has been charged.
    seconds: f64,
}

impl Scheduler {
    pub fn new(strategies: usize) -> Scheduler {
        Scheduler { yields: vec![OPTIMISTIC; strategies], seconds: 0.0 }
    }

    /// The strategy that is furthest behind its share.
    pub fn choose(&self, is_possible: impl Fn(usize) -> bool) -> usize {
        let rate = |strategy: usize| self.yields[strategy].reward / self.yields[strategy].seconds;
        let possible: Vec<usize> = (0..self.yields.len()).filter(|&strategy| is_possible(strategy)).collect();
        let best = possible.iter().map(|&strategy| rate(strategy)).fold(f64::MIN_POSITIVE, f64::max);
        let weight = |strategy| LEAST_WEIGHT + (rate(strategy) / best).powi(GREED);
        let served = |strategy: usize| self.yields[strategy].seconds / weight(strategy);
        possible.into_iter().min_by(|&a, &b| served(a).total_cmp(&served(b))).unwrap_or(0)
    }

    /// The share of the recent time that a strategy has had.
    pub fn share_of(&self, strategy: usize) -> f64 {
        self.yields[strategy].seconds / self.yields.iter().map(|recent| recent.seconds).sum::<f64>()
    }

    /// Notes the time that a strategy has taken to make or to run cases.
    pub fn charge(&mut self, strategy: usize, time: Duration) {
        self.seconds += time.as_secs_f64();
        let memory = (MEMORY * self.seconds).clamp(LEAST_MEMORY, MOST_MEMORY);
        let decay = (-time.as_secs_f64() / memory).exp();
        for recent in &mut self.yields {
            recent.reward *= decay;
            recent.seconds = (recent.seconds * decay).max(OPTIMISTIC.seconds);
        }
        self.yields[strategy].seconds += time.as_secs_f64();
    }

    /// Notes what one of its cases has added.
    pub fn reward(&mut self, strategy: usize, feedback: &Feedback) {
        self.yields[strategy].reward += feedback.reward(FAILURE);
    }
}

#[test]
fn time_follows_the_yield_and_no_strategy_starves() {
    const STRATEGIES: usize = 5;
    const IMPOSSIBLE: usize = 4;
    let mut scheduler = Scheduler::new(STRATEGIES);
    for productive in [0, 3] {
        let mut milliseconds = [0; STRATEGIES];
        for _ in 0..200_000 {
            let strategy = scheduler.choose(|strategy| strategy != IMPOSSIBLE);
            // Slow cases must not buy a strategy more time.
            let time = if strategy == 1 { 100 } else { 10 };
            scheduler.charge(strategy, Duration::from_millis(time));
            let novelty = f64::from(strategy == productive) / FAILURE;
            scheduler.reward(strategy, &Feedback { novelty, ..Feedback::default() });
            milliseconds[strategy] += time;
        }
        let total: u64 = milliseconds.iter().sum();
        assert!(milliseconds[productive] > total * 3 / 4, "{milliseconds:?}");
        assert!(milliseconds[..IMPOSSIBLE].iter().all(|&time| time > total / 50), "{milliseconds:?}");
        assert_eq!(milliseconds[IMPOSSIBLE], 0);
    }
}
