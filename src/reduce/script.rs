//! Asks a program whether a module is interesting, as `llvm-reduce --test` does.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{self, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use optfuzz_reducer::Candidate;

use super::budget::Budget;
use super::options::Options;
use super::reduction::Reduction;
use crate::case::{CaseOf, Command, Reproducer};
use crate::check::{Oracle, Verdict};
use crate::exec::Llvm;

/// How often the wait for a script checks whether the reduction has stopped.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// How long a script has between SIGTERM and SIGKILL.
const TIME_TO_CLEAN_UP: Duration = Duration::from_millis(200);

/// A program that gets its arguments and then the path of a module, and exits with 0 if that is interesting.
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
    fn accepts(&self, ir: &str, extension: &str, options: &Options) -> Result<bool> {
        let mut file = tempfile::Builder::new()
            .prefix("optfuzz-")
            .suffix(&format!(".{extension}"))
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

/// Reduces a case without passes, whose module `script` accepts. The script sees only modules that pass the verifier,
/// each as `present` writes it.
pub fn reduce<M: Display>(
    llvm: &Llvm,
    case: CaseOf<M>,
    script: &Script,
    options: &Options,
    present: fn(&mut Oracle, &str, &Command) -> Result<Option<String>>,
    search: impl FnOnce(&mut Reduction<M>) -> Result<()>,
) -> Result<Reproducer>
where
    CaseOf<M>: Candidate,
{
    let test = |oracle: &mut Oracle, ir: &str, command: &Command| {
        let Verdict::Clean(_) = oracle.judge(ir, command)? else { return Ok(false) };
        let Some(text) = present(oracle, ir, command)? else { return Ok(false) };
        script.accepts(&text, llvm.tool().extension, options)
    };
    let new_oracle = || Oracle::new(llvm, options.limits);
    let mut oracle = new_oracle();
    let ir = case.module.to_string();
    if let Verdict::Rejected(rejection) = oracle.judge(&ir, &case.command)? {
        return Err(rejection.into());
    }
    ensure!(
        test(&mut oracle, &ir, &case.command)? || options.should_stop(),
        "the script must exit with 0 on the input, as optfuzz prints it: without comments"
    );
    let budget = Budget::new(llvm, options.limits, None);
    let mut reduction = Reduction::new(case, options, budget, new_oracle, test, |_| {});
    search(&mut reduction)?;
    let Reproducer { command, module } = reduction.finish().printed();
    let is_accepted_again = options.should_stop() || test(&mut oracle, &module, &command)?;
    if !is_accepted_again && !options.should_stop() {
        tracing::warn!("the script is flaky: it accepted the result once, but not a second time");
    }
    Ok(Reproducer { module: present(&mut oracle, &module, &command)?.unwrap_or(module), command })
}
