//! What the verifier allows, but no front end emits.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Cfg, FloatKind, Function, Instruction, Module, Name, Type, Value};

const USUAL_WIDTHS: &[u32] = &[1, 8, 16, 32, 64, 128];
/// The operand bundles that have a meaning on any call. `llvm.assume` has more.
const KNOWN_BUNDLES: &[&str] = &[
    "align",
    "cfguardtarget",
    "clang.arc.attachedcall",
    "convergencectrl",
    "deactivation-symbol",
    "deopt",
    "funclet",
    "gc-live",
    "gc-transition",
    "kcfi",
    "preallocated",
    "ptrauth",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum Oddity {
    #[strum(to_string = "unreachable code")]
    UnreachableCode,
    #[strum(to_string = "undef")]
    Undef,
    #[strum(to_string = "odd widths")]
    OddWidths,
    #[strum(to_string = "unknown operand bundles")]
    UnknownBundles,
    /// They are ordinary for a GPU.
    #[strum(to_string = "address spaces")]
    AddressSpaces,
    #[strum(to_string = "exponents of the wrong shape")]
    MisshapenExponents,
    #[strum(to_string = "memory effects on an intrinsic")]
    EffectsOnIntrinsics,
    #[strum(to_string = "forbidden IR")]
    ForbiddenIr,
}

impl Module {
    pub fn oddities(&self) -> Vec<Oddity> {
        let mut with_branches = self.functions.iter().filter(|function| function.blocks.len() > 1);
        let has_dead_block = with_branches.any(|function| Cfg::new(function).order.len() < function.blocks.len());
        let mut lanes = self.instructions().flat_map(|instruction| &instruction.operands).flat_map(|used| used.lanes());
        let found = [
            (Oddity::UnreachableCode, has_dead_block),
            (Oddity::Undef, lanes.any(|lane| lane.value == Value::Undef)),
            (Oddity::OddWidths, self.instructions().any(has_odd_width)),
            (Oddity::UnknownBundles, self.instructions().any(has_unknown_bundle)),
            (Oddity::AddressSpaces, self.functions.iter().any(has_address_space)),
            (Oddity::MisshapenExponents, self.instructions().any(has_misshapen_exponent)),
            (Oddity::EffectsOnIntrinsics, self.instructions().any(states_effects_of_intrinsic)),
            (Oddity::ForbiddenIr, self.breaks_unchecked_rule()),
        ];
        found.into_iter().filter_map(|(oddity, is_there)| is_there.then_some(oddity)).collect()
    }
}

fn has_unknown_bundle(instruction: &Instruction) -> bool {
    let is_assumption = instruction.callee().is_some_and(|callee| callee.as_str() == "llvm.assume");
    let mut bundles = instruction.call().into_iter().flat_map(|call| &call.bundles);
    !is_assumption && bundles.any(|(tag, _)| !KNOWN_BUNDLES.contains(&tag.as_str().trim_matches('"')))
}

/// LangRef wants an exponent for each lane of `frexp` and `ldexp`, but the verifier takes any integers.
fn has_misshapen_exponent(instruction: &Instruction) -> bool {
    let name = instruction.callee().map_or("", |callee| callee.as_str());
    match (&instruction.ty, &instruction.operands[..]) {
        (Type::Struct { fields, .. }, _) if name.starts_with("llvm.frexp.") => {
            !fields.iter().map(Type::lanes).all_equal()
        }
        (result, [_, _, exponent, ..]) if name.starts_with("llvm.ldexp.") => result.lanes() != exponent.ty.lanes(),
        _ => false,
    }
}

/// An intrinsic has its own, which passes count on, and which a call's `memory(…)` may contradict.
fn states_effects_of_intrinsic(instruction: &Instruction) -> bool {
    let mut attributes = instruction.call().into_iter().flat_map(|call| &call.attributes);
    instruction.callee().is_some_and(Name::is_intrinsic) && attributes.any(|attribute| attribute.keyword() == "memory")
}

/// A garbage collector keeps its objects in one.
fn has_address_space(function: &Function) -> bool {
    let mut used = function.instructions().flat_map(Instruction::types);
    function.attribute("gc").is_none() && used.any(|ty| matches!(ty.scalar(), Type::Ptr(1..)))
}

fn has_odd_width(instruction: &Instruction) -> bool {
    instruction.types().any(|ty| match ty.scalar() {
        Type::Int(width) => !USUAL_WIDTHS.contains(width),
        // Alone it is C's `long double`. In a vector its lanes lack the padding that they have in an array.
        Type::Float(FloatKind::X86Fp80) => ty.scalar() != ty,
        _ => false,
    })
}

#[test]
fn each_oddity_is_named_and_ordinary_ir_has_none() {
    let oddities =
        |body: &str| format!("define void @f() {{\n{body}\nret void\n}}").parse::<Module>().unwrap().oddities();
    assert_eq!(oddities("%x = add i8 poison, 1\nbr label %b\nb:"), []);
    assert_eq!(oddities("%x = add <2 x i7> <i7 1, i7 undef>, zeroinitializer"), [Oddity::Undef, Oddity::OddWidths]);
    assert_eq!(oddities("call void @f() [ \"deopt\"() ]\ncall void @llvm.assume(i1 true) [ \"cold\"() ]"), []);
    assert_eq!(oddities("call void @f() [ \"mine\"() ]"), [Oddity::UnknownBundles]);
    assert_eq!(oddities("call void @f() memory(none)"), []);
    assert_eq!(oddities("call void @llvm.sideeffect() memory(none)"), [Oddity::EffectsOnIntrinsics]);
    assert_eq!(oddities("%x = alloca i8, addrspace(5)"), [Oddity::AddressSpaces]);
    let frexp =
        |exponent| oddities(&format!("%x = call {{ <2 x half>, {exponent} }} @llvm.frexp.x(<2 x half> poison)"));
    assert_eq!([frexp("<2 x i32>"), frexp("i32")], [vec![], vec![Oddity::MisshapenExponents]]);
    assert_eq!(oddities("%x = call half @llvm.ldexp.x(half poison, <2 x i8> poison)"), [Oddity::MisshapenExponents]);
    assert_eq!(oddities("%x = load x86_fp80, ptr null"), []);
    assert_eq!(oddities("%x = load <2 x x86_fp80>, ptr null"), [Oddity::OddWidths]);
    assert_eq!(oddities("ret void\nb:"), [Oddity::UnreachableCode]);
}
