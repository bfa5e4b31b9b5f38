//! Completes a function: each `"body"` becomes statements, and each use of a value that is not in scope gets one that is.

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::format_smolstr;

use super::idioms::{Idiom, Style};
use crate::case::Tool;
use crate::generate::Dice;
use crate::mlir::{Block, Module, Op, Text, Value};

/// The operation that stands for some statements.
pub const BODY: &str = "body";
const MAX_DEPTH: usize = 4;

struct Known {
    value: Value,
    /// How many regions of the function are around it.
    depth: usize,
    /// An affine map may take it as a dimension, though it is not the same throughout the function.
    is_dimension: bool,
    /// It is known to dominate what comes next.
    is_offered: bool,
}

/// What the statements of a body keep to.
#[derive(Clone, Copy, Default)]
struct Mode {
    is_pure: bool,
    /// They use nothing that was defined from this depth to their own, so that they can be hoisted.
    invariant: Option<(usize, usize)>,
}

pub struct Filler<'a, 'd> {
    pub dice: &'a mut Dice<'d>,
    tool: Tool,
    style: Style,
    /// How many more idioms it may add.
    room: usize,
    names: std::ops::RangeFrom<usize>,
    scope: Vec<Known>,
    arguments: Vec<Value>,
    /// What each hole has been given.
    holes: FxHashMap<Text, Value>,
    /// The symbol, the arguments and the results of each function so far.
    callees: Vec<(Text, Vec<Value>, Vec<Value>)>,
}

impl<'a, 'd> Filler<'a, 'd> {
    /// It makes no name that `module` has.
    pub fn new(dice: &'a mut Dice<'d>, tool: Tool, style: Style, module: &Module) -> Self {
        let names = module
            .ops
            .iter()
            .flat_map(Op::definitions)
            .filter_map(|it| it.name.rsplit('_').next()?.parse::<u32>().ok());
        let (names, (scope, arguments, holes, callees)) = (names.max().unwrap_or(0) as usize + 1.., Default::default());
        Filler { dice, tool, style, room: 0, names, scope, arguments, holes, callees }
    }

    /// The operations of an idiom that fits, with names of their own.
    pub fn draw(&mut self, fits: impl Fn(&Idiom) -> bool) -> Vec<Op> {
        let Some(idiom) = self.style.idiom(self.tool, self.dice, fits) else { return Vec::new() };
        let ops = self.style.draw(self.tool, self.dice, idiom);
        self.renamed(ops)
    }

    pub fn renamed(&mut self, mut ops: Vec<Op>) -> Vec<Op> {
        let number = self.names.next().unwrap_or_default();
        ops.iter_mut().for_each(|op| op.rename(|name| numbered(name, number)));
        ops
    }

    /// Copies that use the same values from outside.
    pub fn twins(&mut self, ops: &[Op]) -> Vec<Op> {
        let own = FxHashSet::from_iter(ops.iter().flat_map(Op::definitions).map(|it| &it.name));
        let (number, mut twins) = (self.names.next().unwrap_or_default(), ops.to_vec());
        let rename = |name: &Text| if own.contains(name) { numbered(name, number) } else { name.clone() };
        twins.iter_mut().for_each(|op| op.rename(rename));
        twins
    }

    /// Completes each function, with at most `room` idioms.
    pub fn fill(&mut self, module: &mut Module, room: usize) {
        self.callees.clear();
        for function in module.ops.iter_mut().filter(|it| it.is_function()) {
            (self.room, self.arguments) = (room, std::mem::take(&mut function.regions[0][0].arguments));
            self.holes.clear();
            self.region(&mut function.regions[0], false, 0, Mode::default());
            function.regions[0][0].arguments = std::mem::take(&mut self.arguments);
            function.close_function();
            let returned = function.walk().find(|it| it.name == "func.return").map(|it| it.operands.clone());
            let arguments = function.regions[0][0].arguments.clone();
            self.callees.extend(function.symbol().map(|it| (it, arguments, returned.unwrap_or_default())));
        }
    }

    fn region(&mut self, blocks: &mut [Block], is_affine_loop: bool, depth: usize, mode: Mode) {
        let outer = self.scope.len();
        for (index, block) in blocks.iter_mut().enumerate() {
            let start = self.scope.len();
            block.arguments.iter().enumerate().for_each(|(at, it)| self.define(it, depth, is_affine_loop && at == 0));
            for op in std::mem::take(&mut block.ops) {
                self.statement(op, &mut block.ops, depth, mode);
            }
            self.scope[start..].iter_mut().for_each(|it| it.is_offered = index == 0);
        }
        self.scope.truncate(outer);
    }

    fn define(&mut self, value: &Value, depth: usize, is_dimension: bool) {
        self.scope.push(Known { value: value.clone(), depth, is_dimension, is_offered: true });
    }

    fn statement(&mut self, mut op: Op, ops: &mut Vec<Op>, depth: usize, mode: Mode) {
        if op.name == BODY {
            return self.body(ops, depth, mode);
        }
        if op.property("callee").is_some() && !self.fit_call(&mut op) {
            return;
        }
        let is_affine = op.name.starts_with("affine.");
        for operand in &mut op.operands {
            if !self.is_in_scope(operand) {
                let earlier =
                    self.holes.get(&operand.name).filter(|it| it.ty == operand.ty && self.is_in_scope(it)).cloned();
                let value = earlier.unwrap_or_else(|| self.value_for(operand, is_affine, ops, depth, mode));
                self.holes.insert(std::mem::replace(operand, value.clone()).name, value);
            }
        }
        let is_affine_loop = matches!(op.name.as_str(), "affine.for" | "affine.parallel");
        op.regions.iter_mut().for_each(|blocks| self.region(blocks, is_affine_loop, depth + 1, mode));
        op.results.iter().for_each(|it| self.define(it, depth, op.name == "affine.apply"));
        ops.push(op);
    }

    fn body(&mut self, ops: &mut Vec<Op>, depth: usize, outer: Mode) {
        for _ in 0..self.dice.within(1..=4).min(self.room) {
            self.room = self.room.saturating_sub(1);
            let mut mode = outer;
            if depth > 0 && outer.invariant.is_none() && self.dice.chance(30) {
                mode = Mode { is_pure: self.dice.mostly(), invariant: Some((self.dice.within(1..=depth), depth)) };
            }
            let fits =
                |it: &Idiom| !it.is_function && (it.is_pure || !mode.is_pure) && (!it.is_nest || depth < MAX_DEPTH);
            self.draw(fits).into_iter().for_each(|op| self.statement(op, ops, depth, mode));
        }
    }

    /// Has a new call name an earlier function, and gives any call what that takes now. Tells whether there is one.
    fn fit_call(&mut self, call: &mut Op) -> bool {
        let is_new = call.property("callee") == Some("@any");
        let named = self.callees.iter().find(|it| Some(it.0.as_str()) == call.property("callee"));
        let Some((symbol, arguments, results)) = (if is_new { self.dice.choose(&self.callees) } else { named }) else {
            return !is_new;
        };
        let mut fresh =
            |it: &Value| Value { name: format_smolstr!("v_{}", self.names.next().unwrap_or_default()), ..it.clone() };
        if is_new {
            call.set_property("callee", symbol);
            call.results = results.iter().map(&mut fresh).collect();
        }
        call.operands.extend(arguments.iter().skip(call.operands.len()).map(fresh));
        true
    }

    fn is_in_scope(&self, value: &Value) -> bool {
        self.scope.iter().rev().any(|it| it.value == *value) || self.arguments.contains(value)
    }

    /// The start of a hole's name may ask for an argument, a step, or a dimension of an affine map.
    fn value_for(&mut self, hole: &Value, is_affine: bool, ops: &mut Vec<Op>, depth: usize, mode: Mode) -> Value {
        const NEAR: usize = 3;
        let [is_argument, is_step, is_dimension] = ["varg", "vstep", "vdim"].map(|it| hole.name.starts_with(it));
        let is_usable = |it: &&Known| {
            let is_variant = mode.invariant.is_some_and(|(from, to)| (from..=to).contains(&it.depth));
            let suits_map = !is_affine || hole.ty != "index" || it.depth == 0 || (is_dimension && it.is_dimension);
            it.is_offered && it.value.ty == hole.ty && suits_map && !is_variant && !is_argument && !is_step
        };
        let local = self.scope.iter().rev().filter(is_usable).map(|it| &it.value);
        let usable = local.chain(self.arguments.iter().filter(|it| it.ty == hole.ty && !is_step));
        let nearest = if self.dice.mostly() { NEAR } else { usize::MAX };
        if let Some(value) = self.dice.among(usable.take(nearest)).filter(|_| self.dice.mostly()) {
            return value.clone();
        }
        let value = Value { name: format_smolstr!("v_{}", self.names.next().unwrap_or_default()), ty: hole.ty.clone() };
        match constant(self.dice, &hole.ty, is_step).filter(|_| !is_argument && (is_step || self.dice.chance(65))) {
            Some(text) => {
                let mut op = Op { results: vec![value.clone()], ..Op::new("arith.constant") };
                op.set_property("value", &text);
                ops.push(op);
                self.define(&value, depth, false);
            }
            None => self.arguments.push(value.clone()),
        }
        value
    }
}

fn numbered(name: &str, number: usize) -> Text {
    format_smolstr!("v{}_{number}", name.trim_start_matches('v'))
}

/// A constant of a type that has any.
fn constant(dice: &mut Dice, ty: &str, is_step: bool) -> Option<String> {
    if let Some(shape) = ty.strip_prefix("vector<") {
        let element = shape.trim_end_matches('>').replace("index", "i64");
        let lane = constant(dice, element.rsplit('x').next()?, false)?;
        return Some(format!("dense<{}> : {ty}", lane.split(' ').next()?));
    }
    let digits = match ty {
        "i1" => return Some(if is_step || dice.coin() { "true" } else { "false" }.into()),
        _ if is_step => dice.word("1|1|1|2|3|4"),
        "f16" | "bf16" | "f32" | "f64" => dice.word("0.0|1.0|-1.0|-0.0|2.0|0.5|60000.0"),
        "i64" | "index" if dice.rarely() => dice.word("9223372036854775807|-9223372036854775808|4294967296"),
        "i32" if dice.rarely() => dice.word("2147483647|-2147483648"),
        "index" => dice.word("0|0|0|1|1|2|3|4|7|16|-1"),
        "i8" | "i16" | "i32" | "i64" | "i128" => dice.word("0|0|1|1|-1|2|3|8|31|127|-128"),
        _ => return None,
    };
    Some(format!("{digits} : {ty}"))
}
