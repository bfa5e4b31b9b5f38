use itertools::Itertools;

use super::*;
use crate::case::Command;
use crate::check::{Oracle, Verdict};
use crate::exec::Limits;
use crate::generate::noise;
use crate::target::Choice;

/// How often each edit is tried. `MUTATION_ROUNDS` asks for more.
const ROUNDS: u64 = 200;

#[test]
fn every_edit_changes_cases_and_nearly_always_keeps_them_valid() {
    let llvm = Choice::for_tests();
    let rounds = std::env::var("MUTATION_ROUNDS").map_or(ROUNDS, |it| it.parse().unwrap());
    let generator = Generator::new(llvm.catalogue().unwrap(), &[]).unwrap();
    let (mut oracle, mut complaints) = (Oracle::new(&llvm, Limits::default()), Vec::new());
    for (index, (_, edit)) in GROWING.iter().chain(OTHERS).enumerate() {
        let (mut changed, mut rejections) = (0, Vec::new());
        for round in 0..rounds {
            let (parent, donor, bytes) = (generator.seeded(1, round), generator.seeded(2, round), noise(3, round));
            let (dice, mut case) = (&mut Dice::new(&bytes), parent.clone());
            let style = dice.any();
            let config = generator.config_for(dice, &case.module, style);
            edit(&mut Mutation { dice, generator: &generator, config, case: &mut case, donor: &donor });
            generator.fit(&mut case);
            changed += u64::from(case != parent);
            if case.module != parent.module
                && let Verdict::Rejected(why) = oracle.judge(&case.module.to_string(), &Command::default()).unwrap()
            {
                rejections.push(why);
            }
        }
        if changed < rounds / 10 || rejections.len() as u64 > changed / 25 {
            let reasons = rejections.iter().take(5).format("\n");
            complaints.push(format!("edit {index}: {changed} changed, {} invalid\n{reasons}", rejections.len()));
        }
    }
    assert!(complaints.is_empty(), "{}", complaints.iter().format("\n\n"));
}
