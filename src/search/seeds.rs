//! Cases out of IR that was written for something else, such as LLVM's tests.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use include_dir::Dir;
use itertools::Itertools;
use walkdir::WalkDir;

use super::maker::{CaseIn, CaseMaker};
use super::seed_commands::own_commands;
use super::seed_report::{NoFunction, Problem, SeedReport};
use super::seed_stock::SeedStock;
use crate::case::{CaseOf, Command, Tool};
use crate::check::Oracle;
use crate::generate::Dice;

enum Seed {
    File(PathBuf),
    BuiltIn(&'static include_dir::File<'static>),
}

/// The files that the paths name, and those in them that are for a tool.
pub fn list(tool: Tool, paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        for entry in WalkDir::new(path).sort_by_file_name() {
            let entry = entry.with_context(|| format!("cannot read the seeds in {}", path.display()))?;
            let is_wanted = match Tool::of_file(entry.path()) {
                Some(its_tool) => tool.reads(its_tool),
                // A file that the user has named may have any extension.
                None => entry.depth() == 0,
            };
            if is_wanted && entry.path().is_file() {
                files.push(entry.into_path());
            }
        }
    }
    Ok(files)
}

/// Is this a copy of a built-in seed, as a checkout has them? A case's name stands for its contents.
pub fn is_copy_from(corpus: &Dir, file: &Path) -> bool {
    let is_among_seeds = file.parent().is_some_and(|folder| folder.ends_with("seeds"));
    is_among_seeds && file.file_name().is_some_and(|name| corpus.contains(name))
}

/// Fails unless each path leads to some IR that can be read.
pub fn check<M: CaseMaker>(oracle: &mut Oracle, paths: &[PathBuf]) -> Result<()> {
    let tool = oracle.llvm().tool();
    for path in paths {
        let files = list(tool, std::slice::from_ref(path))?;
        ensure!(!files.is_empty(), "{} holds no {} file", path.display(), tool.language.usual_extensions);
        let read = |file: &PathBuf| {
            let usable = oracle.read(file).and_then(|text| usable_pieces::<M>(oracle, &mut Dice::new(&[]), &text));
            usable.with_context(|| file.display().to_string())
        };
        // One usable file is enough. If there is none, the first one's error is reported.
        files.iter().map(read).find_or_first(Result::is_ok).transpose()?;
    }
    Ok(())
}

/// Hands out the files' functions, a few at a time and in a random order.
pub struct Seeds<M: CaseMaker> {
    files: Vec<Seed>,
    /// How many files have been opened.
    opened: usize,
    pieces: Vec<CaseIn<M>>,
    /// The opened files that have not been reported yet, each with what kept it from being used.
    unreported: Vec<(String, Option<Problem>)>,
}

impl<M: CaseMaker> Seeds<M> {
    pub fn new(files: Vec<PathBuf>, built_in: Option<&'static Dir<'static>>, random: &mut impl rand::Rng) -> Self {
        let built_in = built_in.into_iter().flat_map(Dir::files).map(Seed::BuiltIn);
        let mut files = files.into_iter().map(Seed::File).chain(built_in).collect_vec();
        rand::seq::SliceRandom::shuffle(files.as_mut_slice(), random);
        Seeds { files, opened: 0, pieces: Vec::new(), unreported: Vec::new() }
    }

    pub fn reports(&mut self, is_users: bool) -> impl Iterator<Item = SeedReport> {
        self.unreported.drain(..).map(move |(name, problem)| SeedReport { name, is_users, problem })
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    pub fn has_more(&self) -> bool {
        self.opened < self.files.len() || !self.pieces.is_empty()
    }

    /// The next piece, with one of its file's commands or else with an empty pipeline. `stock` gets each new file's.
    pub fn next(&mut self, oracle: &mut Oracle, dice: &mut Dice, stock: Option<&mut SeedStock>) -> Option<CaseIn<M>> {
        if self.pieces.is_empty() {
            let (path, text) = match self.files.get(self.opened)? {
                Seed::File(path) => (path.as_path(), oracle.read(path)),
                Seed::BuiltIn(file) => (file.path(), Ok(String::from_utf8_lossy(file.contents()).into())),
            };
            self.opened += 1;
            let contents = text.and_then(|text| modules_and_commands::<M>(oracle, dice, &text));
            self.unreported.push((path.display().to_string(), contents.as_ref().err().map(Problem::of)));
            let (modules, commands) =
                contents.inspect_err(|error| tracing::debug!("skipping {}: {error:#}", path.display())).ok()?;
            if let Some(stock) = stock {
                stock.add(path, commands.clone(), modules.iter().map(|module| module.to_string().into()).collect());
            }
            let mut command = || dice.choose(&commands).cloned().unwrap_or_default();
            self.pieces = modules.into_iter().map(|module| CaseOf { command: command(), module }).collect();
        }
        let mut case = self.pieces.pop()?;
        M::port_command(oracle, &mut case).inspect_err(|error| tracing::debug!("skipping a seed: {error:#}")).ok()?;
        Some(case)
    }
}

fn usable_pieces<M: CaseMaker>(oracle: &mut Oracle, dice: &mut Dice, text: &str) -> Result<Vec<M::Module>> {
    let modules = M::pieces(oracle, dice, text)?;
    ensure!(!modules.is_empty(), NoFunction);
    Ok(modules)
}

fn modules_and_commands<M: CaseMaker>(
    oracle: &mut Oracle,
    dice: &mut Dice,
    text: &str,
) -> Result<(Vec<M::Module>, Vec<Command>)> {
    Ok((usable_pieces::<M>(oracle, dice, text)?, own_commands(text, oracle.llvm().catalogue()?)))
}
