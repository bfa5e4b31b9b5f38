//! The folders of a campaign, and the digest by which files in them are named and compared.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::files;

pub const CORPUS: &str = "corpus";
pub const CRASHES: &str = "crashes";
pub const PENDING: &str = "pending";
pub const RUNS: &str = "runs";
pub const UNCONFIRMED: &str = "unconfirmed";

/// Fails unless a hunt has written to this folder.
pub fn ensure_campaign(folder: &Path) -> Result<()> {
    let is_campaign = folder.join(CORPUS).is_dir() || folder.join(CRASHES).is_dir();
    ensure!(is_campaign, "{} holds no campaign: it has neither corpus/ nor crashes/", folder.display());
    Ok(())
}

/// Is it a part of a campaign other than its findings? Its cases may fail, but nobody has been told of those bugs.
pub fn is_beside_findings(path: &Path) -> bool {
    let is_campaign = |folder: &Path| [CRASHES, RUNS].iter().any(|name| folder.join(name).is_dir());
    path.parent().is_some_and(is_campaign) && !path.ends_with(CRASHES)
}

/// Deletes what killed processes have left half-written.
pub fn sweep(campaign: &Path) -> Result<()> {
    for name in [CRASHES, PENDING, RUNS] {
        files::sweep(&campaign.join(name));
    }
    for name in [CORPUS, CRASHES, UNCONFIRMED] {
        for subfolder in files::entries(&campaign.join(name))? {
            files::sweep(&subfolder);
        }
    }
    Ok(())
}

/// The 64-bit XXH3, in hex.
pub fn digest(contents: &[u8]) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(contents))
}

pub fn looks_like_digest(name: &str) -> bool {
    name.len() == 16 && u64::from_str_radix(name, 16).is_ok()
}
