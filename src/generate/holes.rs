//! Fills a hole of an idiom with a value of the kind that its name asks for.

use super::builder::Builder;
use super::constants::{self, DrawInteger};
use super::hole_kind::HoleKind;
use crate::ir::{GlobalKind, Instruction, Name, Op, Operand, Type};

const SIGN_BIT_INDEX: DrawInteger = |_, bits| i128::from(bits) - 1;
const STEP: DrawInteger = |dice, _| dice.pick([1, 1, 1, 1, 1, 1, 1, -1, -1, 2, 2, 3, 4, -2, 8]);
// The loops of a case that is meant to run have to end soon.
const RUNNABLE_STEP: DrawInteger = |dice, _| dice.pick([1, 1, 1, 1, 1, 1, 1, 1, 1, -1, 2, 3]);
const RUNNABLE_COUNT: DrawInteger = |dice, _| dice.pick([2, 3, 3, 4, 4, 5, 7, 8, 9, 10, 12, 17]);

impl Builder<'_, '_> {
    /// `user` is the instruction that has the hole as an operand.
    pub(super) fn fill_hole(&mut self, hole: &Name, ty: &Type, user: &Instruction) -> Operand {
        let Some(kind) = HoleKind::of(hole.as_str()) else { return self.value(ty) };
        let is_runnable = self.config.is_runnable;
        let lanes = user.operands.first().and_then(|vector| vector.ty.lanes()).unwrap_or(1) as usize;
        match kind {
            HoleKind::Const => self.constant(ty),
            HoleKind::Small => self.integer(ty, constants::SMALL),
            HoleKind::Count => self.integer(ty, if is_runnable { RUNNABLE_COUNT } else { constants::COUNT }),
            HoleKind::Shift => self.integer(ty, constants::SHIFT),
            HoleKind::Power => self.integer(ty, constants::POWER),
            HoleKind::Mask => self.integer(ty, constants::MASK),
            HoleKind::Min => self.integer(ty, constants::MIN),
            HoleKind::Max => self.integer(ty, constants::MAX),
            HoleKind::Top => self.integer(ty, SIGN_BIT_INDEX),
            HoleKind::Step => self.integer(ty, if is_runnable { RUNNABLE_STEP } else { STEP }),
            HoleKind::Lane if self.dice.rarely() => self.leaf(ty),
            HoleKind::Lane => Operand::int(ty, self.dice.below(lanes) as i128),
            HoleKind::Shuffle => self.constants.shuffle(self.dice, ty, lanes),
            HoleKind::Old => self.leaf(ty),
            HoleKind::Invariant => self.runnable_invariant(ty).unwrap_or_else(|| self.invariant(ty)),
            HoleKind::Index => self.index(ty),
            HoleKind::Base => self.base(),
            HoleKind::Address => self.address(accessed_type(user)),
            HoleKind::Global => self.global(accessed_type(user), GlobalKind::Global),
            HoleKind::Table => self.global(accessed_type(user), GlobalKind::Constant),
            HoleKind::String => self.string(),
            HoleKind::Function => self.function_address(),
            HoleKind::Call => self.call(Some(ty), Vec::new()).unwrap_or_else(|| self.leaf(ty)),
        }
    }

    fn integer(&mut self, ty: &Type, draw: DrawInteger) -> Operand {
        self.constants.int(self.dice, ty, draw)
    }
}

fn accessed_type(user: &Instruction) -> &Type {
    match &user.op {
        Op::Load { .. } | Op::AtomicRmw { .. } => &user.ty,
        Op::Store { .. } => &user.operands[0].ty,
        Op::GetElementPtr { source } => source,
        _ => &Type::I32,
    }
}
