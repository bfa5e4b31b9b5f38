//! The latest cases that have added edges. They are mutated first, since the code behind a new edge is unexplored.

use std::collections::VecDeque;
use std::time::Duration;

use super::maker::{CaseIn, CaseMaker};
use crate::generate::Dice;

/// How many cases the frontier holds. The oldest makes way.
const CAPACITY: usize = 128;
/// A case's weight has fallen to a quarter once this much time was spent on it and its mutants.
const HEAD_START: Duration = Duration::from_millis(10);
/// Weights are whole numbers, so they are scaled up.
const WEIGHT_SCALE: f64 = 1e4;

pub struct Styled<M: CaseMaker> {
    pub case: CaseIn<M>,
    /// How its module, or that module's ancestor, was generated.
    pub style: M::Style,
}

impl<M: CaseMaker> Clone for Styled<M> {
    fn clone(&self) -> Self {
        Styled { case: self.case.clone(), style: self.style }
    }
}

/// Stands for a case while it is on the frontier.
#[derive(Clone, Copy)]
pub struct EntryId(usize);

struct Entry<M: CaseMaker> {
    styled: Styled<M>,
    edges: usize,
    /// The time of its own run, and of the cases that were made from it.
    spent: Duration,
}

impl<M: CaseMaker> Entry<M> {
    /// Falls fast as time is spent, so that a slow case, or one that keeps failing, is soon left alone.
    fn weight(&self) -> usize {
        let decay = HEAD_START.div_duration_f64(HEAD_START + self.spent).powi(2);
        (WEIGHT_SCALE * (self.edges as f64).sqrt() * decay) as usize
    }
}

pub struct Frontier<M: CaseMaker> {
    entries: VecDeque<Entry<M>>,
    /// How many cases there have been. The latest comes first.
    added: usize,
}

impl<M: CaseMaker> Frontier<M> {
    pub fn new() -> Self {
        Frontier { entries: VecDeque::new(), added: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// A case to take parts from.
    pub fn any(&self, dice: &mut Dice) -> Option<&CaseIn<M>> {
        self.entries.get(dice.below(self.entries.len())).map(|entry| &entry.styled.case)
    }

    pub fn choose(&self, dice: &mut Dice) -> Option<(EntryId, Styled<M>)> {
        let index = dice.weighted(self.entries.iter().map(Entry::weight).zip(0..))?;
        Some((EntryId(self.added - index), self.entries[index].styled.clone()))
    }

    /// Notes how long a case took to make and run, and how many edges it added.
    pub fn record(&mut self, styled: &Styled<M>, origin: Option<EntryId>, spent: Duration, edges: usize) {
        if let Some(EntryId(number)) = origin
            && let Some(entry) = self.entries.get_mut(self.added - number)
        {
            entry.spent += spent;
        }
        if edges > 0 {
            self.entries.push_front(Entry { styled: styled.clone(), edges, spent });
            self.added += 1;
            self.entries.truncate(CAPACITY);
        }
    }
}

#[test]
fn a_quick_case_is_chosen_before_a_slow_one() {
    let generator = crate::generate::Generator::new(&Default::default(), &[]).unwrap();
    let cases = [1, 2].map(|seed| Styled { case: generator.seeded(seed, 0), style: Default::default() });
    let costs = [2, 100].map(Duration::from_millis);
    let mut spent = [Duration::ZERO; 2];
    let mut frontier = Frontier::<crate::generate::Generator>::new();
    for (styled, cost) in cases.iter().zip(costs) {
        frontier.record(styled, None, cost, 1);
    }
    let bytes = crate::generate::noise(1, 0);
    let dice = &mut Dice::new(&bytes);
    for _ in 0..20 {
        let (id, styled) = frontier.choose(dice).unwrap();
        let which = usize::from(styled.case == cases[1].case);
        spent[which] += costs[which];
        frontier.record(&styled, Some(id), costs[which], 0);
    }
    assert!(spent[0] >= costs[0] * 18, "{spent:?}");
}
