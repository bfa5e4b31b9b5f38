//! The languages that modules are written in.

use std::path::Path;

/// What may follow a module's own extension, outermost first.
const WRAPPERS: &[&str] = &[".zip", ".gz", ".xz", ".zst", ".txt"];

#[derive(Debug, PartialEq)]
pub struct Language {
    /// As a Markdown fence has it.
    pub name: &'static str,
    /// What starts a comment.
    pub comment: &'static str,
    /// What a function's body is made of.
    pub unit: &'static str,
    /// The extensions of its files, as text or in binary.
    extensions: &'static [&'static str],
    /// The usual ones, for a message.
    pub usual_extensions: &'static str,
}

pub const LLVM_IR: &Language = &Language {
    name: "llvm",
    comment: ";",
    unit: "instruction",
    extensions: &["ll", "bc", "llbc"],
    usual_extensions: ".ll or .bc",
};

pub const MLIR: &Language = &Language {
    name: "mlir",
    comment: "//",
    unit: "operation",
    extensions: &["mlir", "mlirbc", "fir", "firbc"],
    usual_extensions: ".mlir or .fir",
};

impl Language {
    /// Going by the file's name.
    pub fn of_file(path: &Path) -> Option<&'static Language> {
        let extension = module_extension(path)?;
        [LLVM_IR, MLIR].into_iter().find(|language| language.extensions.contains(&extension))
    }
}

/// `ll` for `crash.ll.gz`.
pub(super) fn module_extension(path: &Path) -> Option<&str> {
    without_wrappers(path).to_str()?.rsplit_once('.').map(|(_, extension)| extension)
}

/// `crash.c` for `crash.c.gz`.
pub fn without_wrappers(path: &Path) -> &Path {
    let Some(mut name) = path.to_str() else { return path };
    for wrapper in WRAPPERS {
        name = name.trim_end_matches(wrapper);
    }
    Path::new(name)
}
