//! LLVM's `llc`. It shares the IR, the generator, the reducer and the worker with `opt`.

mod back_ends;
mod commands;
mod cpus;
mod discover;
mod maker;
mod support;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::interface::{CaseGenerator, Choice, Target};
use super::opt::{self, OptTarget};
use crate::case::{Case, Catalogue, Command, Reproducer, Tool};
use crate::check::{Checks, Failure, Judgement, Oracle, Verdict};
use crate::exec::{Invocation, Llc, Llvm, Loaded, Opt, Program, Standalone, Worker};
use crate::generate::Profile;
use crate::reduce::{self, Size, Subject};
use crate::search::{self, Guided, Search, seeds};
use crate::toolchain::locate::{self, Installation};
use maker::CodegenCases;

pub struct LlcTarget;

impl Target for LlcTarget {
    /// Assertions in the optimizer say nothing of the back ends, so a build with an `llc` comes first.
    fn installed(&self, tool: Tool) -> Vec<Installation> {
        let mut builds = Vec::from_iter(locate::all().into_iter().map(|build| build.with_program(tool)));
        builds.retain(Installation::can_run);
        builds.sort_by_key(|build| build.program.is_none());
        builds
    }

    fn locate(&self, choice: &Choice) -> Result<Installation> {
        let Some(name) = &choice.name else {
            let best = self.installed(choice.tool).into_iter().next();
            return best.context("found no llc: name it, or the LLVM that has it, with --llvm or OPTFUZZ_LLVM");
        };
        let build = locate::named(name)?.with_program(choice.tool);
        ensure!(build.can_run(), "there is no llc at {}", name.display());
        Ok(build)
    }

    fn load(&self, choice: &Choice, installation: Installation) -> Result<Llvm> {
        ensure!(choice.plugins.is_empty(), "llc runs no pass plugin: leave out --plugin");
        let opt = Some(installation.prefix.join("bin/opt")).filter(|path| path.is_file());
        let opt = opt.map(|path| Arc::new(Opt(Program::new(&path, Vec::new()))));
        let program = installation.program.as_ref().map(|path| Program::new(path, Vec::new()));
        let llc = program.map(|program| Arc::new(Llc { program, opt }) as Arc<dyn Standalone>);
        let opt::Started { engine, mut images, version, assertions } =
            opt::start(choice, &installation, Vec::new(), &llc)?;
        // A build for fuzzing has counters only in the optimizer. Without them, all of its code gets breakpoints.
        for image in &mut images {
            image.features.counters = 0..0;
        }
        Llvm::new(Loaded {
            tool: choice.tool,
            title: "llc of LLVM".into(),
            version,
            assertions,
            installation,
            engine,
            standalone: llc,
            images,
            plugins: 0,
            plugin_flags: Vec::new(),
            wanted: Vec::new(),
            discover: discover::catalogue,
        })
    }

    fn shortcomings(&self, llvm: &Llvm) -> Result<Vec<String>> {
        let mut sentences = Vec::new();
        if !llvm.has_assertions() {
            sentences
                .push("It has no assertions, so only crashes, fatal errors and bad machine code will show.".into());
        }
        if llvm.program().is_none() {
            sentences.push("It has no `llc`, so findings are confirmed only in a fresh worker.".into());
        }
        Ok(sentences)
    }

    fn generator(
        &self,
        catalogue: &Catalogue,
        _: Checks,
        focus: &[String],
        profile: Profile,
    ) -> Result<Box<dyn CaseGenerator>> {
        ensure!(focus.is_empty(), "llc always runs all of its passes: leave out --focus");
        Ok(Box::new(CodegenCases::new(catalogue, profile, None)?))
    }

    fn search(&self, llvm: &Llvm, options: &search::Options) -> Result<Box<dyn Search>> {
        let cases = CodegenCases::new(llvm.catalogue()?, options.profile, Some(llvm))?;
        Ok(Box::new(Guided::new(cases, llvm.tool(), options)?))
    }

    fn check_seeds(&self, oracle: &mut Oracle, paths: &[PathBuf]) -> Result<()> {
        seeds::check::<CodegenCases>(oracle, paths)
    }

    fn passes_behind(&self, _: &Path, _: &str, _: &Catalogue) -> Vec<String> {
        Vec::new()
    }

    fn subject(
        &self,
        oracle: &mut Oracle,
        ir: &str,
        command: Command,
        _: Option<&Failure>,
    ) -> Result<Box<dyn Subject>> {
        Ok(Box::new(Case { command, module: reduce::parse(oracle, ir)? }))
    }

    fn size(&self, case: &Reproducer) -> Result<Size> {
        OptTarget.size(case)
    }

    /// No check reads the machine code.
    fn result(&self, _: &mut Oracle, _: &Reproducer) -> Result<Option<String>> {
        Ok(None)
    }

    fn name_of_unlisted_pass(&self, failure: &Failure) -> String {
        let title = failure.pass.as_deref().unwrap_or("llc").to_lowercase();
        let title = title.replace("dag->dag", "").replace("pattern", "").replace("instruction selection", "isel");
        let words = title.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        Vec::from_iter(words).join("-")
    }

    fn compiler_explorer_id(&self) -> Option<&'static str> {
        Some("llc-assertions-trunk")
    }

    fn judge_respelled(&self, oracle: &mut Oracle, ir: &str, command: &Command) -> Result<Judgement> {
        OptTarget.judge_respelled(oracle, ir, command)
    }

    /// The C API gives a target machine fewer options than `llc` does, so only the program can call a file clean.
    fn judge_with_successors(&self, oracle: &mut Oracle, ir: &str, command: &Command) -> Result<Judgement> {
        let invocation = Invocation::new(ir.as_bytes(), command, oracle.limits);
        let judgement = oracle.judge_invocation(&invocation)?;
        match (&judgement.verdict, Worker::standalone(oracle.llvm())) {
            (Verdict::Clean(_), Some(program)) => {
                Oracle::with_worker(program, oracle.limits).with_effort(oracle.effort).judge_invocation(&invocation)
            }
            _ => Ok(judgement),
        }
    }
}
