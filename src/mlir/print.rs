//! Prints the generic form, with a line for each operation.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use super::{Module, Op, Value};

impl Display for Module {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        for op in &self.ops {
            op.write(f, 0)?;
        }
        Ok(())
    }
}

fn names(values: &[Value]) -> impl Display {
    values.iter().format_with(", ", |value, write| write(&format_args!("%{}", value.name)))
}

/// `(i32, i1) -> (f32)`
pub(super) fn function_type(inputs: &[Value], outputs: &[Value]) -> String {
    let inputs = inputs.iter().map(|value| &value.ty).format(", ");
    let outputs = outputs.iter().map(|value| &value.ty).format(", ");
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
                let arguments =
                    block.arguments.iter().map(|argument| format!("%{}: {}", argument.name, argument.ty)).join(", ");
                writeln!(f, "{:indent$}^{}({arguments}):", "", block.label)?;
                for op in &block.ops {
                    op.write(f, indent + 2)?;
                }
            }
            write!(f, "{:indent$}}}", "")?;
            if index + 1 == self.regions.len() {
                f.write_str(")")?;
            }
        }
        if !self.attributes.is_empty() {
            write!(f, " {{{}}}", self.attributes.iter().format(", "))?;
        }
        writeln!(f, " : {}", function_type(&self.operands, &self.results))
    }
}
