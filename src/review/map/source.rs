//! Matches a changed file with what the build was compiled from. A review of a build that lacks the patch is worthless.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::exec::Llvm;
use crate::patch::{FileDiff, Hunk, Patch};
use crate::report::code;
use crate::toolchain::elf::with_object;
use crate::toolchain::line_table::{self, Compiled};

/// A source file is at most this many levels below its `lib` or `include`.
const CHECKOUT_DEPTH: usize = 6;

/// For each image, what it has of the changed files.
pub type LineTables = Vec<BTreeMap<PathBuf, Compiled>>;

#[derive(Default)]
pub struct Source<'a> {
    /// Where it is, and what it holds, if it was found. That may be the text before the patch.
    pub path: Option<PathBuf>,
    pub text: String,
    pub has_patch: bool,
    /// With the line numbers that the build has for them.
    pub hunks: Vec<Hunk>,
    /// Each with the index of its image.
    pub compiled: Vec<(usize, &'a Compiled)>,
    /// Those that it no longer has, as when a later patch of a series edits their lines.
    pub lost_hunks: Vec<Hunk>,
    /// What suggests that the build lacks the patch, as the end of a sentence.
    pub doubt: Option<String>,
}

pub fn line_tables(llvm: &Llvm, files: &[&FileDiff]) -> Result<LineTables> {
    let is_wanted = |compiled: &Path| files.iter().any(|file| is_same_file(compiled, &file.path));
    let mut tables = Vec::new();
    for image in llvm.images() {
        let read = with_object(&image.pinned(), |object| line_table::read(object, is_wanted))?;
        tables.push(read.with_context(|| format!("cannot read the line tables of {}", image.path.display()))?);
    }
    Ok(tables)
}

/// A file that was compiled outside the layout of a checkout, as a plugin's or a copy is, is known by its name alone.
fn is_same_file(compiled: &Path, changed: &Path) -> bool {
    let is_in_checkout =
        compiled.iter().rev().take(CHECKOUT_DEPTH).any(|folder| folder == "lib" || folder == "include");
    compiled.file_name() == changed.file_name()
        && (!is_in_checkout || compiled.ends_with(changed.strip_prefix("llvm").unwrap_or(changed)))
}

impl<'a> Source<'a> {
    pub fn of(llvm: &Llvm, patch: &Patch, file: &FileDiff, tables: &'a LineTables) -> Result<Source<'a>> {
        let mut source = Source { hunks: file.hunks.clone(), ..Source::default() };
        let mut compiled_paths = Vec::new();
        for (image, table) in tables.iter().enumerate() {
            for (path, lines) in table.iter().filter(|(path, _)| is_same_file(path, &file.path)) {
                source.compiled.push((image, lines));
                compiled_paths.push(path.clone());
            }
        }
        if file.is_deleted {
            return Ok(Source { lost_hunks: file.hunks.clone(), ..Source::default() });
        }
        let doubt =
            |why: &str| Some(format!("the build may lack the patch: {} {why}", code(&file.path.to_string_lossy())));
        // The file that the compiler read tells the most.
        source.path = compiled_paths.into_iter().find(|path| path.is_file()).or_else(|| patch.find(&file.path));
        let Some(path) = &source.path else {
            return Ok(Source { doubt: doubt("is not found, as it would be in the checkout"), ..source });
        };
        source.text = crate::case::read_text(path)?;
        let lines = source.text.lines().collect_vec();
        let moved =
            |hunk: &Hunk| Ok(Hunk { start: hunk.start_in(&lines).ok_or_else(|| hunk.clone())?, ..hunk.clone() });
        let (found, lost): (Vec<Hunk>, Vec<Hunk>) = file.hunks.iter().map(moved).partition_result();
        if found.is_empty() && !lost.is_empty() {
            // It may have been reverted since the build.
            return Ok(Source { doubt: doubt("does not have it"), ..source });
        }
        source.doubt = if is_newer_than_build(path, llvm) { doubt("is newer than the build") } else { None };
        Ok(Source { has_patch: true, hunks: found, lost_hunks: lost, ..source })
    }

    pub fn has_line_tables(&self) -> bool {
        !self.compiled.is_empty()
    }
}

fn is_newer_than_build(source: &Path, llvm: &Llvm) -> bool {
    let modified = |path: &Path| path.metadata().and_then(|metadata| metadata.modified()).ok();
    let mut built = llvm.images().iter().map(|image| image.path.clone()).collect_vec();
    if llvm.path().is_dir() {
        // We may have linked the folder's archives ourselves, and later.
        built.retain(|image| !crate::toolchain::cache::holds(image));
        built.extend(crate::files::entries(llvm.path()).unwrap_or_default());
    }
    modified(source) > built.iter().filter_map(|path| modified(path)).max()
}

#[test]
fn a_file_is_told_from_its_namesakes() {
    let is_same = |compiled: &str, changed: &str| is_same_file(Path::new(compiled), Path::new(changed));
    assert!(is_same("/src/llvm/lib/Analysis/CFG.cpp", "llvm/lib/Analysis/CFG.cpp"));
    assert!(is_same("/llvm-19/lib/Analysis/CFG.cpp", "llvm/lib/Analysis/CFG.cpp"));
    assert!(is_same("/work/CFG.cpp", "llvm/lib/Analysis/CFG.cpp"));
    assert!(!is_same("/src/llvm/lib/Analysis/CFG.cpp", "clang/lib/Analysis/CFG.cpp"));
    assert!(!is_same("/src/llvm/lib/Analysis/Local.cpp", "llvm/lib/Transforms/Utils/Local.cpp"));
}
