//! Tries to show a failure with a command that users really run, or else with one default pass.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;

use super::back_end::BackEnd;
use super::survival;
use crate::case::{Case, Catalogue, Pass, Reproducer, is_standard_pipeline};
use crate::check::{Failure, Kind, Oracle};
use crate::exec::{Limits, Llvm};
use crate::generate::Target;
use crate::ir::{FloatKind, Instruction, Module, Oddity, Type};
use crate::reduce::{self, Reduced, Subject};
use crate::store::Tier;
use crate::triage::confirm::objection_to;

/// The one that most people run comes first.
const PIPELINES: &[&str] = &["default<O2>", "default<O3>", "default<O1>", "lto<O2>"];
/// A first run tells only whether a case is worth the user's time limit.
const FIRST_TRY: Duration = Duration::from_millis(300);
/// Each try of a hang takes that long, so it gets fewer.
const TRIES_OF_A_HANG: usize = 2;
const REDUCTION: Duration = Duration::from_secs(4);
/// A case that shows a failure under `llc` is not reduced again, so it must be small already.
const MAX_LEAD_INSTRUCTIONS: usize = 40;

pub struct Attempt<'a> {
    pub llvm: &'a Llvm,
    pub limits: Limits,
    pub failure: &'a Failure,
    pub back_end: Option<&'a BackEnd>,
}

impl Attempt<'_> {
    /// The tier, and the case that shows it unless that is the reduced one. `original` is the case before its reduction.
    pub fn tier(&self, reduced: &Case, original: Option<&Case>) -> Result<(Tier, Option<Reduced>)> {
        if needs_power_pc(&reduced.module) {
            return Ok((Tier::Optional, None));
        }
        if reduced.command.generates_code() {
            return self.tier_in_back_end(reduced, original);
        }
        let catalogue = self.llvm.catalogue()?;
        // A printer may fill a cache for the failing pass, but is no default pass itself.
        let last = reduced.command.pipeline.passes().last().and_then(|pass| catalogue.info(pass));
        let fails_in_printer = self.failure.evidence.is_none() && last.is_some_and(|info| !info.is_transform());
        let is_plain = is_plain(catalogue, reduced) && !fails_in_printer;
        // A check of analyses fills caches that no pipeline need fill, so it shows nothing about a pipeline.
        if self.failure.evidence.is_none() {
            if is_plain && matches!(reduced.command.pipeline.passes()[..], [only] if is_standard_pipeline(only)) {
                return Ok((Tier::DefaultPipeline, None));
            }
            if let Some(shown) = self.under_default_pipeline(reduced, original)? {
                return Ok((Tier::DefaultPipeline, Some(shown)));
            }
            let pass = self.failure.pass.as_deref().and_then(|class| catalogue.by_class(class));
            if let Some(pass) = pass.filter(|pass| pass.is_run_by_back_end())
                && let Some(shown) = self.under_llc(reduced, original, &pass.name)?
            {
                return Ok((Tier::DefaultPipeline, Some(shown)));
            }
            if !is_plain && let Some(shown) = self.under_default_pass(reduced)? {
                return Ok((Tier::DefaultPass, Some(shown)));
            }
        }
        let is_used = self.failure.evidence.as_ref().is_none_or(|evidence| evidence.analysis.is_used_by_default());
        Ok((if is_plain && is_used { Tier::DefaultPass } else { Tier::Optional }, None))
    }

    /// For a finding of `llc`, which has no passes that run alone.
    fn tier_in_back_end(&self, reduced: &Case, original: Option<&Case>) -> Result<(Tier, Option<Reduced>)> {
        if reduced.command.flags.iter().all(|flag| Target::is_flag(flag)) && has_mainstream_target(reduced) {
            return Ok((Tier::DefaultPipeline, None));
        }
        let shown = self.under_llc(reduced, original, "")?;
        Ok((if shown.is_some() { Tier::DefaultPipeline } else { Tier::Optional }, shown))
    }

    fn under_llc(&self, reduced: &Case, original: Option<&Case>, pass: &str) -> Result<Option<Reduced>> {
        let Some(back_end) = self.back_end else { return Ok(None) };
        // Each try of a hang takes the user's whole time limit.
        let tries = if self.failure.signature.kind.is_runaway() { 1 } else { usize::MAX };
        let mut cases = self.starts(reduced, original)?;
        cases.retain(|case| case.module.instructions().count() <= MAX_LEAD_INSTRUCTIONS);
        for case in cases.iter().take(tries) {
            if let Some(shown) = back_end.shows(case, self.failure, pass)? {
                return Ok(Some(shown));
            }
        }
        Ok(None)
    }

    fn under_default_pipeline(&self, reduced: &Case, original: Option<&Case>) -> Result<Option<Reduced>> {
        let starts = self.starts(reduced, original)?;
        let tries = if self.failure.signature.kind.is_runaway() { TRIES_OF_A_HANG } else { usize::MAX };
        let mut oracle = self.quick_oracle();
        let mut failed_tries = 0;
        for (pipeline, (index, Case { command, module })) in
            PIPELINES.iter().cartesian_product(starts.iter().enumerate())
        {
            let case = Case { command: command.with(pipeline.parse()?), module: module.clone() };
            let Some(failure) = self.shown_by(&mut oracle, &case)? else { continue };
            if let Some(shown) = self.confirmed(&case, failure, index > 0)? {
                return Ok(Some(shown));
            }
            failed_tries += 1;
            if failed_tries >= tries {
                break;
            }
        }
        Ok(None)
    }

    /// The cause may be in code that a default pass shares, or may not need the flags that it was found with.
    fn under_default_pass(&self, reduced: &Case) -> Result<Option<Reduced>> {
        let catalogue = self.llvm.catalogue()?;
        let start = self.on_mainstream_target(reduced)?;
        let passes = catalogue.transforms().filter(|pass| catalogue.is_run_by_default(&pass.name));
        let is_own = |class: &str| self.failure.pass.as_deref() == Some(class);
        // A signature that names its pass cannot come from another.
        let passes = passes.filter(|pass| self.failure.signature.pass.is_none() || is_own(&pass.class));
        let mut oracle = self.quick_oracle();
        for pass in passes {
            let case = Case { command: start.command.with_steps([pass.step()]), module: start.module.clone() };
            if let Some(failure) = self.shown_by(&mut oracle, &case)? {
                return self.confirmed(&case, failure, false);
            }
        }
        Ok(None)
    }

    /// The cases to try, each on a mainstream target. The first has the reduced module.
    fn starts(&self, reduced: &Case, original: Option<&Case>) -> Result<Vec<Case>> {
        let mut starts = Vec::new();
        for case in [reduced].into_iter().chain(original) {
            let Case { command, module } = self.on_mainstream_target(case)?;
            starts.extend(
                survival::variants(&module).into_iter().map(|module| Case { command: command.clone(), module }),
            );
        }
        Ok(starts)
    }

    fn quick_oracle(&self) -> Oracle {
        let limits = Limits { time: FIRST_TRY.min(self.limits.time), ..self.limits };
        Oracle::expecting(self.llvm, limits, self.failure).surviving_failures()
    }

    fn shown_by(&self, oracle: &mut Oracle, case: &Case) -> Result<Option<Failure>> {
        let seen = oracle.reproduce(&case.module.to_string(), &case.command, self.failure)?;
        // A miscompile of another operation is another bug, though a reduction lets it pass.
        Ok(seen.filter(|seen| seen.signature.symptom().id() == self.failure.signature.symptom().id()))
    }

    fn confirmed(&self, case: &Case, failure: Failure, needs_reduction: bool) -> Result<Option<Reduced>> {
        let mut shown = Reduced { case: case.printed(), failure, stale_analysis: None };
        if needs_reduction && shown.failure.signature.kind != Kind::Hang {
            let deadline = Some(Instant::now() + REDUCTION);
            let options = reduce::Options { limits: self.limits, deadline, keeps_command: true, ..Default::default() };
            let smaller = case.reduce(self.llvm, &shown.failure, &options)?;
            // `-verify-each` is added for the reduction of broken IR.
            shown = Reduced { case: Reproducer { command: case.command.clone(), ..smaller.case }, ..smaller };
        }
        Ok(objection_to(self.llvm, &shown, self.limits)?.is_none().then_some(shown))
    }

    /// The case with no flags but its target's, and with a mainstream target in the place of another.
    fn on_mainstream_target(&self, case: &Case) -> Result<Case> {
        let mut case = case.clone();
        case.command.flags.retain(|flag| Target::is_flag(flag));
        if !has_mainstream_target(&case) {
            case.command.flags.clear();
            let available = Target::available(self.llvm.catalogue()?);
            let target = available.into_iter().find(|target| target.is_mainstream()).unwrap_or(Target::NONE);
            target.apply(&mut case.module);
        }
        Ok(case)
    }
}

/// Has it only default passes with parameters that they have by default, and no flag but a mainstream target's?
fn is_plain(catalogue: &Catalogue, case: &Case) -> bool {
    let standard_passes = catalogue.standard.iter().flat_map(|(_, pipeline)| pipeline.passes()).collect_vec();
    let is_default = |pass: &Pass| {
        let is_as_in = |standard: &&Pass| {
            standard.name == pass.name && pass.params.iter().all(|param| standard.params.contains(param))
        };
        is_standard_pipeline(pass)
            || catalogue.info(pass).is_some_and(|info| !info.is_transform() || info.name == "aa-eval")
            || (pass.params.is_empty() && catalogue.is_run_by_default(&pass.name))
            || standard_passes.iter().any(is_as_in)
    };
    let is_harmless = |flag: &String| Target::is_flag(flag) || flag == "-verify-each" || flag.starts_with("-print-");
    case.command.pipeline.passes().into_iter().all(is_default)
        && case.command.flags.iter().all(is_harmless)
        && has_mainstream_target(case)
}

/// What its target's front ends seldom emit.
pub fn oddities(case: &Case) -> Vec<Oddity> {
    let mut oddities = case.module.oddities();
    oddities.retain(|oddity| *oddity != Oddity::AddressSpaces || has_mainstream_target(case));
    oddities
}

/// IR without a target counts, unless its layout has pointers of its own.
fn has_mainstream_target(Case { command, module }: &Case) -> bool {
    match command.triple_for(module) {
        Some(triple) => Target::is_mainstream_triple(triple) && !has_odd_layout(module),
        None => !has_odd_layout(module) && !module.functions.iter().any(Target::owns),
    }
}

/// No mainstream target has its `long double`, though `opt` and `llc` take one for any.
fn needs_power_pc(module: &Module) -> bool {
    module.instructions().flat_map(Instruction::types).any(|ty| *ty.scalar() == Type::Float(FloatKind::PpcFp128))
}

fn has_odd_layout(module: &Module) -> bool {
    // x86 has the address spaces 270 to 272 for pointers of other widths.
    let is_odd = |part: &str| part == "E" || (part.starts_with(['p', 'A', 'G', 'P']) && !part.starts_with("p27"));
    module.layout.as_deref().is_some_and(|layout| layout.split('-').any(|part| is_odd(part) && part != "p:64:64"))
}
