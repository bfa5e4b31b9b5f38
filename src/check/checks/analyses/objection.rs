//! A claim that cannot be true, and the ledger that counts the others.

use crate::check::agreement::Tally;

pub struct Objection {
    /// The kind of claim, such as `a range`. With `operation`, it tells one bug from another.
    pub topic: &'static str,
    /// The opcode of the instruction that the claim is about.
    pub operation: Option<String>,
    pub claim: String,
    pub reason: String,
    /// The inputs of the run that contradicts it, if it takes one.
    pub inputs: Option<Vec<String>>,
}

/// What a reader makes of a printout.
pub type Holds<T = ()> = Result<T, Box<Objection>>;

impl Objection {
    pub fn new(topic: &'static str, claim: impl Into<String>, reason: impl Into<String>) -> Box<Objection> {
        Box::new(Objection { topic, operation: None, claim: claim.into(), reason: reason.into(), inputs: None })
    }

    pub fn about(mut self: Box<Self>, operation: String) -> Box<Objection> {
        self.operation = Some(operation);
        self
    }
}

/// Counts each claim once, however many runs reach it.
#[derive(Default)]
pub struct Ledger {
    is_checked: Vec<bool>,
    pub unparsed: usize,
}

#[derive(Clone, Copy)]
pub struct ClaimId(usize);

impl Ledger {
    pub fn add(&mut self) -> ClaimId {
        self.is_checked.push(false);
        ClaimId(self.is_checked.len() - 1)
    }

    pub fn note_checked(&mut self, claim: ClaimId) {
        self.is_checked[claim.0] = true;
    }

    pub fn tally(&self) -> Tally {
        let checked = self.is_checked.iter().filter(|&&is_checked| is_checked).count();
        Tally { checked, unreached: self.is_checked.len() - checked, unparsed: self.unparsed }
    }
}
