//! A finding as a test in the style of `llvm/test`. It fails until the bug is fixed.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::bug::{short_name, symptom};
use super::text::printable;
use crate::case::{Command, LLVM_IR, Level, Pass, Reproducer, Step};
use crate::check::{Evidence, Kind};
use crate::ir::Module;
use crate::store::{Finding, Mark};

/// The folders under `llvm/test/Transforms` that are not named after their passes' classes.
const FOLDERS: &[(&str, &str)] = &[
    ("AlwaysInliner", "Inline"),
    ("AttributorCGSCC", "Attributor"),
    ("AttributorLight", "Attributor"),
    ("AttributorLightCGSCC", "Attributor"),
    ("ControlHeightReduction", "PGOProfile"),
    ("DSE", "DeadStoreElimination"),
    ("DeadArgumentElimination", "DeadArgElim"),
    ("HotColdSplitting", "HotColdSplit"),
    ("IPSCCP", "SCCP"),
    ("Inliner", "Inline"),
    ("LNICM", "LICM"),
    ("LoopFullUnroll", "LoopUnroll"),
    ("LoopFuse", "LoopFusion"),
    ("LoopIdiomRecognize", "LoopIdiom"),
    ("LoopLoadElimination", "LoopLoadElim"),
    ("LoopSink", "LICM"),
    ("MergeFunctions", "MergeFunc"),
    ("ModuleInliner", "Inline"),
    ("ModuleInlinerWrapper", "Inline"),
    ("PartialInliner", "PartialInlining"),
    ("PostOrderFunctionAttrs", "FunctionAttrs"),
    ("Promote", "Mem2Reg"),
    ("ReversePostOrderFunctionAttrs", "FunctionAttrs"),
    ("Sinking", "Sink"),
];

/// The same for `llvm/test/Analysis`.
const ANALYSIS_FOLDERS: &[(&str, &str)] = &[
    ("AliasAnalysis", "BasicAA"),
    ("GlobalsAA", "GlobalsModRef"),
    ("LazyValueInfo", "LazyValueAnalysis"),
    ("LoopAccessInfo", "LoopAccessAnalysis"),
];

/// How a triple starts, and the back end's name.
const BACK_ENDS: &[(&str, &str)] = &[
    ("x86_64", "X86"),
    ("i686", "X86"),
    ("i386", "X86"),
    ("aarch64", "AArch64"),
    ("arm64", "AArch64"),
    ("arm", "ARM"),
    ("thumb", "ARM"),
    ("riscv", "RISCV"),
    ("s390x", "SystemZ"),
    ("powerpc", "PowerPC"),
    ("amdgcn", "AMDGPU"),
    ("nvptx", "NVPTX"),
    ("hexagon", "Hexagon"),
    ("mips", "Mips"),
    ("wasm", "WebAssembly"),
    ("loongarch", "LoongArch"),
    ("sparc", "SPARC"),
    ("avr", "AVR"),
    ("bpf", "BPF"),
    ("lanai", "Lanai"),
    ("msp430", "MSP430"),
    ("ve-", "VE"),
    ("xcore", "XCore"),
];

pub struct LitTest {
    /// From the top of llvm-project.
    pub path: PathBuf,
    pub text: String,
}

pub fn lit_test(finding: &Finding) -> Result<LitTest> {
    let record = &finding.record;
    let tool = record.tool();
    let failure = &record.failure;
    let Reproducer { command, module } = Reproducer::parse(&finding.case, tool)?;
    let module = module.lines().filter(|line| !line.contains("RUN:")).join("\n");
    let triple = module.parse::<Module>().ok().and_then(|module| module.triple);
    let triple = command.flag("mtriple").or(triple.as_deref()).unwrap_or_default();
    let back_end = BACK_ENDS.iter().find(|(start, _)| triple.starts_with(start)).map(|&(_, name)| name);

    let mut lines = Vec::new();
    let mut requires = Vec::from_iter(back_end.map(|name| format!("{}-registered-target", name.to_lowercase())));
    if matches!(failure.signature.kind, Kind::Assertion | Kind::Unreachable) && record.llvm.assertions {
        requires.insert(0, "asserts".into());
    }
    let (runs, checks) = match &failure.evidence {
        Some(evidence) => of_analysis(failure.signature.kind, &command, evidence)?,
        None => of_result(finding, &command, &module),
    };
    lines.extend(runs.iter().map(|run| format!("RUN: {run}")));
    if !requires.is_empty() {
        lines.push(format!("REQUIRES: {}", requires.join(", ")));
    }
    lines.push(String::new());
    // A colon could make a directive of the title.
    lines.push(printable(&symptom(failure), usize::MAX).replace(": ", ", "));
    if let Some(Mark::Reported { url }) = finding.marked.as_ref().map(|marked| &marked.mark) {
        lines.push(printable(url, usize::MAX));
    }
    lines.extend(checks);
    let comment =
        |line: &String| if line.is_empty() { String::new() } else { format!("{} {line}", tool.language.comment) };
    let text = format!("{}\n\n{}\n", lines.iter().map(comment).join("\n"), module.trim());
    let name = tool.file(format!("{}-{}", failure.signature.kind, record.id));
    ensure!(!name.contains('/'), "the id of {} is damaged", finding.folder.display());
    Ok(LitTest { path: folder(finding, back_end).join(name), text })
}

/// The RUN lines and the CHECK lines for a crash or a wrong result.
fn of_result(finding: &Finding, command: &Command, module: &str) -> (Vec<String>, Vec<String>) {
    let input = command.tool.syntax.input_arguments("%s");
    let defined = module.lines().filter(|line| line.starts_with("define ") && !line.contains(" internal "));
    let mut names = defined.filter_map(|line| Some(line.split_once('@')?.1.split_once('(')?.0));
    let witness = finding.record.failure.witness.as_ref();
    let name = witness.map(|witness| witness.function.trim_start_matches('@')).or_else(|| names.next());
    let Some(name) = name.filter(|_| command.tool.language == LLVM_IR && input.contains("-S")) else {
        return (vec![format!("{command} {input}")], Vec::new());
    };
    let mut checks = vec![String::new(), format!("CHECK-LABEL: define {{{{.*}}}}@{name}(")];
    if finding.record.failure.signature.kind.is_wrong_result() {
        checks.push(match wrong_line(&finding.report, module) {
            Some(line) => format!("CHECK-NOT: {line}"),
            // The pass has only deleted or moved something, and the test must not pass.
            None => "CHECK: the right result, which is yet to be written here".into(),
        });
        checks.push("TODO: Once this is fixed, write the checks anew with utils/update_test_checks.py.".into());
    }
    (vec![format!("{command} {input} | FileCheck %s")], checks)
}

/// The instruction of the wrong result that the report's witness names, or else its last one that the input lacks.
fn wrong_line<'r>(report: &'r str, module: &str) -> Option<&'r str> {
    let (_, result) = report.rsplit_once("The result:")?;
    let is_new = |line: &&str| !module.contains(line.split(", align").next().unwrap_or(line));
    let named = result.lines().rev().filter_map(|line| Some(line.split_once(", at: ")?.1)).find(is_new);
    let instructions = result.split("```").nth(1)?.lines().filter(|line| line.starts_with("  ")).map(str::trim);
    named.or(instructions.rev().find(is_new)).filter(|line| !line.contains("{{") && !line.contains("[["))
}

fn of_analysis(kind: Kind, command: &Command, evidence: &Evidence) -> Result<(Vec<String>, Vec<String>)> {
    if kind == Kind::FalseFact {
        ensure!(!evidence.analysis.is_probed(), "its analysis has no printer: make a test of the IR in its report");
        let claim = evidence.claim.lines().last().unwrap_or_default();
        let claim = claim.rsplit_once(" --> ").or(claim.rsplit_once(" is ")).map_or(claim, |(_, printed)| printed);
        let run = format!("{command} -disable-output %s 2>&1 | FileCheck %s");
        return Ok((vec![run], vec![String::new(), format!("CHECK-NOT: {}", claim.trim())]));
    }
    let mut fresh = command.clone();
    let invalidate = Pass::new("invalidate<all>");
    let steps = &mut fresh.pipeline.steps;
    let is_bare = matches!(steps.last(), Some(Step::Pass(_)));
    steps.insert(
        steps.len().saturating_sub(1),
        if is_bare { Step::Pass(invalidate) } else { Step::at(Level::Module, invalidate) },
    );
    let runs = vec![
        format!("{command} -disable-output %s 2> %t.cached"),
        format!("{fresh} -disable-output %s 2> %t.fresh"),
        "diff %t.cached %t.fresh".into(),
    ];
    Ok((runs, Vec::new()))
}

fn folder(finding: &Finding, back_end: Option<&str>) -> PathBuf {
    let record = &finding.record;
    let renamed = |table: &[(&str, &'static str)], name: &str| {
        let name = table.iter().find(|(class, _)| *class == name).map_or(name, |(_, folder)| folder);
        name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "")
    };
    let left_dangling_by = record.rank.as_ref().and_then(|rank| rank.left_dangling_by.as_deref());
    let pass = left_dangling_by.or(record.failure.culprit()).map_or("PhaseOrdering", short_name);
    let folder = match record.tool().name {
        "llc" => return PathBuf::from("llvm/test/CodeGen").join(back_end.unwrap_or("Generic")),
        "fir-opt" => return "flang/test/Transforms".into(),
        "opt" if record.failure.signature.kind == Kind::FalseFact => {
            format!("Analysis/{}", renamed(ANALYSIS_FOLDERS, pass))
        }
        "opt" if pass.starts_with("Coro") => "Transforms/Coroutines".into(),
        "opt" => format!("Transforms/{}", renamed(FOLDERS, pass)),
        _ => return "mlir/test/Transforms".into(),
    };
    PathBuf::from("llvm/test").join(folder).join(back_end.unwrap_or_default())
}
