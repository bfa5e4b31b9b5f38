//! Repeats an expression for several lanes, as unrolling does. That shows any idiom to the SLP vectorizer.

use rustc_hash::FxHashMap;

use super::mutation::Mutation;
use super::vectorize::is_lanewise;
use crate::generate::{Builder, Bundle, Position, is_usable_anywhere, vary_opcode};
use crate::ir::{Instruction, Name, Op, Operand, Type};

const LANE_COUNTS: [usize; 6] = [2, 2, 3, 4, 4, 8];
/// How many instructions deep the copies go.
const MAX_DEPTH: usize = 4;

fn is_scalar(ty: &Type) -> bool {
    matches!(ty, Type::Int(_) | Type::Float(_) | Type::Ptr(_))
}

fn can_repeat(instruction: &Instruction) -> bool {
    let reads = matches!(instruction.op, Op::Load { .. } | Op::ExtractElement);
    is_scalar(&instruction.ty) && is_usable_anywhere(instruction) && (reads || is_lanewise(instruction))
}

struct Unroller {
    lanes: usize,
    definitions: FxHashMap<Name, Instruction>,
    bundles: FxHashMap<Operand, Bundle>,
}

impl Unroller {
    fn bundle(&mut self, builder: &mut Builder, value: &Operand, depth: usize) -> Bundle {
        if let Some(bundle) = self.bundles.get(value) {
            return bundle.clone();
        }
        let definition = value.local_name().and_then(|name| self.definitions.get(name)).cloned();
        let mut bundle = vec![value.clone(); self.lanes];
        match definition {
            Some(definition) if depth == 0 || (depth < MAX_DEPTH && builder.dice.mostly()) => {
                bundle.splice(1.., self.copies(builder, &definition, depth));
            }
            // The lanes share it.
            _ if !is_scalar(&value.ty) || builder.dice.coin() => {}
            _ if value.local_name().is_some() => bundle[1..].fill_with(|| builder.leaf(&value.ty)),
            _ => bundle[1..].fill_with(|| builder.constant(&value.ty)),
        }
        if builder.dice.sometimes() {
            bundle.swap(builder.dice.below(self.lanes), builder.dice.below(self.lanes));
        }
        self.bundles.insert(value.clone(), bundle.clone());
        bundle
    }

    /// An instruction's copies for all lanes but the first. Those of a load or an extraction read the next elements.
    fn copies(&mut self, builder: &mut Builder, original: &Instruction, depth: usize) -> Bundle {
        let unnamed = Instruction { name: None, attachments: Vec::new(), ..original.clone() };
        let mut copies = vec![unnamed; self.lanes - 1];
        let first = &original.operands[0];
        match original.op {
            Op::Load { .. } => {
                for (lane, copy) in (1..).zip(&mut copies) {
                    copy.operands[0] = builder.emit_text(format!("getelementptr {}, {first}, i64 {lane}", original.ty));
                    copy.align = copy.align.filter(|_| copy.flags.iter().any(|flag| &**flag == "atomic"));
                }
            }
            Op::ExtractElement => {
                for (lane, copy) in (1..).zip(&mut copies) {
                    copy.operands[1] = Operand::int(&Type::I32, (lane % first.ty.lanes().unwrap_or(1)).into());
                }
            }
            _ => {
                for (index, operand) in original.operands.iter().enumerate() {
                    // A callee and an intrinsic's flags are the same in every lane.
                    if original.call().is_some() && operand.local_name().is_none() {
                        continue;
                    }
                    let bundle = self.bundle(builder, operand, depth + 1);
                    for (copy, lane) in copies.iter_mut().zip(&bundle[1..]) {
                        copy.operands[index] = lane.clone();
                    }
                }
                if builder.dice.sometimes() {
                    vary_opcode(builder.dice, &mut copies[0]);
                }
            }
        }
        copies.into_iter().map(|copy| builder.emit(copy)).collect()
    }
}

pub fn repeat(mutation: &mut Mutation) -> Option<()> {
    let root = mutation.find(can_repeat)?;
    let value = mutation.instruction(root).result()?;
    let is_right_after = mutation.dice.mostly();
    let position = if is_right_after {
        Position { instruction: root.instruction + 1, ..root }
    } else {
        mutation.end_of_block_below(root)?
    };
    let repeatable = mutation.function(root).instructions().filter(|instruction| can_repeat(instruction));
    let definitions =
        repeatable.filter_map(|instruction| Some((instruction.name.clone()?, instruction.clone()))).collect();
    let mut unroller = Unroller { lanes: mutation.dice.pick(LANE_COUNTS), definitions, bundles: FxHashMap::default() };
    mutation.build(position, |builder| {
        let bundle = unroller.bundle(builder, &value, 0);
        builder.consume_lanes(bundle);
    })
}

#[test]
fn repeats_a_load_for_the_next_element() {
    crate::mutate::testing::assert_mutates(
        repeat,
        "
        define i32 @f(ptr %p) {
        entry:
          %x = load i32, ptr %p
          ret i32 %x
        }",
        "
        define i32 @f(ptr %p) {
        entry:
          %x = load i32, ptr %p
          %v.1 = getelementptr i32, ptr %p, i64 1
          %v.2 = load i32, ptr %v.1
          %v.3 = add i32 %x, %v.2
          store i32 %v.3, ptr %v.1
          ret i32 %x
        }",
    );
}
