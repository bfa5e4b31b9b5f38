//! Has LLVM print analyses, and cuts its log into what each printer has said of each function.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use crate::case::{Command, Level, Pass, Pipeline, Step};
use crate::check::analysis::Analysis;
use crate::check::crash_log;
use crate::check::failure::Failure;
use crate::check::interface::Run;
use crate::check::selection::Depth;
use crate::exec::{Invocation, Limits, Llvm, Outcome, Worker};
use crate::ir::{Function, Module};

/// How the flags start that only add to the log, or that skip passes.
const NOISY_FLAGS: &[&str] =
    &["-print", "-debug", "-verify", "-stats", "-time-", "-pass-remarks", "-opt-bisect", "-opt-disable", "-filter-"];
/// How the pass manager's own lines start.
const CHATTER: &[&str] = &["Running analysis:", "Invalidating analysis:", "Clearing all analysis"];
/// Some printers take quadratic or exponential time, which is worth waiting for only if the user has asked.
const INCIDENTAL_TIME: Duration = Duration::from_secs(1);
/// A module with more instructions is examined in pieces, since only the last mebibyte of a log is read.
const WHOLE_MODULE: usize = 400;
/// About as many pairs of accesses as fit into that.
const MAX_PAIRS: usize = 4_000;

/// The case, or its pieces if it is large.
pub fn pieces_of(text: &str) -> Vec<String> {
    match text.parse::<Module>() {
        Ok(mut module) if module.instructions().count() > WHOLE_MODULE => {
            module.name_unnamed();
            module.pieces().map(|piece| piece.to_string()).collect()
        }
        _ => vec![text.into()],
    }
}

/// The command that prints analyses. With `between`, it prints them before that step too, which fills their caches.
pub fn showing(llvm: &Llvm, base: &Command, analyses: &[Analysis], between: Option<&Step>) -> Command {
    let printer = |analysis: &Analysis| Step::at(Level::Function, Pass::new(&analysis.printer(llvm.major_version())));
    let prerequisites = analyses.iter().filter_map(|analysis| analysis.prerequisite()?.parse::<Pipeline>().ok());
    let mut steps = prerequisites.flat_map(|pipeline| pipeline.steps).collect_vec();
    if let Some(step) = between {
        steps.extend(analyses.iter().filter(|analysis| analysis.prerequisite().is_none()).map(printer));
        steps.extend(step.with_needed_analysis());
    }
    // Adaptors are not joined, so that the last printers see what the step has made of every function.
    steps.extend(Pipeline::from_iter(analyses.iter().map(printer)).steps);
    let mut command = quiet(base).with(Pipeline { steps });
    command.flags.extend(analyses.iter().filter_map(|analysis| analysis.flag()).unique().map(String::from));
    command
}

fn quiet(command: &Command) -> Command {
    let mut command = command.clone();
    command.flags.retain(|flag| !NOISY_FLAGS.iter().any(|start| flag.starts_with(start)));
    command
}

/// What some printers have said, and the module that they have said it of.
pub struct Printout {
    pub text: String,
    /// For each function that is defined, what each printer has said.
    sections: Vec<Vec<String>>,
}

impl Printout {
    /// What the printer at this index has said of each function.
    pub fn sections(&self, printer: usize) -> impl Iterator<Item = &str> {
        self.sections.iter().map(move |sections| sections[printer].as_str())
    }
}

pub fn definitions(module: &Module) -> impl Iterator<Item = &Function> {
    module.functions.iter().filter(|function| !function.is_declaration())
}

pub enum Printed {
    Whole(Printout),
    Crashed(Box<Failure>),
    /// LLVM lacks a printer or took too long, or its log is too long to be read whole.
    Nothing,
}

impl Printed {
    pub fn whole(self) -> Option<Printout> {
        if let Printed::Whole(printout) = self { Some(printout) } else { None }
    }
}

/// Runs LLVM with a case's flags and limits, but on other modules and with other passes.
pub struct Printer<'a> {
    worker: &'a mut Worker,
    pub base: Command,
    limits: Limits,
}

impl<'a> Printer<'a> {
    pub fn new(command: &Command, limits: Limits, worker: &'a mut Worker) -> Printer<'a> {
        Printer { worker, base: quiet(command), limits }
    }

    pub fn for_run(run: &Run, depth: Depth, worker: &'a mut Worker) -> Printer<'a> {
        let mut limits = run.invocation.limits;
        if depth != Depth::Full {
            limits.time = limits.time.min(INCIDENTAL_TIME);
        }
        Printer::new(run.invocation.command, limits, worker)
    }

    pub fn llvm(&self) -> &Llvm {
        self.worker.llvm()
    }

    pub fn command(&self, analyses: &[Analysis], between: Option<&Step>) -> Command {
        showing(self.llvm(), &self.base, analyses, between)
    }

    /// What a command makes of a module, unless it fails.
    pub fn output(&mut self, ir: &str, command: &Command) -> Result<Option<String>> {
        let invocation = Invocation { print: true, ..Invocation::new(ir.as_bytes(), command, self.limits) };
        Ok(self.worker.run(&invocation)?.outcome.into_output())
    }

    /// The module as LLVM prints it, which tells whether a pass changes it.
    pub fn normalized(&mut self, ir: &str) -> Result<Option<String>> {
        self.output(ir, &self.base.with(Pipeline::default()))
    }

    /// The pass manager's log of the case's own command.
    pub fn log(&mut self, ir: &str) -> Result<String> {
        Ok(self.worker.run(&Invocation { log: true, ..Invocation::new(ir.as_bytes(), &self.base, self.limits) })?.log)
    }

    /// What [`showing`] prints last.
    pub fn print(&mut self, ir: &str, analyses: &[Analysis], between: Option<&Step>) -> Result<Printed> {
        if analyses.iter().any(|analysis| analysis.prints_pairs()) && has_too_many_pairs(ir) {
            return Ok(Printed::Nothing);
        }
        let command = self.command(analyses, between);
        let invocation = Invocation { print: true, log: true, ..Invocation::new(ir.as_bytes(), &command, self.limits) };
        let execution = self.worker.run(&invocation)?;
        let text = match execution.outcome {
            Outcome::Finished(text) => text,
            Outcome::Crashed(crash) if !crash.cause.is_external() => {
                let failure = crash_log::read(&crash);
                let is_slow = failure.signature.kind.is_runaway();
                return Ok(if is_slow { Printed::Nothing } else { Printed::Crashed(failure.into()) });
            }
            _ => return Ok(Printed::Nothing),
        };
        let functions = text.lines().filter(|line| line.starts_with("define ")).count();
        let mut sections = sections_of(&execution.log);
        let Some(first) = sections.len().checked_sub(functions * analyses.len()) else { return Ok(Printed::Nothing) };
        let sections = sections.drain(first..).chunks(analyses.len()).into_iter().map(Vec::from_iter).collect();
        Ok(Printed::Whole(Printout { text, sections }))
    }
}

fn has_too_many_pairs(ir: &str) -> bool {
    let accesses = |function: &str| {
        [" load ", " store ", " call "].iter().map(|word| function.matches(word).count()).sum::<usize>()
    };
    ir.split("\ndefine ").map(|function| accesses(function).pow(2) / 2).sum::<usize>() > MAX_PAIRS
}

/// What each function pass has printed, in order.
fn sections_of(log: &str) -> Vec<String> {
    let mut sections: Vec<String> = Vec::new();
    for line in log.split_inclusive('\n') {
        let words = line.trim_start();
        if words.starts_with("Running pass: ") || words.starts_with("Skipping pass") {
            // `opt` ends with passes of its own.
            if !words.trim_end().ends_with(" on [module]") {
                sections.push(String::new());
            }
        } else if !CHATTER.iter().any(|start| words.starts_with(start))
            && let Some(section) = sections.last_mut()
        {
            section.push_str(line);
        }
    }
    sections
}
