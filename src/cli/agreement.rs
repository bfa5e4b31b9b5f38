//! What `check` and `compare` say when they have found no difference.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::check::Agreement;

/// The most functions that the text names. JSON has them all.
const LISTED: usize = 10;

/// `clean` is what to say if all was compared.
pub fn describe(agreement: &Agreement, clean: &str) -> String {
    let Some(reason) = agreement.reason() else {
        return if agreement.is_exhaustive() {
            format!("{clean} (exhaustive: all inputs were tried)")
        } else {
            clean.into()
        };
    };
    let named = agreement.uncompared.iter().filter(|gap| gap.function.is_some() || gap.reason != reason);
    let mut lines = named.map(ToString::to_string).unique().collect_vec();
    if lines.len() > LISTED + 1 {
        let left_out = lines.len() - LISTED;
        lines.splice(LISTED.., [format!("… and {left_out} more")]);
    }
    std::iter::once(format!("inconclusive: {reason}")).chain(lines).join("\n  ")
}

pub fn fields(agreement: &Agreement) -> Value {
    let mut object = json!({ "compared": agreement.compared, "exhaustive": agreement.is_exhaustive() });
    if !agreement.claims.is_empty() {
        object["claims"] = json!(agreement.claims);
    }
    if !agreement.caches.is_empty() {
        object["caches"] = json!(agreement.caches);
    }
    if let Some(reason) = agreement.reason() {
        object["reason"] = reason.into();
        object["uncompared"] = json!(agreement.uncompared);
    }
    object
}
