//! The programs whose optimizers are fuzzed, as far as reading and writing their cases goes. `target` has the rest.

use std::collections::BTreeSet;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::path::Path;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, ensure};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::language::{LLVM_IR, Language, MLIR, module_extension};
use super::llc_syntax::LlcSyntax;
use super::mlir_syntax::MlirSyntax;
use super::opt_syntax::OptSyntax;
use super::syntax::Syntax;

#[derive(Clone, Copy)]
pub struct Tool {
    /// The name of its program, which tells it from other tools.
    pub name: &'static str,
    pub language: &'static Language,
    /// That of the files that we write for it.
    pub extension: &'static str,
    pub syntax: &'static dyn Syntax,
}

impl Tool {
    pub const OPT: Tool = Tool { name: "opt", language: LLVM_IR, extension: "ll", syntax: &OptSyntax };
    pub const LLC: Tool = Tool { name: "llc", syntax: &LlcSyntax, ..Tool::OPT };
    pub const MLIR_OPT: Tool = Tool { name: "mlir-opt", language: MLIR, extension: "mlir", syntax: &MlirSyntax };
    pub const FIR_OPT: Tool = Tool { name: "fir-opt", extension: "fir", ..Tool::MLIR_OPT };

    /// Only these are ever started because a file names them.
    pub const BUILT_IN: &[Tool] = &[Tool::OPT, Tool::MLIR_OPT, Tool::FIR_OPT, Tool::LLC];

    /// The built-in tool that a word of a command starts.
    pub fn named(word: &str) -> Option<Tool> {
        Tool::BUILT_IN.iter().copied().find(|tool| tool.is_started_by(word))
    }

    /// The word may be such as `build/bin/opt`, `mlir-opt-22` or lit's `%opt`.
    pub fn is_started_by(self, word: &str) -> bool {
        let Some(suffix) = program_in(word).strip_prefix(self.name) else { return false };
        suffix.is_empty() || suffix.strip_prefix('-').is_some_and(|version| version.parse::<u32>().is_ok())
    }

    /// The built-in tool that a file is for, by its name.
    pub fn of_file(path: &Path) -> Option<Tool> {
        let language = Language::of_file(path)?;
        let extension = module_extension(path)?;
        let readers = || Tool::BUILT_IN.iter().copied().filter(|tool| tool.language == language);
        // `.firbc` is for the tool of `.fir`, and `.bc` for the first that reads its language.
        readers().find(|tool| extension.starts_with(tool.extension)).or_else(|| readers().next())
    }

    /// Can it read the files of `other`, if they keep to the dialects that it knows?
    pub fn reads(self, other: Tool) -> bool {
        self.language == other.language
    }

    /// The name of a case's file.
    pub fn file(self, stem: impl fmt::Display) -> String {
        format!("{stem}.{}", self.extension)
    }
}

fn program_in(word: &str) -> &str {
    let file_name = word.rsplit(['/', '\\']).next().unwrap_or(word);
    file_name.trim_matches(['%', '$', '{', '}']).trim_end_matches(".exe")
}

/// Any program that is not built in is taken for a downstream driver of MLIR, such as `circt-opt`.
impl FromStr for Tool {
    type Err = anyhow::Error;

    fn from_str(word: &str) -> Result<Tool> {
        /// Each name is leaked once, so that a tool can be copied.
        static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
        if let Some(tool) = Tool::named(word) {
            return Ok(tool);
        }
        let program = program_in(word);
        // The name goes into commands and the names of folders.
        let is_plain = program.starts_with(|letter: char| letter.is_ascii_alphanumeric())
            && program.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_.+".contains(letter));
        ensure!(is_plain, "a tool's name may have only letters, digits and `-_.+`");
        let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
        let name = names.get(program).copied().unwrap_or_else(|| String::from(program).leak());
        names.insert(name);
        Ok(Tool { name, ..Tool::MLIR_OPT })
    }
}

impl Default for Tool {
    fn default() -> Tool {
        Tool::OPT
    }
}

impl PartialEq for Tool {
    fn eq(&self, other: &Tool) -> bool {
        self.name == other.name
    }
}

impl Eq for Tool {}

impl Hash for Tool {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.name.hash(hasher);
    }
}

impl fmt::Display for Tool {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl fmt::Debug for Tool {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl Serialize for Tool {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

impl<'de> Deserialize<'de> for Tool {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Tool, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[test]
fn tells_the_tool_from_a_program_or_a_file() {
    let programs = ["bin/opt-19", "mlir-opt-22", r"C:\llvm\fir-opt.exe", "my-opt"].map(Tool::named);
    let files = ["a.bc.gz", "a.mlirbc", "a.ll.fir.txt", "fir"].map(|name| Tool::of_file(name.as_ref()));
    assert_eq!([programs, files], [[Some(Tool::OPT), Some(Tool::MLIR_OPT), Some(Tool::FIR_OPT), None]; 2]);
}

#[test]
fn any_other_program_is_a_driver_of_mlir() {
    let tool: Tool = "build/bin/circt-opt".parse().unwrap();
    assert!(tool.name == "circt-opt" && tool.reads(Tool::MLIR_OPT) && tool != Tool::MLIR_OPT);
    assert!(["a b", "..", "", "-x", "a;b"].iter().all(|word| word.parse::<Tool>().is_err()));
}
