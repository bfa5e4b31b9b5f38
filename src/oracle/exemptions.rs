//! The passes and flags whose result need not refine their input. A command with one is checked for crashes only.

use std::sync::LazyLock;

use regex::RegexSet;

use crate::case::Command;

/// Each pattern matches the start of a pass with its parameters, or of a flag. The reason follows it.
const EXEMPTIONS: &[(&str, &str)] = &[
    (
        "[ahmt]w?a?san|asan|dfsan|nsan|rtsan|tysan|sancov|sanmd|bounds-checking|instrprof|pgo-|memprof|ctx-instr|kcfi\
         |ee-instrument|instrorderfile|alloc-token|poison-checking|safe-stack|stack-protector|cross-dso-cfi",
        "instrumentation adds behaviour of its own",
    ),
    (
        "internalize|extract-blocks|strip($|<)|strip-nondebug|metarenamer",
        "it changes which symbols there are, on request",
    ),
    ("lower-?invoke", "it is for targets that never unwind"),
    ("forceattrs|-force-(remove-)?attribute", "it adds whatever attributes it is told to"),
    (
        "lowertypetests|wholeprogramdevirt|-whole-program-visibility|-attributor-assume-closed-world|openmp-opt",
        "it assumes that it sees the whole program",
    ),
    ("-enable-double-float-shrink|-enable-unsafe-|-matrix-allow-contract", "the flag allows other results than IEEE's"),
    ("-.*assume-no-overflow|-assume-default-is-flat|-indvars-predicate-loops-unsafe", "the flag makes a promise"),
];

/// Why a command's result need not refine its input.
pub fn find(command: &Command) -> Option<&'static str> {
    static PATTERNS: LazyLock<RegexSet> = LazyLock::new(|| {
        RegexSet::new(EXEMPTIONS.iter().map(|it| format!("^({})", it.0))).expect("the patterns are valid")
    });
    let passes = command.pipeline.passes().into_iter().map(|it| it.name.as_str());
    let word = passes.chain(command.flags.iter().map(String::as_str)).find(|it| PATTERNS.is_match(it))?;
    PATTERNS.matches(word).iter().next().map(|index| EXEMPTIONS[index].1)
}
