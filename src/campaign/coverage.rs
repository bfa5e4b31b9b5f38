//! Which of LLVM's edges a job has reached, and how often.

use anyhow::Result;

use super::Settings;
use crate::case::Command;
use crate::llvm::{Job, Llvm, Worker, libfuzzer};
use crate::oracle::{Oracle, Verdict};

/// libFuzzer swaps an input for a smaller one that keeps its own edges, so it has to hear of those again.
/// After this many hits, an edge is no input's own any more.
const COMMON: u8 = 64;

pub struct Coverage {
    /// A bit for each edge of the last run.
    last: Vec<u8>,
    hits: Vec<u8>,
    /// A bit for each common edge. Most of a run's edges are, so leaving them out spares libFuzzer most of its work.
    common: Vec<u64>,
    reached: usize,
}

impl Coverage {
    pub fn new(edges: usize) -> Coverage {
        Coverage {
            last: vec![0; edges.div_ceil(8)],
            hits: vec![0; edges],
            common: vec![0; edges.div_ceil(64)],
            reached: 0,
        }
    }

    pub fn reached(&self) -> usize {
        self.reached
    }

    /// Passes the rare edges of the worker's last run to libFuzzer, and returns the counters that are new.
    pub fn record(&mut self, worker: &Worker) -> Result<Vec<usize>> {
        worker.new_blocks().iter().for_each(|&block| libfuzzer::report_edge(block as usize));
        self.reached += worker.new_blocks().len();
        if !self.last.is_empty() {
            worker.edges(&mut self.last)?;
        }
        let mut new = Vec::new();
        for (index, (word, common)) in words(&self.last).zip(&mut self.common).enumerate() {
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
        Ok(new)
    }

    /// Every edge of the last run.
    pub fn last(&self) -> impl Iterator<Item = usize> {
        words(&self.last).enumerate().flat_map(|(index, word)| ones(word).map(move |bit| index * 64 + bit))
    }
}

/// Tells libFuzzer what cases reach, and does nothing else with them.
pub struct Gauge {
    oracle: Oracle,
    coverage: Coverage,
}

impl Gauge {
    pub fn new(llvm: &Llvm, settings: &Settings) -> Result<Gauge> {
        let oracle =
            Oracle::with_worker(Worker::with_breakpoints(llvm, llvm.breakpoints()?), settings.fuzzing_limits());
        Ok(Gauge { oracle, coverage: Coverage::new(llvm.counters()) })
    }

    pub fn measure(&mut self, text: &str) -> Result<()> {
        if let Some(command) = Command::first_in(text) {
            let job = Job { coverage: true, ..Job::new(text.as_bytes(), &command, self.oracle.limits) };
            if let Verdict::Clean(_) = self.oracle.judge_job(&job)? {
                self.coverage.record(self.oracle.worker())?;
            }
        }
        libfuzzer::hide_own_edges();
        Ok(())
    }
}

fn words(bitmap: &[u8]) -> impl Iterator<Item = u64> {
    let (whole, rest) = bitmap.as_chunks::<8>();
    let last = rest.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
    whole.iter().copied().map(u64::from_le_bytes).chain([last])
}

fn ones(word: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(word), |&rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

#[test]
fn each_bit_is_the_edge_of_its_position() {
    let mut coverage = Coverage::new(150);
    let edges = [0, 7, 8, 63, 64, 127, 128, 149];
    edges.iter().for_each(|edge| coverage.last[edge / 8] |= 1 << (edge % 8));
    assert_eq!(Vec::from_iter(coverage.last()), edges);
}
