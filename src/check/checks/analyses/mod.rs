//! An analysis is wrong: it claims what a run contradicts, or a pass has left it stale. See `docs/analyses.md`.
//!
//! `facts.rs` and `stale.rs` are the two checks. They have LLVM print an analysis (`printout.rs`), and give the text to
//! its reader in `readers/`, which holds each claim against the function and its runs (`examinee.rs`, `replay.rs`).

mod examinee;
mod facts;
mod objection;
mod printout;
mod probes;
mod readers;
mod replay;
mod stale;
#[cfg(test)]
mod tests;

pub use facts::FalseFacts;
pub use stale::{StaleCaches, single_steps};
