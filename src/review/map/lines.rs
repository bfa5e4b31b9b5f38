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

/// Is it more than a comment, an `#include` or punctuation?
fn is_statement(line: &str) -> bool {
    let line = line.trim();
    let is_comment = ["//", "/* ", "/**", "* ", "*/"].iter().any(|start| line.starts_with(start));
    let words = line.split("//").next().unwrap_or(line).trim_matches(['{', '}', ';', ' ']);
    !is_comment && !line.starts_with("#include") && !["", "else", "*"].contains(&words)
}

/// A brace that has moved changes code too.
pub fn changes_code(hunk: &Hunk) -> bool {
    let is_code = |line: &&str| is_statement(line) || line.trim().starts_with(['{', '}']) || line.trim() == "else";
    runs(hunk).iter().any(|run| run.added.iter().chain(&run.removed).any(is_code))
}

pub fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

pub fn spots(llvm: &Llvm, source: &Source, hunk: &Hunk) -> Vec<Spot> {
    let code_of = |line: u32| code_of(llvm, source, line);
    let text: BTreeMap<u32, &str> = if source.has_patch {
        (1..).zip(source.text.lines()).collect()
    } else {
        (hunk.start..).zip(hunk.new_lines()).collect()
    };
    let mut spots: Vec<Spot> = Vec::new();
    for run in runs(hunk) {
        let added = (run.start..).zip(&run.added).filter(|(_, line)| is_statement(line));
        let added =
            Vec::from_iter(added.map(|(number, line)| Spot::new(SpotKind::Line, number, line, code_of(number))));
        if added.iter().all(|spot| spot.code.is_empty())
            && let Some(number) = neighbour(&run, &text, |number| !code_of(number).is_empty())
            && spots.iter().all(|spot| spot.line != number)
        {
            spots.push(Spot::new(SpotKind::Neighbour, number, text[&number], code_of(number)));
        }
        spots.extend(added);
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

/// The line that runs when a change without code would: the next one of its block, or else the one before.
fn neighbour(run: &Run, text: &BTreeMap<u32, &str>, has_code: impl Fn(u32) -> bool) -> Option<u32> {
    // What is not indented is outside any function.
    let depth = run.statements().map(indentation).min().filter(|&depth| depth > 0)?;
    let is_telling = |(_, line): &(&u32, &&str)| !line.trim().is_empty() && !line.starts_with('#');
    let is_runnable = |(number, line): &(&u32, &&str)| is_statement(line) && has_code(**number);
    let after = text.range(run.start + run.added.len() as u32..).take(REACH).filter(is_telling);
    let next = after
        .take_while(|(_, line)| indentation(line) >= depth)
        .filter(|(_, line)| indentation(line) == depth)
        .find(is_runnable);
    let before = text.range(..run.start).rev().take(REACH).filter(is_telling);
    let mut outwards =
        before.take_while(|(_, line)| !line.starts_with('}')).filter(|(_, line)| indentation(line) <= depth);
    next.or_else(|| outwards.find(is_runnable)).map(|(&number, _)| number)
}

#[test]
fn a_removal_is_watched_at_the_next_statement_of_its_block_or_else_at_the_one_before() {
    let text: BTreeMap<u32, &str> = (1..).zip(["void f() {", "  if (a) {", "    b();", "  }", "  c();", "}"]).collect();
    let watched =
        |start, removed| neighbour(&Run { start, added: Vec::new(), removed: vec![removed] }, &text, |_| true);
    assert_eq!(watched(3, "    x();"), Some(3));
    assert_eq!(watched(4, "    x();"), Some(3));
    assert_eq!(watched(5, "  x();"), Some(5));
    assert_eq!(watched(6, "  x();"), Some(5));
    assert_eq!(watched(1, "static int x;"), None);
}
