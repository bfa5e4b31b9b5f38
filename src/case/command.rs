//! A tool's command, in one spelling and without its input and output.

use std::fmt;

use anyhow::{Result, ensure};

use super::pipeline::{Pipeline, Step};
use super::tool::Tool;
use crate::ir::Module;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Command {
    pub tool: Tool,
    pub pipeline: Pipeline,
    /// Each is `-name` or `-name=value`.
    pub flags: Vec<String>,
}

impl Pipeline {
    /// Reads a pipeline as `tool` spells one.
    pub fn of(tool: Tool, text: &str) -> Result<Pipeline> {
        let pipeline = tool.syntax.parse_pipeline(text)?;
        ensure!(!pipeline.steps.is_empty(), "the pipeline has no passes");
        Ok(pipeline)
    }
}

/// Without an architecture in the triple, `opt` makes no target machine.
pub fn names_architecture(triple: &str) -> bool {
    !triple.is_empty() && !triple.starts_with("unknown")
}

impl Command {
    /// What comes before the module in a case's file.
    pub fn heading(&self) -> String {
        format!("{} RUN: {self} {}\n\n", self.tool.language.comment, self.tool.syntax.input_arguments("%s"))
    }

    pub fn new(pipeline: Pipeline) -> Command {
        Command { pipeline, ..Command::default() }
    }

    /// This command with other passes.
    pub fn with(&self, pipeline: Pipeline) -> Command {
        Command { tool: self.tool, pipeline, flags: self.flags.clone() }
    }

    /// This command with more flags before its own.
    pub fn with_flags_first(&self, flags: &[String]) -> Command {
        Command { flags: [flags, &self.flags].concat(), ..self.clone() }
    }

    /// This command with only its first passes, each in an adaptor of its own.
    pub fn first_passes(&self, count: usize) -> Command {
        self.with_steps(self.pipeline.flatten().into_iter().take(count))
    }

    pub fn with_steps(&self, steps: impl IntoIterator<Item = Step>) -> Command {
        self.with(Pipeline::from_iter(steps))
    }

    /// Reads a tool's arguments, however they are spelled.
    pub fn parse(tool: Tool, words: &[impl AsRef<str>]) -> Result<Command> {
        let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
        let (pipeline, flags) = tool.syntax.parse(&words)?;
        Ok(Command { tool, pipeline, flags })
    }

    /// The value of the last `-name`, which is empty if it has none.
    pub fn flag(&self, name: &str) -> Option<&str> {
        self.flags.iter().rev().find_map(|flag| match flag.strip_prefix('-')?.strip_prefix(name)? {
            "" => Some(""),
            rest => rest.strip_prefix('='),
        })
    }

    /// Does it run with a target machine?
    pub fn has_target_for(&self, module: &Module) -> bool {
        self.triple_for(module).is_some_and(names_architecture)
    }

    pub fn triple_for<'a>(&'a self, module: &'a Module) -> Option<&'a str> {
        self.flag("mtriple").or(module.triple.as_deref())
    }

    /// This command with `-verify-each`, which blames broken IR on the pass that broke it.
    pub fn verifying_each(&self) -> Command {
        let mut command = self.clone();
        if let Some(flag) = self.tool.syntax.verify_each_flag()
            && self.flag(&flag[1..]).is_none()
        {
            command.flags.push(flag.into());
        }
        command
    }

    /// Does it run a back end, rather than passes on IR?
    pub fn generates_code(&self) -> bool {
        self.tool == Tool::LLC && self.pipeline.codegen_level().is_some()
    }

    /// If this runs passes on IR under `llc`'s flags, the same with only those that `opt` has too.
    pub fn without_codegen_flags(&self) -> Option<Command> {
        let is_shared = |flag: &String| ["-mtriple=", "-mcpu=", "-mattr="].iter().any(|start| flag.starts_with(start));
        if self.tool != Tool::LLC || self.generates_code() || self.flags.iter().all(is_shared) {
            return None;
        }
        Some(Command { flags: self.flags.iter().filter(|flag| is_shared(flag)).cloned().collect(), ..self.clone() })
    }

    pub fn arguments(&self) -> impl Iterator<Item = String> {
        let passes = self.tool.syntax.pipeline_arguments(&self.pipeline, &self.flags);
        passes.into_iter().chain(self.flags.iter().cloned())
    }
}

fn needs_no_quotes(text: &str) -> bool {
    text.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_=+,./:".contains(letter))
}

/// The command as a shell or `lit` would take it.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.tool.fmt(f)?;
        for argument in self.arguments() {
            // Only the value is quoted, unless the name needs it too.
            let (name, value) = match argument.find('=') {
                Some(equals) if needs_no_quotes(&argument[..equals]) => argument.split_at(equals + 1),
                _ => ("", argument.as_str()),
            };
            if needs_no_quotes(value) {
                write!(f, " {argument}")?;
            } else {
                let one_line = value.replace(['\n', '\r', '\0'], " ");
                let quoted = shlex::try_quote(&one_line).map_err(|_| fmt::Error)?;
                write!(f, " {name}{quoted}")?;
            }
        }
        Ok(())
    }
}
