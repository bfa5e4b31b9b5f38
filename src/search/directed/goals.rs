//! The cases that have come close to a patch: a few for each block that they have run, and each degree of closeness.

use std::rc::Rc;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::search::aim::{Aim, Approach, Closeness};
use crate::search::interface::Feedback;

const CLOSENESSES: [Closeness; 3] = [Closeness::Near, Closeness::Reaches, Closeness::Differs];
/// The weight of each when a goal is chosen.
const WEIGHTS: [f64; 3] = [2.0, 3.0, 5.0];
/// How many cases are kept for a goal.
const KEPT: usize = 8;
/// A goal that fewer cases have met than this is still news.
const FEW_HITS: u32 = 3;
/// The attention that a goal has had is the root of its hits, and this much for each time that it was chosen.
const PER_CHOICE: f64 = 5.0;
/// A block that is one edge further from an unreached line is chosen this many times less often.
const PER_EDGE: f64 = 1.5;
/// A goal's rank is multiplied by up to this much, so that the order is not always the same.
const JITTER: f64 = 4.0;
/// A case that the interpreter can run is chosen this many times as often, since only that can show a miscompile.
const CONCLUSIVE_WEIGHT: u32 = 3;

/// To run a block, in a run that is at least this close.
#[derive(Clone, Copy)]
pub struct Goal {
    pub closeness: Closeness,
    pub block: usize,
}

impl Goal {
    pub fn is_met_by(self, approach: &Approach) -> bool {
        approach.closeness >= self.closeness && approach.blocks.contains(&self.block)
    }
}

pub struct Parent<S> {
    pub text: Box<str>,
    pub style: S,
    pub is_conclusive: bool,
    pub is_trimmed: bool,
}

struct Slot<S> {
    hits: u32,
    choices: u32,
    parents: Vec<Rc<Parent<S>>>,
}

pub struct Goals<S> {
    aim: Aim,
    /// By closeness, then by block.
    slots: [Vec<Slot<S>>; 3],
    /// Whether any case has been that close.
    is_filled: [bool; 3],
    around_changes: Vec<Option<u32>>,
    /// The changed lines that no case has run, as their blocks, and each block's distance to the nearest.
    unreached: Vec<Vec<usize>>,
    to_unreached: Vec<Option<u32>>,
}

impl<S> Goals<S> {
    pub fn new(aim: &Aim) -> Self {
        let empty = || aim.successors.iter().map(|_| Slot { hits: 0, choices: 0, parents: Vec::new() }).collect();
        Goals {
            aim: aim.clone(),
            slots: [empty(), empty(), empty()],
            is_filled: [false; 3],
            around_changes: aim.distances_around_changes(),
            unreached: aim.lines.clone(),
            to_unreached: aim.distances_to(aim.lines.iter().flatten().copied()),
        }
    }

    pub fn is_empty(&self) -> bool {
        !self.is_filled[Closeness::Near as usize]
    }

    pub fn has_reached_patch(&self) -> bool {
        self.is_filled[Closeness::Reaches as usize]
    }

    /// Has a run met a goal that is worth something, and that few others have met?
    pub fn has_news(&self, approach: &Approach) -> bool {
        let is_rare = |closeness: Closeness, block: usize| self.slots[closeness as usize][block].hits < FEW_HITS;
        approach.blocks.iter().any(|&block| match approach.closeness {
            Closeness::Near => self.to_unreached[block].is_some() && is_rare(Closeness::Near, block),
            closeness => is_rare(closeness, block),
        })
    }

    /// Each goal keeps a fair sample of the cases that meet it.
    pub fn record(&mut self, text: &str, style: S, feedback: &Feedback, random: &mut ChaCha8Rng) {
        let Approach { closeness, blocks } = &feedback.approach;
        if blocks.is_empty() {
            return;
        }
        let parent =
            Rc::new(Parent { text: text.into(), style, is_conclusive: feedback.is_conclusive, is_trimmed: false });
        // What is new elsewhere in LLVM is a new context for the patch.
        let is_novel = !feedback.reached.new.is_empty() && *closeness > Closeness::Near;
        for degree in 0..=*closeness as usize {
            self.is_filled[degree] = true;
            for &block in blocks {
                let slot = &mut self.slots[degree][block];
                slot.hits += 1;
                let place = random.random_range(0..if is_novel { KEPT } else { slot.hits as usize });
                if slot.parents.len() < KEPT {
                    slot.parents.push(Rc::clone(&parent));
                } else if place < KEPT {
                    slot.parents[place] = Rc::clone(&parent);
                }
            }
        }
        let before = self.unreached.len();
        if *closeness > Closeness::Near {
            self.unreached.retain(|line| !line.iter().any(|block| blocks.contains(block)));
        }
        if self.unreached.len() < before {
            self.to_unreached = self.aim.distances_to(self.unreached.iter().flatten().copied());
        }
    }

    pub fn replace(&mut self, goal: Goal, old: &Rc<Parent<S>>, new: Parent<S>) {
        let parents = &mut self.slots[goal.closeness as usize][goal.block].parents;
        if let Some(parent) = parents.iter_mut().find(|parent| Rc::ptr_eq(parent, old)) {
            *parent = Rc::new(new);
        }
    }

    /// A goal that is close to the patch and has had little attention, and a case that meets it.
    pub fn choose(&mut self, random: &mut ChaCha8Rng) -> Option<(Goal, Rc<Parent<S>>)> {
        let goals: Vec<Goal> = CLOSENESSES.iter().filter_map(|&closeness| self.best_goal(closeness, random)).collect();
        let goal = *goals.choose_weighted(random, |goal| WEIGHTS[goal.closeness as usize]).ok()?;
        let slot = &mut self.slots[goal.closeness as usize][goal.block];
        slot.choices += 1;
        let weight = |parent: &Rc<Parent<S>>| if parent.is_conclusive { CONCLUSIVE_WEIGHT } else { 1 };
        Some((goal, Rc::clone(slot.parents.choose_weighted(random, weight).ok()?)))
    }

    /// One that is close to the patch, whatever its goal.
    pub fn any(&self, random: &mut ChaCha8Rng) -> Option<&Parent<S>> {
        let goal = self.best_goal(Closeness::Reaches, random).or_else(|| self.best_goal(Closeness::Near, random))?;
        Some(self.slots[goal.closeness as usize][goal.block].parents.choose(random)?)
    }

    fn best_goal(&self, closeness: Closeness, random: &mut ChaCha8Rng) -> Option<Goal> {
        let mut best = None;
        let mut least = f64::INFINITY;
        for (block, slot) in self.slots[closeness as usize].iter().enumerate().filter(|(_, slot)| slot.hits > 0) {
            let remoteness = match closeness {
                Closeness::Near => self.to_unreached[block].map(|edges| PER_EDGE.powf(edges.into())),
                _ => self.around_changes[block].map(|edges| f64::from(edges + 1)),
            };
            let Some(remoteness) = remoteness else { continue };
            let attention = f64::from(slot.hits).sqrt() + PER_CHOICE * f64::from(slot.choices);
            let rank = attention * remoteness * random.random_range(1.0..JITTER);
            if rank < least {
                least = rank;
                best = Some(Goal { closeness, block });
            }
        }
        best
    }
}

#[test]
fn the_case_that_is_nearest_to_an_unreached_line_is_chosen_most() {
    use rand::SeedableRng;
    let chain = (1..=8).map(|next| vec![next]).chain([Vec::new(), Vec::new()]).collect();
    let mut goals = Goals::new(&Aim { successors: chain, lines: vec![vec![8]] });
    let random = &mut ChaCha8Rng::seed_from_u64(0);
    for (text, block) in [("far", 0), ("near", 7), ("astray", 9)] {
        let approach = Approach { closeness: Closeness::Near, blocks: vec![block] };
        goals.record(text, (), &Feedback { approach, ..Feedback::default() }, random);
    }
    let chosen: Vec<_> = (0..100).map(|_| goals.choose(random).unwrap().1.text.to_string()).collect();
    let count = |text: &str| chosen.iter().filter(|chosen| *chosen == text).count();
    assert!(count("near") > 80 && count("far") > 0 && count("astray") == 0, "{chosen:?}");
}
