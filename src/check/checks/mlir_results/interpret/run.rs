//! Calls a function on the inputs of a trial, and keeps all that it has shown.

use rustc_hash::FxHashSet;

use super::inputs::Draw;
use super::machine::{Event, Machine};
use super::memory::Memory;
use super::program::{BlockId, Function, Program};
use super::stop::{Result, Stop, UNSUPPORTED};
use super::value::{Value, Values};
use crate::mlir::types::Type;

/// The inputs of one call. The memory of two arguments never overlaps, as MLIR's affine passes and Fortran assume.
#[derive(Clone)]
pub struct Trial {
    pub arguments: Vec<Draw>,
    /// It stands for globals, and for what external functions return.
    pub environment: Draw,
}

pub enum Ending<'p> {
    Returned(Vec<Value>),
    /// With the operation that has stopped it.
    Stopped(Stop, Option<&'p str>),
}

pub struct Run<'p> {
    pub arguments: Vec<Value>,
    pub events: Vec<Event>,
    pub ending: Ending<'p>,
    pub memory: Memory,
    pub entered: FxHashSet<BlockId>,
    pub has_looped: bool,
    pub spent: u64,
}

impl<'p> Run<'p> {
    pub fn new(program: &'p Program<'p>, function: &'p Function<'p>, trial: &Trial, fuel: u64) -> Run<'p> {
        let mut machine = Machine::new(program, trial.environment.clone(), fuel);
        let arguments = draw_arguments(function, trial, &mut machine.memory);
        let ending = match arguments.clone().and_then(|arguments| machine.call(function, arguments)) {
            Ok(results) => Ending::Returned(results.into_vec()),
            Err(stop) => Ending::Stopped(stop, machine.stopped_at),
        };
        Run {
            arguments: arguments.unwrap_or_default().into_vec(),
            events: machine.events,
            ending,
            memory: machine.memory,
            entered: machine.entered,
            has_looped: machine.has_looped,
            spent: fuel - machine.fuel,
        }
    }
}

fn draw_arguments(function: &Function, trial: &Trial, memory: &mut Memory) -> Result<Values> {
    let mut values = Values::new();
    for (position, (argument, draw)) in function.arguments().iter().zip(&trial.arguments).enumerate() {
        let value = draw.value(&Type::parse(&argument.ty).ok_or(UNSUPPORTED)?, memory)?;
        if let Value::MemRef(memref) = &value {
            memory.buffers[memref.buffer].name = Some(smol_str::format_smolstr!("%arg{position}"));
        }
        values.push(value);
    }
    Ok(values)
}
