//! The part of a report that says who can hit the bug.

use itertools::Itertools;

use super::bug::{NOT_BY_DEFAULT, fenced, short_name};
use crate::check::Failure;
use crate::store::{Rank, Tier};

/// They show in no rendering, and let a later ranking replace what is between them.
const START: &str = "<!-- rank -->\n";
const END: &str = "<!-- end of rank -->\n\n";

/// The report with this section after its first sentences.
pub fn with_rank(report: &str, rank: &Rank, failure: &Failure) -> String {
    let mut report = match report.split_once(START).zip(report.split_once(END)) {
        Some(((before, _), (_, after))) => format!("{before}{after}"),
        None => report.into(),
    };
    if rank.plain.is_some() {
        report = report.split_inclusive("\n\n").filter(|paragraph| !paragraph.contains(NOT_BY_DEFAULT)).collect();
    }
    if let (Some(old), Some(new), None) = (&failure.pass, rank.culprit(), &failure.signature.left_stale_by) {
        report = report.replacen(&format!("[{}]", short_name(old)), &format!("[{}]", short_name(new)), 1);
    }
    let paragraphs = paragraphs(rank, &report);
    let Some((start, _)) = report.match_indices("\n\n").nth(1).filter(|_| !paragraphs.is_empty()) else {
        return report;
    };
    report.insert_str(start + 2, &format!("{START}{}\n{END}", paragraphs.join("\n\n")));
    report
}

fn paragraphs(rank: &Rank, report: &str) -> Vec<String> {
    let mut paragraphs = Vec::new();
    let mut sentences = Vec::new();
    if let Some(class) = &rank.left_dangling_by {
        let pass = short_name(class);
        sentences
            .push(format!("{pass} seems to delete a value that is still used: the verifier crashes on its result."));
    }
    sentences.extend(releases(rank));
    if !rank.oddities.is_empty() {
        sentences.push(format!("The IR has {}, which front ends seldom emit.", rank.oddities.iter().format(" and ")));
    }
    if !sentences.is_empty() {
        paragraphs.push(sentences.join(" "));
    }
    if let Some(plain) = &rank.plain {
        let what =
            if rank.tier == Tier::DefaultPipeline { "A default pipeline" } else { "A pass that runs by default" };
        let module = fenced("llvm", &plain.module);
        let command = |file: &str| {
            let input = if plain.command.starts_with("llc ") { format!("{file} -o -") } else { format!("-S {file}") };
            fenced("console", &format!("$ {} {input}", plain.command))
        };
        if report.contains(&module) {
            paragraphs.extend([format!("{what} shows it, on the IR below:"), command("reduced.ll")]);
        } else {
            paragraphs.extend([format!("{what} shows it, on this IR:"), command("plain.ll"), module]);
        }
        paragraphs.extend((!plain.message.is_empty()).then(|| fenced("text", &plain.message)));
        paragraphs.push("This is the smallest case:".into());
    }
    paragraphs
}

fn releases(rank: &Rank) -> Option<String> {
    let versions = |fails| {
        rank.releases.iter().filter(|release| release.fails == fails).map(|release| &release.version).join(", ")
    };
    let (failing, passing) = (versions(true), versions(false));
    Some(match (failing.is_empty(), passing.is_empty()) {
        (true, true) => return None,
        (true, false) => format!("Builds without assertions ({passing}) do not fail."),
        (false, true) => format!("Builds without assertions fail too ({failing})."),
        (false, false) => format!("Of the builds without assertions, these fail: {failing}. These do not: {passing}."),
    })
}

#[test]
fn the_title_names_the_pass_that_has_left_a_value_dangling() {
    let failure = Failure::in_output(crate::check::Kind::Signal, "SIGSEGV", String::new()).blaming("ADCEPass");
    let rank = Rank {
        tier: Tier::DefaultPass,
        plain: None,
        oddities: Vec::new(),
        releases: Vec::new(),
        transform: None,
        left_dangling_by: Some("BDCEPass".into()),
        same_cause: Vec::new(),
    };
    let report = with_rank("# [ADCE] Crash\n\nFound by a fuzzer.\n\nThe case.\n", &rank, &failure);
    assert!(report.starts_with("# [BDCE] Crash\n") && report.contains("BDCE seems to delete a value"), "{report}");
    assert_eq!(with_rank(&report, &rank, &failure), report);
}
