//! Commands as `opt` spells them.

use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use regex::Regex;

use super::language::Language;
use super::pipeline::{Pass, Pipeline, Step};
use super::safety::is_unsafe_flag;
use super::syntax::{Syntax, flag_in};

/// Flags without a value that only choose what `opt` prints.
const OUTPUT_FLAGS: &[&str] = &["S", "f", "disable-output", "disable-symbolication", "debug-pass-manager", "stats"];

pub struct OptSyntax;

impl Syntax for OptSyntax {
    fn parse(&self, words: &[&str]) -> Result<(Pipeline, Vec<String>)> {
        let mut pipelines = Vec::new();
        let mut flags = Vec::new();
        let words: Vec<_> = words.iter().map(|word| ungrouped(word)).collect::<Result<_>>()?;
        let mut words = words.iter().flatten().map(String::as_str).peekable();
        while let Some(word) = words.next() {
            let Some((name, attached)) = flag_in(word)? else { continue };
            let mut value = || attached.or_else(|| words.next_if(|next| is_value_of(name, next)));
            match name {
                "passes" | "p" => pipelines.push(self.parse_pipeline(value().context("-passes lacks its pipeline")?)?),
                "O0" | "O1" | "O2" | "O3" | "Os" | "Oz" => {
                    pipelines.push(Pipeline { steps: vec![Step::Pass(Pass::new(&format!("default<{name}>")))] });
                }
                "verify-each" => flags.push(format!("-{}", word.trim_start_matches('-'))),
                _ if name.starts_with("passes-ep-") => {
                    let text = value().with_context(|| format!("-{name} lacks its pipeline"))?;
                    flags.push(format!("-{name}={}", self.parse_pipeline(text)?));
                }
                // Its value may start with a minus sign.
                "mattr" => flags.extend(attached.or_else(|| words.next()).map(|features| format!("-mattr={features}"))),
                _ if OUTPUT_FLAGS.contains(&name) => {}
                _ => flags.extend(kept_flag(name, value())),
            }
        }
        pipelines.retain(|pipeline| !pipeline.steps.is_empty());
        ensure!(pipelines.len() < 2, "the command has two pipelines: give one `-passes=…` or one `-O` level");
        let pipeline =
            pipelines.pop().context("the command has no passes: give `-passes=…` or a level such as `-O2`")?;
        Ok((pipeline, flags))
    }

    fn parse_pipeline(&self, text: &str) -> Result<Pipeline> {
        let pipeline: Pipeline = text.parse()?;
        pipeline.ensure_safe()?;
        Ok(pipeline)
    }

    fn pipeline_arguments(&self, pipeline: &Pipeline, _: &[String]) -> Vec<String> {
        vec![format!("-passes={pipeline}")]
    }

    fn input_arguments(&self, file: &str) -> String {
        format!("-S {file}")
    }

    fn verify_each_flag(&self) -> Option<&'static str> {
        Some("-verify-each")
    }
}

/// A flag of LLVM's libraries as a command keeps it, unless it is not safe to obey.
pub(super) fn kept_flag(name: &str, value: Option<&str>) -> Option<String> {
    if is_unsafe_flag(name) {
        if name != "o" {
            tracing::warn!("ignoring -{name}: flags that load code or write files are not obeyed");
        }
        return None;
    }
    Some(value.map_or_else(|| format!("-{name}"), |value| format!("-{name}={value}")))
}

/// Writes out a group of `opt`'s one-letter flags, as LLVM's parser reads it: `-So=x` is `-S -o=x`.
fn ungrouped(word: &str) -> Result<Vec<String>> {
    const SHORT_FLAGS: &str = "SWfhop";
    let group = flag_in(word)?.filter(|(name, _)| name.chars().all(|letter| SHORT_FLAGS.contains(letter)));
    let Some((letters, value)) = group else { return Ok(vec![word.into()]) };
    let mut flags = Vec::from_iter(letters.chars().map(|letter| format!("-{letter}")));
    if let (Some(last), Some(value)) = (flags.last_mut(), value) {
        *last = format!("{last}={value}");
    }
    Ok(flags)
}

/// Can this word be the value of the flag before it? Only LLVM knows which flags take one, so this goes by their looks.
pub(super) fn is_value_of(name: &str, word: &str) -> bool {
    const FILE_NAME: &str = r"/|\.[A-Za-z][A-Za-z0-9]{0,3}$";
    /// The flags whose value may look like the name of a file.
    const TAKES_NAME: &str = "^(p|passes.*|mtriple|mcpu|march|pass-remarks.*)$\
        |(file|files|list|replay|-(read|import)-summary|func|funcs|func-name|attribute)$";
    static PATTERNS: LazyLock<[Regex; 2]> =
        LazyLock::new(|| [FILE_NAME, TAKES_NAME].map(|pattern| Regex::new(pattern).expect("the pattern is valid")));
    let [file_name, takes_name] = &*PATTERNS;
    let is_flag = word.starts_with('-') && word.parse::<f64>().is_err();
    let is_module = word == "%s" || Language::of_file(Path::new(word)).is_some();
    !is_flag && !is_module && (takes_name.is_match(name) || !file_name.is_match(word))
}
