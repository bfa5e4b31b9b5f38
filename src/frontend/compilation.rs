//! What is asked of a compiler, whichever it is, and what comes of that.

use std::path::{Path, PathBuf};
use std::process;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use itertools::Itertools;

use super::pass_run::PassRun;
use crate::case::{Command, Pass, Pipeline, Step, Tool};
use crate::exec::{Cause, Exited, Limits, Sandbox};

/// A front end gets this many times `--timeout`, since a large source is slow to parse.
const FRONT_END_PATIENCE: u32 = 30;
/// A whole compilation gets `--timeout`, and this many times what its front end has taken.
const BACK_END_PATIENCE: u32 = 20;
/// The search for a wrong answer starts nothing new after this many times `--timeout`, or after a day.
const SEARCH_PATIENCE: u32 = 6;
const LONGEST_SEARCH: Duration = Duration::from_secs(24 * 60 * 60);
/// A compiler holds its syntax trees besides the IR, and reserves more than it uses.
const MEMORY_FACTOR: u64 = 4;
/// How many lines of a compiler's complaints a message quotes.
const QUOTED_LINES: usize = 8;

/// One source with one command.
pub trait Build {
    /// Compiles it, and keeps the IR on the way.
    fn compile(&self, bench: &Bench) -> Result<Compilation>;

    /// The optimizer's inputs once more, with the source's line numbers.
    fn ir_with_lines(&self, bench: &Bench) -> Result<Vec<Vec<u8>>>;

    /// The pass of the optimizer that crashes, and the IR that it has received, if the compiler can tell.
    fn before_crash(&self, _: &Bench, _time: Duration) -> Result<Option<(PassRun, Vec<u8>)>> {
        Ok(None)
    }

    /// The command that makes a program of it.
    fn link_command(&self, bench: &Bench, variant: Variant, program: &Path) -> Result<Option<process::Command>>;
}

/// How a program is built for a native run.
#[derive(Clone, Copy)]
pub enum Variant<'a> {
    AsTyped,
    /// With further flags for LLVM, and as one module.
    WithLlvmFlags(&'a [String]),
    /// Unoptimized and with sanitizers. Not every compiler has them.
    Sanitized,
}

#[derive(Clone, Copy, PartialEq, strum::Display)]
pub enum Stage {
    #[strum(to_string = "the front end")]
    FrontEnd,
    #[strum(to_string = "the optimizer")]
    Optimizer,
    #[strum(to_string = "code generation")]
    CodeGeneration,
}

impl Stage {
    /// As JSON has it.
    pub fn id(self) -> &'static str {
        match self {
            Stage::FrontEnd => "front-end",
            Stage::Optimizer => "optimizer",
            Stage::CodeGeneration => "code-generation",
        }
    }
}

#[derive(Default)]
pub struct Compilation {
    pub crash: Option<CompilerCrash>,
    /// What the optimizer has received. rustc has several modules, and optimizes each twice.
    pub optimizer_inputs: Vec<Unit>,
    pub codegen_inputs: Vec<Unit>,
    /// The CPU time after which it would count as hanging.
    pub time_limit: Duration,
}

pub struct CompilerCrash {
    /// None if only running its IR again can tell.
    pub stage: Option<Stage>,
    pub cause: Cause,
    pub log: String,
}

/// A module, and the commands that do to it what the compiler does, the likeliest first.
pub struct Unit {
    /// As bitcode or as text.
    pub ir: Vec<u8>,
    pub commands: Vec<Command>,
    /// What the compiler has made of it, if that is one module.
    pub result: Option<Vec<u8>>,
}

/// Where a compiler runs, and under which limits.
pub struct Bench {
    pub scratch: PathBuf,
    pub limits: Limits,
}

impl Bench {
    pub fn run(&self, command: process::Command, time: Duration) -> Result<Exited> {
        let memory = Some(self.limits.memory.saturating_mul(MEMORY_FACTOR));
        let exited = Sandbox { scratch: &self.scratch, time, memory }.run(command)?;
        if exited.cause.is_some_and(Cause::is_external) {
            bail!("the compiler was killed from outside, or did nothing for 10 s");
        }
        Ok(exited)
    }

    pub fn front_end_time(&self) -> Duration {
        self.limits.time.saturating_mul(FRONT_END_PATIENCE)
    }

    pub fn search_deadline(&self) -> Instant {
        Instant::now() + self.limits.time.saturating_mul(SEARCH_PATIENCE).min(LONGEST_SEARCH)
    }

    /// Runs only a front end. Also returns the time that the whole compilation may then take.
    pub fn run_front_end(&self, command: process::Command) -> Result<(Exited, Duration)> {
        tracing::info!("running the front end");
        let started = Instant::now();
        let exited = self.run(command, self.front_end_time())?;
        Ok((exited, self.limits.time.saturating_add(started.elapsed() * BACK_END_PATIENCE)))
    }
}

impl Compilation {
    pub fn crashed(mut self, stage: Option<Stage>, exited: Exited) -> Compilation {
        self.crash = Some(CompilerCrash { stage, cause: exited.cause.unwrap_or(Cause::Exit), log: exited.log });
        self
    }
}

/// It is an error if the compiler has refused its input.
pub fn has_crashed(exited: &Exited) -> Result<bool> {
    /// The exit codes of clang and of rustc after a panic or a fatal error in LLVM.
    const INTERNAL_ERRORS: [Option<i32>; 2] = [Some(70), Some(101)];
    match exited.cause {
        None => Ok(false),
        Some(Cause::Exit) if !INTERNAL_ERRORS.contains(&exited.code) => Err(refusal(&exited.log)),
        Some(_) => Ok(true),
    }
}

/// The error for a compiler that has refused its input.
pub fn refusal(log: &str) -> anyhow::Error {
    const MISSING_FILE: &[&str] = &["file not found", "couldn't read", "can't find crate", "Source file '"];
    let advice = if MISSING_FILE.iter().any(|sign| log.contains(sign)) {
        "a file that it needs is missing: run optfuzz in the folder where the command works, with all of its -I flags, \
         or give it the preprocessed source"
    } else {
        "it does not compile: fix the source or the command, so that the compiler crashes or succeeds"
    };
    let lines = log.lines().filter(|line| !line.trim().is_empty()).collect_vec();
    let first_error = lines.iter().position(|line| line.contains("error")).unwrap_or(0);
    anyhow::anyhow!("{advice}\n{}", quoted(&lines[first_error..]))
}

/// The first few lines, indented, and without what a terminal would act on.
pub fn quoted(lines: &[&str]) -> String {
    const WIDTH: usize = 200;
    let printable = |line: &&str| String::from_iter(line.chars().filter(|letter| !letter.is_control()).take(WIDTH));
    lines.iter().take(QUOTED_LINES).map(|line| format!("  {}", printable(line))).join("\n")
}

/// A pipeline such as `default<O2>`.
pub fn standard_pipeline(name: &str, level: &str) -> Pipeline {
    Pipeline { steps: vec![Step::Pass(Pass::new(&format!("{name}<O{level}>")))] }
}

/// The flags that a compiler has passed on to LLVM, in one spelling and without those that load or write anything.
pub fn llvm_flags(words: &[&str]) -> Result<Vec<String>> {
    Ok(Command::parse(Tool::LLC, words)?.flags)
}

/// Each pipeline with the flags, and then each without: only the compiler may have some of them.
pub fn optimizer_commands(pipelines: &[Pipeline], flags: &[String]) -> Vec<Command> {
    let commands = [flags, &[]].into_iter().cartesian_product(pipelines);
    commands
        .map(|(flags, pipeline)| Command { flags: flags.into(), ..Command::new(pipeline.clone()) })
        .unique()
        .collect()
}

/// `llc` with few flags, which is quick and makes a short report, and then with more and more of the compiler's.
pub fn codegen_commands(level: &str, flag_groups: &[Vec<String>]) -> Vec<Command> {
    // `-Os` and `-Oz` are attributes in the IR.
    let pipeline = Pipeline::codegen(level.parse().unwrap_or(2).min(3));
    let command = |count| Command { tool: Tool::LLC, pipeline: pipeline.clone(), flags: flag_groups[..count].concat() };
    (1..=flag_groups.len()).map(command).unique().collect()
}
