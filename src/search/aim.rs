//! The code that a directed search is to reach, as a graph of blocks, and how close a run has come.

use std::collections::VecDeque;

/// Blocks are known by their numbers. They are those of the changed functions and of their callers.
#[derive(Clone, Default)]
pub struct Aim {
    /// For each block, those that it jumps to or calls.
    pub successors: Vec<Vec<usize>>,
    /// For each changed line, the blocks that hold its code.
    pub lines: Vec<Vec<usize>>,
}

/// A fault shows only in a run that reaches it, and whose result it then changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Closeness {
    #[default]
    Near,
    Reaches,
    /// It reaches changed code, and ends otherwise than on the baseline.
    Differs,
}

#[derive(Default)]
pub struct Approach {
    pub closeness: Closeness,
    /// The blocks that it has run. A common one is not always watched, unless it holds a changed line.
    pub blocks: Vec<usize>,
}

impl Aim {
    /// For each block, how many edges lead from it to the nearest of `targets`.
    pub fn distances_to(&self, targets: impl Iterator<Item = usize>) -> Vec<Option<u32>> {
        distances(&self.predecessors(), targets)
    }

    /// The same for the changed blocks, along edges in either direction: what follows a change matters too.
    pub fn distances_around_changes(&self) -> Vec<Option<u32>> {
        let mut neighbours = self.predecessors();
        for (block, successors) in neighbours.iter_mut().zip(&self.successors) {
            block.extend(successors);
        }
        distances(&neighbours, self.lines.iter().flatten().copied())
    }

    fn predecessors(&self) -> Vec<Vec<usize>> {
        let mut predecessors = vec![Vec::new(); self.successors.len()];
        for (block, successors) in self.successors.iter().enumerate() {
            for &successor in successors {
                predecessors[successor].push(block);
            }
        }
        predecessors
    }
}

fn distances(neighbours: &[Vec<usize>], starts: impl Iterator<Item = usize>) -> Vec<Option<u32>> {
    let mut distances = vec![None; neighbours.len()];
    let mut queue: VecDeque<(usize, u32)> = starts.map(|block| (block, 0)).collect();
    while let Some((block, distance)) = queue.pop_front() {
        if distances[block].is_none() {
            distances[block] = Some(distance);
            queue.extend(neighbours[block].iter().map(|&next| (next, distance + 1)));
        }
    }
    distances
}

#[test]
fn only_a_block_before_a_change_leads_to_it_but_one_after_it_is_around_it() {
    let aim = Aim { successors: vec![vec![1, 3], vec![2], vec![3], vec![]], lines: vec![vec![2]] };
    assert_eq!(aim.distances_to([2].into_iter()), [Some(2), Some(1), Some(0), None]);
    assert_eq!(aim.distances_around_changes(), [Some(2), Some(1), Some(0), Some(1)]);
}
