//! What a developer has changed: a unified diff, from a file or from git.

mod diff;
mod git;

use std::path::{Path, PathBuf};

use anyhow::Result;

use diff::Diff;
pub use diff::{FileDiff, Hunk, Line};

/// The extensions of the files that LLVM's code is compiled from, and of those that TableGen turns into such files.
const SOURCES: &[&str] = &["cpp", "cc", "c", "h", "hpp", "inc", "def"];
const TABLES: &str = "td";

pub struct Patch {
    pub files: Vec<FileDiff>,
    /// What the diff does not show of the change, each as the end of a sentence.
    pub omissions: Vec<String>,
    has_other_changes: bool,
    /// Where the checkout may be, the likeliest first: each of these folders, or one above it.
    places: Vec<PathBuf>,
}

impl Patch {
    /// `-` is standard input. `source` is the checkout that LLVM was built from, if that is known.
    pub fn read(path: &Path, source: Option<PathBuf>) -> Result<Patch> {
        Patch::near(path, diff::parse(&crate::case::read_text(path)?), source)
    }

    /// One that only names a file.
    pub fn touching(path: &Path, source: Option<PathBuf>) -> Result<Patch> {
        let file = FileDiff { path: path.into(), is_new: false, is_deleted: false, hunks: Vec::new() };
        Patch::near(path, Diff { files: vec![file], ..Diff::default() }, source)
    }

    /// What `git diff` shows for some revisions, in `source` or else in the current checkout. Without revisions, it
    /// is all that the checkout has over the main branch, committed or not.
    pub fn from_git(revisions: &[String], source: Option<PathBuf>) -> Result<Patch> {
        let checkout = git::checkout(source.as_deref())?;
        Patch::near(&checkout, git::changes(&checkout, revisions)?, source)
    }

    fn near(path: &Path, Diff { files, omissions, has_other_changes }: Diff, source: Option<PathBuf>) -> Result<Patch> {
        let places = [Some(std::path::absolute(path)?), Some(std::env::current_dir()?), source];
        Ok(Patch { files, omissions, has_other_changes, places: places.into_iter().flatten().collect() })
    }

    pub fn is_empty(&self) -> bool {
        !self.has_other_changes && self.files.iter().all(|file| file.hunks.is_empty())
    }

    /// Each file or folder that a path of the diff may stand for. It starts at the top of a checkout or at its `llvm`,
    /// and may have one more prefix.
    pub fn find_all(&self, path: &Path) -> Vec<PathBuf> {
        let without_prefix: PathBuf = path.components().skip(1).collect();
        let mut found = Vec::new();
        for name in [path, &without_prefix].into_iter().filter(|name| !name.as_os_str().is_empty()) {
            let roots = self.places.iter().flat_map(|place| place.ancestors());
            found.extend(roots.map(|root| root.join(name)).filter(|path| path.exists()));
        }
        found
    }

    pub fn find(&self, path: &Path) -> Option<PathBuf> {
        self.find_all(path).into_iter().find(|path| path.is_file())
    }
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own == *extension))
}

pub fn is_source(path: &Path) -> bool {
    has_extension(path, SOURCES)
}

/// Can a change to this file change what LLVM does?
pub fn is_built(path: &Path) -> bool {
    // A checkout may itself be under a folder called `test`.
    let kinds = ["lib", "include", "test", "unittests"];
    let innermost = path.iter().rev().find(|folder| kinds.iter().any(|kind| folder == kind));
    let is_test = innermost.is_some_and(|folder| folder == "test" || folder == "unittests");
    (is_source(path) || has_extension(path, &[TABLES])) && !is_test
}
