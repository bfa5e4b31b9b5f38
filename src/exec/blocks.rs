//! Finds the basic blocks of an x86-64 library: the unwind tables list its functions, even if it is stripped.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::Result;
use fixedbitset::FixedBitSet;
use gimli::{BaseAddresses, CieOrFde, EhFrame, LittleEndian, UnwindSection};
use iced_x86::{Decoder, DecoderOptions, FlowControl, Instruction, Mnemonic};
use object::{Object, ObjectSection, SectionKind};

/// In addresses of the library's file.
pub struct Blocks {
    /// In order, and without overlaps.
    pub functions: Vec<Range<usize>>,
    /// A bit for the first byte of each block.
    pub starts: FixedBitSet,
}

impl Blocks {
    pub fn find(object: &object::File) -> Result<Blocks> {
        let mut functions = functions(object)?;
        let end = functions.last().map_or(0, |function| function.end);
        let mut starts = FixedBitSet::with_capacity(end);
        let mut instructions = FixedBitSet::with_capacity(end);
        let code: Vec<_> = object.sections().filter(|section| section.kind() == SectionKind::Text).collect();
        functions.retain(|function| {
            let address = function.start as u64;
            let size = function.len() as u64;
            let bytes = code.iter().find_map(|section| section.data_range(address, size).ok()?);
            let is_code = bytes.is_some_and(|bytes| sweep(bytes, address, &mut starts, &mut instructions));
            if !is_code {
                instructions.remove_range(function.clone());
            }
            is_code
        });
        // A breakpoint inside an instruction would change what it does.
        starts.intersect_with(&instructions);
        Ok(Blocks { functions, starts })
    }
}

/// BOLT leaves the old table beside its own, which comes later and is right where the two disagree.
fn functions(object: &object::File) -> Result<Vec<Range<usize>>> {
    let mut ends = BTreeMap::new();
    let tables: Vec<_> =
        object.sections().filter(|section| section.name().is_ok_and(|name| name.ends_with(".eh_frame"))).collect();
    for section in tables.iter().rev() {
        let table = EhFrame::new(section.data()?, LittleEndian);
        let bases = BaseAddresses::default().set_eh_frame(section.address());
        let mut entries = table.entries(&bases);
        while let Some(entry) = entries.next()? {
            let CieOrFde::Fde(partial) = entry else { continue };
            let function = partial.parse(EhFrame::cie_from_offset)?;
            let start = function.initial_address() as usize;
            let end = function.end_address() as usize;
            let overlaps = ends.range(..end).next_back().is_some_and(|(_, &previous_end)| previous_end > start);
            if start < end && !overlaps {
                ends.insert(start, end);
            }
        }
    }
    Ok(ends.into_iter().map(|(start, end)| start..end).collect())
}

/// Marks a function's instructions, and those that start a block. Returns false if it holds something else.
fn sweep(bytes: &[u8], address: u64, starts: &mut FixedBitSet, instructions: &mut FixedBitSet) -> bool {
    let mut decoder = Decoder::with_ip(64, bytes, address, DecoderOptions::NONE);
    let mut instruction = Instruction::default();
    let mut starts_block = true;
    while decoder.can_decode() {
        decoder.decode_out(&mut instruction);
        let at = instruction.ip() as usize;
        match instruction.mnemonic() {
            Mnemonic::INVALID => return false,
            // These are taken for real traps.
            Mnemonic::Int3 => continue,
            // Padding before the target of a jump table.
            Mnemonic::Nop if starts_block => continue,
            _ => instructions.insert(at),
        }
        if starts_block {
            starts.insert(at);
        }
        let flow = instruction.flow_control();
        let is_jump = matches!(flow, FlowControl::ConditionalBranch | FlowControl::UnconditionalBranch);
        let target = instruction.near_branch_target() as usize;
        if is_jump && target < starts.len() {
            starts.insert(target);
        }
        starts_block =
            is_jump || matches!(flow, FlowControl::IndirectBranch | FlowControl::Return | FlowControl::Exception);
    }
    true
}

#[test]
fn blocks_start_at_the_entry_at_targets_and_after_jumps() {
    // test edi, edi; je +5; call +0; inc eax; ret; nop; ret
    let code = [0x85, 0xff, 0x74, 0x05, 0xe8, 0, 0, 0, 0, 0xff, 0xc0, 0xc3, 0x90, 0xc3];
    let mut starts = FixedBitSet::with_capacity(32);
    let mut instructions = FixedBitSet::with_capacity(32);
    assert!(sweep(&code, 16, &mut starts, &mut instructions));
    assert_eq!(Vec::from_iter(starts.ones()), [16, 20, 25, 29]);
    assert!(!sweep(&code[..6], 16, &mut starts, &mut instructions));
}
