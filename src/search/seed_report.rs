//! Why a seed could not be used.

use serde::{Deserialize, Serialize};

use crate::exec::Rejection;

/// What a job has made of a seed file, the first time that it opened it.
#[derive(Serialize, Deserialize)]
pub struct SeedReport {
    pub name: String,
    /// Whether the user named it, rather than it being built in or in the campaign's corpus.
    pub is_users: bool,
    pub problem: Option<Problem>,
}

#[derive(Serialize, Deserialize)]
pub struct Problem {
    /// What the seeds with this problem have in common.
    pub reason: String,
    pub message: String,
}

#[derive(Debug, thiserror::Error)]
#[error("it defines no function of a usable size")]
pub struct NoFunction;

impl Problem {
    pub fn of(error: &anyhow::Error) -> Problem {
        let reason = match error.downcast_ref::<Rejection>() {
            Some(Rejection::Syntax(_)) => "LLVM cannot parse",
            Some(Rejection::InvalidIr(_)) => "fail LLVM's verifier",
            Some(_) => "LLVM refuses",
            None if error.is::<NoFunction>() => "hold no function to run",
            None => "cannot be read",
        };
        let message = format!("{error:#}").lines().next().unwrap_or_default().into();
        Problem { reason: reason.into(), message }
    }
}
