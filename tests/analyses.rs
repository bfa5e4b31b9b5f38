//! Stale analyses and false facts, from `check` to the report.

mod common;

use std::fs;
use std::path::Path;

use common::hunt::Hunt;
use common::{Llvm, case, entries, text};
use nix::sys::signal::Signal;
use serde_json::Value;
use tempfile::tempdir;

fn report_of(llvm: &Llvm, folder: &Path, arguments: &[&str]) -> String {
    let reduced = folder.join("reduced.ll");
    llvm.optfuzz([&["reduce", "-o", text(&reduced)], arguments].concat()).exits_with(0);
    fs::read_to_string(folder.join("report.md")).unwrap()
}

#[test]
fn a_trip_count_of_the_wrong_type_is_flagged_and_reduced() {
    let Some(llvm) = Llvm::debian(22) else { return };
    let folder = tempdir().unwrap();
    let file = case("stale-trip-count.ll");
    llvm.optfuzz(["check", "--oracle=miscompile,facts", &file]).exits_with(0);
    let verdict = &llvm.optfuzz(["check", "--json", &file]).exits_with(1).json_lines()[0];
    assert_eq!(verdict["failure"]["evidence"]["analysis"], "scalar-evolution");

    let report = report_of(&llvm, folder.path(), &[&file]);
    assert!(report.starts_with("# [LoopFlatten] Leaves ScalarEvolution stale"), "{report}");
    assert!(
        report.contains("-passes='print<scalar-evolution>,loop(loop-flatten),print<scalar-evolution>'"),
        "{report}"
    );
    let reduced = folder.path().join("reduced.ll");
    assert!(fs::read_to_string(&reduced).unwrap().lines().count() < 30);
    assert_eq!(llvm.optfuzz(["check", "--json", text(&reduced)]).json_lines()[0]["id"], verdict["id"]);
}

#[test]
fn a_false_fact_counts_for_a_command_that_uses_its_analysis() {
    let Some(llvm) = Llvm::debian(19) else { return };
    let folder = tempdir().unwrap();
    let file = case("overlapping-accesses.ll");
    llvm.optfuzz(["check", &file, "--", "-passes=dce"]).exits_with(0);
    llvm.optfuzz(["check", "--oracle=facts", &file, "--", "-passes=dce"]).exits_with(1);
    let report = report_of(&llvm, folder.path(), &[&file]);
    assert!(report.starts_with("# [DependenceAnalysis] False fact: no dependence"), "{report}");
    for part in ["-passes='print<da>'", "da analyze - none!", "is called with:", "both access buffer1+"] {
        assert!(report.contains(part), "{part} in {report}");
    }
}

#[test]
fn neither_a_pass_nor_an_analysis_is_blamed_for_the_fault_of_the_other() {
    let Some(llvm) = Llvm::debian(19) else { return };
    let folder = tempdir().unwrap();
    let file = folder.path().join("case.ll");
    let spoilt_by_filling = "; RUN: opt -passes=lcssa %s
        define i3 @count(i3 %from, i3 %to) {
        start:
          br label %again
        again:
          %free = phi i3 [ %from, %start ], [ %free.up, %again ]
          %bound = phi i3 [ %from, %start ], [ %bound.up, %again ]
          %free.up = add i3 %free, 1
          %bound.up = add nsw i3 %bound, 1
          %goes_on = icmp ne i3 %free, %to
          br i1 %goes_on, label %again, label %done
        done:
          ret i3 %bound.up
        }";
    let miscompiled_by_the_prober = "; RUN: opt -passes=dce %s
        define double @scale(double %value, double %factor, i1 %wanted) {
          %scaled = fmul fast double %value, %factor
          %chosen = select nnan i1 %wanted, double %scaled, double %value
          ret double %chosen
        }";
    for (case, check) in [(spoilt_by_filling, "--oracle=stale"), (miscompiled_by_the_prober, "--oracle=facts")] {
        fs::write(&file, case).unwrap();
        llvm.optfuzz(["check", check, text(&file)]).exits_with(0);
    }
}

#[test]
fn the_same_trip_count_in_another_type_is_not_stale() {
    let Some(llvm) = Llvm::with_assertions() else { return };
    let folder = tempdir().unwrap();
    let file = folder.path().join("case.ll");
    let case = "; RUN: opt -passes=loop-fusion %s
        define void @twice(ptr %row) {
        start:
          br label %one
        one:
          %i = phi i64 [ 0, %start ], [ %i.up, %one ]
          %i.cell = getelementptr i16, ptr %row, i64 %i
          store i16 7, ptr %i.cell
          %i.up = add nuw nsw i64 %i, 1
          %i.goes_on = icmp slt i64 %i.up, 12
          br i1 %i.goes_on, label %one, label %between
        between:
          br label %other
        other:
          %j = phi i64 [ 0, %between ], [ %j.up, %step ]
          %j.cell = getelementptr i16, ptr %row, i64 %j
          %seen = load i16, ptr %j.cell
          br label %step
        step:
          %j.up = add nuw nsw i64 %j, 1
          %j.goes_on = icmp slt i64 %j.up, 12
          br i1 %j.goes_on, label %other, label %done
        done:
          ret void
        }";
    fs::write(&file, case).unwrap();
    llvm.optfuzz(["check", "--oracle=stale", text(&file)]).exits_with(0);
}

#[test]
fn a_cache_is_not_stale_for_a_run_that_was_undefined() {
    let Some(llvm) = Llvm::debian(22) else { return };
    let folder = tempdir().unwrap();
    let file = folder.path().join("branch-on-poison.ll");
    let module = "; RUN: opt -passes=constraint-elimination -S %s
        define void @f(i8 %x) {
        entry:
          br label %loop
        loop:
          %i = phi i8 [ 0, %entry ], [ %x, %loop ]
          %poison = icmp samesign ule i64 -2, 0
          %first = icmp ult i8 %i, 1
          %again = select i1 %poison, i1 %first, i1 false
          br i1 %again, label %loop, label %exit
        exit:
          ret void
        }";
    fs::write(&file, module).unwrap();
    let verdict = &llvm.optfuzz(["check", "--json", "--oracle=stale", text(&file)]).json_lines()[0];
    assert_ne!(verdict["verdict"], "failure");
}

#[test]
fn a_named_check_that_examines_nothing_is_inconclusive() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("undefined.ll");
    fs::write(&file, "define i8 @f(i8 %x) {\n  %y = and i8 %x, 1\n  unreachable\n}\n").unwrap();
    let checked = Llvm::default_choice().optfuzz(["check", "--oracle=facts", text(&file), "--", "-passes=verify"]);
    assert!(checked.stdout.contains("inconclusive: no run has reached a claim"), "{}", checked.stdout);
    Llvm::default_choice().optfuzz(["check", "--oracle=stale,fax", text(&file)]).is_refused_for("`fax` is none of");
}

#[test]
fn a_hunt_finds_each_pass_that_keeps_a_stale_cache() {
    let folder = tempdir().unwrap();
    let Some(plugin) = common::plugin("stale", folder.path(), "c++", &[]) else { return };
    let llvm = Llvm::named("19");
    let arguments = ["-j1", "--plugin", text(&plugin), "--passes", "function(split-entry)"];
    llvm.hunt_until(folder.path(), &arguments, "stale-analysis `DominatorTree` in SplitEntryPass");

    let file = folder.path().join("range.ll");
    let ir = "define i8 @f(ptr %p) {\n  %v = load i8, ptr %p, !range !0\n  ret i8 %v\n}\n!0 = !{i8 0, i8 2}\n";
    fs::write(&file, ir).unwrap();
    let checked =
        llvm.optfuzz(["check", "--plugin", text(&plugin), text(&file), "--", "-passes=drop-flags"]).exits_with(1);
    assert!(checked.stdout.contains("stale-analysis `ScalarEvolution` in drop-flags"), "{}", checked.stdout);

    let Some(llvm) = Llvm::with_assertions() else { return };
    let ids = ["split-entry", "split-last"].map(|pass| {
        let passes = format!("-passes=require<domtree>,{pass},verify<domtree>");
        let checked = llvm.optfuzz(["check", "--json", "--plugin", text(&plugin), text(&file), "--", &passes]);
        checked.exits_with(1).json_lines()[0]["id"].clone()
    });
    assert_ne!(ids[0], ids[1]);
}

#[test]
fn a_second_pass_with_the_symptom_of_a_stored_finding_gets_a_finding_of_its_own() {
    const STORED: &str = "licm-assertion-b0bd6e80a679";
    let Some(llvm) = Llvm::with_assertions() else { return };
    let folder = tempdir().unwrap();
    let crashes = folder.path().join("crashes");
    fs::create_dir_all(crashes.join(STORED)).unwrap();
    for file in entries(&Path::new("tests/campaign/crashes").join(STORED)) {
        fs::copy(&file, crashes.join(STORED).join(file.file_name().unwrap())).unwrap();
    }
    // The last of these is taken up first.
    let pending = folder.path().join("pending");
    fs::create_dir(&pending).unwrap();
    fs::copy(case("stale-memoryssa.ll"), pending.join("a-19-assertions.ll")).unwrap();
    fs::copy(crashes.join(STORED).join("reduced.ll"), pending.join("b-19-assertions.ll")).unwrap();
    llvm.hunt_until(folder.path(), &["-j1", "--oracle=crash"], "crashes/function-attrs-assertion-");
    assert!(!entries(&crashes).iter().any(|finding| text(finding).contains("lower-atomic-assertion-")));
    let marked = llvm.optfuzz(["mark", "b0bd6e", "--ignored", "--dir", text(folder.path())]).exits_with(0);
    assert!(marked.stdout.contains(STORED) && marked.stdout.lines().count() == 1, "{}", marked.stdout);
}

#[test]
fn a_pass_that_needs_the_profile_summary_is_examined_too() {
    let Some(llvm) = Llvm::debian(19) else { return };
    let folder = tempdir().unwrap();
    let file = folder.path().join("case.ll");
    let loses_a_latch = r#"; RUN: opt -passes='require<profile-summary>,function(codegenprepare)' %s
        target triple = "x86_64-unknown-linux-gnu"
        define void @f(i1 %c) {
        entry:
          br label %loop
        loop:
          br i1 %c, label %loop, label %latch
        latch:
          br i1 false, label %loop, label %exit
        exit:
          ret void
        }"#;
    fs::write(&file, loses_a_latch).unwrap();
    let verdict = &llvm.optfuzz(["check", "--json", "--oracle=stale", text(&file)]).exits_with(1).json_lines()[0];
    assert_eq!(verdict["failure"]["evidence"]["analysis"], "loops");
    let report = report_of(&llvm, folder.path(), &[text(&file)]);
    assert!(report.starts_with("# [CodeGenPrepare] Leaves") && report.contains("require<profile-summary>"), "{report}");
}

#[test]
fn passes_that_trip_over_one_hidden_change_of_the_cfg_give_one_finding() {
    let Some(llvm) = Llvm::with_assertions() else { return };
    let folder = tempdir().unwrap();
    let seed = folder.path().join("seed.ll");
    let case = r#"; RUN: opt -passes='require<profile-summary>,codegenprepare,indvars' -S %s
        ; RUN: opt -passes='require<profile-summary>,codegenprepare,verify<loops>' -S %s
        target triple = "x86_64"
        define void @f(i1 %c) {
        entry: br label %loop
        loop: br i1 %c, label %loop, label %latch
        latch: br i1 true, label %exit, label %loop
        exit: ret void
        }"#;
    fs::write(&seed, case).unwrap();
    let arguments = ["-j1", "--oracle", "crash", "--no-seed-corpus", text(&seed)];
    let hunt = Hunt::start(&mut llvm.hunt_command(folder.path(), &arguments));
    let duplicates = folder.path().join("unconfirmed/it-has-the-cause-of-a-finding-with-another-signature");
    common::eventually("the second failure is set aside", || {
        let samples = fs::read_dir(&duplicates).ok()?.flatten();
        samples.flat_map(|sample| fs::read_to_string(sample.path())).find(|sample| sample.contains("codegenprepare"))
    });
    hunt.stop(Signal::SIGINT);
    let findings = entries(&folder.path().join("crashes")).into_iter();
    let records = findings.map(|finding| common::json_file(&finding.join("finding.json")));
    let is_left_stale = |record: &Value| {
        record["failure"]["signature"]["left_stale_by"] == "CodeGenPreparePass" && record["stale_analysis"] == "loops"
    };
    assert_eq!(records.filter(is_left_stale).count(), 1);
}
