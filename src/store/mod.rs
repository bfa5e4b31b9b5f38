//! A campaign's folder: the corpus, the findings, the failures that wait to be reduced, and the history of its runs.
//!
//! Any number of processes share it with no server, since everything in it appears by rename.
//! `docs/formats.md` describes the files.

mod corpus;
mod finding;
mod findings;
mod layout;
mod merge;
mod pending;
mod rank;
mod runs;
mod unconfirmed;
mod versioned;

pub use corpus::{Corpus, Entry};
pub use finding::{Build, Finding, Mark, Record, Tried};
pub use findings::{Added, Draft, Findings, same_bugs};
pub use layout::{ensure_campaign, is_beside_findings, sweep};
pub use merge::{Merged, merge};
pub use pending::Pending;
pub use rank::{Grouping, Known, Plain, Rank, Release, Tier};
pub use runs::{Run, Sample};
pub use unconfirmed::{Counts, Unconfirmed, add_counts};
pub use versioned::time;
