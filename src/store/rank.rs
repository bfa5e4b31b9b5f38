//! What is known of how much a finding matters, as `finding.json` has it.

use serde::{Deserialize, Serialize};

use crate::ir::Oddity;

/// Who can hit a bug. The one that matters most comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum Tier {
    #[strum(to_string = "fails a default pipeline")]
    DefaultPipeline,
    #[strum(to_string = "a default pass, run alone")]
    DefaultPass,
    #[strum(to_string = "needs an optional pass, flag or odd target")]
    Optional,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Rank {
    pub tier: Tier,
    /// The case that earns it its tier, if that is not its own.
    pub plain: Option<Plain>,
    /// Those of that case, or else of its own.
    pub oddities: Vec<Oddity>,
    /// What the installed builds without assertions do with it, the oldest first.
    pub releases: Vec<Release>,
    /// For a miscompile, the opcodes that the pass removes and adds.
    pub transform: Option<String>,
    /// For a crash, the class of a pass whose result crashes the verifier.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left_dangling_by: Option<String>,
    /// The ids of the findings that fail alike under its command, or under whose command it does.
    pub same_cause: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Plain {
    pub command: String,
    pub module: String,
    /// The class of the pass that fails there.
    pub pass: Option<String>,
    /// What the command prints, or the inputs on which its result is wrong.
    pub message: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Release {
    pub version: String,
    pub fails: bool,
}

/// Where a bug has been seen before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Known {
    /// A URL, or the path of a reproducer or a finding.
    pub link: String,
    /// Whether it only looks like that bug.
    pub likely: bool,
}

impl Known {
    /// This match, unless it is only likely and the earlier one is sure.
    pub fn or_surer(self, earlier: Option<Known>) -> Known {
        earlier.filter(|earlier| self.likely && !earlier.likely).unwrap_or(self)
    }
}

/// The contents of `group.json`: what the user has said about a finding's group.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "group", rename_all = "kebab-case")]
pub enum Grouping {
    Separate,
    With { id: String },
}

impl Rank {
    /// The class of the pass to name: the one that has done the harm, or else the one that users run.
    pub fn culprit(&self) -> Option<&str> {
        let in_plain_command = self.plain.as_ref().and_then(|plain| plain.pass.as_deref());
        self.left_dangling_by.as_deref().or(in_plain_command)
    }

    /// The first of the failing releases, if an older one passes.
    pub fn regressed_in(&self) -> Option<&str> {
        let last_passing = self.releases.iter().rposition(|release| !release.fails)?;
        Some(&self.releases.get(last_passing + 1)?.version)
    }

    /// Is only the latest installed release known to fail?
    pub fn is_fresh_regression(&self) -> bool {
        matches!(self.releases[..], [.., Release { fails: false, .. }, Release { fails: true, .. }])
    }

    pub fn shows_in_a_release(&self) -> bool {
        self.releases.iter().any(|release| release.fails)
    }
}

#[test]
fn a_regression_starts_after_the_last_release_that_passes() {
    let rank = |results: &[bool]| {
        let releases = (16..).zip(results).map(|(major, &fails)| Release { version: major.to_string(), fails });
        let releases = releases.collect();
        Rank {
            tier: Tier::Optional,
            plain: None,
            oddities: vec![],
            releases,
            transform: None,
            left_dangling_by: None,
            same_cause: vec![],
        }
    };
    assert_eq!(rank(&[true, false, true, true]).regressed_in(), Some("18"));
    assert_eq!([rank(&[true, true]).regressed_in(), rank(&[true, false]).regressed_in()], [None, None]);
    assert!(rank(&[false, true]).is_fresh_regression() && !rank(&[false, true, true]).is_fresh_regression());
}
