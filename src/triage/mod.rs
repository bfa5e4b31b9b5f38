//! From a failure to a finding: confirm, blame, reduce, and tell it from the known ones.

pub mod baseline;
mod confirm;
mod duplicates;
mod investigation;
mod known;
mod queue;
mod rank;
mod recheck;
mod regression;
mod time_budget;
mod tracker;

pub use confirm::objection_to;
pub use investigation::Options;
pub use known::KnownBugs;
pub use queue::{Disposition, Triage};
pub use rank::Ranker;
pub use recheck::recheck;
pub use regression::{Blame, Innocence, PatchTriage};
