//! Miscompiles, through `check`, `compare`, `reduce` and `run`.

mod common;

use std::fs;
use std::process::Command;

use common::{Llvm, case, entries, text};
use tempfile::tempdir;

#[test]
fn check_flags_the_reuse_of_poison_on_16_and_blames_indvars() {
    let Some(llvm) = Llvm::debian(16) else { return };
    let verdict = &llvm.optfuzz(["check", "--json", &case("poison-reuse.ll")]).exits_with(1).json_lines()[0];
    assert_eq!(verdict["failure"]["pass"], "IndVarSimplifyPass");
    assert_eq!(verdict["failure"]["witness"]["difference"], "poison from a shift by too much");
    llvm.optfuzz(["check", "--oracle=crash", &case("poison-reuse.ll")]).exits_with(0);
}

#[test]
fn check_is_silent_where_it_is_fixed() {
    for llvm in [19, 22].into_iter().filter_map(Llvm::debian) {
        let verdict = &llvm.optfuzz(["check", "--json", &case("poison-reuse.ll")]).exits_with(0).json_lines()[0];
        assert_eq!(verdict["conclusive"], true, "{verdict}");
    }
}

#[test]
fn compare_shows_a_wrong_exit_value() {
    let llvm = Llvm::default_choice();
    let before = case("exit-value.before.ll");
    let after = case("exit-value.after.ll");
    let verdict = &llvm.optfuzz(["compare", "--json", &before, &after]).exits_with(1).json_lines()[0];
    let returned = |side: &str| verdict["witness"][side].as_str().unwrap()["returns ".len()..].parse::<i64>().unwrap();
    assert_eq!(returned("before") - returned("after"), 4, "{verdict}");
    let verdict = &llvm.optfuzz(["compare", "--json", &before, &before]).exits_with(0).json_lines()[0];
    assert_eq!((&verdict["verdict"], &verdict["compared"]), (&"clean".into(), &0.into()));
}

#[test]
fn compare_names_what_it_cannot_judge_or_read() {
    let llvm = Llvm::default_choice();
    let folder = tempdir().unwrap();
    let compare = |before: &str, after: &str| {
        let paths = ["before.ll", "after.ll"].map(|name| folder.path().join(name));
        fs::write(&paths[0], before).and_then(|()| fs::write(&paths[1], after)).unwrap();
        llvm.optfuzz(["compare", text(&paths[0]), text(&paths[1])])
    };
    let one = "define i8 @f() { ret i8 1 }";
    let frozen = compare("define i8 @f() { %x = freeze i8 poison  ret i8 %x }", one).exits_with(0);
    assert_eq!(frozen.stdout, "inconclusive: frozen poison\n  @f was not compared: frozen poison\n");
    assert!(compare(one, "define i8 @g() { ret i8 2 }").exits_with(1).stdout.contains("a deleted function"));
    compare(one, "define i8 @f() { ret i16 1 }").is_refused_for("after.ll");
    llvm.optfuzz(["compare", "-", "-"]).is_refused_for("only one file");
}

#[test]
fn check_is_inconclusive_unless_every_changed_function_was_compared() {
    let llvm = Llvm::default_choice();
    let folder = tempdir().unwrap();
    let file = folder.path().join("two.ll");
    let easy = "; RUN: opt -passes=instsimplify %s\ndefine i8 @easy(i8 %x) { %r = add i8 %x, 0  ret i8 %r }\n";
    let hard = "define i8 @hard() { %x = call i8 asm \"\", \"=r\"()  %r = add i8 %x, 0  ret i8 %r }\n";
    fs::write(&file, easy).unwrap();
    assert!(llvm.optfuzz(["check", text(&file)]).exits_with(0).stdout.contains(": clean (exhaustive"));

    fs::write(&file, [easy, hard].concat()).unwrap();
    let printed = llvm.optfuzz(["check", text(&file)]).exits_with(0).stdout;
    assert!(printed.contains(": inconclusive") && printed.contains("@hard was not compared"), "{printed}");
    let verdict = &llvm.optfuzz(["check", "--json", text(&file)]).exits_with(0).json_lines()[0];
    assert_eq!(verdict["verdict"], "clean");
    assert_eq!(verdict["conclusive"], false);
    assert_eq!(verdict["compared"], 1);
    assert_eq!(verdict["uncompared"][0]["function"], "@hard");
}

#[test]
fn a_hunt_reduces_and_reports_a_miscompile_and_opt_shows_it() {
    let Some(llvm) = Llvm::debian(16) else { return };
    let folder = tempdir().unwrap();
    llvm.hunt_until(folder.path(), &["-j1", "--no-seed-corpus", &case("poison-reuse.ll")], "indvars-miscompile-");
    let findings = entries(&folder.path().join("crashes"));
    let finding = findings.iter().find(|finding| text(finding).contains("indvars-miscompile-")).unwrap();
    let report = fs::read_to_string(finding.join("report.md")).unwrap();
    for part in ["is called with:", "Before, it returns", "After, it returns poison", "The poison comes from", "alive2"]
    {
        assert!(report.contains(part), "no `{part}` in:\n{report}");
    }

    let before = finding.join("reduced.ll");
    let after = folder.path().join("after.ll");
    let words = shlex::split(common::json_file(&finding.join("finding.json"))["command"].as_str().unwrap()).unwrap();
    common::run(Command::new(llvm.opt()).args(&words[1..]).args(["-S", text(&before), "-o", text(&after)]))
        .exits_with(0);
    llvm.optfuzz(["compare", text(&before), text(&after)]).exits_with(1);
}

#[test]
fn reduce_drops_what_a_miscompile_does_not_need_and_keeps_the_source_defined() {
    let Some(llvm) = Llvm::debian(16) else { return };
    let folder = tempdir().unwrap();
    let padded = folder.path().join("padded.ll");
    let reduced = folder.path().join("reduced.ll");
    let source = fs::read_to_string(case("poison-reuse.ll")).unwrap().replacen("indvars'", "indvars,adce,sroa'", 1);
    assert!(source.contains("adce"));
    fs::write(&padded, source + "define i8 @bystander(i8 %x) { %y = add i8 %x, 0  ret i8 %y }\n").unwrap();
    llvm.optfuzz(["reduce", text(&padded), "-o", text(&reduced)]).exits_with(0);
    let result = fs::read_to_string(&reduced).unwrap();
    assert!(!result.contains("adce") && result.matches("define").count() == 1, "{result}");
    let verdict = &llvm.optfuzz(["check", "--json", text(&reduced)]).exits_with(1).json_lines()[0];
    assert_eq!(verdict["failure"]["witness"]["after"], "returns poison");
}

#[test]
fn a_default_pipeline_is_reduced_to_the_pass_at_fault() {
    let Some(llvm) = Llvm::debian(19) else { return };
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lanes.ll");
    let call = "%m = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i64(i64 -2, i64 1)";
    std::fs::write(&file, format!("define <4 x i1> @f() {{\n{call}\nret <4 x i1> %m\n}}")).unwrap();
    let reduced = llvm.optfuzz(["reduce", common::text(&file), "-o", "-", "--", "-O3"]).exits_with(0).stdout;
    assert!(reduced.starts_with("; RUN: opt -passes=early-cse "), "{reduced}");
}

#[test]
fn a_whole_program_pass_in_a_standard_pipeline_gets_no_blame() {
    let Some(llvm) = Llvm::debian(22) else { return };
    let verdict = &llvm.optfuzz(["check", "--json", &case("lowered-type-test.ll")]).exits_with(0).json_lines()[0];
    assert!(verdict["reason"].to_string().contains("need not refine"), "{verdict}");
}
