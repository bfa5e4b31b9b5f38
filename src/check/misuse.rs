//! Rules for the input of some passes that LLVM documents, but that its verifier does not check. A pass may crash on
//! a case that breaks one.

use itertools::Itertools;

use crate::case::{Command, Pass};
use crate::ir::{CallKind, CastOp, Cfg, Function, Instruction, Module, Name, Op, Operand, Type, TypeDef, Value};

/// The strategies whose pointers RewriteStatepointsForGC can find, and the address space that it takes for managed.
const STATEPOINT_STRATEGIES: &[&str] = &["\"statepoint-example\"", "\"coreclr\""];
const MANAGED: Type = Type::Ptr(1);

/// The order in which the coroutine passes have to run.
const COROUTINE_PASSES: &[&str] = &["coro-early", "coro-split", "coro-cleanup"];

pub fn of_coroutines(module: &Module, command: &Command) -> bool {
    let passes = command.pipeline.passes();
    let stages = passes.iter().filter_map(|pass| COROUTINE_PASSES.iter().position(|name| pass.name == *name));
    !stages.is_sorted() || module.functions.iter().any(is_malformed_coroutine)
}

pub fn has_malformed_presplit_coroutine(module: &Module) -> bool {
    let mut presplit = module.functions.iter().filter(|function| function.attribute("presplitcoroutine").is_some());
    presplit.any(|function| !function.is_declaration() && is_malformed_coroutine(function))
}

fn calls(instruction: &Instruction, prefix: &str) -> bool {
    instruction.callee().is_some_and(|callee| callee.as_str().starts_with(prefix))
}

/// A call, with the indices of its block and of its place in that.
struct Site<'f> {
    block: usize,
    index: usize,
    call: &'f Instruction,
}

impl Site<'_> {
    /// The first argument, if that is a token which an instruction has made.
    fn token(&self) -> Option<&Name> {
        self.call.operands.get(1).filter(|argument| argument.ty == Type::Token)?.local_name()
    }

    fn dominates(&self, other: &Site, cfg: &Cfg) -> bool {
        if self.block == other.block { self.index < other.index } else { cfg.dominates(self.block, other.block) }
    }
}

fn sites_of<'f>(function: &'f Function, prefix: &str) -> Vec<Site<'f>> {
    let mut sites = Vec::new();
    for (block, contents) in function.blocks.iter().enumerate() {
        for (index, call) in contents.instructions.iter().enumerate() {
            if calls(call, prefix) {
                sites.push(Site { block, index, call });
            }
        }
    }
    sites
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

pub fn of_statepoints(module: &Module, command: &Command) -> bool {
    let runs = command.pipeline.passes().iter().filter(|pass| pass.name == "rewrite-statepoints-for-gc").count();
    let mut collected = module.functions.iter().filter(|function| function.attribute("gc").is_some());
    runs > 1 || collected.any(|function| !is_ready_for_statepoints(function, &module.types))
}

fn is_ready_for_statepoints(function: &Function, types: &[TypeDef]) -> bool {
    let is_known = |gc: &str| STATEPOINT_STRATEGIES.iter().any(|strategy| gc.ends_with(strategy));
    let is_unsupported = |instruction: &Instruction| {
        let mut all_types = instruction.types().map(|ty| ty.resolve(types));
        match &instruction.op {
            // A managed pointer is non-integral, and has no counterpart in another address space.
            Op::Cast(CastOp::IntToPtr | CastOp::PtrToInt | CastOp::AddrSpaceCast) => {
                all_types.any(|ty| *ty.scalar() == MANAGED)
            }
            // A statepoint cannot wrap these calls.
            Op::Call(call) if matches!(call.kind, CallKind::MustTail | CallKind::CallBr) => true,
            Op::Call(call) if call.fixed_arguments.is_some() && instruction.ty != Type::Void => true,
            // The pass runs once, and not together with the older mechanism.
            _ if ["llvm.experimental.gc.statepoint", "llvm.gcr", "llvm.gcw"]
                .iter()
                .any(|name| calls(instruction, name)) =>
            {
                true
            }
            // It relocates after a landing pad, but knows no funclets.
            _ if ["catchswitch", "cleanuppad"].contains(&instruction.opcode()) => true,
            _ => all_types.any(|ty| ty.is_aggregate() && holds_managed(ty, types)),
        }
    };
    function.attribute("gc").is_some_and(|gc| is_known(gc)) && !function.instructions().any(is_unsupported)
}

fn holds_managed(ty: &Type, types: &[TypeDef]) -> bool {
    match ty.resolve(types) {
        Type::Array(_, element) => holds_managed(element, types),
        Type::Struct { fields, .. } => fields.iter().any(|field| holds_managed(field, types)),
        other => *other.scalar() == MANAGED,
    }
}

/// PlaceSafepoints inlines `gc.safepoint_poll`, which must be a `void()` that calls its slow path and returns.
pub fn of_safepoints(module: &Module, _: &Command) -> bool {
    let Some(poll) = module.function(&Name::new("gc.safepoint_poll")) else { return true };
    let has_call = |is_wanted: fn(CallKind) -> bool| {
        let own_calls = poll.instructions().filter(|instruction| !calls(instruction, "llvm."));
        own_calls.filter_map(Instruction::call).any(|call| is_wanted(call.kind))
    };
    let has_right_type = poll.result == Type::Void && poll.params.is_empty() && !poll.variadic;
    let returns = poll.instructions().any(|instruction| instruction.op == Op::Ret);
    !(has_right_type && returns && has_call(|_| true)) || has_call(|kind| kind == CallKind::Invoke)
}

/// OpenMP's library never unwinds, takes no bundles, and is called directly, as it is declared. It forks only into a function.
pub fn of_openmp(module: &Module, _: &Command) -> bool {
    let is_function =
        |operand: &Operand| matches!(&operand.value, Value::Global(name) if module.function(name).is_some());
    let is_of_library = |operand: &Operand| matches!(&operand.value, Value::Global(name) if name.is_of_openmp());
    module.instructions().any(|instruction| {
        if instruction.call().is_some() && instruction.operands.iter().skip(1).any(is_of_library) {
            return true;
        }
        let Some(name) = instruction.callee().filter(|name| name.is_of_openmp()) else { return false };
        let (Some(call), Some(callee)) = (instruction.call(), module.function(name)) else { return true };
        let arguments = &instruction.operands[1..=call.arguments.len()];
        let fixed = arguments.iter().take(call.fixed_arguments.unwrap_or(usize::MAX));
        let is_as_declared = callee.result == instruction.ty
            && callee.params.iter().map(|param| &param.ty).eq(fixed.map(|argument| &argument.ty));
        let forks_into_nothing = name.as_str() == "__kmpc_fork_call" && !arguments.get(2).is_some_and(is_function);
        instruction.is_terminator() || !call.bundles.is_empty() || !is_as_declared || forks_into_nothing
    })
}

/// A kernel of OpenMP's sets up the library once, with a global for its mode, and takes it down at most once. Only a
/// wrapper may call it, once.
pub fn of_kernels(module: &Module, _: &Command) -> bool {
    let has_old_mode = module.globals.iter().any(|global| global.name.as_str().ends_with("_exec_mode"));
    let is_proper = |function: &Function| {
        let [set_ups, take_downs] = ["__kmpc_target_init", "__kmpc_target_deinit"].map(|name| sites_of(function, name));
        match (&set_ups[..], take_downs.len()) {
            ([], 0) => true,
            ([set_up], 0 | 1) => {
                has_old_mode || set_up.call.operands.get(1).is_some_and(|first| is_environment(module, first))
            }
            _ => false,
        }
    };
    let kernels = module.functions.iter().filter(|function| !sites_of(function, "__kmpc_target_init").is_empty());
    let is_called_amiss = |kernel: &Function| {
        let calls_kernel = |instruction: &Instruction| instruction.callee() == Some(&kernel.name);
        module.instructions().filter(|instruction| calls_kernel(instruction)).count() > 1
            || kernels.clone().any(|caller| caller.instructions().any(calls_kernel))
    };
    !module.functions.iter().all(is_proper) || kernels.clone().any(is_called_amiss)
}

/// Since LLVM 18 a kernel's global starts with its settings: two flags, its mode, and at least four bounds.
fn is_environment(module: &Module, address: &Operand) -> bool {
    let global = module.globals.iter().find(|global| address.value == Value::Global(global.name.clone()));
    let Some(Value::Aggregate(fields)) = global.and_then(|global| Some(&global.value.as_ref()?.value)) else {
        return false;
    };
    let [Operand { value: Value::Aggregate(settings), .. }, _location, ..] = &fields[..] else { return false };
    let is_number = |(index, setting): (usize, &Operand)| {
        matches!(setting.value, Value::Int(_)) && setting.ty == Type::Int(if index < 3 { 8 } else { 32 })
    };
    settings.len() >= 7 && settings.iter().enumerate().all(is_number) && matches!(settings[2].value, Value::Int(1..=3))
}

/// A summary for ThinLTO knows symbols by their names. Any pass may make one that has none.
pub fn of_summaries(module: &Module, command: &Command) -> bool {
    let functions = module.functions.iter().map(|function| &function.name);
    let mut symbols = functions.chain(module.globals.iter().map(|global| &global.name));
    let mut may_lack_names = symbols.any(|name| name.number().is_some());
    for pass in command.pipeline.passes() {
        if may_lack_names && *pass == Pass::new("require<module-summary>") {
            return true;
        }
        may_lack_names = pass.name != "name-anon-globals";
    }
    false
}

/// PredicateInfo makes the calls of `llvm.ssa.copy`, and its users take any for one of those.
pub fn of_predicate_info(module: &Module, _: &Command) -> bool {
    module.instructions().any(|instruction| calls(instruction, "llvm.ssa.copy"))
}

/// StructurizeCFG, UnifyLoopExits and FixIrreducible know no switches, exceptions or indirect branches.
pub fn of_structurizers(module: &Module, command: &Command) -> bool {
    let lowers_switches = command.pipeline.passes().iter().any(|pass| pass.name.replace('-', "") == "lowerswitch");
    module.instructions().any(|instruction| match instruction.opcode() {
        "switch" => !lowers_switches,
        "indirectbr" | "invoke" | "callbr" => true,
        _ => false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    type Rules = fn(&Module, &Command) -> bool;

    /// The module keeps the rules, and each replacement in it breaks them.
    fn assert_rules(is_misuse: Rules, passes: &str, module: &str, replacements: &[(&str, &str)]) {
        let command = Command::new(passes.parse().unwrap());
        assert!(!is_misuse(&module.parse().unwrap(), &command));
        for (old, new) in replacements {
            assert!(module.contains(old) && is_misuse(&module.replace(old, new).parse().unwrap(), &command), "{new}");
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

    #[test]
    fn statepoints_are_excused_only_for_what_the_pass_does_not_support() {
        let module = "define void @f(ptr addrspace(1) %p) gc \"statepoint-example\" { call void @g()  ret void }";
        let breaks = [
            ("statepoint-example", "shadow-stack"),
            ("ret", "%q = addrspacecast ptr addrspace(1) %p to ptr  ret"),
            ("ret", "%pair = load { i8, ptr addrspace(1) }, ptr null  ret"),
        ];
        assert_rules(of_statepoints, "rewrite-statepoints-for-gc", module, &breaks);
    }

    #[test]
    fn a_structurizer_is_excused_only_for_a_terminator_that_it_does_not_know() {
        let module = "define void @f(i1 %c) { a: br i1 %c, label %b, label %b  b: ret void }";
        let breaks = [
            ("br i1 %c, label %b, label %b", "switch i1 %c, label %b []"),
            ("br i1 %c, label %b, label %b", "invoke void @g() to label %b unwind label %b"),
        ];
        assert_rules(of_structurizers, "unify-loop-exits", module, &breaks);
    }

    #[test]
    fn openmp_is_excused_only_for_a_call_that_no_front_end_makes() {
        let module = "declare void @__kmpc_fork_call(ptr, i32, ptr, ...)
                      define void @f(ptr %p) {
                        call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr null, i32 1, ptr @f, ptr %p)  ret void
                      }";
        let breaks = [
            ("ptr @f,", "ptr %p,"),
            ("%p)  ret", "%p) [\"deopt\"()]  ret"),
            ("declare void", "declare i8"),
            ("ptr %p)  ret", "ptr @__kmpc_fork_call)  ret"),
        ];
        assert_rules(of_openmp, "openmp-opt", module, &breaks);
    }

    #[test]
    fn a_kernel_is_excused_only_if_no_front_end_makes_it() {
        let set_up = "call i32 @__kmpc_target_init(ptr @environment)";
        let take_down = "call void @__kmpc_target_deinit()";
        let settings = "{ i8, i8, i8, i32, i32, i32, i32 }";
        let module = format!(
            "@environment = constant {{ {settings}, ptr }} {{ {settings} {{ i8 0, i8 0, i8 2, i32 0, i32 0, i32 0, i32 0 }}, ptr null }}
             define void @inner() {{ {set_up}  {take_down}  ret void }}
             define void @kernel() {{ call void @inner()  ret void }}"
        );
        let breaks = [
            ("ptr @environment", "ptr null"),
            ("i8 2", "i8 0"),
            ("i32 0 }", "i32 poison }"),
            (set_up, &format!("{set_up} {set_up}")),
            (take_down, &format!("{take_down} {take_down}")),
            ("call void @inner()", take_down),
            ("call void @inner()", "call void @inner()  call void @inner()"),
            ("call void @inner()", &format!("{set_up}  call void @inner()  {take_down}")),
        ];
        assert_rules(of_kernels, "openmp-opt", &module, &breaks);
        let old = format!("@kernel_exec_mode = constant i8 1 {}", module.replace("ptr @environment", "ptr null"));
        assert_rules(of_kernels, "openmp-opt", &old, &[("kernel_exec_mode", "other")]);
    }

    #[test]
    fn a_summary_is_excused_only_if_a_symbol_may_lack_a_name() {
        assert_rules(of_summaries, "require<module-summary>", "@g = global i8 0", &[("@g", "@0")]);
        assert_rules(of_summaries, "strip,name-anon-globals,require<module-summary>", "@0 = global i8 0", &[]);
        assert!(of_summaries(&Module::default(), &Command::new("strip,require<module-summary>".parse().unwrap())));
    }

    #[test]
    fn safepoints_are_excused_only_without_a_proper_poll() {
        let module = "define void @gc.safepoint_poll() { call void @slow()  ret void }";
        let breaks = [("gc.safepoint_poll", "other"), ("poll()", "poll(i8 %x)"), ("call void @slow()", "")];
        assert_rules(of_safepoints, "place-safepoints", module, &breaks);
    }
}
