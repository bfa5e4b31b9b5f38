//! Reads which pass was running, and what it said, from the lines that a tool prints before and after each.

use crate::exec::Crash;

const BEFORE: &str = "// -----// IR Dump Before ";
const AFTER: &str = "// -----// IR Dump After ";

/// A log up to the first pass that fails.
#[derive(Default)]
pub struct Trace<'a> {
    /// The pass that was running then, or else the last one, as a pipeline spells it.
    pub pass: Option<&'a str>,
    /// Whether that pass, or the verifier after it, has reported a failure.
    pub has_failed: bool,
    /// How many passes had started before it.
    position: usize,
    said: Vec<&'a str>,
}

impl<'a> Trace<'a> {
    pub fn read(log: &'a str) -> Trace<'a> {
        Trace::until(log, |_| false)
    }

    /// Does the pass of `failed` end with neither a failure nor an error in this other log?
    pub fn ends_silently(log: &str, failed: &Trace) -> bool {
        let ours = Trace::until(log, |position| position == failed.position);
        ours.position == failed.position && !ours.has_failed && !ours.has_error()
    }

    /// Has the pass, or the verifier after it, reported an error?
    pub fn has_error(&self) -> bool {
        self.said.iter().any(|line| error_in(line).is_some())
    }

    /// Reads until a pass fails, or one ends whose position `is_last`. Passes nest: the inliner runs others inside it.
    fn until(log: &'a str, is_last: impl Fn(usize) -> bool) -> Trace<'a> {
        let mut running: Vec<Trace> = Vec::new();
        let mut ended = Trace::default();
        let mut started = 0;
        for line in log.lines() {
            if line.starts_with(BEFORE) {
                let pass = line.rsplit_once('(').and_then(|(_, rest)| rest.split(')').next());
                running.push(Trace { pass, position: started, ..Trace::default() });
                started += 1;
            } else if line.starts_with(AFTER) {
                ended = Trace { has_failed: line.contains(" Failed ("), ..running.pop().unwrap_or_default() };
                if ended.has_failed || is_last(ended.position) {
                    return ended;
                }
            } else if !line.is_empty() && !line.starts_with(['"', ' ', '^', '%', '}']) {
                running.last_mut().unwrap_or(&mut ended).said.push(line);
            }
        }
        running.pop().unwrap_or(ended)
    }

    /// The same as `opt` would log it, and without places in the input.
    pub fn log(&self) -> String {
        let mut said = Vec::new();
        for line in &self.said {
            if [": note: ", ": remark: ", ": warning: "].iter().any(|severity| line.contains(severity)) {
                continue;
            }
            let text = error_in(line).unwrap_or(line);
            // One complaint goes on to quote a whole operation.
            said.push(text.split(", has ").next().unwrap_or(text));
        }
        Crash::log_of(self.pass.unwrap_or_default(), &said.join("\n"))
    }
}

/// The name in C++ of a pass that has run, such as `Canonicalizer` for `canonicalize`.
pub fn definition_in<'a>(log: &'a str, pass: &str) -> Option<&'a str> {
    let ending = format!(" ({pass})");
    log.lines().find_map(|line| Some(line.strip_prefix(BEFORE)?.split_once(&ending)?.0))
}

/// The text of a diagnostic. A sanitizer's `runtime error: ` is none.
fn error_in(line: &str) -> Option<&str> {
    line.strip_prefix("error: ").or_else(|| Some(line.split_once(": error: ")?.1))
}

#[test]
fn only_a_diagnostic_is_an_error() {
    let said = |line: &str| format!("{BEFORE}CSE (cse) //\n{line}\n");
    assert!(["error: no", "<unknown>:0: error: no"].iter().all(|line| Trace::read(&said(line)).has_error()));
    for line in ["CSE.cpp:12:3: runtime error: shift", "CSE.cpp:12: f(): Assertion `a && \"error: b\"' failed."] {
        let log = said(line);
        assert!(!Trace::read(&log).has_error() && Trace::read(&log).log().ends_with(line));
    }
}

#[test]
fn blames_the_outer_pass_once_the_inner_one_has_ended() {
    let log = format!(
        "{BEFORE}Inliner (inline) //----- //\n\"builtin.module\"() {{...}}\n\n{BEFORE}Canonicalizer (canonicalize) //\n\
         {AFTER}Canonicalizer (canonicalize) //\n<stdin>:1:2: error: it is wrong\n  %0 = x\n<stdin>:1:1: note: here\n"
    );
    let failed = format!("{log}{AFTER}Inliner Failed (inline) //\n{BEFORE}CSE (cse) //\n");
    assert_eq!(Trace::read(&log).log(), "Running pass: inline on module\nit is wrong");
    assert!(!Trace::read(&log).has_failed && Trace::read(&failed).has_failed);
    assert!(!Trace::ends_silently(&log, &Trace::read(&failed)));
    assert!(Trace::ends_silently(&log.replace("error", "remark"), &Trace::read(&failed)));
}
