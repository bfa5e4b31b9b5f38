//! The targets in `fuzz/`, through cargo-fuzz.

mod common;

use std::fs;
use std::path::Path;
use std::process::Command;

use common::{Output, case, installed};

/// Runs `cargo fuzz ACTION TARGET INPUT -- FLAGS…` with the stores in `folder`.
fn cargo_fuzz(llvm: &Path, folder: &Path, [action, target]: [&str; 2], input: &Path, flags: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO"));
    command.args(["fuzz", action, "--sanitizer", "none", "--dev", target]).arg(input);
    command.args(flags.first().map(|_| "--")).args(flags);
    common::run(command.current_dir(env!("CARGO_MANIFEST_DIR")).env("OPTFUZZ_LLVM", llvm).env("OPTFUZZ_DIR", folder))
}

#[test]
fn both_targets_hunt_replay_and_print() {
    let Some(llvm) = installed::with_assertions() else { return };
    let Some(_) = common::program("cargo-fuzz") else { return };
    let (llvm, failing) = (Path::new(&llvm), case("stale-memoryssa.ll"));
    for target in ["optimizer", "generate"] {
        let (folder, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let fuzz =
            |action, input: &Path, flags: &[&str]| cargo_fuzz(llvm, folder.path(), [action, target], input, flags);
        if target == "optimizer" {
            fs::copy(&failing, scratch.path().join("failing.ll")).unwrap();
        }
        let hunt = fuzz("run", scratch.path(), &["-runs=60", "-seed=1"]).exits_with(0);
        assert!(hunt.stderr.contains("Done 60 runs"), "{}", hunt.stderr);
        assert!(fs::read_dir(folder.path().join("corpus/llvm-19")).unwrap().count() > 10);

        let mut inputs = fs::read_dir(scratch.path()).unwrap().map(|it| it.unwrap().path());
        let printed = fuzz("fmt", &inputs.find(|it| it.extension().is_none()).unwrap(), &[]).exits_with(0).stderr;
        let printed = &printed[printed.find("; RUN: opt").expect(&printed)..];
        assert!(printed.parse::<optfuzz::Case>().is_ok(), "{printed}");

        if target == "optimizer" {
            assert!(hunt.stderr.contains("crashes/licm-assertion-"), "{}", hunt.stderr);
            let replay = fuzz("run", Path::new(&failing), &[]).exits_with(1);
            assert!(replay.stderr.contains("MemoryUse"), "{}", replay.stderr);
        }
    }
}
