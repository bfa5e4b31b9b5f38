//! Compares each function that a transformation may have changed, and says which it could not.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::changes::Changes;
use super::describe::{self, place};
use super::trials::{Counterexample, Found, Obstacle, Trials};
use crate::check::agreement::Agreement;
use crate::check::effort::Effort;
use crate::check::witness::Witness;
use crate::interpret::{Literals, Program, Side, Stop, is_local};
use crate::ir::{BinaryOp, Function, Metadata, Module, Name, Op};

/// A function that is still in doubt gets this many times its budget.
const PERSISTENCE: u64 = 3;
/// The fuel for all of a module's exhaustive trials.
const EXHAUSTIVE_BUDGET: u64 = 8_000_000;
/// How many symbols count as a function's surroundings, and how many of its callees' instructions towards its size.
const MAX_NEIGHBOURS: usize = 64;
const MAX_CALLEES_SIZE: usize = 5_000;
/// A function with one of these linkages may be dropped if the module does not use it.
const DISCARDABLE: &[&str] = &["private", "internal", "linkonce", "linkonce_odr", "available_externally"];

pub enum Comparison {
    Agrees(Agreement),
    Differs(Box<Witness>),
}

/// Does `after` do only what `before` allows, on the inputs that there is time for?
pub fn compare(before: &Module, after: &Module, effort: Effort) -> Comparison {
    let has_hint =
        |metadata: &Metadata| metadata.node.contains("vectorize.enable") || metadata.node.contains("vectorize.width");
    let outcome = match compare_strictly(before, after, effort) {
        Err(_) if before.metadata.iter().any(has_hint) => {
            compare_strictly(&reassociable(before.clone()), after, effort)
        }
        outcome => outcome,
    };
    outcome.map_or_else(Comparison::Differs, Comparison::Agrees)
}

/// LLVM takes a request to vectorize a loop as permission to reorder its floating-point arithmetic.
pub(super) fn reassociable(mut module: Module) -> Module {
    for function in &mut module.functions {
        // Even the first value of an induction is computed then, as its start plus zero steps.
        let sums =
            function.instructions().filter(|step| matches!(step.op, Op::Binary(BinaryOp::FAdd | BinaryOp::FSub)));
        let stepped: FxHashSet<_> =
            sums.flat_map(|sum| &sum.operands).filter_map(|term| term.local_name().cloned()).collect();
        for step in function.instructions_mut().filter(|step| step.ty.is_float()) {
            let is_induction = step.op == Op::Phi && step.name.as_ref().is_some_and(|name| stepped.contains(name));
            if is_induction || matches!(step.op, Op::Binary(_) | Op::Call(_)) {
                step.flags.push("reassoc".into());
            }
        }
    }
    module
}

fn compare_strictly(before: &Module, after: &Module, effort: Effort) -> Result<Agreement, Box<Witness>> {
    let (source, target) = Program::pair(before, after);
    let changes = Changes::between(&source, &target);
    let affected = before.functions.iter().filter(|old| !old.is_declaration() && changes.affected.contains(&old.name));
    let (internal, visible): (Vec<_>, Vec<_>) = affected.partition(|function| !is_visible(function));
    let mut comparer = Comparer {
        programs: [&source, &target],
        changes: &changes,
        effort,
        functions: visible.len(),
        exhaustive_budget: EXHAUSTIVE_BUDGET,
        entered: FxHashSet::default(),
        agreement: Agreement::default(),
    };
    for function in visible {
        comparer.compare_visible(function)?;
    }
    if effort.is_thorough {
        comparer.functions += internal.len();
        for function in internal {
            comparer.compare_internal(function);
        }
        comparer.note_initializers();
    }
    Ok(comparer.agreement)
}

/// Can other modules call it? One that has only a number is numbered anew by each pass.
fn is_visible(function: &Function) -> bool {
    !is_local(&function.prefix) && function.name.number().is_none()
}

/// Does a function differ from itself? Then it breaks a promise of its own, or the interpreter is wrong.
pub(super) fn differs_from_itself(module: &Module, function: &Name, effort: Effort) -> bool {
    let (source, target) = Program::pair(module, module);
    let (mut trials, size) = trials_of([&source, &target], &Changes::between(&source, &target), function);
    trials.sample(effort.budget(1, size)).is_err()
}

fn has_same_signature([source, target]: [&Program; 2], name: &Name) -> bool {
    let signature = |(_, function): (usize, &Function)| {
        (function.result.clone(), function.params.iter().map(|param| param.ty.clone()).collect_vec(), function.variadic)
    };
    source.definition(name).map(signature) == target.definition(name).map(signature)
}

/// With the number of instructions in the function and its callees.
fn trials_of<'p, 'm>(programs: [&'p Program<'m>; 2], changes: &Changes<'m>, name: &'m Name) -> (Trials<'p, 'm>, u64) {
    let [source, target] = programs;
    let body = |program: &Program<'m>, name| program.definition(name).map(|(_, function)| function);
    let reached = changes.reached_from(name).take(MAX_NEIGHBOURS).collect_vec();
    let callees = reached[1..].iter().filter_map(|callee| body(source, callee)).collect_vec();
    let own = [source, target].into_iter().filter_map(|program| body(program, name)).collect_vec();
    let own_size = own.iter().map(|function| function.instructions().count()).max().unwrap_or(0);
    let callees_size = callees.iter().flat_map(|callee| callee.instructions()).take(MAX_CALLEES_SIZE).count();
    let size = (own_size + callees_size) as u64;
    let is_callable =
        |callee: &&'m Name| body(source, callee).is_some_and(is_visible) && has_same_signature(programs, callee);
    let earlier_callees = changes.sharing_state(&reached).take(MAX_NEIGHBOURS).filter(is_callable).collect();
    let literals = Literals::of(own.into_iter().chain(callees));
    (Trials::new(programs, name, earlier_callees, literals, size), size)
}

struct Comparer<'p, 'm> {
    programs: [&'p Program<'m>; 2],
    changes: &'p Changes<'m>,
    effort: Effort,
    /// How many share the effort.
    functions: usize,
    exhaustive_budget: u64,
    /// The indices of the source's functions that a conclusive trial has run.
    entered: FxHashSet<usize>,
    agreement: Agreement,
}

impl<'m> Comparer<'_, 'm> {
    fn compare_visible(&mut self, function: &'m Function) -> Result<(), Box<Witness>> {
        let [source, target] = self.programs;
        let name = &function.name;
        if target.definition(name).is_none() && target.global(name).is_none() {
            let may_go = function.prefix.iter().any(|word| DISCARDABLE.contains(&&**word));
            return if may_go { Ok(()) } else { Err(describe::deletion(name).into()) };
        }
        match self.try_function(name) {
            // What the source does too is not the transformation's doing.
            Err(witness) if differs_from_itself(source.module, name, witness.effort.to_repeat()) => {
                self.agreement.leave_out(name, "the source may break a promise of its own", None);
                Ok(())
            }
            outcome => outcome,
        }
    }

    /// One that no trial has reached is tried alone. A pass may count on what its callers pass, so a difference there
    /// is no miscompile.
    fn compare_internal(&mut self, function: &'m Function) {
        let [source, target] = self.programs;
        let name = &function.name;
        let is_reached = source.definition(name).is_some_and(|(index, _)| self.entered.contains(&index));
        if is_reached || !self.changes.edited.contains(name) || target.definition(name).is_none() {
            return;
        }
        if name.number().is_some() {
            self.agreement.leave_out(name, "it has only a number, which a pass may change", None);
        } else if !has_same_signature(self.programs, name) {
            self.agreement.leave_out(name, "it is internal, and no trial reaches it", None);
        } else if self.try_function(name).is_err() {
            let reason = "it is internal, and differs on inputs that its callers may never pass";
            self.agreement.leave_out(name, reason, None);
        }
    }

    /// Other modules can read a visible variable without calling anything, and no trial does that.
    fn note_initializers(&mut self) {
        let [source, target] = self.programs;
        for old in &source.module.globals {
            if is_local(&old.prefix) || old.name.is_intrinsic() {
                continue;
            }
            let new = target.global(&old.name).and_then(|global| global.value.as_ref());
            let may_go = old.prefix.iter().any(|word| DISCARDABLE.contains(&&**word));
            if old.value.as_ref() != new
                && !(new.is_none() && may_go)
                && target.definition(&old.name).is_none()
                && old.name.number().is_none()
            {
                self.agreement.leave_out(&old.name, "its initializer has changed", None);
            }
        }
    }

    fn try_function(&mut self, name: &'m Name) -> Result<(), Box<Witness>> {
        if !has_same_signature(self.programs, name) {
            self.agreement.leave_out(name, "its signature has changed", None);
            return Ok(());
        }
        let (mut trials, size) = trials_of(self.programs, self.changes, name);
        let budget = self.effort.budget(self.functions, size);
        let is_exhaustive = self.search(&mut trials, budget).map_err(|found| {
            let Counterexample { run, difference } = *found;
            Witness {
                effort: self.effort.to_reach(trials.spent, budget),
                ..describe::difference(self.programs, &run, difference)
            }
        })?;
        self.entered.extend(trials.entered());
        self.agreement.has_looped |= trials.has_looped;
        match trials.obstacle() {
            Some(obstacle) => self.note_obstacle(name, obstacle),
            None => {
                self.agreement.compared += 1;
                self.agreement.exhausted += usize::from(is_exhaustive);
            }
        }
        Ok(())
    }

    /// Tells whether it has tried all inputs.
    fn search(&mut self, trials: &mut Trials, budget: u64) -> Result<bool, Found> {
        trials.sample(budget)?;
        if !self.effort.is_thorough {
            return Ok(false);
        }
        if trials.obstacle().is_some() {
            trials.sample(PERSISTENCE * budget)?;
        }
        trials.spent = trials.spent.max(budget);
        trials.exhaust(&mut self.exhaustive_budget)
    }

    fn note_obstacle(&mut self, name: &Name, Obstacle { stop, site }: Obstacle) {
        let reason = match stop {
            Stop::Undefined(ub, _) => format!("undefined behaviour before: {ub}"),
            Stop::Inconclusive(doubt) => doubt.to_string(),
            Stop::Exit | Stop::Unwind => unreachable!("a run that ends so has no stop"),
        };
        let [source, target] = self.programs;
        let place = site.map(|(side, site)| match side {
            Side::Source => place(source, site),
            Side::Target => format!("afterwards {}", place(target, site)),
        });
        self.agreement.leave_out(name, &reason, place);
    }
}
