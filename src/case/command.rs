//! An `opt` command, in one spelling and without its input and output.

use std::fmt;
use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use regex::Regex;

use super::{Pass, Pipeline, Step};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Command {
    pub pipeline: Pipeline,
    /// Each is `-name` or `-name=value`.
    pub flags: Vec<String>,
}

/// Flags without a value that only choose what `opt` prints.
const OUTPUT_FLAGS: &[&str] = &["S", "f", "disable-output", "disable-symbolication", "debug-pass-manager", "stats"];

/// Flags that load code, start a program or write a file. A case may come from anyone, so they are never obeyed.
static UNSAFE_FLAG: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = "^(load|load-pass-plugin|o)$|^(help|version|print-passes)|bitcode-file|thinlto-bc\
        |(^|-)(exec|output|outfile|export|write|dump|dot|view|dir|directory|path|log|trace|channel|changed)(-|$)";
    Regex::new(pattern).expect("the pattern is valid")
});

/// Passes that crash on purpose, write files or open windows.
const UNSAFE_PASSES: &[&str] = &["trigger-", "dot-", "view-", "insert-gcov-profiling"];

impl Pass {
    pub fn is_safe_to_run(&self) -> bool {
        !UNSAFE_PASSES.iter().any(|prefix| self.name.starts_with(prefix))
    }
}

fn is_input(word: &str) -> bool {
    let stem = word.trim_end_matches(".gz").trim_end_matches(".txt");
    matches!(word, "-" | "%s") || stem.ends_with(".ll") || stem.ends_with(".bc")
}

/// Can this word be the value of the flag before it?
fn is_value(word: &str) -> bool {
    let is_flag = word.starts_with('-') && word.parse::<f64>().is_err();
    !is_flag && !is_input(word)
}

impl Command {
    pub fn new(pipeline: Pipeline) -> Command {
        Command { pipeline, flags: Vec::new() }
    }

    /// Reads `opt`'s arguments, however they are spelled.
    pub fn from_arguments(words: &[impl AsRef<str>]) -> Result<Command> {
        let mut command = Command::default();
        let mut words = words.iter().map(AsRef::as_ref).peekable();
        while let Some(word) = words.next() {
            ensure!(!word.starts_with('@'), "the response file `{word}` is not read: write its flags out");
            let Some(flag) = word.strip_prefix("--").or(word.strip_prefix('-')).filter(|it| !it.is_empty()) else {
                continue;
            };
            let (name, attached) = flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value)));
            let mut value = || attached.or_else(|| words.next_if(|it| is_value(it)));
            match name {
                "passes" | "p" => command.set_pipeline(value().context("-passes lacks its pipeline")?.parse()?)?,
                "O0" | "O1" | "O2" | "O3" | "Os" | "Oz" => {
                    command
                        .set_pipeline(Pipeline { steps: vec![Step::Pass(Pass::new(&format!("default<{name}>")))] })?;
                }
                "verify-each" => command.flags.push(word.replacen("--", "-", 1)),
                "mattr" => command.flags.extend(attached.or_else(|| words.next()).map(|it| format!("-mattr={it}"))),
                _ if OUTPUT_FLAGS.contains(&name) => {}
                _ if UNSAFE_FLAG.is_match(name) => {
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
        if let Some(pass) = pipeline.passes().into_iter().find(|pass| !pass.is_safe_to_run()) {
            bail!("the pass `{pass}` is never run: it crashes on purpose, writes files or opens windows");
        }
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

    /// This command with `-verify-each`, which blames broken IR on the pass that broke it.
    pub fn verifying_each(&self) -> Command {
        let mut command = self.clone();
        if self.flag("verify-each").is_none() {
            command.flags.push("-verify-each".into());
        }
        command
    }

    /// The arguments for `opt`.
    pub fn arguments(&self) -> impl Iterator<Item = String> {
        std::iter::once(format!("-passes={}", self.pipeline)).chain(self.flags.iter().cloned())
    }
}

/// The command as a shell or `lit` would take it.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("opt")?;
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
