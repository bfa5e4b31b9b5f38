//! `reduce` and `check` on what a compiler's user has: a source with its command, or a crash script.

mod common;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use common::{Llvm, Output, case, entries, program, run};
use tempfile::TempDir;

const SCALABLE_FLAGS: &str = "--target=aarch64-linux-gnu -march=armv8-a+sve -O2 -mllvm -attributor-enable=all -c";

/// A folder of the user's, and one for temporary files.
struct Desk {
    folder: TempDir,
    temporary: TempDir,
}

impl Desk {
    fn new() -> Desk {
        Desk { folder: TempDir::new().unwrap(), temporary: TempDir::new().unwrap() }
    }

    fn with_source(name: &str, text: &str) -> Desk {
        let desk = Desk::new();
        fs::write(desk.path(name), text).unwrap();
        desk
    }

    fn with_program(name: &str) -> Desk {
        Desk::with_source(name, &fs::read_to_string(case(&format!("programs/{name}"))).unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        entries(self.folder.path()).iter().map(|path| path.file_name().unwrap().to_string_lossy().into()).collect()
    }

    fn optfuzz(&self, line: &str) -> Output {
        let mut command = Llvm::default_choice().command();
        command.args(line.split(' ')).current_dir(&self.folder).env("TMPDIR", self.temporary.path());
        let output = run(&mut command);
        assert!(entries(self.temporary.path()).is_empty(), "temporary files are left");
        output
    }

    /// Has clang crash, and returns the name of the script that it leaves beside the preprocessed source.
    fn crash_script(&self) -> String {
        let mut clang = Command::new("clang-22");
        clang.args(SCALABLE_FLAGS.split(' ')).arg(case("programs/scalable-offset.c")).current_dir(&self.folder);
        run(clang.env("TMPDIR", self.folder.path()).env("LLVM_DISABLE_SYMBOLIZATION", "1"));
        self.names().into_iter().find(|name| name.ends_with(".sh")).expect("clang leaves a script")
    }

    #[track_caller]
    fn has_report(&self, title: &str, command: &str) {
        let report = self.read("report.md");
        assert!(report.starts_with(title) && report.contains(command) && !report.contains("fuzzer"), "{report}");
        let instructions = self.read("reduced.ll").lines().filter(|line| line.starts_with("  ")).count();
        assert!(instructions < 25, "{report}");
    }
}

#[test]
fn a_crash_of_the_optimizer_becomes_a_report() {
    let Some(_) = program("clang-22") else { return };
    let desk = Desk::with_program("scalable-offset.c");
    let output =
        desk.optfuzz(&format!("reduce scalable-offset.c -- clang-22 {SCALABLE_FLAGS} -MD -o x.o")).exits_with(0);
    assert!(output.stderr.contains("crashes in the optimizer"), "{}", output.stderr);
    desk.has_report("# [Attributor] Fatal error", "$ clang-22 --target=aarch64-linux-gnu");
    assert!(desk.read("report.md").contains("clang version 22"));
    assert_eq!(desk.names(), ["reduced.ll", "report.md", "scalable-offset.c"]);
}

#[test]
fn a_crash_of_code_generation_blames_the_machine_pass() {
    let Some(_) = program("clang-22") else { return };
    let desk = Desk::with_program("unselectable.c");
    desk.optfuzz("reduce unselectable.c -- clang-22 -O2 -c --target=powerpc64le-linux-gnu").exits_with(0);
    desk.has_report("# [PowerPC DAG->DAG Pattern Instruction Selection]", "$ llc -O2");
    assert!(desk.read("report.md").contains("fault in code generation"));
}

#[test]
fn a_fatal_error_under_rustc_is_seen_again_in_its_own_llvm() {
    let Some(_) = program("rustc") else { return };
    // GlobalISel lacks this on X86, and may not fall back.
    let desk = Desk::with_source("a.rs", "#[no_mangle] pub fn f(x: f64) -> i128 { x as i128 }");
    let command = "check --json a.rs -- rustc -O --crate-type lib -C llvm-args=-global-isel";
    let verdict = &desk.optfuzz(command).exits_with(0).json_lines()[0];
    assert!(verdict["verdict"] == "not-a-bug" && verdict["reason"].to_string().contains("falls back"), "{verdict}");
}

#[test]
fn bad_machine_code_under_rustc_becomes_a_report() {
    let Some(_) = program("rustc") else { return };
    let desk = Desk::with_source("a.rs", "#[no_mangle] pub fn f(v: &mut [f32], y: f32) { for a in v { *a *= y } }");
    let command = "rustc --crate-type lib -C target-feature=+apxf -C llvm-args=-verify-machineinstrs";
    let mut words = command.split(' ').skip(1).chain(["a.rs"]);
    // A later toolchain may have fixed it.
    if run(Command::new("rustc").args(&mut words).current_dir(&desk.folder)).stderr.contains("Bad machine code") {
        desk.optfuzz(&format!("reduce a.rs -- {command}")).exits_with(0);
        desk.has_report("# [", "Verifier failure `Bad machine code");
    } else {
        desk.optfuzz(&format!("reduce a.rs -- {command}")).is_refused_for("it compiles");
    }
}

#[test]
fn a_crash_script_is_obeyed_only_in_its_harmless_flags() {
    let Some(_) = program("clang-22") else { return };
    let desk = Desk::new();
    let name = desk.crash_script();
    let written = desk.path("written");
    let extras = format!(r#""-cc1" "-fpass-plugin=/no/such.so" "-load" "x.so" "-stats-file={}""#, written.display());
    let script = desk.read(&name).replace(r#""-cc1""#, &extras).replace("/usr/lib/llvm-22/bin/clang", "/no/such/clang");
    let script = format!("\u{feff}{script}touch {}\n", written.display()).replace('\n', "\r\n");
    fs::write(desk.path(&name), script).unwrap();
    let output = desk.optfuzz(&format!("reduce {name}")).exits_with(0);
    assert!(output.stderr.contains("ignoring -fpass-plugin -load") && !written.exists(), "{}", output.stderr);
    desk.has_report("# [Attributor]", "-march=armv8-a+sve");
}

#[test]
fn a_crash_script_may_come_in_an_archive_and_says_what_it_lacks() {
    let Some(_) = program("clang-22") else { return };
    let desk = Desk::new();
    let name = desk.crash_script();
    let source = name.replace(".sh", ".c");
    run(Command::new("tar").args(["czf", "crash.tar.gz", &name, &source]).current_dir(&desk.folder)).exits_with(0);
    let verdicts = desk.optfuzz("check --json crash.tar.gz").exits_with(1).json_lines();
    assert_eq!([&verdicts[0]["verdict"], &verdicts[0]["stage"]], ["failure", "optimizer"]);

    desk.optfuzz(&format!("reduce {source}")).is_refused_for(&format!("give its crash script, {name}"));
    fs::write(desk.path("later.sh"), desk.read(&name).replace("clang version 22", "clang version 98")).unwrap();
    desk.optfuzz("reduce later.sh").is_refused_for("install clang 98");
    fs::remove_file(desk.path(&source)).unwrap();
    desk.optfuzz(&format!("reduce {name}")).is_refused_for("is missing");
}

#[test]
fn a_crash_of_the_front_end_points_to_c_vise() {
    let Some(_) = program("clang-22") else { return };
    let desk = Desk::with_source("a.c", "#pragma clang __debug crash\n");
    desk.optfuzz("reduce a.c -- clang-22 -O2").is_refused_for("C-Vise");
    assert_eq!(desk.optfuzz("check --json a.c -- clang-22").exits_with(1).json_lines()[0]["stage"], "front-end");
    assert_eq!(desk.names(), ["a.c"]);
}

#[test]
fn each_mistake_gets_its_advice() {
    let Some(_) = program("clang-22") else { return };
    for (source, command, advice) in [
        ("int x;", "-O2", "give the compiler and its flags after `--`"),
        ("int x;", "clang-98 -O2", "there is no compiler `clang-98`"),
        ("int x;", "true", "is not clang, flang or rustc"),
        ("int x = ;", "clang-22", "it does not compile"),
        ("#include \"gone.h\"", "clang-22", "-I flags"),
        ("int main() { return 0; }", "clang-22 -O2", "add --run"),
    ] {
        Desk::with_source("a.c", source).optfuzz(&format!("reduce a.c -- {command}")).is_refused_for(advice);
    }
}

#[test]
fn a_wrong_answer_in_c_becomes_a_report() {
    let Some(_) = program("clang-22") else { return };
    let desk = Desk::with_program("merged-slots.c");
    desk.optfuzz("reduce merged-slots.c -- clang-22 -O2").exits_with(0);
    desk.has_report("# [MemCpyOpt] Miscompile", "$ clang-22 -O2 merged-slots.c");
}

#[test]
fn the_same_in_rust_is_blamed_on_its_pass() {
    let Some(_) = program("rustc") else { return };
    let desk = Desk::with_program("merged-slots.rs");
    // A later toolchain may have fixed it, so the program itself tells what the verdict must be.
    run(Command::new("rustc").args(["-O", "merged-slots.rs"]).current_dir(&desk.folder)).exits_with(0);
    let is_miscompiled = run(&mut Command::new(desk.path("merged-slots"))).stdout != "1 2 3 \n";
    let output = desk.optfuzz("check --json merged-slots.rs -- rustc -O").exits_with(is_miscompiled.into());
    assert_eq!(output.json_lines()[0]["failure"]["pass"] == "MemCpyOptPass", is_miscompiled, "{}", output.stdout);
}

#[test]
fn undefined_behaviour_is_located_and_not_reported() {
    let Some(_) = program("clang-22") else { return };
    let source = "int a[4], n = 4;\nint main() {\n  return a[n];\n}\n";
    let desk = Desk::with_source("a.c", source);
    desk.optfuzz("reduce a.c -- clang-22 -O2").is_refused_for("an access out of bounds, at a.c:3:10");
    assert_eq!(desk.optfuzz("check --json a.c -- clang-22 -O2").exits_with(0).json_lines()[0]["verdict"], "not-a-bug");
    desk.optfuzz("check --bisect a.c -- clang-22 -O2").exits_with(125);
    assert_eq!(desk.names(), ["a.c"]);
}

#[test]
fn what_a_program_reads_is_not_made_up_into_undefined_behaviour() {
    let Some(_) = program("clang-22") else { return };
    let constructors = "int *p, x;\n__attribute__((constructor(200))) void use() { *p = 1; }\n\
                        __attribute__((constructor(101))) void set() { p = &x; }\nint main() { return x; }\n";
    for source in [
        "int size(void);\nint a[4];\nint main() { return a[size() + 1000000]; }\n",
        "int main(int count, char **words) { return words[1][0]; }\n",
        constructors,
    ] {
        let output = Desk::with_source("a.c", source).optfuzz("check --json a.c -- clang-22 -O2").exits_with(0);
        assert_eq!(output.json_lines()[0]["verdict"], "clean", "{source}");
    }
}

#[test]
fn a_compilation_that_leaves_work_to_the_linker_is_not_conclusive() {
    let Some(_) = program("clang-22") else { return };
    let desk = Desk::with_source("a.c", "int twice(int n) { return n + n; }\n");
    let output = desk.optfuzz("check --json a.c -- clang-22 -O2 -flto -c").exits_with(0);
    assert_eq!(output.json_lines()[0]["conclusive"], false);
}

#[test]
fn fortran_is_compiled_and_compared() {
    let Some(_) = program("flang-22") else { return };
    let source = "module m\ncontains\ninteger function twice(n)\ntwice = n + n\nend function\nend module\n";
    let desk = Desk::with_source("a.f90", source);
    let verdict = &desk.optfuzz("check --json a.f90 -- flang-22 -O2").exits_with(0).json_lines()[0];
    assert!(verdict["compared"] == 1 && verdict["reason"].to_string().contains("right in every trial"), "{verdict}");
    assert_eq!(desk.names(), ["a.f90"]);
}

#[test]
fn a_long_loop_does_not_hide_a_wrong_answer() {
    let Some(_) = program("clang-22") else { return };
    let output = Desk::with_program("long-run.c").optfuzz("check --json long-run.c -- clang-22 -O2").exits_with(1);
    assert_eq!(output.json_lines()[0]["failure"]["pass"], "MemCpyOptPass");
}

#[test]
fn only_run_starts_the_program_which_can_write_nothing() {
    let Some(_) = program("clang-22") else { return };
    let desk = Desk::with_program("long-run.c");
    let command = format!("long-run.c -- clang-22 -O2 -DTRACE=\"{}\"", desk.path("written").display());
    let output = desk.optfuzz(&format!("check {command}")).exits_with(0);
    assert!(output.stdout.contains("inconclusive"), "{}", output.stdout);
    let output = desk.optfuzz(&format!("check --run {command}"));
    assert!(output.stderr.contains("memcpyopt on main"), "{output:#?}");
    assert_eq!(desk.names(), ["long-run.c"]);
}
