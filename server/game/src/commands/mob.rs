//! Commands that only mobs have.

use chitter_content::QuestToken;

use super::{Command, Outcome, because, someone, talking};
use crate::{
    Game,
    agenda::FollowUp,
    state::ActorId,
    systems::{
        exits, mobs, spawning,
        swarm::{self, Call},
        travel,
    },
    words::first_word,
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new("wander", wander, "wander", "Takes a random open exit within its zone.")
        .for_mobs(),
    Command::new(
        "callforhelp",
        call_for_help,
        "callforhelp [N:][MOB NAME:][EMOTE]",
        "Brings other mobs into its fight.",
    )
    .for_mobs(),
    Command::new(
        "lookfortrouble",
        look_for_trouble,
        "lookfortrouble",
        "Attacks anyone whom it has cause to.",
    )
    .for_mobs(),
    Command::new(
        "givequest",
        give_quest,
        "givequest TOKEN [PLAYER]",
        "Gives a quest token to a player, or to every player present.",
    )
    .for_mobs(),
    Command::new("despawn", despawn, "despawn", "Leaves the world without a trace.").for_mobs(),
    Command::new("noop", |_, _, _| Ok(()), "noop", "Does nothing: with a wait, it is a pause.")
        .for_mobs(),
];

fn wander(game: &mut Game, actor: ActorId, _: &str) -> Outcome {
    if game.world[actor].mob().is_none_or(|mob| mob.template.max_wander == 0) {
        return Ok(());
    }
    let content = game.content.clone();
    let ways: Vec<_> =
        exits::for_mobs(&content, &content.rooms[&game.world[actor].room()]).collect();
    game.chance.pick(&ways).map_or(Ok(()), |exit| travel::walk(game, actor, exit))
}

fn call_for_help(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let is_name =
        |name: &str| game.content.mobs.values().any(|mob| mob.name.eq_ignore_ascii_case(name));
    let call = Call::parse(rest, is_name);
    talking::emote(
        game,
        actor,
        if call.emote.is_empty() { "calls for help!" } else { call.emote },
    )?;
    swarm::call(game, actor, &call);
    Ok(())
}

fn look_for_trouble(game: &mut Game, actor: ActorId, _: &str) -> Outcome {
    mobs::look_for_trouble(game, actor);
    Ok(())
}

fn give_quest(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let (token, who) = first_word(rest);
    let token: QuestToken = token.parse().map_err(|why: String| because(why))?;
    let players = match who {
        "" => game.world.players_at(game.world[actor].room()).collect(),
        _ => vec![someone(game, actor, who)?],
    };
    for player in players {
        game.agenda.follow_up(FollowUp::GiveQuest(player, token.clone()));
    }
    Ok(())
}

fn despawn(game: &mut Game, actor: ActorId, _: &str) -> Outcome {
    spawning::despawn(game, actor);
    Ok(())
}
