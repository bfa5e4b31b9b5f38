//! What a search strategy is given, and what it makes.

use anyhow::Result;
use rand::rngs::ChaCha8Rng;

use super::interface::{Context, Feedback, Purpose};
use super::maker::{CaseIn, CaseMaker};
use super::pools::{Pools, Styled};
use crate::generate::{Dice, noise_from};

/// One way to make the next cases. The scheduler gives each a share of the time, by the coverage that it has added.
pub trait Strategy<M: CaseMaker> {
    /// For the log.
    fn name(&self) -> &'static str;

    fn is_possible(&self, pools: &Pools<M>) -> bool;

    /// The share of the time that it gets while it is possible, whatever it yields.
    fn least_share(&self, _pools: &Pools<M>) -> f64 {
        0.0
    }

    /// The cases run in this order. Several at once are quicker, since each run of LLVM pushes our code out of the
    /// CPU's caches.
    fn make(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Result<Vec<Made<M>>>;

    /// Hears what has come of one of its cases. One that the hunt refuses to run is never heard of.
    fn learn(&mut self, _pools: &mut Pools<M>, _ran: &Styled<M>, _feedback: &Feedback) {}

    /// Is it in the middle of something? Then it gets the next turn too.
    fn is_busy(&self) -> bool {
        false
    }
}

/// What a strategy may use to make its cases.
pub struct Turn<'t, 'c> {
    pub context: &'t mut Context<'c>,
    pub random: &'t mut ChaCha8Rng,
}

impl Turn<'_, '_> {
    /// Enough bytes for the dice of one case.
    pub fn noise(&mut self) -> Vec<u8> {
        noise_from(self.random)
    }

    /// Makes `count` cases, each with dice of its own.
    pub fn batch<T>(&mut self, count: usize, mut make: impl FnMut(&mut Dice) -> T) -> Vec<T> {
        (0..count).map(|_| make(&mut Dice::new(&self.noise()))).collect()
    }
}

pub struct Made<M: CaseMaker> {
    pub styled: Styled<M>,
    pub purpose: Purpose,
}

impl<M: CaseMaker> Made<M> {
    pub fn new(case: CaseIn<M>, style: M::Style) -> Made<M> {
        Made { styled: Styled { case, style }, purpose: Purpose::default() }
    }
}
