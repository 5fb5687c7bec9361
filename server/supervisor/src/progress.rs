//! A page of memory in which a host notes what it is about to do.
//!
//! A message could be lost with the process that meant to send it. A write to a file that both
//! processes have open cannot, and it wakes nobody.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, Write},
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use chitter_protocol::ScriptId;
use tempfile::NamedTempFile;

use crate::ThreadClock;

const SIZE: usize = 4096;

/// Where the game's thread is noted. Before it is the number of the latest event to be begun.
const THREAD_AT: usize = 8;
const SCRIPT_AT: usize = 16;

/// One call of a script. No two calls have the same number.
pub(crate) type ScriptRun = (u64, ScriptId);

/// The supervisor's end of the progress file.
pub(crate) struct ProgressFile(NamedTempFile);

#[derive(Default)]
pub(crate) struct Progress {
    /// Events count from 1.
    pub(crate) begun: u64,
    pub(crate) thread: Option<u64>,
    pub(crate) call: Option<ScriptRun>,
}

impl ProgressFile {
    /// Prefers memory to the temporary folder, and that to `last_resort`.
    pub(crate) fn new(last_resort: &Path) -> io::Result<Self> {
        let make = |dir: &Path| {
            let mut file = NamedTempFile::with_prefix_in("chitter-host-", dir)?;
            file.write_all(&[0; SIZE])?;
            Ok(Self(file))
        };
        make(Path::new("/dev/shm"))
            .or_else(|_: io::Error| make(&std::env::temp_dir()))
            .or_else(|_| make(last_resort))
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn read(&mut self) -> io::Result<Progress> {
        let mut page = [0; SIZE];
        self.0.rewind()?;
        self.0.read_exact(&mut page)?;
        let number = |at: usize| page[at..].first_chunk().copied().map_or(0, u64::from_le_bytes);
        Ok(Progress {
            begun: number(0),
            thread: Some(number(THREAD_AT)).filter(|&it| it > 0),
            call: postcard::from_bytes(&page[SCRIPT_AT..]).unwrap_or(None),
        })
    }
}

/// The host's end of the progress file. Clones write to the same page.
#[derive(Clone)]
pub struct ProgressWriter(Arc<(File, AtomicU64)>);

impl ProgressWriter {
    /// Call this on the game's thread, which is then the thread that the gateway watches.
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = File::options().write(true).open(path)?;
        // Both ends are open now, and with no name the file cannot be left behind.
        let _ = fs::remove_file(path);
        let writer = Self(Arc::new((file, AtomicU64::new(0))));
        writer.write(&ThreadClock::this_thread().unwrap_or(0).to_le_bytes(), THREAD_AT);
        Ok(writer)
    }

    pub(crate) fn begin_event(&self, number: u64) {
        self.write(&number.to_le_bytes(), 0);
    }

    /// Notes the path and hash of the script that runs from now on, if one does.
    pub fn run_script(&self, script: Option<(&str, u64)>) {
        let call = script.map(|script| (self.0.1.fetch_add(1, Ordering::Relaxed), script));
        let mut note = [0; 1024];
        self.write(postcard::to_slice(&call, &mut note).map_or(&[0], |it| &*it), SCRIPT_AT);
    }

    /// The page is there already, so there is nothing to make this fail.
    fn write(&self, bytes: &[u8], at: usize) {
        #[cfg(unix)]
        let _ = std::os::unix::fs::FileExt::write_at(&self.0.0, bytes, at as u64);
        #[cfg(windows)]
        let _ = std::os::windows::fs::FileExt::seek_write(&self.0.0, bytes, at as u64);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gateway_reads_what_the_host_last_noted() {
        let mut progress = ProgressFile::new(Path::new(".")).unwrap();
        let writer = ProgressWriter::open(progress.path()).unwrap();
        assert!(!progress.path().exists());
        writer.begin_event(300);
        writer.run_script(Some(("rooms/a_long_name.js", 1)));
        writer.run_script(Some(("b.js", 9)));
        let reading = progress.read().unwrap();
        assert_eq!((reading.begun, reading.thread), (300, ThreadClock::this_thread()));
        assert_eq!(reading.call, Some((1, ScriptId { path: "b.js".into(), hash: 9 })));
        writer.run_script(None);
        assert_eq!(progress.read().unwrap().call, None);
    }
}
