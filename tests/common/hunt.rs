//! An `optfuzz run` that goes on while the test does things to it.

use std::io::{BufRead, BufReader, Lines};
use std::path::Path;
use std::process::{Child, ChildStderr, Command, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::{Llvm, Output, text};

/// Enough to show that a hunt is under way.
const SOME_RUNS: u64 = 50;

pub struct Hunt {
    process: Child,
    lines: Lines<BufReader<ChildStderr>>,
    /// As far as it has been read.
    pub log: String,
}

impl Llvm {
    /// The time only ends a test that would otherwise wait forever.
    pub fn hunt_command(&self, folder: &Path, arguments: &[&str]) -> Command {
        let mut command = self.command();
        command.args(["run", "--time", "5m", "--dir", text(folder)]).args(arguments);
        command
    }

    /// Hunts until a line of the log holds `awaited`, then stops as Ctrl-C would. Returns the log up to that line.
    pub fn hunt_until(&self, folder: &Path, arguments: &[&str], awaited: &str) -> String {
        self.hunt_and_stop(folder, arguments, |hunt| hunt.wait_for(awaited))
    }

    /// Likewise, until a line of status counts some runs.
    pub fn hunt_briefly(&self, folder: &Path, arguments: &[&str]) -> String {
        self.hunt_and_stop(folder, arguments, Hunt::wait_for_runs)
    }

    fn hunt_and_stop(&self, folder: &Path, arguments: &[&str], wait: impl FnOnce(&mut Hunt)) -> String {
        let mut hunt = Hunt::start(self.hunt_command(folder, arguments).args(["--seed", "1"]));
        wait(&mut hunt);
        let log = hunt.log.clone();
        let output = hunt.stop(Signal::SIGINT);
        let is_news = arguments.contains(&"--fail-on-new") && output.stderr.contains("found ");
        output.exits_with(is_news.into());
        log
    }
}

impl Hunt {
    pub fn start(command: &mut Command) -> Hunt {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        Hunt { lines: BufReader::new(process.stderr.take().unwrap()).lines(), process, log: String::new() }
    }

    /// Reads the log up to the next line that holds `awaited`.
    pub fn wait_for(&mut self, awaited: &str) {
        for line in self.lines.by_ref().map(Result::unwrap) {
            self.log += &format!("{line}\n");
            if line.contains(awaited) {
                return;
            }
        }
        panic!("no `{awaited}` in:\n{}", self.log);
    }

    /// Reads the log up to the next line of status that counts some runs. On a busy machine the first counts none.
    pub fn wait_for_runs(&mut self) {
        loop {
            self.wait_for(" runs (");
            let (before, _) = self.log.rsplit_once(" runs (").unwrap();
            let runs: u64 = before.rsplit(' ').next().unwrap().parse().unwrap();
            if runs >= SOME_RUNS {
                return;
            }
        }
    }

    pub fn jobs(&self) -> Vec<Pid> {
        let listed =
            super::run(Command::new("pgrep").args(["-x", "optfuzz-job", "-P", &self.process.id().to_string()]));
        listed.stdout.lines().map(|line| Pid::from_raw(line.parse().unwrap())).collect()
    }

    pub fn stop(mut self, signal: Signal) -> Output {
        kill(Pid::from_raw(self.process.id().cast_signed()), signal).unwrap();
        self.log.extend(self.lines.by_ref().map(|line| line.unwrap() + "\n"));
        let stdout = std::io::read_to_string(self.process.stdout.take().unwrap()).unwrap();
        Output { code: self.process.wait().unwrap().code(), stdout, stderr: std::mem::take(&mut self.log) }
    }
}

impl Drop for Hunt {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
