//! The function that an analysis speaks of: its values and blocks by their printed names, its loops, and its runs.

use std::cell::OnceCell;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::effort::Effort;
use crate::check::input_search::{FUTILE_SETUP, InputSearch, SETUP};
use crate::interpret::{Doubt, Literals, Program, Run, Stop, operation_name};
use crate::ir::{Cfg, Function, Instruction, Name, Op, Type};

/// The fuel for all runs of a function. Each step is kept, so even a thorough check gets little.
const LEAST_FUEL: u64 = 16_000;
const MOST_FUEL: u64 = 40_000;

/// An argument or an instruction's result. The arguments come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Register(pub usize);

/// Blocks and instructions go by their indices.
pub struct Examinee<'p, 'm> {
    pub program: &'p Program<'m>,
    pub function: &'m Function,
    pub effort: Effort,
    pub cfg: Cfg,
    pub instructions: Vec<&'m Instruction>,
    pub block_of: Vec<usize>,
    /// The first instruction of each block.
    pub starts: Vec<usize>,
    /// For each block, the headers of the natural loops that it is in, outermost first.
    pub nests: Vec<Vec<usize>>,
    registers: FxHashMap<&'m Name, Register>,
    blocks: FxHashMap<&'m Name, usize>,
    /// The instructions without a result by their text, unless two read the same.
    by_text: OnceCell<FxHashMap<String, Option<usize>>>,
    runs: OnceCell<Vec<Run>>,
    /// The program that a pass has made this one from.
    before: Option<&'p Program<'m>>,
}

impl<'p, 'm> Examinee<'p, 'm> {
    pub fn new(program: &'p Program<'m>, function: &'m Function, effort: Effort) -> Self {
        let cfg = Cfg::new(function);
        let instructions = function.instructions().collect_vec();
        let mut block_of = Vec::new();
        let mut starts = Vec::new();
        for (index, block) in function.blocks.iter().enumerate() {
            starts.push(block_of.len());
            block_of.extend(block.instructions.iter().map(|_| index));
        }
        let results = instructions.iter().map(|instruction| instruction.name.as_ref());
        let names = function.params.iter().map(|param| Some(&param.name)).chain(results);
        Examinee {
            program,
            function,
            effort,
            nests: loop_nests(&cfg),
            registers: names.zip(0..).filter_map(|(name, index)| Some((name?, Register(index)))).collect(),
            blocks: function.blocks.iter().map(|block| &block.name).zip(0..).collect(),
            cfg,
            instructions,
            block_of,
            starts,
            by_text: OnceCell::new(),
            runs: OnceCell::new(),
            before: None,
        }
    }

    /// Leaves out the runs that were undefined before a pass, since what an analysis has kept says nothing of them.
    pub fn made_from(self, before: &'p Program<'m>) -> Self {
        let old = before.module.function(&self.function.name).filter(|old| !old.is_declaration());
        let has_same_inputs = old.is_some_and(|old| {
            old.params.iter().map(|param| &param.ty).eq(self.function.params.iter().map(|param| &param.ty))
        });
        Examinee { before: has_same_inputs.then_some(before), ..self }
    }

    /// The runs that end without undefined behaviour. An analysis may count on there being none, even later on.
    pub fn runs(&self) -> &[Run] {
        self.runs.get_or_init(|| {
            let size = self.instructions.len() as u64;
            let budget = self.effort.budget(1, size).clamp(LEAST_FUEL, MOST_FUEL);
            let literals = Literals::of([self.function]);
            let mut inputs = InputSearch::new(&self.function.name, Vec::new(), size);
            let mut seen = FxHashSet::default();
            let mut runs = Vec::new();
            let mut spent = 0;
            // A function that has not finished by then seldom does.
            while spent < if runs.is_empty() { budget / 2 } else { budget } {
                let trial = inputs.next_trial();
                let run = self.program.trace(&trial, &literals);
                let known = seen.len();
                seen.extend(run.coverage.iter().map(|&feature| (feature, run.stop.is_none())));
                if seen.len() > known {
                    let is_starved = run.stop.is_some_and(|(stop, _)| stop == Doubt::Fuel.into());
                    inputs.keep(&trial, is_starved, run.inputs_drawn());
                }
                spent += run.spent + if run.stop.is_none() { SETUP } else { FUTILE_SETUP };
                let has_no_inputs = run.inputs_drawn() == 0;
                let is_undefined_in =
                    |before: &Program| matches!(before.trace(&trial, &literals).stop, Some((Stop::Undefined(..), _)));
                if run.stop.is_none() && !self.before.is_some_and(is_undefined_in) {
                    runs.push(run);
                    if has_no_inputs {
                        break;
                    }
                }
            }
            runs
        })
    }

    pub fn inputs_of(&self, run: &Run) -> Vec<String> {
        run.inputs(self.program, run.observations.len().saturating_sub(1))
    }

    pub fn register(&self, name: &Name) -> Option<Register> {
        self.registers.get(name).copied()
    }

    /// Of `%name`.
    pub fn register_printed_as(&self, text: &str) -> Option<Register> {
        self.register(&Name::new(text.strip_prefix('%')?))
    }

    /// Of `%name`, or of a bare name.
    pub fn block_printed_as(&self, text: &str) -> Option<usize> {
        self.blocks.get(&Name::new(text.strip_prefix('%').unwrap_or(text))).copied()
    }

    /// The instruction that LLVM has printed on this line.
    pub fn instruction_printed_as(&self, line: &str) -> Option<usize> {
        let line = line.trim();
        if line.starts_with('%') {
            let (name, _) = line.split_once(" = ")?;
            return self.definition(self.register_printed_as(name)?);
        }
        let by_text = self.by_text.get_or_init(|| {
            let mut by_text = FxHashMap::default();
            for (index, instruction) in self.instructions.iter().enumerate() {
                if instruction.name.is_none() {
                    let entry = by_text.entry(without_annotations(instruction));
                    entry.and_modify(|only| *only = None).or_insert(Some(index));
                }
            }
            by_text
        });
        // The numbers of metadata and of attribute groups depend on who prints them.
        let end = [", !", " #"].iter().filter_map(|start| line.find(start)).min().unwrap_or(line.len());
        *by_text.get(&line[..end])?
    }

    pub fn result_of(&self, instruction: usize) -> Register {
        Register(self.function.params.len() + instruction)
    }

    /// None for an argument.
    pub fn definition(&self, register: Register) -> Option<usize> {
        register.0.checked_sub(self.function.params.len())
    }

    pub fn type_of(&self, register: Register) -> &'m Type {
        match self.definition(register) {
            Some(instruction) => &self.instructions[instruction].ty,
            None => &self.function.params[register.0].ty,
        }
    }

    /// `%name`
    pub fn name_of(&self, register: Register) -> String {
        let name = match self.definition(register) {
            Some(instruction) => self.instructions[instruction].name.as_ref(),
            None => Some(&self.function.params[register.0].name),
        };
        name.map(|name| format!("%{name}")).unwrap_or_default()
    }

    pub fn block_name(&self, block: usize) -> String {
        format!("%{}", self.function.blocks[block].name)
    }

    /// What computes a value: its opcode, its intrinsic, or `argument`.
    pub fn operation_of(&self, register: Register) -> String {
        self.definition(register).map_or("argument", |index| operation_name(self.instructions[index])).into()
    }

    /// The block that defines a value.
    pub fn home_of(&self, register: Register) -> usize {
        self.definition(register).map_or(0, |instruction| self.block_of[instruction])
    }

    /// Has the first instruction run whenever the second does?
    pub fn dominates(&self, first: usize, second: usize) -> bool {
        let (a, b) = (self.block_of[first], self.block_of[second]);
        if a == b { first <= second || self.instructions[first].op == Op::Phi } else { self.cfg.dominates(a, b) }
    }

    pub fn is_header(&self, block: usize) -> bool {
        self.nests[block].last() == Some(&block)
    }

    pub fn is_in_loop(&self, block: usize, header: usize) -> bool {
        self.nests[block].contains(&header)
    }
}

fn without_annotations(instruction: &Instruction) -> String {
    let mut bare = Instruction { attachments: Vec::new(), ..instruction.clone() };
    if let Op::Call(call) = &mut bare.op {
        call.attributes.clear();
    }
    bare.to_string().trim().into()
}

fn loop_nests(cfg: &Cfg) -> Vec<Vec<usize>> {
    let mut nests = vec![Vec::new(); cfg.successors.len()];
    // In this order, a loop comes after those around it.
    for &header in &cfg.order {
        let is_latch = |block: &usize| cfg.is_reachable(*block) && cfg.dominates(header, *block);
        let mut pending = cfg.predecessors[header].iter().copied().filter(is_latch).collect_vec();
        if !pending.is_empty() {
            nests[header].push(header);
        }
        while let Some(block) = pending.pop() {
            if cfg.is_reachable(block) && nests[block].last() != Some(&header) {
                nests[block].push(header);
                pending.extend(&cfg.predecessors[block]);
            }
        }
    }
    nests
}
