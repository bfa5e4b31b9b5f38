//! What the integration tests share: the binary, and the LLVMs to run it on.

// Each test program uses its own part of this.
#![allow(dead_code)]

pub mod hunt;
pub mod installed;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

/// An LLVM to test on.
#[derive(Clone, Debug)]
pub struct Llvm(Option<OsString>);

impl Llvm {
    /// The one that optfuzz chooses. It may be only the Rust toolchain's, which has no `opt`.
    pub fn default_choice() -> Llvm {
        Llvm(None)
    }

    /// What `--llvm NAME` finds.
    pub fn named(name: impl Into<OsString>) -> Llvm {
        Llvm(Some(name.into()))
    }

    /// LLVM 19 with assertions. Without it the test is skipped: `let Some(llvm) = … else { return };`
    pub fn with_assertions() -> Option<Llvm> {
        installed::with_assertions().map(Llvm::named)
    }

    /// Debian's build of a release. Without it the test is skipped.
    pub fn debian(version: u32) -> Option<Llvm> {
        installed::debian(version).map(Llvm::named)
    }

    /// The `opt` of an LLVM from [`Llvm::with_assertions`] or [`Llvm::debian`].
    pub fn opt(&self) -> PathBuf {
        Path::new(self.0.as_ref().expect("this LLVM has a prefix")).join("bin/opt")
    }

    /// The binary, set to use this LLVM.
    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_optfuzz"));
        command.env_remove("OPTFUZZ_LLVM").env_remove("OPTFUZZ_LOG");
        command.env("XDG_CACHE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        command.envs(self.0.iter().map(|name| ("OPTFUZZ_LLVM", name)));
        command
    }

    /// Runs `optfuzz ARGUMENTS…` to its end.
    pub fn optfuzz(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Output {
        run(self.command().args(arguments))
    }
}

#[derive(Debug)]
pub struct Output {
    /// None if a signal ended the process.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    #[track_caller]
    pub fn exits_with(self, code: i32) -> Output {
        assert_eq!(self.code, Some(code), "\n{}{}", self.stdout, self.stderr);
        self
    }

    /// Asserts exit code 2, and a message that holds `cause`.
    #[track_caller]
    pub fn is_refused_for(&self, cause: &str) {
        assert!(self.code == Some(2) && self.stderr.contains(cause), "expected 2 and `{cause}`: {self:#?}");
    }

    /// Standard output, as a JSON value for each line.
    pub fn json_lines(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

pub fn run(command: &mut Command) -> Output {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Output { code: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
}

/// The path of a file in `tests/cases`.
pub fn case(name: &str) -> String {
    format!("{}/tests/cases/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// Compiles `tests/plugins/NAME.cpp` for LLVM 19.
pub fn plugin(name: &str, folder: &Path, compiler: &str, flags: &[&str]) -> Option<PathBuf> {
    let prefix = llvm_19_dev()?;
    let plugin = folder.join(format!("{name}.so"));
    let mut compile = Command::new(installed::needed(which::which(compiler).ok(), compiler)?);
    compile.args(["-std=c++17", "-shared", "-fPIC", "-w", &format!("tests/plugins/{name}.cpp"), "-o", text(&plugin)]);
    run(compile.arg("-I").arg(prefix.join("include")).args(flags)).exits_with(0);
    Some(plugin)
}

/// The prefix of Debian's LLVM 19, if its headers and static libraries are there too.
pub fn llvm_19_dev() -> Option<PathBuf> {
    let prefix = installed::debian(19)?;
    installed::needed(prefix.join("lib/libLLVMPasses.a").exists().then_some(prefix), "Debian's llvm-19-dev")
}

pub fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// An empty folder that is the same on each run, so that what optfuzz caches for it doesn't pile up.
pub fn fixed_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::remove_dir_all(&folder).ok();
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

pub fn json_file(path: &Path) -> serde_json::Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

/// A program on the PATH, or among the daemons. Without it the test is skipped.
pub fn program(name: &str) -> Option<PathBuf> {
    installed::needed(which::which(name).or_else(|_| which::which(format!("/usr/sbin/{name}"))).ok(), name)
}

/// Polls until `condition` gives something. The bound only keeps a failing test from hanging.
pub fn eventually<T>(what: &str, mut condition: impl FnMut() -> Option<T>) -> T {
    let mut attempts = (0..3600).inspect(|_| std::thread::sleep(std::time::Duration::from_millis(50)));
    attempts.find_map(|_| condition()).unwrap_or_else(|| panic!("gave up waiting until {what}"))
}
