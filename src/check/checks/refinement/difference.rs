//! Holds what the target shows to its environment against what the source has shown.

use std::collections::BTreeSet;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::interpret::{
    Byte, Cause, Doubt, Event, Kind, NAN, NOWHERE, Object, ObjectId, Observation, Origin, Place, Pointer, Program, Run,
    Site, Stop, Ub, Val,
};

const SOURCE: usize = 0;
const TARGET: usize = 1;

/// What the target does that the source doesn't.
#[derive(Clone, Copy)]
pub enum Fault {
    Value,
    NanBits,
    Event,
    Ordering,
    Poison(Origin),
    Undefined(Ub, Site, Option<Origin>),
}

pub struct Difference {
    pub fault: Fault,
    /// The index of the observation that shows it.
    pub observation: usize,
    /// What each side does, as a verb phrase.
    pub source: String,
    pub target: String,
}

struct Sides<'a, 'm> {
    runs: [&'a Run; 2],
    program: &'a Program<'m>,
    /// The first reason why something could not be compared.
    doubt: Option<Doubt>,
    /// The shared bytes that either side has written, and those of them that have not been compared since.
    bytes: FxHashMap<Place, [Byte; 2]>,
    unseen: BTreeSet<Place>,
    freed: [BTreeSet<ObjectId>; 2],
    /// Whether the function has been left, so that its stack is gone.
    is_over: bool,
}

/// The first difference, or else why the runs prove nothing, if they don't.
pub fn find(source: &Run, target: &Run, program: &Program) -> Result<Option<Doubt>, Difference> {
    let mut sides = Sides {
        runs: [source, target],
        program,
        doubt: None,
        bytes: FxHashMap::default(),
        unseen: BTreeSet::new(),
        freed: Default::default(),
        is_over: false,
    };
    for (index, expected) in source.observations.iter().enumerate() {
        let stop = match target.observations.get(index) {
            Some(seen) => {
                sides.compare(index, [expected, seen])?;
                let Some(failure) = seen.failure else { continue };
                Some(failure)
            }
            None => target.stop,
        };
        return match stop {
            Some((Stop::Undefined(ub, origin), site))
                if sides.doubt.is_none() || target.observations.len() <= index =>
            {
                let source = source.memory.show_event(&expected.event, &expected.values);
                let target = format!("has undefined behaviour: {ub}");
                Err(Difference { fault: Fault::Undefined(ub, site, origin), observation: index, source, target })
            }
            Some((Stop::Inconclusive(doubt), _)) => Ok(Some(doubt)),
            _ => Ok(sides.doubt.or(Some(Doubt::Unsupported))),
        };
    }
    sides.compare_ordering()?;
    Ok(sides.doubt)
}

impl Sides<'_, '_> {
    fn compare(&mut self, observation: usize, both @ [expected, seen]: [&Observation; 2]) -> Result<(), Difference> {
        let memories = self.runs.map(|run| &run.memory);
        let differ = |fault, detail: &dyn Fn(usize) -> String| {
            let [source, target] = [SOURCE, TARGET]
                .map(|side| memories[side].show_event(&both[side].event, &both[side].values) + &detail(side));
            Difference { fault, observation, source, target }
        };
        if expected.event != seen.event {
            return Err(differ(Fault::Event, &|_| String::new()));
        }
        self.is_over = matches!(expected.event, Event::Return | Event::Unwind);
        for (position, (old, new)) in expected.values.iter().zip(&seen.values).enumerate() {
            let shows_address = !expected.uncaptured.contains(&position);
            self.value(old, new, shows_address).map_err(|fault| differ(fault, &|_| String::new()))?;
        }
        self.bytes_read(&expected.bytes, &seen.bytes).map_err(|(index, fault)| {
            differ(fault, &|side| {
                let around = both[side].bytes.iter().skip(index / 8 * 8).take(8);
                let bytes = around.map(|&byte| memories[side].show_byte(byte)).join(" ");
                format!(", where bytes {}.. of those that can be read are {bytes}", index / 8 * 8)
            })
        })?;
        self.apply_changes(both);
        self.shared_memory(expected.shows_memory).map_err(|((object, offset), fault)| {
            let place = memories[TARGET].show_place(object, offset);
            let bytes = self.bytes[&(object, offset)];
            differ(fault, &|side| format!(", and the byte at {place} is {}", memories[side].show_byte(bytes[side])))
        })?;
        if self.is_over
            && let Some(&object) = self.freed[SOURCE].symmetric_difference(&self.freed[TARGET]).next()
        {
            let verb = |side: usize| if self.freed[side].contains(&object) { "has" } else { "has not" };
            return Err(differ(Fault::Event, &|side| {
                format!(", and {} freed {}", verb(side), memories[SOURCE].show_place(object, 0))
            }));
        }
        self.apply_clobbers(observation);
        Ok(())
    }

    fn apply_changes(&mut self, both: [&Observation; 2]) {
        for side in [SOURCE, TARGET] {
            for change in &both[side].changes {
                self.bytes.entry(change.place).or_insert([change.old; 2])[side] = change.new;
                self.unseen.insert(change.place);
            }
            self.freed[side].extend(&both[side].freed);
        }
    }

    /// What an external function writes is the same on both sides.
    fn apply_clobbers(&mut self, observation: usize) {
        let Some(answer) = self.runs[SOURCE].environment.answers.get(&observation) else { return };
        for &(start, size, input) in &answer.clobbers {
            for index in 0..size as i64 {
                self.bytes.insert((start.object, start.offset + index), [Byte::Input(input, index); 2]);
            }
        }
    }

    /// Compares the changes that the environment can see now.
    fn shared_memory(&mut self, is_shown: bool) -> Result<(), (Place, Fault)> {
        if !is_shown {
            return Ok(());
        }
        self.unseen.retain(|(object, _)| !self.freed.iter().any(|freed| freed.contains(object)));
        let is_hidden =
            |&(object, _): &Place| !self.is_over && self.object(SOURCE, object).is_some_and(|object| object.is_private);
        let (hidden, shown): (Vec<Place>, Vec<Place>) = self.unseen.iter().partition(|place| is_hidden(place));
        self.unseen = hidden.into_iter().collect();
        let [old, new] = [SOURCE, TARGET].map(|side| shown.iter().map(|place| self.bytes[place][side]).collect_vec());
        self.all_bytes(&old, &new).map_err(|(index, fault)| (shown[index], fault))
    }

    /// Compares what the environment has read. A byte computed from undef does not make the whole trial inconclusive.
    fn bytes_read(&mut self, source: &[Byte], target: &[Byte]) -> Result<(), (usize, Fault)> {
        let excuse = |&byte: &Byte| if byte == Byte::Unknown(Doubt::Undef) { Byte::Uninit } else { byte };
        self.all_bytes(&source.iter().map(excuse).collect_vec(), target)
    }

    /// Has the target, in a run to its end, given up ordering that the source has?
    fn compare_ordering(&self) -> Result<(), Difference> {
        let [source, target] = self.runs;
        let old = source.synchronization;
        let new = target.synchronization;
        if source.stop.is_some() || target.stop.is_some() {
            return Ok(());
        }
        let lost = if old.acquires && !new.acquires {
            "acquire"
        } else if old.releases && !new.releases {
            "release"
        } else {
            return Ok(());
        };
        Err(Difference {
            fault: Fault::Ordering,
            observation: source.observations.len() - 1,
            source: format!("makes an atomic access or a fence with {lost} ordering"),
            target: "makes none".into(),
        })
    }

    fn doubt(&mut self, doubt: Doubt) -> Result<(), Fault> {
        self.doubt.get_or_insert(doubt.weakened());
        Ok(())
    }

    fn value(&mut self, source: &Val, target: &Val, shows_address: bool) -> Result<(), Fault> {
        match (source, target) {
            (Val::Poison(_), _) => Ok(()),
            (Val::Members(old), Val::Members(new)) => {
                for (old, new) in old.iter().zip(new.iter()) {
                    self.value(old, new, shows_address)?;
                }
                Ok(())
            }
            (Val::Unknown(Doubt::SignOnly { is_negative }), Val::Int(new)) => {
                same(!new.is_zero() && new.is_negative() == *is_negative)
            }
            (Val::Unknown(doubt), Val::Poison(origin)) if !doubt.may_be_poison() => Err(Fault::Poison(*origin)),
            (Val::Unknown(doubt), _) | (_, Val::Unknown(doubt)) => self.doubt(*doubt),
            (Val::Ptr(old), Val::Poison(_)) if self.dangles(*old) => Ok(()),
            // LLVM is on its way to take uninitialized memory for poison.
            (Val::Bytes(old), Val::Poison(_))
                if old.contains(&Byte::Uninit) && old.iter().any(|byte| *byte != Byte::Uninit) =>
            {
                self.doubt(Doubt::PartlyPoison)
            }
            (Val::Bytes(bytes), _) | (_, Val::Bytes(bytes)) => {
                match (as_bytes(source, bytes.len()), as_bytes(target, bytes.len())) {
                    (Some(old), Some(new)) => self.all_bytes(&old, &new).map_err(|(_, fault)| fault),
                    _ => self.doubt(Doubt::NanPayload),
                }
            }
            (_, Val::Poison(origin)) => Err(Fault::Poison(*origin)),
            (Val::Undef, _) => Ok(()),
            (Val::Ptr(old), Val::Ptr(new)) => self.pointer(*old, *new, shows_address),
            (Val::Nan(_, sign), Val::Float(new)) if new.is(NAN) => {
                if sign.is_none_or(|is_negative| is_negative == new.is_negative()) {
                    Ok(())
                } else {
                    Err(Fault::NanBits)
                }
            }
            (Val::Float(old), Val::Float(new)) if old != new && old.is(NAN) && new.is(NAN) => Err(Fault::NanBits),
            _ => same(source == target),
        }
    }

    fn pointer(&mut self, source: Pointer, target: Pointer, shows_address: bool) -> Result<(), Fault> {
        let Some(old) = self.own_object(source) else { return same(self.address(source) == self.address(target)) };
        if self.dangles(source)
            && self.object(TARGET, target.object).is_some_and(|new| !new.is_shared() && target.object != NOWHERE)
        {
            return Ok(());
        }
        if self.dangles(source) || !old.holds(source.offset, 0) {
            return self.doubt(Doubt::Address);
        }
        let new = if target.object == NOWHERE { None } else { self.object(TARGET, target.object) };
        let is_same_symbol = new.is_some_and(|new| new.symbol == old.symbol) && source.offset == target.offset;
        match new {
            None if target.is_null() => Err(Fault::Value),
            None => self.doubt(Doubt::Address),
            _ if old.is_exported && (shows_address || matches!(old.kind, Kind::Function(_))) => same(is_same_symbol),
            // Functions that are alike may have been merged.
            Some(new) if matches!(old.kind, Kind::Function(_)) && !is_same_symbol => {
                if matches!(new.kind, Kind::Function(_)) { self.doubt(Doubt::Address) } else { Err(Fault::Value) }
            }
            // The environment could tell, but LLVM has long let a callee build its result in place.
            Some(new) if new.is_shared() && shows_address => self.doubt(Doubt::Address),
            _ => Ok(()),
        }
    }

    /// Fails with the index of the first byte that differs.
    fn all_bytes(&mut self, source: &[Byte], target: &[Byte]) -> Result<(), (usize, Fault)> {
        let memory = &self.runs[TARGET].memory;
        for (index, (&old, &new)) in source.iter().zip(target).enumerate() {
            if let Some((pointer, address)) = self.as_number(&source[index..], &target[index..]) {
                let new = match memory.find(address) {
                    Some((object, offset)) => Pointer { object, offset, ..pointer },
                    None => Pointer::to(NOWHERE, pointer.space).plus(address),
                };
                self.pointer(pointer, new, false).map_err(|fault| (index, fault))?;
            }
            self.byte(memory.settled(old), memory.settled(new)).map_err(|fault| (index, fault))?;
        }
        Ok(())
    }

    /// If the source's bytes start with a pointer to one of its own objects, and the target's with a number, both.
    fn as_number(&self, source: &[Byte], target: &[Byte]) -> Option<(Pointer, u64)> {
        let Byte::Pointer(pointer, _) = source[0] else { return None };
        self.own_object(pointer)?;
        let size = self.program.index_bits(pointer.space) as usize / 8;
        let mut address = 0;
        for pair in source.get(..size)?.iter().zip(target.get(..size)?) {
            let (&Byte::Pointer(part, index), &Byte::Bits(bits)) = pair else { return None };
            if part != pointer {
                return None;
            }
            address |= u64::from(bits) << (8 * index);
        }
        Some((pointer, address))
    }

    fn byte(&mut self, source: Byte, target: Byte) -> Result<(), Fault> {
        match (source, target) {
            // Poison that was there before is left out: LLVM has long deleted a store of undef.
            (Byte::Uninit, Byte::Poison(origin)) if origin.cause == Cause::Constant && self.is_over => {
                Err(Fault::Poison(origin))
            }
            (Byte::Poison(_) | Byte::Uninit, _) => Ok(()),
            (Byte::Unknown(doubt), Byte::Poison(origin)) if !doubt.may_be_poison() => Err(Fault::Poison(origin)),
            (Byte::Unknown(doubt), _) | (_, Byte::Unknown(doubt)) => self.doubt(doubt),
            (_, Byte::Uninit) => self.doubt(Doubt::Undef),
            (Byte::Pointer(old, _), Byte::Poison(_)) if self.dangles(old) => Ok(()),
            (_, Byte::Poison(origin)) => Err(Fault::Poison(origin)),
            (Byte::Pointer(old, _), Byte::Pointer(new, _)) if self.own_object(old).is_some() => {
                self.pointer(old, new, false)
            }
            (Byte::Pointer(old, _), _) if self.own_object(old).is_some() => Ok(()),
            _ => {
                let (old, held) = self.bits(source);
                let (new, _) = self.bits(target);
                same((old ^ new) << (8 - held) == 0)
            }
        }
    }

    /// The bits of a byte that is known, and how many count.
    fn bits(&self, byte: Byte) -> (u8, u8) {
        match byte {
            Byte::Bits(bits) => (bits, 8),
            Byte::Partial(bits, held) => (bits, held),
            Byte::Pointer(pointer, index) => ((self.runs[TARGET].memory.address(pointer) >> (8 * index)) as u8, 8),
            _ => (0, 8),
        }
    }
}

impl<'a> Sides<'a, '_> {
    fn object(&self, side: usize, id: ObjectId) -> Option<&'a Object> {
        self.runs[side].memory.get(id)
    }

    /// What a pointer of the source's points into, if the optimizer may move, merge or replace that.
    fn own_object(&self, pointer: Pointer) -> Option<&'a Object> {
        self.object(SOURCE, pointer.object).filter(|object| pointer.object != NOWHERE && !object.is_shared())
    }

    fn dangles(&self, pointer: Pointer) -> bool {
        let object = self.object(SOURCE, pointer.object);
        self.is_over && object.is_some_and(|object| matches!(object.kind, Kind::Stack(_) | Kind::ByVal(_)))
    }

    /// Pointers that are equal count as the same, whatever they are based on. Offsets wrap at the width of an index.
    fn address(&self, pointer: Pointer) -> u64 {
        self.runs[TARGET].memory.address(pointer)
            << 64u32.saturating_sub(self.program.index_bits(pointer.space)).min(63)
    }
}

/// The `size` bytes of a scalar, least significant first.
fn as_bytes(value: &Val, size: usize) -> Option<Vec<Byte>> {
    let byte = |index: usize| match value {
        Val::Bytes(bytes) => bytes.get(index).copied(),
        Val::Int(int) => Some(Byte::Bits(int.byte(index))),
        Val::Float(float) => Some(Byte::Bits((float.bits >> (8 * index)) as u8)),
        Val::Ptr(pointer) if pointer.object == NOWHERE => Some(Byte::Bits((pointer.offset >> (8 * index)) as u8)),
        Val::Ptr(pointer) => Some(Byte::Pointer(*pointer, index as u8)),
        Val::Poison(origin) => Some(Byte::Poison(*origin)),
        Val::Undef => Some(Byte::Uninit),
        _ => None,
    };
    (0..size).map(byte).collect()
}

fn same(is_same: bool) -> Result<(), Fault> {
    if is_same { Ok(()) } else { Err(Fault::Value) }
}
