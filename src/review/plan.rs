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
use crate::triage::baseline;

pub struct Plan {
    pub llvm: Llvm,
    pub baseline: Option<Llvm>,
    /// Its seeds are the patch's own tests.
    pub settings: Settings,
    pub map: CodeMap,
    /// LLVM's other tests, the likeliest to reach the patch first.
    pub tests: Vec<PathBuf>,
    pub time: Duration,
    pub jobs: usize,
    /// Whether the first regression ends the review.
    pub fails_fast: bool,
    pub stopped: Arc<AtomicBool>,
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
        if let Some(baseline) = &baseline {
            let paths = |llvm: &Llvm| Vec::from_iter(llvm.images().iter().map(|image| image.path.clone()));
            ensure!(
                paths(baseline) != paths(&llvm),
                "--baseline names the build under review, so nothing could differ"
            );
            baseline::announce(baseline, &llvm)?;
        }
        let map = CodeMap::new(&llvm, patch)?;
        ensure!(
            baseline.is_some() || map.is_watched() || !map.changes_code(),
            "none of the changed code can be found in this build, so only --baseline can tell its failures from others"
        );
        for note in &map.notes {
            tracing::warn!("{note}");
        }
        let mut tests = test_order::tests_near(&llvm, patch, &map, &settings.focus);
        tests.retain(|test| !settings.seeds.contains(test));
        if tests.is_empty() {
            tracing::warn!("LLVM's tests are not found, so the patch may be reached late: run this in the checkout");
        }
        Ok(Plan {
            llvm,
            baseline,
            settings,
            map,
            tests,
            time: Duration::ZERO,
            jobs: 1,
            fails_fast: false,
            stopped: Arc::default(),
        })
    }
}
