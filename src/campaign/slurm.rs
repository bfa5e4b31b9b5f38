//! Hunts as a Slurm job array, each of whose tasks runs the user's own command on a folder that all nodes share.

use std::env;
use std::ffi::OsString;
use std::io::{Seek, Write};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::files;
use crate::store::{Findings, Run};

/// Tells a task from the command that submits it, which may itself be running under Slurm.
const IS_TASK: &str = "OPTFUZZ_SLURM_TASK";
/// What Slurm allows beyond the hunt's own time, for the start and for the reductions in hand.
const MARGIN: Duration = Duration::from_secs(300);

pub struct Array<'a> {
    pub tasks: usize,
    pub jobs: Option<usize>,
    pub time: Option<Duration>,
    pub folder: &'a Path,
    /// They come last, so they override ours.
    pub options: &'a [String],
}

impl Array<'_> {
    /// Returns the id of the array.
    pub fn submit(&self) -> Result<String> {
        let sbatch = which::which("sbatch").context("--slurm needs Slurm's `sbatch`, which is not on the PATH")?;
        let logs = std::path::absolute(Run::folder(self.folder))?;
        // In a pattern for Slurm, a backslash turns all replacements off.
        let pattern =
            logs.to_str().filter(|name| !name.contains('\\')).context("Slurm cannot log to a folder of this name")?;
        Findings::open(self.folder)?;
        files::writable_folder(&logs)?;
        let mut command = Command::new(sbatch);
        command.args(["--parsable", "--job-name=optfuzz", "--requeue", "--open-mode=append"]);
        command.arg(format!("--array=0-{}", self.tasks - 1));
        command.arg(format!("--output={}/slurm-%A_%a.log", pattern.replace('%', "%%")));
        command.args(self.jobs.map(|jobs| format!("--cpus-per-task={jobs}")));
        command.args(self.time.map(|time| format!("--time={}", time.saturating_add(MARGIN).as_secs().div_ceil(60))));
        let mut input = tempfile::tempfile().context(crate::files::CannotWrite::Temporary)?;
        input.write_all(&script()?)?;
        input.rewind()?;
        let output = command.args(self.options).stdin(input).stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "sbatch failed ({})", output.status);
        // The name of the cluster may follow.
        Ok(String::from_utf8_lossy(&output.stdout).split([';', '\n']).next().unwrap_or_default().into())
    }
}

/// This command again, in this folder and with our variables, whatever `--chdir` and `--export` say.
fn script() -> Result<Vec<u8>> {
    let variables = env::vars_os().filter(|(name, _)| name.as_bytes().starts_with(b"OPTFUZZ_"));
    let mut words: Vec<OsString> = vec!["exec".into(), "/usr/bin/env".into(), format!("{IS_TASK}=1").into()];
    words.extend(variables.map(|(name, value)| [name, value].join("=".as_ref())));
    words.extend([env::current_exe()?.into()].into_iter().chain(env::args_os().skip(1)));
    let folder = env::current_dir()?;
    let folder = shlex::bytes::try_quote(folder.as_os_str().as_bytes())?;
    let command = shlex::bytes::try_join(words.iter().map(|word| word.as_bytes()))?;
    Ok([&b"#!/bin/sh\ncd "[..], &folder, b" && ", &command, b"\n"].concat())
}

/// The task of an array that this process is.
pub struct Task {
    /// Such as `1234_0`. It stays the same when the task is pre-empted and starts again.
    pub name: String,
    /// The cores that Slurm has given it. Where it doesn't enforce that, the process sees all of the node's.
    pub cores: Option<usize>,
}

impl Task {
    pub fn current() -> Option<Task> {
        env::var_os(IS_TASK)?;
        let array = env::var("SLURM_ARRAY_JOB_ID").unwrap_or_default();
        let index = env::var("SLURM_ARRAY_TASK_ID").unwrap_or_default();
        let cores = env::var("SLURM_CPUS_ON_NODE").ok().and_then(|count| count.parse().ok());
        Some(Task { name: format!("{array}_{index}"), cores })
    }

    /// How long it has hunted before it was pre-empted.
    pub fn time_spent(&self, campaign: &Path) -> Result<Duration> {
        let runs = Run::read_all(campaign)?.into_iter().filter(|run| run.slurm_task.as_ref() == Some(&self.name));
        Ok(Duration::from_secs(runs.map(|run| u64::from(run.last().seconds)).sum()))
    }

    /// A seed of its own, which is another after each pre-emption.
    pub fn seed(&self, shared: u64) -> u64 {
        let start = [self.name.clone(), env::var("SLURM_RESTART_COUNT").unwrap_or_default()].join(" ");
        xxhash_rust::xxh3::xxh3_64_with_seed(start.as_bytes(), shared)
    }
}
