//! Tells which blocks of the aim a run has been through, by their breakpoints.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::map::CodeMap;
use crate::check::{Effort, Oracle, Verdict};
use crate::exec::{Breakpoints, Invocation, Limits, Llvm, Worker};
use crate::search::{Approach, Closeness};

/// A hit costs a signal. So the breakpoint of an unchanged block is put back only this often at first, and this often
/// in each later period.
const FIRST_HITS: u32 = 300;
const LATER_HITS: u32 = 30;
const PERIOD: Duration = Duration::from_secs(5);

/// The breakpoints of one worker.
pub struct Watch {
    /// By the numbers of the blocks.
    blocks: Vec<Watched>,
    by_position: FxHashMap<u32, usize>,
    renewed: Instant,
}

struct Watched {
    position: u32,
    is_changed: bool,
    hits_left: u32,
}

impl Watch {
    pub fn new(map: &CodeMap, breakpoints: Option<&Breakpoints>) -> Watch {
        let positions = map.blocks.iter().filter_map(|&block| breakpoints?.position(block));
        let mut blocks =
            positions.map(|position| Watched { position, is_changed: false, hits_left: FIRST_HITS }).collect_vec();
        for &changed in map.aim.lines.iter().flatten() {
            if let Some(block) = blocks.get_mut(changed) {
                block.is_changed = true;
            }
        }
        let by_position = blocks.iter().map(|block| block.position).zip(0..).collect();
        Watch { blocks, by_position, renewed: Instant::now() }
    }

    /// Of a run that has hit these breakpoints.
    pub fn approach(&self, hits: &[u32]) -> Approach {
        if self.blocks.is_empty() {
            return Approach { closeness: Closeness::Reaches, blocks: vec![0] };
        }
        let blocks = hits.iter().filter_map(|position| self.by_position.get(position)).copied().collect_vec();
        let reaches = blocks.iter().any(|&block| self.blocks[block].is_changed);
        Approach { closeness: if reaches { Closeness::Reaches } else { Closeness::Near }, blocks }
    }

    pub fn position(&self, block: usize) -> Option<u32> {
        Some(self.blocks.get(block)?.position)
    }

    /// The breakpoints to put back after a run.
    pub fn due_breakpoints(&mut self, approach: &Approach) -> Vec<u32> {
        let mut positions = Vec::new();
        for &block in &approach.blocks {
            let Some(block) = self.blocks.get_mut(block) else { continue };
            block.hits_left = block.hits_left.saturating_sub(1);
            if block.is_changed || block.hits_left > 0 {
                positions.push(block.position);
            }
        }
        if self.renewed.elapsed() > PERIOD {
            self.renewed = Instant::now();
            for block in self.blocks.iter_mut().filter(|block| block.hits_left == 0) {
                block.hits_left = LATER_HITS;
                positions.push(block.position);
            }
        }
        positions
    }
}

/// A worker with no breakpoints but the aim's. It tells what a case reaches even if it fails, and in the runs that
/// a check makes.
pub struct Probe {
    oracle: Oracle,
    watch: Watch,
}

impl Probe {
    pub fn new(llvm: &Llvm, map: &CodeMap) -> Result<Probe> {
        let breakpoints = Breakpoints::plant(llvm.images(), &[], &map.blocks)?;
        let watch = Watch::new(map, Some(&breakpoints));
        let worker = Worker::new(llvm).with_breakpoints(Some(breakpoints)).keeping_trail().surviving_failures();
        Ok(Probe { oracle: Oracle::with_worker(worker, Limits::default()), watch })
    }

    /// A clean verdict holds the output.
    pub fn run(&mut self, invocation: &Invocation, effort: Option<Effort>) -> Result<(Verdict, Approach)> {
        let verdict = self.oracle.judge_with_effort(&Invocation { print: true, ..*invocation }, effort)?.verdict;
        let hits = self.oracle.take_trail().into_iter().unique().collect_vec();
        Ok((verdict, self.watch.approach(&hits)))
    }
}
