//! Copies runs of instructions, which makes redundancy.

use std::ops::RangeInclusive;

use super::addresses::is_in_other_space;
use super::builder::Builder;
use super::restrictions::{is_pinned, is_scalable};
use crate::ir::{Instruction, Name, Operand, Reference, Type};

/// How many instructions in a row are copied.
const RUN_LENGTH: RangeInclusive<usize> = 1..=6;
/// Copies come from this many of the latest blocks, whose operands are likely to be in scope still.
const RECENT_BLOCKS: usize = 3;

impl Builder<'_, '_> {
    /// Repeats a few instructions from earlier in the function.
    pub(super) fn copy_earlier(&mut self) {
        let recent = self.blocks.iter().rev().filter(|block| !block.instructions.is_empty()).take(RECENT_BLOCKS);
        let source = self.dice.among(recent).map(|block| block.instructions.clone());
        self.copy_some(&source.unwrap_or_default());
    }

    /// Copies a run of instructions. Operands that aren't in scope here are replaced.
    pub fn copy_some(&mut self, source: &[Instruction]) {
        let source: Vec<&Instruction> = source.iter().filter(|instruction| self.can_copy(instruction)).collect();
        let end = if self.dice.coin() { source.len() } else { self.dice.within(0..=source.len()) };
        let start = end.saturating_sub(self.dice.within(RUN_LENGTH));
        let mut copies: Vec<(&Name, Operand)> = Vec::new();
        for &original in &source[start..end] {
            let mut copy = Instruction { name: None, attachments: Vec::new(), ..original.clone() };
            for operand in &mut copy.operands {
                let Some(name) = operand.local_name() else { continue };
                if let Some((_, copied)) = copies.iter().find(|(original_name, _)| *original_name == name) {
                    *operand = copied.clone();
                } else if !self.is_parameter(operand) && !self.scope.iter().any(|scoped| scoped.value == *operand) {
                    *operand = self.leaf(&operand.ty);
                }
            }
            let result = self.emit(copy);
            if let Some(name) = &original.name {
                copies.push((name, result));
            }
        }
    }

    fn can_copy(&self, instruction: &Instruction) -> bool {
        let mut is_portable = instruction.operands.iter().all(|operand| operand.ty.is_data());
        let is_in_one_space = !self.module.globals.iter().any(is_in_other_space)
            && instruction.operands.iter().all(|operand| !operand.ty.is_ptr() || *operand.ty.scalar() == Type::PTR);
        let without_metadata = Instruction { attachments: Vec::new(), ..instruction.clone() };
        without_metadata.visit_references(&mut |reference| {
            is_portable &= match reference {
                Reference::Local(_) => true,
                // Another module's global of this name may be in another address space.
                Reference::Global(name) => {
                    instruction.callee() == Some(&name) || (self.module.has_symbol(&name) && is_in_one_space)
                }
                _ => false,
            };
        });
        let suits_target = (self.config.target.has_scalable_vectors() || !is_scalable(instruction))
            && self.config.target.may_call(instruction);
        is_portable && suits_target && !is_pinned(instruction)
    }
}
