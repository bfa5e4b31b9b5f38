//! Reductions that run LLVM's passes and take their output as the new input.
//!
//! Running the start of the pipeline ahead of time shortens the pipeline. Running a cleanup pass shrinks the IR.

use anyhow::Result;
use rustc_hash::FxHashSet;

use super::normalize;
use super::reduction::Reduction;
use crate::case::{Case, Command, Pass, Pipeline, Step, is_standard_pipeline};
use crate::check::Verdict;
use crate::ir::{Instruction, Module, Name};

/// Passes that may shrink the IR in ways that no edit of ours does.
const SIMPLIFIERS: &[&str] = &[
    "function(sroa)",
    "function(simplifycfg)",
    "function(instsimplify)",
    "function(early-cse)",
    "function(instcombine)",
    "function(sccp)",
    "function(gvn)",
    "function(adce)",
    "function(sink)",
    "globalopt",
];

fn parse_output(text: &str) -> Option<Module> {
    let mut module: Module = text.parse().ok()?;
    module.name_unnamed();
    // LLVM adds this when it prints, and it is never the cause of a bug.
    module.directives.retain(|directive| !directive.starts_with("source_filename"));
    Some(module)
}

fn has_standard_pipeline(pipeline: &Pipeline) -> bool {
    pipeline.passes().into_iter().any(is_standard_pipeline)
}

/// Reverses the order of all blocks but the entry.
fn reverse_blocks(module: &mut Module) {
    for function in &mut module.functions {
        if let [_entry, others @ ..] = &mut function.blocks[..] {
            others.reverse();
        }
    }
}

impl Case {
    pub(super) fn with_steps(&self, steps: impl IntoIterator<Item = Step>, module: Module) -> Case {
        Case { command: self.command.with_steps(steps), module }
    }
}

impl Reduction<'_> {
    /// The output of these steps, or `None` if they fail.
    fn ir_after(&mut self, ir: &str, steps: &[Step]) -> Result<Option<String>> {
        if self.reducer.is_stopped() {
            return Ok(None);
        }
        let command = self.reducer.best().command.with_steps(steps.iter().cloned());
        self.oracle.limits = self.budget.limits(ir.lines().count(), &command);
        Ok(match self.oracle.optimize(ir, &command)? {
            Verdict::Clean(optimized) => Some(optimized),
            _ => None,
        })
    }

    pub(super) fn module_after(&mut self, module: &Module, steps: &[Step]) -> Result<Option<Module>> {
        Ok(self.ir_after(&module.to_string(), steps)?.as_deref().and_then(parse_output))
    }

    /// The best case's pipeline, with standard pipelines such as `default<O2>` replaced by their passes.
    fn expanded_pipeline(&self) -> Result<Pipeline> {
        let pipeline = &self.reducer.best().command.pipeline;
        if !has_standard_pipeline(pipeline) {
            return Ok(pipeline.clone());
        }
        Ok(self.without_exempt_passes(self.oracle.llvm().catalogue()?.expand(pipeline)))
    }

    /// The miscompile check skips a pipeline that names an exempt pass, so a miscompile's expansion must leave those out.
    fn without_exempt_passes(&self, pipeline: Pipeline) -> Pipeline {
        let mut command = Command::new(pipeline);
        if self.oracle.effort.is_some() {
            command.drop_exempt();
        }
        command.pipeline
    }

    /// Replaces standard pipelines by their passes, so that these can be dropped one by one.
    pub(super) fn expand_standard_pipelines(&mut self) -> Result<()> {
        let mut case = self.reducer.best().clone();
        if !has_standard_pipeline(&case.command.pipeline) {
            return Ok(());
        }
        let mut command = case.command.clone();
        case.command.pipeline = self.expanded_pipeline()?;
        if self.reducer.attempt(case.clone())? {
            return Ok(());
        }
        // Flags and the target change what a standard pipeline holds, and only `opt` can tell how.
        if let Some(triple) = &case.module.triple {
            command.flags.insert(0, format!("-mtriple={triple}"));
        }
        if let Some(opt) = self.oracle.llvm().program()
            && let Ok(pipeline) = opt.expand(&command)
        {
            case.command.pipeline = self.without_exempt_passes(pipeline);
            self.reducer.attempt(case)?;
        }
        Ok(())
    }

    /// Bisects for the first pass that fails, and tries it alone: on the original IR, then on the IR that it was given.
    /// This is enough for most cases, and runs each pass about once.
    pub(super) fn isolate_failing_pass(&mut self) -> Result<()> {
        let steps = self.expanded_pipeline()?.flatten();
        if steps.len() < 2 {
            return Ok(());
        }
        let best = self.reducer.best().clone();
        let mut ir = best.module.to_string();
        let mut suspects = steps.as_slice();
        while suspects.len() > 1 {
            let (first, second) = suspects.split_at(suspects.len() / 2);
            match self.ir_after(&ir, first)? {
                Some(optimized) => {
                    ir = optimized;
                    suspects = second;
                }
                None => suspects = first,
            }
        }
        let modules = [best.module.clone()].into_iter().chain(parse_output(&ir));
        self.reducer.first_of(modules.map(|module| best.with_steps(suspects.to_vec(), module)))?;
        Ok(())
    }

    /// Replaces the input by the output of the longest prefix of the pipeline that keeps the failure, and drops that
    /// prefix. If there is none, it tries the same with each single pass from the middle.
    pub(super) fn run_prefix(&mut self) -> Result<()> {
        let best = self.reducer.best().clone();
        let steps = best.command.pipeline.flatten();
        let prefixes = (1..steps.len()).rev().map(|end| 0..end);
        let middle_passes = (2..steps.len()).map(|end| end - 1..end);
        for range in prefixes.chain(middle_passes) {
            let mut rest = steps.clone();
            let removed: Vec<Step> = rest.drain(range).collect();
            let Some(module) = self.module_after(&best.module, &removed)? else { continue };
            // Printing loses the use-list order, and LLVM's parser derives a new one from the order of the blocks.
            let mut ordered = module.clone();
            normalize::order_blocks(&mut ordered);
            let mut reversed = module.clone();
            reverse_blocks(&mut reversed);
            let candidates = [module, ordered, reversed].map(|module| best.with_steps(rest.clone(), module));
            if self.reducer.first_of(candidates)?.is_some() {
                break;
            }
        }
        Ok(())
    }

    pub(super) fn simplify_with_llvm(&mut self) -> Result<()> {
        for simplifier in SIMPLIFIERS {
            let module = self.reducer.best().module.clone();
            self.attempt_output(&module, &simplifier.parse::<Pipeline>()?.steps)?;
        }
        Ok(())
    }

    /// Inlines each function that another calls, and drops it.
    pub(super) fn inline_calls(&mut self) -> Result<()> {
        let module = &self.reducer.best().module;
        let callees: FxHashSet<&Name> = module.instructions().filter_map(Instruction::callee).collect();
        let called =
            module.functions.iter().filter(|function| !function.is_declaration() && callees.contains(&function.name));
        let names: Vec<Name> = called.map(|function| function.name.clone()).collect();
        for name in names {
            if self.reducer.is_stopped() {
                break;
            }
            let mut module = self.reducer.best().module.clone();
            let Some(callee) = module.functions.iter_mut().find(|function| function.name == name) else { continue };
            callee.prefix = vec!["internal".into()];
            callee.attributes.retain(|attribute| attribute.keyword() == "personality");
            callee.attributes.push("alwaysinline".into());
            self.attempt_output(&module, &[Step::Pass(Pass::new("always-inline"))])?;
        }
        Ok(())
    }

    /// Tries the output of these steps as the input of the best case's command.
    fn attempt_output(&mut self, module: &Module, steps: &[Step]) -> Result<()> {
        if let Some(module) = self.module_after(module, steps)? {
            self.reducer.attempt(Case { command: self.reducer.best().command.clone(), module })?;
        }
        Ok(())
    }
}
