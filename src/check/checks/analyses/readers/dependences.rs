//! DependenceAnalysis: in which iterations two accesses may touch the same byte.

use std::cmp::Ordering;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::conflicts::{Instance, for_each_pair};
use crate::check::checks::analyses::examinee::Examinee;
use crate::check::checks::analyses::objection::{ClaimId, Holds, Ledger, Objection};

/// What is claimed of the destination's iteration less the source's, in one loop that they share.
enum Level<'t> {
    Any,
    Distance(i128),
    /// Some of `<`, `=` and `>`.
    Directions(&'t str),
}

impl<'t> Level<'t> {
    fn parse(text: &'t str) -> Option<Level<'t>> {
        // A `p` says that peeling would help.
        match text.trim_matches('p') {
            "*" | "S" => Some(Level::Any),
            text if !text.is_empty() && text.chars().all(|sign| "<=>".contains(sign)) => Some(Level::Directions(text)),
            text => text.parse().ok().map(Level::Distance),
        }
    }

    fn admits(&self, source: u64, destination: u64) -> bool {
        match *self {
            Level::Any => true,
            Level::Distance(distance) => i128::from(destination) - i128::from(source) == distance,
            Level::Directions(signs) => signs.contains(match source.cmp(&destination) {
                Ordering::Less => '<',
                Ordering::Equal => '=',
                Ordering::Greater => '>',
            }),
        }
    }
}

struct Claim<'t> {
    id: ClaimId,
    /// None if there is no dependence.
    levels: Option<Vec<Level<'t>>>,
    lines: [&'t str; 2],
}

impl Claim<'_> {
    fn admits(&self, source: &Instance, destination: &Instance) -> bool {
        let iterations = source.iterations.iter().zip(&destination.iterations);
        let levels = self.levels.as_ref();
        levels.is_some_and(|levels| levels.iter().zip(iterations).all(|(level, (&a, &b))| level.admits(a, b)))
    }
}

pub fn hold(printed: &str, examinee: &Examinee, ledger: &mut Ledger) -> Holds {
    let claims = claims(printed, examinee, ledger);
    // It knows only of natural loops.
    if claims.is_empty() || examinee.cfg.is_irreducible() {
        return Ok(());
    }
    for_each_pair(examinee, |a, b| {
        let (source, destination) = if a.step.instruction <= b.step.instruction { (a, b) } else { (b, a) };
        let Some(claim) = claims.get(&(source.step.instruction, destination.step.instruction)) else { return Ok(()) };
        ledger.note_checked(claim.id);
        let is_with_itself = a.step.instruction == b.step.instruction;
        if claim.admits(source, destination) || (is_with_itself && claim.admits(destination, source)) {
            return Ok(());
        }
        let Some(place) = a.conflict_with(b) else { return Ok(()) };
        let topic = if claim.levels.is_some() { "a distance or a direction" } else { "no dependence" };
        let reason = format!("Src {} and Dst {} both access {place}", source.when(), destination.when());
        Err(Objection::new(topic, claim.lines.join("\n"), reason))
    })
}

fn claims<'t>(printed: &'t str, examinee: &Examinee, ledger: &mut Ledger) -> FxHashMap<(usize, usize), Claim<'t>> {
    let is_conditional = printed.contains("Runtime Assumptions");
    let mut claims = FxHashMap::default();
    for (pair, result) in printed.lines().tuple_windows() {
        let accesses = pair.strip_prefix("Src:").and_then(|pair| pair.split_once(" --> Dst:"));
        let (Some((source, destination)), Some(answer)) = (accesses, result.strip_prefix("  da analyze - ")) else {
            continue;
        };
        let levels = match answer.split_once('[').and_then(|(_, rest)| rest.split([']', '|']).next()) {
            Some(levels) => levels.split_whitespace().map(Level::parse).collect::<Option<Vec<_>>>().map(Some),
            None if answer == "none!" => Some(None),
            None => continue,
        };
        let accesses = examinee.instruction_printed_as(source).zip(examinee.instruction_printed_as(destination));
        match (accesses, levels) {
            (Some(accesses), Some(levels)) if !is_conditional => {
                claims.insert(accesses, Claim { id: ledger.add(), levels, lines: [pair, result] });
            }
            _ => ledger.unparsed += 1,
        }
    }
    claims
}
