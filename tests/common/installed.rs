//! The prefixes of the LLVMs that some tests need. The unit tests include this file too.

use std::io::Write;
use std::path::PathBuf;

/// Names the prefix of an LLVM 19 built with assertions.
const ASSERTS_VARIABLE: &str = "OPTFUZZ_TEST_ASSERTS_LLVM";

pub fn with_assertions() -> Option<PathBuf> {
    let prefix = std::env::var_os(ASSERTS_VARIABLE).filter(|it| !it.is_empty());
    needed(prefix.map(PathBuf::from), &format!("LLVM 19 with assertions (set {ASSERTS_VARIABLE})"))
}

pub fn debian(version: u32) -> Option<PathBuf> {
    let prefix = PathBuf::from(format!("/usr/lib/llvm-{version}"));
    needed(prefix.join("bin/opt").exists().then_some(prefix), &format!("Debian's llvm-{version}"))
}

/// The prefix of Debian's `mlir-opt` or `fir-opt`.
pub fn with_tool(tool: &str) -> Option<PathBuf> {
    let prefix = PathBuf::from("/usr/lib/llvm-22");
    needed(prefix.join("bin").join(tool).exists().then_some(prefix), &format!("{tool} of Debian's LLVM 22"))
}

/// Says that the test is skipped if `found` is missing. In CI, nothing may be.
pub fn needed<T>(found: Option<T>, what: &str) -> Option<T> {
    if found.is_none() {
        assert!(std::env::var_os("CI").is_none_or(|it| it != "true"), "this test needs {what}");
        let thread = std::thread::current();
        // The harness hides what `eprintln!` prints.
        writeln!(std::io::stderr(), "SKIPPED: {} needs {what}", thread.name().unwrap_or("a test")).ok();
    }
    found
}
