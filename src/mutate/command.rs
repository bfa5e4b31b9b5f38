//! Edits of the pipeline and the flags.

use super::Mutation;
use crate::case::{Pipeline, Step};
use crate::generate::nest;

/// A pipeline with more passes than this gets no new ones.
const MAX_PASSES: usize = 24;

fn edit_steps(mutation: &mut Mutation, edit: impl FnOnce(&mut Mutation, &mut Vec<Step>) -> Option<()>) -> Option<()> {
    let mut steps = mutation.case.command.pipeline.flatten();
    edit(mutation, &mut steps)?;
    mutation.case.command.pipeline = nest(mutation.dice, steps);
    Some(())
}

pub fn replace(mutation: &mut Mutation) -> Option<()> {
    let suited = mutation.generator.repertoire.suited_to(&mutation.case.command.pipeline);
    mutation.case.command = mutation.generator.repertoire.command(mutation.dice, &suited);
    Some(())
}

pub fn add_pass(mutation: &mut Mutation) -> Option<()> {
    edit_steps(mutation, |Mutation { dice, generator, case, .. }, steps| {
        let repertoire = &generator.repertoire;
        let info = repertoire.any_pass(dice, &repertoire.suited_to(&case.command.pipeline))?;
        (steps.len() < MAX_PASSES).then(|| steps.insert(dice.below(steps.len() + 1), repertoire.step(dice, info)))
    })
}

pub fn remove_pass(mutation: &mut Mutation) -> Option<()> {
    edit_steps(mutation, |mutation, steps| {
        (steps.len() > 1).then(|| drop(steps.remove(mutation.dice.below(steps.len()))))
    })
}

pub fn swap_passes(mutation: &mut Mutation) -> Option<()> {
    edit_steps(mutation, |mutation, steps| {
        let [a, b] = [(); 2].map(|()| mutation.dice.below(steps.len()));
        (a != b).then(|| steps.swap(a, b))
    })
}

pub fn redraw_parameters(mutation: &mut Mutation) -> Option<()> {
    edit_steps(mutation, |Mutation { dice, generator, .. }, steps| {
        let index = dice.below(steps.len());
        let only = Pipeline::from_iter(steps.get(index).cloned());
        let info = generator.repertoire.info(only.passes().first()?).filter(|it| !it.params.is_empty())?;
        steps[index] = generator.repertoire.step(dice, info);
        Some(())
    })
}

pub fn redraw_flags(mutation: &mut Mutation) -> Option<()> {
    let command = &mut mutation.case.command;
    command.flags = mutation.generator.repertoire.flags(mutation.dice, &command.pipeline);
    Some(())
}

/// Runs the donor's passes, after this case's own or in their place.
pub fn borrow(mutation: &mut Mutation) -> Option<()> {
    if mutation.dice.coin() {
        mutation.case.command = mutation.donor.command.clone();
        return Some(());
    }
    edit_steps(mutation, |mutation, steps| {
        steps.extend(mutation.donor.command.pipeline.flatten());
        (steps.len() <= MAX_PASSES).then_some(())
    })
}
