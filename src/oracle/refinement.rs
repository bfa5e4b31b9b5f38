//! Tries the functions of a module before and after a transformation on the same inputs.

use std::fmt;
use std::rc::Rc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::difference::{self, Difference, Fault};
use crate::interpret::{Doubt, FUEL, Literals, Program, Run, Site, Stop, Ub};
use crate::ir::{Function, Instruction, Metadata, Module, Op};

/// Among the later trials, every so often one may go on for long.
const LONG_FUEL: u64 = 20_000;
const LONG_EVERY: usize = 29;
/// What it takes to set a trial up. One that proves nothing counts for more, so that a hopeless case is soon left.
const SETUP: u64 = 200;
const FUTILE_SETUP: u64 = 500;
/// Up to this many functions get the whole effort each. More share it.
const FEW_FUNCTIONS: usize = 8;

/// How long each function is tried, in fuel. A greater effort makes the trials of a smaller one first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort(u64);

impl Effort {
    pub const QUICK: Effort = Effort(3_000);
    pub const THOROUGH: Effort = Effort(150_000);

    /// For finding a difference again in a case that has been edited, whose inputs then fall otherwise.
    pub fn to_repeat(self) -> Effort {
        Effort((3 * self.0).clamp(30_000, Effort::THOROUGH.0))
    }
}

pub enum Comparison {
    /// With whether a conclusive trial went round a loop.
    Refines {
        has_looped: bool,
    },
    /// With what kept the first trial from proving anything, and where the source stopped, if it did.
    Inconclusive(String, Option<String>),
    Differs(Box<Witness>),
}

/// Inputs on which a function does what it didn't before.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Witness {
    pub function: String,
    /// The kind of difference: `a wrong value`, `poison from nsw`, `division by zero`.
    pub difference: String,
    pub inputs: Vec<String>,
    /// What the function does with them, such as `returns 5`.
    pub before: String,
    pub after: String,
    /// Where the undefined behaviour and the poison arise.
    pub origins: Vec<String>,
    /// The opcode of the last instruction that the transformation has done away with.
    #[serde(skip)]
    pub replaced: Option<String>,
    /// The effort that it takes to find.
    #[serde(skip)]
    pub effort: Effort,
    /// The IR that the whole pipeline leaves.
    #[serde(skip)]
    pub optimized: String,
}

impl fmt::Display for Witness {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} is called{}", self.function, if self.inputs.is_empty() { "" } else { " with:" })?;
        self.inputs.iter().try_for_each(|input| writeln!(f, "  {input}"))?;
        write!(f, "Before, it {}\nAfter, it {}", self.before, self.after)?;
        self.origins.iter().try_for_each(|origin| write!(f, "\n{origin}"))
    }
}

/// Does `after` do only what `before` allows, on the inputs that there is time for?
pub fn compare(before: &Module, after: &Module, effort: Effort) -> Comparison {
    let has_hint = |it: &Metadata| ["enable", "width"].iter().any(|end| it.node.contains(&format!("vectorize.{end}")));
    let mut comparison = compare_strictly(before, after, effort);
    if matches!(comparison, Comparison::Differs(_)) && before.metadata.iter().any(has_hint) {
        comparison = compare_strictly(&reassociable(before.clone()), after, effort);
    }
    // What the source does too is not the transformation's doing.
    if let Comparison::Differs(witness) = &comparison
        && let Comparison::Differs(_) = compare_strictly(before, before, witness.effort)
    {
        return Comparison::Inconclusive("the source may break a promise of its own".into(), None);
    }
    comparison
}

/// LLVM takes a request to vectorize a loop as leave to reorder its floating-point arithmetic.
pub(super) fn reassociable(mut module: Module) -> Module {
    let is_arithmetic = |it: &&mut Instruction| it.ty.is_float() && matches!(it.op, Op::Binary(_) | Op::Call(_));
    let instructions = module.functions.iter_mut().flat_map(Function::instructions_mut);
    instructions.filter(is_arithmetic).for_each(|it| it.flags.push("reassoc".into()));
    module
}

fn compare_strictly(before: &Module, after: &Module, effort: Effort) -> Comparison {
    let (source, target) = Program::pair(before, after);
    let signature = |it: &Function| (it.result.clone(), it.params.iter().map(|it| it.ty.clone()).collect_vec());
    let entries = before.functions.iter().filter_map(|it| source.entry(&it.name).zip(target.entry(&it.name)));
    let entries = entries.filter(|(old, new)| signature(old.1) == signature(new.1)).collect_vec();
    let budget = (effort.0 / entries.len().div_ceil(FEW_FUNCTIONS).max(1) as u64).max(Effort::QUICK.0);
    let (mut looped, mut first_stop) = (None, None);
    for ((old, function), (new, changed)) in entries {
        let literals = Literals::of([function, changed].into_iter().chain(before.functions.iter().take(FEW_FUNCTIONS)));
        let trials = Trials { source: &source, target: &target, functions: [old, new], literals };
        let mut spent = 0;
        for trial in 0.. {
            match trials.run(trial) {
                Err(witness) => {
                    let (replaced, effort) = (replaced(function, changed), Effort(spent + 1));
                    return Comparison::Differs(Box::new(Witness { replaced, effort, ..*witness }));
                }
                Ok((run, None)) if run.had_no_inputs() => (looped, spent) = (looped.max(Some(run.has_looped)), budget),
                Ok((run, None)) => (looped, spent) = (looped.max(Some(run.has_looped)), spent + SETUP + run.spent),
                Ok((run, Some(stop))) => {
                    first_stop.get_or_insert((stop, run.stop.map(|it| it.1)));
                    spent += FUTILE_SETUP + run.spent;
                }
            }
            if spent >= budget {
                break;
            }
        }
    }
    let reason = match (looped, first_stop) {
        (Some(has_looped), _) => return Comparison::Refines { has_looped },
        (_, Some((Stop::Undefined(ub, _), _))) => format!("undefined behaviour before: {ub}"),
        (_, Some((Stop::Inconclusive(doubt), _))) => doubt.to_string(),
        _ => "no externally visible function with the same signature in both".into(),
    };
    Comparison::Inconclusive(reason, first_stop.and_then(|it| it.1).map(|site| place(&source, site)))
}

fn place(program: &Program, site: Site) -> String {
    match program.place(site) {
        (function, Some(instruction)) => format!("in @{}, at: {instruction}", function.name),
        (function, None) => format!("on entry to @{}", function.name),
    }
}

struct Trials<'p, 'm> {
    source: &'p Program<'m>,
    target: &'p Program<'m>,
    functions: [usize; 2],
    literals: Rc<Literals>,
}

impl Trials<'_, '_> {
    /// The source's run, and why the trial proves nothing, if it doesn't.
    fn run(&self, trial: usize) -> Result<(Run, Option<Stop>), Box<Witness>> {
        let fuel = if (trial + 1).is_multiple_of(LONG_EVERY) { LONG_FUEL } else { FUEL };
        let mut expected = self.source.explore(self.functions[0], trial, &self.literals, fuel);
        let stop = expected.stop.map(|it| it.0);
        if stop.is_some() && !expected.cut_short() {
            return Ok((expected, stop));
        }
        // Vector code spends fuel on each lane, whether it is on or not.
        let seen = self.target.replay(self.functions[1], self.source, &expected, 8 * expected.spent + FUEL);
        match difference::find(&expected, &seen, self.target) {
            Ok(doubt) => Ok((expected, stop.or(doubt.map(Doubt::into)))),
            Err(difference) => Err(Box::new(self.witness(&expected, difference))),
        }
    }

    fn witness(&self, run: &Run, Difference { fault, at: last, source, target }: Difference) -> Witness {
        let at = |site| place(self.target, site);
        let promises = |it: &Program| it.module.to_string().matches("noundef").count();
        let (difference, site, origin) = match fault {
            Fault::Value => (WRONG_VALUE.into(), None, None),
            Fault::Event => (OTHER_EVENTS.into(), None, None),
            Fault::Poison(origin) => (format!("poison from {}", origin.cause), None, Some(origin)),
            // The fault is the new promise, wherever the poison comes from.
            Fault::Undefined(Ub::NoUndef, site, origin) if promises(self.target) > promises(self.source) => {
                (Ub::NoUndef.to_string(), Some(site), origin)
            }
            Fault::Undefined(_, site, Some(origin)) => {
                (format!("poison from {}", origin.cause), Some(site), Some(origin))
            }
            Fault::Undefined(ub, site, None) => (ub.to_string(), Some(site), None),
        };
        let undefined = site.map(|site| format!("The undefined behaviour is {}", at(site)));
        let poison = origin.map(|it| format!("The poison comes from {}, {}", it.cause, at(it.site)));
        let function = &self.source.module.functions[self.functions[0]];
        Witness {
            function: format!("@{}", function.name),
            difference,
            inputs: run.inputs(function, last),
            before: source,
            after: target,
            origins: undefined.into_iter().chain(poison).collect(),
            replaced: None,
            effort: Effort::default(),
            optimized: String::new(),
        }
    }
}

pub const WRONG_VALUE: &str = "a wrong value";
pub const OTHER_EVENTS: &str = "other events";

fn replaced(before: &Function, after: &Function) -> Option<String> {
    let operation = |it: &Instruction| match it.callee().filter(|name| name.is_intrinsic()) {
        Some(name) => crate::interpret::stem(name).unwrap_or_default().to_owned(),
        None => it.opcode().trim_start_matches("tail ").to_owned(),
    };
    let (old, new) = (before.instructions().map(operation).collect_vec(), after.instructions().map(operation).counts());
    let counts = old.iter().counts();
    old.iter().rfind(|&it| counts[it] > new.get(it).copied().unwrap_or(0)).cloned()
}
