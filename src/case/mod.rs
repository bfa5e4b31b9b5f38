//! A case: a module, and the `opt` command to run on it. On disk it is a `.ll` file that starts with a RUN line.

mod catalogue;
mod command;
mod exemptions;
mod file;
mod pipeline;
mod run_line;

use std::fmt;
use std::str::FromStr;

use anyhow::Context;

pub use catalogue::{Catalogue, PassInfo};
pub use command::Command;
pub use file::Contents;
pub use pipeline::{Level, Pass, Pipeline, Step};
pub use run_line::commands_in;

use crate::ir::Module;

/// A module and the `opt` command to run on it.
///
/// It prints as a `.ll` file whose first line is `; RUN: opt -passes='…' [flags] -S %s`, and parses from one.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Case {
    pub(crate) command: Command,
    pub(crate) module: Module,
}

impl FromStr for Case {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Case> {
        let command = commands_in(text).next().context("there is no `; RUN: opt …` line")??;
        Ok(Case { command, module: text.parse()? })
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.command.heading(), self.module)
    }
}

/// `cargo fuzz fmt` prints this, so it is the runnable file.
impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self}")
    }
}
