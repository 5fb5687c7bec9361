//! Keys and keyrings.

use chitter_text::text;

use super::{Command, Outcome, args::form, closing, picking, refuse};
use crate::{
    Game,
    state::{ActorId, Lockable, Opener, split_lock_id},
    systems::{bags, closables, locks},
    words::column,
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "unlock",
        &[form!("THING", unlock).shown_as("DOOR\nEXIT\nCONTAINER\nBAG")],
        "Opens a lock whose key you have. Where there is no door, walking through or reaching in \
         does that too.",
    )
    .only_when(is_workable),
    Command::new(
        "lock",
        &[form!("THING", lock).shown_as("DOOR\nEXIT\nCONTAINER\nBAG")],
        "Locks a lock whose key you have. A door or a bag must be closed first.",
    )
    .only_when(is_workable),
    Command::new(
        "picklock",
        &[form!("THING", picking::pick).shown_as("DOOR\nEXIT\nCONTAINER\nBAG")],
        "With lockpicks, guess whether each pin goes up or down. A wrong guess wears the picks and \
         drops the pins, but they are the same every time, and you remember a lock once solved.",
    )
    .aliases(&["lockpick"])
    .for_players(),
    Command::new(
        "keyring",
        &[form!("", keyring)],
        "Lists the locks that you have keys to, or have solved.",
    )
    .aliases(&["key", "keys"])
    .for_players()
    .while_downed(),
];

/// Mobs have no keyrings, so they work only the locks of things that shut.
fn is_workable(game: &Game, actor: ActorId, rest: &str) -> bool {
    game.state[actor].player().is_some() || closing::names_closable(game, actor, rest)
}

fn unlock(game: &mut Game, actor: ActorId, thing: Lockable) -> Outcome {
    match thing {
        Lockable::Closable(thing) => closables::unlock(game, actor, &thing),
        Lockable::Fixture(name) if locks::is_locked(game, game.state[actor].room(), &name) => {
            locks::open(game, actor, &name)
        }
        Lockable::Fixture(_) => refuse("That isn't locked."),
    }
}

fn lock(game: &mut Game, actor: ActorId, thing: Lockable) -> Outcome {
    let name = match thing {
        Lockable::Closable(thing) => return closables::lock(game, actor, &thing),
        Lockable::Fixture(name) => name,
    };
    let room = game.state[actor].room();
    if locks::is_locked(game, room, &name) {
        return refuse("That is locked already.");
    } else if !locks::produce_key(game, actor, &name) {
        return refuse("You don't have its key.");
    }
    locks::lock(game, room, &name);
    game.narrate(actor, ("lock", "locks"), text![" the ", locks::noun(game, room, &name), "."]);
    Ok(())
}

fn keyring(game: &mut Game, actor: ActorId) -> Outcome {
    let lines = game.state[actor].durable.keyring.iter().map(|(id, opener)| {
        let (room, name) = split_lock_id(id).unzip();
        let title = room.and_then(|room| game.try_room(room)).map(|it| &it.title);
        let bag = bags::with_lock(&game.content, id).map(|bag| game.item_name(bag));
        let name = bag.unwrap_or_else(|| text![name.unwrap_or_default()]);
        let how = if *opener == Opener::Key { "key" } else { "solved" };
        text!["  ", column(how, 8), column(name, 16), title.cloned().unwrap_or_default()]
    });
    game.list(actor, "Your keyring:", lines.collect(), "Your keyring is empty.");
    Ok(())
}
