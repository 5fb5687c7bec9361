//! Parties: a live view of an actor's side, whose methods are those of each member.

use super::{Args, Handle, Method, Receiver, Reply, Value, method, reply};
use crate::{Game, state::ActorId, systems::party};

/// The Actor methods that a Party calls on each of its members.
pub(super) const FOR_EACH: [&str; 24] = [
    "AddEventLog",
    "AddGold",
    "AddHealth",
    "AddMana",
    "CancelBuffWithFlag",
    "ChangeAlignment",
    "Command",
    "GiveBuff",
    "GiveExtraLife",
    "GiveQuest",
    "GiveStatPoints",
    "GiveTrainingPoints",
    "GrantXP",
    "LearnSpell",
    "MarkVisitedRoom",
    "MarkVisitedZone",
    "MoveRoom",
    "RemoveBuff",
    "SendText",
    "SetAdjective",
    "SetHealth",
    "SetResetRoomId",
    "TimerSet",
    "TrainSkill",
];

pub(super) const METHODS: &[Method<Handle>] = &[method("GetMembers", &[], |game, view, _| {
    Ok(members(game, view).into_iter().map(|it| game.actor_value(it)).collect())
})];

#[derive(Clone, Copy)]
pub(super) enum Scope {
    All,
    Present,
    Missing,
}

/// A handle holds the actor's id, whether they are left out, and the scope.
pub(super) fn view(game: &Game, actor: ActorId, scope: Scope, without_self: bool) -> Reply {
    let id = game.actor_number(actor) << 3 | i64::from(without_self) << 2 | scope as i64;
    reply(Value::Handle(Handle { kind: Receiver::Party, id }))
}

fn members(game: &Game, view: Handle) -> Vec<ActorId> {
    let Some(actor) = game.actor_with_id(view.id >> 3) else { return Vec::new() };
    let mut members = party::side(game, actor);
    members.retain(|&it| {
        let is_present = game.state[it].room() == game.state[actor].room();
        let is_in_scope =
            [true, is_present, !is_present].get((view.id & 3) as usize) == Some(&true);
        is_in_scope && (it != actor || view.id & 4 == 0)
    });
    members
}

pub(super) fn for_each(
    game: &mut Game,
    view: Handle,
    method: &Method<ActorId>,
    args: Args<'_>,
) -> Reply {
    for member in members(game, view) {
        (method.run)(game, member, args)?;
    }
    reply(())
}
