//! rustc has no jobs to run one by one. With `-C save-temps` it keeps each module before each of its pipelines.

use std::fs;
use std::path::{Path, PathBuf};
use std::process;

use anyhow::Result;
use itertools::Itertools;

use super::compilation::{
    Bench, Build, Compilation, Stage, Unit, Variant, codegen_commands, has_crashed, llvm_flags, optimizer_commands,
    standard_pipeline,
};
use super::compiler::Compiler;
use crate::exec::Cause;
use crate::files::entries;

/// The first release in which `-O` means level 3, and not 2.
const O_IS_LEVEL_3_SINCE: u32 = 86;

/// How the names of the saved modules end.
const UNOPTIMIZED: &str = ".no-opt.bc";
const BEFORE_THIN_LTO: &str = ".thin-lto-after-import.bc";
const BEFORE_FAT_LTO: &str = ".lto.after-restriction.bc";
const BEFORE_CODEGEN: &str = ".rcgu.bc";

pub struct Crate {
    compiler: Compiler,
    /// Without outputs, and with each `-C` option as one word.
    arguments: Vec<String>,
    /// The kinds that `--emit` names. They decide how many modules there are.
    emit: Option<String>,
    source: PathBuf,
}

impl Crate {
    /// `typed` are the user's arguments, without the source.
    pub fn new(compiler: Compiler, typed: &[String], source: &Path) -> Crate {
        let mut arguments = Vec::new();
        let mut kinds = Vec::new();
        let mut words = typed.iter().map(String::as_str);
        while let Some(word) = words.next() {
            let (name, attached) = match word.split_once('=').filter(|_| word.starts_with("--")) {
                Some((name, value)) => (name, Some(value)),
                None if word.len() > 2 && (word.starts_with("-C") || word.starts_with("-o")) => {
                    (&word[..2], Some(&word[2..]))
                }
                None => (word, None),
            };
            let mut value = || attached.or_else(|| words.next()).unwrap_or_default();
            match name {
                "-o" | "--out-dir" | "--error-format" | "--json" | "--color" => _ = value(),
                "--emit" => kinds.extend(value().split(',').filter_map(|kind| kind.split('=').next())),
                "-C" | "--codegen" => arguments.push(format!("-C{}", value())),
                _ => arguments.push(word.into()),
            }
        }
        arguments.retain(|word| !word.starts_with("-Cincremental="));
        kinds.retain(|kind| !["metadata", "dep-info", "mir"].contains(kind));
        let emit = (!kinds.is_empty()).then(|| format!("--emit={}", kinds.join(",")));
        Crate { compiler, arguments, emit, source: source.into() }
    }

    fn command(&self, ours: &[&str]) -> process::Command {
        let mut command = self.compiler.command();
        command.arg(&self.source).args(&self.arguments).args(ours);
        command
    }

    /// Makes the whole crate's IR, without any pass.
    fn front_end_command(&self, ours: &[&str], output: &Path) -> process::Command {
        let mut command = self.command(&["--emit=llvm-bc", "-Cno-prepopulate-passes", "-Ccodegen-units=1"]);
        command.args(ours).arg("-o").arg(output);
        command
    }

    /// The values of a `-C` option, in whose name `_` stands for `-`.
    fn options(&self, name: &str) -> Vec<&str> {
        let options = self.arguments.iter().filter_map(|word| word.strip_prefix("-C"));
        let pairs = options.map(|option| option.split_once('=').unwrap_or((option, "")));
        pairs.filter(|(key, _)| key.replace('_', "-") == name).map(|(_, value)| value).collect()
    }

    fn level(&self) -> &str {
        let minor = self.compiler.version.split('.').nth(1).and_then(|minor| minor.parse::<u32>().ok());
        let of_o = if minor.is_some_and(|minor| minor < O_IS_LEVEL_3_SINCE) { "2" } else { "3" };
        let mut levels = self.arguments.iter().filter_map(|word| match word.as_str() {
            "-O" => Some(of_o),
            _ => word.strip_prefix("-Copt-level=").or(word.strip_prefix("-Copt_level=")),
        });
        levels.next_back().unwrap_or("0")
    }

    /// The modules that rustc has saved in `folder`.
    fn collect(&self, folder: &Path, compilation: &mut Compilation) -> Result<()> {
        let files = entries(folder)?;
        let ending_in =
            |ending: &str| files.iter().filter(|path| path.to_string_lossy().ends_with(ending)).collect_vec();
        let words = self.options("llvm-args").into_iter().flat_map(str::split_whitespace).collect_vec();
        let flags = llvm_flags(&words)?;
        let features = self.options("target-feature").into_iter().flat_map(|list| list.split(','));
        let features = features.filter(|feature| !feature.ends_with("crt-static")).join(",");
        let subtarget = Vec::from_iter((!features.is_empty()).then(|| format!("-mattr={features}")));

        // A crash may have come before the second round has saved anything.
        let is_thin = ending_in(UNOPTIMIZED).len() > 1 || !ending_in(BEFORE_THIN_LTO).is_empty();
        let first_round: &[&str] = match self.options("lto").last() {
            Some(&("" | "fat" | "yes" | "y" | "on" | "true")) => &["lto-pre-link", "default"],
            Some(&"thin") => &["thinlto-pre-link", "default"],
            None if is_thin && self.level() != "0" => &["thinlto-pre-link", "default"],
            _ => &["default"],
        };
        let opt_flags = [&flags[..], &subtarget].concat();
        for (ending, names) in [(UNOPTIMIZED, first_round), (BEFORE_THIN_LTO, &["thinlto"]), (BEFORE_FAT_LTO, &["lto"])]
        {
            let pipelines = names.iter().map(|name| standard_pipeline(name, self.level())).collect_vec();
            for path in ending_in(ending) {
                let optimized = path.to_string_lossy().replace(UNOPTIMIZED, ".bc");
                let result = if names == ["default"] { fs::read(optimized).ok() } else { None };
                let commands = optimizer_commands(&pipelines, &opt_flags);
                compilation.optimizer_inputs.push(Unit { ir: fs::read(path)?, commands, result });
            }
        }
        let relocation = self.options("relocation-model").last().map_or("pic", |model| model).replace("pie", "pic");
        let mut common = [flags, vec!["-filetype=obj".into(), format!("-relocation-model={relocation}")]].concat();
        common.extend(self.options("code-model").last().map(|model| format!("-code-model={model}")));
        let commands = codegen_commands(self.level(), &[common, subtarget]);
        for path in ending_in(BEFORE_CODEGEN) {
            compilation.codegen_inputs.push(Unit { ir: fs::read(path)?, commands: commands.clone(), result: None });
        }
        Ok(())
    }
}

impl Build for Crate {
    fn compile(&self, bench: &Bench) -> Result<Compilation> {
        let (exited, time_limit) = bench.run_front_end(self.front_end_command(&[], &bench.scratch.join("output")))?;
        let mut compilation = Compilation { time_limit, ..Compilation::default() };
        // It runs code generation even so, and at this level that can crash.
        if has_crashed(&exited)? && (exited.log.contains("panicked at") || exited.cause == Some(Cause::Timeout)) {
            return Ok(compilation.crashed(Some(Stage::FrontEnd), exited));
        }
        tracing::info!("running the optimizer and code generation");
        let folder = bench.scratch.join("modules");
        // Nothing needs to be linked, and a target's linker may be missing.
        let mut command = self.command(&["-Csave-temps", "-Clinker=true", "-Cstrip=none"]);
        command.args(&self.emit).arg("--out-dir").arg(&folder);
        let exited = bench.run(command, time_limit)?;
        self.collect(&folder, &mut compilation)?;
        if !has_crashed(&exited)? {
            return Ok(compilation);
        }
        let stage = compilation.optimizer_inputs.is_empty().then_some(Stage::FrontEnd);
        Ok(compilation.crashed(stage, exited))
    }

    fn ir_with_lines(&self, bench: &Bench) -> Result<Vec<Vec<u8>>> {
        let output = &bench.scratch.join("lines.bc");
        let has_lines = self.arguments.iter().any(|word| word == "-g");
        let flags: &[&str] = if has_lines { &[] } else { &["-Cdebuginfo=1"] };
        bench.run(self.front_end_command(flags, output), bench.front_end_time())?;
        Ok(vec![fs::read(output)?])
    }

    fn link_command(&self, _: &Bench, variant: Variant, program: &Path) -> Result<Option<process::Command>> {
        let mut command = match variant {
            Variant::AsTyped => self.command(&[]),
            Variant::WithLlvmFlags(flags) => {
                let mut command = self.command(&["-Ccodegen-units=1"]);
                command.args(flags.iter().map(|flag| format!("-Cllvm-args={flag}")));
                command
            }
            Variant::Sanitized => return Ok(None),
        };
        command.arg("-o").arg(program);
        Ok(Some(command))
    }
}
