//! One folder of `crashes/`. The hunt that found it, later hunts and the user each write to files of their own.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::versioned;
use crate::case::{Command, Reproducer, Tool};
use crate::llvm::Llvm;
use crate::oracle::{Failure, Verdict};

pub(super) const RECORD: &str = "finding.json";
/// These two end as the tool's files do.
pub(super) const REDUCED: &str = "reduced";
pub(super) const ORIGINAL: &str = "original";
pub(super) const REPORT: &str = "report.md";
pub(super) const MARK: &str = "mark.json";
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
    /// Of `reduced.ll` and `report.md` as they were written.
    #[serde(default)]
    pub digest: Option<String>,
}

impl Record {
    pub fn tool(&self) -> Tool {
        self.command.split(' ').next().and_then(Tool::named).unwrap_or_default()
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
        let (version, assertions) = (llvm.version().into(), llvm.has_assertions());
        Build { version, commit: llvm.commit(), assertions, sanitizer: llvm.sanitizer(), stamp: Some(llvm.stamp()) }
    }

    /// Is it as new as `other`, and does it check as much?
    pub fn is_at_least(&self, other: &Build) -> bool {
        numbers(&self.version) >= numbers(&other.version) && self.assertions >= other.assertions
    }
}

fn numbers(version: &str) -> Vec<u32> {
    version.split(|it: char| !it.is_ascii_digit()).take(3).flat_map(str::parse).collect()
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
    pub status: Status,
    /// The text of `reduced.ll`, and how many instructions it has.
    pub case: String,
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
        let whole = Reproducer { command: Command { tool: record.tool(), ..Command::default() }, module: case };
        let instructions = whole.instructions().with_context(|| format!("{} is damaged", reduced.display()))?;
        Ok(Finding {
            folder: folder.into(),
            record,
            marked: versioned::read(&folder.join(MARK))?,
            status: versioned::read(&folder.join(STATUS))?.unwrap_or_default(),
            instructions,
            case: whole.module,
            report: versioned::read_text(&folder.join(REPORT))?,
        })
    }

    /// Is this the folder of a finding, damaged or not?
    pub fn is_in(folder: &Path) -> bool {
        folder.join(RECORD).exists() || Finding::case_in(folder).is_some()
    }

    /// The reduced case in a finding's folder.
    pub fn case_in(folder: &Path) -> Option<PathBuf> {
        Tool::all().map(|tool| folder.join(tool.file(REDUCED))).find(|it| it.is_file())
    }

    /// The folder of the finding whose `reduced.ll` this is, if it is one's.
    pub fn folder_of(case: &Path) -> Option<&Path> {
        Some(crate::files::folder_of(case))
            .filter(|it| Finding::case_in(it).is_some_and(|it| it.file_name() == case.file_name()))
    }

    pub fn ids(&self) -> impl Iterator<Item = &String> {
        [&self.record.id].into_iter().chain(&self.status.aliases)
    }

    /// The last build that it is known to have been tried on.
    pub fn last_build(&self) -> &Build {
        self.status.llvm.as_ref().unwrap_or(&self.record.llvm)
    }

    /// Is it as a hunt wrote it: not marked, not edited, and with no file of the user's?
    pub fn is_untouched(&self) -> bool {
        let [reduced, original] = [REDUCED, ORIGINAL].map(|it| self.record.tool().file(it));
        let is_ours =
            |path: &PathBuf| [RECORD, &reduced, &original, REPORT, STATUS].iter().any(|it| path.ends_with(it));
        let paths = self.folder.read_dir().map(|it| Vec::from_iter(it.flatten().map(|it| it.path())));
        self.is_unedited() && paths.is_ok_and(|it| it.iter().all(is_ours))
    }

    fn is_unedited(&self) -> bool {
        self.record.digest == Some(digest(&self.case, &self.report))
    }

    /// May a case with this record take its place? The folder is named after the pass, so that has to stay.
    pub(super) fn yields_to(&self, record: &Record, case: &str) -> bool {
        let read = |text: &str| text.parse::<Reproducer>().ok();
        let ours = &self.record;
        (&record.id, &record.failure.pass, record.tool()) == (&ours.id, &ours.failure.pass, ours.tool())
            && record.confirmed >= ours.confirmed
            && record.llvm.is_at_least(self.last_build())
            && !self.status.fixed
            && self.is_untouched()
            && read(case).zip(read(&self.case)).is_some_and(|(new, old)| new.is_smaller_than(&old))
    }

    /// Each file of the folder, by its path in there.
    pub(super) fn files(&self) -> Result<Vec<(PathBuf, Vec<u8>)>> {
        let read = |entry: walkdir::DirEntry| {
            anyhow::Ok((entry.path().strip_prefix(&self.folder)?.into(), std::fs::read(entry.path())?))
        };
        let entries = WalkDir::new(&self.folder).into_iter().collect::<Result<Vec<_>, _>>()?;
        let files = entries.into_iter().filter(|it| it.file_type().is_file()).map(read);
        files.collect::<Result<_>>().with_context(|| format!("cannot read {}", self.folder.display()))
    }

    pub fn mark(&self, mark: Option<Mark>) -> Result<()> {
        let path = self.folder.join(MARK);
        match mark {
            Some(mark) => versioned::write(&path, &Marked { mark, time: SystemTime::now() }),
            None if self.marked.is_none() => Ok(()),
            None => std::fs::remove_file(&path).with_context(|| format!("cannot delete {}", path.display())),
        }
    }

    /// Notes what `llvm` does with the case: it fails under `id`, or it passes.
    pub fn note_outcome(&mut self, llvm: Build, id: Option<String>) -> Result<()> {
        (self.status.llvm, self.status.fixed) = (Some(llvm), id.is_none());
        self.add_aliases(id)
    }

    pub(super) fn add_aliases(&mut self, ids: impl IntoIterator<Item = String>) -> Result<()> {
        for id in ids {
            if !self.ids().any(|it| *it == id) {
                self.status.aliases.push(id);
            }
        }
        versioned::write(&self.folder.join(STATUS), &self.status)
    }

    /// Adds to the builds that the finding in `folder` lists, and has `rewrite` put them all into its report.
    pub fn add_builds(folder: &Path, tried: &[Tried], rewrite: fn(&str, &[Tried]) -> String) -> Result<()> {
        let (record, report, mut builds) = (folder.join(RECORD), folder.join(REPORT), tried.to_vec());
        let stored = versioned::read::<Record>(&record)?;
        let is_new =
            |old: &&Tried| !tried.iter().any(|it| (&it.version, it.assertions) == (&old.version, old.assertions));
        builds.extend(stored.iter().flat_map(|it| &it.builds).filter(is_new).cloned());
        builds.sort_by_key(|it| Reverse((numbers(&it.version), it.assertions)));
        let unedited = Finding::read(folder).ok().filter(Finding::is_unedited);
        // Other reducers write a `reduced.ll` too, so without a record a report has to show that it is about this one.
        let case = Finding::case_in(folder).and_then(|it| std::fs::read_to_string(it).ok());
        let module = case.as_deref().and_then(|it| Some(it.split_once("%s\n")?.1.trim()));
        let is_ours = |text: &String| stored.is_some() || module.is_some_and(|it| text.contains(it));
        let rewritten = std::fs::read_to_string(&report).ok().filter(is_ours).map(|it| rewrite(&it, &builds));
        if let Some(stored) = stored {
            let digest = unedited.zip(rewritten.as_ref()).map(|(it, report)| digest(&it.case, report));
            versioned::write(&record, &Record { builds, digest, ..stored })?;
        }
        rewritten.map_or(Ok(()), |it| crate::files::replace(&report, it))
    }
}

pub(super) fn digest(case: &str, report: &str) -> String {
    super::digest([case, report].concat().as_bytes())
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
    assert!(["19.1.7", "19.1.10", "20.0.0git"].iter().all(|it| build(it, true).is_at_least(&found_on)));
    assert!(!build("19.1.0", true).is_at_least(&found_on) && !build("22.1.0", false).is_at_least(&found_on));
}
