//! What the coroutine passes expect of a front end.

use itertools::Itertools;

use super::sites::{Site, calls, sites_of};
use crate::case::Command;
use crate::ir::{CastOp, Cfg, Function, Instruction, Module, Name, Op, Type, Value};

/// The order in which the coroutine passes have to run.
const COROUTINE_PASSES: &[&str] = &["coro-early", "coro-split", "coro-cleanup"];
/// What runs CoroEarly, and what runs CoroSplit without it: ThinLTO's second half counts on its first.
const PREPARE: &[&str] = &["coro-early", "default", "lto-pre-link", "thinlto-pre-link", "fatlto-pre-link"];
const ONLY_SPLIT: &[&str] = &["coro-split", "thinlto"];

pub fn of_coroutines(module: &Module, command: &Command) -> bool {
    let passes = command.pipeline.passes();
    let stages = passes.iter().filter_map(|pass| COROUTINE_PASSES.iter().position(|name| pass.name == *name));
    !stages.is_sorted() || module.functions.iter().any(is_malformed_coroutine) || has_wrong_wrapper(module)
}

/// `llvm.coro.await.suspend.…` becomes a call of its last argument, a function that takes the other two.
fn has_wrong_wrapper(module: &Module) -> bool {
    module.instructions().filter(|call| calls(call, "llvm.coro.await.suspend.")).any(|call| {
        let Some(Value::Global(name)) = call.operands.get(3).map(|wrapper| &wrapper.value) else { return true };
        let result = if calls(call, "llvm.coro.await.suspend.handle") { &Type::PTR } else { &call.ty };
        module.function(name).is_none_or(|wrapper| {
            wrapper.result != *result || wrapper.params.iter().map(|param| &param.ty).ne(&[Type::PTR, Type::PTR])
        })
    })
}

/// CoroElide finds a coroutine that is split through an argument of `llvm.coro.id`. CoroEarly sets that before the split.
pub fn of_elision(module: &Module, command: &Command) -> bool {
    let mut names = command.pipeline.passes().into_iter().map(|pass| pass.name.as_str());
    let first = names.find(|name| PREPARE.contains(name) || ONLY_SPLIT.contains(name));
    let is_split_too_soon = first.is_some_and(|name| ONLY_SPLIT.contains(&name));
    module.instructions().filter(|id| is_switch_id(id)).any(|id| {
        let [.., coroutine, parts] = &id.operands[..] else { return true };
        let is_named = matches!(&coroutine.value, Value::Global(name) if module.function(name).is_some());
        !is_named && (is_split_too_soon || parts.value != Value::Null)
    })
}

pub fn has_malformed_presplit_coroutine(module: &Module) -> bool {
    let mut presplit = module.functions.iter().filter(|function| function.attribute("presplitcoroutine").is_some());
    presplit.any(|function| !function.is_declaration() && is_malformed_coroutine(function))
}

/// A coroutine is marked as one, has one `coro.id` and one `coro.begin` on it that runs once, and suspends only after that.
/// Each `coro.save` is for one suspension.
fn is_malformed_coroutine(function: &Function) -> bool {
    if function.instructions().any(|id| is_switch_id(id) && !has_proper_arguments(id, function)) {
        return true;
    }
    let is_marked = function.attribute("presplitcoroutine").is_some();
    let [ids, begins, suspends, ends] =
        ["llvm.coro.id", "llvm.coro.begin", "llvm.coro.suspend", "llvm.coro.end"].map(|name| sites_of(function, name));
    if suspends.is_empty() && ends.is_empty() && !is_marked {
        return false;
    }
    let ([id], [begin]) = (&ids[..], &begins[..]) else { return true };
    let cfg = Cfg::new(function);
    let is_on_id = begin.token().is_some_and(|token| id.call.name.as_ref() == Some(token));
    // With the switch ABI, the front end marks the function. CoroEarly marks the others.
    let lacks_mark = is_switch_id(id.call) && !is_marked;
    let suspends_early = !suspends.iter().all(|suspend| begin.dominates(suspend, &cfg));
    let shares_a_save = !suspends.iter().filter_map(Site::token).all_unique();
    let runs_once = !cfg.is_in_cycle(begin.block) && cfg.is_reachable(begin.block);
    !is_on_id || lacks_mark || suspends_early || shares_a_save || !runs_once
}

fn is_switch_id(instruction: &Instruction) -> bool {
    instruction.callee().is_some_and(|callee| callee.as_str() == "llvm.coro.id")
}

/// The promise of `llvm.coro.id` is a stack slot, if there is one. Its last two arguments are constants, which LLVM sets.
fn has_proper_arguments(id: &Instruction, function: &Function) -> bool {
    let [_callee, _align, promise, rest @ ..] = id.operands.as_slice() else { return false };
    let is_slot = |name: &Name| {
        let definition = function.instructions().find(|instruction| instruction.name.as_ref() == Some(name));
        definition.is_some_and(|definition| matches!(definition.op, Op::Alloca { .. } | Op::Cast(CastOp::BitCast)))
    };
    let has_proper_promise = promise.value == Value::Null || promise.local_name().is_some_and(is_slot);
    has_proper_promise && rest.iter().all(|argument| argument.local_name().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::misuse::assert_rules;

    #[test]
    fn an_await_is_excused_only_if_its_wrapper_has_another_type() {
        let module = "declare i1 @wrapper(ptr, ptr)
                      define void @f(ptr %p) { call i1 @llvm.coro.await.suspend.bool(ptr %p, ptr %p, ptr @wrapper)  ret void }";
        let breaks = [("declare i1", "declare void"), ("(ptr, ptr)", "()"), ("ptr @wrapper", "ptr %p")];
        assert_rules(of_coroutines, "coro-split", module, &breaks);
    }

    #[test]
    fn elision_is_excused_only_if_a_split_coroutine_is_not_named() {
        let module = "define void @f() { %id = call token @llvm.coro.id(i32 0, ptr null, ptr @f, ptr null)  ret void }";
        for passes in ["coro-split,coro-elide", "thinlto<O2>"] {
            assert_rules(of_elision, passes, module, &[("ptr @f", "ptr null")]);
        }
        let unnamed = module.replace("ptr @f", "ptr null");
        for passes in ["coro-early,coro-split,coro-elide", "thinlto-pre-link<O2>,thinlto<O2>"] {
            assert_rules(of_elision, passes, &unnamed, &[("ptr null)", "ptr @parts)")]);
        }
    }

    #[test]
    fn a_coroutine_is_excused_only_if_it_is_malformed() {
        let begin = "%frame = call ptr @llvm.coro.begin(token %id, ptr %memory)";
        let module = format!(
            "define void @f(ptr %memory) presplitcoroutine {{
               %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
               {begin}
               %how = call i8 @llvm.coro.suspend(token none, i1 false)
               ret void
             }}"
        );
        let early_suspend = format!("call i8 @llvm.coro.suspend(token none, i1 true) {begin}");
        let shared_save = format!(
            "%save = call token @llvm.coro.save(ptr null) {}",
            "call i8 @llvm.coro.suspend(token %save, i1 false) ".repeat(2)
        );
        let breaks = [
            ("%how = call i8 @llvm.coro.suspend(token none, i1 false)", shared_save.as_str()),
            ("presplitcoroutine", ""),
            (begin, ""),
            ("token %id", "token none"),
            (begin, &early_suspend),
            ("0, ptr null", "0, ptr %memory"),
            ("null)", "%memory)"),
        ];
        assert_rules(of_coroutines, "coro-early,coro-split", &module, &breaks);
        let inlined =
            "define void @f(ptr %p) { call token @llvm.coro.id(i32 0, ptr null, ptr @f, ptr null)  ret void }";
        assert_rules(of_coroutines, "coro-early", inlined, &[("ptr @f", "ptr %p")]);
        assert!(of_coroutines(&module.parse().unwrap(), &Command::new("coro-cleanup,coro-split".parse().unwrap())));
    }
}
