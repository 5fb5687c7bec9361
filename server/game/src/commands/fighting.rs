//! Starting fights, sizing them up, getting out of them and getting over them.

use chitter_content::buff_flag;
use chitter_text::{Tone, text};

use super::{Command, Outcome, Refusal, refuse, someone};
use crate::{
    Game,
    output::To,
    state::ActorId,
    systems::{combat, party, strikes},
    words::command,
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "attack",
        attack,
        "attack WHO\nattack",
        "Fights a creature, a blow each round, until one of you falls or you flee. With no name, \
         it takes on whoever is fighting you or your party. 2.NAME is the second of that name.",
    )
    .aliases(&["a", "k", "kill", "fight", "hit"]),
    Command::new(
        "consider",
        consider,
        "consider WHO",
        "Estimates how a fight would go, as you are now.",
    )
    .aliases(&["con"])
    .for_players()
    .while_downed(),
    Command::new(
        "flee",
        flee,
        "flee",
        "Spends your next round trying to escape by any open exit. Each attacker gets a chance to \
         stop you, so leave before the crowd grows.",
    )
    .aliases(&["f"])
    .for_players(),
    Command::new(
        "rest",
        rest,
        "rest",
        "Sits you down to recover much faster, until you are well, move or are attacked.",
    )
    .for_players(),
    Command::new("stand", stand, "stand", "Ends a rest.").aliases(&["wake"]).for_players(),
];

fn attack(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let is_player = |id: ActorId| game.world[id].player().is_some();
    let is_fair_game = |other| !(is_player(actor) && is_player(other));
    let target = if rest.is_empty() {
        let side = party::members_or_self(game, actor);
        let against_us = |&other: &ActorId| game.foe(other).is_some_and(|foe| side.contains(&foe));
        let threat = game.foe(actor).or_else(|| game.attackers(actor).next());
        threat.or_else(|| game.world.others(actor).find(against_us)).ok_or(Refusal::Usage)?
    } else {
        // Of several with one name, someone who is attacked means the one that is attacking.
        let attacking = game.find_actor_where(actor, rest, |other| game.foe(other) == Some(actor));
        let plain_name = !rest.contains(['.', '#']);
        let named = game.find_actor_where(actor, rest, is_fair_game);
        let same_name = |it: &ActorId| {
            named.is_some_and(|named| game.world[named].body.name == game.world[*it].body.name)
        };
        match attacking.filter(|it| plain_name && same_name(it)).or(named) {
            Some(target) => target,
            None => someone(game, actor, rest)?,
        }
    };
    if !is_fair_game(target) {
        return refuse("Players cannot fight each other here.");
    }
    check_unprotected(game, target)?;
    if game.has_flag(actor, buff_flag::NO_COMBAT) {
        return refuse("You can't fight just now.");
    }
    if game.foe(actor) == Some(target) && !game.world[actor].mind.fleeing {
        return refuse(text!["You are already fighting ", game.the(target), "."]);
    }
    combat::engage(game, actor, target);
    let mut idle = party::companions_here(game, actor);
    idle.retain(|&companion| game.foe(companion).is_none());
    game.send(To::Each(&idle), text!["Type ", command("attack"), " to join in."]);
    Ok(())
}

fn check_unprotected(game: &Game, target: ActorId) -> Outcome {
    if game.has_flag(target, buff_flag::PROTECTED) {
        return refuse(text![game.the(target), " is not someone to fight."]);
    }
    Ok(())
}

fn consider(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let other = someone(game, actor, rest)?;
    check_unprotected(game, other)?;
    let rounds_to_beat = |winner, loser: ActorId| {
        f64::from(game.world[loser].body.health.max(1))
            / strikes::expected_damage(game, winner, loser).max(0.01)
    };
    let (tone, verdict) = match rounds_to_beat(other, actor) / rounds_to_beat(actor, other) {
        3.0.. => (Tone::Healing, "would be no trouble at all"),
        1.6.. => (Tone::Healing, "should be a fight that you win"),
        1.1.. => (Tone::Gold, "would be a close fight, leaning your way"),
        0.8.. => (Tone::Alert, "would be a toss-up"),
        0.4.. => (Tone::Damage, "would probably kill you"),
        _ => (Tone::Damage, "would certainly kill you"),
    };
    let level = game.world[other].estate.level;
    let mut view = text![game.the(other), " (level ", level, ") ", tone.paint(verdict), "."];
    let commands =
        game.world[other].mob().into_iter().flat_map(|mob| &mob.template.combat_commands);
    if commands.into_iter().any(|line| line.contains("callforhelp")) {
        view.push(
            Tone::Alert.paint(" That is if it fights alone, and it looks like one with friends."),
        );
    }
    game.tell(actor, view);
    Ok(())
}

fn flee(game: &mut Game, actor: ActorId, _: &str) -> Outcome {
    if !game.is_fighting(actor) {
        return refuse("You aren't in a fight.");
    }
    let held = [buff_flag::NO_GO, buff_flag::NO_FLEE].iter().any(|flag| game.has_flag(actor, flag));
    if held || combat::escapes(game, actor).is_empty() {
        return refuse("There is no getting away.");
    }
    game.world.mind_mut(actor).fleeing = true;
    game.tell(actor, "You look for a chance to run...");
    Ok(())
}

fn rest(game: &mut Game, actor: ActorId, _: &str) -> Outcome {
    if game.is_fighting(actor) {
        return refuse("You can't rest in the middle of a fight.");
    }
    if std::mem::replace(&mut game.world.mind_mut(actor).resting, true) {
        return refuse("You are already resting.");
    }
    game.narrate(actor, ("sit", "sits"), text![" down to rest."]);
    Ok(())
}

fn stand(game: &mut Game, actor: ActorId, _: &str) -> Outcome {
    if !std::mem::take(&mut game.world.mind_mut(actor).resting) {
        return refuse("You are already on your feet.");
    }
    game.narrate(actor, ("get", "gets"), text![" up."]);
    Ok(())
}
