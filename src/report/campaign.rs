//! A campaign's findings, in the order in which they are worth filing.

use std::cmp::Reverse;
use std::fmt;
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use indicatif::HumanCount;
use itertools::Itertools;
use serde::Serialize;

use super::bug;
use super::text::{printable, table};
use super::timeline::Timeline;
use crate::check::Kind;
use crate::store::{self, Build, Finding, Findings, Mark, Pending, Run, Tried, Unconfirmed};
use crate::toolchain::version::major_of;

/// How much of a title the table shows.
const TITLE_WIDTH: usize = 80;
const REASON_WIDTH: usize = 110;

#[derive(Serialize)]
pub struct CampaignReport {
    pub findings: Vec<Entry>,
    /// What is wrong with each finding that cannot be read.
    pub damaged: Vec<String>,
    /// How many failures wait to be reduced.
    pub pending: usize,
    /// The failures that did not become findings, the commonest reason first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unconfirmed: Vec<SetAside>,
    pub cases: u64,
    /// How long some hunt was running.
    pub seconds: u64,
    pub hosts: Vec<String>,
    #[serde(skip)]
    pub(super) runs: Vec<Run>,
}

#[derive(Serialize)]
pub struct SetAside {
    pub reason: String,
    pub count: u64,
    /// The folder that holds a few of them.
    pub samples: String,
}

fn set_aside(campaign: &Path, runs: &[Run]) -> Vec<SetAside> {
    let mut counts = store::Counts::new();
    for run in runs {
        store::add_counts(&mut counts, &run.unconfirmed);
    }
    let samples = |reason: &str| Unconfirmed::of(campaign).folder(reason).display().to_string();
    let all = counts.into_iter().map(|(reason, count)| SetAside { samples: samples(&reason), reason, count });
    all.sorted_by_key(|entry| Reverse(entry.count)).collect()
}

/// In the order in which they are listed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum State {
    Open,
    Reported,
    Fixed,
    Duplicate,
    Ignored,
}

#[derive(Serialize)]
pub struct Entry {
    pub id: String,
    pub folder: String,
    /// The other folders that hold the same bug, as after `rsync`.
    pub copies: Vec<String>,
    pub state: State,
    pub url: Option<String>,
    pub duplicate_of: Option<String>,
    pub title: String,
    pub kind: Kind,
    pub pass: String,
    pub command: String,
    pub instructions: usize,
    pub confirmed: bool,
    pub reduced: bool,
    pub in_default_pipeline: bool,
    /// Whether the latest hunt found it.
    pub new: bool,
    #[serde(with = "store::time")]
    pub found: SystemTime,
    pub llvm: Build,
    pub builds: Vec<Tried>,
    /// The arguments that follow the command.
    #[serde(skip)]
    pub(super) input: String,
    #[serde(skip)]
    pub(super) case: String,
    #[serde(skip)]
    pub(super) report: String,
}

impl CampaignReport {
    pub fn read(campaign: &Path) -> Result<CampaignReport> {
        store::ensure_campaign(campaign)?;
        let (mut findings, damaged) = Findings::of(campaign).read_all()?;
        let runs = Run::read_all(campaign)?;
        let timeline = Timeline::of(&runs);
        let latest_hunt = timeline.latest_start(&runs);
        findings.sort_by_key(|finding| (!finding.record.confirmed, finding.instructions));
        let mut entries =
            store::same_bugs(findings).into_iter().map(|copies| Entry::of(&copies, latest_hunt)).collect_vec();
        entries.sort_by_cached_key(Entry::rank);
        Ok(CampaignReport {
            findings: entries,
            damaged,
            pending: Pending::of(campaign).count()?,
            unconfirmed: set_aside(campaign, &runs),
            cases: runs.iter().map(|run| run.last().cases).fold(0, u64::saturating_add),
            seconds: timeline.length().as_secs(),
            hosts: runs.iter().map(|run| run.host.clone()).unique().collect(),
            runs,
        })
    }

    /// Such as `Findings: 10 open, 2 fixed; 3 new`.
    pub fn summary(&self) -> String {
        let states = self.findings.iter().map(|entry| entry.state).dedup_with_count();
        let states = states.map(|(count, state)| format!("{count} {state}")).join(", ");
        let mut parts = vec![match self.findings.len() {
            0 => "No findings".into(),
            _ => format!("Findings: {states}; {} new", self.findings.iter().filter(|entry| entry.new).count()),
        }];
        if !self.runs.is_empty() {
            let time = humantime::format_duration(Duration::from_secs(self.seconds));
            let hosts = printable(&self.hosts.join(", "), TITLE_WIDTH);
            parts.push(format!("{} cases in {time} on {hosts}", HumanCount(self.cases)));
        }
        if self.pending > 0 {
            parts.push(format!("Failures that wait to be reduced: {}", self.pending));
        }
        if !self.damaged.is_empty() {
            parts.push(format!("Damaged findings: {}", self.damaged.len()));
        }
        parts.join(". ") + "."
    }
}

impl Entry {
    /// `copies` are the findings of one bug, the best first. `latest_hunt` is when that began.
    fn of(copies: &[Finding], latest_hunt: Option<SystemTime>) -> Entry {
        let best = &copies[0];
        let record = &best.record;
        let folder = |finding: &Finding| finding.folder.display().to_string();
        let latest_mark = copies.iter().flat_map(|copy| &copy.marked).max_by_key(|marked| marked.time);
        let (marked_as, url, duplicate_of) = match latest_mark.map(|marked| marked.mark.clone()) {
            None => (State::Open, None, None),
            Some(Mark::Reported { url }) => (State::Reported, Some(url), None),
            Some(Mark::Duplicate { of }) => (State::Duplicate, None, of),
            Some(Mark::Ignored) => (State::Ignored, None, None),
        };
        let found = copies.iter().map(|copy| copy.record.found).fold(record.found, Ord::min);
        Entry {
            id: record.id.clone(),
            folder: folder(best),
            copies: copies[1..].iter().map(folder).collect(),
            state: if best.status.fixed { marked_as.max(State::Fixed) } else { marked_as },
            url,
            duplicate_of,
            title: bug::symptom(&record.failure),
            kind: record.failure.signature.kind,
            pass: record.failure.pass.as_deref().map_or("opt", bug::short_name).into(),
            command: record.command.clone(),
            instructions: best.instructions,
            confirmed: record.confirmed,
            reduced: record.reduced,
            in_default_pipeline: record.in_default_pipeline,
            new: latest_hunt.is_some_and(|start| found >= start),
            found,
            llvm: record.llvm.clone(),
            builds: record.builds.clone(),
            input: record.tool().syntax.input_arguments(&record.tool().file("reduced")),
            case: best.case.clone(),
            report: best.report.clone(),
        }
    }

    /// The latest release that is known to fail.
    fn latest_failing(&self) -> u32 {
        let failing = self.builds.iter().filter(|build| build.fails()).map(|build| major_of(&build.version));
        failing.fold(major_of(&self.llvm.version), Ord::max)
    }

    /// Lower is listed earlier.
    fn rank(&self) -> impl Ord + use<> {
        let merits = (self.confirmed, self.reduced, self.latest_failing(), self.in_default_pipeline, self.new);
        (self.state, Reverse(merits), self.instructions, self.id.clone())
    }

    /// What speaks for or against filing it, in a word or two each.
    pub(super) fn notes(&self) -> Vec<String> {
        let notes = [
            (self.new, "new".into()),
            (self.latest_failing() > major_of(&self.llvm.version), format!("also in {}", self.latest_failing())),
            (!self.confirmed, "unconfirmed".into()),
            (!self.reduced, "partly reduced".into()),
            (!self.in_default_pipeline, "not in -O".into()),
        ];
        notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)).collect()
    }
}

impl fmt::Display for CampaignReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rows = self.findings.iter().map(|entry| {
            let name = Path::new(&entry.folder).file_name().unwrap_or_default().to_string_lossy();
            let notes = entry.notes().into_iter().chain(entry.url.clone()).chain(entry.duplicate_of.clone()).join(", ");
            let cells = [&*name, &entry.state.to_string(), &entry.instructions.to_string(), &notes, &entry.title];
            cells.map(|cell| printable(cell, TITLE_WIDTH))
        });
        if !self.findings.is_empty() {
            writeln!(f, "{}\n", table(["Finding", "State", "Size", "Notes", "Failure"], rows))?;
        }
        if !self.unconfirmed.is_empty() {
            let row = |entry: &SetAside| [entry.count.to_string(), printable(&entry.reason, REASON_WIDTH)];
            let header = ["Set aside", "Why, with samples in unconfirmed/"];
            writeln!(f, "{}\n", table(header, self.unconfirmed.iter().map(row)))?;
        }
        f.write_str(&self.summary())
    }
}
