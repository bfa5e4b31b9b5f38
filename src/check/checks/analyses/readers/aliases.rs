//! Alias analysis, as `aa-eval` prints it.
//!
//! An answer is about the values that two pointers have at one moment, so only accesses with no back edge between them
//! count. `NoAlias` also allows both to read the same bytes.

use rustc_hash::FxHashMap;

use super::conflicts::{Instance, for_each_pair};
use crate::check::checks::analyses::examinee::Examinee;
use crate::check::checks::analyses::objection::{ClaimId, Holds, Ledger, Objection};
use crate::ir::{Instruction, Op, Type};

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    NoAlias,
    MustAlias,
    /// A call does not touch the location.
    NoModRef,
    /// It does not write to it.
    JustRef,
}

/// Each pair of instructions, the lower index first, with what is claimed of it.
type Claims<'t> = FxHashMap<(usize, usize), (ClaimId, Answer, &'t str)>;

pub fn hold(printed: &str, examinee: &Examinee, ledger: &mut Ledger) -> Holds {
    let claims = claims(printed, examinee, ledger);
    if claims.is_empty() {
        return Ok(());
    }
    for_each_pair(examinee, |a, b| {
        let (first, second) = (a.step.instruction, b.step.instruction);
        let claim = claims.get(&(first.min(second), first.max(second))).filter(|_| a.lap == b.lap);
        let Some(&(id, answer, line)) = claim else { return Ok(()) };
        ledger.note_checked(id);
        let topic = match answer {
            Answer::NoAlias => "NoAlias",
            Answer::MustAlias => "MustAlias",
            Answer::NoModRef | Answer::JustRef => "what a call accesses",
        };
        match contradiction(examinee, answer, a, b) {
            Some(reason) => Err(Objection::new(topic, line.replace('\t', " "), reason)),
            None => Ok(()),
        }
    })
}

fn contradiction(examinee: &Examinee, answer: Answer, a: &Instance, b: &Instance) -> Option<String> {
    match answer {
        Answer::NoAlias | Answer::NoModRef => Some(format!("both access {}, and one writes it", a.conflict_with(b)?)),
        Answer::MustAlias => {
            let [first, second] = [a, b].map(|instance| &instance.step.accesses[0]);
            let [first, second] = [first, second].map(|access| (access.object, access.bytes.start));
            let [x, y] = [first, second].map(|(object, offset)| a.run.memory.show_place(object, offset));
            (first != second).then(|| format!("one points to {x}, and the other to {y}"))
        }
        Answer::JustRef => {
            let is_call = examinee.instructions[a.step.instruction].call().is_some();
            let (call, location) = if is_call { (a, &b.step.accesses[0]) } else { (b, &a.step.accesses[0]) };
            let write = call.step.accesses.iter().find(|access| access.writes && access.conflicts_with(location))?;
            Some(format!("the call writes to {}", a.run.memory.show_place(write.object, write.bytes.start)))
        }
    }
}

/// What a load or a store accesses, as `aa-eval` spells it: `i32* %p`.
fn location(instruction: &Instruction) -> Option<String> {
    let (ty, pointer) = match (&instruction.op, &instruction.operands[..]) {
        (Op::Load { .. }, [pointer]) => (&instruction.ty, pointer),
        (Op::Store { .. }, [value, pointer]) => (&value.ty, pointer),
        _ => return None,
    };
    Some(match pointer.ty {
        Type::Ptr(space @ 1..) => format!("{ty} addrspace({space})* {pointer:#}"),
        _ => format!("{ty}* {pointer:#}"),
    })
}

fn claims<'t>(printed: &'t str, examinee: &Examinee, ledger: &mut Ledger) -> Claims<'t> {
    let mut accesses: FxHashMap<String, Vec<usize>> = FxHashMap::default();
    for (index, instruction) in examinee.instructions.iter().enumerate() {
        if let Some(location) = location(instruction) {
            accesses.entry(location).or_default().push(index);
        }
    }
    let mut claims = Claims::default();
    for line in printed.lines().map(str::trim) {
        let Some((word, rest)) = line.split_once(':') else { continue };
        let answer = match word {
            "NoAlias" => Answer::NoAlias,
            "MustAlias" => Answer::MustAlias,
            "NoModRef" => Answer::NoModRef,
            "Just Ref" => Answer::JustRef,
            _ => continue,
        };
        let rest = rest.trim_start();
        let sides = match rest.strip_prefix("Ptr: ").and_then(|rest| rest.split_once("\t<->")) {
            Some((location, other)) => match examinee.instruction_printed_as(other) {
                // Later releases answer for atomic accesses too, which is about their ordering.
                Some(other) if examinee.instructions[other].call().is_none() => continue,
                call => accesses.get(location).zip(call.map(|call| vec![call])),
            },
            // Of two calls, which is not held against runs.
            None if matches!(answer, Answer::NoModRef | Answer::JustRef) => continue,
            None => rest.match_indices(", ").find_map(|(comma, _)| {
                Some((accesses.get(&rest[..comma])?, accesses.get(&rest[comma + 2..])?.clone()))
            }),
        };
        let Some((firsts, seconds)) = sides else {
            ledger.unparsed += 1;
            continue;
        };
        let id = ledger.add();
        for (&first, &second) in itertools::iproduct!(firsts, &seconds) {
            claims.insert((first.min(second), first.max(second)), (id, answer, line));
        }
    }
    claims
}
