//! What a hunt concentrates on: passes, named as such or by the source files or the diff that someone is working on.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use tempfile::TempDir;

use crate::case::{Catalogue, Language, Tool, commands_in};
use crate::check::Oracle;
use crate::exec::{Limits, Llvm};
use crate::target::Choice;

const SOURCES: &[&str] = &["cpp", "cc", "h", "inc", "def"];
const BINARY: &[&str] = &["bc", "mlirbc"];

#[derive(Default)]
pub struct Focus {
    pub passes: Vec<String>,
    /// The tests that a diff touches.
    pub seeds: Vec<PathBuf>,
    /// Holds those that exist only in the diff.
    extracted: Option<TempDir>,
}

/// One file in a diff.
#[derive(Debug, PartialEq)]
struct Change {
    path: PathBuf,
    is_new: bool,
    /// What the hunks show of the file after the change.
    text: String,
}

impl Focus {
    /// No pass has a dot or a slash in its name.
    fn is_pass(word: &str) -> bool {
        word != "-" && !word.contains(['.', '/'])
    }

    /// Loads LLVM, having it look for the passes among `words`, which may be a plugin's.
    pub fn load(choice: &mut Choice, words: &[String]) -> Result<(Llvm, Focus)> {
        choice.passes.extend(words.iter().filter(|word| Focus::is_pass(word)).cloned());
        let llvm = choice.load().inspect(Llvm::announce)?;
        let focus = Focus::new(&llvm, words)?;
        Ok((llvm, focus))
    }

    fn new(llvm: &Llvm, words: &[String]) -> Result<Focus> {
        let mut focus = Focus::default();
        for word in words {
            if Focus::is_pass(word) {
                focus.passes.push(word.clone());
            } else {
                focus.add_file(llvm, Path::new(word)).with_context(|| format!("cannot focus on {word}"))?;
            }
        }
        focus.passes = focus.passes.into_iter().unique().collect();
        // A test may be meant to fail, or need a target that this build lacks.
        let mut oracle = Oracle::new(llvm, Limits::default());
        focus.seeds.retain(|test| {
            let usable = llvm.target().check_seeds(&mut oracle, std::slice::from_ref(test));
            usable.inspect_err(|error| tracing::warn!("not a seed: {error:#}")).is_ok()
        });
        if !words.iter().all(|word| Focus::is_pass(word)) {
            tracing::info!("focusing on {}, with {} of the tests as seeds", focus.passes.join(","), focus.seeds.len());
        }
        Ok(focus)
    }

    fn add_file(&mut self, llvm: &Llvm, path: &Path) -> Result<()> {
        let changes = if has_extension(path, SOURCES) || is_test(path, llvm.tool()) {
            vec![Change { path: path.into(), is_new: false, text: String::new() }]
        } else {
            ensure!(!has_extension(path, BINARY), "it is bitcode: give it as a seed");
            changes(&crate::case::read_text(path)?)
        };
        ensure!(!changes.is_empty(), "it is neither a source file nor a unified diff");
        // A diff's paths start at the top of a checkout, or at its `llvm`.
        let places = [Some(std::path::absolute(path)?), Some(std::env::current_dir()?), llvm.source()];
        let roots = places.iter().flatten().flat_map(|place| place.ancestors()).collect_vec();
        let catalogue = llvm.catalogue()?;
        let before = self.passes.len() + self.seeds.len();
        for Change { path, is_new, text } in changes {
            let found = find_under(&roots, &path);
            let text = found.as_deref().and_then(read).unwrap_or(text);
            if has_extension(&path, SOURCES) {
                self.passes.extend(llvm.target().passes_behind(found.as_ref().unwrap_or(&path), &text, catalogue));
            } else if is_test(&path, llvm.tool()) {
                self.passes.extend(passes_run_by(&text, catalogue));
                match found {
                    Some(found) => self.seeds.push(found),
                    None if is_new => self.extract(&text, llvm.tool())?,
                    None => tracing::warn!("cannot find {}: run this in LLVM's checkout", path.display()),
                }
            }
        }
        ensure!(self.passes.len() + self.seeds.len() > before, "it leads to no pass and no test: name the passes");
        Ok(())
    }

    fn extract(&mut self, test: &str, tool: Tool) -> Result<()> {
        let folder = match self.extracted.take() {
            Some(folder) => folder,
            None => tempfile::tempdir().context(crate::files::CannotWrite::Temporary)?,
        };
        let path = self.extracted.insert(folder).path().join(tool.file(self.seeds.len()));
        fs::write(&path, test)?;
        self.seeds.push(path);
        Ok(())
    }
}

/// The file that a path in a diff stands for. Git puts `b/` before it, or another prefix, or none.
fn find_under(roots: &[&Path], path: &Path) -> Option<PathBuf> {
    let without_prefix: PathBuf = path.components().skip(1).collect();
    for name in [path, &without_prefix] {
        for root in roots {
            let file = root.join(name);
            if file.is_file() {
                return Some(file);
            }
        }
    }
    None
}

fn is_test(path: &Path, tool: Tool) -> bool {
    Language::of_file(path) == Some(tool.language) && !has_extension(path, BINARY)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own == *extension))
}

fn read(path: &Path) -> Option<String> {
    crate::case::read_text(path).ok()
}

fn changes(diff: &str) -> Vec<Change> {
    let mut changes: Vec<Change> = Vec::new();
    // How many lines of the new file the hunk has yet to show.
    let mut left: usize = 0;
    for line in diff.lines() {
        if left > 0
            && let Some(change) = changes.last_mut()
        {
            // Editors strip the space from an empty line of context.
            let shown = if line.is_empty() { Some("") } else { line.strip_prefix(['+', ' ']) };
            if let Some(shown) = shown {
                change.text.extend([shown, "\n"]);
                left -= 1;
            }
        } else if let Some(name) = line.strip_prefix("+++ ") {
            let path = name.split('\t').next().unwrap_or(name).trim().trim_matches('"').into();
            changes.push(Change { path, is_new: false, text: String::new() });
        } else if let Some(ranges) = line.strip_prefix("@@ -")
            && let Some(change) = changes.last_mut()
        {
            // A hunk starts with `@@ -START,COUNT +START,COUNT @@`, where a count of one may be left out.
            let new_range = ranges.split(' ').nth(1).unwrap_or_default();
            left = new_range.split_once(',').map_or(1, |(_, count)| count.parse().unwrap_or(0));
            change.is_new = ranges.starts_with("0,0 ");
        }
    }
    changes
}

fn passes_run_by(test: &str, catalogue: &Catalogue) -> Vec<String> {
    let commands = commands_in(test, catalogue.tool).flatten().collect_vec();
    let names = commands.iter().flat_map(|command| command.pipeline.passes()).map(|pass| &pass.name);
    names.filter(|&name| catalogue.transforms().any(|pass| pass.name == *name)).map(ToString::to_string).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diff_lists_its_files_and_the_text_of_new_ones() {
        let diff = "Subject: x\n--- a/A.cpp\t2026\n+++ b/A.cpp\t2026\n@@ -1,2 +1,2 @@\n a\n-b\n+++ c;\n\
                    diff --git a/t.ll b/t.ll\n--- /dev/null\n+++ b/t.ll\n@@ -0,0 +1 @@\n+; new\n\
                    -- \nSubject: y\n t.ll | 1 +\n";
        let change = |path: &str, is_new, text: &str| Change { path: path.into(), is_new, text: text.into() };
        assert_eq!(changes(diff), [change("b/A.cpp", false, "a\n++ c;\n"), change("b/t.ll", true, "; new\n")]);
    }
}
