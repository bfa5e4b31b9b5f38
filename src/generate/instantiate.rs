//! Adds a fragment to a function: its blocks in order, each seeing the values of the blocks that dominate it.

use rustc_hash::FxHashMap;

use super::builder::{Builder, ScopedValue};
use super::fragment::{Fragment, Placeholder, outline};
use crate::ir::{Block, CallKind, Cfg, Instruction, Name, Op, Operand, Reference, Type};

/// How many phis a join may gain beyond those in its idiom.
const MAX_EXTRA_PHIS: usize = 2;
/// How often all of an idiom's holes get distinct values. Otherwise a simpler fold often takes the pattern apart first.
const DISTINCT_PERCENT: u8 = 75;

/// From the names in a fragment to those in the function.
#[derive(Default)]
struct ValueMap {
    /// Results and filled holes. One name with two types is two holes.
    values: FxHashMap<Operand, Operand>,
    /// A fragment's block may grow into several. Branches go to the first of them, and phis name the last.
    first_blocks: FxHashMap<Name, Name>,
    last_blocks: FxHashMap<Name, Name>,
}

impl ValueMap {
    fn remap(&self, instruction: &mut Instruction) {
        let blocks = if instruction.op == Op::Phi { &self.last_blocks } else { &self.first_blocks };
        for operand in &mut instruction.operands {
            let Some(name) = operand.local_name() else { continue };
            let mapped = match operand.ty {
                Type::Label => blocks.get(name).cloned().map(Operand::label),
                _ => self.values.get(operand).cloned(),
            };
            if let Some(mapped) = mapped {
                *operand = mapped;
            }
        }
        instruction.rename(&|reference| match reference {
            Reference::Block { block, .. } => self.first_blocks.get(block).cloned(),
            _ => None,
        });
    }

    fn is_open_hole(&self, operand: &Operand) -> bool {
        operand.ty != Type::Label && operand.local_name().is_some() && !self.values.contains_key(operand)
    }
}

/// The state of adding one fragment. Its tables have a row for each of the fragment's blocks.
struct Instantiation {
    cfg: Cfg,
    map: ValueMap,
    /// The holes to fill before each block ends.
    holes_for_successors: Vec<Vec<Operand>>,
    /// What each finished block has added to the scope.
    defined: Vec<Vec<ScopedValue>>,
    /// Where the phis went, as indices into the builder's blocks. They are remapped last, as they refer to later blocks.
    phis: Vec<(usize, usize)>,
    /// Whether the holes get distinct values, and if so those that no further one is to get.
    are_distinct: bool,
    taken: Vec<Operand>,
}

impl Builder<'_, '_> {
    /// Returns the result of the last instruction. `bound` fills some holes in advance.
    pub(super) fn instantiate(&mut self, mut fragment: Fragment, bound: Vec<(Name, Operand)>) -> Option<Operand> {
        self.add_symbols_of(&mut fragment);
        let function = outline(fragment.blocks);
        let cfg = Cfg::new(&function);
        let mut blocks = function.blocks;
        self.add_extra_phis(&mut blocks, &cfg);
        let mut map = self.rename_all(&blocks);
        let are_distinct = self.dice.chance(DISTINCT_PERCENT);
        // In a loop or a branch, it is the idiom's own results that make a hole's value vary.
        let taken = if are_distinct && blocks.len() == 1 { map.values.values().cloned().collect() } else { Vec::new() };
        for (hole, value) in bound {
            map.values.insert(Operand::local(value.ty.clone(), hole), value);
        }
        let holes_for_successors = holes_for_successors(&blocks, &cfg, &map);
        let mut state = Instantiation {
            cfg,
            map,
            holes_for_successors,
            defined: Vec::new(),
            phis: Vec::new(),
            are_distinct,
            taken,
        };

        let outer_context = self.context.clone();
        let outer_scope = self.scope.len();
        let mut result = None;
        for (index, block) in blocks.into_iter().enumerate() {
            if index > 0 {
                self.context = outer_context.clone();
                self.scope.truncate(outer_scope);
                self.enter_block(&state, index, &block.name);
            }
            let block_scope = self.scope.len();
            for mut instruction in block.instructions {
                self.fill_operands(&mut state, index, &mut instruction);
                if ends_block(&instruction) {
                    self.prepare_terminator(&state, index, block_scope, &mut instruction);
                }
                result = self.add_instruction(instruction);
            }
            state.map.last_blocks.insert(block.name, self.current_block().name.clone());
            state.defined.push(self.scope[block_scope..].to_vec());
        }
        for (block, position) in state.phis {
            state.map.remap(&mut self.blocks[block].instructions[position]);
        }
        self.context = outer_context;
        result
    }

    /// Starts the fragment's block at `index`, with the values of its dominators in scope.
    fn enter_block(&mut self, state: &Instantiation, index: usize, name: &Name) {
        self.blocks.push(Block::new(state.map.first_blocks[name].clone()));
        self.context.nesting += 1;
        self.context.is_unreachable |= !state.cfg.is_reachable(index);
        self.context.loop_depth += usize::from(state.cfg.is_in_cycle(index));
        let depth = self.context.loop_depth;
        let nearest_first: Vec<usize> = state.cfg.dominators(index).collect();
        for &dominator in nearest_first.iter().rev() {
            for scoped in &state.defined[dominator] {
                // After its loop, an induction variable is a value like any other.
                let is_induction = scoped.is_induction && scoped.loop_depth <= depth;
                let loop_depth = scoped.loop_depth.min(depth);
                self.scope.push(ScopedValue { value: scoped.value.clone(), loop_depth, is_induction });
            }
        }
    }

    /// Gives an instruction of the block at `index` its name and its operands.
    fn fill_operands(&mut self, state: &mut Instantiation, index: usize, instruction: &mut Instruction) {
        instruction.name = instruction.result().and_then(|result| state.map.values[&result].local_name().cloned());
        if instruction.op == Op::Phi {
            state.phis.push((self.blocks.len() - 1, self.current_block().instructions.len()));
            return;
        }
        let for_successors = if ends_block(instruction) { state.holes_for_successors[index].as_slice() } else { &[] };
        for hole in instruction.operands.iter().chain(for_successors) {
            if state.map.is_open_hole(hole)
                && let Some(name) = hole.local_name()
            {
                std::mem::swap(&mut self.avoided, &mut state.taken);
                // Nothing may come before a pad such as `catchswitch`, and an invariant takes no instruction.
                let is_pad = instruction.is_pad();
                let value = if is_pad { self.invariant(&hole.ty) } else { self.fill_hole(name, &hole.ty, instruction) };
                std::mem::swap(&mut self.avoided, &mut state.taken);
                if state.are_distinct {
                    state.taken.push(value.clone());
                }
                self.used.extend(value.local_name().cloned());
                state.map.values.insert(hole.clone(), value);
            }
        }
        state.map.remap(instruction);
    }

    /// Uses the values that are about to go out of scope, and gives a back edge its metadata.
    fn prepare_terminator(
        &mut self,
        state: &Instantiation,
        index: usize,
        block_scope: usize,
        terminator: &mut Instruction,
    ) {
        let cfg = &state.cfg;
        let last_call = self.current_block().instructions.last().and_then(Instruction::call);
        let follows_musttail = last_call.is_some_and(|call| call.kind == CallKind::MustTail);
        if !terminator.is_pad() && !follows_musttail {
            let stays_in_scope = cfg.dominates(index, cfg.successors.len() - 1);
            if !stays_in_scope || !self.dice.mostly() {
                self.mark_used(&terminator.operands);
                self.keep_unused_alive(block_scope);
            }
        }
        if let Some(hints) = Builder::take_written_loop_hints(terminator) {
            self.attach_loop_id(terminator, &hints);
        } else if terminator.op == Op::Br && cfg.is_latch(index) {
            let features = self.config.features;
            if features.parallel_loops.is_on() || features.loop_hints.roll(self.dice) {
                self.add_loop_hints(terminator);
            }
        }
    }

    /// Adds an instruction, or whatever a placeholder stands for.
    fn add_instruction(&mut self, instruction: Instruction) -> Option<Operand> {
        let Some(placeholder) = Placeholder::of(&instruction) else {
            let starts_funclet = matches!(instruction.opcode(), "catchpad" | "cleanuppad");
            let result = self.emit(instruction);
            if starts_funclet {
                self.context.is_straight_line = true;
                self.context.funclet = Some(result.clone());
            }
            return (result.ty != Type::Void).then_some(result);
        };
        match placeholder {
            Placeholder::Body => self.body(),
            Placeholder::StraightLine => self.straight_line_statement(),
            Placeholder::CopyEarlier => self.copy_earlier(),
            Placeholder::SlpTree => self.slp_tree(),
            Placeholder::RandomCfg => self.random_cfg(),
            Placeholder::RandomDag => self.random_dag(),
            Placeholder::RandomNest => self.random_nest(),
            Placeholder::CallAny => {
                self.call(None, instruction.operands);
            }
            Placeholder::AnyIntrinsic => self.any_intrinsic(),
            Placeholder::DeoptimizeReturn => self.deoptimize_return(),
            Placeholder::Return => self.return_any(),
            Placeholder::MusttailReturn => self.musttail_return(),
        }
        None
    }

    /// Gives the fragment's blocks and results names of their own, and counts those that it uses itself as used.
    fn rename_all(&mut self, blocks: &[Block]) -> ValueMap {
        let mut map = ValueMap::default();
        for block in &blocks[1..] {
            map.first_blocks.insert(block.name.clone(), self.fresh_name(block.name.as_str()));
        }
        let instructions = blocks.iter().flat_map(|block| &block.instructions);
        for instruction in instructions.clone() {
            if let Some(name) = &instruction.name {
                let renamed = Operand::local(instruction.ty.clone(), self.fresh_name(name.as_str()));
                map.values.insert(Operand::local(instruction.ty.clone(), name.clone()), renamed);
            }
        }
        for operand in instructions.flat_map(|instruction| &instruction.operands) {
            if let Some(renamed) = map.values.get(operand) {
                self.used.extend(renamed.local_name().cloned());
            }
        }
        map
    }

    /// Merges values at joins. In a loop's header, that makes recurrences.
    fn add_extra_phis(&mut self, blocks: &mut [Block], cfg: &Cfg) {
        for join in (1..blocks.len()).filter(|&block| cfg.predecessors[block].len() > 1) {
            for number in 0..MAX_EXTRA_PHIS {
                if !(self.dice.coin() && self.config.features.extra_phis.roll(self.dice)) {
                    continue;
                }
                let ty = self.config.palette.any(self.dice);
                let hole_kind = if self.dice.sometimes() { "Const" } else { "in" };
                let mut operands = Vec::new();
                for &predecessor in &cfg.predecessors[join] {
                    let hole = Name::new(&format!("{hole_kind}{join:02}{number}{predecessor:02}"));
                    operands.push(Operand::local(ty.clone(), hole));
                    operands.push(Operand::label(blocks[predecessor].name.clone()));
                }
                let name = Some(Name::new(&format!("merged{join:02}{number}")));
                blocks[join].instructions.insert(0, Instruction { name, ..Instruction::new(ty, Op::Phi, operands) });
            }
        }
    }
}

fn ends_block(instruction: &Instruction) -> bool {
    instruction.is_terminator()
        || matches!(
            Placeholder::of(instruction),
            Some(Placeholder::Return | Placeholder::MusttailReturn | Placeholder::DeoptimizeReturn)
        )
        || instruction.successors().next().is_some()
}

/// For each block, the holes to fill before it ends: the values that it gives to phis, and those that several of the
/// blocks below it share.
fn holes_for_successors(blocks: &[Block], cfg: &Cfg, map: &ValueMap) -> Vec<Vec<Operand>> {
    let mut holes_by_block = vec![Vec::new(); blocks.len()];
    if blocks.len() == 1 {
        return holes_by_block;
    }
    let index_of = |label: &Operand| blocks.iter().position(|block| Some(&block.name) == label.local_name());
    // Each hole, with the nearest block that dominates all of its uses.
    let mut holes: Vec<(&Operand, usize)> = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        for instruction in &block.instructions {
            for (position, operand) in instruction.operands.iter().enumerate() {
                if !map.is_open_hole(operand) {
                    continue;
                }
                let use_block = match instruction.op {
                    Op::Phi => instruction.operands.get(position + 1).and_then(index_of).unwrap_or(index),
                    _ => index,
                };
                match holes.iter_mut().find(|(hole, _)| *hole == operand) {
                    Some((_, dominator)) => *dominator = cfg.common_dominator(*dominator, use_block),
                    None => holes.push((operand, use_block)),
                }
            }
        }
    }
    for (hole, dominator) in holes {
        holes_by_block[dominator].push(hole.clone());
    }
    holes_by_block
}
