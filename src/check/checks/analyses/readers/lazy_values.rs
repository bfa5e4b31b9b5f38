//! LazyValueInfo: the range of a value in a block. It says nothing of a value that is poison.

use super::range::Range;
use crate::check::checks::analyses::examinee::{Examinee, Register};
use crate::check::checks::analyses::objection::{ClaimId, Holds, Ledger, Objection};
use crate::check::checks::analyses::replay::{Moment, State};
use crate::interpret::Val;

struct Claim<'t> {
    id: ClaimId,
    register: Register,
    block: usize,
    lattice: Lattice,
    printed: &'t str,
}

enum Lattice {
    Range(Range),
    IsNull(bool),
}

impl Lattice {
    fn parse(text: &str) -> Option<Lattice> {
        if let Some(range) = text.strip_prefix("constantrange") {
            return Range::between(range.split_once('<')?.1.strip_suffix('>')?).map(Lattice::Range);
        }
        match text.strip_suffix(" null>") {
            Some(start) => Some(Lattice::IsNull(start.starts_with("constant<"))),
            // No value but poison gets there.
            None => (text == "unknown").then_some(Lattice::Range(Range::Empty)),
        }
    }

    /// None if the value is poison or not known.
    fn admits(&self, value: &Val) -> Option<bool> {
        match (self, value) {
            (Lattice::Range(range), Val::Int(int)) => Some(range.contains(int)),
            (Lattice::IsNull(is_null), Val::Ptr(pointer)) => Some(pointer.is_null() == *is_null),
            _ => None,
        }
    }
}

pub fn hold(printed: &str, examinee: &Examinee, ledger: &mut Ledger) -> Holds {
    // A claim in the value's own block is about the moment when it is computed.
    let mut on_entry = Vec::from_iter(examinee.starts.iter().map(|_| Vec::new()));
    let mut on_definition = Vec::from_iter(examinee.instructions.iter().map(|_| Vec::new()));
    for claim in claims(printed, examinee, ledger) {
        match examinee.definition(claim.register) {
            Some(instruction) if examinee.block_of[instruction] == claim.block => {
                on_definition[instruction].push(claim)
            }
            _ => on_entry[claim.block].push(claim),
        }
    }
    examinee.replay(|moment, state| {
        let claims = match moment {
            Moment::Block(block) => &on_entry[block],
            Moment::Step(step) => &on_definition[step.instruction],
            Moment::Edge { .. } => return Ok(()),
        };
        claims.iter().try_for_each(|claim| hold_one(claim, examinee, state, ledger))
    })
}

fn hold_one(claim: &Claim, examinee: &Examinee, state: &State, ledger: &mut Ledger) -> Holds {
    let Some(value) = state.value(claim.register) else { return Ok(()) };
    for admits in value.lanes().iter().filter_map(|lane| claim.lattice.admits(lane)) {
        if !admits {
            let name = examinee.name_of(claim.register);
            let block = examinee.block_name(claim.block);
            let claim_text = format!("{name} in {block} is {}", claim.printed);
            let objection = Objection::new("a range", claim_text, format!("{name} is {} there", state.show(value)));
            return Err(objection.about(examinee.operation_of(claim.register)));
        }
        ledger.note_checked(claim.id);
    }
    Ok(())
}

fn claims<'t>(printed: &'t str, examinee: &Examinee, ledger: &mut Ledger) -> Vec<Claim<'t>> {
    let mut claims = Vec::new();
    let mut current = 0;
    for line in printed.lines().skip_while(|line| !line.starts_with("define ")) {
        current += usize::from(line.is_empty());
        let Some(line) = line.strip_prefix("; LatticeVal for: '") else { continue };
        let Some((subject, printed)) = line.rsplit_once("' is: ") else { continue };
        let (register, block) = match subject.rsplit_once("' in BB: '") {
            Some((instruction, _)) if !instruction.starts_with("  %") => continue,
            Some((instruction, block)) => {
                let result = examinee.instruction_printed_as(instruction).map(|index| examinee.result_of(index));
                (result, examinee.block_printed_as(block))
            }
            None => {
                let name = subject.rfind(" %").map(|space| &subject[space + 1..]);
                (name.and_then(|name| examinee.register_printed_as(name)), Some(current))
            }
        };
        match (register, block, Lattice::parse(printed)) {
            _ if printed == "overdefined" => {}
            (Some(register), Some(block), Some(lattice)) if block < examinee.starts.len() => {
                claims.push(Claim { id: ledger.add(), register, block, lattice, printed });
            }
            _ => ledger.unparsed += 1,
        }
    }
    claims
}
