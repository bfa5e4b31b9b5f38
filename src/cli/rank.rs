//! `optfuzz rank`. The doc comments of its arguments are its help text.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::options::{Campaign, KnownPaths, LlvmOptions};
use crate::store::{self, Findings};
use crate::triage::Ranker;

/// Find out by trying who can hit each finding, since which release, and which share a cause
///
/// A hunt does so as far as its time allows. This does the rest, for `report` to order and group them by.
#[derive(Args)]
#[command(after_help = "Examples:
  optfuzz rank --llvm ~/llvm/build --dir night
  optfuzz rank --llvm ~/llvm/build --dir night --known issues.json")]
pub struct Rank {
    #[command(flatten)]
    campaign: Campaign,
    #[command(flatten)]
    known: KnownPaths,
    /// Also those that are ranked already, as after installing another release
    #[arg(long)]
    again: bool,
}

impl Rank {
    pub fn run(self, options: &LlvmOptions) -> Result<ExitCode> {
        store::ensure_campaign(&self.campaign.dir)?;
        let llvm = options.load()?;
        let known_bugs = self.known.read(&llvm, options)?;
        let (mut findings, _) = Findings::of(&self.campaign.dir).read_all()?;
        for finding in &mut findings {
            if let Some(known) = known_bugs.find(&finding.record.failure) {
                let known = known.or_surer(finding.record.known.take());
                finding.record.known = Some(known.clone());
                finding.amend(|record, _| record.known = Some(known))?;
            }
        }
        let ranker = Ranker::new(&llvm, options.limits());
        let mut ranked = 0;
        for finding in findings.iter().filter(|finding| self.again || finding.record.rank.is_none()) {
            if !ranker.can_rank(finding)? {
                continue;
            }
            if ranker.rank(finding, &findings)? {
                tracing::info!("ranked {}", finding.folder.display());
                ranked += 1;
            } else {
                tracing::warn!("{} does not fail so on {llvm}: name the hunt's with --llvm", finding.folder.display());
            }
        }
        writeln!(std::io::stdout(), "ranked {ranked} of {} findings", findings.len())?;
        Ok(ExitCode::SUCCESS)
    }
}
