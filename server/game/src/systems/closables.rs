//! Opening, closing, locking and unlocking. The rules are the same for everything that shuts, and
//! only [`inspect`] and [`set_state`] know of its kinds.

use chitter_content::{Closure, DoorState, Exit, RoomId};
use chitter_text::{Text, text};

use super::{
    bags::{self, reach},
    doors::{self, Mover},
    exits, locks,
    refusal::{Outcome, Refusal, because, refuse},
};
use crate::{
    Game,
    state::{ActorId, Closable, Opener},
    words::command,
};

/// Something that shuts, as it is now.
pub(crate) struct Inspection {
    pub(crate) closure: Closure,
    pub(crate) state: DoorState,
    /// Its name with "the".
    pub(crate) noun: Text,
    /// A word that names it in a command.
    pub(crate) word: String,
    /// The id from which its pins are made, and under which a keyring remembers them.
    pub(crate) lock_id: String,
}

pub(crate) fn inspect(
    game: &Game,
    actor: ActorId,
    thing: &Closable,
) -> Result<Inspection, Refusal> {
    let room = game.here(actor);
    let found = match thing {
        Closable::Door(name) => room.exit(name).and_then(|exit| {
            let door = exit.door.as_ref()?;
            Some(Inspection {
                closure: door.closure.clone(),
                state: doors::state(game, room.id, exit)?,
                noun: doors::the(game, door),
                word: if exits::is_listed(game, actor, exit) { name } else { &door.name }.clone(),
                lock_id: locks::id(game, room.id, name),
            })
        }),
        Closable::Bag(location, handle) => {
            reach::find(game, actor, *location, handle).and_then(|location| {
                let bag = location.item(game);
                Some(Inspection {
                    closure: game.lid(bag)?.clone(),
                    state: game.lid_state(bag),
                    noun: game.the_item(bag),
                    word: game.markup(game.item_names(bag)[1]).to_string(),
                    lock_id: bags::lock_id(bag.id),
                })
            })
        }
    };
    found.ok_or_else(|| because("That is no longer here."))
}

/// Changes a thing's state at an actor's hands. The caller tells the actor's room.
pub(crate) fn set_state(game: &mut Game, actor: ActorId, thing: &Closable, state: DoorState) {
    let room = game.here(actor).clone();
    match thing {
        Closable::Door(name) => {
            let Some(exit) = room.exit(name) else { return };
            if !exits::is_listed(game, actor, exit) && game.state[actor].player().is_some() {
                exits::reveal(game, actor, exit);
            }
            doors::set_state(game, room.id, exit, state, Mover::Actor);
        }
        Closable::Bag(location, handle) => {
            if let Some(location) = reach::find(game, actor, *location, handle) {
                reach::set_lid(game, location, state);
            }
        }
    }
}

/// Whether the actor carries or wears the key, or has it in an open bag. A keyring may hold it from
/// when the lock was a `lock`.
pub(crate) fn has_key(game: &Game, actor: ActorId, closure: &Closure, lock_id: &str) -> bool {
    let own = &game.state[actor].durable;
    closure.key.is_some_and(|key| own.items().any(|item| game.gives_access_to(item, key)))
        || own.keyring.get(lock_id) == Some(&Opener::Key)
}

pub(crate) fn open(game: &mut Game, actor: ActorId, thing: &Closable) -> Outcome {
    let it = inspect(game, actor, thing)?;
    match it.state {
        DoorState::Open => refuse(text![it.noun, " is open already."]),
        DoorState::Locked => refuse(why_shut(game, actor, &it)),
        DoorState::Closed => act(game, actor, thing, DoorState::Open, ("open", "opens")),
    }
}

pub(crate) fn close(game: &mut Game, actor: ActorId, thing: &Closable) -> Outcome {
    let it = inspect(game, actor, thing)?;
    if it.state != DoorState::Open {
        return refuse(text![it.noun, " is closed already."]);
    }
    act(game, actor, thing, DoorState::Closed, ("close", "closes"))
}

pub(crate) fn lock(game: &mut Game, actor: ActorId, thing: &Closable) -> Outcome {
    let it = inspect(game, actor, thing)?;
    if it.state == DoorState::Locked {
        return refuse(text![it.noun, " is locked already."]);
    }
    need_key(game, actor, &it)?;
    if it.state == DoorState::Open {
        let advice = command(text!["close ", it.word]);
        return refuse(text![it.noun, " is open. Type ", advice, " first."]);
    }
    act(game, actor, thing, DoorState::Locked, ("lock", "locks"))
}

pub(crate) fn unlock(game: &mut Game, actor: ActorId, thing: &Closable) -> Outcome {
    let it = inspect(game, actor, thing)?;
    if it.state != DoorState::Locked {
        return refuse(text![it.noun, " isn't locked."]);
    }
    need_key(game, actor, &it)?;
    act(game, actor, thing, DoorState::Closed, ("unlock", "unlocks"))
}

/// Whether an exit of any room has no door that is locked against the actor.
pub(crate) fn can_get_through(game: &Game, actor: ActorId, room: RoomId, exit: &Exit) -> bool {
    exit.door.as_ref().is_none_or(|door| {
        doors::state(game, room, exit) != Some(DoorState::Locked)
            || has_key(game, actor, &door.closure, &locks::id(game, room, &exit.name))
    })
}

/// Why the door on an exit of the actor's room is in the way, or `None` if no door is.
pub(crate) fn why_door_bars(game: &Game, actor: ActorId, exit: &Exit) -> Option<Text> {
    doors::is_shut(game, game.state[actor].room(), exit).then_some(())?;
    let it = inspect(game, actor, &Closable::Door(exit.name.clone())).ok();
    let it = it.filter(|_| exits::is_listed(game, actor, exit));
    Some(it.map_or_else(|| text!["You can't go that way."], |it| why_shut(game, actor, &it)))
}

/// Says that a thing is closed or locked, and what the actor can do about it.
pub(crate) fn why_shut(game: &Game, actor: ActorId, it: &Inspection) -> Text {
    let verb = match it.state {
        DoorState::Open | DoorState::Closed => Some("open "),
        DoorState::Locked if has_key(game, actor, &it.closure, &it.lock_id) => Some("unlock "),
        DoorState::Locked => locks::picks(game, actor).and(it.closure.pins).map(|_| "picklock "),
    };
    let advice = verb.map(|verb| text![" Try ", command(text![verb, &it.word]), "."]);
    text![&it.noun, " is ", it.state.name(), ".", advice.unwrap_or_default()]
}

fn need_key(game: &Game, actor: ActorId, it: &Inspection) -> Outcome {
    match it.closure.key {
        _ if has_key(game, actor, &it.closure, &it.lock_id) => Ok(()),
        Some(_) => refuse(text!["You don't have the key to ", &it.noun, "."]),
        None => refuse(text![&it.noun, " has no keyhole."]),
    }
}

fn act(
    game: &mut Game,
    actor: ActorId,
    thing: &Closable,
    state: DoorState,
    verb: (&str, &str),
) -> Outcome {
    let noun = inspect(game, actor, thing)?.noun;
    game.narrate(actor, verb, text![" ", noun, "."]);
    set_state(game, actor, thing, state);
    Ok(())
}
