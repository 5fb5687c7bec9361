//! What all the listeners and connections share.

use std::{mem, net::IpAddr, sync::Mutex};

use chitter_protocol::Event;
use ipnet::IpNet;
use tokio::{
    sync::{Semaphore, mpsc::Sender, watch},
    task::JoinSet,
    time,
};
use tracing::{debug, error};

use crate::{
    Certificates, Limits, Outbox,
    admission::{Admission, ConnectionPermit, Refusal},
    limits::{LINGERING_REFUSALS, SHUTDOWN_GRACE},
    lock,
    metrics::{Metrics, Reason},
    proxy::Proxies,
    web::{GameFile, Pages},
};

/// The gateway's part of the server's config, and the files that the program adds to the pages.
pub struct Settings {
    pub limits: Limits,
    pub certificates: Option<Certificates>,
    /// The peers that may name a connection's real address.
    pub trusted_proxies: Vec<IpNet>,
    /// Where else the pages may come from, such as `https://mud.example.org`.
    pub origins: Vec<String>,
    pub game_files: Vec<GameFile>,
}

pub(crate) struct Gateway {
    pub(crate) limits: Limits,
    pub(crate) proxies: Proxies,
    pub(crate) origins: Vec<String>,
    pub(crate) pages: Pages,
    pub(crate) events: Sender<Event>,
    pub(crate) outbox: Outbox,
    pub(crate) metrics: Metrics,
    /// Each refused connection holds one of these permits while it is told why.
    pub(crate) lingering: Semaphore,
    /// Counts the admin sign-ins whose passwords are being checked.
    pub(crate) sign_ins: Admission,
    links: Admission,
    tasks: Mutex<JoinSet<()>>,
    stopping: watch::Sender<bool>,
}

impl Gateway {
    pub(crate) fn new(settings: Settings, events: Sender<Event>, outbox: Outbox) -> Self {
        Self {
            limits: settings.limits,
            proxies: Proxies(settings.trusted_proxies),
            origins: settings.origins,
            pages: Pages::new(&settings.game_files),
            events,
            outbox,
            metrics: Metrics::default(),
            lingering: Semaphore::new(LINGERING_REFUSALS),
            sign_ins: Admission::default(),
            links: Admission::default(),
            tasks: Mutex::default(),
            stopping: watch::Sender::new(false),
        }
    }

    /// Gets a player's connection a permit, whatever its transport.
    pub(crate) fn admit(&self, address: IpAddr) -> Result<ConnectionPermit, Refusal> {
        self.links.admit(address, self.limits).inspect_err(|refusal| {
            let reason = match refusal {
                Refusal::Full => Reason::Full,
                Refusal::TooManyFromAddress { .. } => Reason::Address,
            };
            self.note_refusal(address, reason);
        })
    }

    /// Whether a refused connection is worth a TLS handshake, only to be told why.
    pub(crate) fn may_explain(&self, address: IpAddr) -> bool {
        self.links.take_turn(address, self.limits)
    }

    pub(crate) fn note_refusal(&self, address: IpAddr, reason: Reason) {
        debug!(%address, ?reason, "refused a connection or a request");
        self.metrics.refused(reason);
    }

    /// Runs a connection's task, which [`Self::stop`] will wait for.
    pub(crate) fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        let mut tasks = lock(&self.tasks);
        while let Some(outcome) = tasks.try_join_next() {
            if outcome.is_err() {
                // The panic's own message is left out, since it could quote a typed line.
                error!("a connection's task panicked");
            }
        }
        tasks.spawn(task);
    }

    /// Completes once [`Self::stop`] has been called.
    pub(crate) async fn stopping(&self) {
        // The gateway holds the sender, so the channel cannot be closed.
        let _ = self.stopping.subscribe().wait_for(|&stopping| stopping).await;
    }

    /// Asks every connection to finish, and ends those that have not within [`SHUTDOWN_GRACE`].
    pub(crate) async fn stop(&self) {
        self.outbox.close_all();
        self.stopping.send_replace(true);
        let mut tasks = mem::take(&mut *lock(&self.tasks));
        let closed = async { while tasks.join_next().await.is_some() {} };
        if time::timeout(SHUTDOWN_GRACE, closed).await.is_err() {
            tasks.shutdown().await;
        }
    }
}
