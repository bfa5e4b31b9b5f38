//! The analyses that are checked, and how `opt` is made to show each.

use serde::{Deserialize, Serialize};

/// One that others rest on comes before them, so that it gets the blame.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Analysis {
    Domtree,
    Postdomtree,
    Loops,
    Assumptions,
    BranchProb,
    KnownBits,
    SignBits,
    FpClass,
    LazyValueInfo,
    /// The same analysis, asked through probes. Its printer shows nothing of a function without branches.
    LazyValueProbes,
    DemandedBits,
    ScalarEvolution,
    Aa,
    GlobalsAa,
    Memoryssa,
    Da,
    AccessInfo,
}

use Analysis::*;

impl Analysis {
    /// Those whose caches are compared with what is computed afresh.
    pub const CACHED: &[Analysis] = &[
        Domtree,
        Postdomtree,
        Loops,
        Assumptions,
        BranchProb,
        LazyValueInfo,
        DemandedBits,
        ScalarEvolution,
        GlobalsAa,
        Memoryssa,
        AccessInfo,
    ];

    /// Those whose claims are held against runs.
    pub const FACTUAL: &[Analysis] = &[
        KnownBits,
        SignBits,
        FpClass,
        LazyValueInfo,
        LazyValueProbes,
        DemandedBits,
        ScalarEvolution,
        Aa,
        GlobalsAa,
        Da,
        AccessInfo,
    ];

    /// As LLVM's developers call it.
    pub fn title(self) -> &'static str {
        match self {
            Domtree => "DominatorTree",
            Postdomtree => "PostDominatorTree",
            Loops => "LoopInfo",
            Assumptions => "AssumptionCache",
            BranchProb => "BranchProbabilityInfo",
            KnownBits | SignBits | FpClass => "ValueTracking",
            LazyValueInfo | LazyValueProbes => "LazyValueInfo",
            DemandedBits => "DemandedBits",
            ScalarEvolution => "ScalarEvolution",
            Aa => "AliasAnalysis",
            GlobalsAa => "GlobalsAA",
            Memoryssa => "MemorySSA",
            Da => "DependenceAnalysis",
            AccessInfo => "LoopAccessInfo",
        }
    }

    /// Has this release of LLVM its printer, for the new pass manager?
    pub fn is_in_release(self, release: u32) -> bool {
        match self {
            LazyValueInfo => release >= 18,
            AccessInfo => release >= 16,
            _ => true,
        }
    }

    /// Does a pass of the default pipelines rely on it?
    pub fn is_used_by_default(self) -> bool {
        self != Da
    }

    /// Has it no printer? Then its claims are read from what a pass folds.
    pub fn is_probed(self) -> bool {
        matches!(self, KnownBits | SignBits | FpClass | LazyValueProbes)
    }

    /// Does that pass also rewrite the code before a probe?
    pub fn is_probed_by_rewriting(self) -> bool {
        matches!(self, SignBits | FpClass)
    }

    /// Does its printer have a line for each two accesses?
    pub fn prints_pairs(self) -> bool {
        matches!(self, Aa | GlobalsAa | Da)
    }

    /// The function pass that prints it, or that folds its probes, in a release of LLVM.
    pub fn printer(self, release: u32) -> String {
        const VERIFIES_FIXPOINT_SINCE: u32 = 18;
        match self {
            KnownBits => "instsimplify".into(),
            SignBits | FpClass if release >= VERIFIES_FIXPOINT_SINCE => "instcombine<no-verify-fixpoint>".into(),
            SignBits | FpClass => "instcombine".into(),
            LazyValueProbes => "correlated-propagation".into(),
            Aa | GlobalsAa => "aa-eval".into(),
            _ => format!("print<{self}>"),
        }
    }

    /// What has to run before its printer shows anything, as a step of a module pipeline.
    pub fn prerequisite(self) -> Option<&'static str> {
        match self {
            // No other pass both asks it and preserves it.
            LazyValueInfo => Some("function(jump-threading)"),
            GlobalsAa => Some("require<globals-aa>"),
            _ => None,
        }
    }

    /// The flag that its printer needs.
    pub fn flag(self) -> Option<&'static str> {
        matches!(self, Aa | GlobalsAa).then_some("-print-all-alias-modref-info")
    }

    /// The pass manager's log has one of these if a pipeline has relied on it.
    pub fn signs_of_use(self) -> &'static [&'static str] {
        match self {
            KnownBits => &["InstSimplifyPass", "InstCombinePass"],
            SignBits | FpClass => &["InstCombinePass"],
            LazyValueInfo | LazyValueProbes => &["LazyValueAnalysis"],
            DemandedBits => &["DemandedBitsAnalysis"],
            ScalarEvolution => &["ScalarEvolutionAnalysis"],
            Aa => &["AAManager"],
            GlobalsAa => &["GlobalsAA"],
            Da => &["DependenceAnalysis"],
            AccessInfo => &["LoopAccessAnalysis"],
            Domtree | Postdomtree | Loops | Assumptions | BranchProb | Memoryssa => &[],
        }
    }
}
