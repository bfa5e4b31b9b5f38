//! Shrinks a failing case, its pipeline and its IR together, without ever leaving the failure's signature.
//!
//! An edit need not keep the IR valid: LLVM's verifier turns a broken candidate down in microseconds.
//! `schedule` lists the edits, and `size` says what counts as smaller.

mod attributes;
mod bake;
mod blocks;
mod budget;
mod confirm;
mod instructions;
mod mend;
mod metadata;
mod mlir;
mod operands;
mod passes;
mod schedule;
mod script;
mod signatures;
mod size;
mod stale;
mod symbols;
mod tidy;
mod types;

use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use optfuzz_reducer::{Candidate, Reducer};

pub use confirm::confirm;
pub use script::Script;

use crate::case::{Case, CaseOf, Command, MlirCase, Reproducer};
use crate::ir::Module;
use crate::llvm::{Job, Limits, Llvm};
use crate::oracle::{Failure, Kind, Oracle, Verdict};
use budget::Budget;

/// Receives each case that is smaller than the last, as a function that prints it.
pub type Listener = Box<dyn Fn(&dyn Fn() -> Reproducer) + Send + Sync>;

pub struct Options {
    pub limits: Limits,
    /// How many candidates are tested at once. The result is the same for any number.
    pub jobs: usize,
    /// When to give up and return the best case so far.
    pub deadline: Option<Instant>,
    /// Setting this does the same at once.
    pub interrupted: Arc<AtomicBool>,
    /// How long a reduced hang must run before it is believed not to have become merely slow.
    pub patience: Duration,
    pub on_progress: Option<Listener>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            limits: Limits::default(),
            jobs: 1,
            deadline: None,
            interrupted: Arc::default(),
            patience: Duration::from_secs(1),
            on_progress: None,
        }
    }
}

impl Options {
    pub fn should_stop(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed) || self.deadline.is_some_and(|it| Instant::now() >= it)
    }
}

pub struct Reduced {
    pub case: Reproducer,
    /// The failure as the reduced case shows it.
    pub failure: Failure,
    /// The cached analysis that the failure needs, as `invalidate<…>` spells it.
    pub stale_analysis: Option<String>,
}

/// One reduction: the search, and a worker for runs that make candidates rather than test them.
struct Reduction<'a, M = Module>
where
    CaseOf<M>: Candidate,
{
    reducer: Reducer<'a, CaseOf<M>, anyhow::Error>,
    oracle: Oracle,
    budget: Budget,
}

impl<'a, M: Display + 'a> Reduction<'a, M>
where
    CaseOf<M>: Candidate,
{
    /// `test` tells whether a candidate's text and command are interesting, and `accepted` hears of each that is kept.
    fn new(
        case: CaseOf<M>,
        options: &'a Options,
        budget: Budget,
        oracle: impl Fn() -> Oracle,
        test: impl Fn(&mut Oracle, &str, &Command) -> Result<bool> + Copy + Send + 'a,
        mut accepted: impl FnMut(&CaseOf<M>) + 'a,
    ) -> Self {
        let job = || {
            let mut oracle = oracle();
            move |case: &CaseOf<M>| {
                let ir = case.module.to_string();
                oracle.limits = budget.limits(ir.lines().count(), &case.command);
                test(&mut oracle, &ir, &case.command)
            }
        };
        let reducer = (1..options.jobs).fold(Reducer::new(case, job()), |reducer, _| reducer.with_job(job()));
        let reducer = reducer.stop_when(|| options.should_stop()).on_progress(move |case, progress| {
            tracing::trace!("after {} tests:\n{case}", progress.tests);
            options.on_progress.iter().for_each(|listener| listener(&|| case.printed()));
            accepted(case);
        });
        Reduction { reducer, oracle: oracle(), budget }
    }

    fn finish(self) -> CaseOf<M> {
        tracing::debug!("{:?}", self.reducer.progress());
        self.reducer.into_best()
    }
}

/// Reads IR that LLVM accepts. What our parser can't take as it was written, LLVM prints afresh first.
pub fn parse(oracle: &mut Oracle, ir: &str) -> Result<Module> {
    if let Ok(module) = ir.parse() {
        return Ok(module);
    }
    match oracle.optimize(ir, &Command::default())? {
        Verdict::Clean(printed) => Ok(printed.parse()?),
        verdict => bail!("{verdict}"),
    }
}

/// The failure, if it has the expected signature.
fn reproduce(oracle: &mut Oracle, ir: &str, command: &Command, expected: &Failure) -> Result<Option<Failure>> {
    Ok(oracle.judge(ir, command)?.repeat_of(expected))
}

/// A case in the model that its reduction edits.
pub enum Subject {
    Ir(Case),
    Mlir(MlirCase),
}

impl Subject {
    /// Reads a case that fails as `failure` says.
    pub fn read(llvm: &Llvm, limits: Limits, ir: &str, mut command: Command, failure: &Failure) -> Result<Subject> {
        let oracle = &mut Oracle::expecting(llvm, limits, failure);
        if !command.tool.is_mlir() {
            return Ok(Subject::Ir(Case { command, module: parse(oracle, ir)? }));
        }
        let mut failing = ir;
        if command.flags.extract_if(.., |it| it == "--split-input-file").count() > 0 {
            let fails = |it: &&str| reproduce(oracle, it, &command, failure).is_ok_and(|it| it.is_some());
            failing = crate::mlir::parts(ir).find(fails).unwrap_or(ir);
        }
        let module = oracle.mlir_after(failing, &command.with(Default::default()))??.unwrapped();
        Ok(Subject::Mlir(MlirCase { command, module }))
    }

    pub fn printed(&self) -> Reproducer {
        match self {
            Subject::Ir(case) => case.printed(),
            Subject::Mlir(case) => case.printed(),
        }
    }
}

/// Reduces a case that fails as `failure` says. One that doesn't comes back as it is.
pub fn reduce(llvm: &Llvm, subject: &Subject, failure: &Failure, options: &Options) -> Result<Reduced> {
    let reduced = match subject {
        Subject::Ir(case) => reduce_ir(llvm, case.clone(), failure, options)?,
        Subject::Mlir(case) => reduce_mlir(llvm, case.clone(), failure, options)?,
    };
    Ok(reduced.unwrap_or_else(|| Reduced { case: subject.printed(), failure: failure.clone(), stale_analysis: None }))
}

fn reduce_ir(llvm: &Llvm, mut case: Case, failure: &Failure, options: &Options) -> Result<Option<Reduced>> {
    case.module.name_unnamed();
    if failure.signature.kind == Kind::BrokenIr {
        // Without it, the oracle runs each failing candidate twice to find the pass to blame.
        case.command = case.command.verifying_each();
    }
    warm_up(llvm, &case, options.limits)?;
    let case = isolated(llvm, &case, failure, options)?.unwrap_or(case);
    let search = |reduction: &mut Reduction| {
        reduction.run()?;
        Ok(reduction.stale_analysis()?.and_then(|it| it.required().map(String::from)))
    };
    shrink(llvm, case, failure, options, |_, _, _| Ok(true), search, tidy::name_locals)
}

/// The result is in the tool's own syntax. A verifier lets some nonsense through that this syntax cannot say.
fn reduce_mlir(llvm: &Llvm, case: MlirCase, failure: &Failure, options: &Options) -> Result<Option<Reduced>> {
    let readable = |oracle: &mut Oracle, ir: &str, command: &Command| {
        let only_print = command.with(Default::default());
        let Some(custom) = oracle.custom_syntax(ir, &only_print)? else { return Ok(None) };
        anyhow::Ok(matches!(oracle.judge(&custom, &only_print)?, Verdict::Clean(_)).then_some(custom))
    };
    let mut oracle = Oracle::expecting(llvm, options.limits, failure);
    let is_readable = readable(&mut oracle, &case.module.to_string(), &case.command)?.is_some();
    let is_sound =
        |oracle: &mut Oracle, ir: &str, command: &Command| Ok(!is_readable || readable(oracle, ir, command)?.is_some());
    let search = |reduction: &mut Reduction<_>| reduction.run_mlir().map(|()| None);
    let Some(mut reduced) = shrink(llvm, case, failure, options, is_sound, search, |_| {})? else { return Ok(None) };
    let Reproducer { command, module } = &mut reduced.case;
    if let Some(custom) = readable(&mut oracle, module, command)?
        && (failure.signature.kind.is_runaway() || reproduce(&mut oracle, &custom, command, failure)?.is_some())
    {
        *module = custom;
    }
    Ok(Some(reduced))
}

/// A candidate has to fail alike and be sound. `search` returns the analysis that it has found to be stale, and
/// `tidy` makes a case from midway presentable.
fn shrink<M: Display>(
    llvm: &Llvm,
    start: CaseOf<M>,
    failure: &Failure,
    options: &Options,
    is_sound: impl Fn(&mut Oracle, &str, &Command) -> Result<bool> + Copy + Send,
    search: impl FnOnce(&mut Reduction<M>) -> Result<Option<String>>,
    tidy: fn(&mut M),
) -> Result<Option<Reduced>>
where
    CaseOf<M>: Candidate,
{
    let Some(budget) = calibrate(llvm, &start.printed(), failure, options)? else { return Ok(None) };
    let (kind, mut history) = (failure.signature.kind, Vec::new());
    let test = move |oracle: &mut Oracle, ir: &str, command: &Command| {
        Ok(reproduce(oracle, ir, command, failure)?.is_some() && is_sound(oracle, ir, command)?)
    };
    let remember = |case: &CaseOf<M>| {
        if let Some(mut case) = kind.is_runaway().then(|| case.clone()) {
            tidy(&mut case.module);
            history.push(case.printed());
        }
    };
    let oracle = || Oracle::expecting(llvm, options.limits, failure);
    let mut reduction = Reduction::new(start, options, budget, oracle, test, remember);
    let stale_analysis = search(&mut reduction)?;
    let case = reduction.finish().printed();
    if kind.is_runaway() && options.should_stop() {
        return Ok(Some(Reduced { case, failure: failure.clone(), stale_analysis }));
    }

    let time = if kind == Kind::Hang { options.patience.min(options.limits.time) } else { options.limits.time };
    let mut oracle = Oracle::expecting(llvm, Limits { time, ..options.limits }, failure);
    match reproduce(&mut oracle, &case.module, &case.command, failure)? {
        None if kind.is_runaway() => last_runaway(llvm, &history, failure, options),
        seen => Ok(Some(Reduced { case, failure: seen.unwrap_or_else(|| failure.clone()), stale_analysis })),
    }
}

/// Reduces a module that `script` accepts. The script sees only IR that passes the verifier.
pub fn reduce_with_script(llvm: &Llvm, mut module: Module, script: &Script, options: &Options) -> Result<Module> {
    let test = |oracle: &mut Oracle, ir: &str, command: &Command| {
        Ok(matches!(oracle.judge(ir, command)?, Verdict::Clean(_)) && script.accepts(ir)?)
    };
    module.name_unnamed();
    let (case, mut oracle) = (Case { command: Command::default(), module }, Oracle::new(llvm, options.limits));
    let ir = case.module.to_string();
    if let Verdict::Rejected(rejection) = oracle.judge(&ir, &case.command)? {
        return Err(rejection.into());
    }
    ensure!(script.accepts(&ir)?, "the script must exit with 0 on the input, as optfuzz prints it: without comments");
    let (budget, oracle) = (Budget::new(options.limits, None), || Oracle::new(llvm, options.limits));
    let mut reduction = Reduction::new(case, options, budget, oracle, test, |_| {});
    reduction.run()?;
    let module = reduction.finish().module;
    if !options.should_stop() && !script.accepts(&module.to_string())? {
        tracing::warn!("the script is flaky: it accepted the result once, but not a second time");
    }
    Ok(module)
}

/// The function that failed without the others, if it still fails. That spares halving a large module step by step.
fn isolated(llvm: &Llvm, case: &Case, failure: &Failure, options: &Options) -> Result<Option<Case>> {
    const MANY: usize = 16;
    let is_large = case.module.functions.iter().filter(|it| !it.is_declaration()).count() >= MANY;
    let Some(function) = failure.victim.as_ref().filter(|_| is_large) else { return Ok(None) };
    let mut case = case.clone();
    symbols::keep_only(&mut case.module, function);
    let budget = Budget::new(options.limits, Some(failure.signature.kind));
    let ir = case.module.to_string();
    let mut oracle = Oracle::expecting(llvm, budget.limits(ir.lines().count(), &case.command), failure);
    Ok(reproduce(&mut oracle, &ir, &case.command, failure)?.map(|_| case))
}

/// The smallest budget within which the case shows its failure.
fn calibrate(llvm: &Llvm, case: &Reproducer, failure: &Failure, options: &Options) -> Result<Option<Budget>> {
    let mut budget = Budget::new(options.limits, Some(failure.signature.kind));
    let (mut oracle, ir) = (Oracle::expecting(llvm, options.limits, failure), &case.module);
    while !options.should_stop() {
        oracle.limits = budget.limits(ir.lines().count(), &case.command);
        if reproduce(&mut oracle, ir, &case.command, failure)?.is_some() {
            return Ok(Some(budget));
        }
        if !budget.extend(oracle.limits.time) {
            break;
        }
    }
    Ok(None)
}

/// A case that is slow but finite shrinks until it just outlasts the short limit. This bisects the accepted cases for
/// the last one that exhausts the full limits.
fn last_runaway(
    llvm: &Llvm,
    mut history: &[Reproducer],
    failure: &Failure,
    options: &Options,
) -> Result<Option<Reduced>> {
    let (mut oracle, mut found) = (Oracle::new(llvm, options.limits), None);
    while !history.is_empty() && !options.should_stop() {
        let middle = history.len() / 2;
        let case = history[middle].clone();
        history = match reproduce(&mut oracle, &case.module, &case.command, failure)? {
            Some(failure) => {
                found = Some(Reduced { case, failure, stale_analysis: None });
                &history[middle + 1..]
            }
            None => &history[..middle],
        };
    }
    Ok(found)
}

/// Sets the case's target up in the server, or each worker would do so again after every crash.
pub fn warm_up(llvm: &Llvm, case: &Case, limits: Limits) -> Result<()> {
    let is_target =
        |text: &str| ["-mtriple=", "-mcpu=", "-mattr=", "\"target-", "\"tune-"].iter().any(|it| text.starts_with(it));
    let mut sample: Module = "define i32 @f(i32 %x) {\n  %y = add i32 %x, 0\n  ret i32 %y\n}".parse()?;
    sample.triple.clone_from(&case.module.triple);
    // The attributes will be dropped at some point, so the target is needed both with and without them.
    let mut tuned = sample.functions[0].clone();
    tuned.name = crate::ir::Name::new("tuned");
    let attributes = case.module.functions.iter().find(|it| !it.is_declaration()).map(|it| &it.attributes);
    tuned.attributes.extend(attributes.into_iter().flatten().filter(|it| is_target(it)).cloned());
    sample.functions.push(tuned);
    let flags = case.command.flags.iter().filter(|it| is_target(it)).cloned().collect();
    let (ir, command) = (sample.to_string(), Command { flags, ..Command::new("function(early-cse)".parse()?) });
    // A CPU that doesn't fit the triple is a fatal error, which the server must not meet.
    if let Verdict::Clean(_) = Oracle::new(llvm, limits).judge(&ir, &command)? {
        llvm.warm_up(&Job::new(ir.as_bytes(), &command, limits))?;
    }
    Ok(())
}
