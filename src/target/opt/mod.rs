//! LLVM's `opt`.

#[cfg(test)]
mod breakpoint_cost;
mod discover;
mod intrinsics;
mod load;
mod maker;
mod porting;
mod respell;
#[cfg(test)]
mod round_trip;
mod sources;

use std::path::{Path, PathBuf};

use anyhow::Result;
use optfuzz_reducer::Candidate;

use super::interface::{CaseGenerator, Choice, Target};
use crate::case::{Case, Catalogue, Command, Reproducer, Tool};
use crate::check::{Checks, Failure, Judgement, Oracle};
use crate::exec::{Limits, Llvm};
use crate::generate::{Generator, Profile, missing_flags};
use crate::reduce::{self, Size, Subject};
use crate::search::{self, Aim, Directed, Guided, Search, seeds};
use crate::toolchain::locate::{self, Installation};

pub(super) use discover::flags;
pub(super) use intrinsics::discover as intrinsics;
pub(super) use load::{Started, start};

pub struct OptTarget;

impl Target for OptTarget {
    fn installed(&self, _: Tool) -> Vec<Installation> {
        locate::all()
    }

    fn locate(&self, choice: &Choice) -> Result<Installation> {
        choice.name.as_deref().map_or_else(locate::best, locate::named)
    }

    fn load(&self, choice: &Choice, installation: Installation) -> Result<Llvm> {
        load::load(choice, installation)
    }

    fn shortcomings(&self, llvm: &Llvm) -> Result<Vec<String>> {
        let mut sentences = Vec::new();
        let (missing, total) = missing_flags(llvm.catalogue()?);
        // Every release lacks one or two.
        if missing.len() * 100 > total {
            let names = missing.join(" -");
            sentences.push(format!("this LLVM lacks {} of the {total} flags that cases use: -{names}", missing.len()));
        }
        if !llvm.has_assertions() {
            let advice = "`optfuzz llvm build` makes an LLVM that has them.";
            sentences.push(format!("It has no assertions, so most bugs won't show. {advice}"));
        }
        if llvm.program().is_none() {
            sentences.push("It has no `opt`, so findings are confirmed only in a fresh worker.".into());
        }
        Ok(sentences)
    }

    fn generator(
        &self,
        catalogue: &Catalogue,
        checks: Checks,
        focus: &[String],
        profile: Profile,
    ) -> Result<Box<dyn CaseGenerator>> {
        Ok(Box::new(checks.generator(catalogue, focus, profile)?))
    }

    fn search(&self, llvm: &Llvm, options: &search::Options) -> Result<Box<dyn Search>> {
        Ok(Box::new(Guided::new(warmed_up_generator(llvm, options)?, llvm.tool(), options)?))
    }

    fn directed_search(
        &self,
        llvm: &Llvm,
        options: &search::Options,
        aim: &Aim,
        tests: Vec<PathBuf>,
    ) -> Result<Box<dyn Search>> {
        Ok(Box::new(Directed::new(warmed_up_generator(llvm, options)?, llvm.tool(), options, aim, tests)?))
    }

    fn check_seeds(&self, oracle: &mut Oracle, paths: &[PathBuf]) -> Result<()> {
        seeds::check::<Generator>(oracle, paths)
    }

    fn passes_behind(&self, path: &Path, text: &str, catalogue: &Catalogue) -> Vec<String> {
        sources::passes_behind(path, text, catalogue)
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
        Ok(Case { command: case.command.clone(), module: case.module.parse()? }.size())
    }

    fn result(&self, oracle: &mut Oracle, case: &Reproducer) -> Result<Option<String>> {
        Ok(oracle.print(case.module.as_bytes(), &case.command)?.into_output())
    }

    fn corpus_name(&self, _: Tool) -> &'static str {
        "llvm"
    }

    fn compiler_explorer_id(&self) -> Option<&'static str> {
        Some("opt-assertions-trunk")
    }

    fn judge_respelled(&self, oracle: &mut Oracle, ir: &str, command: &Command) -> Result<Judgement> {
        respell::judge_respelled(oracle, ir, command)
    }

    fn judge_with_successors(&self, oracle: &mut Oracle, ir: &str, command: &Command) -> Result<Judgement> {
        respell::judge_with_successors(oracle, ir, command)
    }
}

/// The server has set up each of its targets.
fn warmed_up_generator(llvm: &Llvm, options: &search::Options) -> Result<Generator> {
    let generator = options.checks.generator(llvm.catalogue()?, options.focus, options.profile)?;
    for target in &generator.targets {
        reduce::warm_up(llvm, &Case { command: Command::default(), module: target.sample() }, Limits::default())?;
    }
    Ok(generator)
}
