//! Holds each way of running a case to the same rules. The commands are built by hand, so no list of names stops them.

use std::fs;
use std::path::Path;

use super::Choice;
use crate::case::{Command, Pass, Pipeline, Step, Tool};
use crate::exec::{Cause, Invocation, Limits, Llvm, Outcome, Worker, confine};
use crate::installed;

const LOOP: &str = "
define void @fill(ptr %array) {
entry:
  br label %loop
loop:
  %index = phi i64 [ 0, %entry ], [ %next, %loop ]
  %slot = getelementptr i16, ptr %array, i64 %index
  store i16 7, ptr %slot
  %next = add nsw i64 %index, 1
  %more = icmp slt i64 %next, 64
  br i1 %more, label %loop, label %exit
exit:
  ret void
}";

fn debian(version: u32) -> Option<Llvm> {
    Some(Choice::named(Some(&installed::debian(version)?)).load().unwrap())
}

fn command(pipeline: &str, flags: &[&str]) -> Command {
    Command { flags: flags.iter().map(|&flag| flag.into()).collect(), ..Command::new(pipeline.parse().unwrap()) }
}

/// Runs a case in a worker and in the tool.
fn run_both_ways(llvm: &Llvm, ir: &str, command: &Command) -> [Outcome; 2] {
    let invocation = Invocation { print: true, ..Invocation::new(ir.as_bytes(), command, Limits::default()) };
    std::thread::scope(|scope| {
        let in_tool = scope.spawn(|| Worker::standalone(llvm).unwrap().run(&invocation).unwrap().outcome);
        [Worker::new(llvm).run(&invocation).unwrap().outcome, in_tool.join().unwrap()]
    })
}

/// `command_for` makes a command that writes in a folder, or over the `victim.txt` there.
fn assert_writes_only_when_free(llvm: &Llvm, ir: &str, command_for: impl Fn(&str) -> Command) {
    let folder = tempfile::tempdir().unwrap();
    let victim = folder.path().join("victim.txt");
    fs::write(&victim, "mine").unwrap();
    let is_untouched =
        || folder.path().read_dir().unwrap().count() == 1 && fs::read(&victim).is_ok_and(|bytes| bytes == b"mine");
    let command = command_for(folder.path().to_str().unwrap());

    run_both_ways(llvm, ir, &command);
    assert!(is_untouched(), "`{command}` has written");

    let input = tempfile::NamedTempFile::new().unwrap();
    fs::write(&input, ir).unwrap();
    let mut free = std::process::Command::new(&llvm.program().unwrap().path);
    let output = free.args(command.arguments()).stdin(input.reopen().unwrap()).output().unwrap();
    assert!(!is_untouched(), "`{command}` writes nothing anyway: {output:?}");
}

fn landlock() -> Option<()> {
    installed::needed(confine::is_enforced().then_some(()), "a kernel with Landlock")
}

#[test]
fn no_flag_or_pass_of_opt_can_write() {
    let (Some(llvm), Some(())) = (debian(22), landlock()) else { return };
    for (pipeline, flags) in [
        ("dce", "-So=FOLDER/victim.txt"),
        ("dot-cfg", "-cfg-dot-filename-prefix=FOLDER/graph"),
        ("lowertypetests", "-lowertypetests-write-summary=FOLDER/victim.txt"),
        ("polly-custom<export-jscop>", "-polly-process-unprofitable -polly-import-jscop-dir=FOLDER"),
    ] {
        assert_writes_only_when_free(&llvm, LOOP, |folder| {
            command(pipeline, &Vec::from_iter(flags.replace("FOLDER", folder).split(' ')))
        });
    }
}

#[test]
fn no_pass_of_mlir_can_write() {
    let (Some(llvm), Some(())) = (Llvm::for_test(Tool::MLIR_OPT), landlock()) else { return };
    assert_writes_only_when_free(&llvm, "module {}", |folder| {
        let pass = Pass::new(&format!("snapshot-op-locations<filename={folder}/victim.txt>"));
        Command { tool: Tool::MLIR_OPT, ..Command::new(Pipeline::from_iter([Step::Pass(pass)])) }
    });
}

#[test]
fn a_confined_process_can_write_in_its_scratch_folder() {
    let scratch = tempfile::tempdir().unwrap();
    let mut shell = std::process::Command::new("sh");
    confine::confine(shell.args(["-c", "echo >/dev/null && mktemp"]), Some(scratch.path())).unwrap();
    assert!(shell.output().unwrap().status.success());
    assert_eq!(scratch.path().read_dir().unwrap().count(), 1);
}

/// Opening a pipe that nobody writes to blocks for ever.
fn pipe_in(folder: &Path) -> String {
    let pipe = folder.join("pipe");
    nix::unistd::mkfifo(&pipe, nix::sys::stat::Mode::S_IRWXU).unwrap();
    pipe.display().to_string()
}

fn assert_stalls(outcomes: [Outcome; 2]) {
    for outcome in outcomes {
        assert!(matches!(&outcome, Outcome::Crashed(crash) if crash.cause == Cause::Stalled), "{outcome:?}");
    }
}

#[test]
fn a_blocked_opt_stalls_and_is_no_hang() {
    let Some(llvm) = debian(22) else { return };
    let folder = tempfile::tempdir().unwrap();
    let flag = format!("-internalize-public-api-file={}", pipe_in(folder.path()));
    assert_stalls(run_both_ways(&llvm, LOOP, &command("internalize", &[&flag])));
}

#[test]
fn so_does_a_blocked_mlir_opt() {
    let Some(llvm) = Llvm::for_test(Tool::MLIR_OPT) else { return };
    let folder = tempfile::tempdir().unwrap();
    let flag = format!("--irdl-file={}", pipe_in(folder.path()));
    assert_stalls(run_both_ways(&llvm, "module {}", &Command { tool: Tool::MLIR_OPT, ..command("cse", &[&flag]) }));
}

#[test]
fn a_worker_gives_functions_their_cpu_and_features_as_opt_does() {
    const FUNCTIONS: &str = r#"
        declare void @bare()
        declare void @own() "target-cpu"="znver2" "target-features"="+bmi"
        define void @empty() "target-cpu"="" "target-features"="" {
          ret void
        }"#;
    let from_functions = |outcome| match outcome {
        Outcome::Finished(printed) => printed[printed.find("declare").unwrap()..].to_owned(),
        other => panic!("{other:?}"),
    };
    let newest = installed::llvm_23().map(|prefix| Choice::named(Some(&prefix)).load().unwrap());
    for llvm in [debian(16), debian(19), debian(22), newest].into_iter().flatten() {
        for flags in [
            "-mtriple=x86_64 -mattr=+avx2",
            "-mtriple=x86_64 -mcpu=haswell -mattr=SSE4.2,,-fma -mattr=-bmi",
            "-mtriple=x86_64 -mcpu=native -mattr=-avx",
            "-mcpu=haswell -mattr=+avx2",
        ] {
            let command = command("verify", &Vec::from_iter(flags.split(' ')));
            let [in_worker, in_opt] = run_both_ways(&llvm, FUNCTIONS, &command).map(from_functions);
            assert_eq!(in_worker, in_opt, "{flags} on {llvm}");
        }
    }
}

#[test]
fn a_run_that_is_not_measured_adds_nothing_to_the_next() {
    let Some(prefix) = installed::with_assertions() else { return };
    let mut worker = Worker::new(&Choice::named(Some(&prefix)).load().unwrap());
    let mut edges_of = |pipeline: &str, coverage: bool| {
        let command = command(pipeline, &[]);
        let invocation = Invocation { coverage, ..Invocation::new(LOOP.as_bytes(), &command, Limits::default()) };
        worker.run(&invocation).unwrap().coverage.each_edge().count()
    };
    let alone = edges_of("dce", true);
    assert_eq!(edges_of("default<O2>", false), 0);
    assert!((1..=alone).contains(&edges_of("dce", true)));
}
