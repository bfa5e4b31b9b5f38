//! The shapes of pipelines.

use std::ops::RangeInclusive;

use super::{Dice, Repertoire};
use crate::case::{Command, Level, Pass, PassInfo, Pipeline, Step};

const FEW_PASSES: RangeInclusive<usize> = 2..=5;
const MANY_PASSES: RangeInclusive<usize> = 6..=16;
/// How many passes in a row are cut from a standard pipeline.
const SLICE: RangeInclusive<usize> = 3..=25;

/// For each theme of a case, the passes that suit it.
pub type Suited<'a> = &'a [&'a [&'a str]];

type Shape = fn(&Repertoire, &mut Dice, Suited) -> Vec<Step>;

const SHAPES: &[(usize, Shape)] = &[
    (10, |it, dice, suited| it.random(dice, suited, 1..=1)),
    (26, |it, dice, suited| it.random(dice, suited, FEW_PASSES)),
    (14, |it, dice, suited| it.random(dice, suited, MANY_PASSES)),
    // Most passes leave most IR alone, and one more costs far less than one more case.
    (18, |it, dice, _| it.random(dice, &[], MANY_PASSES)),
    (22, Repertoire::fill_change_use),
    (3, |it, dice, _| Vec::from_iter(dice.choose(&it.catalogue.standard).map(|(name, _)| Step::Pass(name.clone())))),
    (4, |it, dice, _| it.slice(dice)),
    (3, |it, dice, _| {
        let mut steps = it.slice(dice);
        dice.shuffle(&mut steps);
        steps
    }),
];

impl Repertoire {
    pub fn command(&self, dice: &mut Dice, suited: Suited) -> Command {
        let mut steps = dice.row(SHAPES)(self, dice, suited);
        let has_focus = |steps: &[Step]| {
            let pipeline = Pipeline::from_iter(steps.iter().cloned());
            pipeline.passes().iter().any(|it| self.focus().contains(&it.name))
        };
        if let Some(info) = self.in_focus(dice).filter(|_| !has_focus(&steps)) {
            steps.push(self.step(dice, info));
        }
        // Debug info is cheapest made by LLVM. Reduction bakes it into the IR.
        if let Some(debugify) = self.by_name.get("debugify").filter(|_| dice.rarely()) {
            steps.insert(0, debugify.step());
        }
        let pipeline = nest(dice, steps);
        Command { flags: self.flags(dice, &pipeline), pipeline }
    }

    fn in_focus(&self, dice: &mut Dice) -> Option<&PassInfo> {
        self.by_name.get(dice.choose(self.focus())?)
    }

    /// A pass in focus, one that suits the case, or any.
    fn transform(&self, dice: &mut Dice, suited: Suited) -> Option<&PassInfo> {
        let in_focus = self.in_focus(dice).filter(|_| dice.coin());
        let fitting = dice.choose(suited).and_then(|passes| self.by_name.get(*dice.choose(passes)?));
        in_focus.or(fitting.filter(|_| dice.chance(65))).or_else(|| dice.choose(&self.transforms))
    }

    /// Mostly a transform, and otherwise a pass that only fills the cache of analyses.
    pub fn any_pass(&self, dice: &mut Dice, suited: Suited) -> Option<&PassInfo> {
        if dice.rarely() { dice.choose(&self.fillers) } else { self.transform(dice, suited) }
    }

    /// The themes of a stored case aren't known, but its passes hint at them.
    pub fn suited_to(&self, pipeline: &Pipeline) -> Vec<&'static [&'static str]> {
        let passes = pipeline.passes();
        let themes = super::idioms::themes().iter().map(|it| it.passes.as_slice());
        themes.filter(|suited| passes.iter().any(|it| suited.contains(&it.name.as_str()))).collect()
    }

    fn random(&self, dice: &mut Dice, suited: Suited, count: RangeInclusive<usize>) -> Vec<Step> {
        let steps = (0..dice.within(count)).filter_map(|_| {
            let info = self.any_pass(dice, suited)?;
            Some(self.step(dice, info))
        });
        steps.collect()
    }

    fn slice(&self, dice: &mut Dice) -> Vec<Step> {
        let steps = dice.choose(&self.standard).map_or(&[][..], Vec::as_slice);
        steps.iter().skip(dice.below(steps.len())).take(dice.within(SLICE)).cloned().collect()
    }

    /// Caches an analysis, changes the IR, and runs a pass that trusts the analysis.
    fn fill_change_use(&self, dice: &mut Dice, suited: Suited) -> Vec<Step> {
        let Some(user) = self.transform(dice, suited) else { return Vec::new() };
        // An analysis is as likely to go stale as it has others to depend on.
        let cached = self.fillers.iter().filter(|it| it.required().is_some() && user.analyses.contains(&it.class));
        let class = dice.weighted(cached.map(|it| (it.analyses.len().pow(2), &it.class)));
        let fills = |it: &&PassInfo| class.is_some_and(|class| it.analyses.contains(class));
        let candidates = if dice.mostly() { &self.fillers } else { &self.transforms };
        let mut passes = Vec::from_iter(dice.among(candidates.iter().filter(fills)));
        for _ in 0..dice.pick([1, 1, 2]) {
            // A pass at another level than the analysis has to invalidate it by hand, which is easily got wrong.
            let is_outer = |it: &&PassInfo| it.level < Level::Function;
            let outer = (0..dice.pick([0, 3])).find_map(|_| self.transform(dice, suited).filter(is_outer));
            passes.extend(outer.or_else(|| self.transform(dice, suited)));
        }
        passes.into_iter().chain([user]).map(|info| self.step(dice, info)).collect()
    }
}

/// Joins steps, mostly within the adaptors that they share, and sometimes in a walk of the call graph.
pub fn nest(dice: &mut Dice, steps: Vec<Step>) -> Pipeline {
    let (in_call_graph, mut pipeline) = (dice.sometimes(), Pipeline::default());
    for step in steps {
        let is_function = matches!(&step, Step::Nest(adaptor, _) if adaptor.name == "function");
        let step = if is_function && in_call_graph { step.inside("cgscc") } else { step };
        if dice.sometimes() { pipeline.steps.push(step) } else { pipeline.merge(step) }
    }
    for step in pipeline.steps.iter_mut().filter(|_| in_call_graph) {
        if let Step::Nest(adaptor, inner) = step
            && adaptor.name == "cgscc"
            && dice.sometimes()
        {
            *inner = Pipeline { steps: vec![Step::Nest(Pass::new("devirt<2>"), std::mem::take(inner))] };
        }
    }
    pipeline
}
