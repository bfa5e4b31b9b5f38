//! Each kind of build that `--llvm` takes, and the commands that compare and measure builds.

mod common;

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use common::hunt::Hunt;
use common::{Llvm, case, entries, fixed_folder, installed, text};
use nix::sys::signal::Signal;
use tempfile::tempdir;

const SEGFAULT: &str = "signal `SIGSEGV` in ";

/// A hunt keeps cases, which it does only for new coverage.
fn assert_is_guided(llvm: &Llvm) {
    let folder = tempdir().unwrap();
    let mut hunt = Hunt::start(&mut llvm.hunt_command(folder.path(), &["-j1", "--seed", "1"]));
    hunt.wait_for(" edges");
    // The first runs hit most of the breakpoints, so on a busy machine there are few by the first status line.
    while entries(&entries(&folder.path().join("corpus"))[0]).len() <= 10 {
        hunt.wait_for(" edges");
    }
    assert!(!hunt.log.contains("unguided"), "{}", hunt.log);
    hunt.stop(Signal::SIGINT).exits_with(0);
}

/// A build folder with Debian's archives for the X86 target.
fn static_folder(name: &str) -> Option<std::path::PathBuf> {
    let debian = common::llvm_19_dev()?;
    let folder = fixed_folder(name);
    let mut config = Command::new(debian.join("bin/llvm-config"));
    let names = common::run(config.args(["--link-static", "--libnames", "passes", "irreader", "x86codegen"])).stdout;
    fs::create_dir(folder.join("lib")).unwrap();
    for name in names.split_whitespace() {
        symlink(debian.join("lib").join(name), folder.join("lib").join(name)).unwrap();
    }
    Some(folder)
}

#[test]
#[cfg(target_arch = "x86_64")]
fn breakpoints_guide_a_build_without_counters() {
    for llvm in [Some(Llvm::named("rust")), Llvm::debian(16), Llvm::debian(22)].iter().flatten() {
        assert_is_guided(llvm);
    }
}

#[test]
fn every_name_of_a_build_leads_to_it() {
    let Some(prefix) = installed::debian(19) else { return };
    let inside = ["", "bin", "bin/opt", "bin/llvm-config", "lib/libLLVM.so.1"].map(|part| prefix.join(part));
    for name in inside.iter().map(|path| text(path)).chain(["19", "opt-19", "llvm-config-19"]) {
        let listed = Llvm::named(name).optfuzz(["check", "--json", &case("segfault.ll")]).exits_with(1);
        assert!(listed.stderr.contains("libLLVM"), "{name}: {listed:?}");
        assert_eq!(listed.json_lines()[0]["llvm"]["version"], "19.1.7");
    }
    Llvm::named("14").optfuzz(["check", &case("segfault.ll")]).is_refused_for("LLVM 14 is too old");
}

#[test]
fn the_library_that_opt_uses_beats_a_leftover_one() {
    let (Some(old), Some(_)) = (installed::debian(16), Llvm::debian(22)) else { return };
    let folder = tempdir().unwrap();
    for (part, name, target) in [
        ("bin", "opt", old.join("bin/opt")),
        ("lib", "libLLVM.so.22", "/usr/lib/x86_64-linux-gnu/libLLVM-22.so".into()),
    ] {
        fs::create_dir(folder.path().join(part)).unwrap();
        symlink(target.canonicalize().unwrap(), folder.path().join(part).join(name)).unwrap();
    }
    let listed = Llvm::named(folder.path()).optfuzz(["llvm", "list", "--json"]).exits_with(0);
    assert_eq!(listed.json_lines()[0]["version"], "16.0.6");
}

#[test]
fn static_libraries_are_linked_once_and_again_after_a_change() {
    let Some(folder) = static_folder("static") else { return };
    let llvm = Llvm::named(&folder);
    let is_linked_anew = || {
        let output = llvm.optfuzz(["check", &case("segfault.ll")]).exits_with(1);
        assert!(output.stdout.contains("in ConstantTerminatorFoldingImpl::run"), "{output:?}");
        output.stderr.contains("linking the static libraries")
    };
    is_linked_anew();
    assert!(!is_linked_anew());

    let archive = folder.join("lib/libLLVMCoroutines.a");
    let bytes = fs::read(&archive).unwrap();
    fs::remove_file(&archive).unwrap();
    fs::write(&archive, bytes).unwrap();
    assert!(is_linked_anew());
    assert_is_guided(&llvm);
}

#[test]
fn a_library_for_each_component_will_do() {
    let Some(archives) = static_folder("archives") else { return };
    let folder = fixed_folder("components");
    let mut config = Command::new("/usr/lib/llvm-19/bin/llvm-config");
    let names = common::run(config.args(["--link-static", "--libnames", "passes", "irreader"])).stdout;
    // Each comes before those that it needs.
    let mut needed = Vec::new();
    for name in names.split_whitespace().rev() {
        let library = folder.join(name).with_extension("so");
        let mut link = Command::new("c++");
        link.args(["-shared", "-o", text(&library), "-Wl,-rpath,$ORIGIN,--whole-archive"]);
        link.arg(format!("-Wl,-soname,{}", library.file_name().unwrap().display()));
        link.arg(archives.join("lib").join(name)).arg("-Wl,--no-whole-archive").args(&needed);
        common::run(link.args(["-l:libz.so.1", "-l:libzstd.so.1", "-l:libz3.so.4"])).exits_with(0);
        needed.push(library);
    }
    let output = Llvm::named(&folder).optfuzz(["check", &case("segfault.ll")]).exits_with(1);
    assert!(output.stdout.contains("in ConstantTerminatorFoldingImpl::run"), "{output:?}");
    assert_is_guided(&Llvm::named(folder));
}

#[test]
fn an_opt_alone_is_run_as_a_process() {
    let Some(real) = Llvm::with_assertions() else { return };
    let folder = tempdir().unwrap();
    let seed = case("unreachable.ll");
    let wrapper = folder.path().join("downstream-opt");
    fs::write(&wrapper, format!("#!/bin/sh\n'{}' \"$@\"\nexit $?\n", real.opt().display())).unwrap();
    fs::set_permissions(&wrapper, fs::Permissions::from_mode(0o755)).unwrap();
    let llvm = Llvm::named(wrapper);

    let output = llvm.optfuzz(["check", &case("segfault.ll"), &case("every-shape.ll")]).exits_with(1);
    assert!(output.stdout.contains(SEGFAULT) && output.stdout.ends_with(": clean\n"), "{output:?}");
    let log = llvm.hunt_until(folder.path(), &["-j1", &seed], "mergefunc-unreachable-");
    assert!(log.contains("Each case takes a process"), "{log}");
}

#[test]
fn the_list_says_what_each_build_offers() {
    let (Some(llvm), Some(_)) = (Llvm::with_assertions(), Llvm::debian(16)) else { return };
    let offers = llvm.optfuzz(["llvm", "list", "--json"]).exits_with(0).json_lines();
    let describe =
        |offer: &serde_json::Value| format!("{} {} {}", offer["assertions"], offer["coverage"], offer["opt"]);
    let find = |word: &str| describe(offers.iter().find(|offer| offer["version"].to_string().contains(word)).unwrap());
    assert_eq!(describe(&offers[0]), r#"true "counters" true"#);
    assert_eq!(find("16.0"), r#"false "breakpoints" true"#);
    assert_eq!(find("rust"), r#"false "breakpoints" false"#);
}

#[test]
fn a_build_leaves_other_folders_alone() {
    let llvm = Llvm::default_choice();
    let folder = tempdir().unwrap();
    llvm.optfuzz(["llvm", "build", text(folder.path())]).is_refused_for("is no checkout of LLVM");
    fs::create_dir_all(folder.path().join("llvm/lib/Passes")).unwrap();
    fs::write(folder.path().join("llvm/lib/Passes/CMakeLists.txt"), "").unwrap();
    fs::create_dir(folder.path().join("optfuzz")).unwrap();
    let arguments = ["llvm", "build", text(folder.path()), "--out", text(folder.path())];
    llvm.optfuzz(arguments).is_refused_for("holds something else");
}

#[test]
fn several_builds_make_a_table_that_goes_into_the_report() {
    let (Some(reference), Some(_), Some(_)) = (installed::with_assertions(), Llvm::debian(16), Llvm::debian(22)) else {
        return;
    };
    let folder = tempdir().unwrap();
    let name = "licm-assertion-b0bd6e80a679";
    let finding = folder.path().join(name);
    fs::create_dir(&finding).unwrap();
    for file in entries(&Path::new("crashes").join(name)) {
        fs::copy(&file, finding.join(file.file_name().unwrap())).unwrap();
    }
    let builds = ["--llvm", "16", "--llvm", text(&reference), "--llvm", "22"];
    let files = ["check", text(folder.path()), &case("segfault.ll")];
    let table = Llvm::default_choice().optfuzz([&files[..], &builds].concat()).exits_with(1).stdout;
    let rows = Vec::from_iter(table.lines().map(|line| Vec::from_iter(line.split_whitespace())));
    assert_eq!(rows[0][1], "19.1.7+assertions");
    assert_eq!(rows[1][1..], ["stale-analysis", "assertion", "stale-analysis"]);
    assert_eq!(rows[2][1..], ["signal", "signal", "inconclusive"]);
    assert!(fs::read_to_string(finding.join("report.md")).unwrap().contains("| 19.1.7 | yes | assertion |"));
    let json: serde_json::Value = serde_json::from_slice(&fs::read(finding.join("finding.json")).unwrap()).unwrap();
    assert_eq!(json["builds"][2]["result"], "clean");
}

#[test]
fn a_table_of_builds_goes_only_into_the_case_s_own_report_after_a_whole_check() {
    let (Some(_), Some(_)) = (Llvm::debian(19), Llvm::debian(22)) else { return };
    let folder = tempfile::tempdir().unwrap();
    let reduced = folder.path().join("reduced.ll");
    let report = folder.path().join("report.md");
    Llvm::named("19").optfuzz(["reduce", &case("segfault.ll"), "-o", text(&reduced)]).exits_with(0);
    let has_table = |oracle| {
        let check = ["check", text(&reduced), "--llvm", "19", "--llvm", "22", "--oracle", oracle];
        Llvm::default_choice().optfuzz(check).exits_with(1);
        fs::read_to_string(&report).unwrap().contains("| no | signal |")
    };
    assert!(!has_table("crash") && has_table("all"));
    fs::write(&report, "Something else.").unwrap();
    assert!(!has_table("all"));
}

#[test]
fn bisecting_respells_a_case_and_skips_a_build_that_cannot_run_it() {
    let Some(llvm) = Llvm::debian(16) else { return };
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "define i8 @f(i8 %x) {\n  %y = or disjoint i8 %x, 1\n  ret i8 %y\n}").unwrap();
    let check = |llvm: &Llvm, flags: &[&str]| llvm.optfuzz([&["check", text(file.path())], flags].concat());
    check(&llvm, &["--", "-passes=lower-switch"]).exits_with(2);
    check(&llvm, &["--bisect", "--", "-passes=lower-switch"]).exits_with(0);
    check(&llvm, &["--bisect", "--", "-passes=no-such-pass"]).exits_with(125);
    check(&Llvm::named("/no/such/build"), &["--bisect", "--", "-O1"]).exits_with(125);
}

#[test]
#[cfg(target_arch = "x86_64")]
fn coverage_tells_the_passes_that_ran_from_those_that_did_not() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "; RUN: opt -passes=gvn -S %s\ndefine i8 @f(ptr %p) {\n  %v = load i8, ptr %p\n  ret i8 %v\n}")
        .unwrap();
    for llvm in [Some(Llvm::default_choice()), Llvm::with_assertions()].iter().flatten() {
        let coverage = &llvm.optfuzz(["coverage", "--json", text(file.path())]).exits_with(0).json_lines()[0];
        let share = |pass: &str| {
            let mut parts = coverage["parts"].as_array().unwrap().iter();
            let part = parts.find(|part| part["passes"].as_array().unwrap().contains(&pass.into())).expect(pass);
            part["reached"].as_f64().unwrap() / part["blocks"].as_f64().unwrap()
        };
        assert!(share("gvn") > 0.02 && share("gvn") < 0.5 && share("loop-fusion") < 0.01);
        let sizes =
            coverage["never_entered"].as_array().unwrap().iter().map(|function| function["blocks"].as_u64().unwrap());
        assert!(sizes.len() == 40 && sizes.rev().is_sorted());
    }
    Llvm::default_choice().optfuzz(["coverage", "--dir", "/no/such/folder"]).is_refused_for("/no/such/folder");
}
