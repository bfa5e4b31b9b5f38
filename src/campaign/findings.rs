//! The store behind `crashes/`: a folder for each signature, which appears whole or not at all.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::case::Case;
use crate::files;
use crate::llvm::Llvm;
use crate::oracle::{Failure, Signature};
use crate::reduce::Reduced;
use crate::report::{self, Tried};

/// The version of `finding.json`. It goes up when a field changes its meaning or goes away.
const FORMAT: u32 = 1;

/// The contents of `finding.json`.
#[derive(Serialize, Deserialize)]
pub struct Finding {
    pub format: u32,
    pub id: String,
    pub failure: Failure,
    /// The command of `reduced.ll`.
    pub command: String,
    /// The cached analysis that the failure needs.
    pub stale_analysis: Option<String>,
    /// Whether one of LLVM's default pipelines runs the failing pass.
    pub in_default_pipeline: bool,
    pub llvm: Build,
    /// In RFC 3339.
    pub found: String,
    /// The builds that `check` has tried it on.
    #[serde(default)]
    pub builds: Vec<Tried>,
}

#[derive(Serialize, Deserialize)]
pub struct Build {
    pub version: String,
    pub commit: Option<String>,
    pub assertions: bool,
}

pub struct Findings {
    folder: PathBuf,
}

impl Findings {
    pub fn open(campaign: &Path) -> Result<Findings> {
        let folder = campaign.join("crashes");
        files::writable_folder(&folder)?;
        Ok(Findings { folder })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The folder of each finding.
    pub fn list(&self) -> Result<Vec<PathBuf>> {
        let entries = fs::read_dir(&self.folder).with_context(|| format!("cannot list {}", self.folder.display()))?;
        let named = entries.flatten().filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
        Ok(named.map(|it| it.path()).filter(|it| it.join("finding.json").exists()).collect())
    }

    /// One bug can be reached from many passes, so only the end of a folder's name tells which it holds.
    pub fn contains(&self, signature: &Signature) -> Result<bool> {
        let id = signature.id();
        Ok(self.list()?.iter().any(|it| it.as_os_str().as_encoded_bytes().ends_with(id.as_bytes())))
    }

    /// The signature and the reduced case of each finding that fails with the same words as `signature`.
    pub fn alike(&self, signature: &Signature) -> Result<Vec<(Signature, Case)>> {
        let read = |folder: &PathBuf| {
            let finding: Finding = serde_json::from_slice(&fs::read(folder.join("finding.json")).ok()?).ok()?;
            let stored = Some(finding.failure.signature).filter(|it| it.text == signature.text)?;
            Some((stored, fs::read_to_string(folder.join("reduced.ll")).ok()?.parse().ok()?))
        };
        Ok(self.list()?.iter().filter_map(read).collect())
    }

    /// If `case` is a finding's `reduced.ll`, notes in its record and its report what these builds do with it.
    pub fn record(case: &Path, tried: &[Tried]) -> Result<()> {
        let (record, report) = (case.with_file_name("finding.json"), case.with_file_name("report.md"));
        if !case.ends_with("reduced.ll") {
            return Ok(());
        }
        let mut builds = tried.to_vec();
        if let Ok(json) = fs::read(&record) {
            let mut finding: Finding =
                serde_json::from_slice(&json).with_context(|| format!("{} is damaged", record.display()))?;
            ensure!(finding.format <= FORMAT, "{} is from a later optfuzz, and is left alone", record.display());
            let is_tried =
                |old: &Tried| tried.iter().any(|it| (&it.version, it.assertions) == (&old.version, old.assertions));
            builds.extend(finding.builds.into_iter().filter(|it| !is_tried(it)));
            builds.sort_by(|a, b| (&b.version, b.assertions).cmp(&(&a.version, a.assertions)));
            finding.builds = builds.clone();
            files::replace(&record, &(serde_json::to_string_pretty(&finding)? + "\n"))?;
        }
        fs::read_to_string(&report).map_or(Ok(()), |it| files::replace(&report, &report::with_builds(&it, &builds)))
    }

    /// Returns the new folder, unless another job was quicker.
    pub fn add(&self, llvm: &Llvm, original: &str, reduced: &Reduced, found: SystemTime) -> Result<Option<PathBuf>> {
        let Reduced { case, failure, stale_analysis } = reduced;
        let catalogue = llvm.catalogue()?;
        let pass = failure.pass.as_deref().and_then(|class| catalogue.by_class(class));
        let finding = Finding {
            format: FORMAT,
            id: failure.signature.id(),
            failure: failure.clone(),
            command: llvm.as_typed(&case.command).to_string(),
            stale_analysis: stale_analysis.clone(),
            in_default_pipeline: report::nonstandard_pass(catalogue, failure).is_none(),
            llvm: Build { version: llvm.version().into(), commit: llvm.commit(), assertions: llvm.has_assertions() },
            found: humantime::format_rfc3339_seconds(found).to_string(),
            builds: Vec::new(),
        };
        let draft = tempfile::Builder::new().permissions(files::everyone()).tempdir_in(&self.folder)?;
        fs::write(draft.path().join("original.ll"), original)?;
        fs::write(draft.path().join("reduced.ll"), report::case_file(llvm, case))?;
        fs::write(draft.path().join("report.md"), report::markdown(llvm, reduced)?)?;
        fs::write(draft.path().join("finding.json"), serde_json::to_string_pretty(&finding)? + "\n")?;

        let pass = pass.map_or("opt", |it| &it.name).replace(|it: char| !it.is_ascii_alphanumeric(), "-");
        let path = self.folder.join(format!("{}-{}-{}", pass.trim_matches('-'), failure.signature.kind, finding.id));
        if self.contains(&failure.signature)? {
            return Ok(None);
        }
        match fs::rename(draft.path(), &path) {
            Err(_) if path.exists() => Ok(None),
            renamed => renamed.map(|()| Some(path.clone())).with_context(|| format!("cannot write {}", path.display())),
        }
    }
}
