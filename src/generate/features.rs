//! The optional features of a case. They crowd each other out, so each case has only a few (swarm testing).

use arbitrary::{Arbitrary, Unstructured};

use super::dice::Dice;

/// The rates of a feature that is on, in percent: from a sprinkle to nearly everywhere.
const RATES: [u8; 4] = [10, 25, 50, 80];
/// In a case that is meant to run, a poison flag may be false, and then the run proves nothing.
const MAX_RUNNABLE_FLAG_PERCENT: u8 = 25;
/// False attributes and metadata are undefined behaviour at once, and recursion rarely ends.
const MAX_RUNNABLE_RISK_PERCENT: u8 = 10;

/// How often a feature is used, in percent of the places where it could be. It is zero in all but `CASES`% of cases.
#[derive(Clone, Copy, Default)]
pub struct Rate<const CASES: u8>(u8);

impl<const CASES: u8> Rate<CASES> {
    pub fn roll(self, dice: &mut Dice) -> bool {
        dice.chance(self.0)
    }

    /// It is on in half of all cases.
    fn dense(dice: &mut Dice) -> Self {
        Rate(if dice.coin() { dice.pick(RATES) } else { 0 })
    }

    fn at_most(self, percent: u8) -> Self {
        Rate(self.0.min(percent))
    }

    pub fn is_on(self) -> bool {
        self.0 > 0
    }
}

impl<'a, const CASES: u8> Arbitrary<'a> for Rate<CASES> {
    fn arbitrary(input: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        let is_on = input.arbitrary::<u16>()? % 100 + u16::from(CASES) >= 100;
        Ok(Rate(if is_on { *input.choose(&RATES)? } else { 0 }))
    }
}

/// The number in each type is the percentage of cases in which the feature is on.
#[derive(Clone, Copy, Default, Arbitrary)]
pub struct Features {
    pub vectors: Rate<30>,
    pub scalable_vectors: Rate<35>,
    pub odd_types: Rate<30>,
    pub undefined_values: Rate<15>,
    pub constant_operands: Rate<35>,
    pub constant_expressions: Rate<15>,
    /// Whether the inner values of an expression get further uses. Many folds need them not to.
    pub shared_values: Rate<60>,
    pub extra_phis: Rate<65>,
    pub poison_flags: Rate<75>,
    pub fast_math: Rate<70>,
    pub stack_slots: Rate<35>,
    pub globals: Rate<30>,
    pub volatile: Rate<8>,
    pub atomic: Rate<10>,
    pub alignment: Rate<35>,
    pub memory_metadata: Rate<25>,
    pub annotations: Rate<8>,
    pub debug_info: Rate<8>,
    pub profile: Rate<20>,
    pub loop_hints: Rate<25>,
    /// Whether the loops say that their iterations are independent. Such a loop is vectorized whatever it accesses.
    pub parallel_loops: Rate<10>,
    pub attributes: Rate<45>,
    pub linkage: Rate<60>,
    /// Whether a value is kept alive by a call rather than by a store.
    pub opaque_uses: Rate<45>,
    pub recursion: Rate<30>,
    pub indirect_calls: Rate<25>,
    pub mismatched_calls: Rate<40>,
    pub bundles: Rate<8>,
    pub back_edges: Rate<70>,
    pub unreachable_blocks: Rate<25>,
    pub indirect_branches: Rate<20>,
}

impl Features {
    /// For a mutation that adds only a few instructions, which would otherwise seldom get any feature.
    pub(super) fn dense(dice: &mut Dice) -> Features {
        Features {
            vectors: Rate::dense(dice),
            scalable_vectors: Rate::dense(dice),
            odd_types: Rate::dense(dice),
            undefined_values: Rate::dense(dice),
            constant_operands: Rate::dense(dice),
            constant_expressions: Rate::dense(dice),
            shared_values: Rate::dense(dice),
            extra_phis: Rate::dense(dice),
            poison_flags: Rate::dense(dice),
            fast_math: Rate::dense(dice),
            stack_slots: Rate::dense(dice),
            globals: Rate::dense(dice),
            volatile: Rate::dense(dice),
            atomic: Rate::dense(dice),
            alignment: Rate::dense(dice),
            memory_metadata: Rate::dense(dice),
            annotations: Rate::dense(dice),
            debug_info: Rate::dense(dice),
            profile: Rate::dense(dice),
            loop_hints: Rate::dense(dice),
            parallel_loops: Rate(0),
            attributes: Rate::dense(dice),
            linkage: Rate::dense(dice),
            opaque_uses: Rate::dense(dice),
            recursion: Rate::dense(dice),
            indirect_calls: Rate::dense(dice),
            mismatched_calls: Rate::dense(dice),
            bundles: Rate::dense(dice),
            back_edges: Rate::dense(dice),
            unreachable_blocks: Rate::dense(dice),
            indirect_branches: Rate::dense(dice),
        }
    }

    /// Without what front ends do not emit.
    pub(super) fn ordinary(self) -> Features {
        Features {
            odd_types: Rate(0),
            undefined_values: Rate(0),
            mismatched_calls: Rate(0),
            bundles: Rate(0),
            unreachable_blocks: Rate(0),
            ..self
        }
    }

    /// Without what is undefined or unknown to the interpreter, and with fewer flags and attributes that may be false.
    pub(super) fn runnable(self) -> Features {
        Features {
            scalable_vectors: Rate(0),
            alignment: Rate(0),
            undefined_values: Rate(0),
            constant_expressions: Rate(0),
            mismatched_calls: Rate(0),
            bundles: Rate(0),
            annotations: Rate(0),
            debug_info: Rate(0),
            parallel_loops: Rate(0),
            indirect_branches: Rate(0),
            poison_flags: self.poison_flags.at_most(MAX_RUNNABLE_FLAG_PERCENT),
            memory_metadata: self.memory_metadata.at_most(MAX_RUNNABLE_RISK_PERCENT),
            attributes: self.attributes.at_most(MAX_RUNNABLE_RISK_PERCENT),
            recursion: self.recursion.at_most(MAX_RUNNABLE_RISK_PERCENT),
            ..self
        }
    }
}
