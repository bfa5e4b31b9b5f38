//! The shapes of pipelines.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::dice::Dice;
use super::idioms::{self, Theme};
use super::repertoire::Repertoire;
use crate::case::{Command, Pass, PassInfo, Pipeline, Step, flag_name};

const PREPARING_PASSES: RangeInclusive<usize> = 1..=3;
const FEW_PASSES: RangeInclusive<usize> = 2..=5;
const MANY_PASSES: RangeInclusive<usize> = 6..=16;
const VERY_MANY_PASSES: RangeInclusive<usize> = 17..=40;
/// How many passes of any theme may follow the others, and how often they do. Most passes leave most IR alone, and one
/// more costs far less than one more case.
const TAIL_LENGTH: RangeInclusive<usize> = 6..=16;
const TAIL_PERCENT: u8 = 75;
/// How many passes in a row are cut from a standard pipeline.
const SLICE_LENGTH: RangeInclusive<usize> = 3..=25;
/// How often a pass is one that a theme names. The others meet IR that their authors did not have in mind.
const THEME_PASS_PERCENT: u8 = 65;

#[derive(Clone, Copy)]
enum Shape {
    OnePass,
    FewPasses,
    ManyPasses,
    AllOfThemes,
    ManyPassesOfAnyTheme,
    VeryManyPasses,
    StaleAnalysis,
    Standard,
    SliceOfStandard,
    ShuffledSlice,
}

const SHAPES: &[(usize, Shape)] = &[
    (60, Shape::AllOfThemes),
    (10, Shape::FewPasses),
    (18, Shape::StaleAnalysis),
    (5, Shape::VeryManyPasses),
    (2, Shape::Standard),
    (3, Shape::SliceOfStandard),
    (2, Shape::ShuffledSlice),
];

/// Under a focus, the other passes only prepare the IR.
const FOCUSED_SHAPES: &[(usize, Shape)] = &[
    (5, Shape::OnePass),
    (20, Shape::FewPasses),
    (20, Shape::ManyPasses),
    (14, Shape::ManyPassesOfAnyTheme),
    (14, Shape::VeryManyPasses),
    (26, Shape::StaleAnalysis),
    (3, Shape::Standard),
    (4, Shape::SliceOfStandard),
    (3, Shape::ShuffledSlice),
];

/// Only a whole pipeline shows that users can hit a bug, but single passes reach it many times sooner.
const PRODUCTION_SHAPES: &[(usize, Shape)] = &[
    (10, Shape::OnePass),
    (15, Shape::FewPasses),
    (25, Shape::AllOfThemes),
    (25, Shape::SliceOfStandard),
    (25, Shape::Standard),
];

/// What runs before the pass that a case is about.
#[derive(Clone, Copy)]
enum Before {
    Nothing,
    Transforms,
    Analyses,
    Printer,
}

impl Repertoire {
    /// A pipeline and flags, mostly of passes that suit `themes`.
    pub fn command(&self, dice: &mut Dice, themes: &[&Theme]) -> Command {
        let shape = dice.row(self.shapes());
        let mut steps = self.steps_in_shape(dice, themes, shape);
        if !matches!(shape, Shape::Standard | Shape::VeryManyPasses) && dice.chance(TAIL_PERCENT) {
            steps.extend(self.tail(dice));
        }
        if let Some(info) = self.pass_in_focus(dice)
            && !self.runs_pass_in_focus(&steps)
        {
            steps.push(self.step(dice, info));
        }
        self.command_from(dice, steps, &[])
    }

    /// Nests the steps, and adds to the `given` flags.
    fn command_from(&self, dice: &mut Dice, steps: Vec<Step>, given: &[String]) -> Command {
        let pipeline = nest(dice, steps);
        let flags = given.iter().cloned().chain(self.flags(dice, &pipeline));
        let flags = flags.unique_by(|flag| flag_name(flag).to_owned()).collect();
        let mut command = Command { flags, ..Command::new(pipeline) };
        self.restrict(&mut command);
        command
    }

    /// One that runs nothing but this pass, maybe with parameters and flags.
    pub fn command_of(&self, dice: &mut Dice, pass: &PassInfo) -> Command {
        let step = self.step(dice, pass);
        self.command_from(dice, vec![step], &[])
    }

    /// One in which the passes of `core` come early, and others see what they leave.
    pub fn command_around(&self, dice: &mut Dice, core: &Command) -> Command {
        let themes = self.suited_to(&core.pipeline);
        let own = core.pipeline.flatten();
        let mut steps = match dice.pick([Before::Nothing, Before::Transforms, Before::Analyses, Before::Printer]) {
            Before::Nothing => own,
            Before::Transforms => [self.random_steps(dice, &themes, PREPARING_PASSES), own].concat(),
            Before::Analyses => self.between_analysis_and_users(dice, &themes, own),
            Before::Printer => self.between_printer_and_verifier(dice, own.clone()).unwrap_or(own),
        };
        steps.extend(self.random_steps(dice, &themes, FEW_PASSES));
        if dice.coin() {
            steps.extend(self.tail(dice));
        }
        self.command_from(dice, steps, &core.flags)
    }

    fn shapes(&self) -> &'static [(usize, Shape)] {
        if self.is_only_standard() {
            PRODUCTION_SHAPES
        } else if self.focus().is_empty() {
            SHAPES
        } else {
            FOCUSED_SHAPES
        }
    }

    /// Passes of any theme, to meet what a case's own have left. There are none if only some passes are of interest.
    pub fn tail(&self, dice: &mut Dice) -> Vec<Step> {
        let is_narrow = self.is_only_standard() || !self.focus().is_empty();
        if is_narrow { Vec::new() } else { self.random_steps(dice, &[], TAIL_LENGTH) }
    }

    fn steps_in_shape(&self, dice: &mut Dice, themes: &[&Theme], shape: Shape) -> Vec<Step> {
        match shape {
            Shape::OnePass => self.random_steps(dice, themes, 1..=1),
            Shape::FewPasses => self.random_steps(dice, themes, FEW_PASSES),
            Shape::ManyPasses => self.random_steps(dice, themes, MANY_PASSES),
            Shape::AllOfThemes => self.all_steps_of(dice, themes),
            Shape::ManyPassesOfAnyTheme => self.random_steps(dice, &[], MANY_PASSES),
            Shape::VeryManyPasses => self.random_steps(dice, &[], VERY_MANY_PASSES),
            Shape::StaleAnalysis => self.steps_for_stale_analysis(dice, themes),
            Shape::Standard => match dice.choose(&self.catalogue.standard) {
                Some((name, _)) => vec![Step::Pass(name.clone())],
                None => Vec::new(),
            },
            Shape::SliceOfStandard => self.slice_of_standard(dice),
            Shape::ShuffledSlice => {
                let mut steps = self.slice_of_standard(dice);
                dice.shuffle(&mut steps);
                steps
            }
        }
    }

    fn runs_pass_in_focus(&self, steps: &[Step]) -> bool {
        let pipeline = Pipeline::from_iter(steps.iter().cloned());
        pipeline.passes().iter().any(|pass| self.focus().contains(&pass.name))
    }

    /// A pass in focus, one that suits a theme, or any.
    pub(super) fn transform(&self, dice: &mut Dice, themes: &[&Theme]) -> Option<&PassInfo> {
        let mut in_focus = self.pass_in_focus(dice);
        if in_focus.is_some() && !dice.coin() {
            in_focus = None;
        }
        let mut of_theme = self.pass_of_theme(dice, themes);
        if of_theme.is_some() && !dice.chance(THEME_PASS_PERCENT) {
            of_theme = None;
        }
        in_focus.or(of_theme).or_else(|| dice.choose(&self.transforms))
    }

    fn pass_of_theme(&self, dice: &mut Dice, themes: &[&Theme]) -> Option<&PassInfo> {
        let theme = dice.choose(themes)?;
        self.by_name.get(dice.choose(&theme.passes)?.as_str())
    }

    /// # Panics
    /// If no idiom file defines the theme.
    pub fn pass_of_named_theme(&self, dice: &mut Dice, name: &str) -> Option<&PassInfo> {
        let theme = idioms::library().themes.iter().find(|theme| theme.name == name);
        self.pass_of_theme(dice, &[theme.unwrap_or_else(|| panic!("there is no theme `{name}`"))])
    }

    /// Mostly a transform, and otherwise a pass that only fills the cache of analyses.
    pub fn any_pass(&self, dice: &mut Dice, themes: &[&Theme]) -> Option<&PassInfo> {
        if dice.rarely() { dice.choose(&self.analysis_passes) } else { self.transform(dice, themes) }
    }

    /// The themes that name one of a pipeline's passes. Those of a stored case aren't known, so these stand in.
    pub fn suited_to(&self, pipeline: &Pipeline) -> Vec<&'static Theme> {
        let passes = pipeline.passes();
        let themes = idioms::library().themes.iter();
        themes.filter(|theme| passes.iter().any(|pass| theme.suits(&pass.name))).collect()
    }

    pub fn random_steps(&self, dice: &mut Dice, themes: &[&Theme], count: RangeInclusive<usize>) -> Vec<Step> {
        let mut steps = Vec::new();
        for _ in 0..dice.within(count) {
            if let Some(info) = self.any_pass(dice, themes) {
                steps.push(self.step(dice, info));
            }
        }
        steps
    }

    /// Each pass of the themes once, so that every idiom meets the pass that looks for it. One that is named often tends
    /// to come early. Without any, other passes stand in.
    fn all_steps_of(&self, dice: &mut Dice, themes: &[&Theme]) -> Vec<Step> {
        let mut names = Vec::from_iter(themes.iter().flat_map(|theme| &theme.passes));
        dice.shuffle(&mut names);
        let mut passes = names.into_iter().unique().filter_map(|name| self.by_name.get(name.as_str())).collect_vec();
        if dice.coin() {
            // The printers then fill the caches that the transforms have to keep up to date.
            passes.sort_by_key(|info| info.is_transform());
        }
        let steps = Vec::from_iter(passes.into_iter().map(|info| self.step(dice, info)));
        if steps.is_empty() { self.random_steps(dice, &[], MANY_PASSES) } else { steps }
    }

    fn slice_of_standard(&self, dice: &mut Dice) -> Vec<Step> {
        let steps = dice.choose(&self.standard_pipelines).map(Vec::as_slice).unwrap_or_default();
        let start = dice.below(steps.len());
        let length = dice.within(SLICE_LENGTH);
        steps.iter().skip(start).take(length).cloned().collect()
    }
}

/// Joins steps, mostly within the adaptors that they share, and sometimes in a walk of the call graph.
pub fn nest(dice: &mut Dice, steps: Vec<Step>) -> Pipeline {
    let in_call_graph = dice.sometimes();
    let mut pipeline = Pipeline::default();
    for step in steps {
        let is_function = matches!(&step, Step::Nest(adaptor, _) if adaptor.name == "function");
        let step = if is_function && in_call_graph { step.inside("cgscc") } else { step };
        if dice.sometimes() { pipeline.steps.push(step) } else { pipeline.merge(step) }
    }
    if in_call_graph {
        for step in &mut pipeline.steps {
            if let Step::Nest(adaptor, inner) = step
                && adaptor.name == "cgscc"
                && dice.sometimes()
            {
                *inner = Pipeline { steps: vec![Step::Nest(Pass::new("devirt<2>"), std::mem::take(inner))] };
            }
        }
    }
    pipeline
}
