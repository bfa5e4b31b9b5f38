//! The rare constructs in a reduced case. It needs each of them, so they say what its pass has overlooked.

use std::collections::BTreeSet;

use crate::case::Tool;
use crate::check::Kind;
use crate::ir::Oddity;
use crate::store::Finding;

/// A pass either knows of one of these or does not, however its failures show. Each is spelled so in a line of IR.
const RARE: &[&[&str]] = &[
    &["swifterror"],
    &[" = alloca ", "addrspace("],
    &["[ \"align\"("],
    &["[ \"unknown\"("],
    &["@llvm.experimental.deoptimize"],
    &["@llvm.experimental.gc.statepoint"],
    &["@llvm.experimental.vp.strided"],
    &["@llvm.coro.free"],
];
/// These are collections of transforms, each of which can overlook the same construct by itself.
const COLLECTIONS: &[&str] =
    &["InstCombine", "InstSimplify", "Attributor", "SLPVectorizer", "LoopVectorize", "VectorCombine", "IROutliner"];
/// Each of these does one thing to a loop. If that runs the wrong iterations, it can show in any way but as poison.
const ONE_TRANSFORM: &[&str] = &[
    "IRCEPass",
    "LoopBoundSplitPass",
    "LoopDistributePass",
    "LoopFlattenPass",
    "LoopFusePass",
    "LoopInterchangePass",
    "LoopUnrollAndJamPass",
    "LoopUnrollPass",
];
/// These leave the work to `CodeExtractor`.
const EXTRACTORS: &[&str] = &["HotColdSplittingPass", "LoopExtractorPass", "PartialInlinerPass"];

#[derive(PartialEq, Eq, Hash)]
pub struct Trigger<'f> {
    /// The class of the pass, or the code that it shares with others.
    code: &'f str,
    constructs: BTreeSet<&'f str>,
    /// A pass that crashes on a construct may also misread it, somewhere else.
    is_miscompile: bool,
}

pub fn trigger(finding: &Finding) -> Option<Trigger<'_>> {
    let failure = &finding.record.failure;
    let pass = failure.culprit().filter(|_| failure.evidence.is_none())?;
    let has = |parts: &[&str]| finding.case.lines().any(|line| parts.iter().all(|part| line.contains(part)));
    let mut constructs: BTreeSet<&str> = RARE.iter().filter(|parts| has(parts)).map(|parts| parts[0]).collect();
    if pass.starts_with("Coro") {
        constructs.remove("@llvm.coro.free");
    }
    // A GPU's stack always has an address space.
    if finding.record.tool() == Tool::LLC {
        constructs.remove(" = alloca ");
    }
    let has_oddity = |oddity| finding.record.rank.as_ref().is_some_and(|rank| rank.oddities.contains(&oddity));
    let is_miscompile = failure.signature.kind == Kind::Miscompile;
    if is_miscompile && has_oddity(Oddity::OddWidths) {
        constructs.insert("odd widths");
    }
    if is_miscompile && ONE_TRANSFORM.contains(&pass) && !failure.signature.text.starts_with("poison") {
        constructs.insert("wrong iterations");
    }
    // These two are overlooked in many places of one pass, so they count only with the intrinsics that it lowers.
    let family = finding.case.split("@llvm.").nth(1).and_then(|name| name.split(['.', '(']).next());
    if let Some(family @ ("vector" | "matrix")) = family {
        if has(&["<vscale x"]) {
            constructs.extend([family, "scalable"]);
        } else if has_oddity(Oddity::UnreachableCode) {
            constructs.extend([family, "unreachable"]);
        }
    }
    // The outliner extracts too, but has many faults of its own.
    let is_extraction =
        EXTRACTORS.contains(&pass) || (pass == "IROutlinerPass" && !constructs.is_empty() && is_of_function(finding));
    if constructs.is_empty() || (!is_extraction && is_collection(pass)) {
        return None;
    }
    Some(Trigger { code: if is_extraction { "CodeExtractor" } else { pass }, constructs, is_miscompile })
}

pub fn is_collection(class: &str) -> bool {
    COLLECTIONS.iter().any(|name| class.starts_with(name))
}

/// Does the verifier object to the new function, which lacks what the extracted code needs of it?
fn is_of_function(finding: &Finding) -> bool {
    let text = &finding.record.failure.signature.text;
    ["Enclosing function", "caller return type"].iter().any(|words| text.contains(words))
}
