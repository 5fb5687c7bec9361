//! What a process and its children have used, as Linux tells it.

use std::{collections::HashMap, fs, io, path::PathBuf, time::Duration};

/// The processor time of each thread so far, in nanoseconds.
pub(crate) struct Clocks(HashMap<PathBuf, u64>);

impl Clocks {
    pub(crate) fn read(pid: u32) -> Self {
        let clock = |thread: PathBuf| {
            let stat = fs::read_to_string(thread.join("schedstat")).ok()?;
            Some((thread, stat.split(' ').next()?.parse().ok()?))
        };
        Self(family(pid).into_iter().flat_map(threads).filter_map(clock).collect())
    }

    /// The processor time used since `earlier`. A thread that has ended meanwhile is not counted,
    /// but the server ends only idle threads.
    pub(crate) fn since(&self, earlier: &Self) -> Duration {
        let used = |(thread, now): (_, &u64)| now - earlier.0.get(thread).unwrap_or(&0).min(now);
        Duration::from_nanos(self.0.iter().map(used).sum())
    }
}

/// The processor time of this program's children that have ended.
pub(crate) fn of_ended_children() -> anyhow::Result<Duration> {
    let stat = fs::read_to_string("/proc/self/stat")?;
    let fields = stat.rsplit_once(") ").map_or("", |(_, rest)| rest).split(' ');
    // These are `cutime` and `cstime`, in hundredths of a second.
    let ticks = fields.skip(13).take(2).map(str::parse::<u64>).sum::<Result<u64, _>>()?;
    Ok(Duration::from_millis(ticks * 10))
}

#[derive(Clone, Copy)]
pub(crate) enum Memory {
    Now,
    Peak,
}

/// The resident memory of a process and its children. Pages that two processes share are counted
/// twice.
pub(crate) fn megabytes(pid: u32, which: Memory) -> f64 {
    let key = match which {
        Memory::Now => "VmRSS:",
        Memory::Peak => "VmHWM:",
    };
    let kibibytes = |pid| -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
        status.split_once(key)?.1.split_whitespace().next()?.parse().ok()
    };
    family(pid).into_iter().filter_map(kibibytes).sum::<f64>() * 1024.0 / 1e6
}

/// Starts the count of [`Memory::Peak`] afresh, from what is resident now.
pub(crate) fn forget_peak(pid: u32) -> io::Result<()> {
    family(pid).into_iter().try_for_each(|pid| fs::write(format!("/proc/{pid}/clear_refs"), "5"))
}

fn family(pid: u32) -> Vec<u32> {
    let is_child = |other: &u32| {
        let stat = fs::read_to_string(format!("/proc/{other}/stat")).unwrap_or_default();
        let parent = stat.rsplit_once(") ").and_then(|(_, rest)| rest.split(' ').nth(1));
        parent.and_then(|it| it.parse().ok()) == Some(pid)
    };
    let all = fs::read_dir("/proc").into_iter().flatten().flatten();
    let pids = all.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    pids.filter(is_child).chain([pid]).collect()
}

fn threads(pid: u32) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten().map(|it| it.path())
}
