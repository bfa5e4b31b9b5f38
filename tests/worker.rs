//! The processes that run LLVM: their limits, and what they leave behind.

mod common;

use std::process::{Child, Command, Stdio};
use std::time::Duration;

use common::{Llvm, case, eventually};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

/// The fields of `/proc/PID/stat` after the name, unless the process has ended.
fn status(process: i32) -> Option<Vec<String>> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let fields: Vec<String> = stat.rsplit_once(')')?.1.split_whitespace().map(String::from).collect();
    (fields[0] != "Z").then_some(fields)
}

fn child_of(parent: i32) -> Option<i32> {
    let mut all =
        std::fs::read_dir("/proc").ok()?.flatten().filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    all.find(|&process| status(process).is_some_and(|fields| fields[1] == parent.to_string()))
}

/// Starts checking a case that never ends, and returns the process, its server and the busy worker.
fn start_hanging() -> (Child, i32, i32) {
    let mut command = Llvm::default_choice().command();
    start_busy(command.args(["check", "--timeout", "2m", &case("hang.ll"), &case("every-shape.ll")]))
}

fn start_busy(command: &mut std::process::Command) -> (Child, i32, i32) {
    const USER_TICKS: usize = 11;
    let optfuzz = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (server, worker) = eventually("a worker is busy", || {
        let server = child_of(optfuzz.id() as i32)?;
        let worker = child_of(server)?;
        (status(worker)?[USER_TICKS].parse::<u32>().ok()? > 10).then_some((server, worker))
    });
    (optfuzz, server, worker)
}

#[test]
fn nothing_outlives_a_killed_parent() {
    let (mut optfuzz, server, worker) = start_hanging();
    optfuzz.kill().unwrap();
    optfuzz.wait().unwrap();
    eventually("the server and the worker end", || status(server).or(status(worker)).is_none().then_some(()));
}

#[test]
fn a_worker_killed_from_outside_is_no_bug_and_is_replaced() {
    let (optfuzz, _, worker) = start_hanging();
    kill(Pid::from_raw(worker), Signal::SIGKILL).unwrap();
    let printed = String::from_utf8(optfuzz.wait_with_output().unwrap().stdout).unwrap();
    assert!(printed.contains("killed from outside") && printed.ends_with("every-shape.ll: clean\n"), "{printed}");
}

#[test]
fn a_stopped_worker_is_no_hang_and_is_replaced() {
    let (optfuzz, _, worker) = start_hanging();
    kill(Pid::from_raw(worker), Signal::SIGSTOP).unwrap();
    eventually("the worker is killed", || status(worker).is_none().then_some(()));
    let output = optfuzz.wait_with_output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && printed.contains("not a bug: the process was blocked or stopped"), "{printed}");
    assert!(printed.contains("every-shape.ll: "), "{printed}");
}

#[test]
fn a_worker_may_not_dump_core() {
    let (mut optfuzz, _, worker) = start_hanging();
    let limits = std::fs::read_to_string(format!("/proc/{worker}/limits")).unwrap();
    optfuzz.kill().unwrap();
    optfuzz.wait().unwrap();
    let core = limits.lines().find_map(|line| line.strip_prefix("Max core file size")).unwrap();
    assert_eq!(Vec::from_iter(core.split_whitespace()), ["0", "0", "bytes"]);
}

#[test]
fn generous_ulimits_leave_no_files_and_change_no_verdict() {
    let Some(llvm) = Llvm::debian(19) else { return };
    let folder = tempfile::tempdir().unwrap();
    let script = r#"ulimit -c "$(ulimit -Hc)"; ulimit -s "$(ulimit -Hs)"; exec "$@""#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script, "sh", env!("CARGO_BIN_EXE_optfuzz"), "check", "--llvm"]).arg(llvm.opt());
    let output = common::run(shell.arg(case("segfault.ll")).current_dir(&folder)).exits_with(1);
    assert!(output.stdout.contains("signal `SIGSEGV`"), "{output:?}");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn whichever_limit_comes_first_names_the_failure() {
    for (timeout, memory, kind) in [("1m", "200MiB", "out-of-memory"), ("50ms", "64GiB", "hang")] {
        let arguments = ["check", "--json", "--timeout", timeout, "--memory-limit", memory, &case("out-of-memory.ll")];
        let lines = Llvm::default_choice().optfuzz(arguments).exits_with(1).json_lines();
        assert_eq!(lines[0]["failure"]["signature"]["kind"], kind);
    }
}

#[test]
fn time_spent_waiting_for_the_cpu_makes_no_hang() {
    let mut command = Llvm::default_choice().command();
    command.args(["check", "--timeout", "3s", &case("hang.ll")]);
    let (mut optfuzz, _, worker) = start_busy(&mut command);
    kill(Pid::from_raw(worker), Signal::SIGSTOP).unwrap();
    std::thread::sleep(Duration::from_secs(5));
    assert!(optfuzz.try_wait().unwrap().is_none() && status(worker).is_some());
    kill(Pid::from_raw(worker), Signal::SIGCONT).unwrap();
    assert_eq!(optfuzz.wait().unwrap().code(), Some(1));
}
