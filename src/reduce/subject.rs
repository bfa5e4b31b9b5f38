//! A case in the model that its reduction edits, whatever its language.

use anyhow::Result;

use super::options::{Options, Reduced};
use super::reduction::Reduction;
use super::script::{self, Script};
use super::{ir, mlir};
use crate::case::{Case, MlirCase, Reproducer};
use crate::check::{Failure, Oracle};
use crate::exec::Llvm;

pub trait Subject {
    fn text(&self) -> Reproducer;

    /// None if the case does not fail as `failure` says.
    fn try_to_reduce(&self, llvm: &Llvm, failure: &Failure, options: &Options) -> Result<Option<Reduced>>;

    /// The smallest module that `script` accepts.
    fn reduce_with_script(&self, llvm: &Llvm, script: &Script, options: &Options) -> Result<Reproducer>;

    /// A case that does not fail as `failure` says comes back as it is.
    fn reduce(&self, llvm: &Llvm, failure: &Failure, options: &Options) -> Result<Reduced> {
        let unchanged = || Reduced { case: self.text(), failure: failure.clone(), stale_analysis: None };
        Ok(self.try_to_reduce(llvm, failure, options)?.unwrap_or_else(unchanged))
    }
}

impl Subject for Case {
    fn text(&self) -> Reproducer {
        self.printed()
    }

    fn try_to_reduce(&self, llvm: &Llvm, failure: &Failure, options: &Options) -> Result<Option<Reduced>> {
        ir::reduce_ir(llvm, self.clone(), failure, options)
    }

    fn reduce_with_script(&self, llvm: &Llvm, script: &Script, options: &Options) -> Result<Reproducer> {
        let mut case = self.clone();
        case.module.name_unnamed();
        let as_it_is = |_: &mut Oracle, ir: &str, _: &_| Ok(Some(ir.to_owned()));
        script::reduce(llvm, case, script, options, as_it_is, |reduction: &mut Reduction| reduction.run())
    }
}

impl Subject for MlirCase {
    fn text(&self) -> Reproducer {
        self.printed()
    }

    fn try_to_reduce(&self, llvm: &Llvm, failure: &Failure, options: &Options) -> Result<Option<Reduced>> {
        mlir::reduce_mlir(llvm, self.clone(), failure, options)
    }

    /// A script that greps expects the syntax that people read.
    fn reduce_with_script(&self, llvm: &Llvm, script: &Script, options: &Options) -> Result<Reproducer> {
        script::reduce(llvm, self.clone(), script, options, mlir::in_custom_syntax, |reduction| reduction.run_mlir())
    }
}
