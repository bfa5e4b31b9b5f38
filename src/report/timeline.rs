//! A campaign's own clock, which stands still while no hunt runs.

use std::ops::Range;
use std::time::{Duration, SystemTime};

use crate::store::Run;

pub struct Timeline {
    /// The stretches in which some run went on, in order, each with the time on the clock at its start.
    stretches: Vec<(Range<SystemTime>, Duration)>,
}

impl Timeline {
    /// The earliest run comes first.
    pub fn of(runs: &[Run]) -> Timeline {
        let mut timeline = Timeline { stretches: Vec::new() };
        for run in runs {
            let end = run.time_of(run.last());
            let so_far = timeline.length();
            match timeline.stretches.last_mut() {
                Some((last, _)) if run.started < last.end => last.end = last.end.max(end),
                _ => timeline.stretches.push((run.started..end, so_far)),
            }
        }
        timeline
    }

    pub fn at(&self, time: SystemTime) -> Duration {
        let begun = &self.stretches[..self.stretches.partition_point(|(stretch, _)| stretch.start <= time)];
        let Some((stretch, before)) = begun.last() else { return Duration::ZERO };
        *before + time.min(stretch.end).duration_since(stretch.start).unwrap_or_default()
    }

    pub fn length(&self) -> Duration {
        self.stretches.last().map(|(stretch, _)| self.at(stretch.end)).unwrap_or_default()
    }

    /// When the latest hunt began. Runs that overlap are one hunt, and so are the tasks of one Slurm array.
    pub fn latest_start(&self, runs: &[Run]) -> Option<SystemTime> {
        let last = runs.last()?;
        let is_in_same_array = |run: &&Run| run.slurm_array().is_some() && run.slurm_array() == last.slurm_array();
        let first = runs.iter().find(is_in_same_array).unwrap_or(last);
        self.stretches.iter().map(|(stretch, _)| stretch.start).rfind(|start| *start <= first.started)
    }
}
