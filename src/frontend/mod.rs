//! Takes a bug as a compiler's user has it, a source with its command or a crash script, to IR that fails in `opt` or
//! `llc`.
//!
//! Start reading at `diagnose.rs`. The compiler only makes the IR and shows the symptom: every failure that is
//! reported has been seen again on IR, in the compiler's own LLVM.

mod cc1;
mod cc1_flags;
mod compilation;
mod compiler;
mod crash;
mod crash_script;
mod diagnose;
mod diagnosis;
mod driver;
mod isolate;
mod native;
mod pass_run;
mod rustc;
mod undefined;
mod victim;
mod wrong_answer;

pub use diagnose::{Settings, diagnose};
pub use diagnosis::{Bug, Diagnosis, Origin};
pub use victim::Victim;
