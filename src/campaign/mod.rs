//! A hunt: the jobs that join a search to triage and the store, their supervisor, and Slurm.

mod audit_plan;
mod audits;
mod focus;
mod hunt;
mod job;
mod libfuzzer;
mod meter;
mod progress;
mod ranking;
mod replay;
mod seed_tally;
mod settings;
pub mod slurm;
mod status;
mod supervisor;

pub use audits::{Audit, Audits, CleanCase, without_heading};
pub use focus::Focus;
pub use hunt::Hunt;
pub use job::run_job;
pub use libfuzzer::{install, libfuzzer_flags, next_input, run_input};
pub use meter::CoverageMeter;
pub use replay::reach;
pub use settings::{MAX_CASE_BYTES, Settings, warn_of_shortcomings};
pub use supervisor::supervise;
