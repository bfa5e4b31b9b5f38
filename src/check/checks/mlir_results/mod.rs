//! A function of MLIR does after its passes what it did not allow before: a miscompile.

mod blame;
mod compare;
mod describe;
mod difference;
mod exemptions;
mod interpret;
#[cfg(test)]
mod tests;
mod trials;

pub use blame::{MlirResults, unsupported_release};
pub use compare::compare;
