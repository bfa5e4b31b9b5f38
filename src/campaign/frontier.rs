//! The cases that have just added edges. What lies behind those edges is still unexplored, but not for long.

use std::collections::VecDeque;
use std::time::Duration;

use super::language::{CaseIn, Language};
use crate::generate::Dice;

const CAPACITY: usize = 128;

pub struct Lead<L: Language> {
    pub case: CaseIn<L>,
    /// How its module, or that module's ancestor, was generated.
    pub style: L::Style,
}

impl<L: Language> Clone for Lead<L> {
    fn clone(&self) -> Self {
        Lead { case: self.case.clone(), style: self.style }
    }
}

/// Stands for a lead while it is on the frontier.
#[derive(Clone, Copy)]
pub struct LeadId(usize);

struct Entry<L: Language> {
    lead: Lead<L>,
    edges: usize,
    /// On its own run, and on all that came of it.
    spent: Duration,
}

impl<L: Language> Entry<L> {
    /// Falls fast as time is spent, so that a slow lead, or one that keeps failing, is soon left alone.
    fn promise(&self) -> usize {
        const HEAD_START: Duration = Duration::from_millis(10);
        (1e4 * (self.edges as f64).sqrt() * HEAD_START.div_duration_f64(HEAD_START + self.spent).powi(2)) as usize
    }
}

pub struct Frontier<L: Language> {
    entries: VecDeque<Entry<L>>,
    /// How many leads there have been. The latest comes first.
    added: usize,
}

impl<L: Language> Frontier<L> {
    pub fn new() -> Self {
        Frontier { entries: VecDeque::new(), added: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// A case to take parts from.
    pub fn any(&self, dice: &mut Dice) -> Option<&CaseIn<L>> {
        self.entries.get(dice.below(self.entries.len())).map(|it| &it.lead.case)
    }

    pub fn follow(&self, dice: &mut Dice) -> Option<(LeadId, Lead<L>)> {
        let index = dice.weighted(self.entries.iter().map(Entry::promise).zip(0..))?;
        Some((LeadId(self.added - index), self.entries[index].lead.clone()))
    }

    /// Notes how long a case took to make and run, and how many edges it added.
    pub fn record(&mut self, lead: &Lead<L>, followed: Option<LeadId>, spent: Duration, edges: usize) {
        if let Some(entry) = followed.and_then(|LeadId(number)| self.entries.get_mut(self.added - number)) {
            entry.spent += spent;
        }
        if edges > 0 {
            self.entries.push_front(Entry { lead: lead.clone(), edges, spent });
            self.added += 1;
            self.entries.truncate(CAPACITY);
        }
    }
}

#[test]
fn a_quick_lead_is_followed_before_a_slow_one() {
    let generator = crate::generate::Generator::new(&Default::default(), &[]).unwrap();
    let leads = [1, 2].map(|seed| Lead { case: generator.seeded(seed, 0), style: Default::default() });
    let (costs, mut spent) = ([2, 100].map(Duration::from_millis), [Duration::ZERO; 2]);
    let (mut frontier, bytes) = (Frontier::<crate::generate::Generator>::new(), crate::generate::noise(1, 0));
    leads.iter().zip(costs).for_each(|(lead, cost)| frontier.record(lead, None, cost, 1));
    let dice = &mut Dice::new(&bytes);
    for _ in 0..20 {
        let (id, lead) = frontier.follow(dice).unwrap();
        let which = usize::from(lead.case == leads[1].case);
        spent[which] += costs[which];
        frontier.record(&lead, Some(id), costs[which], 0);
    }
    assert!(spent[0] >= costs[0] * 18, "{spent:?}");
}
