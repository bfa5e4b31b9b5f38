//! A campaign's findings, in the order in which they are worth filing.

use std::cmp::Reverse;
use std::fmt;
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use indicatif::HumanCount;
use itertools::Itertools;
use serde::Serialize;

use super::text::{printable, table};
use super::timeline::Timeline;
use super::{bug, groups};
use crate::check::{Failure, Kind};
use crate::store::{self, Build, Finding, Findings, Known, Mark, Pending, Rank, Run, Tier, Tried, Unconfirmed};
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
    /// What the latest hunt has done, if there were others before it.
    #[serde(skip)]
    pub(super) latest: Option<String>,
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
    /// `--known` has it.
    Known,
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
    /// None until it is ranked.
    pub tier: Option<Tier>,
    pub rank: Option<Rank>,
    pub known: Option<Known>,
    /// The id of the best finding with its cause, which may be its own.
    pub group: String,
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
    /// What LLVM has said and the stack, or the witness.
    #[serde(skip)]
    pub(super) details: String,
}

impl CampaignReport {
    /// `known` labels a failure that has been seen elsewhere.
    pub fn read(campaign: &Path, known: impl Fn(&Failure) -> Option<Known>) -> Result<CampaignReport> {
        store::ensure_campaign(campaign)?;
        let (mut findings, damaged) = Findings::of(campaign).read_all()?;
        for finding in &mut findings {
            if let Some(known) = known(&finding.record.failure) {
                finding.record.known = Some(known.or_surer(finding.record.known.take()));
            }
        }
        let runs = Run::read_all(campaign)?;
        let timeline = Timeline::of(&runs);
        let latest_hunt = timeline.latest_start(&runs);
        findings.sort_by_key(|finding| (!finding.record.confirmed, finding.instructions));
        let bugs = store::same_bugs(findings);
        let entries = grouped(bugs.iter().map(|copies| (Entry::of(copies, latest_hunt), &copies[0])).collect());
        let latest_runs = runs.iter().filter(|run| latest_hunt.is_some_and(|start| run.started >= start)).collect_vec();
        Ok(CampaignReport {
            latest: (latest_runs.len() < runs.len()).then(|| describe_latest(&latest_runs, &entries)),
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

    /// The findings of each cause, the best first.
    pub(super) fn groups(&self) -> impl Iterator<Item = &[Entry]> {
        self.findings.chunk_by(|_, next| next.group != next.id)
    }

    /// Such as `Findings: 10 open, 2 fixed; 3 new`.
    pub fn summary(&self) -> String {
        let states = self.groups().map(|group| group[0].state).dedup_with_count();
        let states = states.map(|(count, state)| format!("{count} {state}")).join(", ");
        let mut parts = vec![match self.findings.len() {
            0 => "No findings".into(),
            _ => format!(
                "Findings: {states}; {} new",
                self.groups().filter(|group| group.iter().all(|entry| entry.new)).count()
            ),
        }];
        let is_unranked =
            |entry: &&Entry| entry.state == State::Open && entry.tier.is_none() && entry.command.starts_with("opt ");
        if let unranked @ 1.. = self.findings.iter().filter(is_unranked).count() {
            parts.push(format!("Findings that wait for `optfuzz rank`: {unranked}"));
        }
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

/// Orders the groups by their best members, each of which is followed by the others.
fn grouped(mut entries: Vec<(Entry, &Finding)>) -> Vec<Entry> {
    // A cause that has been reported or is known is not to come back as open under another symptom.
    let is_filed = |entry: &Entry| matches!(entry.state, State::Known | State::Reported);
    entries.sort_by_cached_key(|(entry, _)| (!is_filed(entry), entry.order()));
    let leaders = groups::leaders(&entries.iter().map(|(_, finding)| *finding).collect_vec());
    let orders = leaders.iter().map(|&leader| (entries[leader].0.order(), leader)).collect_vec();
    let ids = leaders.iter().map(|&leader| entries[leader].0.id.clone()).collect_vec();
    let entries = entries.into_iter().zip(ids).map(|((entry, _), group)| Entry { group, ..entry });
    entries.zip(orders).sorted_by(|(_, a), (_, b)| a.cmp(b)).map(|(entry, _)| entry).collect()
}

fn describe_latest(runs: &[&Run], entries: &[Entry]) -> String {
    let builds = runs.iter().map(|run| run.llvm.name()).unique().join(" and ");
    let began = humantime::format_rfc3339_seconds(runs.first().map_or(SystemTime::UNIX_EPOCH, |run| run.started));
    let seconds = runs.iter().map(|run| run.last().seconds).max().unwrap_or(0);
    let time = humantime::format_duration(Duration::from_secs(seconds.into()));
    let cases = HumanCount(runs.iter().map(|run| run.last().cases).fold(0, u64::saturating_add));
    let new = entries.iter().filter(|entry| entry.new).count();
    format!(
        "The latest hunt began at {began} on {}, ran {cases} cases in {time}, and added {new} findings.",
        printable(&builds, TITLE_WIDTH)
    )
}

impl Entry {
    /// `copies` are the findings of one bug, the best first. `latest_hunt` is when that began.
    fn of(copies: &[Finding], latest_hunt: Option<SystemTime>) -> Entry {
        let best = &copies[0];
        let record = &best.record;
        let folder = |finding: &Finding| finding.folder.display().to_string();
        let latest_mark = copies.iter().flat_map(|copy| &copy.marked).max_by_key(|marked| marked.time);
        let (marked_as, url, duplicate_of) = match latest_mark.map(|marked| marked.mark.clone()) {
            None if record.known.as_ref().is_some_and(|known| !known.likely) => (State::Known, None, None),
            None => (State::Open, None, None),
            Some(Mark::Reported { url }) => (State::Reported, Some(url), None),
            Some(Mark::Duplicate { of }) => (State::Duplicate, None, of),
            Some(Mark::Ignored) => (State::Ignored, None, None),
        };
        let found = copies.iter().map(|copy| copy.record.found).fold(record.found, Ord::min);
        let failure = &record.failure;
        let pass = failure
            .signature
            .left_stale_by
            .as_deref()
            .or(record.rank.as_ref().and_then(Rank::culprit))
            .or(failure.pass.as_deref());
        let frames = failure.frames_that_matter().map(|frame| format!("  at {frame}"));
        Entry {
            id: record.id.clone(),
            folder: folder(best),
            copies: copies[1..].iter().map(folder).collect(),
            state: if best.status.fixed { marked_as.max(State::Fixed) } else { marked_as },
            url,
            duplicate_of,
            title: bug::symptom(&record.failure),
            kind: record.failure.signature.kind,
            pass: pass.map_or("opt", bug::short_name).into(),
            command: record.command.clone(),
            instructions: best.instructions,
            confirmed: record.confirmed,
            reduced: record.reduced,
            in_default_pipeline: record.in_default_pipeline,
            tier: record.rank.as_ref().map(|rank| rank.tier),
            rank: record.rank.clone(),
            known: record.known.clone(),
            group: record.id.clone(),
            details: failure.message.lines().map(String::from).chain(frames).join("\n"),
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
    fn order(&self) -> impl Ord + use<> {
        let tier = self.tier.unwrap_or(if self.in_default_pipeline { Tier::DefaultPass } else { Tier::Optional });
        let rank = self.rank.as_ref();
        let by_users = (
            rank.is_some_and(Rank::is_fresh_regression),
            rank.is_none_or(|rank| rank.oddities.is_empty()),
            rank.is_some_and(Rank::shows_in_a_release),
        );
        let is_fileable = (self.confirmed, self.reduced, self.known.is_none(), tier == Tier::DefaultPipeline);
        let merits = (is_fileable, self.latest_failing(), Reverse(tier), by_users, self.new);
        (self.state, Reverse(merits), self.instructions, self.id.clone())
    }

    /// What speaks for or against filing it, in a word or two each.
    pub(super) fn notes(&self) -> Vec<String> {
        let notes = [
            (self.new, "new".into()),
            (self.latest_failing() > major_of(&self.llvm.version), format!("also in {}", self.latest_failing())),
            (!self.confirmed, "unconfirmed".into()),
            (!self.reduced, "partly reduced".into()),
            (self.known.as_ref().is_some_and(|known| known.likely), "likely known".into()),
            (self.tier == Some(Tier::DefaultPipeline), "fails -O".into()),
            (self.tier.map_or(!self.in_default_pipeline, |tier| tier == Tier::Optional), "not in -O".into()),
        ];
        let mut notes = Vec::from_iter(notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)));
        if let Some(rank) = &self.rank {
            notes.extend(rank.regressed_in().map(|version| format!("since {}", major_of(version))));
            notes.extend(rank.oddities.iter().map(ToString::to_string));
        }
        notes
    }
}

impl fmt::Display for CampaignReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rows = self.groups().map(|group| {
            let entry = &group[0];
            let name = Path::new(&entry.folder).file_name().unwrap_or_default().to_string_lossy();
            let others = (group.len() > 1).then(|| format!("{} folders", group.len()));
            let links = [entry.url.clone(), entry.duplicate_of.clone(), entry.known.clone().map(|known| known.link)];
            let notes = entry.notes().into_iter().chain(others).chain(links.into_iter().flatten()).join(", ");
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
        if let Some(latest) = &self.latest {
            writeln!(f, "{latest}")?;
        }
        f.write_str(&self.summary())
    }
}
