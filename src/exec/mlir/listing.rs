//! The passes that a tool lists in its help.

use std::collections::BTreeMap;

use anyhow::Result;
use smol_str::{SmolStr, format_smolstr};

use crate::case::{Command, Tool};
use crate::exec::Rejection;
use crate::exec::program::Program;

pub struct Listing {
    pub tool: Tool,
    /// Each with its options, as [`crate::case::PassInfo::params`] has them. Those that take text are left out.
    pub passes: BTreeMap<SmolStr, Vec<SmolStr>>,
}

impl Listing {
    /// A plugin's passes are no flags, so they are written before those that the help has.
    pub fn help_of(program: &Program) -> Result<String> {
        let help = program.print("--help")?;
        if program.plugin_flags.is_empty() {
            return Ok(help);
        }
        let registered = program.print("--list-passes")?;
        let lines = registered.lines().filter(|line| line.trim_start().starts_with("--"));
        let indented = String::from_iter(lines.map(|line| format!("    {line}\n")));
        Ok(help.replacen("Passes:\n", &format!("Passes:\n{indented}"), 1))
    }

    pub fn parse(tool: Tool, help: &str) -> Listing {
        let mut listing = Listing { tool, passes: BTreeMap::new() };
        let lines = help.lines().skip_while(|line| line.trim() != "Passes:");
        let mut pass = SmolStr::default();
        let mut option = "";
        for line in lines.take_while(|line| !line.starts_with("  -")) {
            let word = line.split_whitespace().next().unwrap_or_default();
            let flag = word.trim_start_matches('-');
            let (name, value) = flag.split_once('=').unwrap_or((flag, ""));
            // The indentation tells a pass from one of its options. An option's values start with `=`.
            let params = if line.starts_with("      --") {
                pass = name.into();
                Vec::new()
            } else if line.starts_with("        --") {
                option = name;
                match value {
                    "" => vec![name.into(), format_smolstr!("{name}=false")],
                    "<int>" | "<uint>" | "<long>" | "<ulong>" => vec![format_smolstr!("{name}=")],
                    _ => Vec::new(),
                }
            } else if word.starts_with('=') {
                vec![format_smolstr!("{option}{word}")]
            } else {
                continue;
            };
            let known = listing.passes.entry(pass.clone()).or_default();
            for param in params {
                if !known.contains(&param) {
                    known.push(param);
                }
            }
        }
        listing
    }

    /// A pass is spelled like any other flag, and a case must not be able to give one that writes a file.
    pub(super) fn admits(&self, command: &Command) -> Result<(), Rejection> {
        for pass in command.pipeline.passes() {
            if !self.passes.contains_key(&pass.name) {
                return Err(Rejection::Pipeline(format!("`{}` is no pass of {}", pass.name, self.tool)));
            }
        }
        Ok(())
    }
}
