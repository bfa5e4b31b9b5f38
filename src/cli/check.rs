use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use serde_json::json;

use super::options::{LlvmOptions, OptArguments};
use crate::case::Command;
use crate::oracle::{Oracle, Verdict};

/// Run each file's command and say whether LLVM fails on it
///
/// Exits with 0 if all are clean, 1 if any fails, and 2 if any can't be run.
#[derive(Args)]
pub struct Check {
    /// IR as text or bitcode, gzipped or not; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object on a line for each file
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    opt: OptArguments,
}

impl Check {
    pub fn run(self, options: &LlvmOptions) -> Result<ExitCode> {
        let llvm = options.load()?;
        let mut exit_code = 0;
        for file in &self.files {
            // A worker for each file, so that no verdict depends on the files before it.
            let checked = self.check(&mut Oracle::new(&llvm, options.limits()), file);
            exit_code = exit_code.max(match &checked {
                Ok((_, Verdict::Failed(_))) => 1,
                Ok(_) => 0,
                Err(error) => {
                    eprintln!("error: {}: {error:#}", file.display());
                    super::BAD_INPUT
                }
            });
            match checked {
                _ if self.json => writeln!(std::io::stdout(), "{}", as_json(file, &checked))?,
                Ok((_, verdict)) => writeln!(std::io::stdout(), "{}: {verdict}", file.display())?,
                Err(_) => {}
            }
        }
        Ok(exit_code.into())
    }

    fn check(&self, oracle: &mut Oracle, file: &Path) -> Result<(Command, Verdict)> {
        let text = oracle.read(file)?;
        oracle.judge_each(&text, self.opt.commands(&text)?)
    }
}

fn as_json(file: &Path, checked: &Result<(Command, Verdict)>) -> serde_json::Value {
    let mut object = match checked {
        Err(error) => json!({ "verdict": "error", "reason": format!("{error:#}") }),
        Ok((_, Verdict::Clean(_) | Verdict::Rejected(_))) => json!({ "verdict": "clean" }),
        Ok((_, Verdict::Excused(reason, failure))) => {
            json!({ "verdict": "not-a-bug", "reason": reason, "id": failure.as_ref().map(|it| it.signature.id()) })
        }
        Ok((command, Verdict::Failed(failure))) => {
            json!({ "verdict": "failure", "id": failure.signature.id(), "command": command.to_string(), "failure": failure })
        }
    };
    object["file"] = file.to_string_lossy().into();
    object
}
