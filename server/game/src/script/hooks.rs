//! When each hook is called, and with what.

use chitter_content::{BuffId, Exit, ItemId, Reach, RoomId, ScriptOwner, Spell};

use super::{
    Handle, Value,
    handles::{pet_value, room_value},
};
use crate::{
    Game,
    state::{ActorId, Casting, Item, Kind},
    systems::belongings,
};

impl Game {
    /// Calls `hook(user, room)`, or `hook(room)` with no user.
    pub(crate) fn room_hook(
        &mut self,
        hook: &str,
        room: RoomId,
        user: Option<ActorId>,
    ) -> Option<bool> {
        if !self.room_defines(room, hook) {
            return None;
        }
        let args: Vec<_> =
            user.map(|it| self.actor_value(it)).into_iter().chain([room_value(room)]).collect();
        self.call(&ScriptOwner::Room(room), hook, &args)
    }

    /// Asks a player's room, and then the one beyond, whether they may take an exit.
    pub(crate) fn may_pass(&mut self, user: ActorId, exit: &Exit) -> bool {
        let room = self.state[user].room();
        let args = [exit.name.as_str().into(), self.actor_value(user), room_value(room)];
        let is_held = self.room_defines(room, "onTryExit")
            && self.call(&ScriptOwner::Room(room), "onTryExit", &args) == Some(false);
        !is_held
            && self.room_hook("onTryEnter", exit.to, Some(user)) != Some(false)
            && self.state[user].room() == room
    }

    /// Calls `hook(user, room[, details])` in the script for all players. It does nothing for a mob.
    pub(crate) fn user_hook(
        &mut self,
        hook: &str,
        user: ActorId,
        details: Option<Value>,
    ) -> Option<bool> {
        if self.state[user].player().is_none() || !self.defines(&ScriptOwner::User, hook, None) {
            return None;
        }
        let args = [self.actor_value(user), room_value(self.state[user].room())];
        self.call(&ScriptOwner::User, hook, &Vec::from_iter(args.into_iter().chain(details)))
    }

    /// Calls `hook(...args, pet, owner, room)`.
    pub(crate) fn pet_hook(
        &mut self,
        hook: &str,
        owner: ActorId,
        mut args: Vec<Value>,
    ) -> Option<bool> {
        let script = self.pet_script(owner).filter(|script| self.defines(script, hook, None))?;
        args.extend([
            pet_value(self, owner)?,
            self.actor_value(owner),
            room_value(self.state[owner].room()),
        ]);
        self.call(&script, hook, &args)
    }

    pub(super) fn pet_script(&self, owner: ActorId) -> Option<ScriptOwner> {
        self.pet(owner).map(|pet| ScriptOwner::Pet(pet.kind.clone()))
    }

    /// Calls `hook(caster, target)`, where the target is an Actor, a list of them, or what was typed.
    pub(crate) fn spell_hook(
        &mut self,
        hook: &str,
        caster: ActorId,
        spell: &Spell,
        casting: &Casting,
    ) -> Option<bool> {
        let owner =
            Some(ScriptOwner::Spell(spell.id.clone())).filter(|it| self.defines(it, hook, None))?;
        let mut targets = casting.targets.clone();
        targets.sort_by_key(|&it| self.state[it].player().is_none());
        let mut targets = targets.into_iter().map(|it| self.actor_value(it));
        let target = match spell.reach {
            Reach::Nobody => casting.words.as_str().into(),
            Reach::One => targets.next()?,
            Reach::Side | Reach::Room => targets.collect(),
        };
        self.call(&owner, hook, &[self.actor_value(caster), target])
    }

    pub(crate) fn mob_is_scripted(&self, mob: ActorId) -> bool {
        self.mob_owner(mob).is_some_and(|owner| self.content.scripts.contains_key(&owner))
    }

    /// Calls `hook(mob, room, details)`. It does nothing for a player.
    pub(crate) fn mob_hook<const N: usize>(
        &mut self,
        hook: &str,
        mob: ActorId,
        source: Option<ActorId>,
        details: [(&str, Value); N],
    ) -> Option<bool> {
        let owner = self.mob_owner(mob).filter(|_| self.mob_defines(mob, hook))?;
        self.call(&owner, hook, &self.mob_args(mob, source, details))
    }

    /// Tells a mob what a player gave or showed it.
    pub(crate) fn gift_hook(
        &mut self,
        hook: &str,
        mob: ActorId,
        giver: ActorId,
        item: Option<&Item>,
        gold: u64,
    ) -> Option<bool> {
        self.state[giver].player()?;
        let (id, uses) = item.map_or((0, 0), |item| (item.id.0, self.uses_left(item)));
        let item = Value::map([("ItemId", id.into()), ("Uses", uses.into())]);
        self.mob_hook(hook, mob, Some(giver), [("item", item), ("gold", gold.into())])
    }

    /// Tells the mobs that brought a player down. One that answers `true` speaks for its kind.
    pub(crate) fn player_downed_hooks(&mut self, player: ActorId, attackers: &[ActorId]) {
        const HOOK: &str = "onPlayerDowned";
        let mut answered = Vec::new();
        for &mob in attackers {
            let Some(owner) = self.mob_owner(mob).filter(|owner| !answered.contains(owner)) else {
                continue;
            };
            let args = [
                self.actor_value(mob),
                self.actor_value(player),
                room_value(self.state[mob].room()),
            ];
            if self.mob_defines(mob, HOOK) && self.call(&owner, HOOK, &args) == Some(true) {
                answered.push(owner);
            }
        }
    }

    pub(crate) fn buff_hook(
        &mut self,
        hook: &str,
        buff: BuffId,
        actor: ActorId,
        triggers_left: u32,
    ) {
        let owner = ScriptOwner::Buff(buff);
        if self.state.is_present(actor) && self.defines(&owner, hook, None) {
            self.call(&owner, hook, &[self.actor_value(actor), triggers_left.into()]);
        }
    }

    pub(crate) fn item_is_scripted(&self, item: ItemId) -> bool {
        self.content.scripts.contains_key(&ScriptOwner::Item(item))
    }

    /// Calls `hook([cmd,] user, item, room)`, and writes what it changed back to the pack.
    pub(crate) fn item_hook(
        &mut self,
        hook: &str,
        cmd: Option<&str>,
        user: ActorId,
        item: &Item,
    ) -> Option<bool> {
        let (answer, copy) = self.call_with_item(hook, cmd, user, item.clone())?;
        self.write_back(user, copy);
        answer
    }

    pub(crate) fn item_lost_hook(&mut self, user: ActorId, item: Item) {
        self.call_with_item("onLost", None, user, item);
    }

    /// The item that a buyer gets once its script has had its say, if any.
    pub(crate) fn purchase_hook(&mut self, buyer: ActorId, item: Item) -> Option<Item> {
        match self.call_with_item("onPurchase", None, buyer, item.clone()) {
            Some((Some(false), _)) => None,
            Some((_, copy)) => Some(self.scripts.items.get(copy).current.clone()),
            None => Some(item),
        }
    }

    /// Replaces a carried item with a script's copy of it. One whose uses ran out is destroyed.
    pub(crate) fn write_back(&mut self, actor: ActorId, handle: Handle) {
        let copy = self.scripts.items.get(handle);
        let place = self.state[actor].durable.pack.iter().position(|held| *held == copy.original);
        let Some(place) = place.filter(|_| !copy.is_gone && copy.current != copy.original) else {
            return;
        };
        let changed = copy.current.clone();
        let original = std::mem::replace(&mut copy.original, changed.clone());
        if self.uses_left(&original) > 0 && self.uses_left(&changed) == 0 {
            belongings::lose(self, actor, &[place]);
            self.scripts.items.get(handle).is_gone = true;
        } else {
            self.state.durable_mut(actor).pack[place] = changed;
        }
    }

    pub(crate) fn mob_defines(&mut self, mob: ActorId, hook: &str) -> bool {
        self.mob_owner(mob)
            .is_some_and(|owner| self.defines(&owner, hook, Some(self.actor_value(mob))))
    }

    pub(super) fn room_defines(&mut self, room: RoomId, hook: &str) -> bool {
        self.defines(&ScriptOwner::Room(room), hook, Some(room_value(room)))
    }

    pub(super) fn mob_owner(&self, mob: ActorId) -> Option<ScriptOwner> {
        let template = &self.state[mob].mob()?.template;
        Some(ScriptOwner::Mob(template.id, template.script_tag.clone()))
    }

    pub(super) fn mob_args<const N: usize>(
        &self,
        mob: ActorId,
        source: Option<ActorId>,
        details: [(&str, Value); N],
    ) -> [Value; 3] {
        let (id, kind) = match source.map(|source| &self.state[source].transient.kind) {
            Some(Kind::Player(player)) => (player.user.0.into(), "user"),
            Some(Kind::Mob(mob)) => (mob.instance.0, "mob"),
            None => (0, ""),
        };
        let fields =
            [("sourceId", id.into()), ("sourceType", kind.into())].into_iter().chain(details);
        let details = Value::Map(fields.map(|(key, value)| (key.to_owned(), value)).collect());
        [self.actor_value(mob), room_value(self.state[mob].room()), details]
    }

    /// The hook's answer and its copy of the item; `None` if there is no such hook or it failed.
    fn call_with_item(
        &mut self,
        hook: &str,
        cmd: Option<&str>,
        user: ActorId,
        item: Item,
    ) -> Option<(Option<bool>, Handle)> {
        let owner = ScriptOwner::Item(item.id);
        if !self.defines(&owner, hook, None) {
            return None;
        }
        let handle = self.scripts.items.add(item);
        let subject =
            [self.actor_value(user), Value::Handle(handle), room_value(self.state[user].room())];
        let args: Vec<Value> = cmd.map(Value::from).into_iter().chain(subject).collect();
        Some((self.try_call(&owner, hook, &args)?, handle))
    }
}
