//! The programs whose optimizers are fuzzed.

use std::path::Path;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

/// What may follow a module's own ending, outermost first.
const WRAPPERS: &[&str] = &[".zip", ".gz", ".xz", ".zst", ".txt"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ValueEnum, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Tool {
    #[default]
    Opt,
    MlirOpt,
    FirOpt,
}

impl Tool {
    pub fn all() -> impl Iterator<Item = Tool> {
        Tool::value_variants().iter().copied()
    }

    /// The tool that a word of a command starts, such as `build/bin/opt`, `mlir-opt-22` or lit's `%opt`.
    pub fn named(word: &str) -> Option<Tool> {
        let program = word.rsplit(['/', '\\']).next()?.trim_matches(['%', '$', '{', '}']).trim_end_matches(".exe");
        let versioned = program.rsplit_once('-').filter(|(_, version)| version.parse::<u32>().is_ok());
        Tool::from_str(versioned.map_or(program, |it| it.0), false).ok()
    }

    /// The tool that a file is for, by its name.
    pub fn of_file(path: &Path) -> Option<Tool> {
        let name = path.to_str()?;
        let name = WRAPPERS.iter().fold(name, |name, ending| name.trim_end_matches(ending));
        let is_for = |tool: &Tool, extension: &str| match extension {
            "bc" => *tool == Tool::Opt,
            _ => extension.trim_end_matches("bc") == tool.extension(),
        };
        name.rsplit_once('.').and_then(|(_, extension)| Tool::all().find(|tool| is_for(tool, extension)))
    }

    pub fn is_mlir(self) -> bool {
        self != Tool::Opt
    }

    /// Can it read the files of `other`, if they keep to the dialects that it knows?
    pub fn reads(self, other: Tool) -> bool {
        self.is_mlir() == other.is_mlir()
    }

    pub fn extension(self) -> &'static str {
        match self {
            Tool::Opt => "ll",
            Tool::MlirOpt => "mlir",
            Tool::FirOpt => "fir",
        }
    }

    /// The name of a case's file.
    pub fn file(self, stem: impl std::fmt::Display) -> String {
        format!("{stem}.{}", self.extension())
    }

    /// What starts a comment.
    pub fn comment(self) -> &'static str {
        if self.is_mlir() { "//" } else { ";" }
    }

    /// The arguments that have it read a file and print the result.
    pub fn reading(self, file: &str) -> String {
        if self.is_mlir() { file.into() } else { format!("-S {file}") }
    }
}

#[test]
fn tells_the_tool_from_a_program_or_a_file() {
    let programs = ["bin/opt-19", "mlir-opt-22", r"C:\llvm\fir-opt.exe", "my-opt"].map(Tool::named);
    let files = ["a.bc.gz", "a.mlirbc", "a.ll.fir.txt", "fir"].map(|it| Tool::of_file(it.as_ref()));
    assert_eq!([programs, files], [[Some(Tool::Opt), Some(Tool::MlirOpt), Some(Tool::FirOpt), None]; 2]);
}
