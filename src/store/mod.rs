//! A campaign's folder: the corpus, the findings, the failures that wait, and the history of its runs.
//!
//! Any number of processes share it with no server, since everything in it appears by rename.
//! `docs/formats.md` describes the files.

mod corpus;
mod finding;
mod findings;
mod merge;
mod pending;
mod runs;
mod versioned;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

pub use corpus::{Corpus, Entry};
pub use finding::{Build, Finding, Mark, Record, Tried};
pub use findings::{Added, Draft, Findings, same_bugs};
pub use merge::{Merged, merge};
pub use pending::Pending;
pub use runs::{Run, Sample};
pub use versioned::time;

use crate::files;

const CORPUS: &str = "corpus";
const CRASHES: &str = "crashes";
const PENDING: &str = "pending";
const RUNS: &str = "runs";

/// Fails unless a hunt has written to this folder.
pub fn ensure_campaign(folder: &Path) -> Result<()> {
    let is_one = [CORPUS, CRASHES].iter().any(|it| folder.join(it).is_dir());
    ensure!(is_one, "{} holds no campaign: it has neither corpus/ nor crashes/", folder.display());
    Ok(())
}

/// Deletes what killed processes have left half-written.
pub fn sweep(campaign: &Path) -> Result<()> {
    let mut folders: Vec<PathBuf> = [CRASHES, PENDING, RUNS].map(|it| campaign.join(it)).into();
    for parent in [CORPUS, CRASHES] {
        folders.extend(files::entries(&campaign.join(parent))?);
    }
    folders.iter().for_each(|it| files::sweep(it));
    Ok(())
}

fn digest(text: &[u8]) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(text))
}
