//! What is not a bug: the ways in which LLVM says that a pass was misused.

use std::sync::LazyLock;

use regex::RegexSet;

use super::Failure;

struct Excuse {
    /// Matches a failure spelled as `PASS: SIGNATURE`.
    pattern: &'static str,
    reason: &'static str,
}

const fn excuse(pattern: &'static str, reason: &'static str) -> Excuse {
    Excuse { pattern, reason }
}

static EXCUSES: &[Excuse] = &[
    excuse("did not reach a fixpoint", "instcombine's fixpoint check is an aid for its own tests"),
    excuse(
        "requires MemorySSA|that does not preserve MemorySSA",
        "the loop pass is in the wrong one of loop and loop-mssa",
    ),
    excuse(
        "^(InterleavedLoadCombine|InterleavedAccess|CodeGenPrepare|SelectOptimize|ExpandMemCmp|TypePromotion|AtomicExpand\
         |ExpandLarge\\w+|ExpandFp|IndirectBrExpand|\\w+EHPrepare|SafeStack|StackProtector)Pass: signal `SIGSEGV` in \\w+Pass::run$",
        "the pass needs a target, and the module has no triple",
    ),
    excuse("signal `SIGSEGV` in PreISelIntrinsicLowering::", "the pass needs a target, and the module has no triple"),
    excuse(
        "^(SelectOptimize|CodeGenPrepare)Pass: signal `SIGSEGV` in (ProfileSummaryInfo::|SelectOptimizeImpl::optimizeSelects$)",
        "the pass needs require<profile-summary> before it",
    ),
    excuse(
        "Unsupported block terminator|Only support branch terminator|^StructurizeCFGPass: .*BranchInst",
        "the passes that structure control flow take only branches, so lower-switch and the like must come first",
    ),
    excuse(
        "(?i)(scalable.* (in|under) (X86|ARM|GCN|AMDGPU|PPC|SystemZ|Hexagon|Mips|NVPTX|WebAssembly)\\w+::)",
        "the target has no scalable vectors",
    ),
    excuse(
        "llvm.debugify should have|broken-ir `module flag identifiers must be unique|under SyntheticCountsPropagation::run",
        "the pass adds what the module already has, and is meant to run once",
    ),
    excuse("fatal-error `riscv-v-vector-bits", "the vector length contradicts the target's features"),
    excuse("^\\w+: broken-ir `Stride must be", "the stride of the matrix was too small before it became a constant"),
    excuse(
        "^Coro\\w+: (fatal-error|assertion)| coro::",
        "the coroutine intrinsics break rules that the verifier doesn't check",
    ),
    excuse(
        "unsupported GC|^(RewriteStatepointsForGC|PlaceSafepoints)",
        "the garbage collection intrinsics break rules that the verifier doesn't check",
    ),
    excuse("fatal-error `.*([Pp]rofile|summary.file)", "the pass needs a profile"),
    excuse(
        "^(convert-|lower-|finalize-|cfg-conversion|fir-to-|demote-)[-\\w]*: broken-ir `.*(_ or _ blocks|cannot be used as a|\
         only one operation to mask)",
        "the pass lowers an operation inside one that has to be lowered first",
    ),
    excuse("fatal-error `.*Permission denied", "a case may write no file"),
    excuse("^LintPass: fatal-error", "lint aborts on request"),
];

/// The reason why a failure is not a bug.
pub fn find(failure: &Failure) -> Option<&'static str> {
    static PATTERNS: LazyLock<RegexSet> =
        LazyLock::new(|| RegexSet::new(EXCUSES.iter().map(|it| it.pattern)).expect("the patterns are valid"));
    let spelled = format!("{}: {}", failure.pass.as_deref().unwrap_or_default(), failure.signature);
    PATTERNS.matches(&spelled).iter().next().map(|index| EXCUSES[index].reason)
}
