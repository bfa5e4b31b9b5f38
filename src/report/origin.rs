//! The part of a report that says which compiler has met the bug.

use anyhow::Result;

use super::bug::{fenced, markdown_of_real_code};
use crate::exec::Llvm;
use crate::frontend::Origin;
use crate::reduce::Reduced;

/// The report of a bug that someone has met with a command of their own.
pub fn markdown_with_origin(llvm: &Llvm, reduced: &Reduced, origin: &Origin) -> Result<String> {
    let report = markdown_of_real_code(llvm, reduced)?;
    // The links stay last.
    let (body, links) = report.rsplit_once("\n\n").unwrap_or((&report, ""));
    let session = fenced("console", &format!("# {}\n$ {}", origin.compiler_version, origin.command));
    Ok(format!("{body}\n\nThis is the original command. {}\n\n{session}\n\n{links}", origin.symptom))
}
