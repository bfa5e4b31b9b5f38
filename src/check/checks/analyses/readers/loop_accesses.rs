//! LoopAccessInfo: a loop that is safe to vectorize has no dependence that runs backwards within one vector.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::conflicts::{Instance, for_each_pair};
use crate::check::checks::analyses::examinee::Examinee;
use crate::check::checks::analyses::objection::{ClaimId, Holds, Ledger, Objection};
use crate::ir::Op;

const SAFE: &str = "Memory dependences are safe";

struct Claim<'t> {
    id: ClaimId,
    /// The widest vector that is safe, if there is a limit.
    max_bits: Option<u64>,
    line: &'t str,
}

pub fn hold(printed: &str, examinee: &Examinee, ledger: &mut Ledger) -> Holds {
    let claims = claims(printed, examinee, ledger);
    if claims.is_empty() || examinee.cfg.is_irreducible() {
        return Ok(());
    }
    for_each_pair(examinee, |earlier, later| {
        let nests = [earlier, later].map(|instance| &examinee.nests[examinee.block_of[instance.step.instruction]]);
        let Some(&header) = nests[0].last().filter(|_| nests[0] == nests[1]) else { return Ok(()) };
        let Some(claim) = claims.get(&header) else { return Ok(()) };
        let Some(distance) = backward_distance(examinee, earlier, later) else { return Ok(()) };
        ledger.note_checked(claim.id);
        let bytes = [earlier, later].map(|instance| instance.step.accesses[0].bytes.clone().count() as u64);
        let is_beyond_a_vector = claim.max_bits.is_some_and(|bits| (distance + 1) * 8 * bytes[0].max(bytes[1]) > bits);
        let Some(place) = earlier.conflict_with(later).filter(|_| !is_beyond_a_vector) else { return Ok(()) };
        let [first, second] = [earlier, later].map(|instance| {
            format!("`{}` {}", examinee.instructions[instance.step.instruction].to_string().trim(), instance.when())
        });
        let claim = format!("{}: {}", examinee.block_name(header), claim.line);
        Err(Objection::new("safe dependences", claim, format!("{first} and {second} both access {place}")))
    })
}

/// How many iterations apart two accesses of one loop are, if the later one comes first in the loop's body.
fn backward_distance(examinee: &Examinee, earlier: &Instance, later: &Instance) -> Option<u64> {
    let (first, second) = (earlier.step.instruction, later.step.instruction);
    let is_plain = |index: usize| examinee.instructions[index].is_load_or_store();
    let (from, outer) = earlier.iterations.split_last()?;
    let (to, other_outer) = later.iterations.split_last()?;
    let is_backward = first != second && examinee.dominates(second, first) && !overwrites(examinee, first, second);
    (is_plain(first) && is_plain(second) && outer == other_outer && is_backward).then(|| to.saturating_sub(*from))
}

/// Does a store always undo one above it in its block? Then the order of the iterations alone decides what stays.
fn overwrites(examinee: &Examinee, below: usize, above: usize) -> bool {
    let place_of = |index: usize| match (&examinee.instructions[index].op, &examinee.instructions[index].operands[..]) {
        (Op::Store { .. }, [value, address]) => Some((examinee.block_of[index], &value.ty, address)),
        _ => None,
    };
    place_of(below).is_some() && place_of(below) == place_of(above)
}

/// By the headers of their loops.
fn claims<'t>(printed: &'t str, examinee: &Examinee, ledger: &mut Ledger) -> FxHashMap<usize, Claim<'t>> {
    let lines = printed.lines().collect_vec();
    let is_heading = |line: &str| line.starts_with("  ") && !line.starts_with("   ");
    let mut claims = FxHashMap::default();
    for report in lines.chunk_by(|_, next| !is_heading(next)) {
        let Some(line) = report.iter().map(|line| line.trim()).find(|line| line.starts_with(SAFE)) else { continue };
        let mut after_assumptions = report.iter().skip_while(|line| !line.contains("SCEV assumptions:")).skip(1);
        // These leave it to the vectorizer to make it safe.
        let is_conditional = line.contains("run-time checks")
            || report.iter().any(|line| line.contains("invariant address were found"))
            || after_assumptions.next().is_some_and(|line| !line.trim().is_empty());
        let header = examinee.block_printed_as(report[0].trim().trim_end_matches(':'));
        let width = line.split_once("safe vector width of ").and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
        match header {
            _ if is_conditional || promises_parallelism(examinee) => {}
            Some(header) if !has_store(examinee, header) => {}
            Some(header) if width.is_some() || line == SAFE => {
                claims.insert(header, Claim { id: ledger.add(), max_bits: width, line });
            }
            _ => ledger.unparsed += 1,
        }
    }
    claims
}

fn has_store(examinee: &Examinee, header: usize) -> bool {
    let mut placed = examinee.instructions.iter().zip(&examinee.block_of);
    placed.any(|(instruction, &block)| matches!(instruction.op, Op::Store { .. }) && examinee.is_in_loop(block, header))
}

fn promises_parallelism(examinee: &Examinee) -> bool {
    let mut attachments = examinee.instructions.iter().flat_map(|instruction| &instruction.attachments);
    attachments
        .any(|attachment| ["llvm.access.group", "llvm.mem.parallel_loop_access"].contains(&attachment.kind.as_str()))
}
