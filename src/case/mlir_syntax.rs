//! Commands as `mlir-opt` and `fir-opt` spell them: a flag for each pass, or one `--pass-pipeline`.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::pipeline::{MAX_NESTING, Pass, Pipeline, Step};
use super::syntax::{Syntax, flag_in};

/// The flags that change what the input means. Any other is a pass, or is dropped.
const KEPT_FLAGS: &[&str] = &["allow-unregistered-dialect", "split-input-file"];
/// How the flags start that only choose what is printed or checked.
const DROPPED_FLAGS: &[&str] =
    &["mlir-", "verify-", "debug", "emit-", "dump-", "log-", "remark", "stats", "output-", "run-reproducer"];
/// The operation that a whole pipeline runs on.
const ROOT: &str = "builtin.module";

pub struct MlirSyntax;

impl Syntax for MlirSyntax {
    fn parse(&self, words: &[&str]) -> Result<(Pipeline, Vec<String>)> {
        let mut pipeline = Pipeline::default();
        let mut flags = Vec::new();
        let mut words = words.iter().copied();
        while let Some(word) = words.next() {
            let Some((name, attached)) = flag_in(word)? else { continue };
            match name {
                "pass-pipeline" | "p" => {
                    let text = attached.or_else(|| words.next()).context("--pass-pipeline lacks its pipeline")?;
                    pipeline.steps.extend(self.parse_pipeline(text)?.steps);
                }
                "o" if attached.is_some() => {}
                "o" => {
                    let _output_file = words.next();
                }
                _ if KEPT_FLAGS.contains(&name) && matches!(attached, Some("0" | "false")) => {}
                _ if KEPT_FLAGS.contains(&name) => flags.push(format!("--{name}")),
                _ if DROPPED_FLAGS.iter().any(|prefix| name.starts_with(prefix)) => {}
                _ if name.starts_with("load-") => {
                    tracing::warn!("ignoring --{name}: flags that load code are not obeyed");
                }
                _ => pipeline.steps.push(Step::Pass(pass(name, attached.unwrap_or_default()))),
            }
        }
        ensure!(!pipeline.steps.is_empty(), "the command has no passes: give a flag for each, or --pass-pipeline");
        pipeline.ensure_safe()?;
        Ok((pipeline, flags))
    }

    /// It may have `builtin.module(…)` around it.
    fn parse_pipeline(&self, text: &str) -> Result<Pipeline> {
        let mut pipeline = steps(text, 0)?;
        if let [Step::Nest(root, inner)] = &mut pipeline.steps[..]
            && [ROOT, "any"].contains(&root.name.as_str())
        {
            pipeline = std::mem::take(inner);
        }
        pipeline.ensure_safe()?;
        Ok(pipeline)
    }

    /// A flag for each pass is shorter. But it cannot nest, and a plugin's pass has no flag.
    fn pipeline_arguments(&self, pipeline: &Pipeline, flags: &[String]) -> Vec<String> {
        let as_flag = |step: &Step| match step {
            Step::Pass(pass) if pass.params.is_empty() => Some(format!("--{}", pass.name)),
            Step::Pass(pass) => Some(format!("--{}={}", pass.name, pass.params.join(" "))),
            Step::Nest(..) => None,
        };
        let has_plugin = flags.iter().any(|flag| flag.starts_with("--load-pass-plugin"));
        match pipeline.steps.iter().map(as_flag).collect() {
            Some(pass_flags) if !has_plugin => pass_flags,
            _ => vec![format!("--pass-pipeline={ROOT}({})", spelled(pipeline))],
        }
    }

    fn input_arguments(&self, file: &str) -> String {
        file.into()
    }

    fn verify_each_flag(&self) -> Option<&'static str> {
        None
    }
}

fn steps(text: &str, depth: usize) -> Result<Pipeline> {
    ensure!(depth < MAX_NESTING, "a pipeline may nest only {MAX_NESTING} deep");
    let step = |item: &str| {
        let (name, rest) = item.split_at(item.find(['(', '{']).unwrap_or(item.len()));
        let inside = |close| rest[1..].strip_suffix(close).with_context(|| format!("`{item}` lacks a `{close}`"));
        anyhow::Ok(match rest.chars().next() {
            Some('(') => Step::Nest(pass(name, ""), steps(inside(')')?, depth + 1)?),
            Some(_) => Step::Pass(pass(name, inside('}')?)),
            None => Step::Pass(pass(name, "")),
        })
    };
    Ok(Pipeline { steps: split_outside_brackets(text, ',').map(step).try_collect()? })
}

fn pass(name: &str, options: &str) -> Pass {
    Pass { name: name.trim().into(), params: split_outside_brackets(options, ' ').map(Into::into).collect() }
}

fn split_outside_brackets(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let mut is_quoted = false;
    let pieces = text.split(move |letter| {
        match letter {
            '(' | '{' => depth += 1,
            ')' | '}' => depth -= 1,
            '"' | '\'' => is_quoted = !is_quoted,
            _ => {}
        }
        letter == separator && depth == 0 && !is_quoted
    });
    pieces.map(str::trim).filter(|piece| !piece.is_empty())
}

fn spelled(pipeline: &Pipeline) -> String {
    let step = |step: &Step| match step {
        Step::Pass(pass) if pass.params.is_empty() => pass.name.to_string(),
        Step::Pass(pass) => format!("{}{{{}}}", pass.name, pass.params.join(" ")),
        Step::Nest(anchor, inner) => format!("{}({})", anchor.name, spelled(inner)),
    };
    pipeline.steps.iter().map(step).join(",")
}
