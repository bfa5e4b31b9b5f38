//! The passes of the loaded LLVM that are worth running, and how to run each without misusing it.

use std::sync::LazyLock;

use anyhow::{Result, ensure};
use itertools::Itertools;
use regex::Regex;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::Dice;
use crate::case::{Catalogue, Command, Level, Pass, PassInfo, Pipeline, Step};
use crate::ir::{Module, Op};

/// Passes that run only under `--focus`, each group with its reason. A pass that we have never heard of is run.
const NOT_OPTIMIZATIONS: &[&str] = &[
    // They only look at the IR, or do nothing.
    "^(no-op-|verify|invalidate<|check-debugify|count-visits|helloworld|instcount|lint$|\\w+-eval$|transform-warning)",
    "^(print(-|$)|print<(structural-hash|inline-advisor|inliner-size|module-debuginfo|debug-ata|ir2vec|func-prop))",
    "^(annotation|instnamer|metarenamer|name-anon|rewrite-symbols|forceattrs|extract-blocks|embed-bitcode|normalize)",
    // It hides a whole pipeline that `default<Oz>` has too, and that a reduction could not open.
    "^scc-oz-module-inliner",
    // They instrument, and each has its own rules about targets and about what may come before it.
    "san($|-|md|cov)|instr($|-|prof|order|umenter|ument)|memprof|cfguard|kcfi|cfi$|pseudo-probe|^poison-checking|alloc-token",
    // They need a profile, a summary or a model.
    "^(sample-profile|function-import|ctx-|pgo-force|inliner-ml|assign-guid|lowertypetests|profcheck|prof-)",
    // They belong to one language, runtime or back end.
    "^(hipstdpar|dxil|openmp|objc-arc|coro-|place-safepoints|rewrite-statepoints|shadow-stack|gc-lowering|lower-emutls)",
    "eh-prepare$|^(safe-stack|stack-protector|lower-global-dtors|lower-ifunc|global-merge|expand-variadics|hardware-loops)|^callbr-prepare",
    "^(amdgpu|aarch64|arm|bpf|hexagon|nvptx|nvvm|generic-to-nvvm|r600|riscv|si|spirv|wasm|x86|loop-idiom-vectorize)(-|$)",
    // Of the analyses, these hold nothing that could go stale.
    "^require<(no-op|pass-instr|verify|should-|inline|machine|gc-|collector|bb-sections|ssp-|debug-ata|module-summary)",
    "^require<(fam-proxy|ctx-prof|ir2vec|reg-usage|runtime-libcall|libcall|last-run|dxil|func-properties|objc)",
];

/// The same for MLIR and Flang.
const NOT_OPTIMIZATIONS_IN_MLIR: &[&str] = &[
    // They exist for MLIR's own tests, or only look at the IR.
    "(^|-)test(-|$)|^(print|transform|composite)-",
    // They belong to dialects that we don't generate, and expect what their own pipelines leave.
    "^(acc|amdgpu|arm|async|gpu|hlfir|linalg|llvm|mif|nv\\w+|omp|openacc|rocdl|shard\\w*|spirv|tosa|xe\\w+)-|spars|quant",
    "^convert-(acc|amdgpu|arm|async|complex|gpu|linalg|nv|openacc|openmp|pdl|shape|shard|spirv|tensor|xe)",
    // They translate for a back end, and expect everything else to have been lowered in the right order.
    "-to-(amdgpu|amx|arm-sme|emitc|gpu|llvm|openmp|rocdl|spirv|xegpu|xevm)|emitc|^form-expressions|^cg-rewrite",
    // They need a target or a data layout, or write it.
    "^(target-rewrite|set-llvm|add-debug-info|cuf-(add|gpu|convert|allocation|compute|launch))",
    // Locations are how operations are followed.
    "^strip-debuginfo",
];

static LEFT_OUT: LazyLock<[Regex; 2]> = LazyLock::new(|| {
    [NOT_OPTIMIZATIONS, NOT_OPTIMIZATIONS_IN_MLIR].map(|it| Regex::new(&it.join("|")).expect("the patterns are valid"))
});

fn is_usually_fuzzed(catalogue: &Catalogue, name: &SmolStr) -> bool {
    !LEFT_OUT[usize::from(catalogue.tool.is_mlir())].is_match(name) || catalogue.wanted.contains(name)
}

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

/// Passes that know no terminator but `br`.
const NEED_BRANCHES: &[&str] = &["structurizecfg", "fix-irreducible", "unify-loop-exits"];

/// Passes that take the profile summary from the cache, without asking whether it is there.
const NEED_A_SUMMARY: &[&str] = &["select-optimize", "codegenprepare"];
const SUMMARY: &str = "require<profile-summary>";

/// How many analyses it takes to compute one that counts as fragile.
const FRAGILE: usize = 5;

/// How many parameters a pass gets at most.
const MAX_PARAMS: usize = 4;

#[derive(Clone, Default)]
pub struct Repertoire {
    pub(super) catalogue: Catalogue,
    /// The passes that change the IR.
    pub(super) transforms: Vec<PassInfo>,
    /// `require<…>` and the printers, which only fill the cache of analyses.
    pub(super) fillers: Vec<PassInfo>,
    /// The `require<…>` of each analysis that rests on several others, and so has the most ways to go stale.
    pub(super) fragile: Vec<PassInfo>,
    /// The passes of each standard pipeline, one step for each.
    pub(super) standard: Vec<Vec<Step>>,
    pub(super) by_name: FxHashMap<SmolStr, PassInfo>,
    focus: Vec<SmolStr>,
}

impl Repertoire {
    pub fn new(catalogue: &Catalogue, focus: &[String]) -> Result<Repertoire> {
        let by_name: FxHashMap<_, _> = catalogue.passes.iter().rev().map(|it| (it.name.clone(), it.clone())).collect();
        for name in focus {
            ensure!(by_name.contains_key(name.as_str()), "this LLVM has no pass `{name}` that runs on its own");
        }
        let passes = catalogue.passes.iter().filter(|it| is_usually_fuzzed(catalogue, &it.name)).cloned();
        let (fillers, transforms): (Vec<_>, Vec<_>) =
            passes.partition(|it| it.required().is_some() || it.name.starts_with("print"));
        let is_fragile =
            |it: &&PassInfo| it.required().is_some() && it.level == Level::Function && it.analyses.len() >= FRAGILE;
        let fragile: Vec<PassInfo> = fillers.iter().filter(is_fragile).cloned().collect();
        let standard = catalogue.standard.iter().map(|(_, pipeline)| pipeline.flatten()).collect();
        let focus = focus.iter().map(SmolStr::from).collect();
        Ok(Repertoire { catalogue: catalogue.clone(), transforms, fillers, fragile, standard, by_name, focus })
    }

    /// What every LLVM can run.
    pub fn minimal() -> Repertoire {
        let mut repertoire = Repertoire::default();
        repertoire.catalogue.version = 15;
        repertoire
    }

    pub fn focus(&self) -> &[SmolStr] {
        &self.focus
    }

    pub fn info(&self, pass: &Pass) -> Option<&PassInfo> {
        let whole = (!pass.params.is_empty()).then(|| self.by_name.get(pass.to_string().as_str()));
        whole.flatten().or_else(|| self.by_name.get(&pass.name))
    }

    fn is_fuzzed(&self, info: &PassInfo) -> bool {
        is_usually_fuzzed(&self.catalogue, &info.name) || self.focus.contains(&info.name)
    }

    /// Is this the class of a pass that we leave out? A seed's own command may run one on IR that breaks its rules.
    pub fn leaves_out(&self, class: &str) -> bool {
        self.catalogue.by_class(class).is_some_and(|it| !self.is_fuzzed(it) && !it.name.starts_with("verify"))
    }

    /// A pass with some of its parameters, inside its adaptors.
    pub fn step(&self, dice: &mut Dice, info: &PassInfo) -> Step {
        let mut pass = Pass::new(&info.name);
        if !info.params.is_empty() && pass.params.is_empty() {
            for _ in 0..dice.below(MAX_PARAMS + 1) {
                // Turning things on finds more than turning them off.
                let param = dice.choose(&info.params).filter(|it| !it.starts_with("no-") || dice.sometimes());
                pass.params.extend(param.filter(|it| !it.contains("fixpoint")).map(|it| match it.ends_with('=') {
                    true => format!("{it}{}", dice.word("1|2|4|8")).into(),
                    false => it.clone(),
                }));
            }
        }
        if self.catalogue.tool.is_mlir() {
            // An option may be given only once.
            pass.params = pass.params.into_iter().unique_by(|it| it.split('=').next().map(SmolStr::from)).collect();
            return pass.anchored(info.level);
        }
        // SROA refuses more than one parameter.
        pass.params.truncate(if info.name == "sroa" { 1 } else { usize::MAX });
        let may_switch = info.level == Level::Loop && KEEP_MEMORY_SSA.contains(&info.name.as_str());
        Step::at(if may_switch && dice.coin() { Level::LoopMssa } else { info.level }, pass)
    }

    /// Takes out of a command what would be a misuse on this module.
    pub fn fit(&self, command: &mut Command, module: &Module) {
        self.catalogue.respell_flags(command);
        // An edit may have put a step of another level first.
        let steps = std::mem::take(&mut command.pipeline.steps).into_iter();
        command.pipeline.steps = steps.map(|step| step.explicit(|pass| Some(self.info(pass)?.level))).collect();
        let has_target = module.triple.is_some() || command.flag("mtriple").is_some();
        let only_branches = || {
            module.instructions().all(|it| !it.is_terminator() || matches!(it.op, Op::Br | Op::Ret | Op::Unreachable))
        };
        command.pipeline.retain(&mut |pass| {
            let Some(info) = self.info(pass) else { return true };
            if info.params.iter().any(|it| it == "no-verify-fixpoint") {
                pass.params.retain(|it| !it.contains("fixpoint"));
                pass.params.push("no-verify-fixpoint".into());
            }
            (has_target || !info.needs_target)
                && (!NEED_BRANCHES.contains(&info.name.as_str()) || only_branches())
                && self.is_fuzzed(info)
        });
        let passes = command.pipeline.passes();
        let first = passes.iter().find(|it| NEED_A_SUMMARY.contains(&it.name.as_str()) || it.to_string() == SUMMARY);
        if first.is_some_and(|it| it.to_string() != SUMMARY) {
            command.pipeline.steps.insert(0, Step::Pass(Pass::new(SUMMARY)));
        }
        if command.pipeline.steps.is_empty() {
            command.pipeline = Pipeline::from_iter([Step::Pass(Pass::new("default<O2>"))]);
        }
    }
}
