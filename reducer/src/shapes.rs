//! Ready-made reductions for lists and trees.

use std::convert::Infallible;
use std::hash::Hash;

use crate::{Candidate, Reducer, Sites};

impl<T: Clone + Hash + Sync> Candidate for Vec<T> {
    type Size = usize;

    fn size(&self) -> usize {
        self.len()
    }
}

/// An interesting subsequence of an interesting list, from which no single item can be removed.
pub fn reduce_list<T: Clone + Hash + Sync>(
    list: Vec<T>,
    mut is_interesting: impl FnMut(&[T]) -> bool + Send,
) -> Vec<T> {
    let mut reducer = Reducer::new(list, |list| Ok::<_, Infallible>(is_interesting(list)));
    while reducer.sweep(|list, sites| list.retain(|_| !sites.pick())) == Ok(true) {}
    reducer.into_best()
}

/// A value and its subtrees.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tree<T> {
    /// What this node holds.
    pub value: T,
    /// The subtrees, in order.
    pub children: Vec<Tree<T>>,
}

impl<T: Clone + Hash + Sync> Candidate for Tree<T> {
    type Size = usize;

    fn size(&self) -> usize {
        1 + self.children.iter().map(Tree::size).sum::<usize>()
    }
}

impl<T> Tree<T> {
    fn height(&self) -> usize {
        self.children.iter().map(|child| 1 + child.height()).max().unwrap_or(0)
    }

    /// Drops picked subtrees, from among the children of the nodes at `depth`.
    fn prune(&mut self, depth: usize, sites: &mut Sites) {
        if depth == 0 {
            self.children.retain(|_| !sites.pick());
        } else {
            for child in &mut self.children {
                child.prune(depth - 1, sites);
            }
        }
    }

    /// Replaces picked nodes by their children.
    fn hoist(&mut self, sites: &mut Sites) {
        for mut child in std::mem::take(&mut self.children) {
            child.hoist(sites);
            if sites.pick() { self.children.append(&mut child.children) } else { self.children.push(child) }
        }
    }
}

/// An interesting tree in which no subtree can be dropped, no node can give way to its children, and no child of the
/// root would do alone. It works from the root down, so that large subtrees go first.
pub fn reduce_tree<T: Clone + Hash + Sync>(
    tree: Tree<T>,
    mut is_interesting: impl FnMut(&Tree<T>) -> bool + Send,
) -> Tree<T> {
    let mut reducer = Reducer::new(tree, |tree| Ok::<_, Infallible>(is_interesting(tree)));
    loop {
        let Ok(subtree) = reducer.first_of(reducer.best().children.clone());
        let mut changed = subtree.is_some();
        for depth in 0..reducer.best().height() {
            changed |= reducer.sweep(|tree, sites| tree.prune(depth, sites)) == Ok(true);
        }
        changed |= reducer.sweep(Tree::hoist) == Ok(true);
        if !changed {
            return reducer.into_best();
        }
    }
}
