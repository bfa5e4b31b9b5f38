//! Reads a crash's log and stack, and gives it a signature: one bug, one signature.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::failure::Failure;
use super::names::{self, pattern};
use super::signature::{Kind, Signature, family};
use crate::exec::{Cause, Crash};

/// How many lines of LLVM's last words are kept.
const MESSAGE_LINES: usize = 12;
/// One of LLVM's checks of itself fails within this many frames of its entry.
const SELF_CHECK_DEPTH: usize = 4;

pub fn read(crash: &Crash) -> Failure {
    let (mut pass, mut said) = last_pass(&crash.log);
    // A sanitizer writes past LLVM's buffer, so its report may come before the end of the log.
    if let Some(report) = SANITIZER.find(&crash.log) {
        said = Vec::from_iter(crash.log[report.start()..].lines().next());
    }
    let frames: Vec<String> =
        crash.frames.iter().map(|frame| names::function(frame)).skip_while(|frame| is_reporting(frame)).collect();
    let mut signature = symptom(crash.cause, &said, &frames);
    if signature.kind == Kind::Unreachable && pass.as_ref().is_some_and(|class| class.contains("Printer")) {
        signature.text = without_printed_label(&signature.text).into();
    }
    // All passes have ended by then, and any of them may have done the harm.
    let teardown = frames.iter().find(|frame| *frame == "LLVMContextImpl::~LLVMContextImpl");
    if teardown.is_some() {
        pass = None;
    }
    let owner = frames.iter().find(|frame| !names::is_generic(frame)).or(teardown);
    // A self-check fails far from the pass that is to blame.
    let in_self_check = self_check(&frames).is_some() || signature.function.as_deref().is_some_and(is_self_check);
    match signature.kind {
        Kind::Hang | Kind::OutOfMemory => signature.pass.clone_from(&pass),
        Kind::BrokenIr => signature.pass = pass.clone().filter(|class| class != "VerifierPass"),
        _ if in_self_check => signature.pass.clone_from(&pass),
        // All back ends say this in one function, and each has its own reason.
        Kind::FatalError if signature.text.starts_with("Cannot select") => signature.pass.clone_from(&pass),
        Kind::StackOverflow => signature.function = recursing(&frames).or(pass.clone()),
        // Its own function says enough.
        Kind::Assertion if !said.iter().any(|line| is_generic_assertion(line)) => {}
        Kind::Assertion if owner.is_some() => signature.caller = owner.cloned(),
        _ if owner.is_some() => signature.function = owner.cloned(),
        _ => signature.pass.clone_from(&pass),
    }
    signature.pass = signature.pass.map(|class| family(&class).into());
    // The verifier's stack says nothing about who broke the IR.
    let frames = if signature.kind == Kind::BrokenIr { Vec::new() } else { frames };
    Failure {
        signature,
        pass,
        message: message(&said),
        frames,
        victim: victim(&crash.log),
        witness: None,
        evidence: None,
        excuse: None,
    }
}

/// The program's name comes first, and before that whatever a printer has begun to say.
static ASSERTION: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:.*: )?(?<file>\S+):\d+: (?<function>.*): Assertion [`'](?<text>.*)' failed"));

static SANITIZER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:ERROR|WARNING): (\w+Sanitizer: [\w-]+)|: (runtime error: .*)"));

/// The class of the last pass to start, and the lines after that which aren't the pass manager's own.
fn last_pass(log: &str) -> (Option<String>, Vec<&str>) {
    const CHATTER: &[&str] =
        &["Running analysis:", "Invalidating analysis:", "Clearing all analysis", "Skipping pass", "Verifying "];
    let (pass, rest) = match log.rsplit_once("Running pass: ") {
        Some((_, rest)) => (rest.split(" on ").next(), rest.split_once('\n').unwrap_or_default().1),
        None => (None, log),
    };
    let is_chatter = |line: &str| CHATTER.iter().any(|start| line.trim_start().starts_with(start));
    let said = rest.lines().filter(|line| !line.is_empty() && !is_chatter(line));
    (pass.map(|class| class.replace("llvm::", "").replace("(anonymous namespace)::", "")), said.collect())
}

/// The name in the last line such as `Running pass: GVNPass on main (12 instructions)`.
fn victim(log: &str) -> Option<String> {
    let line = log.lines().rfind(|line| line.ends_with(" instructions)") || line.ends_with(" instruction)"))?;
    let (_, unit) = line.split_once(" on ")?;
    let (function, _) = unit.rsplit_once(" (")?;
    Some(function.into())
}

/// The kind and the text of a signature, and an assertion's function.
fn symptom(cause: Cause, said: &[&str], frames: &[String]) -> Signature {
    // A pass may have had something to say before it broke the IR.
    let is_remark = |line: &str| line.starts_with("remark: ") || line.starts_with("warning: ");
    let first_complaint = said.iter().find_or_first(|line| !is_remark(line));
    let complaint = || names::message(first_complaint.unwrap_or(&"")).trim_start_matches("_ op ").to_owned();
    let fatal_error = said.iter().rev().find_map(|line| Some(line.split_once("LLVM ERROR: ")?.1));
    let unreachable = said.iter().rposition(|line| line.starts_with("UNREACHABLE executed"));
    let assertion = said.iter().rev().find_map(|line| ASSERTION.captures(line));
    if let Some(report) = said.first().and_then(|line| SANITIZER.captures(line)) {
        let (_, [error]) = report.extract();
        return Signature::new(Kind::Sanitizer, names::message(error));
    }
    match (cause, fatal_error) {
        (Cause::Timeout, _) => Signature::new(Kind::Hang, String::new()),
        (Cause::OutOfMemory, _) | (_, Some("out of memory")) => Signature::new(Kind::OutOfMemory, String::new()),
        _ if said.iter().any(|line| line.contains("std::bad_alloc")) => {
            Signature::new(Kind::OutOfMemory, String::new())
        }
        (Cause::StackOverflow, _) => Signature::new(Kind::StackOverflow, String::new()),
        (Cause::BrokenIr, _) => Signature::new(Kind::BrokenIr, complaint()),
        (_, Some(error)) if error.starts_with("Broken ") => Signature::new(Kind::BrokenIr, complaint()),
        (_, Some(error)) => Signature::new(Kind::FatalError, names::message(error)),
        (Cause::Signal(number), None) => match (assertion, unreachable) {
            // Some passes verify their own work.
            (Some(found), _) if found["text"].contains("verifyFunction") => Signature::new(Kind::BrokenIr, complaint()),
            (Some(found), _) => Signature {
                function: Some(names::function(&found["function"])),
                ..Signature::new(Kind::Assertion, found["text"].to_owned())
            },
            (None, Some(line)) => {
                Signature::new(Kind::Unreachable, names::message(line.checked_sub(1).map_or("", |before| said[before])))
            }
            (None, None) => {
                let name = nix::sys::signal::Signal::try_from(number).map_or("signal", |signal| signal.as_str());
                Signature { function: self_check(frames).cloned(), ..Signature::new(Kind::Signal, name.into()) }
            }
        },
        (Cause::Exit | Cause::Killed | Cause::Stalled, None) => Signature::new(Kind::FatalError, complaint()),
    }
}

/// A printer may have begun the line that LLVM's last words end, as in `da analyze - ` or `Loop %l: `.
fn without_printed_label(line: &str) -> &str {
    [": ", " - "].into_iter().fold(line, |rest, separator| rest.rsplit(separator).next().unwrap_or(rest))
}

/// Is this function only part of dying?
fn is_reporting(function: &str) -> bool {
    ["sys::", "SignalHandler", "report_fatal_error", "reportFatal", "llvm_unreachable"]
        .iter()
        .any(|start| function.starts_with(start))
}

/// Is this line an assertion in code that every pass uses?
fn is_generic_assertion(line: &str) -> bool {
    ASSERTION.captures(line).is_some_and(|found| names::is_generic_file(&found["file"]))
}

fn self_check(frames: &[String]) -> Option<&String> {
    frames.iter().take(SELF_CHECK_DEPTH).find(|frame| is_self_check(frame))
}

fn is_self_check(function: &str) -> bool {
    static SELF_CHECK: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^(ScalarEvolution|MemorySSA|Loop(Info)?Base|DomTreeBuilder::\w+|LazyCallGraph\S*|AssumptionCache\w*)::(verify|checkC)|^PreservedCFG",
        )
    });
    SELF_CHECK.is_match(function)
}

/// Where the stack ran out is chance, so the first by name of the functions that recur most stands for the cycle.
fn recursing(frames: &[String]) -> Option<String> {
    let counts = frames.iter().filter(|frame| !names::is_generic(frame)).counts();
    let most = *counts.values().max()?;
    counts.into_iter().filter(|&(_, count)| count * 4 > most).map(|(name, _)| name).min().cloned()
}

fn message(said: &[&str]) -> String {
    static FOLDERS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\S*/([\w.+-]+:\d+)"));
    let last_words = said.iter().rposition(|line| ASSERTION.is_match(line)).map_or(said, |line| &said[line..]);
    let (head, tail) = last_words.split_at(last_words.len().min(MESSAGE_LINES / 2));
    let lines = head.iter().chain(&tail[tail.len().saturating_sub(MESSAGE_LINES / 2)..]);
    lines.map(|line| FOLDERS.replace_all(line, "$1")).join("\n")
}

#[test]
fn a_remark_is_not_taken_for_the_verifiers_complaint() {
    let said = "remark: <unknown>:0:0: loop not vectorized\nInstruction does not dominate all uses!\nLLVM ERROR: Broken module";
    let crash = Crash { cause: Cause::Exit, log: Crash::log_of("LoopVectorizePass", said), frames: Vec::new() };
    assert_eq!(read(&crash).signature.text, "Instruction does not dominate all uses!");
}

#[test]
fn a_crash_after_the_last_pass_is_not_that_ones() {
    let frames = ["llvm::User::~User()", "llvm::LLVMContextImpl::~LLVMContextImpl()", "LLVMContextDispose"];
    let after = |class| {
        let frames = frames.map(String::from).into();
        read(&Crash { cause: Cause::Signal(libc::SIGABRT), log: Crash::log_of(class, ""), frames })
    };
    assert_eq!(after("GVNPass").signature, after("LICMPass").signature);
    assert_eq!(after("GVNPass").pass, None);
}

#[test]
fn what_a_printer_has_begun_to_say_is_no_part_of_the_signature() {
    let text = |class, label| {
        let log = Crash::log_of(class, &format!("{label}unknown mode\nUNREACHABLE executed at Folding.cpp:1!"));
        read(&Crash { cause: Cause::Signal(libc::SIGABRT), log, frames: Vec::new() }).signature.text
    };
    assert_eq!(text("ScalarEvolutionPrinterPass", "Loop %outer: "), "unknown mode");
    assert_eq!(text("DependenceAnalysisPrinterPass", "  da analyze - "), "unknown mode");
    assert_eq!(text("GVNPass", "GVN: "), "GVN: unknown mode");
}

#[test]
fn an_assertion_may_end_a_line_that_a_printer_has_begun() {
    let signature = |begun| {
        let said =
            format!("{begun}opt: lib/Range.cpp:84: void llvm::Range::shift(int): Assertion `By < Width' failed.");
        let log = Crash::log_of("ScalarEvolutionPrinterPass", &said);
        read(&Crash { cause: Cause::Signal(libc::SIGABRT), log, frames: Vec::new() }).signature.to_string()
    };
    for begun in ["", "  -->  null U: ", "  da analyze - ", "Loop %l: Trip multiple is "] {
        assert_eq!(signature(begun), "assertion `By < Width` in Range::shift");
    }
}

#[test]
fn a_segfault_in_the_verifier_shows_broken_ir() {
    let shows_broken_ir = |caller: &str| {
        let frames = vec!["llvm::Instruction::getFunction() const".into(), caller.into()];
        read(&Crash { cause: Cause::Signal(libc::SIGSEGV), log: Crash::log_of("GVNPass", ""), frames })
            .shows_broken_ir()
    };
    assert!(shows_broken_ir("llvm::verifyModule(llvm::Module const&, llvm::raw_ostream*, bool*)"));
    assert!(!shows_broken_ir("llvm::GVNPass::run(llvm::Function&)"));
}
