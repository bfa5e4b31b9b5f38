//! The passes that crash or do nothing unless another has run before them.

use super::{Pass, Step};

pub const PROFILE_SUMMARY: &str = "require<profile-summary>";

/// Each row has the passes, and the module pass that they need. Most take an analysis of the module from the cache
/// without asking whether it is there.
pub const NEED_ANOTHER: &[(&[&str], &str)] = &[
    (&["select-optimize", "codegenprepare", "chr"], PROFILE_SUMMARY),
    (&["coro-split", "coro-elide"], "coro-early"),
    (&["expand-ir-insts"], "require<libcall-lowering-info>"),
];

/// The module pass that has to run before the pass with this name.
pub fn pass_needed_by(name: &str) -> Option<Pass> {
    let (_, needed) = NEED_ANOTHER.iter().find(|(users, _)| users.contains(&name))?;
    Some(Pass::new(needed))
}

/// Steps that were taken out of a pipeline, each after the analysis that it needs.
pub fn with_needed_analyses(steps: &[Step]) -> Vec<Step> {
    let mut all = Vec::new();
    for step in steps {
        let analysis = pass_needed_by(&step.first_pass().name).filter(|needed| needed.name == "require");
        all.extend(analysis.map(Step::Pass));
        all.push(step.clone());
    }
    all
}
