//! The prefixes of the LLVMs that some tests need. The unit tests include this file too.

use std::io::Write;
use std::path::PathBuf;

/// Names the prefix of an LLVM 19 built with assertions.
const ASSERTS_VARIABLE: &str = "OPTFUZZ_TEST_ASSERTS_LLVM";
/// Names the prefix of an LLVM 23 whose only target is X86.
const LLVM_23_VARIABLE: &str = "OPTFUZZ_TEST_LLVM_23";

pub fn with_assertions() -> Option<PathBuf> {
    named_by(ASSERTS_VARIABLE, "LLVM 19 with assertions")
}

pub fn llvm_23() -> Option<PathBuf> {
    named_by(LLVM_23_VARIABLE, "LLVM 23")
}

fn named_by(variable: &str, what: &str) -> Option<PathBuf> {
    let prefix = std::env::var_os(variable).filter(|prefix| !prefix.is_empty());
    needed(prefix.map(PathBuf::from), &format!("{what} (set {variable})"))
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
        assert!(std::env::var_os("CI").is_none_or(|value| value != "true"), "this test needs {what}");
        let thread = std::thread::current();
        // The harness hides what `eprintln!` prints.
        writeln!(std::io::stderr(), "SKIPPED: {} needs {what}", thread.name().unwrap_or("a test")).ok();
    }
    found
}
