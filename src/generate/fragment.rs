//! An idiom after expansion: every choice is made and every type is known, but the holes are still open.

use itertools::Itertools;

use super::plain_ir::{ATTRIBUTE, END_OF_HELPER, HELPER, MODULE_FLAG, is_symbol};
use crate::ir::{Block, Function, Instruction, Module, Name, Text, Type};

#[derive(Clone, Default)]
pub struct Fragment {
    /// The first continues the current block and is called `start`. The last has no terminator.
    pub blocks: Vec<Block>,
    /// The types, globals and declarations that the blocks need.
    pub symbols: Module,
    /// The attributes that the function needs, such as its personality.
    pub attributes: Vec<Text>,
    pub module_flags: Vec<Text>,
    pub helpers: Vec<Helper>,
}

/// A function that an idiom defines.
#[derive(Clone)]
pub struct Helper {
    /// It has its signature, but does nothing yet.
    pub stub: Function,
    /// Each of its blocks has a terminator.
    pub body: Fragment,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot parse `{text}`: {message}")]
pub struct SyntaxError {
    /// The index of the line, from zero.
    pub index: usize,
    text: String,
    message: String,
}

/// A line of an idiom that stands for generated code. It parses as an instruction with an unknown opcode.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Placeholder {
    /// A few statements.
    Body,
    /// One statement without control flow.
    StraightLine,
    /// A copy of some earlier instructions.
    CopyEarlier,
    /// Isomorphic operations on adjacent memory.
    SlpTree,
    /// An arbitrary control-flow graph.
    RandomCfg,
    /// An arbitrary expression graph of a few opcodes.
    RandomDag,
    /// Arbitrary loops inside and after each other.
    RandomNest,
    /// A call to one of the module's functions, or with `to label … unwind label …` an invoke.
    CallAny,
    /// A call to any of the loaded LLVM's intrinsics.
    AnyIntrinsic,
    /// A `ret` of the function's type.
    Return,
    /// A `musttail` call and its `ret`.
    MusttailReturn,
    /// A call to `llvm.experimental.deoptimize` and its `ret`.
    DeoptimizeReturn,
}

impl Placeholder {
    pub fn of(instruction: &Instruction) -> Option<Placeholder> {
        instruction.opcode().parse().ok()
    }
}

impl Fragment {
    /// Reads an instruction, a label, a symbol, an `attribute`, a `flag` or the start of a helper from each line.
    pub fn parse(text: &str) -> Result<Fragment, SyntaxError> {
        Fragment::read(&text.split('\n').map(str::trim).enumerate().collect_vec())
    }

    fn read(mut lines: &[(usize, &str)]) -> Result<Fragment, SyntaxError> {
        let mut fragment = Fragment::default();
        let mut block = Block::new(Name::new("start"));
        while let Some(&(index, line)) = lines.split_off_first() {
            let syntax_error = |message| SyntaxError { index, text: line.into(), message };
            if line.is_empty() || line.starts_with(';') {
                continue;
            }
            if let Some(label) = line.strip_suffix(':').filter(|label| !label.contains(' ')) {
                fragment.blocks.push(block);
                block = Block::new(Name::new(label));
            } else if let Some(attribute) = line.strip_prefix(ATTRIBUTE) {
                fragment.attributes.push(attribute.into());
            } else if let Some(flag) = line.strip_prefix(MODULE_FLAG) {
                fragment.module_flags.push(flag.into());
            } else if let Some(header) = line.strip_prefix(HELPER) {
                let definition = format!("define {header} {{\nentry:\n  unreachable\n}}");
                let stub =
                    definition.parse::<Module>().map_err(|error| syntax_error(error.message))?.functions.remove(0);
                let Some(end) = lines.iter().position(|&(_, line)| line == END_OF_HELPER) else {
                    return Err(syntax_error(format!("it has no `{END_OF_HELPER}`")));
                };
                fragment.helpers.push(Helper { stub, body: Fragment::read(&lines[..end])? });
                lines = &lines[end + 1..];
            } else if is_symbol(line) {
                let symbols = line.parse::<Module>().map_err(|error| syntax_error(error.message))?;
                fragment.symbols.types.extend(symbols.types);
                fragment.symbols.globals.extend(symbols.globals);
                fragment.symbols.functions.extend(symbols.functions);
            } else {
                block.instructions.push(Instruction::parse(line, &[]).map_err(|error| syntax_error(error.message))?);
            }
        }
        fragment.blocks.push(block);
        Ok(fragment)
    }

    /// # Panics
    /// If the text is malformed. It is for text that the generator's own code has put together.
    pub fn of(text: &str) -> Fragment {
        Fragment::parse(text).unwrap_or_else(|error| panic!("{error}"))
    }

    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.blocks.iter().flat_map(|block| &block.instructions)
    }

    /// The type of the last instruction.
    pub fn result_type(&self) -> Option<&Type> {
        Some(&self.blocks.last()?.instructions.last()?.ty)
    }

    pub fn has_control_flow(&self) -> bool {
        let branches = |placeholder| matches!(placeholder, Placeholder::RandomCfg | Placeholder::RandomNest);
        self.blocks.len() > 1 || self.instructions().filter_map(Placeholder::of).any(branches)
    }
}

/// A function that holds nothing but these blocks, for analysing their control flow.
pub fn outline(blocks: Vec<Block>) -> Function {
    Function { blocks, ..Function::declaration(Name::new(""), Type::Void, []) }
}
