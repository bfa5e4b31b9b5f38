//! Asks a program whether a module is interesting, as `llvm-reduce --test` does.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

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
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).arg(file.path());
        let status = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status();
        Ok(status.with_context(|| format!("cannot run {}", self.program.display()))?.success())
    }
}
