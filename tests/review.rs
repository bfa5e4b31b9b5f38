//! `optfuzz review`, mostly of patches to a plugin, which compiles much sooner than LLVM.

mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use common::{Llvm, Output, text};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

const SOURCE: &str = "llvm/lib/Transforms/Folds.cpp";
const TEST: &str = "; RUN: opt -passes=folds -S %s
define i8 @f(i8 %x) {
  %r = udiv i8 %x, 1
  ret i8 %r
}
";

/// A git checkout of the plugin, with `baseline.so` built from its one commit.
struct Checkout {
    folder: TempDir,
    prefix: PathBuf,
    compiler: PathBuf,
}

impl Checkout {
    fn new() -> Option<Checkout> {
        let checkout = Checkout {
            folder: tempdir().unwrap(),
            prefix: common::llvm_19_dev()?,
            compiler: common::program("clang++-19")?,
        };
        checkout.write(SOURCE, include_str!("plugins/folds.cpp"));
        checkout.git(&["init", "--quiet", "--initial-branch=main"]);
        checkout.git(&["add", "."]);
        checkout.commit();
        checkout.build("baseline.so");
        Some(checkout)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, contents: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn edit(&self, old: &str, new: &str) {
        let source = fs::read_to_string(self.path(SOURCE)).unwrap();
        assert!(source.contains(old));
        self.write(SOURCE, &source.replacen(old, new, 1));
    }

    fn run(&self, command: &mut Command) -> Output {
        common::run(command.current_dir(self.folder.path()))
    }

    fn git(&self, arguments: &[&str]) -> String {
        self.run(Command::new("git").args(arguments)).exits_with(0).stdout
    }

    fn commit(&self) {
        self.git(&["-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "--quiet", "-am", "Change"]);
    }

    fn build(&self, plugin: &str) {
        let mut compile = Command::new(&self.compiler);
        compile.args(["-std=c++17", "-shared", "-fPIC", "-w", "-g1", SOURCE, "-o", plugin]);
        self.run(compile.arg("-I").arg(self.prefix.join("include"))).exits_with(0);
    }

    fn review(&self, plugin: &str, arguments: &str) -> Output {
        let mut review = Llvm::named("19").command();
        review.args(["review", "-j1", "--seed", "1", "--focus", "folds", "--plugin", plugin]);
        self.run(review.args(arguments.split_whitespace()))
    }
}

fn lines_where(summary: &Value, reached: bool) -> Vec<&str> {
    let watched = summary["hunks"].as_array().unwrap().iter().flat_map(|hunk| hunk["watched"].as_array().unwrap());
    watched.filter(|spot| spot["reached"] == reached).map(|spot| spot["text"].as_str().unwrap()).collect()
}

#[test]
fn a_dropped_check_fails_the_review_with_or_without_a_baseline_or_line_tables() {
    let Some(checkout) = Checkout::new() else { return };
    checkout.edit("  if (!C->isOne())\n    return nullptr;\n", "");
    checkout.write("llvm/test/Transforms/Folds/one.ll", TEST);
    let unbuilt = checkout.review("baseline.so", "--time 1ms --json");
    assert!(unbuilt.stderr.contains("newer than the build") && unbuilt.json_lines()[0]["verdict"] != "nothing-found");
    checkout.build("patched.so");

    let review = checkout.review("patched.so", "--baseline-plugin baseline.so --fail-fast --json").exits_with(1);
    let summary = &review.json_lines()[0];
    assert_eq!(summary["verdict"], "regression");
    assert_eq!(lines_where(summary, true), ["return X;"]);
    let regression = &summary["regressions"][0];
    assert!(regression["title"].as_str().unwrap().contains("Miscompile"), "{regression:#}");
    let lit_test = fs::read_to_string(checkout.path(regression["lit_test"].as_str().unwrap())).unwrap();
    assert!(lit_test.contains("| FileCheck %s") && lit_test.contains(" = udiv "), "{lit_test}");

    // The finding is stored by now, and still counts.
    let markdown = checkout.review("patched.so", "--fail-fast --oracle miscompile").exits_with(1).stdout;
    assert!(markdown.starts_with("## optfuzz review: 1 regression") && markdown.contains("no baseline"), "{markdown}");

    checkout.run(Command::new("objcopy").args(["--strip-debug", "patched.so", "stripped.so"])).exits_with(0);
    let review = checkout.review("stripped.so", "--baseline-plugin baseline.so --fail-fast --json").exits_with(1);
    assert_eq!(lines_where(&review.json_lines()[0], true), ["foldDivision"]);
    assert!(review.stderr.contains("no line tables"), "{}", review.stderr);
}

#[test]
fn a_harmless_patch_passes_beside_old_bugs_and_its_unreached_line_is_named() {
    let Some(checkout) = Checkout::new() else { return };
    let fold = "  if (match(&I, m_Sub(m_Value(X), m_Zero())))\n    return X;\n  \
                if (I.getName() == \"no case has this name\")\n    errs() << \"a | b\";\n";
    checkout.git(&["switch", "--quiet", "--create", "topic"]);
    checkout.edit("  const APInt *C;\n", &format!("  const APInt *C;\n{fold}"));
    checkout.commit();
    checkout.build("patched.so");
    // Its second function meets the old bug, so the file as a whole fails on both.
    let old_bug = "define i8 @g(i8 %x) {\n  %r = sub i8 %x, 0\n  %s = urem i8 %r, 3\n  ret i8 %s\n}\n";
    checkout.write("llvm/test/Transforms/Folds/sub.ll", &(TEST.replace("udiv i8 %x, 1", "sub i8 %x, 0") + old_bug));

    let summary_after = |time| {
        checkout
            .run(Command::new("cp").arg("-r").arg(fs::canonicalize("tests/campaign").unwrap()).arg(time))
            .exits_with(0);
        let arguments = format!("--baseline-plugin baseline.so --time {time} --dir {time} --json");
        checkout.review("patched.so", &arguments).exits_with(0).json_lines().remove(0)
    };
    // A busy machine needs more than the first.
    let is_complete = |summary: &Value| !summary["other_failures"][0].is_null() && !summary["differences"][0].is_null();
    let summary = &["10s", "30s", "90s"].into_iter().map(summary_after).find(is_complete).unwrap();
    assert_eq!([&summary["verdict"], &summary["lines"]], [&json!("incomplete"), &json!({"changed": 4, "reached": 3})]);
    assert_eq!(lines_where(summary, false), ["errs() << \"a | b\";"]);
    let old = &summary["other_failures"][0];
    assert!(old["title"].as_str().unwrap().contains("an old bug") && old["reason"] == "in-baseline", "{old:#}");
    let difference = &summary["differences"][0];
    assert!(difference["case"].as_str().unwrap().contains(" = sub ") && difference["before"] != difference["after"]);
    let folder = checkout.path(summary["folder"].as_str().unwrap());
    assert!(fs::read_to_string(folder.join("reached/Folds.cpp-15.ll")).unwrap().contains(" = sub "));
    let markdown = fs::read_to_string(folder.join("summary.md")).unwrap();
    assert!(markdown.contains("nothing found, but 1 of 4 changed lines never ran"), "{markdown}");

    // The same patch, as revisions and as a diff that has been through Windows.
    checkout.write(
        "mine.diff",
        &format!("\u{feff}{}", checkout.git(&["format-patch", "--stdout", "main"]).replace('\n', "\r\n")),
    );
    for patch in ["main..topic", "mine.diff"] {
        let review = checkout.review("patched.so", &format!("--baseline-plugin baseline.so --time 1ms --json {patch}"));
        assert_eq!(review.exits_with(0).json_lines()[0]["lines"]["changed"], 4);
    }
    checkout.review("patched.so", "no-such-branch").is_refused_for("no-such-branch");
    checkout.review("patched.so", "--baseline-plugin patched.so").is_refused_for("is the build under review");
    checkout.git(&["switch", "--quiet", "main"]);
    assert!(checkout.review("baseline.so", "--time 1ms mine.diff").stdout.contains("may lack the patch"));
}

fn review_of(diff: &str, folder: &Path) -> Output {
    let path = folder.join("mine.diff");
    fs::write(&path, diff).unwrap();
    Llvm::default_choice().optfuzz(["review", "-j1", "--time", "1s", "--json", "--dir", text(folder), text(&path)])
}

#[test]
fn a_review_says_what_it_cannot_tell() {
    let folder = tempdir().unwrap();
    let diff = |heading: &str, line: &str| {
        let name = "llvm/lib/Transforms/Scalar/Reg2Mem.cpp";
        format!("--- a/{name}\n+++ b/{name}\n@@ -9,0 +10 @@ {heading}\n+{line}\n")
    };
    let entered = review_of(&diff("PreservedAnalyses RegToMemPass::run(Function &F,", "  work();"), folder.path());
    let summary = &entered.json_lines()[0];
    assert!(summary["verdict"] != "nothing-found" && summary["notes"][0].as_str().unwrap().contains("no line tables"));
    assert_eq!(summary["hunks"][0]["watched"][0]["text"], "RegToMemPass::run");

    let comment = review_of(&diff("", "// Only a comment."), folder.path()).exits_with(0);
    assert_eq!(comment.json_lines()[0]["verdict"], "no-code-changed");
    let renaming =
        "diff --git a/test/a.ll b/test/b.ll\nsimilarity index 100%\nrename from test/a.ll\nrename to test/b.ll\n";
    assert_eq!(review_of(renaming, folder.path()).exits_with(0).json_lines()[0]["verdict"], "no-code-changed");
    review_of(&diff("void unheardOf() {", "  work();"), folder.path()).is_refused_for("only --baseline can tell");
    review_of("prose", folder.path()).is_refused_for("no unified diff");
}
