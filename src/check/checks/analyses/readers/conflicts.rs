//! The accesses of memory in a run, for the analyses that say which of them cannot meet.

use itertools::Itertools;

use crate::check::checks::analyses::examinee::Examinee;
use crate::check::checks::analyses::objection::Holds;
use crate::check::checks::analyses::replay::Moment;
use crate::interpret::{Executed, Run};

/// Each is paired with each other, so a run's later ones are left out.
const MAX_INSTANCES: usize = 160;

/// One execution of an instruction that has touched memory.
pub struct Instance<'r> {
    pub step: &'r Executed,
    /// The iteration of each loop that it is in, outermost first.
    pub iterations: Vec<u64>,
    pub lap: usize,
    pub run: &'r Run,
}

impl Instance<'_> {
    /// A byte that both touch and one of them writes, in words.
    pub fn conflict_with(&self, other: &Instance) -> Option<String> {
        let mut pairs = self.step.accesses.iter().cartesian_product(&other.step.accesses);
        let (a, b) = pairs.find(|(a, b)| a.conflicts_with(b))?;
        Some(self.run.memory.show_place(a.object, a.bytes.start.max(b.bytes.start)))
    }

    pub fn when(&self) -> String {
        if self.iterations.is_empty() {
            "outside any loop".into()
        } else {
            format!("in iteration {:?}", self.iterations)
        }
    }
}

/// Visits each two instances of each run, the earlier one first.
pub fn for_each_pair(examinee: &Examinee, mut visit: impl FnMut(&Instance, &Instance) -> Holds) -> Holds {
    for run in examinee.runs() {
        let mut instances: Vec<Instance> = Vec::new();
        examinee.replay_one(run, &mut |moment, state| {
            if let Moment::Step(step) = moment
                && !step.accesses.is_empty()
                && instances.len() < MAX_INSTANCES
            {
                let nest = &examinee.nests[examinee.block_of[step.instruction]];
                let iterations = nest.iter().map(|&header| state.iteration(header).unwrap_or_default()).collect();
                let later = Instance { step, iterations, lap: state.lap, run };
                instances.iter().try_for_each(|earlier| visit(earlier, &later))?;
                instances.push(later);
            }
            Ok(())
        })?;
    }
    Ok(())
}
