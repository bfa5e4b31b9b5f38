//! What the passes for garbage collectors expect of a front end.

use super::sites::calls;
use crate::case::Command;
use crate::ir::{CallKind, CastOp, Function, Instruction, Module, Name, Op, Type, TypeDef};

/// The strategies whose pointers RewriteStatepointsForGC can find, and the address space that it takes for managed.
const STATEPOINT_STRATEGIES: &[&str] = &["\"statepoint-example\"", "\"coreclr\""];
const MANAGED: Type = Type::Ptr(1);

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

/// The relocations on an exceptional path take their landing pad for a token.
pub fn of_landing_pads(module: &Module, _: &Command) -> bool {
    let collected = module.functions.iter().filter(|function| function.attribute("gc").is_some());
    collected.flat_map(Function::instructions).any(|pad| pad.opcode() == "landingpad" && pad.ty != Type::Token)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::misuse::assert_rules;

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
    fn a_landing_pad_is_excused_only_if_it_is_no_token() {
        let module = "define void @f() gc \"coreclr\" { %pad = landingpad token cleanup\n  ret void }";
        assert_rules(of_landing_pads, "rewrite-statepoints-for-gc", module, &[("token", "{ ptr, i32 }")]);
    }

    #[test]
    fn safepoints_are_excused_only_without_a_proper_poll() {
        let module = "define void @gc.safepoint_poll() { call void @slow()  ret void }";
        let breaks = [("gc.safepoint_poll", "other"), ("poll()", "poll(i8 %x)"), ("call void @slow()", "")];
        assert_rules(of_safepoints, "place-safepoints", module, &breaks);
    }
}
