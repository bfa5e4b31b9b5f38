//! The passes that crash or do nothing unless another has run before them.

use super::{Command, Pass, Step};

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

impl Step {
    /// A step that was taken out of a pipeline, after the analysis that it needs.
    pub fn with_needed_analysis(&self) -> impl Iterator<Item = Step> {
        let analysis = pass_needed_by(&self.first_pass().name).filter(|needed| needed.name == "require");
        analysis.map(Step::Pass).into_iter().chain([self.clone()])
    }
}

impl Command {
    /// This command with steps that were taken out of a pipeline, and the analyses that they need.
    pub fn with_single_steps<'s>(&self, steps: impl IntoIterator<Item = &'s Step>) -> Command {
        self.with_steps(steps.into_iter().flat_map(Step::with_needed_analysis))
    }
}
