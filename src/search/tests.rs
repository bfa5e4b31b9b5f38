//! What the guided search makes of the cases that it hears of. None of its own runs here.

use std::path::PathBuf;

use super::{Context, EdgeMap, Feedback, Guided, LeftStale, Options, Search};
use crate::case::{Case, Tool};
use crate::check::{Analysis, Checks, Oracle};
use crate::exec::Limits;
use crate::generate::{Generator, Profile};
use crate::target::Choice;

const MODULE: &str = "define i32 @heard_of(ptr %p) {\n  %v = load i32, ptr %p\n  ret i32 %v\n}\n";
const CASES: usize = 300;

/// The first cases of a search that has heard something.
fn cases_after(feedback: bool, hear: impl Fn(&mut dyn Search)) -> Vec<Case> {
    cases_from(&[], feedback, hear)
}

fn cases_from(seeds: &[PathBuf], feedback: bool, hear: impl Fn(&mut dyn Search)) -> Vec<Case> {
    let llvm = Choice::for_tests();
    let options = Options {
        seed: 1,
        seeds,
        neighbours: &[],
        seed_corpus: false,
        feedback,
        focus: &[],
        has_fixed_passes: false,
        checks: Checks::CRASH,
        profile: Profile::All,
    };
    let generator = Generator::new(llvm.catalogue().unwrap(), &[]).unwrap();
    let mut search = Guided::new(generator, Tool::OPT, &options).unwrap();
    hear(&mut search);
    let oracle = &mut Oracle::new(&llvm, Limits::default());
    let context = &mut Context { oracle, edges: &EdgeMap::new(0), fix: &|_| {}, max_bytes: usize::MAX };
    (0..CASES).filter_map(|_| search.next(context).unwrap()).map(|candidate| candidate.text.parse().unwrap()).collect()
}

fn pass_names(case: &Case) -> Vec<&str> {
    case.command.pipeline.passes().into_iter().map(|pass| pass.name.as_str()).collect()
}

fn has_heard_of_module(case: &Case) -> bool {
    case.module.functions.iter().any(|function| function.name.as_str() == "heard_of")
}

#[test]
fn users_of_a_stale_analysis_take_the_place_of_its_last_printer() {
    let passes = "function(print<memoryssa>),cgscc(function-attrs),function(print<memoryssa>)";
    let fault = LeftStale { analysis: Analysis::Memoryssa, pass: "PostOrderFunctionAttrsPass".into() };
    let hear = |search: &mut dyn Search| {
        search.learn_of_stale(&format!("; RUN: opt -passes='{passes}' -S %s\n{MODULE}"), &fault);
    };
    let mut cases = cases_after(true, hear);
    cases.retain(has_heard_of_module);
    for case in &cases {
        let names = pass_names(case);
        let printer = names.iter().position(|&name| name == "print").unwrap();
        assert!(names[printer + 1] == "function-attrs" && !names[printer + 1..].contains(&"print"), "{names:?}");
    }
    assert!(cases.iter().any(|case| pass_names(case).iter().any(|name| ["dse", "licm", "memcpyopt"].contains(name))));
    assert!(!cases_after(false, hear).iter().any(has_heard_of_module));
}

#[test]
fn only_a_novel_failure_lends_its_module_and_its_command() {
    const PASSES: [&str; 7] = ["sink", "bdce", "sink", "bdce", "sink", "sink", "bdce"];
    let cases_with = |novelty| {
        let text = format!("; RUN: opt -passes={} -S %s\n{MODULE}", PASSES.join(","));
        cases_after(true, |search| search.learn(&text, &Feedback { novelty, ..Feedback::default() }))
    };
    // Its first edits may add other passes among these.
    let has_only_its_command = |case: &Case| {
        let mut passes = pass_names(case).into_iter();
        !has_heard_of_module(case) && PASSES.iter().all(|wanted| passes.any(|name| name == *wanted))
    };
    let novel = cases_with(1.0);
    assert!(novel.iter().any(has_heard_of_module) && novel.iter().any(has_only_its_command));
    assert!(!cases_with(0.0).iter().any(|case| has_heard_of_module(case) || has_only_its_command(case)));
}

#[test]
fn a_failed_module_is_kept_from_the_pass_that_has_failed_on_it() {
    let meets_instcombine = |failed_pass: &str| {
        let feedback = Feedback { novelty: 1.0, failed_pass: Some(failed_pass.into()), ..Feedback::default() };
        let text = format!("; RUN: opt -passes=sink -S %s\n{MODULE}");
        let cases = cases_after(true, |search| search.learn(&text, &feedback));
        cases.iter().any(|case| has_heard_of_module(case) && pass_names(case).contains(&"instcombine"))
    };
    assert!(meets_instcombine("SinkingPass") && !meets_instcombine("InstCombinePass"));
}

#[test]
fn most_mutants_of_a_suite_keep_their_test_s_passes() {
    let suite = tempfile::tempdir().unwrap();
    // They are too large for variants, and too many to count as a few.
    let body = "store volatile i8 0, ptr %p\n".repeat(40);
    let functions = String::from_iter((0..60).map(|n| format!("define void @test{n}(ptr %p) {{ {body} ret void }}\n")));
    std::fs::write(suite.path().join("a.ll"), format!("; RUN: opt -passes=sink,adce,sink -S %s\n{functions}")).unwrap();
    let mut mutants = cases_from(&[suite.path().into()], true, |_| {});
    mutants.retain(|case| {
        let is_from_suite = case.module.functions.iter().any(|function| function.name.as_str().starts_with("test"));
        is_from_suite && case.module.instructions().any(|step| !["store", "ret"].contains(&step.opcode()))
    });
    let keeps_passes =
        |case: &&Case| pass_names(case).iter().filter(|name| ["sink", "adce"].contains(name)).count() >= 3;
    let kept = mutants.iter().filter(keeps_passes).count();
    assert!(2 * kept > mutants.len(), "{kept} of {}", mutants.len());
}
