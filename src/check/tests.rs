//! The oracle on real LLVMs, and signatures on the logs in `tests/logs`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;

use super::{Kind, Oracle, Signature, Verdict, crash_log, names};
use crate::case::{Command, Tool};
use crate::exec::{Cause, Invocation, Limits, Outcome, Rejection, Worker, program};
use crate::installed;
use crate::target::Choice;

const LIMITS: Limits = Limits { time: Duration::from_secs(20), memory: 256 << 20 };
const SHORT_TIME: Duration = Duration::from_millis(700);

fn oracle(prefix: Option<&Path>) -> Oracle {
    Oracle::new(&Choice::named(prefix).load().unwrap(), LIMITS)
}

fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

fn case(name: &str) -> String {
    std::fs::read_to_string(fixture("cases").join(name)).unwrap()
}

fn command(arguments: &str) -> Command {
    Command::parse(Tool::OPT, &arguments.split(' ').collect_vec()).unwrap()
}

/// An index that is a long chain of sums, which the pass follows by recursion.
fn stack_overflow() -> String {
    const LENGTH: usize = 150_000;
    let sums = (1..=LENGTH).map(|at| format!("%s{at} = add i64 %s{}, %s0", at - 1)).join("\n");
    format!(
        "; RUN: opt -passes=separate-const-offset-from-gep\n\
         define ptr @f(ptr %p, i64 %s0) {{\n{sums}\n%q = getelementptr i8, ptr %p, i64 %s{LENGTH}\nret ptr %q\n}}"
    )
}

/// The case fails in this way, the worker goes on, and confirmation tells the failure from a run without it.
fn assert_caught(oracle: &mut Oracle, text: &str, kind: Kind) {
    oracle.limits.time = if kind == Kind::Hang { SHORT_TIME } else { LIMITS.time };
    let failing = Command::first_in(text, Tool::OPT).unwrap();
    let failure = oracle.judge(text, &failing).unwrap().failure().unwrap_or_else(|| panic!("no {kind}"));
    assert_eq!(failure.signature.kind, kind, "{failure}");
    assert!(oracle.confirm(text, &failing, &failure).unwrap(), "not confirmed: {failure}");

    let (clean, harmless) = (case("hang.ll"), command("-passes=verify"));
    assert!(matches!(oracle.judge(&clean, &harmless).unwrap(), Verdict::Clean(_)), "after {failure}");
    assert!(!oracle.confirm(&clean, &harmless, &failure).unwrap(), "confirmed by a clean run: {failure}");
}

#[test]
fn each_kind_of_failure_is_caught_and_opt_agrees() {
    let Some(prefix) = installed::with_assertions() else { return };
    let mut oracle = oracle(Some(&prefix));
    assert!(oracle.llvm().program().is_some());
    for (text, kind) in [
        (case("stale-memoryssa.ll"), Kind::Assertion),
        (case("unreachable.ll"), Kind::Unreachable),
        (case("fatal-error.ll"), Kind::FatalError),
        (case("segfault.ll"), Kind::Signal),
        (stack_overflow(), Kind::StackOverflow),
        (case("broken-ir.ll"), Kind::BrokenIr),
        (case("hang.ll"), Kind::Hang),
        (case("out-of-memory.ll"), Kind::OutOfMemory),
    ] {
        assert_caught(&mut oracle, &text, kind);
    }
}

#[test]
fn the_default_llvm_catches_what_needs_no_assertions() {
    let mut oracle = oracle(None);
    assert_caught(&mut oracle, &stack_overflow(), Kind::StackOverflow);
    assert_caught(&mut oracle, &case("hang.ll"), Kind::Hang);
    assert_caught(&mut oracle, &case("out-of-memory.ll"), Kind::OutOfMemory);
}

#[test]
fn one_failure_does_not_confirm_another() {
    let Some(prefix) = installed::with_assertions() else { return };
    let mut oracle = oracle(Some(&prefix));
    let other = oracle.judge(&case("newgvn-cycle.ll"), &command("-passes=newgvn")).unwrap().failure().unwrap();
    let text = case("stale-memoryssa.ll");
    assert!(!oracle.confirm(&text, &Command::first_in(&text, Tool::OPT).unwrap(), &other).unwrap());
}

/// Two equal functions with a call to inline.
const TWINS: &str = "
    define i32 @cube(i32 %x) { %square = mul i32 %x, %x  %cube = mul i32 %square, %x  ret i32 %cube }
    define i32 @left(i32 %x) unnamed_addr {
      %y = call i32 @cube(i32 %x)
      %z = call i32 @cube(i32 %y)
      ret i32 %z
    }
    define i32 @right(i32 %x) unnamed_addr {
      %y = call i32 @cube(i32 %x)
      %z = call i32 @cube(i32 %y)
      ret i32 %z
    }";

fn optimized(oracle: &mut Oracle, ir: &str, arguments: &str) -> String {
    match oracle.optimize(ir, &command(arguments)).unwrap() {
        Verdict::Clean(ir) => ir,
        other => panic!("{arguments}: {other}"),
    }
}

#[test]
fn a_flag_holds_for_its_own_case_only() {
    let mut oracle = oracle(None);
    let plain = optimized(&mut oracle, TWINS, "-O2");
    for flag in ["-inline-threshold=-1000", "-enable-merge-functions", "-opt-bisect-limit=0"] {
        assert_ne!(optimized(&mut oracle, TWINS, &format!("-O2 {flag}")), plain, "{flag} did nothing");
        assert_eq!(optimized(&mut oracle, TWINS, "-O2"), plain, "{flag} lasted");
    }
    let refused = oracle.judge(TWINS, &command("-O2 -inline-threshold=-1000 -no-such-flag")).unwrap();
    assert!(matches!(refused, Verdict::Rejected(Rejection::Flags(_))), "{refused}");
    assert_eq!(optimized(&mut oracle, TWINS, "-O2"), plain, "refused flags lasted");
}

#[test]
fn the_worker_prints_what_opt_prints() {
    let ir =
        "define i64 @f(ptr %p) { %x = load i64, ptr %p  %y = ptrtoint ptr %p to i64  %z = add i64 %x, %y  ret i64 %z }";
    for prefix in [16, 19, 22].into_iter().filter_map(installed::debian) {
        let mut oracle = oracle(Some(&prefix));
        for (triple, arguments) in [
            ("", "-O2"),
            ("", "-O2 -mtriple=i686-linux-gnu"),
            ("target triple = \"armv7-none-eabi\"\n", "-passes=instcombine"),
            ("target triple = \"aarch64\"\n", "-passes=instcombine -data-layout=E-p:16:16"),
        ] {
            let (ir, command) = (format!("{triple}{ir}"), command(arguments));
            let invocation = Invocation { print: true, ..Invocation::new(ir.as_bytes(), &command, LIMITS) };
            let Outcome::Finished(expected) =
                Worker::standalone(oracle.llvm()).unwrap().run(&invocation).unwrap().outcome
            else {
                panic!("opt fails with {arguments}");
            };
            assert_eq!(optimized(&mut oracle, &ir, arguments), expected, "{prefix:?} {arguments}");
        }
    }
}

/// Each file holds the signature, the cause as JSON, and then what `opt -debug-pass-manager` printed.
fn logs() -> impl Iterator<Item = (String, Cause, String)> {
    let files = fixture("logs").read_dir().unwrap().map(|entry| std::fs::read_to_string(entry.unwrap().path()));
    files.map(|text| {
        let (signature, cause, log) = text.unwrap().splitn(3, '\n').map(String::from).collect_tuple().unwrap();
        (signature, serde_json::from_str(&cause).unwrap(), log)
    })
}

fn signature_of(cause: Cause, log: &str) -> String {
    crash_log::read(&program::crash(cause, log)).signature.to_string()
}

#[test]
fn each_log_has_its_signature() {
    let (expected, actual): (Vec<_>, Vec<_>) = logs().map(|(it, cause, log)| (it, signature_of(cause, &log))).unzip();
    assert!(!expected.is_empty());
    assert_eq!(actual, expected);
}

#[test]
fn a_signature_outlives_new_lines_addresses_names_and_paths() {
    let changes =
        [(r"(\.cpp|\.h):\d+", "$1:7"), (r"0x0000\w+", "0x1234"), (r"([%@])\w", "${1}new"), ("llvm/", "/a/llvm/")];
    for (expected, cause, mut log) in logs() {
        for (old, new) in changes {
            log = names::pattern(old).replace_all(&log, new).into_owned();
        }
        assert_eq!(signature_of(cause, &log), expected);
    }
}

#[test]
fn complaints_on_one_topic_are_one_bug_in_one_pass() {
    let id = |text: &str, pass: &str| {
        Signature { pass: Some(pass.into()), ..Signature::new(Kind::BrokenIr, text.into()) }.id()
    };
    let entries = id("PHI node entries do not match predecessors!", "LICMPass");
    assert_eq!(
        entries,
        id("PHINode should have one entry for each predecessor of its parent basic block!", "LICMPass")
    );
    assert_ne!(entries, id("PHI node entries do not match predecessors!", "GVNPass"));
    assert_ne!(entries, id("Instruction does not dominate all uses!", "LICMPass"));
}

#[test]
fn a_worker_that_goes_on_after_aborts_gives_the_verdicts_of_a_fresh_one() {
    let Some(prefix) = installed::with_assertions() else { return };
    let llvm = Choice::named(Some(&prefix)).load().unwrap();
    let verdict = |oracle: &mut Oracle, text: &str| {
        let verdict = oracle.judge(text, &Command::first_in(text, Tool::OPT).unwrap()).unwrap();
        (verdict.to_string(), verdict.failure().map(|failure| failure.frames))
    };
    let cases = ["stale-memoryssa.ll", "every-shape.ll", "unreachable.ll", "fatal-error.ll"].map(case);
    let fresh = cases.each_ref().map(|text| verdict(&mut Oracle::new(&llvm, Limits::default()), text));
    let mut oracle = Oracle::new(&llvm, Limits::default()).surviving_failures();
    // Enough to use up the stack that one worker may abandon.
    for (text, expected) in cases.iter().zip(&fresh).cycle().take(400) {
        assert_eq!(verdict(&mut oracle, text), *expected);
    }
}

#[test]
fn a_failure_names_the_function_that_a_loop_pass_was_in() {
    let Some(prefix) = installed::with_assertions() else { return };
    let failing = case("stale-memoryssa.ll");
    let text = format!("define void @first() {{\n  ret void\n}}\n{failing}\ndefine void @last() {{\n  ret void\n}}");
    let failure = oracle(Some(&prefix)).judge(&text, &Command::first_in(&text, Tool::OPT).unwrap()).unwrap().failure();
    let module: crate::ir::Module = failing.parse().unwrap();
    let looping = module.functions.iter().find(|function| function.blocks.len() > 1).unwrap();
    assert_eq!(failure.unwrap().victim.as_deref(), Some(looping.name.as_str()));
}
