//! Compares each function that a transformation may have changed, and says which it could not.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::describe;
use super::interpret::{BlockId, Function, Program};
use super::trials::Trials;
use crate::check::agreement::{Agreement, Uncompared};
use crate::check::effort::Effort;
use crate::check::refinement::Comparison;
use crate::check::witness::Witness;
use crate::mlir::types::Type;
use crate::mlir::{Module, Op};

/// A run of MLIR's tools takes longer than one of LLVM's passes, so its comparison may too.
const BUDGET_FACTOR: u64 = 2;
/// This is some hundreds of trials of a small function. A reduction compares each candidate.
const MAX_BUDGET: u64 = 60_000;
/// A function that is still in doubt gets this many times its budget, if the effort is thorough.
const PERSISTENCE: u64 = 3;

/// Does `after` do only what `before` allows, on the inputs that there is time for?
pub fn compare(before: &Module, after: &Module, effort: Effort) -> Comparison {
    let mut comparer = Comparer { effort, agreement: Agreement::default() };
    match comparer.compare_symbols(contents(&before.ops), contents(&after.ops)) {
        Ok(()) => Comparison::Agrees(comparer.agreement),
        Err(witness) => Comparison::Differs(witness),
    }
}

fn is_module(op: &Op) -> bool {
    op.name == "builtin.module"
}

fn body(module: &Op) -> &[Op] {
    module.blocks().next().map_or(&[], |block| &block.ops)
}

fn has_data_layout(module: &Op) -> bool {
    module.attributes.iter().any(|attribute| attribute.contains("dl_entry<index") || attribute.contains("index ="))
}

/// What is in the module that a tool puts around a file.
fn contents(ops: &[Op]) -> &[Op] {
    match ops {
        [module] if is_module(module) && !has_data_layout(module) => contents(body(module)),
        _ => ops,
    }
}

/// Are they the same, but for the names of values?
fn is_alike(old: &Op, new: &Op) -> bool {
    let outline = |op: &Op| {
        let numbers: rustc_hash::FxHashMap<_, _> = op.definitions().map(|value| &value.name).zip(0..).collect();
        let describe = |op: &Op| {
            let operands =
                op.operands.iter().map(|value| numbers.get(&value.name).copied()).collect::<Vec<Option<usize>>>();
            let types = op.results.iter().map(|value| value.ty.clone()).collect_vec();
            (op.name.clone(), operands, types, [&op.properties, &op.attributes, &op.successors].map(Vec::clone))
        };
        op.walk().map(describe).collect_vec()
    };
    outline(old) == outline(new)
}

struct Comparer {
    effort: Effort,
    agreement: Agreement,
}

impl Comparer {
    fn leave_out(&mut self, function: Option<&Function>, reason: &str, place: Option<String>) {
        let function = function.map(|function| function.name.to_string());
        self.agreement.uncompared.push(Uncompared { function, reason: reason.into(), place });
    }

    fn compare_symbols(&mut self, before: &[Op], after: &[Op]) -> Result<(), Box<Witness>> {
        let (source, target) = (Program::new(before), Program::new(after));
        self.compare_others(&source, &target)?;
        let is_edited =
            |old: &&Function| target.function(&old.name).is_none_or(|new| new.fingerprint != old.fingerprint);
        let edited: FxHashSet<&str> = source.functions.iter().filter(is_edited).map(|old| old.name.as_str()).collect();
        let is_affected =
            |old: &&Function| source.reached_from(old).iter().any(|callee| edited.contains(&*callee.name));
        let (public, private): (Vec<_>, Vec<_>) =
            source.functions.iter().filter(is_affected).partition(|old| old.is_public());
        let mut entered = FxHashSet::default();
        for old in &public {
            match target.function(&old.name) {
                Some(new) => entered.extend(self.compare_function([&source, &target], [old, new], public.len())?),
                None => self.leave_out(Some(old), "it is no longer a `func.func` with a body", None),
            }
        }
        for old in private {
            let is_reached = old.body.first().is_some_and(|entry| entered.contains(&entry.id));
            if !is_reached && target.function(&old.name).is_some() {
                self.leave_out(Some(old), "it is private, and no trial reaches it", None);
            }
        }
        Ok(())
    }

    /// Compares nested modules, such as the parts of a split file. Nothing else that is not a function can be run.
    fn compare_others(&mut self, source: &Program, target: &Program) -> Result<(), Box<Witness>> {
        let (old_modules, old_others): (Vec<&Op>, Vec<&Op>) = source.others.iter().partition(|op| is_module(op));
        let new_modules = target.others.iter().filter(|op| is_module(op)).collect_vec();
        if old_modules.len() != new_modules.len() {
            self.leave_out(None, "the number of modules has changed", None);
        } else {
            for (old, new) in old_modules.into_iter().zip(new_modules) {
                if !has_data_layout(old) {
                    self.compare_symbols(body(old), body(new))?;
                } else if !is_alike(old, new) {
                    self.leave_out(None, "a data layout sets the width of `index`", None);
                }
            }
        }
        for old in old_others {
            let is_private = old.property("sym_visibility") == Some("\"private\"");
            let is_dropped = is_private && old.symbol().is_some_and(|symbol| target.other(&symbol).is_none());
            if !is_dropped && !target.others.iter().any(|new| new.name == old.name && is_alike(old, new)) {
                self.leave_out(None, &format!("a `{}` has changed, which cannot be run", old.name), None);
            }
        }
        Ok(())
    }

    /// Returns the source's blocks that conclusive trials have run. `count` functions share the effort.
    fn compare_function<'p>(
        &mut self,
        programs: [&'p Program<'p>; 2],
        functions @ [old, new]: [&'p Function<'p>; 2],
        count: usize,
    ) -> Result<FxHashSet<BlockId>, Box<Witness>> {
        let unknown_argument = old.arguments().iter().find(|argument| Type::parse(&argument.ty).is_none());
        let types = |function: &Function<'p>| function.arguments().iter().map(|argument| &argument.ty).collect_vec();
        let has_same_signature = old.signature() == new.signature() && types(old) == types(new);
        if !has_same_signature || unknown_argument.is_some() {
            let unknown = unknown_argument.map(|argument| format!("an unknown type: {}", argument.ty));
            self.leave_out(Some(old), unknown.as_deref().unwrap_or("its signature has changed"), None);
            return Ok(FxHashSet::default());
        }
        let reached = [programs[0].reached_from(old), programs[1].reached_from(new)].concat();
        let unknown = reached.iter().find_map(|function| function.unknown.as_deref());
        let size = reached.iter().map(|function| function.op.walk().count() as u64).sum::<u64>() / 2;
        // With an unknown operation it is inconclusive anyway, and only a path around that can show a difference.
        let effort = if unknown.is_some() { Effort::QUICK } else { self.effort };
        let budget = MAX_BUDGET.min(BUDGET_FACTOR * effort.budget(count, size));
        let mut trials = Trials::new(programs, functions, &reached, size);
        let mut outcome = trials.sample(budget);
        if outcome.is_ok()
            && effort.is_thorough
            && trials.obstacle().is_some_and(|obstacle| !obstacle.is_lack_of_fuel())
        {
            outcome = trials.sample(PERSISTENCE * budget);
        }
        if let Err(witness) = outcome {
            let effort = effort.to_reach(trials.spent, budget);
            return Err(Witness { effort, replaced: describe::replaced(old.op, new.op), ..*witness }.into());
        }
        self.agreement.has_looped |= trials.has_looped;
        match (unknown, trials.obstacle()) {
            (Some(reason), _) => self.leave_out(Some(old), reason, None),
            (None, Some(obstacle)) => self.leave_out(Some(old), &obstacle.reason(), obstacle.place()),
            (None, None) => self.agreement.compared += 1,
        }
        Ok(trials.compared)
    }
}
