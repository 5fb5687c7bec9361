//! Whose words and gifts reach whom.

use chitter_content::{RoomFlag, RoomId};
use chitter_text::{Part, Text, text};

use crate::{Game, Role, UserId, state::ActorId};

/// Words that a player has just typed, which a script may repeat as its own.
#[derive(Clone)]
pub(crate) struct Quotation {
    author: UserId,
    /// The words as plain text, in lower case.
    words: String,
}

impl Quotation {
    /// If `words` is empty, everything that scripts and mobs say counts as the author's.
    pub(crate) fn new(author: UserId, words: &str) -> Self {
        Self { author, words: text![words].to_string().to_lowercase() }
    }
}

impl Game {
    /// The player who is responsible for what an actor says or writes. It is `None` for an admin
    /// who is not muted, because players cannot shut an admin out.
    pub(crate) fn author(&self, actor: ActorId) -> Option<UserId> {
        let player = self.state[self.master_or_self(actor)].player()?;
        (player.role < Role::Admin || self.is_muted(player.user)).then_some(player.user)
    }

    /// Until the step ends, treats any message that repeats these words as the actor's own speech.
    pub(crate) fn quote(&mut self, actor: ActorId, words: &str) {
        let author = self.author(actor).filter(|_| !words.is_empty());
        self.quotation = author.map(|author| Quotation::new(author, words));
    }

    /// The player whose words a script's or a mob's message repeats.
    pub(crate) fn quoted_in(&self, message: impl Part) -> Option<UserId> {
        let Quotation { author, words } = self.quotation.as_ref()?;
        text![message].to_string().to_lowercase().contains(words).then_some(*author)
    }

    pub(crate) fn is_muted(&self, user: UserId) -> bool {
        match self.state.user(user) {
            Some(it) => self.state[it].durable.account.as_ref().is_some_and(|it| it.is_muted),
            None => self.state.profiles().get(&user).is_some_and(|it| it.is_muted == Some(true)),
        }
    }

    fn is_ignoring(&self, hearer: ActorId, author: Option<UserId>) -> bool {
        let account = self.state[hearer].durable.account.as_ref();
        account.zip(author).is_some_and(|(it, author)| it.ignored.contains(&author))
    }

    /// Whether what `author` says or has written is kept from `hearer`.
    pub(crate) fn shuts_out(&self, hearer: ActorId, author: Option<UserId>) -> bool {
        let own = &self.state[hearer];
        author.filter(|&it| Some(it) != own.user()).is_some_and(|it| {
            own.durable.account.as_ref().is_some_and(|it| it.is_deafened)
                || self.is_ignoring(hearer, author)
                || self.is_muted(it)
        })
    }

    /// Why the actor may not say or write anything for others, or `None` if it may.
    pub(crate) fn why_cannot_speak(&self, actor: ActorId) -> Option<Text> {
        let is_muted = self.state[actor].user().is_some_and(|user| self.is_muted(user));
        is_muted.then(|| text!["An admin has muted you."])
    }

    pub(crate) fn is_soundproof(&self, room: RoomId) -> bool {
        self.room(room).flags.has(RoomFlag::Soundproof)
    }

    /// Whether words from one room can reach another, by any channel.
    pub(crate) fn sound_carries(&self, from: RoomId, to: RoomId) -> bool {
        from == to || !(self.is_soundproof(from) || self.is_soundproof(to))
    }

    /// Why the actor's words cannot leave its room, or `None` if they can.
    pub(crate) fn why_words_stay_in(&self, actor: ActorId) -> Option<Text> {
        let is_muffled = self.is_soundproof(self.state[actor].room());
        is_muffled.then(|| text!["The walls swallow your words. Nobody outside can hear you."])
    }

    /// Why the actor may not follow or invite a player, or `None` if it may.
    pub(crate) fn why_cannot_approach(&self, actor: ActorId, other: ActorId) -> Option<Text> {
        let receiver = self.master_or_self(other);
        let is_ignored = self.is_ignoring(receiver, self.author(actor));
        is_ignored.then(|| text![self.the(receiver), " is ignoring you."])
    }

    /// Why the actor may not address or give to a player or their servant, or `None` if it may.
    pub(crate) fn why_cannot_address(&self, actor: ActorId, other: ActorId) -> Option<Text> {
        let (sender, receiver) = (self.master_or_self(actor), self.master_or_self(other));
        if sender == receiver || self.state[receiver].player().is_none() {
            return None;
        }
        self.why_cannot_speak(sender).or_else(|| self.why_cannot_approach(actor, other))
    }

    /// Like [`Self::why_cannot_address`], but also refuses a speaker who is ignoring the hearer and
    /// so could not be answered.
    pub(crate) fn why_cannot_tell(&self, speaker: ActorId, hearer: ActorId) -> Option<Text> {
        let is_one_sided = self.is_ignoring(speaker, self.author(hearer));
        let why = || text!["You are ignoring ", self.the(hearer), ", who could not answer."];
        let is_walled_off =
            !self.sound_carries(self.state[speaker].room(), self.state[hearer].room());
        let wall = || {
            let out_of_reach = || text![self.the(hearer), " is somewhere that no words reach."];
            self.why_words_stay_in(speaker).unwrap_or_else(out_of_reach)
        };
        (self.why_cannot_address(speaker, hearer))
            .or_else(|| is_one_sided.then(why))
            .or_else(|| is_walled_off.then(wall))
    }
}
