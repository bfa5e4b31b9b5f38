//! Rules for the input of some passes that LLVM documents, but that its verifier does not check. A pass may crash on
//! a case that breaks one.

mod collectors;
mod coroutines;
mod openmp;
mod sites;
mod structurizers;

pub use collectors::{of_landing_pads, of_safepoints, of_statepoints};
pub use coroutines::{has_malformed_presplit_coroutine, of_coroutines, of_elision};
use itertools::Itertools;
pub use openmp::{invokes_shared_allocator, of_kernels, of_openmp};
use rustc_hash::FxHashSet;
use sites::calls;
pub use structurizers::{of_reducible_flow, of_structurizers};

use crate::case::{Command, Pass, Pipeline, Step};
use crate::ir::{Function, Instruction, MetadataTable, Module, Op, Operand, Type, Value};

const COUNTERS: [&str; 3] = ["llvm.instrprof.increment", "llvm.instrprof.cover", "llvm.instrprof.timestamp"];

/// A summary for ThinLTO knows symbols by their names. Any pass may make one that has none.
pub fn of_summaries(module: &Module, command: &Command) -> bool {
    let mut may_lack_names = module.symbols().any(|name| name.number().is_some());
    for pass in command.pipeline.passes() {
        if may_lack_names && *pass == Pass::new("require<module-summary>") {
            return true;
        }
        may_lack_names = pass.name != "name-anon-globals";
    }
    false
}

/// No pass runs between the adding and the lowering of a profile's counters.
pub fn of_counter_lowering(_: &Module, command: &Command) -> bool {
    let passes = command.pipeline.passes().into_iter().filter(|pass| !pass.name.starts_with("require"));
    passes.tuple_windows().any(|(earlier, pass)| earlier.name != "pgo-instr-gen" && pass.name == "instrprof")
}

/// A counter names its function by a string, and has a constant hash, count and index. Only counters are judged, so
/// any other intrinsic of a profile is taken to be amiss.
pub fn of_counters(module: &Module, _: &Command) -> bool {
    let is_name = |operand: &Operand| {
        let global = module.globals.iter().find(|global| operand.value == Value::Global(global.name.clone()));
        let contents = global.and_then(|global| Some(&global.value.as_ref()?.value));
        matches!(contents, Some(Value::Text(text)) if text.starts_with("c\""))
    };
    let is_counter = |call| COUNTERS.iter().any(|name| calls(call, name));
    let is_proper = |call: &Instruction| {
        let [_callee, name, hash, count, index, ..] = &call.operands[..] else { return false };
        let (Value::Int(_), Value::Int(count), Value::Int(index)) = (&hash.value, &count.value, &index.value) else {
            return false;
        };
        is_name(name) && (0..*count).contains(index)
    };
    module.instructions().any(|call| calls(call, "llvm.instrprof.") && !(is_counter(call) && is_proper(call)))
}

/// A profiler's hook gets its function's address, which is an edge that a walk of the call graph does not expect.
pub fn of_profiler_hooks(module: &Module, command: &Command) -> bool {
    let asks_for_hooks =
        |function: &Function| function.attributes.iter().any(|own| own.starts_with("\"instrument-function-"));
    module.functions.iter().any(asks_for_hooks) && adds_hooks_in_call_graph(&command.pipeline)
}

fn adds_hooks_in_call_graph(pipeline: &Pipeline) -> bool {
    pipeline.steps.iter().any(|step| match step {
        Step::Pass(_) => false,
        Step::Nest(adaptor, inner) if adaptor.name == "cgscc" => {
            inner.passes().iter().any(|pass| pass.name.ends_with("ee-instrument"))
        }
        Step::Nest(_, inner) => adds_hooks_in_call_graph(inner),
    })
}

/// The verifier refuses a stride that is too small, but only once it is a plain constant.
pub fn of_strides(module: &Module, _: &Command) -> bool {
    module.instructions().filter(|call| calls(call, "llvm.matrix.column.major.")).any(|call| {
        let [.., stride, _is_volatile, _rows, _columns] = &call.operands[..] else { return true };
        !matches!(stride.value, Value::Int(_))
    })
}

/// LangRef has a loop's node refer to itself first.
pub fn of_loop_ids(module: &Module, _: &Command) -> bool {
    let table = MetadataTable::new(module);
    let attachments = module.instructions().flat_map(|instruction| &instruction.attachments);
    let mut ids = attachments.filter(|attachment| attachment.kind.as_str() == "llvm.loop");
    ids.any(|id| table.operands(&id.node).is_none_or(|operands| operands.first() != Some(&id.node.as_str())))
}

/// Outside a link, a type test may only be assumed, if need be through a phi.
pub fn of_type_tests(module: &Module, _: &Command) -> bool {
    module.functions.iter().any(|function| {
        let tests = function.instructions().filter(|call| calls(call, "llvm.type.test"));
        let results: FxHashSet<_> = tests.filter_map(|test| test.name.as_ref()).collect();
        let other_users = function.instructions().filter(|user| user.op != Op::Phi && !calls(user, "llvm.assume"));
        other_users.flat_map(|user| &user.operands).filter_map(Operand::local_name).any(|used| results.contains(used))
    })
}

/// PredicateInfo makes the calls of `llvm.ssa.copy`, and its users take any for one of those.
pub fn of_predicate_info(module: &Module, _: &Command) -> bool {
    module.instructions().any(|instruction| calls(instruction, "llvm.ssa.copy"))
}

/// Only the back ends for WebAssembly and Mach-O run LowerGlobalDtors, and their globals are in address space 0.
pub fn of_destructor_lowering(module: &Module, command: &Command) -> bool {
    let triple = command.triple_for(module).unwrap_or_default();
    !["wasm", "apple", "macho"].iter().any(|word| triple.contains(word))
}

/// Only AArch64 and RISC-V have scalable vectors.
pub fn of_scalable_vectors(module: &Module, command: &Command) -> bool {
    let triple = command.triple_for(module).unwrap_or_default();
    let mut types = module.instructions().flat_map(Instruction::types);
    !["aarch64", "arm64", "riscv"].iter().any(|start| triple.starts_with(start))
        && types.any(|ty| matches!(ty, Type::Vector { scalable: true, .. }))
}

/// The module keeps the rules, and each replacement in it breaks them.
#[cfg(test)]
fn assert_rules(is_misuse: fn(&Module, &Command) -> bool, passes: &str, module: &str, replacements: &[(&str, &str)]) {
    let command = Command::new(passes.parse().unwrap());
    assert!(!is_misuse(&module.parse().unwrap(), &command));
    for (old, new) in replacements {
        assert!(module.contains(old) && is_misuse(&module.replace(old, new).parse().unwrap(), &command), "{new}");
    }
}

#[test]
fn a_back_ends_pass_is_excused_only_for_a_target_that_would_not_run_it() {
    let module =
        r#"target triple = "arm64-apple-macosx"  define void @f() { freeze <vscale x 2 x i8> poison  ret void }"#;
    let on_linux = [("arm64-apple-macosx", "x86_64-linux")];
    assert_rules(of_destructor_lowering, "lower-global-dtors", module, &on_linux);
    assert_rules(of_scalable_vectors, "expand-reductions", module, &on_linux);
}

#[test]
fn a_summary_is_excused_only_if_a_symbol_may_lack_a_name() {
    assert_rules(of_summaries, "require<module-summary>", "@g = global i8 0", &[("@g", "@0")]);
    assert_rules(of_summaries, "strip,name-anon-globals,require<module-summary>", "@0 = global i8 0", &[]);
    assert!(of_summaries(&Module::default(), &Command::new("strip,require<module-summary>".parse().unwrap())));
}

#[test]
fn a_counter_is_excused_only_if_no_front_end_makes_it() {
    let module = r#"@name = private constant [1 x i8] c"f"
                    define void @f(i32 %x) { call void @llvm.instrprof.increment(ptr @name, i64 7, i32 2, i32 1)  ret void }"#;
    let breaks = [
        ("i32 1)", "i32 %x)"),
        ("i32 2", "i32 1"),
        ("ptr @name", "ptr null"),
        (r#"c"f""#, "zeroinitializer"),
        ("increment", "value.profile"),
    ];
    assert_rules(of_counters, "instrprof", module, &breaks);
}

#[test]
fn the_lowering_of_counters_is_excused_only_after_another_pass_has_met_them() {
    let is_late = |passes: &str| of_counter_lowering(&Module::default(), &Command::new(passes.parse().unwrap()));
    assert!(!is_late("instrprof,sccp") && !is_late("sccp,pgo-instr-gen,instrprof,sccp"));
    assert!(is_late("pgo-instr-gen,sccp,instrprof"));
}

#[test]
fn a_profiler_s_hook_is_excused_only_if_it_is_added_in_a_walk_of_the_call_graph() {
    let plain = "define void @f() { ret void }";
    let hooked = plain.replace("()", r#"() "instrument-function-entry"="mcount""#);
    assert_rules(of_profiler_hooks, "cgscc(inline,function(ee-instrument))", plain, &[(plain, &hooked)]);
    assert_rules(of_profiler_hooks, "function(ee-instrument),cgscc(inline)", &hooked, &[]);
}

#[test]
fn a_stride_is_excused_only_if_the_verifier_could_not_judge_it() {
    let module = "define void @f(ptr %p, i64 %n) {
                    %m = call <4 x float> @llvm.matrix.column.major.load(ptr %p, i64 2, i1 false, i32 2, i32 2)
                    call void @llvm.matrix.column.major.store(<4 x float> %m, ptr %p, i64 3, i1 false, i32 2, i32 2)
                    ret void
                  }";
    assert_rules(of_strides, "lower-matrix-intrinsics", module, &[("i64 2", "i64 %n"), ("i64 3", "i64 %n")]);
}

#[test]
fn a_loop_id_is_excused_only_if_it_does_not_refer_to_itself() {
    let module = "define void @f() { loop: br label %loop, !llvm.loop !0 }  !0 = distinct !{!0, !1}  !1 = !{}";
    assert_rules(of_loop_ids, "licm", module, &[("!{!0, !1}", "!{!1}"), ("!llvm.loop !0", "!llvm.loop !1")]);
}

#[test]
fn a_type_test_is_excused_only_if_it_is_more_than_assumed() {
    let module = r#"define i1 @f(ptr %p) {
                      %is = call i1 @llvm.type.test(ptr %p, metadata !"class")  call void @llvm.assume(i1 %is)  ret i1 true
                    }"#;
    assert_rules(of_type_tests, "thinlto<O2>", module, &[("ret i1 true", "ret i1 %is")]);
}
