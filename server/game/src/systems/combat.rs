//! Who is fighting whom, and each fighter's turn.

use chitter_content::{Blow, RoomId, Slot, Stat, buff_flag};
use chitter_text::{Tone, text};

use super::{
    access::{harming, moving},
    attacks, buffs, combat_messages, death, magic, mobs, travel,
};
use crate::{
    Game, formulas,
    script::hooks::{self, MobEvent},
    state::{ActorId, FollowUp},
    words::command,
};

impl Game {
    /// The actor's target, if the target is still there to be hit.
    pub(crate) fn foe(&self, actor: ActorId) -> Option<ActorId> {
        self.state[actor].transient.target.filter(|&foe| self.can_be_hit_by(foe, actor))
    }

    pub(crate) fn attackers(&self, actor: ActorId) -> impl Iterator<Item = ActorId> {
        let is_attacker = move |other| self.state.has(other) && self.foe(other) == Some(actor);
        // Every prompt asks this, so the usual case must not scan everyone in a crowded room.
        let has_any = self.state[actor].transient.targeted_by.iter().copied().any(is_attacker);
        let others = has_any.then(|| self.state.others(actor)).into_iter().flatten();
        others.filter(move |&other| is_attacker(other))
    }

    pub(crate) fn aim(&mut self, attacker: ActorId, target: ActorId) {
        self.state.transient_mut(attacker).target = Some(target);
        let mut targeted_by = std::mem::take(&mut self.state.transient_mut(target).targeted_by);
        let state = &self.state;
        targeted_by.retain(|&it| {
            it != attacker && state.has(it) && state[it].transient.target == Some(target)
        });
        targeted_by.push(attacker);
        self.state.transient_mut(target).targeted_by = targeted_by;
    }

    pub(crate) fn is_fighting(&self, actor: ActorId) -> bool {
        self.foe(actor).is_some() || self.attackers(actor).next().is_some()
    }

    pub(crate) fn is_calm(&self, room: RoomId) -> bool {
        self.state.room(room).actors().iter().all(|&it| self.foe(it).is_none())
    }

    pub(crate) fn can_be_hit_by(&self, target: ActorId, attacker: ActorId) -> bool {
        self.state.is_present(target)
            && self.state[target].room() == self.state[attacker].room()
            && self.state[target].is_standing()
            && self.state[attacker].is_standing()
    }
}

/// Starts an attack, unless it is under way.
pub(crate) fn join(game: &mut Game, attacker: ActorId, target: ActorId) {
    if game.foe(attacker) != Some(target) {
        engage(game, attacker, target);
    }
}

/// Starts an attack. The first blow falls in the next round.
pub(crate) fn engage(game: &mut Game, attacker: ActorId, target: ActorId) {
    if !game.can_be_hit_by(target, attacker)
        || harming::why_cannot_harm(game, attacker, target).is_some()
    {
        return;
    }
    let taken_unawares = !game.is_fighting(target);
    let (who, whom) = (game.the(attacker), game.the(target));
    game.tell(attacker, text!["You attack ", &whom, "!"]);
    let mut warning = Tone::Damage.paint(text![&who, " attacks you!"]);
    if taken_unawares {
        warning.push(text![
            " Type ",
            command("attack"),
            " to fight back, or ",
            command("flee"),
            "."
        ]);
    }
    game.tell(target, warning);
    if game.is_watched(attacker) {
        let whom = game.the_as_seen_by_all(target);
        game.show_action(attacker, &[target], |who| text![who, " attacks ", &whom, "!"]);
    }

    let wind_up = wind_up(game, attacker);
    if wind_up > 0 {
        combat_messages::in_worlds_words(
            game,
            [attacker, target],
            weapon(game, attacker),
            Blow::Prepare,
            0,
        );
    }
    let transient = game.state.transient_mut(attacker);
    (transient.fleeing, transient.wind_up) = (false, wind_up);
    take_aim(game, attacker, target);
    provoke(game, attacker, target);
}

/// Ends every fight that the actor is in.
pub(crate) fn disengage(game: &mut Game, actor: ActorId) {
    let aiming = |&other: &ActorId| game.state[other].transient.target == Some(actor);
    for other in game.state.others(actor).filter(aiming).collect::<Vec<_>>() {
        game.state.transient_mut(other).target = None;
        game.state.agenda.follow_up(FollowUp::FoeLost(other));
    }
    if game.state.transient_mut(actor).casting.take().is_some() {
        game.tell(actor, Tone::Alert.paint("Your spell is broken off."));
    }
    let transient = game.state.transient_mut(actor);
    (transient.target, transient.fleeing, transient.is_backstabbing) = (None, false, false);
}

fn weapon(game: &Game, actor: ActorId) -> Option<chitter_content::ItemId> {
    game.state[actor].durable.worn.get(&Slot::Weapon).map(|item| item.id)
}

/// The rounds that pass before each of the actor's attacks.
fn wind_up(game: &Game, actor: ActorId) -> u32 {
    let held =
        [Slot::Weapon, Slot::Offhand].into_iter().filter_map(|slot| game.gear_in(actor, slot));
    held.map(|item| item.wait_rounds).sum()
}

/// Whether a fighting player's health is below their `wimpy` setting, and they have a way to flee.
fn loses_nerve(game: &Game, actor: ActorId) -> bool {
    let limit = game.option(actor, "wimpy").and_then(|percent| percent.parse().ok());
    limit.is_some_and(|limit| game.health_percent(actor) < limit)
        && game.is_fighting(actor)
        && !moving::escapes(game, actor).is_empty()
}

/// Runs the actor's round of fighting, if it is in a fight.
pub(crate) fn take_turn(game: &mut Game, actor: ActorId) {
    if game.state[actor].transient.fleeing || loses_nerve(game, actor) {
        return flee(game, actor);
    }
    if game.state[actor].transient.target.is_some() && game.fight_hook(actor) {
        return;
    }
    if magic::take_turn(game, actor) || game.state[actor].transient.target.is_none() {
        return;
    }
    turn_to_next(game, actor);
    let Some(foe) = game.foe(actor) else { return };
    if harming::why_cannot_fight(game, actor).is_some() {
        // A fight that peace has overtaken must end, or nobody could walk away from it.
        if let Some(peace) = harming::why_peace_reigns(game.here(actor)) {
            game.tell(actor, peace);
            game.state.transient_mut(actor).target = None;
        }
        return;
    } else if mobs::use_combat_command(game, actor) {
        return;
    }
    if let Some(protection) = harming::why_target_is_safe(game, actor, foe) {
        game.tell(actor, protection);
        game.state.transient_mut(actor).target = None;
    } else if !game.notices(actor, foe) {
        game.tell(actor, text!["You have lost sight of ", game.the(foe), "."]);
        game.state.transient_mut(actor).target = None;
    } else if let Some(left) = game.state[actor].transient.wind_up.checked_sub(1) {
        game.state.transient_mut(actor).wind_up = left;
        combat_messages::in_worlds_words(game, [actor, foe], weapon(game, actor), Blow::Wait, 0);
    } else {
        game.state.transient_mut(actor).wind_up = wind_up(game, actor);
        provoke(game, actor, foe);
        hit(game, actor, foe);
    }
}

/// Strikes one round's blows, and deals with the damage and any death.
pub(crate) fn hit(game: &mut Game, actor: ActorId, foe: ActorId) {
    disturb(game, [actor, foe]);
    let blows = attacks::strike(game, actor, foe);
    if blows.damage > 0 {
        game.add_health(foe, -blows.damage);
        attacks::wear_shield(game, foe, blows.critical);
        let (damage, crit) = (blows.damage.into(), blows.critical.into());
        game.mob_hook(hooks::mob::onHurt, foe, MobEvent { damage, crit, ..game.event_from(actor) });
    }
    if game.state.is_present(foe) && !game.state[foe].is_standing() {
        death::fall(game, foe, Some(actor));
    }
}

/// If a fighter's foe is gone, turns the fighter on its next attacker.
pub(crate) fn turn_to_next(game: &mut Game, actor: ActorId) {
    if game.foe(actor).is_some() {
        return;
    }
    game.state.transient_mut(actor).target = None;
    let Some(next) = game.attackers(actor).next() else { return };
    game.tell(actor, text!["You turn to face ", game.the(next), "."]);
    take_aim(game, actor, next);
}

fn take_aim(game: &mut Game, attacker: ActorId, target: ActorId) {
    game.aim(attacker, target);
    if let Some(mob) = game.state.transient_mut(attacker).mob_mut() {
        (mob.help_call, mob.dialogue) = (None, None);
    }
    disturb(game, [attacker, target]);
}

/// Ends the fighters' rest, and their buffs that combat cancels.
fn disturb(game: &mut Game, fighters: [ActorId; 2]) {
    for fighter in fighters {
        game.state.transient_mut(fighter).resting = false;
        buffs::cancel_flagged(game, fighter, buff_flag::CANCEL_ON_COMBAT);
    }
}

/// Gives a player, or a servant's master, a share in the XP for a mob.
pub(crate) fn credit(game: &mut Game, attacker: ActorId, target: ActorId) {
    let (user, round) = (game.state[game.master_or_self(attacker)].user(), game.state.clock.round);
    if let Some((mob, user)) = game.state.transient_mut(target).mob_mut().zip(user) {
        mob.note_attacker(user, round);
    }
}

/// Makes an attacked mob fight back, note its attacker, and give its groups a grudge against them.
pub(crate) fn provoke(game: &mut Game, attacker: ActorId, target: ActorId) {
    let Some(template) = game.state[target].mob().map(|mob| mob.template.clone()) else { return };
    let is_free = game.foe(target).is_none() && harming::why_cannot_fight(game, target).is_none();
    if is_free && game.can_be_hit_by(attacker, target) {
        take_aim(game, target, attacker);
    } else if is_free && game.state[target].room() != game.state[attacker].room() {
        pursue(game, target, attacker, &template.angry_commands);
    }
    credit(game, attacker, target);
    if game.state[attacker].player().is_none() {
        return;
    }
    let round = game.state.clock.round;
    let perception = u64::try_from(game.stat(attacker, Stat::Perception)).unwrap_or(0);
    let until = round + game.rules.grudge_rounds.saturating_sub(perception);
    let grudges = game.state.vitals_part_mut(attacker, |it| &mut it.grudges);
    grudges.retain(|_, until| *until > round);
    grudges.extend(template.groups.iter().map(|group| (group.clone(), until)));
}

/// Sends a mob after someone who has hurt it from another room, ahead of the mob's queued commands.
fn pursue(game: &mut Game, mob: ActorId, quarry: ActorId, angry_commands: &[String]) {
    let anger = game.state.chance.pick(angry_commands).cloned().unwrap_or_default();
    let (room, name) = (game.state[quarry].room(), game.state[quarry].shorthand());
    game.state.agenda.follow_up_commands(mob, &format!("{anger};go {room};attack {name}"));
}

/// Reveals an actor who attacks from another room, so that the victim can find them.
pub(crate) fn break_cover(game: &mut Game, actor: ActorId) {
    buffs::cancel_flagged(game, actor, buff_flag::CANCEL_ON_COMBAT);
    buffs::cancel_flagged(game, actor, buff_flag::HIDDEN);
}

fn flee(game: &mut Game, actor: ActorId) {
    game.state.transient_mut(actor).fleeing = false;
    if !game.is_fighting(actor) {
        return game.tell(actor, "There is nothing left to flee from.");
    }
    let escapes = moving::escapes(game, actor);
    if escapes.is_empty() {
        return game.tell(actor, "There is no getting away.");
    }
    let speed = game.stat(actor, Stat::Speed);
    for attacker in game.attackers(actor).collect::<Vec<_>>() {
        if !game
            .state
            .chance
            .percent(formulas::speed_contest(speed, game.stat(attacker, Stat::Speed)))
        {
            let news = text![
                game.the(attacker),
                " cuts off your escape! Type ",
                command("flee"),
                " to try again."
            ];
            return game.tell(actor, Tone::Alert.paint(news));
        }
    }
    if let Some(exit) = game.state.chance.pick(&escapes).filter(|exit| game.may_pass(actor, exit)) {
        game.tell(actor, text!["You break away and flee: ", Tone::Exit.paint(&exit.name), "!"]);
        travel::step(game, actor, &game.servants_here(actor), exit, "flees");
    }
}
