//! Adds a sketch to a function: its blocks in order, each seeing the values of the blocks that dominate it.

use rustc_hash::FxHashMap;

use super::builder::{Builder, Known};
use super::fragment::Fragment;
use crate::ir::{Block, Cfg, Function, Instruction, Name, Op, Operand, Reference, Type};

/// How many phis a join may gain beyond those in its idiom.
const EXTRA_PHIS: usize = 2;

/// What the names in a sketch have come to mean.
#[derive(Default)]
struct Meanings {
    /// One name with two types is two holes.
    values: FxHashMap<Operand, Operand>,
    /// The block where each of the sketch's blocks starts, and the one where it ends.
    entries: FxHashMap<Name, Name>,
    exits: FxHashMap<Name, Name>,
}

impl Meanings {
    fn apply(&self, instruction: &mut Instruction) {
        let blocks = if instruction.op == Op::Phi { &self.exits } else { &self.entries };
        for operand in &mut instruction.operands {
            let meaning = operand.local_name().and_then(|name| match operand.ty {
                Type::Label => blocks.get(name).cloned().map(Operand::label),
                _ => self.values.get(operand).cloned(),
            });
            *operand = meaning.unwrap_or_else(|| operand.clone());
        }
        instruction.rename(&|reference| match reference {
            Reference::Block { block, .. } => self.entries.get(block).cloned(),
            _ => None,
        });
    }
}

impl Builder<'_, '_> {
    /// Returns the result of the last instruction. `bound` fills some holes in advance.
    pub(super) fn instantiate(&mut self, sketch: Fragment, bound: Vec<(Name, Operand)>) -> Option<Operand> {
        self.require(sketch.symbols, sketch.attributes);
        let mut outline = Function { blocks: sketch.blocks, ..Function::declaration(Name::new(""), Type::Void, []) };
        let cfg = Cfg::new(&outline);
        self.add_phis(&mut outline.blocks, &cfg);
        let mut meanings = self.name_all(&outline.blocks);
        meanings.values.extend(bound.into_iter().map(|(name, value)| (Operand::local(value.ty.clone(), name), value)));
        let needed_later = holes_needed_later(&outline.blocks, &cfg, &meanings);

        let (outer, outer_scope, last) = (self.context.clone(), self.scope.len(), outline.blocks.len() - 1);
        let mut defined: Vec<Vec<Known>> = Vec::new();
        let (mut phis, mut result) = (Vec::new(), None);
        for (index, block) in outline.blocks.into_iter().enumerate() {
            if index > 0 {
                self.blocks.push(Block::new(meanings.entries[&block.name].clone()));
                self.context = outer.clone();
                self.context.nesting += 1;
                self.context.is_unreachable |= !cfg.is_reachable(index);
                self.context.loop_depth += usize::from(cfg.is_in_cycle(index));
                self.enter_scope(outer_scope, cfg.dominators(index).map(|above| &defined[above]));
            }
            let own_scope = self.scope.len();
            for mut instruction in block.instructions {
                let is_end = instruction.is_terminator()
                    || matches!(instruction.opcode(), "return" | "musttail_return")
                    || instruction.successors().next().is_some();
                // Nothing may come before a `catchswitch`.
                let is_crowded = instruction.is_pad();
                instruction.name = instruction.result().and_then(|it| meanings.values[&it].local_name().cloned());
                if instruction.op == Op::Phi {
                    phis.push((self.blocks.len() - 1, self.current().instructions.len()));
                } else {
                    let later = if is_end { needed_later[index].as_slice() } else { &[] };
                    for hole in instruction.operands.iter().chain(later) {
                        self.fill_once(hole, &instruction, is_crowded, &mut meanings);
                    }
                    meanings.apply(&mut instruction);
                }
                if is_end && !is_crowded && !(cfg.dominates(index, last) && self.dice.mostly()) {
                    self.used.extend(instruction.operands.iter().filter_map(Operand::local_name).cloned());
                    self.keep_unused_alive(own_scope);
                }
                if is_end && cfg.successors[index].iter().any(|&header| cfg.dominates(header, index)) {
                    self.add_loop_hints(&mut instruction);
                }
                result = self.add(instruction);
            }
            meanings.exits.insert(block.name, self.current().name.clone());
            defined.push(self.scope[own_scope..].to_vec());
        }
        for (block, position) in phis {
            meanings.apply(&mut self.blocks[block].instructions[position]);
        }
        self.context = outer;
        result
    }

    /// Adds an instruction, or whatever a placeholder stands for.
    fn add(&mut self, instruction: Instruction) -> Option<Operand> {
        let is_funclet = matches!(instruction.opcode(), "catchpad" | "cleanuppad");
        match instruction.opcode() {
            "body" => self.body(),
            "straight_line" => {
                let was_straight = std::mem::replace(&mut self.context.is_straight, true);
                self.statement();
                self.context.is_straight = was_straight;
            }
            "copy_earlier" => self.echo(),
            "slp_tree" => self.run_of_lanes(),
            "random_cfg" => self.tangle(),
            "call_any" => drop(self.call(None, instruction.operands)),
            "return" => self.leave(),
            "musttail_return" => self.forward(),
            _ => {
                let result = self.emit(instruction);
                if is_funclet {
                    (self.context.is_straight, self.context.funclet) = (true, Some(result.clone()));
                }
                return (result.ty != Type::Void).then_some(result);
            }
        }
        None
    }

    /// Returns from the function.
    pub(super) fn leave(&mut self) {
        let ty = self.owner().result.clone();
        let operands = Vec::from_iter((ty != Type::Void).then(|| self.value(&ty)));
        self.emit(Instruction::new(Type::Void, Op::Ret, operands));
    }

    fn fill_once(&mut self, hole: &Operand, user: &Instruction, is_crowded: bool, meanings: &mut Meanings) {
        let Some(name) = hole.local_name().filter(|_| hole.ty != Type::Label && !meanings.values.contains_key(hole))
        else {
            return;
        };
        let value = if is_crowded { self.invariant(&hole.ty) } else { self.fill(name, &hole.ty, user) };
        self.used.extend(value.local_name().cloned());
        meanings.values.insert(hole.clone(), value);
    }

    /// Makes the scope that of the sketch's start, and then that of `dominators`, which come nearest first.
    fn enter_scope<'k>(&mut self, outer: usize, dominators: impl Iterator<Item = &'k Vec<Known>>) {
        self.scope.truncate(outer);
        let depth = self.context.loop_depth;
        for known in dominators.collect::<Vec<_>>().into_iter().rev().flatten() {
            let is_induction = known.is_induction && known.loop_depth <= depth;
            self.scope.push(Known {
                value: known.value.clone(),
                loop_depth: known.loop_depth.min(depth),
                is_induction,
            });
        }
    }

    /// Gives the sketch's blocks and results names of their own, and counts those that it uses itself as used.
    fn name_all(&mut self, blocks: &[Block]) -> Meanings {
        let mut meanings = Meanings::default();
        for block in &blocks[1..] {
            meanings.entries.insert(block.name.clone(), self.fresh_name(block.name.as_str()));
        }
        let instructions = || blocks.iter().flat_map(|it| &it.instructions);
        for (name, ty) in instructions().filter_map(|it| Some((it.name.as_ref()?, &it.ty))) {
            let [old, new] = [name.clone(), self.fresh_name(name.as_str())].map(|it| Operand::local(ty.clone(), it));
            meanings.values.insert(old, new);
        }
        let uses = instructions().flat_map(|it| &it.operands);
        self.used.extend(uses.filter_map(|it| meanings.values.get(it)?.local_name().cloned()));
        meanings
    }

    /// Merges values at joins. In a loop's header, that makes recurrences.
    fn add_phis(&mut self, blocks: &mut [Block], cfg: &Cfg) {
        for index in (1..blocks.len()).filter(|&it| cfg.predecessors[it].len() > 1) {
            for number in 0..EXTRA_PHIS {
                if !(self.dice.coin() && self.config.features.extra_phis.roll(self.dice)) {
                    continue;
                }
                let ty = self.config.palette.any(self.dice);
                let stem = if self.dice.sometimes() { "Const" } else { "in" };
                let incoming = cfg.predecessors[index].iter().flat_map(|&from| {
                    let hole = Name::new(&format!("{stem}{index:02}{number}{from:02}"));
                    [Operand::local(ty.clone(), hole), Operand::label(blocks[from].name.clone())]
                });
                let phi = Instruction::new(ty.clone(), Op::Phi, incoming.collect());
                let name = Some(Name::new(&format!("merged{index:02}{number}")));
                blocks[index].instructions.insert(0, Instruction { name, ..phi });
            }
        }
    }
}

/// For each block, the holes to fill before it ends: the values that it gives to phis, and those that several of the
/// blocks below it share.
fn holes_needed_later(blocks: &[Block], cfg: &Cfg, meanings: &Meanings) -> Vec<Vec<Operand>> {
    let mut places: Vec<(&Operand, usize)> = Vec::new();
    let index_of = |label: &Operand| blocks.iter().position(|it| Some(&it.name) == label.local_name());
    for (index, block) in blocks.iter().enumerate().filter(|_| blocks.len() > 1) {
        for instruction in &block.instructions {
            for (position, operand) in instruction.operands.iter().enumerate() {
                if operand.ty == Type::Label || operand.local_name().is_none() || meanings.values.contains_key(operand)
                {
                    continue;
                }
                let incoming = instruction.operands.get(position + 1).filter(|_| instruction.op == Op::Phi);
                let site = incoming.and_then(index_of).unwrap_or(index);
                match places.iter_mut().find(|(hole, _)| *hole == operand) {
                    Some((_, place)) => *place = cfg.common_dominator(*place, site),
                    None => places.push((operand, site)),
                }
            }
        }
    }
    let mut needed = vec![Vec::new(); blocks.len()];
    places.into_iter().for_each(|(hole, place)| needed[place].push(hole.clone()));
    needed
}
