//! What a mutator works with: the case, a way to find an instruction in it, and a way to add code before one.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::case::Case;
use crate::generate::{Builder, Config, Dice, Generator, Position, is_bound_to_its_place};
use crate::ir::{Cfg, Function, Instruction, Module, Name, Value};

/// How many instructions one mutation aims to add. Small steps keep most of what made the parent interesting.
const BUDGET: RangeInclusive<usize> = 1..=6;
/// How often an edit is made next to the last. Many bugs need two oddities in one place, such as an access that is both
/// atomic and too wide, and independent edits seldom meet.
const NEAR_PERCENT: u8 = 30;
/// A `musttail` call may be this far from its `ret`, with a bitcast between them.
const MUSTTAIL_REACH: usize = 2;

/// Changes a case, or returns `None` if that is impossible at the position that the dice chose.
pub type Mutator = fn(&mut Mutation) -> Option<()>;

pub struct Mutation<'a, 'd> {
    pub dice: &'a mut Dice<'d>,
    pub generator: &'a Generator,
    pub config: &'a mut Config,
    pub case: &'a mut Case,
    /// Another case, to take parts from.
    pub donor: &'a Case,
    pub sweep: Sweep,
    /// The values that the last instruction to be found defines and uses.
    last_values: Vec<Value>,
}

/// Which of the fitting instructions a mutator's first search is to find, or has found.
#[derive(Clone, Copy)]
pub enum Sweep {
    /// Any.
    Off,
    Last,
    Before(Position),
    Found(Position),
}

impl<'a, 'd> Mutation<'a, 'd> {
    pub fn new(
        dice: &'a mut Dice<'d>,
        generator: &'a Generator,
        config: &'a mut Config,
        case: &'a mut Case,
        donor: &'a Case,
    ) -> Self {
        Mutation { dice, generator, config, case, donor, sweep: Sweep::Off, last_values: Vec::new() }
    }

    /// Lets `edit` go on with this mutation, but with dice that are made of these bytes.
    pub fn with_choices<T>(&mut self, bytes: &[u8], edit: impl FnOnce(&mut Mutation) -> T) -> T {
        let dice = &mut Dice::new(bytes);
        let mut inner = Mutation::new(dice, self.generator, self.config, self.case, self.donor);
        inner.last_values = std::mem::take(&mut self.last_values);
        let result = edit(&mut inner);
        self.last_values = inner.last_values;
        result
    }

    /// Any instruction that `fits`, and often one that has a value in common with the last.
    pub fn find(&mut self, fits: impl Fn(&Instruction) -> bool) -> Option<Position> {
        let mut positions = positions_of(&self.case.module, fits);
        let found = match self.sweep {
            Sweep::Off | Sweep::Found(_) => return self.choose(positions),
            Sweep::Last => positions.pop()?,
            Sweep::Before(end) => positions.into_iter().rfind(|&position| position < end)?,
        };
        self.sweep = Sweep::Found(found);
        Some(found)
    }

    fn choose(&mut self, mut positions: Vec<Position>) -> Option<Position> {
        let module = &self.case.module;
        let values_at = |position: Position| {
            named_values(&module.functions[position.function].blocks[position.block].instructions[position.instruction])
        };
        if self.dice.chance(NEAR_PERCENT) {
            let is_near = |position: &Position| values_at(*position).any(|value| self.last_values.contains(&value));
            let near = positions.iter().copied().filter(is_near).collect_vec();
            if !near.is_empty() {
                positions = near;
            }
        }
        let chosen = *self.dice.choose(&positions)?;
        self.last_values = values_at(chosen).collect();
        Some(chosen)
    }

    pub fn function(&mut self, position: Position) -> &mut Function {
        &mut self.case.module.functions[position.function]
    }

    pub fn instruction(&mut self, position: Position) -> &mut Instruction {
        &mut self.function(position).blocks[position.block].instructions[position.instruction]
    }

    /// May code go before this instruction?
    pub fn can_insert(&mut self, position: Position) -> bool {
        can_insert_before(self.function(position), position)
    }

    /// The terminator of any reachable block that the block of `position` dominates.
    pub fn end_of_block_below(&mut self, position: Position) -> Option<Position> {
        let function = &self.case.module.functions[position.function];
        let cfg = Cfg::new(function);
        let block = self.dice.among(cfg.order.iter().copied().filter(|&block| cfg.dominates(position.block, block)))?;
        Some(Position { block, instruction: function.blocks[block].instructions.len() - 1, ..position })
    }

    /// Lets `build` add code before an instruction, which is `builder.tail[0]`, unless none may go there.
    pub fn build<T>(&mut self, position: Position, build: impl FnOnce(&mut Builder<'_, 'd>) -> T) -> Option<T> {
        if !self.can_insert(position) {
            return None;
        }
        let mut builder = Builder::at(self.dice, self.config, &mut self.case.module, position);
        builder.budget = builder.dice.within(BUDGET);
        let built = build(&mut builder);
        builder.finish();
        Some(built)
    }
}

/// Its result, and the operands that are no literals.
fn named_values(instruction: &Instruction) -> impl Iterator<Item = Value> {
    let operands = instruction.operands.iter().map(|operand| &operand.value);
    let named = operands.filter(|value| matches!(value, Value::Local(_) | Value::Global(_))).cloned();
    named.chain(instruction.name.clone().map(Value::Local))
}

/// Those of the instructions that `fits`, apart from debug info.
pub fn positions_of(module: &Module, fits: impl Fn(&Instruction) -> bool) -> Vec<Position> {
    let mut positions = Vec::new();
    for (function_index, function) in module.functions.iter().enumerate() {
        for (block_index, block) in function.blocks.iter().enumerate() {
            for (index, instruction) in block.instructions.iter().enumerate() {
                if !instruction.is_debug_info() && fits(instruction) {
                    positions.push(Position { function: function_index, block: block_index, instruction: index });
                }
            }
        }
    }
    positions
}

/// A local name that the function does not have yet. Several are distinct if their stems are.
pub fn fresh_name(function: &Function, stem: &str) -> Name {
    Name::numbered(&format!("{stem}."), function.last_suffix() + 1)
}

/// Code in a funclet has to name its pad, which a builder that starts there doesn't know.
fn may_be_in_funclet(function: &Function, block: usize) -> bool {
    let opens_funclet = |instruction: &Instruction| instruction.is_pad() && instruction.opcode() != "landingpad";
    if !function.instructions().any(opens_funclet) {
        return false;
    }
    let cfg = Cfg::new(function);
    let mut pads = function.blocks.iter().positions(|block| block.instructions.iter().any(opens_funclet));
    pads.any(|pad| cfg.dominates(pad, block))
}

pub fn can_insert_before(function: &Function, position: Position) -> bool {
    let block = &function.blocks[position.block];
    let index = position.instruction;
    let just_before = &block.instructions[index.saturating_sub(MUSTTAIL_REACH)..index];
    index >= block.first_insertion_point()
        && !just_before.iter().any(is_bound_to_its_place)
        && !may_be_in_funclet(function, position.block)
}
