//! Actor methods for spells, forms, servants and parties.

use chitter_content::{MobId, RaceId};

use super::{
    Method,
    Param::{Any, Bool, Int, Str},
    method,
    party::{self, Scope},
    reply,
};
use crate::{Game, script::handles::pet_value, state::ActorId, systems::charm};

pub(super) const METHODS: &[Method<ActorId>] = &[
    method("HasSpell", &[Str], |game, actor, args| {
        reply(game.state[actor].durable.spells.get(&args.word(0)).is_some_and(|&casts| casts > 0))
    }),
    method("GetSpells", &[], |game, actor, _| {
        Ok(game.state[actor]
            .durable
            .spells
            .iter()
            .map(|(id, &casts)| (id.clone(), casts.into()))
            .collect())
    }),
    method("LearnSpell", &[Str], |game, actor, args| {
        let is_new = !game.state[actor].durable.spells.contains_key(&args.word(0));
        game.state.durable_mut(actor).spells.entry(args.word(0)).or_insert(1);
        reply(is_new)
    }),
    method("UnLearnSpell", &[Str], |game, actor, args| {
        reply(game.state.durable_mut(actor).spells.remove(&args.word(0)).is_some())
    }),
    method("EnableSpell", &[Str], |game, actor, args| reply(enable(game, actor, &args.word(0), 1))),
    method("DisableSpell", &[Str], |game, actor, args| {
        reply(enable(game, actor, &args.word(0), -1))
    }),
    method("ApplyFormChange", &[Int], |game, actor, args| {
        let race = Some(RaceId(args.int(0))).filter(|race| game.content.races.contains_key(race));
        if race.is_some() {
            game.take_form(actor, race);
        }
        reply(race.is_some())
    }),
    method("RevertFormChange", &[], |game, actor, _| reply(game.take_form(actor, None))),
    method("IsFormChanged", &[], |game, actor, _| reply(game.state[actor].vitals.form.is_some())),
    method("GetTrueRace", &[], |game, actor, _| {
        reply(game.race(game.state[actor].vitals.race).name.as_str())
    }),
    method("IsCharmed", &[Int], |game, actor, args| {
        reply(master_id(game, actor).is_some_and(|id| [0, id.into()].contains(&args.long(0))))
    }),
    method("GetCharmedUserId", &[], |game, actor, _| reply(master_id(game, actor).unwrap_or(0))),
    method("CharmSet", &[Int, Int, Str], |game, actor, args| {
        let master =
            super::global::user(game, args.long(0)).ok_or("that player is not in the world")?;
        game.state[actor].mob().ok_or("only a mob can be charmed")?;
        charm::bind(game, actor, master, u64::try_from(args.long(1)).ok(), args.str(2));
        reply(())
    }),
    method("CharmRemove", &[], |game, actor, _| reply(drop(game.state.set_charm(actor, None)))),
    method("CharmExpire", &[], |game, actor, _| reply(charm::release(game, actor))),
    method("GetCharmCount", &[], |game, actor, _| reply(game.servants(actor).len())),
    method("GetMaxCharmCount", &[], |game, actor, _| reply(game.most_servants(actor))),
    method("IsTameable", &[], |game, actor, _| reply(game.is_tameable(actor))),
    method("GetChanceToTame", &[Any], |game, actor, args| {
        reply(game.chance_to_tame(actor, args.actor(game, 0)?))
    }),
    method("GetTameMastery", &[], |game, actor, _| {
        Ok(game.state[actor]
            .durable
            .mastery
            .iter()
            .map(|(mob, &level)| (mob.to_string(), level.into()))
            .collect())
    }),
    method("SetTameMastery", &[Int, Int], |game, actor, args| {
        game.state.durable_mut(actor).mastery.insert(MobId(args.int(0)), args.int(1));
        reply(())
    }),
    method("Pathing", &[], |game, actor, _| {
        reply(game.state[actor].mob().is_some_and(|it| it.path.is_some()))
    }),
    method("PathingAtWaypoint", &[], |game, actor, _| {
        reply(
            game.state[actor]
                .mob()
                .and_then(|it| it.path.as_ref())
                .is_some_and(|it| it.is_at_waypoint),
        )
    }),
    method("GetPet", &[], |game, actor, _| reply(pet_value(game, actor))),
    method("GetParty", &[Bool], |game, actor, args| {
        party::view(game, actor, Scope::All, args.bool(0))
    }),
    method("GetPartyPresent", &[Bool], |game, actor, args| {
        party::view(game, actor, Scope::Present, args.bool(0))
    }),
    method("GetPartyMissing", &[], |game, actor, _| party::view(game, actor, Scope::Missing, true)),
    method("GetPartyMembers", &[], |game, actor, _| {
        let is_in_one = crate::systems::party::members(game, game.principal(actor)).is_some();
        let members = crate::systems::party::side(game, actor).into_iter().filter(|_| is_in_one);
        Ok(members.map(|it| game.actor_value(it)).collect())
    }),
];

fn master_id(game: &Game, mob: ActorId) -> Option<u32> {
    game.state[mob].durable.charm.as_ref().map(|charm| charm.master.0)
}

/// A spell is off while its count of casts is below zero. Says whether the actor has it.
fn enable(game: &mut Game, actor: ActorId, spell: &str, sign: i32) -> bool {
    let casts = game.state.durable_mut(actor).spells.get_mut(spell);
    casts.map(|casts| *casts = casts.abs() * sign).is_some()
}
