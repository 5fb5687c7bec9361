//! Keys and lockpicks.

use chitter_text::{Text, Tone, text};

use super::{
    Command, Outcome, Refusal,
    args::{Arg, Reader, form},
    refuse,
};
use crate::{
    Game,
    matching::Named,
    state::{ActorId, FollowUp, Opener, Picking, split_lock_id},
    systems::{belongings, exits, locks},
    words::{column, command},
};

/// However good the gear, this many pins are left to guess.
const PINS_NEVER_FREE: usize = 3;

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "unlock",
        &[form!("THING", unlock).shown_as("EXIT\nCONTAINER")],
        "Opens a lock whose key you have. Walking through, or reaching in, does that too.",
    )
    .for_players(),
    Command::new(
        "lock",
        &[form!("THING", lock).shown_as("EXIT\nCONTAINER")],
        "Locks a lock whose key you have.",
    )
    .for_players(),
    Command::new(
        "picklock",
        &[form!("THING", pick).shown_as("EXIT\nCONTAINER")],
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

/// The name of an exit or a container in the room that has a lock.
struct Lockable(String);

impl Arg for Lockable {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, actor, typed) = (reader.game, reader.actor, reader.words());
        let by_word = exits::named(game, actor, &typed.to_lowercase());
        let by_word = by_word.map(|exit| (&exit.name, Named::Plain(typed)));
        let listed = exits::listed(game, actor).map(|exit| (&exit.name, Named::Plain(&exit.name)));
        let listed = listed.filter(|_| by_word.is_none() && exits::direction(typed).is_none());
        let all = by_word.into_iter().chain(reader.containers()).chain(listed);
        let has_lock = |name: &&String| game.here(actor).lock(name).is_some();
        let name = reader.one(&game.rank(typed, all), |name| has_lock(name).into())?;
        match name {
            Some(name) if has_lock(&name) => Ok(Self(name.clone())),
            Some(_) => refuse("That has no lock."),
            None => refuse(text!["There is no exit or container \"", typed, "\" here."]),
        }
    }
}

fn need_locked(game: &Game, actor: ActorId, name: &str) -> Outcome {
    let is_locked = locks::is_locked(game, game.state[actor].room(), name);
    if is_locked { Ok(()) } else { refuse("That isn't locked.") }
}

fn unlock(game: &mut Game, actor: ActorId, Lockable(name): Lockable) -> Outcome {
    need_locked(game, actor, &name)?;
    locks::open(game, actor, &name)
}

fn lock(game: &mut Game, actor: ActorId, Lockable(name): Lockable) -> Outcome {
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

fn pick(game: &mut Game, actor: ActorId, Lockable(name): Lockable) -> Outcome {
    need_locked(game, actor, &name)?;
    let room = game.state[actor].room();
    if game.is_fighting(actor) {
        return refuse("Not in the middle of a fight.");
    } else if game.state[actor].durable.keyring.contains_key(&locks::id(game, room, &name)) {
        return locks::open(game, actor, &name);
    } else if locks::picks(game, actor).is_none() {
        return refuse("You have no lockpicks.");
    }
    let set = free_pins(game, actor, &name);
    ask(game, actor, Picking { lock: name, set });
    Ok(())
}

fn pins(game: &Game, actor: ActorId, name: &str) -> Vec<bool> {
    let room = game.here(actor);
    let id = locks::id(game, room.id, name);
    room.lock(name)
        .map(|it| locks::pins(&id, it.difficulty, &game.rules.lock_seed))
        .unwrap_or_default()
}

fn free_pins(game: &Game, actor: ActorId, name: &str) -> usize {
    let most = pins(game, actor, name).len().saturating_sub(PINS_NEVER_FREE);
    usize::try_from(game.modifier(actor, "picklock")).unwrap_or(0).min(most)
}

fn ask(game: &mut Game, actor: ActorId, picking: Picking) {
    let pins = pins(game, actor, &picking.lock);
    let (set, rest) = pins.split_at(picking.set.min(pins.len()));
    let set = set.iter().map(|&up| if up { "up" } else { "down" }.to_owned());
    let rest = match game.uses_screen_reader(actor) {
        true => vec![format!("{} to go", rest.len())],
        false => vec!["?".to_owned(); rest.len()],
    };
    let choices = text![command("up"), " or ", command("down"), "? Anything else gives up."];
    game.tell(
        actor,
        text!["Pins: ", Text::join(set.chain(rest), " "), "\nDoes the next go ", choices],
    );
    if let Some(player) = game.state.transient_mut(actor).player_mut() {
        player.picking = Some(picking);
    }
}

/// Takes a typed word as a guess at the next pin, if the actor is picking a lock and the word is
/// `up` or `down`. Returns whether it did.
pub(super) fn guess(game: &mut Game, actor: ActorId, word: &str) -> bool {
    let picking = game.state.transient_mut(actor).player_mut().and_then(|it| it.picking.take());
    let picking = picking.filter(|_| game.state[actor].is_standing() && !game.is_fighting(actor));
    let Some(Picking { lock: name, set }) = picking else { return false };
    let up = match word {
        "u" | "up" => true,
        "d" | "down" => false,
        _ => return false,
    };
    let (room, pins) = (game.state[actor].room(), pins(game, actor, &name));
    let Some((picks, &pin)) = locks::picks(game, actor).zip(pins.get(set)) else { return false };
    if pin != up {
        fumble(game, actor, name, picks);
    } else if set + 1 < pins.len() {
        ask(game, actor, Picking { lock: name, set: set + 1 });
    } else {
        let id = locks::id(game, room, &name);
        game.state.durable_mut(actor).keyring.insert(id, Opener::Picks);
        locks::unlock(game, room, &name);
        game.narrate(
            actor,
            ("pick", "picks"),
            text![" the lock on the ", locks::noun(game, room, &name), "."],
        );
    }
    true
}

fn fumble(game: &mut Game, actor: ActorId, name: String, picks: usize) {
    for trap in game.here(actor).lock(&name).map(|lock| lock.traps.clone()).unwrap_or_default() {
        game.state.agenda.follow_up(FollowUp::GiveBuff(actor, trap));
    }
    belongings::use_up(game, actor, picks);
    if locks::picks(game, actor).is_none() {
        return game.tell(actor, Tone::Alert.paint("Wrong. Your last pick snaps."));
    }
    game.tell(actor, Tone::Alert.paint("Wrong. A pick snaps, and the pins drop."));
    let set = free_pins(game, actor, &name);
    ask(game, actor, Picking { lock: name, set });
}

fn keyring(game: &mut Game, actor: ActorId) -> Outcome {
    let lines = game.state[actor].durable.keyring.iter().map(|(id, opener)| {
        let (room, name) = split_lock_id(id).unzip();
        let title = room.and_then(|room| game.try_room(room)).map(|it| &it.title);
        let name = name.unwrap_or_default();
        let how = if *opener == Opener::Key { "key" } else { "solved" };
        text!["  ", column(how, 8), column(name, 16), title.cloned().unwrap_or_default()]
    });
    game.list(actor, "Your keyring:", lines.collect(), "Your keyring is empty.");
    Ok(())
}
