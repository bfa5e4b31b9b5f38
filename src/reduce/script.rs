//! Asks a program whether a module is interesting, as `llvm-reduce --test` does.

use std::ffi::OsString;
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{self, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;

use super::budget::Budget;
use super::{Options, Reduction};
use crate::case::{Case, Command};
use crate::ir::Module;
use crate::llvm::Llvm;
use crate::oracle::{Oracle, Verdict};

/// How often the wait for a script checks whether the reduction has stopped.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// How long a script has between SIGTERM and SIGKILL.
const TIME_TO_CLEAN_UP: Duration = Duration::from_millis(200);

/// A program that gets its arguments and then the path of a `.ll` file, and exits with 0 if that is interesting.
pub struct Script {
    program: PathBuf,
    arguments: Vec<OsString>,
}

impl Script {
    /// A bare name means a file in the working folder if there is one, and else a program on the `PATH`.
    pub fn new(program: &Path, arguments: Vec<OsString>) -> Script {
        Script { program: if program.is_file() { Path::new(".").join(program) } else { program.into() }, arguments }
    }

    /// If the reduction stops meanwhile, this ends the script with all that it has started, and the answer is no.
    pub fn accepts(&self, ir: &str, options: &Options) -> Result<bool> {
        let mut file = tempfile::Builder::new()
            .prefix("optfuzz-")
            .suffix(".ll")
            .tempfile()
            .context(crate::files::CannotWrite::Temporary)?;
        file.write_all(ir.as_bytes())?;
        let mut command = process::Command::new(&self.program);
        command.args(&self.arguments).arg(file.path()).process_group(0);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut child = command.spawn().with_context(|| format!("cannot run {}", self.program.display()))?;
        let group = Pid::from_raw(child.id().try_into()?);
        let (sender, ended) = mpsc::channel();
        std::thread::spawn(move || sender.send(child.wait()));
        while !options.should_stop() {
            if let Ok(status) = ended.recv_timeout(POLL_INTERVAL) {
                return Ok(status?.success());
            }
        }
        // Either signal fails only if the group is gone already.
        killpg(group, Signal::SIGTERM).ok();
        ended.recv_timeout(TIME_TO_CLEAN_UP).ok();
        killpg(group, Signal::SIGKILL).ok();
        Ok(false)
    }
}

/// Reduces a module that `script` accepts. The script sees only IR that passes the verifier.
pub fn reduce_with_script(llvm: &Llvm, mut module: Module, script: &Script, options: &Options) -> Result<Module> {
    let test = |oracle: &mut Oracle, ir: &str, command: &Command| {
        Ok(matches!(oracle.judge(ir, command)?, Verdict::Clean(_)) && script.accepts(ir, options)?)
    };
    module.name_unnamed();
    let (case, mut oracle) = (Case { command: Command::default(), module }, Oracle::new(llvm, options.limits));
    let ir = case.module.to_string();
    if let Verdict::Rejected(rejection) = oracle.judge(&ir, &case.command)? {
        return Err(rejection.into());
    }
    ensure!(
        script.accepts(&ir, options)? || options.should_stop(),
        "the script must exit with 0 on the input, as optfuzz prints it: without comments"
    );
    let (budget, oracle) = (Budget::new(options.limits, None), || Oracle::new(llvm, options.limits));
    let mut reduction = Reduction::new(case, options, budget, oracle, test, |_| {});
    reduction.run()?;
    let module = reduction.finish().module;
    let is_accepted_again = options.should_stop() || script.accepts(&module.to_string(), options)?;
    if !is_accepted_again && !options.should_stop() {
        tracing::warn!("the script is flaky: it accepted the result once, but not a second time");
    }
    Ok(module)
}
