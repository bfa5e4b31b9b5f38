//! A pass of MLIR moves an operation out of a region that it may not leave.

mod blame;
mod rules;

pub use blame::IllegalMotion;
pub use rules::{find, locate_by_shape};
