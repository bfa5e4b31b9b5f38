//! Edits that the generator, the mutator and the reducer share.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::print::function_type;
use super::{Block, Module, Op, Text, Value};

/// A piece has at most this many operations, so that it is quick to run and to mutate.
const MAX_OPS_IN_PIECE: usize = 150;

/// The property that says how an operation's operands are divided into groups.
const SEGMENT_SIZES: &str = "operandSegmentSizes";

impl Module {
    /// Removes the top-level `builtin.module` if it has no attributes and no nested module. A tool adds it again.
    pub fn unwrapped(mut self) -> Module {
        let is_module = |op: &Op| op.name == "builtin.module";
        if let [op] = &mut self.ops[..]
            && is_module(op)
            && op.attributes.is_empty()
            && op.properties.is_empty()
            && let Some(body) = op.blocks_mut().next()
            && !body.ops.iter().any(is_module)
        {
            return Module { ops: std::mem::take(&mut body.ops) };
        }
        self
    }

    /// The module itself if it is small. Otherwise each small function, with the declarations and globals that it names.
    /// A downstream dialect has its own kind of function, such as `hw.module`, so any operation with a body counts.
    pub fn pieces(self) -> Vec<Module> {
        let has_body = |op: &Op| op.name != "builtin.module" && op.blocks().any(|block| !block.ops.is_empty());
        let is_function: fn(&Op) -> bool = if self.walk().any(Op::is_function) { Op::is_function } else { has_body };
        if self.is_small() {
            return if self.walk().any(is_function) { vec![self] } else { Vec::new() };
        }
        let (functions, others): (Vec<_>, Vec<_>) = self.ops.into_iter().partition(is_function);
        let mut pieces = Vec::new();
        for function in functions {
            let properties = function.walk().flat_map(|op| &op.properties);
            let mentioned: FxHashSet<&str> =
                properties.filter_map(|property| property.split_once(" = ")).map(|(_name, value)| value).collect();
            let is_needed = |op: &&Op| op.symbol().is_some_and(|symbol| mentioned.contains(symbol.as_str()));
            let mut piece = Module { ops: others.iter().filter(is_needed).cloned().collect() };
            piece.ops.push(function);
            if piece.is_small() {
                pieces.push(piece);
            }
        }
        pieces
    }

    fn is_small(&self) -> bool {
        self.walk().nth(MAX_OPS_IN_PIECE).is_none()
    }

    /// Applies [`Op::close_function`] to each function.
    pub fn close_functions(&mut self) {
        self.for_each_op(Op::close_function);
    }

    /// Visits each operation after those that it holds.
    pub fn for_each_op(&mut self, mut visit: impl FnMut(&mut Op)) {
        for op in &mut self.ops {
            op.for_each_op(&mut visit);
        }
    }

    pub fn for_each_block(&mut self, mut visit: impl FnMut(&mut Block)) {
        self.for_each_op(|op| op.blocks_mut().for_each(&mut visit));
    }

    /// Gives each use of a name in `values` the value that it maps to, through any chain of them.
    pub fn replace(&mut self, values: &FxHashMap<Text, Value>) {
        let mut values = values.clone();
        // Pointer jumping: each round doubles the length of the chains that have been followed.
        for _ in 0..values.len().next_power_of_two().ilog2() {
            let follow = |value: &Value| values.get(&value.name).unwrap_or(value).clone();
            values = values.iter().map(|(name, value)| (name.clone(), follow(value))).collect();
        }
        self.for_each_op(|op| {
            for operand in &mut op.operands {
                if let Some(value) = values.get(&operand.name) {
                    operand.clone_from(value);
                }
            }
        });
    }
}

impl Op {
    pub fn for_each_op(&mut self, visit: &mut dyn FnMut(&mut Op)) {
        for op in self.blocks_mut().flat_map(|block| &mut block.ops) {
            op.for_each_op(visit);
        }
        visit(self);
    }

    /// The results and block arguments of this operation and of all nested ones.
    pub fn definitions(&self) -> impl Iterator<Item = &Value> {
        self.walk().flat_map(|op| op.results.iter().chain(op.blocks().flat_map(|block| &block.arguments)))
    }

    pub fn used_names(&self) -> FxHashSet<Text> {
        self.walk().flat_map(|op| &op.operands).map(|operand| operand.name.clone()).collect()
    }

    /// Renames each value, where it is defined and where it is used.
    pub fn rename(&mut self, rename: impl Fn(&Text) -> Text) {
        self.for_each_op(&mut |op| {
            let arguments = op.regions.iter_mut().flatten().flat_map(|block| &mut block.arguments);
            for value in op.results.iter_mut().chain(&mut op.operands).chain(arguments) {
                value.name = rename(&value.name);
            }
        });
    }

    /// If this is a function, makes an argument of each value that it uses but doesn't define, and updates its
    /// `function_type` to match its arguments and its first `func.return`.
    pub fn close_function(&mut self) {
        if !self.is_function() {
            return;
        }
        let mut defined: FxHashSet<Text> = self.definitions().map(|value| value.name.clone()).collect();
        let mut undefined = Vec::new();
        for operand in self.walk().flat_map(|op| &op.operands) {
            if defined.insert(operand.name.clone()) {
                undefined.push(operand.clone());
            }
        }
        let returned = self.walk().find(|op| op.name == "func.return").map(|op| op.operands.clone());
        let Some(entry) = self.blocks_mut().next() else { return };
        entry.arguments.extend(undefined);
        let ty = function_type(&entry.arguments, &returned.unwrap_or_default());
        if !self.property("function_type").is_some_and(|old| is_same_type(old, &ty)) {
            // These need one entry for each argument or result.
            self.properties.retain(|property| !property.starts_with("arg_attrs") && !property.starts_with("res_attrs"));
            self.set_property("function_type", &ty);
        }
    }

    /// Removes an operand, and shrinks its group in `operandSegmentSizes`.
    pub fn remove_operand(&mut self, index: usize) {
        self.operands.remove(index);
        let Some(array) = self.property(SEGMENT_SIZES) else { return };
        let Some(old_sizes) = array.strip_prefix("array<i32: ").and_then(|rest| rest.strip_suffix('>')) else { return };
        let mut sizes = Vec::new();
        let mut start = 0;
        for size in old_sizes.split(", ") {
            let size: usize = size.parse().unwrap_or(0);
            let held_operand = (start..start + size).contains(&index);
            sizes.push(if held_operand { size - 1 } else { size });
            start += size;
        }
        self.set_property(SEGMENT_SIZES, &format!("array<i32: {}>", sizes.iter().format(", ")));
    }
}

/// Compares function types without their parentheses, which are optional around a single result.
fn is_same_type(first: &str, second: &str) -> bool {
    let matters = |letter: &char| !matches!(letter, '(' | ')');
    first.chars().filter(matters).eq(second.chars().filter(matters))
}
