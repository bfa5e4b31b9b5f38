//! What a search strategy is given, and what it makes.

use anyhow::Result;

use super::frontier::{EntryId, Styled};
use super::maker::{CaseIn, CaseMaker};
use super::pools::Pools;
use crate::check::Oracle;
use crate::generate::Dice;

/// One way to make the next case. The scheduler gives each a share of the time, by the coverage that it has added.
pub trait Strategy<M: CaseMaker> {
    /// For the log.
    fn name(&self) -> &'static str;

    /// `parent` is the text of libFuzzer's pick from the corpus.
    fn is_possible(&self, pools: &Pools<M>, parent: &str) -> bool;

    /// May it make several cases before the first of them runs? That is quicker, since each run of LLVM pushes our
    /// code out of the CPU's caches.
    fn is_batched(&self) -> bool {
        false
    }

    /// If it makes none, a generated case takes its place.
    fn make(&self, pools: &mut Pools<M>, turn: Turn) -> Result<Option<Made<M>>>;
}

/// What a strategy may use to make one case.
pub struct Turn<'a, 'd> {
    pub dice: &'a mut Dice<'d>,
    /// For runs that make a case. Their coverage counts for nothing.
    pub oracle: &'a mut Oracle,
    pub parent: &'a str,
}

pub struct Made<M: CaseMaker> {
    pub styled: Styled<M>,
    /// Its module as text, if that is at hand already.
    pub printed: Option<String>,
    /// The case on the frontier that it was made from.
    pub origin: Option<EntryId>,
}

impl<M: CaseMaker> Made<M> {
    pub fn new(case: CaseIn<M>, style: M::Style) -> Made<M> {
        Made { styled: Styled { case, style }, printed: None, origin: None }
    }
}
