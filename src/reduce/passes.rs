//! Removes passes, adaptors, parameters and flags from the command, and the target from the module.

use optfuzz_reducer::Sites;

use super::attributes::drop_from_list;
use crate::case::{Case, CaseOf, Level, Pass, Pipeline, Step, is_standard_pipeline};

/// More than any standard pipeline has, so that expanding one counts as a reduction.
const PASSES_IN_STANDARD_PIPELINE: usize = 200;

/// How many passes a pipeline runs, at most.
pub fn count(pipeline: &Pipeline) -> usize {
    pipeline
        .passes()
        .into_iter()
        .map(|pass| if is_standard_pipeline(pass) { PASSES_IN_STANDARD_PIPELINE } else { 1 })
        .sum()
}

/// Does this pass only compute analyses, and leave the IR as it is?
pub fn only_fills_cache(pass: &Pass) -> bool {
    pass.name == "require" || pass.name.starts_with("print")
}

/// The last pass stays: `opt` has no way to spell a pipeline without one.
pub fn drop_passes<M>(case: &mut CaseOf<M>, sites: &mut Sites) {
    let mut pipeline = case.command.pipeline.clone();
    pipeline.retain(&mut |_| !sites.pick());
    if !pipeline.steps.is_empty() {
        case.command.pipeline = pipeline;
    }
}

/// Replaces each step, innermost first, by the steps that `visit` returns for it.
fn replace_steps(pipeline: &mut Pipeline, visit: &mut impl FnMut(Step) -> Vec<Step>) {
    for mut step in std::mem::take(&mut pipeline.steps) {
        if let Step::Nest(_, inner) = &mut step {
            replace_steps(inner, visit);
        }
        pipeline.steps.extend(visit(step));
    }
}

pub fn drop_parameters<M>(case: &mut CaseOf<M>, sites: &mut Sites) {
    replace_steps(&mut case.command.pipeline, &mut |mut step| {
        let (Step::Pass(pass) | Step::Nest(pass, _)) = &mut step;
        // The brackets of these are part of their names, and a bare `print` prints the module.
        if !matches!(pass.name.as_str(), "require" | "invalidate" | "print" | "verify") {
            pass.params.retain(|_| !sites.pick());
        }
        vec![step]
    });
}

/// Replaces adaptors by what they hold, where LLVM can infer them.
pub fn drop_adaptors<M>(case: &mut CaseOf<M>, sites: &mut Sites) {
    replace_steps(&mut case.command.pipeline, &mut |step| match step {
        Step::Nest(_, inner) if sites.pick() => inner.steps,
        step => vec![step],
    });
}

/// Replaces the module passes that only set up the inliner by the inliner itself.
pub fn unwrap_inliner(case: &mut Case, sites: &mut Sites) {
    replace_steps(&mut case.command.pipeline, &mut |step| match step {
        Step::Pass(pass) if pass.name.starts_with("inliner-wrapper") && sites.pick() => {
            vec![Step::at(Level::Cgscc, Pass::new("inline"))]
        }
        step => vec![step],
    });
}

/// Makes `function(a,b)` of `function(a),function(b)`.
pub fn join_adaptors<M>(case: &mut CaseOf<M>, sites: &mut Sites) {
    if sites.pick() {
        case.command.pipeline = Pipeline::from_iter(case.command.pipeline.flatten());
    }
}

pub fn drop_flags<M>(case: &mut CaseOf<M>, sites: &mut Sites) {
    case.command.flags.retain(|_| !sites.pick());
}

/// Drops the features in `-mattr` and the parts of the data layout.
pub fn drop_target_parts(case: &mut Case, sites: &mut Sites) {
    for flag in &mut case.command.flags {
        if let Some(features) = flag.strip_prefix("-mattr=") {
            *flag = format!("-mattr={}", drop_from_list(features, ",", sites));
        }
    }
    // A partial layout would contradict the triple.
    let has_triple = case.module.triple.is_some() || case.command.flag("mtriple").is_some();
    if !has_triple && let Some(layout) = &mut case.module.layout {
        *layout = drop_from_list(layout, "-", sites).into();
    }
}

pub fn drop_target(case: &mut Case, sites: &mut Sites) {
    for field in [&mut case.module.layout, &mut case.module.triple] {
        if field.is_some() && sites.pick() {
            *field = None;
        }
    }
}
