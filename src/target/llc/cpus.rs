//! Asks the build which CPUs each back end has. There are over a thousand, so each is tried only once it is drawn.

use anyhow::Result;
use regex::Regex;
use rustc_hash::FxHashMap;

use super::back_ends::BackEnd;
use crate::case::{Command, Pipeline, Tool};
use crate::exec::{Invocation, Limits, Llvm, Outcome, Worker};
use crate::generate::Dice;

/// A subtarget is built only for a function.
const SAMPLE: &str = "define i32 @f(i32 %x) {\n  ret i32 %x\n}";
/// It has software floating point, which contradicts the features that a case adds.
const WITHOUT_FLOATS: &str = "lakemont";

struct Cpu {
    name: String,
    /// Whether the triple takes it. An `i486` runs no 64-bit code, for one.
    suits_triple: Option<bool>,
}

pub struct Cpus {
    llvm: Llvm,
    worker: Worker,
    by_triple: FxHashMap<&'static str, Vec<Cpu>>,
}

impl Cpus {
    pub fn new(llvm: &Llvm) -> Cpus {
        Cpus { llvm: llvm.clone(), worker: Worker::new(llvm), by_triple: FxHashMap::default() }
    }

    /// One of the back end's, unless the one that is drawn does not suit its triple.
    pub fn draw(&mut self, dice: &mut Dice, back_end: &BackEnd) -> Result<Option<String>> {
        if !self.by_triple.contains_key(back_end.triple) {
            self.by_triple.insert(back_end.triple, self.list(back_end)?);
        }
        let cpus = self.by_triple.entry(back_end.triple).or_default();
        let index = dice.below(cpus.len());
        let Some(cpu) = cpus.get_mut(index) else { return Ok(None) };
        if cpu.suits_triple.is_none() {
            let log = compile_sample(&mut self.worker, back_end, &cpu.name, SAMPLE)?;
            cpu.suits_triple = Some(log.is_some_and(|log| log.trim().is_empty()));
        }
        Ok((cpu.suits_triple == Some(true)).then(|| cpu.name.clone()))
    }

    fn list(&self, back_end: &BackEnd) -> Result<Vec<Cpu>> {
        // LLVM prints the list only once in a process.
        let help = compile_sample(&mut Worker::new(&self.llvm), back_end, "help", "")?.unwrap_or_default();
        let is_wanted = Regex::new(back_end.cpus)?;
        let rows = help.lines().take_while(|line| !line.starts_with("Available features"));
        let names = rows.filter_map(|line| Some(line.split_once(" - Select the ")?.0.trim()));
        Ok(names
            .filter(|name| is_wanted.is_match(name) && *name != WITHOUT_FLOATS)
            .map(|name| Cpu { name: name.into(), suits_triple: None })
            .collect())
    }
}

/// What LLVM has printed, if it has compiled the module.
fn compile_sample(worker: &mut Worker, back_end: &BackEnd, cpu: &str, ir: &str) -> Result<Option<String>> {
    let flags = vec![format!("-mtriple={}", back_end.triple), format!("-mcpu={cpu}")];
    let command = Command { tool: Tool::LLC, pipeline: Pipeline::codegen(0), flags };
    let execution =
        worker.run(&Invocation { log: true, ..Invocation::new(ir.as_bytes(), &command, Limits::default()) })?;
    Ok(matches!(execution.outcome, Outcome::Finished(_)).then_some(execution.log))
}
