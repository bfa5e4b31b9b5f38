//! Mutators of the pipeline and the flags.

use std::ops::RangeInclusive;

use super::mutation::Mutation;
use crate::case::{Command, PassInfo, Pipeline, Step, flag_name};
use crate::generate::{Target, nest};

/// A command with this many passes or flags gets no new ones.
const MAX_PASSES: usize = 40;
const MAX_FLAGS: usize = 12;
const MAX_PASSES_BEFORE_TAIL: usize = 10;
const APPENDED_PASSES: RangeInclusive<usize> = 1..=6;

/// One step for each pass.
fn steps(mutation: &Mutation) -> Vec<Step> {
    mutation.case.command.pipeline.flatten()
}

fn set_steps(mutation: &mut Mutation, steps: Vec<Step>) {
    mutation.case.command.pipeline = nest(mutation.dice, steps);
}

/// Draws a new command, mostly of passes that go with the old ones.
pub fn replace(mutation: &mut Mutation) -> Option<()> {
    let repertoire = &mutation.generator.repertoire;
    let themes = repertoire.suited_to(&mutation.case.command.pipeline);
    mutation.case.command = repertoire.command(mutation.dice, &themes);
    Some(())
}

pub fn add_pass(mutation: &mut Mutation) -> Option<()> {
    let repertoire = &mutation.generator.repertoire;
    let themes = repertoire.suited_to(&mutation.case.command.pipeline);
    let pass = repertoire.any_pass(mutation.dice, &themes)?;
    insert(mutation, pass)
}

/// The pass may get flags too.
pub fn add_pass_of_theme(mutation: &mut Mutation, theme: &str) -> Option<()> {
    let pass = mutation.generator.repertoire.pass_of_named_theme(mutation.dice, theme)?;
    insert(mutation, pass)?;
    add_flags_for(mutation, &Pipeline::from_iter([pass.step()]))
}

fn insert(mutation: &mut Mutation, pass: &PassInfo) -> Option<()> {
    let mut steps = steps(mutation);
    if steps.len() >= MAX_PASSES {
        return None;
    }
    let index = mutation.dice.within(0..=steps.len());
    steps.insert(index, mutation.generator.repertoire.step(mutation.dice, pass));
    set_steps(mutation, steps);
    Some(())
}

/// Adds passes at the end, which meet what the case's own have left.
pub fn append_passes(mutation: &mut Mutation) -> Option<()> {
    let repertoire = &mutation.generator.repertoire;
    let themes = if mutation.dice.coin() { repertoire.suited_to(&mutation.case.command.pipeline) } else { Vec::new() };
    let mut steps = steps(mutation);
    if steps.len() >= MAX_PASSES {
        return None;
    }
    steps.extend(repertoire.random_steps(mutation.dice, &themes, APPENDED_PASSES));
    set_steps(mutation, steps);
    Some(())
}

/// Gives a short pipeline a [tail](crate::generate::Repertoire::tail), and flags for that. Its result can still be compared.
pub fn add_tail(mutation: &mut Mutation) -> Option<()> {
    let repertoire = &mutation.generator.repertoire;
    let command = &mut mutation.case.command;
    if command.pipeline.passes().len() > MAX_PASSES_BEFORE_TAIL {
        return None;
    }
    let pipeline = Pipeline::from_iter(repertoire.tail(mutation.dice));
    if pipeline.steps.is_empty() {
        return None;
    }
    let mut tail = Command { flags: repertoire.flags(mutation.dice, &pipeline), ..Command::new(pipeline) };
    tail.drop_exempt();
    command.pipeline.steps.extend(tail.pipeline.steps);
    add_missing_flags(command, tail.flags);
    Some(())
}

/// Caches analyses before the case's passes, and uses them afterwards. Those passes are known to change this module.
pub fn surround_with_analysis(mutation: &mut Mutation) -> Option<()> {
    let repertoire = &mutation.generator.repertoire;
    let themes = repertoire.suited_to(&mutation.case.command.pipeline);
    let own = steps(mutation);
    if own.len() >= MAX_PASSES {
        return None;
    }
    let steps = repertoire.between_analysis_and_users(mutation.dice, &themes, own);
    set_steps(mutation, steps);
    Some(())
}

/// The same with an analysis's printer, which fills its caches, and its verifier, which checks them all.
pub fn surround_with_verifier(mutation: &mut Mutation) -> Option<()> {
    let own = steps(mutation);
    if own.len() >= MAX_PASSES {
        return None;
    }
    let steps = mutation.generator.repertoire.between_printer_and_verifier(mutation.dice, own)?;
    mutation.case.command.pipeline = Pipeline::from_iter(steps);
    Some(())
}

pub fn remove_pass(mutation: &mut Mutation) -> Option<()> {
    let mut steps = steps(mutation);
    if steps.len() <= 1 {
        return None;
    }
    steps.remove(mutation.dice.below(steps.len()));
    set_steps(mutation, steps);
    Some(())
}

pub fn swap_passes(mutation: &mut Mutation) -> Option<()> {
    let mut steps = steps(mutation);
    let first = mutation.dice.below(steps.len());
    let second = mutation.dice.below(steps.len());
    if first == second {
        return None;
    }
    steps.swap(first, second);
    set_steps(mutation, steps);
    Some(())
}

pub fn redraw_parameters(mutation: &mut Mutation) -> Option<()> {
    let repertoire = &mutation.generator.repertoire;
    let mut steps = steps(mutation);
    let index = mutation.dice.below(steps.len());
    let chosen = Pipeline::from_iter(steps.get(index).cloned());
    let pass = repertoire.info(chosen.passes().first()?)?;
    if pass.params.is_empty() {
        return None;
    }
    steps[index] = repertoire.step(mutation.dice, pass);
    set_steps(mutation, steps);
    Some(())
}

pub fn redraw_flags(mutation: &mut Mutation) -> Option<()> {
    let command = &mut mutation.case.command;
    command.flags = mutation.generator.repertoire.flags(mutation.dice, &command.pipeline);
    Some(())
}

/// Adds flags that the command does not have yet.
pub fn add_flags(mutation: &mut Mutation) -> Option<()> {
    add_flags_for(mutation, &mutation.case.command.pipeline.clone())
}

fn add_flags_for(mutation: &mut Mutation, passes: &Pipeline) -> Option<()> {
    let flags = mutation.generator.repertoire.flags(mutation.dice, passes);
    add_missing_flags(&mut mutation.case.command, flags)
}

fn add_missing_flags(command: &mut Command, mut flags: Vec<String>) -> Option<()> {
    flags.retain(|new| command.flags.iter().all(|old| flag_name(old) != flag_name(new)));
    if flags.is_empty() || command.flags.len() >= MAX_FLAGS {
        return None;
    }
    command.flags.extend(flags);
    Some(())
}

/// Runs the donor's passes, after this case's own or in their place.
pub fn splice(mutation: &mut Mutation) -> Option<()> {
    if mutation.dice.coin() {
        mutation.case.command = Target::for_other_module(mutation.donor.command.clone());
        return Some(());
    }
    let mut steps = steps(mutation);
    steps.extend(mutation.donor.command.pipeline.flatten());
    if steps.len() > MAX_PASSES {
        return None;
    }
    set_steps(mutation, steps);
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::testing::{assert_mutates, assert_mutates_with_donor};

    #[test]
    fn replaces_the_command() {
        assert_mutates(
            replace,
            "; RUN: opt -passes='function(gvn)' -S %s",
            "; RUN: opt -passes='function(sccp,adce)' -S %s",
        );
    }

    #[test]
    fn adds_a_pass() {
        assert_mutates(
            add_pass,
            "; RUN: opt -passes='function(gvn)' -S %s",
            "; RUN: opt -passes='function(sccp,gvn)' -S %s",
        );
    }

    #[test]
    fn appends_passes() {
        assert_mutates(
            append_passes,
            "; RUN: opt -passes='function(gvn)' -S %s",
            "; RUN: opt -passes='function(gvn,sccp,adce)' -S %s",
        );
    }

    #[test]
    fn puts_the_passes_between_an_analysis_and_its_users() {
        assert_mutates(
            surround_with_analysis,
            "; RUN: opt -passes='function(gvn)' -S %s",
            "; RUN: opt -passes='function(require<memoryssa>,gvn,dse,dse)' -S %s",
        );
    }

    #[test]
    fn adds_flags() {
        assert_mutates(
            add_flags,
            "; RUN: opt -passes=adce -verify-each -S %s",
            "; RUN: opt -passes=adce -verify-each -adce-remove-loops -S %s",
        );
    }

    #[test]
    fn removes_a_pass() {
        assert_mutates(
            remove_pass,
            "; RUN: opt -passes='function(sccp,gvn)' -S %s",
            "; RUN: opt -passes='function(gvn)' -S %s",
        );
    }

    #[test]
    fn swaps_passes() {
        assert_mutates(
            swap_passes,
            "; RUN: opt -passes='function(sccp,gvn)' -S %s",
            "; RUN: opt -passes='function(gvn,sccp)' -S %s",
        );
    }

    #[test]
    fn redraws_parameters() {
        assert_mutates(
            redraw_parameters,
            "; RUN: opt -passes='function(gvn)' -S %s",
            "; RUN: opt -passes='function(gvn<pre>)' -S %s",
        );
    }

    #[test]
    fn redraws_flags() {
        assert_mutates(
            redraw_flags,
            "; RUN: opt -passes=adce -S %s",
            "; RUN: opt -passes=adce -adce-remove-loops -S %s",
        );
    }

    #[test]
    fn appends_the_donors_passes() {
        assert_mutates_with_donor(
            splice,
            "; RUN: opt -passes='function(gvn)' -S %s",
            "; RUN: opt -passes='function(adce)' -S %s",
            "; RUN: opt -passes='function(gvn,adce)' -S %s",
        );
    }

    #[test]
    fn puts_the_passes_between_a_printer_and_its_verifier() {
        assert_mutates(
            surround_with_verifier,
            "; RUN: opt -passes='function(gvn)' -S %s",
            "; RUN: opt -passes='function(print<memoryssa>,gvn,verify<memoryssa>)' -S %s",
        );
    }
}
