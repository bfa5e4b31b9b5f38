//! Fuzzing what a developer is working on: a plugin, a diff, or what one build has and another lacks.

mod common;

use std::fs;
use std::path::Path;

use common::{Llvm, case, entries, installed, text};
use tempfile::tempdir;

/// The reduced case of the finding whose name starts so.
fn reduced(folder: &Path, name: &str) -> String {
    let mut findings = entries(&folder.join("crashes")).into_iter();
    let finding =
        findings.find(|finding| finding.file_name().unwrap().to_str().unwrap().starts_with(name)).expect(name);
    fs::read_to_string(finding.join("reduced.ll")).unwrap()
}

#[test]
fn a_plugins_pass_is_fuzzed_alone_or_among_the_others() {
    let folder = tempdir().unwrap();
    let Some(plugin) = common::plugin("faulty", folder.path(), "c++", &[]) else { return };
    let llvm = Llvm::named("19");
    for (name, passes) in [("alone", "function(dislike-xor)"), ("added", "+dislike-xor")] {
        let folder = folder.path().join(name);
        let arguments = ["-j1", "--plugin", text(&plugin), "--passes", passes];
        let log = llvm.hunt_until(&folder, &arguments, "no xor, please");
        let reduced = reduced(&folder, "dislike-xor-assertion-");
        assert!(log.contains("in DislikeXorPass::run"), "{log}");
        assert!(reduced.contains("-load-pass-plugin=") && reduced.contains(" = xor "), "{reduced}");
        assert!(reduced.lines().filter(|line| line.starts_with("  ")).count() <= 2, "{reduced}");
    }
    let run = |arguments: &[&str]| llvm.optfuzz([&["run", "--dir", text(folder.path())], arguments].concat());
    run(&["--passes", "dislike-xor"]).is_refused_for("dislike-xor");
    run(&["--passes", "+dislike-xor"]).is_refused_for("no pass `dislike-xor`");
    run(&["--plugin", "tests/plugins/faulty.cpp"]).is_refused_for("faulty.cpp");
}

#[test]
fn a_failure_is_confirmed_only_in_workers_that_have_never_failed() {
    let folder = tempdir().unwrap();
    let Some(plugin) = common::plugin("faulty", folder.path(), "c++", &[]) else { return };
    let [file, reduced] = ["a.ll", "reduced.ll"].map(|name| folder.path().join(name));
    fs::write(&file, "; RUN: opt -passes=wreck %s\ndefine void @f() {\n  ret void\n}\n").unwrap();
    Llvm::named("19").optfuzz(["reduce", "--plugin", text(&plugin), text(&file), "-o", text(&reduced)]).exits_with(0);
    assert!(fs::read_to_string(folder.path().join("report.md")).unwrap().contains("the true failure"));
}

#[test]
fn what_is_excused_or_does_not_repeat_is_counted_and_sampled() {
    let folder = tempdir().unwrap();
    let Some(plugin) = common::plugin("faulty", folder.path(), "c++", &[]) else { return };
    let llvm = Llvm::named("19");
    for (passes, reason) in [
        ("wear-out", "it does not fail again in a fresh worker"),
        ("function(loop(licm))", "the loop pass is in the wrong one of loop and loop-mssa"),
    ] {
        let campaign = tempdir().unwrap();
        let log =
            llvm.hunt_until(campaign.path(), &["-j1", "--plugin", text(&plugin), "--passes", passes], " set aside");
        let report = llvm.optfuzz(["report", "--json", "--no-coverage", "--dir", text(campaign.path())]).exits_with(0);
        let entry = &report.json_lines()[0]["unconfirmed"][0];
        assert_eq!(entry["reason"], reason, "{log}");
        let samples = entries(Path::new(entry["samples"].as_str().unwrap()));
        assert!((1..=3).contains(&samples.len()) && fs::read_to_string(&samples[0]).unwrap().contains(reason));
    }
}

#[test]
fn a_write_into_code_that_has_breakpoints_crashes_its_own_run() {
    let folder = tempdir().unwrap();
    let Some(plugin) = common::plugin("faulty", folder.path(), "c++", &[]) else { return };
    let arguments = ["-j1", "--plugin", text(&plugin), "--passes", "scribble"];
    let log = Llvm::named("19").hunt_until(folder.path(), &arguments, "scribble-signal-");
    assert!(log.contains("`SIGSEGV` in ScribblePass::run"), "{log}");
}

#[test]
fn a_sanitizers_report_is_a_finding() {
    let folder = tempdir().unwrap();
    let Some(plugin) = common::plugin("faulty", folder.path(), "c++", &["-fsanitize=address"]) else { return };
    let arguments = ["-j1", "--plugin", text(&plugin), "--passes", "count-operands"];
    let log = Llvm::named("19").hunt_until(folder.path(), &arguments, "count-operands-sanitizer-");
    assert!(log.contains("heap-buffer-overflow` in CountOperandsPass::run"), "{log}");
}

/// `LLVM_USE_SANITIZE_COVERAGE` compiles with this flag.
#[test]
fn code_that_is_instrumented_for_libfuzzer_loads() {
    let folder = tempdir().unwrap();
    let Some(plugin) = common::plugin(
        "faulty",
        folder.path(),
        "clang++-19",
        &["-fsanitize=fuzzer-no-link", "-fno-sanitize-link-runtime"],
    ) else {
        return;
    };
    let arguments = ["-j1", "--plugin", text(&plugin), "--passes", "dislike-xor"];
    Llvm::named("19").hunt_until(folder.path(), &arguments, "dislike-xor-assertion-");
}

#[test]
fn a_baseline_hides_the_failures_that_it_has_too() {
    let (Some(llvm), Some(_)) = (installed::debian(19).map(Llvm::named), Llvm::debian(22)) else { return };
    let seed = case("segfault.ll");
    let against = |baseline| ["-j1", "--baseline", baseline, "--fail-on-new", "--focus", &seed];
    llvm.hunt_until(tempdir().unwrap().path(), &against("22"), "loop-simplifycfg-signal-");
    let same = llvm.hunt_briefly(tempdir().unwrap().path(), &against("19"));
    let status = same.lines().last().unwrap();
    assert!(!same.contains("found ") && !status.contains(" 0 failed"), "{same}");
    llvm.optfuzz(["run", "--baseline", "/no/such/llvm"]).is_refused_for("the baseline");
}

#[test]
fn a_diff_gives_the_passes_and_the_seeds() {
    let llvm = Llvm::default_choice();
    let folder = tempdir().unwrap();
    let diff = folder.path().join("mine.diff");
    let source =
        "--- a/llvm/lib/Transforms/Scalar/LICM.cpp\n+++ b/llvm/lib/Transforms/Scalar/LICM.cpp\n@@ -1 +1 @@\n-a\n+b\n";
    let test = "--- /dev/null\n+++ b/llvm/test/Transforms/GVN/new.ll\n@@ -0,0 +1,4 @@\n\
                +; RUN: opt -passes=gvn -S %s\n+define void @only_in_the_diff() {\n+  ret void\n+}\n";
    let negative = "--- /dev/null\n+++ b/llvm/test/Verifier/bad.ll\n@@ -0,0 +1 @@\n+not IR\n";
    fs::write(&diff, [source, test, negative].concat().replace('\n', "\r\n")).unwrap();
    let log = llvm.hunt_until(folder.path(), &["-j1", "--focus", text(&diff)], "hunting with");
    assert!(log.contains("focusing on licm,gvn, with 1 of the tests as seeds"), "{log}");

    fs::write(&diff, source.replace("LICM", "Unheard")).unwrap();
    llvm.optfuzz(["run", "--focus", text(&diff)]).is_refused_for("it leads to no pass and no test");
    fs::write(&diff, "prose").unwrap();
    llvm.optfuzz(["run", "--focus", text(&diff)]).is_refused_for("neither a source file nor a unified diff");
}
