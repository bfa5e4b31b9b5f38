//! Makes cases of MLIR for the search.

use anyhow::Result;

use crate::case::{Command, MlirCase};
use crate::check::Oracle;
use crate::generate::{self, Dice, IdiomSummary, Repertoire};
use crate::search::CaseMaker;
use crate::target::interface::CaseGenerator;
use crate::{mlir, mutate, reduce};

impl CaseGenerator for generate::mlir::Generator {
    fn case(&self, idiom: Option<&str>, seed: u64, index: u64) -> Result<String> {
        Ok(idiom.map_or_else(|| Ok(self.seeded(seed, index)), |name| self.example(name, seed, index))?.to_string())
    }

    fn list_idioms(&self) -> Vec<IdiomSummary> {
        self.idioms()
    }
}

impl CaseMaker for generate::mlir::Generator {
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
            match reduce::mlir_after(oracle, part, &Command::default())? {
                Ok(module) => pieces.extend(module.unwrapped().pieces()),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        first_error.filter(|_| pieces.is_empty()).map_or(Ok(pieces), Err)
    }
}
