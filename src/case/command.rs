//! A tool's command, in one spelling and without its input and output.

use std::fmt;
use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use regex::Regex;

use super::{Pass, Pipeline, Step, Tool, mlir_command};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Command {
    pub tool: Tool,
    pub pipeline: Pipeline,
    /// Each is `-name` or `-name=value`.
    pub flags: Vec<String>,
}

/// Flags without a value that only choose what `opt` prints.
const OUTPUT_FLAGS: &[&str] = &["S", "f", "disable-output", "disable-symbolication", "debug-pass-manager", "stats"];

/// Does this flag load code, start a program or write a file? A case may come from anyone, so those are never obeyed.
///
/// It goes by the words in the name, which also catches flags that later releases add.
fn is_unsafe_flag(name: &str) -> bool {
    const UNSAFE: &str = "^(load|o)$|^(help|version|print-passes)|bitcode-file|thinlto-bc|stats-file|splitting-print\
        |(^|-)(plugin|assembler|exec|output|outfile|export|save|write|dump|dot|view|dir|directory|path|log|trace\
        |channel|changed)(-|$)";
    /// These only steer a pass, though they hold one of the words.
    const HARMLESS: &str = "^(spec-exec-|sanitizer-coverage-trace-|write-experimental-debuginfo)\
        |-(native|critical|slow)-path$|-path-(length|check-limit|checks)$|-before-write$";
    static PATTERNS: LazyLock<[Regex; 2]> =
        LazyLock::new(|| [UNSAFE, HARMLESS].map(|it| Regex::new(it).expect("the pattern is valid")));
    PATTERNS[0].is_match(name) && !PATTERNS[1].is_match(name)
}

/// Passes that crash on purpose, write files or open windows.
const UNSAFE_PASSES: &[&str] = &[
    "trigger-",
    "dot-",
    "view-",
    "insert-gcov-profiling",
    "snapshot-op-locations",
    "gpu-module-to-binary",
    "gpu-lower-to-",
    "sparsifier",
    "transform-interpreter",
    "transform-preload",
    "test-pass-crash",
];

impl Pass {
    pub fn is_safe_to_run(&self) -> bool {
        // An option of MLIR's can hold a whole pipeline.
        let words = self.params.iter().flat_map(|it| it.split(['=', ',', '(', '{', '"', '\'', ' ']).skip(1));
        !words.chain([self.name.as_str()]).any(|word| UNSAFE_PASSES.iter().any(|prefix| word.starts_with(prefix)))
    }
}

impl Pipeline {
    pub(super) fn ensure_safe(&self) -> Result<()> {
        let Some(pass) = self.passes().into_iter().find(|pass| !pass.is_safe_to_run()) else { return Ok(()) };
        bail!("the pass `{pass}` is never run: it crashes on purpose, writes files or opens windows");
    }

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
    /// What comes before the module in a case's file.
    pub fn heading(&self) -> String {
        format!("{} RUN: {self} {}\n\n", self.tool.comment(), self.tool.reading("%s"))
    }

    pub fn new(pipeline: Pipeline) -> Command {
        Command { pipeline, ..Command::default() }
    }

    /// This command with other passes.
    pub fn with(&self, pipeline: Pipeline) -> Command {
        Command { tool: self.tool, pipeline, flags: self.flags.clone() }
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
        let mut words = words.iter().map(AsRef::as_ref).peekable();
        while let Some(word) = words.next() {
            ensure!(!word.starts_with('@'), "the response file `{word}` is not read: write its flags out");
            let Some(flag) = word.strip_prefix('-').map(|it| it.trim_start_matches('-')).filter(|it| !it.is_empty())
            else {
                continue;
            };
            let (name, attached) = flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value)));
            let mut value = || attached.or_else(|| words.next_if(|it| is_value(it)));
            match name {
                "passes" | "p" => {
                    command.set_pipeline(safe_pipeline(value().context("-passes lacks its pipeline")?)?)?
                }
                "O0" | "O1" | "O2" | "O3" | "Os" | "Oz" => {
                    command
                        .set_pipeline(Pipeline { steps: vec![Step::Pass(Pass::new(&format!("default<{name}>")))] })?;
                }
                "verify-each" => command.flags.push(format!("-{flag}")),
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

#[cfg(test)]
mod tests {
    use super::*;

    fn flags_of(flag: &str) -> Result<Vec<String>> {
        Ok(Command::from_arguments(&["-O2", flag])?.flags)
    }

    #[test]
    fn drops_flags_that_load_code_or_write_files() {
        let names = "load -load --load load-pass-plugin x86-lvi-load-opt-plugin o pass-remarks-output info-output-file \
            save-stats lto-stats-file ir-dump-directory print-on-crash-path exec-on-ir-change time-trace-file \
            wholeprogramdevirt-write-summary amdgpu-module-splitting-print-module-dotcfg lto-aix-system-assembler";
        for name in names.split_whitespace() {
            assert_eq!(flags_of(&format!("-{name}=x")).unwrap(), [""; 0], "{name}");
        }
    }

    #[test]
    fn keeps_flags_that_only_steer_a_pass() {
        for flag in ["-enable-vplan-native-path", "-dfa-max-path-length=4", "-spec-exec-max-not-hoisted=1"] {
            assert_eq!(flags_of(flag).unwrap(), [flag]);
        }
    }

    #[test]
    fn looks_for_unsafe_passes_at_extension_points() {
        assert!(flags_of("-passes-ep-peephole=dce,dot-cfg").unwrap_err().to_string().contains("never run"));
        assert_eq!(flags_of("--passes-ep-peephole=dce").unwrap(), ["-passes-ep-peephole=dce"]);
    }
}
