//! `optfuzz report`. The doc comments of its arguments are its help text.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Args;

use super::options::{Campaign, KnownPaths, LlvmOptions};
use crate::report::{self, CampaignReport, Coverage};
use crate::store::Corpus;
use crate::toolchain::cache;
use crate::triage::KnownBugs;
use crate::{campaign, files};

/// List a campaign's findings, the most fileable first, and write DIR/report.html
#[derive(Args)]
#[command(after_help = "Examples:
  optfuzz report --llvm ~/llvm/build
  optfuzz report --json --no-coverage | jq '.findings[] | select(.new) | .folder'")]
pub struct Report {
    #[command(flatten)]
    campaign: Campaign,
    #[command(flatten)]
    known: KnownPaths,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Where the page goes [default: DIR/report.html]
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Leave out the coverage by pass, for which the corpus is run again; with --json, an existing page is left as it is
    #[arg(long)]
    no_coverage: bool,
}

impl Report {
    pub fn run(self, options: &LlvmOptions) -> Result<ExitCode> {
        let known =
            if self.known.is_empty() { KnownBugs::default() } else { self.known.read(&options.load()?, options)? };
        let campaign = CampaignReport::read(&self.campaign.dir, |failure| known.find(failure))?;
        let path = self.html.clone().unwrap_or_else(|| self.campaign.dir.join("report.html"));
        let is_ours =
            || path.is_file() && std::fs::read(&path).is_ok_and(|bytes| bytes.is_empty() || report::is_page(&bytes));
        ensure!(!path.exists() || is_ours(), "{} is no report of optfuzz's: name another with --html", path.display());
        let text = if self.json { serde_json::to_string(&campaign)? } else { campaign.to_string() };
        // Someone who reads only the first lines still wants the page.
        let printed = writeln!(std::io::stdout(), "{text}");
        let coverage = self.coverage(options);
        if !self.no_coverage
            && let Err(reason) = &coverage
        {
            tracing::warn!("the page has no coverage by pass: {reason:#}");
        }
        // A script that only wants the list is not to take the coverage out of the page that people read.
        if !(self.json && self.no_coverage && self.html.is_none() && path.exists()) {
            files::replace(&path, report::page(&campaign, &coverage)?)?;
            tracing::info!("wrote {}", path.display());
        }
        match printed {
            Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(ExitCode::SUCCESS),
        }
    }

    /// It is measured again only once the corpus or LLVM has changed.
    fn coverage(&self, options: &LlvmOptions) -> Result<(String, Coverage)> {
        ensure!(!self.no_coverage, "--no-coverage was given");
        let llvm = options.load()?;
        let folder = std::path::absolute(Corpus::folder(&self.campaign.dir, llvm.tool(), llvm.major_version()))?;
        let cases = files::entries(&folder)?;
        ensure!(!cases.is_empty(), "the corpus has no case of {llvm}; name the hunt's LLVM with --llvm");
        let cached = cache::file("coverage-by-pass", &folder, (llvm.stamp(), cases), |path| {
            let reach = campaign::reach(&llvm, std::slice::from_ref(&folder), options.limits())?;
            files::replace(path, serde_json::to_vec(&Coverage::new(&llvm, &reach, 0)?)?)
        })?;
        Ok((llvm.to_string(), serde_json::from_slice(&std::fs::read(cached)?)?))
    }
}
