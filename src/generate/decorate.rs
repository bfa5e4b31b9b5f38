//! What an idiom leaves to chance: poison flags, fast-math flags, alignment, atomicity and call attributes.

use super::builder::Builder;
use super::{Dice, attributes};
use crate::ir::{BinaryOp, CallKind, CastOp, Instruction, Op, Text, Type};

const FAST_MATH: &[&str] = &["nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc"];
/// How many of these leave most results as IEEE has them.
const EXACT_FLAGS: usize = 3;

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
        Op::ICmp { predicate } => *predicate = dice.word("eq|ne|ult|ule|ugt|uge|slt|sle|sgt|sge").into(),
        Op::FCmp { predicate } => {
            *predicate = dice.word("oeq|ogt|oge|olt|ole|one|ord|ueq|ugt|uge|ult|ule|une|uno").into();
        }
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
        let (features, dice) = (self.config.features, &mut *self.dice);
        if !takes_fast_math(instruction) {
            let flags = poison_flags(&instruction.op).iter().filter(|_| features.poison_flags.roll(dice));
            instruction.flags.extend(flags.map(|&it| Text::from(it)));
        } else if features.fast_math.roll(dice) {
            let allowed = if self.config.is_runnable { &FAST_MATH[..EXACT_FLAGS] } else { FAST_MATH };
            let is_fast = dice.coin() && !self.config.is_runnable;
            let flags = if is_fast { vec![&"fast"] } else { allowed.iter().filter(|_| dice.coin()).collect() };
            instruction.flags.extend(flags.into_iter().map(|&it| Text::from(it)));
        }
    }

    fn decorate_access(&mut self, instruction: &mut Instruction) {
        let (features, is_plain) = (self.config.features, instruction.flags.is_empty());
        let (ty, ordering, orderings) = match &mut instruction.op {
            Op::Load { ordering } => (&instruction.ty, ordering, "unordered|unordered|monotonic|acquire|seq_cst"),
            Op::Store { ordering } => (&instruction.operands[0].ty, ordering, "unordered|monotonic|release|seq_cst"),
            _ => return,
        };
        let bits = if matches!(ty, Type::Ptr(_)) { Some(64) } else { ty.scalar_bits().filter(|_| !ty.is_vector()) };
        let atomic_size = bits.filter(|&it| it >= 8 && it.is_power_of_two()).map(|it| u64::from(it / 8));
        if is_plain && atomic_size.is_some() && features.atomic.roll(self.dice) {
            (*ordering, instruction.align) = (self.dice.word(orderings).into(), atomic_size);
            instruction.flags.push("atomic".into());
        }
        if is_plain && self.dice.coin() && features.volatile.roll(self.dice) {
            instruction.flags.push("volatile".into());
        }
        if instruction.align.is_none() && features.alignment.roll(self.dice) {
            instruction.align = Some(self.dice.pick([1, 1, 2, 4, 8, 16, 16, 64]));
        }
    }

    fn decorate_call(&mut self, instruction: &mut Instruction) {
        let (features, is_intrinsic) = (self.config.features, instruction.callee().is_some_and(|it| it.is_intrinsic()));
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
        let bundle = match self.context.funclet.clone() {
            _ if !call.bundles.is_empty() => None,
            Some(pad) => Some(("\"funclet\"", pad)),
            None if features.bundles.roll(self.dice) => {
                Some((self.dice.word("\"deopt\"|\"unknown\""), self.invariant(&Type::I32)))
            }
            None => None,
        };
        if let Some((tag, operand)) = bundle {
            instruction.operands.insert(1 + call.arguments.len(), operand);
            call.bundles.push((tag.into(), 1));
        }
    }
}
