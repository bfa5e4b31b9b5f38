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
            let (end, so_far) = (run.time_of(run.last()), timeline.length());
            match timeline.stretches.last_mut() {
                Some((last, _)) if run.started < last.end => last.end = last.end.max(end),
                _ => timeline.stretches.push((run.started..end, so_far)),
            }
        }
        timeline
    }

    pub fn at(&self, time: SystemTime) -> Duration {
        let begun = &self.stretches[..self.stretches.partition_point(|it| it.0.start <= time)];
        let Some((stretch, before)) = begun.last() else { return Duration::ZERO };
        *before + time.min(stretch.end).duration_since(stretch.start).unwrap_or_default()
    }

    pub fn length(&self) -> Duration {
        self.stretches.last().map(|it| self.at(it.0.end)).unwrap_or_default()
    }

    /// When the latest hunt began. Runs that overlap are one hunt, and so are the tasks of one Slurm array.
    pub fn latest_start(&self, runs: &[Run]) -> Option<SystemTime> {
        let last = runs.last()?;
        let first = runs.iter().find(|it| it.slurm_array().is_some() && it.slurm_array() == last.slurm_array());
        self.stretches.iter().map(|it| it.0.start).rfind(|start| *start <= first.unwrap_or(last).started)
    }
}
