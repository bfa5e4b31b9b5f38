//! The dominator tree of a graph whose entry is node 0, by Semi-NCA, the algorithm that LLVM uses.
//!
//! The simpler iterative algorithm is quadratic on a chain of blocks that share one exit.

use std::ops::Range;

pub struct DominatorTree {
    /// Each block's place in the tree, or none if it is unreachable.
    nodes: Vec<Option<Node>>,
}

#[derive(Clone)]
struct Node {
    /// The entry has none.
    immediate_dominator: Option<usize>,
    /// The positions, in a pre-order of the tree, of this block and of those that it dominates.
    subtree: Range<usize>,
}

impl DominatorTree {
    pub fn new(successors: &[Vec<usize>], predecessors: &[Vec<usize>]) -> DominatorTree {
        let search = DepthFirstSearch::new(successors);
        let dominators = search.immediate_dominators(predecessors);
        let count = dominators.len();

        // A block's number is higher than its dominator's, so sizes add up backwards and positions follow forwards.
        let mut sizes = vec![1; count];
        for number in (1..count).rev() {
            sizes[dominators[number]] += sizes[number];
        }
        let mut nodes = vec![None; successors.len()];
        let mut next_child_position = vec![0; count];
        for number in 0..count {
            let dominator = dominators[number];
            let start = next_child_position[dominator];
            next_child_position[dominator] += sizes[number];
            next_child_position[number] = start + 1;
            nodes[search.blocks[number]] = Some(Node {
                immediate_dominator: (number > 0).then(|| search.blocks[dominator]),
                subtree: start..start + sizes[number],
            });
        }
        DominatorTree { nodes }
    }

    pub fn immediate_dominator(&self, block: usize) -> Option<usize> {
        self.nodes[block].as_ref()?.immediate_dominator
    }

    pub fn dominates(&self, dominator: usize, dominated: usize) -> bool {
        match (&self.nodes[dominator], &self.nodes[dominated]) {
            (_, None) => true,
            (None, Some(_)) => false,
            (Some(dominator), Some(dominated)) => dominator.subtree.contains(&dominated.subtree.start),
        }
    }
}

/// Numbers the reachable blocks in pre-order. The algorithm works on these numbers.
struct DepthFirstSearch {
    /// The block that has each number.
    blocks: Vec<usize>,
    /// The number of each block.
    numbers: Vec<Option<usize>>,
    /// For each number, that of the block from which the search came.
    parents: Vec<usize>,
}

impl DepthFirstSearch {
    fn new(successors: &[Vec<usize>]) -> DepthFirstSearch {
        let mut blocks = Vec::with_capacity(successors.len());
        let mut parents = Vec::with_capacity(successors.len());
        let mut numbers = vec![None; successors.len()];
        let mut pending = if successors.is_empty() { Vec::new() } else { vec![(0, 0)] };
        while let Some((block, parent)) = pending.pop() {
            if numbers[block].is_none() {
                let number = blocks.len();
                numbers[block] = Some(number);
                blocks.push(block);
                parents.push(parent);
                pending.extend(successors[block].iter().map(|&successor| (successor, number)));
            }
        }
        DepthFirstSearch { blocks, numbers, parents }
    }

    /// For each number, that of its immediate dominator. The entry gets its own.
    fn immediate_dominators(&self, predecessors: &[Vec<usize>]) -> Vec<usize> {
        let semidominators = self.semidominators(predecessors);
        let mut dominators = self.parents.clone();
        for number in 1..dominators.len() {
            while dominators[number] > semidominators[number] {
                dominators[number] = dominators[dominators[number]];
            }
        }
        dominators
    }

    fn semidominators(&self, predecessors: &[Vec<usize>]) -> Vec<usize> {
        let count = self.blocks.len();
        let mut semidominators = vec![0; count];
        // Paths up the search tree are compressed: `lowest` is the least semidominator on the way to `ancestors`.
        let mut ancestors = self.parents.clone();
        let mut lowest: Vec<usize> = (0..count).collect();
        let mut path = Vec::new();
        for number in (1..count).rev() {
            let mut semidominator = self.parents[number];
            for predecessor in predecessors[self.blocks[number]].iter().filter_map(|&block| self.numbers[block]) {
                let mut above = predecessor;
                while ancestors[above] > number {
                    path.push(above);
                    above = ancestors[above];
                }
                while let Some(below) = path.pop() {
                    lowest[below] = lowest[below].min(lowest[above]);
                    ancestors[below] = ancestors[above];
                    above = below;
                }
                semidominator = semidominator.min(lowest[predecessor]);
            }
            semidominators[number] = semidominator;
            lowest[number] = semidominator;
        }
        semidominators
    }
}
