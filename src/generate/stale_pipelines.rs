//! Pipelines that change the IR between an analysis and its users, which fail if the analysis has gone stale.

use std::ops::RangeInclusive;

use super::dice::Dice;
use super::idioms::Theme;
use super::repertoire::Repertoire;
use crate::case::{Level, Pass, PassInfo, Step};

/// How many passes use analyses that may have gone stale.
const USER_COUNT: RangeInclusive<usize> = 2..=5;
/// An analysis with fewer users than this is chosen less often.
const FEW_USERS: usize = 8;
/// How often one of those passes is any transform, which may use the analysis though it did not on our sample.
const ANY_USER_PERCENT: u8 = 35;
/// How often an analysis is computed by a printer or a transform, since `require` leaves a lazy analysis empty.
const EAGER_ANALYSIS_PERCENT: u8 = 30;
/// How many passes change the IR between the analysis and its users.
const CHANGE_COUNTS: [usize; 3] = [1, 1, 2];
/// How often those are module or CGSCC passes, which have to invalidate a function's analyses by hand.
const OUTER_CHANGE_PERCENT: u8 = 20;
/// The same where the module has calls for them to work on.
const OUTER_CHANGE_WITH_CALLS_PERCENT: u8 = 80;
/// How many passes are drawn in search of one at such a level.
const CHANGE_ATTEMPTS: usize = 8;

impl Repertoire {
    pub(super) fn steps_for_stale_analysis(&self, dice: &mut Dice, themes: &[&Theme]) -> Vec<Step> {
        let changes = self.passes_that_change(dice, themes);
        let changes = changes.into_iter().map(|info| self.step(dice, info)).collect();
        self.between_analysis_and_users(dice, themes, changes)
    }

    /// Caches analyses, runs `changes`, and then runs passes that trust those analyses.
    pub fn between_analysis_and_users(&self, dice: &mut Dice, themes: &[&Theme], changes: Vec<Step>) -> Vec<Step> {
        let mut weights = Vec::new();
        for analysis in &self.fragile_analyses {
            let user_count = users_of(analysis, &self.transforms).count().min(FEW_USERS);
            weights.push((analysis.analyses.len() * user_count, analysis));
        }
        let Some(chosen) = dice.weighted(weights.iter().copied()) else { return changes };
        let users = self.draw_users(dice, themes, chosen);
        let mut steps = Vec::new();
        for analysis in &self.fragile_analyses {
            if users.iter().any(|user| user.analyses.contains(&analysis.class)) {
                let pass = self.pass_that_computes(dice, analysis);
                steps.push(self.step(dice, pass));
            }
        }
        steps.extend(changes);
        if dice.sometimes() {
            steps.extend(self.invalidate_part_of(dice, chosen));
        }
        steps.extend(users.into_iter().map(|info| self.step(dice, info)));
        steps
    }

    fn draw_users<'r>(&'r self, dice: &mut Dice, themes: &[&Theme], analysis: &'r PassInfo) -> Vec<&'r PassInfo> {
        let mut users = Vec::new();
        for _ in 0..dice.within(USER_COUNT) {
            if dice.chance(ANY_USER_PERCENT) {
                users.extend(self.transform(dice, themes));
            } else {
                users.extend(dice.among(users_of(analysis, &self.transforms)));
            }
        }
        if dice.sometimes()
            && let Some(verifier) = dice.among(users_of(analysis, &self.verifiers)).or(dice.choose(&self.verifiers))
        {
            users.insert(0, verifier);
        }
        users
    }

    /// A few transforms that use the analysis which `require` knows by this name.
    pub fn steps_that_use(&self, dice: &mut Dice, analysis: &str) -> Vec<Step> {
        let Some(analysis) = self.by_name.get(format!("require<{analysis}>").as_str()) else { return Vec::new() };
        let mut steps = Vec::new();
        for _ in 0..dice.within(USER_COUNT) {
            if let Some(user) = dice.among(users_of(analysis, &self.transforms)) {
                steps.push(self.step(dice, user));
            }
        }
        steps
    }

    /// Has a printer fill an analysis's caches, runs `changes`, and then has the analysis verify itself.
    pub fn between_printer_and_verifier(&self, dice: &mut Dice, changes: Vec<Step>) -> Option<Vec<Step>> {
        let changing = Vec::from_iter(changes.iter().filter_map(|step| self.info(step.first_pass())));
        // The analysis that rests on the most others, of those that the changes use, has the most to keep up to date.
        let weight = |verifier: &PassInfo| {
            let is_used = |analysis| changing.iter().any(|pass| pass.analyses.contains(analysis));
            1 + if verifier.analyses.iter().all(is_used) { verifier.analyses.len().pow(2) } else { 0 }
        };
        let verifier = dice.weighted(self.verifiers.iter().map(|verifier| (weight(verifier), verifier)))?;
        let printer = self.by_name.get(verifier.name.replacen("verify", "print", 1).as_str())?;
        Some([vec![printer.step()], changes, vec![verifier.step()]].concat())
    }

    /// Drops an analysis that `analysis` rests on, as any pass may. It has to notice that, or it keeps a dangling pointer.
    fn invalidate_part_of(&self, dice: &mut Dice, analysis: &PassInfo) -> Option<Step> {
        let is_part = |part: &&PassInfo| part.level == Level::Function && analysis.analyses.contains(&part.class);
        let part = dice.among(self.analysis_passes.iter().filter(is_part).filter_map(PassInfo::required))?;
        Some(Step::at(Level::Function, Pass::new(&format!("invalidate<{part}>"))))
    }

    fn pass_that_computes<'r>(&'r self, dice: &mut Dice, analysis: &'r PassInfo) -> &'r PassInfo {
        let candidates = if dice.mostly() { &self.analysis_passes } else { &self.transforms };
        match dice.among(users_of(analysis, candidates)) {
            Some(user) if dice.chance(EAGER_ANALYSIS_PERCENT) => user,
            _ => analysis,
        }
    }

    fn passes_that_change(&self, dice: &mut Dice, themes: &[&Theme]) -> Vec<&PassInfo> {
        let has_calls = themes.iter().any(|theme| theme.suits("inline"));
        let wants_outer = dice.chance(if has_calls { OUTER_CHANGE_WITH_CALLS_PERCENT } else { OUTER_CHANGE_PERCENT });
        let mut passes = Vec::new();
        for _ in 0..dice.pick(CHANGE_COUNTS) {
            for _ in 0..CHANGE_ATTEMPTS {
                if let Some(info) = self.transform(dice, themes)
                    && (!wants_outer || info.level < Level::Function)
                {
                    passes.push(info);
                    break;
                }
            }
        }
        passes
    }
}

fn users_of<'p>(analysis: &'p PassInfo, passes: &'p [PassInfo]) -> impl Iterator<Item = &'p PassInfo> + Clone {
    passes.iter().filter(|pass| pass.analyses.contains(&analysis.class))
}
