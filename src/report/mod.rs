//! Writes what people read about a finding.

mod bug;
mod links;

pub use bug::markdown;
