//! Holds what the target shows to its caller against what the source has shown.

use itertools::Itertools;

use super::describe::{show_ending, show_event, show_place};
use super::interpret::{Ending, Lifetime, MemRef, Run, Scalar, Stop, Value, element_count, positions};
use crate::check::witness::{OTHER_EVENTS, WRONG_VALUE};
use crate::interpret::NAN;

/// The contents of a larger memref that is returned are not compared.
const MAX_RETURNED_SCALARS: i64 = 1 << 16;

pub struct Difference {
    /// Such as `a wrong value`.
    pub kind: String,
    /// What each side does, as a verb phrase.
    pub behaviours: [String; 2],
}

struct Sides<'r, 'p> {
    runs: [&'r Run<'p>; 2],
    /// The first reason why something could not be compared.
    doubt: Option<&'static str>,
}

/// The first difference, or else why the runs prove nothing, if they don't. The source has returned or aborted.
pub fn find(runs @ [source, target]: [&Run; 2]) -> Result<Option<&'static str>, Difference> {
    let mut sides = Sides { runs, doubt: None };
    let in_ending = |kind: &str| Difference { kind: kind.into(), behaviours: runs.map(show_ending) };
    match (&source.ending, &target.ending) {
        (Ending::Returned(expected), Ending::Returned(seen)) => {
            sides.events()?;
            for (position, (old, new)) in expected.iter().zip(seen).enumerate() {
                sides.result(position, old, new)?;
            }
            sides.shared_memory()?;
            Ok(sides.doubt)
        }
        (Ending::Stopped(..), Ending::Stopped(Stop::Abort, _)) => Ok(None),
        (Ending::Stopped(..), Ending::Returned(_)) | (_, Ending::Stopped(Stop::Abort, _)) => {
            Err(in_ending(OTHER_EVENTS))
        }
        (Ending::Returned(_), Ending::Stopped(Stop::Undefined(what), _)) => Err(in_ending(what)),
        // What has no side effect may move above a failing assertion.
        (_, Ending::Stopped(Stop::Undefined(what) | Stop::Questionable(what) | Stop::Doubt(what), _)) => Ok(Some(what)),
    }
}

impl Sides<'_, '_> {
    /// A difference that shows in `detail`, once both sides have returned.
    fn differ(&self, kind: String, detail: &dyn Fn(usize) -> String) -> Difference {
        Difference { kind, behaviours: [0, 1].map(|side| show_ending(self.runs[side]) + &detail(side)) }
    }

    /// Fails with the kind of difference.
    fn scalar(&mut self, source: &Scalar, target: &Scalar) -> Result<(), String> {
        match (source, target) {
            (Scalar::Poison(_), _) => {}
            (Scalar::Unknown(reason), _) | (_, Scalar::Unknown(reason)) => self.doubt = self.doubt.or(Some(reason)),
            (_, Scalar::Poison(cause)) => return Err(format!("poison from {cause}")),
            (Scalar::Float(old), Scalar::Float(new)) if old.is(NAN) && new.is(NAN) => {}
            _ if source != target => return Err(WRONG_VALUE.into()),
            _ => {}
        }
        Ok(())
    }

    fn lanes(&mut self, source: &Value, target: &Value) -> Result<(), String> {
        match (source, target) {
            (Value::Lanes(old), Value::Lanes(new)) => {
                old.iter().zip(new.iter()).try_for_each(|(old, new)| self.scalar(old, new))
            }
            (Value::Lanes(old), _) if matches!(old[..], [Scalar::Poison(_), ..]) => Ok(()),
            (_, Value::Lanes(new)) if matches!(new[..], [Scalar::Poison(_), ..]) => {
                self.scalar(&Scalar::truth(true), &new[0])
            }
            _ => self.scalar(&Scalar::Unknown("an address"), &Scalar::truth(true)),
        }
    }

    fn events(&mut self) -> Result<(), Difference> {
        let runs @ [source, target] = self.runs;
        for index in 0..source.events.len().max(target.events.len()) {
            let outcome = match (source.events.get(index), target.events.get(index)) {
                // A pass may drop the unused arguments of a private declaration.
                (Some(old), Some(new)) if old.name == new.name && old.arguments.len() != new.arguments.len() => {
                    self.scalar(&Scalar::Unknown("an external function's signature has changed"), &Scalar::truth(true))
                }
                (Some(old), Some(new)) if old.name == new.name => {
                    old.arguments.iter().zip(&new.arguments).try_for_each(|(old, new)| self.lanes(old, new))
                }
                _ => Err(OTHER_EVENTS.into()),
            };
            outcome.map_err(|kind| Difference { kind, behaviours: runs.map(|run| show_event(run, index)) })?;
        }
        Ok(())
    }

    fn result(&mut self, position: usize, source: &Value, target: &Value) -> Result<(), Difference> {
        match (source, target) {
            (Value::MemRef(old), Value::MemRef(new)) => self.returned_memory(position, [old, new]),
            _ => self.lanes(source, target).map_err(|kind| self.differ(kind, &|_| String::new())),
        }
    }

    /// A memref that is returned has to hold the same, wherever it is.
    fn returned_memory(&mut self, result: usize, views @ [old, new]: [&MemRef; 2]) -> Result<(), Difference> {
        let memories = self.runs.map(|run| &run.memory);
        let is_live = |side: usize| memories[side].buffers[views[side].buffer].is_live();
        if !is_live(0) {
            return Ok(());
        }
        if old.sizes != new.sizes {
            return Err(self.differ(WRONG_VALUE.into(), &|_| String::new()));
        }
        if element_count(&old.sizes).saturating_mul(old.lanes as i64) > MAX_RETURNED_SCALARS {
            self.doubt = self.doubt.or(Some("a large memref is returned"));
            return Ok(());
        }
        for (position, lane) in positions(&old.sizes).cartesian_product(0..old.lanes as i64) {
            let [expected, seen] = [0, 1].map(|side| memories[side].inspect(views[side], &position, lane));
            let Some(expected) = expected else { continue };
            let seen = seen.unwrap_or(Scalar::Unknown("memory that is returned cannot be read afterwards"));
            let detail =
                |side: usize| format!(", and result {result} holds {} at {position:?}", [&expected, &seen][side]);
            self.scalar(&expected, &seen).map_err(|kind| self.differ(kind, &detail))?;
        }
        Ok(())
    }

    /// Compares the memory of arguments and globals, wherever either side has written it.
    fn shared_memory(&mut self) -> Result<(), Difference> {
        let memories @ [source, target] = self.runs.map(|run| &run.memory);
        let names = memories.iter().flat_map(|memory| &memory.buffers).filter_map(|buffer| buffer.name.as_ref());
        for name in names.unique() {
            let buffers =
                memories.map(|memory| memory.buffers.iter().find(|buffer| buffer.name.as_ref() == Some(name)));
            // A global that one side never asks for has stayed as it was.
            let Some((known, any)) =
                [source, target].into_iter().zip(buffers).find_map(|(memory, buffer)| Some((memory, buffer?)))
            else {
                continue;
            };
            match buffers.map(|buffer| buffer.is_some_and(|buffer| buffer.lifetime == Lifetime::Freed)) {
                [true, _] => continue,
                [false, true] => {
                    let detail = |side: usize| format!(", and {} freed {name}", ["has not", "has"][side]);
                    return Err(self.differ(OTHER_EVENTS.into(), &detail));
                }
                [false, false] => {}
            }
            for &scalar in buffers.iter().flatten().flat_map(|buffer| buffer.written.keys()).sorted().dedup() {
                let place = (any.view.buffer, scalar);
                let written = buffers.map(|buffer| buffer.and_then(|buffer| buffer.written.get(&scalar)).cloned());
                let held = written.map(|written| written.unwrap_or_else(|| known.initial(place)));
                let detail = |side: usize| format!(", and {} is {}", show_place(known, place), held[side]);
                self.scalar(&held[0], &held[1]).map_err(|kind| self.differ(kind, &detail))?;
            }
        }
        Ok(())
    }
}
