//! `optfuzz reduce`, on real LLVM.
//!
//! Most tests judge by a script that greps the IR, so that they need no bug in the LLVM at hand.

mod common;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use base64::Engine;
use common::{Llvm, Output, case, eventually, run};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tempfile::TempDir;

/// A working folder with `input.ll` in it.
struct Folder(TempDir);

impl Folder {
    fn with_input(text: &str) -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        fs::write(folder.path("input.ll"), text).unwrap();
        folder
    }

    fn with_case(name: &str) -> Folder {
        Folder::with_input(&fs::read_to_string(case(name)).unwrap())
    }

    fn with_script(self, body: &str) -> Folder {
        fs::write(self.path("test.sh"), format!("#!/bin/sh\n{body}\n")).unwrap();
        fs::set_permissions(self.path("test.sh"), fs::Permissions::from_mode(0o755)).unwrap();
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).expect(name)
    }

    fn reduce(&self, llvm: &Llvm, arguments: &str) -> Output {
        run(llvm.command().current_dir(&self.0).arg("reduce").args(arguments.split_whitespace()))
    }

    fn signature(&self, llvm: &Llvm, name: &str) -> serde_json::Value {
        let checked = run(llvm.command().current_dir(&self.0).args(["check", "--json", name]));
        checked.exits_with(1).json_lines()[0]["id"].clone()
    }
}

/// Asserts that `input` reduces to `expected` if all that counts is to match each pattern, and then no further.
#[track_caller]
fn assert_reduces(input: &str, patterns: &[&str], expected: &str) {
    let script: Vec<String> = patterns.iter().map(|pattern| format!("grep -qE '{pattern}' \"$1\"")).collect();
    for input in [input, expected] {
        let folder = Folder::with_input(input).with_script(&script.join(" && "));
        let reduced = folder.reduce(&Llvm::default_choice(), "input.ll --test test.sh -o -").exits_with(0).stdout;
        assert_eq!(reduced.trim(), expected.trim());
    }
}

const PROGRAM: &str = r#"
source_filename = "program.c"

%pair = type { i64, [4 x i32] }
$shared = comdat any

@table = internal constant [2 x ptr] [ptr @shared, ptr @main], align 8
@count = global i64 7, section ".counts"
@other = alias i64, ptr @count

declare i32 @personality(...)
declare void @may_throw(ptr) nounwind

define linkonce_odr i64 @shared(i64 noundef %0, <8 x i64> %1) comdat {
  %3 = udiv exact i64 %0, 1000
  %4 = shl nuw <8 x i64> %1, %1
  %5 = extractelement <8 x i64> %4, i32 1
  %6 = add nsw i64 %3, %5
  ret i64 %6
}

define i32 @main(i32 %argc) personality ptr @personality {
start:
  %slot = alloca %pair, align 16
  switch i32 %argc, label %header [ i32 1, label %throw
                                    i32 2, label %done ]
done:
  ret i32 0
header:
  %i = phi i64 [ 0, %start ], [ %next, %header ]
  %field = getelementptr inbounds %pair, ptr %slot, i64 %i, i32 0
  %seen = load atomic volatile i64, ptr @other seq_cst, align 8, !range !7
  store i64 %seen, ptr %field, !nontemporal !3
  %next = tail call i64 @shared(i64 %i, <8 x i64> undef) [ "tag"(i32 %argc) ]
  %again = icmp ult i64 %next, 100
  br i1 %again, label %header, label %done
throw:
  invoke void @may_throw(ptr null) to label %done unwind label %cleanup
cleanup:
  %pad = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %pad
}

!3 = !{i32 1}
!7 = !{i64 0, i64 10}
"#;

#[test]
fn keeps_one_instruction_with_narrow_types_and_no_flags() {
    let expected = "
define void @f(i8 %x) {
entry:
  %udiv = udiv i8 %x, 1
  ret void
}";
    assert_reduces(PROGRAM, &["= udiv"], expected);
}

#[test]
fn shortens_vectors() {
    let expected = "
define void @f(<2 x i8> %v) {
entry:
  %shl = shl <2 x i8> %v, %v
  ret void
}";
    assert_reduces(PROGRAM, &["= shl.*<"], expected);
}

#[test]
fn keeps_metadata_that_matters_and_prefers_an_argument_to_null() {
    let expected = "
define void @f(ptr %p, i8 %x) {
entry:
  store i8 %x, ptr %p, !nontemporal !0
  ret void
}

!0 = !{}";
    assert_reduces(PROGRAM, &["store.*!nontemporal"], expected);
}

#[test]
fn leaves_no_block_unreachable() {
    let expected = "
define void @f(i8 %x) {
entry:
  br label %loop

loop:
  %phi = phi i8 [ 0, %entry ], [ %x, %loop ]
  br label %loop
}";
    assert_reduces(PROGRAM, &[r"= phi .*\], \["], expected);
}

#[test]
fn an_instruction_leaves_its_exception_handler() {
    let expected = "
define void @f(i8 %x) {
entry:
  %xor = xor i8 %x, 0
  ret void
}";
    let invoke = "invoke void @f(i8 0) to label %exit unwind label %handler";
    let dispatch = "%s = catchswitch within none [label %catch] unwind to caller\ncatch:\n%pad = catchpad within %s []";
    for (entry, pad, end) in [
        ("ret void", "%pad = landingpad i32 cleanup", "resume i32 %pad"),
        (invoke, "%pad = landingpad i32 cleanup", "resume i32 %pad"),
        (invoke, "%pad = cleanuppad within none []", "cleanupret from %pad unwind to caller"),
        (invoke, dispatch, "catchret from %pad to label %exit"),
    ] {
        let input = format!(
            "declare i32 @__CxxFrameHandler3(...)
             define void @f(i8 %x) personality ptr @__CxxFrameHandler3 {{
               {entry}
             handler:
               {pad}
               %y = xor i8 %x, 1
               {end}
             exit:
               ret void
             }}"
        );
        assert_reduces(&input, &["= xor"], expected);
    }
}

#[test]
fn a_funclet_keeps_a_personality_that_knows_it() {
    let expected = "
declare void @__CxxFrameHandler3()

define void @f() personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @f()
          to label %exit unwind label %pad

exit:
  ret void

pad:
  %cleanuppad = cleanuppad within none []
  cleanupret from %cleanuppad unwind to caller
}";
    assert_reduces(&expected.replace("@f", "@handles").replace("[]", "[i8 1]"), &["= cleanuppad"], expected);
}

#[test]
fn drops_the_clauses_of_a_pad() {
    let module = |clauses| {
        format!(
            "define void @f() personality ptr @f {{
entry:
  invoke void @f()
          to label %exit unwind label %pad

exit:
  ret void

pad:
  %landingpad = landingpad i8 {clauses}
  ret void
}}"
        )
    };
    assert_reduces(&module("catch ptr @f filter [0 x ptr] zeroinitializer"), &["= landingpad"], &module("cleanup"));
}

#[test]
fn drops_a_parameter_that_is_only_passed_on() {
    let input = "define void @f(i8 %x) { notail call void @f(i8 %x)  ret void }";
    assert_reduces(
        input,
        &["define.*@f", "notail call void @f"],
        "define void @f() {\nentry:\n  notail call void @f()\n  ret void\n}",
    );
}

#[test]
fn leaves_only_what_matters_of_a_table() {
    let input = "@table = global [3 x { i8, ptr }] [{ i8, ptr } zeroinitializer, { i8, ptr } { i8 77, ptr @table },
                                                    { i8, ptr } { i8 1, ptr @weak }]
                 declare extern_weak void @weak()";
    let expected = "@g = global [1 x { i8, ptr }] [{ i8, ptr } { i8 77, ptr null }]";
    assert_reduces(input, &[r"\[.*i8 77, ptr"], expected);
}

#[test]
fn drops_a_bundles_operands_and_narrows_its_constants() {
    let input = r#"define void @f() { call void @f() ["deopt"(i8 1, i65 77, i8 2)]  ret void }"#;
    let expected = r#"
define void @f() {
entry:
  call void @f() [ "deopt"(i8 77) ]
  ret void
}"#;
    assert_reduces(input, &["deopt.* 77"], expected);
}

#[test]
fn drops_an_attribute_that_two_functions_must_agree_on() {
    let input = r#"define void @a() "cpu"="x" "kept" { ret void }  define void @b() "cpu"="x" "kept" { ret void }"#;
    let script = r#"test "$(grep -c kept "$1")" = 2 && test "$(grep -c cpu "$1")" != 1"#;
    let folder = Folder::with_input(input).with_script(script);
    let reduced = folder.reduce(&Llvm::default_choice(), "input.ll --test test.sh -o -").exits_with(0).stdout;
    assert!(reduced.contains("kept") && !reduced.contains("cpu"), "{reduced}");
}

#[test]
fn a_symbol_keeps_its_name_only_if_that_matters() {
    let expected = "
declare void @may_throw()

define void @f() {
entry:
  call void @may_throw()
  ret void
}";
    assert_reduces(PROGRAM, &["(call|invoke) void @may_throw"], expected);
}

#[test]
fn takes_llvm_reduces_options_and_gives_one_result_for_any_number_of_jobs() {
    let folder = Folder::with_input(PROGRAM).with_script(r#"grep "$1" -- "$2" "$3""#);
    let reduce = |jobs: u32| {
        let arguments = format!("--test=./test.sh --test-arg -q --test-arg=landingpad -j {jobs} -o - input.ll");
        folder.reduce(&Llvm::default_choice(), &arguments).exits_with(0).stdout
    };
    let reduced = reduce(1);
    assert!(reduced.contains("landingpad") && !reduced.contains("switch"), "{reduced}");
    assert_eq!(reduce(3), reduced);
}

#[test]
fn an_interrupt_leaves_the_best_result_so_far() {
    let script = r#"grep -q udiv "$1" || exit 1; grep -q switch "$1" && exit 0
        [ -e accepted ] && kill -INT $PPID; touch accepted"#;
    let folder = Folder::with_input(PROGRAM).with_script(script);
    folder.reduce(&Llvm::default_choice(), "input.ll --test test.sh").exits_with(0);
    let reduced = folder.read("reduced.ll");
    assert!(reduced.contains("udiv exact i64") && !reduced.contains("switch"), "{reduced}");
}

#[test]
fn a_signal_ends_a_script_that_never_would() {
    let script = r#"grep -q udiv "$1" || exit 1; grep -q switch "$1" && exit 0
        [ -e accepted ] || { touch accepted; exit 0; }
        trap '' TERM; echo $$ > pid; kill -TERM $PPID; kill -TERM $PPID; exec sleep infinity"#;
    let folder = Folder::with_input(PROGRAM).with_script(script);
    folder.reduce(&Llvm::default_choice(), "input.ll --test test.sh").exits_with(0);
    let reduced = folder.read("reduced.ll");
    assert!(reduced.contains("udiv exact i64") && !reduced.contains("switch"), "{reduced}");
    let status = format!("/proc/{}/status", folder.read("pid").trim());
    let is_running = || fs::read_to_string(&status).is_ok_and(|status| !status.contains("zombie"));
    eventually("the script has ended", || (!is_running()).then_some(()));
}

#[test]
fn a_signal_does_not_wait_for_llvm_to_reach_its_time_limit() {
    let Some(llvm) = Llvm::debian(19) else { return };
    let folder = Folder::with_case("newgvn-cycle.ll");
    let mut command = llvm.command();
    command.current_dir(&folder.0).args(["reduce", "input.ll", "--timeout", "1h"]).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let status = format!("/proc/{}/status", child.id());
    eventually("SIGTERM is caught", || {
        let status = fs::read_to_string(&status).ok()?;
        let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:"))?;
        (u64::from_str_radix(caught.trim(), 16).ok()? & (1 << (Signal::SIGTERM as u64 - 1)) != 0).then_some(())
    });
    kill(Pid::from_raw(child.id().try_into().unwrap()), Signal::SIGTERM).unwrap();
    eventually("it has ended", || child.try_wait().unwrap());
    assert_eq!(child.wait().unwrap().code(), Some(128 + Signal::SIGTERM as i32));
    assert!(!folder.path("reduced.ll").exists());
}

/// How many times the large functions below repeat their part.
const PARTS: usize = 1000;

fn repeated(part: impl Fn(usize, usize) -> String) -> String {
    (0..PARTS).map(|index| part(index, index + 1)).collect()
}

/// Asserts that the function shrinks to `instructions`, and that the script reads it only a few times over in all.
#[track_caller]
fn assert_linear_work(body: &str, script: &str, instructions: usize) {
    let input = format!("define void @f(ptr %p, i32 %x) {{\n{body}\n}}\n");
    let folder = Folder::with_input(&input).with_script(&format!("wc -c < \"$1\" >> sizes\n{script}"));
    let reduced = folder.reduce(&Llvm::default_choice(), "input.ll --test test.sh -o -").exits_with(0).stdout;
    assert_eq!(reduced.lines().filter(|line| line.starts_with("  ")).count(), instructions, "{reduced}");
    let sizes: Vec<usize> = folder.read("sizes").lines().map(|line| line.trim().parse().unwrap()).collect();
    let times_over = sizes.iter().sum::<usize>() / input.len();
    assert!(sizes.len() < PARTS / 2 && times_over < 50, "{} runs read the input {times_over} times", sizes.len());
}

const NEEDS_THE_STORE: &str = r#"grep -q 'store volatile' "$1""#;
const STORE: &str = "store volatile i32 %x, ptr %p";

#[test]
fn a_chain_of_blocks_takes_linear_work_whichever_successor_leads_on() {
    let chain = repeated(|this, next| {
        let targets = if this % 2 == 0 { format!("%exit, label %b{next}") } else { format!("%b{next}, label %exit") };
        format!("b{this}:\n%c{this} = icmp eq i32 %x, {this}\nbr i1 %c{this}, label {targets}\n")
    });
    assert_linear_work(&format!("{chain}b{PARTS}:\n{STORE}\nbr label %exit\nexit:\nret void"), NEEDS_THE_STORE, 2);
}

#[test]
fn nested_diamonds_with_phis_take_linear_work() {
    let branches = repeated(|this, next| {
        format!(
            "b{this}:\n%c{this} = icmp eq i32 %x, {this}\nbr i1 %c{this}, label %else{this}, label %b{next}
             else{this}:\n%e{this} = add i32 %x, {this}\nbr label %join{this}
             join{this}:\n%j{this} = phi i32 [ %e{this}, %else{this} ], [ %j{next}, %join{next} ]\n{}\n",
            this.checked_sub(1).map_or("ret void".into(), |outer| format!("br label %join{outer}"))
        )
    });
    let innermost = format!(
        "b{PARTS}:\n{STORE}\nbr label %join{PARTS}\njoin{PARTS}:\n%j{PARTS} = add i32 %x, 1\nbr label %join{}",
        PARTS - 1
    );
    assert_linear_work(&(branches + &innermost), NEEDS_THE_STORE, 2);
}

#[test]
fn a_wide_switch_into_a_wide_phi_takes_linear_work() {
    let cases = repeated(|this, _| format!("i32 {this}, label %b{this}\n"));
    let blocks = repeated(|this, _| format!("b{this}:\n{}\nbr label %exit\n", if this == 300 { STORE } else { "" }));
    let incoming = repeated(|this, _| format!(", [ {this}, %b{this} ]"));
    let body = format!(
        "entry:\nswitch i32 %x, label %exit [{cases}]\n{blocks}exit:\n%r = phi i32 [ 0, %entry ]{incoming}\nret void"
    );
    assert_linear_work(&body, NEEDS_THE_STORE, 2);
}

#[test]
fn a_long_chain_of_uses_takes_linear_work_if_it_must_not_break() {
    let chain = repeated(|this, next| format!("%v{next} = add i32 %v{this}, {next}\n"));
    let body = format!("%v0 = load volatile i32, ptr %p\n{chain}store volatile i32 %v{PARTS}, ptr %p\nret void");
    let load_reaches_store = r#"tr -d , < "$1" | awk '
        /load volatile/ || (/= add/ && ($5 in loaded || $6 in loaded)) { loaded[$1] }
        /store volatile/ && $4 in loaded { found = 1 }
        END { exit !found }'"#;
    assert_linear_work(&body, load_reaches_store, 3);
}

#[test]
fn a_sweep_that_gave_up_is_finished_in_the_end() {
    // No run of neighbours can go, so only the last and finest chunks of a sweep are accepted.
    let pairs: String = (0..80).map(|_| format!("{STORE}\nfence seq_cst\n")).collect();
    let input = format!("define void @f(ptr %p, i32 %x) {{\n{pairs}ret void\n}}\n");
    let folder = Folder::with_input(&input).with_script(r#"[ "$(grep -c fence "$1")" = 80 ]"#);
    let reduced = folder.reduce(&Llvm::default_choice(), "input.ll --test test.sh -o -").exits_with(0).stdout;
    assert!(reduced.matches("fence").count() == 80 && !reduced.contains("store"), "{reduced}");
}

#[test]
fn a_flaky_script_is_called_flaky() {
    let folder = Folder::with_input(PROGRAM).with_script("[ ! -e ran ] && touch ran");
    let stderr = folder.reduce(&Llvm::default_choice(), "input.ll --test test.sh").exits_with(0).stderr;
    assert!(stderr.contains("flaky"), "{stderr}");
}

#[test]
fn overwrites_neither_the_input_nor_an_earlier_result() {
    let llvm = Llvm::default_choice();
    let folder = Folder::with_input(PROGRAM).with_script("true");
    std::os::unix::fs::symlink("input.ll", folder.path("link.ll")).unwrap();
    for output in ["input.ll", "./input.ll", "link.ll", "test.sh"] {
        folder.reduce(&llvm, &format!("input.ll --test test.sh -o {output}")).is_refused_for("never overwritten");
    }
    fs::write(folder.path("reduced.ll"), "precious").unwrap();
    folder.reduce(&llvm, "input.ll --test test.sh").exits_with(0);
    assert_eq!(["input.ll", "reduced.ll", "reduced-2.ll"].map(|name| folder.read(name)), [PROGRAM, "precious", ""]);
}

#[test]
fn says_why_it_cannot_start() {
    let folder = Folder::with_input(PROGRAM).with_script("false");
    fs::write(folder.path("invalid.ll"), "define void @f() {\n  %x = add i8 %x, 1\n  ret void\n}").unwrap();
    for (arguments, cause) in [
        ("input.ll -- -passes=dce", "no failure to reduce"),
        ("input.ll", "no `; RUN: opt …` line"),
        ("input.ll --test test.sh", "must exit with 0"),
        ("input.ll --test ./missing.sh", "cannot run"),
        ("invalid.ll --test test.sh", "verifier"),
        ("missing.ll -- -O2", "missing.ll"),
        ("input.ll -o missing/out.ll -- -O2", "cannot write"),
        ("input.ll -o . -- -O2", "is a folder"),
        ("input.ll -j 0", "--jobs"),
    ] {
        folder.reduce(&Llvm::default_choice(), arguments).is_refused_for(cause);
    }
    assert!(!folder.path("reduced.ll").exists());
}

#[test]
fn each_kind_of_crash_keeps_its_signature_and_reduces_to_a_fixed_point() {
    let Some(llvm) = Llvm::with_assertions() else { return };
    for name in ["stale-memoryssa.ll", "newgvn-cycle.ll", "segfault.ll", "broken-ir.ll"] {
        let folder = Folder::with_case(name);
        folder.reduce(&llvm, "input.ll").exits_with(0);
        folder.reduce(&llvm, "reduced.ll -j 2").exits_with(0);
        assert_eq!(folder.signature(&llvm, "reduced.ll"), folder.signature(&llvm, "input.ll"), "{name}");
        assert_eq!(folder.read("reduced-2.ll"), folder.read("reduced.ll"));
        assert!(folder.path("report.md").exists(), "{name} was not confirmed");
    }
}

#[test]
fn finds_the_one_pass_behind_a_long_pipeline() {
    let Some(llvm) = Llvm::with_assertions() else { return };
    // The loop only takes the shape that NewGVN trips over once it is out of memory.
    let folder = Folder::with_input(
        "define i32 @f(i1 %c) {
           %i = alloca i32
           store i32 0, ptr %i
           br label %loop
         loop:
           %old = load i32, ptr %i
           %a = add i32 %old, 1
           %b = add i32 %a, 1
           %new = add i32 %old, 1
           store i32 %new, ptr %i
           br i1 %c, label %exit, label %loop
         exit:
           ret i32 %b
         }",
    );
    let command =
        "-passes=default<O0>,function(sroa<modify-cfg>,newgvn),default<O2> -mtriple=x86_64 -inline-threshold=1";
    folder.reduce(&llvm, &format!("input.ll -- {command}")).exits_with(0);
    let reduced = folder.read("reduced.ll");
    assert!(reduced.starts_with("; RUN: opt -passes=newgvn -S %s\n") && !reduced.contains("alloca"), "{reduced}");
    let opt =
        run(Command::new(llvm.opt()).args(["-passes=newgvn", "-disable-symbolication"]).arg(folder.path("reduced.ll")));
    assert!(opt.stderr.contains("Seem to have processed the same Value a lot"), "{}", opt.stderr);
}

#[test]
fn names_a_stale_analysis_in_a_report_that_holds_the_whole_case() {
    let Some(llvm) = Llvm::with_assertions() else { return };
    let folder = Folder::with_case("stale-memoryssa.ll");
    folder.reduce(&llvm, "input.ll --report bug.md").exits_with(0);
    let reduced = folder.read("reduced.ll");
    let report = folder.read("bug.md");
    let (run_line, ir) = reduced.split_once("\n\n").unwrap();
    assert!(run_line.contains("<memoryssa>") && !run_line.contains("interleaved-load-combine"), "{run_line}");
    assert!(report.starts_with("# [PostOrderFunctionAttrs] Leaves an analysis stale: Assertion"), "{report}");
    for part in [
        "Found by a fuzzer",
        "LLVM 19.1.7",
        ir,
        "`invalidate<memoryssa>`",
        "canSinkOrHoistInst",
        "llvm-project/issues?q=",
    ] {
        assert!(report.contains(part), "{part} in {report}");
    }
    assert!(!report.contains("no default pipeline"), "{report}");

    let state = report.split_once("godbolt.org/clientstate/").unwrap().1.split_once(')').unwrap().0;
    let state = base64::engine::general_purpose::URL_SAFE.decode(state).unwrap();
    let session = &serde_json::from_slice::<serde_json::Value>(&state).unwrap()["sessions"][0];
    assert_eq!(session["source"], ir);
    assert!(run_line.contains(session["compilers"][0]["options"].as_str().unwrap()));
}

#[test]
fn the_inliner_takes_its_wrappers_place() {
    let Some(llvm) = Llvm::debian(22) else { return };
    let folder = Folder::with_input(
        "; RUN: opt -passes=inliner-wrapper -S %s
        define void @callee() {
          call void (i64, i32, ...) @llvm.experimental.stackmap(i64 0, i32 0)
          ret void
        }
        define void @caller() personality ptr @caller {
          invoke void @callee() to label %exit unwind label %pad
        pad:
          landingpad i8 cleanup
          br label %exit
        exit:
          ret void
        }",
    );
    let reduced = folder.reduce(&llvm, "input.ll -o -").exits_with(0).stdout;
    assert!(reduced.starts_with("; RUN: opt -passes=inline -S"), "{reduced}");
}

#[test]
fn broken_ir_is_blamed_on_a_loop_pass_that_the_verifier_has_skipped() {
    let Some(llvm) = Llvm::debian(22) else { return };
    let folder = Folder::with_input(
        r#"; RUN: opt -passes=indvars,simple-loop-unswitch -S %s
        declare void @barrier() convergent
        define void @f(i1 %c) {
        entry:
          %outer = call token @llvm.experimental.convergence.anchor()
          br label %loop
        loop:
          %inner = call token @llvm.experimental.convergence.loop() ["convergencectrl"(token %outer)]
          br i1 %c, label %loop, label %exit
        exit:
          call void @barrier() ["convergencectrl"(token %inner)]
          ret void
        }"#,
    );
    folder.reduce(&llvm, "input.ll -o reduced.ll").exits_with(0);
    let reduced = folder.read("reduced.ll");
    assert!(reduced.starts_with("; RUN: opt -passes=simple-loop-unswitch -S"), "{reduced}");
    assert!(!folder.read("report.md").contains("IndVarSimplify"));
}

#[test]
fn a_hang_is_reduced_and_confirmed() {
    let Some(llvm) = Llvm::debian(19) else { return };
    let hang = fs::read_to_string(case("newgvn-cycle.ll")).unwrap();
    let folder = Folder::with_input(&format!("{}\n{hang}", PROGRAM.replace("@count", "@counter")));
    folder
        .reduce(&llvm, "input.ll --timeout 1s --not-fuzzed -- -passes=strip-dead-prototypes,newgvn,dce")
        .exits_with(0);
    let reduced = folder.read("reduced.ll");
    let report = folder.read("report.md");
    assert!(reduced.starts_with("; RUN: opt -passes=newgvn -S") && reduced.matches("define").count() == 1, "{reduced}");
    assert!(
        report.starts_with("# [NewGVN] Does not terminate in `NewGVN")
            && report.contains("`newgvn` is in no default pipeline"),
        "{report}"
    );
    assert!(!report.contains("fuzzer"), "{report}");
}

#[test]
fn a_stale_analysis_is_named_when_all_passes_share_one_adaptor() {
    let Some(llvm) = Llvm::with_assertions() else { return };
    let folder = Folder::with_input(&fs::read_to_string("crashes/licm-assertion-b0bd6e80a679/reduced.ll").unwrap());
    folder.reduce(&llvm, "input.ll").exits_with(0);
    assert!(folder.read("report.md").contains("It needs a cached `memoryssa`"), "{}", folder.read("report.md"));
}

#[test]
fn a_crash_that_is_only_misuse_is_reduced_with_a_warning() {
    let Some(llvm) = Llvm::with_assertions() else { return };
    let folder = Folder::with_input(
        "; RUN: opt -passes=sroa,codegenprepare -S %s\ndefine i32 @f(i32 %x) {\n  %y = add i32 %x, 1\n  ret i32 %y\n}\n",
    );
    assert!(folder.reduce(&llvm, "input.ll").exits_with(0).stderr.contains("may not be a bug"));
    assert!(!folder.read("reduced.ll").contains("sroa"));
    assert!(folder.read("report.md").contains("This may not be a bug: the pass needs a target"));
}
