//! Runs an input that libFuzzer was given as a file, and makes it smaller.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use arbitrary::{Arbitrary, Unstructured};

use crate::case::{Case, Command, Contents, commands_in};
use crate::check::{Failure, Oracle, Verdict};
use crate::reduce::{self, Subject};
use crate::{logging, report};

fn judge(oracle: &mut Oracle, text: &str) -> Result<(Command, Verdict)> {
    let commands: Vec<_> = commands_in(text, oracle.llvm().tool()).collect::<Result<_>>()?;
    ensure!(!commands.is_empty(), "the file has no `; RUN: opt …` line");
    Verdict::of_each(commands, |command| oracle.judge(text, command))
}

/// Prints the verdict on a file.
pub fn fails(oracle: &mut Oracle, bytes: &[u8]) -> Result<bool> {
    let text = oracle.text_of(Contents::decode(bytes.to_vec())?)?;
    let (command, verdict) = judge(oracle, &text)?;
    logging::print(&format!("{command}: {verdict}"));
    Ok(verdict.failure().is_some())
}

/// One step of `-minimize_crash`, which keeps the first shorter input that crashes.
pub struct Minimizer {
    oracle: Oracle,
    /// Until it has been reduced.
    case: Option<Box<dyn Subject>>,
    failure: Failure,
}

impl Minimizer {
    pub fn new(mut oracle: Oracle, file: &Path) -> Result<Minimizer> {
        let text = match Contents::read(file) {
            Ok(Contents::Text(text)) if commands_in(&text, oracle.llvm().tool()).next().is_some() => text,
            _ => Case::arbitrary_take_rest(Unstructured::new(&std::fs::read(file)?))?.to_string(),
        };
        let (command, verdict) = judge(&mut oracle, &text)?;
        let failure = verdict.failure().context("the input does not fail")?;
        let case = Some(oracle.llvm().target().subject(&mut oracle, &text, command, Some(&failure))?);
        Ok(Minimizer { case, oracle, failure })
    }

    /// The reduced case. There is no second one.
    pub fn reduced(&mut self) -> Result<Option<String>> {
        let Some(case) = self.case.take() else { return Ok(None) };
        let llvm = self.oracle.llvm();
        let options = reduce::Options { limits: self.oracle.limits, ..Default::default() };
        Ok(Some(report::case_file(llvm, &case.reduce(llvm, &self.failure, &options)?.case)))
    }

    pub fn fails_alike(&mut self, text: &str) -> Result<bool> {
        let Some(command) = Command::first_in(text, self.oracle.llvm().tool()) else { return Ok(false) };
        Ok(self.oracle.reproduce(text, &command, &self.failure)?.is_some())
    }
}
