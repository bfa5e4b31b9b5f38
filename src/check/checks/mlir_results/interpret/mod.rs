//! Runs MLIR as each dialect's documentation defines it. No pass of MLIR takes part, so a lowering is judged like any
//! other pass. `docs/mlir.md` says what is modelled.
//!
//! Where to start: `program.rs` prepares a module, `machine.rs` is the main loop, and `dialects/` has a function for
//! each operation.

mod dialects;
mod inputs;
mod machine;
mod memory;
mod program;
mod reduction;
mod run;
mod step;
mod stop;
mod value;

pub use inputs::Draw;
pub use memory::{Lifetime, Memory, Place};
pub use program::{BlockId, Function, Program};
pub use run::{Ending, Run, Trial};
pub use stop::{NO_FUEL, Stop};
pub use value::{MemRef, Scalar, Value, element_count, positions};
