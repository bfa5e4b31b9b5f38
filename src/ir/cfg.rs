//! The control-flow graph of a function. Blocks are named by their index.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::dominators::DominatorTree;
use super::module::Function;

pub struct Cfg {
    /// One entry for each edge, so a block may appear twice.
    pub successors: Vec<Vec<usize>>,
    pub predecessors: Vec<Vec<usize>>,
    /// The reachable blocks in reverse post-order.
    pub order: Vec<usize>,
    /// Each reachable block's place in that order.
    ranks: Vec<Option<usize>>,
    /// Most users need only the edges.
    dominator_tree: OnceLock<DominatorTree>,
}

impl Cfg {
    pub fn new(function: &Function) -> Cfg {
        let indices: FxHashMap<_, usize> = function.blocks.iter().map(|block| &block.name).zip(0..).collect();
        let mut successors = Vec::with_capacity(function.blocks.len());
        let mut predecessors = vec![Vec::new(); function.blocks.len()];
        for (from, block) in function.blocks.iter().enumerate() {
            let targets: Vec<usize> = block.successors().filter_map(|name| indices.get(name).copied()).collect();
            for &to in &targets {
                predecessors[to].push(from);
            }
            successors.push(targets);
        }
        let order = reverse_post_order(&successors);
        let mut ranks = vec![None; successors.len()];
        for (rank, &block) in order.iter().enumerate() {
            ranks[block] = Some(rank);
        }
        Cfg { successors, predecessors, order, ranks, dominator_tree: OnceLock::new() }
    }

    pub fn is_reachable(&self, block: usize) -> bool {
        self.ranks[block].is_some()
    }

    fn dominator_tree(&self) -> &DominatorTree {
        self.dominator_tree.get_or_init(|| DominatorTree::new(&self.successors, &self.predecessors))
    }

    /// As in LLVM, a block dominates itself, and every block dominates an unreachable one.
    pub fn dominates(&self, dominator: usize, dominated: usize) -> bool {
        self.dominator_tree().dominates(dominator, dominated)
    }

    /// The blocks that strictly dominate a reachable block, nearest first.
    pub fn dominators(&self, block: usize) -> impl Iterator<Item = usize> + '_ {
        let tree = self.dominator_tree();
        std::iter::successors(tree.immediate_dominator(block), |&block| tree.immediate_dominator(block))
    }

    /// The nearest common dominator, which is the entry if either block is unreachable.
    pub fn common_dominator(&self, a: usize, b: usize) -> usize {
        if a == b {
            return a;
        }
        if !self.is_reachable(b) {
            return 0;
        }
        std::iter::once(a).chain(self.dominators(a)).find(|&dominator| self.dominates(dominator, b)).unwrap_or(0)
    }

    /// Does it branch to a block that dominates it?
    pub fn is_latch(&self, block: usize) -> bool {
        self.successors[block].iter().any(|&header| self.dominates(header, block))
    }

    /// Does this edge between reachable blocks close a cycle?
    pub fn is_retreating(&self, from: usize, to: usize) -> bool {
        self.ranks[to] <= self.ranks[from]
    }

    /// Has it a cycle that is no natural loop?
    pub fn is_irreducible(&self) -> bool {
        self.order.iter().any(|&from| {
            self.successors[from].iter().any(|&to| self.is_retreating(from, to) && !self.dominates(to, from))
        })
    }

    /// Can the block reach itself? Each call walks the whole graph.
    pub fn is_in_cycle(&self, block: usize) -> bool {
        self.reachable_from(block)[block]
    }

    /// For each block, whether one or more edges lead there from this one.
    pub fn reachable_from(&self, block: usize) -> Vec<bool> {
        let mut seen = vec![false; self.successors.len()];
        let mut pending = self.successors[block].clone();
        while let Some(next) = pending.pop() {
            if !seen[next] {
                seen[next] = true;
                pending.extend(&self.successors[next]);
            }
        }
        seen
    }
}

fn reverse_post_order(successors: &[Vec<usize>]) -> Vec<usize> {
    let mut order = Vec::new();
    let mut seen = vec![false; successors.len()];
    // The stack of a depth-first search: each block, with the successors that are still to be visited.
    let mut path = Vec::new();
    if let Some(targets) = successors.first() {
        path.push((0, targets.iter().rev()));
    }
    while let Some((block, targets)) = path.last_mut() {
        seen[*block] = true;
        if let Some(&next) = targets.find(|&&next| !seen[next]) {
            path.push((next, successors[next].iter().rev()));
        } else {
            order.push(*block);
            path.pop();
        }
    }
    order.reverse();
    order
}
