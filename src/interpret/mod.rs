//! Runs IR as LangRef defines it, with poison and undefined behaviour.
//!
//! It exists to compare a module before and after a transformation, and runs the two [sides](Side) differently.
//! `docs/miscompiles.md` says what is modelled, and how.
//!
//! Where to start: `run.rs` makes a trial, `execute.rs` is the main loop, `machine.rs` holds the state of a run, and
//! `stop.rs` names each undefined behaviour, source of poison and doubt.

mod access;
mod active_attributes;
mod aliasing;
mod atomics;
mod attributes;
mod call;
mod call_attributes;
mod code;
mod constants;
mod context;
mod display;
mod encoding;
mod endless_loops;
mod environment;
mod execute;
mod exhaustive;
mod external_calls;
mod float;
mod float_ops;
mod heap;
mod inputs;
mod instructions;
mod int;
mod int_ops;
mod intrinsics;
mod layout;
mod libcalls;
mod library_names;
mod machine;
mod masks;
mod memory;
mod partly_known;
mod pointers;
mod printf;
mod program;
mod run;
mod sampler;
mod stop;
mod tbaa;
mod trace;
mod uninterpreted;
mod value;
mod value_attributes;
mod vectors;

pub use attributes::is_local;
pub use code::{is_arithmetic, operation_name};
pub use context::Side;
pub use environment::{Event, Observation};
pub use exhaustive::all_arguments;
pub use float::{Arithmetic, CLASSES, DENORMAL, Float, INFINITE, NAN, SIGNALING, ZERO};
pub use int::Int;
pub use machine::Feature;
pub use memory::{Byte, Kind, NOWHERE, Object, ObjectId, Place, Pointer};
pub use program::Program;
pub use run::{FUEL, Run, Trial, runs_through};
pub use sampler::{Literals, Mutation};
pub use stop::{Cause, Doubt, Origin, Site, Stop, Ub};
pub use trace::Executed;
pub use value::Val;

#[cfg(test)]
mod tests;
