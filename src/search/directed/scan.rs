//! Finds the functions in LLVM's tests that come close to a patch.
//!
//! Few do, so a file first runs as a whole, which takes a tenth of the time of its functions one by one.

use std::path::PathBuf;

use anyhow::Result;
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use crate::case::{CaseOf, Command};
use crate::generate::Dice;
use crate::search::interface::{Candidate, Context, Purpose};
use crate::search::maker::CaseMaker;
use crate::search::seed_commands::own_commands;
use crate::search::strategy::{Made, Turn};

/// How many of a test's commands are tried.
const COMMANDS: usize = 3;
/// A larger file was generated, and is much like others.
const MAX_BYTES: usize = 1 << 20;
/// How often a test is taken apart although it has shown nothing new.
const WITHOUT_NEWS: f64 = 0.03;
const BATCH: usize = 16;

pub struct TestScan<M: CaseMaker> {
    /// The next is the last.
    files: Vec<PathBuf>,
    /// The patch's own, which are always taken apart.
    own: Vec<PathBuf>,
    test: Option<Test>,
    /// The functions of that test that have yet to run.
    functions: Vec<CaseOf<M::Module>>,
}

struct Test {
    text: String,
    is_own: bool,
    /// The next is the last.
    untried: Vec<Command>,
    /// The command of the last probe, and whether its functions are to run with that.
    probed: Option<Command>,
    is_wanted: bool,
}

impl<M: CaseMaker> TestScan<M> {
    pub fn new(others: Vec<PathBuf>, own: &[PathBuf]) -> Self {
        let files = own.iter().cloned().chain(others).rev().collect();
        TestScan { files, own: own.into(), test: None, functions: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.files.is_empty() && self.test.is_none()
    }

    /// A whole test with one of its commands, unless the next file has none.
    pub fn next_probe(&mut self, context: &mut Context) -> Result<Option<Candidate>> {
        if self.test.as_ref().is_none_or(|test| test.untried.is_empty()) {
            self.test = self.open_next(context)?;
        }
        let Some(test) = &mut self.test else { return Ok(None) };
        let Some(command) = test.untried.pop() else { return Ok(None) };
        let text = command.heading() + &test.text;
        test.probed = Some(command);
        Ok(Some(Candidate { text, purpose: Purpose { is_probe: true, ..Purpose::default() } }))
    }

    fn open_next(&mut self, context: &mut Context) -> Result<Option<Test>> {
        let Some(path) = self.files.pop() else { return Ok(None) };
        let Some(text) = context.oracle.read(&path).ok().filter(|text| text.len() <= MAX_BYTES) else {
            return Ok(None);
        };
        let mut untried = own_commands(&text, context.oracle.llvm().catalogue()?);
        untried.retain(|command| !command.pipeline.steps.is_empty());
        untried.truncate(COMMANDS);
        untried.reverse();
        // Most of a test is its expected output.
        let comment = context.oracle.llvm().tool().language.comment;
        let text = text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with(comment)).collect();
        Ok(Some(Test { text, is_own: self.own.contains(&path), untried, probed: None, is_wanted: false }))
    }

    /// Hears whether the last probe has run a block that few cases have.
    pub fn learn(&mut self, has_news: bool, random: &mut ChaCha8Rng) {
        if let Some(test) = &mut self.test {
            test.is_wanted = has_news || test.is_own || random.random_bool(WITHOUT_NEWS);
        }
    }

    /// Some functions of the last test, if that was worth it.
    pub fn next_functions(&mut self, turn: &mut Turn) -> Vec<Made<M>> {
        if let Some(test) = &mut self.test
            && std::mem::take(&mut test.is_wanted)
            && let Some(command) = test.probed.take()
        {
            let pieces = M::pieces(turn.context.oracle, &mut Dice::new(&[]), &test.text).unwrap_or_default();
            let functions = pieces.iter().flat_map(M::single_functions);
            self.functions.extend(functions.map(|module| CaseOf { command: command.clone(), module }));
        }
        // New tests are mostly at the end of a file.
        let batch = self.functions.split_off(self.functions.len().saturating_sub(BATCH));
        batch.into_iter().map(|case| Made::new(case, M::Style::default())).collect()
    }
}
