//! The hooks by which mobs and rooms react to those who come, go, speak and fight.

use std::{collections::BTreeMap, mem};

use chitter_content::{RoomId, ScriptOwner};
use chitter_text::markup;

use super::{Hook, HookArgs, MobEvent, events::Fight, mob, room};
use crate::{
    Game,
    script::MobObject,
    state::{ActorId, Channel, FollowUp},
    systems::talk::Speech,
};

/// Scripts hear a remark and the replies to it, but no reply to a reply. So two mobs that answer
/// everything come to an end.
const DEEPEST_HEARD_REPLY: u8 = 1;

/// What `onFight` is told of the earlier rounds of each mob's fight.
#[derive(Clone, Default)]
pub(crate) struct Fights(BTreeMap<ActorId, FightSoFar>);

#[derive(Clone, Copy)]
struct FightSoFar {
    last_round: u64,
    rounds: u32,
    lowest_health: i32,
}

impl Game {
    /// Has the mobs in a room greet someone who has arrived there, perhaps from another room.
    pub(crate) fn arrival_hooks(&mut self, actor: ActorId, from: Option<RoomId>) {
        if self.is_unseen(actor) {
            return;
        }
        let is_player = self.state[actor].player().is_some();
        let way_back = |game: &Self| {
            let exit = game.here(actor).exits.iter().find(|exit| Some(exit.to) == from);
            exit.map(|exit| exit.name.clone()).unwrap_or_default()
        };
        if !is_player && self.may_have_hook(actor, mob::onArrive.name) {
            let args = (MobObject(actor), self.room_around(actor), &*way_back(self));
            self.call_mob(mob::onArrive, actor, args);
        }
        let greetings: &[_] = match is_player {
            true => &[(mob::onGreet, true), (mob::onGreetHidden, false)],
            false => &[(mob::onGreetMob, true)],
        };
        let room = self.room_around(actor);
        for &(hook, is_noticed) in greetings {
            for greeter in self.mobs_around(actor, hook.name) {
                if self.is_on_watch(greeter, actor) && self.notices(greeter, actor) == is_noticed {
                    self.call_mob(
                        hook,
                        greeter,
                        (MobObject(greeter), actor, room, &*way_back(self)),
                    );
                }
            }
        }
    }

    /// Asks the mobs in a player's room whether the player may take an exit.
    pub(super) fn mobs_let_pass(&mut self, user: ActorId, exit: &str) -> bool {
        let room = self.room_around(user);
        self.mobs_around(user, mob::onTryLeave.name).into_iter().all(|guard| {
            let args = (MobObject(guard), user, room, exit);
            !(self.is_on_watch(guard, user) && self.notices(guard, user))
                || self.call_mob(mob::onTryLeave, guard, args) != Some(false)
                    && self.state[user].room() == room.0
        })
    }

    /// Whether a mob greets and guards the room that `other` is in. A servant minds its master only.
    fn is_on_watch(&self, mob: ActorId, other: ActorId) -> bool {
        self.are_together(mob, other) && !self.is_charmed(mob)
    }

    pub(super) fn are_together(&self, one: ActorId, other: ActorId) -> bool {
        self.state.is_present(one)
            && self.state.is_present(other)
            && self.state[one].room() == self.state[other].room()
    }

    /// Tells the speaker's room and its mobs what was said or emoted there. With `only`, that actor
    /// alone has heard it.
    pub(crate) fn speech_hooks(&mut self, speech: Speech<'_>, only: Option<ActorId>) {
        let is_emote = speech.channel == Channel::Emote;
        let hook = if is_emote { mob::onEmote } else { mob::onHear };
        if self.scripts.replies > DEEPEST_HEARD_REPLY || !self.is_mentioned(hook.name) {
            return;
        }
        let (speaker, room) = (speech.speaker, self.room_around(speech.speaker));
        let words = &*markup::shield(&speech.words.to_string());
        if self.author(speaker).is_some() {
            // What was typed may have a name, or an order to a servant, before the words.
            self.quote(speaker, words);
        }
        let depth = self.scripts.replies + 1;
        let before = mem::replace(&mut self.scripts.replies, depth);
        if !is_emote
            && only.is_none()
            && self.mentions(&ScriptOwner::Room(room.0), room::onHear.name)
        {
            self.room_hook(room::onHear, room.0, (speaker, room, words));
        }
        for hearer in self.mobs_around(speaker, hook.name) {
            let is_meant = only.is_none_or(|it| it == hearer);
            if is_meant && self.are_together(hearer, speaker) && self.notices(hearer, speaker) {
                self.call_mob(hook, hearer, (MobObject(hearer), speaker, room, words));
            }
        }
        self.scripts.replies = before;
    }

    /// Calls a fighting mob's `onFight`. Returns whether that has used up the mob's turn.
    pub(crate) fn fight_hook(&mut self, actor: ActorId) -> bool {
        if !self.may_have_hook(actor, mob::onFight.name) {
            return false;
        }
        let Some(foe) = self.foe(actor) else { return false };
        let (round, health) = (self.state.clock.round, self.health_percent(actor) as i32);
        let is_called = !self.is_mob_waiting_in(actor, mob::onFight.name);
        let Fights(fights) = &mut self.scripts.fights;
        let is_going_on = |fight: &FightSoFar| fight.last_round + 1 >= round;
        if !fights.get(&actor).is_some_and(is_going_on) {
            fights.retain(|_, fight| is_going_on(fight));
        }
        let fresh = FightSoFar { last_round: round, rounds: 0, lowest_health: 100 };
        let so_far = fights.entry(actor).or_insert(fresh);
        (so_far.last_round, so_far.rounds) = (round, so_far.rounds + 1);
        let fight = Fight { round: so_far.rounds, health, lowestBefore: so_far.lowest_health };
        // A threshold that is passed while the hook waits must still be news to its next call.
        if is_called {
            so_far.lowest_health = so_far.lowest_health.min(health);
        }
        let args = (MobObject(actor), foe, self.room_around(actor), fight);
        self.call_mob(mob::onFight, actor, args) == Some(true) || !self.state.is_present(actor)
    }

    /// Queues a new mob's `onSpawn`.
    pub(crate) fn queue_spawn_hook(&mut self, actor: ActorId) {
        if self.may_have_hook(actor, mob::onSpawn.name) {
            self.state.agenda.follow_up(FollowUp::Spawned(actor));
        }
    }

    pub(crate) fn spawn_hook(&mut self, actor: ActorId) {
        if self.state.is_present(actor) {
            self.mob_hook(mob::onSpawn, actor, MobEvent::default());
        }
    }

    /// Whether the actor is a mob whose script mentions a hook.
    fn may_have_hook(&self, actor: ActorId, hook: &'static str) -> bool {
        self.state[actor].mob().is_some()
            && self.is_mentioned(hook)
            && self.mob_owner(actor).is_some_and(|owner| self.mentions(&owner, hook))
    }

    /// The other mobs in an actor's room whose scripts mention a hook.
    fn mobs_around(&self, actor: ActorId, hook: &'static str) -> Vec<ActorId> {
        if !self.is_mentioned(hook) {
            return Vec::new();
        }
        self.state.others(actor).filter(|&it| self.may_have_hook(it, hook)).collect()
    }

    fn call_mob<A: HookArgs>(&mut self, hook: Hook<A>, mob: ActorId, args: A) -> Option<bool> {
        let owner = self.mob_owner(mob).filter(|_| self.mob_defines(mob, hook.name))?;
        self.call_hook(&owner, hook, args)
    }
}
