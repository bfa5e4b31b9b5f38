//! A bug report in Markdown, to be pasted into LLVM's tracker as it is.

use anyhow::Result;
use itertools::Itertools;

use super::links;
use crate::case::{Catalogue, Reproducer, Tool};
use crate::check::{Consequence, Evidence, Failure, Kind, Oracle, Witness};
use crate::exec::{Limits, Llvm};
use crate::reduce::Reduced;

/// GitHub cuts a title off at 256 characters.
const MAX_SYMPTOM: usize = 160;

/// The report of a fuzzer's finding. Its first line is the title.
pub fn markdown(llvm: &Llvm, reduced: &Reduced) -> Result<String> {
    write(llvm, reduced, "Found by a fuzzer, and reduced with optfuzz.")
}

/// The same for a bug that someone met in a real program, which maintainers rank higher.
pub fn markdown_of_real_code(llvm: &Llvm, reduced: &Reduced) -> Result<String> {
    write(llvm, reduced, "Reduced with optfuzz.")
}

/// The text of `reduced.ll`.
pub fn case_file(llvm: &Llvm, case: &Reproducer) -> String {
    llvm.as_typed(&case.command).heading() + &case.module
}

fn write(llvm: &Llvm, reduced: &Reduced, origin: &str) -> Result<String> {
    let Reduced { case, failure, stale_analysis } = reduced;
    let pass = failure.culprit().map_or("opt", short_name);
    let tool = case.command.tool;
    let file = tool.file("reduced");
    let project = llvm.target().tracker_tag();
    let language = tool.language.name;
    let mut paragraphs = vec![
        format!("# {project}[{pass}] {}", symptom(failure)),
        format!("{origin} It reproduces on {}.", describe_build(llvm)),
    ];
    let evidence = failure.evidence.as_deref();
    if let Some(consequence) = evidence.and_then(|evidence| evidence.consequence.as_ref()) {
        paragraphs.extend(describe_consequence(consequence));
    }
    paragraphs.extend([
        fenced("console", &format!("$ {} {}", llvm.as_typed(&case.command), tool.syntax.input_arguments(&file))),
        fenced(language, evidence.and_then(|evidence| evidence.probed.as_ref()).unwrap_or(&case.module)),
    ]);
    if let Some(evidence) = evidence {
        paragraphs.extend(describe_analysis(failure, evidence));
    } else if let Some(witness) = &failure.witness {
        paragraphs.extend(describe_miscompile(witness));
    } else if failure.signature.kind.is_wrong_result() {
        let result = llvm.target().result(&mut Oracle::new(llvm, Limits::default()), case)?.unwrap_or_default();
        paragraphs.extend(["The result:".into(), fenced(language, &result), failure.message.clone()]);
    } else {
        paragraphs.extend(describe_crash(tool, failure));
    }
    if let (Some(analysis), None) = (stale_analysis, evidence) {
        let name = code(analysis);
        let invalidate = code(&format!("invalidate<{analysis}>"));
        let state = match &failure.signature.left_stale_by {
            Some(culprit) => format!("{} has left stale", code(culprit)),
            None => "may be stale".into(),
        };
        paragraphs.push(format!("It needs a cached {name}, which {state}: {invalidate} between the passes hides it."));
    }
    if let Some(reason) = failure.excuse {
        paragraphs.push(format!("This may not be a bug: {reason}."));
    }
    if let Some(name) = nonstandard_pass(llvm.catalogue()?, failure) {
        paragraphs.push(format!("{} is in no default pipeline.", code(name)));
    }
    paragraphs.push(links_for(case, failure, pass).join(" · "));
    Ok(paragraphs.join("\n\n") + "\n")
}

fn links_for(case: &Reproducer, failure: &Failure, pass: &str) -> Vec<String> {
    let mut links = Vec::new();
    if let Some(link) = links::compiler_explorer(case) {
        links.push(format!("[Try it on trunk in Compiler Explorer]({link})"));
    }
    if let Some(witness) = &failure.witness
        && let Ok(module) = case.module.parse()
        && let Some(link) = links::alive2(&module, witness)
    {
        links.push(format!("[Check it in Alive2]({link})"));
    }
    links.push(format!("[Search for duplicates]({})", links::duplicates(failure, pass)));
    links
}

/// `LICM` for `LICMPass`, as titles in the tracker have it.
pub(super) fn short_name(class: &str) -> &str {
    let name = class.split('<').next().unwrap_or(class);
    name.strip_suffix("Pass").unwrap_or(name).trim_start_matches("NewPM")
}

fn describe_build(llvm: &Llvm) -> String {
    match llvm.commit() {
        Some(commit) => format!("{llvm} (commit {commit})"),
        None => llvm.to_string(),
    }
}

/// The title of a report, after the name of the pass.
pub(super) fn symptom(failure: &Failure) -> String {
    let signature = &failure.signature;
    let mut text: String = signature.text.chars().take(MAX_SYMPTOM).collect();
    if text.len() < signature.text.len() {
        text.push('…');
    }
    let text = code(&text);
    let symptom = match signature.kind {
        Kind::Assertion => format!("Assertion {text} failed"),
        Kind::Unreachable if signature.text.is_empty() => "UNREACHABLE executed".into(),
        Kind::Unreachable => format!("UNREACHABLE {text} executed"),
        Kind::FatalError => format!("Fatal error {text}"),
        Kind::Signal => format!("Crash with {text}"),
        Kind::StackOverflow => "Stack overflow".into(),
        Kind::BrokenIr => format!("Verifier failure {text}"),
        Kind::Sanitizer => format!("Sanitizer report {text}"),
        Kind::Miscompile => format!("Miscompile: {}", signature.text),
        Kind::IllegalMotion => format!("Illegal code motion: {}", signature.text),
        Kind::WrongOutput => format!("Wrong output: {}", signature.text),
        Kind::StaleAnalysis => format!("Leaves {} stale", signature.text),
        Kind::FalseFact => format!("False fact: {}", signature.text),
        Kind::Hang => "Hang".into(),
        Kind::OutOfMemory => "Runs out of memory".into(),
    };
    let symptom =
        if signature.left_stale_by.is_some() { format!("Leaves an analysis stale: {symptom}") } else { symptom };
    match signature.caller.as_ref().or(signature.function.as_ref()) {
        Some(place) => format!("{symptom} in {}", code(place)),
        None => symptom,
    }
}

/// What happens, then what LLVM said and the frames that matter.
fn describe_crash(tool: Tool, failure: &Failure) -> Vec<String> {
    let sentence = match failure.signature.kind {
        Kind::Hang => format!("`{tool}` did not finish within the time limit. The stack is where it was stopped."),
        Kind::OutOfMemory => format!("`{tool}` went past the memory limit. The stack is where it was stopped."),
        Kind::BrokenIr => "The input passes the verifier, and the output doesn't:".into(),
        _ => format!("`{tool}` crashes:"),
    };
    let frames = failure.frames_that_matter().enumerate().map(|(depth, frame)| format!("#{depth} {frame}"));
    let log = failure.message.lines().map(String::from).chain(frames).join("\n");
    if log.is_empty() { vec![sentence] } else { vec![sentence, fenced("text", &log)] }
}

/// The IR that comes out, and inputs on which it goes wrong.
fn describe_miscompile(witness: &Witness) -> Vec<String> {
    let is_noise = |line: &&str| line.starts_with("source_filename") || line.starts_with("; ");
    let optimized = witness.optimized.lines().filter(|line| !is_noise(line)).join("\n");
    let sentence = "On these inputs, it does what the original does not allow:";
    vec!["The result:".into(), fenced("llvm", optimized.trim()), sentence.into(), fenced("text", &witness.to_string())]
}

fn describe_consequence(Consequence { command, module, failure }: &Consequence) -> [String; 5] {
    [
        "A later pass fails on the stale analysis, unless `invalidate<all>` comes before it:".into(),
        fenced("console", &format!("$ {command} -S consequence.ll")),
        fenced("llvm", module),
        fenced("text", failure),
        "This shows the stale analysis itself:".into(),
    ]
}

fn describe_analysis(failure: &Failure, evidence: &Evidence) -> [String; 2] {
    let sentence = if failure.signature.kind == Kind::StaleAnalysis {
        "The last printer shows what is still cached. It is right when it is computed afresh for the pass's result."
    } else if evidence.probed.is_some() {
        "The analysis has no printer, so a probe was added. The pass folds the probe's second argument to `false`."
    } else {
        "A run without undefined behaviour contradicts what is printed."
    };
    [sentence.into(), fenced("text", &evidence.to_string())]
}

/// The name of the failing pass, if no default pipeline runs it. Such bugs are of less interest to maintainers.
pub fn nonstandard_pass<'a>(catalogue: &'a Catalogue, failure: &Failure) -> Option<&'a str> {
    // MLIR's tools have no default pipelines.
    if catalogue.standard.is_empty() {
        return None;
    }
    let class = failure.culprit()?;
    let info = catalogue.by_class(class)?;
    // The loop adaptor and `opt` run these without being asked.
    let is_implied = matches!(class, "LoopSimplifyPass" | "LCSSAPass" | "VerifierPass");
    // One class can go by several names.
    let is_run = catalogue.passes.iter().any(|pass| pass.class == class && catalogue.is_standard(&pass.name));
    (!is_implied && !is_run && info.required().is_none()).then_some(&info.name)
}

/// More backticks than `text` has in a row, so that nothing in it can end the code early.
fn backticks(text: &str, minimum: usize) -> String {
    let longest = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(minimum.max(longest + 1))
}

fn fenced(language: &str, text: &str) -> String {
    let fence = backticks(text, 3);
    format!("{fence}{language}\n{}\n{fence}", text.trim_end())
}

fn code(text: &str) -> String {
    let ticks = backticks(text, 1);
    let space = if text.contains('`') { " " } else { "" };
    format!("{ticks}{space}{}{space}{ticks}", text.replace('\n', " "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backticks_in_the_text_cannot_end_the_code() {
        assert_eq!(
            fenced("llvm", "@s = constant [4 x i8] c\"````\"\n"),
            "`````llvm\n@s = constant [4 x i8] c\"````\"\n`````"
        );
        assert_eq!(code("`a' failed"), "`` `a' failed ``");
    }
}
