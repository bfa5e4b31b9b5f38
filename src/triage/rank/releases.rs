//! Tries a case on the installed releases, which are what users have.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use crate::case::Reproducer;
use crate::check::{Effort, Failure, Oracle, Verdict};
use crate::exec::{Limits, Llvm};
use crate::ir::Module;
use crate::store::Release;
use crate::target::Choice;

/// A tiny case that outlasts this hangs.
const PATIENCE: Duration = Duration::from_millis(500);

pub struct Releases(Vec<Llvm>);

impl Releases {
    /// One build without assertions for each major version, `own` if it is such. One that does not load is left out.
    pub fn beside(own: &Llvm) -> Releases {
        let choice = Choice { tool: own.tool(), ..Choice::default() };
        let installed = own.target().installed(own.tool()).into_iter();
        let others = installed.filter(|found| found.path() != own.path() && !found.features().assertions);
        let builds = [own.clone()].into_iter().chain(others.filter_map(|found| choice.load_from(found).ok()));
        let releases = builds.filter(|llvm| !llvm.has_assertions()).unique_by(Llvm::major_version);
        Releases(releases.sorted_by_key(Llvm::major_version).collect())
    }

    /// Those that can run the case, the oldest first. Without assertions, a failure may show as one of another kind.
    pub fn try_each(&self, case: &Reproducer, failure: &Failure, limits: Limits) -> Result<Vec<Release>> {
        let limits = Limits { time: limits.time.min(PATIENCE), ..limits };
        let effort = failure.looked_for_with(Effort::MANY_SAMPLES);
        let module: Module = case.module.parse()?;
        let mut results = Vec::new();
        for llvm in &self.0 {
            let mut oracle = Oracle::new(llvm, limits).with_effort(effort);
            let judgement = llvm.target().judge_respelled(&mut oracle, &case.module, &case.command)?;
            let fails = match judgement.verdict {
                Verdict::Failed(_) => true,
                // Without a flag or an attribute that it needs, the case is another.
                Verdict::Clean(_) if module.is_too_new_for(llvm.major_version()) => continue,
                Verdict::Clean(_) if judgement.agreement.is_none_or(|agreement| agreement.is_conclusive()) => false,
                _ => continue,
            };
            results.push(Release { version: llvm.version().into(), fails });
        }
        Ok(results)
    }
}
