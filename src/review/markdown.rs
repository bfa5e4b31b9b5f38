//! The summary of a review, to be pasted into a pull request.

use indicatif::HumanCount;
use itertools::Itertools;
use similar::TextDiff;

use super::map::SpotKind;
use super::summary::{Conclusion, HunkEntry, SpotEntry, Summary};
use super::tally::Cases;
use crate::report::{code, counted, fenced, printable};

/// GitHub refuses a comment of over 65,536 characters. The JSON has all that these limits leave out.
const MAX_REGRESSIONS: usize = 5;
const MAX_ROWS: usize = 40;
const MAX_LINES: usize = 50;
const MAX_WIDTH: usize = 160;

impl Summary {
    pub fn markdown(&self) -> String {
        let mut paragraphs = vec![format!("## optfuzz review: {}", self.headline())];
        if self.verdict != Conclusion::NoCodeChanged {
            paragraphs.push(self.overview());
            let further_gaps = self.gaps.iter().skip(usize::from(self.verdict == Conclusion::Incomplete));
            paragraphs.extend(further_gaps.map(|gap| format!("> Also, {gap}.")));
            paragraphs.extend(self.notes.iter().map(|note| format!("> {note}")));
            paragraphs.extend(self.describe_regressions());
            paragraphs.extend(self.describe_hunks());
            paragraphs.extend(self.describe_differences());
            paragraphs.extend(self.describe_other_failures());
        }
        paragraphs.join("\n\n") + "\n"
    }

    fn headline(&self) -> String {
        match self.verdict {
            Conclusion::Regression => counted(self.regressions.len() as u64, "regression"),
            Conclusion::NoCodeChanged => "the patch changes no code of LLVM's".into(),
            Conclusion::NothingFound => "nothing found, and every changed line with code ran".into(),
            Conclusion::Incomplete => format!("nothing found, but {}", self.gaps.iter().take(1).format("")),
        }
    }

    fn overview(&self) -> String {
        let reach = match self.through_patch {
            Some(Cases { cases, conclusive, .. }) => format!(
                "{} ran changed code, and {} of those were compared conclusively with their input.",
                HumanCount(cases),
                HumanCount(conclusive)
            ),
            None => "How many ran changed code is not known.".into(),
        };
        let Summary { cases, seconds, llvm, seed, .. } = self;
        format!("{} in {seconds:.0} s on {} (`--seed {seed}`). {reach}", counted(*cases, "case"), llvm.name())
    }

    fn describe_regressions(&self) -> Vec<String> {
        let mut paragraphs = Vec::new();
        for (index, regression) in self.regressions.iter().enumerate() {
            paragraphs.push(format!("### {}", regression.title));
            let mut sentences = vec![format!("Found after {:.0} s.", regression.seconds)];
            sentences.extend(self.baseline.as_ref().map(|_| "The baseline does not fail so.".into()));
            sentences.extend((!regression.reduced).then(|| "Its reduction was not finished.".into()));
            if let Some(test) = regression.lit_test.as_ref().and_then(|path| path.strip_prefix(&self.folder).ok()) {
                sentences.push(format!("Its lit test is {}.", code(&test.to_string_lossy())));
            }
            paragraphs.push(sentences.join(" "));
            if index < MAX_REGRESSIONS {
                paragraphs.push(excerpt("llvm", &regression.case));
                paragraphs.extend((!regression.message.is_empty()).then(|| excerpt("text", &regression.message)));
            }
        }
        paragraphs
    }

    fn describe_hunks(&self) -> Vec<String> {
        let mut rows = vec![
            "| Hunk | Cases | Conclusive | Unlike the baseline | Reached |".to_owned(),
            "|---|--:|--:|--:|---|".into(),
        ];
        rows.extend(first(MAX_ROWS, self.hunks.iter().map(|hunk| self.row(hunk)), "| "));
        let mut paragraphs = vec!["### Changed code".into(), rows.join("\n")];
        let lists = [
            (Some(false), "These never ran:"),
            (None, "No code of their own was found for these, so they cannot be seen to run:"),
        ];
        for (reached, introduction) in lists {
            let spots = self.hunks.iter().flat_map(|hunk| hunk.watched.iter().map(move |spot| (hunk, spot)));
            let item = |(hunk, spot): (&HunkEntry, &SpotEntry)| {
                format!(
                    "- {} {}",
                    code(&format!("{}:{}", file_name(hunk), spot.line)),
                    code(&printable(&spot.text, MAX_WIDTH))
                )
            };
            let items = first(MAX_ROWS, spots.filter(|(_, spot)| spot.reached == reached).map(item), "- ");
            if !items.is_empty() {
                paragraphs.extend([introduction.into(), items.join("\n")]);
            }
        }
        paragraphs
    }

    fn row(&self, hunk: &HunkEntry) -> String {
        let lines = [hunk.first_line, hunk.last_line].iter().dedup().join("-");
        let name = code(&format!("{}:{lines}", file_name(hunk)));
        let cells = match hunk.cases {
            Some(Cases { cases, conclusive, differing }) => {
                let differing = if self.baseline.is_some() { HumanCount(differing).to_string() } else { String::new() };
                [name, HumanCount(cases).to_string(), HumanCount(conclusive).to_string(), differing, reach(hunk)]
            }
            None => [name, String::new(), String::new(), String::new(), "Not watched: no code of it was found".into()],
        };
        format!("| {} |", cells.iter().map(|cell| cell.replace('|', "\\|")).join(" | "))
    }

    fn describe_differences(&self) -> Vec<String> {
        if self.baseline.is_none() {
            return Vec::new();
        }
        let differing = self.differing.saturating_sub(self.fixed);
        let mut sentences = vec![match differing {
            0 => "No case that both builds finish had another result than the baseline's.".into(),
            _ => format!("{} had another result than the baseline's.", counted(differing, "case")),
        }];
        if differing > 0 && self.differences.is_empty() {
            sentences
                .push("None that was tried again gave a steady difference, so a pass may not be deterministic.".into());
        }
        if self.fixed > 0 {
            sentences.push(format!("{} crashed only the baseline.", counted(self.fixed, "case")));
        }
        let mut paragraphs = vec!["### What else changed".into(), sentences.join(" ")];
        for difference in &self.differences {
            let diff = TextDiff::from_lines(&difference.before, &difference.after);
            let diff = diff.unified_diff().header("baseline", "patched").to_string();
            paragraphs.extend([excerpt("llvm", &difference.case), excerpt("diff", &diff)]);
        }
        paragraphs
    }

    fn describe_other_failures(&self) -> Vec<String> {
        let mut items = Vec::new();
        for other in &self.other_failures {
            items.push(format!("- {} ({}): {}", other.title, counted(other.cases, "case"), other.reason));
        }
        for (reason, &count) in &self.unconfirmed {
            items.push(format!("- {} set aside: {reason}", counted(count, "failure")));
        }
        if items.is_empty() {
            return items;
        }
        vec![
            "<details><summary>Failures that are not this patch's</summary>".into(),
            first(MAX_ROWS, items.into_iter(), "- ").join("\n"),
            "</details>".into(),
        ]
    }
}

fn reach(hunk: &HunkEntry) -> String {
    let kinds = [
        (SpotKind::Line, "line", ""),
        (SpotKind::Neighbour, "statement", " next to a change without code"),
        (SpotKind::Guard, "condition", " before a change without code"),
        (SpotKind::Function, "function", " entered"),
        (SpotKind::Caller, "caller", " of an inlined function entered"),
    ];
    let mut parts = Vec::new();
    for (kind, noun, rest) in kinds {
        let watched =
            hunk.watched.iter().filter(|spot| spot.kind == kind).filter_map(|spot| spot.reached).collect_vec();
        if !watched.is_empty() {
            let reached = watched.iter().filter(|&&reached| reached).count();
            parts.push(format!("{reached} of {}{rest}", counted(watched.len() as u64, noun)));
        }
    }
    parts.join(", ")
}

fn file_name(hunk: &HunkEntry) -> String {
    printable(&hunk.file.file_name().unwrap_or_default().to_string_lossy(), MAX_WIDTH)
}

/// If there are more, a last line says so after `marker`.
fn first(limit: usize, mut lines: impl Iterator<Item = String>, marker: &str) -> Vec<String> {
    let mut shown = lines.by_ref().take(limit).collect_vec();
    let left = lines.count();
    shown.extend((left > 0).then(|| format!("{marker}… and {left} more")));
    shown
}

fn excerpt(language: &str, text: &str) -> String {
    // A RUN line is of no use unless it is whole.
    let lines =
        text.lines().map(|line| printable(line, if line.contains("RUN:") { usize::MAX } else { 2 * MAX_WIDTH }));
    fenced(language, &first(MAX_LINES, lines, "").join("\n"))
}
