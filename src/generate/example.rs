//! Tries one idiom on its own, for `optfuzz generate --idiom` and for the tests.

use super::builder::{Builder, Position};
use super::config::Config;
use super::dice::{Dice, noise};
use super::fragment::{Fragment, Placeholder, outline};
use super::idiom_file::{IdiomError, join_numbered_lines, source_line};
use super::idioms::{self, COMMENT, Idiom, Section, Theme, Yields};
use super::targets::Target;
use super::template;
use crate::ir::{Cfg, Module, Op, Type};

/// How many draws of types it may take to find some that an idiom can use.
const MAX_DRAWS: usize = 400;
/// How many expansions are parsed, so that each alternative of a choice gets its turn.
const CHECKED_EXPANSIONS: u64 = 64;
/// The instructions that our parser keeps as text. It does the same with a misspelled opcode.
const OPAQUE_OPCODES: &[&str] = &[
    "landingpad",
    "resume",
    "catchswitch",
    "catchpad",
    "catchret",
    "cleanuppad",
    "cleanupret",
    "indirectbr",
    "fence",
    "va_arg",
];

pub struct Example<'i> {
    pub theme: &'static Theme,
    pub section: &'i Section,
    pub idiom: &'i Idiom,
}

impl Example<'_> {
    /// Looks for the mistakes that show only after expansion, and says which line has one.
    pub fn check(&self) -> Result<(), IdiomError> {
        let origin = self.idiom.origin;
        let numbered = join_numbered_lines(&self.idiom.lines, COMMENT);
        let bytes = noise(0, 0);
        let dice = &mut Dice::new(&bytes);
        for _ in 0..CHECKED_EXPANSIONS {
            let config = self.config(dice);
            let ty = self.section.yields.draw(dice, &config.palette);
            let Some(text) = template::expand(dice, &config, &ty, &numbered) else { continue };
            let error_at =
                |index, message| origin.error_at(source_line(&text, index, COMMENT).unwrap_or(origin.line), message);
            let fragment = Fragment::parse(&text).map_err(|error| error_at(error.index, error.to_string()))?;
            if let Some((culprit, message)) = first_mistake(fragment) {
                let index = text.lines().position(|line| line.contains(&culprit));
                return Err(error_at(index.unwrap_or(0), message));
            }
        }
        Ok(())
    }

    /// A function that holds the idiom once. `budget` is how many instructions basic idioms may add in its holes.
    pub fn module(&self, dice: &mut Dice, budget: usize) -> Result<Module, IdiomError> {
        for _ in 0..MAX_DRAWS {
            if let Some(module) = self.try_module(dice, budget) {
                return Ok(module);
            }
        }
        let reasons =
            "a type such as `$T:narrow` never exists, or the last instruction's type is not what `yields` says";
        Err(self.idiom.origin.error(format!("it can never be generated: {reasons}")))
    }

    fn try_module(&self, dice: &mut Dice, budget: usize) -> Option<Module> {
        let config = self.config(dice);
        let mut module: Module = "define void @f0() {\nentry:\n  ret void\n}".parse().expect("it is valid");
        let mut builder = Builder::at(dice, &config, &mut module, Position::default());
        builder.budget = budget;
        let ty = self.section.yields.draw(builder.dice, &config.palette);
        let fragment = builder.expand_idiom(self.idiom, &ty)?;
        if self.section.yields != Yields::Nothing && fragment.result_type() != Some(&ty) {
            return None;
        }
        builder.instantiate(fragment, Vec::new());
        builder.keep_unused_alive(0);
        builder.finish();
        config.target.apply(&mut module);
        Some(module)
    }

    fn config(&self, dice: &mut Dice) -> Config {
        let mut config = Config::basic(dice);
        config.themes.push(self.theme);
        // Its idioms may call a target's intrinsics.
        if let Some(target) = dice.among(Target::all().iter().filter(|target| self.theme.favours(target))) {
            config.retarget(dice, target);
            config.stack_space = target.stack_space();
        }
        config
    }
}

pub fn all() -> Result<Vec<Example<'static>>, IdiomError> {
    let idioms = idioms::try_library()?.idioms();
    Ok(idioms.into_iter().map(|(theme, section, idiom)| Example { theme, section, idiom }).collect())
}

/// A mistake that our parser lets through: the text that is at fault, and what is wrong with it.
fn first_mistake(mut fragment: Fragment) -> Option<(String, String)> {
    if let Some(mistake) = fragment.helpers.drain(..).find_map(|helper| first_mistake(helper.body)) {
        return Some(mistake);
    }
    for instruction in fragment.instructions() {
        let opcode = instruction.opcode();
        let is_known = OPAQUE_OPCODES.contains(&opcode) || Placeholder::of(instruction).is_some();
        if matches!(instruction.op, Op::Opaque { .. }) && !is_known {
            return Some((opcode.into(), format!("unknown instruction `{opcode}`")));
        }
        let labels = instruction.operands.iter().filter(|operand| operand.ty == Type::Label);
        for label in labels.filter_map(|operand| operand.local_name()) {
            if !fragment.blocks.iter().any(|block| block.name == *label) {
                let message = format!("there is no block `%{label}` (an idiom starts in the block `%start`)");
                return Some((format!("%{label}"), message));
            }
        }
    }
    let function = outline(fragment.blocks);
    let cfg = Cfg::new(&function);
    for (index, block) in function.blocks.iter().enumerate() {
        if cfg.dominators(index).any(|dominator| dominator > index) {
            let message = format!("the block `%{}` must come after the blocks that dominate it", block.name);
            return Some((format!("{}:", block.name), message));
        }
    }
    None
}
