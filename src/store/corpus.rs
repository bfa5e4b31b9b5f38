//! The store behind `corpus/`: a file for each case, named by its content, in a folder for each LLVM release.

use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use rustc_hash::FxHashSet;

use super::layout::{CORPUS, digest, looks_like_digest};
use crate::case::{Contents, Tool};
use crate::files;

/// Of a corpus with more cases than this, the latest are skimmed, so that their coverage is known sooner.
const LARGE_CORPUS: usize = 2_000;
const MAX_SKIMMED: usize = 10_000;

/// A file that this job wrote.
struct Written {
    path: PathBuf,
    /// How many edges it is the owner of. It is deleted when none is left.
    owned_edges: usize,
}

/// A stored case.
pub struct Entry {
    pub text: String,
    /// Whether it is to run only for its coverage. It comes again after all others, to be checked.
    pub is_skimmed: bool,
    /// Its file, if that may be deleted once it has turned out to add nothing.
    prunable: Option<PathBuf>,
}

#[derive(Default)]
pub struct Corpus {
    folder: PathBuf,
    tool: Tool,
    /// The files that this job has written or queued.
    known: FxHashSet<PathBuf>,
    /// The files that this job has yet to run, the next one last.
    queue: Vec<PathBuf>,
    /// How many files at the start of the queue were there when the job started.
    backlog: usize,
    /// How many more of those are to be skimmed, the ones that have been, and those of them that added nothing.
    to_skim: usize,
    skimmed: VecDeque<PathBuf>,
    redundant: FxHashSet<PathBuf>,
    written: Vec<Written>,
    /// For each edge that this job reached first, its owner: the latest of `written` that reaches it.
    owners: Vec<Option<u32>>,
}

impl Corpus {
    /// The folder of one release's cases.
    pub fn folder(campaign: &Path, tool: Tool, llvm_version: u32) -> PathBuf {
        let name = tool.target().corpus_name(tool);
        campaign.join(CORPUS).join(format!("{name}-{llvm_version}"))
    }

    pub fn open(campaign: &Path, tool: Tool, llvm_version: u32) -> Result<Corpus> {
        let mut corpus = Corpus { folder: Corpus::folder(campaign, tool, llvm_version), tool, ..Corpus::default() };
        files::writable_folder(&corpus.folder)?;
        corpus.look_for_arrivals()?;
        corpus.backlog = corpus.queue.len();
        if corpus.backlog > LARGE_CORPUS {
            corpus.to_skim = MAX_SKIMMED;
        }
        Ok(corpus)
    }

    /// The rest of `corpus/`: our seeds, the user's own files, and the cases of other releases.
    pub fn neighbours(&self) -> Result<Vec<PathBuf>> {
        let entries = files::entries(files::folder_of(&self.folder))?;
        Ok(entries.into_iter().filter(|path| *path != self.folder).collect())
    }

    /// Queues the cases that other jobs have added.
    ///
    /// All jobs run the latest case first, and prune only what was there when they started. So a file is pruned only
    /// if later ones cover its edges, and of two files with the same edges, all jobs keep the same one.
    pub fn look_for_arrivals(&mut self) -> Result<()> {
        let mut arrivals = Vec::new();
        for path in files::entries(&self.folder)? {
            if path.extension() == Some(self.tool.extension.as_ref()) && self.known.insert(path.clone()) {
                arrivals.push(path);
            }
        }
        arrivals.sort_by_cached_key(|path| path.metadata().and_then(|metadata| metadata.modified()).ok());
        self.queue.extend(arrivals);
        Ok(())
    }

    /// Has this job still to run cases that were there when it started?
    pub fn has_backlog(&self) -> bool {
        self.backlog > 0
    }

    /// The next case that this job has yet to run.
    pub fn next(&mut self) -> Option<Entry> {
        while let Some(path) = self.queue.pop() {
            let is_from_backlog = self.queue.len() < self.backlog;
            self.backlog = self.backlog.min(self.queue.len());
            let Some((text, is_ours)) = read(&path) else { continue };
            let is_skimmed = is_from_backlog && self.to_skim > 0;
            if is_skimmed {
                self.to_skim -= 1;
                self.skimmed.push_back(path.clone());
            }
            return Some(Entry { text, is_skimmed, prunable: (is_from_backlog && is_ours).then_some(path) });
        }
        while let Some(path) = self.skimmed.pop_front() {
            if let Some((text, _)) = read(&path) {
                return Some(Entry { text, is_skimmed: false, prunable: self.redundant.take(&path) });
            }
        }
        None
    }

    /// Deletes a clean case that has added nothing. One that was only skimmed stays until it has been checked.
    pub fn prune(&mut self, entry: Entry) {
        let Some(path) = entry.prunable else { return };
        if entry.is_skimmed {
            self.redundant.insert(path);
        } else {
            // Another job may have pruned it first.
            fs::remove_file(path).ok();
        }
    }

    /// Stores a case, and deletes this job's earlier entries whose edges are now all reached by later ones.
    ///
    /// A case that hit a breakpoint is never deleted: a breakpoint is soon gone, so no later case is known to reach it.
    pub fn add(
        &mut self,
        text: &str,
        new_edges: &[usize],
        all_edges: impl Iterator<Item = usize>,
        hit_breakpoint: bool,
    ) -> Result<()> {
        let path = self.folder.join(self.tool.file(digest(text.as_bytes())));
        if !self.known.insert(path.clone()) {
            return Ok(());
        }
        files::replace(&path, text)?;
        let index = u32::try_from(self.written.len())?;
        let mut owned_edges = new_edges.len() + usize::from(hit_breakpoint);
        for edge in all_edges {
            let Some(Some(owner)) = self.owners.get_mut(edge) else { continue };
            let previous = &mut self.written[*owner as usize];
            *owner = index;
            owned_edges += 1;
            previous.owned_edges -= 1;
            if previous.owned_edges == 0 {
                // Another job may have pruned it first.
                fs::remove_file(&previous.path).ok();
            }
        }
        for &edge in new_edges {
            if edge >= self.owners.len() {
                self.owners.resize(edge + 1, None);
            }
            self.owners[edge] = Some(index);
        }
        self.written.push(Written { path, owned_edges });
        Ok(())
    }
}

/// A file's text, and whether a job has written it. None if it is gone, since another job has pruned it, or holds no text.
fn read(path: &Path) -> Option<(String, bool)> {
    if !path.is_file() {
        return None;
    }
    let bytes = fs::read(path).ok()?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_ours = name == digest(&bytes);
    if !is_ours && looks_like_digest(&name) {
        let path = path.display();
        tracing::warn!("{path} is damaged or was edited: its name is not its digest. Delete it, or rename it.");
    }
    let Ok(Contents::Text(text)) = Contents::decode(bytes) else { return None };
    Some((text, is_ours))
}

#[test]
fn a_skimmed_case_is_pruned_only_after_its_second_run() -> Result<()> {
    let campaign = tempfile::tempdir()?;
    let folder = Corpus::open(campaign.path(), Tool::OPT, 19)?.folder;
    for text in (0..=LARGE_CORPUS).map(|number| number.to_string()) {
        fs::write(folder.join(Tool::OPT.file(digest(text.as_bytes()))), text)?;
    }
    let mut corpus = Corpus::open(campaign.path(), Tool::OPT, 19)?;
    while corpus.has_backlog() {
        let entry = corpus.next().unwrap();
        assert!(entry.is_skimmed);
        if entry.text != "7" {
            corpus.prune(entry);
        }
    }
    assert_eq!(files::entries(&folder)?.len(), LARGE_CORPUS + 1);
    while let Some(entry) = corpus.next() {
        assert!(!entry.is_skimmed);
        corpus.prune(entry);
    }
    assert_eq!(Vec::from_iter(files::entries(&folder)?.iter().flat_map(fs::read_to_string)), ["7"]);
    Ok(())
}

#[test]
fn a_job_deletes_only_its_own_entries_that_later_ones_cover() -> Result<()> {
    let campaign = tempfile::tempdir()?;
    let stored = || -> Result<Vec<String>> {
        let mut corpus = Corpus::open(campaign.path(), Tool::OPT, 19)?;
        let mut texts = Vec::from_iter(std::iter::from_fn(|| corpus.next()).map(|entry| entry.text));
        texts.sort();
        Ok(texts)
    };
    Corpus::open(campaign.path(), Tool::OPT, 19)?.add("earlier", &[1], [1].into_iter(), false)?;
    let mut corpus = Corpus::open(campaign.path(), Tool::OPT, 19)?;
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
    let mut other = Corpus::open(campaign.path(), Tool::OPT, 19)?;
    other.add("old", &[1], [1].into_iter(), false)?;
    fs::write(other.folder.join("mine.ll"), "mine")?;
    let mut corpus = Corpus::open(campaign.path(), Tool::OPT, 19)?;
    other.add("new", &[2], [2].into_iter(), false)?;
    corpus.look_for_arrivals()?;
    while let Some(entry) = corpus.next() {
        corpus.prune(entry);
    }
    let mut left = Vec::from_iter(files::entries(&other.folder)?.iter().flat_map(fs::read_to_string));
    left.sort();
    assert_eq!(left, ["mine", "new"]);
    Ok(())
}
