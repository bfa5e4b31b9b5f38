//! `optfuzz compare`. The doc comments of its arguments are its help text.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use serde_json::{Value, json};

use super::agreement;
use super::options::LlvmOptions;
use crate::case::{Command, Contents, MLIR};
use crate::check::refinement::{self, Comparison};
use crate::check::{Agreement, Effort, Oracle, Verdict, mlir_results, motion};

/// Run the functions of two modules on the same inputs, and say whether the second does only what the first allows
///
/// For MLIR and FIR, it looks for illegal code motion too. Exits with 1 if it finds a difference, and with 0 if it
/// finds none or cannot tell.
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
        let read = |path: &Path| Contents::read(path).with_context(|| path.display().to_string());
        let before = read(&self.before)?;
        let after = read(&self.after)?;
        let options = options.for_file(&self.before, Some(&before)).for_file(&self.after, Some(&after));
        let mut oracle = Oracle::new(&options.load()?, options.limits());
        let before = normalized(&mut oracle, before).with_context(|| self.before.display().to_string())?;
        let after = normalized(&mut oracle, after).with_context(|| self.after.display().to_string())?;
        let (text, object) = if options.tool().language == MLIR {
            compare_mlir(&before, &after, oracle.llvm().major_version())?
        } else {
            describe(refinement::compare(&before.parse()?, &after.parse()?, Effort::THOROUGH))
        };
        writeln!(std::io::stdout(), "{}", if self.json { object.to_string() } else { text })?;
        Ok(u8::from(object["verdict"] == "failure").into())
    }
}

fn compare_mlir(before: &str, after: &str, release: u32) -> Result<(String, Value)> {
    let mut before = before.parse()?;
    let mut after = after.parse()?;
    motion::locate_by_shape(&mut before);
    motion::locate_by_shape(&mut after);
    Ok(match (motion::find(&before, &after), mlir_results::unsupported_release(release)) {
        (Some(moved), _) => {
            (format!("illegal motion: {}\n{moved}", moved.difference), json!({ "verdict": "failure", "motion": moved }))
        }
        (None, Some(reason)) => describe(Comparison::Agrees(Agreement::nothing(&reason))),
        (None, None) => describe(mlir_results::compare(&before, &after, Effort::THOROUGH)),
    })
}

fn describe(comparison: Comparison) -> (String, Value) {
    match comparison {
        Comparison::Agrees(agreement) => {
            let mut object = agreement::fields(&agreement);
            object["verdict"] = if agreement.is_conclusive() { "clean" } else { "inconclusive" }.into();
            object["looped"] = agreement.has_looped.into();
            (agreement::describe(&agreement, "no difference found"), object)
        }
        Comparison::Differs(witness) => (
            format!("miscompile: {}\n{witness}", witness.difference),
            json!({ "verdict": "failure", "witness": witness }),
        ),
    }
}

/// A module that LLVM has verified and printed.
fn normalized(oracle: &mut Oracle, contents: Contents) -> Result<String> {
    let text = oracle.text_of(contents)?;
    match oracle.optimize(&text, &Command::default())? {
        Verdict::Clean(printed) => Ok(printed),
        verdict => bail!("{verdict}"),
    }
}
