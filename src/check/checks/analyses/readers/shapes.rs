//! The analyses that follow from the control-flow graph and the assumptions alone. They need no run.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use crate::check::checks::analyses::examinee::Examinee;
use crate::check::checks::analyses::objection::{Holds, Objection};

/// A probability of one, as `BranchProbability` has it.
const CERTAIN: u64 = 1 << 31;
/// What rounding can add up to.
const SLACK: u64 = CERTAIN / 100;

/// Each block's parent in a printed dominator or post-dominator tree.
pub fn tree(printed: &str) -> BTreeMap<&str, &str> {
    let mut parents = BTreeMap::new();
    let mut path = Vec::new();
    for line in printed.lines() {
        // Such as `  [2] %loop {1,4} [1]`.
        let node = line.trim_start().strip_prefix('[').and_then(|line| line.split_once("] "));
        let Some((Ok(depth), rest)) = node.map(|(depth, rest)| (depth.parse::<usize>(), rest)) else { continue };
        let block = rest.rsplit_once(" {").map_or(rest, |(block, _)| block).trim();
        path.truncate(depth.saturating_sub(1));
        parents.insert(block, path.last().copied().unwrap_or("nothing"));
        path.push(block);
    }
    parents
}

pub fn compare_trees(cached: &str, fresh: &str, examinee: &Examinee) -> Holds {
    // An endless loop gets a root of the post-dominator tree, and any of its blocks will do.
    let roots = fresh.lines().find_map(|line| line.strip_prefix("Roots: ")).unwrap_or_default();
    let is_exit = |root| examinee.block_printed_as(root).is_some_and(|root| examinee.cfg.successors[root].is_empty());
    if fresh.contains("<<exit node>>") && !roots.split_whitespace().all(is_exit) {
        return Ok(());
    }
    let cached = tree(cached);
    let fresh = tree(fresh);
    let describe = |tree: &BTreeMap<&str, &str>, block: &str| match tree.get(block) {
        Some(parent) => format!("{block} is below {parent}"),
        None => format!("{block} is not in the tree"),
    };
    match cached.keys().chain(fresh.keys()).find(|block| cached.get(*block) != fresh.get(*block)) {
        Some(block) => Err(Objection::new("a tree", describe(&cached, block), describe(&fresh, block))),
        None => Ok(()),
    }
}

/// Each loop in words, whatever the order of its blocks.
pub fn loops(printed: &str) -> BTreeSet<String> {
    let loops = printed.lines().filter_map(|line| line.split_once("Loop at ")?.1.split_once(" containing: "));
    loops.map(|(depth, blocks)| format!("a loop at {depth} of {}", blocks.split(',').sorted().format(", "))).collect()
}

pub fn compare_loops(cached: &str, fresh: &str) -> Holds {
    let cached = loops(cached);
    let fresh = loops(fresh);
    if cached == fresh {
        return Ok(());
    }
    let only_in = |these: &BTreeSet<String>, others| match these.difference(others).next() {
        Some(first) => format!("there is {first}"),
        None => "there is no such loop".into(),
    };
    Err(Objection::new("a loop", only_in(&cached, &fresh), only_in(&fresh, &cached)))
}

/// A cache that lacks an assumption is only less precise.
pub fn compare_assumptions(cached: &str, fresh: &str) -> Holds {
    let condition = |line: &str| line.split(" = ").next().unwrap_or(line).trim().to_owned();
    let conditions: BTreeSet<String> = fresh.lines().map(condition).collect();
    match cached.lines().find(|line| !conditions.contains(&condition(line))) {
        Some(line) => Err(Objection::new("an assumption", line, "no call in this function assumes that")),
        None => Ok(()),
    }
}

/// The printed line and the probability of each edge, in the order of the blocks and their successors.
fn probabilities(printed: &str) -> Vec<(&str, u64)> {
    let edges = printed.lines().filter_map(|line| {
        let digits = line.split_once(" probability is 0x")?.1.split(' ').next()?;
        Some((line, u64::from_str_radix(digits, 16).ok()?))
    });
    edges.collect()
}

pub fn compare_probabilities(cached: &str, fresh: &str, examinee: &Examinee) -> Holds {
    let cached = probabilities(cached);
    let fresh = probabilities(fresh);
    let edges = examinee.cfg.successors.iter().map(Vec::len).sum::<usize>();
    if cached.len() != edges || fresh.len() != edges {
        return Ok(());
    }
    let mut start = 0;
    for (block, successors) in examinee.function.blocks.iter().zip(&examinee.cfg.successors) {
        let own = start..start + successors.len();
        start = own.end;
        let claim = || cached[own.clone()].iter().map(|(line, _)| line).join("\n");
        // Each line has the sum of all edges to its successor.
        let sum = |edges: &[(&str, u64)]| -> u64 {
            successors.iter().zip(&edges[own.clone()]).unique_by(|(to, _)| *to).map(|(_, (_, share))| share).sum()
        };
        if sum(&cached).abs_diff(CERTAIN) > SLACK && sum(&fresh).abs_diff(CERTAIN) <= SLACK {
            return Err(Objection::new("a probability", claim(), "these do not add up to 100%"));
        }
        let attachments = block.instructions.last().into_iter().flat_map(|terminator| &terminator.attachments);
        let has_weights = attachments.into_iter().any(|attachment| attachment.kind.as_str() == "prof");
        if let (&[(_, first), (_, second)], &[(_, true_first), _]) = (&cached[own.clone()], &fresh[own.clone()])
            && has_weights
            && first.abs_diff(second) > CERTAIN / 2
            && second == true_first
        {
            return Err(Objection::new("a probability", claim(), "the branch's weights have it the other way round"));
        }
    }
    Ok(())
}
