//! LLVM IR as a value: the model, its parser and printer, the CFG and dominators.
//!
//! Attributes, metadata and constant expressions are not parsed. They stay text whose references can be listed and
//! rewritten, so syntax that we don't know survives a round trip.

mod cfg;
mod dominators;
mod downgrade;
mod edit;
mod instruction;
mod lex;
mod linkage;
mod mangle;
mod metadata;
mod module;
mod name;
mod oddities;
mod parse;
mod print;
mod references;
mod rename;
mod retype;
mod split;
mod text;
mod types;
mod unchecked_rules;
mod value;

pub use cfg::Cfg;
pub use instruction::{BinaryOp, Call, CallKind, CastOp, Instruction, Op, Piece};
pub use metadata::{Attachment, Metadata, MetadataTable};
pub use module::{Block, Function, Global, GlobalKind, Module, Param};
pub use name::{Name, is_name_byte};
pub use oddities::Oddity;
pub use retype::Change;
pub use text::{Reference, Text};
pub use types::{FloatKind, Type, TypeDef};
pub use value::{Operand, Value};

#[cfg(test)]
mod tests;
