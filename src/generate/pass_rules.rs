//! What differs between the pass managers: which passes are left out, and how a pass is put into a pipeline.

use itertools::Itertools;
use regex::Regex;
use smol_str::SmolStr;

use super::dice::Dice;
use crate::case::{Level, Pass, PassInfo, Step};

/// Passes that run only under `--focus`, each group with its reason. A pass that we have never heard of is run.
const NOT_OPTIMIZATIONS: &[&str] = &[
    // They do nothing, need a back end or a model to print, or serve LLVM's tests.
    "^(no-op-|verify$|verify<(regions|safepoint|cycles)|invalidate<|check-debugify|count-visits|helloworld|pa-eval)",
    "^(print$|print-(lcg-dot|profile|must-be)|print<(inline-advisor|inliner-size|debug-ata|ir2vec|scev-division))",
    "^(annotation|instnamer|metarenamer|name-anon|rewrite-symbols|forceattrs|extract-blocks|embed-bitcode|normalize)",
    // It hides a whole pipeline that `default<Oz>` has too, and that a reduction could not open.
    "^scc-oz-module-inliner",
    // They instrument, with rules of their own about targets and about what may come before. `prerequisites.rs` has
    // the rules of the common sanitizers.
    "^(rt|ty)san|instr($|order|ument[eo]r)|instr-(use|lower)|^ctx-instr|memprof-(module|use|remove)|cfguard|-cfi$",
    "pseudo-probe-|^poison-checking|alloc-token|^[tm]san-module",
    // They need a profile, a summary or a model.
    "^(sample-profile|function-import|ctx-|pgo-force|inliner-ml|assign-guid|profcheck|prof-|synthetic-counts)",
    // They belong to one language, runtime or back end.
    "^(hipstdpar|dxil|coro-(early|cleanup|cond)|place-safepoints|shadow-stack|gc-lowering|lower-emutls)",
    "eh-prepare$|^(safe-stack|stack-protector|lower-ifunc|global-merge|hardware-loops)|^callbr-prepare",
    "^(amdgpu|aarch64|arm|bpf|hexagon|nvptx|nvvm|generic-to-nvvm|r600|riscv|si|spirv|wasm|x86)(-|$)",
    // Of the analyses, these hold nothing that could go stale.
    "^require<(no-op|pass-instr|verify|should-|inline|machine|gc-|collector|bb-sections|ssp-|debug-ata)",
    "^require<(fam-proxy|ctx-prof|ir2vec|reg-usage|runtime-libcall|libcall|last-run|dxil|func-properties|objc)",
];

/// The same for every MLIR tool.
const NOT_OPTIMIZATIONS_IN_MLIR: &[&str] = &[
    // They exist for MLIR's own tests, or only look at the IR.
    "(^|-)test(-|$)|^(print|transform|composite)-",
    // Locations are how operations are followed.
    "^strip-debuginfo",
];

/// The passes of MLIR and Flang that do not suit the dialects that we generate.
const UNSUITED_TO_OUR_DIALECTS: &[&str] = &[
    // They belong to dialects that we don't generate, and expect what their own pipelines leave.
    "^(acc|amdgpu|arm|async|gpu|hlfir|linalg|llvm|mif|nv\\w+|omp|openacc|rocdl|shard\\w*|spirv|tosa|xe\\w+)-|spars|quant",
    "^convert-(acc|amdgpu|arm|async|complex|gpu|linalg|nv|openacc|openmp|pdl|shape|shard|spirv|tensor|xe)",
    // They translate for a back end, and expect everything else to have been lowered in the right order.
    "-to-(amdgpu|amx|arm-sme|emitc|gpu|llvm|openmp|rocdl|spirv|xegpu|xevm)|emitc|^form-expressions|^cg-rewrite",
    // They need a target or a data layout, or write it.
    "^(target-rewrite|set-llvm|add-debug-info|cuf-(add|gpu|convert|allocation|compute|launch))",
];

/// Loop passes that keep MemorySSA up to date, and so may run in either adaptor.
const KEEP_MEMORY_SSA: &[&str] = &[
    "loop-rotate",
    "loop-instsimplify",
    "loop-simplifycfg",
    "simple-loop-unswitch",
    "loop-predication",
    "guard-widening",
    "indvars",
    "loop-idiom",
    "loop-deletion",
];

/// Passes whose parameters exclude each other, and that refuse a second one: a mode, or an optimization level.
const TAKE_ONE_PARAMETER: &[&str] = &["sroa", "expand-ir-insts"];

pub struct PassRules {
    /// Regular expressions for the names of the passes that run only under `--focus`.
    left_out: &'static [&'static [&'static str]],
    /// Drops the parameters that the pass would refuse, and nests it in its adaptors.
    pub(super) nest: fn(&mut Dice, &PassInfo, Pass) -> Step,
}

impl PassRules {
    pub const LLVM: &PassRules = &PassRules { left_out: &[NOT_OPTIMIZATIONS], nest: nest_llvm_pass };

    pub const MLIR: &PassRules =
        &PassRules { left_out: &[NOT_OPTIMIZATIONS_IN_MLIR, UNSUITED_TO_OUR_DIALECTS], nest: nest_mlir_pass };

    /// The user's seeds may be in any dialect.
    pub const DOWNSTREAM_MLIR: &PassRules = &PassRules { left_out: &[NOT_OPTIMIZATIONS_IN_MLIR], nest: nest_mlir_pass };

    pub(super) fn left_out_pattern(&self) -> Regex {
        Regex::new(&self.left_out.concat().join("|")).expect("the patterns are valid")
    }
}

fn nest_llvm_pass(dice: &mut Dice, info: &PassInfo, mut pass: Pass) -> Step {
    if TAKE_ONE_PARAMETER.contains(&info.name.as_str()) {
        pass.params.truncate(1);
    }
    let fits_either_adaptor = info.level == Level::Loop && KEEP_MEMORY_SSA.contains(&info.name.as_str());
    let level = if fits_either_adaptor && dice.coin() { Level::LoopMssa } else { info.level };
    Step::at(level, pass)
}

fn nest_mlir_pass(_: &mut Dice, info: &PassInfo, mut pass: Pass) -> Step {
    // An option may be given only once.
    let option_name = |option: &SmolStr| option.split('=').next().map(SmolStr::from);
    pass.params = pass.params.into_iter().unique_by(option_name).collect();
    pass.anchored(info.level)
}

#[test]
fn expand_ir_insts_gets_at_most_one_optimization_level() {
    let info = PassInfo {
        name: "expand-ir-insts".into(),
        level: Level::Function,
        params: vec!["O1".into(), "O2".into()],
        class: "ExpandIRInstsPass".into(),
        analyses: Vec::new(),
        needs_target: true,
    };
    let step = nest_llvm_pass(&mut Dice::new(&[]), &info, Pass::new("expand-ir-insts<O1;O2>"));
    assert_eq!(step, Step::at(Level::Function, Pass::new("expand-ir-insts<O1>")));
}
