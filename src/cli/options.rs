//! Options that several subcommands share.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use bytesize::ByteSize;
use clap::Args;
use itertools::Itertools;

use crate::case::{Command, Contents, Tool, commands_in};
use crate::check::{Checks, Effort, Oracle};
use crate::exec::{Limits, Llvm};
use crate::logging::quietly;
use crate::target::Choice;
use crate::triage::KnownBugs;

/// What `--tool` names.
#[derive(Clone)]
struct ToolOption {
    tool: Tool,
    /// Of its program, if the user has given more than a name.
    path: Option<PathBuf>,
}

impl FromStr for ToolOption {
    type Err = anyhow::Error;

    fn from_str(word: &str) -> Result<ToolOption> {
        let tool: Tool = word.parse()?;
        Ok(ToolOption { tool, path: (word != tool.name).then(|| word.into()) })
    }
}

#[derive(Args, Clone)]
#[command(next_help_heading = "LLVM")]
pub struct LlvmOptions {
    /// A prefix, build folder, libLLVM, opt or llvm-config; a version number for Debian's; `rust` for the toolchain's.
    /// `check` takes several [default: the best one installed]
    #[arg(long, global = true, env = "OPTFUZZ_LLVM", value_name = "PATH")]
    llvm: Vec<PathBuf>,
    /// The tool to run: opt, llc, mlir-opt, fir-opt, or the name or path of another MLIR driver, such as circt-opt
    /// [default: opt; for check, reduce and compare, the one that the file is for]
    #[arg(long, global = true, env = "OPTFUZZ_TOOL")]
    tool: Option<ToolOption>,
    /// A pass plugin to load, or for MLIR a dialect plugin
    #[arg(long, global = true, value_name = "FILE")]
    plugin: Vec<PathBuf>,
    /// CPU time after which a case is a hang
    #[arg(long, global = true, default_value = "10s", value_parser = positive_duration, value_name = "TIME")]
    timeout: Duration,
    /// Resident memory after which a case has run out of it
    #[arg(long, global = true, default_value = "2GiB", value_parser = memory_limit, value_name = "SIZE")]
    memory_limit: ByteSize,
    /// What counts as a failure besides a crash: all; crash, for nothing else; or a list such as miscompile,stale,facts.
    /// `stale` and `facts` check analyses, and go further when they are named
    #[arg(long, global = true, env = "OPTFUZZ_ORACLE", default_value = "all", value_name = "WHAT")]
    pub oracle: Checks,
}

impl LlvmOptions {
    pub fn tool(&self) -> Tool {
        self.tool.as_ref().map_or_else(Tool::default, |option| option.tool)
    }

    /// The builds that the user has named. A tool's path stands for its build.
    pub fn builds(&self) -> &[PathBuf] {
        match self.tool.as_ref().and_then(|option| option.path.as_ref()) {
            Some(path) => std::slice::from_ref(path),
            None => &self.llvm,
        }
    }

    /// These options for a file: unless they name a tool, its RUN line does, or else its name or its looks.
    pub fn for_file(&self, path: &Path, contents: Option<&Contents>) -> LlvmOptions {
        // The RUN line is read again later, and what is left out of it needs only one warning.
        let run = match contents {
            Some(Contents::Text(text)) => quietly(|| Tool::of_commands_in(text)),
            _ => None,
        };
        let guessed = || run.or(Tool::of_file(path)).or_else(|| contents?.tool());
        let tool = self.tool.clone().or_else(|| Some(ToolOption { tool: guessed()?, path: None }));
        LlvmOptions { tool, ..self.clone() }
    }

    /// These options for a tool that is named after `--`. With a `path`, that stands for its build.
    pub fn for_tool(&self, tool: Tool, path: Option<PathBuf>) -> LlvmOptions {
        LlvmOptions { tool: Some(ToolOption { tool, path }), ..self.clone() }
    }

    /// The one LLVM of a command that takes no more.
    pub fn choice(&self) -> Result<Choice> {
        ensure!(self.builds().len() <= 1, "only `check` takes more than one --llvm");
        Ok(self.with_plugins(self.builds().first()))
    }

    pub fn with_plugins(&self, name: Option<&PathBuf>) -> Choice {
        Choice { name: name.cloned(), tool: self.tool(), plugins: self.plugin.clone(), ..Choice::default() }
    }

    pub fn load(&self) -> Result<Llvm> {
        self.choice()?.load().inspect(Llvm::announce)
    }

    pub fn load_each(&self) -> Result<Vec<Llvm>> {
        if self.builds().is_empty() {
            return Ok(vec![self.load()?]);
        }
        self.builds().iter().map(|name| self.with_plugins(Some(name)).load().inspect(Llvm::announce)).collect()
    }

    /// The judge of the user's own files.
    pub fn oracle(&self, llvm: &Llvm) -> Oracle {
        Oracle::new(llvm, self.limits()).with_effort(Effort::THOROUGH.on(self.oracle))
    }

    pub fn limits(&self) -> Limits {
        Limits { time: self.timeout, memory: self.memory_limit.as_u64() }
    }
}

#[derive(Args)]
pub struct KnownPaths {
    /// Bugs to label rather than report: campaigns, reproducers with a URL in a comment, folders of either, or the
    /// output of `gh issue list --json url,title,body,state`
    #[arg(long = "known", num_args = 1.., value_name = "PATH")]
    paths: Vec<PathBuf>,
}

impl KnownPaths {
    pub fn is_empty(&self) -> bool {
        self.paths.is_empty()
    }

    pub fn read(&self, llvm: &Llvm, options: &LlvmOptions) -> Result<KnownBugs> {
        KnownBugs::read(&self.paths, llvm, options.limits())
    }
}

pub fn positive_duration(text: &str) -> Result<Duration> {
    let duration = humantime::parse_duration(text)?;
    ensure!(!duration.is_zero(), "it must be more than zero");
    Ok(duration)
}

fn memory_limit(text: &str) -> Result<ByteSize> {
    const LEAST: ByteSize = ByteSize::mib(128);
    let size: ByteSize = text.parse().map_err(anyhow::Error::msg)?;
    ensure!(size >= LEAST, "LLVM itself needs {LEAST}");
    Ok(size)
}

#[derive(Args)]
pub struct Campaign {
    /// The campaign's folder, which holds corpus/ and crashes/
    #[arg(long, default_value = ".", env = "OPTFUZZ_DIR")]
    pub dir: PathBuf,
}

#[derive(Args)]
pub struct OptArguments {
    /// Arguments for the tool, in place of the file's RUN line; or a whole command of llc, clang, flang or rustc
    #[arg(last = true, value_name = "OPT-ARGS")]
    arguments: Vec<String>,
}

impl OptArguments {
    pub fn words(&self) -> &[String] {
        &self.arguments
    }

    pub fn is_empty(&self) -> bool {
        self.arguments.is_empty()
    }

    /// Is there a command for a file, even one that can't be used?
    pub fn has_command_for(&self, tool: Tool, contents: &Contents) -> bool {
        !self.is_empty()
            || matches!(contents, Contents::Text(text) if quietly(|| commands_in(text, tool).next().is_some()))
    }

    /// The commands to try on a file. A RUN line that can't be used is an error only if none can.
    pub fn commands(&self, tool: Tool, text: &str) -> Result<Vec<Command>> {
        if !self.arguments.is_empty() {
            return Ok(vec![Command::parse(tool, &self.arguments)?]);
        }
        let (mut commands, errors): (Vec<_>, Vec<_>) = commands_in(text, tool).partition_result();
        if commands.is_empty() {
            if let Some(first) = errors.into_iter().next() {
                return Err(first);
            }
            let comment = tool.language.comment;
            bail!("it has no `{comment} RUN: {tool} …` line: give {tool}'s arguments after `--`");
        }
        for error in errors {
            tracing::warn!("skipping a RUN line: {error:#}");
        }
        for command in &mut commands {
            // The user may have named another tool that reads the file.
            if tool.reads(command.tool) {
                command.tool = tool;
            }
        }
        Ok(commands)
    }
}
