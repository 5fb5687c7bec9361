//! Commands for servants, and for following.

use chitter_content::{Interval, When};
use chitter_text::text;

use super::{
    Command, Outcome, Refusal,
    args::{Arg, Other, Reader, form},
    because, lookup, refuse, unless,
};
use crate::{
    Game,
    matching::Named,
    state::{ActorId, Source},
    systems::{charm, party},
    words::first_word,
};

/// The commands that a master may order a servant to run.
const ORDERS: [&str; 12] = [
    "attack", "give", "get", "drop", "equip", "remove", "say", "look", "emote", "throw", "eat",
    "drink",
];

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "follow",
        &[
            form!("WHO (for|until) [PERIOD]", follow),
            form!("stop", stop_following),
            form!("lose", lose),
        ],
        "Trails someone from room to room for a while, stops, or shakes off your own followers.",
    ),
    Command::new("unfollow", &[form!("", stop_following)], "Stops following."),
    Command::new("lose", &[form!("", lose)], "Shakes off whoever follows you."),
    Command::new(
        "dismiss",
        &[form!("WHO", dismiss)],
        "Lets a follower that you hired or tamed go. It leaves behind what you gave it.",
    )
    .for_players()
    .in_full(),
];

/// The time at which something is to end. A mob's words are parsed leniently, as a script's are,
/// and a player's strictly.
struct Deadline(When);

impl Arg for Deadline {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, typed) = (reader.game, reader.words());
        if game.state[reader.actor].player().is_some() && typed.parse::<When<Interval>>().is_err() {
            return refuse(text!["\"", typed, "\" is not a time, such as \"10 real minutes\"."]);
        }
        reader.note_text(typed);
        Ok(Self(game.when(typed)))
    }
}

fn follow(game: &mut Game, actor: ActorId, Other(leader): Other, end: Option<Deadline>) -> Outcome {
    if party::members(game, actor).is_some() {
        return refuse("In a party, you follow its leader.");
    }
    unless(game.why_cannot_approach(actor, leader))?;
    let end = end.map_or(When::After(game.rules.period(game.rules.follow_time)), |it| it.0);
    game.state.transient_mut(actor).following = Some((leader, game.round_of(end)));
    game.tell(actor, text!["You follow ", game.the(leader), "."]);
    if game.notices(leader, actor) {
        game.tell(leader, text![game.the_as_seen_by(leader, actor), " starts to follow you."]);
    }
    Ok(())
}

fn stop_following(game: &mut Game, actor: ActorId) -> Outcome {
    let was = game.state.transient_mut(actor).following.take();
    was.ok_or_else(|| because("You aren't following anyone."))?;
    game.tell(actor, "You stop following.");
    Ok(())
}

fn lose(game: &mut Game, actor: ActorId) -> Outcome {
    for follower in game.followers(actor) {
        game.state.transient_mut(follower).following = None;
        game.tell(follower, text![game.the(actor), " gives you the slip."]);
    }
    game.tell(actor, "Nobody here is following you now.");
    Ok(())
}

/// One of the actor's servants. A servant in another room can be named too, because it still counts
/// against its master's limit.
struct Servant(ActorId);

impl Arg for Servant {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, actor, typed) = (reader.game, reader.actor, reader.words());
        let servants = game.servants(actor).into_iter().map(|it| (it, Named::Actor(it)));
        let is_here = |&it: &ActorId| (game.state[it].room() == game.state[actor].room()).into();
        let found = reader.one(&game.rank(typed, servants), is_here)?;
        found.map(Self).ok_or_else(|| because(text!["Nobody called \"", typed, "\" serves you."]))
    }
}

fn dismiss(game: &mut Game, actor: ActorId, Servant(servant): Servant) -> Outcome {
    charm::gather(game, actor, &[servant]);
    game.narrate(actor, ("dismiss", "dismisses"), text![" ", game.the(servant), "."]);
    charm::release(game, servant);
    Ok(())
}

/// Makes a servant run an order. Returns `None` if the line is not an order, or the mob does not
/// serve the actor.
pub(super) fn give_order(
    game: &mut Game,
    actor: ActorId,
    mob: ActorId,
    line: &str,
) -> Option<Outcome> {
    let order = lookup::built_in(&first_word(line).0.to_lowercase(), None)?;
    (game.master(mob) == Some(actor) && ORDERS.contains(&order.name)).then(|| {
        if ["say", "emote"].contains(&order.name) {
            unless(game.why_cannot_speak(actor))?;
        }
        game.tell(actor, text!["You give ", game.the(mob), " the word."]);
        game.queue_command(mob, line, 0, Source::Script);
        Ok(())
    })
}
