//! The layout that the idiom files of LLVM IR and of MLIR share. `docs/generator.md` describes it.
//!
//! A file is a list of entries. Each starts with a keyword in the first column, and runs up to the next entry.

use std::fmt::Display;

use itertools::Itertools;
use rustc_hash::FxHashMap;

/// How many names are suggested for an unknown one.
const MAX_SUGGESTIONS: usize = 5;
/// A name counts as a typo of another if at most one letter in this many differs.
const LETTERS_PER_TYPO: usize = 3;

#[derive(Clone, Copy)]
pub struct IdiomFile {
    /// From the top of the repository.
    pub path: &'static str,
    pub text: &'static str,
}

/// Compiles a file under `src/generate/` into the program.
macro_rules! idiom_file {
    ($path:literal) => {
        IdiomFile {
            path: concat!("src/generate/", $path),
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/generate/", $path)),
        }
    };
}
pub(super) use idiom_file;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{path}:{line}: {entry}: {message}")]
pub struct IdiomError {
    path: &'static str,
    line: usize,
    /// Such as "idiom `de-morgan`".
    entry: String,
    message: String,
}

/// Where an entry is defined.
#[derive(Clone, Copy)]
pub struct Origin {
    pub path: &'static str,
    pub line: usize,
    pub keyword: &'static str,
    pub name: &'static str,
}

impl Origin {
    pub fn error(&self, message: impl Display) -> IdiomError {
        self.error_at(self.line, message)
    }

    pub fn error_at(&self, line: usize, message: impl Display) -> IdiomError {
        let entry = format!("{} `{}`", self.keyword, self.name);
        IdiomError { path: self.path, line, entry, message: message.to_string() }
    }
}

/// A line without its indentation and its comment, joined with the lines that continue it.
#[derive(Clone)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

pub struct Entry {
    pub origin: Origin,
    /// What follows the name on the first line.
    pub header: &'static str,
    pub body: Vec<Line>,
}

/// What a header such as `weight 3 pure` says.
pub struct Options {
    pub weight: usize,
    pub tags: Vec<&'static str>,
}

impl Entry {
    /// The weight is 1 unless the header gives one.
    pub fn options(&self, known_tags: &[&str]) -> Result<Options, IdiomError> {
        let mut options = Options { weight: 1, tags: Vec::new() };
        let mut words = self.header.split_whitespace();
        while let Some(word) = words.next() {
            if word == "weight" {
                let weight = words.next().and_then(|number| number.parse().ok());
                options.weight = weight.ok_or_else(|| self.origin.error("expected a number after `weight`"))?;
            } else if known_tags.contains(&word) {
                options.tags.push(word);
            } else {
                let expected = ["weight N"].iter().chain(known_tags).format("` or `");
                return Err(self.origin.error(format!("expected `{expected}` after the name, found `{word}`")));
            }
        }
        Ok(options)
    }

    /// An unmatched brace would make a choice swallow the rest of the text.
    pub fn check_body(&self) -> Result<(), IdiomError> {
        if self.body.is_empty() {
            return Err(self.origin.error("it is empty: its text goes on the lines below"));
        }
        let mut open_lines = Vec::new();
        for line in &self.body {
            for byte in line.text.bytes() {
                if byte == b'{' {
                    open_lines.push(line.number);
                } else if byte == b'}' && open_lines.pop().is_none() {
                    return Err(self.origin.error_at(line.number, "this `}` closes nothing"));
                }
            }
        }
        match open_lines.pop() {
            Some(line) => Err(self.origin.error_at(line, "this `{` is never closed")),
            None => Ok(()),
        }
    }
}

impl IdiomFile {
    /// Splits the file at each line that starts with one of `keywords`. `comment` is what starts a comment.
    pub fn entries(&self, keywords: &[&str], comment: &str) -> Result<Vec<Entry>, IdiomError> {
        let mut entries: Vec<Entry> = Vec::new();
        for (index, whole_line) in self.text.lines().enumerate() {
            let number = index + 1;
            let text = without_comment(whole_line, comment).trim();
            if text.is_empty() {
                continue;
            }
            let (keyword, rest) = first_word(text);
            let (name, header) = first_word(rest);
            let origin = Origin { path: self.path, line: number, keyword, name };
            if keywords.contains(&keyword) && whole_line.starts_with(keyword) {
                if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
                    return Err(origin.error("expected a name of letters, digits and hyphens"));
                }
                entries.push(Entry { origin, header, body: Vec::new() });
            } else if let Some(entry) = entries.last_mut() {
                entry.body.push(Line { number, text: text.into() });
            } else {
                return Err(origin.error(format!("an entry starts with `{}`", keywords.join("` or `"))));
            }
        }
        Ok(entries)
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

fn without_comment<'t>(line: &'t str, comment: &str) -> &'t str {
    for (position, _) in line.match_indices(comment) {
        let is_in_string = line[..position].matches('"').count() % 2 == 1;
        if !is_in_string {
            return &line[..position];
        }
    }
    line
}

pub fn join_lines(lines: &[Line]) -> String {
    lines.iter().map(|line| &line.text).join("\n")
}

/// Joins lines with a comment before each that holds its number, so that [`source_line`] can trace an error back.
pub fn join_numbered_lines(lines: &[Line], comment: &str) -> String {
    lines.iter().map(|line| format!("{comment}{}\n{}", line.number, line.text)).join("\n")
}

/// The line of the file that line `index`, from zero, of an expansion of [`join_numbered_lines`] came from.
pub fn source_line(expanded: &str, index: usize, comment: &str) -> Option<usize> {
    let numbers = expanded.lines().take(index + 1).filter_map(|line| line.strip_prefix(comment)?.parse().ok());
    numbers.last()
}

/// The names that are taken.
#[derive(Default)]
pub struct Names(FxHashMap<(&'static str, &'static str), Origin>);

impl Names {
    pub fn claim(&mut self, origin: Origin) -> Result<(), IdiomError> {
        match self.0.insert((origin.keyword, origin.name), origin) {
            Some(first) => Err(origin.error(format!("the name is already used at {}:{}", first.path, first.line))),
            None => Ok(()),
        }
    }
}

/// One row of `optfuzz generate --list-idioms`.
pub struct IdiomSummary {
    pub origin: Origin,
    /// Its theme, or for MLIR its dialect.
    pub group: &'static str,
}

/// The error for a name that none of `idioms` has.
pub fn unknown_idiom(name: &str, idioms: &[IdiomSummary]) -> anyhow::Error {
    let hint = did_you_mean(name, idioms.iter().map(|idiom| idiom.origin.name));
    anyhow::anyhow!("there is no idiom `{name}`{hint} (--list-idioms lists them all)")
}

/// "; did you mean `a` or `b`?", or nothing if no known name is near.
pub fn did_you_mean<'n>(name: &str, known_names: impl Iterator<Item = &'n str>) -> String {
    let mut near = Vec::new();
    for known in known_names {
        let distance = edit_distance(name, known);
        if distance <= name.len() / LETTERS_PER_TYPO || known.contains(name) {
            near.push((distance, known));
        }
    }
    if near.is_empty() {
        return String::new();
    }
    near.sort();
    let suggestions = near.iter().take(MAX_SUGGESTIONS).map(|(_, known)| known).format("` or `");
    format!("; did you mean `{suggestions}`?")
}

/// Levenshtein's distance.
fn edit_distance(left: &str, right: &str) -> usize {
    let mut previous_row: Vec<usize> = (0..=right.len()).collect();
    for left_byte in left.bytes() {
        let mut row = vec![previous_row[0] + 1];
        for (column, right_byte) in right.bytes().enumerate() {
            let replaced = previous_row[column] + usize::from(left_byte != right_byte);
            row.push(replaced.min(previous_row[column + 1] + 1).min(row[column] + 1));
        }
        previous_row = row;
    }
    previous_row[right.len()]
}
