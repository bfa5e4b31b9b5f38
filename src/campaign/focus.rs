//! What a hunt concentrates on: passes, named as such or by the source files or the diff that someone is working on.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use tempfile::TempDir;

use crate::case::{Catalogue, Language, Tool, commands_in, read_text};
use crate::check::Oracle;
use crate::exec::{Limits, Llvm};
use crate::patch::{Patch, has_extension, is_source};
use crate::target::Choice;

const BINARY: &[&str] = &["bc", "mlirbc"];

#[derive(Default)]
pub struct Focus {
    pub passes: Vec<String>,
    /// The tests that a diff touches.
    pub seeds: Vec<PathBuf>,
    /// Holds those that exist only in the diff.
    extracted: Option<TempDir>,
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
        focus.tidy(llvm);
        if !words.iter().all(|word| Focus::is_pass(word)) {
            focus.announce();
        }
        Ok(focus)
    }

    /// Adds the passes and the tests that a patch leads to, if any.
    pub fn with_patch(mut self, llvm: &Llvm, patch: &Patch) -> Result<Focus> {
        self.add_patch(llvm, patch)?;
        self.tidy(llvm);
        self.announce();
        Ok(self)
    }

    fn tidy(&mut self, llvm: &Llvm) {
        self.passes = self.passes.drain(..).unique().collect();
        // A test may be meant to fail, or need a target that this build lacks.
        let mut oracle = Oracle::new(llvm, Limits::default());
        self.seeds.retain(|test| {
            let usable = llvm.target().check_seeds(&mut oracle, std::slice::from_ref(test));
            usable.inspect_err(|error| tracing::warn!("not a seed: {error:#}")).is_ok()
        });
    }

    fn announce(&self) {
        let passes = if self.passes.is_empty() { "no pass".into() } else { self.passes.join(",") };
        tracing::info!("focusing on {passes}, with {} of the tests as seeds", self.seeds.len());
    }

    fn add_file(&mut self, llvm: &Llvm, path: &Path) -> Result<()> {
        let patch = if is_source(path) || is_test(path, llvm.tool()) {
            Patch::touching(path, llvm.source())?
        } else {
            ensure!(!has_extension(path, BINARY), "it is bitcode: give it as a seed");
            Patch::read(path, llvm.source())?
        };
        ensure!(!patch.files.is_empty(), "it is neither a source file nor a unified diff");
        let before = self.passes.len() + self.seeds.len();
        self.add_patch(llvm, &patch)?;
        ensure!(self.passes.len() + self.seeds.len() > before, "it leads to no pass and no test: name the passes");
        Ok(())
    }

    fn add_patch(&mut self, llvm: &Llvm, patch: &Patch) -> Result<()> {
        let catalogue = llvm.catalogue()?;
        for file in patch.files.iter().filter(|file| !file.is_deleted) {
            let path = &file.path;
            let found = patch.find(path);
            let text = found.as_deref().and_then(|found| read_text(found).ok()).unwrap_or_else(|| file.text());
            if is_source(path) {
                self.passes.extend(llvm.target().passes_behind(found.as_ref().unwrap_or(path), &text, catalogue));
            } else if is_test(path, llvm.tool()) {
                self.passes.extend(passes_run_by(&text, catalogue));
                match found {
                    Some(found) => self.seeds.push(found),
                    None if file.is_new => self.extract(&text, llvm.tool())?,
                    None => tracing::warn!("cannot find {}: run this in LLVM's checkout", path.display()),
                }
            }
        }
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

fn is_test(path: &Path, tool: Tool) -> bool {
    Language::of_file(path) == Some(tool.language) && !has_extension(path, BINARY)
}

fn passes_run_by(test: &str, catalogue: &Catalogue) -> Vec<String> {
    let commands = commands_in(test, catalogue.tool).flatten().collect_vec();
    let names = commands.iter().flat_map(|command| command.pipeline.passes()).map(|pass| &pass.name);
    names.filter(|&name| catalogue.transforms().any(|pass| pass.name == *name)).map(ToString::to_string).collect()
}
