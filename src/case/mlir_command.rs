//! Commands as `mlir-opt` and `fir-opt` spell them: a flag for each pass, or one `--pass-pipeline`.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::command::flag_in;
use super::pipeline::MAX_NESTING;
use super::{Command, Pass, Pipeline, Step, Tool};

/// The flags that change what the input means. Any other is a pass, or only chooses what is printed.
const KEPT_FLAGS: &[&str] = &["allow-unregistered-dialect", "split-input-file"];
const DROPPED_FLAGS: &[&str] =
    &["mlir-", "verify-", "debug", "emit-", "dump-", "log-", "remark", "stats", "output-", "run-reproducer"];
/// The operation that a whole pipeline runs on.
const ROOT: &str = "builtin.module";

pub(super) fn parse(tool: Tool, words: &[&str]) -> Result<Command> {
    let mut command = Command { tool, ..Command::default() };
    let mut words = words.iter().copied();
    while let Some(word) = words.next() {
        let Some((name, attached)) = flag_in(word)? else { continue };
        match name {
            "pass-pipeline" | "p" => {
                let text = attached.or_else(|| words.next()).context("--pass-pipeline lacks its pipeline")?;
                command.pipeline.steps.extend(pipeline(text)?.steps);
            }
            "o" => drop(attached.or_else(|| words.next())),
            _ if KEPT_FLAGS.contains(&name) && matches!(attached, Some("0" | "false")) => {}
            _ if KEPT_FLAGS.contains(&name) => command.flags.push(format!("--{name}")),
            _ if DROPPED_FLAGS.iter().any(|it| name.starts_with(it)) => {}
            _ if name.starts_with("load-") => tracing::warn!("ignoring --{name}: flags that load code are not obeyed"),
            _ => command.pipeline.steps.push(Step::Pass(pass(name, attached.unwrap_or_default()))),
        }
    }
    ensure!(!command.pipeline.steps.is_empty(), "the command has no passes: give a flag for each, or --pass-pipeline");
    command.pipeline.ensure_safe().map(|()| command)
}

/// Reads a pipeline, with or without `builtin.module(…)` around it.
pub(super) fn pipeline(text: &str) -> Result<Pipeline> {
    let mut pipeline = steps(text, 0)?;
    if let [Step::Nest(root, inner)] = &mut pipeline.steps[..]
        && [ROOT, "any"].contains(&root.name.as_str())
    {
        pipeline = std::mem::take(inner);
    }
    pipeline.ensure_safe().map(|()| pipeline)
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
    let (mut depth, mut is_quoted) = (0, false);
    let pieces = text.split(move |letter| {
        depth += i32::from("({".contains(letter)) - i32::from(")}".contains(letter));
        is_quoted ^= "\"'".contains(letter);
        letter == separator && depth == 0 && !is_quoted
    });
    pieces.map(str::trim).filter(|it| !it.is_empty())
}

/// A flag for each pass if none is nested, which is shorter.
pub(super) fn arguments(pipeline: &Pipeline) -> Vec<String> {
    let flag = |step: &Step| match step {
        Step::Pass(pass) if pass.params.is_empty() => Some(format!("--{}", pass.name)),
        Step::Pass(pass) => Some(format!("--{}={}", pass.name, pass.params.join(" "))),
        Step::Nest(..) => None,
    };
    let flags: Option<_> = pipeline.steps.iter().map(flag).collect();
    flags.unwrap_or_else(|| vec![format!("--pass-pipeline={ROOT}({})", spelled(pipeline))])
}

fn spelled(pipeline: &Pipeline) -> String {
    let step = |step: &Step| match step {
        Step::Pass(pass) if pass.params.is_empty() => pass.name.to_string(),
        Step::Pass(pass) => format!("{}{{{}}}", pass.name, pass.params.join(" ")),
        Step::Nest(anchor, inner) => format!("{}({})", anchor.name, spelled(inner)),
    };
    pipeline.steps.iter().map(step).join(",")
}
