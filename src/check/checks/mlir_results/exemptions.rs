//! The passes of MLIR and Flang whose result need not refine their input.

use std::sync::LazyLock;

use regex::RegexSet;

use crate::case::Command;
use crate::check::names::pattern;
use crate::mlir::Module;

/// Each pattern is matched against a pass with its options. The reason follows it.
const EXEMPTIONS: &[(&str, &str)] = &[
    ("(^|-)test(-|$|[<{])", "the pass exists for MLIR's own tests, and need not check that it applies"),
    ("^generate-runtime-verification", "instrumentation adds behaviour of its own"),
    ("-to-(libm|apfloat)", "it calls a library in place of operations"),
    ("^(arith-emulate-unsupported-floats|math-extend-to)", "it computes in another precision, on request"),
    ("-emulate-wide-int", "it changes how integers are passed and stored"),
    ("index-bitwidth|32-?bit|force-32", "the option narrows `index`"),
    ("^(symbol-privatize|external-name-interop)", "it changes which symbols there are, on request"),
    ("always-execute-loop-body", "the option makes each loop run at least once"),
    ("vectorize-reductions", "the option lets floating-point arithmetic be reordered"),
    ("^affine-loop-unroll-jam", "it checks no dependences, and leaves that to its user"),
];

/// A pattern for a pass's name, one for an operation that its input may not have, and the reason.
const PRECONDITIONS: &[(&str, &str, &str)] = &[(
    "^buffer-(loop-)?hoisting",
    "^memref.(de|re)alloc",
    "the pass is meant to run before deallocations are inserted",
)];

/// Why the command's result need not refine its input.
pub fn exemption(command: &Command) -> Option<&'static str> {
    static PATTERNS: LazyLock<RegexSet> =
        LazyLock::new(|| RegexSet::new(EXEMPTIONS.iter().map(|(pattern, _)| pattern)).expect("the patterns are valid"));
    let first_match = |pass: String| PATTERNS.matches(&pass).iter().next();
    let index = command.pipeline.passes().into_iter().map(ToString::to_string).find_map(first_match)?;
    Some(EXEMPTIONS[index].1)
}

/// Why a pass need not refine this input.
pub fn broken_precondition(pass: &str, input: &Module) -> Option<&'static str> {
    PRECONDITIONS.iter().find_map(|&(passes, forbidden, reason)| {
        let forbidden = pattern(passes).is_match(pass).then(|| pattern(forbidden))?;
        input.walk().any(|op| forbidden.is_match(&op.name)).then_some(reason)
    })
}
