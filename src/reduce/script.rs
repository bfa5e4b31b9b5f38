//! Asks a program whether a module is interesting, as `llvm-reduce --test` does.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{self, Stdio};

use anyhow::{Context, Result, ensure};

use super::budget::Budget;
use super::{Options, Reduction};
use crate::case::{Case, Command};
use crate::ir::Module;
use crate::llvm::Llvm;
use crate::oracle::{Oracle, Verdict};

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

    pub fn accepts(&self, ir: &str) -> Result<bool> {
        let mut file = tempfile::Builder::new().prefix("optfuzz-").suffix(".ll").tempfile()?;
        file.write_all(ir.as_bytes())?;
        let mut command = process::Command::new(&self.program);
        command.args(&self.arguments).arg(file.path());
        let status = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status();
        Ok(status.with_context(|| format!("cannot run {}", self.program.display()))?.success())
    }
}

/// Reduces a module that `script` accepts. The script sees only IR that passes the verifier.
pub fn reduce_with_script(llvm: &Llvm, mut module: Module, script: &Script, options: &Options) -> Result<Module> {
    let test = |oracle: &mut Oracle, ir: &str, command: &Command| {
        Ok(matches!(oracle.judge(ir, command)?, Verdict::Clean(_)) && script.accepts(ir)?)
    };
    module.name_unnamed();
    let (case, mut oracle) = (Case { command: Command::default(), module }, Oracle::new(llvm, options.limits));
    let ir = case.module.to_string();
    if let Verdict::Rejected(rejection) = oracle.judge(&ir, &case.command)? {
        return Err(rejection.into());
    }
    ensure!(script.accepts(&ir)?, "the script must exit with 0 on the input, as optfuzz prints it: without comments");
    let (budget, oracle) = (Budget::new(options.limits, None), || Oracle::new(llvm, options.limits));
    let mut reduction = Reduction::new(case, options, budget, oracle, test, |_| {});
    reduction.run()?;
    let module = reduction.finish().module;
    if !options.should_stop() && !script.accepts(&module.to_string())? {
        tracing::warn!("the script is flaky: it accepted the result once, but not a second time");
    }
    Ok(module)
}
