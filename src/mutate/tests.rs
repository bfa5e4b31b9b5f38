//! Every mutator works on generated cases, and LLVM accepts the results. Each has an example in its own file.

use itertools::Itertools;

use super::MUTATORS;
use super::mutation::Mutation;
use crate::case::Command;
use crate::check::{Oracle, Verdict};
use crate::exec::Limits;
use crate::generate::{Dice, Generator, noise, strip_own_debug_info};
use crate::target::Choice;

/// How often each mutator is tried. `MUTATION_ROUNDS` asks for more.
const ROUNDS: u64 = 200;
/// Few cases have a switch, for one.
const MIN_CHANGED_PERCENT: u64 = 5;
const MAX_INVALID_PERCENT: u64 = 4;
const SHOWN_REJECTIONS: usize = 5;

#[test]
fn every_mutator_changes_cases_and_nearly_always_keeps_them_valid() {
    let llvm = Choice::for_tests();
    let rounds = std::env::var("MUTATION_ROUNDS").map_or(ROUNDS, |rounds| rounds.parse().unwrap());
    let generator = Generator::new(llvm.catalogue().unwrap(), &[]).unwrap();
    let mut oracle = Oracle::new(&llvm, Limits::default());
    let mut parents = Vec::from_iter((0..rounds).map(|index| generator.seeded(1, index)));
    for parent in &mut parents {
        strip_own_debug_info(&mut parent.module);
    }
    let mut complaints = Vec::new();
    for (index, (_, _, mutator)) in MUTATORS.iter().enumerate() {
        let mut changed = 0;
        let mut rejections = Vec::new();
        for (round, (parent, donor)) in (0..).zip(parents.iter().zip(parents.iter().rev())) {
            let bytes = noise(3, round);
            let dice = &mut Dice::new(&bytes);
            let style = dice.any();
            let config = &mut generator.config_for(dice, &parent.module, style);
            let mut case = parent.clone();
            mutator(&mut Mutation::new(dice, &generator, config, &mut case, donor));
            generator.fit(&mut case);
            changed += u64::from(case != *parent);
            if case.module != parent.module
                && let Verdict::Rejected(why) = oracle.judge(&case.module.to_string(), &Command::default()).unwrap()
            {
                rejections.push(why);
            }
        }
        let invalid = rejections.len() as u64;
        if 100 * changed < MIN_CHANGED_PERCENT * rounds || 100 * invalid > MAX_INVALID_PERCENT * changed {
            let reasons = rejections.iter().take(SHOWN_REJECTIONS).format("\n");
            complaints.push(format!("row {} of MUTATORS: {changed} changed, {invalid} invalid\n{reasons}", index + 1));
        }
    }
    assert!(complaints.is_empty(), "{}", complaints.join("\n\n"));
}
