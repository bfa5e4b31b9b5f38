//! Holds what a fresh analysis claims of a function against the function's runs.

use anyhow::Result;
use itertools::Itertools;

use super::examinee::Examinee;
use super::objection::{Ledger, Objection};
use super::printout::{Printer, definitions, pieces_of};
use super::{probes, readers};
use crate::case::{Command, LLVM_IR, Language, Pipeline, Reproducer};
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

/// Unless the user has named this check, it ends after so many bytes of IR.
const INCIDENTAL_BYTES: usize = 32 << 10;
/// These let an analysis assume what the IR does not say.
const PROMISING_FLAGS: &[&str] = &["da-disable-delinearization-checks"];

pub struct FalseFacts;

impl Check for FalseFacts {
    fn language(&self) -> Option<&'static Language> {
        Some(LLVM_IR)
    }

    fn reads_output(&self) -> bool {
        true
    }

    fn is_among(&self, checks: Checks) -> bool {
        checks.false_facts != Depth::Off
    }

    fn judge(&self, run: &Run, worker: &mut Worker) -> Result<Answer> {
        let depth = run.effort.checks.false_facts;
        if makes_promises(run.invocation.command) {
            let reason = "a flag lets analyses assume what the IR does not say";
            return Ok(if depth == Depth::Full { Answer::CannotTell(reason.into()) } else { Answer::Pass });
        }
        let printer = Printer::for_run(run, depth, worker);
        let mut audit = Audit { printer, effort: run.effort, agreement: Agreement::default(), unprinted: Vec::new() };
        let analyses = audit.analyses(&run.input(), depth)?;
        let mut modules = if analyses.is_empty() { Vec::new() } else { pieces_of(&run.input()) };
        if run.effort.is_thorough && run.effort.analysis.is_none() && !analyses.is_empty() {
            let has_changed = audit.printer.normalized(&run.input())?.as_deref() != Some(run.output());
            if has_changed {
                modules.extend(pieces_of(run.output()));
            }
        }
        let mut bytes = 0;
        for ir in modules {
            if let Some(failure) = audit.examine(&ir, &analyses)? {
                return Ok(Answer::Fail(failure.into()));
            }
            bytes += ir.len();
            if depth == Depth::Incidental && bytes > INCIDENTAL_BYTES {
                break;
            }
        }
        Ok(Answer::Compared(audit.conclusion(depth)))
    }
}

pub(super) fn makes_promises(command: &Command) -> bool {
    command.with(Pipeline::default()).exemption().is_some()
        || PROMISING_FLAGS.iter().any(|flag| command.flag(flag).is_some())
}

struct Audit<'a> {
    printer: Printer<'a>,
    effort: Effort,
    agreement: Agreement,
    /// The analyses whose printers have failed.
    unprinted: Vec<Analysis>,
}

impl Audit<'_> {
    /// A false fact of an analysis that the command does not use is no failure of that command, unless the user asks.
    fn analyses(&mut self, ir: &str, depth: Depth) -> Result<Vec<Analysis>> {
        if let Some(analysis) = self.effort.analysis {
            return Ok(vec![analysis]);
        }
        let mut analyses = Analysis::FACTUAL.to_vec();
        analyses.retain(|analysis| analysis.is_in_release(self.printer.llvm().major_version()));
        if depth == Depth::Incidental {
            let log = self.printer.log(ir)?;
            analyses.retain(|analysis| analysis.signs_of_use().iter().any(|sign| log.contains(sign)));
        }
        Ok(analyses)
    }

    fn examine(&mut self, ir: &str, analyses: &[Analysis]) -> Result<Option<Failure>> {
        let Some(ir) = self.printer.normalized(ir)? else { return Ok(None) };
        let Ok(module) = ir.parse::<Module>() else {
            self.unprinted.extend(analyses);
            return Ok(None);
        };
        let (program, _) = Program::pair(&module, &module);
        let examinees = definitions(&module).map(|function| Examinee::new(&program, function, self.effort));
        let examinees = examinees.collect_vec();
        // Claims that no run reaches are only counted, which a hunt has no time for.
        if !self.effort.is_thorough && examinees.iter().all(|examinee| examinee.runs().is_empty()) {
            return Ok(None);
        }
        for &analysis in analyses {
            let failure = if analysis.is_probed() {
                self.probe(&ir, &examinees, analysis)?
            } else {
                self.read(&ir, &examinees, analysis)?
            };
            if failure.is_some() {
                return Ok(failure);
            }
        }
        Ok(None)
    }

    fn probe(&mut self, ir: &str, examinees: &[Examinee], analysis: Analysis) -> Result<Option<Failure>> {
        for examinee in examinees {
            let mut ledger = Ledger::default();
            if let Some((objection, probed)) = probes::ask(&mut self.printer, examinee, analysis, &mut ledger)? {
                return Ok(Some(self.failure(ir, examinee, analysis, *objection, Some(probed))));
            }
            *self.agreement.claims.entry(analysis).or_default() += ledger.tally();
        }
        Ok(None)
    }

    fn read(&mut self, ir: &str, examinees: &[Examinee], analysis: Analysis) -> Result<Option<Failure>> {
        let Some(printout) = self.printer.print(ir, &[analysis], None)?.whole() else {
            self.unprinted.push(analysis);
            return Ok(None);
        };
        if printout.text != ir {
            // The pass that fills it has changed the IR, so its cache is fresh only on the result of that.
            return self.read_if_unchanged(&printout.text, analysis);
        }
        Ok(self.hold(ir, examinees, analysis, printout.sections(0)))
    }

    fn read_if_unchanged(&mut self, ir: &str, analysis: Analysis) -> Result<Option<Failure>> {
        let printout = self.printer.print(ir, &[analysis], None)?.whole().filter(|printout| printout.text == ir);
        let (Some(printout), Ok(module)) = (printout, ir.parse::<Module>()) else { return Ok(None) };
        let (program, _) = Program::pair(&module, &module);
        let examinees = definitions(&module).map(|function| Examinee::new(&program, function, self.effort));
        Ok(self.hold(ir, &examinees.collect_vec(), analysis, printout.sections(0)))
    }

    fn hold<'t>(
        &mut self,
        ir: &str,
        examinees: &[Examinee],
        analysis: Analysis,
        sections: impl Iterator<Item = &'t str>,
    ) -> Option<Failure> {
        for (examinee, printed) in examinees.iter().zip(sections) {
            let mut ledger = Ledger::default();
            if let Err(objection) = readers::hold_against_runs(analysis, printed, examinee, &mut ledger) {
                return Some(self.failure(ir, examinee, analysis, *objection, None));
            }
            *self.agreement.claims.entry(analysis).or_default() += ledger.tally();
        }
        None
    }

    fn failure(
        &self,
        ir: &str,
        examinee: &Examinee,
        analysis: Analysis,
        objection: Objection,
        probed: Option<String>,
    ) -> Failure {
        let evidence = Evidence {
            analysis,
            function: format!("@{}", examinee.function.name),
            claim: objection.claim,
            objection: objection.reason,
            inputs: objection.inputs,
            case: Some(Reproducer { command: self.printer.command(&[analysis], None), module: ir.into() }),
            probed,
            consequence: None,
        };
        let mut failure = Failure::in_output(Kind::FalseFact, objection.topic, evidence.to_string());
        failure.signature.function = objection.operation;
        failure.evidence = Some(evidence.into());
        failure.blaming(analysis.title())
    }

    /// Where the user has asked for this check, what it could not examine is not clean.
    fn conclusion(self, depth: Depth) -> Agreement {
        let Audit { agreement, unprinted, .. } = self;
        if depth != Depth::Full {
            return agreement;
        }
        let unparsed = agreement.claims.iter().filter(|(_, tally)| tally.unparsed > 0);
        let mut gaps = Vec::new();
        gaps.extend(
            unprinted.iter().unique().map(|analysis| format!("LLVM does not print {analysis} for this module")),
        );
        gaps.extend(
            unparsed.map(|(analysis, tally)| format!("{} claims of {analysis} cannot be read", tally.unparsed)),
        );
        if agreement.claims.values().all(|tally| tally.checked == 0) {
            gaps.push("no run has reached a claim".into());
        }
        gaps.iter().map(|gap| Agreement::nothing(gap)).fold(agreement, Agreement::merge)
    }
}
