//! `run --slurm` on a real Slurm of one node, which the test starts.

use std::fs;
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use crate::campaign::{Campaign, wait_until};
use crate::common::{self, Llvm, Output, entries, text};

struct Cluster {
    folder: TempDir,
    daemons: Vec<Child>,
}

impl Cluster {
    fn start() -> Option<Cluster> {
        let munged = common::program("munged")?;
        let controller = common::program("slurmctld")?;
        let node = common::program("slurmd")?;
        let folder = tempfile::tempdir().unwrap();
        let ask = |program, flag| common::run(Command::new(program).arg(flag)).stdout.trim().to_owned();
        let ports = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [controller_port, node_port] = ports.map(|listener| listener.local_addr().unwrap().port().to_string());
        let values = [
            ("{host}", ask("hostname", "-s")),
            ("{user}", ask("id", "-un")),
            ("{folder}", text(folder.path()).into()),
            ("{controller-port}", controller_port),
            ("{node-port}", node_port),
        ];
        let mut settings = include_str!("slurm.conf").to_owned();
        for (placeholder, value) in &values {
            settings = settings.replace(placeholder, value);
        }
        let path = |name: &str| format!("{}/{name}", folder.path().display());
        fs::write(path("slurm.conf"), settings).unwrap();
        fs::write(path("key-file"), rand::random::<[u8; 32]>()).unwrap();
        let files = ["key-file", "pid-file", "seed-file"].map(|option| format!("--{option}={}", path(option)));
        let socket = path("munge.socket");

        let mut cluster = Cluster { folder, daemons: Vec::new() };
        cluster.spawn(Command::new(munged).args(["--foreground", "--force", "--socket", &socket]).args(files));
        wait_until("munge listens", || fs::exists(&socket).unwrap());
        cluster.spawn(Command::new(controller).arg("-D"));
        cluster.spawn(Command::new(node).arg("-D"));
        wait_until("the node is idle", || cluster.run(Command::new("sinfo").args(["-ho", "%t"])).stdout == "idle\n");
        Some(cluster)
    }

    fn configure<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("SLURM_CONF", self.folder.path().join("slurm.conf")).current_dir(self.folder.path())
    }

    fn spawn(&mut self, daemon: &mut Command) {
        let daemon = self.configure(daemon).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        self.daemons.push(daemon);
    }

    fn run(&self, command: &mut Command) -> Output {
        common::run(self.configure(command))
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.run(Command::new("scancel").arg("--me"));
        for daemon in self.daemons.iter_mut().rev() {
            if daemon.kill().is_ok() {
                daemon.wait().ok();
            }
        }
    }
}

/// What the first status line of a run says.
fn time_left(log: &str) -> Option<Duration> {
    humantime::parse_duration(log.lines().find_map(|line| line.strip_suffix(" left"))?.rsplit_once("; ")?.1).ok()
}

#[test]
fn an_array_survives_pre_emption_and_the_report_shows_all_of_it() {
    let Some(cluster) = Cluster::start() else { return };
    let campaign = Campaign::empty();
    let submit = |options| {
        let arguments = ["--slurm", "2", "--jobs", "1", "--seed", "1", "--sbatch", options];
        cluster.run(&mut Llvm::default_choice().hunt_command(campaign.path(), &arguments))
    };
    submit("--partition=missing").is_refused_for("sbatch failed");
    let id = submit("--partition=idle --comment='two words'").exits_with(0).stdout.trim().to_owned();
    let queue = || cluster.run(Command::new("squeue").args(["--array", "-ho", "%P %k"])).exits_with(0).stdout;
    assert_eq!(queue(), "idle two words\n".repeat(2));

    let log =
        |task| fs::read_to_string(campaign.path().join(format!("runs/slurm-{id}_{task}.log"))).unwrap_or_default();
    let starts = |task| Vec::from_iter(log(task).split("hunting with").skip(1).filter_map(time_left));
    wait_until("both tasks hunt", || (0..2).all(|task| starts(task).len() == 1));
    cluster.run(Command::new("sbatch").args(["--cpus-per-task=2", "--wrap=true"])).exits_with(0);
    wait_until("both hunt again", || (0..2).all(|task| starts(task).len() == 2));
    cluster.run(Command::new("scancel").arg(&id)).exits_with(0);
    wait_until("both have ended", || queue().is_empty());

    // A task goes on with the time that it had left, and with other cases.
    assert!((0..2).map(starts).all(|time_left| time_left[1] + Duration::from_secs(5) < time_left[0]), "{}", log(0));
    let logs = log(0) + &log(1);
    let seeds = logs.lines().filter_map(|line| Some(line.split_once("--seed ")?.1));
    assert_eq!(std::collections::BTreeSet::from_iter(seeds).len(), 4, "{logs}");
    let runs = entries(&campaign.path().join("runs")).into_iter().filter(|path| text(path).ends_with(".json"));
    let last_cases = |run: &std::path::Path| common::json_file(run)["samples"].as_array()?.last()?["cases"].as_u64();
    let cases = Vec::from_iter(runs.filter_map(|run| last_cases(&run)));
    assert!(cases.len() == 4 && campaign.report()["cases"] == cases.iter().sum::<u64>(), "{cases:?}");
}
