//! The store behind `crashes/`: a folder for each signature, which appears whole or not at all.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use nix::errno::Errno;
use nix::fcntl::{AT_FDCWD, RenameFlags, renameat2};
use rustc_hash::FxHashMap;

use super::finding::{self, Finding, GROUP, MARK, Mark, ORIGINAL, RECORD, REDUCED, REPORT, Record, STATUS};
use super::layout::{CRASHES, digest, ensure_campaign};
use super::versioned;
use crate::case::{Command, Reproducer};
use crate::check::Signature;
use crate::files::{self, CannotWrite};

/// A finding that has yet to be stored.
pub struct Draft {
    /// The name of the failing pass.
    pub pass: String,
    pub record: Record,
    pub original: String,
    pub case: String,
    pub report: String,
}

impl Draft {
    /// As it would be read from `folder`.
    pub fn as_finding(&self, folder: PathBuf) -> Result<Finding> {
        let tool = self.record.tool();
        let case = Reproducer { command: Command { tool, ..Command::default() }, module: self.case.clone() };
        Ok(Finding {
            folder,
            record: self.record.clone(),
            marked: None,
            grouping: None,
            status: Default::default(),
            instructions: tool.target().size(&case)?.instructions,
            case: self.case.clone(),
            report: self.report.clone(),
        })
    }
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
    case_digest: String,
    /// None if it is damaged.
    signature: Option<Signature>,
}

impl Keys {
    fn read(folder: &Path) -> Keys {
        match Finding::read(folder) {
            Ok(finding) => Keys {
                ids: finding.ids().cloned().collect(),
                case_digest: digest(finding.case.as_bytes()),
                signature: Some(finding.record.failure.signature),
            },
            Err(_) => Keys { ids: Vec::from_iter(name_and_id(folder).map(|(_, id)| id.into())), ..Keys::default() },
        }
    }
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
        files::writable_folder(&findings.folder)?;
        Ok(findings)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The folder of each finding, damaged or not.
    pub fn list(&self) -> Result<Vec<PathBuf>> {
        Ok(files::entries(&self.folder)?.into_iter().filter(|folder| Finding::is_in(folder)).collect())
    }

    /// The findings that can be read, and an error message for each of the others, which is also logged.
    pub fn read_all(&self) -> Result<(Vec<Finding>, Vec<String>)> {
        let read = |folder: &PathBuf| Finding::read(folder).map_err(|error| format!("{error:#}"));
        let (whole, damaged): (_, Vec<_>) = self.list()?.iter().map(read).partition_result();
        for problem in &damaged {
            tracing::warn!("{problem}. That finding is left as it is: mend it, or delete its folder.");
        }
        Ok((whole, damaged))
    }

    /// The copies of the one finding with this folder, this folder's name, or an id that starts so.
    pub fn named(&self, name: &str) -> Result<Vec<Finding>> {
        /// A shorter start of an id is more likely a slip.
        const SHORTEST_ID: usize = 4;
        let path = Path::new(name);
        let folders = [Finding::folder_of(path).unwrap_or(path), &self.folder.join(name)];
        if let Some(folder) = folders.iter().find(|folder| Finding::is_in(folder)) {
            return Ok(vec![Finding::read(folder)?]);
        }
        ensure_campaign(files::folder_of(&self.folder))?;
        let (mut found, _) = self.read_all()?;
        let is_named = |id: &str| name.len() >= SHORTEST_ID && id.starts_with(&name.to_lowercase());
        if found.iter().any(|finding| finding.ids().any(|id| is_named(id))) {
            found.retain(|finding| finding.ids().any(|id| is_named(id)));
        } else {
            // An id that leaves out which pass has left an analysis stale.
            found.retain(|finding| is_named(&finding.record.failure.signature.symptom().id()));
        }
        match same_bugs(found).as_mut_slice() {
            [] => bail!("{} has no finding `{name}`", self.folder.display()),
            [copies] => Ok(std::mem::take(copies)),
            several => {
                bail!("`{name}` could be {}", several.iter().map(|copies| copies[0].folder.display()).join(" or "))
            }
        }
    }

    /// The folders whose keys match. Only the folders that are new since the last call are read.
    fn look_up(&mut self, matches: impl Fn(&Keys) -> bool) -> Result<Vec<PathBuf>> {
        let mut known = std::mem::take(&mut self.index);
        for folder in files::entries(&self.folder)? {
            let keys = known.remove(&folder).unwrap_or_else(|| Keys::read(&folder));
            self.index.insert(folder, keys);
        }
        Ok(self.index.iter().filter(|(_, keys)| matches(keys)).map(|(folder, _)| folder.clone()).collect())
    }

    /// The folder that stands for a failure on the build with this stamp. A finding that is fixed in that build does
    /// not count, unless it is ignored: the same failure there is another bug.
    pub fn find(&mut self, id: &str, stamp: &str) -> Result<Option<PathBuf>> {
        let is_fixed_there = |finding: Finding| {
            let is_ignored = finding.marked.as_ref().is_some_and(|marked| matches!(marked.mark, Mark::Ignored));
            finding.status.fixed && finding.last_build().stamp.as_deref() == Some(stamp) && !is_ignored
        };
        let folders = self.look_up(|keys| keys.ids.iter().any(|known| known == id))?;
        Ok(folders.into_iter().find(|folder| !Finding::read(folder).is_ok_and(is_fixed_there)))
    }

    pub fn with_signature(&mut self, matches: impl Fn(&Signature) -> bool) -> Result<Vec<Finding>> {
        let folders = self.look_up(|keys| keys.signature.as_ref().is_some_and(&matches))?;
        Ok(folders.iter().filter_map(|folder| Finding::read(folder).ok()).collect())
    }

    fn with_case(&mut self, case: &str) -> Result<Option<Finding>> {
        let case_digest = digest(case.as_bytes());
        let folders = self.look_up(|keys| keys.case_digest == case_digest)?;
        Ok(folders.iter().find_map(|folder| Finding::read(folder).ok()))
    }

    pub fn add(&mut self, Draft { pass, mut record, original, case, report }: Draft) -> Result<Added> {
        let stamp = record.llvm.stamp.clone().unwrap_or_default();
        let mut superseded = None;
        if let Some(folder) = self.find(&record.id, &stamp)? {
            match Finding::read(&folder) {
                Ok(stored) if stored.is_superseded_by(&record, &case) => superseded = Some(stored),
                _ => return Ok(Added::Known),
            }
        }
        if let Some(mut same_case) = self.with_case(&case)? {
            // Its keys are about to change.
            self.index.remove(&same_case.folder);
            same_case.note_outcome(record.llvm, Some(record.id))?;
            return Ok(Added::Known);
        }

        record.digest = Some(finding::digest(&case, &report));
        if let Some(superseded) = &superseded {
            record.found = superseded.record.found;
            record.known = record.known.or(superseded.record.known.clone());
        }
        let contents = [
            (record.tool().file(ORIGINAL).into(), original.into_bytes()),
            (record.tool().file(REDUCED).into(), case.into_bytes()),
            (REPORT.into(), report.into_bytes()),
            (RECORD.into(), versioned::text(&record)?.into_bytes()),
        ];
        if let Some(superseded) = superseded {
            self.replace(&superseded, &contents)?;
            return Ok(Added::Smaller(superseded.folder));
        }

        let draft = files::draft_folder(&self.folder, &contents)?;
        let pass = pass.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
        let path = self.free_path(&format!("{}-{}", pass.trim_matches('-'), record.failure.signature.kind), &record.id);
        // Another job may have stored it meanwhile, or may do so before the rename.
        if self.find(&record.id, &stamp)?.is_some() {
            return Ok(Added::Known);
        }
        match fs::rename(draft.path(), &path) {
            Ok(()) => Ok(Added::New(path)),
            Err(_) if path.exists() => Ok(Added::Known),
            Err(error) => Err(error).context(CannotWrite::File(path)),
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

    /// A path that does not exist yet. It ends in the id, by which a damaged finding is still recognized.
    fn free_path(&self, name: &str, id: &str) -> PathBuf {
        let names = [format!("{name}-{id}")].into_iter().chain((2..).map(|number| format!("{name}-{number}-{id}")));
        names.map(|name| self.folder.join(name)).find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
    }

    /// Gives a finding other contents in one step. What the user has said of it stays, and so does its status.
    pub(super) fn replace(&mut self, old: &Finding, contents: &[(PathBuf, Vec<u8>)]) -> Result<()> {
        let is_kept = |name: &PathBuf| [MARK, GROUP, STATUS].iter().any(|kept| name.ends_with(kept));
        let mut contents = contents.iter().filter(|(name, _)| !is_kept(name)).cloned().collect_vec();
        contents.extend(old.files()?.into_iter().filter(|(name, _)| is_kept(name)));
        let draft = files::draft_folder(&self.folder, &contents)?;
        self.index.remove(&old.folder);
        match renameat2(AT_FDCWD, draft.path(), AT_FDCWD, &old.folder, RenameFlags::RENAME_EXCHANGE) {
            // NFS cannot exchange folders. A mix of old and new files still describes the same bug.
            Err(Errno::EINVAL) => {
                contents.iter().try_for_each(|(name, bytes)| files::replace(&old.folder.join(name), bytes))
            }
            exchanged => exchanged.with_context(|| CannotWrite::Folder(old.folder.clone())),
        }
    }
}

fn name_and_id(folder: &Path) -> Option<(&str, &str)> {
    folder.file_name()?.to_str()?.rsplit_once('-')
}

/// Groups the findings that have an id or their case in common, as copies from several hosts do. The order is kept.
pub fn same_bugs(findings: Vec<Finding>) -> Vec<Vec<Finding>> {
    #[derive(PartialEq, Eq, Hash)]
    enum Key {
        CaseDigest(String),
        /// An id that fails again after its fix is another bug.
        Id {
            id: String,
            is_fixed: bool,
        },
    }

    let mut groups: Vec<Vec<Finding>> = Vec::new();
    let mut group_of_key = FxHashMap::default();
    for finding in findings {
        let mut keys = vec![Key::CaseDigest(digest(finding.case.as_bytes()))];
        keys.extend(finding.ids().map(|id| Key::Id { id: id.clone(), is_fixed: finding.status.fixed }));
        let group = keys.iter().find_map(|key| group_of_key.get(key).copied()).unwrap_or(groups.len());
        for key in keys {
            group_of_key.entry(key).or_insert(group);
        }
        if group == groups.len() {
            groups.push(Vec::new());
        }
        groups[group].push(finding);
    }
    groups
}
