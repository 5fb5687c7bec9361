//! Commands to start a fight, judge one, flee from one and rest afterwards.

use chitter_content::{Exit, Period, Slot};
use chitter_text::{Tone, text};

use super::{
    Command, Outcome, Refusal,
    args::{Arg, Keyword, Other, Reader, Victim, form},
    because,
    looking::need_light,
    refuse, unless,
};
use crate::{
    Game,
    matching::Named,
    minigames,
    state::ActorId,
    systems::{
        access::{harming, moving},
        attacks, closables, combat, party,
    },
    words::command,
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "attack",
        &[
            form!("[WHO]", attack).shown_as("WHO\n\n"),
            form!("{*|*mob|*user}", attack_anyone).unlisted(),
        ],
        "Fights a creature, a blow each round, until one of you falls or you flee. With no name, \
         it takes on whoever is fighting you or your party. 2.NAME is the second of that name.",
    )
    .irreversible()
    .aliases(&["a", "k", "kill", "fight", "hit"]),
    Command::new(
        "consider",
        &[form!("WHO", consider)],
        "Estimates how a fight would go, as you are now.",
    )
    .aliases(&["con"])
    .for_players()
    .while_downed(),
    Command::new(
        "flee",
        &[form!("", flee)],
        "Spends your next round trying to escape by any open exit. Each attacker gets a chance to \
         stop you, so leave before the crowd grows.",
    )
    .aliases(&["f"])
    .for_players(),
    Command::new(
        "rest",
        &[form!("(here)", rest)],
        "Sits you down to recover much faster, until you are well, move or are attacked.",
    )
    .for_players(),
    Command::new("stand", &[form!("(up)", stand)], "Ends a rest.").aliases(&["wake"]).for_players(),
    Command::new("break", &[form!("(off)", break_off)], "Stops attacking. Your foe may not."),
    Command::new(
        "shoot",
        &[form!("(at) WHO (to|through) EXIT", shoot)],
        "With a weapon that shoots, strikes once into the next room. Expect company.",
    )
    .in_full()
    .offered_if(|content| content.items.values().any(|item| item.subtype == "shooting")),
];

/// Attacks someone at random, for `*`, `*mob` or `*user`.
fn attack_anyone(game: &mut Game, actor: ActorId, Keyword(kind): Keyword) -> Outcome {
    let is_wanted = |&it: &ActorId| {
        let is_of_kind = kind == "*" || (kind == "*user") == game.state[it].player().is_some();
        is_of_kind && harming::why_cannot_harm(game, actor, it).is_none()
    };
    let candidates: Vec<_> = game.noticed_by(actor).filter(is_wanted).collect();
    let chosen = game.state.chance.pick(&candidates);
    attack(game, actor, Victim(*chosen.ok_or_else(|| because("There is nobody to attack."))?))
}

fn attack(game: &mut Game, actor: ActorId, Victim(target): Victim) -> Outcome {
    if game.foe(actor) == Some(target) && !game.state[actor].transient.fleeing {
        return refuse(text!["You are already fighting ", game.the(target), "."]);
    } else if !game.state[target].is_standing() {
        return refuse(text![game.the(target), " is down already."]);
    }
    combat::engage(game, actor, target);
    let mut idle = party::companions_here(game, actor);
    idle.retain(|&companion| {
        game.foe(companion).is_none() && minigames::played_by(game, companion).is_none()
    });
    for companion in idle {
        if game.option(companion, "autoattack").is_some()
            && harming::why_cannot_harm(game, companion, target).is_none()
        {
            combat::engage(game, companion, target);
        } else {
            game.tell(companion, text!["Type ", command("attack"), " to join in."]);
        }
    }
    Ok(())
}

fn break_off(game: &mut Game, actor: ActorId) -> Outcome {
    let foe = game.foe(actor).ok_or_else(|| because("You aren't attacking anyone."))?;
    game.state.transient_mut(actor).target = None;
    game.narrate(actor, ("stop", "stops"), text![" attacking ", game.the(foe), "."]);
    Ok(())
}

/// An actor whom the typist can see through an exit, with that exit. It takes two slots.
struct FarVictim(ActorId, Exit);

impl Arg for FarVictim {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, actor, who, way) = (reader.game, reader.actor, reader.words(), reader.words());
        let exit = reader.exit(way).ok_or_else(|| because("There is no such exit."))?;
        reader.note_progress();
        unless(closables::why_door_bars(game, actor, exit))?;
        let seen = game.seen_beyond(actor, exit).into_iter();
        let seen = seen.filter(|&it| game.state[it].is_standing()).map(|it| (it, Named::Actor(it)));
        let is_fair_game =
            |&it: &ActorId| harming::why_target_is_safe(game, actor, it).is_none().into();
        let target = reader.one(&game.rank(who, seen), is_fair_game)?;
        let target = target.ok_or_else(|| because(text!["You see no \"", who, "\" that way."]))?;
        Ok(Self(target, exit.clone()))
    }
}

fn shoot(game: &mut Game, actor: ActorId, FarVictim(target, exit): FarVictim) -> Outcome {
    let bow = game.gear_in(actor, Slot::Weapon).filter(|it| it.subtype == "shooting");
    let wait = bow.ok_or_else(|| because("You need a weapon that shoots."))?.wait_rounds;
    unless(harming::why_cannot_harm(game, actor, target))?;
    if game.foe(actor).is_some() {
        return refuse("You can't take aim just now.");
    } else if !game.try_cooldown(actor, "shoot", Period::Rounds(u64::from(wait) + 1)) {
        return refuse("You are still reloading.");
    }
    combat::break_cover(game, actor);
    game.narrate(actor, ("take", "takes"), text![" aim: ", Tone::Exit.paint(&exit.name), "."]);
    combat::credit(game, actor, target);
    combat::hit(game, actor, target);
    combat::provoke(game, actor, target);
    Ok(())
}

fn consider(game: &mut Game, actor: ActorId, Other(other): Other) -> Outcome {
    need_light(game, actor)?;
    unless(harming::why_target_is_protected(game, actor, other))?;
    let rounds_to_beat = |winner, loser: ActorId| {
        f64::from(game.state[loser].vitals.health.max(1))
            / attacks::expected_damage(game, winner, loser).max(0.01)
    };
    let (tone, verdict) = match rounds_to_beat(other, actor) / rounds_to_beat(actor, other) {
        3.0.. => (Tone::Healing, "would be no trouble at all"),
        1.6.. => (Tone::Healing, "should be a fight that you win"),
        1.1.. => (Tone::Gold, "would be a close fight, leaning your way"),
        0.8.. => (Tone::Alert, "would be a toss-up"),
        0.4.. => (Tone::Damage, "would probably kill you"),
        _ => (Tone::Damage, "would certainly kill you"),
    };
    let level = game.state[other].durable.level;
    let mut view = text![game.the(other), " (level ", level, ") ", tone.paint(verdict), "."];
    let commands =
        game.state[other].mob().into_iter().flat_map(|mob| &mob.template.combat_commands);
    if commands.into_iter().any(|line| line.contains("callforhelp")) {
        view.push(
            Tone::Alert.paint(" That is if it fights alone, and it looks like one with friends."),
        );
    }
    game.tell(actor, view);
    Ok(())
}

fn flee(game: &mut Game, actor: ActorId) -> Outcome {
    if !game.is_fighting(actor) {
        return refuse("You aren't in a fight.");
    }
    if moving::escapes(game, actor).is_empty() {
        return refuse("There is no getting away.");
    }
    game.state.transient_mut(actor).fleeing = true;
    game.tell(actor, "You look for a chance to run...");
    Ok(())
}

fn rest(game: &mut Game, actor: ActorId) -> Outcome {
    if game.is_fighting(actor) {
        return refuse("You can't rest in the middle of a fight.");
    }
    if std::mem::replace(&mut game.state.transient_mut(actor).resting, true) {
        return refuse("You are already resting.");
    }
    game.narrate(actor, ("sit", "sits"), text![" down to rest."]);
    Ok(())
}

fn stand(game: &mut Game, actor: ActorId) -> Outcome {
    if !std::mem::take(&mut game.state.transient_mut(actor).resting) {
        return refuse("You are already on your feet.");
    }
    game.narrate(actor, ("get", "gets"), text![" up."]);
    Ok(())
}
