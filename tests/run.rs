//! `optfuzz run` and `optfuzz generate`.

mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use common::hunt::Hunt;
use common::{Llvm, case, entries, text};
use nix::sys::signal::Signal;
use tempfile::tempdir;

#[test]
fn the_toolchains_llvm_is_enough_and_its_limits_are_named() {
    let folder = tempdir().unwrap();
    let log = Llvm::named("rust").hunt_briefly(folder.path(), &["-j1"]);
    assert!(log.contains("without assertions") && log.contains("no assertions, so most bugs won't show"), "{log}");
}

#[test]
fn a_failure_lands_once_and_reduced_and_opt_shows_it() {
    let Some(llvm) = Llvm::with_assertions() else { return };
    let folder = tempdir().unwrap();
    let seed = case("stale-memoryssa.ll");
    let id = llvm.optfuzz(["check", "--json", &seed]).json_lines()[0]["id"].as_str().unwrap().to_owned();
    llvm.hunt_until(folder.path(), &["-j2", &seed], &id);
    // Otherwise the stored cases would run before the seed.
    fs::remove_dir_all(folder.path().join("corpus")).unwrap();
    let later = llvm.hunt_briefly(folder.path(), &["-j1", &seed]);
    assert!(!later.contains(&id), "{later}");

    let findings = entries(&folder.path().join("crashes"));
    let matching: Vec<_> = findings.iter().filter(|finding| text(finding).ends_with(&id)).collect();
    assert_eq!(matching, [&folder.path().join(format!("crashes/function-attrs-assertion-{id}"))]);
    for finding in &findings {
        let names: Vec<_> = entries(finding).iter().map(|file| file.file_name().unwrap().to_owned()).collect();
        assert_eq!(names, ["finding.json", "original.ll", "reduced.ll", "report.md"]);
        let json = common::json_file(&finding.join("finding.json"));
        assert_eq!(json["format"], 1);
        if !["hang", "miscompile", "stale-analysis", "false-fact"]
            .contains(&json["failure"]["signature"]["kind"].as_str().unwrap())
        {
            let words = shlex::split(json["command"].as_str().unwrap()).unwrap();
            let opt = common::run(Command::new(llvm.opt()).args(&words[1..]).arg("-S").arg(finding.join("reduced.ll")));
            assert!(opt.code != Some(0) && opt.stderr.contains("Stack dump"), "{finding:?}: {}", opt.stderr);
        }
    }
}

#[test]
fn cases_that_add_coverage_are_stored_and_a_later_run_prunes_those_that_no_longer_do() {
    let Some(llvm) = Llvm::with_assertions() else { return };
    let folder = tempdir().unwrap();
    assert!(llvm.hunt_briefly(folder.path(), &["-j1"]).contains(" edges"));
    let corpus = folder.path().join("corpus/llvm-19");
    let stored = entries(&corpus);
    llvm.optfuzz(["check", "--oracle=crash", text(&stored[0]), text(&stored[stored.len() - 1])]).exits_with(0);

    // Of cases that differ only in a comment, one is enough.
    let quick = "; RUN: opt -passes=dce -S %s\ndefine void @f() {\n  ret void\n}\n";
    let twins = (0..20).map(|number| format!("{quick}; {number}\n"));
    let twins = Vec::from_iter(twins.map(|twin| {
        let path = corpus.join(format!("{:016x}.ll", xxhash_rust::xxh3::xxh3_64(twin.as_bytes())));
        fs::write(&path, twin).map(|()| path).unwrap()
    }));
    fs::copy(&stored[0], corpus.join("mine.ll")).unwrap();
    llvm.hunt_until(folder.path(), &["-j1"], "resumed from");
    assert!(twins.iter().filter(|twin| twin.exists()).count() < twins.len() / 2 && corpus.join("mine.ll").exists());
    assert!(stored.iter().filter(|file| file.exists()).count() > stored.len() / 2);
}

#[test]
fn bad_settings_are_refused_before_anything_is_written() {
    let llvm = Llvm::default_choice();
    let folder = tempdir().unwrap();
    let inputs = tempdir().unwrap();
    let run =
        |arguments: &[&str]| llvm.optfuzz([&["run", "--time", "1m", "--dir", text(folder.path())], arguments].concat());
    run(&["--focus", "licm,no-such-pass"]).is_refused_for("no pass `no-such-pass`");
    run(&["--llvm", "/no/such/llvm"]).is_refused_for("/no/such/llvm");
    run(&["--jobs", "100000"]).is_refused_for("--jobs is at most");
    run(&["/no/such/seeds"]).is_refused_for("/no/such/seeds");
    run(&[text(inputs.path())]).is_refused_for("holds no .ll or .bc file");
    let prose = inputs.path().join("prose.ll");
    fs::write(&prose, "not IR").unwrap();
    run(&[text(&prose)]).is_refused_for("cannot parse");
    fs::write(&prose, "define void @f() {\n  ret i8 0\n}").unwrap();
    run(&[text(&prose)]).is_refused_for("cannot parse");
    fs::write(&prose, "").unwrap();
    run(&[text(&prose)]).is_refused_for("defines no function");
    assert_eq!(entries(folder.path()), [] as [PathBuf; 0]);
    llvm.optfuzz(["run", "--dir", text(&prose)]).is_refused_for("cannot write to the folder");
}

#[test]
fn a_seed_always_gives_the_same_cases_and_they_run() {
    let llvm = Llvm::default_choice();
    let generate =
        |seed: &str, folder: &Path| llvm.optfuzz(["generate", "--count", "20", "--seed", seed, "--out", text(folder)]);
    let [first, again, other] = ["7", "7", "8"].map(|seed| {
        let folder = tempdir().unwrap();
        generate(seed, folder.path()).exits_with(0);
        let files = entries(folder.path());
        let checked = llvm.optfuzz(["check"].into_iter().chain(files.iter().map(|file| text(file))));
        assert_ne!(checked.code, Some(2), "{}", checked.stderr);
        Vec::from_iter(files.iter().map(|file| fs::read_to_string(file).unwrap()))
    });
    assert!(first.len() == 20 && first == again && other.iter().all(|case| !first.contains(case)));

    let folder = tempdir().unwrap();
    let taken = folder.path().join("7-000003.ll");
    fs::write(&taken, "mine").unwrap();
    generate("7", folder.path()).is_refused_for("exists and differs");
    assert_eq!(fs::read_to_string(taken).unwrap(), "mine");
}

#[test]
fn seeds_that_cannot_be_used_are_counted_by_reason() {
    let folder = tempdir().unwrap();
    let seeds = tempdir().unwrap();
    for (name, ir) in [
        ("good.ll", "define void @f() {\n  ret void\n}"),
        ("prose.ll", "not IR"),
        ("cycle.ll", "define i8 @f() {\n  %x = add i8 %x, 1\n  ret i8 %x\n}"),
        ("empty.ll", ""),
    ] {
        fs::write(seeds.path().join(name), ir).unwrap();
    }
    let arguments = ["-j2", "--no-seed-corpus", text(seeds.path())];
    let mut hunt = Hunt::start(&mut Llvm::default_choice().hunt_command(folder.path(), &arguments));
    hunt.wait_for("so far, could not use");
    // On a busy machine, that warning comes before all seeds have been opened. A batch of cases follows each bad one.
    while entries(&entries(&folder.path().join("corpus"))[0]).len() < 300 {
        hunt.wait_for_runs();
    }
    let log = hunt.stop(Signal::SIGINT).stderr;
    for part in
        ["3 of the 4 seeds", "1 that LLVM cannot parse", "1 that fail LLVM's verifier", "1 that hold no function"]
    {
        assert!(log.contains(part), "{log}");
    }
}

#[test]
fn a_hang_that_there_is_no_time_to_confirm_waits_for_a_later_hunt() {
    let Some(llvm) = Llvm::with_assertions() else { return };
    let folder = tempdir().unwrap();
    let mut hunt = llvm.hunt_command(folder.path(), &["-j1", "--no-seed-corpus", "--timeout=1h", &case("hang.ll")]);
    let hunt = common::hunt::Hunt::start(hunt.args(["--passes", "jump-threading"]));
    let waiting = || {
        fs::read_dir(folder.path().join("pending")).ok()?.flatten().find_map(|file| {
            fs::read_to_string(file.path()).ok().filter(|case| case.contains("@spin")).map(|_| file.path())
        })
    };
    common::eventually("the hang is stored", waiting);
    hunt.stop(nix::sys::signal::Signal::SIGINT).exits_with(0);
    assert!(waiting().is_some());
}

#[test]
fn the_production_profile_runs_only_what_a_compiler_would() {
    let llvm = Llvm::default_choice();
    let folder = tempdir().unwrap();
    let corpus_of = |name: &str, arguments: &[&str]| {
        let campaign = folder.path().join(name);
        llvm.hunt_briefly(&campaign, &[&["-j1", "--no-seed-corpus"], arguments].concat());
        let files = entries(&entries(&campaign.join("corpus"))[0]);
        Vec::from_iter(files.iter().map(|file| fs::read_to_string(file).unwrap()))
    };
    let is_ordinary = |case: &String| {
        let command = shlex::split(case.lines().next().unwrap().trim_start_matches("; RUN: ")).unwrap();
        let has_flag = command.len() > ["opt", "-passes=", "-S", "%s"].len();
        let has_optional_pass =
            ["newgvn", "iroutliner", "attributor", "print<"].iter().any(|pass| command[1].contains(pass));
        let is_mainstream =
            ["x86_64", "aarch64-", "riscv64"].iter().any(|start| case.contains(&format!("triple = \"{start}")));
        !has_flag && !has_optional_pass && is_mainstream
    };
    let production = corpus_of("production", &["--profile", "production"]);
    assert!(!production.is_empty());
    assert_eq!(production.iter().find(|case| !is_ordinary(case)), None);
    assert!(!corpus_of("all", &[]).iter().all(is_ordinary));
}
