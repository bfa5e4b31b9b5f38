//! What `check` says of a source or a crash script.

use std::path::Path;

use serde_json::{Value, json};

use super::agreement;
use crate::frontend::{Diagnosis, Origin};

pub fn is_failure(diagnosis: &Diagnosis) -> bool {
    match diagnosis {
        Diagnosis::Bug(bug) => bug.failure.excuse.is_none(),
        Diagnosis::Crash { .. } => true,
        Diagnosis::Declined(_) | Diagnosis::Undefined(_) | Diagnosis::NoFailure(_) => false,
    }
}

pub fn describe(diagnosis: &Diagnosis) -> String {
    match diagnosis {
        Diagnosis::NoFailure(agreement) => agreement::describe(agreement, "clean"),
        Diagnosis::Bug(bug) if !is_failure(diagnosis) => {
            format!("not a bug: {}", bug.failure.excuse.unwrap_or_default())
        }
        Diagnosis::Declined(_) | Diagnosis::Undefined(_) => format!("not a bug: {diagnosis}"),
        Diagnosis::Bug(_) | Diagnosis::Crash { .. } => diagnosis.to_string(),
    }
}

pub fn as_json(file: &Path, result: &anyhow::Result<(Diagnosis, Origin)>) -> Value {
    let mut object = match result {
        Err(error) => json!({ "verdict": "error", "reason": format!("{error:#}") }),
        Ok((diagnosis, origin)) => {
            let mut object = fields(diagnosis);
            object["compiler"] = origin.compiler_version.as_str().into();
            object
        }
    };
    object["file"] = file.to_string_lossy().into();
    object
}

fn fields(diagnosis: &Diagnosis) -> Value {
    match diagnosis {
        Diagnosis::Bug(bug) => {
            let id = bug.failure.signature.id();
            let mut object = match bug.failure.excuse {
                Some(reason) => json!({ "verdict": "not-a-bug", "reason": reason, "id": id }),
                None => {
                    json!({ "verdict": "failure", "id": id, "command": bug.command.to_string(), "failure": bug.failure })
                }
            };
            object["stage"] = bug.stage.id().into();
            object["llvm"] = json!({ "version": bug.llvm.version(), "assertions": bug.llvm.has_assertions() });
            object
        }
        Diagnosis::Crash { stage, .. } => {
            json!({ "verdict": "failure", "stage": stage.map(|stage| stage.id()), "reason": diagnosis.to_string() })
        }
        Diagnosis::Declined(_) | Diagnosis::Undefined(_) => {
            json!({ "verdict": "not-a-bug", "reason": diagnosis.to_string() })
        }
        Diagnosis::NoFailure(agreement) => {
            let mut object = agreement::fields(agreement);
            object["verdict"] = "clean".into();
            object["conclusive"] = agreement.is_conclusive().into();
            object
        }
    }
}
