//! Rules that the verifier of some release does not check, though LangRef or a later verifier has them.

use std::cell::LazyCell;
use std::sync::LazyLock;

use itertools::{Itertools, izip};
use regex::Regex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Attachment, Block, Call, CallKind, Cfg, Function, Instruction, MetadataTable, Module, Name, Op, Text, Type, Value,
};

/// How the names start of the conversions that the verifier takes between a scalar and a vector.
const CONVERSIONS: &[&str] =
    &["llvm.fptosi.sat.", "llvm.fptoui.sat.", "llvm.lrint.", "llvm.llrint.", "llvm.lround.", "llvm.llround."];
const AMDGPU_STACK: Type = Type::Ptr(5);

/// The personalities that know funclets, by how their names end.
const OF_FUNCLETS: &[&str] = &[
    "CxxFrameHandler3",
    "CxxFrameHandler4",
    "C_specific_handler",
    "except_handler3",
    "except_handler4",
    "ProcessCLRException",
    "wasm_personality_v0",
];

/// Whether a vector variant is masked, its length, and its name.
static VECTOR_VARIANT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"_ZGV(?:_LLVM_|[a-z])([MN])(\d+|x)[^(,"]*\(([^)]+)\)"#).expect("the pattern is valid")
});

type Callees<'m> = FxHashMap<&'m Name, &'m Function>;

impl Module {
    pub(super) fn breaks_unchecked_rule(&self) -> bool {
        let callees: Callees = self.functions.iter().map(|function| (&function.name, function)).collect();
        let is_for_amdgpu = self.triple.as_deref().is_some_and(|triple| triple.starts_with("amdgcn"));
        let breaks_one = |function: &Function| {
            let has_bad_instruction = function.instructions().any(|instruction| match instruction.op {
                Op::Alloca { .. } => is_for_amdgpu && instruction.ty != AMDGPU_STACK,
                _ => misuses_intrinsic(function, instruction) || misuses_callee(function, instruction, &callees),
            });
            has_bad_instruction || misuses_funclets(function) || misses_preallocation(function, &callees)
        };
        self.functions.iter().any(breaks_one) || self.has_malformed_type()
    }

    /// `!type` has an offset and the type's name.
    fn has_malformed_type(&self) -> bool {
        let attachments = self.globals.iter().flat_map(|global| &global.attachments);
        let table = LazyCell::new(|| MetadataTable::new(self));
        let mut types = attachments.filter(|attachment| attachment.kind.as_str() == "type");
        types.any(|ty| table.operands(&ty.node).is_none_or(|operands| operands.len() != 2))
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

fn misuses_callee(caller: &Function, instruction: &Instruction, callees: &Callees) -> bool {
    let Some((call, callee)) = instruction.call().zip(instruction.callee().and_then(|name| callees.get(name))) else {
        return false;
    };
    lacks_convergence(call, callee)
        || has_wrong_variant(call, callee, callees)
        || lacks_location(caller, instruction, callee)
}

/// A call that may be inlined needs a location. The verifier overlooks one whose type is not its callee's.
fn lacks_location(caller: &Function, call: &Instruction, callee: &Function) -> bool {
    let has_dbg = |attachments: &[Attachment]| attachments.iter().any(|attachment| attachment.kind.as_str() == "dbg");
    let is_interposable = callee.prefix.iter().any(|word| matches!(word.as_str(), "weak" | "linkonce"));
    let may_be_inlined = !callee.is_declaration() && !is_interposable;
    may_be_inlined && has_dbg(&caller.attachments) && has_dbg(&callee.attachments) && !has_dbg(&call.attachments)
}

/// Only a convergent call takes a token of convergence.
fn lacks_convergence(call: &Call, callee: &Function) -> bool {
    call.bundles.iter().any(|(tag, _)| tag.as_str() == "\"convergencectrl\"")
        && !callee.name.is_intrinsic()
        && !call.attributes.iter().chain(&callee.attributes).any(|attribute| attribute.as_str() == "convergent")
}

/// A vector variant takes the call's arguments and maybe a mask, in vectors of the length that its name says.
fn has_wrong_variant(call: &Call, callee: &Function, callees: &Callees) -> bool {
    let attributes = call.attributes.iter().chain(&callee.attributes);
    let lists = attributes.filter(|attribute| attribute.starts_with("\"vector-function-abi-variant\""));
    lists.flat_map(|list| VECTOR_VARIANT.captures_iter(list)).any(|parts| {
        let (_, [mask, length, name]) = parts.extract();
        let Some(variant) = callees.get(&Name::new(name)) else { return false };
        let mut vectors =
            variant.params.iter().map(|param| &param.ty).chain([&variant.result]).filter(|ty| ty.is_vector());
        variant.params.len() != call.arguments.len() + usize::from(mask == "M")
            || (variant.result == Type::Void) != (callee.result == Type::Void)
            || length.parse().is_ok_and(|length| vectors.any(|ty| ty.lanes() != Some(length)))
    })
}

/// A funclet needs a personality that knows it, and is left by `catchret` or `cleanupret` before any `ret`.
fn misuses_funclets(function: &Function) -> bool {
    let has = |block: &Block, opcodes: [&str; 2]| block.instructions.iter().any(|own| opcodes.contains(&own.opcode()));
    let mut waiting = function.blocks.iter().positions(|block| has(block, ["catchpad", "cleanuppad"])).collect_vec();
    if waiting.is_empty() {
        return false;
    }
    if !function.attribute("personality").is_some_and(|own| OF_FUNCLETS.iter().any(|end| own.ends_with(end))) {
        return true;
    }
    let cfg = Cfg::new(function);
    let mut inside: FxHashSet<usize> = waiting.iter().copied().collect();
    while let Some(block) = waiting.pop() {
        if !has(&function.blocks[block], ["catchret", "cleanupret"]) {
            waiting.extend(cfg.successors[block].iter().filter(|&&next| inside.insert(next)));
        }
    }
    inside.iter().flat_map(|&block| &function.blocks[block].instructions).any(|instruction| instruction.op == Op::Ret)
}

/// The nth `preallocated` parameter is given the nth slot from `llvm.call.preallocated.arg`, and the call says so too.
fn misses_preallocation(function: &Function, callees: &Callees) -> bool {
    let slots = function.instructions().filter_map(slot_made_by).collect();
    function.instructions().any(|call| {
        call.callee().and_then(|name| callees.get(name)).is_some_and(|callee| lacks_slot(call, callee, &slots))
    })
}

/// The name of the slot, and its index.
fn slot_made_by(call: &Instruction) -> Option<(&Name, &Value)> {
    if call.callee()?.as_str() != "llvm.call.preallocated.arg" {
        return None;
    }
    Some((call.name.as_ref()?, &call.operands.get(2)?.value))
}

fn lacks_slot(instruction: &Instruction, callee: &Function, slots: &FxHashMap<&Name, &Value>) -> bool {
    let Some(call) = instruction.call().filter(|call| call.kind != CallKind::MustTail) else { return false };
    let is_marked = |attributes: &[Text]| attributes.iter().any(|own| own.keyword() == "preallocated");
    let mut taken = 0;
    for (param, attributes, argument) in izip!(&callee.params, &call.arguments, &instruction.operands[1..]) {
        let index = argument.local_name().and_then(|name| slots.get(name));
        match (is_marked(&param.attributes), is_marked(attributes), index) {
            (false, false, _) => {}
            (true, true, Some(&&Value::Int(index))) if index == taken => taken += 1,
            _ => return true,
        }
    }
    false
}

#[test]
fn each_edit_breaks_a_rule() {
    let module = r#"
        target triple = "amdgcn-amd-amdhsa"
        @table = constant ptr null, !type !{i64 0, !"class"}
        declare void @barrier() convergent
        declare i8 @lane(i8) "vector-function-abi-variant"="_ZGV_LLVM_N2v_lane(lanes)"
        declare <2 x i8> @lanes(<2 x i8>)
        define void @handles() personality ptr @__CxxFrameHandler3 {
        entry:
          call void @barrier() ["convergencectrl"(token none)]
          %r = call i8 @lane(i8 0)
          invoke void @barrier() to label %exit unwind label %pad
        pad:
          %cleanup = cleanuppad within none []
          br label %done
        done:
          cleanupret from %cleanup unwind to caller
        exit:
          ret void
        }
        define void @located() !dbg !1 {
          call i8 @located(), !dbg !2
          ret void
        }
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
        ("i64 0, ", ""),
        ("() convergent", "()"),
        ("_N2v", "_M2v"),
        ("_N2v", "_N4v"),
        ("<2 x i8> @lanes", "void @lanes"),
        ("__CxxFrameHandler3", "other"),
        ("cleanupret from %cleanup unwind to caller", "ret void"),
        (", addrspace(5)", ""),
        (", !dbg !2", ""),
        ("i1 true", "i1 false"),
        (" strictfp", ""),
        ("call i8", "call <1 x i8>"),
        ("%slot)", "%p)"),
        ("%t, i32 0", "%t, i32 1"),
        ("preallocated(i8) %slot", "%slot"),
        ("ptr preallocated(i8))", "ptr)"),
    ] {
        assert!(breaks(&module.replace(old, new)), "{old}");
    }
}
