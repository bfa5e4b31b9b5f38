//! From a failure to a finding: confirm, blame, reduce, and tell it from the known ones.

pub mod baseline;
mod confirm;
mod duplicates;
mod investigation;
mod queue;
mod recheck;
mod time_budget;

pub use confirm::objection_to;
pub use investigation::Options;
pub use queue::Triage;
pub use recheck::recheck;
