//! Writing that is safe to kill: a reader sees all of a file or none of it.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a folder if need be, and fails now if writing to it would fail later.
pub fn writable_folder(path: &Path) -> Result<()> {
    let probe = fs::create_dir_all(path).and_then(|()| tempfile::tempfile_in(path));
    probe.map(drop).with_context(|| format!("cannot write to the folder {}", path.display()))
}

pub fn replace(path: &Path, text: &str) -> Result<()> {
    let write = || -> Result<()> {
        let mut draft = tempfile::Builder::new().make_in(folder_of(path), |it| File::create_new(it))?;
        draft.write_all(text.as_bytes())?;
        draft.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Lets the umask decide who may use a temporary folder that is to be kept.
pub fn everyone() -> fs::Permissions {
    std::os::unix::fs::PermissionsExt::from_mode(0o777)
}
