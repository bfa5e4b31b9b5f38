//! Finds a value of a given type, and finds a use for a value that has none.

use super::builder::{Builder, ScopedValue, store};
use super::{attributes, choices};
use crate::ir::{GlobalKind, Operand, Param, Type, Value};

/// Operands often come from this many of the latest values, which makes chains.
const RECENT_VALUES: usize = 3;
/// With fewer values of a type than this, a function sometimes gains a parameter.
const FEW_VALUES: usize = 3;
/// Beyond this, more parameters only keep values from meeting each other.
const MAX_PARAMETERS: usize = 12;

/// A choice of constants of type `ty` that nothing can fold, since they depend on the address of `global`.
fn constant_expressions(ty: &Type, global: &Operand, element: &Type) -> String {
    // In `format!`, a doubled brace is one brace of a choice.
    let Some(bits) = ty.scalar_bits() else {
        let element_address = format!("getelementptr {{|inbounds }}({element}, {global}, i64 {{1|2|3|-1}})");
        return format!("{{{element_address}|{element_address}|inttoptr (i64 {{1|-1|16}} to ptr)}}");
    };
    let int = Type::Int(bits * ty.lanes().unwrap_or(1));
    let as_integer = format!("ptrtoint ({global} to {int})");
    if *ty == int {
        format!("{{{as_integer}|{{add|sub|xor}} ({ty} {as_integer}, {ty} 1)}}")
    } else {
        format!("bitcast ({int} {as_integer} to {ty})")
    }
}

impl Builder<'_, '_> {
    /// A new expression, or a value that is there already.
    pub fn value(&mut self, ty: &Type) -> Operand {
        let may_grow = self.budget > 0 && self.context.expression_depth < self.config.expression_depth;
        // A condition that is only a parameter tells the optimizer nothing.
        let is_condition = *ty.scalar() == Type::I1 && self.context.expression_depth == 0;
        let grows = if is_condition { self.dice.mostly() } else { may_grow && self.dice.coin() };
        if grows && let Some(value) = self.expression(ty) {
            return value;
        }
        self.leaf(ty)
    }

    /// A value that takes no new instruction, or else a load.
    pub fn leaf(&mut self, ty: &Type) -> Operand {
        if !ty.is_ptr() && self.dice.coin() && self.config.features.constant_operands.roll(self.dice) {
            return self.constant(ty);
        }
        if let Some(value) = self.existing(ty, |_| true) {
            return value;
        }
        let address = self.address(ty);
        self.emit_load(ty, address)
    }

    /// A value from outside the innermost loop, which takes no new instruction.
    pub(super) fn invariant(&mut self, ty: &Type) -> Operand {
        let depth = self.context.loop_depth.max(1);
        self.existing(ty, |scoped| scoped.loop_depth < depth).unwrap_or_else(|| self.constant(ty))
    }

    /// A parameter, which may be new, or a value in scope that `fits`. One that nothing uses yet is preferred.
    pub(super) fn existing(&mut self, ty: &Type, fits: impl Fn(&ScopedValue) -> bool) -> Option<Operand> {
        let params = self.function().params.iter().filter(|param| param.ty == *ty).map(Param::operand);
        let locals = self.scope.iter().filter(|scoped| scoped.value.ty == *ty && fits(scoped));
        let mut candidates: Vec<Operand> = params.chain(locals.map(|scoped| scoped.value.clone())).collect();
        candidates.retain(|candidate| !self.avoided.contains(candidate));
        let wants_more = candidates.is_empty() || (candidates.len() < FEW_VALUES && self.dice.sometimes());
        if wants_more && let Some(param) = self.new_parameter(ty) {
            return Some(param);
        }
        if let Some(unused) = candidates.iter().rfind(|candidate| self.is_unused(candidate))
            && self.dice.coin()
        {
            return Some(unused.clone());
        }
        let first = if self.dice.coin() { candidates.len().saturating_sub(RECENT_VALUES) } else { 0 };
        self.dice.choose(&candidates[first..]).cloned()
    }

    pub(super) fn new_parameter(&mut self, ty: &Type) -> Option<Operand> {
        if self.is_signature_fixed || self.function().params.len() >= MAX_PARAMETERS {
            return None;
        }
        let attributes = attributes::for_parameter(self.dice, self.config.features, ty);
        let param = Param { ty: ty.clone(), attributes, name: self.fresh_name("a") };
        let operand = param.operand();
        self.function_mut().params.push(param);
        Some(operand)
    }

    /// A literal, the address of a global, or a constant expression of such an address.
    pub fn constant(&mut self, ty: &Type) -> Operand {
        let wants_expression = self.dice.coin() && self.config.features.constant_expressions.roll(self.dice);
        if wants_expression && let Some(expression) = self.constant_expression(ty) {
            return expression;
        }
        if *ty == Type::PTR && self.dice.mostly() {
            let element = self.config.palette.int(self.dice);
            return self.global(&element, GlobalKind::Global);
        }
        self.constants.any(self.dice, ty)
    }

    /// A constant that nothing can fold, or a vector with one such lane, if the type has any.
    pub fn constant_expression(&mut self, ty: &Type) -> Option<Operand> {
        if !(*ty == Type::PTR || ty.is_int() || ty.is_float()) || ty.is_scalable() {
            return None;
        }
        let element = self.config.palette.int(self.dice);
        let global = self.global(&element, GlobalKind::Global);
        let mut constant = self.constants.any(self.dice, ty);
        let (whole, ty) = match &mut constant.value {
            Value::Aggregate(lanes) if self.dice.coin() => (&mut lanes[0].value, ty.scalar()),
            whole => (whole, ty),
        };
        *whole = Value::Text(choices::choose(self.dice, &constant_expressions(ty, &global, &element)).into());
        Some(constant)
    }

    /// Stores a value or passes it to a call, so that dead code elimination leaves it.
    pub fn keep_alive(&mut self, value: Operand) {
        if self.config.features.opaque_uses.roll(self.dice) {
            self.emit_text(format!("call void @use.{}({value})", value.ty.mangled()));
        } else {
            let address = self.output_address(&value.ty);
            self.emit(store(value, address));
        }
    }

    /// Does so for most of the values in scope, from the one at `first` on, that nothing uses.
    pub fn keep_unused_alive(&mut self, first: usize) {
        for index in first..self.scope.len() {
            let value = self.scope[index].value.clone();
            if self.is_unused(&value) && !self.dice.rarely() {
                self.keep_alive(value);
            }
        }
    }
}
