//! The variants of the user's seeds, one after the other.

use anyhow::Result;

use crate::search::interface::Feedback;
use crate::search::maker::CaseMaker;
use crate::search::pools::{Pools, Styled};
use crate::search::strategy::{Made, Strategy, Turn};

/// A few seeds get this share of the time, until their variants run out.
const SHARE_OF_FEW: f64 = 0.7;

pub struct VariantsOfSeeds;

impl<M: CaseMaker> Strategy<M> for VariantsOfSeeds {
    fn name(&self) -> &'static str {
        "variants of a seed"
    }

    fn is_possible(&self, pools: &Pools<M>) -> bool {
        !pools.variants.is_empty()
    }

    fn least_share(&self, pools: &Pools<M>) -> f64 {
        if pools.has_few_seeds() { SHARE_OF_FEW } else { 0.0 }
    }

    fn make(&mut self, pools: &mut Pools<M>, turn: &mut Turn) -> Result<Vec<Made<M>>> {
        let batch = pools.variants.next_batch(&pools.maker, turn.random);
        Ok(batch.into_iter().map(|case| Made::new(case, M::Style::default())).collect())
    }

    fn learn(&mut self, pools: &mut Pools<M>, ran: &Styled<M>, feedback: &Feedback) {
        if feedback.is_clean {
            pools.variants.follow_up(&ran.case);
        }
    }
}
