//! Puts a case of MLIR together: a few functions and a pipeline.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use anyhow::Result;
use regex::Regex;

use super::dialects::Dialects;
use super::fill::Filler;
use super::idioms::{self, Idiom};
use super::runnable;
use super::style::{self, Style};
use crate::case::{Catalogue, Command, MlirCase, Pipeline, Step, Tool};
use crate::generate::dice::{Dice, noise};
use crate::generate::idiom_file::{IdiomSummary, unknown_idiom};
use crate::generate::repertoire::Repertoire;
use crate::mlir::{Block, Module, Op};

/// The passes that move code, and those that optimize or lower what we generate, with weights. The rest have weight 1.
const PASS_WEIGHTS: &[(usize, &str)] = &[
    (24, "licm|loop-invariant|hoisting|sink"),
    (24, "^(canonicalize|inline|sccp|cse|mem2reg|sroa|remove-dead-values|int-range-optimizations)$"),
    (
        6,
        "affine|^(scf|arith|math|memref|buffer|fir|cuf|array|stack|loop|simplify|lower-vector|lift|cfg)-|memref|^convert-(scf|vector)",
    ),
];
/// How many functions a module has. A second one gives the inliner something to do.
const FUNCTION_COUNTS: [usize; 6] = [1, 1, 1, 2, 2, 3];
/// How many idioms a module's functions share.
const IDIOMS_PER_MODULE: RangeInclusive<usize> = 2..=24;
/// The same if it is meant to run. One undefined operation spoils a whole function.
const IDIOMS_IF_MEANT_TO_RUN: RangeInclusive<usize> = 2..=12;
/// How many passes a pipeline has. It is short, since it ends at the first pass that declines the IR.
const PIPELINE_LENGTHS: [usize; 7] = [1, 1, 2, 2, 3, 4, 6];
/// How many other passes run beside one in focus.
const PASSES_BESIDE_FOCUS: RangeInclusive<usize> = 0..=2;
/// How many idioms fill the bodies of an example, which should show little else than its own idiom.
const EXAMPLE_BUDGET: usize = 1;

#[derive(Clone)]
pub struct Generator {
    pub repertoire: Repertoire,
    pub dialects: &'static Dialects,
    /// One for each of the repertoire's transforms.
    pass_weights: Vec<usize>,
}

impl Generator {
    /// `focus` names the passes that most cases should run, if any.
    pub fn new(catalogue: &Catalogue, focus: &[String], dialects: &'static Dialects) -> Result<Generator> {
        idioms::try_all()?;
        let repertoire = Repertoire::with_rules(catalogue, focus, dialects.passes)?;
        let pass_weights = repertoire.transforms.iter().map(|pass| pass_weight(&pass.name)).collect();
        Ok(Generator { repertoire, dialects, pass_weights })
    }

    pub fn tool(&self) -> Tool {
        self.repertoire.catalogue.tool
    }

    /// A case of a style, which runs `command` if there is one.
    pub fn styled(&self, dice: &mut Dice, style: Style, command: Option<Command>) -> MlirCase {
        let command = command.unwrap_or_else(|| self.command(dice));
        if !self.dialects.has_idioms() {
            return MlirCase { command, module: empty_module() };
        }
        let function_count = dice.pick(FUNCTION_COUNTS);
        let budget = dice.within(if style.is_meant_to_run { IDIOMS_IF_MEANT_TO_RUN } else { IDIOMS_PER_MODULE });
        let mut module = Module::default();
        let mut filler = Filler::new(dice, self.dialects, style, &module);
        for number in 1..=function_count {
            for mut function in filler.draw(|idiom| idiom.is_function) {
                function.set_property("sym_name", &format!("\"f{number}\""));
                if number < function_count && filler.dice.mostly() {
                    function.set_property("sym_visibility", "\"private\"");
                }
                module.ops.push(function);
            }
        }
        filler.fill(&mut module, budget / function_count + 1);
        if style.is_meant_to_run {
            runnable::publish_uncalled_functions(&mut module);
        }
        MlirCase { command, module }
    }

    /// The case at `index` in the endless series that `seed` stands for.
    pub fn seeded(&self, seed: u64, index: u64) -> MlirCase {
        let bytes = noise(seed, index);
        let dice = &mut Dice::new(&bytes);
        let style = dice.any();
        self.styled(dice, style, None)
    }

    pub fn command(&self, dice: &mut Dice) -> Command {
        let mut steps = Vec::new();
        for _ in 0..dice.pick(PIPELINE_LENGTHS) {
            steps.extend(self.step(dice));
        }
        if let Some(pass) = self.repertoire.pass_in_focus(dice) {
            let step = self.repertoire.step(dice, pass);
            steps.truncate(dice.within(PASSES_BESIDE_FOCUS));
            steps.insert(dice.below(steps.len() + 1), step);
        }
        Command { tool: self.tool(), ..Command::new(Pipeline::from_iter(steps)) }
    }

    /// One pass, unless the tool has none.
    pub fn step(&self, dice: &mut Dice) -> Option<Step> {
        let pass = dice.weighted(self.pass_weights.iter().copied().zip(&self.repertoire.transforms))?;
        Some(self.repertoire.step(dice, pass))
    }

    pub fn idioms(&self) -> Vec<IdiomSummary> {
        self.own_idioms().map(|idiom| IdiomSummary { origin: idiom.origin, group: idiom.dialect.into() }).collect()
    }

    /// Like [`Generator::seeded`], but the case holds one idiom and as little else as possible.
    pub fn example(&self, name: &str, seed: u64, index: u64) -> Result<MlirCase> {
        let Some(idiom) = self.own_idioms().find(|idiom| idiom.origin.name == name) else {
            return Err(unknown_idiom(name, &self.idioms()));
        };
        style::check(self.dialects, idiom)?;
        let bytes = noise(seed, index);
        let dice = &mut Dice::new(&bytes);
        let module = self.module_around(dice, idiom);
        Ok(MlirCase { command: self.command(dice), module })
    }

    fn own_idioms(&self) -> impl Iterator<Item = &'static Idiom> {
        idioms::all().iter().filter(|idiom| self.dialects.has(idiom.dialect))
    }

    pub(super) fn module_around(&self, dice: &mut Dice, idiom: &Idiom) -> Module {
        let style = dice.any();
        let mut module = Module::default();
        let mut filler = Filler::new(dice, self.dialects, style, &module);
        let ops = filler.expand(idiom);
        if ops.iter().flat_map(Op::walk).any(|op| op.property("callee").is_some()) {
            module.ops.push(function_around(Vec::new()));
        }
        if idiom.is_function {
            module.ops.extend(ops);
        } else {
            module.ops.push(function_around(ops));
        }
        for (index, function) in module.ops.iter_mut().enumerate() {
            function.set_property("sym_name", &format!("\"f{}\"", index + 1));
        }
        filler.fill(&mut module, EXAMPLE_BUDGET);
        module
    }
}

fn pass_weight(name: &str) -> usize {
    static PATTERNS: LazyLock<Vec<(usize, Regex)>> = LazyLock::new(|| {
        let compile = |pattern| Regex::new(pattern).expect("the pattern is valid");
        PASS_WEIGHTS.iter().map(|&(weight, pattern)| (weight, compile(pattern))).collect()
    });
    PATTERNS.iter().find(|(_, pattern)| pattern.is_match(name)).map_or(1, |(weight, _)| *weight)
}

fn op_with_block(name: &str, ops: Vec<Op>) -> Op {
    let block = Block { label: "entry".into(), arguments: Vec::new(), ops };
    Op { regions: vec![vec![block]], ..Op::new(name) }
}

fn empty_module() -> Module {
    Module { ops: vec![op_with_block("builtin.module", Vec::new())] }
}

/// A function that returns the results of the last of `ops`.
fn function_around(mut ops: Vec<Op>) -> Op {
    let operands = ops.last().map(|op| op.results.clone()).unwrap_or_default();
    ops.push(Op { operands, ..Op::new("func.return") });
    op_with_block("func.func", ops)
}
