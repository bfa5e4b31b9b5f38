//! A job is a process, since libFuzzer takes over the one that it is in. Here are both ends: the job, and its handle.

use std::convert::Infallible;
use std::ffi::CString;
use std::io::{BufRead, BufReader, BufWriter, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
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
use super::libfuzzer::{Host, install, libfuzzer_flags};
use super::progress::Progress;
use super::settings::Settings;
use crate::exec::libfuzzer;
use crate::files::CannotWrite;
use crate::search::SeedReport;

/// How often a job tells its supervisor how far it is.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// After this long a job is replaced. That frees libFuzzer's memory, and the new job prunes the corpus as it starts.
const LIFETIME: Duration = Duration::from_secs(30 * 60);
/// With a large corpus it stays longer, so that starting takes no more than this share of the time.
const START_UP_SHARE: f64 = 0.05;
/// The exit code of a job that cannot write to the stores. It ends the hunt. After any other, the job is replaced.
pub const CANNOT_WRITE: i32 = 74;
/// How the lines start that libFuzzer prints however quiet it is asked to be.
const CHATTER: &[&str] = &["INFO:", "WARNING:", "#", "This may also happen"];

#[derive(Serialize, Deserialize)]
pub enum Message {
    Heartbeat(Progress),
    /// It has run the stored corpus, of about this many cases.
    Resumed(u64),
    /// With the name of the folder.
    Found(String),
    Seed(SeedReport),
    Log(String),
}

fn exit_code(error: &anyhow::Error) -> i32 {
    if error.is::<CannotWrite>() { CANNOT_WRITE } else { 2 }
}

/// The `main` of a job. It reads its settings from standard input, and writes [`Message`]s to standard output.
pub fn run_job() -> Result<Infallible> {
    nix::sys::prctl::set_pdeathsig(Signal::SIGKILL)?;
    nix::sys::prctl::set_name(c"optfuzz-job")?;
    let settings: &Settings = &serde_json::from_reader(std::io::stdin().lock())?;
    let stopped = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(Signal::SIGTERM as i32, Arc::clone(&stopped))?;
    let started = Instant::now();
    let hunt = settings.llvm.load().and_then(|llvm| Hunt::new(&llvm, settings, Arc::clone(&stopped)));
    let hunt = hunt.unwrap_or_else(|error| libfuzzer::fail(&error, exit_code(&error)));
    let mut state = JobState {
        deadline: settings.deadline,
        stopped,
        started,
        last_heartbeat: started,
        lifetime: LIFETIME,
        is_resuming: hunt.is_resuming(),
    };
    install(hunt, Host { after_run: Box::new(move |hunt| state.after_run(hunt)), exit_code });

    // libFuzzer takes a seed of zero for none. Its handlers would leave a file behind when the job dies.
    let seed = format!("-seed={}", (settings.seed as u32 >> 1).max(1));
    let own = ["-verbosity=0", "-handle_term=0", "-exact_artifact_path=/dev/null", &seed].map(String::from);
    let arguments = ["optfuzz".into()].into_iter().chain(libfuzzer_flags()).chain(own);
    libfuzzer::run_driver(&arguments.map(CString::new).collect::<Result<Vec<_>, _>>()?)
}

/// What a job keeps in order to know when to report, and when to end.
struct JobState {
    deadline: Option<SystemTime>,
    stopped: Arc<AtomicBool>,
    started: Instant,
    last_heartbeat: Instant,
    lifetime: Duration,
    is_resuming: bool,
}

impl JobState {
    fn ends_within(&self, time: Duration) -> bool {
        self.deadline.is_some_and(|deadline| SystemTime::now() + time >= deadline)
    }

    fn is_over(&self) -> bool {
        // Close to the deadline, a new job would not be worth its start.
        let is_old = self.started.elapsed() > self.lifetime && !self.ends_within(self.lifetime / 2);
        self.stopped.load(Ordering::Relaxed) || self.ends_within(Duration::ZERO) || is_old
    }

    /// Tells the supervisor what is new, and exits if the job is over.
    fn after_run(&mut self, hunt: &mut Hunt) -> Result<()> {
        let mut messages = Vec::new();
        if self.is_resuming {
            self.lifetime = LIFETIME.max(self.started.elapsed().div_f64(START_UP_SHARE));
            self.is_resuming = hunt.is_resuming();
            if !self.is_resuming {
                messages.push(Message::Resumed(hunt.progress().runs));
            }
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
        if is_over { libfuzzer::exit(0) } else { Ok(()) }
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
            readers.push(relay(log, sender, log_message));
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

fn log_message(line: String) -> Option<Message> {
    let is_chatter = CHATTER.iter().any(|start| line.starts_with(start));
    if is_chatter { None } else { Some(Message::Log(line)) }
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
