//! What OpenMPOpt expects of a front end.

use super::sites::sites_of;
use crate::case::Command;
use crate::ir::{Cfg, Function, Instruction, Module, Name, Operand, Type, Value};

/// An outlined region is given its thread's two ids before anything else.
const THREAD_IDS: usize = 2;
/// Which argument of `__kmpc_fork_call` is the region, and which of a device's `__kmpc_parallel_…` its wrapper.
const REGION: usize = 2;
const WRAPPER: usize = 6;

/// A device's shared memory is managed without unwinding, so OpenMPOpt deletes such a call without regard for its edges.
pub fn invokes_shared_allocator(module: &Module) -> bool {
    let is_allocator = |callee: &Name| matches!(callee.as_str(), "__kmpc_alloc_shared" | "__kmpc_free_shared");
    module.instructions().any(|call| call.is_terminator() && call.callee().is_some_and(is_allocator))
}

/// Does this call start threads on something other than an outlined region, or its wrapper?
fn forks_amiss(module: &Module, callee: &Function, arguments: &[Operand]) -> bool {
    let params_of = |index: usize| match &arguments.get(index)?.value {
        Value::Global(name) => Some(Vec::from_iter(module.function(name)?.params.iter().map(|param| param.ty.clone()))),
        _ => None,
    };
    match callee.name.as_str() {
        "__kmpc_fork_call" => !callee.variadic || params_of(REGION).is_none_or(|params| params.len() < THREAD_IDS),
        "__kmpc_parallel_51" | "__kmpc_parallel_60" => {
            params_of(WRAPPER).is_some_and(|params| params != [Type::Int(16), Type::I32])
        }
        _ => false,
    }
}

/// OpenMP's library is called as it is declared. Its internals never unwind, take no bundles, and are called directly.
pub fn of_openmp(module: &Module, _: &Command) -> bool {
    let is_internal = |operand: &Operand| matches!(&operand.value, Value::Global(name) if name.is_openmp_internal());
    module.instructions().any(|instruction| {
        if instruction.call().is_some() && instruction.operands.iter().skip(1).any(is_internal) {
            return true;
        }
        let Some(name) = instruction.callee().filter(|name| name.is_of_openmp()) else { return false };
        let (Some(call), Some(callee)) = (instruction.call(), module.function(name)) else { return true };
        let arguments = &instruction.operands[1..=call.arguments.len()];
        let fixed = arguments.iter().take(call.fixed_arguments.unwrap_or(usize::MAX));
        let is_as_declared = callee.result == instruction.ty
            && callee.params.iter().map(|param| &param.ty).eq(fixed.map(|argument| &argument.ty));
        let is_plain = !instruction.is_terminator() && call.bundles.is_empty();
        !is_as_declared || (name.is_openmp_internal() && !is_plain) || forks_amiss(module, callee, arguments)
    })
}

/// A kernel of OpenMP's is in a device's module. It sets up the library once, with a global for its mode, and takes it
/// down at most once. Only a wrapper may call it, once.
pub fn of_kernels(module: &Module, _: &Command) -> bool {
    if !module.has_flag("openmp-device") && module.symbols().any(|name| name.as_str() == "__kmpc_target_init") {
        return true;
    }
    let has_old_mode = module.globals.iter().any(|global| global.name.as_str().ends_with("_exec_mode"));
    let is_proper = |function: &Function| {
        let [set_ups, take_downs] = ["__kmpc_target_init", "__kmpc_target_deinit"].map(|name| sites_of(function, name));
        let ([set_up], 0 | 1) = (&set_ups[..], take_downs.len()) else {
            return set_ups.is_empty() && take_downs.is_empty();
        };
        let cfg = Cfg::new(function);
        let is_repeated = set_ups.iter().chain(&take_downs).any(|site| cfg.is_in_cycle(site.block));
        let has_mode = has_old_mode || set_up.call.operands.get(1).is_some_and(|first| is_environment(module, first));
        has_mode && !is_repeated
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::misuse::assert_rules;

    #[test]
    fn openmp_is_excused_only_for_a_call_that_no_front_end_makes() {
        let module = "declare void @__kmpc_fork_call(ptr, i32, ptr, ...)
                      define void @f(ptr %p, ptr %q) {
                        call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr null, i32 1, ptr @f, ptr %p)  ret void
                      }";
        let breaks = [
            ("ptr @f,", "ptr %p,"),
            ("%p)  ret", "%p) [\"deopt\"()]  ret"),
            ("declare void", "declare i8"),
            (", ptr %q", ""),
            ("ptr, ...)", "ptr, ptr)"),
            ("ptr %p)  ret", "ptr @__kmpc_fork_call)  ret"),
        ];
        assert_rules(of_openmp, "openmp-opt", module, &breaks);
    }

    #[test]
    fn a_program_may_invoke_openmp_s_functions_but_not_its_internals() {
        let module = "declare i32 @omp_get_level()
                      define void @f() { a: invoke i32 @omp_get_level() to label %a unwind label %a }";
        assert_rules(of_openmp, "openmp-opt", module, &[("@omp_", "@__kmpc_"), ("invoke i32", "invoke i8")]);
    }

    #[test]
    fn a_device_s_fork_is_excused_only_for_a_wrapper_of_another_type() {
        let module = "declare void @__kmpc_parallel_51(ptr, i32, i32, i32, i32, ptr, ptr)
                      define void @wrapper(i16 %level, i32 %thread) {
                        call void @__kmpc_parallel_51(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr null, ptr @wrapper)  ret void
                      }";
        assert_rules(of_openmp, "openmp-opt", module, &[("i16 %level, ", "")]);
    }

    #[test]
    fn a_kernel_is_excused_only_if_no_front_end_makes_it() {
        let set_up = "call i32 @__kmpc_target_init(ptr @environment)";
        let take_down = "call void @__kmpc_target_deinit()";
        let settings = "{ i8, i8, i8, i32, i32, i32, i32 }";
        let module = format!(
            "@environment = constant {{ {settings}, ptr }} {{ {settings} {{ i8 0, i8 0, i8 2, i32 0, i32 0, i32 0, i32 0 }}, ptr null }}
             declare i32 @__kmpc_target_init(ptr)
             define void @inner() {{ entry: {set_up}  br label %last  last: {take_down}  br label %exit  exit: ret void }}
             define void @kernel() {{ call void @inner()  ret void }}
             !llvm.module.flags = !{{!0}}
             !0 = !{{i32 7, !\"openmp-device\", i32 51}}"
        );
        let breaks = [
            ("ptr @environment", "ptr null"),
            ("i8 2", "i8 0"),
            ("openmp-device", "openmp"),
            ("br label %exit", "br label %last"),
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
}
