//! What tells one bug from another.

use std::fmt;
use std::sync::LazyLock;

use regex::RegexSet;
use serde::{Deserialize, Serialize};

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
    /// Any other fault in what a pipeline leaves. It is for a check that has no kind of its own.
    WrongOutput,
}

impl Kind {
    /// Does it show by going past a limit?
    pub fn is_runaway(self) -> bool {
        matches!(self, Kind::Hang | Kind::OutOfMemory)
    }

    /// Does it show only by comparing the result with the input?
    pub fn is_wrong_result(self) -> bool {
        matches!(self, Kind::Miscompile | Kind::IllegalMotion | Kind::WrongOutput)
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

impl Signature {
    pub fn new(kind: Kind, text: String) -> Signature {
        Signature { kind, text, function: None, caller: None, pass: None }
    }

    /// Twelve hex digits that stand for the bug.
    pub fn id(&self) -> String {
        let parts = [&self.function, &self.caller, &self.pass].map(|part| part.as_deref().unwrap_or_default());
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
            LazyLock::new(|| RegexSet::new(TOPICS.iter().map(|(_, pattern)| pattern)).expect("the patterns are valid"));
        if self.kind == Kind::BrokenIr
            && let Some(index) = PATTERNS.matches(&self.text).iter().next()
        {
            let (topic, _) = TOPICS[index];
            return topic;
        }
        &self.text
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
        Ok(())
    }
}

/// Passes that are one implementation behind several names have their bugs in common.
pub(super) fn family(class: String) -> String {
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
