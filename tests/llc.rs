//! `llc` as the tool of `check`, `reduce`, `generate` and `run`, on Debian's LLVM 22.

mod common;

use std::fs;
use std::process::Command;

use common::{Llvm, case, entries, run, text};
use tempfile::TempDir;

/// BPF has no floating point, and X86's GlobalISel no such conversion.
const SATURATING_CONVERSION: &str = "define void @f(double %x, ptr %p) {
  %y = call i128 @llvm.fptosi.sat.i128.f64(double %x)
  store i128 %y, ptr %p
  ret void
}";

#[test]
fn a_crash_is_reduced_and_blamed_on_its_machine_pass() {
    let Some(llvm) = Llvm::debian(22) else { return };
    let folder = TempDir::new().unwrap();
    let arguments = ["reduce", &case("llc/unexpanded.ll"), "--", "llc", "-O3", "-mcpu=pwr9", "-o", "out.s"];
    run(llvm.command().args(arguments).current_dir(&folder)).exits_with(0);
    let report = fs::read_to_string(folder.path().join("report.md")).unwrap();
    assert!(report.starts_with("# [PowerPC DAG->DAG Pattern Instruction Selection] Fatal error"), "{report}");
    assert!(report.contains("$ llc -O3 -mcpu=pwr9 -o out.s unexpanded.ll") && !report.contains("fuzzer"), "{report}");
    let reduced = folder.path().join("reduced.ll");
    let module = fs::read_to_string(&reduced).unwrap();
    assert!(module.contains("target triple") && module.matches("\n  ").count() == 2, "{module}");
    assert_eq!(entries(folder.path()).len(), 2);
    // Its RUN line names the tool.
    assert_eq!(llvm.optfuzz(["check", "--json", text(&reduced)]).exits_with(1).json_lines()[0]["verdict"], "failure");
}

#[test]
fn the_worker_and_the_program_give_one_id() {
    let Some(llvm) = Llvm::debian(22) else { return };
    for name in ["llc/unexpanded.ll", "llc/bad-machine-code.ll"] {
        // Only the program has the second flag.
        let [worker, program] = ["-O2", "-function-sections"].map(|flag| {
            let output = llvm.optfuzz(["check", "--json", &case(name), "--", "llc", "-verify-machineinstrs", flag]);
            output.exits_with(1).json_lines().remove(0)
        });
        assert!(worker["id"] == program["id"] && worker["failure"]["pass"] == program["failure"]["pass"], "{program}");
    }
}

#[test]
fn the_machine_verifier_blames_the_pass_before_it() {
    let Some(llvm) = Llvm::debian(22) else { return };
    let verdict = &llvm.optfuzz(["check", "--json", &case("llc/bad-machine-code.ll")]).exits_with(1).json_lines()[0];
    assert_eq!(verdict["failure"]["pass"], "Peephole Optimizations");
}

#[test]
fn what_a_back_end_declines_is_no_bug_and_what_it_compiles_is_not_called_right() {
    let Some(llvm) = Llvm::debian(22) else { return };
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("a.ll");
    fs::write(&file, SATURATING_CONVERSION).unwrap();
    let check =
        |flags: &str| run(llvm.command().args(["check", "--json", text(&file), "--", "llc"]).args(flags.split(' ')));
    assert_eq!(check("-mtriple=bpfel").exits_with(0).json_lines()[0]["verdict"], "not-a-bug");
    assert_eq!(check("-mtriple=x86_64 -global-isel").exits_with(0).json_lines()[0]["verdict"], "not-a-bug");
    let compiled = &check("-mtriple=x86_64").exits_with(0).json_lines()[0];
    assert!(compiled["verdict"] == "clean" && compiled["conclusive"] == false, "{compiled}");
    check("-mtriple=x86_64 -no-such-flag").is_refused_for("no-such-flag");
}

#[test]
fn the_real_llc_takes_nearly_all_generated_cases() {
    let Some(llvm) = Llvm::debian(22) else { return };
    let folder = TempDir::new().unwrap();
    llvm.optfuzz(["generate", "--tool", "llc", "--count", "30", "--seed", "1", "--out", text(folder.path())])
        .exits_with(0);
    let compiles = |file: &&std::path::PathBuf| {
        let case = fs::read_to_string(file).unwrap();
        let flags = case.lines().next().unwrap().split(' ').skip(3).take_while(|word| *word != "%s");
        let mut llc = Command::new(llvm.opt().with_file_name("llc"));
        run(llc.args(flags).arg(file).args(["-o", "/dev/null", "-disable-symbolication"])).code == Some(0)
    };
    assert!(entries(folder.path()).iter().filter(compiles).count() >= 26);
}

#[test]
fn a_hunt_is_guided_and_finds_the_crash_in_a_stored_case() {
    let Some(llvm) = Llvm::debian(22) else { return };
    let folder = TempDir::new().unwrap();
    let corpus = folder.path().join("corpus/llc-22");
    fs::create_dir_all(&corpus).unwrap();
    fs::copy(case("llc/unexpanded.ll"), corpus.join("a.ll")).unwrap();
    let mut hunt = llvm.command();
    hunt.args(["run", "--tool", "llc", "-j1", "--seed", "1", "--time", "10m", "--dir", text(folder.path())]);
    let mut process = hunt.stdout(std::process::Stdio::null()).stderr(std::process::Stdio::null()).spawn().unwrap();
    common::eventually("the crash is a finding, and new cases have added coverage", || {
        let findings = fs::read_dir(folder.path().join("crashes")).ok()?;
        let is_found = findings.flatten().any(|entry| entry.file_name().to_string_lossy().starts_with("powerpc-isel"));
        (is_found && entries(&corpus).len() > 5).then_some(())
    });
    run(Command::new("kill").arg(process.id().to_string())).exits_with(0);
    assert!(process.wait().unwrap().success());
}
