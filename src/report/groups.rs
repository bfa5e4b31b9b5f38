//! Joins the findings that have one cause. Each sign is one that two different bugs seldom share.

use rustc_hash::FxHashMap;

use super::triggers::{Trigger, is_collection, trigger};
use crate::case::Tool;
use crate::check::Kind;
use crate::check::names::is_generic;
use crate::ir::Oddity;
use crate::store::{Finding, Grouping, Record};

#[derive(PartialEq, Eq, Hash)]
enum Sign<'f> {
    /// It has this id, or is said to belong with the finding that has.
    Id(&'f str),
    /// This pass leaves this analysis stale, whichever pass trips over it.
    Stale(&'f str, &'f str),
    /// This pass miscompiles by this transform.
    Transform(&'f str, &'f str),
    /// This pass leaves deleted values in the IR, which crash whatever reads it next.
    Dangling(&'f str),
    /// One pass fails on the same rare constructs.
    Trigger(Trigger<'f>),
    /// This pass hands pointers of any address space to the library functions that it calls.
    AddressSpaces(&'f str),
    /// This function calls a generic one that fails so.
    Call(&'f str, &'f str),
    /// It fails in the first function, called by the second, and the same releases pass and fail.
    Code(&'f str, &'f str, Vec<(&'f str, bool)>),
}

fn signs(finding: &Finding) -> Vec<Sign<'_>> {
    let record = &finding.record;
    let failure = &record.failure;
    match &finding.grouping {
        Some(Grouping::Separate) => return Vec::new(),
        Some(Grouping::With { id }) => return vec![Sign::Id(&record.id), Sign::Id(id)],
        None => {}
    }
    let mut signs = vec![Sign::Id(&record.id)];
    let is_stale = failure.signature.left_stale_by.is_some() || failure.evidence.is_some();
    let culprit = failure.signature.left_stale_by.as_ref().or(failure.signature.pass.as_ref());
    if let (true, Some(culprit), Some(analysis)) = (is_stale, culprit, &record.stale_analysis) {
        signs.push(Sign::Stale(culprit, analysis));
        return signs;
    }
    let Some(rank) = &record.rank else { return signs };
    if let Some(pass) = &rank.left_dangling_by {
        signs.push(Sign::Dangling(pass));
        return signs;
    }
    signs.extend(trigger(finding).map(Sign::Trigger));
    // Twins such as `maxIntN` and `maxUIntN` have the same assertion. A whole pass may be inlined into its `run`.
    if failure.signature.kind == Kind::Assertion
        && let Some(caller) = failure.signature.caller.as_ref().filter(|caller| !caller.ends_with("::run"))
    {
        signs.push(Sign::Call(caller, &failure.signature.text));
    }
    signs.extend(rank.same_cause.iter().map(|id| Sign::Id(id)));
    signs.extend(
        failure.signature.pass.as_ref().zip(rank.transform.as_ref()).map(|(pass, how)| Sign::Transform(pass, how)),
    );
    if let Some(pass) = &failure.pass
        && failure.signature.kind == Kind::Assertion
        && failure.signature.text.contains("bad signature")
        && rank.oddities == [Oddity::AddressSpaces]
    {
        signs.push(Sign::AddressSpaces(pass));
    }
    if let Some((callee, caller)) = failing_code(record) {
        let releases = rank.releases.iter().map(|release| (release.version.as_str(), release.fails)).collect();
        signs.push(Sign::Code(callee, caller, releases));
    }
    signs
}

/// The two innermost functions of the optimizer, if they tell one bug from another.
fn failing_code(record: &Record) -> Option<(&str, &str)> {
    let failure = &record.failure;
    // A hang is stopped anywhere, and a back end reports whatever any target lacks from the same few functions.
    if failure.signature.kind.is_runaway() || record.tool() == Tool::LLC {
        return None;
    }
    // A stripped build names little but each pass's `run`.
    let mut frames = failure.frames_that_matter().filter(|frame| !is_generic(frame) && !frame.ends_with("::run"));
    let (callee, caller) = (frames.next()?, frames.next()?);
    let holds_many_folds = callee.contains("::visit") && failure.pass.as_deref().is_some_and(is_collection);
    (!holds_many_folds).then_some((callee, caller))
}

/// For each finding, the index of the first in its group.
pub fn leaders(findings: &[&Finding]) -> Vec<usize> {
    let mut leaders = Vec::from_iter(0..findings.len());
    let leader_of = |leaders: &[usize], mut index: usize| {
        while leaders[index] != index {
            index = leaders[index];
        }
        index
    };
    // The key says whether it is fixed, since a failure that comes back after its fix is another bug.
    let mut first_with = FxHashMap::default();
    // One that the user has set apart can still be named as another's group.
    for finding in findings {
        if let Some(Grouping::With { id }) = &finding.grouping
            && let Some(other) = findings.iter().position(|other| other.record.id == *id)
        {
            first_with.insert((Sign::Id(id), finding.status.fixed), other);
        }
    }
    for (index, finding) in findings.iter().enumerate() {
        for sign in signs(finding) {
            let other = *first_with.entry((sign, finding.status.fixed)).or_insert(index);
            let [a, b] = [index, other].map(|member| leader_of(&leaders, member));
            leaders[a.max(b)] = a.min(b);
        }
    }
    (0..findings.len()).map(|index| leader_of(&leaders, index)).collect()
}
