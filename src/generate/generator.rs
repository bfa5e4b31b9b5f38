//! Puts a case together: a configuration, then a module and a command that suit it.

use std::sync::OnceLock;

use anyhow::Result;
use arbitrary::{Arbitrary, Unstructured};
use itertools::Itertools;

use super::config::{Aim, Config};
use super::dice::{Dice, noise};
use super::features::Features;
use super::idiom_file::{IdiomSummary, unknown_idiom};
use super::intrinsics::Intrinsics;
use super::profile::Profile;
use super::repertoire::Repertoire;
use super::style::{Style, Subject};
use super::targets::Target;
use super::{example, idioms, module};
use crate::case::{Case, Catalogue, Command, Pass, PassInfo, Pipeline};
use crate::interpret::runs_through;
use crate::ir::Module;

/// How many modules are drawn in search of one that runs. Whether a loop ends, or a flag holds, shows only by running.
const MAX_RUNNABLE_DRAWS: usize = 4;
/// How many styles are drawn in search of one that suits a pipeline.
const MAX_STYLE_DRAWS: usize = 64;

/// Generates cases for one build of LLVM.
#[derive(Clone)]
pub struct Generator {
    pub repertoire: Repertoire,
    pub targets: Vec<&'static Target>,
    aim: Aim,
}

/// The generator behind `Arbitrary`, which has no way to be handed one.
static INSTALLED: OnceLock<Generator> = OnceLock::new();

impl Generator {
    /// `focus` names the passes that most cases should run, if any.
    pub fn new(catalogue: &Catalogue, focus: &[String]) -> Result<Generator> {
        idioms::try_library()?;
        let repertoire = Repertoire::new(catalogue, focus)?;
        let intrinsics = Intrinsics::new(&catalogue.intrinsics).into();
        let aim = Aim { focus: repertoire.focus().to_vec(), intrinsics, ..Aim::default() };
        Ok(Generator { repertoire, targets: Target::available(catalogue), aim })
    }

    pub fn with_runnable(mut self, percent: u8) -> Generator {
        self.aim.runnable_percent = percent;
        self
    }

    pub fn with_profile(mut self, profile: Profile) -> Generator {
        self.aim.profile = profile;
        if profile == Profile::Production {
            self.repertoire.keep_only_standard();
            // A build for none of those is still used for its own targets.
            let has_mainstream = self.targets.iter().any(|target| target.is_mainstream());
            self.targets.retain(|target| target.is_mainstream() || !(has_mainstream || target.triple.is_empty()));
        }
        self
    }

    /// Makes this the generator of arbitrary cases, unless there is one already.
    pub fn install(&self) {
        INSTALLED.get_or_init(|| self.clone());
    }

    pub fn case(&self, dice: &mut Dice) -> Case {
        let subject = Subject::draw(dice, &self.aim);
        let config = Config::new(dice, subject, &self.targets, &self.aim);
        self.build(dice, &config, None)
    }

    /// The case at `index` in the endless series that `seed` stands for.
    pub fn seeded(&self, seed: u64, index: u64) -> Case {
        self.case(&mut Dice::new(&noise(seed, index)))
    }

    /// Another case of a style, which runs `command` if there is one.
    pub fn styled(&self, dice: &mut Dice, style: Style, command: Option<Command>) -> Case {
        self.build(dice, &self.config_of(style), command)
    }

    /// A case with a new command for a module of this style.
    pub fn recommanded(&self, dice: &mut Dice, style: Style, module: Module) -> Case {
        let mut case = Case { command: self.command(dice, &self.config_of(style)), module };
        self.fit(&mut case);
        case
    }

    /// A style with a theme for one of these passes, if one turns up.
    pub fn style_for(&self, dice: &mut Dice, pipeline: &Pipeline) -> Style {
        let expanded = self.repertoire.expand(pipeline);
        let passes = expanded.passes();
        let suits = |style: &Style| {
            style.subject(&self.aim).themes.iter().any(|theme| passes.iter().any(|pass| theme.suits(&pass.name)))
        };
        (0..MAX_STYLE_DRAWS).map(|_| dice.any()).find_or_last(suits).unwrap_or_default()
    }

    pub fn themes_of(&self, style: Style) -> Vec<&'static str> {
        style.subject(&self.aim).themes.iter().map(|theme| theme.name).collect()
    }

    /// Are the modules of this style meant for the interpreter?
    pub fn is_runnable(&self, style: Style) -> bool {
        style.is_runnable(&self.aim)
    }

    /// The configuration for adding to `module`: that of the style, with the module's own target and types.
    pub fn config_for(&self, dice: &mut Dice, module: &Module, style: Style) -> Config {
        let mut config = self.config_among(style, &[Target::of(module)]);
        config.stack_space = Target::stack_space_of(module);
        if !config.is_runnable && dice.coin() {
            let features = Features::dense(dice);
            config.set_features(dice, features);
        }
        let types: Vec<_> = module.instructions().map(|instruction| &instruction.ty).collect();
        config.palette.adopt(dice, &types);
        config
    }

    /// Spells a case for this LLVM, and takes out of its command what would be a misuse.
    pub fn fit(&self, case: &mut Case) {
        self.repertoire.catalogue.respell(case);
        self.repertoire.fit(&mut case.command, &case.module);
        self.repertoire.prepare(case);
    }

    pub fn idioms(&self) -> Vec<IdiomSummary> {
        let idioms = idioms::library().idioms();
        idioms.iter().map(|(theme, _, idiom)| IdiomSummary { origin: idiom.origin, group: theme.name }).collect()
    }

    /// Like [`Generator::seeded`], but the case holds one idiom and as little else as possible.
    pub fn example(&self, name: &str, seed: u64, index: u64) -> Result<Case> {
        let Some(example) = example::all()?.into_iter().find(|example| example.idiom.origin.name == name) else {
            return Err(unknown_idiom(name, &self.idioms()));
        };
        example.check()?;
        let bytes = noise(seed, index);
        let dice = &mut Dice::new(&bytes);
        let module = example.module(dice, 0)?;
        let mut case = Case { command: self.repertoire.command(dice, &[example.theme]), module };
        self.fit(&mut case);
        Ok(case)
    }

    fn config_among(&self, style: Style, targets: &[&'static Target]) -> Config {
        Config::new(&mut Dice::new(&style.bytes_of_setting()), style.subject(&self.aim), targets, &self.aim)
    }

    fn config_of(&self, style: Style) -> Config {
        self.config_among(style, &self.targets)
    }

    fn command(&self, dice: &mut Dice, config: &Config) -> Command {
        let mut command = self.repertoire.command(dice, &config.themes);
        // Clang starts its pipelines so, and many passes then have assignments to keep track of.
        if config.features.debug_info.is_on() && !self.repertoire.is_only_standard() && dice.coin() {
            let tracking = self.repertoire.info(&Pass::new("declare-to-assign"));
            command.pipeline.steps.splice(..0, tracking.map(PassInfo::step));
        }
        if config.is_runnable {
            command.drop_exempt();
        }
        command
    }

    fn build(&self, dice: &mut Dice, config: &Config, command: Option<Command>) -> Case {
        let mut module = module::generate(dice, config);
        let mut draws = 1;
        while config.is_runnable && draws < MAX_RUNNABLE_DRAWS && !runs_through(&module) {
            module = module::generate(dice, config);
            draws += 1;
        }
        let command = command.map_or_else(|| self.command(dice, config), Target::for_other_module);
        let mut case = Case { command, module };
        self.fit(&mut case);
        case
    }
}

/// Takes all of the bytes. The passes are those of the LLVM that [`crate::fuzz::start`] loaded, or else `default<O2>`.
impl<'a> Arbitrary<'a> for Case {
    fn arbitrary(input: &mut Unstructured<'a>) -> arbitrary::Result<Case> {
        let given = input.bytes(input.len())?;
        // A short input would make a case of nothing but first choices, so noise stands in for the rest.
        let mut bytes = noise(Unstructured::new(given).arbitrary()?, 0);
        let length = given.len().min(bytes.len());
        bytes[..length].copy_from_slice(&given[..length]);
        let dice = &mut Dice::new(&bytes);
        if let Some(generator) = INSTALLED.get() {
            return Ok(generator.case(dice));
        }
        Ok(Generator { repertoire: Repertoire::minimal(), targets: Vec::new(), aim: Aim::default() }.case(dice))
    }
}
