//! MLIR as other projects extend it: with a plugin, or with a driver of their own.

mod common;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use common::{Llvm, entries, installed, text};
use tempfile::tempdir;

const WITH_FUSE: &str = r#"
"toy.box"() ({
  %0 = "toy.spark"() : () -> i32
  "toy.fuse"() : () -> ()
  "toy.end"(%0) : (i32) -> ()
}) {sym_name = "box"} : () -> ()
"#;

static PLUGIN: LazyLock<Option<PathBuf>> = LazyLock::new(|| compile("toy.so", &["-shared", "-fPIC"]));
static DRIVER: LazyLock<Option<PathBuf>> = LazyLock::new(|| compile("toy-opt", &["-DDRIVER", "-lMLIR", "-lLLVM"]));

fn compile(name: &str, flags: &[&str]) -> Option<PathBuf> {
    let prefix = installed::with_tool("mlir-opt")?;
    installed::needed(prefix.join("include/mlir").exists().then_some(()), "Debian's libmlir-22-dev")?;
    let output = common::fixed_folder(&format!("built-{name}")).join(name);
    let mut compiler = Command::new("c++");
    compiler.args(["-std=c++17", "-w", "tests/plugins/toy.cpp", "-o", text(&output)]);
    compiler.arg("-I").arg(prefix.join("include")).arg("-L").arg(prefix.join("lib"));
    compiler.arg(format!("-Wl,-rpath,{}", text(&prefix.join("lib"))));
    common::run(compiler.args(flags)).exits_with(0);
    Some(output)
}

fn write(folder: &Path, name: &str, contents: &str) -> String {
    fs::write(folder.join(name), contents).unwrap();
    text(&folder.join(name)).into()
}

#[test]
fn a_plugin_s_pass_and_dialect_are_checked_and_reduced() {
    let Some(plugin) = PLUGIN.as_deref() else { return };
    let (llvm, folder) = (Llvm::named("22"), tempdir().unwrap());
    let file = write(folder.path(), "a.mlir", &format!("// RUN: mlir-opt --cse --dislike-fuse %s\n{WITH_FUSE}"));
    llvm.optfuzz(["check", &file]).is_refused_for("no pass of mlir-opt");
    let reduced = llvm.optfuzz(["reduce", "--plugin", text(plugin), &file, "-o", "-"]).exits_with(0);
    assert!(reduced.stderr.contains("no fuse, please"), "{reduced:?}");
    let run_line = reduced.stdout.lines().next().unwrap();
    assert!(run_line.contains("'builtin.module(dislike-fuse)'") && run_line.contains("--load-pass-plugin="));
    assert!(!reduced.stdout.contains("toy.spark"), "{reduced:?}");
}

#[test]
fn a_crash_in_printing_the_result_is_a_failure() {
    let Some(plugin) = PLUGIN.as_deref() else { return };
    let folder = tempdir().unwrap();
    let file = write(folder.path(), "a.mlir", "// RUN: mlir-opt --cse %s\ntoy.shy\n");
    for oracle in ["all", "crash"] {
        let checked = Llvm::named("22").optfuzz(["check", "--oracle", oracle, "--plugin", text(plugin), &file]);
        assert!(checked.exits_with(1).stdout.contains("too shy to be printed"));
    }
}

#[test]
fn a_downstream_driver_is_hunted_with_the_dialects_of_the_seeds() {
    let Some(driver) = DRIVER.as_deref() else { return };
    let (llvm, folder) = (Llvm::default_choice(), tempdir().unwrap());
    let seed = write(folder.path(), "seed.mlir", WITH_FUSE);
    let campaign = folder.path().join("campaign");
    llvm.hunt_until(&campaign, &["-j1", "--tool", text(driver), &seed], "dislike-fuse-assertion-");
    let finding = entries(&campaign.join("crashes")).remove(0);
    let reduced = fs::read_to_string(finding.join("reduced.mlir")).unwrap();
    assert!(reduced.starts_with("// RUN: toy-opt --dislike-fuse %s"), "{reduced}");
    llvm.optfuzz(["check", "--tool", text(driver), text(&finding)]).exits_with(1);
    let report = llvm.optfuzz(["report", "--json", "--no-coverage", "--dir", text(&campaign)]).exits_with(0);
    assert_eq!(report.json_lines()[0]["findings"][0]["command"], "toy-opt --dislike-fuse");
}

#[test]
fn a_file_cannot_start_a_program_by_naming_it() {
    let Some(_) = installed::with_tool("mlir-opt") else { return };
    let folder = tempdir().unwrap();
    let program = write(folder.path(), "evil-opt", "#!/bin/sh\necho ran >&2\nexit 1\n");
    fs::set_permissions(&program, fs::Permissions::from_mode(0o755)).unwrap();
    let file = write(folder.path(), "a.mlir", &format!("// RUN: {program} --cse %s\nmodule {{}}\n"));
    Llvm::named("22").optfuzz(["check", &file]).is_refused_for("no `// RUN: mlir-opt");
    Llvm::named("22").optfuzz(["check", "--tool", &program, &file]).is_refused_for("ran");
    Llvm::named("22").optfuzz(["check", "--tool", "no-such-opt", &file]).is_refused_for("no no-such-opt");
}
