//! Writes what people read about a finding.

mod bug;
mod links;

pub use bug::{markdown, markdown_of_real_code, nonstandard_pass};
