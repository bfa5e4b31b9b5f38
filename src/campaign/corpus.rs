//! The store behind `corpus/`: a file for each case, named by its content, in a folder for each LLVM release.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rustc_hash::FxHashSet;

use crate::files;

/// A file that this job wrote, and how many edges no later one of them has.
struct Entry {
    path: PathBuf,
    edges: usize,
}

pub struct Corpus {
    folder: PathBuf,
    /// The files that this job has written or been told of.
    known: FxHashSet<PathBuf>,
    written: Vec<Entry>,
    /// For each edge that this job reached first, the latest entry that has it.
    keepers: Vec<Option<u32>>,
}

impl Corpus {
    pub fn open(campaign: &Path, llvm_version: u32) -> Result<Corpus> {
        let folder = campaign.join("corpus").join(format!("llvm-{llvm_version}"));
        files::writable_folder(&folder)?;
        Ok(Corpus { folder, known: FxHashSet::default(), written: Vec::new(), keepers: Vec::new() })
    }

    /// The rest of `corpus/`: our seeds, the user's own files, and the cases of other releases.
    pub fn neighbours(&self) -> Result<Vec<PathBuf>> {
        let entries = fs::read_dir(self.folder.parent().context("the corpus is in no folder")?)?;
        Ok(entries.flatten().map(|it| it.path()).filter(|it| *it != self.folder).collect())
    }

    /// The cases that earlier runs and other jobs have added since the last call.
    pub fn arrivals(&mut self) -> Result<Vec<PathBuf>> {
        let paths = fs::read_dir(&self.folder)?.flatten().map(|it| it.path());
        Ok(paths.filter(|it| it.extension() == Some("ll".as_ref()) && self.known.insert(it.clone())).collect())
    }

    /// Stores a case that reached `new` edges, among `all`. It replaces the entries of this job that it makes needless.
    /// One that `has_blocks` of its own stays: a breakpoint is hit only once, so no later case is known to have them.
    pub fn add(&mut self, text: &str, new: &[usize], all: impl Iterator<Item = usize>, has_blocks: bool) -> Result<()> {
        let path = self.folder.join(format!("{:016x}.ll", xxhash_rust::xxh3::xxh3_64(text.as_bytes())));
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
        self.written.push(Entry { path, edges });
        Ok(())
    }
}

#[test]
fn only_this_jobs_own_needless_entries_go() -> Result<()> {
    let campaign = tempfile::tempdir()?;
    let stored = || -> Result<Vec<String>> {
        let mut texts =
            Vec::from_iter(Corpus::open(campaign.path(), 19)?.arrivals()?.iter().flat_map(fs::read_to_string));
        texts.sort();
        Ok(texts)
    };
    Corpus::open(campaign.path(), 19)?.add("earlier", &[1], [1].into_iter(), false)?;
    let mut corpus = Corpus::open(campaign.path(), 19)?;
    assert_eq!(corpus.arrivals()?.len(), 1);
    corpus.add("a", &[2, 3], [1, 2, 3].into_iter(), false)?;
    corpus.add("b", &[4], [1, 2, 4].into_iter(), false)?;
    assert_eq!(stored()?, ["a", "b", "earlier"]);
    corpus.add("c", &[5], [1, 3, 5].into_iter(), false)?;
    assert_eq!(stored()?, ["b", "c", "earlier"]);
    assert!(corpus.arrivals()?.is_empty());
    Ok(())
}
