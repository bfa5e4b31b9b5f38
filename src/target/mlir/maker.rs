//! Makes cases of MLIR for the search.

use anyhow::Result;

use crate::case::{Command, MlirCase};
use crate::check::Oracle;
use crate::generate::{self, Dice, IdiomSummary, Repertoire};
use crate::mutate::Edits;
use crate::reduce::Trim;
use crate::search::CaseMaker;
use crate::target::interface::CaseGenerator;
use crate::{mlir, mutate, reduce};

/// An edit of MLIR changes about as much as this many edits of LLVM's IR, so a mutation makes fewer.
const EDIT_SIZE: usize = 3;

impl CaseGenerator for generate::mlir::Generator {
    fn case(&self, idiom: Option<&str>, seed: u64, index: u64) -> Result<String> {
        match idiom {
            Some(name) => Ok(self.example(name, seed, index)?.to_string()),
            None => Ok(self.seeded(seed, index).to_string()),
        }
    }

    fn list_idioms(&self) -> Vec<IdiomSummary> {
        self.idioms()
    }
}

impl CaseMaker for generate::mlir::Generator {
    type Module = mlir::Module;
    type Style = generate::mlir::Style;

    const TRIMS: &[Trim<mlir::Module>] = reduce::MLIR_TRIMS;

    fn repertoire(&self) -> &Repertoire {
        &self.repertoire
    }

    fn generate(&self, dice: &mut Dice, style: Self::Style, command: Option<Command>) -> MlirCase {
        self.styled(dice, style, command)
    }

    fn adopt(&self, dice: &mut Dice, _: Option<Self::Style>, module: mlir::Module) -> MlirCase {
        MlirCase { command: self.command(dice), module }
    }

    fn mutate(&self, dice: &mut Dice, case: &mut MlirCase, donor: &MlirCase, style: Self::Style, edits: Edits) {
        let command = case.command.clone();
        mutate::mlir::mutate(self, dice, case, donor, style, edits.count.div_ceil(EDIT_SIZE));
        if edits.keeps_passes {
            case.command = command;
        }
    }

    fn of_output(printed: &str) -> Option<mlir::Module> {
        printed.parse().ok().map(mlir::Module::unwrapped)
    }

    fn pieces(oracle: &mut Oracle, _: &mut Dice, text: &str) -> Result<Vec<mlir::Module>> {
        let mut pieces = Vec::new();
        let mut first_error = None;
        for part in mlir::parts(text) {
            match reduce::mlir_after(oracle, part, &Command::default())? {
                Ok(module) => pieces.extend(module.unwrapped().pieces()),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        match first_error {
            Some(error) if pieces.is_empty() => Err(error),
            _ => Ok(pieces),
        }
    }
}
