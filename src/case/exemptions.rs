//! The passes and flags whose result need not refine their input. A command with one is checked for crashes only.

use std::sync::LazyLock;

use regex::RegexSet;

use super::{Command, Pass};

/// Each pattern matches the start of a pass's name, or of a flag. The reason follows it.
const EXEMPTIONS: &[(&str, &str)] = &[
    (
        "[ahmt]w?a?san|dfsan|nsan|rtsan|tysan|sancov|sanmd|bounds-checking|instrprof|pgo-|memprof|ctx-instr|kcfi\
         |pseudo-probe|ee-instrument|instrorderfile|alloc-token|poison-checking|safe-stack|stack-protector|cross-dso-cfi",
        "instrumentation adds behaviour of its own",
    ),
    (
        "internalize|extract-blocks|strip$|strip-nondebug|metarenamer|hipstdpar",
        "it changes which symbols there are, on request",
    ),
    (
        "atomic-expand|loop-idiom-vectorize",
        "it touches the rest of a word or a page, which the target allows and LangRef doesn't",
    ),
    ("codegen$", "it is machine code, which is checked only for crashes"),
    ("-expand-variadics-override", "it changes how arguments are passed, as the target's ABI says"),
    ("structurizecfg", "it expects reducible loops with one exit, and doesn't check"),
    ("place-safepoints|rewrite-statepoints", "it lets a garbage collector run, and move objects"),
    ("lower-?invoke", "it is for targets that never unwind"),
    ("lower-?atomic", "it is for targets that have one thread"),
    ("forceattrs|-force-(remove-)?attribute", "it adds whatever attributes it is told to"),
    (
        "lowertypetests|globalsplit|wholeprogramdevirt|-whole-program-visibility|-attributor-assume-closed-world|openmp-opt",
        "it assumes that it sees the whole program",
    ),
    ("-enable-double-float-shrink|-enable-unsafe-|-matrix-allow-contract", "the flag allows other results than IEEE's"),
    (
        "-.*assume-no-overflow|-assume-default-is-flat|-adce-remove-loops|-enable-vplan-native-path",
        "the flag makes a promise",
    ),
];

fn reason(word: &str) -> Option<&'static str> {
    static PATTERNS: LazyLock<RegexSet> = LazyLock::new(|| {
        RegexSet::new(EXEMPTIONS.iter().map(|(pattern, _)| format!("^({pattern})"))).expect("the patterns are valid")
    });
    // Nearly no word matches, and asking whether is much quicker than asking which.
    if !PATTERNS.is_match(word) {
        return None;
    }
    let (_, reason) = EXEMPTIONS[PATTERNS.matches(word).iter().next()?];
    Some(reason)
}

impl Pass {
    pub fn is_exempt(&self) -> bool {
        reason(&self.name).is_some()
    }
}

impl Command {
    /// Why its result need not refine its input.
    pub fn exemption(&self) -> Option<&'static str> {
        let passes = self.pipeline.passes().into_iter().map(|pass| pass.name.as_str());
        passes.chain(self.flags.iter().map(String::as_str)).find_map(reason)
    }

    /// Takes out the passes and flags that make it exempt.
    pub fn drop_exempt(&mut self) {
        self.pipeline.retain(&mut |pass| !pass.is_exempt());
        self.flags.retain(|flag| reason(flag).is_none());
    }
}
