//! Where in a module an edit goes.

use super::Mutation;
use crate::generate::{Builder, is_bound_to_its_place};
use crate::ir::{Block, Function, Instruction, Module};

/// The indices of a function, a block and an instruction.
pub type Place = (usize, usize, usize);

fn places(module: &Module) -> impl Iterator<Item = (Place, &Instruction)> + Clone {
    module.functions.iter().enumerate().flat_map(|(f, function)| {
        function.blocks.iter().enumerate().flat_map(move |(b, block)| {
            block.instructions.iter().enumerate().map(move |(i, instruction)| ((f, b, i), instruction))
        })
    })
}

/// Code in a funclet has to name its pad, which a builder that starts there doesn't know.
fn has_funclets(function: &Function) -> bool {
    function.instructions().any(|it| it.is_pad() && it.opcode() != "landingpad")
}

fn has_room(block: &Block, position: usize) -> bool {
    let just_before = block.instructions[..position].iter().rev().take(2);
    position >= block.first_insertion_point() && !just_before.into_iter().any(is_bound_to_its_place)
}

impl<'d> Mutation<'_, 'd> {
    /// Any instruction that `fits`.
    pub(super) fn find(&mut self, fits: impl Fn(&Instruction) -> bool) -> Option<Place> {
        let fitting = places(&self.case.module).filter(|(_, it)| !it.is_debug_record() && fits(it));
        self.dice.choose(&Vec::from_iter(fitting.map(|(place, _)| place))).copied()
    }

    pub(super) fn function(&mut self, (function, ..): Place) -> &mut Function {
        &mut self.case.module.functions[function]
    }

    pub(super) fn instruction(&mut self, place @ (_, block, position): Place) -> &mut Instruction {
        &mut self.function(place).blocks[block].instructions[position]
    }

    /// Lets `build` add instructions before one, which is the first of the builder's tail.
    pub(super) fn build<T>(&mut self, place: Place, build: impl FnOnce(&mut Builder<'_, 'd>) -> T) -> Option<T> {
        /// Small steps keep most of what made the parent interesting.
        const FUEL: std::ops::RangeInclusive<usize> = 1..=6;
        let function = self.function(place);
        if has_funclets(function) || !has_room(&function.blocks[place.1], place.2) {
            return None;
        }
        let mut builder = Builder::at(self.dice, &self.config, &mut self.case.module, place);
        builder.fuel = builder.dice.within(FUEL);
        let built = build(&mut builder);
        builder.finish();
        Some(built)
    }
}
