//! Reproducers are taken as people pass them around.

mod common;

use std::fs::{self, File};
use std::io::Write;
use std::process::Command;

use common::{Llvm, Output, case, run};
use tempfile::TempDir;

const IR: &str = "define i8 @f(i8 %x) {\n  ret i8 %x\n}\n";

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Checks a file with these contents, and asserts that doing so writes nothing beside it.
fn check(contents: impl AsRef<[u8]>, arguments: &[&str]) -> Output {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("case"), contents).unwrap();
    let output = run(Llvm::default_choice().command().current_dir(&folder).args(["check", "case"]).args(arguments));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    output
}

#[test]
fn the_pipeline_reaches_llvm_however_the_command_is_written() {
    for comment in [
        "; RUN: opt -passes=PASS -S %s",
        "; RUN: not --crash opt < %s --passes \"PASS\" 2>&1 | FileCheck %s",
        "; RUN: opt -S \\\n; RUN:   -p 'function(PASS)' %s",
        "; RUN: llc %s\n; RUN: opt -passes=dce %s\n; RUN: opt -passes=PASS %s",
        "; RUN: opt -O1 %s | opt -passes=PASS",
        "; bin/opt -passes=PASS test.ll -S",
    ] {
        check(format!("{}\n{IR}", comment.replace("PASS", "gvn")), &[]).exits_with(0);
        check(format!("{}\n{IR}", comment.replace("PASS", "no-such-pass")), &[]).is_refused_for("no-such-pass");
    }
}

#[test]
fn arguments_replace_the_run_line() {
    check(format!("; RUN: opt -passes=no-such-pass %s\n{IR}"), &["--", "-O3"]).exits_with(0);
    check(format!("; RUN: opt -O3 %s\n{IR}"), &["--", "-p", "no-such-pass"]).is_refused_for("no-such-pass");
}

#[test]
fn reads_text_from_any_editor() {
    let text = format!("; RUN: opt -passes=gvn %s\n{IR}");
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = [b"; caf\xe9\n", text.as_bytes()].concat();
    for bytes in
        [text.replace('\n', "\r\n").into(), format!("\u{feff}{text}").into(), utf16, latin1, gzip(text.as_bytes())]
    {
        assert_eq!(check(bytes, &[]).exits_with(0).stdout, "case: clean\n");
    }
}

#[test]
fn names_what_is_wrong_with_a_damaged_file() {
    check(&gzip(IR.as_bytes())[..20], &["--", "-O1"]).is_refused_for("cannot unpack it as gzip");
    check(b"\x7fELF\0\0\0", &["--", "-O1"]).is_refused_for("neither IR text nor bitcode");
    check(b"BC\xc0\xde\x35\x14", &["--", "-O1"]).is_refused_for("cannot parse");
}

#[test]
fn a_run_line_cannot_write_files_or_run_programs() {
    for rest in [
        "-o out.ll",
        "-pass-remarks-output=remarks.yaml -pass-remarks=.*",
        "-print-after-all -ir-dump-directory=dumps",
        "-time-passes -info-output-file times.txt",
        "-load-pass-plugin=./missing.so ---load=./missing.so",
        "> out.ll && touch ran",
        "$(touch ran) `touch ran`",
    ] {
        let output = check(format!("; RUN: opt -passes=gvn %s {rest}\n{IR}"), &[]).exits_with(0);
        assert_eq!(output.stdout, "case: clean\n");
    }
    check(format!("; RUN: opt -passes=dot-cfg %s\n{IR}"), &[]).is_refused_for("never run");
    check(format!("; RUN: opt -O2 -passes-ep-peephole=dot-cfg %s\n{IR}"), &[]).is_refused_for("never run");
}

#[test]
fn every_form_of_a_crash_reduces_to_the_same_file() {
    let Some(llvm) = Llvm::debian(19) else { return };
    let folder = TempDir::new().unwrap();
    let original = case("segfault.ll");
    let path = |name| folder.path().join(name);
    run(Command::new(llvm.opt()).arg(&original).arg("-o").arg(path("crash.bc"))).exits_with(0);
    fs::write(path("crash.ll.gz"), gzip(&fs::read(&original).unwrap())).unwrap();
    fs::copy(&original, path("crash.ll.txt")).unwrap();
    let reduce = |file: &str, arguments: &[&str]| {
        let mut command = llvm.command();
        command.current_dir(&folder).args(["reduce", file, "-o", "-"]).args(arguments);
        run(command.stdin(File::open(&original).unwrap())).exits_with(0).stdout
    };
    let reduced = reduce("crash.bc", &["--", "-p", "loop-simplifycfg"]);
    assert!(reduced.contains("indirectbr"), "{reduced}");
    for file in ["crash.ll.gz", "crash.ll.txt", "-"] {
        assert_eq!(reduce(file, &[]), reduced, "{file}");
    }
}
