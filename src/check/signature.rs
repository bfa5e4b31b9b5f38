//! What tells one bug from another.

use std::fmt;
use std::sync::LazyLock;

use regex::RegexSet;
use serde::{Deserialize, Serialize};

use super::selection::Checks;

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
    /// A pass has kept a cached analysis that no longer fits the IR.
    StaleAnalysis,
    /// A run contradicts what an analysis says.
    FalseFact,
    /// Any other fault in what a pipeline leaves. It is for a check that has no kind of its own.
    WrongOutput,
}

impl Kind {
    /// Does it show by going past a limit?
    pub fn is_runaway(self) -> bool {
        matches!(self, Kind::Hang | Kind::OutOfMemory)
    }

    /// The checks that it takes to see it.
    pub fn checks(self) -> Checks {
        match self {
            Kind::Miscompile | Kind::IllegalMotion | Kind::WrongOutput => Checks::MISCOMPILE,
            Kind::StaleAnalysis => Checks::STALE,
            Kind::FalseFact => Checks::FACTS,
            _ => Checks::CRASH,
        }
    }

    /// Does it show only by comparing the result with the input?
    pub fn is_wrong_result(self) -> bool {
        self.checks() == Checks::MISCOMPILE
    }

    /// Does only the reduced case tell its signature?
    pub fn is_signed_when_reduced(self) -> bool {
        matches!(self, Kind::Miscompile | Kind::FalseFact)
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
    /// The class of an earlier pass, which has left stale the analysis that the failing one trips over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left_stale_by: Option<String>,
}

impl Signature {
    pub fn new(kind: Kind, text: String) -> Signature {
        Signature { kind, text, function: None, caller: None, pass: None, left_stale_by: None }
    }

    /// Twelve hex digits that stand for the bug.
    pub fn id(&self) -> String {
        let parts = [&self.function, &self.caller, &self.pass].map(|part| part.as_deref().unwrap_or_default());
        let mut key = format!("{}\n{}\n{}", self.kind, self.topic(), parts.join("\n"));
        if let Some(culprit) = &self.left_stale_by {
            key = format!("{key}\n{culprit}");
        }
        format!("{:012x}", xxhash_rust::xxh3::xxh3_64(key.as_bytes()) >> 16)
    }

    /// How it shows, whichever pass has left an analysis stale.
    pub fn symptom(&self) -> Signature {
        Signature { left_stale_by: None, ..self.clone() }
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
            LazyLock::new(|| RegexSet::new(TOPICS.iter().map(|(_, pattern)| pattern)).expect("the patterns are valid"));
        if self.kind == Kind::BrokenIr
            && let Some(index) = PATTERNS.matches(&self.text).iter().next()
        {
            let (topic, _) = TOPICS[index];
            return topic;
        }
        &self.text
    }

    /// Has the pass manager seen that a pass which claims to keep the CFG has not? It names the pass after which it has
    /// looked, which may be any later one.
    pub fn is_complaint_about_cfg(&self) -> bool {
        self.kind == Kind::FatalError && self.text.starts_with("CFG unexpectedly changed by")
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
        for (place, word) in places.zip(["in", "under", "under"]) {
            write!(f, " {word} {place}")?;
        }
        if let Some(culprit) = &self.left_stale_by {
            write!(f, ", on an analysis that {culprit} has left stale")?;
        }
        Ok(())
    }
}

/// Passes that are one implementation behind several names have their bugs in common.
pub fn family(class: &str) -> &str {
    const FAMILIES: &[(&str, &str)] = &[
        ("AttributorCGSCCPass", "AttributorPass"),
        ("AttributorLightPass", "AttributorPass"),
        ("AttributorLightCGSCCPass", "AttributorPass"),
        ("LNICMPass", "LICMPass"),
        ("LoopFullUnrollPass", "LoopUnrollPass"),
        ("ModuleInlinerPass", "InlinerPass"),
        ("AlwaysInlinerPass", "InlinerPass"),
    ];
    FAMILIES.iter().find(|(member, _)| *member == class).map_or(class, |&(_, head)| head)
}
