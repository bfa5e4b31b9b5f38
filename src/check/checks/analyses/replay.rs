//! Goes through a function's runs again, step by step, with the values and the loop iterations of each moment.

use super::examinee::{Examinee, Register};
use super::objection::Holds;
use crate::interpret::{Executed, Run, Val};
use crate::ir::Op;

#[derive(Clone, Copy)]
pub enum Moment<'r> {
    /// Control is about to take this edge.
    Edge {
        from: usize,
        to: usize,
    },
    /// A block has been entered, and its phis have their values.
    Block(usize),
    Step(&'r Executed),
}

pub struct State<'r> {
    pub run: &'r Run,
    /// Each value, with the clock when it was last computed.
    registers: Vec<Option<(&'r Val, usize)>>,
    /// For each header, how many back edges were taken since its loop was last entered, and the clock at the last.
    iterations: Vec<Option<(u64, usize)>>,
    clock: usize,
    /// How many edges that close a cycle have been taken. No value is computed twice within one lap.
    pub lap: usize,
}

impl<'r> State<'r> {
    pub fn value(&self, register: Register) -> Option<&'r Val> {
        self.registers[register.0].map(|(value, _)| value)
    }

    /// It stays as it was once the loop is left.
    pub fn iteration(&self, header: usize) -> Option<u64> {
        self.iterations[header].map(|(iteration, _)| iteration)
    }

    pub fn is_from_this_iteration(&self, register: Register, header: usize) -> bool {
        let clocks = self.registers[register.0].zip(self.iterations[header]);
        clocks.is_some_and(|((_, computed), (_, begun))| computed >= begun)
    }

    pub fn show(&self, value: &Val) -> String {
        self.run.memory.show(value)
    }
}

impl Examinee<'_, '_> {
    /// Stops at the first objection, and gives it the inputs of its run.
    pub fn replay<'r>(&'r self, mut visit: impl FnMut(Moment<'r>, &State<'r>) -> Holds) -> Holds {
        self.runs().iter().try_for_each(|run| self.replay_one(run, &mut visit))
    }

    pub fn replay_one<'r>(&self, run: &'r Run, visit: &mut impl FnMut(Moment<'r>, &State<'r>) -> Holds) -> Holds {
        self.walk(run, visit).map_err(|mut objection| {
            objection.inputs = Some(self.inputs_of(run));
            objection
        })
    }

    fn walk<'r>(&self, run: &'r Run, visit: &mut impl FnMut(Moment<'r>, &State<'r>) -> Holds) -> Holds {
        let steps = &run.trace.steps;
        let mut registers = Vec::from_iter(run.trace.arguments.iter().map(|argument| Some((argument, 0))));
        registers.resize(self.result_of(self.instructions.len()).0, None);
        let mut state = State { run, registers, iterations: vec![None; self.starts.len()], clock: 0, lap: 0 };
        let mut previous = None;
        for (clock, step) in steps.iter().enumerate() {
            state.clock = clock;
            let block = self.block_of[step.instruction];
            if step.instruction == self.starts[block] {
                if let Some(from) = previous {
                    visit(Moment::Edge { from, to: block }, &state)?;
                    self.take_edge(&mut state, from, block);
                }
                for phi in steps[clock..].iter().take_while(|step| self.instructions[step.instruction].op == Op::Phi) {
                    state.registers[self.result_of(phi.instruction).0] = Some((&phi.value, clock));
                }
                visit(Moment::Block(block), &state)?;
            }
            state.registers[self.result_of(step.instruction).0] = Some((&step.value, clock));
            visit(Moment::Step(step), &state)?;
            previous = Some(block);
        }
        Ok(())
    }

    fn take_edge(&self, state: &mut State, from: usize, to: usize) {
        state.lap += usize::from(self.cfg.is_retreating(from, to));
        if self.is_header(to) {
            let before = state.iteration(to).filter(|_| self.is_in_loop(from, to));
            state.iterations[to] = Some((before.map_or(0, |iteration| iteration + 1), state.clock));
        }
    }
}
