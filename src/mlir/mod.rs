//! MLIR's generic form: operations, regions and blocks. Types and attributes stay text, so it knows no dialect's syntax.
//! For running a module, `types`, `attribute` and `affine` read the common ones.

pub mod affine;
pub mod attribute;
mod edit;
mod parse;
mod print;
#[cfg(test)]
mod tests;
pub mod types;

use smol_str::SmolStr;

pub type Text = SmolStr;

/// The operations at the top of a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Module {
    pub ops: Vec<Op>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Op {
    /// Such as `arith.addi`.
    pub name: Text,
    pub results: Vec<Value>,
    pub operands: Vec<Value>,
    /// The labels of blocks.
    pub successors: Vec<Text>,
    /// Each is `name` or `name = value`.
    pub properties: Vec<Text>,
    pub regions: Vec<Region>,
    pub attributes: Vec<Text>,
    /// The contents of its `loc(…)`, or else its line and column, as the tool would assign them. It is never printed.
    pub location: Text,
}

pub type Region = Vec<Block>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Block {
    pub label: Text,
    pub arguments: Vec<Value>,
    pub ops: Vec<Op>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Value {
    /// Without the `%`.
    pub name: Text,
    pub ty: Text,
}

/// The file name that a tool gives to locations in its standard input.
const STDIN: &str = "\"<stdin>\"";

impl Module {
    /// Every operation, in pre-order.
    pub fn walk(&self) -> impl Iterator<Item = &Op> {
        self.ops.iter().flat_map(Op::walk)
    }
}

impl Op {
    pub fn new(name: &str) -> Op {
        Op { name: name.into(), ..Op::default() }
    }

    pub fn blocks(&self) -> impl DoubleEndedIterator<Item = &Block> {
        self.regions.iter().flatten()
    }

    pub fn blocks_mut(&mut self) -> impl Iterator<Item = &mut Block> {
        self.regions.iter_mut().flatten()
    }

    /// This operation and all nested ones, in pre-order.
    pub fn walk(&self) -> impl Iterator<Item = &Op> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let op = pending.pop()?;
            pending.extend(op.blocks().flat_map(|block| &block.ops).rev());
            Some(op)
        })
    }

    pub fn property(&self, name: &str) -> Option<&str> {
        self.properties.iter().find_map(|property| property.strip_prefix(name)?.strip_prefix(" = "))
    }

    pub fn set_property(&mut self, name: &str, value: &str) {
        self.properties.retain(|property| property.split(" = ").next() != Some(name));
        self.properties.push(format!("{name} = {value}").into());
    }

    /// The value of an integer or a boolean constant.
    pub fn integer(&self) -> Option<i128> {
        if self.name != "arith.constant" {
            return None;
        }
        match self.property("value")? {
            "true" => Some(1),
            "false" => Some(0),
            typed => typed.split(" : ").next()?.parse().ok(),
        }
    }

    /// How a call names this function.
    pub fn symbol(&self) -> Option<Text> {
        Some(smol_str::format_smolstr!("@{}", self.property("sym_name")?.trim_matches('"')))
    }

    /// Is this a function with a body?
    pub fn is_function(&self) -> bool {
        self.name == "func.func" && self.blocks().next().is_some()
    }
}

/// Counts the operations in a tool's output, in generic or custom syntax, by the lines that start one.
pub fn count_operations(printed: &str) -> usize {
    let starts_no_operation = |line: &str| line.is_empty() || line.starts_with(['}', '^', '#', '!', '/', ']']);
    let is_wrapper = |line: &str| line.starts_with("module") || line.starts_with("\"builtin.module\"");
    printed.lines().map(str::trim_start).filter(|line| !starts_no_operation(line) && !is_wrapper(line)).count()
}

/// The parts of a file that `--split-input-file` runs one by one.
pub fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split("\n// -----").map(|part| part.trim_start_matches('-'))
}
