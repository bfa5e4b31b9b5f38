//! The wall-clock limit. A process that is blocked or stopped uses no CPU, so its own limit would never end it.

use std::fs;
use std::io::{self, Read, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;

use super::Cause;

/// How long we wait on a socket before we look at the processes behind it.
const INTERVAL: Duration = Duration::from_secs(1);
const POLL_INTERVAL: Duration = Duration::from_millis(2);
/// They are killed once they have been idle for this many intervals in a row.
const IDLE_INTERVALS: u32 = 10;

/// A socket to a process group, which is killed if it keeps us waiting while it does nothing.
pub struct Watched {
    socket: UnixStream,
    pub group: Pid,
    has_stalled: bool,
}

impl Watched {
    pub fn new(socket: UnixStream, group: u32) -> io::Result<Watched> {
        socket.set_read_timeout(Some(INTERVAL))?;
        socket.set_write_timeout(Some(INTERVAL))?;
        Ok(Watched { socket, group: Pid::from_raw(group as i32), has_stalled: false })
    }

    /// Why the other end is gone, if it has not said so itself.
    pub fn cause_of_silence(&self) -> Cause {
        if self.has_stalled { Cause::Stalled } else { Cause::Killed }
    }

    /// Polls until there is a result, and kills the processes if they do nothing meanwhile.
    pub fn wait_until<T>(&mut self, mut poll: impl FnMut() -> io::Result<Option<T>>) -> io::Result<T> {
        self.wait_for(|_| {
            let started = Instant::now();
            while started.elapsed() < INTERVAL {
                if let Some(result) = poll()? {
                    return Ok(result);
                }
                std::thread::sleep(POLL_INTERVAL);
            }
            Err(io::ErrorKind::WouldBlock.into())
        })
    }

    fn wait_for<T>(&mut self, mut transfer: impl FnMut(&UnixStream) -> io::Result<T>) -> io::Result<T> {
        let mut last_ticks = 0;
        let mut idle_intervals = 0;
        while idle_intervals < IDLE_INTERVALS {
            match transfer(&self.socket) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                result => return result,
            }
            let Activity { ticks, is_runnable } = Activity::of(self.group);
            idle_intervals = if is_runnable || ticks != last_ticks { 0 } else { idle_intervals + 1 };
            last_ticks = ticks;
        }
        self.has_stalled = true;
        killpg(self.group, Signal::SIGKILL).ok();
        Err(io::Error::new(io::ErrorKind::TimedOut, "the process was blocked or stopped"))
    }
}

impl Read for Watched {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.wait_for(|mut socket| socket.read(buffer))
    }
}

impl Write for Watched {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.wait_for(|mut socket| socket.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl AsRawFd for Watched {
    fn as_raw_fd(&self) -> RawFd {
        self.socket.as_raw_fd()
    }
}

/// What a process group is doing. The tool may be a script's child, so one process would not tell.
#[derive(Default)]
struct Activity {
    /// The CPU time that it has used.
    ticks: u64,
    /// Whether a member runs, or only waits for a core or a disk, as it does on a busy machine.
    is_runnable: bool,
}

impl Activity {
    fn of(group: Pid) -> Activity {
        let group = group.to_string();
        let mut activity = Activity::default();
        for process in fs::read_dir("/proc").into_iter().flatten().flatten() {
            let stat = fs::read_to_string(process.path().join("stat")).unwrap_or_default();
            // As proc_pid_stat(5) lists them, after the name.
            let fields = Vec::from_iter(stat.rsplit(')').next().unwrap_or_default().split_whitespace());
            if let [state, _, its_group, _, _, _, _, _, _, _, _, user, system, ..] = fields[..]
                && its_group == group
            {
                activity.ticks += user.parse().unwrap_or(0) + system.parse().unwrap_or(0);
                activity.is_runnable |= matches!(state, "R" | "D");
            }
        }
        activity
    }
}
