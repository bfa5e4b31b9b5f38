//! The readers on what the default LLVM prints, for a module and for an edit of it.

use itertools::Itertools;
use strum::VariantArray;

use super::examinee::Examinee;
use super::objection::Ledger;
use super::printout::{Printer, Printout, definitions};
use super::readers;
use crate::case::{Command, Pass, Step};
use crate::check::analysis::Analysis;
use crate::check::names::pattern;
use crate::check::{Checks, Effort, Oracle, Verdict};
use crate::exec::{Invocation, Limits, Worker};
use crate::interpret::Program;
use crate::ir::Module;
use crate::target::Choice;

fn print(printer: &mut Printer, ir: &str, analysis: Analysis) -> Printout {
    printer.print(ir, &[analysis], None).unwrap().whole().unwrap_or_else(|| panic!("{analysis} is not printed: {ir}"))
}

/// The topic of the first objection, if `cached` is taken to be about the module of `fresh`.
fn topic(analysis: Analysis, cached: &Printout, fresh: &Printout) -> &'static str {
    let module: Module = fresh.text.parse().unwrap();
    let (program, _) = Program::pair(&module, &module);
    let pass = &Step::Pass(Pass::new("globalopt"));
    for (function, (cached, fresh)) in definitions(&module).zip(cached.sections(0).zip(fresh.sections(0))) {
        let examinee = Examinee::new(&program, function, Effort::MANY_SAMPLES);
        let ledger = &mut Ledger::default();
        let is_possible = readers::is_possible(analysis, pass, cached, fresh, &examinee);
        if let Err(objection) =
            is_possible.and_then(|()| readers::hold_against_runs(analysis, cached, &examinee, ledger))
        {
            return objection.topic;
        }
        assert_eq!(ledger.unparsed, 0, "{cached}");
    }
    "nothing"
}

#[test]
fn what_is_true_of_one_module_is_false_of_another() {
    let mut worker = Worker::new(&Choice::for_tests());
    let mut printer = Printer::new(&Command::default(), Limits::default(), &mut worker);
    let edit = pattern(r"«([^|]*)\|([^»]*)»");
    let mut wrong = Vec::new();
    for entry in include_str!("claims.txt").split("\n== ").skip(1) {
        let (heading, module) = entry.split_once('\n').unwrap();
        let (name, expected) = heading.split_once(": ").unwrap();
        let analysis = *Analysis::VARIANTS.iter().find(|analysis| analysis.to_string() == name).unwrap();
        if !analysis.is_in_release(printer.llvm().major_version()) {
            eprintln!("skipped: this LLVM does not print {name}");
            continue;
        }
        let [old, new] = ["$1", "$2"].map(|side| print(&mut printer, &edit.replace_all(module, side), analysis));
        let topics = [(&old, &old), (&new, &new), (&old, &new)].map(|(a, b)| topic(analysis, a, b));
        if topics != ["nothing", "nothing", expected] {
            wrong.push(format!("{topics:?} for {entry}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.iter().format("\n"));
}

#[test]
fn every_analysis_has_claims_checked_or_caches_compared() {
    let ir = "@g = internal global i32 0
        define float @f(ptr noalias %p, ptr %q, i32 %n, float %x) {
        entry:
          %positive = icmp sgt i32 %n, 0
          br i1 %positive, label %loop, label %exit
        loop:
          %i = phi i32 [ 0, %entry ], [ %next, %latch ]
          %next = add nsw i32 %i, 1
          %a = getelementptr inbounds i32, ptr %p, i32 %i
          %b = getelementptr inbounds i32, ptr %a, i32 4
          %v = load i32, ptr %a
          %low = and i32 %v, 255
          store i32 %low, ptr %b
          br label %latch
        latch:
          %more = icmp slt i32 %next, %n
          br i1 %more, label %loop, label %exit
        exit:
          %dead = add i32 %n, 1
          store i32 %n, ptr @g
          store i32 %n, ptr %q
          %y = fadd float %x, 1.0
          ret float %y
        }";
    let llvm = Choice::for_tests();
    let checks: Checks = "stale,facts".parse().unwrap();
    let mut oracle = Oracle::new(&llvm, Limits::default()).with_effort(Effort::THOROUGH.on(checks));
    let command = Command::new("function(jump-threading,dce)".parse().unwrap());
    let judgement = oracle.judge_invocation(&Invocation::new(ir.as_bytes(), &command, Limits::default())).unwrap();
    assert!(matches!(judgement.verdict, Verdict::Clean(_)), "{}", judgement.verdict);
    let agreement = judgement.agreement.unwrap();
    let is_printed = |analysis: &&Analysis| analysis.is_in_release(llvm.major_version());
    for analysis in Analysis::FACTUAL.iter().filter(is_printed) {
        assert!(agreement.claims[analysis].checked > 0, "{analysis}: {:?}", agreement.claims);
    }
    for analysis in Analysis::CACHED.iter().filter(is_printed) {
        assert!(agreement.caches.contains_key(analysis), "{analysis}: {:?}", agreement.caches);
    }
}
