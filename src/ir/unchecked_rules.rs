//! Rules that the verifier of some release does not check, though LangRef or a later verifier has them.

use itertools::izip;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{CallKind, Function, Instruction, Module, Name, Op, Text, Type, Value};

/// How the names start of the conversions that the verifier takes between a scalar and a vector.
const CONVERSIONS: &[&str] =
    &["llvm.fptosi.sat.", "llvm.fptoui.sat.", "llvm.lrint.", "llvm.llrint.", "llvm.lround.", "llvm.llround."];
const SLOT_MAKER: &str = "llvm.call.preallocated.arg";
const AMDGPU_STACK: Type = Type::Ptr(5);

impl Module {
    pub(super) fn breaks_unchecked_rule(&self) -> bool {
        let is_for_amdgpu = self.triple.as_deref().is_some_and(|triple| triple.starts_with("amdgcn"));
        let breaks_one = |function: &Function| {
            function.instructions().any(|instruction| match instruction.op {
                Op::Alloca { .. } => is_for_amdgpu && instruction.ty != AMDGPU_STACK,
                _ => misuses_intrinsic(function, instruction),
            })
        };
        self.functions.iter().any(breaks_one) || self.misses_preallocation()
    }

    /// A `preallocated` parameter is given a slot of its own from `llvm.call.preallocated.arg`, and the call says so too.
    fn misses_preallocation(&self) -> bool {
        if self.function(&Name::new("llvm.call.preallocated.setup")).is_none() {
            return false;
        }
        let callees: FxHashMap<_, _> = self.functions.iter().map(|function| (&function.name, function)).collect();
        self.functions.iter().any(|function| {
            let makes_slot = |call: &&Instruction| call.callee().is_some_and(|name| name.as_str() == SLOT_MAKER);
            let slots = function.instructions().filter(makes_slot).filter_map(|call| call.name.as_ref()).collect();
            function.instructions().any(|call| {
                call.callee().and_then(|name| callees.get(name)).is_some_and(|callee| lacks_slot(call, callee, &slots))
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

fn lacks_slot(instruction: &Instruction, callee: &Function, slots: &FxHashSet<&Name>) -> bool {
    let Some(call) = instruction.call().filter(|call| call.kind != CallKind::MustTail) else { return false };
    let is_marked = |attributes: &[Text]| attributes.iter().any(|own| own.keyword() == "preallocated");
    let mut taken = FxHashSet::default();
    for (param, attributes, argument) in izip!(&callee.params, &call.arguments, &instruction.operands[1..]) {
        match (is_marked(&param.attributes), is_marked(attributes), argument.local_name()) {
            (false, false, _) => {}
            (true, true, Some(slot)) if slots.contains(slot) && taken.insert(slot) => {}
            _ => return true,
        }
    }
    false
}

#[test]
fn each_edit_breaks_a_rule() {
    let module = r#"
        target triple = "amdgcn-amd-amdhsa"
        declare token @llvm.call.preallocated.setup(i32)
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
