//! The control-flow graph of a function and its dominators. Blocks are named by their index.

use rustc_hash::FxHashMap;

use super::Function;

pub struct Cfg {
    /// One entry for each edge, so a block may appear twice.
    pub successors: Vec<Vec<usize>>,
    pub predecessors: Vec<Vec<usize>>,
    /// The reachable blocks in reverse post-order.
    pub order: Vec<usize>,
    /// Each block's immediate dominator: itself for the entry, and none if it is unreachable.
    dominator: Vec<Option<usize>>,
}

impl Cfg {
    pub fn new(function: &Function) -> Cfg {
        let index: FxHashMap<_, _> = function.blocks.iter().enumerate().map(|(index, it)| (&it.name, index)).collect();
        let successors: Vec<Vec<usize>> = (function.blocks.iter())
            .map(|block| block.successors().filter_map(|name| index.get(name).copied()).collect())
            .collect();
        let mut predecessors = vec![Vec::new(); successors.len()];
        for (from, targets) in successors.iter().enumerate() {
            targets.iter().for_each(|&to| predecessors[to].push(from));
        }
        let order = reverse_post_order(&successors);
        let dominator = immediate_dominators(&order, &predecessors);
        Cfg { successors, predecessors, order, dominator }
    }

    pub fn is_reachable(&self, block: usize) -> bool {
        self.dominator[block].is_some()
    }

    /// The blocks that strictly dominate a reachable block, nearest first.
    pub fn dominators(&self, block: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(block), |&block| self.dominator[block].filter(|_| block != 0)).skip(1)
    }

    /// The lowest block that dominates both, which is the entry if either is unreachable.
    pub fn common_dominator(&self, a: usize, b: usize) -> usize {
        let mut above = std::iter::once(a).chain(self.dominators(a));
        above.find(|&it| a == b || (self.is_reachable(b) && self.dominates(it, b))).unwrap_or(0)
    }

    pub fn is_in_cycle(&self, block: usize) -> bool {
        let (mut seen, mut pending) = (vec![false; self.successors.len()], self.successors[block].clone());
        while let Some(next) = pending.pop() {
            if !std::mem::replace(&mut seen[next], true) {
                pending.extend(&self.successors[next]);
            }
        }
        seen[block]
    }

    /// As in LLVM, a block dominates itself, and every block dominates an unreachable one.
    pub fn dominates(&self, above: usize, below: usize) -> bool {
        above == below || !self.is_reachable(below) || self.dominators(below).any(|block| block == above)
    }
}

fn reverse_post_order(successors: &[Vec<usize>]) -> Vec<usize> {
    let mut order = Vec::new();
    let mut seen = vec![false; successors.len()];
    let mut path = Vec::from_iter(successors.first().map(|targets| (0, targets.iter().rev())));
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

/// The iterative algorithm of Cooper, Harvey and Kennedy.
fn immediate_dominators(order: &[usize], predecessors: &[Vec<usize>]) -> Vec<Option<usize>> {
    let mut position = vec![0; predecessors.len()];
    order.iter().enumerate().for_each(|(at, &block)| position[block] = at);
    let mut dominator = vec![None; predecessors.len()];
    if let Some(entry) = dominator.first_mut() {
        *entry = Some(0);
    }
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &block in order.iter().skip(1) {
            let known = predecessors[block].iter().copied().filter(|&it| dominator[it].is_some());
            let common = known.reduce(|mut a, mut b| {
                while a != b {
                    let lower = if position[a] > position[b] { &mut a } else { &mut b };
                    *lower = dominator[*lower].unwrap_or(0);
                }
                a
            });
            changed |= std::mem::replace(&mut dominator[block], common) != common;
        }
    }
    dominator
}
