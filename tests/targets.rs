//! The targets in `fuzz/`, through cargo-fuzz.

mod common;

use std::fs;
use std::path::Path;
use std::process::Command;

use common::{Output, case, entries, installed, text};

/// `cargo fuzz ACTION TARGET INPUT -- FLAGS…` with the stores in `folder`.
fn command(llvm: &Path, folder: &Path, [action, target]: [&str; 2], input: &Path, flags: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(["fuzz", action, "--sanitizer", "none", "--dev", target]).arg(input);
    command.args(flags.first().map(|_| "--")).args(flags);
    command.current_dir(env!("CARGO_MANIFEST_DIR")).env("OPTFUZZ_LLVM", llvm).env("OPTFUZZ_DIR", folder);
    command
}

fn cargo_fuzz(llvm: &Path, folder: &Path, action: [&str; 2], input: &Path, flags: &[&str]) -> Output {
    common::run(&mut command(llvm, folder, action, input, flags))
}

#[test]
fn both_targets_hunt_replay_and_print() {
    let Some(llvm) = installed::with_assertions() else { return };
    let Some(_) = common::program("cargo-fuzz") else { return };
    let llvm = Path::new(&llvm);
    let failing = case("stale-memoryssa.ll");
    for target in ["optimizer", "generate"] {
        let folder = tempfile::tempdir().unwrap();
        let scratch = tempfile::tempdir().unwrap();
        let fuzz =
            |action, input: &Path, flags: &[&str]| cargo_fuzz(llvm, folder.path(), [action, target], input, flags);
        if target == "optimizer" {
            fs::copy(&failing, scratch.path().join("failing.ll")).unwrap();
        }
        let hunt = fuzz("run", scratch.path(), &["-runs=60", "-seed=1"]).exits_with(0);
        assert!(hunt.stderr.contains("Done 60 runs"), "{}", hunt.stderr);
        assert!(fs::read_dir(folder.path().join("corpus/llvm-19")).unwrap().count() > 10);

        let mut inputs = fs::read_dir(scratch.path()).unwrap().map(|entry| entry.unwrap().path());
        let printed = fuzz("fmt", &inputs.find(|input| input.extension().is_none()).unwrap(), &[]).exits_with(0).stderr;
        let printed = &printed[printed.find("; RUN: opt").expect(&printed)..];
        assert!(printed.parse::<optfuzz::Case>().is_ok(), "{printed}");

        if target == "optimizer" {
            assert!(hunt.stderr.contains("crashes/function-attrs-assertion-"), "{}", hunt.stderr);
            let replay = fuzz("run", Path::new(&failing), &[]).exits_with(1);
            assert!(replay.stderr.contains("MemoryUse"), "{}", replay.stderr);
        }
    }
}

#[test]
fn the_mlir_target_hunts_with_either_tool() {
    let Some(_) = common::program("cargo-fuzz") else { return };
    for tool in ["mlir-opt", "fir-opt"] {
        let Some(llvm) = installed::with_tool(tool) else { return };
        let folder = tempfile::tempdir().unwrap();
        let scratch = tempfile::tempdir().unwrap();
        let mut hunt = command(&llvm, folder.path(), ["run", "mlir"], scratch.path(), &["-runs=40", "-seed=1"]);
        common::run(hunt.env("OPTFUZZ_TOOL", tool)).exits_with(0);
        assert!(entries(&folder.path().join(format!("corpus/{tool}-22"))).len() > 10);
    }
}

#[test]
fn forks_and_jobs_add_to_the_corpus_and_store_a_failure_once() {
    let Some(llvm) = installed::with_assertions() else { return };
    let Some(_) = common::program("cargo-fuzz") else { return };
    // A fork's first jobs get a second or two, which a failure would use up in this unoptimized build.
    for (flags, failures) in [(["-fork=2", "-runs=20"], 0), (["-jobs=2", "-runs=20"], 1)] {
        let folder = tempfile::tempdir().unwrap();
        let scratch = tempfile::tempdir().unwrap();
        if failures > 0 {
            fs::copy(case("stale-memoryssa.ll"), scratch.path().join("failing.ll")).unwrap();
        }
        let fuzz_folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz");
        let mut hunt = command(&llvm, folder.path(), ["run", "optimizer"], scratch.path(), &[]);
        // Each job leaves its log in the working folder.
        hunt.arg("--fuzz-dir").arg(fuzz_folder).arg("--").args(flags).current_dir(&folder);
        let hunt = common::run(&mut hunt).exits_with(0);
        assert!(entries(scratch.path()).len() > 2, "{}", hunt.stderr);
        let stored = entries(&folder.path().join("crashes"));
        let copies = stored.iter().filter(|finding| text(finding).contains("function-attrs-assertion-")).count();
        assert_eq!(copies, failures, "{stored:?}");
    }
}

#[test]
fn a_merge_keeps_one_of_the_inputs_that_reach_the_same() {
    let Some(llvm) = installed::with_assertions() else { return };
    let Some(_) = common::program("cargo-fuzz") else { return };
    let [folder, all, merged] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    for (copy, pass) in ["gvn", "gvn", "gvn", "gvn", "gvn", "gvn", "sroa"].iter().enumerate() {
        let text = format!("; RUN: opt -passes={pass} -S %s\n; {copy}\ndefine void @f() {{\n  ret void\n}}\n");
        fs::write(all.path().join(format!("{copy}.ll")), text).unwrap();
    }
    // cargo-fuzz puts the flags first, and libFuzzer merges into the first folder.
    cargo_fuzz(&llvm, folder.path(), ["run", "optimizer"], all.path(), &["-merge=1", text(merged.path())])
        .exits_with(0);
    cargo_fuzz(&llvm, folder.path(), ["cmin", "optimizer"], all.path(), &[]).exits_with(0);
    for kept in [&merged, &all].map(|folder| entries(folder.path())) {
        let texts = String::from_iter(kept.iter().map(|file| fs::read_to_string(file).unwrap()));
        assert!(kept.len() < 5 && texts.contains("=gvn") && texts.contains("=sroa"), "{kept:?}: {texts}");
    }
}

#[test]
fn the_switch_stops_at_a_new_failure_which_tmin_then_reduces() {
    let Some(llvm) = installed::with_assertions() else { return };
    let Some(_) = common::program("cargo-fuzz") else { return };
    let [folder, scratch] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let failing = scratch.path().join("failing.ll");
    let saved = folder.path().join("saved");
    let padding = "define i32 @padding(i32 %x) {\n  %y = add i32 %x, 1\n  ret i32 %y\n}\n";
    fs::write(&failing, fs::read_to_string(case("stale-memoryssa.ll")).unwrap() + padding).unwrap();
    let destination = format!("-exact_artifact_path={}", saved.display());
    let stopping = |action, input: &Path, flags: &[&str]| {
        common::run(command(&llvm, folder.path(), [action, "optimizer"], input, flags).env("OPTFUZZ_STOP_ON_NEW", "1"))
    };
    stopping("run", scratch.path(), &["-runs=5", &destination]).exits_with(1);
    assert_eq!(fs::read(&saved).unwrap(), fs::read(&failing).unwrap());
    assert_eq!(entries(&folder.path().join("crashes")).len(), 1);

    stopping("tmin", &failing, &[&destination]).exits_with(0);
    let reduced = fs::read_to_string(&saved).unwrap();
    assert!(reduced.starts_with("; RUN: opt") && !reduced.contains("padding"), "{reduced}");
}
