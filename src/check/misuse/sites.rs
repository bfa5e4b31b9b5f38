//! The places at which a function calls an intrinsic or a library.

use crate::ir::{Cfg, Function, Instruction, Name, Type};

pub fn calls(instruction: &Instruction, prefix: &str) -> bool {
    instruction.callee().is_some_and(|callee| callee.as_str().starts_with(prefix))
}

/// A call, with the indices of its block and of its place in that.
pub struct Site<'f> {
    pub block: usize,
    index: usize,
    pub call: &'f Instruction,
}

impl Site<'_> {
    /// The first argument, if that is a token which an instruction has made.
    pub fn token(&self) -> Option<&Name> {
        self.call.operands.get(1).filter(|argument| argument.ty == Type::Token)?.local_name()
    }

    pub fn dominates(&self, other: &Site, cfg: &Cfg) -> bool {
        if self.block == other.block { self.index < other.index } else { cfg.dominates(self.block, other.block) }
    }
}

pub fn sites_of<'f>(function: &'f Function, prefix: &str) -> Vec<Site<'f>> {
    let mut sites = Vec::new();
    for (block, contents) in function.blocks.iter().enumerate() {
        for (index, call) in contents.instructions.iter().enumerate() {
            if calls(call, prefix) {
                sites.push(Site { block, index, call });
            }
        }
    }
    sites
}
