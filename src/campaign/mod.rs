//! A hunt: the jobs that join a search to triage and the store, their supervisor, and Slurm.

mod focus;
mod gauge;
mod hunt;
mod job;
mod libfuzzer;
mod progress;
mod replay;
mod seed_tally;
mod settings;
pub mod slurm;
mod status;
mod supervisor;

pub use focus::Focus;
pub use gauge::Gauge;
pub use hunt::Hunt;
pub use job::run_job;
pub use libfuzzer::{Host, engine_flags, install, next_input, run_input};
pub use replay::reach;
pub use settings::{Settings, warn_of_shortcomings};
pub use supervisor::supervise;
