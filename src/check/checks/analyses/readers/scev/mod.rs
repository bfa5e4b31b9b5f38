//! ScalarEvolution: the expression, the ranges and the exit value of each value, and the trip counts of each loop.

mod claims;
mod evaluate;
mod expression;
mod hold;
mod staleness;

pub use hold::hold;
pub use staleness::is_possible;
