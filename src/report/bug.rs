//! A bug report in Markdown, to be pasted into LLVM's tracker as it is.

use anyhow::Result;
use itertools::Itertools;

use super::links;
use crate::case::{Catalogue, Reproducer, Tool};
use crate::check::{Consequence, Evidence, Failure, Kind, Oracle, Witness, names};
use crate::exec::{Limits, Llvm};
use crate::reduce::Reduced;

/// GitHub cuts a title off at 256 characters.
const MAX_SYMPTOM: usize = 160;
pub(super) const NOT_BY_DEFAULT: &str = " is in no default pipeline.";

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
    let mut paragraphs =
        vec![format!("# {project}{}", title(failure)), format!("{origin} It reproduces on {}.", describe_build(llvm))];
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
        paragraphs.extend(describe_miscompile(witness, language));
    } else if failure.signature.kind.is_wrong_result() {
        let result = llvm.target().result(&mut Oracle::new(llvm, Limits::default()), case)?.unwrap_or_default();
        paragraphs.extend(["The result:".into(), fenced(language, &result), failure.message.clone()]);
    } else {
        paragraphs.extend(describe_crash(tool, failure, &what_it_prints(llvm, case, failure)?));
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
        paragraphs.push(format!("{}{NOT_BY_DEFAULT}", code(name)));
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

pub fn title(failure: &Failure) -> String {
    format!("[{}] {}", failure.culprit().map_or("opt", short_name), symptom(failure))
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
    let words = unmasked(failure);
    let mut text: String = words.chars().take(MAX_SYMPTOM).collect();
    if text.len() < words.len() {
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
        Kind::Hang => "Does not terminate".into(),
        Kind::OutOfMemory => "Runs out of memory".into(),
    };
    let symptom =
        if signature.left_stale_by.is_some() { format!("Leaves an analysis stale: {symptom}") } else { symptom };
    // A hang is stopped anywhere, but the outermost function of its pass is the same each time.
    let own_frames = failure.frames_that_matter().filter(|frame| !names::is_generic(frame)).collect_vec();
    let outermost = own_frames.iter().rfind(|frame| !frame.ends_with("::run")).or(own_frames.last());
    let running = outermost.copied().or(failure.pass.as_ref()).filter(|_| signature.kind.is_runaway());
    match signature.caller.as_ref().or(signature.function.as_ref()).or(running) {
        Some(place) => format!("{symptom} in {}", code(place)),
        None => symptom,
    }
}

/// What LLVM has said, with the names and numbers that a signature has `_` for. Others search for that.
fn unmasked(failure: &Failure) -> &str {
    let masked = &failure.signature.text;
    let mut lines =
        failure.message.lines().map(|line| line.split_once("LLVM ERROR: ").map_or(line, |(_, error)| error));
    let is_source = |line: &&str| names::message(line).trim_start_matches("_ op ") == masked;
    // The rest of "Cannot select" is addresses.
    lines.find(is_source).filter(|line| names::unselected(line).is_none()).map_or(masked, str::trim)
}

/// What the reader of a report sees on running a case: LLVM's last words and the frames that matter, or the witness.
pub fn what_it_prints(llvm: &Llvm, case: &Reproducer, failure: &Failure) -> Result<String> {
    let mut message = failure.message.clone();
    // The pass was blamed with `-verify-each`, which the command may lack.
    if failure.signature.kind == Kind::BrokenIr && case.command.verifying_each() != case.command {
        message = Oracle::new(llvm, Limits::default()).last_words(&case.module, &case.command)?.unwrap_or(message);
    }
    let frames = failure.frames_that_matter().enumerate().map(|(depth, frame)| format!("#{depth} {frame}"));
    Ok(message.lines().map(String::from).chain(frames).join("\n"))
}

fn describe_crash(tool: Tool, failure: &Failure, log: &str) -> Vec<String> {
    let (sentence, introduction) = match failure.signature.kind {
        Kind::Hang => (format!("`{tool}` did not finish within the time limit"), ". This is where it was stopped:"),
        Kind::OutOfMemory => (format!("`{tool}` went past the memory limit"), ". This is where it was stopped:"),
        Kind::BrokenIr => ("The input passes the verifier, and the output doesn't".into(), ":"),
        _ => (format!("`{tool}` crashes"), ":"),
    };
    if log.is_empty() { vec![sentence + "."] } else { vec![sentence + introduction, fenced("text", log)] }
}

/// The IR that comes out, and inputs on which it goes wrong.
fn describe_miscompile(witness: &Witness, language: &str) -> Vec<String> {
    let is_noise = |line: &&str| line.starts_with("source_filename") || line.starts_with("; ");
    let optimized = witness.optimized.lines().filter(|line| !is_noise(line)).join("\n");
    let sentence = "On these inputs, it does what the original does not allow:";
    vec![
        "The result:".into(),
        fenced(language, optimized.trim()),
        sentence.into(),
        fenced("text", &witness.to_string()),
    ]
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
    // One class can go by several names.
    let is_run = catalogue.passes.iter().any(|pass| pass.class == class && catalogue.is_run_by_default(&pass.name));
    (!is_run && info.required().is_none()).then_some(&info.name)
}

/// More backticks than `text` has in a row, so that nothing in it can end the code early.
fn backticks(text: &str, minimum: usize) -> String {
    let longest = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(minimum.max(longest + 1))
}

pub fn fenced(language: &str, text: &str) -> String {
    let fence = backticks(text, 3);
    format!("{fence}{language}\n{}\n{fence}", text.trim_end())
}

pub fn code(text: &str) -> String {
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
