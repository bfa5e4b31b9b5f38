//! Goes through the variants of small cases: first those that are one edit away, then those that are two.

use std::collections::VecDeque;
use std::hash::BuildHasher;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::maker::{CaseIn, CaseMaker};

/// How many cases may wait for their variants, of each kind. Any more are dropped.
const MAX_WAITING: usize = 4_000;
/// How many variants are remembered, so that none runs twice.
const MAX_SEEN: usize = 2_000_000;
/// How often a second edit goes first although originals wait, so that a stream of them does not put it off for ever.
const EARLY_PAIRS: f64 = 0.25;
const BATCH: usize = 16;

pub struct Variants<M: CaseMaker> {
    originals: VecDeque<CaseIn<M>>,
    /// Variants of those, which have yet to get a second edit.
    singles: Vec<CaseIn<M>>,
    /// The untried variants of one case, and whether that is an original.
    ready: Vec<CaseIn<M>>,
    is_of_original: bool,
    seen: FxHashSet<u64>,
}

impl<M: CaseMaker> Variants<M> {
    pub fn new() -> Self {
        Variants {
            originals: VecDeque::new(),
            singles: Vec::new(),
            ready: Vec::new(),
            is_of_original: false,
            seen: FxHashSet::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.ready.is_empty() && self.originals.is_empty() && self.singles.is_empty()
    }

    /// Its variants come after those of the other originals.
    pub fn add(&mut self, original: CaseIn<M>) {
        if self.originals.len() < MAX_WAITING {
            self.originals.push_back(original);
        }
    }

    /// Its variants come before theirs.
    pub fn add_first(&mut self, original: CaseIn<M>) {
        self.originals.push_front(original);
        self.originals.truncate(MAX_WAITING);
    }

    /// Notes that a case of the last batch is worth a second edit, unless it has had that.
    pub fn follow_up(&mut self, variant: &CaseIn<M>) {
        if self.is_of_original && self.singles.len() < MAX_WAITING {
            self.singles.push(variant.clone());
        }
    }

    /// It is empty if the case whose turn it is has no new variant.
    pub fn next_batch(&mut self, maker: &M, random: &mut ChaCha8Rng) -> Vec<CaseIn<M>> {
        if self.ready.is_empty() {
            self.start_next_case(maker, random);
        }
        let mut batch = self.ready.split_off(self.ready.len().saturating_sub(BATCH));
        for case in &mut batch {
            maker.fit(case);
        }
        batch
    }

    fn start_next_case(&mut self, maker: &M, random: &mut ChaCha8Rng) {
        let is_early_pair = !self.singles.is_empty() && random.random_bool(EARLY_PAIRS);
        let original = if is_early_pair { None } else { self.originals.pop_front() };
        self.is_of_original = original.is_some();
        let case = match original {
            Some(original) => original,
            None if self.singles.is_empty() => return,
            None => self.singles.swap_remove(random.random_range(0..self.singles.len())),
        };
        if self.seen.len() > MAX_SEEN {
            self.seen.clear();
        }
        self.ready = maker.variants(&case);
        self.ready.retain(|variant| self.seen.insert(FxBuildHasher.hash_one(variant)));
        // So that a hunt that ends halfway has tried a fair sample.
        self.ready.shuffle(random);
    }
}
