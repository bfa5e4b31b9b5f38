//! One folder of `crashes/`. The hunt that found it, later hunts and the user each write to files of their own.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::rank::{Grouping, Known, Rank};
use super::{layout, versioned};
use crate::case::{Command, Reproducer, Tool};
use crate::check::{Failure, Verdict};
use crate::exec::Llvm;
use crate::files;

pub(super) const RECORD: &str = "finding.json";
/// These two get the extension of the tool's files.
pub(super) const REDUCED: &str = "reduced";
pub(super) const ORIGINAL: &str = "original";
pub(super) const REPORT: &str = "report.md";
pub(super) const MARK: &str = "mark.json";
pub(super) const GROUP: &str = "group.json";
pub(super) const STATUS: &str = "status.json";

/// The contents of `finding.json`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    pub id: String,
    pub failure: Failure,
    /// The command of `reduced.ll`.
    pub command: String,
    /// The cached analysis that the failure needs.
    pub stale_analysis: Option<String>,
    /// Whether one of LLVM's default pipelines runs the failing pass.
    pub in_default_pipeline: bool,
    /// Whether the real `opt` has shown it, and not only a worker.
    #[serde(default = "yes")]
    pub confirmed: bool,
    /// Whether the reduction came to its end.
    #[serde(default = "yes")]
    pub reduced: bool,
    pub llvm: Build,
    #[serde(with = "versioned::time")]
    pub found: SystemTime,
    /// The builds that `check` has tried it on, the latest release first.
    #[serde(default)]
    pub builds: Vec<Tried>,
    /// The digest of `reduced.ll` and `report.md` as they were written, which tells whether they have been edited.
    #[serde(default)]
    pub digest: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rank: Option<Rank>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub known: Option<Known>,
}

impl Record {
    pub fn tool(&self) -> Tool {
        self.command.split(' ').next().and_then(|program| program.parse().ok()).unwrap_or_default()
    }
}

fn yes() -> bool {
    true
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Build {
    pub version: String,
    pub commit: Option<String>,
    pub assertions: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sanitizer: Option<String>,
    /// It changes with each rebuild.
    #[serde(default)]
    pub stamp: Option<String>,
}

impl Build {
    pub fn of(llvm: &Llvm) -> Build {
        Build {
            version: llvm.version().into(),
            commit: llvm.commit(),
            assertions: llvm.has_assertions(),
            sanitizer: llvm.sanitizer(),
            stamp: Some(llvm.stamp()),
        }
    }

    /// Such as `LLVM 19.1.7 with assertions`.
    pub fn name(&self) -> String {
        format!("LLVM {}{}", self.version, if self.assertions { " with assertions" } else { "" })
    }

    /// Is it as new as `other`, with assertions if that has them?
    pub fn is_at_least(&self, other: &Build) -> bool {
        version_numbers(&self.version) >= version_numbers(&other.version) && self.assertions >= other.assertions
    }
}

fn version_numbers(version: &str) -> Vec<u32> {
    version.split(|letter: char| !letter.is_ascii_digit()).take(3).flat_map(str::parse).collect()
}

/// What one build does with a case.
#[derive(Clone, Serialize, Deserialize)]
pub struct Tried {
    pub version: String,
    pub assertions: bool,
    /// A kind of failure, `clean`, `not-a-bug` or `cannot-run`.
    pub result: String,
}

impl Tried {
    pub fn new(llvm: &Llvm, verdict: Option<&Verdict>) -> Tried {
        let result = match verdict {
            Some(Verdict::Failed(failure)) => failure.signature.kind.to_string(),
            Some(Verdict::Clean(_)) => "clean".into(),
            Some(Verdict::Excused(..)) => "not-a-bug".into(),
            Some(Verdict::Rejected(_)) | None => "cannot-run".into(),
        };
        Tried { version: llvm.version().into(), assertions: llvm.has_assertions(), result }
    }

    pub fn fails(&self) -> bool {
        !["clean", "not-a-bug", "cannot-run"].contains(&self.result.as_str())
    }
}

/// What the user has decided.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "mark", rename_all = "kebab-case")]
pub enum Mark {
    Reported { url: String },
    Duplicate { of: Option<String> },
    Ignored,
}

/// The contents of `mark.json`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Marked {
    #[serde(flatten)]
    pub mark: Mark,
    #[serde(with = "versioned::time")]
    pub time: SystemTime,
}

/// The contents of `status.json`: what later hunts have learnt.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Status {
    /// The other ids under which the same case has failed.
    pub aliases: Vec<String>,
    /// The last build that a hunt has tried it on, and whether it passed there.
    pub llvm: Option<Build>,
    pub fixed: bool,
}

#[derive(Clone)]
pub struct Finding {
    pub folder: PathBuf,
    pub record: Record,
    pub marked: Option<Marked>,
    pub grouping: Option<Grouping>,
    pub status: Status,
    /// The text of `reduced.ll`.
    pub case: String,
    /// How many instructions that has.
    pub instructions: usize,
    pub report: String,
}

impl Finding {
    /// Fails, naming the file, if any part is damaged.
    pub fn read(folder: &Path) -> Result<Finding> {
        let path = folder.join(RECORD);
        let record: Record = versioned::read(&path)?.with_context(|| format!("{} is missing", path.display()))?;
        let reduced = folder.join(record.tool().file(REDUCED));
        let case = versioned::read_text(&reduced)?;
        ensure!(case.contains("RUN:"), "{} is damaged: it has no RUN line", reduced.display());
        let reproducer = Reproducer { command: Command { tool: record.tool(), ..Command::default() }, module: case };
        let size =
            record.tool().target().size(&reproducer).with_context(|| format!("{} is damaged", reduced.display()))?;
        Ok(Finding {
            folder: folder.into(),
            record,
            marked: versioned::read(&folder.join(MARK))?,
            grouping: versioned::read(&folder.join(GROUP))?,
            status: versioned::read(&folder.join(STATUS))?.unwrap_or_default(),
            instructions: size.instructions,
            case: reproducer.module,
            report: versioned::read_text(&folder.join(REPORT))?,
        })
    }

    /// Is this the folder of a finding, damaged or not?
    pub fn is_in(folder: &Path) -> bool {
        folder.join(RECORD).exists() || Finding::case_in(folder).is_some()
    }

    /// The reduced case in a finding's folder.
    pub fn case_in(folder: &Path) -> Option<PathBuf> {
        Tool::BUILT_IN.iter().map(|tool| folder.join(tool.file(REDUCED))).find(|path| path.is_file())
    }

    /// The folder of the finding whose `reduced.ll` this is, if it is one's.
    pub fn folder_of(case: &Path) -> Option<&Path> {
        let folder = files::folder_of(case);
        let reduced = Finding::case_in(folder)?;
        (reduced.file_name() == case.file_name()).then_some(folder)
    }

    pub fn ids(&self) -> impl Iterator<Item = &String> {
        [&self.record.id].into_iter().chain(&self.status.aliases)
    }

    pub(super) fn has_id(&self, id: &str) -> bool {
        self.ids().any(|known| known == id)
    }

    /// The last build that it is known to have been tried on.
    pub fn last_build(&self) -> &Build {
        self.status.llvm.as_ref().unwrap_or(&self.record.llvm)
    }

    /// Is it as a hunt wrote it: not marked, not edited, and with no file of the user's?
    pub fn is_untouched(&self) -> bool {
        let reduced = self.record.tool().file(REDUCED);
        let original = self.record.tool().file(ORIGINAL);
        let is_ours =
            |path: &Path| [RECORD, &reduced, &original, REPORT, STATUS].iter().any(|name| path.ends_with(name));
        let Ok(entries) = self.folder.read_dir() else { return false };
        self.is_unedited() && entries.flatten().all(|entry| is_ours(&entry.path()))
    }

    fn is_unedited(&self) -> bool {
        self.record.digest == Some(digest(&self.case, &self.report))
    }

    /// Should a case with this record take its place? The folder is named after the pass, so that has to stay.
    pub(super) fn is_superseded_by(&self, record: &Record, case: &str) -> bool {
        let ours = &self.record;
        let is_same_failure =
            record.id == ours.id && record.failure.pass == ours.failure.pass && record.tool() == ours.tool();
        let is_as_credible = record.confirmed >= ours.confirmed && record.llvm.is_at_least(self.last_build());
        if !is_same_failure || !is_as_credible || self.status.fixed || !self.is_untouched() {
            return false;
        }
        let tool = ours.tool();
        let size = |text| tool.target().size(&Reproducer::parse(text, tool)?);
        matches!((size(case), size(&self.case)), (Ok(new), Ok(old)) if new < old)
    }

    /// Each file of the folder, by its path in there.
    pub(super) fn files(&self) -> Result<Vec<(PathBuf, Vec<u8>)>> {
        let mut files = Vec::new();
        for entry in WalkDir::new(&self.folder) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let contents =
                    std::fs::read(entry.path()).with_context(|| format!("cannot read {}", self.folder.display()))?;
                files.push((entry.path().strip_prefix(&self.folder)?.into(), contents));
            }
        }
        Ok(files)
    }

    pub fn mark(&self, mark: Option<Mark>) -> Result<()> {
        let path = self.folder.join(MARK);
        match mark {
            Some(mark) => versioned::write(&path, &Marked { mark, time: SystemTime::now() }),
            None if self.marked.is_none() => Ok(()),
            None => std::fs::remove_file(&path).with_context(|| format!("cannot delete {}", path.display())),
        }
    }

    pub fn set_grouping(&self, grouping: Option<Grouping>) -> Result<()> {
        let path = self.folder.join(GROUP);
        match grouping {
            Some(grouping) => versioned::write(&path, &grouping),
            None if self.grouping.is_none() => Ok(()),
            None => std::fs::remove_file(&path).with_context(|| format!("cannot delete {}", path.display())),
        }
    }

    /// The text of `original.ll`.
    pub fn original(&self) -> Result<String> {
        versioned::read_text(&self.folder.join(self.record.tool().file(ORIGINAL)))
    }

    /// Changes its record, and its report unless the user has edited that. Nothing changes if a hunt has given it
    /// another case meanwhile.
    pub fn amend(&self, change: impl FnOnce(&mut Record, &mut String)) -> Result<()> {
        let Ok(mut current) = Finding::read(&self.folder) else { return Ok(()) };
        if current.case != self.case {
            return Ok(());
        }
        let is_unedited = current.is_unedited();
        change(&mut current.record, &mut current.report);
        if is_unedited {
            current.record.digest = Some(digest(&current.case, &current.report));
            files::replace(&self.folder.join(REPORT), current.report)?;
        }
        versioned::write(&self.folder.join(RECORD), &current.record)
    }

    /// Notes what `llvm` does with the case: it fails under `id`, or it passes.
    pub fn note_outcome(&mut self, llvm: Build, id: Option<String>) -> Result<()> {
        self.status.llvm = Some(llvm);
        self.status.fixed = id.is_none();
        self.add_aliases(id)
    }

    pub(super) fn add_aliases(&mut self, ids: impl IntoIterator<Item = String>) -> Result<()> {
        for id in ids {
            if !self.has_id(&id) {
                self.status.aliases.push(id);
            }
        }
        versioned::write(&self.folder.join(STATUS), &self.status)
    }

    /// Adds to the builds that the finding in `folder` lists, and has `rewrite` put them all into its report.
    /// Returns whether there was a record or a report to add them to.
    pub fn add_builds(folder: &Path, tried: &[Tried], rewrite: fn(&str, &[Tried]) -> String) -> Result<bool> {
        let record = versioned::read::<Record>(&folder.join(RECORD))?;
        let mut builds = tried.to_vec();
        for old in record.iter().flat_map(|record| &record.builds) {
            if !tried.iter().any(|new| new.version == old.version && new.assertions == old.assertions) {
                builds.push(old.clone());
            }
        }
        builds.sort_by_key(|build| Reverse((version_numbers(&build.version), build.assertions)));

        let new_report = match std::fs::read_to_string(folder.join(REPORT)) {
            // Other reducers write a `reduced.ll` too, so without a record the report may be about something else.
            Ok(report) if record.is_some() || quotes_case(&report, folder) => Some(rewrite(&report, &builds)),
            _ => None,
        };
        let is_recorded = record.is_some() || new_report.is_some();
        if let Some(record) = record {
            let digest = match (Finding::read(folder), &new_report) {
                (Ok(finding), Some(report)) if finding.is_unedited() => Some(digest(&finding.case, report)),
                _ => None,
            };
            versioned::write(&folder.join(RECORD), &Record { builds, digest, ..record })?;
        }
        if let Some(report) = new_report {
            files::replace(&folder.join(REPORT), report)?;
        }
        Ok(is_recorded)
    }
}

/// Does a report hold the module of the reduced case in this folder?
fn quotes_case(report: &str, folder: &Path) -> bool {
    let Some(path) = Finding::case_in(folder) else { return false };
    let Ok(case) = std::fs::read_to_string(path) else { return false };
    case.split_once("%s\n").is_some_and(|(_run_line, module)| report.contains(module.trim()))
}

pub(super) fn digest(case: &str, report: &str) -> String {
    layout::digest([case, report].concat().as_bytes())
}

#[test]
fn a_build_is_at_least_another_by_its_whole_version_and_its_assertions() {
    let build = |version: &str, assertions| Build {
        version: version.into(),
        commit: None,
        assertions,
        sanitizer: None,
        stamp: None,
    };
    let found_on = build("19.1.7", true);
    assert!(["19.1.7", "19.1.10", "20.0.0git"].iter().all(|version| build(version, true).is_at_least(&found_on)));
    assert!(!build("19.1.0", true).is_at_least(&found_on) && !build("22.1.0", false).is_at_least(&found_on));
}
