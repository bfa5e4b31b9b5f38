use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use serde_json::json;

use super::options::LlvmOptions;
use crate::case::Command;
use crate::ir::Module;
use crate::oracle::{self, Comparison, Effort, Oracle, Verdict};

/// Run the functions of two modules on the same inputs, and say whether the second does only what the first allows
///
/// Exits with 1 if it finds inputs on which they differ, and with 0 if it finds none or cannot tell.
#[derive(Args)]
#[command(after_help = "Example:\n  opt -passes=indvars -S before.ll | optfuzz compare before.ll -")]
pub struct Compare {
    /// IR as text or bitcode, gzipped or not; `-` is standard input
    before: PathBuf,
    /// The same after a transformation
    after: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Compare {
    pub fn run(self, options: &LlvmOptions) -> Result<ExitCode> {
        ensure!(self.before != Path::new("-") || self.after != self.before, "only one file can be standard input");
        let mut oracle = Oracle::new(&options.load()?, options.limits());
        let mut read = |path: &Path| normalized(&mut oracle, path).with_context(|| path.display().to_string());
        let (before, after) = (read(&self.before)?, read(&self.after)?);
        let comparison = oracle::compare(&before, &after, Effort::THOROUGH);
        let (text, object) = match &comparison {
            Comparison::Refines { has_looped } => {
                ("no difference found".into(), json!({ "verdict": "clean", "looped": has_looped }))
            }
            Comparison::Inconclusive(reason, place) => {
                let place = place.as_ref().map(|it| format!(", {it}")).unwrap_or_default();
                (format!("inconclusive: {reason}{place}"), json!({ "verdict": "inconclusive", "reason": reason }))
            }
            Comparison::Differs(witness) => (
                format!("miscompile: {}\n{witness}", witness.difference),
                json!({ "verdict": "failure", "witness": witness }),
            ),
        };
        writeln!(std::io::stdout(), "{}", if self.json { object.to_string() } else { text })?;
        Ok(u8::from(matches!(comparison, Comparison::Differs(_))).into())
    }
}

/// A module that LLVM has verified and printed.
fn normalized(oracle: &mut Oracle, path: &Path) -> Result<Module> {
    let text = oracle.read(path)?;
    match oracle.optimize(&text, &Command::default())? {
        Verdict::Clean(printed) => Ok(printed.parse()?),
        verdict => bail!("{verdict}"),
    }
}
