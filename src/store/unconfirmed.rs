//! The store behind `unconfirmed/`: a few samples of each sort of failure that does not become a finding.
//!
//! A wrong excuse or a lost blame would otherwise hide real bugs in silence.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;

use super::layout::{UNCONFIRMED, digest};
use crate::case::Tool;
use crate::files;

/// How many cases are kept for each reason.
const SAMPLES: usize = 3;
/// How many words of a reason name its folder.
const WORDS_IN_NAME: usize = 10;

/// How many failures were set aside for each reason.
pub type Counts = BTreeMap<String, u64>;

pub struct Unconfirmed {
    campaign: PathBuf,
    /// Of this job.
    counts: Counts,
}

impl Unconfirmed {
    pub fn of(campaign: &Path) -> Unconfirmed {
        Unconfirmed { campaign: campaign.into(), counts: Counts::new() }
    }

    pub fn counts(&self) -> &Counts {
        &self.counts
    }

    /// Where the samples for a reason are.
    pub fn folder(&self, reason: &str) -> PathBuf {
        let words = reason.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        self.campaign.join(UNCONFIRMED).join(words.take(WORDS_IN_NAME).join("-").to_ascii_lowercase())
    }

    /// Counts a case, and keeps it if its reason has too few. `detail` ends up in a comment.
    pub fn add(&mut self, reason: &str, tool: Tool, case: &str, detail: &str) -> Result<()> {
        let count = self.counts.entry(reason.into()).or_default();
        *count += 1;
        if *count > SAMPLES as u64 {
            return Ok(());
        }
        let folder = self.folder(reason);
        if files::entries(&folder)?.len() >= SAMPLES {
            return Ok(());
        }
        let note = format!("Set aside: {reason}\n{detail}");
        let comments = note.lines().map(|line| format!("{} {line}\n", tool.language.comment)).join("");
        files::writable_folder(&folder)?;
        files::replace(&folder.join(tool.file(digest(case.as_bytes()))), format!("{}\n\n{comments}", case.trim_end()))
    }
}

/// Adds the counts of another job or run.
pub fn add_counts(total: &mut Counts, more: &Counts) {
    for (reason, &count) in more {
        let sum = total.entry(reason.clone()).or_default();
        *sum = sum.saturating_add(count);
    }
}

#[test]
fn every_case_is_counted_and_a_few_of_all_jobs_are_kept() -> Result<()> {
    let campaign = tempfile::tempdir()?;
    for job in 0..2 {
        let mut unconfirmed = Unconfirmed::of(campaign.path());
        for number in 0..5 {
            unconfirmed.add("it doesn't repeat", Tool::OPT, &format!("; {job} {number}\n"), "a\nb")?;
        }
        assert_eq!(unconfirmed.counts()["it doesn't repeat"], 5);
    }
    let samples = files::entries(&campaign.path().join("unconfirmed/it-doesn-t-repeat"))?;
    assert_eq!(samples.len(), SAMPLES);
    assert!(std::fs::read_to_string(&samples[0])?.ends_with("\n\n; Set aside: it doesn't repeat\n; a\n; b\n"));
    Ok(())
}
