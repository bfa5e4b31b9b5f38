//! What an idiom leaves to chance: poison flags, fast-math flags, alignment, atomicity and call attributes.

use super::attributes;
use super::builder::Builder;
use super::dice::Dice;
use super::restrictions::may_be_invoked_or_bundled;
use crate::ir::{BinaryOp, CallKind, CastOp, Instruction, Op, Operand, Text, Type};

pub const INTEGER_PREDICATES: &str = "eq|ne|ult|ule|ugt|uge|slt|sle|sgt|sge";
pub const FLOAT_PREDICATES: &str = "oeq|ogt|oge|olt|ole|one|ord|ueq|ugt|uge|ult|ule|une|uno";
const FAST_MATH: &[&str] = &["nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc"];
/// How many of these leave most results as IEEE has them.
const EXACT_FLAGS: usize = 3;
/// Explicit alignments, both below and above what types need.
const ALIGNMENTS: [u64; 8] = [1, 1, 2, 4, 8, 16, 16, 64];
const LOAD_ORDERINGS: &str = "unordered|unordered|monotonic|acquire|seq_cst";
const STORE_ORDERINGS: &str = "unordered|monotonic|release|seq_cst";

/// The size in bytes of a type that an atomic access may have.
fn atomic_size(ty: &Type) -> Option<u64> {
    let bits = match ty {
        Type::Ptr(0) => u64::BITS,
        // A pointer in another address space may have any width.
        Type::Ptr(_) | Type::Vector { .. } => return None,
        _ => ty.scalar_bits()?,
    };
    (bits >= u8::BITS && bits.is_power_of_two()).then_some(u64::from(bits / u8::BITS))
}

fn poison_flags(op: &Op) -> &'static [&'static str] {
    use BinaryOp::*;
    match op {
        Op::Binary(Add | Sub | Mul | Shl) | Op::Cast(CastOp::Trunc) => &["nuw", "nsw"],
        Op::Binary(UDiv | SDiv | LShr | AShr) => &["exact"],
        Op::Binary(Or) => &["disjoint"],
        Op::Cast(CastOp::ZExt | CastOp::UiToFp) => &["nneg"],
        Op::GetElementPtr { .. } => &["inbounds", "nuw"],
        Op::ICmp { .. } => &["samesign"],
        _ => &[],
    }
}

fn takes_fast_math(instruction: &Instruction) -> bool {
    match &instruction.op {
        Op::Binary(_) | Op::FNeg | Op::Select | Op::Phi => instruction.ty.is_float(),
        Op::Call(call) => instruction.ty.is_float() && !matches!(call.kind, CallKind::Invoke | CallKind::CallBr),
        op => matches!(op, Op::FCmp { .. }),
    }
}

/// Makes a plain load or store atomic, if its type allows that.
pub fn make_atomic(dice: &mut Dice, access: &mut Instruction) {
    let (size, ordering, orderings) = match &mut access.op {
        Op::Load { ordering } => (atomic_size(&access.ty), ordering, LOAD_ORDERINGS),
        Op::Store { ordering } => (atomic_size(&access.operands[0].ty), ordering, STORE_ORDERINGS),
        _ => return,
    };
    if size.is_some() {
        *ordering = dice.word(orderings).into();
        access.align = size;
        access.flags.push("atomic".into());
    }
}

/// The flags that an instruction may have or lack, in the latest release.
pub fn optional_flags(instruction: &Instruction) -> Vec<&'static str> {
    match instruction.op {
        Op::Load { .. } | Op::Store { .. } => vec!["volatile"],
        _ if takes_fast_math(instruction) => [FAST_MATH, &["fast"]].concat(),
        _ => poison_flags(&instruction.op).to_vec(),
    }
}

/// Changes an operation or a predicate to another that takes the same operands. Tells whether there is one.
pub fn vary_opcode(dice: &mut Dice, instruction: &mut Instruction) -> bool {
    use BinaryOp::*;
    match &mut instruction.op {
        Op::Binary(op) if instruction.ty.is_float() => *op = dice.pick([FAdd, FSub, FMul, FDiv, FRem]),
        Op::Binary(op) => {
            *op = dice.pick([Add, Add, Sub, Sub, Mul, And, Or, Xor, Shl, LShr, AShr, UDiv, SDiv, URem, SRem])
        }
        Op::Cast(op @ (CastOp::ZExt | CastOp::SExt)) => *op = dice.pick([CastOp::ZExt, CastOp::SExt]),
        Op::Cast(op @ (CastOp::UiToFp | CastOp::SiToFp)) => *op = dice.pick([CastOp::UiToFp, CastOp::SiToFp]),
        Op::Cast(op @ (CastOp::FpToUi | CastOp::FpToSi)) => *op = dice.pick([CastOp::FpToUi, CastOp::FpToSi]),
        Op::ICmp { predicate } => *predicate = dice.word(INTEGER_PREDICATES).into(),
        Op::FCmp { predicate } => *predicate = dice.word(FLOAT_PREDICATES).into(),
        _ => return false,
    }
    instruction.flags.clear();
    true
}

impl Builder<'_, '_> {
    /// Adds to an instruction at random, leaving alone what it already says.
    pub fn decorate(&mut self, instruction: &mut Instruction) {
        use BinaryOp::*;
        if matches!(instruction.op, Op::Binary(Add | Mul | And | Or | Xor | FAdd | FMul)) && self.dice.sometimes() {
            instruction.operands.swap(0, 1);
        }
        if instruction.flags.is_empty() {
            self.add_flags(instruction);
        }
        match instruction.op {
            Op::Load { .. } | Op::Store { .. } => self.decorate_access(instruction),
            Op::Call(_) => self.decorate_call(instruction),
            _ => {}
        }
        if instruction.attachments.is_empty() {
            self.add_metadata(instruction);
        }
    }

    fn add_flags(&mut self, instruction: &mut Instruction) {
        let features = self.config.features;
        if !takes_fast_math(instruction) {
            for &flag in poison_flags(&instruction.op) {
                if features.poison_flags.roll(self.dice) {
                    instruction.flags.push(Text::from(flag));
                }
            }
        } else if features.fast_math.roll(self.dice) {
            if self.dice.coin() && !self.config.is_runnable {
                instruction.flags.push("fast".into());
                return;
            }
            let allowed = if self.config.is_runnable { &FAST_MATH[..EXACT_FLAGS] } else { FAST_MATH };
            for &flag in allowed {
                if self.dice.coin() {
                    instruction.flags.push(Text::from(flag));
                }
            }
        }
    }

    fn decorate_access(&mut self, instruction: &mut Instruction) {
        let features = self.config.features;
        let is_plain = instruction.flags.is_empty();
        if is_plain && features.atomic.roll(self.dice) {
            make_atomic(self.dice, instruction);
        }
        if is_plain && self.dice.coin() && features.volatile.roll(self.dice) {
            instruction.flags.push("volatile".into());
        }
        if instruction.align.is_none() && features.alignment.roll(self.dice) {
            instruction.align = Some(self.dice.pick(ALIGNMENTS));
        }
    }

    fn decorate_call(&mut self, instruction: &mut Instruction) {
        let features = self.config.features;
        let is_intrinsic = instruction.callee().is_some_and(|callee| callee.is_intrinsic());
        let takes_bundles = may_be_invoked_or_bundled(instruction);
        let Op::Call(call) = &mut instruction.op else { return };
        if is_intrinsic || call.kind == CallKind::MustTail || call.kind == CallKind::CallBr {
            return;
        }
        if call.kind == CallKind::Call && self.dice.sometimes() {
            call.kind = self.dice.pick([CallKind::Tail, CallKind::Tail, CallKind::Tail, CallKind::NoTail]);
        }
        if self.dice.sometimes() {
            attributes::for_call(self.dice, features, call, &instruction.ty, &instruction.operands[1..]);
        }
        if takes_bundles
            && call.bundles.is_empty()
            && let Some((tag, operand)) = self.operand_bundle()
        {
            instruction.operands.insert(1 + call.arguments.len(), operand);
            call.bundles.push((tag.into(), 1));
        }
    }

    /// The tag and the one operand of a bundle, if a call here needs or gets one.
    fn operand_bundle(&mut self) -> Option<(&'static str, Operand)> {
        if let Some(pad) = &self.context.funclet {
            return Some(("\"funclet\"", pad.clone()));
        }
        if !self.config.features.bundles.roll(self.dice) {
            return None;
        }
        let tag = self.dice.word("\"deopt\"|\"unknown\"");
        Some((tag, self.invariant(&Type::I32)))
    }
}
