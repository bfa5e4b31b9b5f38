//! What a hunt concentrates on: passes, named as such or by the source files or the diff that someone is working on.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use tempfile::TempDir;
use walkdir::WalkDir;

use super::seeds;
use crate::case::{Catalogue, PassInfo, commands_in};
use crate::llvm::{Choice, Limits, Llvm};
use crate::oracle::Oracle;

const SOURCES: &[&str] = &["cpp", "cc", "h", "inc", "def"];

/// How the files start whose names and text don't tell which passes they serve.
const HELPERS: &[(&str, &[&str])] = &[
    ("VPlan", &["loop-vectorize"]),
    ("LoopVectoriz", &["loop-vectorize"]),
    ("TailRecursion", &["tailcallelim"]),
    ("InstructionCombining", &["instcombine"]),
    ("InstructionSimplify", &["instsimplify", "instcombine"]),
    ("ValueTracking", &["instsimplify", "instcombine"]),
    ("ConstantFold", &["instsimplify", "instcombine"]),
];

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
        choice.passes.extend(words.iter().filter(|it| Focus::is_pass(it)).cloned());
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
                ensure!(!llvm.tool().is_mlir(), "{word} is no pass, and only opt's can be named by a file");
                focus.add_file(llvm, Path::new(word)).with_context(|| format!("cannot focus on {word}"))?;
            }
        }
        focus.passes = focus.passes.into_iter().unique().collect();
        // A test may be meant to fail, or need a target that this build lacks.
        let mut oracle = Oracle::new(llvm, Limits::default());
        focus.seeds.retain(|test| {
            let usable = seeds::check(&mut oracle, std::slice::from_ref(test));
            usable.inspect_err(|error| tracing::warn!("not a seed: {error:#}")).is_ok()
        });
        if !words.iter().all(|it| Focus::is_pass(it)) {
            tracing::info!("focusing on {}, with {} of the tests as seeds", focus.passes.join(","), focus.seeds.len());
        }
        Ok(focus)
    }

    fn add_file(&mut self, llvm: &Llvm, path: &Path) -> Result<()> {
        let changes = if has_extension(path, SOURCES) || has_extension(path, &["ll"]) {
            vec![Change { path: path.into(), is_new: false, text: String::new() }]
        } else {
            ensure!(!has_extension(path, &["bc"]), "it is bitcode: give it as a seed");
            changes(&crate::case::read_text(path)?)
        };
        ensure!(!changes.is_empty(), "it is neither a source file nor a unified diff");
        // A diff's paths start at the top of a checkout, or at its `llvm`.
        let places = [Some(std::path::absolute(path)?), Some(std::env::current_dir()?), llvm.source()];
        let roots = places.iter().flatten().flat_map(|it| it.ancestors()).collect_vec();
        let (catalogue, before) = (llvm.catalogue()?, self.passes.len() + self.seeds.len());
        for Change { path, is_new, text } in changes {
            // Git puts `b/` before it, or another prefix, or none.
            let names = [path.clone(), path.components().skip(1).collect()];
            let found = names.iter().cartesian_product(&roots).map(|(name, it)| it.join(name)).find(|it| it.is_file());
            let text = found.as_deref().and_then(read).unwrap_or(text);
            if has_extension(&path, SOURCES) {
                self.passes.extend(passes_behind(found.as_ref().unwrap_or(&path), &text, catalogue));
            } else if has_extension(&path, &["ll"]) {
                self.passes.extend(passes_run_by(&text, catalogue));
                match found {
                    Some(found) => self.seeds.push(found),
                    None if is_new => self.extract(&text)?,
                    None => tracing::warn!("cannot find {}: run this in LLVM's checkout", path.display()),
                }
            }
        }
        ensure!(self.passes.len() + self.seeds.len() > before, "it leads to no pass and no test: name the passes");
        Ok(())
    }

    fn extract(&mut self, test: &str) -> Result<()> {
        let folder =
            self.extracted.take().map_or_else(tempfile::tempdir, Ok).context(crate::files::CannotWrite::Temporary)?;
        let path = self.extracted.insert(folder).path().join(format!("{}.ll", self.seeds.len()));
        fs::write(&path, test)?;
        self.seeds.push(path);
        Ok(())
    }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|it| extensions.iter().any(|extension| it == *extension))
}

fn read(path: &Path) -> Option<String> {
    crate::case::read_text(path).ok()
}

fn changes(diff: &str) -> Vec<Change> {
    // How many lines of the new file the hunk has yet to show.
    let (mut changes, mut left) = (Vec::<Change>::new(), 0);
    for line in diff.lines() {
        match (changes.last_mut(), line.strip_prefix("+++ "), line.strip_prefix("@@ -")) {
            (Some(change), ..) if left > 0 => {
                if let Some(shown) = line.strip_prefix(['+', ' ']).or(line.is_empty().then_some("")) {
                    change.text.extend([shown, "\n"]);
                    left -= 1;
                }
            }
            (_, Some(name), _) => {
                let path = name.split('\t').next().unwrap_or(name).trim().trim_matches('"').into();
                changes.push(Change { path, is_new: false, text: String::new() });
            }
            (Some(change), _, Some(ranges)) => {
                let count = ranges.split(' ').nth(1).and_then(|it| it.split_once(','));
                left = count.map_or(1, |(_, count)| count.parse().unwrap_or(0usize));
                change.is_new = ranges.starts_with("0,0 ");
            }
            _ => {}
        }
    }
    changes
}

fn transforms(catalogue: &Catalogue) -> impl Iterator<Item = &PassInfo> + Clone {
    let only_looks = |name: &str| ["print", "require<", "invalidate<", "verify"].iter().any(|it| name.starts_with(it));
    catalogue.passes.iter().filter(move |it| !only_looks(&it.name))
}

fn passes_run_by(test: &str, catalogue: &Catalogue) -> Vec<String> {
    let commands = commands_in(test).flatten().collect_vec();
    let names = commands.iter().flat_map(|it| it.pipeline.passes()).map(|it| &it.name);
    names.filter(|&name| transforms(catalogue).any(|it| it.name == *name)).map(ToString::to_string).collect()
}

/// The passes that a source file defines; or else those that use its analysis, or that include its header.
fn passes_behind(path: &Path, text: &str, catalogue: &Catalogue) -> Vec<String> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut passes = defined_in(&stem, text, catalogue);
    if passes.is_empty() {
        let is_here = |class: &str| class.trim_end_matches("Analysis") == stem || defines(text, class);
        passes.extend(transforms(catalogue).filter(|it| it.analyses.iter().any(|class| is_here(class))));
    }
    let folder = path.ancestors().map(|it| it.join("lib/Transforms")).find(|it| it.is_dir());
    if let Some(folder) = folder.filter(|_| passes.is_empty()) {
        let header = format!("/{stem}.h\"");
        for file in WalkDir::new(folder).sort_by_file_name().into_iter().flatten().map(|it| it.into_path()) {
            let Some(text) = read(&file).filter(|it| it.contains(&header)) else { continue };
            passes.extend(defined_in(&file.file_stem().unwrap_or_default().to_string_lossy(), &text, catalogue));
        }
    }
    passes.into_iter().map(|it| it.name.to_string()).collect()
}

fn defines(text: &str, class: &str) -> bool {
    let pattern = format!("{class}::run(");
    text.match_indices(&pattern).any(|(at, _)| !text[..at].ends_with(char::is_alphanumeric))
}

fn defined_in<'a>(stem: &str, text: &str, catalogue: &'a Catalogue) -> Vec<&'a PassInfo> {
    let helped = HELPERS.iter().find(|(start, _)| stem.starts_with(start)).map_or(&[][..], |it| it.1);
    let initials: String = stem.chars().filter(char::is_ascii_uppercase).collect();
    let base = |pass: &'a PassInfo| pass.class.trim_end_matches("Pass");
    let is_sure = |pass: &&'a PassInfo| {
        defines(text, &pass.class)
            || helped.contains(&pass.name.as_str())
            || base(pass) == stem.trim_end_matches("Pass")
    };
    let mut passes = transforms(catalogue).filter(is_sure).collect_vec();
    if passes.is_empty() {
        // `InstCombineAddSub`, `DeadStoreElimination` for `DSEPass`, `FunctionAttrs` for `PostOrderFunctionAttrsPass`
        let is_likely = |&pass: &&'a PassInfo| {
            stem.starts_with(base(pass)) || base(pass) == initials || (!stem.is_empty() && base(pass).ends_with(stem))
        };
        passes.extend(transforms(catalogue).filter(is_likely));
    }
    passes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_leads_to_its_passes_by_name_text_or_analysis() {
        let llvm = Choice::default().load().unwrap();
        for (file, text, pass) in [
            ("LICM.cpp", "", "licm"),
            ("InstCombineAddSub.cpp", "", "instcombine"),
            ("DeadStoreElimination.cpp", "", "dse"),
            ("FunctionAttrs.cpp", "", "function-attrs"),
            ("VPlanRecipes.cpp", "", "loop-vectorize"),
            ("Mine.cpp", "PreservedAnalyses NewGVNPass::run(Function &F", "newgvn"),
            ("ScalarEvolution.cpp", "", "indvars"),
        ] {
            let passes = passes_behind(Path::new(file), text, llvm.catalogue().unwrap());
            assert!(passes.contains(&pass.into()) && !passes.contains(&"gvn".into()), "{file}: {passes:?}");
        }
    }

    #[test]
    fn a_diff_lists_its_files_and_the_text_of_new_ones() {
        let diff = "Subject: x\n--- a/A.cpp\t2026\n+++ b/A.cpp\t2026\n@@ -1,2 +1,2 @@\n a\n-b\n+++ c;\n\
                    diff --git a/t.ll b/t.ll\n--- /dev/null\n+++ b/t.ll\n@@ -0,0 +1 @@\n+; new\n\
                    -- \nSubject: y\n t.ll | 1 +\n";
        let change = |path: &str, is_new, text: &str| Change { path: path.into(), is_new, text: text.into() };
        assert_eq!(changes(diff), [change("b/A.cpp", false, "a\n++ c;\n"), change("b/t.ll", true, "; new\n")]);
    }
}
