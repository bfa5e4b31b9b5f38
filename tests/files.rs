//! Files as people have them: pasted, packed, in folders, and from strangers.

mod common;

use std::fs;
use std::process::Command;

use common::{Llvm, Output};

const RUN_LINE: &str = "; RUN: opt -passes=instcombine -S %s\n";
const MODULE: &str = "define i8 @f(i8 %x) {\n  %y = add i8 %x, 0\n  ret i8 %y\n}\n";

/// A folder to work in, which starts with a clean case in `a.ll`.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        folder.write("a.ll", format!("{RUN_LINE}{MODULE}"));
        folder
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    fn shell(&self, script: &str) {
        common::run(Command::new("sh").args(["-ec", script]).current_dir(&self.0)).exits_with(0);
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Llvm::default_choice().command();
        command.args(arguments.split(' ')).current_dir(&self.0);
        command
    }

    fn optfuzz(&self, arguments: &str) -> Output {
        common::run(&mut self.command(arguments))
    }

    /// The files that `check` gives a verdict on, all of which must be clean.
    fn checked(&self, arguments: &str) -> Vec<String> {
        let lines = self.optfuzz(&format!("check --json {arguments}")).exits_with(0).json_lines();
        assert!(lines.iter().all(|line| line["verdict"] == "clean"), "{lines:?}");
        lines.iter().map(|line| line["file"].as_str().unwrap().into()).collect()
    }
}

fn has_packers() -> bool {
    ["tar", "gzip", "xz", "zstd", "zip"].into_iter().all(|name| common::program(name).is_some())
}

#[test]
fn pasted_ir_is_read() {
    let folder = Folder::new();
    folder.write("fenced.ll", format!("```llvm\n{RUN_LINE}{MODULE}```\n"));
    folder
        .write("issue.md", format!("Run\n```\n$ opt -O2 -verify-scev test.txt\n```\non\n```\n{MODULE}```\nIt's bad."));
    folder.write("spaces.ll", format!("{RUN_LINE}{MODULE}").replace(' ', "\u{a0}"));
    folder.write("lit.ll", format!("; RUN: %opt -passes=gvn < %s\n{MODULE}"));
    assert_eq!(folder.checked("fenced.ll issue.md spaces.ll lit.ll").len(), 4);
    folder.optfuzz("compare issue.md spaces.ll").exits_with(0);
}

#[test]
fn a_latin_1_byte_in_a_string_keeps_its_value() {
    let folder = Folder::new();
    let function = "define i8 @f() {\n  %byte = load i8, ptr @text\n  ret i8 %byte\n}";
    folder.write("latin.ll", [b"@text = constant [1 x i8] c\"\xe9\"\n", function.as_bytes()].concat());
    for (byte, code) in [("E9", 0), ("EF", 1)] {
        folder.write("escaped.ll", format!("@text = constant [1 x i8] c\"\\{byte}\"\n{function}"));
        folder.optfuzz("compare latin.ll escaped.ll").exits_with(code);
    }
}

#[test]
fn attachments_are_unpacked() {
    if !has_packers() {
        return;
    }
    let folder = Folder::new();
    folder.write("notes.md", "It crashes.");
    folder.write("._a.ll", "\0");
    folder.shell(
        "xz -k a.ll; zstd -q a.ll; zip -q a.zip a.ll notes.md ._a.ll; tar czf a.tgz ./a.ll notes.md
         cp a.ll b.ll; tar c a.ll b.ll | zstd -q > two.tar.zst; zip -q0 twice.zip a.ll.xz",
    );
    assert_eq!(
        folder.checked("a.ll.xz a.ll.zst a.zip a.tgz two.tar.zst twice.zip"),
        [
            "a.ll.xz",
            "a.ll.zst",
            "a.zip/a.ll",
            "a.tgz/a.ll",
            "two.tar.zst/a.ll",
            "two.tar.zst/b.ll",
            "twice.zip/a.ll.xz"
        ]
    );
    folder.optfuzz("compare a.zip a.tgz").exits_with(0);
    folder.optfuzz("reduce two.tar.zst").is_refused_for("holds 2 modules, such as a.ll, b.ll");
}

#[test]
fn what_cannot_be_unpacked_is_refused_for_its_cause() {
    if !has_packers() {
        return;
    }
    let folder = Folder::new();
    folder.write("a.7z", b"7z\xbc\xaf\x27\x1c");
    folder.shell(
        "for packer in gzip xz zstd 'zip -q'; do $packer < a.ll | head -c 40 > cut-${packer% *}; done
         zip -q -P secret locked.zip a.ll; touch x.c y.c; tar cf sources.tar x.c y.c
         gzip < a.ll | gzip | gzip | gzip | gzip > deep.gz; truncate -s 2G huge.ll",
    );
    for (file, cause) in [
        ("cut-gzip", "as gzip: it is cut short"),
        ("cut-xz", "as xz: it is cut short"),
        ("cut-zstd", "as zstd: it is cut short"),
        ("cut-zip", "as zip: it is cut short"),
        ("locked.zip", "needs a password"),
        ("sources.tar", "holds no .ll"),
        ("a.7z", "as 7z: that format is not read"),
        ("deep.gz", "more than 4 times over"),
        ("huge.ll", "1.0 GiB, the limit for a file"),
    ] {
        folder.optfuzz(&format!("reduce {file}")).is_refused_for(cause);
    }
}

#[test]
fn a_module_that_llvm_cannot_read_is_refused_for_its_cause() {
    let folder = Folder::new();
    folder.write("deep.ll", format!("{RUN_LINE}@g = external global {}", "[1 x ".repeat(200_000)));
    folder.optfuzz("check deep.ll").is_refused_for("past the limit of 256 levels");
    let Some(llvm) = Llvm::debian(19) else { return };
    folder.shell(&format!("{} a.ll -o - | head -c 600 > cut.bc", llvm.opt().display()));
    folder.optfuzz("check cut.bc -- -O1").is_refused_for("the bitcode is truncated");
}

#[test]
fn a_folder_of_tests_is_checked() {
    let folder = Folder::new();
    let test = format!("{RUN_LINE}{MODULE}");
    for name in ["deep/er.ll", "reduced.ll", "found/reduced.ll", "found/original.ll", ".git/hidden.ll"] {
        folder.write(name, &test);
    }
    folder.write("found/report.md", "");
    folder.write("Inputs/llc.ll", format!("; RUN: llc %s\n{MODULE}"));
    assert_eq!(folder.checked("."), ["./a.ll", "./deep/er.ll", "./found/reduced.ll", "./reduced.ll"]);
    assert_eq!(folder.checked("Inputs -- -O1"), ["Inputs/llc.ll"]);
    folder.optfuzz("check Inputs").is_refused_for("skipping Inputs/llc.ll: it has no RUN line");
}

#[test]
fn check_says_when_it_records_builds() {
    let folder = Folder::new();
    folder.write("found/reduced.ll", format!("{RUN_LINE}{MODULE}"));
    let says_so = || folder.optfuzz("check found --llvm rust --llvm rust").exits_with(0).stderr.contains("recorded");
    assert!(!says_so());
    folder.write("found/report.md", format!("```llvm\n{MODULE}```\n"));
    assert!(says_so());
}

#[test]
fn a_closed_pipe_ends_each_command_quietly() {
    let folder = Folder::new();
    folder.write("has-add", "#!/bin/sh\ngrep -q add \"$1\"\n");
    folder.shell("chmod +x has-add");
    for arguments in
        ["check a.ll", "check --json .", "compare a.ll a.ll", "completions bash", "reduce a.ll -o - --test ./has-add"]
    {
        let (_, writer) = std::io::pipe().unwrap();
        let output = common::run(folder.command(arguments).stdout(writer)).exits_with(141);
        assert!(!output.stderr.contains("error"), "{output:?}");
    }
}

#[test]
fn only_a_script_needs_a_writable_tmpdir() {
    let Some(llvm) = Llvm::debian(19) else { return };
    let folder = Folder::new();
    let run =
        |arguments| common::run(folder.command(arguments).env("TMPDIR", "missing").env("OPTFUZZ_LLVM", llvm.opt()));
    // Only the real `opt` has this flag.
    run("check a.ll -- -O1 -aa-pipeline=basic-aa").exits_with(0);
    run("reduce a.ll --test true").is_refused_for("set TMPDIR");
}

#[test]
fn a_stranger_s_file_writes_nothing_but_the_user_s_script_may() {
    let folder = Folder::new();
    for flags in ["-p dce -So=victim.txt", "-Sp dce --Sfo victim.txt", "-p dce -polly-export"] {
        folder.write("a.ll", format!("; RUN: opt {flags} %s\n{MODULE}"));
        assert_eq!(folder.checked("a.ll"), ["a.ll"]);
    }
    assert_eq!(common::entries(folder.0.path()).len(), 1);
    folder.optfuzz("reduce a.ll --test touch --test-arg mine.txt").exits_with(0);
    assert!(folder.0.path().join("mine.txt").exists());
}
