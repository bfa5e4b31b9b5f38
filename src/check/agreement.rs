//! How much of a result was compared with its input.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::analysis::Analysis;
use crate::ir::Name;

/// What a comparison that has found no difference is worth.
#[derive(Clone, Default)]
pub struct Agreement {
    /// How many functions were compared, and on how many of those all inputs were tried.
    pub compared: usize,
    pub exhausted: usize,
    /// Whether a conclusive trial went round a loop.
    pub has_looped: bool,
    pub uncompared: Vec<Uncompared>,
    /// What has become of each analysis's claims.
    pub claims: BTreeMap<Analysis, Tally>,
    /// How often each analysis was compared, after a pass that changed the IR, with one computed afresh.
    pub caches: BTreeMap<Analysis, usize>,
}

/// Numbers of claims.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    /// Some run could have contradicted these, and did not.
    pub checked: usize,
    pub unreached: usize,
    pub unparsed: usize,
}

impl std::ops::AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        self.checked += other.checked;
        self.unreached += other.unreached;
        self.unparsed += other.unparsed;
    }
}

/// What may have changed, and was not compared.
#[derive(Clone, Serialize)]
pub struct Uncompared {
    /// None for the whole module.
    pub function: Option<String>,
    pub reason: String,
    /// Where a run stopped, if one did.
    pub place: Option<String>,
}

impl Agreement {
    /// For a result that could not be compared at all.
    pub fn nothing(reason: &str) -> Agreement {
        let whole = Uncompared { function: None, reason: reason.into(), place: None };
        Agreement { uncompared: vec![whole], ..Agreement::default() }
    }

    pub fn is_conclusive(&self) -> bool {
        self.uncompared.is_empty()
    }

    pub fn is_exhaustive(&self) -> bool {
        self.is_conclusive() && self.compared > 0 && self.exhausted == self.compared
    }

    /// The first reason why it is inconclusive.
    pub fn reason(&self) -> Option<&str> {
        self.uncompared.first().map(|first| first.reason.as_str())
    }

    /// Of two results of one file.
    pub fn merge(mut self, other: Agreement) -> Agreement {
        self.compared += other.compared;
        self.exhausted += other.exhausted;
        self.has_looped |= other.has_looped;
        self.uncompared.extend(other.uncompared);
        for (analysis, tally) in other.claims {
            *self.claims.entry(analysis).or_default() += tally;
        }
        for (analysis, count) in other.caches {
            *self.caches.entry(analysis).or_default() += count;
        }
        self
    }

    pub(super) fn leave_out(&mut self, name: &Name, reason: &str, place: Option<String>) {
        self.uncompared.push(Uncompared { function: Some(format!("@{name}")), reason: reason.into(), place });
    }
}

impl fmt::Display for Uncompared {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(name) = &self.function {
            write!(f, "{name} was not compared: ")?;
        }
        f.write_str(&self.reason)?;
        if let Some(place) = &self.place {
            write!(f, ", {place}")?;
        }
        Ok(())
    }
}
