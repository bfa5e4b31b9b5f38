//! The spots of a hunk in a file that has line tables.

use std::collections::BTreeMap;
use std::ops::Range;

use super::source::Source;
use super::spot::{Spot, SpotKind};
use crate::exec::Llvm;
use crate::patch::{Hunk, Line};

/// How many lines from a change its neighbour may be.
const REACH: usize = 12;
/// What is in the names of the functions that construct globals. They have run before the first case.
const INITIALIZERS: &[&str] = &["_GLOBAL__sub_I", "__cxx_global_var_init", "__static_initialization"];

const JUMPS: &[&str] = &["return", "continue", "break", "goto"];

/// Changed lines with no kept one between them.
pub struct Run<'a> {
    /// The number of the first added line, or of the line after a removal.
    pub start: u32,
    pub added: Vec<&'a str>,
    pub removed: Vec<&'a str>,
}

impl Run<'_> {
    pub fn statements(&self) -> impl Iterator<Item = &str> {
        self.added.iter().chain(&self.removed).copied().filter(|line| is_statement(line))
    }
}

pub fn runs(hunk: &Hunk) -> Vec<Run<'_>> {
    let mut runs = Vec::new();
    let mut number = hunk.start;
    for lines in hunk.lines.chunk_by(|one, next| !matches!(one, Line::Kept(_)) && !matches!(next, Line::Kept(_))) {
        let mut run = Run { start: number, added: Vec::new(), removed: Vec::new() };
        for line in lines {
            match line {
                Line::Kept(_) => {}
                Line::Added(text) => run.added.push(text),
                Line::Removed(text) => run.removed.push(text),
            }
            number += u32::from(!matches!(line, Line::Removed(_)));
        }
        if !run.added.is_empty() || !run.removed.is_empty() {
            runs.push(run);
        }
    }
    runs
}

/// Is it more than a comment, a header or punctuation?
fn is_statement(line: &str) -> bool {
    let mut line = line.trim();
    // An argument is often named so: `/* IsSigned */ true`.
    while let Some((_, rest)) = line.strip_prefix("/*").and_then(|comment| comment.split_once("*/")) {
        line = rest.trim_start();
    }
    let is_comment = ["//", "/*", "* ", "*/"].iter().any(|start| line.starts_with(start));
    let words = line.split("//").next().unwrap_or(line).trim_matches(['{', '}', ';', ' ']);
    let includes_header = line.starts_with("#include") && !line.contains(".def") && !line.contains(".inc");
    !is_comment && !includes_header && !["", "else", "*"].contains(&words)
}

fn is_label(line: &str) -> bool {
    ["case ", "default:"].iter().any(|start| line.trim_start().starts_with(start))
}

/// Does one run only add a brace, and another only remove one? Then statements have changed their block.
pub fn moves_brace(runs: &[Run]) -> bool {
    let has_brace = |lines: &[&str]| lines.iter().any(|line| line.trim().starts_with(['{', '}']));
    let mut bare = runs.iter().filter(|run| run.statements().next().is_none());
    bare.clone().any(|run| has_brace(&run.added) && !has_brace(&run.removed))
        && bare.any(|run| has_brace(&run.removed) && !has_brace(&run.added))
}

/// A brace that has moved changes code too.
pub fn changes_code(hunk: &Hunk) -> bool {
    let is_code = |line: &&str| is_statement(line) || line.trim().starts_with(['{', '}']) || line.trim() == "else";
    runs(hunk).iter().any(|run| run.added.iter().chain(&run.removed).any(is_code))
}

pub fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

pub fn spots(llvm: &Llvm, source: &Source, hunk: &Hunk, run: &Run) -> Vec<Spot> {
    let code_of = |line: u32| code_of(llvm, source, line);
    let added = (run.start..).zip(&run.added).filter(|(_, line)| is_statement(line));
    let mut spots =
        Vec::from_iter(added.map(|(number, line)| Spot::new(SpotKind::Line, number, line, code_of(number))));
    if spots.iter().all(|spot| spot.code.is_empty()) {
        let text: BTreeMap<u32, &str> = if source.has_patch {
            (1..).zip(source.text.lines()).collect()
        } else {
            (hunk.start..).zip(hunk.new_lines()).collect()
        };
        let found = stand_in(run, &text, |number| !code_of(number).is_empty());
        spots.extend(found.map(|(kind, number)| Spot::new(kind, number, text[&number], code_of(number))));
    }
    spots
}

fn code_of(llvm: &Llvm, source: &Source, line: u32) -> Vec<(usize, Range<usize>)> {
    let mut found = Vec::new();
    for &(image, compiled) in &source.compiled {
        for code in compiled.get(&line).into_iter().flatten() {
            let function = llvm.images()[image].symbols().function_at(code.start).unwrap_or_default();
            if !INITIALIZERS.iter().any(|name| function.contains(name)) {
                found.push((image, code.start as usize..code.end as usize));
            }
        }
    }
    found
}

/// The line that tells most about a change without code: the next one of its block, or else one before.
fn stand_in(run: &Run, text: &BTreeMap<u32, &str>, has_code: impl Fn(u32) -> bool) -> Option<(SpotKind, u32)> {
    // What is not indented is outside any function.
    let depth = run.statements().map(indentation).min().filter(|&depth| depth > 0)?;
    let after = text.range(run.start + run.added.len() as u32..).take(REACH).filter(|(_, line)| is_telling(line));
    let mut after = after.take_while(|(_, line)| indentation(line) >= depth);
    // Other labels lead to the same statement, so it does not show that this one was taken.
    if run.statements().any(is_label) {
        return after.find(|&(&number, _)| has_code(number)).map(|(&number, _)| (SpotKind::Guard, number));
    }
    match after.find(|&(&number, line)| indentation(line) == depth && is_statement(line) && has_code(number)) {
        Some((&number, _)) => Some((SpotKind::Neighbour, number)),
        None => earlier_stand_in(run.start, depth, text, has_code),
    }
}

/// It is only a guard if a jump or a condition lies between it and the change.
fn earlier_stand_in(
    start: u32,
    depth: usize,
    text: &BTreeMap<u32, &str>,
    has_code: impl Fn(u32) -> bool,
) -> Option<(SpotKind, u32)> {
    let mut kind = SpotKind::Neighbour;
    for (&number, line) in text.range(..start).rev().take(REACH).filter(|(_, line)| is_telling(line)) {
        if line.starts_with('}') {
            break;
        }
        let may_jump = line.split(|letter: char| !letter.is_alphanumeric()).any(|word| JUMPS.contains(&word));
        if may_jump || indentation(line) < depth {
            kind = SpotKind::Guard;
        }
        if indentation(line) <= depth && is_statement(line) && has_code(number) {
            return Some((kind, number));
        }
    }
    None
}

fn is_telling(line: &str) -> bool {
    is_statement(line) || line.trim().starts_with('}')
}

#[test]
fn a_new_label_is_not_proved_by_the_code_that_it_shares() {
    let file = ["  switch (id) {", "  case A:", "  case New:", "    fold();", "  }", "  after();"];
    let text: BTreeMap<u32, &str> = (1..).zip(file).collect();
    let run = Run { start: 3, added: vec![file[2]], removed: Vec::new() };
    assert!(stand_in(&run, &text, |line| [1, 4, 6].contains(&line)) == Some((SpotKind::Guard, 4)));
}

#[test]
fn code_behind_a_comment_is_a_statement() {
    let lines = ["  /* IsSigned */ true);", "  /*A=*/ /*B=*/1,", "  /* Only this. */", "  /** Or this", "   * this"];
    assert_eq!(lines.map(is_statement), [true, true, false, false, false]);
}

#[test]
fn a_brace_moves_only_if_one_goes_and_one_comes() {
    let run = |added: &[&'static str], removed: &[&'static str]| Run {
        start: 1,
        added: added.into(),
        removed: removed.into(),
    };
    assert!(moves_brace(&[run(&[], &["  }"]), run(&["  a();"], &[]), run(&["  }"], &[])]));
    assert!(!moves_brace(&[run(&["  if (a) {"], &["  if (a)"]), run(&["  }"], &[])]));
}

#[test]
fn a_removal_is_watched_at_a_statement_of_its_block_and_a_condition_around_it_proves_nothing() {
    let file = ["void f() {", "  if (a) {", "    b();", "  }", "  c();", "  if (d)", "    continue;", "}"];
    let text: BTreeMap<u32, &str> = (1..).zip(file).collect();
    let watched = |start, added: &[&'static str], removed| {
        let found = stand_in(&Run { start, added: added.into(), removed: vec![removed] }, &text, |line| line != 7);
        found.map(|(kind, line)| (kind == SpotKind::Neighbour, line))
    };
    assert_eq!(watched(3, &[], "    x();"), Some((true, 3)));
    assert_eq!(watched(4, &[], "    x();"), Some((true, 3)));
    assert_eq!(watched(5, &[], "  x();"), Some((true, 5)));
    assert_eq!(watched(7, &["    continue;"], "    break;"), Some((false, 6)));
    assert_eq!(watched(8, &[], "  x();"), Some((false, 6)));
    assert_eq!(watched(1, &[], "static int x;"), None);
}
