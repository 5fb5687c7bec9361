//! Who is aware of whom, and what can be seen.
//!
//! Whoever is noticed can be named and reached, even in the dark. Seeing also takes light.

use chitter_content::{Exit, Lighting, buff_flag};
use chitter_text::{Text, text};

use crate::{
    Game,
    state::ActorId,
    systems::{daylight::BRIGHT, locks, party},
};

impl Game {
    /// Whether `seer` is aware of `other`, who may be hiding. Nobody hides from their own victim.
    pub(crate) fn notices(&self, seer: ActorId, other: ActorId) -> bool {
        !self.has_flag(other, buff_flag::HIDDEN)
            || self.principal(seer) == self.principal(other)
            || self.has_flag(seer, buff_flag::SEE_HIDDEN)
            || self.foe(other) == Some(seer)
    }

    /// The others in the actor's room of whom it is aware.
    pub(crate) fn noticed_by(&self, actor: ActorId) -> impl Iterator<Item = ActorId> {
        self.world.others(actor).filter(move |&it| self.notices(actor, it))
    }

    /// Whether the actor can see the room that it is in.
    pub(crate) fn can_see(&self, actor: ActorId) -> bool {
        self.light(self.here(actor)) > 0 || self.has_flag(actor, buff_flag::NIGHTVISION)
    }

    /// Why the actor cannot see the room behind an exit, if that is so.
    pub(crate) fn obstruction(&self, actor: ActorId, exit: &Exit) -> Option<&'static str> {
        let here = self.here(actor);
        let is_bright = self.light(here) >= BRIGHT
            || self.light(here) > 0
                && self.biome(here).is_some_and(|it| it.lighting == Lighting::Lit);
        if locks::is_locked(self, here.id, &exit.name) {
            Some("That way is locked.")
        } else if self.has_flag(actor, buff_flag::NIGHTVISION) {
            None
        } else if !is_bright {
            Some("It is too dim to see that far.")
        } else {
            (self.light(self.room(exit.to)) == 0).then_some("It is too dark that way to see.")
        }
    }

    /// Those whom the actor can see in the room behind an exit.
    pub(crate) fn seen_beyond(&self, actor: ActorId, exit: &Exit) -> Vec<ActorId> {
        let beyond = self.world.room(exit.to).actors().iter().copied();
        match self.obstruction(actor, exit) {
            Some(_) => Vec::new(),
            None => beyond.filter(|&it| it != actor && self.notices(actor, it)).collect(),
        }
    }

    /// Whether everyone in the actor's room can tell who it is.
    pub(crate) fn is_in_plain_view(&self, actor: ActorId) -> bool {
        !self.has_flag(actor, buff_flag::HIDDEN) && self.light(self.here(actor)) > 0
    }

    /// Whether `seer` can tell who `other`, in the same room, is. In the dark that is so only of
    /// their own side, and of those with whom they are at grips.
    pub(crate) fn recognises(&self, seer: ActorId, other: ActorId) -> bool {
        let aims_at = |one: ActorId, target| self.world[one].mind.target == Some(target);
        self.notices(seer, other)
            && (self.can_see(seer)
                || aims_at(seer, other)
                || aims_at(other, seer)
                || party::are_on_one_side(self, seer, other))
    }

    /// "the rat", or "someone" to a viewer who cannot tell.
    pub(crate) fn the_as_seen_by(&self, viewer: ActorId, actor: ActorId) -> Text {
        if self.recognises(viewer, actor) { self.the(actor) } else { text!["someone"] }
    }
}
