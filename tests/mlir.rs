//! The same commands on `mlir-opt` and `fir-opt`.

mod common;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use common::{Llvm, case, installed, text};
use serde_json::Value;

fn with(tool: &str) -> Option<Llvm> {
    installed::with_tool(tool).map(Llvm::named)
}

/// The verdict on a file with this text.
fn check(llvm: &Llvm, name: &str, contents: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), contents).unwrap();
    llvm.optfuzz(["check", "--json", "--timeout=1s", text(&folder.path().join(name))]).json_lines().remove(0)
}

fn read(name: &str) -> String {
    fs::read_to_string(case(name)).unwrap()
}

#[test]
fn compare_flags_a_region_that_takes_a_reference_out_of_its_kernel() {
    let Some(llvm) = with("fir-opt") else { return };
    let [before, after] = ["kernel-hoist.before.fir", "kernel-hoist.after.fir"].map(case);
    let motion = &llvm.optfuzz(["compare", "--json", &before, &after]).exits_with(1).json_lines()[0]["motion"];
    assert_eq!([&motion["operation"], &motion["inside"], &motion["region"]], ["fir.convert", "fir.if", "cuf.kernel"]);
    llvm.optfuzz(["compare", &before, &before]).exits_with(0);
    llvm.optfuzz(["compare", &after, &before]).exits_with(0);
    llvm.optfuzz(["check", &before, "--", "--flang-licm"]).exits_with(0);
}

#[test]
fn a_write_or_a_trap_may_leave_only_a_region_that_surely_runs() {
    let Some(llvm) = with("mlir-opt") else { return };
    let store = "memref.store %a, %m[%two] : memref<?xindex>";
    let divide = "%r = arith.divsi %two, %a : index";
    for (region, op, is_illegal) in [
        ("scf.for %i = %zero to %a step %two", store, true),
        ("scf.for %i = %two to %zero step %two", divide, true),
        ("scf.for %i = %zero to %two step %two", store, false),
        ("affine.for %i = 0 to %a", "%r = memref.load %m[%two] : memref<?xindex>", true),
        ("affine.for %i = 0 to 4", store, false),
        ("scf.if %c", divide, true),
        ("scf.if %c", "%r = arith.divsi %a, %two : index", false),
        ("scf.if %true", store, false),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let [before, after] = [("before", "", op), ("after", op, "")].map(|(name, outside, inside)| {
            let constants =
                "%zero = arith.constant 0 : index\n%two = arith.constant 2 : index\n%true = arith.constant true";
            let body = format!("{constants}\n{outside}\n{region} {{\n{inside}\n}}\nreturn");
            let path = folder.path().join(format!("{name}.mlir"));
            fs::write(&path, format!("func.func @f(%a: index, %c: i1, %m: memref<?xindex>) {{\n{body}\n}}")).unwrap();
            path
        });
        let compared = llvm.optfuzz(["compare", text(&before), text(&after)]);
        assert_eq!(compared.code, Some(is_illegal.into()), "{op} out of {region}: {compared:?}");
    }
}

#[test]
fn check_tells_each_kind_of_failure_from_a_pass_that_declines() {
    let (Some(llvm), Some(_)) = (with("mlir-opt"), with("fir-opt")) else { return };
    for (name, kind, pass) in [
        ("zero-trip-unroll.mlir", "signal", "affine-loop-unroll"),
        ("endless-fold.mlir", "hang", "canonicalize"),
        ("hoisted-region.mlir", "broken-ir", "affine-loop-invariant-code-motion"),
        ("hoisted-store.mlir", "illegal-motion", "affine-loop-invariant-code-motion"),
        ("unverified-promotion.fir", "broken-ir", "promote-to-affine"),
    ] {
        let failure = &check(&llvm, "case.txt", &read(name))["failure"];
        // That fold writes before the start of a buffer, which at some addresses is a crash instead.
        let has_crashed_instead = name == "endless-fold.mlir" && failure["signature"]["kind"] == "signal";
        let kind = if has_crashed_instead { "signal" } else { kind };
        assert_eq!([&failure["signature"]["kind"], &failure["pass"]], [kind, pass], "{name}");
    }
    let function = "func.func @f(%a: !fir.box<!fir.array<?xi32>>) {\n  return\n}";
    for (command, verdict) in [
        ("fir-opt --loop-versioning", "not-a-bug"),
        ("fir-opt --cse", "clean"),
        ("fir-opt --info-output-file=x", "error"),
        ("mlir-opt --cse", "error"),
    ] {
        assert_eq!(check(&llvm, "case", &format!("// RUN: {command} %s\n{function}"))["verdict"], verdict, "{command}");
    }
}

#[test]
fn a_pass_is_not_blamed_for_a_dialect_that_the_tool_cannot_read() {
    let Some(llvm) = with("fir-opt") else { return };
    assert_eq!(
        check(&llvm, "case.fir", &read("unreadable-dialect.fir"))["failure"]["pass"],
        "simplify-hlfir-intrinsics"
    );
}

#[test]
fn a_script_in_place_of_the_tool_gives_the_same_verdicts() {
    let Some(prefix) = installed::with_tool("mlir-opt") else { return };
    let script = common::fixed_folder("mlir-script").join("mlir-opt");
    fs::write(&script, format!("#!/bin/sh\nexec {}/bin/mlir-opt \"$@\"\n", prefix.display())).unwrap();
    fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
    let id = |llvm: Llvm| check(&llvm, "a.mlir", &read("hoisted-region.mlir"))["id"].as_str().unwrap().to_owned();
    assert_eq!(id(Llvm::named(script)), id(Llvm::named(prefix)));
}

#[test]
fn reduce_finds_the_failing_part_of_a_test_and_leaves_what_the_tool_fails_on() {
    let Some(prefix) = installed::with_tool("mlir-opt") else { return };
    let folder = tempfile::tempdir().unwrap();
    let test = "// RUN: mlir-opt %s -split-input-file \\
        // RUN:   -p 'builtin.module(cse, func.func(affine-loop-unroll{unroll-up-to-factor}), sccp)' | FileCheck %s
        func.func private @other()
        // -----
        #twice = affine_map<(d0) -> (d0 * 2)>
        func.func @f(%m: memref<8xf32>, %c: i1, %x: f32) -> f32 {
          cf.cond_br %c, ^work(%x : f32), ^end(%x : f32)
        ^work(%y: f32):
          %sum = affine.for %i = 0 to 0 iter_args(%s = %y) -> f32 {
            %j = affine.apply #twice(%i)
            %v = affine.load %m[%j] : memref<8xf32>
            %t = arith.addf %s, %v : f32
            affine.yield %t : f32
          }
          cf.br ^end(%sum : f32)
        ^end(%r: f32):
          return %r : f32
        }";
    fs::write(folder.path().join("test.mlir"), test.replace("\n        ", "\r\n")).unwrap();
    common::run(Llvm::named(&prefix).command().args(["reduce", "test.mlir"]).current_dir(&folder)).exits_with(0);
    let reduced = fs::read_to_string(folder.path().join("reduced.mlir")).unwrap();
    let pipeline = "builtin.module(func.func(affine-loop-unroll{unroll-up-to-factor}))";
    assert!(
        reduced.starts_with(&format!("// RUN: mlir-opt --pass-pipeline='{pipeline}' %s\n\nfunc.func @f(")),
        "{reduced}"
    );
    assert!(reduced.lines().count() <= 9, "{reduced}");
    let tool =
        Command::new(prefix.join("bin/mlir-opt")).args(["-p", pipeline, "reduced.mlir"]).current_dir(&folder).output();
    assert_eq!(tool.unwrap().status.signal(), Some(libc::SIGFPE));
    assert!(fs::read_to_string(folder.path().join("report.md")).unwrap().starts_with("# [mlir][affine-loop-unroll] "));
}

#[test]
fn hunts_of_both_tools_share_a_campaign_and_start_from_the_users_files() {
    let (Some(llvm), Some(_)) = (with("mlir-opt"), with("fir-opt")) else { return };
    let campaign = tempfile::tempdir().unwrap();
    let crashes = campaign.path().join("crashes");
    for (tool, seed, passes, finding) in [
        ("mlir-opt", "hoisted-store.mlir", "func.func(affine-loop-invariant-code-motion)", "-illegal-motion-"),
        ("fir-opt", "unverified-promotion.fir", "promote-to-affine,canonicalize", "promote-to-affine-broken-ir-"),
    ] {
        llvm.hunt_until(campaign.path(), &["-j1", "--tool", tool, "--passes", passes, &case(seed)], finding);
    }
    llvm.hunt_until(campaign.path(), &["-j1", "--tool", "mlir-opt", "--passes", "cse"], " edges");
    assert!(!common::entries(&campaign.path().join("corpus/mlir-opt-22")).is_empty());
    let verdicts = llvm.optfuzz(["check", "--json", text(&crashes)]).exits_with(1).json_lines();
    assert!(verdicts.len() >= 2 && verdicts.iter().all(|verdict| verdict["verdict"] == "failure"), "{verdicts:?}");
    let report = llvm.optfuzz(["report", "--json", "--no-coverage", "--dir", text(campaign.path())]).exits_with(0);
    assert_eq!(report.json_lines()[0]["findings"].as_array().unwrap().len(), verdicts.len());
    assert!(fs::read_to_string(campaign.path().join("report.html")).unwrap().contains(" reduced.fir</pre>"));
}

#[test]
fn reduce_keeps_what_a_script_accepts() {
    let Some(llvm) = with("mlir-opt") else { return };
    let file = case("hoisted-store.mlir");
    let arguments = ["reduce", &file, "-o", "-", "--test", "grep", "--test-arg", "-q", "--test-arg", "affine.for %"];
    let reduced = llvm.optfuzz(arguments).exits_with(0).stdout;
    assert!(reduced.contains("affine.for %") && !reduced.contains("store") && !reduced.contains("RUN"), "{reduced}");
}

#[test]
fn each_tool_s_builds_are_listed() {
    for tool in ["mlir-opt", "fir-opt"] {
        let Some(prefix) = installed::with_tool(tool) else { continue };
        let builds =
            Llvm::default_choice().optfuzz(["llvm", "list", "--json", "--tool", tool]).exits_with(0).json_lines();
        assert!(builds.iter().any(|build| build["path"] == text(&prefix.join("bin").join(tool))), "{builds:?}");
    }
}

#[test]
fn a_diff_leads_to_the_passes_of_its_sources_and_tests() {
    let Some(llvm) = with("mlir-opt") else { return };
    let folder = tempfile::tempdir().unwrap();
    let diff = folder.path().join("a.diff");
    let source = "+++ b/mlir/lib/Transforms/Canonicalizer.cpp\n@@ -1 +1 @@\n+// changed\n";
    let test = "+++ b/a.mlir\n@@ -0,0 +1,2 @@\n+// RUN: mlir-opt --sccp %s\n+func.func @f() { return }\n";
    fs::write(&diff, [source, test].concat()).unwrap();
    let arguments = ["generate", "--tool", "mlir-opt", "--count", "1", "--focus", text(&diff), "--out"];
    let log = llvm.optfuzz(arguments.into_iter().chain([text(folder.path())])).exits_with(0).stderr;
    assert!(log.contains("focusing on canonicalize,sccp, with 1 of the tests as seeds"), "{log}");
}
