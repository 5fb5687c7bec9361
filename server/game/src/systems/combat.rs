//! Who is fighting whom, and each fighter's turn.

use chitter_content::{Exit, Stat, Visibility, buff_flag};
use chitter_text::{Tone, text};

use super::{buffs, death, mobs, strikes, travel};
use crate::{Game, agenda::FollowUp, formulas, output::To, state::ActorId, words::command};

impl Game {
    /// Whom the actor is attacking, if they are still there to be hit.
    pub(crate) fn foe(&self, actor: ActorId) -> Option<ActorId> {
        self.world[actor].mind.target.filter(|&foe| self.can_be_hit_by(foe, actor))
    }

    pub(crate) fn attackers(&self, actor: ActorId) -> impl Iterator<Item = ActorId> {
        self.world.others(actor).filter(move |&other| self.foe(other) == Some(actor))
    }

    pub(crate) fn is_fighting(&self, actor: ActorId) -> bool {
        self.foe(actor).is_some() || self.attackers(actor).next().is_some()
    }

    pub(crate) fn can_be_hit_by(&self, target: ActorId, attacker: ActorId) -> bool {
        self.world.is_present(target)
            && self.world[target].room() == self.world[attacker].room()
            && self.world[target].is_standing()
            && self.world[attacker].is_standing()
    }
}

/// Starts an attack. The first blow falls in the next round.
pub(crate) fn engage(game: &mut Game, attacker: ActorId, target: ActorId) {
    let is_barred = || {
        game.has_flag(attacker, buff_flag::NO_COMBAT) || game.has_flag(target, buff_flag::PROTECTED)
    };
    if !game.can_be_hit_by(target, attacker) || is_barred() {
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
    let room = game.world[attacker].room();
    game.send(To::RoomExcept(room, &[attacker, target]), text![who, " attacks ", whom, "!"]);

    game.world.mind_mut(attacker).fleeing = false;
    take_aim(game, attacker, target);
    provoke(game, attacker, target);
}

/// Ends every fight that the actor is in.
pub(crate) fn disengage(game: &mut Game, actor: ActorId) {
    let aiming = |&other: &ActorId| game.world[other].mind.target == Some(actor);
    for other in game.world.others(actor).filter(aiming).collect::<Vec<_>>() {
        game.world.mind_mut(other).target = None;
        game.agenda.follow_up(FollowUp::FoeLost(other));
    }
    let mind = game.world.mind_mut(actor);
    mind.target = None;
    mind.fleeing = false;
}

/// One round of fighting, if the actor is in a fight.
pub(crate) fn take_turn(game: &mut Game, actor: ActorId) {
    if game.world[actor].mind.fleeing {
        return flee(game, actor);
    }
    if game.world[actor].mind.target.is_none() {
        return;
    }
    turn_to_next(game, actor);
    let Some(foe) = game.foe(actor) else { return };
    if game.has_flag(actor, buff_flag::NO_COMBAT) || mobs::use_combat_command(game, actor) {
        return;
    }
    provoke(game, actor, foe);
    let blows = strikes::strike(game, actor, foe);
    if blows.damage > 0 {
        game.add_health(foe, -blows.damage);
        let details = [("damage", blows.damage.into()), ("crit", blows.critical.into())];
        game.mob_hook("onHurt", foe, Some(actor), details);
    }
    if game.world.is_present(foe) && !game.world[foe].is_standing() {
        death::fall(game, foe, Some(actor));
    }
}

/// If a fighter's foe is gone, has them take on whoever else is attacking them.
pub(crate) fn turn_to_next(game: &mut Game, actor: ActorId) {
    if game.foe(actor).is_some() {
        return;
    }
    game.world.mind_mut(actor).target = None;
    let Some(next) = game.attackers(actor).next() else { return };
    game.tell(actor, text!["You turn to face ", game.the(next), "."]);
    take_aim(game, actor, next);
}

fn take_aim(game: &mut Game, attacker: ActorId, target: ActorId) {
    let mind = game.world.mind_mut(attacker);
    mind.target = Some(target);
    if let Some(mob) = mind.mob_mut() {
        mob.errand = None;
    }
    for fighter in [attacker, target] {
        game.world.mind_mut(fighter).resting = false;
        buffs::cancel_flagged(game, fighter, buff_flag::CANCEL_ON_COMBAT);
    }
}

/// A mob that is attacked fights back, remembers by whom, and sets its groups against them.
fn provoke(game: &mut Game, attacker: ActorId, target: ActorId) {
    let Some(template) = game.world[target].mob().map(|mob| mob.template.clone()) else { return };
    if game.foe(target).is_none() && !game.has_flag(target, buff_flag::NO_COMBAT) {
        take_aim(game, target, attacker);
    }
    let Some(user) = game.world[attacker].user() else { return };
    let round = game.clock.round;
    if let Some(mob) = game.world.mind_mut(target).mob_mut() {
        mob.note_attacker(user, round);
    }
    let perception = u64::try_from(game.stat(attacker, Stat::Perception)).unwrap_or(0);
    let until = round + game.rules.grudge_rounds.saturating_sub(perception);
    let grudges = &mut game.world.body_mut(attacker).grudges;
    grudges.retain(|_, until| *until > round);
    grudges.extend(template.groups.iter().map(|group| (group.clone(), until)));
}

/// The exits that someone in a panic might take.
pub(crate) fn escapes(game: &Game, actor: ActorId) -> Vec<Exit> {
    let exits = game.here(actor).exits.iter();
    exits.filter(|exit| exit.visibility == Visibility::Open).cloned().collect()
}

fn flee(game: &mut Game, actor: ActorId) {
    game.world.mind_mut(actor).fleeing = false;
    if !game.is_fighting(actor) {
        return game.tell(actor, "There is nothing left to flee from.");
    }
    let speed = game.stat(actor, Stat::Speed);
    for attacker in game.attackers(actor).collect::<Vec<_>>() {
        if !game.chance.percent(formulas::speed_contest(speed, game.stat(attacker, Stat::Speed))) {
            let news = text![
                game.the(attacker),
                " cuts off your escape! Type ",
                command("flee"),
                " to try again."
            ];
            return game.tell(actor, Tone::Alert.paint(news));
        }
    }
    let escapes = escapes(game, actor);
    if let Some(exit) = game.chance.pick(&escapes) {
        game.tell(actor, text!["You break away and flee: ", Tone::Exit.paint(&exit.name), "!"]);
        travel::step(game, actor, exit, "flees");
    }
}
