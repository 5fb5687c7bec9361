//! The forms of `room` for doors, exits' descriptions and flags.

use chitter_content::{Door, DoorState, Exit, ItemId, RoomFlag};
use chitter_text::{Text, choose_from, text};

use super::{
    Outcome, Refusal,
    args::{FreeText, Keyword, Number, Word},
    because,
    building::{as_typed, ask_for, exit_name, label},
    refuse, unless,
};
use crate::{Game, RoomChange, state::ActorId, systems::doors};

fn existing_exit<'a>(game: &'a Game, actor: ActorId, typed: &str) -> Result<&'a Exit, Refusal> {
    let name = exit_name(game, actor, &label(typed));
    let exit = game.unamended(game.state[actor].room()).and_then(|room| room.exit(&name));
    exit.ok_or_else(|| because(text!["This room's file has no exit \"", typed, "\"."]))
}

/// An exit whose door the actor may change. A door is in the zones of both its sides.
fn doorway<'a>(game: &'a Game, actor: ActorId, typed: &str) -> Result<&'a Exit, Refusal> {
    let exit = existing_exit(game, actor, typed)?;
    unless(game.why_cannot_build(actor, &game.room(exit.to).zone)).map(|()| exit)
}

pub(super) fn set_door(
    game: &mut Game,
    actor: ActorId,
    Word(exit): Word,
    words: Option<FreeText>,
) -> Outcome {
    let exit = doorway(game, actor, &exit)?;
    let mut keys = door_keys(&as_typed(&words.unwrap_or_default().0))?;
    match (keys.is_empty(), &exit.door) {
        (true, Some(_)) => return Err(Refusal::Usage),
        (true, None) => keys.push(("state", DoorState::Closed.name().to_owned())),
        (false, _) => {}
    }
    let exit = exit.name.clone();
    ask_for(game, actor, RoomChange::Door { exit, keys })
}

/// Reads `iron gate locked key 20`. The words before the first setting are the door's name.
fn door_keys(typed: &str) -> Result<Vec<(&'static str, String)>, Refusal> {
    let (mut keys, mut name, mut words) = (Vec::new(), Vec::new(), typed.split_whitespace());
    while let Some(word) = words.next() {
        let mut number =
            || Number::<i32>::parse(words.next().ok_or(Refusal::Usage)?).map(|it| it.to_string());
        let (key, value) = match (&*word.to_lowercase(), DoorState::from_name(word)) {
            (_, Some(state)) => ("state", state.name().to_owned()),
            ("key", _) => ("key", number()?),
            ("difficulty", _) => ("difficulty", number()?),
            ("pickproof", _) => ("pickproof", true.to_string()),
            ("pickable", _) => ("pickproof", false.to_string()),
            // A builder who knows the file's keys may well type them.
            ("name" | "state", _) => continue,
            _ if !keys.is_empty() => return Err(Refusal::Usage),
            _ => {
                name.push(word.trim_matches('"'));
                continue;
            }
        };
        if keys.iter().any(|(given, _)| *given == key) {
            return refuse(text!["Give the door's ", key, " only once."]);
        }
        keys.push((key, value));
    }
    keys.splice(..0, (!name.is_empty()).then(|| ("name", name.join(" "))));
    Ok(keys)
}

pub(super) fn remove_door(game: &mut Game, actor: ActorId, FreeText(exit): FreeText) -> Outcome {
    let exit = doorway(game, actor, &exit)?;
    if exit.door.is_none() {
        return refuse("That exit has no door.");
    }
    let exit = exit.name.clone();
    ask_for(game, actor, RoomChange::RemoveDoor(exit))
}

pub(super) fn describe_way(
    game: &mut Game,
    actor: ActorId,
    Word(exit): Word,
    text: FreeText,
) -> Outcome {
    let exit = existing_exit(game, actor, &exit)?.name.clone();
    ask_for(game, actor, RoomChange::ExitDescription { exit, text: as_typed(&text.0) })
}

pub(super) fn set_flag(
    game: &mut Game,
    actor: ActorId,
    Word(name): Word,
    Keyword(switch): Keyword,
) -> Outcome {
    let flag = RoomFlag::from_name(&name).ok_or_else(|| {
        let advice = choose_from(&name, &RoomFlag::ALL.map(RoomFlag::name));
        because(text!["There is no flag \"", &name, "\": ", advice])
    })?;
    ask_for(game, actor, RoomChange::Flag(flag, switch == "on"))
}

/// What `room info` says of the door on an exit of the actor's room.
pub(super) fn door_info(game: &Game, actor: ActorId, exit: &Exit, door: &Door) -> Text {
    let now = doors::state(game, game.state[actor].room(), exit).unwrap_or(door.closure.state);
    let key = |id: ItemId| text!["key ", id.0, " (", game.item_name(id), ")"];
    let facts = [
        text![now.name(), " (", door.closure.state.name(), " at a reset)"],
        door.closure.key.map_or(text!["no key"], key),
        door.closure.pins.map_or(text!["pickproof"], |pins| text![pins, " pins"]),
        door.other_side.as_ref().map_or(text!["no other side"], |it| text!["other side ", it]),
    ];
    text![game.markup(&door.name), " on ", &exit.name, ": ", Text::join(facts, ", ")]
}
