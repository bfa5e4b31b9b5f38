//! Looks for a miscompile in what a compiler has optimized, with the interpreter.

use std::time::Instant;

use anyhow::Result;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::compilation::{Bench, Build, Compilation, Stage, Unit, quoted};
use super::diagnosis::{Bug, Diagnosis};
use super::undefined;
use crate::case::{Catalogue, Command, Contents};
use crate::check::refinement::{Comparison, UNREAD_OUTPUT, compare};
use crate::check::{Agreement, Checks, Effort, Kind, Oracle, Verdict};
use crate::exec::{Invocation, Limits, Llvm, Rejection};
use crate::interpret::is_local;
use crate::ir::{Function, Module, Name, Op, Reference, Value};

const NOT_IN_OPT: &str = "the compiler's result differs from its input, but no pass could be blamed in opt";

pub fn interpret(
    llvm: &Llvm,
    limits: Limits,
    compilation: &Compilation,
    build: &dyn Build,
    bench: &Bench,
) -> Result<Diagnosis> {
    let mut oracle = Oracle::new(llvm, limits).with_effort(Effort::THOROUGH.on(Checks::MISCOMPILE));
    let mut inputs = Vec::new();
    for unit in &compilation.optimizer_inputs {
        match read(&mut oracle, &unit.ir).map_err(anyhow::Error::downcast::<Rejection>) {
            Ok(Some(module)) => inputs.push((unit, module)),
            Ok(None) => return Ok(Diagnosis::NoFailure(Agreement::nothing(UNREAD_OUTPUT))),
            Err(Ok(Rejection::InvalidIr(complaint))) => {
                let quote = format!("  Its IR fails LLVM's verifier:\n{}", quoted(&complaint.lines().collect_vec()));
                return Ok(Diagnosis::Crash { stage: Some(Stage::FrontEnd), quote });
            }
            Err(error) => return Err(error.map_or_else(|other| other, Into::into)),
        }
    }

    tracing::info!("it compiles, so the interpreter looks for a wrong answer");
    let mut agreement = Agreement::default();
    if let Some(found) = inputs.iter().find_map(|(_, module)| undefined::in_program(module)) {
        let with_lines = build.ir_with_lines(bench).unwrap_or_default();
        let modules = with_lines.iter().filter_map(|bitcode| read(&mut oracle, bitcode).ok()?).collect_vec();
        let description = modules.iter().find_map(undefined::in_program).map(|again| again.description);
        let description = description.unwrap_or(found.description);
        if found.is_certain {
            return Ok(Diagnosis::Undefined(description));
        }
        agreement = Agreement::nothing(&format!("the source may have undefined behaviour: {description}"));
    }
    let deadline = bench.search_deadline();
    for (unit, module) in &inputs {
        match search(&mut oracle, unit, module, deadline)? {
            Diagnosis::NoFailure(of_unit) => agreement = agreement.merge(of_unit),
            found => return Ok(found),
        }
    }
    Ok(Diagnosis::NoFailure(agreement))
}

/// None if only LLVM can parse it.
fn read(oracle: &mut Oracle, bitcode: &[u8]) -> Result<Option<Module>> {
    Ok(oracle.text_of(Contents::Bitcode(bitcode.into()))?.parse().ok())
}

fn search(oracle: &mut Oracle, unit: &Unit, module: &Module, deadline: Instant) -> Result<Diagnosis> {
    // Only the compiler's own result can clear it. The same passes in `opt` are needed to blame one of them.
    let result = unit.result.as_ref().and_then(|bitcode| read(oracle, bitcode).ok()?);
    let of_compiler = result.map(|result| match compare(module, &result, Effort::THOROUGH) {
        Comparison::Agrees(agreement) => agreement,
        Comparison::Differs(_) => Agreement::nothing(NOT_IN_OPT),
    });
    if let Some(agreement) = of_compiler.clone().filter(Agreement::is_conclusive) {
        return Ok(Diagnosis::NoFailure(agreement));
    }
    Ok(match (miscompile_in(oracle, module, &unit.commands, deadline)?, of_compiler) {
        (Diagnosis::NoFailure(_), Some(agreement)) => Diagnosis::NoFailure(agreement),
        (diagnosis, _) => diagnosis,
    })
}

/// Runs each command on the module, and then on copies in which more and more functions can be called directly,
/// and loops are short. Those are valid inputs too, so what is miscompiled there is a bug all the same. After the deadline, nothing more is
/// started.
pub fn miscompile_in(
    oracle: &mut Oracle,
    module: &Module,
    commands: &[Command],
    deadline: Instant,
) -> Result<Diagnosis> {
    let escaping = address_taken(module);
    let variants = [
        module.clone(),
        exposing(module, |function| escaping.contains(&function.name)),
        exposing(module, |_| true),
        with_short_loops(exposing(module, |_| true)),
    ];
    let mut commands = commands.to_vec();
    for command in &mut commands {
        command.drop_exempt();
    }
    commands.extend(before_vectorizing(oracle.llvm().catalogue()?, &commands));
    let mut first_agreement = None;
    for (round, ir) in variants.iter().dedup().map(Module::to_string).enumerate() {
        for command in &commands {
            if first_agreement.is_some() && Instant::now() > deadline {
                tracing::warn!("the search for a wrong answer has run out of time: raise --timeout to give it more");
                return Ok(Diagnosis::NoFailure(first_agreement.unwrap_or_default()));
            }
            tracing::info!("running the passes in opt, and comparing again");
            let judgement = oracle.judge_invocation(&Invocation::new(ir.as_bytes(), command, oracle.limits))?;
            let agreement = match judgement.verdict {
                Verdict::Failed(failure) if matches!(failure.signature.kind, Kind::Miscompile | Kind::BrokenIr) => {
                    let llvm = oracle.llvm().clone();
                    let command = command.clone();
                    let bug =
                        Bug { llvm, limits: oracle.limits, ir, command, failure: *failure, stage: Stage::Optimizer };
                    return Ok(Diagnosis::Bug(bug.into()));
                }
                Verdict::Clean(_) => judgement.agreement.unwrap_or_default(),
                Verdict::Rejected(rejection) => {
                    tracing::debug!("`{command}`: {rejection}");
                    continue;
                }
                Verdict::Excused(reason, _) => Agreement::nothing(reason),
                Verdict::Failed(failure) => Agreement::nothing(&format!("in opt, it ends in {}", failure.signature)),
            };
            first_agreement.get_or_insert(agreement);
            // The copies are further from what the compiler has done, so one command is enough for each.
            if round > 0 {
                break;
            }
        }
    }
    Ok(Diagnosis::NoFailure(first_agreement.unwrap_or_else(|| Agreement::nothing("opt refuses the compiler's passes"))))
}

/// The first of the commands, cut off before the vectorizer. What comes of that is the likeliest to stop the
/// interpreter, and so to hide the fault of an earlier pass.
fn before_vectorizing(catalogue: &Catalogue, commands: &[Command]) -> Option<Command> {
    let whole = commands.first()?;
    let mut command = whole.with(catalogue.expand(&whole.pipeline));
    let mut has_reached_it = false;
    command.pipeline.retain(&mut |pass| {
        has_reached_it |= pass.name == "loop-vectorize";
        !has_reached_it
    });
    command.drop_exempt();
    Some(command).filter(|command| has_reached_it && !command.pipeline.steps.is_empty())
}

/// The functions that are used other than by a call. Rust's `main` is one: the run-time library calls it.
fn address_taken(module: &Module) -> FxHashSet<Name> {
    let mut names = FxHashSet::default();
    for instruction in module.instructions() {
        for operand in &instruction.operands {
            operand.visit_references(&mut |reference| {
                if let Reference::Global(name) = reference
                    && instruction.callee() != Some(&name)
                {
                    names.insert(name);
                }
            });
        }
    }
    names
}

/// A copy in which other modules can call the chosen functions.
fn exposing(module: &Module, is_chosen: impl Fn(&Function) -> bool) -> Module {
    let mut module = module.clone();
    for function in module.functions.iter_mut().filter(|function| is_chosen(function)) {
        function.prefix.retain(|word| !is_local(std::slice::from_ref(word)));
    }
    module
}

/// Makes each large constant in a comparison small, so that a loop with a fixed count ends within the interpreter's fuel.
fn with_short_loops(mut module: Module) -> Module {
    const LONG_COUNT: i128 = 256;
    const SHORT_COUNT: i128 = 32;
    let instructions = module.functions.iter_mut().flat_map(Function::instructions_mut);
    for comparison in instructions.filter(|instruction| matches!(instruction.op, Op::ICmp { .. })) {
        for operand in &mut comparison.operands {
            if matches!(operand.value, Value::Int(count) if count > LONG_COUNT) {
                operand.value = Value::Int(SHORT_COUNT);
            }
        }
    }
    module
}
