//! `optfuzz mark`. The doc comments of its arguments are its help text.

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{ArgGroup, Args};
use itertools::Itertools;

use super::options::Campaign;
use crate::report;
use crate::store::{self, Finding, Findings, Grouping};

/// Note that findings are reported, duplicates or to be ignored, or regroup them
///
/// A marked finding moves down the report, and no later hunt changes its case. Once it is fixed, the same failure
/// is a new finding, unless it is ignored.
#[derive(Args)]
#[command(group = ArgGroup::new("mark").required(true))]
#[command(after_help = "Examples:
  optfuzz mark b0bd6e --reported https://github.com/llvm/llvm-project/issues/NUMBER
  optfuzz mark crashes/attributor-* --ignored")]
pub struct Mark {
    /// A finding's folder, the folder's name, or four or more digits from the start of its id
    #[arg(required = true, value_name = "FINDING")]
    findings: Vec<String>,
    #[command(flatten)]
    campaign: Campaign,
    /// It has been filed at this address
    #[arg(long, group = "mark", value_name = "URL", value_parser = web_address)]
    reported: Option<String>,
    /// It is the same bug as another, which OF may name
    #[arg(long, group = "mark", value_name = "OF")]
    duplicate: Option<Option<String>>,
    /// It is of no interest
    #[arg(long, group = "mark")]
    ignored: bool,
    /// It belongs in the group of this other finding
    #[arg(long, group = "mark", value_name = "FINDING")]
    group_with: Option<String>,
    /// It belongs in no group that optfuzz forms
    #[arg(long, group = "mark")]
    separate: bool,
    /// Take its mark away, and leave its group to optfuzz
    #[arg(long, group = "mark")]
    clear: bool,
}

impl Mark {
    pub fn run(self) -> Result<ExitCode> {
        let store = Findings::of(&self.campaign.dir);
        let findings: Vec<Finding> = self.findings.iter().map(|name| store.named(name)).flatten_ok().try_collect()?;
        if let Some(Some(of)) = &self.duplicate
            && !report::is_web_address(of)
            && let Err(error) = store.named(of)
        {
            tracing::warn!("{error:#}, so `{of}` is kept only as a note");
        }
        let grouping = match &self.group_with {
            Some(other) => Some(Grouping::With { id: store.named(other)?[0].record.id.clone() }),
            None => self.separate.then_some(Grouping::Separate),
        };
        let (mark, state) = match (self.reported, self.duplicate) {
            (Some(url), _) => (Some(store::Mark::Reported { url }), "reported"),
            (_, Some(of)) => (Some(store::Mark::Duplicate { of }), "duplicate"),
            _ if self.ignored => (Some(store::Mark::Ignored), "ignored"),
            _ if self.separate => (None, "separate"),
            _ if grouping.is_some() => (None, "grouped"),
            _ => (None, "not marked"),
        };
        // A closed pipe is no reason to leave some unmarked.
        let mut printed = Ok(());
        for finding in findings.iter().unique_by(|finding| &finding.folder) {
            if grouping.is_none() {
                finding.mark(mark.clone())?;
            }
            if mark.is_none() {
                finding.set_grouping(grouping.clone())?;
            }
            printed = printed.and(writeln!(std::io::stdout(), "{}: {state}", finding.folder.display()));
        }
        printed?;
        Ok(ExitCode::SUCCESS)
    }
}

fn web_address(text: &str) -> Result<String> {
    ensure!(report::is_web_address(text.trim()), "it has to start with https:// or http://");
    Ok(text.trim().into())
}
