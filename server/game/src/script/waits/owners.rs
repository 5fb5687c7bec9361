//! Whose a wait is, and whether that owner is still there.

use chitter_content::{BuffId, RoomId, ScriptOwner};

use super::{Call, Wait};
use crate::{Game, state::ActorId};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum WaitOwner {
    Room(RoomId),
    /// A mob, a caster, a pet's owner, or a player in the script for all players.
    Actor(ActorId),
    Buff(ActorId, BuffId),
    /// An item, by its serial number.
    Item(u64),
    /// The script for all players, in its `onLoad`.
    World,
}

impl Game {
    /// The copy of a room, mob, item or buff for which a hook was called. An item that has no
    /// serial number has never had a wait.
    pub(super) fn subject(&mut self, call: &Call) -> Option<WaitOwner> {
        let actor = call.actor.and_then(|handle| self.actor_with_id(handle.id));
        match call.script {
            ScriptOwner::Room(room) => Some(WaitOwner::Room(room)),
            ScriptOwner::Buff(buff) => Some(WaitOwner::Buff(actor?, buff)),
            ScriptOwner::Item(_) => {
                self.scripts.items.get(call.item?).original.data.serial().map(WaitOwner::Item)
            }
            ScriptOwner::User if call.actor.is_none() => Some(WaitOwner::World),
            _ => actor.map(WaitOwner::Actor),
        }
    }

    /// The owner of a call's waits. If its subject has gone already, as in `onDie` or `onEnd`, a
    /// dead mob's room takes its place, and so does the actor of an item or a buff.
    pub(super) fn choose_owner(&mut self, call: &Call) -> WaitOwner {
        let subject = match (&call.script, call.item) {
            (ScriptOwner::Item(_), Some(item)) => self.identify_item(item).map(WaitOwner::Item),
            _ => self.subject(call),
        };
        let actor = call.actor.and_then(|handle| self.actor_with_id(handle.id));
        match (subject.filter(|&it| self.is_there(it)), actor) {
            (Some(subject), _) => subject,
            (None, Some(mob)) if matches!(call.script, ScriptOwner::Mob(..)) => {
                WaitOwner::Room(self.state[mob].room())
            }
            (None, Some(actor)) => WaitOwner::Actor(actor),
            (None, None) => WaitOwner::World,
        }
    }

    fn is_there(&self, owner: WaitOwner) -> bool {
        match owner {
            WaitOwner::Room(room) => self.try_room(room).is_some(),
            WaitOwner::Actor(actor) => self.state.is_present(actor),
            WaitOwner::Buff(actor, buff) => {
                self.state.is_present(actor)
                    && self.state[actor].vitals.buffs.iter().any(|active| active.id == buff)
            }
            WaitOwner::Item(serial) => self.state.locate_serial(serial, None).is_some(),
            WaitOwner::World => true,
        }
    }

    /// Whether a wait's owner has gone, or a reload has dropped its script or given its mob another.
    pub(super) fn is_orphan(&self, Wait { owner, call, .. }: &Wait) -> bool {
        let has_other_script = |mob| self.mob_owner(mob).as_ref() != Some(&call.script);
        !self.is_there(*owner)
            || self.scripts.engine.defines(&call.script, &call.hook).is_none()
            || matches!((*owner, &call.script), (WaitOwner::Actor(mob), ScriptOwner::Mob(..))
                if has_other_script(mob))
    }
}
