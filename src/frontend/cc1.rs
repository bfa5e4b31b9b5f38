//! The one job of clang or flang that compiles a source: a `-cc1` or `-fc1` line. It is run up to each stage in turn.

use std::fs;
use std::path::{Path, PathBuf};
use std::process;
use std::time::Duration;

use anyhow::{Context, Result};
use itertools::Itertools;

use super::compilation::{
    Bench, Build, Compilation, Stage, Unit, Variant, codegen_commands, has_crashed, llvm_flags, optimizer_commands,
    standard_pipeline,
};
use super::compiler::{Compiler, Family};
use super::pass_run::{ALL_PASSES, PassRun};
use crate::case::Pipeline;

/// What a job may be asked to make. Only the first two run a back end.
pub const ACTIONS: &[&str] = &["-emit-obj", "-S", "-emit-llvm-bc", "-emit-llvm", "-fsyntax-only", "-E"];

/// The flags of a job that `llc` has too, each with `llc`'s spelling. Those that end in `=` pass their value on.
const COMMON_CODEGEN_FLAGS: &[(&str, &str)] =
    &[("-mrelocation-model=", "-relocation-model="), ("-mcmodel=", "-code-model="), ("-emit-obj", "-filetype=obj")];
/// The functions have these as attributes, so they matter only to what a module has outside of those.
const SUBTARGET_FLAGS: &[(&str, &str)] = &[("-target-cpu=", "-mcpu="), ("-target-feature=", "-mattr=")];
/// Only the `llc` program takes these.
const RARE_CODEGEN_FLAGS: &[(&str, &str)] = &[
    ("-target-abi=", "-target-abi="),
    ("-mfloat-abi=", "-float-abi="),
    ("-exception-model=", "-exception-model="),
    ("-ffp-contract=fast", "-fp-contract=fast"),
    ("-ffunction-sections", "-function-sections"),
    ("-fdata-sections", "-data-sections"),
    ("-femulated-tls", "-emulated-tls"),
    ("-enable-tlsdesc", "-enable-tlsdesc"),
    ("-fsplit-machine-functions", "-split-machine-functions"),
    ("-fbasic-block-sections=all", "-basic-block-sections=all"),
    ("-faddrsig", "-addrsig"),
];

pub struct Job {
    pub compiler: Compiler,
    /// Without the action, the input and any output.
    pub flags: Vec<String>,
    pub action: String,
    /// What `-x` says.
    pub language: Option<String>,
    pub source: PathBuf,
    /// The driver's arguments, but for the output. A crash script has none that are obeyed.
    pub driver_arguments: Option<Vec<String>>,
}

impl Build for Job {
    fn compile(&self, bench: &Bench) -> Result<Compilation> {
        let output = &bench.scratch.join("output");
        let (exited, time_limit) = bench.run_front_end(self.front_end_command(bench, &[], output))?;
        let mut compilation = Compilation { time_limit, ..Compilation::default() };
        if has_crashed(&exited)? {
            return Ok(compilation.crashed(Some(Stage::FrontEnd), exited));
        }
        let llvm_flags = llvm_flags(&self.values_of("-mllvm"))?;
        let mut unit = Unit { ir: read(output)?, commands: self.opt_commands(bench, &llvm_flags)?, result: None };

        tracing::info!("running the optimizer");
        let exited = bench.run(self.command(bench, &["-emit-llvm-bc"], &self.source, output), time_limit)?;
        if has_crashed(&exited)? {
            compilation.optimizer_inputs.push(unit);
            return Ok(compilation.crashed(Some(Stage::Optimizer), exited));
        }
        let optimized = read(output)?;
        unit.result = Some(optimized.clone());
        compilation.optimizer_inputs.push(unit);
        if !ACTIONS[..2].contains(&self.action.as_str()) {
            return Ok(compilation);
        }

        tracing::info!("running code generation");
        let common = [self.translated(COMMON_CODEGEN_FLAGS), llvm_flags].concat();
        let groups = [common, self.translated(SUBTARGET_FLAGS), self.translated(RARE_CODEGEN_FLAGS)];
        let commands = codegen_commands(self.level(), &groups);
        compilation.codegen_inputs.push(Unit { ir: optimized, commands, result: None });
        let exited = bench.run(self.command(bench, &[&self.action], &self.source, output), time_limit)?;
        Ok(if has_crashed(&exited)? { compilation.crashed(Some(Stage::CodeGeneration), exited) } else { compilation })
    }

    fn ir_with_lines(&self, bench: &Bench) -> Result<Vec<Vec<u8>>> {
        let output = &bench.scratch.join("lines.bc");
        let has_lines = self.flags.iter().any(|flag| flag.starts_with("-debug-info-kind="));
        let flags: &[&str] = if has_lines { &[] } else { &["-debug-info-kind=line-tables-only"] };
        bench.run(self.front_end_command(bench, flags, output), bench.front_end_time())?;
        Ok(vec![read(output)?])
    }

    fn before_crash(&self, bench: &Bench, time: Duration) -> Result<Option<(PassRun, Vec<u8>)>> {
        let path = bench.scratch.join("before.ll");
        let run = |limit: u32| {
            let limit = format!("-opt-bisect-limit={limit}");
            let printing = format!("-opt-bisect-print-ir-path={}", path.display());
            let ours = ["-emit-llvm-bc", "-mllvm", &limit, "-mllvm", &printing];
            bench.run(self.command(bench, &ours, &self.source, &bench.scratch.join("output")), time)
        };
        let Some(pass) = PassRun::last_in(&run(ALL_PASSES)?.log) else { return Ok(None) };
        run(pass.number - 1)?;
        Ok(fs::read(&path).ok().map(|ir| (pass, ir)))
    }

    fn link_command(&self, bench: &Bench, variant: Variant, program: &Path) -> Result<Option<process::Command>> {
        let arguments = self.driver_arguments.as_ref();
        let arguments =
            arguments.context("a crash script is never linked: for --run, give the source and its command")?;
        let mut command = self.compiler.command();
        command.args(arguments.iter().filter(|word| !["-c", "-S", "-emit-llvm"].contains(&word.as_str())));
        command.arg("-o").arg(program);
        match (variant, self.compiler.family) {
            (Variant::AsTyped, _) => {}
            (Variant::WithLlvmFlags(flags), _) => _ = command.args(flags.iter().flat_map(|flag| ["-mllvm", flag])),
            (Variant::Sanitized, Family::Clang) => {
                command.args(["-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]);
            }
            (Variant::Sanitized, _) => return Ok(None),
        }
        if self.compiler.family == Family::Flang {
            command.arg("-module-dir").arg(&bench.scratch);
        }
        Ok(Some(command))
    }
}

impl Job {
    /// Ours come first, so that none can be taken for the value of a flag from a script.
    fn command(&self, bench: &Bench, ours: &[&str], source: &Path, output: &Path) -> process::Command {
        let mut command = self.compiler.command();
        match self.compiler.family {
            Family::Flang => command.args(["-fc1", "-module-dir"]).arg(&bench.scratch),
            _ => command.arg("-cc1"),
        };
        command.args(ours).arg("-o").arg(output);
        command.args(self.language.iter().flat_map(|language| ["-x", language])).arg(source).args(&self.flags);
        if self.driver_arguments.is_none() {
            command.current_dir(&bench.scratch);
        }
        command
    }

    /// Makes the IR that the optimizer receives. At `-O0` it would be other IR.
    fn front_end_command(&self, bench: &Bench, flags: &[&str], output: &Path) -> process::Command {
        let without_passes: &[&str] = match self.compiler.family {
            // It has no flag for that, but this skips all passes that are not required.
            Family::Flang => &["-emit-llvm-bc", "-mllvm", "-opt-bisect-limit=0"],
            _ => &["-emit-llvm-bc", "-disable-llvm-passes"],
        };
        self.command(bench, &[without_passes, flags].concat(), &self.source, output)
    }

    fn opt_commands(&self, bench: &Bench, llvm_flags: &[String]) -> Result<Vec<crate::case::Command>> {
        let name = match self.flags.iter().rfind(|flag| flag.starts_with("-flto=")).map(String::as_str) {
            Some("-flto=thin") => "thinlto-pre-link",
            Some(_) => "lto-pre-link",
            None => "default",
        };
        let mut pipelines = Vec::from_iter(self.printed_pipeline(bench)?);
        // A printed pipeline lacks a few settings, such as the inliner's thresholds.
        pipelines.push(standard_pipeline(name, self.level()));
        let library = self.flags.iter().rev().find_map(|flag| vector_library(flag.strip_prefix("-fveclib=")?));
        let flags = llvm_flags.iter().cloned().chain(library.map(|name| format!("-vector-library={name}")));
        Ok(optimizer_commands(&pipelines, &flags.collect_vec()))
    }

    /// The compiler's own passes, which flags such as `-fno-vectorize` and `-fsanitize` change. Clang 16 prints none.
    fn printed_pipeline(&self, bench: &Bench) -> Result<Option<Pipeline>> {
        let empty = bench.scratch.join("empty").with_extension(self.source.extension().unwrap_or_default());
        fs::write(&empty, "")?;
        let ours = ["-emit-obj", "-mllvm", "-print-pipeline-passes"];
        let exited =
            bench.run(self.command(bench, &ours, &empty, &bench.scratch.join("empty.o")), bench.front_end_time())?;
        let printed = String::from_utf8_lossy(&exited.printed);
        let Some(Ok(mut pipeline)) = printed.lines().next().map(str::parse::<Pipeline>) else { return Ok(None) };
        // A pass that `opt` has no name for is printed as its class.
        pipeline.retain(&mut |pass| pass.is_safe_to_run() && !pass.name.starts_with(char::is_uppercase));
        Ok(Some(pipeline).filter(|pipeline| !pipeline.steps.is_empty()))
    }

    /// What follows `-O`.
    fn level(&self) -> &str {
        match self.flags.iter().rev().find_map(|flag| flag.strip_prefix("-O")) {
            None => "0",
            Some("" | "g") => "1",
            Some(level @ ("0" | "1" | "2" | "s" | "z")) => level,
            Some(_) => "3",
        }
    }

    fn values_of(&self, name: &str) -> Vec<&str> {
        self.flags.iter().tuple_windows().filter(|(flag, _)| *flag == name).map(|(_, value)| value.as_str()).collect()
    }

    fn translated(&self, table: &[(&str, &str)]) -> Vec<String> {
        let mut flags = Vec::new();
        for (ours, theirs) in table {
            let Some(name) = ours.strip_suffix('=') else {
                let is_given = self.action == *ours || self.flags.iter().any(|flag| flag == ours);
                flags.extend(is_given.then(|| theirs.to_string()));
                continue;
            };
            let mut values = self.values_of(name);
            values.extend(self.flags.iter().filter_map(|flag| flag.strip_prefix(ours)));
            if !values.is_empty() {
                flags.push(format!("{theirs}{}", values.join(",")));
            }
        }
        flags
    }
}

/// LLVM's name for what `-fveclib` names.
fn vector_library(name: &str) -> Option<&'static str> {
    const NAMES: &[(&str, &str)] = &[
        ("libmvec", "LIBMVEC"),
        ("SLEEF", "sleefgnuabi"),
        ("SVML", "SVML"),
        ("ArmPL", "ArmPL"),
        ("AMDLIBM", "AMDLIBM"),
        ("MASSV", "MASSV"),
        ("Accelerate", "Accelerate"),
    ];
    NAMES.iter().find(|(clangs, _)| *clangs == name).map(|&(_, llvms)| llvms)
}

fn read(output: &Path) -> Result<Vec<u8>> {
    fs::read(output).context("the compiler has written no IR: give a command that compiles the source")
}
