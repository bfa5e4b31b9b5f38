//! A function of MLIR does after its passes what it did not allow before: a miscompile.
//!
//! `tests/cases/mlir-results.txt` has an example of each rule.

mod blame;
mod compare;
mod describe;
mod difference;
mod exemptions;
mod interpret;
mod trials;

pub use blame::{MlirResults, unsupported_release};
pub use compare::compare;
