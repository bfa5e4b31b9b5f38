//! A tool's command, in one spelling and without its input and output.

use std::fmt;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use regex::Regex;

use super::safety::is_unsafe_flag;
use super::{Pass, Pipeline, Step, Tool, commands_in, mlir_command};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Command {
    pub tool: Tool,
    pub pipeline: Pipeline,
    /// Each is `-name` or `-name=value`.
    pub flags: Vec<String>,
}

/// Flags without a value that only choose what `opt` prints.
const OUTPUT_FLAGS: &[&str] = &["S", "f", "disable-output", "disable-symbolication", "debug-pass-manager", "stats"];

impl Pipeline {
    /// Reads a pipeline as `tool` spells one.
    pub fn of(tool: Tool, text: &str) -> Result<Pipeline> {
        let pipeline = if tool.is_mlir() { mlir_command::pipeline(text) } else { safe_pipeline(text) }?;
        ensure!(!pipeline.steps.is_empty(), "the pipeline has no passes");
        Ok(pipeline)
    }
}

fn safe_pipeline(text: &str) -> Result<Pipeline> {
    let pipeline: Pipeline = text.parse()?;
    pipeline.ensure_safe().map(|()| pipeline)
}

/// The name of the flag that a word is, and the value after its `=`.
pub(super) fn flag_in(word: &str) -> Result<Option<(&str, Option<&str>)>> {
    ensure!(!word.starts_with('@'), "the response file `{word}` is not read: write its flags out");
    let flag = word.strip_prefix('-').map(|it| it.trim_start_matches('-')).filter(|it| !it.is_empty());
    Ok(flag.map(|it| it.split_once('=').map_or((it, None), |(name, value)| (name, Some(value)))))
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
fn is_value_of(name: &str, word: &str) -> bool {
    const FILE_NAME: &str = r"/|\.[A-Za-z][A-Za-z0-9]{0,3}$";
    /// The flags whose value may look like the name of a file.
    const TAKES_NAME: &str = "^(p|passes.*|mtriple|mcpu|march|pass-remarks.*)$\
        |(file|files|list|replay|-(read|import)-summary|func|funcs|func-name|attribute)$";
    static PATTERNS: LazyLock<[Regex; 2]> =
        LazyLock::new(|| [FILE_NAME, TAKES_NAME].map(|pattern| Regex::new(pattern).expect("the pattern is valid")));
    let [file_name, takes_name] = &*PATTERNS;
    let is_flag = word.starts_with('-') && word.parse::<f64>().is_err();
    let is_module = word == "%s" || Tool::of_file(Path::new(word)).is_some();
    !is_flag && !is_module && (takes_name.is_match(name) || !file_name.is_match(word))
}

impl Command {
    /// What comes before the module in a case's file.
    pub fn heading(&self) -> String {
        format!("{} RUN: {self} {}\n\n", self.tool.comment(), self.tool.reading("%s"))
    }

    /// That of a case's first RUN line.
    pub fn first_in(text: &str) -> Option<Command> {
        commands_in(text).next()?.ok()
    }

    pub fn new(pipeline: Pipeline) -> Command {
        Command { pipeline, ..Command::default() }
    }

    /// This command with other passes.
    pub fn with(&self, pipeline: Pipeline) -> Command {
        Command { tool: self.tool, pipeline, flags: self.flags.clone() }
    }

    pub fn with_steps(&self, steps: impl IntoIterator<Item = Step>) -> Command {
        self.with(Pipeline::from_iter(steps))
    }

    /// Reads a tool's arguments, however they are spelled.
    pub fn parse(tool: Tool, words: &[impl AsRef<str>]) -> Result<Command> {
        match tool {
            Tool::Opt => Command::from_arguments(words),
            _ => mlir_command::parse(tool, &Vec::from_iter(words.iter().map(AsRef::as_ref))),
        }
    }

    /// The same for `opt`.
    pub fn from_arguments(words: &[impl AsRef<str>]) -> Result<Command> {
        let mut command = Command::default();
        let words: Vec<_> = words.iter().map(|word| ungrouped(word.as_ref())).collect::<Result<_>>()?;
        let mut words = words.iter().flatten().map(String::as_str).peekable();
        while let Some(word) = words.next() {
            let Some((name, attached)) = flag_in(word)? else { continue };
            let mut value = || attached.or_else(|| words.next_if(|next| is_value_of(name, next)));
            match name {
                "passes" | "p" => {
                    command.set_pipeline(safe_pipeline(value().context("-passes lacks its pipeline")?)?)?
                }
                "O0" | "O1" | "O2" | "O3" | "Os" | "Oz" => {
                    command
                        .set_pipeline(Pipeline { steps: vec![Step::Pass(Pass::new(&format!("default<{name}>")))] })?;
                }
                "verify-each" => command.flags.push(format!("-{}", word.trim_start_matches('-'))),
                _ if name.starts_with("passes-ep-") => {
                    let pipeline = safe_pipeline(value().with_context(|| format!("-{name} lacks its pipeline"))?)?;
                    command.flags.push(format!("-{name}={pipeline}"));
                }
                "mattr" => command.flags.extend(attached.or_else(|| words.next()).map(|it| format!("-mattr={it}"))),
                _ if OUTPUT_FLAGS.contains(&name) => {}
                _ if is_unsafe_flag(name) => {
                    value();
                    if name != "o" {
                        tracing::warn!("ignoring -{name}: flags that load code or write files are not obeyed");
                    }
                }
                _ => command.flags.push(value().map_or_else(|| format!("-{name}"), |value| format!("-{name}={value}"))),
            }
        }
        if command.pipeline.steps.is_empty() {
            bail!("the command has no passes: give `-passes=…` or a level such as `-O2`");
        }
        Ok(command)
    }

    fn set_pipeline(&mut self, pipeline: Pipeline) -> Result<()> {
        ensure!(
            self.pipeline.steps.is_empty(),
            "the command has two pipelines: give one `-passes=…` or one `-O` level"
        );
        self.pipeline = pipeline;
        Ok(())
    }

    /// The value of the last `-name`, which is empty if it has none.
    pub fn flag(&self, name: &str) -> Option<&str> {
        self.flags.iter().rev().find_map(|flag| match flag.strip_prefix('-')?.strip_prefix(name)? {
            "" => Some(""),
            rest => rest.strip_prefix('='),
        })
    }

    /// This command with `-verify-each`, which blames broken IR on the pass that broke it. MLIR's tools need none.
    pub fn verifying_each(&self) -> Command {
        let mut command = self.clone();
        if self.flag("verify-each").is_none() && !self.tool.is_mlir() {
            command.flags.push("-verify-each".into());
        }
        command
    }

    pub fn arguments(&self) -> impl Iterator<Item = String> {
        let passes = match self.tool {
            Tool::Opt => vec![format!("-passes={}", self.pipeline)],
            _ => mlir_command::arguments(&self.pipeline),
        };
        passes.into_iter().chain(self.flags.iter().cloned())
    }
}

/// The command as a shell or `lit` would take it.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.tool.fmt(f)?;
        for argument in self.arguments() {
            let is_plain = |text: &str| text.chars().all(|it| it.is_ascii_alphanumeric() || "-_=+,./:".contains(it));
            let (name, value) =
                argument.split_at(argument.find('=').filter(|&at| is_plain(&argument[..at])).map_or(0, |at| at + 1));
            if is_plain(value) {
                write!(f, " {argument}")?;
            } else {
                write!(
                    f,
                    " {name}{}",
                    shlex::try_quote(&value.replace(['\n', '\r', '\0'], " ")).map_err(|_| fmt::Error)?
                )?;
            }
        }
        Ok(())
    }
}
