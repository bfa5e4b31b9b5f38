//! The value of a SCEV expression at one moment of a run.

use dashu_int::IBig;

use super::expression::{Expression, NoWrap, Operator};
use crate::check::checks::analyses::replay::State;
use crate::interpret::{Int, Val};

pub struct Evaluator<'s, 'r> {
    state: &'s State<'r>,
    /// The first no-wrap flag that has not held, with the result that does not fit.
    pub wrapped: Option<String>,
}

impl<'s, 'r> Evaluator<'s, 'r> {
    pub fn new(state: &'s State<'r>) -> Self {
        Evaluator { state, wrapped: None }
    }

    /// A value as a number, unless it is poison or not known. A pointer is its address.
    pub fn number(&self, value: &Val, width: u32) -> Option<Int> {
        match value {
            Val::Int(int) if int.width == width => Some(int.clone()),
            Val::Ptr(pointer) => Some(Int::new(width, self.state.run.memory.address(*pointer))),
            _ => None,
        }
    }

    /// None if it depends on poison or on something that is not known.
    pub fn value(&mut self, expression: &Expression, width: u32) -> Option<Int> {
        match expression {
            Expression::Constant(constant) => Some(Int::new(width, constant.clone())),
            Expression::Value(register) => self.number(self.state.value(*register)?, width),
            Expression::Global(name) => self.number(self.state.run.trace.globals.get(name)?, width),
            Expression::Opaque | Expression::Missing(_) => None,
            Expression::Cast { is_signed, from, to, operand } => {
                Some(Int::new(*to, self.value(operand, *from)?.read(*is_signed))).filter(|_| *to == width)
            }
            Expression::Operation { operator, operands, flags } => self.operation(*operator, operands, *flags, width),
            Expression::Recurrence { operands, flags, header } => {
                let iteration = self.state.iteration(*header)?;
                let operands: Vec<Int> =
                    operands.iter().map(|operand| self.value(operand, width)).collect::<Option<_>>()?;
                // It is not settled what a flag says of a recurrence whose step is one too.
                let flags = if operands.len() == 2 { *flags } else { NoWrap::default() };
                Some(self.wrapping(width, flags, |is_signed| at_iteration(&operands, iteration, is_signed)))
            }
        }
    }

    fn operation(&mut self, operator: Operator, operands: &[Expression], flags: NoWrap, width: u32) -> Option<Int> {
        let mut values = Vec::new();
        for operand in operands {
            let value = self.value(operand, width)?;
            if operator == Operator::UMinSeq && value.is_zero() {
                return Some(value);
            }
            values.push(value);
        }
        let read = |is_signed| values.iter().map(move |value| value.read(is_signed));
        Some(match operator {
            Operator::Add => self.wrapping(width, flags, |is_signed| read(is_signed).sum()),
            Operator::Mul => self.wrapping(width, flags, |is_signed| read(is_signed).product()),
            Operator::UDiv => match &values[..] {
                [dividend, divisor] if !divisor.is_zero() => Int::new(width, &dividend.bits / &divisor.bits),
                _ => return None,
            },
            Operator::UMax | Operator::SMax => Int::new(width, read(operator == Operator::SMax).max()?),
            Operator::UMin | Operator::SMin | Operator::UMinSeq => {
                Int::new(width, read(operator == Operator::SMin).min()?)
            }
        })
    }

    /// `exact` computes the result without a limit, from operands that are read as signed or not.
    fn wrapping(&mut self, width: u32, flags: NoWrap, exact: impl Fn(bool) -> IBig) -> Int {
        for (is_set, is_signed, flag) in [(flags.nuw, false, "nuw"), (flags.nsw, true, "nsw")] {
            if is_set && self.wrapped.is_none() && !Int::fits(width, is_signed, &exact(is_signed)) {
                self.wrapped =
                    Some(format!("a part with <{flag}> comes to {}, which no i{width} holds", exact(is_signed)));
            }
        }
        Int::new(width, exact(false))
    }
}

/// The sum of each operand times its binomial coefficient.
fn at_iteration(operands: &[Int], iteration: u64, is_signed: bool) -> IBig {
    let mut sum = IBig::ZERO;
    let mut coefficient = IBig::ONE;
    for (order, operand) in (0u64..).zip(operands) {
        sum += &coefficient * operand.read(is_signed);
        coefficient = coefficient * iteration.saturating_sub(order) / (order + 1);
    }
    sum
}
