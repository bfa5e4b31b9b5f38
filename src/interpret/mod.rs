//! Runs IR as LangRef defines it, with poison and undefined behaviour.
//!
//! It exists to compare a module before and after a transformation, and the two [sides](at::Side) are not run alike.
//! `docs/miscompiles.md` says what is modelled, and how.

mod access;
mod aliasing;
mod at;
mod bytes;
mod call;
mod code;
mod compute;
mod constants;
mod contract;
mod facts;
mod float;
mod int;
mod intrinsics;
mod layout;
mod library;
mod machine;
mod math;
mod memory;
mod outside;
mod pointers;
mod program;
mod promises;
mod run;
mod samples;
mod show;
mod stop;
mod value;
mod vectors;
mod world;

pub use code::stem;
pub use float::NAN;
pub use memory::{Byte, Kind, NOWHERE, ObjectId, Pointer};
pub use program::Program;
pub use run::{FUEL, Run, runs_through};
pub use samples::Literals;
pub use stop::{Doubt, Origin, Site, Stop, Ub};
pub use value::Val;
pub use world::{Event, Observation};

#[cfg(test)]
mod tests;
