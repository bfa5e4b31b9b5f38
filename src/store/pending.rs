//! The store behind `pending/`: new failures that have yet to be reduced. They outlast the job that met them.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;
use nix::errno::Errno;
use nix::fcntl::{Flock, FlockArg};

use super::layout::PENDING;
use crate::case::Tool;
use crate::files;

/// A case gets this comment each time that a job takes it up, so that the attempts can be counted.
const ATTEMPT: &str = " A job has started to reduce this.\n";
/// A case that has killed this many jobs is left alone.
const MAX_ATTEMPTS: usize = 8;

pub struct Pending {
    folder: PathBuf,
}

/// A case that no other job takes up until this is dropped.
pub struct Claim {
    pub text: String,
    path: PathBuf,
    file: File,
    length_before_attempt: u64,
    _lock: Option<Flock<File>>,
}

impl Pending {
    pub fn of(campaign: &Path) -> Pending {
        Pending { folder: campaign.join(PENDING) }
    }

    pub fn count(&self) -> Result<usize> {
        Tool::BUILT_IN.iter().unique_by(|tool| tool.extension).map(|&tool| Ok(self.list(tool)?.len())).sum()
    }

    pub fn list(&self, tool: Tool) -> Result<Vec<PathBuf>> {
        let mut paths = files::entries(&self.folder)?;
        paths.retain(|path| path.extension() == Some(tool.extension.as_ref()));
        Ok(paths)
    }

    /// Stores a case, unless one that fails under this id on this kind of build is waiting already.
    pub fn add(&self, tool: Tool, id: &str, build: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.join(tool.file(format!("{id}-{build}")));
        if !path.exists() {
            files::writable_folder(&self.folder)?;
            files::replace(&path, format!("{}\n", text.trim_end()))?;
        }
        Ok(path)
    }

    /// None if another job has the case, if it is gone, or if it has had all its attempts.
    pub fn claim(&self, path: &Path) -> Option<Claim> {
        let mut file = File::options().read(true).append(true).open(path).ok()?;
        let lock = match Flock::lock(file.try_clone().ok()?, FlockArg::LockExclusiveNonblock) {
            Err((_, Errno::EWOULDBLOCK)) => return None,
            // On a file system without locks, two jobs may do the same work.
            lock => lock.ok(),
        };
        let mut text = String::new();
        file.read_to_string(&mut text).ok()?;
        // The job that held the lock before may have deleted the file.
        if !path.exists() || text.matches(ATTEMPT).count() >= MAX_ATTEMPTS {
            return None;
        }
        let attempt = Tool::of_file(path)?.language.comment.to_owned() + ATTEMPT;
        file.write_all(attempt.as_bytes()).ok();
        Some(Claim {
            text: text.replace(&attempt, ""),
            path: path.into(),
            file,
            length_before_attempt: text.len() as u64,
            _lock: lock,
        })
    }
}

impl Claim {
    /// Was it met on another kind of build? Then it may be a bug although it passes on this one.
    pub fn is_foreign_to(&self, build: &str) -> bool {
        let name = self.path.file_stem().unwrap_or_default().to_string_lossy();
        name.split_once('-').is_some_and(|(_, theirs)| theirs != build)
    }

    /// Leaves the case for a later job, without counting this attempt.
    pub fn give_back(self) {
        self.file.set_len(self.length_before_attempt).ok();
    }

    /// Deletes the case, which has become a finding or has turned out to be none.
    pub fn settle(self) {
        fs::remove_file(&self.path).ok();
    }
}

#[test]
fn a_case_has_one_job_at_a_time_and_waits_until_it_is_settled() -> Result<()> {
    let campaign = tempfile::tempdir()?;
    let pending = Pending::of(campaign.path());
    let path = pending.add(Tool::OPT, "abc", "19", "first\n")?;
    pending.add(Tool::OPT, "abc", "19", "second\n")?;
    let claim = pending.claim(&path);
    assert!(claim.is_some() && pending.claim(&path).is_none());
    drop(claim);
    for _ in 0..MAX_ATTEMPTS {
        pending.claim(&path).unwrap().give_back();
    }
    let claim = pending.claim(&path).unwrap();
    assert!(claim.is_foreign_to("19-assertions") && !claim.is_foreign_to("19"));
    assert_eq!(claim.text, "first\n");
    claim.settle();
    assert_eq!(pending.count()?, 0);

    let fatal = pending.add(Tool::OPT, "def", "19", "fatal\n")?;
    assert_eq!(std::iter::from_fn(|| pending.claim(&fatal).map(drop)).count(), MAX_ATTEMPTS);
    Ok(())
}
