//! `report`, `mark` and `merge` on the stored campaign.

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::campaign::{ASSERTION, BROKEN_IR, Campaign, FIXED, MISCOMPILE, SIGNAL, edit};
use crate::common::{self, Llvm, text};

#[test]
fn the_stored_campaign_reads_as_it_always_has() {
    let campaign = Campaign::stored();
    let before = campaign.files();
    let mut command = Llvm::default_choice().command();
    let report = common::run(command.args(["report", "--json", "--no-coverage"]).current_dir(campaign.path()));
    let mut report = report.json_lines().remove(0);
    let pinned = common::json_file(&campaign.path().join("report.json"));
    // Later versions may say more.
    for (finding, pinned) in
        report["findings"].as_array_mut().unwrap().iter_mut().zip(pinned["findings"].as_array().unwrap())
    {
        finding.as_object_mut().unwrap().retain(|key, _| pinned.get(key).is_some());
    }
    assert_eq!(report, pinned);
    assert_eq!(campaign.files(), before);

    let table = campaign.optfuzz(&["report", "--no-coverage"]).exits_with(0).stdout;
    let places = campaign.ids().into_iter().map(|id| table.find(&id).unwrap());
    assert!(places.is_sorted() && table.contains("Findings: 3 open, 1 reported, 1 fixed"), "{table}");
}

#[test]
fn the_most_fileable_finding_comes_first() {
    let campaign = Campaign::stored();
    for merit in ["in_default_pipeline", "confirmed"] {
        let best = campaign.ids().remove(0);
        edit(&campaign.folder_of(&best).join("finding.json"), |text| {
            let mut record: serde_json::Value = serde_json::from_str(&text).unwrap();
            record[merit] = false.into();
            record.to_string()
        });
        assert_ne!(campaign.ids()[0], best, "{merit}");
    }
    assert_eq!(campaign.ids()[3..], [BROKEN_IR, FIXED]);
}

#[test]
fn marks_are_set_by_any_name_and_cleared() {
    let campaign = Campaign::stored();
    let before = campaign.files();
    campaign.optfuzz(&["mark", &SIGNAL[..6], "--duplicate", BROKEN_IR]).exits_with(0);
    campaign.optfuzz(&["mark", text(&campaign.folder_of(MISCOMPILE)), "--ignored"]).exits_with(0);
    campaign
        .optfuzz(&["mark", &format!("licm-assertion-{ASSERTION}"), "--reported", "https://example.com/2"])
        .exits_with(0);
    let marks = [SIGNAL, MISCOMPILE, ASSERTION].map(|id| campaign.finding(id));
    assert_eq!(
        marks.map(|mark| json!([mark["state"], mark["duplicate_of"], mark["url"]])),
        [
            json!(["duplicate", BROKEN_IR, null]),
            json!(["ignored", null, null]),
            json!(["reported", null, "https://example.com/2"])
        ]
    );
    assert_eq!(campaign.ids()[3..], [SIGNAL, MISCOMPILE]);
    campaign.optfuzz(&["mark", SIGNAL, MISCOMPILE, ASSERTION, "--clear"]).exits_with(0);

    campaign.optfuzz(&["mark", SIGNAL, "ffffff", "--ignored"]).is_refused_for("has no finding `ffffff`");
    campaign.optfuzz(&["mark", SIGNAL, "--reported", "javascript:alert(1)"]).is_refused_for("https://");
    assert_eq!(campaign.files(), before);
}

#[test]
fn report_overwrites_only_its_own_page() {
    let campaign = Campaign::stored();
    fs::write(campaign.path().join("report.html"), "mine").unwrap();
    campaign.optfuzz(&["report"]).is_refused_for("is no report of optfuzz's");
    assert_eq!(fs::read_to_string(campaign.path().join("report.html")).unwrap(), "mine");
    Campaign::empty().optfuzz(&["report"]).is_refused_for("holds no campaign");
}

#[test]
fn findings_with_the_same_case_are_one() {
    let campaign = Campaign::stored();
    let ids = campaign.ids();
    let twin = campaign.path().join("crashes/other-signal-ffffffffffff");
    common::run(Command::new("cp").arg("-r").args([&campaign.folder_of(SIGNAL), &twin])).exits_with(0);
    edit(&twin.join("finding.json"), |contents| contents.replace(SIGNAL, "ffffffffffff"));
    assert_eq!(campaign.ids(), ids);
    assert_eq!(campaign.finding(SIGNAL)["copies"], json!([twin]));
}

#[test]
fn merging_copies_all_and_again_changes_nothing() {
    let source = Campaign::stored();
    let target = Campaign::empty();
    fs::remove_file(source.path().join("report.json")).unwrap();
    let before = source.files();
    for added in ["new findings: 5", "new findings: 0, smaller ones: 0, cases: 0, runs: 0"] {
        assert!(target.optfuzz(&["merge", text(source.path())]).exits_with(0).stdout.contains(added));
        assert!(target.files() == before && source.files() == before);
    }
    target.optfuzz(&["merge", text(target.path())]).is_refused_for("is the folder to merge into");
}

#[test]
fn merging_keeps_the_smaller_case_and_the_later_mark() {
    let source = Campaign::stored();
    let target = Campaign::stored();
    // As if the hunt had stored a larger case.
    let folder = target.folder_of(SIGNAL);
    let read = |path| fs::read_to_string(path).unwrap();
    edit(&folder.join("reduced.ll"), |contents| contents + "define void @more() {\n  ret void\n}\n");
    let digest =
        xxhash_rust::xxh3::xxh3_64((read(folder.join("reduced.ll")) + &read(folder.join("report.md"))).as_bytes());
    let old = common::json_file(&folder.join("finding.json"))["digest"].clone();
    edit(&folder.join("finding.json"), |contents| contents.replace(old.as_str().unwrap(), &format!("{digest:016x}")));
    edit(&target.folder_of(MISCOMPILE).join("reduced.ll"), |contents| {
        contents + "define void @mine() {\n  ret void\n}\n"
    });
    source.optfuzz(&["mark", BROKEN_IR, "--ignored"]).exits_with(0);
    edit(&target.folder_of(BROKEN_IR).join("mark.json"), |contents| contents.replace("2026-", "2020-"));

    assert!(target.optfuzz(&["merge", text(source.path())]).exits_with(0).stdout.contains("smaller ones: 1"));
    assert_eq!(read(folder.join("reduced.ll")), read(source.folder_of(SIGNAL).join("reduced.ll")));
    assert!(read(target.folder_of(MISCOMPILE).join("reduced.ll")).contains("@mine"));
    assert_eq!(target.finding(BROKEN_IR)["state"], "ignored");

    fs::write(source.folder_of(SIGNAL).join("finding.json"), "{").unwrap();
    target.optfuzz(&["merge", text(source.path())]).is_refused_for("finding.json is damaged");
}

#[test]
fn bash_completes_the_commands() {
    let script = Llvm::default_choice().optfuzz(["completions", "bash"]).exits_with(0).stdout;
    let ask = r#"COMP_WORDS=(optfuzz mer); COMP_CWORD=1; _optfuzz optfuzz mer optfuzz; echo "${COMPREPLY[@]}""#;
    assert_eq!(common::run(Command::new("bash").args(["-c", &(script + ask)])).stdout, "merge\n");
}
