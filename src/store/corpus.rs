//! The store behind `corpus/`: a file for each case, named by its content, in a folder for each LLVM release.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use rustc_hash::FxHashSet;

use super::{CORPUS, digest};
use crate::case::{Contents, Tool};
use crate::files;

/// A file that this job wrote, and how many edges no later one of them has.
struct Written {
    path: PathBuf,
    edges: usize,
}

/// A stored case.
pub struct Entry {
    pub text: String,
    /// Its file, if that may be deleted once it has turned out to add nothing.
    prunable: Option<PathBuf>,
}

impl Entry {
    pub fn prune(self) {
        // Each job comes to the same result, and another may be quicker.
        self.prunable.iter().for_each(|it| drop(fs::remove_file(it)));
    }
}

#[derive(Default)]
pub struct Corpus {
    folder: PathBuf,
    tool: Tool,
    /// The files that this job has written or been told of.
    known: FxHashSet<PathBuf>,
    /// The files that this job has yet to run, the next one last. The first `backlog` were there when it started.
    waiting: Vec<PathBuf>,
    backlog: usize,
    written: Vec<Written>,
    /// For each edge that this job reached first, the latest entry that has it.
    keepers: Vec<Option<u32>>,
}

impl Corpus {
    /// The folder of one release's cases.
    pub fn folder(campaign: &Path, tool: Tool, llvm_version: u32) -> PathBuf {
        let name = if tool.is_mlir() { tool.to_string() } else { "llvm".into() };
        campaign.join(CORPUS).join(format!("{name}-{llvm_version}"))
    }

    pub fn open(campaign: &Path, tool: Tool, llvm_version: u32) -> Result<Corpus> {
        let mut corpus = Corpus { folder: Corpus::folder(campaign, tool, llvm_version), tool, ..Corpus::default() };
        files::writable_folder(&corpus.folder)?;
        corpus.look_for_arrivals()?;
        corpus.backlog = corpus.waiting.len();
        Ok(corpus)
    }

    /// The rest of `corpus/`: our seeds, the user's own files, and the cases of other releases.
    pub fn neighbours(&self) -> Result<Vec<PathBuf>> {
        let entries = files::entries(files::folder_of(&self.folder))?;
        Ok(entries.into_iter().filter(|it| *it != self.folder).collect())
    }

    /// Queues the cases that other jobs have added.
    ///
    /// All jobs run the latest case first, and prune only what was there when they started. So a file goes only in
    /// favour of later ones, and two jobs never each drop the one that the other has kept.
    pub fn look_for_arrivals(&mut self) -> Result<()> {
        let paths = files::entries(&self.folder)?
            .into_iter()
            .filter(|it| it.extension() == Some(self.tool.extension().as_ref()));
        let mut new = Vec::from_iter(paths.filter(|it| self.known.insert(it.clone())));
        new.sort_by_cached_key(|it| it.metadata().and_then(|it| it.modified()).ok());
        self.waiting.extend(new);
        Ok(())
    }

    /// Has this job still to run cases that were there when it started?
    pub fn has_backlog(&self) -> bool {
        self.backlog > 0
    }

    /// The next case that this job has yet to run.
    pub fn next(&mut self) -> Option<Entry> {
        while let Some(path) = self.waiting.pop() {
            let is_old = self.waiting.len() < self.backlog;
            self.backlog = self.backlog.min(self.waiting.len());
            // Another job may have pruned it since.
            let Some(bytes) = path.is_file().then(|| fs::read(&path).ok()).flatten() else { continue };
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let is_ours = name == digest(&bytes);
            if !is_ours && name.len() == 16 && u64::from_str_radix(&name, 16).is_ok() {
                let path = path.display();
                tracing::warn!("{path} is damaged or was edited: its name is not its digest. Delete it, or rename it.");
            }
            if let Ok(Contents::Text(text)) = Contents::decode(bytes) {
                return Some(Entry { text, prunable: Some(path).filter(|_| is_old && is_ours) });
            }
        }
        None
    }

    /// Stores a case that reached `new` edges, among `all`. It replaces the entries of this job that it makes needless.
    /// One that `has_blocks` of its own stays: a breakpoint is hit only once, so no later case is known to have them.
    pub fn add(&mut self, text: &str, new: &[usize], all: impl Iterator<Item = usize>, has_blocks: bool) -> Result<()> {
        let path = self.folder.join(self.tool.file(digest(text.as_bytes())));
        if !self.known.insert(path.clone()) {
            return Ok(());
        }
        files::replace(&path, text)?;
        let (index, mut edges) = (u32::try_from(self.written.len())?, new.len() + usize::from(has_blocks));
        for edge in all {
            let Some(Some(keeper)) = self.keepers.get_mut(edge) else { continue };
            let old = &mut self.written[std::mem::replace(keeper, index) as usize];
            (edges, old.edges) = (edges + 1, old.edges - 1);
            if old.edges == 0 {
                // Someone may have tidied it away already.
                fs::remove_file(&old.path).ok();
            }
        }
        for &edge in new {
            self.keepers.resize(self.keepers.len().max(edge + 1), None);
            self.keepers[edge] = Some(index);
        }
        self.written.push(Written { path, edges });
        Ok(())
    }
}

#[test]
fn only_this_jobs_own_needless_entries_go() -> Result<()> {
    let campaign = tempfile::tempdir()?;
    let stored = || -> Result<Vec<String>> {
        let mut corpus = Corpus::open(campaign.path(), Tool::Opt, 19)?;
        let mut texts = Vec::from_iter(std::iter::from_fn(|| corpus.next()).map(|it| it.text));
        texts.sort();
        Ok(texts)
    };
    Corpus::open(campaign.path(), Tool::Opt, 19)?.add("earlier", &[1], [1].into_iter(), false)?;
    let mut corpus = Corpus::open(campaign.path(), Tool::Opt, 19)?;
    assert!(corpus.next().is_some());
    corpus.add("a", &[2, 3], [1, 2, 3].into_iter(), false)?;
    corpus.add("b", &[4], [1, 2, 4].into_iter(), false)?;
    assert_eq!(stored()?, ["a", "b", "earlier"]);
    corpus.add("c", &[5], [1, 3, 5].into_iter(), false)?;
    assert_eq!(stored()?, ["b", "c", "earlier"]);
    corpus.look_for_arrivals()?;
    assert!(corpus.next().is_none());
    Ok(())
}

#[test]
fn a_job_prunes_neither_the_users_files_nor_what_came_after_it_started() -> Result<()> {
    let campaign = tempfile::tempdir()?;
    let mut other = Corpus::open(campaign.path(), Tool::Opt, 19)?;
    other.add("old", &[1], [1].into_iter(), false)?;
    fs::write(other.folder.join("mine.ll"), "mine")?;
    let mut corpus = Corpus::open(campaign.path(), Tool::Opt, 19)?;
    other.add("new", &[2], [2].into_iter(), false)?;
    corpus.look_for_arrivals()?;
    std::iter::from_fn(|| corpus.next()).for_each(Entry::prune);
    let mut left = Vec::from_iter(files::entries(&other.folder)?.iter().flat_map(fs::read_to_string));
    left.sort();
    assert_eq!(left, ["mine", "new"]);
    Ok(())
}
