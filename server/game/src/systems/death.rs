//! Falling, dying, loot and the XP for a kill.

use std::mem;

use chitter_content::{Skill, Slot, When, buff_flag};
use chitter_text::{Tone, text};

use super::{
    belongings, buffs, charm, combat, copies, gifts, levelling, lives, outfitting, party, quests,
    spawning, travel,
};
use crate::{
    Fall, Game, Output,
    formulas::{self, XpScale},
    output::To,
    script::hooks::{self, MobEvent},
    state::{ActorId, Corpse, FloorItem, Item},
    words::{command, gold, tally},
};

/// Deals with an actor who has just run out of health.
pub(crate) fn fall(game: &mut Game, actor: ActorId, killer: Option<ActorId>) {
    if !game.state[actor].transient.collapsed
        && game.user_hook(hooks::user::onDying, actor) == Some(true)
    {
        return;
    }
    let faller = &game.state[actor];
    if faller.player().is_some()
        && !faller.transient.collapsed
        && !game.has_flag(actor, buff_flag::REVIVE_ON_DEATH)
    {
        let killer = killer.map(|killer| game.name(killer).to_string());
        game.output.push(Output::Fell(Fall { room: faller.room(), killer }));
    }
    if is_past_saving(game, actor) {
        return die(game, actor, killer);
    }
    let attackers: Vec<ActorId> = game
        .state
        .others(actor)
        .filter(|&id| game.state[id].transient.target == Some(actor))
        .collect();
    combat::disengage(game, actor);
    let transient = game.state.transient_mut(actor);
    (transient.collapsed, transient.resting, transient.felled_by) = (true, false, killer);
    let advice =
        text!["You collapse, bleeding. Hope for help, or type ", command("suicide"), " to let go."];
    game.tell(actor, Tone::Damage.paint(advice));
    game.send(To::Around(actor), text![game.the(actor), " collapses, bleeding."]);
    game.player_downed_hooks(actor, &attackers);
}

pub(crate) fn is_past_saving(game: &Game, actor: ActorId) -> bool {
    let actor = &game.state[actor];
    actor.vitals.health <= if actor.player().is_some() { game.rules.death_health } else { 0 }
}

pub(crate) fn die(game: &mut Game, actor: ActorId, killer: Option<ActorId>) {
    if game.user_hook(hooks::user::onDie, actor) == Some(true) {
        return;
    }
    if buffs::cancel_flagged(game, actor, buff_flag::REVIVE_ON_DEATH) {
        game.set_health(actor, i32::MAX);
        return game.narrate(actor, ("rise", "rises"), text![" again, whole!"]);
    }
    if game.rules.has_corpses {
        leave_corpse(game, actor);
    }
    game.send(To::Around(actor), Tone::Alert.paint(text![game.the(actor), " dies."]));
    if game.state[actor].mob().is_some() {
        mob_dies(game, actor);
    } else {
        player_dies(game, actor, killer);
    }
}

fn leave_corpse(game: &mut Game, actor: ActorId) {
    let (room, round) = (game.state[actor].room(), game.state.clock.round);
    let until_round = game.round_of(When::After(game.rules.period(game.rules.corpse_time)));
    let corpse = Corpse { of: game.name(actor).to_string().into(), until_round };
    let corpses = &mut game.state.room_transient_mut(room).corpses;
    corpses.retain(|corpse| corpse.until_round > round);
    corpses.push(corpse);
}

fn mob_dies(game: &mut Game, actor: ActorId) {
    let Some(mob) = game.state[actor].mob() else { return };
    let drop_chance = mob.template.drop_chance;
    let attackers: Vec<ActorId> = mob
        .attackers(game.state.clock.round)
        .iter()
        .filter_map(|&it| game.state.user(it))
        .collect();
    combat::disengage(game, actor);
    if !game.has_flag(actor, buff_flag::PERMA_GEAR) {
        outfitting::settle_before_drop(game, actor);
        gifts::take_off_gifts(game, actor);
        drop_belongings(game, actor, 100, drop_chance);
    }
    spawning::despawn(game, actor);
    if !game.state[actor].durable.is_sample {
        reward(game, actor, &attackers);
    }
    for &attacker in &attackers {
        let event = MobEvent { attackerCount: attackers.len().into(), ..game.event_from(attacker) };
        game.mob_hook(hooks::mob::onDie, actor, event);
    }
}

fn player_dies(game: &mut Game, actor: ActorId, killer: Option<ActorId>) {
    let news = match killer {
        Some(killer) => text!["You have been killed by ", game.a(killer), "."],
        None => text!["You have died."],
    };
    game.tell(actor, Tone::Damage.paint(game.banner(actor, news)));
    game.state.durable_mut(actor).deaths += 1;
    game.note(
        actor,
        "death",
        killer.map_or("Died.".to_owned(), |it| format!("Killed by {}.", game.tagged_name(it))),
    );
    let transient = &game.state[actor].transient;
    let victor = killer
        .or(transient.felled_by.filter(|&it| transient.collapsed && game.state.is_present(it)));
    let victor = victor.map(|it| game.master_or_self(it));
    if let Some(victor) = victor.filter(|&it| game.state[it].player().is_some()) {
        super::achievements::count_player_kill(game, victor, actor);
    }
    if !game.is_visiting_closed_zone(actor) {
        pay_for_death(game, actor);
    }
    buffs::cancel(game, actor, |buff| !buff.flags.is_empty());
    game.state.vitals_mut(actor).grudges.clear();
    let health = i64::from(game.max_health(actor)) * i64::from(game.rules.revive_percent) / 100;
    game.set_health(actor, i32::try_from(health).unwrap_or(i32::MAX).max(1));
    game.set_mana(actor, 0);
    let afterlife = copies::afterlife(game);
    travel::put(game, actor, afterlife);
    charm::gather(game, actor, &game.servants(actor));
    game.send(To::Around(actor), text![game.the(actor), " returns from the dead."]);
    travel::show_arrival(game, actor);
}

/// Takes from a player what the rules say that a death costs.
fn pay_for_death(game: &mut Game, actor: ActorId) {
    let is_spared = game.state[actor].durable.level <= game.rules.protected_level
        || game.has_flag(actor, buff_flag::PERMA_GEAR);
    if !is_spared && !lives::survives(game, actor) {
        let durable = game.state.durable_mut(actor);
        durable.pack.extend(durable.pet.iter_mut().flat_map(|pet| mem::take(&mut pet.items)));
        // A bag that never comes off ends with the character.
        let bound = durable.worn.values_mut().filter(|it| it.is_bound);
        durable.pack.extend(bound.flat_map(Item::take_contents));
        drop_belongings(game, actor, 100, 100);
        return lives::begin_again(game, actor);
    }
    // Nobody could come back for items that were dropped in a private copy of a room.
    let room = game.state[actor].room();
    if is_spared || game.source(room) != room {
        game.tell(actor, "You keep everything that you carried.");
    } else {
        let chance = game.rules.death_drop_chance;
        drop_belongings(
            game,
            actor,
            if game.rules.death_drops_pack { 100 } else { chance },
            chance,
        );
    }
    if !is_spared {
        levelling::lose_xp(game, actor);
    }
}

/// Drops all gold, and each carried and each worn item at its percent chance.
fn drop_belongings(game: &mut Game, actor: ActorId, carried: u32, worn: u32) {
    let room = game.state[actor].room();
    let durable = &game.state[actor].durable;
    let gear = Vec::from_iter(durable.worn.iter().map(|(&slot, item)| (slot, item.is_bound)));
    let places: Vec<usize> =
        (0..durable.pack.len()).filter(|_| game.state.chance.percent(carried)).collect();
    let falls = |&(_, is_bound): &(Slot, bool)| game.state.chance.percent(worn) && !is_bound;
    let slots: Vec<Slot> = gear.into_iter().filter(falls).map(|(slot, _)| slot).collect();
    let mut items: Vec<Item> = belongings::lose(game, actor, &places);
    let durable = game.state.durable_mut(actor);
    items.extend(slots.iter().filter_map(|slot| durable.worn.remove(slot)));
    let coins = mem::take(&mut durable.gold);
    buffs::match_innate(game, actor);

    let names = items.iter().map(|item| game.item_name(item));
    let loot = tally(names.chain((coins > 0).then(|| gold(coins))));
    if !loot.is_empty() {
        belongings::leave(game, actor, room, items.into_iter().map(FloorItem::dropped));
        belongings::leave_gold(game, actor, None, coins);
        game.tell(actor, text!["Where you fell, you leave behind: ", &loot, "."]);
        game.send(To::Around(actor), text![game.the(actor), " drops: ", loot, "."]);
    }
}

/// Shares out a kill's XP. The shares of a party's members are pooled and divided among the whole
/// party.
fn reward(game: &mut Game, victim: ActorId, attackers: &[ActorId]) {
    let Some(template) = game.state[victim].mob().map(|mob| mob.template.clone()) else { return };
    let (level, alignment) =
        (game.state[victim].durable.level, game.state[victim].vitals.alignment);
    let threshold = || {
        formulas::xp_to_leave(level - 1, XpScale::new(&game.rules, game.race_of(victim).xp_scale))
    };
    let stated = template.stated.as_ref().and_then(|it| it.xp);
    let worth = stated.unwrap_or_else(|| template.experience_reward.unwrap_or_else(threshold) / 90);
    let bonus = if game.state[victim].vitals.is_elite { game.rules.elite_xp_percent } else { 0 };
    let worth = worth.saturating_add(worth.saturating_mul(bonus).div_ceil(100));
    let spread = if stated.is_some() { 0 } else { i64::try_from(worth / 100).unwrap_or(0).max(1) };
    let levels = attackers.iter().map(|&attacker| game.state[attacker].durable.level).sum();

    let mut pools: Vec<(Vec<ActorId>, u64)> = Vec::new();
    for &attacker in attackers {
        let luck = spread * i64::from(game.state.chance.between(-1, 1));
        let mut share = (worth / attackers.len() as u64).saturating_add_signed(luck);
        let members = party::members(game, attacker).unwrap_or_else(|| {
            if stated.is_none() {
                share = (share as f64 * formulas::xp_level_factor(level, levels)).ceil() as u64;
            }
            vec![attacker]
        });
        match pools.iter_mut().find(|pool| pool.0 == members) {
            Some(pool) => pool.1 += share,
            None => pools.push((members, share)),
        }
        *game.state.durable_mut(attacker).kills.entry(template.id).or_default() += 1;
        if game.skill(attacker, Skill::Tame) > 0 && game.race_of(victim).tameable {
            *game.state.durable_mut(attacker).mastery.entry(template.id).or_default() += 1;
        }
        let shift = formulas::alignment_shift(game.state[attacker].vitals.alignment, alignment);
        game.shift_alignment(attacker, shift);
    }
    for (members, pool) in pools {
        for &member in &members {
            levelling::grant_xp(game, member, pool / members.len() as u64);
            quests::note_kill(game, member, template.id);
        }
    }
}
