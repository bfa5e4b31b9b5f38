//! All that is known of one failure.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::effort::Effort;
use super::evidence::Evidence;
use super::signature::{Kind, Signature, family};
use super::witness::{OTHER_EVENTS, WRONG_VALUE, Witness};

const SHOWN_FRAMES: usize = 12;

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
    /// What shows a stale analysis or a false fact.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Box<Evidence>>,
    /// Why it is not a bug, if it only shows that a pass was misused.
    #[serde(skip)]
    pub excuse: Option<&'static str>,
}

/// The signature on one line, then what LLVM said and the top of the stack.
impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.signature)?;
        if let Some(pass) = &self.pass {
            write!(f, "\n  while running {pass}")?;
        }
        self.message.lines().try_for_each(|line| write!(f, "\n  {line}"))?;
        self.frames_that_matter().try_for_each(|frame| write!(f, "\n    at {frame}"))
    }
}

impl Failure {
    /// The top of the stack, down to the pass.
    pub fn frames_that_matter(&self) -> impl Iterator<Item = &String> {
        const PASS_MANAGER: &[&str] = &["PassModel::", "PassManager::", "Adaptor::"];
        let in_pass = |frame: &&String| !PASS_MANAGER.iter().any(|class| frame.contains(class));
        self.frames.iter().take_while(in_pass).dedup().take(SHOWN_FRAMES)
    }

    /// Has the verifier objected, or crashed? It does that on IR that still uses a value which a pass has freed.
    pub fn shows_broken_ir(&self) -> bool {
        let is_verifier = |frame: &String| ["verifyModule", "verifyFunction"].contains(&frame.as_str());
        self.signature.kind == Kind::BrokenIr
            || (self.signature.kind == Kind::Signal && self.frames.iter().any(is_verifier))
    }

    /// A fault in what a pipeline has left. Failures with the same `summary` are one bug, so it must hold no names or
    /// numbers of the case. `message` has the details for the report.
    pub fn in_output(kind: Kind, summary: &str, message: String) -> Failure {
        let signature = Signature::new(kind, summary.into());
        Failure {
            signature,
            pass: None,
            message,
            frames: Vec::new(),
            victim: None,
            witness: None,
            evidence: None,
            excuse: None,
        }
    }

    /// Makes it the fault of the pass with this class.
    pub fn blaming(mut self, class: &str) -> Failure {
        self.pass = Some(class.into());
        self.signature.pass = Some(family(class).into());
        self
    }

    pub fn miscompile(class: &str, witness: Witness) -> Failure {
        /// These are collections of folds that have nothing in common.
        const PEEPHOLES: &[&str] =
            &["InstCombinePass", "InstSimplifyPass", "AggressiveInstCombinePass", "VectorCombinePass"];
        let mut failure = Failure::in_output(Kind::Miscompile, &witness.difference, witness.to_string()).blaming(class);
        if PEEPHOLES.contains(&class) {
            failure.signature.function.clone_from(&witness.replaced);
        }
        failure.victim = Some(witness.function[1..].into());
        failure.witness = Some(witness);
        failure
    }

    /// `effort`, for only the check and the analysis that show it. A crash takes none.
    pub fn looked_for_with(&self, effort: Effort) -> Option<Effort> {
        let mut effort = effort.on(self.signature.kind.checks())?;
        effort.analysis = self.evidence.as_ref().map(|evidence| evidence.analysis);
        Some(effort)
    }

    /// How hard an oracle has to compare results to see it again, if at all.
    pub fn effort_to_repeat(&self) -> Option<Effort> {
        self.looked_for_with(match (&self.witness, &self.evidence) {
            (Some(witness), _) => witness.effort.to_repeat(),
            (_, Some(_)) => Effort::MANY_SAMPLES,
            _ => Effort::QUICK,
        })
    }

    /// Is this `expected` again? While a miscompile shrinks, what it replaces and where a wrong value shows may change.
    pub fn repeats(&self, expected: &Failure) -> bool {
        let ours = &self.signature;
        let theirs = &expected.signature;
        let is_wrong_result = |signature: &Signature| [WRONG_VALUE, OTHER_EVENTS].contains(&signature.text.as_str());
        let is_alike = match (ours.kind, theirs.kind) {
            (Kind::Miscompile, Kind::Miscompile) => {
                ours.pass == theirs.pass
                    && (ours.text == theirs.text || (is_wrong_result(ours) && is_wrong_result(theirs)))
            }
            (Kind::FalseFact, Kind::FalseFact) => ours.pass == theirs.pass && ours.text == theirs.text,
            _ => ours.symptom() == theirs.symptom(),
        };
        is_alike && self.excuse == expected.excuse
    }

    /// Could `seen`, which `opt` printed, be this failure? It has fewer names on its stack and no word on overflow.
    pub(super) fn looks_like(&self, seen: &Failure) -> bool {
        let ours = &self.signature;
        let theirs = &seen.signature;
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
