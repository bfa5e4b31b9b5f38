//! Writing that is safe to kill: a reader sees all of a file or none of it.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

/// How the name of a file or a folder starts until it is whole.
const DRAFT: &str = ".optfuzz-draft-";
/// A draft is renamed within moments, so one of this age was left by a process that was killed.
const ABANDONED: Duration = Duration::from_secs(300);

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
    path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a folder if need be, and fails now if writing to it would fail later.
pub fn writable_folder(path: &Path) -> Result<()> {
    let probe = fs::create_dir_all(path).and_then(|()| tempfile::tempfile_in(path));
    probe.map(drop).with_context(|| CannotWrite::Folder(path.into()))
}

pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let write = || -> std::io::Result<()> {
        let mut draft = tempfile::Builder::new().prefix(DRAFT).make_in(folder_of(path), |it| File::create_new(it))?;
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
        let draft = tempfile::Builder::new().prefix(DRAFT).permissions(everyone).tempdir_in(parent)?;
        for (path, contents) in files.iter().map(|(name, contents)| (draft.path().join(name), contents)) {
            fs::create_dir_all(folder_of(&path))?;
            let mut file = File::create(path)?;
            file.write_all(contents).and_then(|()| file.sync_all())?;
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
    let mut names = Vec::from_iter(listing.flatten().map(|it| it.file_name()));
    names.retain(|it| !it.as_encoded_bytes().starts_with(b"."));
    names.sort();
    Ok(names.into_iter().map(|it| folder.join(it)).collect())
}

/// Deletes the drafts that killed processes have left in a folder.
pub fn sweep(folder: &Path) {
    let drafts = fs::read_dir(folder).into_iter().flatten().flatten();
    for draft in drafts.filter(|it| it.file_name().as_encoded_bytes().starts_with(DRAFT.as_bytes())) {
        let age = draft.metadata().and_then(|it| it.modified()).ok().and_then(|it| it.elapsed().ok());
        if age.is_some_and(|it| it > ABANDONED) {
            // Another process may be quicker.
            fs::remove_file(draft.path()).or_else(|_| fs::remove_dir_all(draft.path())).ok();
        }
    }
}
