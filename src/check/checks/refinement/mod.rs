//! The result of a pipeline does what its input does not allow: a miscompile.

mod blame;
mod changes;
mod compare;
mod describe;
mod difference;
#[cfg(test)]
mod tests;
mod trials;

pub use blame::{Refinement, UNREAD_OUTPUT};
pub use compare::{Comparison, compare};
