//! Matches a changed file with what the build was compiled from. A review of a build that lacks the patch is worthless.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::exec::Llvm;
use crate::patch::{FileDiff, Hunk, Patch, is_source};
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
    pub notes: Vec<String>,
    /// Whether something suggests that the build lacks the patch.
    pub is_in_doubt: bool,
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
        let name = code(&file.path.to_string_lossy());
        if !source.has_line_tables() && is_source(&file.path) {
            source
                .notes
                .push(format!("The build has no line tables for {name}, so only its changed functions are watched."));
        }
        // The file that the compiler read tells the most.
        source.path = compiled_paths.into_iter().find(|path| path.is_file()).or_else(|| patch.find(&file.path));
        let Some(path) = &source.path else { return Ok(source) };
        source.text = crate::case::read_text(path)?;
        let lines = source.text.lines().collect_vec();
        let moved = file.hunks.iter().filter_map(|hunk| Some(Hunk { start: hunk.start_in(&lines)?, ..hunk.clone() }));
        let moved = moved.collect_vec();
        source.has_patch = !moved.is_empty() || file.hunks.is_empty();
        let doubt = if !source.has_patch {
            Some(format!("The source of {name} lacks the patch, so the build may too."))
        } else if moved.len() < file.hunks.len() {
            Some(format!("Hunks that {name} no longer has are not watched: {}.", file.hunks.len() - moved.len()))
        } else {
            is_newer_than_build(path, llvm)
                .then(|| format!("{name} is newer than the build, which may lack the patch."))
        };
        source.is_in_doubt = doubt.is_some();
        source.notes.extend(doubt);
        if source.has_patch {
            source.hunks = moved;
        }
        Ok(source)
    }

    pub fn has_line_tables(&self) -> bool {
        !self.compiled.is_empty()
    }
}

fn is_newer_than_build(source: &Path, llvm: &Llvm) -> bool {
    let modified = |path: &Path| path.metadata().and_then(|metadata| metadata.modified()).ok();
    // We link a folder of archives ourselves, and later.
    let built = if llvm.path().is_dir() { crate::files::entries(llvm.path()).unwrap_or_default() } else { Vec::new() };
    let images = llvm.images().iter().skip(usize::from(!built.is_empty())).map(|image| &image.path);
    modified(source) > built.iter().chain(images).filter_map(|path| modified(path)).max()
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
