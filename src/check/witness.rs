//! What shows a miscompile.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::effort::Effort;

pub const WRONG_VALUE: &str = "a wrong value";
pub const OTHER_EVENTS: &str = "other events";

/// Inputs on which a function does what it didn't before.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Witness {
    pub function: String,
    /// The kind of difference: `a wrong value`, `poison from nsw`, `division by zero`.
    pub difference: String,
    pub inputs: Vec<String>,
    /// What the function does with them, such as `returns 5`.
    pub before: String,
    pub after: String,
    /// Where the undefined behaviour and the poison arise.
    pub origins: Vec<String>,
    /// The opcode of the last instruction that the transformation has done away with.
    #[serde(skip)]
    pub replaced: Option<String>,
    /// The effort that it takes to find.
    #[serde(skip)]
    pub effort: Effort,
    /// The IR that the whole pipeline leaves.
    #[serde(skip)]
    pub optimized: String,
}

impl fmt::Display for Witness {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} is called{}", self.function, if self.inputs.is_empty() { "" } else { " with:" })?;
        self.inputs.iter().try_for_each(|input| writeln!(f, "  {input}"))?;
        write!(f, "Before, it {}\nAfter, it {}", self.before, self.after)?;
        self.origins.iter().try_for_each(|origin| write!(f, "\n{origin}"))
    }
}
