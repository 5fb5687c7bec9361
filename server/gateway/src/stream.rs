//! A TCP connection, with or without TLS.

use std::{
    io,
    mem::MaybeUninit,
    pin::Pin,
    task::{Context, Poll, ready},
};

use tokio::{
    io::{AsyncRead, AsyncWrite, AsyncWriteExt, ReadBuf},
    net::TcpStream,
    time,
};
use tokio_rustls::server::TlsStream;
use tracing::debug;

use crate::{
    Certificates,
    limits::{CLOSE_GRACE, HANDSHAKE_TIME, READ_BYTES},
    link::Socket,
};

pub(crate) trait Io: AsyncRead + AsyncWrite + Send + Unpin {
    fn tcp(&self) -> &TcpStream;
}

impl Io for TcpStream {
    fn tcp(&self) -> &TcpStream {
        self
    }
}

impl Io for TlsStream<TcpStream> {
    fn tcp(&self) -> &TcpStream {
        self.get_ref().0
    }
}

pub(crate) struct Stream(pub(crate) Box<dyn Io>);

impl Stream {
    /// Does the TLS handshake if there are certificates. Returns `None` if that fails or takes too
    /// long.
    pub(crate) async fn open(tcp: TcpStream, tls: Option<Certificates>) -> Option<Self> {
        let Some(certificates) = tls else { return Some(Self(Box::new(tcp))) };
        let handshake = async { certificates.acceptor().await?.accept(tcp).await };
        let stream = time::timeout(HANDSHAKE_TIME, handshake).await.ok()?;
        let stream = stream.inspect_err(|error| debug!(%error, "a TLS handshake failed")).ok()?;
        Some(Self(Box::new(stream)))
    }
}

impl Socket for Stream {
    fn poll_receive(&mut self, cx: &mut Context<'_>, take: impl FnOnce(&[u8])) -> Poll<bool> {
        let mut bytes = [MaybeUninit::uninit(); READ_BYTES];
        let mut bytes = ReadBuf::uninit(&mut bytes);
        let read = ready!(Pin::new(&mut self.0).poll_read(cx, &mut bytes));
        let open = read.is_ok() && !bytes.filled().is_empty();
        if open {
            take(bytes.filled());
        }
        Poll::Ready(open)
    }

    fn poll_send(&mut self, cx: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.0).poll_write(cx, bytes)
    }

    fn push(&mut self, cx: &mut Context<'_>) {
        let _ = Pin::new(&mut self.0).poll_flush(cx);
    }

    /// Closing a socket with input unread resets the connection, which can destroy output that the
    /// client has yet to read. So input is discarded until the client closes too.
    async fn hang_up(mut self, final_output: &[u8]) {
        let (mut reader, mut writer) = tokio::io::split(&mut self.0);
        let mut sent = false;
        let send = async {
            sent = writer.write_all(final_output).await.is_ok() && writer.shutdown().await.is_ok();
        };
        let discard = async { tokio::io::copy(&mut reader, &mut tokio::io::sink()).await };
        let _ = time::timeout(CLOSE_GRACE, async { tokio::join!(send, discard) }).await;
        if !sent {
            // Here a reset is wanted: it frees what the kernel holds for a client that won't read,
            // and keeps output that was cut short from passing for complete.
            let _ = self.0.tcp().set_zero_linger();
        }
    }
}
