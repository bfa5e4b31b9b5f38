//! A bug report in Markdown, to be pasted into LLVM's tracker as it is.

use anyhow::Result;
use itertools::Itertools;

use super::links;
use crate::case::{Catalogue, Reproducer, Tool};
use crate::llvm::{Limits, Llvm};
use crate::oracle::{Failure, Kind, Oracle, Witness};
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
    let pass = failure.pass.as_deref().map_or("opt", short_name);
    let (tool, file) = (case.command.tool, case.command.tool.file("reduced"));
    let (project, language) = match tool {
        Tool::Opt => ("", "llvm"),
        Tool::MlirOpt => ("[mlir]", "mlir"),
        Tool::FirOpt => ("[flang]", "mlir"),
    };
    let mut paragraphs = vec![
        format!("# {project}[{pass}] {}", symptom(failure)),
        format!("{origin} It reproduces on {}.", build(llvm)),
        fenced("console", &format!("$ {} {}", llvm.as_typed(&case.command), tool.reading(&file))),
        fenced(language, &case.module),
    ];
    if failure.signature.kind == Kind::IllegalMotion {
        let result = Oracle::new(llvm, Limits::default()).custom_syntax(&case.module, &case.command)?;
        paragraphs.extend([
            "The result:".into(),
            fenced(language, &result.unwrap_or_default()),
            failure.message.clone(),
        ]);
    } else {
        paragraphs.extend(failure.witness.as_ref().map_or_else(|| outcome(tool, failure).collect(), miscompile));
    }
    if let Some(analysis) = stale_analysis {
        let (name, invalidate) = (code(analysis), code(&format!("invalidate<{analysis}>")));
        paragraphs
            .push(format!("It needs a cached {name}, which may be stale: {invalidate} between the passes hides it."));
    }
    paragraphs.extend(failure.excuse().map(|reason| format!("This may not be a bug: {reason}.")));
    if let Some(name) = nonstandard_pass(llvm.catalogue()?, failure) {
        paragraphs.push(format!("{} is in no default pipeline.", code(name)));
    }
    let explorer = links::compiler_explorer(case).map(|link| format!("[Try it on trunk in Compiler Explorer]({link})"));
    let alive = failure.witness.as_ref().and_then(|it| links::alive2(&case.module.parse().ok()?, it));
    let alive = alive.map(|link| format!("[Check it in Alive2]({link})"));
    let duplicates = format!("[Search for duplicates]({})", links::duplicates(failure, pass));
    paragraphs.push(explorer.into_iter().chain(alive).chain([duplicates]).join(" · "));
    Ok(paragraphs.join("\n\n") + "\n")
}

/// `LICM` for `LICMPass`, as titles in the tracker have it.
pub(super) fn short_name(class: &str) -> &str {
    let name = class.split('<').next().unwrap_or(class);
    name.strip_suffix("Pass").unwrap_or(name).trim_start_matches("NewPM")
}

fn build(llvm: &Llvm) -> String {
    llvm.commit().map_or_else(|| llvm.to_string(), |commit| format!("{llvm} (commit {commit})"))
}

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
        Kind::Hang => "Hang".into(),
        Kind::OutOfMemory => "Runs out of memory".into(),
    };
    match signature.caller.as_ref().or(signature.function.as_ref()) {
        Some(place) => format!("{symptom} in {}", code(place)),
        None => symptom,
    }
}

/// What happens, then what LLVM said and the frames that matter.
fn outcome(tool: Tool, failure: &Failure) -> impl Iterator<Item = String> {
    let sentence = match failure.signature.kind {
        Kind::Hang => format!("`{tool}` did not finish within the time limit. The stack is where it was stopped."),
        Kind::OutOfMemory => format!("`{tool}` went past the memory limit. The stack is where it was stopped."),
        Kind::BrokenIr => "The input passes the verifier, and the output doesn't:".into(),
        _ => format!("`{tool}` crashes:"),
    };
    let frames = failure.frames_that_matter().enumerate().map(|(depth, frame)| format!("#{depth} {frame}"));
    let log = failure.message.lines().map(String::from).chain(frames).join("\n");
    [sentence].into_iter().chain((!log.is_empty()).then(|| fenced("text", &log)))
}

/// The IR that comes out, and inputs on which it goes wrong.
fn miscompile(witness: &Witness) -> Vec<String> {
    let is_noise = |line: &&str| line.starts_with("source_filename") || line.starts_with("; ");
    let optimized = witness.optimized.lines().filter(|it| !is_noise(it)).join("\n");
    let sentence = "On these inputs, it does what the original does not allow:";
    vec!["The result:".into(), fenced("llvm", optimized.trim()), sentence.into(), fenced("text", &witness.to_string())]
}

/// The name of the failing pass, if no default pipeline runs it. Such bugs are of less interest to maintainers.
pub fn nonstandard_pass<'a>(catalogue: &'a Catalogue, failure: &Failure) -> Option<&'a str> {
    // MLIR's tools have no default pipelines.
    let class = failure.pass.as_deref().filter(|_| !catalogue.tool.is_mlir())?;
    let info = catalogue.by_class(class)?;
    // The loop adaptor runs these two itself, and one class can go by several names.
    let is_implied = matches!(class, "LoopSimplifyPass" | "LCSSAPass" | "VerifierPass");
    let is_run = catalogue.passes.iter().any(|it| it.class == class && catalogue.is_standard(&it.name));
    (!is_implied && !is_run && info.required().is_none()).then_some(&info.name)
}

/// More backticks than `text` has in a row, so that nothing in it can end the code early.
fn backticks(text: &str, least: usize) -> String {
    let longest = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

fn fenced(language: &str, text: &str) -> String {
    let fence = backticks(text, 3);
    format!("{fence}{language}\n{}\n{fence}", text.trim_end())
}

fn code(text: &str) -> String {
    let (ticks, space) = (backticks(text, 1), if text.contains('`') { " " } else { "" });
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
