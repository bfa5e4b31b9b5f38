//! What some passes need of the module, or of the passes before them. To run one without that is no test of it.

use super::repertoire::Repertoire;
use crate::case::{Command, NEED_ANOTHER, PROFILE_SUMMARY, Pass, Pipeline, Step, flag_name, is_standard_pipeline};
use crate::ir::{Instruction, Module, Op};

/// Passes that know no terminator but `br`.
const NEED_BRANCHES: &[&str] = &["structurizecfg", "fix-irreducible", "unify-loop-exits"];

/// Passes that print each pair of accesses. On modules with more than this many, they took a tenth of a hunt's time.
const QUADRATIC: &[&str] = &["print<da>", "print<ddg>", "aa-eval"];
const MAX_ACCESSES: usize = 16;

/// Passes that instrument, each with the attribute that asks for it. A compiler runs one of them, once.
pub(super) const INSTRUMENTATION: &[(&str, &str)] = &[
    ("asan", "sanitize_address"),
    ("msan", "sanitize_memory"),
    ("tsan", "sanitize_thread"),
    ("hwasan", "sanitize_hwaddress"),
    ("nsan", "sanitize_numerical_stability"),
    ("dfsan", ""),
    ("memprof", ""),
    ("pseudo-probe", ""),
    ("sancov-module", ""),
    ("sanmd-module", ""),
    ("pgo-instr-gen", ""),
];
/// The targets that all of those support.
const INSTRUMENTED_TRIPLES: &[&str] = &["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu"];
/// Parts of the names of their run-time libraries' symbols, and of the intrinsics that no instrumented language has.
const UNINSTRUMENTABLE: &[&str] = &[
    "san_",
    "san.",
    "sancov",
    "__sanitizer",
    "prof",
    "pseudoprobe",
    "deoptimize",
    "experimental.guard",
    "llvm.coro.",
    ".gc.",
];

fn is_unusual_terminator(instruction: &Instruction) -> bool {
    instruction.is_terminator() && !matches!(instruction.op, Op::Br | Op::Ret | Op::Unreachable)
}

fn can_be_instrumented(module: &Module) -> bool {
    module.triple.as_deref().is_some_and(|triple| INSTRUMENTED_TRIPLES.contains(&triple))
        && !module.symbols().any(|name| UNINSTRUMENTABLE.iter().any(|part| name.as_str().contains(part)))
        && !module.instructions().any(|instruction| matches!(instruction.opcode(), "catchswitch" | "cleanuppad"))
}

/// Swift's kinds of coroutine have rules that most edits break, and that neither the verifier nor we check.
fn has_swift_coroutine(module: &Module) -> bool {
    module
        .symbols()
        .any(|name| ["llvm.coro.id.retcon", "llvm.coro.id.async"].iter().any(|id| name.as_str().starts_with(id)))
}

pub(super) fn calls_openmp(module: &Module) -> bool {
    module.functions.iter().any(|function| function.is_declaration() && function.name.is_of_openmp())
}

fn instruments(pass: &str) -> bool {
    INSTRUMENTATION.iter().any(|(name, _)| *name == pass)
}

/// Would the pass have anything to do, and do it in good time?
fn is_worth_running(pass: &str, module: &Module) -> bool {
    if instruments(pass) {
        can_be_instrumented(module)
    } else if QUADRATIC.contains(&pass) {
        module.instructions().filter(|instruction| instruction.is_load_or_store()).count() <= MAX_ACCESSES
    } else if pass.starts_with("openmp-opt") {
        // Otherwise it would do nothing, and keep the result from being compared.
        calls_openmp(module) || module.has_flag("openmp")
    } else {
        true
    }
}

/// Does one of `users` run before `needed` has?
fn lacks(pipeline: &Pipeline, users: &[&str], needed: &Pass) -> bool {
    let passes = pipeline.passes();
    passes.into_iter().take_while(|&pass| pass != needed).any(|pass| users.contains(&pass.name.as_str()))
}

/// As in clang, the counters of a profile are lowered as soon as they are added. Most passes never meet one.
/// If the user has asked for the lowering, the module may have a front end's counters from the start.
fn lower_counters_at_once(pipeline: &mut Pipeline, is_requested: bool) {
    let lowers_own = is_requested && pipeline.passes().iter().any(|pass| pass.name == "instrprof");
    pipeline.retain(&mut |pass| pass.name != "instrprof");
    let lowering = Step::Pass(Pass::new("instrprof"));
    match pipeline.steps.iter().position(|step| step.first_pass().name == "pgo-instr-gen") {
        Some(adding) => pipeline.steps.insert(adding + 1, lowering),
        None if lowers_own => pipeline.steps.insert(0, lowering),
        None => {}
    }
}

/// ThinLTO's summary takes only symbols that have names, and any pass may make one that has none.
fn name_symbols_before_summaries(pipeline: &mut Pipeline) {
    let [naming, summary] = ["name-anon-globals", "require<module-summary>"].map(|name| Step::Pass(Pass::new(name)));
    for step in std::mem::take(&mut pipeline.steps) {
        if step == summary && pipeline.steps.last() != Some(&naming) {
            pipeline.steps.push(naming.clone());
        }
        pipeline.steps.push(step);
    }
}

impl Repertoire {
    /// Takes out of a command what would be a misuse on this module, and adds the passes that others need.
    pub fn fit(&self, command: &mut Command, module: &Module) {
        self.catalogue.respell_flags(command);
        // A mutation may have put a step of another level first.
        for step in std::mem::take(&mut command.pipeline.steps) {
            command.pipeline.steps.push(step.explicit(|pass| Some(self.info(pass)?.level)));
        }
        self.drop_misused_passes(command, module);
        // The outliner asks for separate arguments.
        if command.pipeline.passes().iter().any(|pass| pass.name == "iroutliner") {
            command.flags.retain(|flag| flag_name(flag) != "aggregate-extracted-args");
        }
        self.add_needed_passes(&mut command.pipeline, module);
        if command.pipeline.steps.is_empty() {
            command.pipeline = Pipeline::from_iter([Step::Pass(Pass::new("default<O2>"))]);
        }
        // That pipeline splits coroutines too, so this comes last. A case that it leaves without passes is not run.
        if has_swift_coroutine(module) && !self.focus().iter().any(|name| name.starts_with("coro-")) {
            command.pipeline.retain(&mut |pass| !pass.name.starts_with("coro-") && !is_standard_pipeline(pass));
        }
    }

    fn drop_misused_passes(&self, command: &mut Command, module: &Module) {
        let has_target = command.has_target_for(module);
        let mut is_instrumented = false;
        command.pipeline.retain(&mut |pass| {
            self.skip_fixpoint_check(pass);
            let Some(info) = self.info(pass) else { return true };
            let name = info.name.as_str();
            let is_worth_running = self.focus().contains(&info.name) || is_worth_running(name, module);
            if instruments(name) {
                let was_instrumented = std::mem::replace(&mut is_instrumented, true);
                return is_worth_running && !was_instrumented;
            }
            let lacks_target = info.needs_target && !has_target;
            let meets_unknown_terminator =
                NEED_BRANCHES.contains(&name) && module.instructions().any(is_unusual_terminator);
            is_worth_running && !lacks_target && !meets_unknown_terminator && self.is_fuzzed(info)
        });
    }

    fn add_needed_passes(&self, pipeline: &mut Pipeline, module: &Module) {
        for (users, needed) in NEED_ANOTHER {
            let needed = Pass::new(needed);
            if lacks(pipeline, users, &needed) {
                let step = self.info(&needed).map_or(Step::Pass(needed), |info| info.step());
                pipeline.steps.insert(0, step);
            }
        }
        name_symbols_before_summaries(pipeline);
        let wants_lowering = self.focus().iter().chain(&self.catalogue.wanted).any(|name| name == "instrprof");
        lower_counters_at_once(pipeline, wants_lowering);
        // Function passes see a module's profile only if its summary is cached, as it is in the standard pipelines.
        let has_profile = module.has_flag("ProfileSummary");
        let summary = Pass::new(PROFILE_SUMMARY);
        if has_profile && !pipeline.steps.is_empty() && !pipeline.passes().contains(&&summary) {
            pipeline.steps.insert(0, Step::Pass(summary));
        }
    }

    /// That InstCombine misses a fixpoint is no bug.
    pub(super) fn skip_fixpoint_check(&self, pass: &mut Pass) {
        if self.info(pass).is_some_and(|info| info.params.iter().any(|param| param == "no-verify-fixpoint")) {
            pass.params.retain(|param| !param.contains("fixpoint"));
            pass.params.push("no-verify-fixpoint".into());
        }
    }
}

#[test]
fn a_pass_gets_what_it_needs_or_is_dropped() {
    let llvm = crate::target::Choice::for_tests();
    let repertoire = Repertoire::new(llvm.catalogue().unwrap(), &[]).unwrap();
    let fitted = |passes: &str, module: &str| {
        let mut command = Command::new(passes.parse().unwrap());
        repertoire.fit(&mut command, &module.parse().unwrap());
        itertools::join(command.pipeline.passes(), ",")
    };
    let linux = r#"target triple = "x86_64-unknown-linux-gnu""#;
    assert_eq!(fitted("globaldce,msan,asan", linux), "globaldce,msan");
    assert_eq!(fitted("globaldce,msan", ""), "globaldce");
    assert_eq!(fitted("globaldce,msan", &format!("{linux} declare void @__msan_init()")), "globaldce");
    assert_eq!(fitted("instrprof,pgo-instr-gen,globaldce", linux), "pgo-instr-gen,instrprof,globaldce");
    assert_eq!(fitted("globaldce,openmp-opt", ""), "globaldce");
    assert_eq!(fitted("globaldce,openmp-opt", "declare i32 @omp_get_level()"), "globaldce,openmp-opt");
    let storing = |count| format!("define void @f(ptr %p) {{ {} ret void }}", "store i8 0, ptr %p ".repeat(count));
    assert_eq!(fitted("gvn,print<da>", &storing(MAX_ACCESSES)), "gvn,print<da>");
    assert_eq!(fitted("gvn,print<da>", &storing(MAX_ACCESSES + 1)), "gvn");
    assert_eq!(fitted("name-anon-globals,require<module-summary>", ""), "name-anon-globals,require<module-summary>");
    assert_eq!(fitted("cgscc(coro-split),coro-early", ""), "coro-early,coro-split");
    let of_swift = "declare token @llvm.coro.id.async(i32, i32, i32, ptr)";
    assert_eq!(fitted("coro-early,cgscc(coro-split),globaldce", of_swift), "globaldce");
    assert_eq!([fitted("cgscc(coro-split)", of_swift), fitted("default<O0>", of_swift)], ["", ""]);
}

#[test]
fn counters_are_lowered_before_any_other_pass_meets_them() {
    for (passes, is_requested, expected) in [
        ("sccp,instrprof", false, "sccp"),
        ("sccp,instrprof", true, "instrprof,sccp"),
        ("sccp", true, "sccp"),
        ("pgo-instr-gen,sccp,instrprof", true, "pgo-instr-gen,instrprof,sccp"),
    ] {
        let mut pipeline = passes.parse().unwrap();
        lower_counters_at_once(&mut pipeline, is_requested);
        assert_eq!(pipeline.to_string(), expected);
    }
}
