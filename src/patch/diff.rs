//! Reads a unified diff, whatever is around it: a mail, a commit message, or further patches of a series.

use std::path::{Path, PathBuf};

use itertools::Itertools;

const NO_FILE: &str = "/dev/null";

#[derive(Debug, PartialEq)]
pub struct FileDiff {
    /// Without the prefix that tells the new file from the old.
    pub path: PathBuf,
    pub is_new: bool,
    pub hunks: Vec<Hunk>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hunk {
    /// The number of its first line, in the old file and in the new.
    pub old_start: u32,
    pub start: u32,
    /// What follows `@@`: mostly the start of the function that it is in.
    pub heading: String,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    Kept(String),
    Added(String),
    Removed(String),
}

impl FileDiff {
    /// What the hunks show of the file after the change.
    pub fn text(&self) -> String {
        self.hunks.iter().flat_map(Hunk::new_lines).flat_map(|line| [line, "\n"]).collect()
    }
}

impl Hunk {
    pub fn new_lines(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().filter_map(|line| match line {
            Line::Kept(text) | Line::Added(text) => Some(text.as_str()),
            Line::Removed(_) => None,
        })
    }

    /// Where it starts in a file that has it, which later changes may have moved.
    pub fn start_in(&self, file: &[&str]) -> Option<u32> {
        let wanted = self.new_lines().map(str::trim_end).collect_vec();
        if wanted.is_empty() {
            return Some(self.start);
        }
        let is_wanted = |lines: &[&str]| lines.iter().map(|line| line.trim_end()).eq(wanted.iter().copied());
        let starts = (1u32..).zip(file.windows(wanted.len())).filter(|(_, lines)| is_wanted(lines));
        starts.map(|(start, _)| start).min_by_key(|start| start.abs_diff(self.start))
    }
}

/// Deleted files are left out.
pub fn parse(diff: &str) -> Vec<FileDiff> {
    let mut files: Vec<FileDiff> = Vec::new();
    let mut old_path = Path::new(NO_FILE);
    // How many lines of the old file and of the new the hunk has yet to show.
    let (mut old_left, mut new_left) = (0u32, 0u32);
    for line in diff.lines() {
        let hunk = files.last_mut().and_then(|file| file.hunks.last_mut());
        if let Some(hunk) = hunk
            && let Some(line) = hunk_line(line, old_left, new_left)
        {
            old_left -= u32::from(!matches!(line, Line::Added(_)));
            new_left -= u32::from(!matches!(line, Line::Removed(_)));
            hunk.lines.push(line);
        } else if let Some(name) = line.strip_prefix("--- ") {
            old_path = path_in(name);
        } else if let Some(name) = line.strip_prefix("+++ ") {
            let path = without_prefix(old_path, path_in(name));
            files.push(FileDiff { path, is_new: old_path == Path::new(NO_FILE), hunks: Vec::new() });
        } else if let Some(file) = files.last_mut()
            && let Some((hunk, old_count, new_count)) = hunk_header(line)
        {
            file.is_new |= line.starts_with("@@ -0,0 ");
            (old_left, new_left) = (old_count, new_count);
            file.hunks.push(hunk);
        }
    }
    files.retain(|file| file.path != Path::new(NO_FILE));
    files
}

fn hunk_line(line: &str, old_left: u32, new_left: u32) -> Option<Line> {
    // Editors strip the space from an empty line of context.
    match line.split_at_checked(1).unwrap_or((" ", "")) {
        ("+", text) if new_left > 0 => Some(Line::Added(text.into())),
        ("-", text) if old_left > 0 => Some(Line::Removed(text.into())),
        (" ", text) if old_left > 0 && new_left > 0 => Some(Line::Kept(text.into())),
        _ => None,
    }
}

/// Reads `@@ -START,COUNT +START,COUNT @@ HEADING`, and also returns the two counts.
fn hunk_header(line: &str) -> Option<(Hunk, u32, u32)> {
    let (ranges, heading) = line.strip_prefix("@@ -")?.split_once(" @@")?;
    let range = |text: &str| {
        let (start, count) = text.split_once(',').unwrap_or((text, "1"));
        let (start, count): (u32, u32) = (start.parse().ok()?, count.parse().ok()?);
        // An empty range names the line before it.
        let start = start.checked_add(u32::from(count == 0))?;
        start.checked_add(count).map(|_| (start, count))
    };
    let (old, new) = ranges.split_once(" +")?;
    let ((old_start, old_count), (start, count)) = (range(old)?, range(new)?);
    Some((Hunk { old_start, start, heading: heading.trim().into(), lines: Vec::new() }, old_count, count))
}

fn path_in(header: &str) -> &Path {
    Path::new(header.split('\t').next().unwrap_or(header).trim().trim_matches('"'))
}

/// Git's prefix is `b/`. Two trees that `diff` has compared have the end of their paths in common.
fn without_prefix(old: &Path, new: &Path) -> PathBuf {
    if let Ok(path) = new.strip_prefix("b") {
        return path.into();
    }
    let common = new.iter().rev().zip(old.iter().rev()).take_while(|(new, old)| new == old).count();
    if common == 0 { new.into() } else { new.iter().tail(common).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_series_of_mails_gives_its_files_and_their_lines() {
        let diff = "Subject: x\n--- old/lib/A.cpp\t2026\n+++ new/lib/A.cpp\t2026\n@@ -7,3 +7,2 @@ void f() {\n a\n+++ c;\n--- b\n-d\n\
                    diff --git a/t.ll b/t.ll\n--- /dev/null\n+++ b/t.ll\n@@ -0,0 +1 @@\n+; new\n\
                    --- a/gone.h\n+++ /dev/null\n@@ -1 +0,0 @@\n-x\n-- \nSubject: y\n t.ll | 1 +\n";
        let [source, test] = &parse(diff)[..] else { panic!("{:?}", parse(diff)) };
        let lines = vec![
            Line::Kept("a".into()),
            Line::Added("++ c;".into()),
            Line::Removed("-- b".into()),
            Line::Removed("d".into()),
        ];
        let hunks = vec![Hunk { old_start: 7, start: 7, heading: "void f() {".into(), lines }];
        assert_eq!(*source, FileDiff { path: "lib/A.cpp".into(), is_new: false, hunks });
        assert_eq!((test.path.to_str(), test.is_new, test.text().as_str()), (Some("t.ll"), true, "; new\n"));
    }

    #[test]
    fn a_hunk_is_found_nearest_to_where_it_was() {
        let hunk = &parse("--- a/A.cpp\n+++ b/A.cpp\n@@ -3,2 +3,2 @@\n a\n-old\n+new\n")[0].hunks[0];
        assert_eq!(hunk.start_in(&["a", "new", "", "a", "new\r"]), Some(4));
        assert_eq!(hunk.start_in(&["", "", "a", "old"]), None);
    }
}
