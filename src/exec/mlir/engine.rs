//! The two engines of an MLIR tool: a process for each run, and fork servers.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;

use super::listing::Listing;
use super::runs::{self, Ending};
use super::server::ToolServer;
use crate::exec::engine::{Code, Engine, List, Runner, Standalone};
use crate::exec::program::{Ended, Program, crash};
use crate::exec::{Cause, Execution, Invocation, Outcome};
use crate::toolchain::elf::Image;

/// The tool loads its dialects anew for each case.
const START_UP: Duration = Duration::from_millis(50);
/// A crash by signal is confirmed only if this many runs in a row end in one.
const RUNS_OF_A_SIGNAL: usize = 8;

/// The real `mlir-opt`, or another program around `MlirOptMain`.
pub struct Driver {
    pub program: Program,
    pub listing: Listing,
}

impl Engine for Driver {
    fn runner(self: Arc<Self>) -> Box<dyn Runner> {
        Box::new(self)
    }

    /// Its passes are among its flags.
    fn list(&self, _: List) -> Result<String> {
        Listing::help_of(&self.program)
    }

    fn start_up_time(&self) -> Duration {
        START_UP
    }
}

impl Standalone for Driver {
    fn program(&self) -> &Program {
        &self.program
    }

    /// Whether a dangling pointer is fatal depends on addresses, which all forks of a server share, and on the flags
    /// that trace the passes. So these runs have only the command's own.
    fn confirms_signal(&self, invocation: &Invocation) -> Result<bool> {
        for _ in 0..RUNS_OF_A_SIGNAL {
            if !matches!(self.program.run(invocation, &[])?.cause, Some(Cause::Signal(_))) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl Runner for Arc<Driver> {
    fn run(&mut self, invocation: &Invocation, _: Code) -> Result<Execution> {
        runs::run(invocation, &self.listing, |flags| {
            let Ended { cause, printed, log } = self.program.run(invocation, flags)?;
            Ok(match cause {
                None => Ending::Success { printed, log },
                Some(cause) => Ending::Failure(crash(cause, &log)),
            })
        })
    }
}

/// The fork servers of one driver.
pub struct ToolServers {
    driver: Arc<Driver>,
    plugins: Vec<PathBuf>,
    /// Those that nobody is using. Starting one takes as long as twenty cases.
    idle: Mutex<Vec<ToolServer>>,
}

impl ToolServers {
    /// Returns them with the tool, those of its libraries that hold passes, and then the plugins.
    pub fn start(driver: Arc<Driver>, plugins: Vec<PathBuf>) -> Result<(ToolServers, Vec<Image>)> {
        let server = ToolServer::start(&driver.program.path, &plugins, None)?;
        let images = server.images(&plugins)?;
        Ok((ToolServers { driver, plugins, idle: Mutex::new(vec![server]) }, images))
    }

    fn idle(&self) -> MutexGuard<'_, Vec<ToolServer>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Engine for ToolServers {
    fn runner(self: Arc<Self>) -> Box<dyn Runner> {
        Box::new(Client { servers: self, own: None })
    }

    fn list(&self, list: List) -> Result<String> {
        self.driver.list(list)
    }

    fn start_up_time(&self) -> Duration {
        START_UP
    }
}

/// Runs each invocation in any idle server. With breakpoints, it needs one of its own.
struct Client {
    servers: Arc<ToolServers>,
    own: Option<ToolServer>,
}

impl Runner for Client {
    fn run(&mut self, invocation: &Invocation, code: Code) -> Result<Execution> {
        let ToolServers { driver, plugins, .. } = &*self.servers;
        let ready = if code.breakpoints.is_some() { self.own.take() } else { self.servers.idle().pop() };
        let mut server = match ready {
            Some(server) => server,
            None => ToolServer::start(&driver.program.path, plugins, code.breakpoints)?.planted(code)?,
        };
        let start =
            |flags: &[&str]| server.run(invocation, &driver.program.arguments(invocation.command, flags), code.images);
        let execution = runs::run(invocation, &driver.listing, start)?;
        match &execution.outcome {
            Outcome::Crashed(crash) if crash.cause.is_external() => {}
            _ if code.breakpoints.is_some() => self.own = Some(server),
            _ => self.servers.idle().push(server),
        }
        Ok(execution)
    }
}
