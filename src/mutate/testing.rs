//! Tests a mutator by an example of what it does.
//!
//! The test goes through a fixed series of random choices until one gives the example. So it doesn't break when an
//! idiom is added or a weight changes.

use std::sync::Arc;

use regex::Regex;

use super::mutation::{Mutation, Mutator};
use crate::case::{Case, Catalogue, Intrinsic, Level, PassInfo};
use crate::generate::{Config, Dice, Generator, Intrinsics, noise};

/// How many series of choices are tried. Each starts one byte further into the same noise.
const ATTEMPTS: usize = 30_000;

/// The input of the examples that need a loop.
pub const LOOP: &str = "
    define void @f(i1 %c, i32 %x, ptr %p) {
    entry:
      br label %loop
    loop:
      %a = add i32 %x, 1
      br i1 %c, label %loop, label %exit
    exit:
      ret void
    }";

/// Asserts that `mutator` can turn `before` into `after`, apart from the numbers in names such as `%v.3`.
/// Either may lack a RUN line.
#[track_caller]
pub fn assert_mutates(mutator: Mutator, before: &str, after: &str) {
    assert_mutates_with_donor(mutator, before, before, after);
}

#[track_caller]
pub fn assert_mutates_with_donor(mutator: Mutator, before: &str, donor: &str, after: &str) {
    let generator = Generator::new(&small_catalogue(), &[]).unwrap();
    let [before, donor, after] = [before, donor, after].map(parse);
    let intrinsics = Arc::new(Intrinsics::new(&[bitreverse()]));
    let types: Vec<_> = before.module.instructions().map(|instruction| &instruction.ty).collect();
    assert_some_mutant_is(&before.to_string(), &after.to_string(), |dice| {
        let config = &mut Config::basic(dice);
        config.intrinsics = Arc::clone(&intrinsics);
        config.palette.adopt(dice, &types);
        let mut case = before.clone();
        mutator(&mut Mutation::new(dice, &generator, config, &mut case, &donor));
        case.to_string()
    });
}

#[track_caller]
pub fn assert_some_mutant_is(before: &str, after: &str, mutate: impl Fn(&mut Dice) -> String) {
    let numbered_name = Regex::new(r"([%\n]\w+)[._]\d+").unwrap();
    let expected = numbered_name.replace_all(after, "$1");
    assert_ne!(before, after, "the example shows no change");
    let bytes = noise(0, 0);
    let mut sample = None;
    for start in 0..ATTEMPTS {
        let mutant = mutate(&mut Dice::new(&bytes[start..]));
        if numbered_name.replace_all(&mutant, "$1") == expected {
            return;
        }
        if mutant != before {
            sample.get_or_insert(mutant);
        }
    }
    panic!("no mutant is\n{after}\nThe first is\n{}", sample.as_deref().unwrap_or("unchanged"));
}

fn parse(text: &str) -> Case {
    let run_line = if text.contains("RUN:") { "" } else { "; RUN: opt -passes=gvn -S %s\n" };
    format!("{run_line}{text}").parse().unwrap()
}

pub fn pass_info(name: &str, level: Level, params: &[&str]) -> PassInfo {
    let params = params.iter().map(|&param| param.into()).collect();
    PassInfo { name: name.into(), level, params, class: name.into(), analyses: Vec::new(), needs_target: false }
}

fn bitreverse() -> Intrinsic {
    let intrinsic = Intrinsic::of_declaration("declare <9240 x i44> @llvm.bitreverse(<9240 x i44>)").unwrap();
    Intrinsic { overloads: vec![vec!["i32".into()]], ..intrinsic }
}

/// An LLVM with four passes, one analysis with its printer and verifier, one flag and one target.
fn small_catalogue() -> Catalogue {
    let memory_ssa = Vec::from(["MemorySSA", "AA", "DominatorTree", "Assumption", "TargetLibrary"].map(Into::into));
    Catalogue {
        passes: vec![
            pass_info("adce", Level::Function, &[]),
            pass_info("gvn", Level::Function, &["pre"]),
            pass_info("sccp", Level::Function, &[]),
            pass_info("print<memoryssa>", Level::Function, &[]),
            pass_info("verify<memoryssa>", Level::Function, &[]),
            PassInfo { analyses: memory_ssa.clone(), ..pass_info("dse", Level::Function, &[]) },
            PassInfo {
                class: "MemorySSA".into(),
                analyses: memory_ssa,
                ..pass_info("require<memoryssa>", Level::Function, &[])
            },
        ],
        flags: vec!["adce-remove-loops".into()],
        architectures: vec!["x86_64".into()],
        ..Catalogue::default()
    }
}
