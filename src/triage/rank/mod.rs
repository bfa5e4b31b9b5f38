//! Finds out by trying who can hit a finding, since when, and which other findings have its cause.

mod back_end;
mod causes;
mod plain;
mod ranker;
mod releases;
mod survival;

pub use ranker::Ranker;
