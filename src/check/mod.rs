//! Turns a run into a verdict: clean, not a bug, or a failure with a signature that outlives a rebuild.

mod agreement;
mod analysis;
mod checks;
mod crash_log;
mod effort;
mod evidence;
mod excuses;
mod failure;
mod input_search;
mod interface;
mod misuse;
pub mod names;
mod oracle;
mod selection;
mod signature;
mod stale_blame;
#[cfg(test)]
mod tests;
mod verdict;
mod witness;

pub use agreement::Agreement;
pub use analysis::Analysis;
pub use checks::{analyses, mlir_results, motion, refinement};
pub use effort::Effort;
pub use evidence::{Consequence, Evidence};
pub use failure::Failure;
pub use oracle::{Judgement, Oracle};
pub use selection::{Checks, Depth};
pub use signature::{Kind, Signature, family};
pub use verdict::Verdict;
pub use witness::Witness;
