//! Room methods for its doors and its flags.

use chitter_content::{DoorState, Exit, ItemId, RoomFlag, RoomId};
use chitter_text::{choose_from, quote};

use super::{Fallible, arguments::Word, row::methods};
use crate::{
    Game,
    script::record,
    systems::{
        doors::{self, Mover},
        rooms,
    },
};

record!(
    /// One side of a door.
    pub(super) struct Door {
        Name: String,
        /// The name of the exit that it is on.
        Exit: String,
        /// `open`, `closed` or `locked`.
        State: String,
        /// The item that locks and unlocks it, if any does.
        KeyId: Option<ItemId>,
        Pickproof: bool,
    }
);

methods!(
    /// Its doors, hidden ones included. Not in GoMud.
    fn GetDoors(game: &Game, room: RoomId) -> Vec<Door> {
        let describe = |exit: &Exit| {
            let door = exit.door.as_ref()?;
            Some(Door {
                Name: door.name.clone(),
                Exit: exit.name.clone(),
                State: doors::state(game, room, exit)?.name().to_owned(),
                KeyId: door.closure.key,
                Pickproof: door.closure.pins.is_none(),
            })
        };
        game.room(room).exits.iter().filter_map(describe).collect()
    }

    /// `open`, `closed` or `locked`, for a door's name or its exit's; `null` if there is no such
    /// door. Not in GoMud.
    fn GetDoorState(game: &Game, room: RoomId, name: Word) -> Option<String> {
        Some(doors::state(game, room, find(game, room, &name)?)?.name().to_owned())
    }

    /// Makes a door `open`, `closed` or `locked`, with no key, and tells both its sides. Not in GoMud.
    fn SetDoorState(game: &mut Game, room: RoomId, name: Word, state: Word) -> Fallible {
        let missing = || format!("room {room} has no door {}", quote(&name));
        let exit = find(game, room, &name).ok_or_else(missing)?.clone();
        let states = DoorState::ALL.map(DoorState::name);
        let state =
            DoorState::from_name(&state).ok_or_else(|| unknown("state", &state, &states))?;
        doors::set_state(game, room, &exit, state, Mover::Nobody);
        Ok(())
    }

    /// Whether it is `peaceful`, `soundproof`, `nomagic`, `notrack`, `noteleport`, `indoors`, `dark`
    /// or `lit`. Not in GoMud.
    fn HasFlag(game: &Game, room: RoomId, flag: Word) -> Fallible<bool> {
        Ok(game.room(room).flags.has(flag_named(&flag)?))
    }

    /// Turns one of those flags on or off until a restart. Not in GoMud.
    fn SetFlag(game: &mut Game, room: RoomId, flag: Word, on: bool) -> Fallible {
        let flag = flag_named(&flag)?;
        rooms::amend(game, room, |own| own.flags.extend([(flag, on)]));
        Ok(())
    }
);

/// The exit with the door that a lower-case word names: as its exit, by its name or by a keyword.
pub(super) fn find<'a>(game: &'a Game, room: RoomId, name: &str) -> Option<&'a Exit> {
    let room = game.room(room);
    let is_named = |exit: &&Exit| {
        let mut words = exit.door.iter().flat_map(|door| door.keywords.iter().chain([&door.name]));
        words.any(|word| word.to_lowercase() == name)
    };
    room.exit(name).filter(|exit| exit.door.is_some()).or_else(|| room.exits.iter().find(is_named))
}

fn flag_named(name: &str) -> Fallible<RoomFlag> {
    RoomFlag::from_name(name)
        .ok_or_else(|| unknown("flag", name, &RoomFlag::ALL.map(RoomFlag::name)))
}

fn unknown(kind: &str, word: &str, choices: &[&str]) -> String {
    format!("there is no {kind} {}; {}", quote(word), choose_from(word, choices))
}
