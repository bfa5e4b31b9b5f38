//! What no ScalarEvolution that is up to date can say.

use super::claims::{Claims, ValueFact};
use super::expression::{Expression, width_of};
use crate::check::checks::analyses::examinee::Examinee;
use crate::check::checks::analyses::objection::{Holds, Ledger, Objection};
use crate::ir::Op;

/// These write a loop's exit test anew from its cached count, often in another type, and keep the count on purpose.
const REWRITE_EXIT_TESTS: &[&str] = &["indvars", "loop-reduce", "loop-term-fold"];

pub fn is_possible(pass: &str, cached: &str, fresh: &str, examinee: &Examinee) -> Holds {
    let cached = Claims::read(cached, examinee, &mut Ledger::default());
    let fresh = Claims::read(fresh, examinee, &mut Ledger::default());
    for claim in &cached.values {
        if let ValueFact::Equals(expression) | ValueFact::ExitsAs(expression) = &claim.fact {
            let register = examinee.result_of(claim.instruction);
            let line = format!("{} --> {}", examinee.name_of(register), claim.printed);
            has_all_its_parts(expression, &line)?;
            if let Some((claimed, width)) =
                expression.width(examinee).zip(width_of(examinee.type_of(register), examinee))
                && claimed != width
            {
                return Err(Objection::new("a type", line, format!("that has {claimed} bits, and the value {width}")));
            }
        }
    }
    for claim in &cached.loops {
        claim.fact.count().map_or(Ok(()), |count| has_all_its_parts(count, claim.line))?;
    }
    if REWRITE_EXIT_TESTS.contains(&pass) { Ok(()) } else { has_counts_of_the_right_type(&cached, &fresh, examinee) }
}

fn has_all_its_parts(expression: &Expression, line: &str) -> Holds {
    match expression.find(&|part| matches!(part, Expression::Missing(_))) {
        Some(Expression::Missing(part)) => Err(Objection::new("a deleted value", line, format!("{part} is gone"))),
        _ => Ok(()),
    }
}

/// A count has the type of the induction variable that its loop's exit tests. One that is narrower than any that the
/// loop now has is left from a variable that was widened.
fn has_counts_of_the_right_type(cached: &Claims, fresh: &Claims, examinee: &Examinee) -> Holds {
    for claim in &cached.loops {
        let Some(width) = claim.width else { continue };
        let mut counts = fresh.loops.iter().filter(|other| other.header == claim.header && other.width.is_some());
        let phis = examinee.function.blocks[claim.header].instructions.iter();
        let mut phis = phis.take_while(|instruction| instruction.op == Op::Phi);
        let is_wider = |other: Option<u32>| other.is_some_and(|other| other > width);
        // A count that was found by running the loop is an `i32`, whatever the loop counts in.
        let is_same_number = |other: &str| {
            claim
                .line
                .split_once(" is i32 ")
                .is_some_and(|(what, number)| other.starts_with(what) && other.rsplit(' ').next() == Some(number))
        };
        if phis.all(|phi| is_wider(width_of(&phi.ty, examinee)))
            && !counts.clone().any(|other| is_same_number(other.line))
            && counts.clone().all(|other| is_wider(other.width))
            && let Some(other) = counts.next()
        {
            let reason = format!("the loop has no i{width} to count in, and afresh it is:\n  {}", other.line.trim());
            return Err(Objection::new("a type", claim.line, reason));
        }
    }
    Ok(())
}
