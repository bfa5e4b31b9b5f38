//! `mlir-opt`, `fir-opt`, and any other program around `MlirOptMain`.

mod discover;
mod load;
mod maker;
mod sources;

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::interface::{CaseGenerator, Choice, Target};
use crate::case::{Catalogue, Command, MlirCase, Pipeline, Reproducer, Tool};
use crate::check::{Checks, Failure, Oracle};
use crate::exec::Llvm;
use crate::generate::Profile;
use crate::generate::mlir::{Dialects, Generator};
use crate::mlir;
use crate::reduce::{self, Size, Subject};
use crate::search::{self, Guided, Search, seeds};
use crate::toolchain::locate::{self, Installation};

pub struct MlirTarget {
    /// Those that the generator may use.
    dialects: &'static Dialects,
    tracker_tag: &'static str,
}

pub const MLIR_OPT: MlirTarget = MlirTarget { dialects: Dialects::CORE, tracker_tag: "[mlir]" };
pub const FIR_OPT: MlirTarget = MlirTarget { dialects: Dialects::FLANG, tracker_tag: "[flang]" };
/// Its dialects come from the user's seeds.
pub const DOWNSTREAM: MlirTarget = MlirTarget { dialects: Dialects::DOWNSTREAM, tracker_tag: "" };

impl Target for MlirTarget {
    fn installed(&self, tool: Tool) -> Vec<Installation> {
        locate::all_programs(tool)
    }

    fn locate(&self, choice: &Choice) -> Result<Installation> {
        locate::program(choice.tool, choice.name.as_deref())
    }

    fn load(&self, choice: &Choice, installation: Installation) -> Result<Llvm> {
        load::load(choice, installation)
    }

    fn shortcomings(&self, llvm: &Llvm) -> Result<Vec<String>> {
        let mut sentences = Vec::new();
        if !llvm.has_assertions() {
            sentences.push("It has no assertions, so most bugs won't show.".into());
        }
        if !self.dialects.has_idioms() {
            sentences.push("optfuzz has no idioms for its dialects, so every operation comes from your seeds.".into());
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
        anyhow::ensure!(
            profile == Profile::All,
            "only `opt` has default pipelines, so only it has a production profile"
        );
        Ok(Box::new(Generator::new(catalogue, focus, self.dialects)?))
    }

    fn search(&self, llvm: &Llvm, options: &search::Options) -> Result<Box<dyn Search>> {
        let generator = Generator::new(llvm.catalogue()?, options.focus, self.dialects)?;
        Ok(Box::new(Guided::new(generator, llvm.tool(), options)?))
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
        mut command: Command,
        failure: Option<&Failure>,
    ) -> Result<Box<dyn Subject>> {
        let mut failing = ir;
        let is_split = command.flags.extract_if(.., |flag| flag == "--split-input-file").count() > 0;
        if is_split && let Some(failure) = failure {
            let fails = |part: &&str| matches!(oracle.reproduce(part, &command, failure), Ok(Some(_)));
            failing = mlir::parts(ir).find(fails).unwrap_or(ir);
        }
        let module = reduce::mlir_after(oracle, failing, &command.with(Pipeline::default()))??.unwrapped();
        Ok(Box::new(MlirCase { command, module }))
    }

    /// Only the tool can read a dialect's own syntax, so this goes by the lines.
    fn size(&self, case: &Reproducer) -> Result<Size> {
        Ok(Size::rough(case, mlir::count_operations(&case.module)))
    }

    fn result(&self, oracle: &mut Oracle, case: &Reproducer) -> Result<Option<String>> {
        reduce::custom_syntax(oracle, &case.module, &case.command)
    }

    fn tracker_tag(&self) -> &'static str {
        self.tracker_tag
    }
}
