//! What goes wrong in a night loses no finding, and leaves none half-written.

use std::fs;
use std::process::Command;
use std::time::Duration;

use itertools::Itertools;
use nix::sys::signal::{Signal, kill};
use rand::{RngExt, SeedableRng};

use crate::campaign::{ASSERTION, BROKEN_IR, Campaign, SIGNAL, edit, wait_until};
use crate::common::hunt::Hunt;
use crate::common::{self, Llvm, case, entries, installed, text};

const FAILING: [&str; 4] = ["stale-memoryssa.ll", "segfault.ll", "broken-ir.ll", "unreachable.ll"];

fn failing_seeds() -> Vec<String> {
    FAILING.map(case).into()
}

/// Does any process have this text in its environment?
fn is_inherited(marker: &str) -> bool {
    let environments =
        entries("/proc".as_ref()).into_iter().filter_map(|process| fs::read(process.join("environ")).ok());
    environments.into_iter().any(|environment| String::from_utf8_lossy(&environment).contains(marker))
}

#[test]
fn fifty_kills() {
    let Some(llvm) = Llvm::with_assertions() else { return };
    let campaign = Campaign::empty();
    let temporary = tempfile::tempdir().unwrap();
    let mut random = rand::rngs::ChaCha8Rng::seed_from_u64(1);
    let mut known = Vec::new();
    for round in 0..10 {
        let mut command = llvm.hunt_command(campaign.path(), &["-j2", "--seed", &round.to_string()]);
        // A job that has a corpus to run first would be killed before it finds anything.
        fs::remove_dir_all(campaign.path().join("corpus")).ok();
        let mut hunt = Hunt::start(command.args(failing_seeds()).env("TMPDIR", temporary.path()));
        hunt.wait_for(if round < 3 { "found " } else { "hunting with" });
        for _ in 0..4 {
            std::thread::sleep(Duration::from_millis(random.random_range(0..800)));
            wait_until("a job is killed", || hunt.jobs().pop().is_some_and(|job| kill(job, Signal::SIGKILL).is_ok()));
        }
        std::thread::sleep(Duration::from_millis(random.random_range(0..800)));
        let log = hunt.stop(Signal::SIGKILL).stderr;
        wait_until("no process is left", || !is_inherited(text(temporary.path())));
        for line in log.lines() {
            if let Some((_, finding)) = line.split_once("found ")
                && let Some((folder, _)) = finding.split_once(": ")
            {
                known.push(folder.to_owned());
            }
        }
        assert_eq!(campaign.ids().len(), entries(&campaign.path().join("crashes")).iter().filter(is_shown).count());
        assert!(known.iter().all(|folder| fs::exists(format!("{folder}/original.ll")).unwrap()), "{known:#?}");
    }
    assert!(known.len() >= 3 && known.iter().all_unique(), "{known:#?}");
    assert!(entries(temporary.path()).is_empty());
    for path in entries(&campaign.path().join("corpus/llvm-19")).iter().filter(is_shown) {
        let digest = xxhash_rust::xxh3::xxh3_64(&fs::read(path).unwrap());
        assert!(path.ends_with(format!("{digest:016x}.ll")), "{path:?}");
    }
}

fn is_shown(path: &&std::path::PathBuf) -> bool {
    !path.file_name().unwrap().as_encoded_bytes().starts_with(b".")
}

#[test]
fn a_dead_job_is_replaced_and_sigterm_ends_the_hunt_with_a_summary() {
    let campaign = Campaign::empty();
    let temporary = tempfile::tempdir().unwrap();
    let mut command = Llvm::default_choice().hunt_command(campaign.path(), &["-j1"]);
    let mut hunt = Hunt::start(command.env("TMPDIR", temporary.path()));
    wait_until("there is a job", || !hunt.jobs().is_empty());
    let first = hunt.jobs()[0];
    kill(first, Signal::SIGKILL).unwrap();
    hunt.wait_for("a job died");
    wait_until("there is another", || hunt.jobs().iter().any(|job| *job != first));
    assert!(hunt.stop(Signal::SIGTERM).exits_with(0).stdout.contains("new findings: "));
    wait_until("no process is left", || !is_inherited(text(temporary.path())));
    assert!(entries(temporary.path()).is_empty());
}

#[test]
fn two_campaigns_share_a_folder() {
    let Some(llvm) = Llvm::with_assertions() else { return };
    let campaign = Campaign::empty();
    let start = || Hunt::start(llvm.hunt_command(campaign.path(), &["-j1", "--seed", "1"]).args(failing_seeds()));
    let mut hunts = [start(), start()];
    for hunt in &mut hunts {
        hunt.wait_for_runs();
    }
    wait_until("the seeds have failed", || campaign.ids().len() >= FAILING.len());
    let logs = hunts.map(|hunt| hunt.stop(Signal::SIGINT).exits_with(0).stderr).concat();
    assert!(!logs.contains("WARN"), "{logs}");
    let ids = campaign.ids();
    assert!(ids.iter().all_unique() && ids.len() == entries(&campaign.path().join("crashes")).len(), "{ids:?}");
    assert_eq!(logs.matches("found ").count(), ids.len(), "{logs}");
    assert_eq!(entries(&campaign.path().join("runs")).len(), 2);
}

#[test]
fn a_full_disk_ends_the_hunt_with_its_cause() {
    const SCRIPT: &str = r#"disk=$1 before=$2 after=$3; shift 3
        mount -t tmpfs -o size=300k tmpfs "$disk" && cp -rT "$before" "$disk" || exit 99
        "$@"; code=$?
        cp -rT "$disk" "$after"; exit $code"#;
    let Some(llvm) = Llvm::with_assertions() else { return };
    let can_mount = Command::new("unshare").args(["-rm", "true"]).status().is_ok_and(|status| status.success());
    let Some(()) = installed::needed(can_mount.then_some(()), "user namespaces") else { return };
    let disk = Campaign::empty();
    let before = Campaign::stored();
    let after = Campaign::empty();
    let hunt = llvm.hunt_command(disk.path(), &["-j2"]);
    let mut command = Command::new("unshare");
    command.args(["-rm", "sh", "-c", SCRIPT, "sh"]).args([&disk, &before, &after].map(Campaign::path));
    command
        .arg(hunt.get_program())
        .args(hunt.get_args())
        .envs(hunt.get_envs().filter_map(|(name, value)| Some((name, value?))));
    common::run(&mut command).is_refused_for("No space left on device");
    let ids = after.ids();
    assert!(before.ids().iter().all(|id| ids.contains(id)), "{ids:?}");
    assert!(after.files().iter().all(|(path, contents)| !text(path).contains("draft") && !contents.is_empty()));
}

#[test]
fn a_corrupt_file_in_either_store_is_named_and_left_as_it_is() {
    let Some(llvm) = Llvm::debian(19) else { return };
    let campaign = Campaign::stored();
    let count = campaign.ids().len();
    let damaged = [
        campaign.folder_of(SIGNAL).join("finding.json"),
        campaign.folder_of(ASSERTION).join("reduced.ll"),
        entries(&campaign.path().join("corpus/llvm-19")).remove(0),
        entries(&campaign.path().join("runs")).remove(0),
    ];
    for path in &damaged {
        edit(path, |contents| contents[..contents.len() - 20].into());
    }
    let later = campaign.folder_of(BROKEN_IR).join("mark.json");
    edit(&later, |contents| contents.replace("\"format\": 1", "\"format\": 2"));
    let before = campaign.files();

    let report = campaign.optfuzz(&["report", "--json", "--no-coverage"]).exits_with(0);
    assert_eq!(report.json_lines()[0]["findings"].as_array().unwrap().len(), count - 3);
    let log = report.stderr + &llvm.hunt_until(campaign.path(), &["-j1", &case("segfault.ll")], text(&damaged[2]));
    assert!(log.contains("mark.json is from a later optfuzz") && !log.contains(&format!("{SIGNAL}: ")), "{log}");
    let after = campaign.files();
    for path in damaged {
        assert!(log.contains(&format!("{} is damaged", path.display())), "{path:?}: {log}");
        let path = path.strip_prefix(campaign.path()).unwrap();
        assert_eq!(after[path], before[path]);
    }
}
