//! Goes through the variants of small cases: first those that are one edit away, then those that are two.

use std::collections::VecDeque;
use std::hash::BuildHasher;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::maker::{CaseIn, CaseMaker};
use crate::mutate::Varied;

/// How many cases may wait for each stage. Any more are dropped.
const MAX_WAITING: usize = 3_000;
/// How many variants are remembered, so that none runs twice.
const MAX_SEEN: usize = 2_000_000;
/// How often any stage goes first, so that a stream of new cases does not put the later ones off for ever.
const OUT_OF_TURN: f64 = 0.2;
const BATCH: usize = 16;

/// Which edit a case is to get. Each stage has several times as many cases as the one before.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    FirstOfStructure,
    FirstOfConstants,
    SecondOfStructure,
    SecondOfConstants,
}

use Stage::{FirstOfConstants, FirstOfStructure, SecondOfConstants, SecondOfStructure};

const STAGES: [Stage; 4] = [FirstOfStructure, FirstOfConstants, SecondOfStructure, SecondOfConstants];

pub struct Variants<M: CaseMaker> {
    waiting: [VecDeque<CaseIn<M>>; STAGES.len()],
    /// The untried variants of one case, and their stage.
    ready: Vec<CaseIn<M>>,
    stage: Stage,
    seen: FxHashSet<u64>,
}

impl<M: CaseMaker> Variants<M> {
    pub fn new() -> Self {
        Variants { waiting: Default::default(), ready: Vec::new(), stage: FirstOfStructure, seen: FxHashSet::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.ready.is_empty() && self.waiting.iter().all(VecDeque::is_empty)
    }

    /// Its variants come after those of the other cases.
    pub fn add(&mut self, original: CaseIn<M>) {
        self.wait_last(FirstOfStructure, original);
    }

    /// Its variants come before theirs.
    pub fn add_first(&mut self, original: CaseIn<M>) {
        self.wait_first(FirstOfStructure, original);
    }

    /// Notes that a case of the last batch is worth a second edit, unless it has had that.
    pub fn follow_up(&mut self, variant: &CaseIn<M>) {
        match self.stage {
            FirstOfStructure => self.wait_last(SecondOfStructure, variant.clone()),
            FirstOfConstants => self.wait_last(SecondOfConstants, variant.clone()),
            SecondOfStructure | SecondOfConstants => {}
        }
    }

    fn wait_last(&mut self, stage: Stage, case: CaseIn<M>) {
        self.waiting[stage as usize].push_back(case);
        self.waiting[stage as usize].truncate(MAX_WAITING);
    }

    fn wait_first(&mut self, stage: Stage, case: CaseIn<M>) {
        self.waiting[stage as usize].push_front(case);
        self.waiting[stage as usize].truncate(MAX_WAITING);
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
        let open = Vec::from_iter(STAGES.into_iter().filter(|&stage| !self.waiting[stage as usize].is_empty()));
        let stage = if random.random_bool(OUT_OF_TURN) { open.choose(random) } else { open.first() };
        let Some(&stage) = stage else { return };
        let Some(case) = self.waiting[stage as usize].pop_front() else { return };
        let is_of_structure = matches!(stage, FirstOfStructure | SecondOfStructure);
        self.stage = stage;
        self.ready = maker.variants(&case, if is_of_structure { Varied::Structure } else { Varied::Constants });
        if self.seen.len() > MAX_SEEN {
            self.seen.clear();
        }
        self.ready.retain(|variant| self.seen.insert(FxBuildHasher.hash_one(variant)));
        // So that a hunt that ends halfway has tried a fair sample.
        self.ready.shuffle(random);
        match stage {
            FirstOfStructure => self.wait_first(FirstOfConstants, case),
            SecondOfStructure => self.wait_first(SecondOfConstants, case),
            FirstOfConstants | SecondOfConstants => {}
        }
    }
}
