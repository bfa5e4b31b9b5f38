//! The newest LLVM, in a build whose only target is X86.

mod common;

use std::fs;

use common::{Llvm, case, entries, installed, text};
use tempfile::tempdir;

fn llvm_23() -> Option<Llvm> {
    installed::llvm_23().map(|prefix| Llvm::named(text(&prefix)))
}

#[test]
fn it_accepts_the_syntax_that_the_parser_is_tested_on() {
    let Some(llvm) = llvm_23() else { return };
    llvm.optfuzz(["check", &case("llvm-23/new-syntax.ll")]).exits_with(0);
}

#[test]
fn generated_cases_are_accepted() {
    let Some(llvm) = llvm_23() else { return };
    let folder = tempdir().unwrap();
    llvm.optfuzz(["generate", "--count", "300", "--seed", "1", "--out", text(folder.path())]).exits_with(0);
    let files = entries(folder.path());
    let checked = llvm
        .optfuzz(["check", "--oracle=crash", "--timeout=1s"].into_iter().chain(files.iter().map(|file| text(file))));
    assert_ne!(checked.code, Some(2), "{}", checked.stderr);
}

#[test]
fn a_hunt_uses_a_seed_for_another_target_and_finds_no_flag_missing() {
    let Some(llvm) = llvm_23() else { return };
    let folder = tempdir().unwrap();
    let seed = folder.path().join("arm.ll");
    fs::write(&seed, "target triple = \"arm64-apple-macosx\"\ndefine void @f() {\n  ret void\n}\n").unwrap();
    let log = llvm.hunt_briefly(&folder.path().join("hunt"), &["-j1", text(&seed)]);
    for complaint in ["could not use", "flags that cases use", "cannot read", "LLVM refuses"] {
        assert!(!log.contains(complaint), "{log}");
    }
}

#[test]
fn a_size_level_is_refused_with_what_replaces_it() {
    let Some(llvm) = llvm_23() else { return };
    let folder = tempdir().unwrap();
    llvm.optfuzz(["run", "--passes", "default<Oz>", "--time", "1s", "--dir", text(folder.path())])
        .is_refused_for("minsize");
}

#[test]
fn a_run_line_s_size_level_and_flag_give_way_to_their_successors() {
    let Some(llvm) = llvm_23() else { return };
    let folder = tempdir().unwrap();
    let file = folder.path().join("old.ll");
    let write = |options| fs::write(&file, format!("; RUN: opt {options} %s\ndefine void @f() {{\n  ret void\n}}\n"));
    for (options, successor) in [("-Os", "default<O2>"), ("-passes=scalarizer -scalarize-load-store", "<load-store>")] {
        write(options).unwrap();
        let checked = llvm.optfuzz(["check", text(&file)]).exits_with(0);
        assert!(checked.stderr.contains(successor) && checked.stdout.contains("clean"), "{checked:?}");
    }
    write("-Oz").unwrap();
    llvm.optfuzz(["reduce", text(&file)]).is_refused_for("minsize");
}
