//! Runs IR as LangRef defines it, with poison and undefined behaviour.
//!
//! It exists to compare a module before and after a transformation, and the two [sides](at::Side) are not run alike.
//! `docs/miscompiles.md` says what is modelled, and how.

mod access;
mod aliasing;
mod at;
mod atomics;
mod bytes;
mod call;
mod code;
mod compute;
mod constants;
mod contract;
mod endless;
mod exhaustive;
mod facts;
mod float;
mod heap;
mod inputs;
mod int;
mod intrinsics;
mod layout;
mod library;
mod machine;
mod math;
mod memory;
mod outside;
mod partly_known;
mod pointers;
mod printf;
mod program;
mod promises;
mod quiet;
mod run;
mod samples;
mod show;
mod stop;
mod tbaa;
mod value;
mod vectors;
mod world;

pub use at::Side;
pub use code::stem;
pub use exhaustive::all_arguments;
pub use float::NAN;
pub use machine::Feature;
pub use memory::{Byte, Kind, NOWHERE, Object, ObjectId, Place, Pointer};
pub use program::{Program, is_local};
pub use run::{FUEL, Run, Trial, runs_through};
pub use samples::{Literals, Mutation};
pub use stop::{Cause, Doubt, Origin, Site, Stop, Ub};
pub use value::Val;
pub use world::{Event, Observation};

#[cfg(test)]
mod tests;
