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
use super::libfuzzer::{Host, engine_flags, install};
use super::progress::Progress;
use super::settings::Settings;
use crate::exec::libfuzzer;
use crate::files::CannotWrite;
use crate::search::SeedReport;

/// How often a job tells its supervisor how far it is.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// A job then makes way for a fresh one, which frees what libFuzzer has piled up and prunes the corpus as it starts.
const LIFETIME: Duration = Duration::from_secs(30 * 60);
/// With a large corpus it stays longer, so that starting takes no more than this share of the time.
const START_UP_SHARE: f64 = 0.05;
/// The exit code of a job that cannot write to the stores. After any other, a new job may fare better.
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

/// Is one of the supervisor's jobs until the deadline, a signal or old age, and talks to it on standard input and
/// output.
pub fn run_job() -> Result<Infallible> {
    nix::sys::prctl::set_pdeathsig(Signal::SIGKILL)?;
    nix::sys::prctl::set_name(c"optfuzz-job")?;
    let settings: &Settings = &serde_json::from_reader(std::io::stdin().lock())?;
    let stopped = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(Signal::SIGTERM as i32, Arc::clone(&stopped))?;
    let (deadline, started, mut reported, mut lifetime) = (settings.deadline, Instant::now(), Instant::now(), LIFETIME);
    let hunt = settings.llvm.load().and_then(|llvm| Hunt::new(&llvm, settings, Arc::clone(&stopped)));
    let hunt = hunt.unwrap_or_else(|error| libfuzzer::fail(&error, exit_code(&error)));
    let mut is_resuming = hunt.is_resuming();
    let after_run = move |hunt: &mut Hunt| {
        let ends_within = |time| deadline.is_some_and(|it| SystemTime::now() + time >= it);
        let mut messages = Vec::new();
        if is_resuming {
            lifetime = LIFETIME.max(started.elapsed().div_f64(START_UP_SHARE));
            is_resuming = hunt.is_resuming();
            messages.extend((!is_resuming).then_some(Message::Resumed(hunt.progress().runs)));
        }
        let is_old = started.elapsed() > lifetime && !ends_within(lifetime / 2);
        let is_over = stopped.load(Ordering::Relaxed) || ends_within(Duration::ZERO) || is_old;
        if !is_over {
            hunt.catch_up()?;
        }
        let names = hunt.found.drain(..).filter_map(|it| Some(it.file_name()?.to_string_lossy().into()));
        messages.extend(names.map(Message::Found));
        messages.extend(hunt.seed_reports().into_iter().map(Message::Seed));
        if is_over || !messages.is_empty() || reported.elapsed() >= HEARTBEAT {
            messages.push(Message::Heartbeat(hunt.progress()));
            reported = Instant::now();
        }
        for message in messages {
            writeln!(std::io::stdout(), "{}", serde_json::to_string(&message)?)?;
        }
        if is_over { libfuzzer::exit(0) } else { Ok(()) }
    };
    install(hunt, Host { after_run: Box::new(after_run), exit_code });

    // libFuzzer takes a seed of zero for none. Its handlers would leave a file behind when the job dies.
    let seed = format!("-seed={}", (settings.seed as u32 >> 1).max(1));
    let own = ["-verbosity=0", "-handle_term=0", "-exact_artifact_path=/dev/null", &seed].map(String::from);
    let arguments = ["optfuzz".into()].into_iter().chain(engine_flags()).chain(own);
    libfuzzer::run_driver(&arguments.map(CString::new).collect::<Result<Vec<_>, _>>()?)
}

pub struct Job {
    process: Child,
    readers: Vec<JoinHandle<()>>,
    pub messages: Receiver<Message>,
}

impl Job {
    pub fn start(settings: &Settings) -> Result<Job> {
        let mut command = Command::new("/proc/self/exe");
        command.arg0("optfuzz").arg("job");
        // Out of the terminal's reach, so that the supervisor decides what Ctrl-C stops.
        command.process_group(0).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (mut process, (sender, messages)) = (command.spawn()?, channel());
        // An argument could not hold thousands of seeds. If the job dies before it has read this, its status says so.
        process.stdin.take().map(|it| serde_json::to_writer(BufWriter::new(it), settings));
        let reports =
            process.stdout.take().map(|it| relay(it, sender.clone(), |line| serde_json::from_str(&line).ok()));
        let log = |line: String| (!CHATTER.iter().any(|it| line.starts_with(it))).then_some(Message::Log(line));
        let readers = reports.into_iter().chain(process.stderr.take().map(|it| relay(it, sender, log))).collect();
        Ok(Job { process, readers, messages })
    }

    pub fn signal(&self, signal: Signal) {
        // It fails only if the job has just ended.
        kill(Pid::from_raw(self.process.id().cast_signed()), signal).ok();
    }

    /// How it has ended, if it has. All of its messages have then arrived.
    pub fn status(&mut self) -> Result<Option<ExitStatus>> {
        let status = self.process.try_wait()?;
        if status.is_some() {
            self.readers.drain(..).for_each(|it| drop(it.join()));
        }
        Ok(status)
    }
}

fn relay(
    output: impl Read + Send + 'static,
    sender: Sender<Message>,
    read: fn(String) -> Option<Message>,
) -> JoinHandle<()> {
    let lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
    let messages = lines.filter_map(move |line| read(String::from_utf8_lossy(&line).into()));
    std::thread::spawn(move || messages.for_each(|it| drop(sender.send(it))))
}
