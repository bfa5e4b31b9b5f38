//! What LLVM's rules forbid doing with an instruction or a function that is already there.

use crate::ir::{CallKind, Instruction, Module, Name, Op, Param, Reference, Text, Type, Value};

/// The intrinsics that are valid only in one place, or only once.
const PINNED_INTRINSICS: &[&str] =
    &["llvm.experimental.deoptimize", "llvm.lifetime", "llvm.va_", "llvm.coro", "llvm.local", "llvm.call.preallocated"];
const TARGET_PREFIXES: &str =
    "aarch64|amdgcn|arm|bpf|dx|hexagon|loongarch|mips|nvvm|ppc|r600|riscv|s390|spv|ve|wasm|x86|xcore";

/// Does this attribute of a parameter ask for a slot that was made for it?
fn needs_special_argument(attribute: &Text) -> bool {
    matches!(attribute.keyword(), "swifterror" | "inalloca" | "preallocated")
}

pub fn takes_any_argument(param: &Param) -> bool {
    param.ty.is_data() && !param.attributes.iter().any(needs_special_argument)
}

/// Would a copy of this call, or an instruction right after it, break a rule?
pub fn is_bound_to_its_place(instruction: &Instruction) -> bool {
    let Some(call) = instruction.call() else { return false };
    let mut attributes = call.arguments.iter().flatten();
    let has_rules = |callee: &Name| PINNED_INTRINSICS.iter().any(|prefix| callee.as_str().starts_with(prefix));
    call.kind == CallKind::MustTail
        || !call.bundles.is_empty()
        || attributes.any(needs_special_argument)
        || instruction.callee().is_some_and(has_rules)
}

/// May this call unwind, or get an operand bundle? OpenMPOpt expects neither of the calls that a compiler adds.
pub fn may_be_invoked_or_bundled(call: &Instruction) -> bool {
    !call.callee().is_some_and(Name::is_openmp_internal)
}

/// Can it be neither copied nor moved to another block?
pub fn is_pinned(instruction: &Instruction) -> bool {
    matches!(instruction.op, Op::Phi | Op::Alloca { .. } | Op::Opaque { .. })
        || instruction.is_terminator()
        || is_bound_to_its_place(instruction)
}

/// May any instruction that this one dominates use its result?
pub fn is_usable_anywhere(instruction: &Instruction) -> bool {
    instruction.ty.is_data()
        && !instruction.is_terminator()
        && !instruction.flags.iter().any(|flag| &**flag == "swifterror")
        && !instruction.callee().is_some_and(|callee| callee.as_str().starts_with("llvm.coro."))
}

/// Does it involve a scalable vector, which most targets lack?
pub fn is_scalable(instruction: &Instruction) -> bool {
    let element = match &instruction.op {
        Op::Alloca { allocated: ty } | Op::GetElementPtr { source: ty } => Some(ty),
        _ => None,
    };
    let operands = instruction.operands.iter().map(|operand| &operand.ty);
    operands.chain(element).chain([&instruction.ty]).any(Type::is_scalable)
}

/// The `x86` of `llvm.x86.…`, unless the name is not that of a target's intrinsic.
pub fn target_prefix(name: &str) -> Option<&'static str> {
    let prefix = name.strip_prefix("llvm.")?.split('.').next()?;
    TARGET_PREFIXES.split('|').find(|&target| target == prefix)
}

/// Does a global or an instruction name this symbol? If so, its type has to stay.
pub fn is_referenced(module: &Module, name: &Name) -> bool {
    let mut found = false;
    let mut visit = |reference| found |= matches!(reference, Reference::Global(symbol) if symbol == *name);
    for global in &module.globals {
        global.visit_references(&mut visit);
    }
    let operands = module.instructions().flat_map(|instruction| &instruction.operands);
    for operand in operands.filter(|operand| !matches!(operand.value, Value::Local(_) | Value::Int(_))) {
        operand.visit_references(&mut visit);
    }
    found
}

/// A mask has to be as wide as the layout's indices, so such a module can get no other layout.
pub fn masks_pointers(module: &Module) -> bool {
    module.functions.iter().any(|function| function.name.as_str().starts_with("llvm.ptrmask"))
}
