//! Lists every case that is one edit away from a small one. The sibling of a fixed bug is the commonest next bug.

mod operands;
mod operations;
#[cfg(test)]
mod tests;
mod types;

use crate::case::Case;
use crate::generate::{Dice, Generator, Position, Style, is_bound_to_its_place};
use crate::ir::{Function, Instruction, Module};

/// A larger module has too many variants to go through.
const MAX_INSTRUCTIONS: usize = 30;

/// Constants have many times as many variants as all else together, so they are listed apart.
#[derive(Clone, Copy, PartialEq)]
pub enum Varied {
    Structure,
    Constants,
}

/// An instruction in its module.
struct Site<'a> {
    module: &'a Module,
    position: Position,
    instruction: &'a Instruction,
}

/// The rules that put another instruction in the place of one.
const REPLACEMENTS: &[fn(&Site) -> Vec<Instruction>] = &[
    operands::commuted,
    operands::mirrored,
    operands::with_other_values,
    operations::sibling_opcodes,
    operations::other_predicates,
    operations::toggled_flags,
];

/// Those that change more of the module.
const REWRITES: &[fn(&Site) -> Vec<Module>] =
    &[operands::with_new_argument, operations::with_extra_use, operations::without_call];

/// None if the case is too large. A few are invalid, which LLVM's verifier finds out sooner than we could.
pub fn variants(generator: &Generator, case: &Case, varied: Varied) -> Vec<Case> {
    if case.module.instructions().count() > MAX_INSTRUCTIONS {
        return Vec::new();
    }
    let modules = match varied {
        Varied::Structure => with_other_structure(generator, &case.module),
        Varied::Constants => with_other_constants(&case.module),
    };
    let changed = modules.into_iter().filter(|module| *module != case.module);
    changed.map(|module| Case { command: case.command.clone(), module }).collect()
}

fn with_other_structure(generator: &Generator, module: &Module) -> Vec<Module> {
    let intrinsics = generator.config_for(&mut Dice::new(&[]), module, Style::default()).intrinsics;
    let mut modules = Vec::new();
    for site in sites(module) {
        let replacements = REPLACEMENTS.iter().flat_map(|rule| rule(&site));
        modules.extend(replacements.map(|instruction| site.replaced_by(instruction)));
        modules.extend(REWRITES.iter().flat_map(|rule| rule(&site)));
        modules.extend(operations::sibling_intrinsics(&site, &intrinsics));
    }
    modules.extend(types::with_other_types(module));
    modules.extend(types::as_vectors(module));
    modules
}

fn with_other_constants(module: &Module) -> Vec<Module> {
    let mut modules = Vec::new();
    for site in sites(module) {
        let replacements = operands::with_boundary_constants(&site);
        modules.extend(replacements.into_iter().map(|instruction| site.replaced_by(instruction)));
    }
    modules
}

fn sites(module: &Module) -> Vec<Site<'_>> {
    let mut sites = Vec::new();
    for (function_index, function) in module.functions.iter().enumerate() {
        for (block_index, block) in function.blocks.iter().enumerate() {
            for (index, instruction) in block.instructions.iter().enumerate() {
                if !instruction.is_debug_info() && !is_bound_to_its_place(instruction) {
                    let position = Position { function: function_index, block: block_index, instruction: index };
                    sites.push(Site { module, position, instruction });
                }
            }
        }
    }
    sites
}

impl Site<'_> {
    fn function(&self) -> &Function {
        &self.module.functions[self.position.function]
    }

    /// A copy of the module in which `edit` has changed this block. It is given the instruction's index.
    fn with_block(&self, edit: impl FnOnce(&mut Vec<Instruction>, usize)) -> Module {
        let mut module = self.module.clone();
        let Position { function, block, instruction } = self.position;
        edit(&mut module.functions[function].blocks[block].instructions, instruction);
        module
    }

    fn replaced_by(&self, instruction: Instruction) -> Module {
        self.with_block(|block, index| block[index] = instruction)
    }

    /// A copy of the instruction that `edit` has changed.
    fn edited(&self, edit: impl FnOnce(&mut Instruction)) -> Instruction {
        let mut instruction = self.instruction.clone();
        edit(&mut instruction);
        instruction
    }
}
