//! What is never obeyed or run, because a case may come from anyone.

use std::sync::LazyLock;

use anyhow::{Result, bail};
use regex::Regex;

use super::{Pass, Pipeline};

/// Does this flag load code, start a program or write a file?
///
/// It goes by the words in the name, which also catches flags that later releases add.
pub fn is_unsafe_flag(name: &str) -> bool {
    const UNSAFE: &str = "^(load|o)$|^(help|version|print-passes)|bitcode-file|thinlto-bc|stats-file|splitting-print\
        |(^|-)(plugin|assembler|exec|output|outfile|export|save|write|dump|dot|view|dir|directory|path|log|trace\
        |channel|changed)(-|$)";
    /// These only steer a pass, though they hold one of the words.
    const HARMLESS: &str = "^(spec-exec-|sanitizer-coverage-trace-|write-experimental-debuginfo)\
        |-(native|critical|slow)-path$|-path-(length|check-limit|checks)$|-before-write$";
    static PATTERNS: LazyLock<[Regex; 2]> =
        LazyLock::new(|| [UNSAFE, HARMLESS].map(|it| Regex::new(it).expect("the pattern is valid")));
    PATTERNS[0].is_match(name) && !PATTERNS[1].is_match(name)
}

/// Passes that crash on purpose, write files or open windows.
const UNSAFE_PASSES: &[&str] = &[
    "trigger-",
    "dot-",
    "view-",
    "insert-gcov-profiling",
    "snapshot-op-locations",
    "gpu-module-to-binary",
    "gpu-lower-to-",
    "sparsifier",
    "transform-interpreter",
    "transform-preload",
    "test-pass-crash",
];

impl Pass {
    pub fn is_safe_to_run(&self) -> bool {
        // An option of MLIR's can hold a whole pipeline.
        let words = self.params.iter().flat_map(|it| it.split(['=', ',', '(', '{', '"', '\'', ' ']).skip(1));
        !words.chain([self.name.as_str()]).any(|word| UNSAFE_PASSES.iter().any(|prefix| word.starts_with(prefix)))
    }
}

impl Pipeline {
    pub(super) fn ensure_safe(&self) -> Result<()> {
        let Some(pass) = self.passes().into_iter().find(|pass| !pass.is_safe_to_run()) else { return Ok(()) };
        bail!("the pass `{pass}` is never run: it crashes on purpose, writes files or opens windows");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::case::Command;

    fn flags_of(flag: &str) -> Result<Vec<String>> {
        Ok(Command::from_arguments(&["-O2", flag])?.flags)
    }

    #[test]
    fn drops_flags_that_load_code_or_write_files() {
        let names = "load -load --load load-pass-plugin x86-lvi-load-opt-plugin o pass-remarks-output info-output-file \
            save-stats lto-stats-file ir-dump-directory print-on-crash-path exec-on-ir-change time-trace-file \
            wholeprogramdevirt-write-summary amdgpu-module-splitting-print-module-dotcfg lto-aix-system-assembler";
        for name in names.split_whitespace() {
            assert_eq!(flags_of(&format!("-{name}=x")).unwrap(), [""; 0], "{name}");
        }
    }

    #[test]
    fn keeps_flags_that_only_steer_a_pass() {
        for flag in ["-enable-vplan-native-path", "-dfa-max-path-length=4", "-spec-exec-max-not-hoisted=1"] {
            assert_eq!(flags_of(flag).unwrap(), [flag]);
        }
    }

    #[test]
    fn looks_for_unsafe_passes_at_extension_points() {
        assert!(flags_of("-passes-ep-peephole=dce,dot-cfg").unwrap_err().to_string().contains("never run"));
        assert_eq!(flags_of("--passes-ep-peephole=dce").unwrap(), ["-passes-ep-peephole=dce"]);
    }
}
