//! Stands in for the socket on a system that has no Unix sockets.

use std::{io, path::Path};

use chitter_gateway::Outbox;
use chitter_protocol::{Answer, Event};
use chitter_store::Lock;
use tokio::sync::mpsc::Sender;

pub(crate) enum Socket {}

impl Socket {
    pub(crate) fn open(_: &Path) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub(crate) async fn serve(
        self,
        _: &mut Lock,
        _: Sender<Event>,
        _: Outbox,
        _: impl Future<Output = ()>,
    ) {
    }
}

pub(super) fn ask(_: &Path, _: &str) -> anyhow::Result<Option<Answer>> {
    anyhow::bail!("`chitter ctl` needs Unix sockets; the admin page takes the same commands")
}
