//! The commands in a seed's RUN lines.

use itertools::Itertools;

use crate::case::{Catalogue, Command, commands_in, flag_name};
use crate::logging;

/// How a RUN line says that its command is meant to fail.
const EXPECTED_FAILURES: &[&str] = &["not opt", "not --crash", "not mlir-opt", "not fir-opt"];
/// How the flags start that only make LLVM talk.
const TALKATIVE: &[&str] =
    &["-debug", "-print", "-stats", "-time-", "-opt-bisect", "-pass-remarks", "-verify-pseudo-probe"];
/// How the flags start that belong to `opt` itself, which the worker translates.
const TOOL_FLAGS: &[&str] = &["-mtriple=", "-mcpu=", "-mattr=", "-data-layout=", "--allow-unregistered"];
/// A test that asks for typed pointers has opaque ones once it is read.
const TYPED_POINTERS: &str = "opaque-pointers";

/// The commands of a test, as far as a search can run them.
pub fn own_commands(test: &str, catalogue: &Catalogue) -> Vec<Command> {
    if is_meant_to_fail(test) {
        return Vec::new();
    }
    // Among thousands of tests, a flag that is left out is not worth a warning.
    logging::quietly(|| {
        let ours = commands_in(test, catalogue.tool).flatten().filter(|command| command.tool == catalogue.tool);
        ours.map(|command| runnable(command, catalogue)).unique().collect()
    })
}

fn is_meant_to_fail(test: &str) -> bool {
    let mut run_lines = test.lines().filter(|line| line.contains("RUN:"));
    test.contains("XFAIL:") || run_lines.any(|line| EXPECTED_FAILURES.iter().any(|sign| line.contains(sign)))
}

/// The command without the flags that this LLVM lacks, that only print, or that need a file.
fn runnable(mut command: Command, catalogue: &Catalogue) -> Command {
    catalogue.respell_flags(&mut command);
    command.flags.retain(|flag| {
        let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| flag.starts_with(prefix));
        let name = flag_name(flag);
        let needs_file = name.ends_with("file") || flag.contains('%');
        let is_of_tool = starts(TOOL_FLAGS) || name == "verify-each";
        is_of_tool || (catalogue.has_flag(name) && !starts(TALKATIVE) && !needs_file && name != TYPED_POINTERS)
    });
    command
}

#[test]
fn only_lit_can_say_that_a_test_is_meant_to_fail() {
    assert!(is_meant_to_fail("; RUN: not opt -p gvn %s") && is_meant_to_fail("; XFAIL: *"));
    assert!(!is_meant_to_fail("; RUN: opt -p gvn %s\n; Do not optimize this."));
}

#[test]
fn a_test_s_command_loses_the_flags_that_a_piece_cannot_run_with() {
    let llvm = crate::target::Choice::for_tests();
    let test =
        "; RUN: opt -passes=gvn -opaque-pointers=0 -verify-each-debuginfo-preserve -verify-each -enable-pre -stats %s";
    assert_eq!(own_commands(test, llvm.catalogue().unwrap())[0].flags, ["-verify-each", "-enable-pre"]);
}
