//! Ranks one finding after another, and writes what it learns into each.

use std::cell::OnceCell;

use anyhow::Result;

use super::back_end::BackEnd;
use super::causes;
use super::plain::{Attempt, oddities};
use super::releases::Releases;
use crate::case::{Case, Reproducer, Tool};
use crate::check::{Effort, Failure, Oracle};
use crate::exec::{Limits, Llvm};
use crate::reduce::Reduced;
use crate::report;
use crate::store::{Finding, Plain, Rank};

pub struct Ranker {
    llvm: Llvm,
    limits: Limits,
    /// They are loaded for the first finding.
    releases: OnceCell<Releases>,
    back_end: OnceCell<Option<BackEnd>>,
}

impl Ranker {
    pub fn new(llvm: &Llvm, limits: Limits) -> Ranker {
        Ranker { llvm: llvm.clone(), limits, releases: OnceCell::new(), back_end: OnceCell::new() }
    }

    /// Is it one that this build's tool has default pipelines for, and that someone may want to file?
    pub fn can_rank(&self, finding: &Finding) -> Result<bool> {
        let is_known = finding.record.known.as_ref().is_some_and(|known| !known.likely);
        let has_pipelines = self.llvm.tool() == Tool::LLC || !self.llvm.catalogue()?.standard.is_empty();
        Ok(finding.record.tool() == self.llvm.tool() && has_pipelines && !finding.status.fixed && !is_known)
    }

    /// Tells whether it could: a finding that does not fail on this build is left as it is.
    pub fn rank(&self, finding: &Finding, others: &[Finding]) -> Result<bool> {
        let Ranker { llvm, limits, .. } = self;
        let Ok(case) = Case::parse(&finding.case, llvm.tool()) else { return Ok(false) };
        let Some(failure) = self.failure_here(finding, &case.printed())? else { return Ok(false) };
        let original = finding.original().ok().and_then(|text| Case::parse(&text, llvm.tool()).ok());
        let back_end = self.back_end.get_or_init(|| BackEnd::beside(llvm, *limits)).as_ref();
        let attempt = Attempt { llvm, limits: *limits, failure: &failure, back_end };
        let (tier, shown) = attempt.tier(&case, original.as_ref())?;
        // The releases have been loaded for our own tool.
        let for_our_tool = shown.as_ref().filter(|shown| shown.case.command.tool == llvm.tool());
        let best = for_our_tool.map_or_else(|| case.printed(), |shown| shown.case.clone());
        let rank = Rank {
            tier,
            oddities: oddities(&Case { module: best.module.parse()?, command: best.command.clone() }),
            releases: self.releases.get_or_init(|| Releases::beside(llvm)).try_each(&best, &failure, *limits)?,
            plain: shown.map(|shown| self.plain(shown)).transpose()?,
            transform: causes::transform(llvm, *limits, finding, &case)?,
            left_dangling_by: causes::left_dangling_by(llvm, *limits, &case, &failure)?,
            same_cause: causes::sharing_commands(llvm, *limits, finding, others)?,
        };
        let is_default = report::nonstandard_pass(llvm.catalogue()?, &failure).is_none();
        finding.amend(|record, text| {
            *text = report::with_rank(text, &rank, &record.failure);
            record.in_default_pipeline |= rank.plain.is_some() || is_default;
            record.rank = Some(rank);
        })?;
        Ok(true)
    }

    /// How its pass fails on this build, which may differ from the one that it was found on.
    fn failure_here(&self, finding: &Finding, case: &Reproducer) -> Result<Option<Failure>> {
        let stored = &finding.record.failure;
        if stored.signature.kind.is_runaway() {
            return Ok(Some(stored.clone()));
        }
        let effort = stored.looked_for_with(Effort::MANY_SAMPLES);
        let seen =
            Oracle::new(&self.llvm, self.limits).with_effort(effort).judge(&case.module, &case.command)?.failure();
        Ok(seen.filter(|seen| seen.repeats(stored) || seen.pass == stored.pass))
    }

    fn plain(&self, shown: Reduced) -> Result<Plain> {
        let llc = self.back_end.get().and_then(Option::as_ref).filter(|_| shown.case.command.generates_code());
        let llvm = llc.map_or(&self.llvm, |back_end| &back_end.llc);
        Ok(Plain {
            command: llvm.as_typed(&shown.case.command).to_string(),
            message: report::what_it_prints(llvm, &shown.case, &shown.failure)?,
            module: shown.case.module,
            pass: shown.failure.pass,
        })
    }
}
