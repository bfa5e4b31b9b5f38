//! All that a review knows before its first case.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::map::CodeMap;
use super::test_order;
use crate::campaign::Settings;
use crate::exec::{HAS_BREAKPOINTS, Llvm};
use crate::patch::Patch;
use crate::report::code;
use crate::triage::baseline;

const NO_BASELINE: &str =
    "There is no baseline, so a failure counts if its reduced case runs changed code. It may be older than the patch.";

pub struct Plan {
    pub llvm: Llvm,
    pub baseline: Option<Llvm>,
    /// Its seeds are the patch's own tests.
    pub settings: Settings,
    pub map: CodeMap,
    /// What the user has to know in order to trust the result.
    pub notes: Vec<String>,
    /// LLVM's other tests, the likeliest to reach the patch first.
    pub tests: Vec<PathBuf>,
    pub time: Duration,
    pub jobs: usize,
    /// Whether the first regression ends the review.
    pub fails_fast: bool,
    /// The first ends the reviewers. A signal sets the second.
    pub stopped: Arc<AtomicBool>,
    pub interrupted: Arc<AtomicBool>,
}

impl Plan {
    /// For one job, with no time yet.
    pub fn new(llvm: Llvm, patch: &Patch, settings: Settings) -> Result<Plan> {
        ensure!(
            HAS_BREAKPOINTS && !llvm.images().is_empty(),
            "watching a patch's code takes LLVM's libraries, on x86-64: give the diff to `run --focus` instead"
        );
        llvm.target().generator(llvm.catalogue()?, settings.checks, &settings.focus, settings.profile)?;
        let baseline = settings.baseline.as_ref().map(|choice| choice.load().context("the baseline")).transpose()?;
        let map = CodeMap::new(&llvm, patch)?;
        let mut notes = notes_on(&llvm, &map);
        for note in notes.iter().chain(&map.doubts) {
            tracing::warn!("{note}");
        }
        if let Some(baseline) = &baseline {
            ensure!(
                !map.changes_code() || !have_same_code(baseline, &llvm)?,
                "--baseline is the build under review, or a copy of it, so nothing could differ"
            );
            notes.extend(baseline::announce(baseline, &llvm)?);
        } else {
            ensure!(
                map.is_watched() || !map.changes_code(),
                "none of the changed code is found in this build: run this in the checkout, or else only --baseline can tell \
                 its failures from others"
            );
            notes.push(NO_BASELINE.into());
        }
        let mut tests = test_order::tests_near(&llvm, patch, &map, &settings.focus);
        tests.retain(|test| !settings.seeds.contains(test));
        if tests.is_empty() && map.changes_code() {
            tracing::warn!("LLVM's tests are not found, so the patch may be reached late: run this in the checkout");
        }
        Ok(Plan {
            llvm,
            baseline,
            settings,
            map,
            notes,
            tests,
            time: Duration::ZERO,
            jobs: 1,
            fails_fast: false,
            stopped: Arc::default(),
            interrupted: Arc::default(),
        })
    }
}

fn notes_on(llvm: &Llvm, map: &CodeMap) -> Vec<String> {
    let mut notes = Vec::new();
    for file in &map.without_line_tables {
        let name = code(&file.to_string_lossy());
        notes.push(format!("The build has no line tables for {name}, so only its changed functions are watched."));
    }
    if !llvm.has_assertions() {
        notes.push("The build has no assertions, so most bugs don't show.".into());
    }
    notes
}

fn have_same_code(one: &Llvm, other: &Llvm) -> Result<bool> {
    if one.images().len() != other.images().len() {
        return Ok(false);
    }
    for (ours, theirs) in one.images().iter().zip(other.images()) {
        if ours.features.size != theirs.features.size || ours.digest()? != theirs.digest()? {
            return Ok(false);
        }
    }
    Ok(true)
}
