//! Decides which case runs next: the strategies that make one, their scheduler, and the coverage that guides them.

mod aim;
mod backoff;
mod coverage;
mod directed;
mod first_runs;
mod guided;
mod interface;
mod maker;
mod novelty;
mod parents;
mod pools;
mod scheduler;
mod seed_commands;
mod seed_report;
mod seed_stock;
pub mod seeds;
mod stale;
mod strategies;
mod strategy;
mod survey;
#[cfg(test)]
mod tests;
mod trimmer;
mod variants;
mod yields;

pub use aim::{Aim, Approach, Closeness};
pub use backoff::Backoff;
pub use coverage::{EdgeMap, Reached};
pub use directed::Directed;
pub use guided::Guided;
pub use interface::{Candidate, Context, Feedback, Options, Purpose, Search};
pub use maker::CaseMaker;
pub use novelty::Novelty;
pub use seed_report::{Problem, SeedReport};
pub use stale::LeftStale;
