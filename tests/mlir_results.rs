//! Wrong results in MLIR and FIR, from `compare` to a hunt's report.

mod common;

use std::fs;
use std::path::Path;
use std::process::Command;

use common::{Llvm, case, installed, text};
use regex::Regex;
use serde_json::Value;

fn with(tool: &str) -> Option<Llvm> {
    installed::with_tool(tool).map(Llvm::named)
}

fn summary(verdict: &Value) -> String {
    match verdict["verdict"].as_str() {
        Some("clean") if verdict["compared"] != 0 => "refines".into(),
        Some("inconclusive") => format!("inconclusive: {}", verdict["reason"].as_str().unwrap()),
        _ => verdict["witness"]["difference"].as_str().map_or_else(|| verdict.to_string(), String::from),
    }
}

/// Compares the two sides of each entry of a file such as mlir-results.txt.
fn check_entries(tool: &str, file: &str) {
    let Some(llvm) = with(tool) else { return };
    let change = Regex::new(r"«([^|]*)\|([^»]*)»").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let [before, after] = ["before.mlir", "after.mlir"].map(|name| folder.path().join(name));
    let mut complaints = Vec::new();
    for entry in fs::read_to_string(case(file)).unwrap().split("\n\n").filter(|entry| !entry.starts_with('#')) {
        let (expected, module) = entry.split_once('\n').unwrap();
        fs::write(&before, &*change.replace_all(module, "$1")).unwrap();
        fs::write(&after, &*change.replace_all(module, "$2")).unwrap();
        let compared = llvm.optfuzz(["compare", "--json", "--tool", tool, text(&before), text(&after)]);
        let actual = compared.json_lines().first().map_or_else(|| compared.stderr.clone(), summary);
        if actual != expected {
            complaints.push(format!("{entry}\nis {actual}"));
        }
    }
    assert!(complaints.is_empty(), "{}", complaints.join("\n\n"));
}

#[test]
fn each_change_of_mlir_gets_its_verdict() {
    check_entries("mlir-opt", "mlir-results.txt");
}

#[test]
fn each_change_of_fir_gets_its_verdict() {
    check_entries("fir-opt", "fir-results.txt");
}

#[test]
fn check_blames_the_pass_whose_own_result_is_wrong() {
    let Some(llvm) = with("mlir-opt") else { return };
    let file = case("wrong-value.mlir");
    let check =
        |arguments: &[&str]| llvm.optfuzz([&["check", "--json", &file], arguments].concat()).json_lines().remove(0);
    let failure = &check(&["--", "--cse", "--canonicalize", "--convert-scf-to-cf"])["failure"];
    let signature = &failure["signature"];
    assert_eq!(
        [&signature["kind"], &signature["pass"], &signature["function"]],
        ["miscompile", "canonicalize", "scf.if"]
    );
    assert!(failure["witness"]["after"].as_str().unwrap().ends_with("%arg2[] is -9"), "{failure}");

    let lowered = check(&["--", "--convert-scf-to-cf", "--canonicalize"]);
    assert!(lowered["conclusive"] == true && lowered["compared"] == 1, "{lowered}");
    assert_eq!(check(&["--oracle", "crash"])["verdict"], "clean");
    let exempt = check(&["--", "--generate-runtime-verification", "--canonicalize"]);
    assert!(exempt["reason"].as_str().unwrap().contains("instrumentation"), "{exempt}");
}

#[test]
fn reduce_keeps_a_wrong_result_and_reports_its_inputs() {
    let Some(llvm) = with("mlir-opt") else { return };
    let folder = tempfile::tempdir().unwrap();
    common::run(llvm.command().args(["reduce", &case("wrong-value.mlir")]).current_dir(&folder)).exits_with(0);
    let reduced = folder.path().join("reduced.mlir");
    assert!(!fs::read_to_string(&reduced).unwrap().contains("arith.muli"));
    llvm.optfuzz(["check", text(&reduced)]).exits_with(1);
    let report = fs::read_to_string(folder.path().join("report.md")).unwrap();
    assert!(report.starts_with("# [mlir][canonicalize] Miscompile: a wrong value in `scf.if`"), "{report}");
    assert!(report.contains("The result:\n\n```mlir") && report.contains("%arg0: i32 = "), "{report}");
    assert!(!report.contains("Alive2"), "{report}");
}

#[test]
fn a_hunt_stores_a_wrong_result() {
    let Some(llvm) = with("mlir-opt") else { return };
    let campaign = tempfile::tempdir().unwrap();
    let arguments = ["-j1", "--tool", "mlir-opt", "--passes", "canonicalize", &case("wrong-value.mlir")];
    llvm.hunt_until(campaign.path(), &arguments, "canonicalize-miscompile-");
    llvm.optfuzz(["check", text(&campaign.path().join("crashes"))]).exits_with(1);
}

#[test]
fn the_stored_findings_of_mlir_keep_their_ids() {
    let Some(llvm) = with("mlir-opt") else { return };
    let listed = common::run(Command::new("git").args(["ls-files", "crashes/*/reduced.mlir"]));
    let verdicts =
        llvm.optfuzz(["check", "--json"].into_iter().chain(listed.stdout.lines())).exits_with(1).json_lines();
    assert_eq!(verdicts.len(), listed.stdout.lines().count());
    for verdict in verdicts {
        let record = common::json_file(&Path::new(verdict["file"].as_str().unwrap()).with_file_name("finding.json"));
        assert_eq!(verdict["id"], record["id"]);
    }
}
