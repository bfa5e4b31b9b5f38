//! DemandedBits: the bits of an operand that are not demanded make no difference to what the function does.

use rustc_hash::FxHashMap;

use crate::check::checks::analyses::examinee::Examinee;
use crate::check::checks::analyses::objection::{ClaimId, Holds, Ledger, Objection};
use crate::check::checks::analyses::replay::Moment;
use crate::check::checks::refinement::{Comparison, compare};
use crate::check::witness::{OTHER_EVENTS, WRONG_VALUE, Witness};
use crate::ir::{BinaryOp, Instruction, Module, Name, Op, Operand};

/// How many claims are tried one by one, once changing all of them has made a difference.
const MAX_SINGLE_TRIES: usize = 40;

struct Claim<'t> {
    id: ClaimId,
    user: usize,
    operand: usize,
    dead_bits: u64,
    line: &'t str,
}

pub fn hold(printed: &str, examinee: &Examinee, ledger: &mut Ledger) -> Holds {
    let claims = claims(printed, examinee, ledger);
    if claims.is_empty() || examinee.runs().is_empty() {
        return Ok(());
    }
    let mut has_run = vec![false; examinee.instructions.len()];
    examinee.replay(|moment, _| {
        if let Moment::Step(step) = moment {
            has_run[step.instruction] = true;
        }
        Ok(())
    })?;
    if difference(examinee, &claims).is_none() {
        for claim in claims.iter().filter(|claim| has_run[claim.user]) {
            ledger.note_checked(claim.id);
        }
        return Ok(());
    }
    // What is demanded of a value follows from its users, so the last wrong claim is the cause.
    for claim in claims.iter().rev().take(MAX_SINGLE_TRIES) {
        if let Some(witness) = difference(examinee, std::slice::from_ref(claim)) {
            let Witness { function, before, after, inputs, .. } = *witness;
            let reason = format!("{function} {before}, and with the other bits changed it {after}");
            let mut objection = Objection::new("demanded bits", claim.line, reason);
            objection.inputs = Some(inputs);
            return Err(objection.about(examinee.operation_of(examinee.result_of(claim.user))));
        }
    }
    Ok(())
}

/// In the order of the users.
fn claims<'t>(printed: &'t str, examinee: &Examinee, ledger: &mut Ledger) -> Vec<Claim<'t>> {
    let mut of_results = FxHashMap::default();
    let mut of_uses = FxHashMap::default();
    for line in printed.lines() {
        let Some((mask, subject)) = line.strip_prefix("DemandedBits: 0x").and_then(|rest| rest.split_once(" for "))
        else {
            continue;
        };
        let (operand, user) = subject.split_once(" in   ").unwrap_or(("", subject));
        match (u64::from_str_radix(mask, 16), examinee.instruction_printed_as(user)) {
            (Ok(mask), Some(user)) if operand.is_empty() => drop(of_results.insert(user, (mask, line))),
            // A value that an instruction uses twice has a line for each use.
            (Ok(mask), Some(user)) => of_uses.entry((user, operand)).or_insert((0, line)).0 |= mask,
            _ => ledger.unparsed += 1,
        }
    }
    let mut claims = Vec::new();
    for (user, instruction) in examinee.instructions.iter().enumerate() {
        // Any operand will do for dead code only as long as nothing runs it.
        let is_alive = of_results.get(&user).map_or(instruction.name.is_none(), |&(mask, _)| mask != 0);
        if !is_alive || instruction.op == Op::Phi {
            continue;
        }
        for (operand, used) in instruction.operands.iter().enumerate() {
            // The printer shows no more than 64 bits.
            let width = used.ty.scalar_bits().filter(|&width| used.ty.is_int() && width <= u64::BITS);
            let register = used.local_name().and_then(|name| examinee.register(name));
            let (Some(width), Some(register)) = (width, register) else { continue };
            let spelling = examinee.name_of(register);
            let of_result = examinee.definition(register).and_then(|definition| of_results.get(&definition));
            let masks = of_uses.get(&(user, spelling.as_str())).into_iter().chain(of_result);
            let Some(&(mask, line)) = masks.min_by_key(|(mask, _)| mask.count_ones()) else { continue };
            let dead_bits = !mask & (u64::MAX >> (u64::BITS - width));
            if dead_bits != 0 {
                claims.push(Claim { id: ledger.add(), user, operand, dead_bits, line });
            }
        }
    }
    claims
}

/// A pass that changes dead bits has to drop what makes poison of them, so only a wrong value counts.
fn difference(examinee: &Examinee, claims: &[Claim]) -> Option<Box<Witness>> {
    // They are set and cleared rather than flipped, since two flips in a row would undo each other.
    [BinaryOp::Or, BinaryOp::And].into_iter().find_map(|op| {
        match compare(examinee.program.module, &overwritten(examinee, claims, op), examinee.effort) {
            Comparison::Differs(witness) if [WRONG_VALUE, OTHER_EVENTS].contains(&&*witness.difference) => {
                Some(witness)
            }
            _ => None,
        }
    })
}

fn overwritten(examinee: &Examinee, claims: &[Claim], op: BinaryOp) -> Module {
    let mut module = examinee.program.module.clone();
    for function in module.functions.iter_mut().filter(|function| function.name == examinee.function.name) {
        for instruction in function.instructions_mut().filter(|instruction| instruction.ty.is_int()) {
            if matches!(instruction.op, Op::Binary(_) | Op::Cast(_)) {
                instruction.flags.clear();
            }
        }
        let first_suffix = function.last_suffix() + 1;
        // From the end, so that the places of the other users stay as they are.
        for same_user in claims.chunk_by(|a, b| a.user == b.user).rev() {
            let block = examinee.block_of[same_user[0].user];
            let instructions = &mut function.blocks[block].instructions;
            let at = same_user[0].user - examinee.starts[block];
            let mut changes = Vec::new();
            for claim in same_user {
                let used = &mut instructions[at].operands[claim.operand];
                let name = Name::numbered(&format!("changed.{}.", claim.operand), first_suffix + claim.user);
                let mask = if op == BinaryOp::Or { claim.dead_bits } else { !claim.dead_bits };
                let operands = vec![used.clone(), Operand::int(&used.ty, mask.into())];
                let change = Instruction::new(used.ty.clone(), Op::Binary(op), operands);
                changes.push(Instruction { name: Some(name.clone()), ..change });
                *used = Operand::local(used.ty.clone(), name);
            }
            instructions.splice(at..at, changes);
        }
    }
    module
}
