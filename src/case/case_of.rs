//! A module with its command, in any language.

use std::fmt;
use std::str::FromStr;

use anyhow::Context;

use super::command::Command;
use super::run_line::commands_in;
use super::tool::Tool;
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
        CaseOf::parse(text, Tool::default())
    }
}

impl<M: FromStr<Err: Into<anyhow::Error>>> CaseOf<M> {
    /// Its command may be that of a built-in tool, or of the tool `in_use`.
    pub(crate) fn parse(text: &str, in_use: Tool) -> anyhow::Result<Self> {
        let command = commands_in(text, in_use).next().context("there is no `; RUN: opt …` line")??;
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
