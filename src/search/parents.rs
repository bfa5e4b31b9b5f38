//! The cases that are mutated: for each edge, the quickest one that reaches it.
//!
//! A parent is chosen for an edge that few runs have hit. Its mutants hit that edge again, so in time all of LLVM's
//! code gets about as many runs, and not only the code that most cases pass through.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use super::coverage::{Edge, EdgeMap, Reached};
use crate::generate::Dice;

/// How many edges are drawn, of which the most deserving is chosen. With few, commoner edges get their turn.
const TOURNAMENT_SIZES: [usize; 4] = [8, 16, 32, 64];
/// A case replaces a parent if it takes less than this share of its time. Less than that is noise.
const QUICKER: f64 = 0.7;
/// Each time that a parent is chosen counts as this many hits of all its edges, in case that its mutants miss them.
const HITS_PER_CHOICE: f64 = 24.0;
/// Counters that are no further apart than this mostly belong to one source file.
const NEARBY: usize = 1_500;
/// Those that are no further apart than this belong to a few functions.
const STRETCH: usize = 100;
/// How many edges are drawn in search of one that has a parent.
const ATTEMPTS: usize = 8;

pub struct Parent<S> {
    pub text: Box<str>,
    /// How its module, or that module's ancestor, was generated.
    pub style: Option<S>,
    /// How much its passes matter. With zero it is never chosen.
    pub weight: f64,
    pub is_trimmed: bool,
    time: Duration,
    choices: Cell<u32>,
}

impl<S> Parent<S> {
    pub fn new(text: &str, style: Option<S>, time: Duration, weight: f64) -> Parent<S> {
        Parent { text: text.into(), style, weight, is_trimmed: false, time, choices: Cell::new(0) }
    }

    pub fn trimmed(self) -> Parent<S> {
        Parent { is_trimmed: true, ..self }
    }
}

/// A parent lives for as long as it has an edge, so there are never more parents than edges.
pub struct Parents<S> {
    by_edge: Vec<Option<Rc<Parent<S>>>>,
    /// The microseconds that a case has to stay below to win each edge. Every run asks for thousands, and to look at
    /// their parents took a twentieth of our time.
    to_beat: Vec<u32>,
    /// The edges that have had a parent.
    edges: Vec<Edge>,
}

impl<S> Parents<S> {
    pub fn new() -> Self {
        Parents { by_edge: Vec::new(), to_beat: Vec::new(), edges: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.edges.is_empty()
    }

    fn of(&self, edge: Edge) -> Option<&Rc<Parent<S>>> {
        self.by_edge.get(edge.index())?.as_ref()
    }

    /// Makes a case the parent of each edge that it reaches sooner than any before. Few are, so `parent` is lazy.
    pub fn offer(&mut self, reached: &Reached, time: Duration, parent: impl FnOnce() -> Parent<S>) {
        self.edges.extend(&reached.new);
        let own = microseconds(time);
        let is_won = |edge: &Edge| self.to_beat.get(edge.index()).is_none_or(|&to_beat| own < to_beat);
        let won: Vec<Edge> = reached.rare.iter().copied().filter(is_won).collect();
        if !won.is_empty() {
            let parent = Rc::new(parent());
            for edge in won {
                self.set(edge, Some(Rc::clone(&parent)));
            }
        }
    }

    pub fn set(&mut self, edge: Edge, parent: Option<Rc<Parent<S>>>) {
        if edge.index() >= self.by_edge.len() {
            self.by_edge.resize_with(edge.index() + 1, || None);
            self.to_beat.resize(edge.index() + 1, u32::MAX);
        }
        self.to_beat[edge.index()] = parent.as_ref().map_or(u32::MAX, |new| microseconds(new.time.mul_f64(QUICKER)));
        self.by_edge[edge.index()] = parent;
    }

    /// A rare edge and its parent.
    pub fn choose(&self, dice: &mut Dice, hits: &EdgeMap) -> Option<(Edge, Rc<Parent<S>>)> {
        let drawn = (0..dice.pick(TOURNAMENT_SIZES)).filter_map(|_| dice.choose(&self.edges).copied());
        self.most_deserving(drawn, hits)
    }

    /// The parent of an edge that is rare within any one stretch of LLVM's code. So a small pass gets its turn, though
    /// the large ones have rarer edges than any of its own.
    pub fn choose_locally(&self, dice: &mut Dice, hits: &EdgeMap) -> Option<Rc<Parent<S>>> {
        let is_wanted = |edge: &Edge| self.of(*edge).is_some_and(|parent| parent.weight > 0.0);
        let centre = (0..ATTEMPTS).filter_map(|_| dice.choose(&self.edges).copied()).find(is_wanted)?;
        let drawn = (0..dice.pick(TOURNAMENT_SIZES)).map(|_| centre.draw_within(dice, STRETCH));
        self.most_deserving(drawn.chain([centre]), hits).map(|(_, parent)| parent)
    }

    /// A slow parent has to have a rarer edge than a quick one.
    fn most_deserving(&self, edges: impl Iterator<Item = Edge>, hits: &EdgeMap) -> Option<(Edge, Rc<Parent<S>>)> {
        let mut best = None;
        let mut least_spent = f64::INFINITY;
        for edge in edges {
            let Some(parent) = self.of(edge) else { continue };
            let runs = hits.hits(edge) + HITS_PER_CHOICE * f64::from(parent.choices.get());
            let spent = runs * parent.time.as_secs_f64().sqrt() / parent.weight;
            if spent < least_spent {
                least_spent = spent;
                best = Some((edge, Rc::clone(parent)));
            }
        }
        let (_, parent) = best.as_ref()?;
        parent.choices.set(parent.choices.get() + 1);
        best
    }

    /// The parent of another edge, which is likely to be in the same pass.
    pub fn near(&self, dice: &mut Dice, edge: Edge) -> Option<&Parent<S>> {
        (0..ATTEMPTS).find_map(|_| self.of(edge.draw_within(dice, NEARBY)).map(Rc::as_ref))
    }
}

fn microseconds(time: Duration) -> u32 {
    time.as_micros().try_into().unwrap_or(u32::MAX - 1)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::exec::Coverage;
    use crate::generate::noise;

    /// Runs each case, given as its text, its counters and its milliseconds. Then counts who is chosen first.
    fn first_choices(runs: &[(&str, &[usize], u64)]) -> Vec<String> {
        let choose_once = |seed| {
            let mut edges = EdgeMap::new(152);
            let mut parents = Parents::<()>::new();
            for &(text, counters, milliseconds) in runs {
                let time = Duration::from_millis(milliseconds);
                let reached = edges.record(&Coverage::of_counters(counters));
                parents.offer(&reached, time, || Parent::new(text, None, time, 1.0));
            }
            let (_, parent) = parents.choose(&mut Dice::new(&noise(seed, 0)), &edges).unwrap();
            parent.text.to_string()
        };
        (0..10).map(choose_once).unique().collect()
    }

    #[test]
    fn the_parent_of_the_rarest_edge_is_chosen() {
        assert_eq!(first_choices(&[("common", &[1], 5), ("rare", &[1, 2], 5), ("again", &[1], 5)]), ["rare"]);
    }

    #[test]
    fn a_local_choice_also_takes_common_code_that_has_nothing_rarer_nearby() {
        let mut edges = EdgeMap::new(152);
        let mut parents = Parents::<()>::new();
        let time = Duration::from_millis(1);
        for (text, counter) in [("rare", 0)].into_iter().chain([("common", STRETCH + 1); 900]) {
            let reached = edges.record(&Coverage::of_counters(&[counter]));
            parents.offer(&reached, time, || Parent::new(text, None, time, 1.0));
        }
        let choose = |seed| parents.choose_locally(&mut Dice::new(&noise(seed, 0)), &edges).unwrap().text.to_string();
        assert_eq!(Vec::from_iter((0..20).map(choose).unique().sorted()), ["common", "rare"]);
    }

    #[test]
    fn only_a_clearly_quicker_case_replaces_a_parent() {
        assert_eq!(first_choices(&[("first", &[1], 10), ("about as quick", &[1], 9)]), ["first"]);
        assert_eq!(first_choices(&[("first", &[1], 10), ("quicker", &[1], 2)]), ["quicker"]);
    }
}
