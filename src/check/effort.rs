//! What the checks look for in a result, and how hard.

use super::analysis::Analysis;
use super::selection::Checks;

/// Up to this many functions get the whole effort each. More share it, but each keeps a fifth.
const FEW_FUNCTIONS: usize = 8;
const MAX_SHARES: usize = 5;
/// A function of this many instructions gets twice the effort.
const LARGE_FUNCTION: u64 = 2_000;
/// The least fuel for finding a difference again, and for doing so in haste.
const TO_REPEAT: u64 = 30_000;
const TO_REPEAT_IN_HASTE: u64 = 6_000;

/// A greater effort makes the trials of a smaller one first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort {
    /// Whether to go on where that may settle the verdict: with doubtful and internal functions, and with all inputs.
    pub(super) is_thorough: bool,
    /// For a small function.
    fuel: u64,
    pub checks: Checks,
    /// The only analysis to examine.
    pub analysis: Option<Analysis>,
}

impl Effort {
    pub const QUICK: Effort = Effort { is_thorough: false, fuel: 3_000, checks: Checks::ALL, analysis: None };
    pub const THOROUGH: Effort = Effort { is_thorough: true, fuel: 150_000, ..Effort::QUICK };
    /// For triage, which compares hundreds of small cases that agree. Trying all of their inputs would take seconds.
    pub const MANY_SAMPLES: Effort = Effort { is_thorough: false, ..Effort::THOROUGH };

    /// This effort for these checks alone, unless they only count crashes.
    pub fn on(self, checks: Checks) -> Option<Effort> {
        (checks != Checks::CRASH).then_some(Effort { checks, ..self })
    }

    /// For finding a difference again in a case that has been edited, whose inputs then fall otherwise.
    pub fn to_repeat(self) -> Effort {
        self.tripled(TO_REPEAT)
    }

    /// The same for the many candidates of a first reduction, most of which agree and so use up all of it.
    pub fn to_repeat_in_haste(self) -> Effort {
        self.tripled(TO_REPEAT_IN_HASTE)
    }

    fn tripled(self, least_fuel: u64) -> Effort {
        Effort { fuel: (3 * self.fuel).clamp(least_fuel, Effort::THOROUGH.fuel), ..self }
    }

    /// The fuel for one of so many `functions`, which has `size` instructions.
    pub(super) fn budget(self, functions: usize, size: u64) -> u64 {
        let shares = functions.div_ceil(FEW_FUNCTIONS).clamp(1, MAX_SHARES) as u64;
        let share = (self.fuel / shares).max(Effort::QUICK.fuel);
        share + share * size / LARGE_FUNCTION
    }

    /// The least effort that has a trial begin after `spent` of this one's `budget`.
    pub(super) fn to_reach(self, spent: u64, budget: u64) -> Effort {
        if spent < budget {
            Effort { is_thorough: false, fuel: self.fuel * (spent + 1) / budget + MAX_SHARES as u64, ..self }
        } else {
            self
        }
    }
}
