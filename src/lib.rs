//! A coverage-guided fuzzer for LLVM's optimizer.
//!
//! The modules are listed in order: each uses only those above it.

mod files;
mod logging;

mod ir;

mod mlir;

mod interpret;

mod case;

mod patch;

mod generate;

mod mutate;

mod toolchain;

mod exec;

mod check;

mod reduce;

mod search;

mod target;

mod frontend;

mod store;

mod report;

mod triage;

mod campaign;

mod review;

pub mod fuzz;

#[doc(hidden)]
pub mod cli;

pub use case::Case;

#[cfg(test)]
#[path = "../tests/common/installed.rs"]
mod installed;
