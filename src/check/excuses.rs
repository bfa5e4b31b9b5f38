//! What is not a bug: the ways in which LLVM says that a pass was misused.

use std::cell::LazyCell;
use std::sync::LazyLock;

use regex::RegexSet;

use super::failure::Failure;
use super::misuse;
use crate::case::{Command, is_standard_pipeline};
use crate::exec::Invocation;
use crate::ir::Module;

struct Excuse {
    /// Matches a failure spelled as `PASS: SIGNATURE`.
    pattern: &'static str,
    reason: &'static str,
    condition: Condition,
}

/// Tells whether the case has really misused a pass, where the failure alone does not.
#[derive(Clone, Copy)]
enum Condition {
    Always,
    Misuse(fn(&Module, &Command) -> bool),
    /// A pass whose name starts so, or a standard pipeline, runs on a module that breaks that pass's rules. Any later
    /// pass may trip over the result.
    AfterMisuseOf(&'static str, fn(&Module) -> bool),
}

const fn excuse(pattern: &'static str, reason: &'static str) -> Excuse {
    Excuse { pattern, reason, condition: Condition::Always }
}

const fn excuse_if(is_misuse: fn(&Module, &Command) -> bool, pattern: &'static str, reason: &'static str) -> Excuse {
    Excuse { pattern, reason, condition: Condition::Misuse(is_misuse) }
}

const ANY_FAILURE: &str = "";
const COROUTINE_RULES: &str = "the coroutine intrinsics break rules that the verifier doesn't check";
const COLLECTOR_RULES: &str = "the garbage collection intrinsics break rules that the verifier doesn't check";
const OPENMP_RULES: &str = "OpenMP's library is called in a way that no front end does";
const OTHER_TARGET: &str = "this target's back end does not run the pass on such IR";
const ONLY_BRANCHES: &str =
    "the passes that structure control flow take only branches, so lower-switch and the like must come first";

fn in_back_end(_: &Module, command: &Command) -> bool {
    command.generates_code()
}

fn lacks_target(module: &Module, command: &Command) -> bool {
    !command.has_target_for(module)
}

/// Each makes a pass abort unless the module is as one certain test expects it.
const ABORTING_FLAGS: &[&str] = &[
    "abort-on-max-devirt-iterations-reached",
    "attributor-max-iterations-verify",
    "instcombine-infinite-loop-threshold",
    "reassociate-geps-verify-no-dead-code",
    "verify-matrix-shapes",
];

fn has_aborting_flag(_: &Module, command: &Command) -> bool {
    ABORTING_FLAGS.iter().any(|name| command.flag(name).is_some())
}

static EXCUSES: &[Excuse] = &[
    Excuse {
        pattern: ANY_FAILURE,
        reason: COROUTINE_RULES,
        condition: Condition::AfterMisuseOf("coro-split", misuse::has_malformed_presplit_coroutine),
    },
    Excuse {
        pattern: ANY_FAILURE,
        reason: OPENMP_RULES,
        condition: Condition::AfterMisuseOf("openmp-opt", misuse::invokes_shared_allocator),
    },
    excuse_if(
        in_back_end,
        "(fatal-error|unreachable) `.*(?i:unsupported|not (yet |currently )?(supported|implemented)|unimplemented|\
         (does not|doesn't|don't|cannot) support|only support|supported only|requires? |no libcall|is incompatible with|\
         is undefined)",
        "the back end says that it does not support this",
    ),
    excuse_if(
        in_back_end,
        "fatal-error `(unable to (legalize|translate|map|lower)|cannot select:|Instruction selection failed|FastISel missed)",
        "this instruction selector may give up, and then falls back on SelectionDAG unless a flag forbids it",
    ),
    excuse(
        "fatal-error `Cannot select: llvm\\.(aarch64|amdgcn|arm|hexagon|loongarch|mips|nvvm|ppc|riscv|s390|wasm|x86)\\.",
        "the intrinsic belongs to another target, or to a feature that is off",
    ),
    excuse("did not reach a fixpoint", "instcombine's fixpoint check is an aid for its own tests"),
    excuse(
        "requires MemorySSA|that does not preserve MemorySSA",
        "the loop pass is in the wrong one of loop and loop-mssa",
    ),
    excuse_if(
        lacks_target,
        "^(InterleavedLoadCombine|InterleavedAccess|CodeGenPrepare|SelectOptimize|ExpandMemCmp|TypePromotion|AtomicExpand\
         |ExpandLarge\\w+|ExpandFp|IndirectBrExpand|\\w+EHPrepare|SafeStack|StackProtector)Pass: \
         signal `SIGSEGV` in \\w+(Pass|Impl)::run$|signal `SIGSEGV` in PreISelIntrinsicLowering::",
        "the pass needs a target, and the module has no triple",
    ),
    excuse(
        "^(SelectOptimize|CodeGenPrepare)Pass: signal `SIGSEGV` in (ProfileSummaryInfo::|SelectOptimizeImpl::optimizeSelects$)",
        "the pass needs require<profile-summary> before it",
    ),
    excuse(
        "Unsupported block terminator|Only support branch terminator|^StructurizeCFGPass: .*BranchInst",
        ONLY_BRANCHES,
    ),
    // Without assertions they say nothing.
    excuse_if(
        misuse::of_structurizers,
        "^(StructurizeCFG|UnifyLoopExits|FixIrreducible)Pass: (signal|stack-overflow|hang|broken-ir)",
        ONLY_BRANCHES,
    ),
    excuse_if(
        misuse::of_reducible_flow,
        "^StructurizeCFGPass",
        "the pass takes only natural loops, so fix-irreducible must come first",
    ),
    excuse(
        "broken-ir `(No other instructions may proceed intrinsic|intrinstic requires callbr operand)",
        "llvm.callbr.landingpad is made for instruction selection, which has to come next",
    ),
    excuse(
        "(?i)(scalable.* (in|under) (X86|ARM|GCN|AMDGPU|PPC|SystemZ|Hexagon|Mips|NVPTX|WebAssembly)\\w+::)",
        "the target has no scalable vectors",
    ),
    excuse(
        "llvm.debugify should have|broken-ir `module flag identifiers must be unique|under SyntheticCountsPropagation::run",
        "the pass adds what the module already has, and is meant to run once",
    ),
    excuse_if(
        |_, command| command.flag("aggregate-extracted-args").is_some(),
        "^IROutlinerPass: ",
        "the outliner asks for separate arguments, and a flag for testing CodeExtractor overrides that",
    ),
    excuse_if(
        misuse::of_summaries,
        "^RequireAnalysisPass<(llvm::)?ModuleSummaryIndexAnalysis.*(hasName|SummaryList|getOrInsertValueInfo)",
        "a summary for ThinLTO takes only symbols that have names, so name-anon-globals must come first",
    ),
    excuse(
        "^ExpandVariadicsPass: fatal-error `Cannot lower callbase",
        "the pass says that it cannot lower such a call",
    ),
    excuse(
        "getFunction\\(Name\\)` in ModuleCallsiteContextGraph::cloneFunctionForCallsite",
        "the pass names a clone after its function, so it runs once and only on functions that have names",
    ),
    excuse_if(misuse::of_counters, "^InstrProfiling", "the counters of a profile are not as a front end makes them"),
    excuse_if(
        misuse::of_counter_lowering,
        "^InstrProfiling",
        "another pass has met the counters before their lowering",
    ),
    excuse_if(
        misuse::of_profiler_hooks,
        "No function transformations should introduce",
        "a profiler's hook gets its function's address, so it cannot be added in a walk of the call graph",
    ),
    excuse("^StripDebugMachineModulePass: signal", "the pass works on machine code, which only llc has"),
    excuse(
        "^(PreISelIntrinsicLowering|ExpandVectorPredication)Pass: broken-ir `intrinsic return type .* expected any",
        "the vp intrinsic has an element type that LangRef forbids, though the verifier does not",
    ),
    excuse("fatal-error `riscv-v-vector-bits", "the vector length contradicts the target's features"),
    excuse_if(
        misuse::of_strides,
        "Stride must be (greater or equal|>= the number)",
        "the stride of the matrix was too small before it became a constant",
    ),
    excuse("Intrinsic only supports column-major layout", "a flag asks for rows, and the intrinsic takes columns"),
    // Such errors are the passes' own diagnostics.
    excuse("^Coro\\w+: fatal-error", COROUTINE_RULES),
    excuse("broken-ir `cannot run CoroSplit before CoroEarly", COROUTINE_RULES),
    excuse("^CoroEarlyPass: .*(Coroutine argument is already assigned|Resumed ABI should emit)", COROUTINE_RULES),
    excuse("unsupported GC", COLLECTOR_RULES),
    excuse_if(misuse::of_coroutines, "^Coro\\w+: | coro::", COROUTINE_RULES),
    excuse_if(misuse::of_elision, "^CoroElidePass", COROUTINE_RULES),
    excuse_if(
        misuse::of_landing_pads,
        "^RewriteStatepointsForGC: .*(bad signature|does not match function signature|gc.relocate)",
        COLLECTOR_RULES,
    ),
    excuse_if(misuse::of_statepoints, "^RewriteStatepointsForGC", COLLECTOR_RULES),
    excuse_if(misuse::of_safepoints, "^PlaceSafepoints", COLLECTOR_RULES),
    excuse_if(misuse::of_openmp, "^OpenMPOpt", OPENMP_RULES),
    excuse_if(misuse::of_kernels, "^OpenMPOpt", OPENMP_RULES),
    excuse(
        "Kernel without exec mode|Unexpected use of __kmpc_target_init|HeapToShared on allocation without alignment",
        OPENMP_RULES,
    ),
    excuse(
        "Invalid name for a VFABI variant|Vector function is missing",
        "an attribute names a vector variant that the module does not declare and keep",
    ),
    excuse_if(
        misuse::of_predicate_info,
        "Missing predicate info for ssa.copy",
        "llvm.ssa.copy is for the passes' own use, and not for their input",
    ),
    excuse_if(
        misuse::of_loop_ids,
        "Loop ID (needs at least one operand|should refer to itself)|invalid loop id|LoopID->getNumOperands",
        "a loop's metadata has to start with a reference to itself",
    ),
    excuse("invalid metadata.* in LoopDistributeForLoop::setForced", "llvm.loop.distribute.enable lacks its operand"),
    excuse("fatal-error `.*([Pp]rofile|summary.file)", "the pass needs a profile"),
    excuse(
        "^(convert-|lower-|finalize-|cfg-conversion|fir-to-|demote-)[-\\w]*: broken-ir `.*(_ or _ blocks|cannot be used as a|\
         only one operation to mask)",
        "the pass lowers an operation inside one that has to be lowered first",
    ),
    excuse("fatal-error `.*Permission denied", "a case may write no file"),
    excuse("^LintPass: fatal-error `Linter found errors", "lint aborts on request"),
    excuse_if(
        has_aborting_flag,
        "unreachable .* in SeparateConstOffsetFromGEP::run|exactly the number of specified iterations\
         |stuck in an infinite loop|Max devirtualization iterations|Matrix shape verification",
        "a flag for LLVM's own tests asks for this abort",
    ),
    excuse_if(
        misuse::of_type_tests,
        "isa<PHINode>\\(U\\).* in dropTypeTests",
        "a type test that is not assumed is lowered from a summary, which only a real link has",
    ),
    excuse(
        "^LowerTypeTestsPass: fatal-error `.*(must |may not |should be|Expected |unexpected call)",
        "the type metadata or its intrinsics break rules that the verifier doesn't check",
    ),
    excuse_if(misuse::of_destructor_lowering, "^LowerGlobalDtorsPass: .*(bad|match function) signature", OTHER_TARGET),
    excuse_if(misuse::of_scalable_vectors, "^ExpandReductionsPass", OTHER_TARGET),
    excuse(
        "fatal-error `(RV\\d+ target requires|.*code requested on a subtarget)",
        "the CPU belongs to another target",
    ),
    excuse(
        "^(\\w+Sanitizer|LowerTypeTests)Pass: fatal-error `.*(?i:unsupported|not supported)",
        "the instrumentation says that it does not support this target",
    ),
    excuse(
        "^\\w+SanitizerPass: fatal-error `Unimplemented support for",
        "the instrumentation says that it does not support this instruction",
    ),
];

/// The reason why an invocation's failure is not a bug.
pub fn excuse_for(failure: &Failure, invocation: &Invocation) -> Option<&'static str> {
    static PATTERNS: LazyLock<RegexSet> =
        LazyLock::new(|| RegexSet::new(EXCUSES.iter().map(|excuse| excuse.pattern)).expect("the patterns are valid"));
    let spelled = format!("{}: {}", failure.pass.as_deref().unwrap_or_default(), failure.signature);
    let module = LazyCell::new(|| String::from_utf8_lossy(invocation.ir).parse::<Module>().ok());
    let passes = invocation.command.pipeline.passes();
    let holds = |excuse: &&Excuse| match excuse.condition {
        Condition::Always => true,
        // If we cannot read the module, a false report is the greater harm.
        Condition::Misuse(is_misuse) => module.as_ref().is_none_or(|module| is_misuse(module, invocation.command)),
        Condition::AfterMisuseOf(name, is_misuse) => {
            passes.iter().any(|pass| pass.name.starts_with(name) || is_standard_pipeline(pass))
                && module.as_ref().is_some_and(is_misuse)
        }
    };
    PATTERNS.matches(&spelled).iter().map(|index| &EXCUSES[index]).find(holds).map(|excuse| excuse.reason)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::case::Tool;
    use crate::check::crash_log;
    use crate::exec::{Cause, Crash, Limits};

    /// For an abort in the pass `class`, after it has `said` something.
    fn excuse_of(class: &str, said: &str, arguments: &str, ir: &str) -> Option<&'static str> {
        let crash = Crash { cause: Cause::Signal(libc::SIGABRT), log: Crash::log_of(class, said), frames: Vec::new() };
        let command = Command::parse(Tool::OPT, &arguments.split(' ').collect_vec()).unwrap();
        excuse_for(&crash_log::read(&crash), &Invocation::new(ir.as_bytes(), &command, Limits::default()))
    }

    #[test]
    fn after_a_malformed_coroutine_is_split_any_pass_is_excused() {
        let excuse = |arguments, ir| excuse_of("EarlyCSEPass", "", arguments, ir);
        let without_id = "define void @f() presplitcoroutine { ret void }";
        assert_eq!(excuse("-passes=coro-split,early-cse", without_id), Some(COROUTINE_RULES));
        assert_eq!(excuse("-passes=early-cse", without_id), None);
        assert_eq!(excuse("-passes=coro-split,early-cse", "define void @f() { ret void }"), None);
        assert_eq!(excuse("-passes=coro-split,early-cse", "not IR"), None);
    }

    #[test]
    fn after_an_invoke_of_openmp_s_allocator_is_optimized_any_pass_is_excused() {
        let excuse = |arguments, ir| excuse_of("GVNPass", "", arguments, ir);
        let invoking = "define void @f() { invoke void @__kmpc_free_shared() to label %a unwind label %b }";
        assert_eq!(excuse("-passes=openmp-opt-cgscc,gvn", invoking), Some(OPENMP_RULES));
        assert_eq!(excuse("-passes=default<O2>", invoking), Some(OPENMP_RULES));
        assert_eq!(excuse("-passes=gvn", invoking), None);
        let as_clang_does = "define void @f() { invoke void @omp_set_dynamic() to label %a unwind label %b }";
        assert_eq!(excuse("-passes=openmp-opt,gvn", as_clang_does), None);
    }

    #[test]
    fn an_abort_is_excused_only_if_a_flag_has_asked_for_it() {
        let said = "LLVM ERROR: Instruction Combining seems stuck in an infinite loop after 2 iterations.";
        let excuse = |arguments| excuse_of("InstCombinePass", said, arguments, "");
        assert!(excuse("-passes=instcombine -instcombine-infinite-loop-threshold=2").is_some());
        assert_eq!(excuse("-passes=instcombine"), None);
    }

    #[test]
    fn a_segfault_in_a_pass_that_needs_a_target_is_excused_only_without_one() {
        let log = Crash::log_of("TypePromotionPass", "");
        let frames = vec!["TypePromotionImpl::run(llvm::Function&)".into()];
        let failure = crash_log::read(&Crash { cause: Cause::Signal(libc::SIGSEGV), log, frames });
        let is_excused = |flags: &[&str], ir: &str| {
            let command = Command::parse(Tool::OPT, &[&["-passes=typepromotion"], flags].concat()).unwrap();
            excuse_for(&failure, &Invocation::new(ir.as_bytes(), &command, Limits::default())).is_some()
        };
        assert!(is_excused(&[], "") && is_excused(&[], r#"target triple = "unknown-unknown-linux""#));
        assert!(!is_excused(&["-mtriple=aarch64"], "") && !is_excused(&[], r#"target triple = "aarch64""#));
    }

    #[test]
    fn a_variadic_call_that_cannot_be_lowered_is_excused() {
        let said = "LLVM ERROR: Cannot lower callbase instruction";
        assert!(excuse_of("ExpandVariadicsPass", said, "-passes=verify", "").is_some());
    }

    #[test]
    fn a_matrix_intrinsic_that_a_flag_gives_rows_is_excused() {
        let said = "opt: lib/Matrix.cpp:1: bool lower(): Assertion `Layout == Columns && \"Intrinsic only supports column-major layout!\"' failed.";
        let arguments = "-passes=lower-matrix-intrinsics -matrix-default-layout=row-major";
        assert!(excuse_of("LowerMatrixIntrinsicsPass", said, arguments, "").is_some());
    }

    #[test]
    fn lint_is_excused_only_for_its_complaints() {
        let excuse = |error| excuse_of("LintPass", &format!("LLVM ERROR: {error}"), "-passes=lint", "");
        assert!(excuse("Linter found errors, aborting.").is_some());
        assert_eq!(excuse("Invalid size request on a scalable vector."), None);
    }

    #[test]
    fn a_pass_s_own_diagnostic_is_excused() {
        let excuse = |error| excuse_of("LowerTypeTestsPass", &format!("LLVM ERROR: {error}"), "-passes=verify", "");
        for diagnostic in [
            "number of arguments should be odd",
            "Unsupported architecture for jump tables",
            "RV64 target requires an RV64 CPU",
            "64-bit code requested on a subtarget that doesn't support it!",
        ] {
            assert!(excuse(diagnostic).is_some(), "{diagnostic}");
        }
        assert_eq!(excuse("Invalid size request on a scalable vector."), None);
    }
}
