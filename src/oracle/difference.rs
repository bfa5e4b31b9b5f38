//! Holds what the target shows to the outside world against what the source has shown.

use std::collections::BTreeSet;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::interpret::{
    Byte, Doubt, Event, Kind, NAN, NOWHERE, ObjectId, Observation, Origin, Pointer, Program, Run, Site, Stop, Ub, Val,
};

/// What the target does that the source doesn't.
#[derive(Clone, Copy)]
pub enum Fault {
    Value,
    Event,
    Poison(Origin),
    Undefined(Ub, Site, Option<Origin>),
}

pub struct Difference {
    pub fault: Fault,
    /// The index of the observation that shows it.
    pub at: usize,
    /// What each side does, as a verb phrase.
    pub source: String,
    pub target: String,
}

type Place = (ObjectId, i64);

struct Sides<'a, 'm> {
    runs: [&'a Run; 2],
    program: &'a Program<'m>,
    /// The first reason why something could not be compared.
    doubt: Option<Doubt>,
    /// The shared bytes that either side has written, and those of them that have not been compared since.
    bytes: FxHashMap<Place, [Byte; 2]>,
    unseen: BTreeSet<Place>,
    /// Whether the function has been left, so that its stack is gone.
    is_over: bool,
}

/// The first difference, or else why the runs prove nothing, if they don't.
pub fn find(source: &Run, target: &Run, program: &Program) -> Result<Option<Doubt>, Difference> {
    let (bytes, unseen) = Default::default();
    let mut sides = Sides { runs: [source, target], program, doubt: None, bytes, unseen, is_over: false };
    for (index, expected) in source.observations.iter().enumerate() {
        match (target.observations.get(index), target.stop) {
            (Some(seen), _) => sides.compare(index, [expected, seen])?,
            (None, Some((Stop::Undefined(ub, origin), site))) => {
                let source = source.memory.show_event(&expected.event, &expected.values);
                let target = format!("has undefined behaviour: {ub}");
                return Err(Difference { fault: Fault::Undefined(ub, site, origin), at: index, source, target });
            }
            (None, Some((Stop::Inconclusive(doubt), _))) => return Ok(Some(doubt)),
            (None, _) => return Ok(Some(Doubt::Unsupported)),
        }
    }
    Ok(sides.doubt)
}

impl Sides<'_, '_> {
    fn compare(&mut self, at: usize, both @ [expected, seen]: [&Observation; 2]) -> Result<(), Difference> {
        let memories = self.runs.map(|it| &it.memory);
        let differ = |fault, detail: &dyn Fn(usize) -> String| {
            let [source, target] =
                [0, 1].map(|side| memories[side].show_event(&both[side].event, &both[side].values) + &detail(side));
            Difference { fault, at, source, target }
        };
        if expected.event != seen.event {
            return Err(differ(Fault::Event, &|_| String::new()));
        }
        self.is_over = matches!(expected.event, Event::Return | Event::Unwind);
        self.all_values(&expected.values, &seen.values).map_err(|fault| differ(fault, &|_| String::new()))?;
        // That the outside world has glanced at uninitialized memory takes nothing from the rest.
        let glimpsed = expected.bytes.iter().zip(&seen.bytes).filter(|it| *it.0 != Byte::Unknown(Doubt::Undef));
        glimpsed.into_iter().try_for_each(|(a, b)| self.byte(*a, *b)).map_err(|fault| {
            differ(fault, &|side| {
                format!(" with the bytes {}", both[side].bytes.iter().map(|&it| memories[side].show_byte(it)).join(" "))
            })
        })?;
        for (side, change) in (0..2).flat_map(|side| both[side].changes.iter().map(move |it| (side, it))) {
            self.bytes.entry(change.place).or_insert([change.old; 2])[side] = change.new;
            self.unseen.insert(change.place);
        }
        let is_hidden = |&(object, _): &Place| !self.is_over && memories[0].get(object).is_some_and(|it| it.is_private);
        let (hidden, shown) =
            std::mem::take(&mut self.unseen).into_iter().partition(|it| !expected.shows_memory || is_hidden(it));
        self.unseen = hidden;
        for place @ (object, offset) in shown {
            let bytes = self.bytes[&place];
            self.byte(bytes[0], bytes[1]).map_err(|fault| {
                let place = memories[1].show_place(object, offset);
                differ(fault, &|side| format!(", and the byte at {place} is {}", memories[side].show_byte(bytes[side])))
            })?;
        }
        Ok(())
    }

    fn doubt(&mut self, doubt: Doubt) -> Result<(), Fault> {
        self.doubt.get_or_insert(doubt);
        Ok(())
    }

    fn all_values(&mut self, source: &[Val], target: &[Val]) -> Result<(), Fault> {
        source.iter().zip(target).try_for_each(|(a, b)| self.value(a, b))
    }

    fn value(&mut self, source: &Val, target: &Val) -> Result<(), Fault> {
        match (source, target) {
            (Val::Poison(_), _) => Ok(()),
            (Val::Unknown(doubt), _) | (_, Val::Unknown(doubt)) => self.doubt(*doubt),
            (Val::Members(a), Val::Members(b)) => self.all_values(a, b),
            (Val::Ptr(a), Val::Poison(_)) if self.dangles(*a) => Ok(()),
            (_, Val::Poison(origin)) => Err(Fault::Poison(*origin)),
            (Val::Ptr(a), Val::Ptr(b)) => same(self.is_own(*a) || self.address(*a) == self.address(*b)),
            (Val::Nan(_), Val::Float(b)) => same(b.is(NAN)),
            (Val::Float(a), Val::Float(b)) if a != b && a.is(NAN) && b.is(NAN) => self.doubt(Doubt::NanPayload),
            _ => same(source == target),
        }
    }

    fn byte(&mut self, source: Byte, target: Byte) -> Result<(), Fault> {
        match (source, target) {
            (Byte::Poison(_), _) => Ok(()),
            (Byte::Unknown(doubt), _) | (_, Byte::Unknown(doubt)) => self.doubt(doubt),
            (Byte::Pointer(a, _), Byte::Poison(_)) if self.dangles(a) => Ok(()),
            (_, Byte::Poison(origin)) => Err(Fault::Poison(origin)),
            (Byte::Pointer(a, _), _) if self.is_own(a) => Ok(()),
            _ => {
                let ((a, held), (b, _)) = (self.bits(source), self.bits(target));
                same((a ^ b) << (8 - held) == 0)
            }
        }
    }

    /// The bits of a byte that is known, and how many count.
    fn bits(&self, byte: Byte) -> (u8, u8) {
        match byte {
            Byte::Bits(bits) => (bits, 8),
            Byte::Partial(bits, held) => (bits, held),
            Byte::Pointer(pointer, index) => ((self.runs[1].memory.address(pointer) >> (8 * index)) as u8, 8),
            Byte::Poison(_) | Byte::Unknown(_) => (0, 8),
        }
    }

    /// Is this a pointer of the source's into an object that the optimizer may move, merge or replace?
    fn is_own(&self, pointer: Pointer) -> bool {
        pointer.object != NOWHERE && self.runs[0].memory.get(pointer.object).is_some_and(|it| !it.is_shared())
    }

    fn dangles(&self, pointer: Pointer) -> bool {
        let object = self.runs[0].memory.get(pointer.object);
        self.is_over && object.is_some_and(|it| matches!(it.kind, Kind::Stack(_) | Kind::Copy(_)))
    }

    /// Pointers that are equal count as the same, whatever they are based on. Offsets wrap at the width of an index.
    fn address(&self, pointer: Pointer) -> u64 {
        self.runs[1].memory.address(pointer) << 64u32.saturating_sub(self.program.index_bits(pointer.space)).min(63)
    }
}

fn same(is_same: bool) -> Result<(), Fault> {
    if is_same { Ok(()) } else { Err(Fault::Value) }
}
