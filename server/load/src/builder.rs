//! One player who types a line and waits for its answer, as a builder does.

use std::{
    io::{Read, Write},
    net::{SocketAddr, TcpStream},
    time::Duration,
};

use anyhow::{Context, ensure};
use memchr::memmem;

const PATIENCE: Duration = Duration::from_secs(120);

pub(crate) struct Builder {
    stream: TcpStream,
    /// What has been read since the last words that were waited for.
    heard: Vec<u8>,
}

impl Builder {
    pub(crate) fn connect(address: SocketAddr) -> anyhow::Result<Self> {
        let stream = TcpStream::connect(address)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        Ok(Self { stream, heard: Vec::new() })
    }

    /// Types a line, and waits until these words are shown.
    pub(crate) fn ask(&mut self, line: &str, words: &str) -> anyhow::Result<()> {
        self.stream.write_all(format!("{line}\r\n").as_bytes())?;
        self.wait_for(words)
    }

    pub(crate) fn wait_for(&mut self, words: &str) -> anyhow::Result<()> {
        let mut buffer = [0; 4096];
        loop {
            if let Some(at) = memmem::find(&self.heard, words.as_bytes()) {
                self.heard.drain(..at + words.len());
                return Ok(());
            }
            let missing =
                || format!("{words:?} never came, after: {}", String::from_utf8_lossy(&self.heard));
            let length = self.stream.read(&mut buffer).with_context(missing)?;
            ensure!(length > 0, missing());
            self.heard.extend(&buffer[..length]);
        }
    }
}
