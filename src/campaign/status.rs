//! Shows how a hunt is going: live on a terminal, and elsewhere as a line every so often.

use std::collections::VecDeque;
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use itertools::Itertools;

use super::progress::Progress;
use crate::logging::BARS;

/// How many of the newest findings are shown.
const NEWEST: usize = 3;
/// How many of the commonest reasons to set a failure aside are.
const COMMONEST: usize = 3;
/// The live speed is that of this last stretch.
const WINDOW: Duration = Duration::from_secs(10);

pub struct Status {
    bar: ProgressBar,
    jobs: usize,
    started: Instant,
    deadline: Option<SystemTime>,
    newest: VecDeque<String>,
    /// How many runs there had been at each moment of the window.
    recent: VecDeque<(Instant, u64)>,
}

fn whole_seconds(time: Duration) -> humantime::FormattedDuration {
    humantime::format_duration(Duration::from_secs(time.as_secs()))
}

fn percent(part: u64, whole: u64) -> u64 {
    100 * part / whole.max(1)
}

impl Status {
    pub fn new(jobs: usize, deadline: Option<SystemTime>) -> Result<Status> {
        let template = if deadline.is_some() { "{wide_bar:.cyan/dim} {prefix}\n{msg}" } else { "{prefix}\n{msg}" };
        let bar = BARS.add(ProgressBar::no_length().with_style(ProgressStyle::with_template(template)?));
        Ok(Status { bar, jobs, started: Instant::now(), deadline, newest: VecDeque::new(), recent: VecDeque::new() })
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn time_left(&self) -> Option<Duration> {
        Some(self.deadline?.duration_since(SystemTime::now()).unwrap_or_default())
    }

    pub fn note(&mut self, finding: String) {
        self.newest.push_front(finding);
        self.newest.truncate(NEWEST);
    }

    pub fn show(&mut self, progress: &Progress) {
        while self.recent.front().is_some_and(|it| it.0.elapsed() > WINDOW) {
            self.recent.pop_front();
        }
        self.recent.push_back((Instant::now(), progress.runs));
        let Progress { runs, rejected, failed, edges, findings, .. } = *progress;
        let ((then, earlier), elapsed) = (self.recent[0], self.elapsed());
        let rate = (runs - earlier) as f64 / then.elapsed().as_secs_f64().max(1.0);
        if let Some(left) = self.time_left() {
            self.bar.set_length((elapsed + left).as_secs().max(1));
            self.bar.set_position(elapsed.as_secs());
        }
        self.bar.set_prefix(match self.time_left() {
            Some(left) => format!("{} left", whole_seconds(left)),
            None => format!("{}, until Ctrl-C", whole_seconds(elapsed)),
        });
        let (invalid, failing) = (percent(rejected, runs), percent(failed, runs));
        let lines = [
            format!("cases     {}, {rate:.0} a second", HumanCount(runs)),
            format!("coverage  {} edges", HumanCount(edges as u64)),
            format!("waste     {invalid}% invalid, {failing}% failing, {}", self.other_waste(progress)),
            format!("findings  {findings} new"),
        ];
        let newest = self.newest.iter().map(|name| format!("          {name}"));
        let reasons = progress.set_aside().into_iter().take(COMMONEST).enumerate();
        let reasons = reasons.map(|(index, (count, reason))| {
            format!("{:9} {}: {reason}", if index == 0 { "set aside" } else { "" }, HumanCount(count))
        });
        self.bar.set_message(lines.into_iter().chain(newest).chain(reasons).join("\n"));
    }

    fn other_waste(&self, progress: &Progress) -> String {
        let Progress { compared, conclusive, reducing, .. } = *progress;
        let mismatches = progress.mismatches().into_iter().map(|mismatch| mismatch + ", ").join("");
        let inconclusive =
            (compared > 0).then(|| format!("{}% inconclusive, ", percent(compared - conclusive, compared)));
        let share = percent(reducing.as_secs(), self.elapsed().as_secs() * self.jobs as u64);
        let set_aside = match progress.unconfirmed.values().sum::<u64>() {
            0 => String::new(),
            count => format!("{count} set aside, "),
        };
        format!("{mismatches}{}{set_aside}{share}% of the time reducing", inconclusive.unwrap_or_default())
    }

    /// Logs a line, unless the live status says it all.
    pub fn log(&self, progress: &Progress) {
        if BARS.is_hidden() {
            let left = self.time_left().map(|it| format!("; {} left", whole_seconds(it))).unwrap_or_default();
            tracing::info!("{}; {}{left}", self.describe(progress), self.other_waste(progress));
        }
    }

    pub fn describe(&self, progress: &Progress) -> String {
        let Progress { runs, rejected, failed, edges, findings, .. } = *progress;
        let (time, rate) = (whole_seconds(self.elapsed()), runs as f64 / self.elapsed().as_secs_f64());
        let edges = if edges > 0 { format!("{edges} edges, ") } else { String::new() };
        format!(
            "{time}: {runs} runs ({rate:.0}/s, {rejected} invalid, {failed} failed), {edges}new findings: {findings}"
        )
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }
}
