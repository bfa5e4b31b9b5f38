//! Which of LLVM's edges a job has reached, and how often.

use crate::exec::{Coverage, libfuzzer};

/// An edge is reported to libFuzzer until it has been hit this often. Once is not enough: libFuzzer replaces an input
/// by a smaller one only if that is seen to reach the input's unique edges.
const COMMON: u8 = 64;

pub struct EdgeMap {
    hits: Vec<u8>,
    /// A bit for each common edge. Most of a run's edges are, so leaving them out spares libFuzzer most of its work.
    common: Vec<u64>,
    reached: usize,
}

impl EdgeMap {
    pub fn new(edges: usize) -> EdgeMap {
        EdgeMap { hits: vec![0; edges], common: vec![0; edges.div_ceil(64)], reached: 0 }
    }

    pub fn reached(&self) -> usize {
        self.reached
    }

    /// Passes the rare edges of a run to libFuzzer, and returns the counters that are new.
    pub fn record(&mut self, run: &Coverage) -> Vec<usize> {
        for &block in &run.new_blocks {
            libfuzzer::report_edge(block as usize);
        }
        self.reached += run.new_blocks.len();
        let mut new = Vec::new();
        for (index, (word, common)) in words(&run.edges).zip(&mut self.common).enumerate() {
            for bit in ones(word & !*common) {
                let edge = index * 64 + bit;
                libfuzzer::report_edge(edge);
                self.hits[edge] += 1;
                match self.hits[edge] {
                    1 => new.push(edge),
                    COMMON => *common |= 1 << bit,
                    _ => {}
                }
            }
        }
        self.reached += new.len();
        new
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

#[test]
fn each_bit_is_the_edge_of_its_position() {
    let mut coverage = Coverage { edges: vec![0; 19], ..Coverage::default() };
    let edges = [0, 7, 8, 63, 64, 127, 128, 149];
    for edge in edges {
        coverage.edges[edge / 8] |= 1 << (edge % 8);
    }
    assert_eq!(Vec::from_iter(coverage.each_edge()), edges);
}
