//! A job is a process, so that its death costs a hunt no more than one case. Here are both ends: the job, and its handle.

use std::io::{BufRead, BufReader, BufWriter, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitCode, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde::{Deserialize, Serialize};

use super::hunt::Hunt;
use super::progress::Progress;
use super::settings::{MAX_CASE_BYTES, Settings};
use crate::files::CannotWrite;
use crate::logging;
use crate::search::SeedReport;

/// How often a job tells its supervisor how far it is.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// After this long a job is replaced. The new one prunes the corpus as it starts, and counts hits afresh.
const LIFETIME: Duration = Duration::from_secs(2 * 60 * 60);
/// The exit code of a job that cannot write to the stores. It ends the hunt. After any other, the job is replaced.
pub const CANNOT_WRITE: u8 = 74;

#[derive(Serialize, Deserialize)]
pub enum Message {
    Heartbeat(Progress),
    /// It has run the stored corpus, of this many cases.
    Resumed(u64),
    /// With the name of the folder.
    Found(String),
    Seed(SeedReport),
    Log(String),
}

/// The `main` of a job. It reads its settings from standard input, and writes [`Message`]s to standard output.
pub fn run_job() -> ExitCode {
    let Err(error) = hunt() else { return ExitCode::SUCCESS };
    logging::print(&format!("error: {error:#}"));
    ExitCode::from(if error.is::<CannotWrite>() { CANNOT_WRITE } else { 2 })
}

fn hunt() -> Result<()> {
    nix::sys::prctl::set_pdeathsig(Signal::SIGKILL)?;
    nix::sys::prctl::set_name(c"optfuzz-job")?;
    let settings: &Settings = &serde_json::from_reader(std::io::stdin().lock())?;
    let stopped = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(Signal::SIGTERM as i32, Arc::clone(&stopped))?;
    let started = Instant::now();
    let mut hunt = Hunt::new(&settings.llvm.load()?, settings, Arc::clone(&stopped))?;
    let mut state = JobState {
        deadline: settings.deadline,
        stopped,
        started,
        last_heartbeat: started,
        is_resuming: hunt.is_resuming(),
    };
    while state.report(&mut hunt)? {
        if let Some(text) = hunt.next_input(MAX_CASE_BYTES)? {
            hunt.run(&text)?;
        }
    }
    Ok(())
}

/// What a job keeps in order to know when to report, and when to end.
struct JobState {
    deadline: Option<SystemTime>,
    stopped: Arc<AtomicBool>,
    started: Instant,
    last_heartbeat: Instant,
    is_resuming: bool,
}

impl JobState {
    fn ends_within(&self, time: Duration) -> bool {
        self.deadline.is_some_and(|deadline| SystemTime::now() + time >= deadline)
    }

    fn is_over(&self) -> bool {
        // Close to the deadline, a new job would not be worth its start.
        let is_old = self.started.elapsed() > LIFETIME && !self.ends_within(LIFETIME / 2);
        self.stopped.load(Ordering::Relaxed) || self.ends_within(Duration::ZERO) || is_old
    }

    /// Tells the supervisor what is new. Returns whether the job goes on.
    fn report(&mut self, hunt: &mut Hunt) -> Result<bool> {
        let mut messages = Vec::new();
        if self.is_resuming && !hunt.is_resuming() {
            self.is_resuming = false;
            messages.push(Message::Resumed(hunt.replayed));
        }
        let is_over = self.is_over();
        if !is_over {
            hunt.catch_up()?;
        }
        for folder in hunt.found.drain(..) {
            if let Some(name) = folder.file_name() {
                messages.push(Message::Found(name.to_string_lossy().into()));
            }
        }
        messages.extend(hunt.seed_reports().into_iter().map(Message::Seed));
        if is_over || !messages.is_empty() || self.last_heartbeat.elapsed() >= HEARTBEAT {
            messages.push(Message::Heartbeat(hunt.progress()));
            self.last_heartbeat = Instant::now();
        }
        for message in messages {
            writeln!(std::io::stdout(), "{}", serde_json::to_string(&message)?)?;
        }
        Ok(!is_over)
    }
}

/// The supervisor's end of a job.
pub struct JobHandle {
    process: Child,
    readers: Vec<JoinHandle<()>>,
    pub messages: Receiver<Message>,
}

impl JobHandle {
    pub fn start(settings: &Settings) -> Result<JobHandle> {
        let mut command = Command::new("/proc/self/exe");
        command.arg0("optfuzz").arg("job");
        // Out of the terminal's reach, so that the supervisor decides what Ctrl-C stops.
        command.process_group(0).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = command.spawn()?;
        // An argument could not hold thousands of seeds. If the job dies before it has read this, its status says so.
        if let Some(input) = process.stdin.take() {
            serde_json::to_writer(BufWriter::new(input), settings).ok();
        }
        let (sender, messages) = channel();
        let mut readers = Vec::new();
        if let Some(output) = process.stdout.take() {
            readers.push(relay(output, sender.clone(), |line| serde_json::from_str(&line).ok()));
        }
        if let Some(log) = process.stderr.take() {
            readers.push(relay(log, sender, |line| Some(Message::Log(line))));
        }
        Ok(JobHandle { process, readers, messages })
    }

    pub fn signal(&self, signal: Signal) {
        // It fails only if the job has just ended.
        kill(Pid::from_raw(self.process.id().cast_signed()), signal).ok();
    }

    /// How it has ended, if it has. All of its messages have then arrived.
    pub fn status(&mut self) -> Result<Option<ExitStatus>> {
        let status = self.process.try_wait()?;
        if status.is_some() {
            for reader in self.readers.drain(..) {
                reader.join().ok();
            }
        }
        Ok(status)
    }
}

/// Starts a thread that turns each line of `output` into a message.
fn relay(
    output: impl Read + Send + 'static,
    sender: Sender<Message>,
    read: fn(String) -> Option<Message>,
) -> JoinHandle<()> {
    std::thread::spawn(move || {
        for line in BufReader::new(output).split(b'\n').map_while(Result::ok) {
            if let Some(message) = read(String::from_utf8_lossy(&line).into()) {
                sender.send(message).ok();
            }
        }
    })
}
