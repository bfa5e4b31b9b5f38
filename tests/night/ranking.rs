//! Tiers, groups, known bugs and lit tests.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::campaign::{ASSERTION, BROKEN_IR, Campaign, MISCOMPILE, SIGNAL};
use crate::common::{self, Llvm, case, text};

/// A campaign of the one finding that a seed leads to, and that finding's id.
fn found_in(llvm: &Llvm, seed: &str, passes: &str, awaited: &str) -> (Campaign, String) {
    let campaign = Campaign::empty();
    llvm.hunt_until(campaign.path(), &["-j1", "--no-seed-corpus", "--passes", passes, seed], awaited);
    let folders = common::entries(&campaign.path().join("crashes"));
    let folder = folders.iter().map(|folder| text(folder)).find(|folder| folder.contains(awaited)).unwrap();
    let id = folder.rsplit('-').next().unwrap().to_owned();
    (campaign, id)
}

fn report_of(campaign: &Campaign, id: &str) -> String {
    fs::read_to_string(campaign.folder_of(id).join("report.md")).unwrap()
}

#[test]
fn a_report_leads_with_the_default_pipeline_or_the_default_pass_that_shows_it() {
    let Some(llvm) = Llvm::debian(22) else { return };
    let of_globalopt = "crashes/globalopt-broken-ir-ff0ee30461e6/reduced.ll".to_owned();
    for (seed, pass, kind, tier, title, passes) in [
        (of_globalopt, "globalopt", "broken-ir", "default-pipeline", "# [GlobalOpt] ", "default<O2>"),
        (case("shared-inline-cost.ll"), "module-inline", "fatal-error", "default-pass", "# [Inliner] ", "inline"),
    ] {
        let (campaign, id) = found_in(&llvm, &seed, pass, &format!("{pass}-{kind}"));
        for _ in 0..2 {
            llvm.optfuzz(["rank", "--again", "--dir", text(campaign.path())]).exits_with(0);
        }
        let finding = campaign.finding(&id);
        assert_eq!([&finding["tier"], &finding["in_default_pipeline"]], [&json!(tier), &json!(true)]);
        let report = report_of(&campaign, &id);
        assert!(report.starts_with(title) && !report.contains("in no default pipeline"), "{report}");
        assert_eq!(report.matches(" shows it, on ").count(), 1, "{report}");

        // The report alone is enough.
        let first =
            |language: &str| report.split_once(&format!("```{language}\n")).unwrap().1.split("```").next().unwrap();
        let words = shlex::split(first("console")).unwrap();
        fs::write(campaign.path().join(&words[4]), first("llvm")).unwrap();
        assert!(words[2].contains(passes) && !words[2].contains(pass), "{report}");
        let opt = common::run(Command::new(llvm.opt()).args(&words[2..]).current_dir(campaign.path()));
        assert!(opt.stderr.contains(first("text").lines().next().unwrap()), "{}", opt.stderr);
    }
}

#[test]
fn a_pass_of_every_back_end_is_shown_to_fail_under_llc() {
    let Some(llvm) = Llvm::debian(22) else { return };
    let (campaign, id) = found_in(&llvm, &case("backend-pass.ll"), "loop-reduce", "loop-reduce-miscompile");
    llvm.optfuzz(["rank", "--dir", text(campaign.path())]).exits_with(0);
    let finding = campaign.finding(&id);
    assert!(finding["in_default_pipeline"] == true && finding["tier"] == "default-pipeline", "{finding:#}");
    assert!(report_of(&campaign, &id).contains("$ llc -O2 -stop-after=loop-reduce "));
}

#[test]
fn what_two_back_ends_lack_is_two_bugs_and_only_one_is_on_a_mainstream_target() {
    let Some(llvm) = Llvm::debian(22) else { return };
    let campaign = Campaign::empty();
    let crashes = campaign.path().join("crashes");
    fs::create_dir_all(&crashes).unwrap();
    let found =
        [("unexpanded", "powerpc-isel-fatal-error-010d399ed127"), ("unpromoted", "x86-isel-fatal-error-828f4586efa3")];
    for (name, folder) in found {
        // What one hunt leaves pending may have the other's signature, on another back end.
        let own = Campaign::empty();
        // A stored case keeps its back end, where a seed would get any.
        let corpus = own.path().join("corpus/llc-22");
        fs::create_dir_all(&corpus).unwrap();
        fs::copy(case(&format!("llc/{name}.ll")), corpus.join("case.ll")).unwrap();
        llvm.hunt_until(own.path(), &["-j1", "--tool=llc"], folder);
        fs::rename(own.path().join("crashes").join(folder), crashes.join(folder)).unwrap();
    }
    llvm.optfuzz(["rank", "--tool=llc", "--dir", text(campaign.path())]).exits_with(0);
    let [power_pc, x86] = ["010d399ed127", "828f4586efa3"].map(|id| campaign.finding(id));
    assert_ne!(power_pc["group"], x86["group"]);
    assert_eq!([&power_pc["tier"], &x86["tier"]], ["optional", "default-pipeline"]);
}

#[test]
fn a_stored_campaign_is_ranked_and_regrouped_and_an_edited_report_stays() {
    let Some(llvm) = Llvm::with_assertions() else { return };
    let campaign = Campaign::stored();
    crate::campaign::edit(&campaign.folder_of(SIGNAL).join("report.md"), |report| report + "Mine.\n");
    let edited = report_of(&campaign, SIGNAL);
    llvm.optfuzz(["rank", "--dir", text(campaign.path())]).exits_with(0);
    assert_eq!(report_of(&campaign, SIGNAL), edited);
    assert_eq!(campaign.finding(ASSERTION)["tier"], "optional");
    assert!(campaign.finding(SIGNAL)["tier"].is_string());

    let group_of = |id| campaign.finding(id)["group"].clone();
    assert_ne!(group_of(ASSERTION), group_of(SIGNAL));
    campaign.optfuzz(&["mark", ASSERTION, "--group-with", SIGNAL]).exits_with(0);
    assert_eq!(group_of(ASSERTION), group_of(SIGNAL));
    assert!(campaign.optfuzz(&["report", "--no-coverage"]).stdout.contains("2 folders"));
    campaign.optfuzz(&["mark", ASSERTION, "--separate"]).exits_with(0);
    assert_ne!(group_of(ASSERTION), group_of(SIGNAL));
    campaign.optfuzz(&["mark", ASSERTION, "--group-with", "nonsense"]).is_refused_for("no finding `nonsense`");
    let marked = campaign.optfuzz(&["mark", ASSERTION, "--duplicate", "nonsense"]).exits_with(0);
    assert!(marked.stderr.contains("no finding `nonsense`"), "{}", marked.stderr);
}

fn known_in(llvm: &Llvm, campaign: &Campaign, known: &Path, id: &str) -> Value {
    let arguments = ["report", "--json", "--no-coverage", "--dir", text(campaign.path()), "--known", text(known)];
    let report = llvm.optfuzz(arguments).exits_with(0).json_lines().remove(0);
    report["findings"].as_array().unwrap().iter().find(|finding| finding["id"] == id).unwrap()["known"].clone()
}

#[test]
fn the_tracker_is_matched_by_replay_by_assertion_and_frames_or_only_likely() {
    let Some(llvm) = Llvm::with_assertions() else { return };
    let campaign = Campaign::stored();
    let export = campaign.path().join("issues.json");
    let ir = fs::read_to_string(case("broken-ir.ll")).unwrap();
    let assertion = "opt: Casting.h:578: decltype(auto) llvm::cast(From *) [To = llvm::MemoryUse, From = X]: Assertion \
                     `isa<To>(Val) && \"cast<Ty>() argument of incompatible type!\"' failed.\n";
    let stack = " #8 0x01 llvm::canSinkOrHoistInst(llvm::Instruction&)\n #9 0x02 llvm::hoistRegion(int)\n \
                 #10 0x03 llvm::sinkRegion(int)";
    for (id, body, state, likely) in [
        (BROKEN_IR, format!("```llvm\r\n{ir}```"), "OPEN", Some(false)),
        (ASSERTION, format!("{assertion}{stack}"), "OPEN", Some(false)),
        (ASSERTION, format!("{assertion}{stack}"), "CLOSED", Some(true)),
        (ASSERTION, format!("{assertion} #8 0x01 llvm::elsewhere()"), "OPEN", None),
    ] {
        let url = "https://example.com/issues/7";
        fs::write(&export, json!([{ "url": url, "title": "Crash", "body": body, "state": state }]).to_string())
            .unwrap();
        let expected = likely.map_or(Value::Null, |likely| json!({ "link": url, "likely": likely }));
        assert_eq!(known_in(&llvm, &campaign, &export, id), expected, "{body}");
    }
    fs::write(&export, "[{\"number\": 7}]").unwrap();
    campaign.optfuzz(&["rank", "--known", text(&export)]).is_refused_for("gh issue list --json");
}

#[test]
fn of_a_folder_of_campaigns_only_the_findings_are_known_and_each_link_is_followed() {
    let llvm = Llvm::default_choice();
    let campaign = Campaign::stored();
    let nights = tempfile::tempdir().unwrap();
    for folder in ["monday/runs", "monday/pending", "links"] {
        fs::create_dir_all(nights.path().join(folder)).unwrap();
    }
    fs::copy(case("broken-ir.ll"), nights.path().join("monday/pending/waiting.ll")).unwrap();
    assert_eq!(known_in(&llvm, &campaign, nights.path(), BROKEN_IR), Value::Null);
    for finding in fs::read_dir(campaign.path().join("crashes")).unwrap().map(Result::unwrap) {
        std::os::unix::fs::symlink(finding.path(), nights.path().join("links").join(finding.file_name())).unwrap();
    }
    for id in [ASSERTION, BROKEN_IR] {
        assert_eq!(known_in(&llvm, &campaign, nights.path(), id)["likely"], false);
    }
}

#[test]
fn a_known_failure_is_labelled_but_neither_reduced_nor_news() {
    let Some(llvm) = Llvm::with_assertions() else { return };
    let campaign = Campaign::empty();
    let known = campaign.path().join("known.ll");
    let seed = case("broken-ir.ll");
    fs::write(&known, fs::read_to_string(&seed).unwrap() + "; https://example.com/issues/8\n").unwrap();
    let arguments = ["-j1", "--fail-on-new", "--no-seed-corpus", "--oracle=crash", "--passes=loop-interchange"];
    let arguments = [&arguments[..], &[&seed, "--known", text(&known)]].concat();
    llvm.hunt_until(campaign.path(), &arguments, "is known: https://example.com/issues/8");
    let finding = campaign.finding(BROKEN_IR);
    assert_eq!([&finding["state"], &finding["reduced"]], [&json!("known"), &json!(false)]);
}

#[test]
fn an_exported_test_has_its_folder_and_fails_until_the_bug_is_fixed() {
    let campaign = Campaign::stored();
    let export = |id| campaign.optfuzz(&["export", id, "--to", text(campaign.path())]);
    let written = export(ASSERTION).exits_with(0).stdout;
    assert!(written.trim().ends_with(&format!("llvm/test/Transforms/LICM/assertion-{ASSERTION}.ll")), "{written}");
    let test = fs::read_to_string(written.trim()).unwrap();
    assert!(
        test.contains(" -S %s | FileCheck %s\n; REQUIRES: asserts\n") && test.matches("RUN:").count() == 1,
        "{test}"
    );
    export(ASSERTION).is_refused_for("exists");

    let (Some(faulty), Some(fixed)) = (Llvm::debian(16), Llvm::debian(22)) else { return };
    let test = export(MISCOMPILE).exits_with(0).stdout.trim().to_owned();
    let run_line =
        fs::read_to_string(&test).unwrap().lines().next().unwrap().replace("; RUN: ", "").replace("%s", &test);
    let passes = |llvm: &Llvm| {
        let path = format!("{}:{}", text(llvm.opt().parent().unwrap()), text(fixed.opt().parent().unwrap()));
        common::run(Command::new("/bin/sh").args(["-c", &run_line]).env("PATH", path)).code == Some(0)
    };
    assert_eq!([passes(&faulty), passes(&fixed)], [false, true]);
}

#[test]
fn a_script_that_wants_the_list_leaves_the_page_alone() {
    let campaign = Campaign::stored();
    campaign.report();
    let page = fs::read(campaign.path().join("report.html")).unwrap();
    campaign.report();
    assert!(fs::read(campaign.path().join("report.html")).unwrap() == page);
}
