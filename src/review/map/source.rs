//! Matches a changed file with what the build was compiled from. A review of a build that lacks the patch is worthless.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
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
        let mut compiled = Vec::new();
        let mut paths = Vec::new();
        for (image, table) in tables.iter().enumerate() {
            for (path, code) in table.iter().filter(|(path, _)| is_same_file(path, &file.path)) {
                compiled.push((image, code));
                paths.push(path.clone());
            }
        }
        let checksums = compiled.iter().filter_map(|(_, code)| code.md5).collect_vec();
        let candidates = patch.find_all(&file.path).into_iter().chain(paths);
        let readable = candidates.filter_map(|path| Some((std::fs::read(&path).ok()?, path)));
        let was_compiled = |bytes: &[u8]| checksums.contains(&md5::compute(bytes).0);
        let found = readable.find_or_first(|(bytes, _)| was_compiled(bytes));
        let mut source = Source {
            path: None,
            text: String::new(),
            has_patch: false,
            hunks: file.hunks.clone(),
            compiled,
            notes: Vec::new(),
        };
        let name = code(&file.path.to_string_lossy());
        if !source.has_line_tables() && is_source(&file.path) {
            source
                .notes
                .push(format!("The build has no line tables for {name}, so only its changed functions are watched."));
        }
        let Some((bytes, path)) = found else { return Ok(source) };
        source.text = crate::case::read_text(&path)?;
        let lines = source.text.lines().collect_vec();
        let moved = file.hunks.iter().filter_map(|hunk| Some(Hunk { start: hunk.start_in(&lines)?, ..hunk.clone() }));
        let moved = moved.collect_vec();
        source.has_patch = !moved.is_empty() || file.hunks.is_empty();
        if source.has_patch {
            ensure!(
                checksums.is_empty() || was_compiled(&bytes),
                "the build was compiled from other text than {} has now: build it again",
                path.display()
            );
            if moved.len() < file.hunks.len() {
                let gone = file.hunks.len() - moved.len();
                source.notes.push(format!("Hunks of {name} that the file no longer has are not watched: {gone}."));
            }
            if checksums.is_empty() && is_newer_than_build(&path, llvm) {
                source.notes.push(format!("{name} is newer than the build, which may lack the patch."));
            }
            source.hunks = moved;
        } else if was_compiled(&bytes) {
            bail!("the build was compiled from {}, which lacks the patch: apply it, and build again", path.display());
        } else if checksums.is_empty() {
            source.notes.push(format!("The checkout's {name} lacks the patch, so the build may too."));
        }
        source.path = Some(path);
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
