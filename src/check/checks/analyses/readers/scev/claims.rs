//! Reads what `print<scalar-evolution>` says of a function.

use itertools::Itertools;

use super::expression::Expression;
use crate::check::checks::analyses::examinee::Examinee;
use crate::check::checks::analyses::objection::{ClaimId, Ledger};
use crate::check::checks::analyses::readers::range::Range;

pub struct ValueClaim<'t> {
    pub id: ClaimId,
    pub instruction: usize,
    pub fact: ValueFact,
    pub printed: &'t str,
}

pub enum ValueFact {
    Equals(Expression),
    IsIn(Range),
    /// What it is in the last iteration of its loop.
    ExitsAs(Expression),
}

pub struct LoopClaim<'t> {
    pub id: ClaimId,
    pub header: usize,
    pub fact: LoopFact,
    /// The width of the count, which is printed only for a constant, and not by every release.
    pub width: Option<u32>,
    pub line: &'t str,
}

/// What is claimed of the number of back edges that are taken before a loop is left.
pub enum LoopFact {
    Exact(Expression),
    AtMost(Expression),
    /// If it is left from this block.
    ExactFrom(usize, Expression),
    /// It divides the number of iterations.
    Multiple(u64),
}

impl LoopFact {
    pub fn count(&self) -> Option<&Expression> {
        match self {
            LoopFact::Exact(count) | LoopFact::AtMost(count) | LoopFact::ExactFrom(_, count) => Some(count),
            LoopFact::Multiple(_) => None,
        }
    }
}

#[derive(Default)]
pub struct Claims<'t> {
    pub values: Vec<ValueClaim<'t>>,
    pub loops: Vec<LoopClaim<'t>>,
}

impl<'t> Claims<'t> {
    pub fn read(printed: &'t str, examinee: &Examinee, ledger: &mut Ledger) -> Claims<'t> {
        let mut claims = Claims::default();
        let mut instruction = None;
        let mut header = None;
        for line in printed.lines() {
            if line.starts_with("  %") {
                instruction = examinee.instruction_printed_as(line);
            } else if line.starts_with("  -->  ") {
                match instruction {
                    Some(instruction) => claims.read_value(line, instruction, examinee, ledger),
                    None => ledger.unparsed += 1,
                }
            } else if line.starts_with("Loop ") || line.starts_with("  exit count for ") {
                if let Some((name, _)) = line.strip_prefix("Loop ").and_then(|rest| rest.split_once(": ")) {
                    header = examinee.block_printed_as(name).filter(|&block| examinee.is_header(block));
                }
                claims.read_loop(line, header, examinee, ledger);
            }
        }
        claims
    }

    /// Such as `  -->  {0,+,1}<%loop> U: [0,9) S: [0,9)\t\tExits: 8\t\tLoopDispositions: { %loop: Computable }`.
    fn read_value(&mut self, line: &'t str, instruction: usize, examinee: &Examinee, ledger: &mut Ledger) {
        let mut columns = line.split("\t\t");
        let mut facts = Vec::new();
        // A second form is the same value as seen from its own loop.
        for form in columns.next().unwrap_or_default().split("  -->  ").skip(1) {
            let Some((expression, unsigned, signed)) =
                form.split(" U: ").flat_map(|part| part.split(" S: ")).collect_tuple()
            else {
                ledger.unparsed += 1;
                continue;
            };
            if expression != examinee.name_of(examinee.result_of(instruction)) {
                facts.push((form, Expression::parse(expression, examinee).map(ValueFact::Equals)));
            }
            for range in [unsigned, signed].into_iter().dedup().filter(|&range| range != "full-set") {
                let range = if range == "empty-set" {
                    Some(Range::Empty)
                } else {
                    Range::between(range.trim_matches(['[', ')']))
                };
                facts.push((form, range.map(ValueFact::IsIn)));
            }
        }
        if let Some(column) = columns.next()
            && let Some(exit_value) = column.strip_prefix("Exits: ")
            && exit_value != "<<Unknown>>"
        {
            facts.push((column, Expression::parse(exit_value, examinee).map(ValueFact::ExitsAs)));
        }
        for (printed, fact) in facts {
            match fact {
                Some(fact) => self.values.push(ValueClaim { id: ledger.add(), instruction, fact, printed }),
                None => ledger.unparsed += 1,
            }
        }
    }

    fn read_loop(&mut self, line: &'t str, header: Option<usize>, examinee: &Examinee, ledger: &mut Ledger) {
        // A predicated count holds only once a pass has added a test.
        let says_nothing = ["Unpredictable", "COULDNOTCOMPUTE", "Predicated"].iter().any(|word| line.contains(word));
        if says_nothing || line.ends_with("Trip multiple is 1") {
            return;
        }
        match header.zip(loop_fact(line, examinee)) {
            Some((header, (fact, width))) => self.loops.push(LoopClaim { id: ledger.add(), header, fact, width, line }),
            None => ledger.unparsed += 1,
        }
    }
}

fn loop_fact(line: &str, examinee: &Examinee) -> Option<(LoopFact, Option<u32>)> {
    if let Some((_, multiple)) = line.split_once("Trip multiple is ") {
        return Some((LoopFact::Multiple(multiple.parse().ok().filter(|&multiple| multiple > 0)?), None));
    }
    let exit = line.strip_prefix("  exit count for ");
    let (what, count) = exit.map_or_else(|| line.split_once(" count is "), |exit| exit.split_once(": "))?;
    let count = count.trim_end_matches(", actual taken count either this or zero.");
    let typed = count.strip_prefix('i').and_then(|typed| typed.split_once(' '));
    let (width, count) = typed.map_or((None, count), |(width, constant)| (width.parse().ok(), constant));
    let count = Expression::parse(count, examinee)?;
    let width = width.or_else(|| count.width(examinee));
    let fact = match exit {
        Some(_) => LoopFact::ExactFrom(examinee.block_printed_as(what)?, count),
        None if what.contains(" max ") => LoopFact::AtMost(count),
        None => LoopFact::Exact(count),
    };
    Some((fact, width))
}
