use arbitrary::{Arbitrary, Unstructured};

use super::Generator;
use crate::case::{Case, Command};
use crate::check::{Oracle, Verdict};
use crate::exec::Limits;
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

#[test]
fn any_bytes_make_a_case() {
    for bytes in [&[][..], b"\n", &[0; 40_000], &[0xff; 40_000]] {
        let case = Case::arbitrary_take_rest(Unstructured::new(bytes)).unwrap();
        assert!(case.module.instructions().count() > 0 && case.to_string().parse::<Case>().is_ok(), "{case}");
    }
}
