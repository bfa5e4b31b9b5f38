//! LLVM IR as a value: the model, its parser and printer, the CFG and dominators.
//!
//! The model is loose at the edges. Attributes, metadata and constant expressions stay text
//! whose references can be listed and rewritten, so syntax that we don't know survives a round trip.

mod cfg;
mod dialect;
mod dominators;
mod edit;
mod instruction;
mod lex;
mod linkage;
mod mangle;
mod module;
mod parse;
mod print;
mod retype;
mod split;
mod text;
mod types;
mod value;

pub use cfg::Cfg;
pub use instruction::{BinaryOp, Call, CallKind, CastOp, Instruction, Op, Piece};
pub use module::{Attachment, Block, Function, Global, GlobalKind, Metadata, Module, Param, TypeDef};
pub use retype::Change;
pub use text::{Reference, Text};
pub use types::{FloatKind, Type};
pub use value::{Name, Operand, Value};

#[cfg(test)]
mod tests;
