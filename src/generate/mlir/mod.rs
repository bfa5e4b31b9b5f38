//! Generates cases for MLIR's tools.

mod constants;
mod dialects;
mod fill;
mod generator;
mod idioms;
mod runnable;
mod style;
#[cfg(test)]
mod tests;

pub use dialects::Dialects;
pub use fill::{BODY, Filler};
pub use generator::Generator;
pub use style::Style;
