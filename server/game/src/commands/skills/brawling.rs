//! The commands of the brawling skill.

use chitter_content::{Exit, Period, Skill, Slot, Stat};
use chitter_text::{Tone, text};

use super::{A_MINUTE, give_buff, needs_buff, start_cooldown, sum};
use crate::{
    Game,
    commands::{
        Command,
        args::{Arg, Carried, Reader, Victim, form},
    },
    output::To,
    state::{ActorId, FloorItem},
    systems::{
        access::harming,
        attacks, belongings, buffs, closables, combat, death, exits, locks,
        refusal::{Outcome, Refusal, because, refuse, unless},
    },
    words::indefinite,
};

pub(in crate::commands) const COMMANDS: &[Command] = &[
    Command::new(
        "recover",
        &[form!("", recover)],
        "Catches your breath, and heals you for a while.",
    )
    .skill(Skill::Brawling, 1),
    Command::new(
        "throw",
        &[form!("ITEM (at|to|through) WHERE", throw).shown_as("ITEM at WHO\nITEM EXIT")],
        "Throws an item. One that is made for throwing bursts on its target, or on everyone \
         where it lands.",
    )
    .irreversible()
    .aliases(&["toss"])
    .skill(Skill::Brawling, 2),
    Command::new(
        "tackle",
        &[form!("[WHO]", tackle)],
        "Tries to knock a foe down: your speed against their perception.",
    )
    .irreversible()
    .skill(Skill::Brawling, 3),
    Command::new(
        "disarm",
        &[form!("[WHO]", disarm)],
        "Tries to knock a foe's weapon from their hand.",
    )
    .irreversible()
    .skill(Skill::Brawling, 4),
];

fn recover(game: &mut Game, actor: ActorId) -> Outcome {
    if game.is_fighting(actor) {
        return refuse("Not in the middle of a fight.");
    }
    needs_buff(game, game.rules.recover_buff)?;
    start_cooldown(game, actor, "recover", Period::RealSeconds(120))?;
    game.narrate(actor, ("stop", "stops"), text![" to recover."]);
    give_buff(game, actor, game.rules.recover_buff);
    Ok(())
}

/// What something is thrown at.
enum Aim {
    Exit(Exit),
    Victim(ActorId),
}

impl Arg for Aim {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let typed = reader.words();
        let is_exit = exits::named(reader.game, reader.actor, &typed.to_lowercase()).is_some();
        match is_exit.then(|| reader.exit(typed)).flatten() {
            Some(exit) => Ok(Self::Exit(exit.clone())),
            None => reader.victim(typed).map(Self::Victim),
        }
    }
}

fn throw(game: &mut Game, actor: ActorId, Carried(place): Carried, aim: Aim) -> Outcome {
    unless(harming::why_cannot_fight(game, actor))?;
    let here = game.state[actor].room();
    let (room, struck, whither) = match aim {
        Aim::Exit(exit) if locks::bars(game, here, &exit) => return refuse("That way is locked."),
        Aim::Exit(exit) if game.is_sealed_between(here, exit.to) => {
            return refuse("Nothing can be thrown into a closed zone, or out of one.");
        }
        Aim::Exit(exit) => {
            unless(closables::why_door_bars(game, actor, &exit))?;
            unless(harming::why_peace_reigns(game.room(exit.to)))?;
            (exit.to, game.state.room(exit.to).actors().to_vec(), Tone::Exit.paint(&exit.name))
        }
        Aim::Victim(it) => (here, vec![it], text!["at ", game.the(it)]),
    };
    start_cooldown(game, actor, "throw", Period::Rounds(4))?;
    let mut item = belongings::lose(game, actor, &[place]).remove(0);
    let name = indefinite(game.item_name(&item));
    game.narrate(actor, ("throw", "throws"), text![" ", &name, " ", whither, "."]);
    if room != here {
        game.send(To::Room(room), text![&name, " comes flying in."]);
    }
    let grenade = game.spec(&item).filter(|it| it.subtype == "throwable" || it.kind == "grenade");
    let burst = grenade.map(|it| (it.buffs.clone(), it.damage.clone()));
    match burst {
        Some(_) => {
            game.send(To::Room(room), Tone::Alert.paint(text![game.the_item(&item), " bursts!"]));
            let scattered = item.take_contents().into_iter().map(FloorItem::dropped);
            belongings::leave(game, actor, room, scattered);
        }
        None => belongings::leave(game, actor, room, [FloorItem::dropped(item)]),
    }
    for target in struck {
        if !game.state.is_present(target)
            || harming::why_target_is_safe(game, actor, target).is_some()
        {
            continue;
        }
        if room == here || burst.is_some() {
            combat::break_cover(game, actor);
            combat::provoke(game, actor, target);
        }
        let Some((buffs, damage)) = &burst else { continue };
        buffs.iter().for_each(|&buff| give_buff(game, target, buff));
        let hurt = damage.as_ref().map_or(0, |it| attacks::roll(game, it.dice).max(0));
        if game.add_health(target, -hurt) < 0 && !game.state[target].is_standing() {
            death::fall(game, target, Some(actor));
        }
    }
    Ok(())
}

fn tackle(game: &mut Game, actor: ActorId, Victim(target): Victim) -> Outcome {
    needs_buff(game, game.rules.tackled_buff)?;
    start_cooldown(game, actor, "tackle", Period::Rounds(5))?;
    let edge = game.stat(actor, Stat::Speed).saturating_sub(game.stat(target, Stat::Perception));
    if game.state.chance.percent(edge.saturating_add(20).clamp(20, 80)) {
        game.narrate(actor, ("tackle", "tackles"), text![" ", game.the(target), " to the ground!"]);
        give_buff(game, target, game.rules.tackled_buff);
    } else {
        game.narrate(actor, ("dive", "dives"), text![" at ", game.the(target), ", in vain."]);
    }
    combat::join(game, actor, target);
    Ok(())
}

fn disarm(game: &mut Game, actor: ActorId, Victim(target): Victim) -> Outcome {
    let weapon = game.state[target].durable.worn.get(&Slot::Weapon);
    let weapon = weapon.ok_or_else(|| because(text![game.the(target), " has no weapon."]))?;
    let (name, is_stuck) = (game.the_item(weapon), game.is_stuck_on(weapon));
    start_cooldown(game, actor, "disarm", A_MINUTE)?;
    let own = sum(game, actor, &[Stat::Speed, Stat::Smarts]);
    let edge = own.saturating_sub(sum(game, target, &[Stat::Strength, Stat::Perception]));
    if !is_stuck && game.state.chance.percent(edge.max(0).saturating_add(5)) {
        let durable = game.state.durable_mut(target);
        let weapon = durable.worn.remove(&Slot::Weapon);
        durable.pack.extend(weapon);
        buffs::match_innate(game, target);
        game.narrate(
            actor,
            ("knock", "knocks"),
            text![" ", name, " from ", game.the(target), "'s grip!"],
        );
    } else {
        game.narrate(actor, ("snatch", "snatches"), text![" at ", name, ", in vain."]);
    }
    combat::join(game, actor, target);
    Ok(())
}
