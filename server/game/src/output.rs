//! The one path by which anything reaches a player.

use std::sync::Arc;

use chitter_content::{RoomId, ZoneName, buff_flag};
use chitter_text::{Package, Preferences, Text, Tone, markup, text};

use crate::{
    Game, PlayerReport, Request, UserId, minigames,
    script::ScriptFault,
    state::{ActorId, Event, Stale},
};

/// What the game hands its driver, in order.
#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// A message for one user. Everyone who gets the same message shares its text.
    Text(UserId, Arc<Text>),
    /// A GMCP package, for a user whose client takes GMCP.
    Data(UserId, Arc<Package>),
    /// How this user wants the following text to be shown. It is the first output at each login.
    Prefer(UserId, Preferences),
    /// A staff command has run. This output follows any request that the command made.
    Staff(StaffAct),
    /// The character has left the world.
    Left(UserId),
    /// A player has run out of health.
    Fell(Fall),
    /// A script has failed. The game has already logged the fault and shown it to the builders.
    ScriptFault(ScriptFault),
    /// A script has called `console.log`.
    ScriptLog(ScriptLog),
    /// A command that only the driver can carry out. The driver answers the user itself.
    Request(UserId, Request),
    /// The answer to an [`Input::Mend`](crate::Input::Mend), or why it was refused.
    Mended(Box<Result<PlayerReport, Text>>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fall {
    pub room: RoomId,
    /// The name of whoever struck the blow.
    pub killer: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ScriptLog {
    /// The script's file and what it logged, for a server's log.
    pub script: String,
    pub words: String,
    /// What people are shown, unless a playtest has had too many lines in this round.
    pub line: Option<Text>,
    /// The builders whom a server shows the line. A playtest shows it to whoever is playing.
    pub readers: Vec<UserId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StaffAct {
    pub user: UserId,
    pub line: String,
    /// Why the command was refused, as its user was told.
    pub refusal: Option<String>,
}

/// The audience of a message.
#[derive(Clone, Copy)]
pub(crate) enum To<'a> {
    One(ActorId),
    /// Everyone in the room. A room's messages never reach players who are away in a minigame.
    Room(RoomId),
    /// Everyone in the room except the listed actors.
    RoomExcept(RoomId, &'a [ActorId]),
    /// The others in the actor's room who can tell who the actor is.
    Around(ActorId),
    Each(&'a [ActorId]),
    Zone(&'a ZoneName),
    Everyone,
}

impl Game {
    /// Sends a message, with its first letter made a capital.
    pub(crate) fn send(&mut self, to: To<'_>, message: impl Into<Text>) {
        self.send_verbatim(to, message.into().capitalized());
    }

    pub(crate) fn tell(&mut self, actor: ActorId, message: impl Into<Text>) {
        self.send(To::One(actor), message);
    }

    /// Shows the actor `lines` under a heading, or the message `empty` if there are none.
    pub(crate) fn list(
        &mut self,
        actor: ActorId,
        heading: &str,
        lines: Vec<Text>,
        empty: impl Into<Text>,
    ) {
        match lines.is_empty() {
            true => self.tell(actor, empty),
            false => {
                self.tell(actor, text![Tone::Heading.paint(heading), "\n", Text::join(lines, "\n")])
            }
        }
    }

    /// Adds a line of markup to a player's history.
    pub(crate) fn note(&mut self, actor: ActorId, kind: &str, words: String) {
        const MOST_EVENTS: usize = 30;
        if self.state[actor].player().is_some() {
            let event = Event { at: self.state.now, kind: kind.to_owned(), words };
            let history = self.state.vitals_part_mut(actor, |it| &mut it.history);
            history.drain(..usize::from(history.len() >= MOST_EVENTS));
            history.push_back(event);
        }
    }

    /// Whether another player is in the actor's room. Callers ask so as not to build text for
    /// nobody.
    pub(crate) fn is_watched(&self, actor: ActorId) -> bool {
        self.state.players_at(self.state[actor].room()).any(|player| player != actor)
    }

    /// Tells the actor "You *verb* *rest*", and the room the same in the third person.
    pub(crate) fn narrate(&mut self, actor: ActorId, (verb, verbs): (&str, &str), rest: Text) {
        self.tell(actor, text!["You ", verb, &rest]);
        self.show_action(actor, &[], |who| text![who, " ", verbs, &rest]);
    }

    /// The other players in the actor's room who are there to see what the actor does.
    pub(crate) fn onlookers(&self, actor: ActorId) -> impl Iterator<Item = ActorId> {
        let players = self.state.players_at(self.state[actor].room());
        players.filter(move |&it| it != actor && !minigames::is_away(self, it))
    }

    /// Tells everyone in the room but `except` what an actor does. `line` is given the actor's
    /// name, or "someone" for viewers who cannot tell who the actor is.
    pub(crate) fn show_action(
        &mut self,
        actor: ActorId,
        except: &[ActorId],
        line: impl Fn(Text) -> Text,
    ) {
        let audience = self.onlookers(actor).filter(|it| !except.contains(it)).collect();
        self.show_to(audience, actor, Self::the, &line);
    }

    /// Tells a room what passes between two actors. Viewers who cannot identify both are not told.
    pub(crate) fn show_pair(&mut self, room: RoomId, pair: [ActorId; 2], line: Text) {
        if pair.iter().all(|&it| self.is_in_plain_view(it)) {
            return self.send(To::RoomExcept(room, &pair), line);
        }
        let is_told = |&viewer: &ActorId| {
            !pair.contains(&viewer)
                && !minigames::is_away(self, viewer)
                && pair.iter().all(|&it| self.recognises(viewer, it))
        };
        let audience: Vec<_> = self.state.players_at(room).filter(is_told).collect();
        self.send(To::Each(&audience), line);
    }

    /// Like [`Self::show_action`], for an arrival or a departure. Only players who notice the actor
    /// are told.
    pub(crate) fn show_move(
        &mut self,
        actor: ActorId,
        name: fn(&Self, ActorId) -> Text,
        line: impl Fn(Text) -> Text,
    ) {
        let is_hidden = self.has_flag(actor, buff_flag::HIDDEN);
        let audience = self.onlookers(actor).filter(|&it| !is_hidden || self.notices(it, actor));
        self.show_to(audience.collect(), actor, name, &line);
    }

    fn show_to(
        &mut self,
        mut audience: Vec<ActorId>,
        actor: ActorId,
        name: fn(&Self, ActorId) -> Text,
        line: &dyn Fn(Text) -> Text,
    ) {
        if audience.is_empty() || self.hushed == Some(actor) {
            return;
        } else if !self.is_in_plain_view(actor) {
            audience.retain(|&it| !self.is_unseen_by(it, actor));
            let unsure = audience.extract_if(.., |&mut it| !self.recognises(it, actor));
            let unsure: Vec<_> = unsure.collect();
            self.send(To::Each(&unsure), line(text!["someone"]));
        }
        self.send(To::Each(&audience), line(name(self, actor)));
    }

    /// Shows speech to one listener only, so that a busy room is spared everyone's conversations.
    pub(crate) fn speak_to(&mut self, speaker: ActorId, listener: ActorId, words: Text) {
        if !self.shuts_out(listener, self.quoted_in(&words)) {
            let words = Tone::Speech.paint(words);
            self.tell(listener, text![self.the(speaker), " says, \"", words, "\""]);
        }
    }

    pub(crate) fn send_verbatim(&mut self, to: To<'_>, mut message: Text) {
        let state = &self.state;
        let in_room = |room, except: &[ActorId]| -> Vec<UserId> {
            let hears = |id: &&_| !except.contains(id) && !minigames::is_away(self, **id);
            let present = state.room(room).actors().iter().filter(hears);
            present.filter_map(|&id| state[id].user()).collect()
        };
        let hearers: Vec<UserId> = match to {
            To::One(actor) => state[actor].user().into_iter().collect(),
            To::Room(room) => in_room(room, &[]),
            To::RoomExcept(room, except) => in_room(room, except),
            To::Around(actor) if self.hushed == Some(actor) => Vec::new(),
            To::Around(actor) if self.is_watched(actor) && !self.is_in_plain_view(actor) => {
                let aware = self.onlookers(actor).filter(|&it| self.recognises(it, actor));
                aware.filter_map(|id| state[id].user()).collect()
            }
            To::Around(actor) => in_room(state[actor].room(), &[actor]),
            To::Each(actors) => actors.iter().filter_map(|&id| state[id].user()).collect(),
            To::Zone(zone) => state.players_in(zone).filter_map(|id| state[id].user()).collect(),
            To::Everyone => state.players().filter_map(|id| state[id].user()).collect(),
        };
        if !hearers.is_empty() {
            self.costs.count_message(message.len(), to, &hearers);
            message.recolor(&self.content.palette);
            let message = Arc::new(message);
            hearers.iter().for_each(|&user| self.state.clients.mark(user, Stale::Everything));
            self.output.extend(hearers.into_iter().map(|user| Output::Text(user, message.clone())));
        }
    }

    /// Parses markup from a command line or a script. Any words that a player typed are already
    /// escaped.
    pub(crate) fn markup(&self, source: &str) -> Text {
        markup::parse(source, &self.content.palette)
    }
}
