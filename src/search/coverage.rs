//! Which of LLVM's edges a job has reached, and in how many runs.

use rustc_hash::FxHashMap;

use crate::exec::Coverage;
use crate::generate::Dice;

/// An edge that this many runs have hit is common, and is no longer counted. Most of a run's edges soon are.
const COMMON: u16 = 1024;
/// The same for a breakpoint. It is put back after each hit until then, and a hit costs a signal.
const COMMON_BREAKPOINT: u16 = 4;
/// A breakpoint that is hit within this many runs is taken to be common at once. That spares most of the signals.
const EARLY_RUNS: u64 = 200;
/// libFuzzer hears of an edge until it has been hit this often. Once is not enough: libFuzzer replaces an input by a
/// smaller one only if that is seen to reach the input's unique edges.
const REPORTED_HITS: u16 = 64;

/// A coverage counter, or a block with a breakpoint. The blocks are numbered after the counters, as they are reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge(u32);

impl Edge {
    /// Any edge that is no further from this one than `distance`. It may never have been reached.
    pub fn draw_within(self, dice: &mut Dice, distance: usize) -> Edge {
        Edge(dice.within(self.index().saturating_sub(distance)..=self.index() + distance) as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

struct Breakpoint {
    /// Its number in a [`Coverage`].
    position: u32,
    /// How many runs there had been when it was last hit.
    last_run: u64,
}

pub struct EdgeMap {
    counters: usize,
    hits: Vec<u16>,
    /// A bit for each counter that is common.
    common: Vec<u64>,
    breakpoints: Vec<Breakpoint>,
    edge_at_position: FxHashMap<u32, Edge>,
    reached: usize,
    runs: u64,
}

/// What one run has reached, apart from the common edges.
#[derive(Default)]
pub struct Reached {
    pub rare: Vec<Edge>,
    /// Those of them that no earlier run had reached.
    pub new: Vec<Edge>,
}

impl EdgeMap {
    pub fn new(counters: usize) -> EdgeMap {
        EdgeMap {
            counters,
            hits: vec![0; counters],
            common: vec![0; counters.div_ceil(64)],
            breakpoints: Vec::new(),
            edge_at_position: FxHashMap::default(),
            reached: 0,
            runs: 0,
        }
    }

    pub fn reached(&self) -> usize {
        self.reached
    }

    pub fn record(&mut self, run: &Coverage) -> Reached {
        self.runs += 1;
        let mut rare = Vec::new();
        for (index, (word, common)) in words(&run.edges).zip(&self.common).enumerate() {
            rare.extend(ones(word & !common).map(|bit| Edge((index * 64 + bit) as u32)));
        }
        for &position in &run.hit_blocks {
            rare.push(self.hit_breakpoint(position));
        }
        let mut new = Vec::new();
        for &edge in &rare {
            let hits = &mut self.hits[edge.index()];
            *hits = hits.saturating_add(1);
            if *hits == 1 {
                new.push(edge);
            } else if *hits == COMMON && edge.index() < self.counters {
                self.common[edge.index() / 64] |= 1 << (edge.index() % 64);
            }
        }
        self.reached += new.len();
        Reached { rare, new }
    }

    fn hit_breakpoint(&mut self, position: u32) -> Edge {
        let edge = *self.edge_at_position.entry(position).or_insert_with(|| {
            self.breakpoints.push(Breakpoint { position, last_run: 0 });
            self.hits.push(0);
            Edge(self.hits.len() as u32 - 1)
        });
        self.breakpoints[edge.index() - self.counters].last_run = self.runs;
        edge
    }

    fn breakpoint(&self, edge: Edge) -> Option<&Breakpoint> {
        self.breakpoints.get(edge.index().checked_sub(self.counters)?)
    }

    /// How many runs have hit an edge. Once a breakpoint is gone, its hits are taken to go on at the same rate.
    pub fn hits(&self, edge: Edge) -> f64 {
        let hits = self.hits[edge.index()];
        match self.breakpoint(edge) {
            Some(block) if !self.is_put_back(edge) => f64::from(hits) * self.runs as f64 / block.last_run as f64,
            _ => hits.into(),
        }
    }

    fn is_put_back(&self, edge: Edge) -> bool {
        self.breakpoint(edge)
            .is_some_and(|block| block.last_run > EARLY_RUNS && self.hits[edge.index()] < COMMON_BREAKPOINT)
    }

    pub fn is_in(&self, run: &Coverage, edge: Edge) -> bool {
        match self.breakpoint(edge) {
            Some(block) => run.hit_blocks.contains(&block.position),
            None => run.edges.get(edge.index() / 8).is_some_and(|byte| byte >> (edge.index() % 8) & 1 == 1),
        }
    }

    /// The position of an edge's breakpoint, unless it is a counter.
    pub fn position(&self, edge: Edge) -> Option<u32> {
        Some(self.breakpoint(edge)?.position)
    }

    /// The breakpoints that a run has removed, and that are to be put back since they are still rare.
    pub fn rare_breakpoints(&self, reached: &Reached) -> Vec<u32> {
        let still_rare = reached.rare.iter().filter(|&&edge| self.is_put_back(edge));
        still_rare.filter_map(|&edge| self.position(edge)).collect()
    }

    /// What libFuzzer is to hear of a run. The numbers are the same in every process.
    pub fn features(&self, reached: &Reached) -> impl Iterator<Item = usize> {
        let reported = reached.rare.iter().filter(|edge| self.hits[edge.index()] <= REPORTED_HITS);
        reported.map(|&edge| self.position(edge).map_or(edge.index(), |position| position as usize))
    }
}

impl Coverage {
    /// The number of each counter that the run has hit.
    pub fn each_edge(&self) -> impl Iterator<Item = usize> {
        words(&self.edges).enumerate().flat_map(|(index, word)| ones(word).map(move |bit| index * 64 + bit))
    }
}

/// A bitmap as 64-bit words, the last of which is padded with zeros.
fn words(bitmap: &[u8]) -> impl Iterator<Item = u64> {
    let (whole, rest) = bitmap.as_chunks::<8>();
    let last = rest.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
    whole.iter().copied().map(u64::from_le_bytes).chain([last])
}

/// The positions of the bits that are set, from the lowest on.
fn ones(word: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(word), |&rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

#[cfg(test)]
impl Coverage {
    /// That of a run that has hit these counters.
    pub fn of_counters(counters: &[usize]) -> Coverage {
        let mut coverage = Coverage { edges: vec![0; 19], ..Coverage::default() };
        for counter in counters {
            coverage.edges[counter / 8] |= 1 << (counter % 8);
        }
        coverage
    }
}

#[test]
fn each_bit_is_the_edge_of_its_position() {
    let counters = [0, 7, 8, 63, 64, 127, 128, 149];
    assert_eq!(Vec::from_iter(Coverage::of_counters(&counters).each_edge()), counters);
}

#[test]
fn a_common_edge_is_left_out_but_can_still_be_asked_for() {
    let mut edges = EdgeMap::new(152);
    for _ in 0..COMMON {
        edges.record(&Coverage::of_counters(&[70]));
    }
    let run = Coverage::of_counters(&[3, 70]);
    let reached = edges.record(&run);
    assert_eq!((reached.rare, reached.new), (vec![Edge(3)], vec![Edge(3)]));
    assert!(edges.is_in(&run, Edge(70)) && !edges.is_in(&run, Edge(71)));
    assert_eq!(edges.reached(), 2);
}

#[test]
fn a_late_breakpoint_is_put_back_until_it_is_common_and_its_hits_are_estimated_then() {
    let mut edges = EdgeMap::new(0);
    let mut run = |blocks: &[u32]| {
        let reached = edges.record(&Coverage { hit_blocks: blocks.to_vec(), ..Coverage::default() });
        edges.rare_breakpoints(&reached)
    };
    assert!(run(&[100]).is_empty());
    for _ in 1..EARLY_RUNS {
        run(&[]);
    }
    for hit in 1..=COMMON_BREAKPOINT {
        assert_eq!(run(&[900]).contains(&900), hit < COMMON_BREAKPOINT);
    }
    let runs = EARLY_RUNS + u64::from(COMMON_BREAKPOINT);
    assert_eq!([Edge(0), Edge(1)].map(|edge| edges.hits(edge)), [runs as f64, f64::from(COMMON_BREAKPOINT)]);
}
