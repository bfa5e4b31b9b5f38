//! Completes a function: each `"body"` becomes statements, and each use of a value that is not in scope gets one that is.

use std::ops::RangeInclusive;

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::format_smolstr;

use super::constants::constant;
use super::dialects::{Dialect, Dialects};
use super::idioms::Idiom;
use super::runnable;
use super::style::{Mix, Style};
use crate::generate::dice::Dice;
use crate::mlir::{Block, Module, Op, Text, Value};

/// The operation that stands for some statements.
pub const BODY: &str = "body";
/// How many statements it stands for.
const STATEMENTS_PER_BODY: RangeInclusive<usize> = 1..=4;
/// How deeply regions nest.
const MAX_DEPTH: usize = 4;
/// How often a nested statement uses only values from further out, which gives passes something to hoist.
const INVARIANT_PERCENT: u8 = 30;
/// Operands mostly come from this many of the latest values, which makes chains.
const RECENT_VALUES: usize = 3;
/// How often a new value is a constant, which can be folded, and not an argument.
const CONSTANT_PERCENT: u8 = 65;

struct ScopedValue {
    value: Value,
    /// How many regions of the function are around it.
    depth: usize,
    /// An affine map may take it as a dimension, though it is not the same throughout the function.
    is_dimension: bool,
    /// It is a loop's variable.
    is_induction: bool,
    /// It is known to dominate what comes next.
    dominates: bool,
}

/// Where statements go, and what they keep to.
#[derive(Clone, Copy, Default)]
struct Context {
    /// How many regions of the function are around them.
    depth: usize,
    is_pure: bool,
    /// They use nothing that was defined from the first of these depths to the second, so that they can be hoisted.
    invariant_in: Option<(usize, usize)>,
}

struct Callee {
    symbol: Text,
    arguments: Vec<Value>,
    results: Vec<Value>,
}

/// Hands out the numbers that make names unique.
struct Numbering {
    last: usize,
}

impl Numbering {
    fn next(&mut self) -> usize {
        self.last += 1;
        self.last
    }

    fn new_value(&mut self, ty: &Text) -> Value {
        Value { name: numbered("v", self.next()), ty: ty.clone() }
    }
}

pub struct Filler<'a, 'd> {
    pub dice: &'a mut Dice<'d>,
    mix: Mix,
    /// How many more idioms it may add.
    budget: usize,
    numbering: Numbering,
    scope: Vec<ScopedValue>,
    arguments: Vec<Value>,
    /// What each hole has been given.
    filled_holes: FxHashMap<Text, Value>,
    /// The functions so far.
    callees: Vec<Callee>,
}

impl<'a, 'd> Filler<'a, 'd> {
    /// It makes no name that `module` has.
    pub fn new(dice: &'a mut Dice<'d>, dialects: &'static Dialects, style: Style, module: &Module) -> Self {
        let values = module.ops.iter().flat_map(Op::definitions);
        let numbers = values.filter_map(|value| value.name.rsplit('_').next()?.parse::<u32>().ok());
        Filler {
            dice,
            mix: Mix::new(dialects, style),
            budget: 0,
            numbering: Numbering { last: numbers.max().unwrap_or(0) as usize },
            scope: Vec::new(),
            arguments: Vec::new(),
            filled_holes: FxHashMap::default(),
            callees: Vec::new(),
        }
    }

    /// The operations of an idiom that fits, with names of their own. There are none if no idiom fits.
    pub fn draw(&mut self, fits: impl Fn(&Idiom) -> bool) -> Vec<Op> {
        match self.mix.choose_idiom(self.dice, fits) {
            Some(idiom) => self.expand(idiom),
            None => Vec::new(),
        }
    }

    pub(super) fn expand(&mut self, idiom: &Idiom) -> Vec<Op> {
        let ops = self.mix.expand_idiom(self.dice, idiom);
        self.renamed(ops)
    }

    /// Renames every value, so that those from outside `ops` become holes.
    pub fn renamed(&mut self, mut ops: Vec<Op>) -> Vec<Op> {
        let number = self.numbering.next();
        for op in &mut ops {
            op.rename(|name| numbered(name, number));
        }
        ops
    }

    /// Copies that use the same values from outside.
    pub fn twins(&mut self, ops: &[Op]) -> Vec<Op> {
        let defined: FxHashSet<&Text> = ops.iter().flat_map(Op::definitions).map(|value| &value.name).collect();
        let number = self.numbering.next();
        let mut twins = ops.to_vec();
        for op in &mut twins {
            op.rename(|name| if defined.contains(name) { numbered(name, number) } else { name.clone() });
        }
        twins
    }

    /// Completes each `func.func`, with at most `budget` idioms.
    pub fn fill(&mut self, module: &mut Module, budget: usize) {
        self.callees.clear();
        let called = runnable::callees(module);
        for function in module.ops.iter_mut().filter(|op| op.is_function()) {
            let blocks = &mut function.regions[0];
            self.budget = budget;
            self.arguments = std::mem::take(&mut blocks[0].arguments);
            self.filled_holes.clear();
            self.fill_region(blocks, "func.func", Context::default());
            blocks[0].arguments = std::mem::take(&mut self.arguments);
            if self.mix.is_meant_to_run() && function.symbol().is_none_or(|symbol| !called.contains(&symbol)) {
                runnable::return_unused_values(function);
            }
            function.close_function();
            if let Some(symbol) = function.symbol() {
                let arguments = function.regions[0][0].arguments.clone();
                let return_op = function.walk().find(|op| op.name == "func.return");
                let results = return_op.map(|op| op.operands.clone()).unwrap_or_default();
                self.callees.push(Callee { symbol, arguments, results });
            }
        }
    }

    /// `parent` is the name of the operation that has the region.
    fn fill_region(&mut self, blocks: &mut [Block], parent: &str, context: Context) {
        let is_affine_loop = matches!(parent, "affine.for" | "affine.parallel");
        let outer_scope = self.scope.len();
        for (block_index, block) in blocks.iter_mut().enumerate() {
            let block_scope = self.scope.len();
            for (position, argument) in block.arguments.iter().enumerate() {
                let scoped = self.define(argument, context.depth);
                scoped.is_dimension = is_affine_loop && position == 0;
                scoped.is_induction = runnable::is_induction_variable(parent, position);
            }
            for op in std::mem::take(&mut block.ops) {
                self.add_op(op, &mut block.ops, context);
            }
            // Only the entry block is sure to dominate the others.
            for scoped in &mut self.scope[block_scope..] {
                scoped.dominates = block_index == 0;
            }
        }
        self.scope.truncate(outer_scope);
    }

    fn define(&mut self, value: &Value, depth: usize) -> &mut ScopedValue {
        let value = value.clone();
        self.scope.push(ScopedValue { value, depth, is_dimension: false, is_induction: false, dominates: true });
        self.scope.last_mut().expect("it has just been pushed")
    }

    /// Appends `op` to `ops`, after the constants that fill its holes.
    fn add_op(&mut self, mut op: Op, ops: &mut Vec<Op>, context: Context) {
        if op.name == BODY {
            return self.add_body(ops, context);
        }
        if op.property("callee").is_some() && !self.fit_call(&mut op) {
            return;
        }
        for operand in &mut op.operands {
            if self.is_in_scope(operand) {
                continue;
            }
            let value = match self.filled_holes.get(&operand.name) {
                Some(earlier) if earlier.ty == operand.ty && self.is_in_scope(earlier) => earlier.clone(),
                _ => self.value_for(operand, &op.name, ops, context),
            };
            self.filled_holes.insert(operand.name.clone(), value.clone());
            *operand = value;
        }
        for blocks in &mut op.regions {
            self.fill_region(blocks, &op.name, Context { depth: context.depth + 1, ..context });
        }
        for result in &op.results {
            self.define(result, context.depth).is_dimension = op.name == "affine.apply";
        }
        ops.push(op);
    }

    fn add_body(&mut self, ops: &mut Vec<Op>, outer: Context) {
        let depth = outer.depth;
        for _ in 0..self.dice.within(STATEMENTS_PER_BODY).min(self.budget) {
            self.budget = self.budget.saturating_sub(1);
            let mut context = outer;
            if depth > 0 && outer.invariant_in.is_none() && self.dice.chance(INVARIANT_PERCENT) {
                context.is_pure = self.dice.mostly();
                context.invariant_in = Some((self.dice.within(1..=depth), depth));
            }
            let fits = |idiom: &Idiom| {
                !idiom.is_function && (idiom.is_pure || !context.is_pure) && (!idiom.is_nest || depth < MAX_DEPTH)
            };
            for op in self.draw(fits) {
                self.add_op(op, ops, context);
            }
        }
    }

    /// Points a call of `@any` at an earlier function, and gives any call the arguments that its callee has gained.
    /// Tells whether the call can stay.
    fn fit_call(&mut self, call: &mut Op) -> bool {
        let is_new = call.property("callee") == Some("@any");
        let callee = if is_new {
            self.dice.choose(&self.callees)
        } else {
            self.callees.iter().find(|callee| Some(callee.symbol.as_str()) == call.property("callee"))
        };
        let Some(callee) = callee else { return !is_new };
        if is_new {
            call.set_property("callee", &callee.symbol);
            call.results = callee.results.iter().map(|result| self.numbering.new_value(&result.ty)).collect();
        }
        for argument in callee.arguments.iter().skip(call.operands.len()) {
            call.operands.push(self.numbering.new_value(&argument.ty));
        }
        true
    }

    fn is_in_scope(&self, value: &Value) -> bool {
        self.scope.iter().rev().any(|scoped| scoped.value == *value) || self.arguments.contains(value)
    }

    /// The start of a hole's name may ask for an argument, a step, or a dimension of an affine map.
    fn value_for(&mut self, hole: &Value, user: &str, ops: &mut Vec<Op>, context: Context) -> Value {
        let wants_argument = hole.name.starts_with("varg");
        let wants_step = hole.name.starts_with("vstep");
        let wants_dimension = hole.name.starts_with("vdim");
        let is_map_operand = user.starts_with("affine.") && hole.ty == "index";
        let small_constants =
            runnable::small_constants(user, hole).filter(|_| self.mix.is_meant_to_run() && !self.dice.rarely());
        let is_usable = |scoped: &&ScopedValue| {
            let varies = context.invariant_in.is_some_and(|(from, to)| (from..=to).contains(&scoped.depth));
            let suits_map = !is_map_operand || scoped.depth == 0 || (wants_dimension && scoped.is_dimension);
            let suits_hole = !wants_argument && !wants_step && (small_constants.is_none() || scoped.is_induction);
            scoped.dominates && scoped.value.ty == hole.ty && suits_map && suits_hole && !varies
        };
        let locals = self.scope.iter().rev().filter(is_usable).map(|scoped| &scoped.value);
        let arguments = self.arguments.iter().filter(|argument| argument.ty == hole.ty && !wants_step);
        let limit = if self.dice.mostly() { RECENT_VALUES } else { usize::MAX };
        // Bounds have few values to choose from, and a loop with the same for both would never run.
        let is_bound = small_constants.is_some() && runnable::is_bound(hole);
        if let Some(value) = self.dice.among(locals.chain(arguments).take(limit))
            && if is_bound { self.dice.sometimes() } else { self.dice.mostly() }
        {
            return value.clone();
        }
        let value = self.numbering.new_value(&hole.ty);
        let small = small_constants.map(|choices| format!("{} : {}", self.dice.word(choices), hole.ty));
        if let Some(text) = small.or_else(|| constant(self.dice, &hole.ty, wants_step))
            && self.mix.dialects.has(Dialect::Arith)
            && !wants_argument
            && (wants_step || self.dice.chance(CONSTANT_PERCENT))
        {
            let mut op = Op { results: vec![value.clone()], ..Op::new("arith.constant") };
            op.set_property("value", &text);
            ops.push(op);
            self.define(&value, context.depth);
        } else {
            self.arguments.push(value.clone());
        }
        value
    }
}

fn numbered(name: &str, number: usize) -> Text {
    format_smolstr!("v{}_{number}", name.trim_start_matches('v'))
}
