//! Reads a crash's log and stack, and gives it a signature: one bug, one signature.

use std::fmt;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::{Regex, RegexSet};
use serde::{Deserialize, Serialize};

use super::effort::Effort;
use super::motion::Motion;
use super::names::{self, pattern};
use super::witness::{OTHER_EVENTS, WRONG_VALUE, Witness};
use crate::llvm::{Cause, Crash};

/// How many lines of LLVM's last words are kept.
const MESSAGE_LINES: usize = 12;
const SHOWN_FRAMES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Assertion,
    Unreachable,
    FatalError,
    Signal,
    StackOverflow,
    /// The verifier refused what a pass left.
    BrokenIr,
    Hang,
    OutOfMemory,
    /// A report of AddressSanitizer or one of its kin.
    Sanitizer,
    /// The result does what the input did not allow.
    Miscompile,
    /// An operation of MLIR has left a region that it may not leave.
    IllegalMotion,
}

impl Kind {
    /// Does it show by going past a limit?
    pub fn is_runaway(self) -> bool {
        matches!(self, Kind::Hang | Kind::OutOfMemory)
    }

    /// Does it show only by comparing the result with the input?
    pub fn is_wrong_result(self) -> bool {
        matches!(self, Kind::Miscompile | Kind::IllegalMotion)
    }
}

/// What tells one bug from another. It has no line numbers, addresses, value names or paths.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Signature {
    pub kind: Kind,
    /// The assertion's condition, the error's or the verifier's words, the signal's name, or the kind of difference.
    pub text: String,
    /// The function that failed, or the operation that a peephole pass got wrong.
    pub function: Option<String>,
    /// The first function on the stack that belongs to the optimizer, if `function` doesn't.
    pub caller: Option<String>,
    /// The class of the running pass, if nothing else tells whose fault it is.
    pub pass: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    pub signature: Signature,
    /// The class of the pass that was running, such as `LICMPass`.
    pub pass: Option<String>,
    /// What LLVM said, with file names cut down to their last part.
    pub message: String,
    /// The stack from the point of failure, innermost first.
    pub frames: Vec<String>,
    /// The function of the IR that a pass started on last.
    #[serde(skip)]
    pub victim: Option<String>,
    /// What shows a miscompile.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub witness: Option<Witness>,
}

impl Signature {
    /// Twelve hex digits that stand for the bug.
    pub fn id(&self) -> String {
        let parts = [&self.function, &self.caller, &self.pass].map(|it| it.as_deref().unwrap_or_default());
        let key = format!("{}\n{}\n{}", self.kind, self.topic(), parts.join("\n"));
        format!("{:012x}", xxhash_rust::xxh3::xxh3_64(key.as_bytes()) >> 16)
    }

    /// One wrong edit draws any of several complaints from the verifier, depending on what is around it.
    fn topic(&self) -> &str {
        const TOPICS: &[(&str, &str)] = &[
            ("exceptions", "(Catch|Cleanup)(Switch|Pad|Return)|[Ll]anding[Pp]ad|unwind|EH pad"),
            ("phis", "PHI ?[Nn]ode.*predecessor"),
            ("tail calls", "tail call|experimental_deoptimize"),
            ("arguments", "Call parameter type|number of arguments"),
            ("dominance", "dominate all uses|dominate this use|reference their own value"),
        ];
        static PATTERNS: LazyLock<RegexSet> =
            LazyLock::new(|| RegexSet::new(TOPICS.iter().map(|it| it.1)).expect("the patterns are valid"));
        let topic = PATTERNS.matches(&self.text).into_iter().next().filter(|_| self.kind == Kind::BrokenIr);
        topic.map_or(&self.text, |index| TOPICS[index].0)
    }

    /// Is this a check of someone else's result? Then passes that share a helper fail it in different places.
    pub fn is_aftermath(&self) -> bool {
        self.kind == Kind::BrokenIr || self.kind.is_wrong_result() || self.function.as_deref() == Some("Value::doRAUW")
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.kind)?;
        if !self.text.is_empty() {
            write!(f, " `{}`", self.text)?;
        }
        let places = [&self.function, &self.caller, &self.pass].into_iter().flatten();
        places.zip(["in", "under", "under"]).try_for_each(|(place, word)| write!(f, " {word} {place}"))
    }
}

/// The signature on one line, then what LLVM said and the top of the stack.
impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.signature)?;
        self.pass.iter().try_for_each(|pass| write!(f, "\n  while running {pass}"))?;
        self.message.lines().try_for_each(|line| write!(f, "\n  {line}"))?;
        self.frames_that_matter().try_for_each(|frame| write!(f, "\n    at {frame}"))
    }
}

impl Failure {
    /// The top of the stack, down to the pass.
    pub fn frames_that_matter(&self) -> impl Iterator<Item = &String> {
        let in_pass =
            |frame: &&String| !["PassModel::", "PassManager::", "Adaptor::"].iter().any(|it| frame.contains(it));
        self.frames.iter().take_while(in_pass).dedup().take(SHOWN_FRAMES)
    }

    pub fn new(crash: &Crash) -> Failure {
        let (pass, mut said) = last_pass(&crash.log);
        // A sanitizer writes past LLVM's buffer, so its report may come before the end of the log.
        if let Some(report) = SANITIZER.find(&crash.log) {
            said = Vec::from_iter(crash.log[report.start()..].lines().next());
        }
        let frames: Vec<String> =
            crash.frames.iter().map(|it| names::function(it)).skip_while(|it| is_reporting(it)).collect();
        let mut signature = symptom(crash.cause, &said, &frames);
        let owner = frames.iter().find(|it| !names::is_generic(it));
        // A self-check fails far from the pass that is to blame.
        let in_self_check = frames.iter().take(4).chain(&signature.function).any(|it| is_self_check(it));
        match signature.kind {
            Kind::Hang | Kind::OutOfMemory => signature.pass.clone_from(&pass),
            Kind::BrokenIr => signature.pass = pass.clone().filter(|it| it != "VerifierPass"),
            _ if in_self_check => signature.pass.clone_from(&pass),
            Kind::StackOverflow => signature.function = recursing(&frames).or(pass.clone()),
            Kind::Assertion
                if !said
                    .iter()
                    .any(|line| ASSERTION.captures(line).is_some_and(|it| names::is_generic_file(&it["file"]))) => {}
            Kind::Assertion if owner.is_some() => signature.caller = owner.cloned(),
            _ if owner.is_some() => signature.function = owner.cloned(),
            _ => signature.pass.clone_from(&pass),
        }
        signature.pass = signature.pass.map(family);
        // The verifier's stack says nothing about who broke the IR.
        let frames = if signature.kind == Kind::BrokenIr { Vec::new() } else { frames };
        Failure { signature, pass, message: message(&said), frames, victim: victim(&crash.log), witness: None }
    }

    pub fn miscompile(pass: Option<String>, witness: Witness) -> Failure {
        /// These are collections of folds that have nothing in common.
        const PEEPHOLES: &[&str] =
            &["InstCombinePass", "InstSimplifyPass", "AggressiveInstCombinePass", "VectorCombinePass"];
        let is_peephole = pass.as_deref().is_some_and(|it| PEEPHOLES.contains(&it));
        let signature = Signature {
            kind: Kind::Miscompile,
            text: witness.difference.clone(),
            function: witness.replaced.clone().filter(|_| is_peephole),
            caller: None,
            pass: pass.clone().map(family),
        };
        let (message, victim) = (witness.to_string(), Some(witness.function[1..].into()));
        Failure { signature, pass, message, frames: Vec::new(), victim, witness: Some(witness) }
    }

    pub fn illegal_motion(pass: &str, motion: &Motion) -> Failure {
        let (pass, text) = (Some(pass.to_owned()), motion.difference.clone());
        let signature = Signature { kind: Kind::IllegalMotion, text, function: None, caller: None, pass: pass.clone() };
        Failure { signature, pass, message: motion.to_string(), frames: Vec::new(), victim: None, witness: None }
    }

    /// How hard an oracle has to compare results to see it again, if at all.
    pub fn effort_to_repeat(&self) -> Option<Effort> {
        let effort = self.witness.as_ref().map_or(Effort::QUICK, |it| it.effort.to_repeat());
        self.signature.kind.is_wrong_result().then_some(effort)
    }

    /// Is this `expected` again? While a miscompile shrinks, what it replaces and where a wrong value shows may change.
    pub fn repeats(&self, expected: &Failure) -> bool {
        let (ours, theirs) = (&self.signature, &expected.signature);
        let is_wrong_result = |it: &Signature| [WRONG_VALUE, OTHER_EVENTS].contains(&it.text.as_str());
        let is_alike = match (ours.kind, theirs.kind) {
            (Kind::Miscompile, Kind::Miscompile) => {
                ours.pass == theirs.pass
                    && (ours.text == theirs.text || (is_wrong_result(ours) && is_wrong_result(theirs)))
            }
            _ => ours == theirs,
        };
        is_alike && self.excuse() == expected.excuse()
    }

    /// Why this is not a bug, if it only shows that a pass was misused.
    pub fn excuse(&self) -> Option<&'static str> {
        super::excuses::find(self)
    }

    /// Could `seen`, which `opt` printed, be this failure? It has fewer names on its stack and no word on overflow.
    pub(super) fn looks_like(&self, seen: &Failure) -> bool {
        let (ours, theirs) = (&self.signature, &seen.signature);
        match ours.kind {
            Kind::StackOverflow => theirs.kind == Kind::Signal,
            // The final verifier may see other damage than the one after the pass did.
            Kind::BrokenIr => theirs.kind == Kind::BrokenIr,
            // A loop that allocates may meet either limit first.
            Kind::Hang => matches!(theirs.kind, Kind::Hang | Kind::OutOfMemory) && ours.pass == theirs.pass,
            kind => theirs.kind == kind && ours.text == theirs.text,
        }
    }
}

static ASSERTION: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:\S+: )?(?<file>\S+):\d+: (?<function>.*): Assertion [`'](?<text>.*)' failed"));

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
    let said =
        rest.lines().filter(|line| !line.is_empty() && !CHATTER.iter().any(|it| line.trim_start().starts_with(it)));
    (pass.map(|class| class.replace("llvm::", "").replace("(anonymous namespace)::", "")), said.collect())
}

/// The name in the last line such as `Running pass: GVNPass on main (12 instructions)`.
fn victim(log: &str) -> Option<String> {
    let line = log.lines().rfind(|it| it.ends_with(" instructions)") || it.ends_with(" instruction)"))?;
    Some(line.split_once(" on ")?.1.rsplit_once(" (")?.0.into())
}

/// The kind and the text of a signature, and an assertion's function.
fn symptom(cause: Cause, said: &[&str], frames: &[String]) -> Signature {
    let signature = |kind, text: String| Signature { kind, text, function: None, caller: None, pass: None };
    let complaint = || names::message(said.first().unwrap_or(&"")).trim_start_matches("_ op ").to_owned();
    let fatal_error = said.iter().rev().find_map(|line| Some(line.split_once("LLVM ERROR: ")?.1));
    let unreachable = said.iter().rposition(|line| line.starts_with("UNREACHABLE executed"));
    let assertion = said.iter().rev().find_map(|line| ASSERTION.captures(line));
    if let Some(report) = said.first().and_then(|line| SANITIZER.captures(line)) {
        return signature(Kind::Sanitizer, names::message(report.extract::<1>().1[0]));
    }
    match (cause, fatal_error) {
        (Cause::Timeout, _) => signature(Kind::Hang, String::new()),
        (Cause::OutOfMemory, _) | (_, Some("out of memory")) => signature(Kind::OutOfMemory, String::new()),
        _ if said.iter().any(|line| line.contains("std::bad_alloc")) => signature(Kind::OutOfMemory, String::new()),
        (Cause::StackOverflow, _) => signature(Kind::StackOverflow, String::new()),
        (Cause::BrokenIr, _) => signature(Kind::BrokenIr, complaint()),
        (_, Some(error)) if error.starts_with("Broken ") => signature(Kind::BrokenIr, complaint()),
        (_, Some(error)) => signature(Kind::FatalError, names::message(error)),
        (Cause::Signal(number), None) => match (assertion, unreachable) {
            // Some passes verify their own work.
            (Some(found), _) if found["text"].contains("verifyFunction") => signature(Kind::BrokenIr, complaint()),
            (Some(found), _) => Signature {
                function: Some(names::function(&found["function"])),
                ..signature(Kind::Assertion, found["text"].to_owned())
            },
            (None, Some(line)) => {
                signature(Kind::Unreachable, names::message(line.checked_sub(1).map_or("", |before| said[before])))
            }
            (None, None) => {
                let name = nix::sys::signal::Signal::try_from(number).map_or("signal", |it| it.as_str());
                let check = frames.iter().take(4).find(|it| is_self_check(it));
                Signature { function: check.cloned(), ..signature(Kind::Signal, name.into()) }
            }
        },
        (Cause::Exit | Cause::Killed | Cause::Stalled, None) => signature(Kind::FatalError, complaint()),
    }
}

/// Passes that are one implementation behind several names have their bugs in common.
fn family(class: String) -> String {
    const FAMILIES: &[(&str, &str)] = &[
        ("AttributorCGSCCPass", "AttributorPass"),
        ("AttributorLightPass", "AttributorPass"),
        ("AttributorLightCGSCCPass", "AttributorPass"),
        ("LNICMPass", "LICMPass"),
        ("LoopFullUnrollPass", "LoopUnrollPass"),
        ("ModuleInlinerPass", "InlinerPass"),
        ("AlwaysInlinerPass", "InlinerPass"),
    ];
    FAMILIES.iter().find(|(member, _)| *member == class).map_or(class, |&(_, head)| head.into())
}

/// Is this function only part of dying?
fn is_reporting(function: &str) -> bool {
    ["sys::", "SignalHandler", "report_fatal_error", "reportFatal", "llvm_unreachable"]
        .iter()
        .any(|it| function.starts_with(it))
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
    let counts = frames.iter().filter(|it| !names::is_generic(it)).counts();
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
