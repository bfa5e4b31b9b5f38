//! A case: a module, and the command to run on it. On disk it is a file that starts with a RUN line.

mod catalogue;
mod command;
mod exemptions;
mod file;
mod mlir_command;
mod pasted;
mod pipeline;
mod respell;
mod run_line;
mod safety;
mod tool;
mod unpack;

use std::fmt;
use std::str::FromStr;

use anyhow::Context;

pub use catalogue::{Catalogue, PassInfo};
pub use command::Command;
pub use file::{Contents, read_text};
pub use pipeline::{Level, Pass, Pipeline, Step};
pub use respell::flag_name;
pub use run_line::commands_in;
pub use tool::Tool;
pub use unpack::is_archive;

use crate::{ir, mlir};

/// A module and the `opt` command to run on it.
///
/// It prints as a `.ll` file whose first line is `; RUN: opt -passes='…' [flags] -S %s`, and parses from one.
pub type Case = CaseOf<ir::Module>;
pub type MlirCase = CaseOf<mlir::Module>;
/// A case of any tool, with its module as text.
pub type Reproducer = CaseOf<String>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CaseOf<M> {
    pub(crate) command: Command,
    pub(crate) module: M,
}

impl<M: fmt::Display> CaseOf<M> {
    pub(crate) fn printed(&self) -> Reproducer {
        Reproducer { command: self.command.clone(), module: self.module.to_string() }
    }
}

impl<M: FromStr<Err: Into<anyhow::Error>>> FromStr for CaseOf<M> {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let command = commands_in(text).next().context("there is no `; RUN: opt …` line")??;
        Ok(CaseOf { command, module: text.parse().map_err(Into::into)? })
    }
}

impl<M: fmt::Display> fmt::Display for CaseOf<M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.command.heading(), self.module)
    }
}

/// `cargo fuzz fmt` prints this, so it is the runnable file.
impl<M: fmt::Display> fmt::Debug for CaseOf<M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self}")
    }
}
