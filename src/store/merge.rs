//! Joins the campaigns of hosts that share no disk.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::finding::{Finding, MARK, RECORD, Record};
use super::findings::{Findings, same_bugs};
use super::layout::{CORPUS, PENDING, RUNS, UNCONFIRMED, digest};
use super::runs::Run;
use super::versioned;
use crate::files;

/// What a merge has added.
#[derive(Default)]
pub struct Merged {
    pub findings: usize,
    /// The findings that took the place of larger ones.
    pub smaller: usize,
    pub cases: usize,
    pub runs: usize,
    /// The findings that could not be read, and are only in the source.
    pub damaged: usize,
}

/// Adds to `target` what it lacks of `source`, which is only read. Doing so again changes nothing.
pub fn merge(source: &Path, target: &Path) -> Result<Merged> {
    let mut findings = Findings::open(target)?;
    let source_findings = Findings::of(source);
    let (mut all, _) = findings.read_all()?;
    let (theirs, damaged) = source_findings.read_all()?;
    let mut merged = Merged { damaged: damaged.len(), ..Merged::default() };
    all.extend(theirs);
    let is_theirs = |finding: &Finding| finding.folder.parent() == Some(source_findings.folder());
    for group in same_bugs(all) {
        let mut kept = group[0].clone();
        if is_theirs(&kept) {
            kept = findings.import(&kept)?;
            merged.findings += 1;
        }
        for other in group[1..].iter().filter(|finding| is_theirs(finding)) {
            merged.smaller += usize::from(absorb(&mut findings, &mut kept, other)?);
        }
    }
    merged.cases = copy_cases(&source.join(CORPUS), &target.join(CORPUS), OnClash::KeepBoth)?;
    // Two pending cases of one name stand for one failure.
    copy_cases(&source.join(PENDING), &target.join(PENDING), OnClash::KeepOurs)?;
    copy_cases(&source.join(UNCONFIRMED), &target.join(UNCONFIRMED), OnClash::KeepOurs)?;
    let ours = Run::read_all(target)?;
    for run in Run::read_all(source)? {
        // A run that was still going on at the last merge has come further since.
        let is_up_to_date = |copy: &Run| copy.name == run.name && copy.last().seconds >= run.last().seconds;
        if !ours.iter().any(is_up_to_date) {
            files::writable_folder(&target.join(RUNS))?;
            run.write(target)?;
            merged.runs += 1;
        }
    }
    Ok(merged)
}

/// Takes from another copy of a finding its ids, its mark if that is later, and its case if that is smaller.
/// Tells whether it took the case.
fn absorb(findings: &mut Findings, kept: &mut Finding, other: &Finding) -> Result<bool> {
    let is_smaller = kept.is_superseded_by(&other.record, &other.case);
    if is_smaller {
        let record = Record { found: kept.record.found.min(other.record.found), ..other.record.clone() };
        let mut contents = other.files()?;
        contents.retain(|(name, _)| name != Path::new(RECORD));
        contents.push((RECORD.into(), versioned::text(&record)?.into_bytes()));
        findings.replace(kept, &contents)?;
    }
    if other.ids().any(|id| !kept.has_id(id)) {
        kept.add_aliases(other.ids().cloned())?;
    }
    if let Some(marked) = &other.marked
        && kept.marked.as_ref().is_none_or(|ours| marked.time > ours.time)
    {
        versioned::write(&kept.folder.join(MARK), marked)?;
    }
    *kept = Finding::read(&kept.folder)?;
    Ok(is_smaller)
}

/// What to do with a file whose name the target uses for other contents.
#[derive(PartialEq)]
enum OnClash {
    /// The copy gets its digest in front of its name.
    KeepBoth,
    KeepOurs,
}

/// Returns how many files were new.
fn copy_cases(source: &Path, target: &Path, on_clash: OnClash) -> Result<usize> {
    if !source.is_dir() {
        return Ok(0);
    }
    let is_visible =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut copied = 0;
    for entry in WalkDir::new(source).into_iter().filter_entry(is_visible) {
        let entry = entry?;
        let mut path = target.join(entry.path().strip_prefix(source)?);
        if entry.path().is_dir() {
            files::writable_folder(&path)?;
        }
        if !entry.file_type().is_file() {
            continue;
        }
        let contents = match fs::read(entry.path()) {
            // A hunt that still runs there has pruned it.
            Err(_) if !entry.path().exists() => continue,
            contents => contents.with_context(|| format!("cannot read {}", entry.path().display()))?,
        };
        if on_clash == OnClash::KeepBoth && fs::read(&path).is_ok_and(|ours| ours != contents) {
            path.set_file_name(format!("{}-{}", digest(&contents), entry.file_name().display()));
        }
        if path.symlink_metadata().is_err() {
            files::replace(&path, contents)?;
            copied += 1;
        }
    }
    Ok(copied)
}
