//! Asks git what a checkout has changed.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::diff::{self, Diff, FileDiff, Hunk, Line};

/// What a branch is meant to land on. A fork's `origin` and a local `main` may lag, so the latest common commit counts.
const MAIN_BRANCHES: &[&str] = &["upstream/main", "origin/main", "origin/HEAD", "main", "master"];
/// The user's settings must not change the form of the diff, or have other programs run.
const PLAIN_DIFF: &[&str] =
    &["diff", "--no-color", "--no-ext-diff", "--no-textconv", "--no-relative", "--src-prefix=a/", "--dst-prefix=b/"];

/// The top of the checkout that the current folder is in, unless LLVM was built from another.
pub fn checkout(source: Option<&Path>) -> Result<PathBuf> {
    let top = |folder: &Path| git(folder, &["rev-parse", "--show-toplevel"]).map(|top| PathBuf::from(top.trim_end()));
    let found = match source.map(top) {
        Some(Ok(top)) => Ok(top),
        _ => top(Path::new(".")),
    };
    found.context("run this in the checkout, or give a diff")
}

pub fn changes(checkout: &Path, revisions: &[String]) -> Result<Diff> {
    let revisions = if revisions.is_empty() { vec![fork_point(checkout)?] } else { revisions.to_vec() };
    let mut arguments = [PLAIN_DIFF, &["--end-of-options"]].concat();
    arguments.extend(revisions.iter().map(String::as_str).chain(["--"]));
    tracing::info!("the patch is `git diff {}` in {}", revisions.join(" "), checkout.display());
    let mut diff = diff::parse(&git(checkout, &arguments)?);
    let is_of_working_tree = matches!(&revisions[..], [only] if !only.contains("..") && !only.ends_with("^!"));
    if is_of_working_tree {
        diff.files.extend(untracked_files(checkout)?);
    }
    Ok(diff)
}

/// The latest commit that the checkout shares with a main branch other than its own.
fn fork_point(checkout: &Path) -> Result<String> {
    let own = git(checkout, &["branch", "--show-current"])?;
    let exists = |name: &&str| git(checkout, &["rev-parse", "--verify", "--quiet", name]).is_ok();
    let others = MAIN_BRANCHES.iter().copied().filter(|name| *name != own.trim_end()).filter(exists).collect_vec();
    if others.is_empty() {
        return Ok("HEAD".into());
    }
    Ok(git(checkout, &[&["merge-base", "HEAD"], &others[..]].concat())?.trim_end().into())
}

/// A new test or source file is often not added yet.
fn untracked_files(checkout: &Path) -> Result<Vec<FileDiff>> {
    let folders = ["llvm/test", "llvm/lib", "llvm/include", "test", "lib", "include"];
    let listed = git(checkout, &[&["ls-files", "-z", "--others", "--exclude-standard", "--"], &folders[..]].concat())?;
    let as_added = |name: &str| {
        let text = crate::case::read_text(&checkout.join(name)).ok()?;
        let lines = text.lines().map(|line| Line::Added(line.into())).collect();
        let hunks = vec![Hunk { old_start: 1, start: 1, heading: String::new(), lines }];
        Some(FileDiff { path: name.into(), is_new: true, is_deleted: false, hunks })
    };
    Ok(listed.split_terminator('\0').filter_map(as_added).collect())
}

fn git(folder: &Path, arguments: &[&str]) -> Result<String> {
    let output =
        Command::new("git").arg("-C").arg(folder).args(["-c", "core.quotePath=false"]).args(arguments).output();
    let Ok(output) = output else { bail!("cannot run git") };
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "git says: {}", complaint.lines().next().unwrap_or_default());
    Ok(String::from_utf8_lossy(&output.stdout).into())
}
