//! A later hunt on the stored campaign.

use std::fs;

use crate::campaign::{ASSERTION, BROKEN_IR, Campaign, SIGNAL, edit};
use crate::common::{Llvm, case, entries, text};

#[test]
fn a_hunt_runs_the_corpus_and_reduces_what_has_waited() {
    let Some(llvm) = Llvm::with_assertions() else { return };
    let campaign = Campaign::stored();
    let waiting = entries(&campaign.path().join("pending")).remove(0);
    let id = waiting.file_stem().unwrap().to_str().unwrap();
    let log = llvm.hunt_until(campaign.path(), &["-j1"], "resumed from");
    assert!(log.contains(&format!("{id}: ")) && !log.contains("WARN") && !waiting.exists(), "{log}");
    assert!(campaign.finding(id)["new"] == true && campaign.finding(SIGNAL)["new"] == false);
}

#[test]
fn a_hunt_leaves_a_waiting_case_that_needs_a_plugin() {
    let Some(llvm) = Llvm::with_assertions() else { return };
    let campaign = Campaign::stored();
    let waiting = entries(&campaign.path().join("pending")).remove(0);
    let case = "; RUN: opt -passes=my-own-pass -S %s\n";
    fs::write(&waiting, case).unwrap();
    llvm.hunt_until(campaign.path(), &["-j1"], "resumed from");
    assert_eq!(fs::read_to_string(waiting).unwrap(), case);
}

#[test]
fn a_hunt_takes_more_seeds_than_one_argument_could_name() {
    let campaign = Campaign::empty();
    let seeds = tempfile::tempdir().unwrap();
    let paths = Vec::from_iter((0..700).map(|number| seeds.path().join(format!("{number:0200}.ll"))));
    for path in &paths {
        fs::write(path, "define void @f() {\n  ret void\n}\n").unwrap();
    }
    let arguments = Vec::from_iter(["run", "-j1", "--time=1ms"].into_iter().chain(paths.iter().map(|path| text(path))));
    campaign.optfuzz(&arguments).exits_with(0);
}

#[test]
fn another_llvm_marks_what_it_has_fixed() {
    let (Some(old), Some(new)) = (Llvm::debian(19), Llvm::debian(22)) else { return };
    let campaign = Campaign::stored();
    new.hunt_until(campaign.path(), &["-j1"], &format!("{SIGNAL} is fixed"));
    assert_eq!(campaign.finding(SIGNAL)["state"], "fixed");
    // A build without assertions cannot tell.
    assert_eq!(campaign.finding(ASSERTION)["state"], "open");
    old.hunt_until(campaign.path(), &["-j1"], &format!("{SIGNAL} fails again"));
    assert_eq!(campaign.finding(SIGNAL)["state"], "open");
}

#[test]
fn a_marked_or_edited_finding_is_neither_found_again_nor_changed() {
    let Some(llvm) = Llvm::debian(19) else { return };
    let campaign = Campaign::stored();
    let cases = [SIGNAL, BROKEN_IR].map(|id| campaign.folder_of(id).join("reduced.ll"));
    for path in &cases {
        edit(path, |contents| contents + "define void @mine() {\n  ret void\n}\n");
    }
    let before = cases.clone().map(|path| fs::read(path).unwrap());
    let log = llvm.hunt_briefly(campaign.path(), &["-j1", &case("segfault.ll"), &case("broken-ir.ll")]);
    assert!(!log.contains(&format!("{SIGNAL}: ")) && !log.contains(&format!("{BROKEN_IR}: ")), "{log}");
    llvm.optfuzz(["check", text(&cases[0])]).exits_with(1);
    assert_eq!(cases.map(|path| fs::read(path).unwrap()), before);
    assert_eq!(campaign.finding(BROKEN_IR)["state"], "reported");
}
