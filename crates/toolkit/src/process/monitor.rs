//! What a running program and its descendants have used, and what they are doing right now.

use super::Usage;
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// From the least active to the most. A program is as active as its most active thread.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    /// For something of its own, such as a lock, a child or a timeout.
    #[default]
    Waiting,
    /// Held up at a pipe, or for a reason that the system does not tell.
    Listening,
    /// For a time of its own choosing.
    Sleeping,
    /// Running, or waiting for a processor or the disk.
    Working,
}

#[derive(Clone, Copy, Default)]
pub struct Reading {
    pub used: Usage,
    pub activity: Activity,
}

impl Reading {
    pub(super) fn take(leader: u32) -> Result<Self> {
        if cfg!(target_os = "linux") { Ok(from_proc(leader)) } else { from_ps(leader) }
    }

    fn add(&mut self, other: Self) {
        self.used = self.used.and(other.used);
        self.activity = self.activity.max(other.activity);
    }
}

/// The children of this process's main thread, which is where Linux puts orphans.
pub fn own_children() -> Vec<u32> {
    children(Path::new(&format!("/proc/self/task/{}", std::process::id())))
}

/// Any process may end while it is being read, and then counts for nothing.
fn from_proc(leader: u32) -> Reading {
    let mut total = Reading::default();
    let mut unread = vec![leader];
    while let Some(id) = unread.pop() {
        let process = PathBuf::from(format!("/proc/{id}"));
        let mut reading =
            Reading { used: usage(&process).unwrap_or_default(), ..Reading::default() };
        for thread in fs::read_dir(process.join("task")).into_iter().flatten().flatten() {
            reading.activity = reading.activity.max(activity(&thread.path()));
            unread.extend(children(&thread.path()));
        }
        total.add(reading);
    }
    total
}

fn proc_file(folder: &Path, name: &str) -> String {
    String::from_utf8_lossy(&fs::read(folder.join(name)).unwrap_or_default()).into_owned()
}

fn children(thread: &Path) -> Vec<u32> {
    proc_file(thread, "children").split_whitespace().flat_map(str::parse).collect()
}

/// A field of a `stat` file, by the number that proc(5) gives it. The second may hold anything.
fn field(stat: &str, number: usize) -> Option<&str> {
    let (_, from_the_third) = stat.rsplit_once(')')?;
    from_the_third.split_whitespace().nth(number - 3)
}

fn usage(process: &Path) -> Option<Usage> {
    let stat = proc_file(process, "stat");
    let count = |number: usize| field(&stat, number)?.parse::<u64>().ok();
    let own_ticks = count(14)? + count(15)?;
    let reaped_ticks = count(16)? + count(17)?;
    let millis = (own_ticks + reaped_ticks) * 1000 / rustix::param::clock_ticks_per_second();
    let memory = count(24)? * rustix::param::page_size() as u64;
    Some(Usage { cpu: Duration::from_millis(millis), memory })
}

fn activity(thread: &Path) -> Activity {
    match field(&proc_file(thread, "stat"), 3) {
        Some("R" | "D") => Activity::Working,
        // The name of the kernel's function in which it waits.
        _ => match proc_file(thread, "wchan").as_str() {
            name if name.contains("nanosleep") => Activity::Sleeping,
            name if name.contains("pipe") => Activity::Listening,
            "" | "0" => Activity::Listening,
            _ => Activity::Waiting,
        },
    }
}

fn from_ps(group: u32) -> Result<Reading> {
    let columns = ["-o", "pgid=", "-o", "state=", "-o", "rss=", "-o", "time="];
    let listed = Command::new("ps").arg("-A").args(columns).output().context("cannot run ps")?;
    Ok(sum_of_rows(&String::from_utf8_lossy(&listed.stdout), group))
}

fn sum_of_rows(listing: &str, group: u32) -> Reading {
    let mut total = Reading::default();
    for row in listing.lines() {
        let columns: Vec<&str> = row.split_whitespace().collect();
        let [its_group, state, kilobytes, time] = columns[..] else { continue };
        if its_group.parse() != Ok(group) {
            continue;
        }
        let parts = time.split(':').flat_map(str::parse::<f64>);
        let cpu = Duration::from_secs_f64(parts.fold(0.0, |sum, part| sum * 60.0 + part));
        let memory = kilobytes.parse::<u64>().unwrap_or(0) * 1024;
        let is_working = state.starts_with(['R', 'U', 'D']);
        let activity = if is_working { Activity::Working } else { Activity::Listening };
        total.add(Reading { used: Usage { cpu, memory }, activity });
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_of_ps_add_up_within_a_group() {
        let listing =
            "  7 Ss  100 1:00.50\n  7 R+  300 0:02.25\n 77 R  900 9:00.00\n  8 S 1 0:00.00\n";
        let Reading { used, activity } = sum_of_rows(listing, 7);
        assert_eq!((used.cpu.as_millis(), used.memory), (62_750, 300 * 1024));
        assert_eq!(activity, Activity::Working);
        assert_eq!(sum_of_rows(listing, 8).activity, Activity::Listening);
    }
}
