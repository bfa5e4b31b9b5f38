//! Commands as `llc` spells them. It has no pipeline to choose, so all of code generation stands as one pass,
//! `codegen<O2>`, whose parameter is the level.

use anyhow::{Context, Result, bail, ensure};

use super::opt_syntax::{is_value_of, kept_flag};
use super::pipeline::{Pass, Pipeline, Step};
use super::syntax::{Syntax, flag_in};

pub(super) const CODEGEN: &str = "codegen";
/// The level of a command without `-O`.
const DEFAULT_LEVEL: u8 = 2;
const MAX_LEVEL: u8 = 3;
/// These make `llc` read MIR, or run other passes than its own.
const OTHER_PIPELINES: &[&str] = &["run-pass", "passes", "p"];
/// Flags that take no value, and so never the word after them.
const SWITCHES: &[&str] = &["global-isel", "fast-isel", "verify-machineinstrs"];
/// Flags without a value that only choose what `llc` prints.
const OUTPUT_FLAGS: &[&str] = &["disable-symbolication", "stats"];

pub struct LlcSyntax;

impl Pipeline {
    /// All of code generation, at a level from 0 to 3.
    pub fn codegen(level: u8) -> Pipeline {
        Pipeline { steps: vec![Step::Pass(Pass::new(&format!("{CODEGEN}<O{level}>")))] }
    }

    /// The level, if this pipeline is code generation.
    pub fn codegen_level(&self) -> Option<u8> {
        let [Step::Pass(pass)] = &self.steps[..] else { return None };
        let level = pass.params.first().and_then(|param| param.strip_prefix('O')?.parse().ok());
        (pass.name == CODEGEN).then(|| level.unwrap_or(DEFAULT_LEVEL))
    }
}

impl Syntax for LlcSyntax {
    fn parse(&self, words: &[&str]) -> Result<(Pipeline, Vec<String>)> {
        let mut level = DEFAULT_LEVEL;
        let mut flags = Vec::new();
        let mut words = words.iter().copied().peekable();
        while let Some(word) = words.next() {
            let Some((name, attached)) = flag_in(word)? else { continue };
            let takes_next = |next: &&str| !SWITCHES.contains(&name) && is_value_of(name, next);
            let mut value = || attached.or_else(|| words.next_if(takes_next));
            match name {
                "O" => level = parse_level(value().context("-O lacks its level")?)?,
                _ if name.starts_with('O') => level = parse_level(&name[1..])?,
                // Its value may start with a minus sign.
                "mattr" => flags.extend(attached.or_else(|| words.next()).map(|features| format!("-mattr={features}"))),
                _ if OTHER_PIPELINES.contains(&name) => bail!("only llc's whole pipeline is run, so not -{name}"),
                _ if OUTPUT_FLAGS.contains(&name) => {}
                _ => flags.extend(kept_flag(name, value())),
            }
        }
        Ok((Pipeline::codegen(level), flags))
    }

    fn parse_pipeline(&self, _: &str) -> Result<Pipeline> {
        bail!("llc has no pipeline to choose")
    }

    fn pipeline_arguments(&self, pipeline: &Pipeline, _: &[String]) -> Vec<String> {
        Vec::from_iter(pipeline.codegen_level().map(|level| format!("-O{level}")))
    }

    fn input_arguments(&self, file: &str) -> String {
        format!("{file} -o /dev/null")
    }

    fn verify_each_flag(&self) -> Option<&'static str> {
        Some("-verify-machineinstrs")
    }
}

fn parse_level(text: &str) -> Result<u8> {
    let level = text.parse().unwrap_or(u8::MAX);
    ensure!(level <= MAX_LEVEL, "llc has no level -O{text}: give one from -O0 to -O{MAX_LEVEL}");
    Ok(level)
}

#[cfg(test)]
mod tests {
    use crate::case::{Tool, commands_in};

    fn commands(text: &str, tool: Tool) -> Vec<String> {
        let shown = commands_in(text, tool).map(|parsed| parsed.map(|command| command.to_string()));
        shown.map(|command| command.unwrap_or_else(|error| error.to_string())).collect()
    }

    #[test]
    fn every_spelling_gives_the_same_command() {
        for text in [
            "; RUN: llc -O2 -mtriple=x86_64 -mattr=-sse4.2 -global-isel %s -o /dev/null",
            "; RUN: not --crash llc < %s --mtriple x86_64 -mattr -sse4.2 -global-isel 2>&1 | FileCheck %s",
            "; $ bin/llc-22 -O=2 -mtriple x86_64 -mattr=-sse4.2 -load x.so --global-isel crash -o out.s",
        ] {
            assert_eq!(commands(text, Tool::LLC), ["llc -O2 -mtriple=x86_64 -mattr=-sse4.2 -global-isel"], "{text}");
        }
    }

    #[test]
    fn each_tool_gets_only_its_own_lines() {
        let text = "; RUN: llc -O0 %s\n; RUN: opt -p gvn %s";
        assert_eq!(commands(text, Tool::LLC), ["llc -O0"]);
        assert_eq!(commands(text, Tool::OPT), ["opt -passes=gvn"]);
    }

    #[test]
    fn names_what_it_will_not_run() {
        for (text, cause) in [
            ("; RUN: llc -Os %s", "no level -Os"),
            ("; RUN: llc -run-pass=greedy %s", "whole pipeline"),
            ("; RUN: opt -O2 %s | llc", "output of opt"),
        ] {
            assert!(commands(text, Tool::LLC)[0].contains(cause), "{text}");
        }
    }
}
