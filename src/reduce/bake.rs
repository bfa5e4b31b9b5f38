//! Shortens the pipeline by running its first passes on the IR for good.

use anyhow::Result;

use super::{Reduction, passes, tidy};
use crate::case::{Case, Command, Pass, Pipeline, Step};
use crate::ir::Module;
use crate::oracle::Verdict;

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

fn parse(text: &str) -> Option<Module> {
    let mut module: Module = text.parse().ok()?;
    module.name_unnamed();
    // LLVM adds this when it prints, and it is never the cause of a bug.
    module.directives.retain(|it| !it.starts_with("source_filename"));
    Some(module)
}

impl Case {
    pub(super) fn with_steps(&self, steps: impl IntoIterator<Item = Step>, module: Module) -> Case {
        Case { command: self.command.with_steps(steps), module }
    }
}

impl Reduction<'_> {
    /// The IR that these steps leave, if they run clean.
    fn run_steps(&mut self, ir: &str, steps: &[Step]) -> Result<Option<String>> {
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

    pub(super) fn baked(&mut self, module: &Module, steps: &[Step]) -> Result<Option<Module>> {
        Ok(self.run_steps(&module.to_string(), steps)?.as_deref().and_then(parse))
    }

    /// The best case's pipeline, with `default<O2>` and its kin written out.
    fn expanded(&self) -> Result<Pipeline> {
        let pipeline = &self.reducer.best().command.pipeline;
        if !pipeline.passes().into_iter().any(passes::is_standard_pipeline) {
            return Ok(pipeline.clone());
        }
        Ok(self.comparable(self.oracle.llvm().catalogue()?.expand(pipeline)))
    }

    /// A standard pipeline holds passes that, when they are named, keep its result from being compared.
    fn comparable(&self, pipeline: Pipeline) -> Pipeline {
        let mut command = Command::new(pipeline);
        if self.oracle.effort.is_some() {
            command.drop_exempt();
        }
        command.pipeline
    }

    pub(super) fn expand(&mut self) -> Result<()> {
        let mut case = self.reducer.best().clone();
        if !case.command.pipeline.passes().into_iter().any(passes::is_standard_pipeline) {
            return Ok(());
        }
        let mut command = case.command.clone();
        case.command.pipeline = self.expanded()?;
        if self.reducer.attempt(case.clone())? {
            return Ok(());
        }
        // Flags and the target change what a standard pipeline holds, and only `opt` can tell how.
        command.flags.splice(0..0, case.module.triple.iter().map(|triple| format!("-mtriple={triple}")));
        if let Some(Ok(pipeline)) = self.oracle.llvm().opt().map(|opt| opt.expand(&command)) {
            case.command.pipeline = self.comparable(pipeline);
            self.reducer.attempt(case)?;
        }
        Ok(())
    }

    /// Bisects for the first pass that fails on what those before it leave, and tries that one alone.
    /// It settles most cases, and runs each pass about once.
    pub(super) fn isolate_culprit(&mut self) -> Result<()> {
        let steps = self.expanded()?.flatten();
        if steps.len() < 2 {
            return Ok(());
        }
        let best = self.reducer.best().clone();
        let (mut ir, mut suspects) = (best.module.to_string(), steps.as_slice());
        while suspects.len() > 1 {
            let (first, second) = suspects.split_at(suspects.len() / 2);
            match self.run_steps(&ir, first)? {
                Some(optimized) => (ir, suspects) = (optimized, second),
                None => suspects = first,
            }
        }
        let modules = [best.module.clone()].into_iter().chain(parse(&ir));
        self.reducer.first_of(modules.map(|module| best.with_steps(suspects.to_vec(), module)))?;
        Ok(())
    }

    /// Bakes the longest prefix that keeps the failure, or else one pass from the middle.
    pub(super) fn bake(&mut self) -> Result<()> {
        let best = self.reducer.best().clone();
        let steps = best.command.pipeline.flatten();
        let prefixes = (1..steps.len()).rev().map(|end| 0..end);
        for range in prefixes.chain((2..steps.len()).map(|end| end - 1..end)) {
            let mut rest = steps.clone();
            let baked: Vec<Step> = rest.drain(range).collect();
            let Some(module) = self.baked(&best.module, &baked)? else { continue };
            // Printing loses the order of a value's uses. The parser takes it from the order of the blocks.
            let (mut ordered, mut reversed) = (module.clone(), module.clone());
            tidy::order_blocks(&mut ordered);
            reversed.functions.iter_mut().filter_map(|it| it.blocks.get_mut(1..)).for_each(<[_]>::reverse);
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
            self.attempt_baked(&module, &simplifier.parse::<Pipeline>()?.steps)?;
        }
        Ok(())
    }

    /// Inlines each function that another calls, and drops it.
    pub(super) fn inline_calls(&mut self) -> Result<()> {
        let module = &self.reducer.best().module;
        let callees: rustc_hash::FxHashSet<_> = module.instructions().filter_map(|it| it.callee()).collect();
        let defined = module.functions.iter().filter(|it| !it.is_declaration() && callees.contains(&it.name));
        for name in defined.map(|it| it.name.clone()).collect::<Vec<_>>() {
            if self.reducer.is_stopped() {
                break;
            }
            let mut module = self.reducer.best().module.clone();
            let Some(callee) = module.functions.iter_mut().find(|it| it.name == name) else { continue };
            callee.prefix = vec!["internal".into()];
            callee.attributes.retain(|it| it.keyword() == "personality");
            callee.attributes.push("alwaysinline".into());
            self.attempt_baked(&module, &[Step::Pass(Pass::new("always-inline"))])?;
        }
        Ok(())
    }

    fn attempt_baked(&mut self, module: &Module, steps: &[Step]) -> Result<()> {
        if let Some(module) = self.baked(module, steps)? {
            self.reducer.attempt(Case { command: self.reducer.best().command.clone(), module })?;
        }
        Ok(())
    }
}
