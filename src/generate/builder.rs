//! Adds instructions at one point of a function, using only values that dominate that point.

use rustc_hash::FxHashSet;

use super::config::{BODY, COPIED, Config, MAX_PARAMETERS};
use super::constants::{self, Constants};
use super::fragment::Fragment;
use super::idioms::{Idiom, Section, Yields};
use super::template;
use super::{Dice, attributes};
use crate::ir::{Block, CastOp, Cfg, Function, Instruction, Module, Name, Op, Operand, Param, Reference, Type, Value};

/// How many idioms are tried before giving up on one that fits.
const ATTEMPTS: usize = 4;
/// How many of the latest values count as recent.
const RECENT: usize = 3;

/// A value in scope.
#[derive(Clone)]
pub(super) struct Known {
    pub value: Operand,
    pub loop_depth: usize,
    pub is_induction: bool,
}

/// What surrounds the instructions being added.
#[derive(Clone, Default)]
pub(super) struct Context {
    pub expression_depth: usize,
    pub nesting: usize,
    pub loop_depth: usize,
    pub is_straight: bool,
    pub is_unreachable: bool,
    pub funclet: Option<Operand>,
}

pub struct Builder<'a, 'd> {
    pub dice: &'a mut Dice<'d>,
    pub constants: Constants,
    /// The instructions after the insertion point, which [`Builder::finish`] puts back.
    pub tail: Vec<Instruction>,
    /// How many more instructions to aim for.
    pub fuel: usize,
    pub(super) config: &'a Config,
    pub(super) module: &'a mut Module,
    pub(super) function: usize,
    /// The new blocks, of which the last is being added to. The first replaces the block that was split.
    pub(super) blocks: Vec<Block>,
    split: usize,
    /// The allocas, which go to the top of the function.
    pub(super) prologue: Vec<Instruction>,
    pub(super) scope: Vec<Known>,
    /// The objects that addresses are derived from.
    pub(super) bases: Vec<Operand>,
    /// The addresses that were made for an access, each with the type that it is aligned for.
    pub(super) places: Vec<(Operand, Type)>,
    pub(super) used: FxHashSet<Name>,
    pub(super) context: Context,
    /// Whether something refers to the function, so that its signature must stay.
    pub(super) is_sealed: bool,
    last_number: usize,
}

impl<'a, 'd> Builder<'a, 'd> {
    /// Starts before an instruction, which must not be a phi or a pad.
    pub fn at(
        dice: &'a mut Dice<'d>,
        config: &'a Config,
        module: &'a mut Module,
        (function, block, position): (usize, usize, usize),
    ) -> Self {
        let is_sealed = is_referenced(module, &module.functions[function].name);
        let owner = &mut module.functions[function];
        let numbers = owner.local_names().filter_map(|it| it.as_str().rsplit_once('.')?.1.parse::<u32>().ok());
        let last_number = numbers.max().unwrap_or(0) as usize;
        let cfg = Cfg::new(owner);
        let tail = owner.blocks[block].instructions.split_off(position);
        let is_unreachable = !cfg.is_reachable(block);
        let context = Context { loop_depth: cfg.is_in_cycle(block).into(), is_unreachable, ..Context::default() };
        let scope = values_above(owner, &cfg, block, context.loop_depth);
        Builder {
            dice,
            constants: Constants::new(config.features),
            tail,
            fuel: config.instructions / config.functions,
            config,
            function,
            blocks: vec![owner.blocks[block].clone()],
            split: block,
            prologue: Vec::new(),
            bases: owner.params.iter().filter(|it| it.ty == Type::PTR).map(Param::operand).collect(),
            places: Vec::new(),
            used: scope.iter().filter_map(|it| it.value.local_name().cloned()).collect(),
            scope,
            context,
            is_sealed,
            last_number,
            module,
        }
    }

    pub fn finish(mut self) {
        let (first, last) = (self.blocks[0].name.clone(), self.current().name.clone());
        let tail = std::mem::take(&mut self.tail);
        self.current().instructions.extend(tail);
        let blocks = &mut self.module.functions[self.function].blocks;
        let added = self.blocks.len();
        blocks.splice(self.split..=self.split, self.blocks);
        let successors: Vec<Name> = blocks[self.split + added - 1].successors().cloned().collect();
        for block in blocks.iter_mut().filter(|it| successors.contains(&it.name)) {
            let incoming = block.phis_mut().flat_map(|phi| &mut phi.operands);
            incoming.filter(|it| it.local_name() == Some(&first)).for_each(|it| *it = Operand::label(last.clone()));
        }
        blocks[0].instructions.splice(0..0, self.prologue);
    }

    pub(super) fn current(&mut self) -> &mut Block {
        self.blocks.last_mut().expect("there is always a block")
    }

    pub(super) fn owner(&mut self) -> &mut Function {
        &mut self.module.functions[self.function]
    }

    pub(super) fn is_parameter(&self, value: &Operand) -> bool {
        self.module.functions[self.function].params.iter().any(|it| it.operand() == *value)
    }

    pub(super) fn fresh_name(&mut self, stem: &str) -> Name {
        self.last_number += 1;
        Name::numbered(&format!("{}.", stem.trim_end_matches(|it: char| it.is_ascii_digit())), self.last_number)
    }

    /// Decorates an instruction and adds it. Its result, if any, is in scope from then on.
    pub(super) fn emit(&mut self, mut instruction: Instruction) -> Operand {
        instruction.operands.iter_mut().for_each(respell_literal);
        // An idiom that extends a condition may be asked for an `i1`.
        if matches!(instruction.op, Op::Cast(_)) && instruction.operands[0].ty == instruction.ty {
            (instruction.op, instruction.flags) = (Op::Cast(CastOp::BitCast), Vec::new());
        }
        if self.config.is_runnable {
            self.tame(&mut instruction);
        }
        self.declare_callee(&instruction);
        self.decorate(&mut instruction);
        let initializer = self.take_initializer(&instruction);
        let result = self.emit_plain(instruction);
        self.current().instructions.extend(initializer);
        result
    }

    pub(super) fn emit_plain(&mut self, mut instruction: Instruction) -> Operand {
        if instruction.ty != Type::Void && instruction.name.is_none() {
            instruction.name = Some(self.fresh_name("v"));
        }
        self.used.extend(instruction.operands.iter().filter_map(Operand::local_name).cloned());
        self.fuel = self.fuel.saturating_sub(1);
        let result = instruction.result().unwrap_or(Operand { ty: Type::Void, value: Value::Poison });
        // Where nothing runs, an instruction may use its own result.
        if self.context.is_unreachable
            && instruction.op != Op::Phi
            && is_free_to_use(&instruction)
            && self.dice.chance(30)
        {
            let alike = instruction.operands.iter_mut().filter(|it| it.ty == result.ty && it.local_name().is_some());
            alike.filter(|_| self.dice.coin()).for_each(|it| *it = result.clone());
        }
        if is_free_to_use(&instruction) {
            let is_induction = instruction.op == Op::Phi && instruction.name.as_ref().is_some_and(is_induction_name);
            self.scope.push(Known { value: result.clone(), loop_depth: self.context.loop_depth, is_induction });
        }
        match instruction.op {
            Op::Alloca { .. } => self.place_alloca(instruction),
            _ => self.current().instructions.push(instruction),
        }
        result
    }

    /// Adds one instruction, given as IR.
    pub(super) fn line(&mut self, text: String) -> Operand {
        self.emit(Instruction::parse(&text, &[]).unwrap_or_else(|error| panic!("cannot parse `{text}`: {error}")))
    }

    fn place_alloca(&mut self, mut alloca: Instruction) {
        let is_static = alloca.operands.is_empty();
        let (mut cast, mut initializer) = (None, None);
        if let (Op::Alloca { allocated }, Some(slot), true) = (&alloca.op, alloca.result(), self.config.is_runnable) {
            let operands = vec![Operand::zero(allocated), slot];
            let store = Instruction::new(Type::Void, Op::Store { ordering: "".into() }, operands);
            initializer = Some(store).filter(|_| is_static && alloca.flags.is_empty() && !allocated.is_scalable());
        }
        if let space @ 1.. = self.config.target.stack_space() {
            alloca.ty = Type::Ptr(space);
            let name = alloca.name.replace(self.fresh_name("slot"));
            let operands = Vec::from_iter(alloca.result());
            cast = Some(Instruction { name, ..Instruction::new(Type::PTR, Op::Cast(CastOp::AddrSpaceCast), operands) });
        }
        let place = if is_static { &mut self.prologue } else { &mut self.current().instructions };
        place.extend([alloca].into_iter().chain(cast).chain(initializer));
    }

    /// Adds an idiom of this case's themes, and mostly uses what it yields.
    pub fn statement(&mut self) {
        for _ in 0..ATTEMPTS {
            let Some(section) = self.dice.weighted(self.config.sections.iter().copied()) else { return };
            let ty = section.yields.draw(self.dice, &self.config.palette);
            let Some(sketch) = self.sketch(section, &ty) else { continue };
            if section.yields == Yields::Nothing {
                self.instantiate(sketch, Vec::new());
            } else if let Some(value) = self.evaluate(sketch).filter(|_| self.dice.coin()) {
                self.keep_alive(value);
            }
            return;
        }
    }

    pub(super) fn body(&mut self) {
        let count = self.dice.within(BODY);
        (0..count).for_each(|done| {
            // Loops would often be empty if the first statement needed fuel too.
            if self.fuel > 0 || (done == 0 && self.context.nesting <= 1 && self.context.expression_depth == 0) {
                self.deeper(Builder::statement);
            }
        });
    }

    /// Keeps an idiom that holds itself from doing so for ever.
    fn deeper(&mut self, add: fn(&mut Self)) {
        let outer = self.context.clone();
        if self.fuel == 0 {
            self.context.nesting += 1;
        }
        add(self);
        self.context = outer;
    }

    /// One of a section's idioms, if it is possible here.
    pub(super) fn sketch(&mut self, section: &Section, ty: &Type) -> Option<Fragment> {
        let may_branch = !self.context.is_straight && self.context.nesting < self.config.nesting;
        let idiom = self.dice.weighted(section.idioms.iter().map(|idiom| (idiom.weight, idiom)))?;
        let fragment = self.expand_idiom(idiom, ty)?;
        let has_type = section.yields == Yields::Nothing || fragment.result_type() == Some(ty);
        (has_type && (may_branch || !fragment.has_control_flow())).then_some(fragment)
    }

    pub(super) fn expand_idiom(&mut self, idiom: &Idiom, ty: &Type) -> Option<Fragment> {
        let text = template::expand(self.dice, self.config, ty, &idiom.text)?;
        let text = text.replace("@this", &format!("@{}", self.owner().name));
        let sketch = Fragment::parse(&text).unwrap_or_else(|error| panic!("{}", idiom.origin.error(error)));
        self.if_possible(sketch)
    }

    pub(super) fn expand_text(&mut self, idiom: &str, ty: &Type) -> Option<Fragment> {
        let text = template::expand(self.dice, self.config, ty, idiom)?;
        self.if_possible(Fragment::of(&text))
    }

    fn if_possible(&mut self, sketch: Fragment) -> Option<Fragment> {
        // A `swifterror` or `inalloca` slot can't be cast to another address space.
        let is_special = |it: &Instruction| matches!(it.op, Op::Alloca { .. }) && !it.flags.is_empty();
        if self.config.target.stack_space() != 0 && sketch.blocks.iter().flat_map(|it| &it.instructions).any(is_special)
        {
            return None;
        }
        let owner = self.owner();
        let agrees = |wanted: &crate::ir::Text| owner.attribute(wanted.keyword()).is_none_or(|it| it == wanted);
        sketch.attributes.iter().all(agrees).then_some(sketch)
    }

    pub(super) fn sketch_yielding(&mut self, ty: &Type) -> Option<Fragment> {
        let sections = self.config.sections.iter().copied().filter(|(_, it)| it.yields.includes(ty));
        (0..ATTEMPTS).find_map(|_| {
            let section = self.dice.weighted(sections.clone())?;
            self.sketch(section, ty)
        })
    }

    /// Realizes a sketch that yields a value. What it computes on the way mostly stays its own.
    fn evaluate(&mut self, sketch: Fragment) -> Option<Operand> {
        let outer = self.scope.len();
        let value = self.instantiate(sketch, Vec::new());
        if !self.config.features.shared_values.roll(self.dice) {
            let mut inner = self.scope.split_off(outer);
            inner.retain(|it| Some(&it.value) == value.as_ref());
            self.scope.extend(inner);
        }
        value
    }

    /// A new expression, or a value that is there already.
    pub fn value(&mut self, ty: &Type) -> Operand {
        let may_grow = self.fuel > 0 && self.context.expression_depth < self.config.expression_depth;
        // A condition that is only a parameter tells the optimizer nothing.
        let grows = if *ty.scalar() == Type::I1 && self.context.expression_depth == 0 {
            self.dice.mostly()
        } else {
            may_grow && self.dice.coin()
        };
        let grown = if grows { self.expression(ty) } else { None };
        grown.unwrap_or_else(|| self.leaf(ty))
    }

    pub fn expression(&mut self, ty: &Type) -> Option<Operand> {
        // Idioms are parsed without the module's named types.
        let mut is_named = false;
        ty.visit_references(&mut |_| is_named = true);
        let sketch = self.sketch_yielding(ty).filter(|_| !is_named)?;
        self.context.expression_depth += 1;
        let value = self.evaluate(sketch);
        self.context.expression_depth -= 1;
        value
    }

    /// A value that takes no new instruction, or else a load.
    pub fn leaf(&mut self, ty: &Type) -> Operand {
        if !ty.is_ptr() && self.dice.coin() && self.config.features.constant_operands.roll(self.dice) {
            return self.constant(ty);
        }
        self.existing(ty, |_| true).unwrap_or_else(|| {
            let address = self.address(ty);
            self.emit(Instruction::new(ty.clone(), Op::Load { ordering: "".into() }, vec![address]))
        })
    }

    /// A value in scope, or a new parameter. One that nothing uses yet comes first.
    pub(super) fn existing(&mut self, ty: &Type, fits: impl Fn(&Known) -> bool) -> Option<Operand> {
        let params = self.module.functions[self.function].params.iter().filter(|it| it.ty == *ty).map(Param::operand);
        let locals = self.scope.iter().filter(|it| it.value.ty == *ty && fits(it)).map(|it| it.value.clone());
        let candidates: Vec<Operand> = params.chain(locals).collect();
        let wants_more = candidates.is_empty() || (candidates.len() < RECENT && self.dice.sometimes());
        if let Some(param) = wants_more.then(|| self.new_parameter(ty)).flatten() {
            return Some(param);
        }
        let unused = candidates.iter().rfind(|it| it.local_name().is_some_and(|name| !self.used.contains(name)));
        let recent = &candidates[candidates.len().saturating_sub(RECENT)..];
        let found = match unused {
            Some(unused) if self.dice.coin() => Some(unused),
            _ if self.dice.coin() => self.dice.choose(recent),
            _ => self.dice.choose(&candidates),
        };
        found.cloned()
    }

    pub(super) fn new_parameter(&mut self, ty: &Type) -> Option<Operand> {
        if self.is_sealed || self.owner().params.len() >= MAX_PARAMETERS {
            return None;
        }
        let attributes = attributes::for_parameter(self.dice, self.config.features, ty);
        let param = Param { ty: ty.clone(), attributes, name: self.fresh_name("a") };
        let operand = param.operand();
        self.owner().params.push(param);
        Some(operand)
    }

    /// Gives a value an effect, so that it outlives the first clean-up.
    pub(super) fn keep_alive(&mut self, value: Operand) {
        if self.config.features.opaque_uses.roll(self.dice) {
            self.line(format!("call void @use.{}({value})", value.ty.mangled()));
        } else {
            let address = self.output_address(&value.ty);
            self.emit(Instruction::new(Type::Void, Op::Store { ordering: "".into() }, vec![value, address]));
        }
    }

    /// Does so for most of the values in scope, from the one at `first` on, that nothing uses.
    pub fn keep_unused_alive(&mut self, first: usize) {
        for index in first..self.scope.len() {
            let value = self.scope[index].value.clone();
            if value.local_name().is_some_and(|it| !self.used.contains(it)) && !self.dice.rarely() {
                self.keep_alive(value);
            }
        }
    }

    /// Repeats a few instructions from earlier in the function, which makes redundancy.
    pub(super) fn echo(&mut self) {
        let earlier = self.blocks.iter().rev().filter(|it| !it.instructions.is_empty()).take(RECENT);
        let source = self.dice.among(earlier).map(|it| it.instructions.clone());
        self.copy_some(&source.unwrap_or_default());
    }

    /// Copies a run of instructions. Operands that aren't in scope here are replaced.
    pub fn copy_some(&mut self, source: &[Instruction]) {
        let source: Vec<&Instruction> = source.iter().filter(|it| self.can_copy(it)).collect();
        let end = if self.dice.coin() { source.len() } else { self.dice.below(source.len() + 1) };
        let mut copies: Vec<(Name, Operand)> = Vec::new();
        for &original in &source[end.saturating_sub(self.dice.within(1..=COPIED))..end] {
            let mut copy = Instruction { name: None, attachments: Vec::new(), ..original.clone() };
            for operand in &mut copy.operands {
                let Some(name) = operand.local_name() else { continue };
                let is_parameter = self.is_parameter(operand);
                if let Some((_, new)) = copies.iter().find(|(old, _)| old == name) {
                    *operand = new.clone();
                } else if !is_parameter && !self.scope.iter().any(|it| it.value == *operand) {
                    *operand = self.leaf(&operand.ty);
                }
            }
            let result = self.emit(copy);
            copies.extend(original.name.clone().map(|name| (name, result)));
        }
    }

    fn can_copy(&self, instruction: &Instruction) -> bool {
        let mut is_portable = instruction.operands.iter().all(|it| it.ty.is_data());
        let bare = Instruction { attachments: Vec::new(), ..instruction.clone() };
        bare.visit_references(&mut |reference| {
            is_portable &= match reference {
                Reference::Local(_) => true,
                Reference::Global(name) => instruction.callee() == Some(&name) || self.module.has_symbol(&name),
                _ => false,
            };
        });
        let is_placed = matches!(instruction.op, Op::Phi | Op::Alloca { .. } | Op::Opaque { .. });
        is_portable && !is_placed && !instruction.is_terminator() && !super::calls::is_bound_to_its_place(instruction)
    }
}

pub(super) fn is_referenced(module: &Module, name: &Name) -> bool {
    let mut found = false;
    let mut visit = |reference| found |= matches!(reference, Reference::Global(it) if it == *name);
    module.globals.iter().for_each(|it| it.visit_references(&mut visit));
    module.instructions().flat_map(|it| &it.operands).for_each(|it| it.visit_references(&mut visit));
    found
}

/// May any later instruction use this one's result?
fn is_free_to_use(instruction: &Instruction) -> bool {
    instruction.ty.is_data()
        && !instruction.is_terminator()
        && !instruction.flags.iter().any(|it| &**it == "swifterror")
}

/// Idioms name their induction variables so.
fn is_induction_name(name: &Name) -> bool {
    name.as_str().starts_with("iv.")
}

/// The results in a block and in those that dominate it.
fn values_above(function: &Function, cfg: &Cfg, block: usize, loop_depth: usize) -> Vec<Known> {
    let mut chain: Vec<usize> = std::iter::once(block).chain(cfg.dominators(block)).collect();
    chain.reverse();
    let results = chain.into_iter().flat_map(|above| {
        let loop_depth = loop_depth.min(cfg.is_in_cycle(above).into());
        function.blocks[above].instructions.iter().filter(|it| is_free_to_use(it)).filter_map(move |it| {
            let is_induction = loop_depth > 0 && it.op == Op::Phi && matches!(it.ty, Type::Int(2..));
            Some(Known { value: it.result()?, loop_depth, is_induction })
        })
    });
    results.collect()
}

/// Idioms write `1` and `0.5` whatever the type.
fn respell_literal(operand: &mut Operand) {
    match &operand.value {
        Value::Int(value) => *operand = Operand::int(&operand.ty, *value),
        Value::Float(text) => {
            let lane = text.parse().map_or_else(|_| operand.value.clone(), |it| constants::float(&operand.ty, it));
            *operand = Operand::splat(&operand.ty, lane);
        }
        _ => {}
    }
}
