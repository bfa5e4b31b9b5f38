//! Joins the campaigns of hosts that share no disk.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::finding::{MARK, RECORD, Record};
use super::{CORPUS, Finding, Findings, PENDING, RUNS, Run, digest, same_bugs, versioned};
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
    let (mut merged, mut findings) = (Merged::default(), Findings::open(target)?);
    let ((mut all, _), (theirs, damaged)) = (findings.read_all()?, Findings::of(source).read_all()?);
    merged.damaged = damaged.len();
    all.extend(theirs);
    let is_theirs = |it: &Finding| it.folder.parent() == Some(Findings::of(source).folder());
    for group in same_bugs(all) {
        let mut kept = group[0].clone();
        if is_theirs(&kept) {
            (kept, merged.findings) = (findings.import(&kept)?, merged.findings + 1);
        }
        for other in group[1..].iter().filter(|it| is_theirs(it)) {
            merged.smaller += usize::from(absorb(&mut findings, &mut kept, other)?);
        }
    }
    merged.cases = copy_cases(&source.join(CORPUS), &target.join(CORPUS), true)?;
    // Two pending cases of one name stand for one failure.
    copy_cases(&source.join(PENDING), &target.join(PENDING), false)?;
    let ours = Run::read_all(target)?;
    for run in Run::read_all(source)? {
        // A run that was still going on at the last merge has come further since.
        if !ours.iter().any(|it| it.name == run.name && it.last().seconds >= run.last().seconds) {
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
    let is_smaller = kept.yields_to(&other.record, &other.case);
    if is_smaller {
        let record = Record { found: kept.record.found.min(other.record.found), ..other.record.clone() };
        let mut contents = other.files()?;
        contents.retain(|it| it.0 != Path::new(RECORD));
        contents.push((RECORD.into(), versioned::text(&record)?.into_bytes()));
        findings.replace(kept, &contents)?;
    }
    if other.ids().any(|id| !kept.ids().any(|it| it == id)) {
        kept.add_aliases(other.ids().cloned())?;
    }
    if let Some(marked) = other.marked.as_ref().filter(|it| Some(it.time) > kept.marked.as_ref().map(|it| it.time)) {
        versioned::write(&kept.folder.join(MARK), marked)?;
    }
    *kept = Finding::read(&kept.folder)?;
    Ok(is_smaller)
}

/// Returns how many files were new. If it `keeps_namesakes`, one whose name is taken gets its digest in front.
fn copy_cases(source: &Path, target: &Path, keeps_namesakes: bool) -> Result<usize> {
    let is_shown = |it: &walkdir::DirEntry| it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b".");
    let mut copied = 0;
    for entry in WalkDir::new(source).into_iter().filter_entry(is_shown).filter(|_| source.is_dir()) {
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
        if keeps_namesakes && fs::read(&path).is_ok_and(|it| it != contents) {
            path.set_file_name(format!("{}-{}", digest(&contents), entry.file_name().display()));
        }
        if path.symlink_metadata().is_err() {
            files::replace(&path, contents)?;
            copied += 1;
        }
    }
    Ok(copied)
}
