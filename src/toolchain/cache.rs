//! Files that can be made again, kept in the user's cache.

use std::fmt::Debug;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};

/// What changes when a file is built again.
pub fn stamp(path: &Path) -> Result<(u64, SystemTime)> {
    let metadata = path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
    Ok((metadata.len(), metadata.modified()?))
}

pub fn holds(path: &Path) -> bool {
    dirs::cache_dir().is_some_and(|cache| path.starts_with(cache.join("optfuzz")))
}

pub fn digest(key: impl Debug) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(format!("{key:?}").as_bytes()))
}

/// The file of this `kind` for `subject` in its present `state`. If there is none, `make` writes it, and it takes the
/// place of those for earlier states.
pub fn file(
    kind: &str,
    subject: impl Debug,
    state: impl Debug,
    make: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let cache = dirs::cache_dir().context("there is no folder for caches: set XDG_CACHE_HOME")?;
    let folder = cache.join("optfuzz").join(kind).join(digest(subject));
    let path = folder.join(digest(state));
    if !path.exists() {
        crate::files::writable_folder(&folder)?;
        let draft = tempfile::tempdir_in(&folder)?;
        make(&draft.path().join(kind))?;
        for entry in fs::read_dir(&folder)?.flatten() {
            let earlier = entry.path();
            if earlier.is_file() && earlier != path {
                // Another process may be quicker.
                fs::remove_file(earlier).ok();
            }
        }
        fs::rename(draft.path().join(kind), &path)?;
    }
    Ok(path)
}
