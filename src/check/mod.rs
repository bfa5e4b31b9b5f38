//! Turns a run into a verdict: clean, not a bug, or a failure with a signature that outlives a rebuild.

mod agreement;
mod checks;
mod crash_log;
mod effort;
mod excuses;
mod failure;
mod interface;
mod misuse;
pub mod names;
mod oracle;
mod signature;
#[cfg(test)]
mod tests;
mod verdict;
mod witness;

pub use agreement::Agreement;
pub use checks::{motion, refinement};
pub use effort::Effort;
pub use failure::Failure;
pub use oracle::{Checks, Judgement, Oracle};
pub use signature::{Kind, Signature};
pub use verdict::Verdict;
pub use witness::Witness;
