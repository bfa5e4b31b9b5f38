//! What is never obeyed or run, because a case may come from anyone.

use std::sync::LazyLock;

use anyhow::{Result, bail};
use regex::Regex;

use super::{Pass, Pipeline};

/// Does this flag load code, start a program or write a file?
///
/// It goes by the words in the name, which also catches flags that later releases add.
pub fn is_unsafe_flag(name: &str) -> bool {
    const UNSAFE: &str = "^(load|o|h)$|^(help|version|print-passes|polly-show)|thinlto-bc|splitting-print\
        |(bitcode|stats|usage)-file|filename|dotcfg|viewer\
        |(^|-)(plugin|assembler|exec|output|outfile|export|save|write|dump|dot|view|dir|directory|path|log|trace\
        |channel|changed)(-|$)";
    /// These only steer a pass, though they hold one of the words.
    const HARMLESS: &str = "^(spec-exec-|sanitizer-coverage-trace-|write-experimental-debuginfo)\
        |-(native|critical|slow)-path$|-path-(length|check-limit|checks)$|-before-write$";
    static PATTERNS: LazyLock<[Regex; 2]> =
        LazyLock::new(|| [UNSAFE, HARMLESS].map(|pattern| Regex::new(pattern).expect("the pattern is valid")));
    let [looks_unsafe, is_harmless] = &*PATTERNS;
    looks_unsafe.is_match(name) && !is_harmless.is_match(name)
}

/// How the passes, and the parts of passes, start that crash on purpose, write files or start programs.
const UNSAFE_PASSES: &[&str] = &[
    "trigger-",
    "dot-",
    "view-",
    "export-",
    "insert-gcov-profiling",
    "polly-dot",
    "polly-dump",
    "polly-export",
    "polly-view",
    "polly-scop-printer",
    "polly-scop-viewer",
    "polly-scop-only-",
    "snapshot-op-locations",
    "gpu-module-to-binary",
    "gpu-lower-to-",
    "gpu-to-cubin",
    "gpu-to-hsaco",
    "sparsifier",
    // These run whichever passes the module names.
    "transform-interpreter",
    "transform-preload",
    "test-transform-dialect-interpreter",
    "test-pass-crash",
];

/// The first such name in the text of a pass or a pipeline. It may be anywhere, since an option can hold a pipeline.
fn unsafe_pass_in(text: &str) -> Option<&str> {
    let mut words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-');
    words.find(|word| UNSAFE_PASSES.iter().any(|prefix| word.starts_with(prefix)))
}

impl Pass {
    pub fn is_safe_to_run(&self) -> bool {
        unsafe_pass_in(&self.to_string()).is_none()
    }
}

impl Pipeline {
    pub(super) fn ensure_safe(&self) -> Result<()> {
        let text = self.to_string();
        let Some(pass) = unsafe_pass_in(&text) else { return Ok(()) };
        bail!("the pass `{pass}` is never run: it crashes on purpose, writes files or opens windows");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::case::{Command, Tool};

    fn flags_of(flag: &str) -> Result<Vec<String>> {
        Ok(Command::parse(Tool::OPT, &["-O2", flag])?.flags)
    }

    #[test]
    fn drops_flags_that_load_code_or_write_files() {
        let names = "load -load --load load-pass-plugin x86-lvi-load-opt-plugin o pass-remarks-output info-output-file \
            save-stats lto-stats-file ir-dump-directory print-on-crash-path exec-on-ir-change time-trace-file \
            wholeprogramdevirt-write-summary amdgpu-module-splitting-print-module-dotcfg lto-aix-system-assembler \
            So -So Sfo stack-usage-file polly-show polly-show-only polly-export polly-dump-before-file";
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
