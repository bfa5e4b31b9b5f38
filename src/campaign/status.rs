//! Shows how a hunt is going: live on a terminal, and elsewhere as a line every so often.

use std::collections::VecDeque;
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use super::progress::Progress;
use crate::logging::BARS;

/// How many of the newest findings are shown.
const NEWEST: usize = 3;
/// How many of the commonest reasons to set a failure aside are shown.
const COMMONEST: usize = 3;
/// The live speed is averaged over this long.
const WINDOW: Duration = Duration::from_secs(10);

pub struct StatusDisplay {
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

impl StatusDisplay {
    pub fn new(jobs: usize, deadline: Option<SystemTime>) -> Result<StatusDisplay> {
        let template = if deadline.is_some() { "{wide_bar:.cyan/dim} {prefix}\n{msg}" } else { "{prefix}\n{msg}" };
        let bar = BARS.add(ProgressBar::no_length().with_style(ProgressStyle::with_template(template)?));
        Ok(StatusDisplay {
            bar,
            jobs,
            started: Instant::now(),
            deadline,
            newest: VecDeque::new(),
            recent: VecDeque::new(),
        })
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
        while self.recent.front().is_some_and(|(moment, _)| moment.elapsed() > WINDOW) {
            self.recent.pop_front();
        }
        self.recent.push_back((Instant::now(), progress.runs));
        let Progress { runs, rejected, failed, edges, findings, .. } = *progress;
        let (then, earlier) = self.recent[0];
        let elapsed = self.elapsed();
        let rate = (runs - earlier) as f64 / then.elapsed().as_secs_f64().max(1.0);
        if let Some(left) = self.time_left() {
            self.bar.set_length((elapsed + left).as_secs().max(1));
            self.bar.set_position(elapsed.as_secs());
        }
        self.bar.set_prefix(match self.time_left() {
            Some(left) => format!("{} left", whole_seconds(left)),
            None => format!("{}, until Ctrl-C", whole_seconds(elapsed)),
        });
        let invalid = percent(rejected, runs);
        let failing = percent(failed, runs);
        let mut lines = vec![
            format!("cases     {}, {rate:.0} a second", HumanCount(runs)),
            format!("coverage  {} edges", HumanCount(edges as u64)),
            format!("waste     {invalid}% invalid, {failing}% failing, {}", self.other_waste(progress)),
            format!("findings  {findings} new"),
        ];
        for name in &self.newest {
            lines.push(format!("          {name}"));
        }
        for (index, (count, reason)) in progress.set_aside().into_iter().take(COMMONEST).enumerate() {
            let label = if index == 0 { "set aside" } else { "" };
            lines.push(format!("{label:9} {}: {reason}", HumanCount(count)));
        }
        self.bar.set_message(lines.join("\n"));
    }

    fn other_waste(&self, progress: &Progress) -> String {
        let Progress { compared, conclusive, reducing, .. } = *progress;
        let mut parts = progress.mismatches();
        if compared > 0 {
            parts.push(format!("{}% inconclusive", percent(compared - conclusive, compared)));
        }
        let set_aside: u64 = progress.unconfirmed.values().sum();
        if set_aside > 0 {
            parts.push(format!("{set_aside} set aside"));
        }
        let share = percent(reducing.as_secs(), self.elapsed().as_secs() * self.jobs as u64);
        parts.push(format!("{share}% of the time reducing"));
        parts.join(", ")
    }

    /// Logs a line, unless the live status says it all.
    pub fn log(&self, progress: &Progress) {
        if BARS.is_hidden() {
            let left = self.time_left().map(|time| format!("; {} left", whole_seconds(time))).unwrap_or_default();
            tracing::info!("{}; {}{left}", self.describe(progress), self.other_waste(progress));
        }
    }

    pub fn describe(&self, progress: &Progress) -> String {
        let Progress { runs, rejected, failed, edges, findings, .. } = *progress;
        let time = whole_seconds(self.elapsed());
        let rate = runs as f64 / self.elapsed().as_secs_f64();
        let edges = if edges > 0 { format!("{edges} edges, ") } else { String::new() };
        format!(
            "{time}: {runs} runs ({rate:.0}/s, {rejected} invalid, {failed} failed), {edges}new findings: {findings}"
        )
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }
}
