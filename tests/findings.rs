//! The findings in `crashes/` do on each LLVM what their records say.

mod common;

use std::path::Path;
use std::process::Command;

use common::Llvm;

/// On the LLVM that it was found on, each must keep its id.
fn replay(llvm: Option<Llvm>, release: &str, assertions: bool) {
    let Some(llvm) = llvm else { return };
    // A hunt in the checkout adds findings of its own.
    let listed = common::run(Command::new("git").args(["ls-files", "crashes/*/reduced.ll"]));
    let arguments =
        ["check", "--json", "--bisect", "--oracle=miscompile", "--timeout=1s"].into_iter().chain(listed.stdout.lines());
    let verdicts = llvm.optfuzz(arguments).json_lines();
    assert!(verdicts.len() >= 24 && verdicts.len() == listed.stdout.lines().count(), "{listed:?}");
    for verdict in verdicts {
        let record = common::json_file(&Path::new(verdict["file"].as_str().unwrap()).with_file_name("finding.json"));
        let mut builds = record["builds"].as_array().unwrap().iter().filter(|build| build["assertions"] == assertions);
        let build =
            builds.find(|build| build["version"].as_str().unwrap().starts_with(release)).expect("it lists each build");
        let result = match verdict["verdict"].as_str().unwrap() {
            "failure" => verdict["failure"]["signature"]["kind"].as_str().unwrap(),
            "error" => "cannot-run",
            other => other,
        };
        // Without assertions, a dangling pointer shows as either of these, as the heap happens to lie.
        let is_symptom = |kind: &str| !assertions && ["signal", "broken-ir"].contains(&kind);
        let recorded = build["result"].as_str().unwrap();
        assert!(result == recorded || (is_symptom(result) && is_symptom(recorded)), "{recorded}: {verdict}");
        let is_its_own = ["version", "assertions"].iter().all(|key| verdict["llvm"][key] == record["llvm"][key]);
        assert!(!is_its_own || verdict["id"] == record["id"], "{verdict}");
    }
}

#[test]
fn on_19_with_assertions() {
    replay(Llvm::with_assertions(), "19.", true);
}

#[test]
fn on_debians_releases() {
    for release in [16, 19, 22] {
        replay(Llvm::debian(release), &format!("{release}."), false);
    }
}
