//! A coverage-guided fuzzer for LLVM's optimizer.
//!
//! The modules are listed in order: each uses only those above it.

mod ir;

mod case;

mod generate;

mod llvm;

mod oracle;

mod reduce;

mod report;

#[doc(hidden)]
pub mod cli;

pub use case::Case;
