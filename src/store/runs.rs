//! The store behind `runs/`: how far each `optfuzz run` had come at each time.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::finding::Build;
use super::layout::RUNS;
use super::unconfirmed::Counts;
use super::versioned;
use crate::files;

/// Samples are at least this share of the run's age apart, so a night has a few hundred.
const SPACING: f64 = 0.01;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Sample {
    pub seconds: u32,
    pub cases: u64,
    pub edges: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Run {
    /// The name of its file.
    #[serde(skip)]
    pub(super) name: OsString,
    #[serde(with = "versioned::time")]
    pub started: SystemTime,
    pub host: String,
    pub jobs: usize,
    pub llvm: Build,
    /// Such as `1234_0`. A task that was pre-empted has several runs.
    pub slurm_task: Option<String>,
    pub samples: Vec<Sample>,
    /// The failures that did not become findings.
    #[serde(default, skip_serializing_if = "Counts::is_empty")]
    pub unconfirmed: Counts,
}

impl Run {
    pub fn start(campaign: &Path, jobs: usize, llvm: Build, slurm_task: Option<String>) -> Result<Run> {
        files::writable_folder(&campaign.join(RUNS))?;
        let started = SystemTime::now();
        let host = gethostname::gethostname().to_string_lossy().into_owned();
        let time = humantime::format_rfc3339_seconds(started).to_string().replace(':', "");
        let name = format!("{time}-{:08x}.json", rand::random::<u32>()).into();
        Ok(Run { name, started, host, jobs, llvm, slurm_task, samples: Vec::new(), unconfirmed: Counts::new() })
    }

    /// The earliest comes first. Damaged files are logged and left out.
    pub fn read_all(campaign: &Path) -> Result<Vec<Run>> {
        let mut runs = Vec::new();
        for path in files::entries(&campaign.join(RUNS))? {
            if path.extension() != Some("json".as_ref()) {
                continue;
            }
            match versioned::read(&path) {
                Ok(Some(run)) => runs.push(Run { name: path.file_name().unwrap_or_default().into(), ..run }),
                Ok(None) => {}
                Err(error) => tracing::warn!("{error:#}. That run is left out."),
            }
        }
        runs.sort_by_key(|run| run.started);
        Ok(runs)
    }

    /// The folder for a run's other files, such as its log.
    pub fn folder(campaign: &Path) -> PathBuf {
        campaign.join(RUNS)
    }

    /// The id of the array that it was a task of.
    pub fn slurm_array(&self) -> Option<&str> {
        self.slurm_task.as_ref()?.split('_').next()
    }

    pub fn last(&self) -> Sample {
        self.samples.last().copied().unwrap_or_default()
    }

    pub fn time_of(&self, sample: Sample) -> SystemTime {
        self.started + Duration::from_secs(sample.seconds.into())
    }

    /// Appends a sample, in place of the last if that was too close to the one before it.
    pub fn add(&mut self, sample: Sample) {
        if let [.., before, last] = self.samples[..]
            && f64::from(last.seconds - before.seconds) < SPACING * f64::from(last.seconds)
        {
            self.samples.pop();
        }
        self.samples.push(sample);
    }

    pub fn write(&self, campaign: &Path) -> Result<()> {
        versioned::write(&campaign.join(RUNS).join(&self.name), self)
    }
}
