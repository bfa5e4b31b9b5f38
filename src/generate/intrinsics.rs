//! Calls of the loaded LLVM's intrinsics, which need no idiom. So a new one is fuzzed on its first day.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::builder::Builder;
use super::config::Config;
use super::dice::Dice;
use super::restrictions::target_prefix;
use crate::case::{Intrinsic, Signature};
use crate::ir::{Function, Instruction, Operand, Param, Type};

/// How often the intrinsic is one of the target's own. There are far more of those, but passes know few of them.
const TARGET_PERCENT: u8 = 35;

#[derive(Default)]
pub struct Intrinsics {
    /// With their signatures and overloads read, since a mutator searches them.
    general: Vec<(Signature, Vec<Vec<Type>>)>,
    /// By the part of the name that tells the target.
    of_targets: FxHashMap<&'static str, Vec<Intrinsic>>,
}

fn overloads(intrinsic: &Intrinsic) -> Vec<Vec<Type>> {
    intrinsic.overloads.iter().map(|types| types.iter().filter_map(|ty| ty.parse().ok()).collect()).collect()
}

fn is_immediate(param: &Param) -> bool {
    !param.attributes.is_empty()
}

/// Are they both integers, both vectors of floats, and so on?
fn are_alike(one: &Type, other: &Type) -> bool {
    let class = |ty: &Type| (ty.is_vector(), ty.is_int(), ty.is_float(), ty.is_ptr());
    class(one) == class(other)
}

impl Intrinsics {
    pub fn new(all: &[Intrinsic]) -> Intrinsics {
        let mut intrinsics = Intrinsics::default();
        for intrinsic in all {
            match target_prefix(&intrinsic.name) {
                Some(prefix) => intrinsics.of_targets.entry(prefix).or_default().push(intrinsic.clone()),
                None => intrinsics.general.extend(intrinsic.signature().map(|parsed| (parsed, overloads(intrinsic)))),
            }
        }
        intrinsics
    }

    /// The declaration of any that the case's target has. A target-independent one gets the case's types.
    fn draw(&self, dice: &mut Dice, config: &Config) -> Option<Function> {
        if let Some(own) = self.of_targets.get(config.target.intrinsic_prefix())
            && dice.chance(TARGET_PERCENT)
        {
            let intrinsic = dice.choose(own)?;
            let function = intrinsic.signature()?.at(dice.choose(&overloads(intrinsic))?)?;
            let is_scalable =
                function.result.is_scalable() || function.params.iter().any(|param| param.ty.is_scalable());
            return (config.target.has_scalable_vectors() || !is_scalable).then_some(function);
        }
        let (signature, overloads) = dice.choose(&self.general)?;
        let samples = dice.choose(overloads)?;
        let int = config.palette.int(dice);
        let float = config.palette.float(dice);
        let shape = config.palette.vector(dice, Type::I1);
        let adapt = |sample: &Type| {
            let lane = match sample.scalar() {
                Type::Int(_) => int.clone(),
                Type::Float(_) => float.clone(),
                other => other.clone(),
            };
            if sample.is_vector() { shape.with_scalar(lane) } else { lane }
        };
        signature.at(&Vec::from_iter(samples.iter().map(adapt)))
    }

    /// The declarations of the target-independent intrinsics that take the same arguments as `call`, and give its type.
    pub fn siblings(&self, call: &Instruction, arity: usize) -> Vec<Function> {
        let arguments = &call.operands[1..=arity];
        let own_types: Vec<&Type> = arguments.iter().map(|argument| &argument.ty).chain([&call.ty]).collect();
        let takes = |(param, argument): (&Param, &Operand)| param.ty == argument.ty && !is_immediate(param);
        let mut siblings = Vec::new();
        for (signature, overloads) in self.general.iter().filter(|(signature, _)| signature.arity() == arity) {
            for samples in overloads {
                let own_type_like =
                    |sample| own_types.iter().find(|own| are_alike(own, sample)).map(|&own| own.clone());
                if let Some(types) = samples.iter().map(own_type_like).collect::<Option<Vec<Type>>>()
                    && types.iter().filter(|ty| ty.is_vector()).map(|ty| ty.with_scalar(Type::I1)).all_equal()
                    && let Some(function) = signature.at(&types)
                    && function.result == call.ty
                    && function.params.iter().zip(arguments).all(takes)
                {
                    siblings.push(function);
                }
            }
        }
        siblings
    }
}

impl Builder<'_, '_> {
    pub(super) fn any_intrinsic(&mut self) {
        let Some(callee) = self.config.intrinsics.draw(self.dice, self.config) else { return };
        // No address can be computed for such a result.
        if matches!(&callee.result, Type::Struct { fields, .. } if fields.iter().any(Type::is_scalable)) {
            return;
        }
        let is_x86 = target_prefix(callee.name.as_str()) == Some("x86");
        let mut arguments = Vec::new();
        for param in &callee.params {
            arguments.push(match &param.ty {
                Type::Int(1) if is_immediate(param) => Operand::int(&param.ty, self.dice.pick([0, 1])),
                // Zero is all that the verifier is known to take, but x86 folds only under the rounding mode 4.
                Type::Int(_) if is_immediate(param) && is_x86 => Operand::int(&param.ty, self.dice.pick([0, 1, 4])),
                ty if is_immediate(param) => Operand::zero(ty),
                &Type::PTR => self.address(&Type::I32),
                ty if self.dice.sometimes() => self.constant(ty),
                ty => self.value(ty),
            });
        }
        self.emit(Instruction::plain_call(callee.result, &callee.name, arguments));
    }
}
