//! What libFuzzer will do in this process. For `-fork`, `-merge` and `-minimize_crash` it starts copies of itself.

use std::ffi::OsString;
use std::path::PathBuf;

pub enum Role {
    Hunt,
    /// Runs the files that it was given.
    Replay,
    /// The parent of `-fork`, which runs no input itself.
    Fork,
    /// A child of `-fork`.
    HuntInFork,
    /// The parent of `-merge`, which runs no input itself.
    Merge,
    /// A child of `-merge`.
    Measure,
    /// The parent of `-minimize_crash`, which runs no input itself.
    Minimize,
    /// A child of `-minimize_crash`, with the file to make smaller.
    MinimizeStep(PathBuf),
}

impl Role {
    pub fn of(arguments: &[OsString]) -> Role {
        let is_set = |name: &str| {
            let value =
                arguments.iter().rev().find_map(|argument| argument.to_str()?.strip_prefix(name)?.strip_prefix('='));
            value.is_some_and(|value| value != "0")
        };
        if is_set("-minimize_crash") {
            return Role::Minimize;
        }
        match arguments.iter().map(PathBuf::from).find(|path| path.is_file()) {
            Some(file) if is_set("-minimize_crash_internal_step") => Role::MinimizeStep(file),
            Some(_) => Role::Replay,
            None if is_set("-merge_inner") => Role::Measure,
            None if is_set("-fork") => Role::Fork,
            None if is_set("-merge") || is_set("-set_cover_merge") => Role::Merge,
            None if is_set("-stop_file") && is_set("-features_dir") => Role::HuntInFork,
            None => Role::Hunt,
        }
    }

    pub fn minimizes(&self) -> bool {
        matches!(self, Role::Minimize | Role::MinimizeStep(_))
    }
}
