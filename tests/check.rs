//! `optfuzz check`: its verdicts, its messages and its exit codes.

mod common;

use std::fs::File;
use std::io::Write;

use common::{Llvm, Output, case};

const CLEAN: &str = "; RUN: opt -passes=instcombine -S %s\ndefine i8 @f(i8 %x) {\n  ret i8 %x\n}\n";

/// Runs `optfuzz check FILE ARGUMENTS…` on a file that holds `contents`.
fn check(llvm: &Llvm, contents: impl AsRef<[u8]>, arguments: &[&str]) -> Output {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, contents).unwrap();
    common::run(llvm.command().arg("check").arg(file.path()).args(arguments))
}

/// Each case's verdict starts as listed.
fn assert_verdicts(llvm: Option<Llvm>, verdicts: &[(&str, &str)]) {
    let Some(llvm) = llvm else { return };
    for &(name, verdict) in verdicts {
        let timeout = if verdict.starts_with("hang") { "300ms" } else { "10s" };
        let output = llvm.optfuzz(["check", "--timeout", timeout, &case(name)]);
        let printed = output.exits_with(i32::from(!["clean", "inconclusive"].contains(&verdict))).stdout;
        assert!(printed.starts_with(&format!("{}: {verdict}", case(name))), "expected {verdict}, but got {printed}");
    }
}

/// Without assertions nothing crashes.
const STALE_MEMORY_SSA: (&str, &str) =
    ("stale-memoryssa.ll", "stale-analysis `MemorySSA` in PostOrderFunctionAttrsPass");
const JUMP_THREADING_HANGS: (&str, &str) = ("hang.ll", "hang in JumpThreadingPass");
const NEWGVN_HANGS: (&str, &str) = ("newgvn-cycle.ll", "hang in NewGVNPass");
const INTERCHANGE_BREAKS_IR: (&str, &str) =
    ("broken-ir.ll", "broken-ir `Instruction does not dominate all uses!` in LoopInterchangePass");

#[test]
fn verdicts_with_assertions() {
    let verdicts = [
        (
            "stale-memoryssa.ll",
            "assertion `isa<To>(Val) && \"cast<Ty>() argument of incompatible type!\"` \
             in cast<MemoryUse> under canSinkOrHoistInst",
        ),
        (
            "newgvn-cycle.ll",
            "assertion `ProcessedCount[V] < 100 && \"Seem to have processed the same Value a lot\"` \
             in NewGVN::updateProcessedCount",
        ),
        ("segfault.ll", "signal `SIGSEGV` in ConstantTerminatorFoldingImpl::run"),
        ("unreachable.ll", "unreachable `Unknown type!` in FunctionComparator::cmpTypes"),
        ("fatal-error.ll", "fatal-error `Invalid size request on a scalable vector.` in ObjectSizeOffsetVisitor::"),
        JUMP_THREADING_HANGS,
        INTERCHANGE_BREAKS_IR,
    ];
    assert_verdicts(Llvm::with_assertions(), &verdicts);
}

#[test]
fn verdicts_on_16() {
    assert_verdicts(Llvm::debian(16), &[NEWGVN_HANGS]);
}

#[test]
fn verdicts_on_19() {
    let differing = [STALE_MEMORY_SSA, ("segfault.ll", "signal `SIGSEGV` in LoopSimplifyCFGPass::run")];
    assert_verdicts(Llvm::debian(19), &differing);
    assert_verdicts(Llvm::debian(19), &[NEWGVN_HANGS, JUMP_THREADING_HANGS, INTERCHANGE_BREAKS_IR]);
}

#[test]
fn verdicts_on_22() {
    // The interpreter does not run a call whose type is not the callee's.
    assert_verdicts(Llvm::debian(22), &[("stale-memoryssa.ll", "inconclusive"), ("segfault.ll", "inconclusive")]);
    assert_verdicts(Llvm::debian(22), &[NEWGVN_HANGS, JUMP_THREADING_HANGS, INTERCHANGE_BREAKS_IR]);
}

#[test]
fn says_which_llvm_it_loaded() {
    for llvm in [Llvm::default_choice(), Llvm::named("rust")] {
        let output = check(&llvm, CLEAN, &[]).exits_with(0);
        assert!(output.stdout.ends_with(": clean\n"), "{output:?}");
        assert!(output.stderr.contains("using LLVM ") && output.stderr.contains("libLLVM"), "{output:?}");
    }
}

#[test]
fn arguments_replace_the_run_line() {
    Llvm::default_choice().optfuzz(["check", &case("hang.ll"), "--", "-passes=verify"]).exits_with(0);
}

#[test]
fn reads_gzip_from_standard_input() {
    let file = tempfile::NamedTempFile::new().unwrap();
    flate2::write::GzEncoder::new(&file, flate2::Compression::fast()).write_all(CLEAN.as_bytes()).unwrap();
    let output = common::run(Llvm::default_choice().command().args(["check", "-"]).stdin(File::open(&file).unwrap()));
    assert_eq!(output.exits_with(0).stdout, "-: clean\n");
}

#[test]
fn reads_bitcode() {
    let Some(llvm) = Llvm::debian(19) else { return };
    let bitcode = std::process::Command::new(llvm.opt()).args([&case("broken-ir.ll"), "-o", "-"]).output().unwrap();
    let output = check(&llvm, bitcode.stdout, &["--", "-passes=loop-interchange"]).exits_with(1);
    assert!(output.stdout.contains(INTERCHANGE_BREAKS_IR.1), "{output:?}");
}

#[test]
fn a_misused_pass_is_not_a_bug() {
    let looping = "define void @f() {\n  br label %loop\nloop:\n  br label %loop\n}";
    let output = check(&Llvm::default_choice(), looping, &["--", "-passes=loop(licm)"]).exits_with(0);
    assert!(output.stdout.contains("not a bug: the loop pass is in the wrong one"), "{output:?}");
    let then_clean = format!("; RUN: opt -p 'loop(licm)' %s\n; RUN: opt -p dce %s\n{looping}");
    check(&Llvm::default_choice(), then_clean, &["--bisect"]).exits_with(125);
}

#[test]
fn json_has_a_line_for_each_file_and_the_worst_exit_code_wins() {
    let clean = case("every-shape.ll");
    let failing = case("out-of-memory.ll");
    let arguments = ["check", "--json", "--oracle=crash", "--memory-limit", "256MiB", "missing.ll", &failing, &clean];
    let lines = Llvm::default_choice().optfuzz(arguments).exits_with(2).json_lines();
    let [missing, failed, passed] = &lines[..] else { panic!("{lines:?}") };
    assert_eq!([&missing["file"], &missing["verdict"]], ["missing.ll", "error"]);
    assert_eq!([&failed["verdict"], &failed["command"]], ["failure", "opt -passes=instsimplify"]);
    assert_eq!(failed["failure"]["signature"]["kind"], "out-of-memory");
    assert_eq!(failed["id"].as_str().map(str::len), Some(12));
    assert_eq!(*passed, serde_json::json!({ "file": clean, "verdict": "clean", "llvm": failed["llvm"] }));
}

#[test]
fn bad_ir_is_refused() {
    let llvm = Llvm::default_choice();
    let self_use = "define void @f() {\n  %x = add i8 %x, 1\n  ret void\n}\n";
    let debug_info = "!llvm.module.flags = !{!0}\n!0 = !{i32 2, !\"Debug Info Version\", i32 3}";
    for (contents, cause) in [
        ("define void @f() {\n  frobnicate\n}".into(), "LLVM cannot parse the IR: line 2"),
        (self_use.into(), "fails LLVM's verifier before any pass has run: Only PHI nodes"),
        (format!("{self_use}{debug_info}"), "fails LLVM's verifier before any pass has run: Only PHI nodes"),
        (format!("@g = external global {}", "[1 x ".repeat(200_000)), "LLVM cannot parse the IR"),
        ("\x7fELF\0\0".into(), "neither IR text nor bitcode"),
    ] {
        check(&llvm, contents, &["--", "-O1"]).is_refused_for(cause);
    }
    check(&llvm, b"BC\xc0\xde and no more", &["--", "-O1"]).is_refused_for("LLVM cannot parse the IR");
    llvm.optfuzz(["check", "missing.ll"]).is_refused_for("missing.ll: No such file");
}

#[test]
fn a_bad_command_is_refused() {
    let llvm = Llvm::default_choice();
    for (arguments, cause) in [
        ("-passes=no-such-pass", "unknown pass name 'no-such-pass'"),
        ("-passes=function(globalopt)", "unknown function pass 'globalopt'"),
        ("-passes=function(gvn", "lacks a `)`"),
        ("-passes=gvn<sideways>", "sideways"),
        ("-O1 -no-such-flag", "Unknown command line argument '-no-such-flag'"),
        ("-O1 -inline-threshold=many", "'many' value invalid"),
        ("-O1 -mtriple=abacus", "lacks the target"),
    ] {
        check(&llvm, CLEAN, &Vec::from_iter(["--"].into_iter().chain(arguments.split(' ')))).is_refused_for(cause);
    }
    check(&llvm, "declare void @f()", &[]).is_refused_for("RUN");
    check(&llvm, CLEAN, &["--timeout", "0s"]).is_refused_for("more than zero");
    check(&llvm, CLEAN, &["--memory-limit", "1MiB"]).is_refused_for("LLVM itself needs");
}

#[test]
fn a_missing_or_unloadable_llvm_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let refused = |name: &str, cause| check(&Llvm::named(folder.path().join(name)), CLEAN, &[]).is_refused_for(cause);
    refused("missing", "No such file");
    refused("", "it has neither LLVM's libraries");
    std::fs::write(folder.path().join("notes.so"), "some text").unwrap();
    refused("notes.so", "it is not a shared library");
    check(&Llvm::named(env!("CARGO_BIN_EXE_optfuzz")), CLEAN, &[]).is_refused_for("it is no `opt`");
}

#[test]
fn an_llvm_whose_dependency_is_broken_is_refused() {
    let Some(llvm) = Llvm::debian(19) else { return };
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("libedit.so.2"), "").unwrap();
    let output = common::run(llvm.command().env("LD_LIBRARY_PATH", folder.path()).args(["check", &case("hang.ll")]));
    output.is_refused_for("libedit.so.2");
}
