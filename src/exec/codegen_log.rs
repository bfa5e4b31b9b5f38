//! Puts the log of a crash in code generation into the form that `opt`'s has.
//!
//! The legacy pass manager logs nothing on the way. It names the running pass in the stack dump, and the machine
//! verifier names the pass before it in a banner.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::execution::{Cause, Crash};

/// How the machine verifier starts each complaint.
const COMPLAINT: &str = "*** Bad machine code: ";

static RUNNING: LazyLock<Regex> = LazyLock::new(|| {
    let line =
        r#"^(?:\d+\.\t)?Running pass '(?<pass>.*)' on (?:function '@"?(?<function>.*?)"?'$|module|basic block|value)"#;
    Regex::new(line).expect("the pattern is valid")
});

/// The lines of a stack dump that name a pass.
pub fn passes_in(dump: &str) -> impl Iterator<Item = &str> {
    dump.lines().filter(|line| RUNNING.is_match(line))
}

/// `crash.log` holds what LLVM said, and the lines of the stack dump with the outermost pass first.
pub fn rewritten(crash: Crash) -> Crash {
    let running = crash.log.lines().filter_map(|line| RUNNING.captures(line)).collect_vec();
    let function = running.iter().rev().find_map(|line| line.name("function")).map(|name| name.as_str());
    let mut pass = running.last().and_then(|line| line.name("pass")).map(|name| name.as_str());
    let mut said = crash.log.lines().filter(|line| !RUNNING.is_match(line)).collect_vec();
    let mut cause = crash.cause;
    if let Some(first) = said.iter().position(|line| line.starts_with(COMPLAINT)) {
        // The first complaint comes after the banner and a listing of the function.
        pass = said[..first].iter().find_map(|line| line.strip_prefix("# After ")).or(pass);
        said = said[first..]
            .iter()
            .take_while(|line| !line.is_empty())
            .map(|line| line.trim_matches(['*', ' ']))
            .collect();
        cause = Cause::BrokenIr;
    } else if said.iter().any(|line| is_diagnosed_error(line)) {
        // `llc` goes on after such an error, with whatever is left.
        cause = Cause::Exit;
    }
    let heading = match (pass, function) {
        (Some(pass), Some(function)) => format!("Running pass: {pass} on {function} (0 instructions)\n"),
        (Some(pass), None) => format!("Running pass: {pass} on module\n"),
        // Passes set up and finish a module outside of any entry.
        (None, _) => "Running pass: CodeGen on module\n".into(),
    };
    Crash { cause, log: heading + &said.join("\n"), frames: crash.frames }
}

fn is_diagnosed_error(line: &str) -> bool {
    line.starts_with("error: ") || line.contains(": error: ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewrite(log: &str) -> (Cause, String) {
        let crash = rewritten(Crash { cause: Cause::Signal(libc::SIGABRT), log: log.into(), frames: Vec::new() });
        (crash.cause, crash.log)
    }

    #[test]
    fn the_innermost_pass_comes_first() {
        let log = "LLVM ERROR: oops\n1.\tRunning pass 'Function Pass Manager' on module '<stdin>'.\n\
                   2.\tRunning pass 'Greedy Register Allocator' on function '@f'\n";
        assert_eq!(rewrite(log).1, "Running pass: Greedy Register Allocator on f (0 instructions)\nLLVM ERROR: oops");
    }

    #[test]
    fn the_verifier_blames_the_pass_before_it() {
        let log = "\n# After Machine Sinking\n# Machine code for function f\n\n*** Bad machine code: No def ***\n\
                   - function: f\n\nLLVM ERROR: Found 1\nRunning pass 'Verify generated machine code' on function '@f'";
        let expected = "Running pass: Machine Sinking on f (0 instructions)\nBad machine code: No def\n- function: f";
        assert_eq!(rewrite(log), (Cause::BrokenIr, expected.into()));
    }

    #[test]
    fn a_crash_after_an_error_message_is_a_refusal() {
        assert_eq!(rewrite("error: <unknown>:0:0: SSE register return with SSE disabled").0, Cause::Exit);
    }
}
