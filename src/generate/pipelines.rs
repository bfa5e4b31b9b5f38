//! The shapes of pipelines.

use std::ops::RangeInclusive;

use super::{Dice, Repertoire};
use crate::case::{Command, Level, Pass, PassInfo, Pipeline, Step};

const FEW_PASSES: RangeInclusive<usize> = 2..=5;
const MANY_PASSES: RangeInclusive<usize> = 6..=16;
/// How many passes use analyses that may have gone stale.
const USERS: RangeInclusive<usize> = 2..=5;
/// An analysis with fewer users than this is chosen less often.
const FEW_USERS: usize = 8;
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
    (26, |it, dice, suited| it.fill_change_use(dice, suited)),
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
        Command { flags: self.flags(dice, &pipeline), ..Command::new(pipeline) }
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

    /// Caches analyses, changes the IR, and runs passes that trust those analyses.
    fn fill_change_use<'r>(&'r self, dice: &mut Dice, suited: Suited) -> Vec<Step> {
        let users_of =
            |analysis: &'r PassInfo| self.transforms.iter().filter(move |it| it.analyses.contains(&analysis.class));
        let weights = self.fragile.iter().map(|it| (it.analyses.len() * users_of(it).count().min(FEW_USERS), it));
        let Some(chosen) = dice.weighted(weights.collect::<Vec<_>>().into_iter()) else { return Vec::new() };
        let users = (0..dice.within(USERS)).filter_map(|_| match dice.chance(35) {
            true => self.transform(dice, suited),
            false => dice.among(users_of(chosen)),
        });
        let users: Vec<&PassInfo> = users.collect();
        let mut passes = Vec::new();
        for analysis in self.fragile.iter().filter(|it| users.iter().any(|user| user.analyses.contains(&it.class))) {
            // `require` leaves a lazy analysis empty, whereas a printer or a transform fills it.
            let others = if dice.mostly() { &self.fillers } else { &self.transforms };
            let other = dice.among(others.iter().filter(|it| it.analyses.contains(&analysis.class)));
            passes.push(other.filter(|_| dice.chance(30)).unwrap_or(analysis));
        }
        // A pass at another level than the analysis has to invalidate it by hand, which is easily got wrong.
        let is_outer = dice.chance(if suited.iter().any(|it| it.contains(&"inline")) { 80 } else { 20 });
        let fits = |it: &&PassInfo| !is_outer || it.level < Level::Function;
        for _ in 0..dice.pick([1, 1, 2]) {
            passes.extend((0..8).find_map(|_| self.transform(dice, suited).filter(fits)));
        }
        passes.into_iter().chain(users).map(|info| self.step(dice, info)).collect()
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
