//! `optfuzz mark`. The doc comments of its arguments are its help text.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use clap::{ArgGroup, Args};
use itertools::Itertools;

use super::options::Campaign;
use crate::report;
use crate::store::{self, Finding, Findings};

/// A shorter start of an id is more likely a slip.
const SHORTEST_ID: usize = 4;

/// Note that findings are reported, duplicates or to be ignored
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
    /// Take its mark away
    #[arg(long, group = "mark")]
    clear: bool,
}

impl Mark {
    pub fn run(self) -> Result<ExitCode> {
        let findings: Vec<Finding> = self.findings.iter().map(|name| self.find(name)).flatten_ok().try_collect()?;
        let (mark, state) = match (self.reported, self.duplicate) {
            (Some(url), _) => (Some(store::Mark::Reported { url }), "reported"),
            (_, Some(of)) => (Some(store::Mark::Duplicate { of }), "duplicate"),
            _ if self.ignored => (Some(store::Mark::Ignored), "ignored"),
            _ => (None, "not marked"),
        };
        // A closed pipe is no reason to leave some unmarked.
        let mut printed = Ok(());
        for finding in findings.iter().unique_by(|finding| &finding.folder) {
            finding.mark(mark.clone())?;
            printed = printed.and(writeln!(std::io::stdout(), "{}: {state}", finding.folder.display()));
        }
        printed?;
        Ok(ExitCode::SUCCESS)
    }

    /// The copies of one finding.
    fn find(&self, name: &str) -> Result<Vec<Finding>> {
        let path = Path::new(name);
        let findings = Findings::of(&self.campaign.dir);
        let folders = [Finding::folder_of(path).unwrap_or(path), &findings.folder().join(name)];
        if let Some(folder) = folders.iter().find(|folder| Finding::is_in(folder)) {
            return Ok(vec![Finding::read(folder)?]);
        }
        store::ensure_campaign(&self.campaign.dir)?;
        let (mut found, _) = findings.read_all()?;
        let is_named = |id: &str| name.len() >= SHORTEST_ID && id.starts_with(&name.to_lowercase());
        if found.iter().any(|finding| finding.ids().any(|id| is_named(id))) {
            found.retain(|finding| finding.ids().any(|id| is_named(id)));
        } else {
            // An id from before the pass that leaves an analysis stale was part of it.
            found.retain(|finding| is_named(&finding.record.failure.signature.symptom().id()));
        }
        match store::same_bugs(found).as_mut_slice() {
            [] => bail!("{} has no finding `{name}`", findings.folder().display()),
            [copies] => Ok(std::mem::take(copies)),
            several => {
                bail!("`{name}` could be {}", several.iter().map(|copies| copies[0].folder.display()).join(" or "))
            }
        }
    }
}

fn web_address(text: &str) -> Result<String> {
    ensure!(report::is_web_address(text.trim()), "it has to start with https:// or http://");
    Ok(text.trim().into())
}
