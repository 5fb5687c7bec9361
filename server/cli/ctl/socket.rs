//! The Unix socket in the data folder, from both ends.

use std::{
    fs::{self, DirBuilder, File, Permissions},
    io::{self, ErrorKind, Read, Write},
    os::{
        fd::AsRawFd,
        unix::{
            self,
            fs::{DirBuilderExt, MetadataExt, PermissionsExt},
        },
    },
    path::{Path, PathBuf},
    pin::pin,
    time::Duration,
};

use anyhow::anyhow;
use chitter_gateway::Outbox;
use chitter_protocol::{AdminCall, Answer, Event};
use chitter_store::{FileId, Lock};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::{UnixListener, UnixStream},
    sync::mpsc::Sender,
    task::JoinSet,
    time::{MissedTickBehavior, interval, sleep, timeout},
};

const SOCKET: &str = "chitter.sock";

/// The private folder in which the socket is made.
const STAGING: &str = "chitter.sock.new";

/// Further callers wait in the backlog.
const MOST_CALLERS: usize = 64;

const LONGEST_REQUEST: u64 = 1 << 20;

/// How long a caller has to send its command, and to take its answer.
const CALLER_TIMEOUT: Duration = Duration::from_secs(10);

/// How long a stopping server waits for callers to take their answers.
const LAST_ANSWERS: Duration = Duration::from_secs(1);

/// How long to wait when accepting fails, as it does with no descriptor to spare.
const BACK_OFF: Duration = Duration::from_millis(100);

/// How often the socket and the folder's lock are looked for.
const CHECK_INTERVAL: Duration = Duration::from_millis(500);

pub(crate) struct Socket {
    listener: UnixListener,
    data: PathBuf,
    id: Option<FileId>,
    /// The server's own user.
    owner: u32,
}

impl Socket {
    /// The caller must hold the folder's lock, which is why whatever is in the way must be stale.
    ///
    /// A new socket gets the umask's permissions, so it is made where nobody else can reach it, and
    /// moved into place once it is private.
    pub(crate) fn open(data: &Path) -> io::Result<Self> {
        let (staging, path) = (data.join(STAGING), data.join(SOCKET));
        let unborn = staging.join(SOCKET);
        let clear = || _ = (fs::remove_file(&unborn), fs::remove_dir(&staging));
        clear();
        let make = || {
            DirBuilder::new().mode(0o700).create(&staging)?;
            let listener = with_address(&staging, |address| UnixListener::bind(address))?;
            fs::set_permissions(&unborn, Permissions::from_mode(0o600))?;
            let owner = unborn.metadata()?.uid();
            fs::rename(&unborn, &path)?;
            Ok(Self { listener, data: data.to_owned(), id: FileId::of(&path), owner })
        };
        let made = make();
        clear();
        made
    }

    fn is_in_place(&self) -> bool {
        FileId::of(&self.data.join(SOCKET)) == self.id
    }

    /// Passes commands to the host until `shutdown` completes. Should the socket or the folder's
    /// lock be deleted meanwhile, it is made again.
    pub(crate) async fn serve(
        mut self,
        occupancy: &mut Lock,
        events: Sender<Event>,
        outbox: Outbox,
        shutdown: impl Future<Output = ()>,
    ) {
        let (mut shutdown, mut callers) = (pin!(shutdown), JoinSet::new());
        let mut upkeep = interval(CHECK_INTERVAL);
        upkeep.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                () = &mut shutdown => break,
                // The game meets the same obstacles, and it is the one to report them.
                _ = upkeep.tick() => {
                    if occupancy.renew().is_ok()
                        && !self.is_in_place()
                        && let Ok(socket) = Self::open(&self.data)
                    {
                        self = socket;
                    }
                }
                Some(_) = callers.join_next() => {}
                accepted = self.listener.accept(), if callers.len() < MOST_CALLERS => match accepted {
                    Ok((stream, _)) => {
                        callers.spawn(attend(stream, self.owner, events.clone(), outbox.clone()));
                    }
                    Err(_) => sleep(BACK_OFF).await,
                },
            }
        }
        drop(self);
        _ = timeout(LAST_ANSWERS, async { while callers.join_next().await.is_some() {} }).await;
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        // A socket that is left behind is replaced at the next start.
        if self.is_in_place() {
            _ = fs::remove_file(self.data.join(SOCKET));
        }
    }
}

async fn attend(
    mut stream: UnixStream,
    owner: u32,
    events: Sender<Event>,
    outbox: Outbox,
) -> io::Result<()> {
    let mut request = String::new();
    let mut reader = BufReader::new((&mut stream).take(LONGEST_REQUEST));
    timeout(CALLER_TIMEOUT, reader.read_line(&mut request)).await??;
    let answer = match (stream.peer_cred()?.uid(), serde_json::from_str(&request)) {
        (user, _) if user != owner => {
            tracing::warn!(user, "refused `chitter ctl` from another user");
            Answer::Denied(format!("Only the server's own user, number {owner}, may do that."))
        }
        (_, Err(_)) => Answer::Denied("That command is too long, or garbled.".to_owned()),
        (_, Ok(line)) => chitter_gateway::call(&events, &outbox, AdminCall::Control { line })
            .await
            .ok_or(ErrorKind::BrokenPipe)?,
    };
    timeout(CALLER_TIMEOUT, stream.write_all(&serde_json::to_vec(&answer)?)).await?
}

/// Gives a command to the server that has `data`. `None` means that it hung up with no answer.
pub(super) fn ask(data: &Path, line: &str) -> anyhow::Result<Option<Answer>> {
    let connected = with_address(data, |address| unix::net::UnixStream::connect(address));
    let mut stream = connected.map_err(|cause| match (cause.kind(), data.display()) {
        (ErrorKind::NotFound | ErrorKind::ConnectionRefused, data) => {
            anyhow!("no server is running on the data folder {data} (--data names another)")
        }
        (ErrorKind::PermissionDenied, data) => {
            anyhow!("only the server's own user can reach the server on {data}")
        }
        (_, data) => anyhow!("cannot reach the server on {data}: {cause}"),
    })?;
    let (request, mut answer) = (serde_json::to_string(line)? + "\n", Vec::new());
    // If either fails, what was read says all that is known.
    _ = (stream.write_all(request.as_bytes()), stream.read_to_end(&mut answer));
    Ok(serde_json::from_slice(&answer).ok())
}

/// Calls `act` with the address of the socket in `folder`. An address has room for about 100 bytes,
/// so on Linux a longer path is reached through a descriptor.
fn with_address<T>(folder: &Path, act: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
    let path = folder.join(SOCKET);
    if cfg!(target_os = "linux") && unix::net::SocketAddr::from_pathname(&path).is_err() {
        let folder = File::open(folder)?;
        return act(Path::new(&format!("/proc/self/fd/{}/{SOCKET}", folder.as_raw_fd())));
    }
    act(&path)
}

#[cfg(test)]
mod tests {
    use tokio::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn another_users_command_never_reaches_the_host() {
        let ((mut caller, stream), (events, mut inbox)) =
            (UnixStream::pair().unwrap(), mpsc::channel(1));
        let someone_else = stream.peer_cred().unwrap().uid() + 1;
        caller.write_all(b"\"shutdown\"\n").await.unwrap();
        attend(stream, someone_else, events, Outbox::default()).await.unwrap();
        let mut answer = String::new();
        caller.read_to_string(&mut answer).await.unwrap();
        assert!(answer.contains("Only the server's own user"), "{answer}");
        assert!(inbox.recv().await.is_none());
    }
}
