//! What `-opt-bisect-limit` counts and logs. It stops a pipeline after any number of passes, in a compiler as in `opt`.

use itertools::Itertools;

use crate::case::{Catalogue, Command, Pass, Pipeline, Step};

/// A limit under which all passes run, and are counted. The greatest number would turn the counting off.
pub const ALL_PASSES: u32 = i32::MAX as u32 - 1;

/// One run of a pass on a function, a loop or a module.
pub struct PassRun {
    pub number: u32,
    /// Such as `GVNPass on main`.
    pub description: String,
}

impl PassRun {
    /// That of the last line such as `BISECT: running pass (7) GVNPass on main`.
    pub fn last_in(log: &str) -> Option<PassRun> {
        let line = log.lines().rev().find_map(|line| line.strip_prefix("BISECT: running pass ("))?;
        let (number, description) = line.split_once(") ")?;
        Some(PassRun {
            number: number.parse().ok().filter(|&number| number > 0)?,
            description: description.replace(char::is_control, " "),
        })
    }

    /// The commands that run only this pass: as `whole` does, and then with any other parameters.
    pub fn commands(&self, catalogue: &Catalogue, whole: &Command) -> Vec<Command> {
        // Some releases log its class, and others its name.
        let logged = self.description.split(" on ").next().unwrap_or_default();
        let infos = catalogue.passes.iter().filter(|info| info.class == logged || info.name == logged).collect_vec();
        let is_it = |step: &Step| infos.iter().any(|info| info.name == step.first_pass().name);
        let mut steps = catalogue.expand(&whole.pipeline).flatten().into_iter().filter(is_it).collect_vec();
        if steps.iter().all(|step| step.first_pass().params.is_empty()) {
            for info in infos {
                let switches = info.params.iter().filter(|param| !param.ends_with('=') && !param.starts_with("verify"));
                let all_on = switches.clone().filter(|param| !param.starts_with("no-")).cloned().collect();
                let sets = [Vec::new(), all_on].into_iter().chain(switches.map(|param| vec![param.clone()]));
                steps.extend(sets.map(|params| Step::at(info.level, Pass { name: info.name.clone(), params })));
            }
        }
        steps.into_iter().unique().map(|step| whole.with(Pipeline { steps: vec![step] })).collect()
    }
}
