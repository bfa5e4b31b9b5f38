//! Holds ScalarEvolution's claims against runs. None says anything of a value that is poison, or that depends on any.

use itertools::Itertools;

use super::claims::{Claims, LoopClaim, LoopFact, ValueClaim, ValueFact};
use super::evaluate::Evaluator;
use super::expression::{Expression, width_of};
use crate::check::checks::analyses::examinee::Examinee;
use crate::check::checks::analyses::objection::{Holds, Ledger, Objection};
use crate::check::checks::analyses::replay::{Moment, State};

pub fn hold(printed: &str, examinee: &Examinee, ledger: &mut Ledger) -> Holds {
    let Claims { values, loops } = Claims::read(printed, examinee, ledger);
    let mut on_step = Vec::from_iter(examinee.instructions.iter().map(|_| Vec::new()));
    let mut on_exit = Vec::new();
    for claim in values {
        match &claim.fact {
            ValueFact::Equals(expression) | ValueFact::ExitsAs(expression)
                if !expression.is_available_at(claim.instruction, examinee) => {}
            ValueFact::ExitsAs(_) => on_exit.push(claim),
            _ => on_step[claim.instruction].push(claim),
        }
    }
    let mut holder = Holder { examinee, ledger, widths: integer_widths(examinee) };
    examinee.replay(|moment, state| match moment {
        Moment::Step(step) => on_step[step.instruction].iter().try_for_each(|claim| holder.value(claim, state)),
        Moment::Edge { from, to } => {
            for &header in examinee.nests[from].iter().rev().filter(|&&header| !examinee.is_in_loop(to, header)) {
                for claim in loops.iter().filter(|claim| claim.header == header) {
                    holder.count(claim, from, state)?;
                }
                for claim in &on_exit {
                    let is_in_this_loop = examinee.nests[examinee.block_of[claim.instruction]].last() == Some(&header);
                    if is_in_this_loop && state.is_from_this_iteration(examinee.result_of(claim.instruction), header) {
                        holder.value(claim, state)?;
                    }
                }
            }
            Ok(())
        }
        Moment::Block(_) => Ok(()),
    })
}

fn integer_widths(examinee: &Examinee) -> Vec<u32> {
    let operands = examinee.instructions.iter().flat_map(|instruction| &instruction.operands);
    operands.filter_map(|operand| width_of(&operand.ty, examinee)).unique().collect()
}

struct Holder<'a, 'p, 'm> {
    examinee: &'a Examinee<'p, 'm>,
    ledger: &'a mut Ledger,
    /// Those that a count may have, if the printer does not tell.
    widths: Vec<u32>,
}

impl Holder<'_, '_, '_> {
    fn value(&mut self, claim: &ValueClaim, state: &State) -> Holds {
        let register = self.examinee.result_of(claim.instruction);
        let mut evaluator = Evaluator::new(state);
        let Some((value, width)) = state.value(register).zip(width_of(self.examinee.type_of(register), self.examinee))
        else {
            return Ok(());
        };
        let Some(number) = evaluator.number(value, width) else { return Ok(()) };
        let objection = match &claim.fact {
            ValueFact::IsIn(range) => (!range.contains(&number)).then(|| ("a range", String::new())),
            ValueFact::Equals(expression) | ValueFact::ExitsAs(expression) => {
                let Some(claimed) = evaluator.value(expression, width) else { return Ok(()) };
                let is_exit = matches!(claim.fact, ValueFact::ExitsAs(_));
                if claimed != number {
                    let topic = if is_exit { "an exit value" } else { "an expression" };
                    Some((topic, format!(", where the expression comes to {}", claimed.signed())))
                } else {
                    evaluator.wrapped.filter(|_| !is_exit).map(|wrapped| ("a no-wrap flag", format!(", and {wrapped}")))
                }
            }
        };
        self.ledger.note_checked(claim.id);
        let Some((topic, detail)) = objection else { return Ok(()) };
        let name = self.examinee.name_of(register);
        let nest = &self.examinee.nests[self.examinee.block_of[claim.instruction]];
        let iteration = nest.last().and_then(|&header| state.iteration(header));
        let when = iteration.map(|iteration| format!("in iteration {iteration}, ")).unwrap_or_default();
        let reason = format!("{when}{name} is {}{detail}", number.signed());
        let objection = Objection::new(topic, format!("{name} --> {}", claim.printed), reason);
        Err(objection.about(self.examinee.operation_of(register)))
    }

    /// The loop is being left from the block `from`.
    fn count(&mut self, claim: &LoopClaim, from: usize, state: &State) -> Holds {
        let Some(taken) = state.iteration(claim.header) else { return Ok(()) };
        let admits = match &claim.fact {
            LoopFact::ExactFrom(exiting, _) if *exiting != from => None,
            LoopFact::Exact(count) | LoopFact::ExactFrom(_, count) => self.admits(claim, count, state, |n| n == taken),
            LoopFact::AtMost(count) => self.admits(claim, count, state, |most| taken <= most),
            LoopFact::Multiple(multiple) => Some((taken + 1).is_multiple_of(*multiple)),
        };
        if admits == Some(false) {
            let topic = match claim.fact {
                LoopFact::Exact(_) | LoopFact::ExactFrom(..) => "a trip count",
                LoopFact::AtMost(_) => "a maximum trip count",
                LoopFact::Multiple(_) => "a trip multiple",
            };
            let [header, from] = [claim.header, from].map(|block| self.examinee.block_name(block));
            let reason = format!("the loop {header} is left from {from} after {taken} back edges");
            return Err(Objection::new(topic, claim.line, reason));
        }
        if admits.is_some() {
            self.ledger.note_checked(claim.id);
        }
        Ok(())
    }

    /// Does the count pass a test, at any width that it may have?
    fn admits(&self, claim: &LoopClaim, count: &Expression, state: &State, test: impl Fn(u64) -> bool) -> Option<bool> {
        if !count.is_available_at(self.examinee.starts[claim.header], self.examinee) {
            return None;
        }
        let widths = claim.width.as_ref().map_or(&self.widths[..], std::slice::from_ref);
        let counts = widths.iter().filter_map(|&width| Evaluator::new(state).value(count, width));
        counts.map(|count| test(count.saturated())).max()
    }
}
