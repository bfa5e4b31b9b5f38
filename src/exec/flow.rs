//! The control flow of an x86-64 library: from block to block within a function, and from call to callee.

use std::ops::Range;

use anyhow::Result;
use iced_x86::{Decoder, DecoderOptions, FlowControl, Instruction};
use object::{Object, ObjectSection, SectionKind};
use rustc_hash::{FxHashMap, FxHashSet};

use super::blocks::Blocks;

pub struct Flow<'a> {
    blocks: Blocks,
    /// The address and the bytes of each section of code.
    sections: Vec<(usize, &'a [u8])>,
}

pub struct Block {
    pub start: usize,
    /// The addresses that it jumps to, calls or runs on to.
    pub successors: Vec<usize>,
}

impl<'a> Flow<'a> {
    pub fn of(object: &object::File<'a>) -> Result<Flow<'a>> {
        let mut sections = Vec::new();
        for section in object.sections().filter(|section| section.kind() == SectionKind::Text) {
            sections.push((section.address() as usize, section.data()?));
        }
        Ok(Flow { blocks: Blocks::find(object)?, sections })
    }

    fn function_at(&self, address: usize) -> Option<&Range<usize>> {
        let functions = &self.blocks.functions;
        let before = &functions[..functions.partition_point(|function| function.start <= address)];
        before.last().filter(|function| function.contains(&address))
    }

    /// The start of the function that holds an address.
    pub fn entry_of(&self, address: usize) -> Option<usize> {
        Some(self.function_at(address)?.start)
    }

    /// The starts of the blocks that hold some of this code.
    pub fn blocks_in(&self, code: Range<usize>) -> Vec<usize> {
        let Some(function) = self.function_at(code.start) else { return Vec::new() };
        let is_start = |address: &usize| self.blocks.starts[*address];
        let first = (function.start..=code.start).rev().find(is_start);
        first.into_iter().chain((code.start + 1..code.end.min(function.end)).filter(is_start)).collect()
    }

    fn instructions(&self, function: &Range<usize>) -> impl Iterator<Item = Instruction> {
        let bytes = self
            .sections
            .iter()
            .find_map(|(start, bytes)| bytes.get(function.start.checked_sub(*start)?..)?.get(..function.len()));
        Decoder::with_ip(64, bytes.unwrap_or_default(), function.start as u64, DecoderOptions::NONE).into_iter()
    }

    /// The blocks of the function that starts here.
    pub fn blocks_of(&self, entry: usize) -> Vec<Block> {
        let Some(function) = self.function_at(entry) else { return Vec::new() };
        let mut blocks: Vec<Block> = Vec::new();
        let mut switches = Vec::new();
        let mut runs_on = false;
        for instruction in self.instructions(function) {
            let address = instruction.ip() as usize;
            if self.blocks.starts[address] {
                if let Some(previous) = blocks.last_mut().filter(|_| runs_on) {
                    previous.successors.push(address);
                }
                blocks.push(Block { start: address, successors: Vec::new() });
                runs_on = true;
            }
            let Some(block) = blocks.last_mut() else { continue };
            block.successors.extend(direct_target(&instruction));
            match instruction.flow_control() {
                FlowControl::IndirectBranch => {
                    switches.push(blocks.len() - 1);
                    runs_on = false;
                }
                FlowControl::UnconditionalBranch | FlowControl::Return | FlowControl::Exception => runs_on = false,
                _ => {}
            }
        }
        // Jump tables are not read. A block that nothing else leads to is taken for a case of each.
        let targets: FxHashSet<usize> = blocks.iter().flat_map(|block| &block.successors).copied().collect();
        let starts = blocks.iter().skip(1).map(|block| block.start);
        let cases: Vec<usize> = starts.filter(|start| !targets.contains(start)).collect();
        for switch in switches {
            blocks[switch].successors.extend(&cases);
        }
        blocks
    }

    /// For each function, those that call it directly. All are named by their starts.
    pub fn callers(&self) -> FxHashMap<usize, Vec<usize>> {
        let mut callers = FxHashMap::<usize, Vec<usize>>::default();
        for function in &self.blocks.functions {
            let targets = self.instructions(function).filter_map(|instruction| direct_target(&instruction));
            for callee in targets.filter(|target| !function.contains(target)) {
                let known = callers.entry(callee).or_default();
                if known.last() != Some(&function.start) {
                    known.push(function.start);
                }
            }
        }
        callers
    }
}

fn direct_target(instruction: &Instruction) -> Option<usize> {
    Some(instruction.near_branch_target() as usize).filter(|&target| target != 0)
}
