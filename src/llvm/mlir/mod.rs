//! Runs cases in `mlir-opt` and `fir-opt`, which have no C API: the tool itself becomes a fork server.

mod discover;
mod listing;
#[allow(unsafe_code)]
mod server;
mod trace;

use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};

pub use discover::discover;
pub use listing::Listing;
pub use server::Server;

use super::elf::Image;
use super::opt::Opt;
use super::{Breakpoints, Cause, Crash, Job, Outcome, Rejection};
use trace::Trace;

/// One thread, so that a failure repeats, and no copy of an operation in each diagnostic.
const ALWAYS: &[&str] = &["--mlir-disable-threading", "--mlir-print-op-on-diagnostic=false"];
/// The form that our model reads.
const GENERIC: &[&str] = &["--mlir-print-op-generic", "--mlir-print-debuginfo", "--mlir-print-local-scope"];
/// A line before and after each pass. It leaves the regions out of the result too.
const TRACED: &[&str] = &["--mlir-print-ir-before-all", "--mlir-print-ir-after-all", "--mlir-print-skip-regions"];

/// How one run of a tool has ended.
pub struct Ended {
    /// None if it has succeeded.
    pub cause: Option<Cause>,
    pub printed: String,
    pub log: String,
    pub frames: Vec<String>,
}

/// The servers of one tool that nobody is using. Starting one takes as long as twenty cases.
pub struct Servers {
    opt: Opt,
    idle: Mutex<Vec<Server>>,
}

impl Servers {
    /// Returns them with the tool and those of its libraries that hold passes.
    pub fn start(opt: &Opt) -> Result<(Servers, Vec<Image>)> {
        let server = Server::start(&opt.path, None)?;
        let images = server.images()?;
        Ok((Servers { opt: opt.clone(), idle: Mutex::new(vec![server]) }, images))
    }

    /// Runs a job in any server. With breakpoints it takes one of its own, which it leaves in `own`.
    pub fn run(
        &self,
        job: &Job,
        images: &[Image],
        breakpoints: Option<&Breakpoints>,
        own: &mut Option<Server>,
    ) -> Result<Outcome> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = match own.take().or_else(|| breakpoints.is_none().then(|| idle().pop()).flatten()) {
            Some(server) => server,
            None => Server::start(&self.opt.path, breakpoints)?.planted(images, breakpoints)?,
        };
        let listing = self.opt.listing.as_ref().context("it is no tool of MLIR's")?;
        let outcome = run(job, listing, |arguments| server.run(job, arguments, images))?;
        match outcome {
            Outcome::Crashed(Crash { cause, .. }) if cause.is_external() => {}
            _ if breakpoints.is_some() => *own = Some(server),
            _ => idle().push(server),
        }
        Ok(outcome)
    }
}

/// What comes of a job, if `start` runs the tool on its IR with some arguments. A failure takes up to three runs.
pub fn run(job: &Job, listing: &Listing, mut start: impl FnMut(&[String]) -> Result<Ended>) -> Result<Outcome> {
    if let Err(rejection) = listing.admits(job.command) {
        return Ok(Outcome::Rejected(rejection));
    }
    let mut start = |flags: &[&[&str]]| {
        let flags = flags.concat().into_iter().chain(ALWAYS.iter().copied()).map(String::from);
        start(&Vec::from_iter(job.command.arguments().chain(flags)))
    };
    if job.print {
        let ended = start(&[if job.generic { GENERIC } else { &[] }])?;
        match ended.cause {
            None => return Ok(Outcome::Finished(ended.printed)),
            Some(cause) if cause.is_external() => {
                return Ok(Outcome::Crashed(Crash { cause, log: ended.log, frames: ended.frames }));
            }
            Some(_) => {}
        }
    }
    let Ended { cause, log, frames, .. } = start(&[GENERIC, TRACED])?;
    let (trace, crashed) = (Trace::read(&log), |cause, log, frames| Outcome::Crashed(Crash { cause, log, frames }));
    Ok(match cause {
        // The result was asked for and did not come: printing it fails, or the failure is flaky.
        None if job.print => crashed(Cause::Exit, String::new(), Vec::new()),
        None => Outcome::Finished(String::new()),
        Some(cause) if cause.is_external() => crashed(cause, log.clone(), frames),
        Some(cause) if trace.pass.is_none() => Outcome::Rejected(rejection(cause, &log)),
        Some(Cause::Exit) if trace.has_failed => {
            // A pass that declines its input does so without the verifier too.
            let is_silent = Trace::ends_silently(&start(&[GENERIC, TRACED, &["--verify-each=false"]])?.log, &trace);
            crashed(if is_silent { Cause::BrokenIr } else { Cause::Exit }, trace.log(), Vec::new())
        }
        // Some passes decline their input by aborting, or fail to stop after they have.
        Some(_) if trace.has_failed || trace.has_error() => crashed(Cause::Exit, trace.log(), Vec::new()),
        Some(cause) => crashed(cause, trace.log(), frames),
    })
}

/// Why no pass has started.
fn rejection(cause: Cause, log: &str) -> Rejection {
    match log.lines().find_map(|it| it.strip_prefix("<stdin>:")) {
        _ if cause != Cause::Exit => Rejection::of_reading(cause, log),
        Some(line) if !line.contains("schedule") => Rejection::Syntax(format!("line {line}")),
        _ => Rejection::Pipeline(log.lines().next().unwrap_or_default().trim().into()),
    }
}
