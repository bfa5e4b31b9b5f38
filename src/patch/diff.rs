//! Reads a unified diff, whatever is around it: a mail, a commit message, or further patches of a series.

use std::path::{Path, PathBuf};

use itertools::Itertools;

const NO_FILE: &str = "/dev/null";
/// How git announces the changes that have no hunks.
const WITHOUT_HUNKS: &[&str] = &[
    "rename to ",
    "copy to ",
    "new mode ",
    "new file mode ",
    "deleted file mode ",
    "Binary files ",
    "GIT binary patch",
];
/// How many unchanged lines usually end a hunk.
const CONTEXT: u32 = 3;

#[derive(Debug, PartialEq)]
pub struct FileDiff {
    /// Without the prefix that tells the new file from the old.
    pub path: PathBuf,
    pub is_new: bool,
    pub is_deleted: bool,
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

impl Line {
    pub fn text(&self) -> &str {
        let (Line::Kept(text) | Line::Added(text) | Line::Removed(text)) = self;
        text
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
            // Without context, only the old lines can tell.
            let old = file.iter().skip(self.old_start.saturating_sub(1) as usize);
            let is_unapplied = self.lines.iter().map(Line::text).eq(old.copied().take(self.lines.len()));
            return (!is_unapplied).then_some(self.start);
        }
        let is_wanted = |lines: &[&str]| lines.iter().map(|line| line.trim_end()).eq(wanted.iter().copied());
        let starts = (1u32..).zip(file.windows(wanted.len())).filter(|(_, lines)| is_wanted(lines));
        starts.map(|(start, _)| start).min_by_key(|start| start.abs_diff(self.start))
    }
}

#[derive(Debug, Default)]
pub struct Diff {
    pub files: Vec<FileDiff>,
    /// What it does not show of the change, each as the end of a sentence.
    pub omissions: Vec<String>,
    /// Whether it renames a file, or changes a mode or a binary file.
    pub has_other_changes: bool,
}

pub fn parse(diff: &str) -> Diff {
    let diff = console::strip_ansi_codes(diff);
    let mut omissions = Vec::new();
    let mut is_cut_short = false;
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
            let is_deleted = path_in(name) == Path::new(NO_FILE);
            let path = if is_deleted {
                old_path.strip_prefix("a").unwrap_or(old_path).into()
            } else {
                without_prefix(old_path, path_in(name))
            };
            files.push(FileDiff { path, is_new: old_path == Path::new(NO_FILE), is_deleted, hunks: Vec::new() });
        } else if let Some(file) = files.last_mut()
            && let Some((hunk, old_count, new_count)) = hunk_header(line)
        {
            file.is_new |= line.starts_with("@@ -0,0 ");
            is_cut_short |= old_left != new_left;
            (old_left, new_left) = (old_count, new_count);
            file.hunks.push(hunk);
        } else if line.starts_with("Only in ") && super::is_source(Path::new(line)) {
            omissions.push("the diff leaves out a new or a deleted source, which `diff -N` would show".into());
        }
    }
    // Editors drop empty lines of context from the end, and those count for both files.
    if is_cut_short || old_left != new_left || new_left > CONTEXT {
        omissions.push("the diff ends in the middle of a hunk".into());
    }
    omissions.dedup();
    let has_other_changes = diff.lines().any(|line| WITHOUT_HUNKS.iter().any(|start| line.starts_with(start)));
    Diff { files, omissions, has_other_changes }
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
        let [source, test, deleted] = &parse(diff).files[..] else { panic!("{:?}", parse(diff)) };
        let lines = vec![
            Line::Kept("a".into()),
            Line::Added("++ c;".into()),
            Line::Removed("-- b".into()),
            Line::Removed("d".into()),
        ];
        let hunks = vec![Hunk { old_start: 7, start: 7, heading: "void f() {".into(), lines }];
        assert_eq!(*source, FileDiff { path: "lib/A.cpp".into(), is_new: false, is_deleted: false, hunks });
        assert!(deleted.is_deleted && deleted.path == Path::new("gone.h"));
        assert_eq!((test.path.to_str(), test.is_new, test.text().as_str()), (Some("t.ll"), true, "; new\n"));
    }

    #[test]
    fn colours_are_ignored_and_what_is_missing_is_said() {
        let whole = "--- a/A.cpp\n+++ b/A.cpp\n@@ -1,2 +1,2 @@\n a\n-old\n+new\n";
        assert_eq!(parse(&whole.replace("+new", "\x1b[32m+new\x1b[m")).files, parse(whole).files);
        let omissions = |diff: &str| parse(diff).omissions.len();
        assert_eq!([whole, &whole.replace("+new\n", ""), "Only in new/lib: B.cpp\n"].map(omissions), [0, 1, 1]);
    }

    #[test]
    fn a_removal_without_context_is_not_in_a_file_that_still_has_its_lines() {
        let hunk = &parse("--- a/A.cpp\n+++ b/A.cpp\n@@ -2 +1,0 @@\n-old\n").files[0].hunks[0];
        assert_eq!([hunk.start_in(&["a", "old", "b"]), hunk.start_in(&["a", "b"])], [None, Some(2)]);
    }

    #[test]
    fn a_hunk_is_found_nearest_to_where_it_was() {
        let hunk = &parse("--- a/A.cpp\n+++ b/A.cpp\n@@ -3,2 +3,2 @@\n a\n-old\n+new\n").files[0].hunks[0];
        assert_eq!(hunk.start_in(&["a", "new", "", "a", "new\r"]), Some(4));
        assert_eq!(hunk.start_in(&["", "", "a", "old"]), None);
    }
}
