//! Makes cases of LLVM's IR for the search.

use anyhow::Result;
use include_dir::{Dir, include_dir};

use super::porting;
use crate::case::{Case, Catalogue, Command};
use crate::check::{Checks, Oracle, Verdict};
use crate::exec::Rejection;
use crate::generate::{self, Dice, Generator, IdiomSummary, Profile, Repertoire, StylePart};
use crate::mutate::{Edits, Varied};
use crate::reduce::Trim;
use crate::search::CaseMaker;
use crate::target::interface::CaseGenerator;
use crate::{ir, mutate, reduce};

/// It is part of the program, so that an installed one has it in any folder.
pub static SEED_CORPUS: Dir = include_dir!("$CARGO_MANIFEST_DIR/corpus/seeds");

/// The percentage of cases that are made for the interpreter to run. Those seldom crash LLVM. A pass in focus has few
/// crashes to offer, as have the standard passes on ordinary IR, and all passes together have many.
const RUNNABLE: u8 = 30;
const RUNNABLE_IF_NARROW: u8 = 50;
const RUNNABLE_FOR_FACTS: u8 = 90;

impl Checks {
    /// A generator of cases that suit these checks.
    pub fn generator(self, catalogue: &Catalogue, focus: &[String], profile: Profile) -> Result<Generator> {
        let runnable = match self {
            Checks::CRASH => 0,
            Checks::FACTS => RUNNABLE_FOR_FACTS,
            _ if focus.is_empty() && profile == Profile::All => RUNNABLE,
            _ => RUNNABLE_IF_NARROW,
        };
        Ok(Generator::new(catalogue, focus)?.with_runnable(runnable).with_profile(profile))
    }
}

impl CaseGenerator for Generator {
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

impl CaseMaker for Generator {
    type Module = ir::Module;
    type Style = generate::Style;

    const SEED_CORPUS: Option<&Dir<'static>> = Some(&SEED_CORPUS);

    const TAKES_ANY_PASSES: bool = true;

    const HAS_THEMES: bool = true;

    const TRIMS: &[Trim<ir::Module>] = reduce::IR_TRIMS;

    fn repertoire(&self) -> &Repertoire {
        &self.repertoire
    }

    fn generate(&self, dice: &mut Dice, style: Self::Style, command: Option<Command>) -> Case {
        self.styled(dice, style, command)
    }

    fn style_for(&self, dice: &mut Dice, command: &Command) -> Self::Style {
        Generator::style_for(self, dice, &command.pipeline)
    }

    fn themes_of(&self, style: Self::Style) -> Vec<&'static str> {
        Generator::themes_of(self, style)
    }

    fn with_new(dice: &mut Dice, style: Self::Style, parts: &[StylePart]) -> Self::Style {
        style.with_new(dice, parts)
    }

    fn seed_of_edits(_: &mut Dice, style: Self::Style) -> u64 {
        style.edits
    }

    fn adopt(&self, dice: &mut Dice, style: Option<Self::Style>, module: ir::Module) -> Case {
        match style {
            Some(style) => self.recommanded(dice, style, module),
            None => mutate::adopt(self, dice, module),
        }
    }

    fn mutate(&self, dice: &mut Dice, case: &mut Case, donor: &Case, style: Self::Style, edits: Edits) {
        mutate::mutate(self, dice, case, donor, style, edits);
    }

    fn variants(&self, case: &Case, varied: Varied) -> Vec<Case> {
        mutate::variants(self, case, varied)
    }

    fn single_functions(module: &ir::Module) -> Vec<ir::Module> {
        module.single_functions().collect()
    }

    fn is_comparable(&self, style: Self::Style) -> bool {
        self.is_runnable(style)
    }

    fn fit(&self, case: &mut Case) {
        case.module.drop_unused();
        Generator::fit(self, case);
    }

    fn pieces(oracle: &mut Oracle, dice: &mut Dice, text: &str) -> Result<Vec<ir::Module>> {
        let mut module = reduce::parse(oracle, text)?;
        module.name_unnamed();
        let mut pieces = Vec::new();
        let mut first_error = None;
        for mut piece in module.pieces_with_lists() {
            match porting::port_module(oracle, dice, &mut piece) {
                Ok(()) => pieces.push(piece),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        let error = match first_error {
            Some(error) if pieces.is_empty() => error,
            _ => return Ok(pieces),
        };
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

#[test]
fn a_user_s_file_among_the_seeds_is_not_built_in() {
    let is_built_in = |name: &std::path::Path| {
        crate::search::seeds::is_copy_from(&SEED_CORPUS, &std::path::Path::new("corpus/seeds").join(name))
    };
    assert!(SEED_CORPUS.files().all(|file| is_built_in(file.path())) && !is_built_in("mine.ll".as_ref()));
}
