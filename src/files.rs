//! Atomic writes: a process can be killed at any time, and a reader still sees all of a file or none of it.
//!
//! A file or a folder is written under a hidden name, as a draft, and then renamed.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

/// How the name of a file or a folder starts until it is whole.
const DRAFT_PREFIX: &str = ".optfuzz-draft-";
/// A draft is renamed within moments, so one of this age was left by a process that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(300);

/// Marks an error that trying again won't cure, such as a full disk.
#[derive(Debug, thiserror::Error)]
pub enum CannotWrite {
    #[error("cannot write {}", .0.display())]
    File(PathBuf),
    #[error("cannot write to the folder {}", .0.display())]
    Folder(PathBuf),
    #[error("cannot write in {}: set TMPDIR to a writable folder", std::env::temp_dir().display())]
    Temporary,
}

pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(parent) if !parent.as_os_str().is_empty() => parent,
        _ => Path::new("."),
    }
}

/// Makes a folder if need be, and fails now if writing to it would fail later.
pub fn writable_folder(path: &Path) -> Result<()> {
    let cannot_write = || CannotWrite::Folder(path.into());
    fs::create_dir_all(path).with_context(cannot_write)?;
    tempfile::tempfile_in(path).with_context(cannot_write)?;
    Ok(())
}

/// Creates or overwrites a file atomically.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let write = || -> std::io::Result<()> {
        let mut draft =
            tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder_of(path), |draft| File::create_new(draft))?;
        draft.as_file_mut().write_all(contents.as_ref())?;
        draft.persist(path)?;
        Ok(())
    };
    write().with_context(|| CannotWrite::File(path.into()))
}

/// A folder in `parent` that holds these files, safely on disk, and that is deleted unless it is renamed.
pub fn draft_folder(parent: &Path, files: &[(PathBuf, Vec<u8>)]) -> Result<TempDir> {
    let write = || -> std::io::Result<TempDir> {
        // The umask decides who may use it.
        let everyone = std::os::unix::fs::PermissionsExt::from_mode(0o777);
        let draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).permissions(everyone).tempdir_in(parent)?;
        for (name, contents) in files {
            let path = draft.path().join(name);
            fs::create_dir_all(folder_of(&path))?;
            let mut file = File::create(path)?;
            file.write_all(contents)?;
            file.sync_all()?;
        }
        Ok(draft)
    };
    write().with_context(|| CannotWrite::Folder(parent.into()))
}

/// What a folder holds, in order and without what is hidden. A missing folder holds nothing.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing = match fs::read_dir(folder) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(Vec::new()),
        listing => listing.with_context(|| format!("cannot list {}", folder.display()))?,
    };
    let mut names = Vec::from_iter(listing.flatten().map(|entry| entry.file_name()));
    names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
    names.sort();
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}

/// Deletes the drafts that killed processes have left in a folder.
pub fn sweep(folder: &Path) {
    let Ok(listing) = fs::read_dir(folder) else { return };
    for entry in listing.flatten() {
        // Removing can fail because another process was quicker.
        if is_abandoned_draft(&entry) && fs::remove_file(entry.path()).is_err() {
            fs::remove_dir_all(entry.path()).ok();
        }
    }
}

fn is_abandoned_draft(entry: &fs::DirEntry) -> bool {
    if !entry.file_name().as_encoded_bytes().starts_with(DRAFT_PREFIX.as_bytes()) {
        return false;
    }
    let Ok(modified) = entry.metadata().and_then(|metadata| metadata.modified()) else { return false };
    modified.elapsed().is_ok_and(|age| age > ABANDONED_AFTER)
}
