//! Adds instructions at one point of a function, using only values that dominate that point.
//!
//! This file has the builder's state, and how one instruction is added. Its other methods are in a file for each job:
//! `statements.rs` chooses idioms, `instantiate.rs` adds one, and `holes.rs` and `values.rs` find its operands.

use rustc_hash::FxHashSet;

use super::config::Config;
use super::constants::{self, Constants};
use super::dice::Dice;
use super::restrictions::{is_referenced, is_usable_anywhere};
use crate::ir::{Block, CastOp, Cfg, Function, Instruction, Module, Name, Op, Operand, Param, Type, Value};

/// How often an unreachable instruction uses its own result, which is valid there and which passes forget.
const SELF_REFERENCE_PERCENT: u8 = 30;

/// Where an instruction is in a module, as indices.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct Position {
    pub function: usize,
    pub block: usize,
    pub instruction: usize,
}

#[derive(Clone)]
pub(super) struct ScopedValue {
    pub value: Operand,
    pub loop_depth: usize,
    pub is_induction: bool,
}

/// What surrounds the instructions being added.
#[derive(Clone, Default)]
pub(super) struct Context {
    /// How many idioms are waiting for this one to fill a hole.
    pub expression_depth: usize,
    /// How many branches and loops are around it.
    pub nesting: usize,
    pub loop_depth: usize,
    /// Whether control flow is forbidden here.
    pub is_straight_line: bool,
    pub is_unreachable: bool,
    /// Whether the function is an idiom's helper.
    pub is_in_helper: bool,
    /// The pad that calls have to name.
    pub funclet: Option<Operand>,
}

pub struct Builder<'a, 'd> {
    pub dice: &'a mut Dice<'d>,
    pub constants: Constants,
    /// The instructions after the insertion point, which [`Builder::finish`] puts back.
    pub tail: Vec<Instruction>,
    /// How many more instructions to aim for.
    pub budget: usize,
    pub(super) config: &'a Config,
    pub(super) module: &'a mut Module,
    pub(super) start: Position,
    /// The new blocks, of which the last is being added to. The first replaces the block at `start`.
    pub(super) blocks: Vec<Block>,
    /// The allocas, which go to the top of the function.
    pub(super) prologue: Vec<Instruction>,
    /// The results that dominate the insertion point.
    pub(super) scope: Vec<ScopedValue>,
    /// The objects that addresses are derived from.
    pub(super) bases: Vec<Operand>,
    /// The addresses that were made for an access, each with the type that it is aligned for.
    pub(super) addresses: Vec<(Operand, Type)>,
    pub(super) used: FxHashSet<Name>,
    /// The values that the hole which is being filled is not to get.
    pub(super) avoided: Vec<Operand>,
    pub(super) context: Context,
    /// Whether something refers to the function, so that it can gain no parameter.
    pub(super) is_signature_fixed: bool,
    last_number: usize,
    /// A result with no greater number in its name was there before, and counts as used.
    last_old_number: usize,
}

impl<'a, 'd> Builder<'a, 'd> {
    /// Starts before an instruction, which must not be a phi or a pad.
    pub fn at(dice: &'a mut Dice<'d>, config: &'a Config, module: &'a mut Module, start: Position) -> Self {
        let function = &module.functions[start.function];
        let is_signature_fixed =
            is_referenced(module, &function.name) || function.instructions().any(Instruction::is_musttail);
        let function = &mut module.functions[start.function];
        let last_number = function.last_suffix();
        let cfg = Cfg::new(function);
        let tail = function.blocks[start.block].instructions.split_off(start.instruction);
        let is_ahead = cfg.reachable_from(start.block);
        let context = Context {
            loop_depth: is_ahead[start.block].into(),
            is_unreachable: !cfg.is_reachable(start.block),
            ..Context::default()
        };
        let scope = dominating_values(function, &cfg, start.block, &is_ahead);
        Builder {
            dice,
            constants: Constants::new(config.features),
            tail,
            budget: config.instructions / config.functions,
            config,
            start,
            blocks: vec![function.blocks[start.block].clone()],
            prologue: Vec::new(),
            bases: function.params.iter().filter(|param| param.ty == Type::PTR).map(Param::operand).collect(),
            addresses: Vec::new(),
            used: FxHashSet::default(),
            avoided: Vec::new(),
            last_old_number: last_number,
            scope,
            context,
            is_signature_fixed,
            last_number,
            module,
        }
    }

    /// Puts the new blocks into the function.
    pub fn finish(mut self) {
        let tail = std::mem::take(&mut self.tail);
        self.current_block().instructions.extend(tail);
        let first = self.blocks[0].name.clone();
        let last = self.current_block().name.clone();
        let successors: Vec<Name> = self.current_block().successors().cloned().collect();
        let blocks = &mut self.module.functions[self.start.function].blocks;
        blocks.splice(self.start.block..=self.start.block, self.blocks);
        // The old terminator has moved to the last of the new blocks.
        for successor in blocks.iter_mut().filter(|block| successors.contains(&block.name)) {
            for operand in successor.phis_mut().flat_map(|phi| &mut phi.operands) {
                if operand.local_name() == Some(&first) {
                    *operand = Operand::label(last.clone());
                }
            }
        }
        blocks[0].instructions.splice(0..0, self.prologue);
    }

    pub(super) fn current_block(&mut self) -> &mut Block {
        self.blocks.last_mut().expect("there is always a block")
    }

    pub(super) fn function(&self) -> &Function {
        &self.module.functions[self.start.function]
    }

    pub(super) fn function_mut(&mut self) -> &mut Function {
        &mut self.module.functions[self.start.function]
    }

    pub(super) fn is_parameter(&self, value: &Operand) -> bool {
        self.function().params.iter().any(|param| Some(&param.name) == value.local_name() && param.ty == value.ty)
    }

    pub(super) fn mark_used(&mut self, operands: &[Operand]) {
        self.used.extend(operands.iter().filter_map(Operand::local_name).cloned());
    }

    pub(super) fn is_unused(&self, value: &Operand) -> bool {
        let is_new = |name: &Name| name.suffix().is_some_and(|number| number as usize > self.last_old_number);
        value.local_name().is_some_and(|name| (is_new(name) || self.is_parameter(value)) && !self.used.contains(name))
    }

    /// `iv2` becomes something like `iv.17`.
    pub(super) fn fresh_name(&mut self, stem: &str) -> Name {
        self.last_number += 1;
        let stem = stem.trim_end_matches(|letter: char| letter.is_ascii_digit());
        Name::numbered(&format!("{stem}."), self.last_number)
    }

    /// Decorates an instruction and adds it. Its result, if any, is in scope from then on.
    pub fn emit(&mut self, mut instruction: Instruction) -> Operand {
        instruction.operands.iter_mut().for_each(respell_literal);
        // An idiom that extends a condition may be asked for an `i1`.
        if matches!(instruction.op, Op::Cast(_)) && instruction.operands[0].ty == instruction.ty {
            instruction.op = Op::Cast(CastOp::BitCast);
            instruction.flags.clear();
        }
        if self.config.is_runnable {
            self.avoid_undefined_behavior(&mut instruction);
        }
        self.declare_callee(&instruction);
        self.decorate(&mut instruction);
        let initializer = self.take_initializer(&instruction);
        let result = self.emit_undecorated(instruction);
        self.current_block().instructions.extend(initializer);
        result
    }

    /// The same for an instruction given as IR.
    pub fn emit_text(&mut self, text: String) -> Operand {
        self.emit(Instruction::parse(&text, &[]).unwrap_or_else(|error| panic!("cannot parse `{text}`: {error}")))
    }

    pub(super) fn emit_load(&mut self, ty: &Type, address: Operand) -> Operand {
        self.emit(Instruction::new(ty.clone(), Op::Load { ordering: "".into() }, vec![address]))
    }

    pub(super) fn emit_undecorated(&mut self, mut instruction: Instruction) -> Operand {
        if instruction.ty != Type::Void && instruction.name.is_none() {
            instruction.name = Some(self.fresh_name("v"));
        }
        self.mark_used(&instruction.operands);
        self.budget = self.budget.saturating_sub(1);
        let result = instruction.result().unwrap_or(Operand { ty: Type::Void, value: Value::Poison });
        if is_usable_anywhere(&instruction) {
            let is_phi = instruction.op == Op::Phi;
            if self.context.is_unreachable && !is_phi && self.dice.chance(SELF_REFERENCE_PERCENT) {
                for operand in &mut instruction.operands {
                    if operand.ty == result.ty && operand.local_name().is_some() && self.dice.coin() {
                        *operand = result.clone();
                    }
                }
            }
            let is_induction = is_phi && instruction.name.as_ref().is_some_and(is_induction_name);
            self.scope.push(ScopedValue { value: result.clone(), loop_depth: self.context.loop_depth, is_induction });
        }
        match instruction.op {
            Op::Alloca { .. } => self.place_alloca(instruction),
            _ => self.current_block().instructions.push(instruction),
        }
        result
    }

    /// One of a fixed size goes to the top of the function.
    fn place_alloca(&mut self, mut alloca: Instruction) {
        let is_static = alloca.operands.is_empty();
        let initializer = self.initializer_for(&alloca);
        let mut cast = None;
        let stack_space = self.config.stack_space;
        if stack_space != 0 {
            // Idioms expect a plain `ptr`, so a cast takes over the name.
            let name = alloca.name.replace(self.fresh_name("slot"));
            alloca.ty = Type::Ptr(stack_space);
            let operands = Vec::from_iter(alloca.result());
            cast = Some(Instruction { name, ..Instruction::new(Type::PTR, Op::Cast(CastOp::AddrSpaceCast), operands) });
        }
        let instructions = if is_static { &mut self.prologue } else { &mut self.current_block().instructions };
        instructions.push(alloca);
        instructions.extend(cast);
        instructions.extend(initializer);
    }
}

pub fn store(value: Operand, address: Operand) -> Instruction {
    Instruction::new(Type::Void, Op::Store { ordering: "".into() }, vec![value, address])
}

/// Idioms name their induction variables `%iv`, `%iv2` and so on.
fn is_induction_name(name: &Name) -> bool {
    name.as_str().starts_with("iv.")
}

/// The results in a block and in those that dominate it, from the entry down. A dominator that `is_ahead` of
/// the block too is in a loop with it.
fn dominating_values(function: &Function, cfg: &Cfg, block: usize, is_ahead: &[bool]) -> Vec<ScopedValue> {
    let mut chain = vec![block];
    if cfg.is_reachable(block) {
        chain.extend(cfg.dominators(block));
    } else {
        // Every block dominates an unreachable one.
        chain.extend((0..function.blocks.len()).filter(|&other| other != block));
    }
    let mut values = Vec::new();
    for &dominator in chain.iter().rev() {
        let loop_depth = usize::from(is_ahead[block] && is_ahead[dominator]);
        for instruction in &function.blocks[dominator].instructions {
            if is_usable_anywhere(instruction)
                && let Some(value) = instruction.result()
            {
                let is_induction = loop_depth > 0 && instruction.op == Op::Phi && matches!(value.ty, Type::Int(2..));
                values.push(ScopedValue { value, loop_depth, is_induction });
            }
        }
    }
    values
}

/// Idioms write `1` and `0.5` whatever the type.
fn respell_literal(operand: &mut Operand) {
    match &operand.value {
        Value::Int(value) => *operand = Operand::int(&operand.ty, *value),
        Value::Float(text) => {
            let lane = match text.parse() {
                Ok(number) => constants::float(&operand.ty, number),
                Err(_) => operand.value.clone(),
            };
            *operand = Operand::splat(&operand.ty, lane);
        }
        _ => {}
    }
}
