//! Actor methods for spells, forms, servants and parties.

use std::collections::BTreeMap;

use chitter_content::{MobId, RaceId};

use super::{
    Fallible,
    arguments::Word,
    global,
    party::{PartyObject, Scope},
    row::methods,
};
use crate::{
    Game,
    script::PetObject,
    state::ActorId,
    systems::{charm, party},
};

methods!(
    /// Whether it knows a spell that is not disabled.
    fn HasSpell(game: &Game, actor: ActorId, spell_id: Word) -> bool {
        game.state[actor].durable.spells.get(&*spell_id).is_some_and(|&casts| casts > 0)
    }

    /// For each spell, 1 more than the times that it has worked; below 0 if disabled.
    fn GetSpells(game: &Game, actor: ActorId) -> BTreeMap<String, i32> {
        game.state[actor].durable.spells.clone()
    }

    /// Teaches a spell. Says whether it is new. The id is not checked.
    #[tags(Party)]
    fn LearnSpell(game: &mut Game, actor: ActorId, spell_id: Word) -> bool {
        let is_new = !game.state[actor].durable.spells.contains_key(&*spell_id);
        game.state.durable_mut(actor).spells.entry(spell_id.0).or_insert(1);
        is_new
    }

    /// Takes a spell away. Says whether the actor had it.
    fn UnLearnSpell(game: &mut Game, actor: ActorId, spell_id: Word) -> bool {
        game.state.durable_mut(actor).spells.remove(&*spell_id).is_some()
    }

    /// Undoes `DisableSpell`. Says whether the actor has the spell.
    fn EnableSpell(game: &mut Game, actor: ActorId, spell_id: Word) -> bool {
        set_sign(game, actor, &spell_id, 1)
    }

    /// Keeps a spell from being cast. Says whether the actor has it.
    fn DisableSpell(game: &mut Game, actor: ActorId, spell_id: Word) -> bool {
        set_sign(game, actor, &spell_id, -1)
    }

    /// Lends it another race's body until that is reverted. Gear that no longer fits goes to the
    /// pack. False if there is no such race.
    fn ApplyFormChange(game: &mut Game, actor: ActorId, race_id: RaceId) -> bool {
        let race = Some(race_id).filter(|race| game.content.races.contains_key(race));
        if race.is_some() {
            game.take_form(actor, race);
        }
        race.is_some()
    }

    /// Gives back its own body. Says whether it had another.
    fn RevertFormChange(game: &mut Game, actor: ActorId) -> bool {
        game.take_form(actor, None)
    }

    /// Whether it is in a borrowed body.
    fn IsFormChanged(game: &Game, actor: ActorId) -> bool {
        game.state[actor].vitals.form.is_some()
    }

    /// The name of its own race, whatever its form.
    fn GetTrueRace(game: &Game, actor: ActorId) -> String {
        game.race(game.state[actor].vitals.race).name.clone()
    }

    /// Whether a mob serves this player or, with no id, any player.
    fn IsCharmed(game: &Game, actor: ActorId, #[optional] user_id: i64) -> bool {
        master_id(game, actor).is_some_and(|master| [0, master.into()].contains(&user_id))
    }

    /// The id of the player whom a mob serves, or 0.
    fn GetCharmedUserId(game: &Game, actor: ActorId) -> u32 {
        master_id(game, actor).unwrap_or(0)
    }

    /// Makes a mob serve a player; with -1 rounds, for good. When that ends, it puts down what it
    /// gained in service and runs the command.
    fn CharmSet(
        game: &mut Game,
        actor: ActorId,
        user_id: i64,
        rounds: i64,
        #[optional] revert_command: &str,
    ) -> Fallible {
        let master = global::user(game, user_id).ok_or("that player is not in the world")?;
        game.state[actor].mob().ok_or("only a mob can be charmed")?;
        charm::bind(game, actor, master, u64::try_from(rounds).ok(), revert_command);
        Ok(())
    }

    /// Ends a mob's charm, and does nothing else: its revert command is not run.
    fn CharmRemove(game: &mut Game, actor: ActorId) {
        game.state.set_charm(actor, None);
    }

    /// Ends a mob's charm, and queues its revert command.
    fn CharmExpire(game: &mut Game, actor: ActorId) {
        charm::release(game, actor);
    }

    /// How many mobs serve this player.
    fn GetCharmCount(game: &Game, actor: ActorId) -> usize {
        game.servants(actor).len()
    }

    /// How many mobs they may hire or tame: 1 more than their `tame` skill.
    fn GetMaxCharmCount(game: &Game, actor: ActorId) -> usize {
        game.most_servants(actor)
    }

    /// Whether it is a mob of a tameable race, with no shop and no script.
    fn IsTameable(game: &Game, actor: ActorId) -> bool {
        game.is_tameable(actor)
    }

    /// This actor's percent chance of taming a mob.
    fn GetChanceToTame(game: &Game, actor: ActorId, mob: ActorId) -> i32 {
        game.chance_to_tame(actor, mob)
    }

    /// Its bonus to taming, by `mobid`.
    fn GetTameMastery(game: &Game, actor: ActorId) -> BTreeMap<String, i32> {
        let mastery = game.state[actor].durable.mastery.iter();
        mastery.map(|(mob, &level)| (mob.to_string(), level)).collect()
    }

    /// Sets its bonus to taming one kind of mob.
    fn SetTameMastery(game: &mut Game, actor: ActorId, mob_id: MobId, level: i32) {
        game.state.durable_mut(actor).mastery.insert(mob_id, level);
    }

    /// A player's pet, even while it is missing.
    fn GetPet(game: &Game, actor: ActorId) -> Option<PetObject> {
        game.state[actor].durable.pet.is_some().then_some(PetObject { owner: actor })
    }

    /// The actor, its party or its master's, and their charmed mobs.
    fn GetParty(game: &Game, actor: ActorId, #[optional] exclude_self: bool) -> PartyObject {
        PartyObject::new(game, actor, Scope::All, exclude_self)
    }

    /// Those of `GetParty` who are in the actor's room.
    fn GetPartyPresent(game: &Game, actor: ActorId, #[optional] exclude_self: bool) -> PartyObject {
        PartyObject::new(game, actor, Scope::Present, exclude_self)
    }

    /// Those of `GetParty` who are elsewhere.
    fn GetPartyMissing(game: &Game, actor: ActorId) -> PartyObject {
        PartyObject::new(game, actor, Scope::Missing, true)
    }

    /// The actor's party, with this one and their charmed mobs; empty with no party.
    fn GetPartyMembers(game: &Game, actor: ActorId) -> Vec<ActorId> {
        let is_in_one = party::members(game, game.master_or_self(actor)).is_some();
        if is_in_one { party::side(game, actor) } else { Vec::new() }
    }
);

fn master_id(game: &Game, mob: ActorId) -> Option<u32> {
    game.state[mob].durable.charm.as_ref().map(|charm| charm.master.0)
}

/// A spell is off while its count of casts is below zero. Says whether the actor has the spell.
fn set_sign(game: &mut Game, actor: ActorId, spell: &str, sign: i32) -> bool {
    let casts = game.state.durable_mut(actor).spells.get_mut(spell);
    casts.map(|casts| *casts = casts.abs() * sign).is_some()
}
