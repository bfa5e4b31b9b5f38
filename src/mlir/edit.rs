//! Edits that the generator, the mutator and the reducer share.

use rustc_hash::{FxHashMap, FxHashSet};

use super::print::signature;
use super::{Block, Module, Op, Text, Value};

/// The values that can be used at some point, the latest last.
pub type Scope = Vec<Value>;

impl Module {
    /// The operations in the outermost `builtin.module`, or else those at the top.
    pub fn symbols_mut(&mut self) -> &mut Vec<Op> {
        let is_wrapped = matches!(&self.ops[..], [op] if op.name == "builtin.module" && op.blocks().count() == 1);
        if is_wrapped { &mut self.ops[0].regions[0][0].ops } else { &mut self.ops }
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
        self.for_each_op(|op| {
            for operand in &mut op.operands {
                let chain = std::iter::successors(values.get(&operand.name), |it| values.get(&it.name));
                chain.take(values.len()).last().inspect(|it| operand.clone_from(it));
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
        let mut defined = FxHashSet::from_iter(self.definitions().map(|it| it.name.clone()));
        let lacking = self.walk().flat_map(|op| &op.operands).filter(|it| defined.insert(it.name.clone()));
        let lacking = Vec::from_iter(lacking.cloned());
        let returned = self.walk().find(|it| it.name == "func.return").map(|it| it.operands.clone());
        let Some(entry) = self.blocks_mut().next() else { return };
        entry.arguments.extend(lacking);
        let ty = signature(&entry.arguments, &returned.unwrap_or_default());
        // Each has an entry for every argument or result.
        let parentheses = |it: &char| !"()".contains(*it);
        if !self.property("function_type").is_some_and(|old| old.chars().filter(parentheses).eq(ty.chars().filter(parentheses))) {
            self.properties.retain(|it| !it.starts_with("arg_attrs") && !it.starts_with("res_attrs"));
            self.set_property("function_type", &ty);
        }
    }

    /// Removes an operand, and counts it out of its segment.
    pub fn remove_operand(&mut self, index: usize) {
        const SEGMENTS: &str = "operandSegmentSizes";
        self.operands.remove(index);
        let Some(sizes) = self.property(SEGMENTS).and_then(|it| it.strip_prefix("array<i32: ")?.strip_suffix('>')) else {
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
