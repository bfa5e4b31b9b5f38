//! LLVM's version numbers.

use anyhow::{Context, Result, ensure};

/// The oldest release whose IR we can write: it has opaque pointers.
pub const OLDEST: u32 = 15;

/// The version in what `-version` prints.
pub fn version_in(printed: &str) -> Result<&str> {
    let version = printed.split_once("LLVM version ").and_then(|(_, rest)| rest.split_whitespace().next());
    version.context("it does not tell LLVM's version")
}

pub fn major_of(version: &str) -> u32 {
    version.split('.').next().and_then(|major| major.parse().ok()).unwrap_or(0)
}

pub fn ensure_supported(major: u32) -> Result<()> {
    ensure!(major >= OLDEST, "LLVM {major} is too old: optfuzz needs {OLDEST} or later");
    Ok(())
}
