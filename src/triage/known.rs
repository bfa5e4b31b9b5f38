//! The bugs that `--known` names, and which of them a failure is.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use regex::Regex;
use serde::{Deserialize, Serialize};
use walkdir::{DirEntry, WalkDir};

use super::tracker::{self, Issue};
use crate::case::{Command, Contents, Reproducer, Tool, commands_in};
use crate::check::names::{is_generic, pattern};
use crate::check::{Effort, Failure, Kind, Oracle, Verdict};
use crate::exec::{Limits, Llvm};
use crate::store::{self, Finding, Known, Mark};

/// A reproducer that outlasts this counts as a hang.
const PATIENCE: Duration = Duration::from_secs(1);
/// How many of a crash's own frames an issue has to show, where its message tells nothing.
const TELLING_FRAMES: usize = 2;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct KnownBugs(Vec<Bug>);

#[derive(Clone, Default, Serialize, Deserialize)]
struct Bug {
    link: String,
    /// The ids that it surely has, and those that other bugs may have too.
    ids: Vec<String>,
    likely_ids: Vec<String>,
    /// What an issue quotes.
    messages: Vec<String>,
    functions: Vec<String>,
    /// Then a failure that only reads alike may be a new bug.
    is_closed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    Sure,
    Likely,
}

impl KnownBugs {
    /// Each path is a campaign, a finding, a reproducer, a folder of any of these, or an export of the tracker.
    pub fn read(paths: &[PathBuf], llvm: &Llvm, limits: Limits) -> Result<KnownBugs> {
        let limits = Limits { time: limits.time.min(PATIENCE), ..limits };
        let oracle = Oracle::new(llvm, limits).with_effort(Some(Effort::MANY_SAMPLES));
        let mut reader = Reader { oracle, bugs: Vec::new() };
        for path in paths {
            let before = reader.bugs.len();
            reader.read_path(path).with_context(|| format!("--known {}", path.display()))?;
            tracing::info!("{} has {} known bugs that can be recognized", path.display(), reader.bugs.len() - before);
        }
        Ok(KnownBugs(reader.bugs))
    }

    /// A sure match, or else a likely one.
    pub fn find(&self, failure: &Failure) -> Option<Known> {
        let id = failure.signature.id();
        let matches = self.0.iter().filter_map(|bug| Some((bug.matches(failure, &id)?, bug)));
        let (best, bug) = matches.min_by_key(|(how, _)| *how)?;
        Some(Known { link: bug.link.clone(), likely: best == Match::Likely })
    }
}

impl Bug {
    fn matches(&self, failure: &Failure, id: &String) -> Option<Match> {
        let signature = &failure.signature;
        if self.ids.contains(id) {
            return Some(Match::Sure);
        }
        let own_frames = Vec::from_iter(failure.frames_that_matter().filter(|frame| !is_generic(frame)));
        let shows = |function: &String| self.functions.contains(function);
        let has_message = !signature.text.is_empty() && self.messages.contains(&signature.text);
        // An assertion in `cast<>` says nothing without its caller.
        let has_place = signature.caller.as_ref().or(signature.function.as_ref()).is_some_and(shows);
        let has_frames = own_frames.len() >= TELLING_FRAMES && own_frames[..TELLING_FRAMES].iter().copied().all(shows);
        if has_message && has_place {
            let is_certain = (has_frames || own_frames.len() < TELLING_FRAMES) && signature.left_stale_by.is_none();
            return Some(if is_certain && !self.is_closed { Match::Sure } else { Match::Likely });
        }
        let is_own_assertion = signature.kind == Kind::Assertion && signature.caller.is_none();
        let is_likely = self.likely_ids.contains(id)
            || (has_message && is_own_assertion)
            || (signature.kind == Kind::Signal && has_frames && self.messages.is_empty());
        is_likely.then_some(Match::Likely)
    }
}

struct Reader {
    oracle: Oracle,
    bugs: Vec<Bug>,
}

impl Reader {
    fn read_path(&mut self, path: &Path) -> Result<()> {
        ensure!(path.exists(), "there is no such file or folder");
        let is_wanted = |entry: &DirEntry| entry.depth() == 0 || !store::is_beside_findings(entry.path());
        let mut entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_wanted);
        while let Some(entry) = entries.next() {
            let entry = entry?;
            let is_named = entry.depth() == 0;
            let read = if entry.path().join("finding.json").is_file() {
                // A link to a folder is not entered anyway, unless the user has named it.
                if entry.file_type().is_dir() || is_named {
                    entries.skip_current_dir();
                }
                Finding::read(entry.path()).and_then(|finding| self.read_finding(&finding))
            } else if entry.path().is_file() && (is_named || Tool::of_file(entry.path()).is_some()) {
                self.read_file(entry.path())
            } else {
                Ok(())
            };
            match read {
                Err(error) if !is_named => tracing::warn!("skipping {}: {error:#}", entry.path().display()),
                read => read?,
            }
        }
        Ok(())
    }

    fn read_finding(&mut self, finding: &Finding) -> Result<()> {
        let link = match (finding.marked.as_ref().map(|marked| &marked.mark), &finding.record.known) {
            (Some(Mark::Reported { url }), _) => url.clone(),
            (_, Some(Known { link, likely: false })) => link.clone(),
            _ => finding.folder.display().to_string(),
        };
        let mut bug = Bug { link, ..Bug::default() };
        // The same failure after a fix is another bug.
        if finding.status.fixed { &mut bug.likely_ids } else { &mut bug.ids }.extend(finding.ids().cloned());
        let llvm = self.oracle.llvm();
        // Another build may give it another signature, and so may a later optfuzz.
        let may_differ = finding.record.llvm.stamp != Some(llvm.stamp()) || finding.record.stale_analysis.is_some();
        if may_differ && let Ok(case) = Reproducer::parse(&finding.case, llvm.tool()) {
            match self.replay(&case.module, &case.command)? {
                // A slower build may outlast our patience on its way to the same crash.
                Some(failure) if failure.signature.kind.is_runaway() => bug.likely_ids.push(failure.signature.id()),
                Some(failure) => bug.ids.push(failure.signature.id()),
                None => {}
            }
        }
        self.bugs.push(bug);
        Ok(())
    }

    fn read_file(&mut self, path: &Path) -> Result<()> {
        static URL: LazyLock<Regex> = LazyLock::new(|| pattern(r#"https?://[^\s"'<>)]+"#));
        let text = self.oracle.text_of(Contents::read(path)?)?;
        if text.trim_start().starts_with(['[', '{']) {
            return tracker::read(&text)?.iter().try_for_each(|issue| self.read_issue(issue));
        }
        let link = URL.find(&text).map_or_else(|| path.display().to_string(), |url| url.as_str().into());
        let commands: Vec<Command> = commands_in(&text, self.oracle.llvm().tool()).collect::<Result<_>>()?;
        ensure!(!commands.is_empty(), "it has no RUN line");
        let target = self.oracle.llvm().target();
        if let Verdict::Rejected(rejection) = target.judge_respelled(&mut self.oracle, &text, &commands[0])?.verdict {
            tracing::warn!("{} cannot be replayed: {rejection}", path.display());
        }
        let mut bug = Bug { link, ..Bug::default() };
        for command in commands {
            self.add_replay(&mut bug, &text, &command)?;
        }
        if bug.ids.is_empty() && bug.likely_ids.is_empty() {
            tracing::debug!("{} does not fail on this LLVM", path.display());
        } else {
            self.bugs.push(bug);
        }
        Ok(())
    }

    fn read_issue(&mut self, issue: &Issue) -> Result<()> {
        let mut bug = Bug {
            link: issue.url.clone(),
            messages: issue.messages(),
            functions: issue.functions(),
            is_closed: issue.is_closed(),
            ..Bug::default()
        };
        for case in issue.reproducers(self.oracle.llvm().tool()) {
            self.add_replay(&mut bug, &case.module, &case.command)?;
        }
        if [&bug.ids, &bug.likely_ids, &bug.messages, &bug.functions].iter().any(|signs| !signs.is_empty()) {
            self.bugs.push(bug);
        }
        Ok(())
    }

    fn add_replay(&mut self, bug: &mut Bug, ir: &str, command: &Command) -> Result<()> {
        if let Some(failure) = self.replay(ir, command)? {
            // All hangs of a pass have one signature, and so have many of its wrong results.
            let kind = failure.signature.kind;
            let is_coarse = kind.is_runaway() || kind.is_signed_when_reduced();
            if is_coarse { &mut bug.likely_ids } else { &mut bug.ids }.push(failure.signature.id());
        }
        Ok(())
    }

    fn replay(&mut self, ir: &str, command: &Command) -> Result<Option<Failure>> {
        let llvm = self.oracle.llvm().clone();
        let mut failure = llvm.target().judge_respelled(&mut self.oracle, ir, command)?.verdict.failure();
        if let Some(failure) = &mut failure {
            failure.blame_staleness(&llvm, self.oracle.limits, ir, command)?;
        }
        Ok(failure)
    }
}
