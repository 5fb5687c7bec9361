//! Calling the hooks of each kind of script.
//!
//! Asking whether a script defines a hook may start it, and its `onLoad` may move an actor. So each
//! function here asks first, and only then looks up the room for the arguments.

use chitter_content::{BuffId, Exit, Reach, RoomId, ScriptOwner, Spell};

use super::{
    Hook, HookArgs,
    events::{Gift, LevelEvent, MobEvent, SourceType, SpellTarget},
    mob, room, user,
};
use crate::{
    Game,
    script::{MobObject, PetObject, RoomObject, ToScript, Value},
    state::{ActorId, Casting, Item, Kind},
};

/// The arguments that most hooks of each kind of script are given.
type UserArgs = (ActorId, RoomObject);
type MobArgs = (MobObject, RoomObject, MobEvent);
type PetArgs = (PetObject, ActorId, RoomObject);

impl Game {
    /// Calls a hook that the script is known to define.
    pub(super) fn call_hook<A: HookArgs>(
        &mut self,
        owner: &ScriptOwner,
        hook: Hook<A>,
        args: A,
    ) -> Option<bool> {
        let args = args.into_values(self);
        self.call(owner, hook.name, &args)
    }

    /// Tells a script that it has started. `subject` is the room or the mob that needed it first.
    pub(in crate::script) fn load_hook(&mut self, owner: &ScriptOwner, subject: Option<Value>) {
        let name = match owner {
            ScriptOwner::Room(_) => room::onLoad.name,
            ScriptOwner::Mob(..) => mob::onLoad.name,
            ScriptOwner::User => user::onLoad.name,
            _ => return,
        };
        self.call(owner, name, subject.as_slice());
    }

    pub(crate) fn room_hook<A: HookArgs>(
        &mut self,
        hook: Hook<A>,
        room: RoomId,
        args: A,
    ) -> Option<bool> {
        if !self.room_defines(room, hook.name) {
            return None;
        }
        self.call_hook(&ScriptOwner::Room(room), hook, args)
    }

    /// Asks the mobs in a player's room, that room, and then the one beyond, whether they may take an exit.
    pub(crate) fn may_pass(&mut self, user: ActorId, exit: &Exit) -> bool {
        if self.is_unseen(user) {
            return true;
        }
        let (here, there) = (self.room_around(user), RoomObject(exit.to));
        self.mobs_let_pass(user, &exit.name)
            && self.room_hook(room::onTryExit, here.0, (&*exit.name, user, here)) != Some(false)
            && self.room_hook(room::onTryEnter, there.0, (user, there)) != Some(false)
            && self.state[user].room() == here.0
    }

    /// Calls a hook in the script for all players. It does nothing for a mob.
    pub(crate) fn user_hook(&mut self, hook: Hook<UserArgs>, user: ActorId) -> Option<bool> {
        self.user_hook_with(hook, user, |args| args)
    }

    pub(crate) fn level_hook(&mut self, user: ActorId, event: LevelEvent) {
        self.user_hook_with(user::onLevel, user, |(user, room)| (user, room, event));
    }

    /// As [`Self::user_hook`], for a hook that takes more than the usual arguments.
    fn user_hook_with<A: HookArgs>(
        &mut self,
        hook: Hook<A>,
        user: ActorId,
        args: impl FnOnce(UserArgs) -> A,
    ) -> Option<bool> {
        let owner = ScriptOwner::User;
        if self.state[user].player().is_none() || !self.defines(&owner, hook.name, None) {
            return None;
        }
        self.call_hook(&owner, hook, args((user, self.room_around(user))))
    }

    pub(crate) fn pet_hook(&mut self, hook: Hook<PetArgs>, owner: ActorId) -> Option<bool> {
        self.pet_hook_with(hook, owner, |args| args)
    }

    /// As [`Self::pet_hook`], for a hook that takes more than the usual arguments.
    pub(super) fn pet_hook_with<A: HookArgs>(
        &mut self,
        hook: Hook<A>,
        owner: ActorId,
        args: impl FnOnce(PetArgs) -> A,
    ) -> Option<bool> {
        let script = self.pet_script(owner).filter(|it| self.defines(it, hook.name, None))?;
        self.call_hook(&script, hook, args((PetObject { owner }, owner, self.room_around(owner))))
    }

    pub(super) fn pet_script(&self, owner: ActorId) -> Option<ScriptOwner> {
        self.pet(owner).map(|pet| ScriptOwner::Pet(pet.kind.clone()))
    }

    pub(crate) fn spell_hook(
        &mut self,
        hook: Hook<(ActorId, SpellTarget, i32)>,
        caster: ActorId,
        spell: &Spell,
        casting: &Casting,
    ) -> Option<bool> {
        let owner = ScriptOwner::Spell(spell.id.clone());
        if !self.defines(&owner, hook.name, None) {
            return None;
        }
        let mut targets = casting.targets.clone();
        targets.sort_by_key(|&it| self.state[it].player().is_none());
        let target = match spell.reach {
            Reach::Nobody => SpellTarget::Words(casting.words.clone()),
            Reach::One => SpellTarget::One(*targets.first()?),
            Reach::Side | Reach::Room => SpellTarget::Many(targets),
        };
        self.call_hook(&owner, hook, (caster, target, casting.level))
    }

    pub(crate) fn mob_is_scripted(&self, mob: ActorId) -> bool {
        self.mob_owner(mob).is_some_and(|owner| self.content.scripts.contains_key(&owner))
    }

    /// Calls a hook in a mob's script. It does nothing for a player.
    pub(crate) fn mob_hook(
        &mut self,
        hook: Hook<MobArgs>,
        mob: ActorId,
        event: MobEvent,
    ) -> Option<bool> {
        let owner = self.mob_owner(mob).filter(|_| self.mob_defines(mob, hook.name))?;
        self.call_hook(&owner, hook, (MobObject(mob), self.room_around(mob), event))
    }

    /// An event that names its source, and nothing else yet.
    pub(crate) fn event_from(&self, source: ActorId) -> MobEvent {
        let (id, kind) = match &self.state[source].transient.kind {
            Kind::Player(player) => (player.user.0.into(), SourceType::User),
            Kind::Mob(mob) => (mob.instance.0, SourceType::Mob),
        };
        MobEvent { sourceId: id, sourceType: kind, ..MobEvent::default() }
    }

    /// Tells a mob what a player gave or showed it.
    pub(crate) fn gift_hook(
        &mut self,
        hook: Hook<MobArgs>,
        mob: ActorId,
        giver: ActorId,
        item: Option<&Item>,
        gold: u64,
    ) -> Option<bool> {
        self.state[giver].player().filter(|_| item.is_none_or(Item::is_real))?;
        let (id, uses) = item.map_or((0, 0), |item| (item.id.0, self.uses_left(item)));
        let item = Gift { ItemId: id, Uses: uses }.into();
        self.mob_hook(hook, mob, MobEvent { item, gold: gold.into(), ..self.event_from(giver) })
    }

    /// Tells the mobs that brought a player down. One that answers `true` speaks for its kind.
    pub(crate) fn player_downed_hooks(&mut self, player: ActorId, attackers: &[ActorId]) {
        let mut answered = Vec::new();
        for &attacker in attackers {
            let owner = self.mob_owner(attacker).filter(|owner| !answered.contains(owner));
            let Some(owner) = owner else { continue };
            let args = (MobObject(attacker), player, self.room_around(attacker));
            if self.mob_defines(attacker, mob::onPlayerDowned.name)
                && self.call_hook(&owner, mob::onPlayerDowned, args) == Some(true)
            {
                answered.push(owner);
            }
        }
    }

    pub(crate) fn buff_hook(
        &mut self,
        hook: Hook<(ActorId, u32)>,
        buff: BuffId,
        actor: ActorId,
        triggers_left: u32,
    ) {
        let owner = ScriptOwner::Buff(buff);
        if self.state.is_present(actor) && self.defines(&owner, hook.name, None) {
            self.call_hook(&owner, hook, (actor, triggers_left));
        }
    }

    pub(crate) fn mob_defines(&mut self, mob: ActorId, hook: &str) -> bool {
        self.mob_owner(mob)
            .is_some_and(|owner| self.defines(&owner, hook, Some(self.actor_value(mob))))
    }

    pub(super) fn room_defines(&mut self, room: RoomId, hook: &str) -> bool {
        let subject = RoomObject(room).into_value(self);
        self.defines(&ScriptOwner::Room(room), hook, Some(subject))
    }

    /// Whose script a mob runs. A sample runs none.
    pub(crate) fn mob_owner(&self, mob: ActorId) -> Option<ScriptOwner> {
        let template = &self.real_mob(mob)?.template;
        Some(ScriptOwner::Mob(template.id, template.script_tag.clone()))
    }

    pub(super) fn room_around(&self, actor: ActorId) -> RoomObject {
        RoomObject(self.state[actor].room())
    }
}
