//! `optfuzz merge`. The doc comments of its arguments are its help text.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Args;

use super::options::Campaign;
use crate::store::{self, Merged};

/// Add other campaigns' findings, marks, corpora and histories to DIR
///
/// The sources are only read, and merging one again adds only what is new in it.
#[derive(Args)]
#[command(after_help = "Example:
  rsync -a host:night/ from-host/ && optfuzz merge from-host --dir night")]
pub struct Merge {
    /// Folders that hold corpus/ or crashes/
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    #[command(flatten)]
    campaign: Campaign,
}

impl Merge {
    pub fn run(self) -> Result<ExitCode> {
        let target = &self.campaign.dir;
        let mut left_out = 0;
        for source in &self.sources {
            store::ensure_campaign(source)?;
            let is_target = same_file::is_same_file(source, target).unwrap_or(false);
            ensure!(!is_target, "{} is the folder to merge into: name another with --dir", source.display());
        }
        // A closed pipe is no reason to leave some unmerged.
        let mut printed = Ok(());
        for source in &self.sources {
            let Merged { findings, smaller, cases, runs, damaged } = store::merge(source, target)?;
            let added = format!("new findings: {findings}, smaller ones: {smaller}, cases: {cases}, runs: {runs}");
            printed = printed.and(writeln!(std::io::stdout(), "{}: {added}", source.display()));
            left_out += damaged;
        }
        ensure!(left_out == 0, "all is merged but the damaged findings, so keep their folders");
        printed?;
        Ok(ExitCode::SUCCESS)
    }
}
