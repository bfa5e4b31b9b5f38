//! What libFuzzer will do in this process. For `-fork`, `-merge` and `-minimize_crash` it starts copies of itself.

use std::ffi::OsString;
use std::path::PathBuf;

pub enum Role {
    Hunt,
    Replay,
    /// Each of these three runs no input itself, and leaves that to the role after it.
    Fork,
    HuntInFork,
    Merge,
    Measure,
    Minimize,
    MinimizeStep(PathBuf),
}

impl Role {
    pub fn of(arguments: &[OsString]) -> Role {
        let is_set = |name: &str| {
            let value = arguments.iter().rev().find_map(|it| it.to_str()?.strip_prefix(name)?.strip_prefix('='));
            value.is_some_and(|it| it != "0")
        };
        match arguments.iter().map(PathBuf::from).find(|it| it.is_file()) {
            _ if is_set("-minimize_crash") => Role::Minimize,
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
