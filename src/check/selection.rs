//! Which checks the user has asked for with `--oracle`. Crashes always count.

use std::str::FromStr;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Checks {
    /// Whether results are compared with their inputs.
    pub miscompiles: bool,
    pub stale_analyses: Depth,
    pub false_facts: Depth,
}

/// How far a check of analyses goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Depth {
    Off,
    /// Beside the other checks: only as far as it is cheap, and concerns the command.
    Incidental,
    /// The user has named it.
    Full,
}

impl Checks {
    pub const ALL: Checks =
        Checks { miscompiles: true, stale_analyses: Depth::Incidental, false_facts: Depth::Incidental };
    pub const CRASH: Checks = Checks { miscompiles: false, stale_analyses: Depth::Off, false_facts: Depth::Off };
    pub const MISCOMPILE: Checks = Checks { miscompiles: true, ..Checks::CRASH };
    pub const STALE: Checks = Checks { stale_analyses: Depth::Full, ..Checks::CRASH };
    pub const FACTS: Checks = Checks { false_facts: Depth::Full, ..Checks::CRASH };

    fn and(self, other: Checks) -> Checks {
        Checks {
            miscompiles: self.miscompiles || other.miscompiles,
            stale_analyses: self.stale_analyses.max(other.stale_analyses),
            false_facts: self.false_facts.max(other.false_facts),
        }
    }
}

impl Default for Checks {
    fn default() -> Checks {
        Checks::ALL
    }
}

/// Names with commas between them.
impl FromStr for Checks {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Checks> {
        let mut checks = Checks::CRASH;
        for name in text.split(',') {
            checks = checks.and(match name.trim() {
                "all" => Checks::ALL,
                "crash" => Checks::CRASH,
                "miscompile" => Checks::MISCOMPILE,
                "stale" => Checks::STALE,
                "facts" => Checks::FACTS,
                _ => bail!("`{name}` is none of all, crash, miscompile, stale and facts"),
            });
        }
        Ok(checks)
    }
}

#[test]
fn a_named_check_goes_further_than_one_of_all() {
    let checks: Checks = "all, facts".parse().unwrap();
    assert_eq!(checks, Checks { false_facts: Depth::Full, ..Checks::ALL });
    assert!("all,".parse::<Checks>().is_err());
}
