//! Masks integer operands, so that analyses have something to know. The user of a masked value has an operand with known
//! bits, and what computes it has bits that are not demanded.

use crate::generate::Dice;
use crate::ir::{BinaryOp, Function, Instruction, Module, Name, Op, Operand};

/// The percentage of operands that get a mask, and of masks that set bits rather than clear them.
const MASKED: u8 = 45;
const SETTING: u8 = 25;

pub fn mask_operands(dice: &mut Dice, module: &mut Module) {
    module.name_unnamed();
    for function in &mut module.functions {
        mask_operands_in(dice, function, MASKED);
    }
}

pub(super) fn mask_operands_in(dice: &mut Dice, function: &mut Function, percent: u8) {
    let mut suffix = function.last_suffix();
    for block in &mut function.blocks {
        for mut instruction in std::mem::take(&mut block.instructions) {
            // The others mostly steer loops and addresses, which have to stay as they are for a run to end well.
            let takes_masks = matches!(instruction.op, Op::Binary(_) | Op::Cast(_) | Op::Store { .. } | Op::Ret)
                || instruction.callee().is_some_and(Name::is_intrinsic);
            for operand in instruction.operands.iter_mut().filter(|_| takes_masks) {
                let width = operand.ty.scalar_bits().filter(|width| (2..=u64::BITS).contains(width));
                if let Some(width) = width
                    && operand.ty.is_int()
                    && operand.local_name().is_some()
                    && dice.chance(percent)
                {
                    suffix += 1;
                    let name = Name::numbered("masked.", suffix);
                    let op = if dice.chance(SETTING) { BinaryOp::Or } else { BinaryOp::And };
                    let operands = vec![operand.clone(), Operand::int(&operand.ty, mask(dice, width))];
                    let masking = Instruction::new(operand.ty.clone(), Op::Binary(op), operands);
                    block.instructions.push(Instruction { name: Some(name.clone()), ..masking });
                    *operand = Operand::local(operand.ty.clone(), name);
                }
            }
            block.instructions.push(instruction);
        }
    }
}

/// Low bits, a run of bits anywhere, all but such a run, or a single bit.
fn mask(dice: &mut Dice, width: u32) -> i128 {
    let length = 1 + dice.below(width as usize - 1);
    let low = (1 << length) - 1;
    let run = low << dice.below(width as usize - length + 1);
    let bit = 1 << dice.below(width as usize);
    dice.pick([low, run, run, !run, bit, bit])
}

#[test]
fn the_mask_comes_before_its_user() {
    let ir = "define i8 @f(i8 %0) {\n  %2 = add i8 %0, %0\n  ret i8 %2\n}";
    let masked = (0..8).map(|seed| {
        let mut module: Module = ir.parse().unwrap();
        mask_operands(&mut Dice::new(&crate::generate::noise(seed, 0)), &mut module);
        module.to_string()
    });
    let masked = Vec::from_iter(masked.filter(|ir| ir.contains("%masked.")));
    assert!(!masked.is_empty());
    for ir in masked {
        assert_eq!(ir.find("%masked.1"), ir.find("%masked.1 = "), "{ir}");
    }
}
