//! Shrinks a failing case, its pipeline and its IR together, without ever leaving the failure's signature.
//!
//! An edit need not keep the IR valid: LLVM's verifier turns a broken candidate down in microseconds.
//! `schedule` lists the edits, and `size` says what counts as smaller.

mod analyses;
mod attributes;
mod back_end;
mod blocks;
mod budget;
mod collapse_cfg;
mod cutoff;
mod initializers;
mod instructions;
mod ir;
mod metadata;
mod mlir;
mod mlir_edits;
mod normalize;
mod operands;
mod options;
mod pads;
mod passes;
mod prototypes;
mod reduction;
mod repair;
mod run_passes;
mod schedule;
mod script;
mod size;
mod stale_analysis;
mod subject;
mod symbols;
mod trims;
mod types;

pub use ir::{parse, reduce_while, warm_up};
pub use mlir::{custom_syntax, mlir_after};
pub use options::{Guard, Options, Reduced};
pub use script::Script;
pub use size::Size;
pub use subject::Subject;
pub use trims::{IR_TRIMS, MLIR_TRIMS, Trim};
