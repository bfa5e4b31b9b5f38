//! Fills an analysis, runs one pass, and compares what is still cached with what is computed afresh.

use anyhow::Result;
use itertools::Itertools;

use super::examinee::Examinee;
use super::facts::makes_promises;
use super::objection::{Holds, Ledger, Objection};
use super::printout::{Printed, Printer, Printout, definitions, pieces_of};
use super::readers;
use crate::case::{Catalogue, LLVM_IR, Language, Level, Pass, Pipeline, Reproducer, Step, is_standard_pipeline};
use crate::check::agreement::Agreement;
use crate::check::analysis::Analysis;
use crate::check::effort::Effort;
use crate::check::evidence::Evidence;
use crate::check::failure::Failure;
use crate::check::interface::{Answer, Check, Run};
use crate::check::selection::{Checks, Depth};
use crate::check::signature::Kind;
use crate::exec::Worker;
use crate::interpret::Program;
use crate::ir::Module;

/// Unless the user has named this check, it ends once passes have changed modules of so many bytes in all.
const INCIDENTAL_BYTES: usize = 64 << 10;
/// A pass that changes nothing counts for this much less.
const UNCHANGED_DISCOUNT: usize = 8;

pub struct StaleCaches;

impl Check for StaleCaches {
    fn language(&self) -> Option<&'static Language> {
        Some(LLVM_IR)
    }

    fn reads_output(&self) -> bool {
        true
    }

    fn is_among(&self, checks: Checks) -> bool {
        checks.stale_analyses != Depth::Off
    }

    fn judge(&self, run: &Run, worker: &mut Worker) -> Result<Answer> {
        let depth = run.effort.checks.stale_analyses;
        let steps = single_steps(worker.llvm().catalogue()?, &run.invocation.command.pipeline);
        let printer = Printer::for_run(run, depth, worker);
        let mut audit = Audit { printer, effort: run.effort, agreement: Agreement::default(), gap: None };
        let mut bytes = 0;
        for piece in if steps.is_empty() { Vec::new() } else { pieces_of(&run.input()) } {
            let Some(mut ir) = audit.printer.normalized(&piece)? else { continue };
            for step in &steps {
                if depth == Depth::Incidental && bytes > INCIDENTAL_BYTES {
                    return Ok(Answer::Compared(audit.agreement));
                }
                let alone = audit.printer.base.with_single_steps([step]);
                let Some(output) = audit.printer.output(&ir, &alone)? else {
                    audit.gap = Some(format!("`{step}` does not run by itself"));
                    break;
                };
                if output == ir {
                    bytes += ir.len() / UNCHANGED_DISCOUNT;
                    continue;
                }
                if let Some(failure) = audit.examine(&ir, step)? {
                    return Ok(Answer::Fail(failure.into()));
                }
                bytes += ir.len();
                ir = output;
            }
        }
        Ok(Answer::Compared(match audit.gap {
            Some(gap) if depth == Depth::Full => audit.agreement.merge(Agreement::nothing(&gap)),
            _ => audit.agreement,
        }))
    }
}

/// Each pass of a pipeline that may change the IR, in no more adaptors than it needs. Those that a loop adaptor runs
/// unasked are steps of their own, so that they get the blame for what they do.
pub fn single_steps(catalogue: &Catalogue, pipeline: &Pipeline) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for step in catalogue.expand(pipeline).flatten() {
        // A standard pipeline that this release does not print cannot be taken apart.
        if is_standard_pipeline(step.first_pass()) {
            steps.push(step);
            continue;
        }
        let pass = step.first_pass();
        let info = match catalogue.info(pass) {
            Some(info) if info.is_transform() => info,
            Some(_) => continue,
            None if matches!(&*pass.name, "invalidate" | "require") => continue,
            // LLVM lists no pass of a plugin's. Most are function passes.
            None => {
                steps.push(step.explicit(|_| Some(Level::Function)));
                continue;
            }
        };
        let keeps_memory_ssa = info.level == Level::Loop && step.to_string().contains("loop-mssa(");
        let level = if keeps_memory_ssa { Level::LoopMssa } else { info.level };
        if level >= Level::Loop {
            steps.extend(Step::loop_forms());
        }
        steps.push(Step::at(level, pass.clone()));
    }
    steps
}

struct Audit<'a> {
    printer: Printer<'a>,
    effort: Effort,
    agreement: Agreement,
    /// The last reason why something was not compared.
    gap: Option<String>,
}

/// The function of which a cache says what cannot be, and what that is.
type Staleness = (String, Box<Objection>);

impl Audit<'_> {
    fn examine(&mut self, ir: &str, step: &Step) -> Result<Option<Failure>> {
        for analysis in self.suspects(ir, step)? {
            if let Some((function, objection)) = self.staleness(ir, step, analysis)? {
                let evidence = Evidence {
                    analysis,
                    function,
                    claim: objection.claim,
                    objection: objection.reason,
                    inputs: objection.inputs,
                    case: Some(Reproducer {
                        command: self.printer.command(&[analysis], Some(step)),
                        module: ir.into(),
                    }),
                    probed: None,
                    consequence: None,
                };
                let mut failure = Failure::in_output(Kind::StaleAnalysis, analysis.title(), evidence.to_string());
                failure.evidence = Some(evidence.into());
                let pass = step.first_pass();
                let info = self.printer.llvm().catalogue()?.info(pass);
                return Ok(Some(failure.blaming(info.map_or(&pass.name, |info| &info.class))));
            }
        }
        Ok(None)
    }

    /// The analyses that have to be examined one by one. Most read the same afresh, which two runs show for all of them.
    fn suspects(&mut self, ir: &str, step: &Step) -> Result<Vec<Analysis>> {
        if let Some(analysis) = self.effort.analysis {
            return Ok(vec![analysis]);
        }
        let mut all = Analysis::CACHED.to_vec();
        all.retain(|&analysis| analysis.is_in_release(self.printer.llvm().major_version()));
        // It knows nothing of a module with one function and no variable of its own.
        let has_nothing_global = ir.matches("\ndefine ").count() < 2 && !ir.contains(" = internal ");
        all.retain(|&analysis| analysis != Analysis::GlobalsAa || !has_nothing_global);
        let together = all.iter().copied().filter(|analysis| analysis.prerequisite().is_none()).collect_vec();
        let Some(cached) = self.printer.print(ir, &together, Some(step))?.whole() else { return Ok(all) };
        let Some(fresh) = self.printer.print(&cached.text, &together, None)?.whole() else { return Ok(all) };
        for (index, &analysis) in together.iter().enumerate() {
            if cached.sections(index).zip(fresh.sections(index)).all(|(a, b)| readers::say_the_same(analysis, a, b)) {
                *self.agreement.caches.entry(analysis).or_default() += 1;
                all.retain(|&other| other != analysis);
            }
        }
        Ok(all)
    }

    fn staleness(&mut self, ir: &str, step: &Step, analysis: Analysis) -> Result<Option<Staleness>> {
        let cached = match self.printer.print(ir, &[analysis], Some(step))? {
            Printed::Whole(cached) => cached,
            Printed::Crashed(crash) => return self.crash_of_printer(ir, step, analysis, &crash),
            Printed::Nothing => return Ok(self.unprinted(analysis)),
        };
        // This is all that is left of an analysis that prints only what has been asked of it.
        let has_only_headings = cached.sections(0).all(|section| section.lines().count() <= 1);
        if analysis == Analysis::LazyValueInfo && has_only_headings {
            return Ok(None);
        }
        let Some(fresh) = self.printer.print(&cached.text, &[analysis], None)?.whole() else {
            return Ok(self.unprinted(analysis));
        };
        *self.agreement.caches.entry(analysis).or_default() += 1;
        let Some(staleness) = self.compare(analysis, ir, step, &cached, &fresh) else { return Ok(None) };
        if self.is_as_recomputed(ir, step, analysis, &cached)? {
            return Ok(None);
        }
        let (_, objection) = &staleness;
        let is_filler = analysis.prerequisite().is_some_and(|filler| filler == step.to_string());
        let may_be_older = objection.inputs.is_some() || analysis == Analysis::LazyValueInfo;
        if may_be_older && !is_filler && self.is_wrong_without_a_pass(ir, analysis)? {
            return Ok(None);
        }
        Ok(Some(staleness))
    }

    /// Filling a cache may spoil it: ScalarEvolution gives an expression the flags of a value that it meets later.
    fn is_wrong_without_a_pass(&mut self, ir: &str, analysis: Analysis) -> Result<bool> {
        let idle = Step::at(Level::Function, Pass::new("no-op-function"));
        let filled = self.printer.print(ir, &[analysis], Some(&idle))?.whole();
        Ok(filled.is_none_or(|filled| self.contradiction(analysis, &filled).is_some()))
    }

    /// Does the same process say the same once the cache is dropped? Then the difference comes from reading the result
    /// again, which gives intrinsics their usual attributes back.
    fn is_as_recomputed(&mut self, ir: &str, step: &Step, analysis: Analysis, cached: &Printout) -> Result<bool> {
        // Nothing drops these.
        if matches!(analysis, Analysis::Assumptions | Analysis::GlobalsAa) {
            return Ok(false);
        }
        let steps = vec![step.clone(), Step::Pass(Pass::new("invalidate<all>"))];
        let invalidating = Step::Nest(Pass::new("module"), Pipeline { steps });
        let recomputed = self.printer.print(ir, &[analysis], Some(&invalidating))?.whole();
        Ok(recomputed.is_some_and(|recomputed| {
            cached.sections(0).zip(recomputed.sections(0)).all(|(a, b)| readers::say_the_same(analysis, a, b))
        }))
    }

    fn unprinted(&mut self, analysis: Analysis) -> Option<Staleness> {
        self.gap = Some(format!("LLVM does not print {analysis} for this module"));
        None
    }

    /// A printer that crashes on the cache, but not on the same IR afresh, has met something that is gone.
    fn crash_of_printer(
        &mut self,
        ir: &str,
        step: &Step,
        analysis: Analysis,
        crash: &Failure,
    ) -> Result<Option<Staleness>> {
        let mut unprinted = self.printer.command(&[analysis], Some(step));
        unprinted.pipeline.steps.pop();
        let Some(output) = self.printer.output(ir, &unprinted)? else { return Ok(self.unprinted(analysis)) };
        if self.printer.print(&output, &[analysis], None)?.whole().is_none() {
            return Ok(self.unprinted(analysis));
        }
        let function = crash.victim.as_ref().map_or("the module".into(), |name| format!("@{name}"));
        let claim = format!("nothing, since its printer crashes: {}", crash.signature);
        Ok(Some((function, Objection::new("a crash", claim, "it prints the same IR well when it is computed afresh"))))
    }

    fn compare(
        &self,
        analysis: Analysis,
        ir: &str,
        step: &Step,
        cached: &Printout,
        fresh: &Printout,
    ) -> Option<Staleness> {
        let pairs = cached.sections(0).zip(fresh.sections(0)).collect_vec();
        if pairs.iter().all(|(cached, fresh)| readers::say_the_same(analysis, cached, fresh)) {
            return None;
        }
        let module: Module = cached.text.parse().ok()?;
        let (program, _) = Program::pair(&module, &module);
        let input: Module = ir.parse().ok()?;
        let (before, _) = Program::pair(&input, &input);
        for (function, (cached_section, fresh_section)) in definitions(&module).zip(pairs) {
            if readers::say_the_same(analysis, cached_section, fresh_section) {
                continue;
            }
            let examinee = Examinee::new(&program, function, self.effort).made_from(&before);
            let mut outcome = readers::is_possible(analysis, step, cached_section, fresh_section, &examinee);
            if outcome.is_ok() {
                outcome = self.hold(analysis, cached_section, &examinee);
                // Then the fault is the analysis's own.
                if outcome.is_err() && self.contradiction(analysis, fresh).is_some() {
                    return None;
                }
            }
            if let Err(objection) = outcome {
                return Some((format!("@{}", function.name), objection));
            }
        }
        None
    }

    fn contradiction(&self, analysis: Analysis, printout: &Printout) -> Option<Box<Objection>> {
        let module: Module = printout.text.parse().ok()?;
        let (program, _) = Program::pair(&module, &module);
        let mut sections = definitions(&module).zip(printout.sections(0));
        sections.find_map(|(function, printed)| {
            self.hold(analysis, printed, &Examinee::new(&program, function, self.effort)).err()
        })
    }

    fn hold(&self, analysis: Analysis, printed: &str, examinee: &Examinee) -> Holds {
        if makes_promises(&self.printer.base) {
            return Ok(());
        }
        readers::hold_against_runs(analysis, printed, examinee, &mut Ledger::default())
    }
}
