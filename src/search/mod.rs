//! Decides which case runs next: the strategies that make one, their scheduler, and the coverage that guides them.

mod backoff;
mod coverage;
mod frontier;
mod guided;
mod interface;
mod maker;
mod pools;
mod scheduler;
mod seed_report;
pub mod seeds;
mod strategies;
mod strategy;

pub use backoff::Backoff;
pub use coverage::EdgeMap;
pub use guided::Guided;
pub use interface::{Feedback, Options, Search};
pub use maker::CaseMaker;
pub use seed_report::{Problem, SeedReport};
