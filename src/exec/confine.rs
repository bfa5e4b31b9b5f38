//! Keeps a process that runs cases from writing files, with Landlock. No list of dangerous flags is ever complete.
//!
//! It can still write to the descriptors that it is given, and to files in memory. Its children are confined as it is.

use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use landlock::{ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr, path_beneath_rules};

/// The first version that covers `truncate`. An older kernel enforces the part that it knows.
const VERSION: ABI = ABI::V3;

/// Lets the process write only beneath `scratch`, which becomes its `TMPDIR`, and without one in no folder at all.
pub fn confine(command: &mut Command, scratch: Option<&Path>) -> Result<()> {
    let mut ruleset = Some(ruleset(scratch).context("cannot set up Landlock")?);
    if let Some(folder) = scratch {
        command.env("TMPDIR", folder);
    }
    // SAFETY: the closure only makes system calls.
    unsafe {
        command.pre_exec(move || match ruleset.take().map(RulesetCreated::restrict_self) {
            Some(Ok(_)) => Ok(()),
            _ => Err(io::ErrorKind::PermissionDenied.into()),
        })
    };
    Ok(())
}

/// Does this kernel have Landlock?
pub fn is_enforced() -> bool {
    ruleset(None).is_ok_and(|ruleset| Option::<OwnedFd>::from(ruleset).is_some())
}

fn ruleset(scratch: Option<&Path>) -> Result<RulesetCreated> {
    let writing = AccessFs::from_write(VERSION);
    let writable = scratch.into_iter().chain([Path::new("/dev/null")]);
    Ok(Ruleset::default().handle_access(writing)?.create()?.add_rules(path_beneath_rules(writable, writing))?)
}
