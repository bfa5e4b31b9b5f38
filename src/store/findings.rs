//! The store behind `crashes/`: a folder for each signature, which appears whole or not at all.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use nix::errno::Errno;
use nix::fcntl::{AT_FDCWD, RenameFlags, renameat2};
use rustc_hash::FxHashMap;

use super::finding::{self, Finding, MARK, Mark, ORIGINAL, RECORD, REDUCED, REPORT, Record, STATUS};
use super::{CRASHES, digest, versioned};
use crate::files::{self, CannotWrite};
use crate::oracle::Signature;

/// A finding that has yet to be stored.
pub struct Draft {
    /// The name of the failing pass.
    pub pass: String,
    pub record: Record,
    pub original: String,
    pub case: String,
    pub report: String,
}

pub enum Added {
    New(PathBuf),
    /// It has taken the place of a larger case.
    Smaller(PathBuf),
    Known,
}

/// What a finding is looked up by.
#[derive(Default)]
struct Keys {
    ids: Vec<String>,
    case: String,
    /// None if it is damaged.
    signature: Option<Signature>,
}

pub struct Findings {
    folder: PathBuf,
    index: BTreeMap<PathBuf, Keys>,
}

impl Findings {
    /// For reading only.
    pub fn of(campaign: &Path) -> Findings {
        Findings { folder: campaign.join(CRASHES), index: BTreeMap::new() }
    }

    pub fn open(campaign: &Path) -> Result<Findings> {
        let findings = Findings::of(campaign);
        files::writable_folder(&findings.folder).map(|()| findings)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The folder of each finding, damaged or not.
    pub fn list(&self) -> Result<Vec<PathBuf>> {
        Ok(files::entries(&self.folder)?.into_iter().filter(|it| Finding::is_in(it)).collect())
    }

    /// The findings that are whole, and what is wrong with each of the others, which it warns of.
    pub fn read_all(&self) -> Result<(Vec<Finding>, Vec<String>)> {
        let read = |folder: &PathBuf| Finding::read(folder).map_err(|error| format!("{error:#}"));
        let (whole, damaged): (_, Vec<_>) = self.list()?.iter().map(read).partition_result();
        damaged
            .iter()
            .for_each(|it| tracing::warn!("{it}. That finding is left as it is: mend it, or delete its folder."));
        Ok((whole, damaged))
    }

    /// The folders whose keys pass a test. Only those that are new since the last call are read for it.
    fn look_up(&mut self, test: impl Fn(&Keys) -> bool) -> Result<Vec<PathBuf>> {
        let mut known = std::mem::take(&mut self.index);
        for folder in files::entries(&self.folder)? {
            let keys = known.remove(&folder).unwrap_or_else(|| match Finding::read(&folder) {
                Ok(it) => Keys {
                    ids: it.ids().cloned().collect(),
                    case: digest(it.case.as_bytes()),
                    signature: Some(it.record.failure.signature),
                },
                Err(_) => Keys { ids: Vec::from_iter(name_and_id(&folder).map(|it| it.1.into())), ..Keys::default() },
            });
            self.index.insert(folder, keys);
        }
        Ok(self.index.iter().filter(|it| test(it.1)).map(|it| it.0.clone()).collect())
    }

    /// The folder that stands for a failure on the build with this stamp. If that build has fixed a finding, the same
    /// failure is another bug.
    pub fn find(&mut self, id: &str, stamp: &str) -> Result<Option<PathBuf>> {
        let is_past = |it: Finding| {
            let is_ignored = matches!(it.marked.as_ref().map(|it| &it.mark), Some(Mark::Ignored));
            it.status.fixed && it.last_build().stamp.as_deref() == Some(stamp) && !is_ignored
        };
        let folders = self.look_up(|keys| keys.ids.iter().any(|it| it == id))?;
        Ok(folders.into_iter().find(|it| !Finding::read(it).is_ok_and(is_past)))
    }

    pub fn with_signature(&mut self, test: impl Fn(&Signature) -> bool) -> Result<Vec<Finding>> {
        Ok(self
            .look_up(|it| it.signature.as_ref().is_some_and(&test))?
            .iter()
            .flat_map(|it| Finding::read(it))
            .collect())
    }

    pub fn add(&mut self, Draft { pass, mut record, original, case, report }: Draft) -> Result<Added> {
        let stamp = record.llvm.stamp.clone().unwrap_or_default();
        let (stored, case_digest) = (self.find(&record.id, &stamp)?, digest(case.as_bytes()));
        let larger = stored.iter().flat_map(|it| Finding::read(it)).find(|it| it.yields_to(&record, &case));
        if stored.is_some() && larger.is_none() {
            return Ok(Added::Known);
        }
        if let Some(mut twin) =
            self.look_up(|it| it.case == case_digest)?.iter().flat_map(|it| Finding::read(it)).next()
        {
            self.index.remove(&twin.folder);
            return twin.note_outcome(record.llvm, Some(record.id)).map(|()| Added::Known);
        }
        record.digest = Some(finding::digest(&case, &report));
        record.found = larger.as_ref().map_or(record.found, |it| it.record.found);
        let names = [ORIGINAL, REDUCED].map(|it| record.tool().file(it));
        let texts = [(&*names[0], original), (&*names[1], case), (REPORT, report), (RECORD, versioned::text(&record)?)];
        let contents = texts.map(|(name, text)| (name.into(), text.into_bytes()));
        if let Some(larger) = larger {
            return self.replace(&larger, &contents).map(|()| Added::Smaller(larger.folder));
        }
        let draft = files::draft_folder(&self.folder, &contents)?;
        let pass = pass.replace(|it: char| !it.is_ascii_alphanumeric(), "-");
        let path = self.free_path(&format!("{}-{}", pass.trim_matches('-'), record.failure.signature.kind), &record.id);
        if self.find(&record.id, &stamp)?.is_some() {
            return Ok(Added::Known);
        }
        match fs::rename(draft.path(), &path) {
            // Another job was quicker.
            Err(_) if path.exists() => Ok(Added::Known),
            renamed => renamed.with_context(|| CannotWrite::File(path.clone())).map(|()| Added::New(path)),
        }
    }

    /// Copies a finding of another campaign.
    pub(super) fn import(&self, finding: &Finding) -> Result<Finding> {
        let draft = files::draft_folder(&self.folder, &finding.files()?)?;
        let path = match name_and_id(&finding.folder) {
            Some((name, id)) => self.free_path(name, id),
            None => self.free_path("imported", &finding.record.failure.signature.id()),
        };
        fs::rename(draft.path(), &path).with_context(|| CannotWrite::File(path.clone()))?;
        Finding::read(&path)
    }

    /// One bug can be reached from many passes, so only the end of a folder's name tells which it holds.
    fn free_path(&self, name: &str, id: &str) -> PathBuf {
        let names = [format!("{name}-{id}")].into_iter().chain((2..).map(|number| format!("{name}-{number}-{id}")));
        names.map(|it| self.folder.join(it)).find(|it| it.symlink_metadata().is_err()).unwrap_or_default()
    }

    /// Gives a finding other contents in one step. Its mark and its status stay.
    pub(super) fn replace(&mut self, old: &Finding, contents: &[(PathBuf, Vec<u8>)]) -> Result<()> {
        let is_kept = |name: &PathBuf| name.ends_with(MARK) || name.ends_with(STATUS);
        let mut contents = contents.iter().filter(|it| !is_kept(&it.0)).cloned().collect_vec();
        contents.extend(old.files()?.into_iter().filter(|it| is_kept(&it.0)));
        let draft = files::draft_folder(&self.folder, &contents)?;
        self.index.remove(&old.folder);
        match renameat2(AT_FDCWD, draft.path(), AT_FDCWD, &old.folder, RenameFlags::RENAME_EXCHANGE) {
            // NFS cannot exchange folders. Each file is whole by itself, and shows the bug.
            Err(Errno::EINVAL) => contents.iter().try_for_each(|it| files::replace(&old.folder.join(&it.0), &it.1)),
            exchanged => exchanged.with_context(|| CannotWrite::Folder(old.folder.clone())),
        }
    }
}

fn name_and_id(folder: &Path) -> Option<(&str, &str)> {
    folder.file_name()?.to_str()?.rsplit_once('-')
}

/// Groups the findings that have an id or their case in common, as copies from several hosts do. The order is kept.
pub fn same_bugs(findings: Vec<Finding>) -> Vec<Vec<Finding>> {
    let (mut groups, mut places) = (Vec::<Vec<Finding>>::new(), FxHashMap::default());
    for finding in findings {
        let ids = finding.ids().map(|id| (id.clone(), finding.status.fixed));
        let keys = [(digest(finding.case.as_bytes()), false)].into_iter().chain(ids).collect_vec();
        let place = keys.iter().find_map(|key| places.get(key).copied()).unwrap_or(groups.len());
        keys.into_iter().for_each(|key| _ = places.entry(key).or_insert(place));
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(finding);
    }
    groups
}
