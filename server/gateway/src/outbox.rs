//! Carries replies from the host, which must never wait, to each link's task.
//!
//! A task empties its mailbox whatever its client does, so the limits on output are the session's.

use std::{
    future, mem,
    sync::{Arc, Mutex},
    task::{Poll, Waker},
};

use chitter_protocol::{LinkId, Reply, ReplySink, Status};
use rustc_hash::FxHashMap;
use tokio::time::Instant;

use crate::{latest_status::LatestStatus, lock};

/// Where the host puts its replies. Clones reach the same links.
#[derive(Clone, Debug, Default)]
pub struct Outbox {
    links: Arc<Mutex<Links>>,
    latest_status: LatestStatus,
}

#[derive(Debug, Default)]
struct Links {
    open: FxHashMap<LinkId, Arc<Slot>>,
    last_id: u64,
    closing: bool,
}

impl ReplySink for Outbox {
    /// The replies go out in one write where possible. This needs no runtime.
    fn send(&self, link: LinkId, replies: Vec<Reply>) {
        if let Some(slot) = lock(&self.links).open.get(&link) {
            slot.put(replies);
        }
    }

    fn publish(&self, status: Status) {
        self.latest_status.publish(status, Instant::now());
    }
}

impl Outbox {
    pub(crate) fn latest_status(&self) -> &LatestStatus {
        &self.latest_status
    }

    /// Gives a new link its id and its mailbox.
    pub(crate) fn open(&self) -> Mailbox {
        let slot = Arc::<Slot>::default();
        let mut links = lock(&self.links);
        links.last_id += 1;
        let link = LinkId(links.last_id);
        links.open.insert(link, Arc::clone(&slot));
        if links.closing {
            slot.put(vec![Reply::Close]);
        }
        Mailbox { link, slot, outbox: self.clone() }
    }

    /// Makes every link send its waiting output and hang up, including links that are still
    /// arriving.
    pub(crate) fn close_all(&self) {
        let mut links = lock(&self.links);
        links.closing = true;
        for slot in links.open.values() {
            slot.put(vec![Reply::Close]);
        }
    }
}

#[derive(Debug, Default)]
struct Slot(Mutex<Pending>);

#[derive(Debug, Default)]
struct Pending {
    replies: Vec<Reply>,
    /// The task that is waiting for the replies.
    taker: Option<Waker>,
}

impl Slot {
    fn put(&self, mut replies: Vec<Reply>) {
        let mut pending = lock(&self.0);
        if matches!(pending.replies.last(), Some(Reply::Close)) {
            return;
        }
        if pending.replies.is_empty() {
            pending.replies = replies;
        } else {
            pending.replies.append(&mut replies);
        }
        let taker = pending.taker.take();
        drop(pending);
        taker.into_iter().for_each(Waker::wake);
    }
}

/// One link's end of the [`Outbox`]. Once it is dropped, the link is gone.
pub(crate) struct Mailbox {
    link: LinkId,
    slot: Arc<Slot>,
    outbox: Outbox,
}

impl Mailbox {
    pub(crate) fn link(&self) -> LinkId {
        self.link
    }

    /// Waits for replies, and takes all that there are. Cancelling it loses none.
    pub(crate) async fn take(&self) -> Vec<Reply> {
        future::poll_fn(|cx| {
            let mut pending = lock(&self.slot.0);
            if !pending.replies.is_empty() {
                return Poll::Ready(mem::take(&mut *pending).replies);
            }
            pending.taker.get_or_insert_with(|| cx.waker().clone()).clone_from(cx.waker());
            Poll::Pending
        })
        .await
    }

    /// Puts [`Reply::Close`] behind whatever is waiting.
    pub(crate) fn close(&self) {
        self.slot.put(vec![Reply::Close]);
    }
}

impl Drop for Mailbox {
    fn drop(&mut self) {
        lock(&self.outbox.links).open.remove(&self.link);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_that_is_gone_leaves_nothing_and_keeps_its_id() {
        let outbox = Outbox::default();
        let gone = outbox.open().link();
        outbox.send(gone, vec![Reply::Ready]);
        assert!(lock(&outbox.links).open.is_empty());
        assert_ne!(outbox.open().link(), gone);
    }
}
