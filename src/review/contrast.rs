//! Holds a case's result against the baseline's.

use anyhow::Result;

use super::differences;
use crate::case::Command;
use crate::check::{Oracle, Verdict};

pub enum Contrast {
    /// The results are the same, or the baseline has none that is steady.
    NoneSeen,
    OtherResult {
        kind: String,
    },
    BaselineCrashes,
}

/// `output` is what `patched` has made of the case. A kind of difference that `is_known` is believed at once.
pub fn contrast(
    baseline: &mut Oracle,
    patched: &mut Oracle,
    text: &str,
    command: &Command,
    output: &str,
    is_known: impl Fn(&str) -> bool,
) -> Result<Contrast> {
    let old = match baseline.optimize(text, command)? {
        Verdict::Clean(old) if old != output => old,
        Verdict::Failed(failure) if !failure.signature.kind.is_runaway() => return Ok(Contrast::BaselineCrashes),
        _ => return Ok(Contrast::NoneSeen),
    };
    let kind = differences::kind(&old, output);
    // A pass that goes by addresses differs from itself, mostly in the order of its result, which has no kind.
    let is_believed = !kind.is_empty() && is_known(&kind);
    if is_believed || (repeats(baseline, text, command, &old)? && repeats(patched, text, command, output)?) {
        return Ok(Contrast::OtherResult { kind });
    }
    Ok(Contrast::NoneSeen)
}

fn repeats(oracle: &mut Oracle, text: &str, command: &Command, expected: &str) -> Result<bool> {
    Ok(matches!(oracle.optimize(text, command)?, Verdict::Clean(again) if again == expected))
}
