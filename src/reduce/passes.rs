//! Removes passes, adaptors, parameters and flags from the command, and the target from the module.

use optfuzz_reducer::Sites;

use super::attributes::thin_list;
use crate::case::{Case, CaseOf, Pass, Pipeline, Step};

/// Is this `default<O2>` or one of its kin?
pub fn is_standard_pipeline(pass: &Pass) -> bool {
    let name = pass.name.trim_end_matches("-pre-link");
    matches!(name, "default" | "lto" | "thinlto" | "fatlto")
}

/// How many passes a pipeline runs, taking a standard one to be longer than any is.
pub fn count(pipeline: &Pipeline) -> usize {
    const IN_A_STANDARD_PIPELINE: usize = 200;
    pipeline.passes().into_iter().map(|it| if is_standard_pipeline(it) { IN_A_STANDARD_PIPELINE } else { 1 }).sum()
}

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

fn each_step(pipeline: &mut Pipeline, visit: &mut impl FnMut(Step) -> Vec<Step>) {
    for mut step in std::mem::take(&mut pipeline.steps) {
        if let Step::Nest(_, inner) = &mut step {
            each_step(inner, visit);
        }
        pipeline.steps.extend(visit(step));
    }
}

pub fn drop_parameters<M>(case: &mut CaseOf<M>, sites: &mut Sites) {
    each_step(&mut case.command.pipeline, &mut |mut step| {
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
    each_step(&mut case.command.pipeline, &mut |step| match step {
        Step::Nest(_, inner) if sites.pick() => inner.steps,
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
pub fn thin_target(case: &mut Case, sites: &mut Sites) {
    for flag in &mut case.command.flags {
        if let Some(features) = flag.strip_prefix("-mattr=") {
            *flag = format!("-mattr={}", thin_list(features, ",", sites));
        }
    }
    // Beside a triple, only a whole layout is plausible.
    if case.module.triple.is_none() && case.command.flag("mtriple").is_none() {
        case.module.layout.iter_mut().for_each(|layout| *layout = thin_list(layout, "-", sites).into());
    }
}

pub fn drop_target(case: &mut Case, sites: &mut Sites) {
    case.module.layout.take_if(|_| sites.pick());
    case.module.triple.take_if(|_| sites.pick());
}
