//! Flags that turn on LLVM's checks of itself, lower a threshold or force a transform.
//!
//! A crash under one is still a bug. `case/exemptions.rs` lists those under which a result may differ.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::choices;
use super::dice::Dice;
use super::pass_flags::{FLAGS, OPTIONAL_FLAGS, RECENT_FLAGS};
use super::repertoire::Repertoire;
use crate::case::{Catalogue, Pass, Pipeline, flag_name, is_standard_pipeline};

/// How often a row of a pass's flags is drawn from.
const FLAGGED_PERCENT: u8 = 60;
/// How many are drawn then.
const FLAGS_PER_ROW: RangeInclusive<usize> = 1..=3;

const SELF_CHECKS: &str = "verify-memoryssa verify-scev verify-dom-info verify-loop-info verify-analysis-invalidation \
                           verify-loop-lcssa verify-assumption-cache";

/// Limits on compile time. At these values a small case meets them as a large program does.
const LIMITS: &str = "scalar-evolution-max-arith-depth={0|1} scalar-evolution-max-cast-depth=0 \
                      scalar-evolution-max-add-rec-size=2 scalar-evolution-huge-expr-threshold=4 \
                      scev-addops-inline-threshold=2 scev-range-iter-threshold=1 \
                      memssa-check-limit=1 memdep-block-scan-limit=1 \
                      dse-memoryssa-walklimit=1 capture-tracking-max-uses-to-explore=1 earlycse-mssa-optimization-cap=0";
/// How often a command gets some of them.
const LIMITED_PERCENT: u8 = 6;

/// Every pass then puts its remarks together, as under `-Rpass`, but none is printed. These two passes do so only if they
/// are named, and make no remark of the kind that they are named for.
const REMARKS: &str = "pass-remarks-missed=lower-matrix-intrinsics+pass-remarks-analysis=gvn";
/// Seldom, since the worker has to be replaced after each such run.
const REMARKS_PERCENT: u8 = 2;

/// Our flags that an LLVM unexpectedly lacks, and how many flags we have for the passes that it has.
pub fn missing_flags(catalogue: &Catalogue) -> (Vec<&'static str>, usize) {
    let has_pass = |name: &str| is_standard_pipeline(&Pass::new(name)) || catalogue.info(&Pass::new(name)).is_some();
    let rows = FLAGS.iter().filter(|(owners, _)| owners.split(' ').any(has_pass));
    let lists = rows.map(|(_, flags)| *flags).chain([SELF_CHECKS, LIMITS, REMARKS]);
    let mut names = lists.flat_map(|list| list.split([' ', '+'])).map(flag_name).unique().collect_vec();
    let total = names.len();
    names.retain(|name| !catalogue.has_flag_or_successor(name) && !OPTIONAL_FLAGS.contains(name));
    (names, total)
}

impl Repertoire {
    /// Some flags for a pipeline's passes, of those that this LLVM has or that [`Repertoire::fit`] respells for it.
    pub fn flags(&self, dice: &mut Dice, pipeline: &Pipeline) -> Vec<String> {
        let passes = pipeline.passes();
        let mut chosen = Vec::new();
        if dice.sometimes() {
            chosen.extend(SELF_CHECKS.split(' ').filter(|_| dice.coin()));
        }
        if dice.chance(LIMITED_PERCENT) {
            chosen.extend(LIMITS.split(' ').filter(|_| dice.sometimes()));
        }
        if dice.chance(REMARKS_PERCENT) {
            chosen.push(REMARKS);
        }
        let names = passes.iter().map(|&pass| self.info(pass).map_or(&pass.name, |info| &info.name)).collect_vec();
        let is_run = |owner: &str| names.iter().any(|name| *name == owner);
        for (owners, flags) in FLAGS.iter().chain(RECENT_FLAGS) {
            if owners.split(' ').any(is_run) && dice.chance(FLAGGED_PERCENT) {
                for _ in 0..dice.within(FLAGS_PER_ROW) {
                    chosen.extend(dice.among(flags.split(' ')));
                }
            }
        }
        let distinct = chosen.into_iter().flat_map(|joined| joined.split('+')).unique_by(|flag| flag_name(flag));
        let known = distinct.filter(|flag| self.catalogue.has_flag_or_successor(flag_name(flag)));
        known.map(|flag| format!("-{}", choices::choose(dice, flag))).collect()
    }
}
