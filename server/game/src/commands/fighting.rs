//! Starting fights, sizing them up, getting out of them and getting over them.

use chitter_content::{Period, Slot, buff_flag};
use chitter_text::{Tone, text};

use super::{Command, Outcome, Refusal, because, refuse, someone};
use crate::{
    Game,
    matching::Query,
    pastimes::Pastime,
    state::ActorId,
    systems::{buffs, combat, exits, locks, mobs, party, strikes},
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
    Command::new("break", break_off, "break", "Stops attacking. Your foe may not."),
    Command::new(
        "shoot",
        shoot,
        "shoot WHO EXIT",
        "With a weapon that shoots, strikes once into the next room. Expect company.",
    )
    .in_full()
    .offered_if(|content| content.items.values().any(|item| item.subtype == "shooting")),
];

/// Whom the actor means to harm, who may be harmed. With no name, it is whoever threatens their side.
pub(super) fn victim(game: &Game, actor: ActorId, name: &str) -> Result<ActorId, Refusal> {
    let is_fair_game = |other| combat::objection(game, actor, other).is_none();
    let target = if name.is_empty() {
        let side = party::side(game, actor);
        let against_us = |&other: &ActorId| game.foe(other).is_some_and(|foe| side.contains(&foe));
        let threat = game.foe(actor).or_else(|| game.attackers(actor).next());
        threat.or_else(|| game.world.others(actor).find(against_us)).ok_or(Refusal::Usage)?
    } else {
        // Of several with one name, someone who is attacked means the one that is attacking.
        let attacking = game.find_actor_where(actor, name, |other| game.foe(other) == Some(actor));
        let plain_name = !name.contains(['.', '#']);
        let named = game.find_actor_where(actor, name, is_fair_game);
        let same_name = |it: &ActorId| {
            named.is_some_and(|named| game.world[named].body.name == game.world[*it].body.name)
        };
        match attacking.filter(|it| plain_name && same_name(it)).or(named) {
            Some(target) => target,
            None => someone(game, actor, name)?,
        }
    };
    match combat::objection(game, actor, target) {
        Some(objection) => refuse(objection),
        None if game.has_flag(actor, buff_flag::NO_COMBAT) => refuse("You can't fight just now."),
        None => Ok(target),
    }
}

/// Someone at random, for `*`, `*mob` or `*user`.
fn anyone(game: &mut Game, actor: ActorId, kind: &str) -> Result<String, Refusal> {
    let is_wanted = |&it: &ActorId| {
        let is_of_kind = kind.is_empty() || (kind == "user") == game.world[it].player().is_some();
        is_of_kind && game.notices(actor, it) && combat::objection(game, actor, it).is_none()
    };
    let candidates: Vec<_> = game.world.others(actor).filter(is_wanted).collect();
    let chosen =
        game.chance.pick(&candidates).ok_or_else(|| because("There is nobody to attack."))?;
    Ok(game.world[*chosen].shorthand())
}

fn attack(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let random = rest.strip_prefix('*').map(|kind| anyone(game, actor, kind)).transpose()?;
    let target = victim(game, actor, random.as_deref().unwrap_or(rest))?;
    if game.foe(actor) == Some(target) && !game.world[actor].mind.fleeing {
        return refuse(text!["You are already fighting ", game.the(target), "."]);
    } else if !game.world[target].is_standing() {
        return refuse(text![game.the(target), " is down already."]);
    }
    combat::engage(game, actor, target);
    let mut idle = party::companions_here(game, actor);
    idle.retain(|&companion| {
        game.foe(companion).is_none() && Pastime::of(game, companion).is_none()
    });
    for companion in idle {
        if game.option(companion, "autoattack").is_some()
            && combat::objection(game, companion, target).is_none()
        {
            combat::engage(game, companion, target);
        } else {
            game.tell(companion, text!["Type ", command("attack"), " to join in."]);
        }
    }
    Ok(())
}

fn break_off(game: &mut Game, actor: ActorId, _: &str) -> Outcome {
    let foe = game.foe(actor).ok_or_else(|| because("You aren't attacking anyone."))?;
    game.world.mind_mut(actor).target = None;
    game.narrate(actor, ("stop", "stops"), text![" attacking ", game.the(foe), "."]);
    Ok(())
}

fn shoot(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let (who, way) = rest.rsplit_once(' ').ok_or(Refusal::Usage)?;
    let exit = exits::named(game, actor, &way.to_lowercase()).cloned();
    let (exit, here) =
        (exit.ok_or_else(|| because("There is no such exit."))?, game.world[actor].room());
    let bow = game.gear_in(actor, Slot::Weapon).filter(|it| it.subtype == "shooting");
    let reload = Period::Rounds(
        u64::from(bow.ok_or_else(|| because("You need a weapon that shoots."))?.wait_rounds) + 1,
    );
    let (query, beyond) = (Query::new(who), game.world.room(exit.to).actors().iter().copied());
    let is_meant = |&it: &ActorId| {
        query.fit(&game.world[it].body.name).is_some() || game.world[it].shorthand() == who
    };
    let mut seen =
        beyond.filter(|&it| it != actor && game.notices(actor, it) && game.world[it].is_standing());
    let target = seen.find(is_meant).filter(|_| !locks::bars(game, here, &exit));
    let target = target.ok_or_else(|| because(text!["You see no \"", who, "\" that way."]))?;
    if let Some(objection) = combat::objection(game, actor, target) {
        return refuse(objection);
    } else if game.foe(actor).is_some() || game.has_flag(actor, buff_flag::NO_COMBAT) {
        return refuse("You can't take aim just now.");
    } else if !game.try_cooldown(actor, "shoot", reload) {
        return refuse("You are still reloading.");
    }
    buffs::cancel_flagged(game, actor, buff_flag::CANCEL_ON_COMBAT);
    game.narrate(actor, ("take", "takes"), text![" aim: ", Tone::Exit.paint(&exit.name), "."]);
    combat::provoke(game, actor, target);
    combat::hit(game, actor, target);
    if let Some(mob) = game.world[target]
        .mob()
        .filter(|_| game.world.is_present(target) && game.foe(target).is_none())
    {
        let anger = game.chance.pick(&mob.template.angry_commands).cloned().unwrap_or_default();
        mobs::order(
            game,
            target,
            &format!("{anger};go {here};attack {}", game.world[actor].shorthand()),
            0,
        );
    }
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
    if !combat::can_flee(game, actor) {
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
