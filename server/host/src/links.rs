//! The connections, and the output that each is owed.
//!
//! Replies are staged while the host works, and leave together when it is done. They leave at once,
//! or else when the batch that stores their changes is committed. A link's replies never overtake
//! one another.

mod pacing;

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    mem,
    net::IpAddr,
    sync::Arc,
};

use chitter_game::UserId;
use chitter_protocol::{Client, Gap, LinkId, Reply};
use chitter_text::Text;
pub(crate) use pacing::Debts;
use rustc_hash::FxHashMap;

use crate::{Effect, login::Stage, saving::Ticket};

/// When this many groups of replies are waiting for the disk, output that the link did not ask for
/// is left out.
const MOST_HELD: usize = 1000;

pub(crate) struct Link {
    pub(crate) address: IpAddr,
    pub(crate) opened_at: u64,
    pub(crate) stage: Stage,
    pub(crate) client: Client,
    /// A screen reader was detected, or the player asked for that mode at the first prompt.
    pub(crate) screen_reader: bool,
    held: VecDeque<(Ticket, Vec<Reply>)>,
    /// A summary of the output that was left out after the last entry of `held`.
    gap: Option<Box<Gap>>,
}

impl Link {
    fn hold(&mut self, ticket: Ticket, replies: Vec<Reply>) {
        let is_spare = self.held.len() >= MOST_HELD && replies.iter().all(Gap::can_take);
        if let Some((latest, _)) = self.held.back_mut().filter(|_| is_spare) {
            // The gap keeps GMCP and a prompt, which may show what this batch stores, so it must
            // wait for this batch.
            *latest = ticket;
            replies.into_iter().for_each(|reply| self.gap.get_or_insert_default().take(reply));
        } else {
            self.close_gap();
            self.held.push_back((ticket, replies));
        }
    }

    fn close_gap(&mut self) {
        if let Some((gap, (_, replies))) = self.gap.take().zip(self.held.back_mut()) {
            replies.extend(gap.close());
        }
    }
}

#[derive(Default)]
pub(crate) struct Links {
    links: FxHashMap<LinkId, Link>,
    of_user: FxHashMap<UserId, LinkId>,
    staged: BTreeMap<LinkId, Staged>,
    /// The links that have output held.
    waiting: BTreeSet<LinkId>,
}

#[derive(Default)]
struct Staged {
    replies: Vec<Reply>,
    /// The reply that follows the prompt: `Ready` or `Close`.
    last: Option<Reply>,
}

impl Staged {
    /// Whether these replies need a new prompt. A terminal needs none after replies that the player
    /// cannot see. A browser always does, because its one prompt must agree with the bars beside
    /// it.
    fn needs_prompt(&self, client: &Client) -> bool {
        let is_unseen = |reply: &Reply| matches!(reply, Reply::Data(_) | Reply::Prefer(_));
        client.is_browser || self.last.is_some() || !self.replies.iter().all(is_unseen)
    }
}

impl Links {
    pub(crate) fn open(&mut self, id: LinkId, address: IpAddr, now: u64) {
        let link = Link {
            address,
            opened_at: now,
            stage: Stage::Name,
            client: Client::default(),
            screen_reader: false,
            held: VecDeque::new(),
            gap: None,
        };
        self.links.insert(id, link);
    }

    /// Forgets a link, and returns the user who was playing on it.
    pub(crate) fn remove(&mut self, id: LinkId) -> Option<UserId> {
        let user = self.set_stage(id, Stage::Closing);
        self.links.remove(&id);
        self.waiting.remove(&id);
        user
    }

    pub(crate) fn get(&self, id: LinkId) -> Option<&Link> {
        self.links.get(&id)
    }

    pub(crate) fn get_mut(&mut self, id: LinkId) -> Option<&mut Link> {
        self.links.get_mut(&id)
    }

    pub(crate) fn len(&self) -> usize {
        self.links.len()
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = (LinkId, &Link)> {
        self.links.iter().map(|(&id, link)| (id, link))
    }

    pub(crate) fn of(&self, user: UserId) -> Option<LinkId> {
        self.of_user.get(&user).copied()
    }

    pub(crate) fn ids(&self) -> Vec<LinkId> {
        self.links.keys().copied().collect()
    }

    pub(crate) fn is_waiting(&self, id: LinkId) -> bool {
        self.get(id).is_some_and(|link| matches!(link.stage, Stage::Waiting(_)))
    }

    /// Changes a link's stage, and hides or shows its input to suit. Returns the user who was
    /// playing on it.
    pub(crate) fn set_stage(&mut self, id: LinkId, stage: Stage) -> Option<UserId> {
        let link = self.links.get_mut(&id)?;
        let before = mem::replace(&mut link.stage, stage);
        let (hides, playing) = (link.stage.hides_input(), link.stage.user());
        if let Some(user) = before.user() {
            self.of_user.remove(&user);
        }
        self.of_user.extend(playing.map(|user| (user, id)));
        if hides != before.hides_input() {
            self.reply(id, Reply::HideInput(hides));
        }
        before.user()
    }

    pub(crate) fn say(&mut self, id: LinkId, message: impl Into<Text>) {
        self.reply(id, Reply::Text(Arc::new(message.into())));
    }

    pub(crate) fn reply(&mut self, id: LinkId, reply: Reply) {
        self.stage(id).replies.push(reply);
    }

    /// Stages a reply for a user, if they have a link.
    pub(crate) fn pass_on(&mut self, user: UserId, reply: Reply) {
        if let Some(id) = self.of(user) {
            self.reply(id, reply);
        }
    }

    pub(crate) fn tell(&mut self, user: UserId, message: impl Into<Text>) {
        self.pass_on(user, Reply::Text(Arc::new(message.into())));
    }

    /// Ends the answer to the link's last event, so that its next line can come.
    pub(crate) fn ready(&mut self, id: LinkId) {
        self.stage(id).last.get_or_insert(Reply::Ready);
    }

    pub(crate) fn close(&mut self, id: LinkId) {
        self.set_stage(id, Stage::Closing);
        self.stage(id).last = Some(Reply::Close);
    }

    /// Sends the staged replies, each link's with a prompt, once `ticket` is committed. Returns the
    /// links that have just begun to wait.
    pub(crate) fn dispatch(
        &mut self,
        ticket: Option<Ticket>,
        prompt: impl Fn(&Stage) -> Option<Text>,
        effects: &mut Vec<Effect>,
    ) -> Vec<LinkId> {
        let mut stalled = Vec::new();
        for (id, staged) in mem::take(&mut self.staged) {
            let Some(link) = self.links.get_mut(&id) else { continue };
            let prompt = if staged.needs_prompt(&link.client) { prompt(&link.stage) } else { None };
            let Staged { mut replies, last } = staged;
            replies.extend(prompt.map(Reply::Prompt).into_iter().chain(last));
            match ticket.max(link.held.back().map(|&(earlier, _)| earlier)) {
                None => effects.push(Effect::Send(id, replies)),
                Some(ticket) => {
                    link.hold(ticket, replies);
                    stalled.extend(self.waiting.insert(id).then_some(id));
                }
            }
        }
        stalled
    }

    /// Sends the output that was waiting for batches up to `committed`.
    pub(crate) fn release(&mut self, committed: Ticket, effects: &mut Vec<Effect>) {
        self.waiting.retain(|&id| {
            let Some(link) = self.links.get_mut(&id) else { return false };
            if link.held.back().is_some_and(|&(ticket, _)| ticket <= committed) {
                link.close_gap();
            }
            let held = &mut link.held;
            let due = held.iter().take_while(|&&(ticket, _)| ticket <= committed).count();
            if due > 0 {
                effects.push(Effect::Send(
                    id,
                    held.drain(..due).flat_map(|(_, replies)| replies).collect(),
                ));
            }
            !held.is_empty()
        });
    }

    fn stage(&mut self, id: LinkId) -> &mut Staged {
        self.staged.entry(id).or_default()
    }
}
