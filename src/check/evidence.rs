//! What shows that an analysis is wrong or stale.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::analysis::Analysis;
use crate::case::Reproducer;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Evidence {
    pub analysis: Analysis,
    pub function: String,
    /// What the analysis says, in LLVM's words if it prints any.
    pub claim: String,
    /// Why that cannot be, such as `%x is 7`.
    pub objection: String,
    /// The inputs of the run that contradicts it, if it takes one.
    pub inputs: Option<Vec<String>>,
    /// The very module and passes that show it.
    #[serde(skip)]
    pub case: Option<Reproducer>,
    /// That module with the probe that is folded, if the analysis has no printer.
    #[serde(skip)]
    pub probed: Option<String>,
    /// What a later pass makes of a stale analysis, if one was found that fails.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub consequence: Option<Consequence>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Consequence {
    pub command: String,
    pub module: String,
    /// The failure, as `check` prints it.
    pub failure: String,
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "For {}, {} says:", self.function, self.analysis.title())?;
        self.claim.lines().try_for_each(|line| writeln!(f, "  {}", line.trim()))?;
        match self.inputs.as_deref() {
            None => {}
            Some([]) => writeln!(f, "{} is called.", self.function)?,
            Some(inputs) => {
                writeln!(f, "{} is called with:", self.function)?;
                inputs.iter().try_for_each(|input| writeln!(f, "  {input}"))?;
            }
        }
        write!(f, "But {}", self.objection)
    }
}
