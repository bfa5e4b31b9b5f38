//! Variants with other operands.

use itertools::Itertools;

use super::Site;
use crate::generate::float;
use crate::ir::{Instruction, Module, Op, Operand, Param, Type, Value};
use crate::mutate::instructions::editable_operands;
use crate::mutate::mutation::fresh_name;

/// How many of the latest values in scope are tried in the place of an operand.
const OTHER_VALUES: usize = 3;
/// Of a longer vector, only the first lanes and the last are changed.
const LANES: usize = 4;
const BOUNDARY_FLOATS: [f64; 8] = [0.0, -0.0, 1.0, -1.0, 2.0, f64::INFINITY, f64::NEG_INFINITY, f64::NAN];

/// Each two operands of one type exchanged, whether or not the operation commutes.
pub fn commuted(site: &Site) -> Vec<Instruction> {
    let Instruction { op, operands, .. } = site.instruction;
    let is_conditional_branch = *op == Op::Br && operands.len() == 3;
    let indices = if is_conditional_branch { vec![1, 2] } else { editable_operands(site.instruction).collect() };
    let pairs = indices.iter().enumerate().flat_map(|(at, &one)| indices[..at].iter().map(move |&other| (one, other)));
    let alike = pairs.filter(|&(one, other)| operands[one].ty == operands[other].ty);
    alike.map(|(one, other)| site.edited(|instruction| instruction.operands.swap(one, other))).collect()
}

/// The same comparison, written from its other side.
pub fn mirrored(site: &Site) -> Vec<Instruction> {
    let mut mirror = site.instruction.clone();
    let (Op::ICmp { predicate } | Op::FCmp { predicate }) = &mut mirror.op else { return Vec::new() };
    let flip = |letter| match letter {
        'l' => 'g',
        'g' => 'l',
        other => other,
    };
    if predicate.len() == "ult".len() {
        *predicate = predicate.chars().map(flip).collect::<String>().into();
    }
    mirror.operands.swap(0, 1);
    vec![mirror]
}

/// An operand replaced by an argument, or by an earlier result of its block.
pub fn with_other_values(site: &Site) -> Vec<Instruction> {
    let function = site.function();
    let earlier = &function.blocks[site.position.block].instructions[..site.position.instruction];
    let in_scope = function.params.iter().map(Param::operand).chain(earlier.iter().filter_map(Instruction::result));
    let in_scope = in_scope.collect_vec();
    let mut variants = Vec::new();
    for index in editable_operands(site.instruction) {
        let old = &site.instruction.operands[index];
        for value in in_scope.iter().rev().filter(|&value| value.ty == old.ty && value != old).take(OTHER_VALUES) {
            variants.push(site.edited(|instruction| instruction.operands[index] = value.clone()));
        }
    }
    variants
}

/// An operand replaced by a value of which nothing is known.
pub fn with_new_argument(site: &Site) -> Vec<Module> {
    let is_called = site.module.instructions().any(|call| call.callee() == Some(&site.function().name));
    if is_called {
        return Vec::new();
    }
    let variant = |index: usize| {
        let ty = site.instruction.operands[index].ty.clone();
        let param = Param { ty, attributes: Vec::new(), name: fresh_name(site.function(), "arg") };
        let mut module = site.replaced_by(site.edited(|instruction| instruction.operands[index] = param.operand()));
        module.functions[site.position.function].params.push(param);
        module
    };
    editable_operands(site.instruction).map(variant).collect()
}

/// An operand replaced by a constant at a boundary, as a whole and lane by lane.
pub fn with_boundary_constants(site: &Site) -> Vec<Instruction> {
    let original = site.instruction;
    let mut variants = Vec::new();
    for index in editable_operands(original) {
        let old = &original.operands[index];
        let lanes = constant_lanes(old);
        let mut constants = Vec::new();
        for lane in boundaries(lanes.first().unwrap_or(old)) {
            constants.push(match lane {
                Value::Poison | Value::Undef => Operand { ty: old.ty.clone(), value: lane },
                _ => Operand::splat(&old.ty, lane),
            });
        }
        constants.extend(lane_by_lane(&old.ty, &lanes, boundaries));
        variants.extend(constants.into_iter().map(|new| site.edited(|instruction| instruction.operands[index] = new)));
    }
    if original.op == Op::ShuffleVector
        && let [input, _, mask] = &original.operands[..]
    {
        let last = i128::from(input.ty.lanes().unwrap_or(1)) - 1;
        let indices = |_: &Operand| {
            [0, last, last + 1, 2 * last + 1].map(Value::Int).into_iter().chain([Value::Poison]).collect()
        };
        let masks = lane_by_lane(&mask.ty, &constant_lanes(mask), indices);
        variants.extend(masks.into_iter().map(|new| site.edited(|instruction| instruction.operands[2] = new)));
    }
    variants
}

/// The lanes of a constant vector of fixed length. Anything else has none.
fn constant_lanes(operand: &Operand) -> Vec<Operand> {
    let Type::Vector { len, scalable: false, element } = &operand.ty else { return Vec::new() };
    let lane = match &operand.value {
        Value::Aggregate(lanes) => return lanes.clone(),
        Value::Splat(lane) => (**lane).clone(),
        Value::Zero => Operand::zero(element),
        Value::Poison | Value::Undef => Operand { ty: (**element).clone(), value: operand.value.clone() },
        _ => return Vec::new(),
    };
    vec![lane; *len as usize]
}

fn lane_by_lane(ty: &Type, lanes: &[Operand], values: impl Fn(&Operand) -> Vec<Value>) -> Vec<Operand> {
    let mut vectors = Vec::new();
    for index in (0..lanes.len()).filter(|&index| index < LANES - 1 || index == lanes.len() - 1) {
        for value in values(&lanes[index]) {
            let mut lanes = lanes.to_vec();
            lanes[index].value = value;
            vectors.push(Operand { ty: ty.clone(), value: Value::Aggregate(lanes) });
        }
    }
    vectors
}

/// The scalars at which folds tend to go wrong: those of the type, and those next to the old value.
fn boundaries(old: &Operand) -> Vec<Value> {
    let ty = old.ty.scalar();
    let mut values = match *ty {
        Type::Int(bits) => {
            let least = i128::MIN >> (i128::BITS - bits.min(i128::BITS));
            let mut numbers = vec![0, 1, -1, least, !least, i128::from(bits) - 1, bits.into()];
            if let Value::Int(old) = old.value {
                numbers.extend([old.wrapping_add(1), old.wrapping_sub(1), old.wrapping_neg(), !old, old << 1]);
            }
            numbers.into_iter().map(|number| Operand::int(ty, number).value).unique().collect()
        }
        Type::Float(_) => BOUNDARY_FLOATS.map(|number| float(ty, number)).to_vec(),
        Type::Ptr(_) => vec![Value::Null],
        _ => Vec::new(),
    };
    values.extend([Value::Poison, Value::Undef]);
    values
}
