//! Edits that the generator, the mutator and the reducer share.

use rustc_hash::{FxHashMap, FxHashSet};

use super::print::signature;
use super::{Block, Module, Op, Text, Value};

impl Module {
    /// Without the `builtin.module` around everything, if that says nothing. A tool puts one there by itself.
    pub fn unwrapped(mut self) -> Module {
        if let [op] = &mut self.ops[..]
            && (op.name == "builtin.module" && op.attributes.is_empty() && op.properties.is_empty())
            && let Some(block) = op.blocks_mut().next().filter(|it| it.ops.iter().all(|it| it.name != "builtin.module"))
        {
            return Module { ops: std::mem::take(&mut block.ops) };
        }
        self
    }

    /// The module itself if it is small, and else each small function with the symbols that have no body.
    pub fn pieces(self) -> Vec<Module> {
        const SMALL: usize = 150;
        let is_small = |it: &Module| it.walk().nth(SMALL).is_none();
        if is_small(&self) {
            return Vec::from_iter(Some(self).filter(|it| it.walk().any(Op::is_function)));
        }
        let (functions, others): (Vec<_>, Vec<_>) = self.ops.into_iter().partition(Op::is_function);
        let piece = |function: Op| {
            let texts = function.walk().flat_map(|it| &it.properties).filter_map(|it| it.split_once(" = "));
            let named = FxHashSet::from_iter(texts.map(|it| it.1));
            let needed = others.iter().filter(|it| it.symbol().is_some_and(|it| named.contains(it.as_str())));
            Module { ops: Vec::from_iter(needed.cloned().chain([function.clone()])) }
        };
        functions.into_iter().map(piece).filter(is_small).collect()
    }

    pub fn close_functions(&mut self) {
        self.for_each_op(Op::close_function);
    }

    /// Visits each operation after those that it holds.
    pub fn for_each_op(&mut self, mut visit: impl FnMut(&mut Op)) {
        self.ops.iter_mut().for_each(|op| op.for_each_op(&mut visit));
    }

    pub fn for_each_block(&mut self, mut visit: impl FnMut(&mut Block)) {
        self.for_each_op(|op| op.blocks_mut().for_each(&mut visit));
    }

    /// Gives each use of a name in `values` the value that it maps to, through any chain of them.
    pub fn replace(&mut self, values: &FxHashMap<Text, Value>) {
        let mut values = values.clone();
        // Each round doubles how far every entry has looked ahead.
        for _ in 0..values.len().next_power_of_two().ilog2() {
            let further = |value: &Value| values.get(&value.name).unwrap_or(value).clone();
            values = values.iter().map(|(name, value)| (name.clone(), further(value))).collect();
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
        self.blocks_mut().flat_map(|it| &mut it.ops).for_each(|op| op.for_each_op(visit));
        visit(self);
    }

    /// The values that it and all in it define.
    pub fn definitions(&self) -> impl Iterator<Item = &Value> {
        self.walk().flat_map(|op| op.results.iter().chain(op.blocks().flat_map(|it| &it.arguments)))
    }

    pub fn used_names(&self) -> FxHashSet<Text> {
        self.walk().flat_map(|op| &op.operands).map(|it| it.name.clone()).collect()
    }

    /// Renames each value, where it is defined and where it is used.
    pub fn rename(&mut self, rename: impl Fn(&Text) -> Text) {
        self.for_each_op(&mut |op| {
            let arguments = op.regions.iter_mut().flatten().flat_map(|it| &mut it.arguments);
            op.results.iter_mut().chain(&mut op.operands).chain(arguments).for_each(|it| it.name = rename(&it.name));
        });
    }

    /// Makes each value that a function uses but lacks an argument, and has its type say what it takes and returns.
    pub fn close_function(&mut self) {
        if !self.is_function() {
            return;
        }
        let mut defined = FxHashSet::from_iter(self.definitions().map(|it| it.name.clone()));
        let lacking = self.walk().flat_map(|op| &op.operands).filter(|it| defined.insert(it.name.clone()));
        let lacking = Vec::from_iter(lacking.cloned());
        let returned = self.walk().find(|it| it.name == "func.return").map(|it| it.operands.clone());
        let Some(entry) = self.blocks_mut().next() else { return };
        entry.arguments.extend(lacking);
        let ty = signature(&entry.arguments, &returned.unwrap_or_default());
        // Each has an entry for every argument or result.
        let parentheses = |it: &char| !"()".contains(*it);
        if !self
            .property("function_type")
            .is_some_and(|old| old.chars().filter(parentheses).eq(ty.chars().filter(parentheses)))
        {
            self.properties.retain(|it| !it.starts_with("arg_attrs") && !it.starts_with("res_attrs"));
            self.set_property("function_type", &ty);
        }
    }

    /// Removes an operand, and counts it out of its segment.
    pub fn remove_operand(&mut self, index: usize) {
        const SEGMENTS: &str = "operandSegmentSizes";
        self.operands.remove(index);
        let Some(sizes) = self.property(SEGMENTS).and_then(|it| it.strip_prefix("array<i32: ")?.strip_suffix('>'))
        else {
            return;
        };
        let mut start = 0;
        let sizes = sizes.split(", ").map(|size| {
            let segment = start..start + size.parse().unwrap_or(0);
            start = segment.end;
            (segment.len() - usize::from(segment.contains(&index))).to_string()
        });
        let sizes = format!("array<i32: {}>", Vec::from_iter(sizes).join(", "));
        self.set_property(SEGMENTS, &sizes);
    }
}
