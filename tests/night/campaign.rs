//! A campaign in a temporary folder, and what `report` says of it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::common::{self, Llvm, Output, text};

/// The findings of `tests/campaign`. The first was stored before there were marks, digests or runs.
pub const ASSERTION: &str = "b0bd6e80a679";
pub const SIGNAL: &str = "8b67b0c811bd";
pub const MISCOMPILE: &str = "dcf3911882aa";
pub const BROKEN_IR: &str = "83531d03519c";
pub const FIXED: &str = "ac841de1f3c6";

pub struct Campaign(TempDir);

impl Campaign {
    pub fn empty() -> Campaign {
        Campaign(tempfile::tempdir().unwrap())
    }

    /// A copy of `tests/campaign`, which pins the formats: add to it, but never change it.
    pub fn stored() -> Campaign {
        let campaign = Campaign::empty();
        let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/campaign");
        common::run(Command::new("cp").args(["-rT", stored, text(campaign.path())])).exits_with(0);
        campaign
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn optfuzz(&self, arguments: &[&str]) -> Output {
        Llvm::default_choice().optfuzz([arguments, &["--dir", text(self.path())]].concat())
    }

    pub fn report(&self) -> Value {
        self.optfuzz(&["report", "--json", "--no-coverage"]).exits_with(0).json_lines().remove(0)
    }

    /// The ids of the findings in the report's order. It fails if any is damaged.
    pub fn ids(&self) -> Vec<String> {
        let report = self.report();
        let findings = report["findings"].as_array().unwrap();
        assert!(report["damaged"] == Value::Array(Vec::new()), "{report:#}");
        findings.iter().map(|finding| finding["id"].as_str().unwrap().into()).collect()
    }

    pub fn finding(&self, id: &str) -> Value {
        let report = self.report();
        let found = report["findings"].as_array().unwrap().iter().find(|finding| finding["id"] == id);
        found.unwrap_or_else(|| panic!("no {id} in {report:#}")).clone()
    }

    pub fn folder_of(&self, id: &str) -> PathBuf {
        common::entries(&self.path().join("crashes")).into_iter().find(|folder| text(folder).ends_with(id)).unwrap()
    }

    /// The contents of each file but the page.
    pub fn files(&self) -> BTreeMap<PathBuf, String> {
        let paths = WalkDir::new(self.path()).into_iter().map(|entry| entry.unwrap().into_path());
        let files = paths.filter(|path| path.is_file() && !path.ends_with("report.html"));
        files.map(|file| (file.strip_prefix(self.path()).unwrap().into(), fs::read_to_string(file).unwrap())).collect()
    }
}

pub fn edit(path: &Path, change: impl FnOnce(String) -> String) {
    fs::write(path, change(fs::read_to_string(path).unwrap())).unwrap();
}

/// The limit only ends a test that would otherwise wait forever.
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    common::eventually(what, || holds().then_some(()));
}
