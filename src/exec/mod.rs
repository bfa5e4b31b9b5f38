//! Runs cases on a real LLVM: processes, confinement, limits and coverage. A run returns one [`Execution`].
//!
//! There are four engines. [`library`] loads libLLVM once and forks workers from it, [`mlir`] makes a fork server of
//! an MLIR tool, and [`Opt`] and [`Llc`] start the real program for each case.

mod blocks;
mod breakpoints;
mod codegen_log;
#[allow(unsafe_code)]
pub mod confine;
mod engine;
mod execution;
mod flow;
mod invocation;
#[allow(unsafe_code)]
pub mod libfuzzer;
pub mod library;
mod llc;
mod llvm;
pub mod mlir;
mod opt;
mod process;
#[allow(unsafe_code)]
pub mod program;
#[allow(unsafe_code)]
mod sandbox;
mod watch;
mod worker;

pub use breakpoints::{Breakpoints, HAS_BREAKPOINTS, Place, Reach};
pub use engine::{Engine, List, Standalone};
pub use execution::{Cause, Coverage, Crash, Execution, Outcome, Rejection};
pub use flow::{Block, Flow};
pub use invocation::{Invocation, Limits};
pub use llc::Llc;
pub use llvm::{Llvm, Loaded};
pub use opt::Opt;
pub use program::Program;
pub use sandbox::{Exited, Sandbox};
pub use worker::Worker;
