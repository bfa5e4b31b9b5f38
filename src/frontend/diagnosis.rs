//! What has been found out about a compiler's input.

use std::fmt;

use super::compilation::Stage;
use crate::case::Command;
use crate::check::{Agreement, Failure};
use crate::exec::{Limits, Llvm};

pub enum Diagnosis {
    Bug(Box<Bug>),
    /// The compiler crashes, but no IR shows that in LLVM's tools.
    Crash {
        stage: Option<Stage>,
        /// What the compiler has said, indented.
        quote: String,
    },
    /// LLVM has refused the IR on purpose. It says why.
    Declined(String),
    /// The source is at fault. It says how, and where.
    Undefined(String),
    /// It compiles, and no wrong answer has been shown.
    NoFailure(Agreement),
}

/// IR that fails in the compiler's own LLVM.
pub struct Bug {
    pub llvm: Llvm,
    pub limits: Limits,
    pub ir: String,
    pub command: Command,
    pub failure: Failure,
    pub stage: Stage,
}

/// Where a bug has come from, for its report.
pub struct Origin {
    /// Quoted for a shell.
    pub command: String,
    pub compiler_version: String,
    /// A sentence on what the command does wrong.
    pub symptom: String,
}

/// Says what to do next, unless it is a bug.
impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const C_VISE: &str = "reduce the source with C-Vise (https://github.com/marxin/cvise)";
        match self {
            Diagnosis::Bug(bug) => write!(f, "{}\n  The failing stage is {}.", bug.failure, bug.stage),
            Diagnosis::Crash { stage: Some(Stage::FrontEnd), quote } => {
                write!(f, "the front end fails, so there is no IR to reduce: {C_VISE}\n{quote}")
            }
            Diagnosis::Crash { stage, quote } => {
                let place = stage.map(|stage| format!(" in {stage}")).unwrap_or_default();
                write!(f, "the compiler fails{place}, but its IR does not fail so in opt or llc: {C_VISE}\n{quote}")
            }
            Diagnosis::Declined(reason) => f.write_str(reason),
            Diagnosis::Undefined(description) => {
                write!(f, "the source has undefined behaviour, so any result is allowed: {description}")
            }
            Diagnosis::NoFailure(agreement) => match agreement.uncompared.first() {
                None => f.write_str("it compiles, and the optimizer's result agrees with its input"),
                Some(gap) => write!(f, "it compiles, and no wrong answer could be shown: {gap}"),
            },
        }
    }
}
