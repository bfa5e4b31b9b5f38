//! Rules of LangRef that the verifier of some release does not check.

use itertools::izip;

use super::{Call, Function, Instruction, Module, Op, Operand, Text, Type, Value};

/// How the names start of the conversions that the verifier takes between a scalar and a vector.
const CONVERSIONS: &[&str] =
    &["llvm.fptosi.sat.", "llvm.fptoui.sat.", "llvm.lrint.", "llvm.llrint.", "llvm.lround.", "llvm.llround."];
const AMDGPU_STACK: Type = Type::Ptr(5);

impl Module {
    pub(super) fn breaks_unchecked_rule(&self) -> bool {
        let is_for_amdgpu = self.triple.as_deref().is_some_and(|triple| triple.starts_with("amdgcn"));
        self.functions.iter().any(|function| {
            function.instructions().any(|instruction| match instruction.op {
                Op::Alloca { .. } => is_for_amdgpu && instruction.ty != AMDGPU_STACK,
                Op::Call(_) => {
                    misuses_intrinsic(function, instruction) || misses_preallocation(self, function, instruction)
                }
                _ => false,
            })
        })
    }
}

fn misuses_intrinsic(function: &Function, instruction: &Instruction) -> bool {
    let (Some(callee), Some(call), Some(first)) =
        (instruction.callee(), instruction.call(), instruction.operands.get(1))
    else {
        return false;
    };
    match callee.as_str() {
        "llvm.assume" => !call.bundles.is_empty() && !matches!(first.value, Value::Int(1 | -1)),
        name if name.starts_with("llvm.experimental.constrained.") => function.attribute("strictfp").is_none(),
        name => CONVERSIONS.iter().any(|start| name.starts_with(start)) && first.ty.lanes() != instruction.ty.lanes(),
    }
}

/// A `preallocated` parameter is given a slot of its own from `llvm.call.preallocated.arg`, and the call says so too.
fn misses_preallocation(module: &Module, function: &Function, instruction: &Instruction) -> bool {
    let has_bundle = |call: &&Call| call.bundles.iter().any(|(tag, _)| tag.as_str() == "\"preallocated\"");
    let Some(call) = instruction.call().filter(has_bundle) else { return false };
    let Some(callee) = instruction.callee().and_then(|name| module.function(name)) else { return false };
    let is_slot = |argument: &Operand| {
        let mut makers = function.instructions().filter(|maker| maker.result().as_ref() == Some(argument));
        makers.any(|maker| maker.callee().is_some_and(|name| name.as_str() == "llvm.call.preallocated.arg"))
    };
    let is_marked = |attributes: &[Text]| attributes.iter().any(|own| own.keyword() == "preallocated");
    let mut slots = Vec::new();
    for (param, attributes, argument) in izip!(&callee.params, &call.arguments, &instruction.operands[1..]) {
        match (is_marked(&param.attributes), is_marked(attributes)) {
            (false, false) => {}
            (true, true) if is_slot(argument) && !slots.contains(&argument) => slots.push(argument),
            _ => return true,
        }
    }
    false
}

#[test]
fn each_edit_breaks_a_rule() {
    let module = r#"
        target triple = "amdgcn-amd-amdhsa"
        declare void @g(ptr preallocated(i8))
        define void @f(float %x, ptr %p) strictfp {
          %a = alloca i8, addrspace(5)
          call void @llvm.assume(i1 true) ["nonnull"(ptr %p)]
          %r = call float @llvm.experimental.constrained.ceil.f32(float %x, metadata !"fpexcept.strict")
          %i = call i8 @llvm.fptosi.sat.i8.f32(float %x)
          %t = call token @llvm.call.preallocated.setup(i32 1)
          %slot = call ptr @llvm.call.preallocated.arg(token %t, i32 0) preallocated(i8)
          call void @g(ptr preallocated(i8) %slot) ["preallocated"(token %t)]
          ret void
        }"#;
    let breaks = |text: &str| text.parse::<Module>().unwrap().breaks_unchecked_rule();
    assert!(!breaks(module));
    for (old, new) in [
        (", addrspace(5)", ""),
        ("i1 true", "i1 false"),
        (" strictfp", ""),
        ("call i8", "call <1 x i8>"),
        ("%slot)", "%p)"),
        ("preallocated(i8) %slot", "%slot"),
        ("ptr preallocated(i8))", "ptr)"),
    ] {
        assert!(breaks(&module.replace(old, new)), "{old}");
    }
}
