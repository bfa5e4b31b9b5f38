//! Prints the generic form, with a line for each operation.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use super::{Module, Op, Value};

impl Display for Module {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.ops.iter().try_for_each(|op| op.write(f, 0))
    }
}

fn names(values: &[Value]) -> impl Display {
    values.iter().format_with(", ", |it, write| write(&format_args!("%{}", it.name)))
}

/// `(i32, i1) -> (f32)`
pub(super) fn signature(inputs: &[Value], outputs: &[Value]) -> String {
    let [inputs, outputs] = [inputs, outputs].map(|values| values.iter().map(|it| &it.ty).format(", "));
    format!("({inputs}) -> ({outputs})")
}

impl Op {
    fn write(&self, f: &mut Formatter, indent: usize) -> fmt::Result {
        let equals = if self.results.is_empty() { "" } else { " = " };
        write!(f, "{:indent$}{}{equals}\"{}\"({})", "", names(&self.results), self.name, names(&self.operands))?;
        if !self.successors.is_empty() {
            write!(f, "[^{}]", self.successors.iter().format(", ^"))?;
        }
        if !self.properties.is_empty() {
            write!(f, " <{{{}}}>", self.properties.iter().format(", "))?;
        }
        for (index, region) in self.regions.iter().enumerate() {
            f.write_str(if index == 0 { " ({\n" } else { ", {\n" })?;
            for block in region {
                let arguments = block.arguments.iter().map(|it| format!("%{}: {}", it.name, it.ty)).join(", ");
                writeln!(f, "{:indent$}^{}({arguments}):", "", block.label)?;
                block.ops.iter().try_for_each(|op| op.write(f, indent + 2))?;
            }
            write!(f, "{:indent$}}}{}", "", if index + 1 == self.regions.len() { ")" } else { "" })?;
        }
        if !self.attributes.is_empty() {
            write!(f, " {{{}}}", self.attributes.iter().format(", "))?;
        }
        writeln!(f, " : {}", signature(&self.operands, &self.results))
    }
}
