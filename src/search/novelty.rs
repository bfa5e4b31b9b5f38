//! How much a failure tells that earlier ones have not.
//!
//! One oversight, such as taking every vector's size for fixed, fails alike in dozens of places. A search that is paid
//! for each new signature spends its night on listing them.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::{Kind, Signature};

/// What a failure in a pass that no standard pipeline runs is worth, beside one in a pass that all users run.
const OPTIONAL_PASS: f64 = 0.3;

#[derive(Default)]
pub struct Novelty {
    signatures: FxHashSet<Signature>,
    /// How many of them have each message.
    by_message: FxHashMap<String, u32>,
}

impl Novelty {
    /// Notes a failure, and rates it from 1, for a new message in a standard pass, down to 0, for a known signature.
    pub fn rate(&mut self, signature: &Signature, is_in_standard_pass: bool) -> f64 {
        // Most cases that meet the hunt's own limits are only slow or large.
        if signature.kind.is_runaway() || !self.signatures.insert(signature.clone()) {
            return 0.0;
        }
        let worth = if is_in_standard_pass { 1.0 } else { OPTIONAL_PASS };
        // Its message is ours, and says little of the cause.
        if signature.kind == Kind::Miscompile {
            return worth;
        }
        let alike = self.by_message.entry(signature.text.clone()).or_default();
        *alike += 1;
        worth / f64::from(*alike)
    }
}

#[test]
fn a_message_is_worth_less_in_each_further_place() {
    let at =
        |function: &str| Signature { function: Some(function.into()), ..Signature::new(Kind::Assertion, "x".into()) };
    let mut novelty = Novelty::default();
    let rates = [("f", true), ("f", true), ("g", true), ("h", false)]
        .map(|(place, is_standard)| novelty.rate(&at(place), is_standard));
    assert_eq!(rates, [1.0, 0.0, 0.5, OPTIONAL_PASS / 3.0]);
    assert_eq!(novelty.rate(&Signature::new(Kind::Hang, String::new()), true), 0.0);
}

#[test]
fn a_miscompile_is_worth_as_much_in_each_further_pass() {
    let mut novelty = Novelty::default();
    for pass in ["GVNPass", "LICMPass"] {
        let signature =
            Signature { pass: Some(pass.into()), ..Signature::new(Kind::Miscompile, "a wrong value".into()) };
        assert_eq!(novelty.rate(&signature, true), 1.0);
    }
}
