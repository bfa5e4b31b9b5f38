use std::collections::BTreeSet;

use arbitrary::{Arbitrary, Unstructured};

use super::Generator;
use crate::case::{Case, Command, Intrinsic};
use crate::check::{Oracle, Verdict};
use crate::exec::{Limits, List};
use crate::ir::Module;
use crate::target::Choice;

/// How many whole cases are tried. `GENERATED_CASES` asks for more.
const CASES: u64 = 2000;

#[test]
fn cases_are_valid_and_survive_printing() {
    let llvm = Choice::for_tests();
    let count = std::env::var("GENERATED_CASES").map_or(CASES, |count| count.parse().unwrap());
    let generator = Generator::new(llvm.catalogue().unwrap(), &[]).unwrap().with_runnable(30);
    let mut oracle = Oracle::new(&llvm, Limits::default());
    let mut complaints = Vec::new();
    for index in 0..count {
        let case = generator.seeded(1, index);
        let text = case.to_string();
        assert_eq!(text.parse::<Case>().unwrap().to_string(), text);
        match oracle.judge(&text, &Command::default()).unwrap() {
            Verdict::Clean(_) => {}
            verdict => complaints.push(format!("case {index}: {verdict}")),
        }
    }
    println!("{}", complaints.join("\n"));
    println!("{} of {count} cases are invalid on {llvm}", complaints.len());
    assert!(complaints.len() as u64 <= count / 1000);
}

/// The verifier takes any name that starts with `llvm.`. One that this finds belongs in `ir/downgrade.rs`.
#[test]
fn cases_call_only_intrinsics_that_llvm_knows() {
    let llvm = Choice::for_tests();
    let listing = llvm.engine().list(List::Intrinsics).unwrap();
    let known = Vec::from_iter(listing.lines().filter_map(Intrinsic::of_declaration).map(|intrinsic| intrinsic.name));
    let generator = Generator::new(llvm.catalogue().unwrap(), &[]).unwrap();
    let mut oracle = Oracle::new(&llvm, Limits::default());
    let mut called = BTreeSet::new();
    for index in 0..CASES {
        // LLVM upgrades the names that it has given up as it reads them.
        let text = generator.seeded(2, index).to_string();
        if let Verdict::Clean(upgraded) = oracle.optimize(&text, &Command::default()).unwrap() {
            called.extend(
                upgraded.parse::<Module>().unwrap().functions.into_iter().map(|function| function.name.to_string()),
            );
        }
    }
    called.retain(|name| name.starts_with("llvm."));
    assert!(called.len() > 100);
    // Apart from `void`, an overloaded type has a width, a length or an address space.
    let is_type = |word: &str| word == "isVoid" || word.contains(|letter: char| letter.is_ascii_digit());
    let is_suffix = |rest: &str| {
        rest.is_empty() || rest.strip_prefix('.').is_some_and(|types| types.split('.').next().is_some_and(is_type))
    };
    called.retain(|name| !known.iter().any(|known| name.strip_prefix(known.as_str()).is_some_and(is_suffix)));
    assert!(called.is_empty(), "{called:?}");
}

#[test]
fn any_bytes_make_a_case() {
    for bytes in [&[][..], b"\n", &[0; 40_000], &[0xff; 40_000]] {
        let case = Case::arbitrary_take_rest(Unstructured::new(bytes)).unwrap();
        assert!(case.module.instructions().count() > 0 && case.to_string().parse::<Case>().is_ok(), "{case}");
    }
}
