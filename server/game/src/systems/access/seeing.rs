//! Who is aware of whom, and what can be seen.
//!
//! An actor who is noticed can be named and reached, even in the dark. Seeing also takes light.

use chitter_content::{Exit, Lighting, RoomId, buff_flag};
use chitter_text::{Text, text};

use crate::{
    Game,
    state::ActorId,
    systems::{daylight::BRIGHT, doors, locks, party},
};

impl Game {
    /// Whether `seer` is aware of `other`, who may be hiding. Nobody hides from their own victim.
    pub(crate) fn notices(&self, seer: ActorId, other: ActorId) -> bool {
        if self.is_unseen_by(seer, other) {
            return false;
        }
        !self.has_flag(other, buff_flag::HIDDEN)
            || self.master_or_self(seer) == self.master_or_self(other)
            || self.has_flag(seer, buff_flag::SEE_HIDDEN)
            || self.foe(other) == Some(seer)
    }

    /// The other actors in the room that this actor notices.
    pub(crate) fn noticed_by(&self, actor: ActorId) -> impl Iterator<Item = ActorId> {
        self.state.others(actor).filter(move |&it| self.notices(actor, it))
    }

    /// Whether the actor can see the room that it is in.
    pub(crate) fn can_see(&self, actor: ActorId) -> bool {
        self.light(self.here(actor)) > 0 || self.has_flag(actor, buff_flag::NIGHTVISION)
    }

    /// Why the actor cannot see the room behind an exit, or `None` if it can.
    pub(crate) fn why_cannot_see_through(
        &self,
        actor: ActorId,
        exit: &Exit,
    ) -> Option<&'static str> {
        let here = self.here(actor);
        let is_bright = self.light(here) >= BRIGHT
            || self.light(here) > 0 && self.lighting(here) == Some(Lighting::Lit);
        if locks::is_locked(self, here.id, &exit.name) {
            Some("That way is locked.")
        } else if doors::is_shut(self, here.id, exit) {
            Some("That way is closed.")
        } else if self.has_flag(actor, buff_flag::NIGHTVISION) {
            None
        } else if !is_bright {
            Some("It is too dim to see that far.")
        } else {
            (self.light(self.room(exit.to)) == 0).then_some("It is too dark that way to see.")
        }
    }

    /// The actors that this actor can see in the room behind an exit.
    pub(crate) fn seen_beyond(&self, actor: ActorId, exit: &Exit) -> Vec<ActorId> {
        let beyond = self.state.room(exit.to).actors().iter().copied();
        match self.why_cannot_see_through(actor, exit) {
            Some(_) => Vec::new(),
            None => beyond.filter(|&it| it != actor && self.notices(actor, it)).collect(),
        }
    }

    /// Whether everyone in the actor's room can tell who the actor is.
    pub(crate) fn is_in_plain_view(&self, actor: ActorId) -> bool {
        !self.has_flag(actor, buff_flag::HIDDEN)
            && !self.is_unseen(actor)
            && self.light(self.here(actor)) > 0
    }

    /// Whether `seer` can tell who `other`, in the same room, is. In the dark, an actor recognises
    /// only its own side and its opponents in a fight.
    pub(crate) fn recognises(&self, seer: ActorId, other: ActorId) -> bool {
        let aims_at = |one: ActorId, target| self.state[one].transient.target == Some(target);
        self.notices(seer, other)
            && (self.can_see(seer)
                || aims_at(seer, other)
                || aims_at(other, seer)
                || party::are_on_one_side(self, seer, other))
    }

    /// The actors in a room who are named in a script's markup and are not in plain view.
    pub(crate) fn concealed_in(&self, room: RoomId, markup: &str) -> Vec<ActorId> {
        let present = self.state.room(room).actors().iter().copied();
        let named = present.filter(|&it| markup.contains(&self.state[it].vitals.name));
        named.filter(|&it| !self.is_in_plain_view(it)).collect()
    }

    /// A script's markup, with "someone" in place of each of `actors` that the viewer cannot
    /// recognise. A mob's name is also an ordinary word, so it is replaced only inside its tag.
    pub(crate) fn masked_for(&self, viewer: ActorId, actors: &[ActorId], markup: &str) -> String {
        let unknown = actors.iter().filter(|&&it| it != viewer && !self.recognises(viewer, it));
        unknown.fold(markup.to_owned(), |markup, &actor| {
            let (tagged, name) = (self.tagged_name(actor), &self.state[actor].vitals.name);
            let markup = match markup.strip_prefix(&tagged) {
                Some(rest) => format!("Someone{}", rest.replace(&tagged, "someone")),
                None => markup.replace(&tagged, "someone"),
            };
            if self.state[actor].mob().is_some() {
                return markup;
            }
            let pieces = markup.split_inclusive(|it: char| !it.is_alphanumeric());
            let mask = |piece: &str| match piece.strip_prefix(name.as_str()) {
                Some(end) if !end.starts_with(char::is_alphanumeric) => format!("Someone{end}"),
                _ => piece.to_owned(),
            };
            pieces.map(mask).collect()
        })
    }

    /// Returns "the rat", or "someone" if the actor is not in plain view.
    pub(crate) fn the_as_seen_by_all(&self, actor: ActorId) -> Text {
        if self.is_in_plain_view(actor) { self.the(actor) } else { text!["someone"] }
    }

    /// Returns "the rat", or "someone" if the viewer cannot recognise the actor.
    pub(crate) fn the_as_seen_by(&self, viewer: ActorId, actor: ActorId) -> Text {
        if self.recognises(viewer, actor) { self.the(actor) } else { text!["someone"] }
    }
}
