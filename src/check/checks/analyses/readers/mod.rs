//! A reader for each printer. It parses the claims, and objects to one that is impossible or that a run contradicts.

mod aliases;
mod conflicts;
mod demanded_bits;
mod dependences;
mod lazy_values;
mod loop_accesses;
mod memory_ssa;
mod range;
mod scev;
mod shapes;

use itertools::Itertools;

use super::examinee::Examinee;
use super::objection::{Holds, Ledger, Objection};
use crate::case::Step;
use crate::check::analysis::Analysis;

/// What LLVM prints for a value that is in no function.
const DANGLING: &[&str] = &["<badref>", "<null operand!>", "<unknown function>"];

pub fn hold_against_runs(analysis: Analysis, printed: &str, examinee: &Examinee, ledger: &mut Ledger) -> Holds {
    match analysis {
        Analysis::ScalarEvolution => scev::hold(printed, examinee, ledger),
        Analysis::LazyValueInfo => lazy_values::hold(printed, examinee, ledger),
        Analysis::DemandedBits => demanded_bits::hold(printed, examinee, ledger),
        Analysis::Aa | Analysis::GlobalsAa => aliases::hold(printed, examinee, ledger),
        Analysis::Da => dependences::hold(printed, examinee, ledger),
        Analysis::AccessInfo => loop_accesses::hold(printed, examinee, ledger),
        _ => Ok(()),
    }
}

/// Can what `step` has left in the cache describe this function at all? It may be more or less precise than `fresh`.
pub fn is_possible(analysis: Analysis, step: &Step, cached: &str, fresh: &str, examinee: &Examinee) -> Holds {
    for word in DANGLING.iter().filter(|word| !fresh.contains(**word)) {
        if let Some(line) = cached.lines().find(|line| line.contains(word)) {
            return Err(Objection::new("a deleted value", line, "that is no longer in the function"));
        }
    }
    match analysis {
        Analysis::Domtree | Analysis::Postdomtree => shapes::compare_trees(cached, fresh, examinee),
        Analysis::Loops => shapes::compare_loops(cached, fresh),
        Analysis::Assumptions => shapes::compare_assumptions(cached, fresh),
        Analysis::BranchProb => shapes::compare_probabilities(cached, fresh, examinee),
        Analysis::Memoryssa => memory_ssa::is_possible(step, cached, fresh, examinee),
        Analysis::ScalarEvolution => scev::is_possible(&step.first_pass().name, cached, fresh, examinee),
        _ => Ok(()),
    }
}

/// A quick test that spares most printouts a closer look.
pub fn say_the_same(analysis: Analysis, cached: &str, fresh: &str) -> bool {
    match analysis {
        _ if cached == fresh => true,
        Analysis::Domtree | Analysis::Postdomtree => shapes::tree(cached) == shapes::tree(fresh),
        Analysis::Loops => shapes::loops(cached) == shapes::loops(fresh),
        // It prints in the order of addresses.
        Analysis::DemandedBits => cached.lines().sorted().eq(fresh.lines().sorted()),
        _ => false,
    }
}
