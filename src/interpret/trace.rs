//! What each instruction of the outermost function has yielded and touched, for holding an analysis to it.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::machine::Machine;
use super::memory::{ObjectId, Pointer};
use super::value::Val;
use crate::ir::Name;

#[derive(Default)]
pub struct Trace {
    pub arguments: Vec<Val>,
    pub steps: Vec<Executed>,
    /// The addresses of the globals that the run has used.
    pub globals: FxHashMap<Name, Val>,
}

pub struct Executed {
    /// Its index among the function's instructions.
    pub instruction: usize,
    pub value: Val,
    /// For a call, those of its callees.
    pub accesses: Vec<TracedAccess>,
}

pub struct TracedAccess {
    pub object: ObjectId,
    pub bytes: Range<i64>,
    pub writes: bool,
}

impl TracedAccess {
    /// Do the two share a byte that one of them writes?
    pub fn conflicts_with(&self, other: &TracedAccess) -> bool {
        let overlap = self.bytes.start < other.bytes.end && other.bytes.start < self.bytes.end;
        self.object == other.object && overlap && (self.writes || other.writes)
    }
}

impl Machine<'_, '_> {
    /// The trace, if one is made and the outermost function is running.
    fn outermost_trace(&mut self) -> Option<&mut Trace> {
        self.trace.as_mut().filter(|_| self.activations.len() == 1)
    }

    pub(super) fn trace_arguments(&mut self, arguments: &[Val]) {
        if let Some(trace) = self.outermost_trace() {
            trace.arguments = arguments.to_vec();
        }
    }

    pub(super) fn trace_instruction(&mut self, instruction: usize) {
        if let Some(trace) = self.outermost_trace() {
            trace.steps.push(Executed { instruction, value: Val::Void, accesses: Vec::new() });
        }
    }

    pub(super) fn trace_value(&mut self, value: &Val) {
        if let Some(step) = self.outermost_trace().and_then(|trace| trace.steps.last_mut()) {
            step.value = value.clone();
        }
    }

    pub(super) fn trace_access(&mut self, pointer: Pointer, size: u64, writes: bool) {
        if let Some(step) = self.trace.as_mut().and_then(|trace| trace.steps.last_mut()) {
            let bytes = pointer.offset..pointer.plus(size).offset;
            step.accesses.push(TracedAccess { object: pointer.object, bytes, writes });
        }
    }
}
