//! The seam between a hunt and its kind of IR: LLVM's, or MLIR.

use std::fmt::Display;
use std::str::FromStr;

use anyhow::Result;
use arbitrary::Arbitrary;

use super::porting;
use crate::case::{Case, CaseOf, Command, MlirCase};
use crate::generate::{self, Dice, Repertoire};
use crate::llvm::Rejection;
use crate::oracle::{Oracle, Verdict};
use crate::{ir, mlir, mutate, reduce};

pub type CaseIn<L> = CaseOf<<L as Language>::Module>;

/// Makes the cases of one kind of IR.
pub trait Language {
    type Module: Clone + Display + FromStr<Err: Into<anyhow::Error>>;
    /// What a generated module is like.
    type Style: Copy + Default + for<'a> Arbitrary<'a>;

    fn repertoire(&self) -> &Repertoire;

    /// A new case, which runs `command` if there is one.
    fn generate(&self, dice: &mut Dice, style: Self::Style, command: Option<Command>) -> CaseIn<Self>;

    /// A case that runs new passes on a module, which suit its style if it has one.
    fn adopt(&self, dice: &mut Dice, style: Option<Self::Style>, module: Self::Module) -> CaseIn<Self>;

    fn mutate(&self, dice: &mut Dice, case: &mut CaseIn<Self>, donor: &CaseIn<Self>, style: Self::Style, edits: usize);

    /// Reads what a pipeline has left.
    fn of_output(printed: &str) -> Option<Self::Module> {
        printed.parse().ok()
    }

    /// Modules of a size that is worth running, out of any file that the tool reads.
    fn pieces(oracle: &mut Oracle, dice: &mut Dice, text: &str) -> Result<Vec<Self::Module>>;

    /// Adapts the command that came with a piece to the loaded LLVM.
    fn port_command(_oracle: &mut Oracle, _case: &mut CaseIn<Self>) -> Result<()> {
        Ok(())
    }
}

impl Language for generate::Generator {
    type Module = ir::Module;
    type Style = generate::Style;

    fn repertoire(&self) -> &Repertoire {
        &self.repertoire
    }

    fn generate(&self, dice: &mut Dice, style: Self::Style, command: Option<Command>) -> Case {
        self.styled(dice, style, command)
    }

    fn adopt(&self, dice: &mut Dice, style: Option<Self::Style>, module: ir::Module) -> Case {
        match style {
            Some(style) => self.recommanded(dice, style, module),
            None => mutate::adopt(self, dice, module),
        }
    }

    fn mutate(&self, dice: &mut Dice, case: &mut Case, donor: &Case, style: Self::Style, edits: usize) {
        mutate::mutate(self, dice, case, donor, style, edits);
    }

    fn pieces(oracle: &mut Oracle, dice: &mut Dice, text: &str) -> Result<Vec<ir::Module>> {
        let mut module = reduce::parse(oracle, text)?;
        module.name_unnamed();
        let (mut pieces, mut first_error) = (Vec::new(), None);
        for mut piece in module.pieces() {
            match porting::port_module(oracle, dice, &mut piece) {
                Ok(()) => pieces.push(piece),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        let Some(error) = first_error.filter(|_| pieces.is_empty()) else { return Ok(pieces) };
        match oracle.judge(text, &Command::default())? {
            // This one has the line numbers of the user's file.
            Verdict::Rejected(rejection @ Rejection::Syntax(_)) => Err(rejection.into()),
            _ => Err(error),
        }
    }

    fn port_command(oracle: &mut Oracle, case: &mut Case) -> Result<()> {
        porting::port_command(oracle, case)
    }
}

impl Language for generate::mlir::Generator {
    type Module = mlir::Module;
    type Style = generate::mlir::Style;

    fn repertoire(&self) -> &Repertoire {
        &self.repertoire
    }

    fn generate(&self, dice: &mut Dice, style: Self::Style, command: Option<Command>) -> MlirCase {
        self.styled(dice, style, command)
    }

    fn adopt(&self, dice: &mut Dice, _: Option<Self::Style>, module: mlir::Module) -> MlirCase {
        MlirCase { command: self.command(dice), module }
    }

    fn mutate(&self, dice: &mut Dice, case: &mut MlirCase, donor: &MlirCase, style: Self::Style, edits: usize) {
        // Its edits are larger than those of LLVM's IR.
        mutate::mlir::mutate(self, dice, case, donor, style, edits.div_ceil(3));
    }

    fn of_output(printed: &str) -> Option<mlir::Module> {
        printed.parse().ok().map(mlir::Module::unwrapped)
    }

    fn pieces(oracle: &mut Oracle, _: &mut Dice, text: &str) -> Result<Vec<mlir::Module>> {
        let (mut pieces, mut first_error) = (Vec::new(), None);
        for part in mlir::parts(text) {
            match oracle.mlir_after(part, &Command::default())? {
                Ok(module) => pieces.extend(module.unwrapped().pieces()),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        first_error.filter(|_| pieces.is_empty()).map_or(Ok(pieces), Err)
    }
}
