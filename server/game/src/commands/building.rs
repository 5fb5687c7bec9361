//! Building from inside the game. The commands only say what is wanted: the driver edits the files.

use chitter_content::{Direction, Exit, ItemId, Renewal, RoomId, Spawn, Spawned, Visibility};
use chitter_text::{Text, Tone, is_slip, text};

use super::{
    Command, Outcome, Refusal,
    admin::{request, staff},
    args::{FreeText, Keyword, Number, Word, form},
    building_doors, refuse, unless,
};
use crate::{
    Game, Request, Role, RoomChange, RoomEdit,
    state::ActorId,
    systems::exits,
    vocabulary::exit_clash,
    words::{column, count},
};

pub(super) const COMMANDS: &[Command] = &[
    staff(
        Command::new(
            "dig",
            &[form!("NAME [TITLE]", dig).shown_as("DIRECTION [TITLE]\nNAME[/BACK] [TITLE]")],
            "Makes a new room in this zone, joined to this one both ways, and saves both files. \
             The way back from a named exit is called \"out\", unless you name that too.",
        ),
        Role::Builder,
    ),
    staff(
        Command::new(
            "room",
            &[
                form!("info", show_info),
                form!("title TEXT", |game, actor, it: FreeText| ask_for(
                    game,
                    actor,
                    RoomChange::Title(as_typed(&it.0))
                )),
                form!("description|desc TEXT", |game, actor, it: FreeText| ask_for(
                    game,
                    actor,
                    RoomChange::Description(as_typed(&it.0))
                )),
                form!("noun WORD TEXT", add_noun),
                form!("exit NAME ROOMID", add_exit),
                form!("remove noun WORD", |game, actor, it: FreeText| ask_for(
                    game,
                    actor,
                    RoomChange::RemoveNoun(label(&it.0))
                )),
                form!("remove exit NAME", remove_exit),
                form!("door EXIT [TEXT]", building_doors::set_door).shown_as(
                    "door EXIT [NAME] [open|closed|locked] [key ID] [difficulty N] [pickproof|pickable]",
                ),
                form!("remove door EXIT", building_doors::remove_door),
                form!("look EXIT TEXT", building_doors::describe_way),
                form!("flag FLAG {on|off}", building_doors::set_flag),
                form!("spawn TEXT", add_spawn)
                    .shown_as("spawn mob|item ID [count N-M] [chance PERCENT] [max N]"),
            ],
            "Shows this room, or changes it and saves its file. A text may hold <ansi> tags. Put \
             a noun or an exit of several words in double quotes. An exit leads one way, but a door is on the way back too. \
             \"room look\" gives what is seen on looking along an exit. The flags are peaceful, \
             soundproof, nomagic, notrack, noteleport, indoors, dark and lit.",
        ),
        Role::Builder,
    ),
    staff(
        Command::new(
            "create",
            &[form!("{item|mob|spell} NAME", create)],
            "Saves a working file for a new item, a mob of this zone or a spell, for you to fill in.",
        ),
        Role::Builder,
    ),
    staff(
        Command::new(
            "prepare",
            &[form!("all", prepare)],
            "Has the mobs of every zone take turns for a while, as if a player had just been there.",
        ),
        Role::Admin,
    ),
];

const LONGEST_NAME: usize = 60;

fn dig(game: &mut Game, actor: ActorId, Word(names): Word, title: Option<FreeText>) -> Outcome {
    let names = label(&names);
    if names.split('/').any(|name| name.trim().is_empty()) {
        return Err(Refusal::Usage);
    }
    let (exit, back) = names.split_once('/').map_or((&*names, None), |(to, fro)| (to, Some(fro)));
    let exit = exit_name(game, actor, exit.trim());
    let back = match (back, exits::direction(&exit)) {
        (Some(back), _) => in_full(back.trim()),
        (None, Some(way)) => way.opposite().name(),
        (None, None) if exit == "out" => "in",
        (None, None) => "out",
    };
    check_new_exit(game, &exit)?;
    check_new_exit(game, back)?;
    let title = title.map(|it| as_typed(&it.0));
    ask_for(game, actor, RoomChange::Dig { back: back.to_owned(), exit, title })
}

fn show_info(game: &mut Game, actor: ActorId) -> Outcome {
    game.tell(actor, info(game, actor));
    Ok(())
}

fn add_noun(game: &mut Game, actor: ActorId, Word(word): Word, text: FreeText) -> Outcome {
    ask_for(game, actor, RoomChange::Noun { word: label(&word), text: as_typed(&text.0) })
}

fn add_exit(
    game: &mut Game,
    actor: ActorId,
    Word(name): Word,
    Number(to): Number<RoomId>,
) -> Outcome {
    let name = exit_name(game, actor, &label(&name));
    if game.here(actor).exit(&name).is_none() {
        check_new_exit(game, &name)?;
    }
    ask_for(game, actor, RoomChange::Exit { name, to })
}

fn remove_exit(game: &mut Game, actor: ActorId, FreeText(name): FreeText) -> Outcome {
    ask_for(game, actor, RoomChange::RemoveExit(exit_name(game, actor, &label(&name))))
}

fn add_spawn(game: &mut Game, actor: ActorId, FreeText(entry): FreeText) -> Outcome {
    ask_for(game, actor, RoomChange::Spawn(spawn_entry(&label(&entry))?))
}

pub(super) fn create(
    game: &mut Game,
    actor: ActorId,
    Keyword(kind): Keyword,
    name: FreeText,
) -> Outcome {
    let change = match kind.as_str() {
        "item" => RoomChange::NewItem,
        "mob" => RoomChange::NewMob,
        _ => RoomChange::NewSpell,
    };
    let typed = as_typed(&name.0);
    let name = typed.trim_matches('"').trim();
    if name.len() > LONGEST_NAME || !name.contains(|it: char| it.is_ascii_alphabetic()) {
        return refuse(text![
            "A name has letters in it, and at most ",
            LONGEST_NAME,
            " characters."
        ]);
    }
    ask_for(game, actor, change(name.to_owned()))
}

fn prepare(game: &mut Game, actor: ActorId) -> Outcome {
    let content = game.content.clone();
    content.zones.keys().for_each(|zone| game.state.wake(zone));
    let (rooms, zones) = (count(content.rooms.len(), "room"), count(content.zones.len(), "zone"));
    game.tell(actor, text!["Loaded and awake: ", rooms, " in ", zones, "."]);
    Ok(())
}

pub(super) fn ask_for(game: &mut Game, actor: ActorId, change: RoomChange) -> Outcome {
    unless(game.why_cannot_build(actor, game.state[actor].zone()))?;
    // An exit would let players into a part of another builder's zone that was meant to be shut.
    if let RoomChange::Exit { to, .. } = change
        && let Some(beyond) = game.try_room(game.real_room(to))
    {
        unless(game.why_cannot_build(actor, &beyond.zone))?;
    }
    request(game, actor, Request::Build(RoomEdit { room: game.state[actor].room(), change }))
}

/// Undoes `markup::shield`, so that the tags a builder typed work as markup in the file.
pub(super) fn as_typed(shielded: &str) -> String {
    Text::from(shielded).to_string()
}

/// The name of an exit or a noun, as a file has it.
pub(super) fn label(shielded: &str) -> String {
    as_typed(shielded).trim_matches('"').trim().to_lowercase()
}

/// Expands `n` to `north`, unless the room has an exit that is called `n`.
pub(super) fn exit_name(game: &Game, actor: ActorId, typed: &str) -> String {
    if game.here(actor).exit(typed).is_some() { typed } else { in_full(typed) }.to_owned()
}

/// Refuses a name that players could not use, or that the builder is unlikely to have meant.
fn check_new_exit(game: &Game, name: &str) -> Outcome {
    if let Some((fault, cure)) = exit_clash(&game.content.games, name) {
        return refuse(text![fault, ": ", cure, "."]);
    }
    if matches!(name, "a" | "an" | "the") {
        return refuse(text![
            "An exit cannot be called \"",
            name,
            "\". Give its direction or name first."
        ]);
    }
    // A name with another first letter is a word of its own, as `mouth`, `nest` and `town` are.
    let is_meant = |way: &&str| {
        is_slip(name, way) && name.starts_with(|first| way.chars().take(2).any(|it| it == first))
    };
    let meant = Direction::ALL.iter().map(|way| way.name()).find(is_meant);
    match meant.filter(|_| Direction::from_name(name).is_none()) {
        Some(way) => refuse(text!["\"", name, "\" is nearly a direction. Did you mean ", way, "?"]),
        None => Ok(()),
    }
}

fn in_full(name: &str) -> &str {
    exits::direction(name).map(Direction::name).unwrap_or(name)
}

fn spawn_entry(typed: &str) -> Result<Vec<(&'static str, String)>, Refusal> {
    let mut fields: Vec<(&str, String)> = Vec::new();
    for pair in typed.split_whitespace().collect::<Vec<_>>().chunks(2) {
        let field = match (pair, fields.is_empty()) {
            (["mob", id], true) => ("mobid", Number::<i32>::parse(id)?.to_string()),
            (["item", id], true) => ("itemid", Number::<i32>::parse(id)?.to_string()),
            (["count", count], false) => ("count", (*count).to_owned()),
            (["max", max], false) => ("max", Number::<u32>::parse(max)?.to_string()),
            (["chance", chance], false) => {
                ("chance", Number::<u32>::parse(chance.trim_end_matches('%'))?.to_string())
            }
            _ => return Err(Refusal::Usage),
        };
        if fields.iter().any(|(key, _)| *key == field.0) {
            return refuse(text!["Give the ", field.0, " only once."]);
        }
        fields.push(field);
    }
    if fields.is_empty() { Err(Refusal::Usage) } else { Ok(fields) }
}

fn info(game: &Game, actor: ActorId) -> Text {
    let room = game.here(actor);
    let mut view = Tone::Heading.paint(text!["Room ", room.id.0, ": ", &room.title]);
    let mut section = |label: &str, lines: Vec<Text>| {
        for (place, line) in lines.into_iter().filter(|line| !line.is_empty()).enumerate() {
            view.line(text![column(if place == 0 { label } else { "" }, 8), line]);
        }
    };
    section("Zone", vec![text![&*room.zone]]);
    section("File", vec![text![&room.file]]);
    section("Exits", room.exits.iter().map(|exit| describe_exit(game, exit)).collect());
    let door_info =
        |exit: &Exit| Some(building_doors::door_info(game, actor, exit, exit.door.as_ref()?));
    section("Doors", room.exits.iter().filter_map(door_info).collect());
    let limit = room.max_players.map(|most| format!("maxplayers {most}"));
    section(
        "Flags",
        vec![Text::join(room.flags.iter().map(|it| it.name().to_owned()).chain(limit), ", ")],
    );
    section("Nouns", vec![Text::join(room.nouns.keys(), ", ")]);
    section("Spawns", room.spawns.iter().map(|spawn| describe_spawn(game, spawn)).collect());
    view
}

fn describe_exit(game: &Game, exit: &Exit) -> Text {
    let hiding = match exit.visibility {
        Visibility::Open => text![],
        Visibility::Secret => text![", secret"],
        Visibility::Searchable(difficulty) => text![", found by a search of ", difficulty],
    };
    let title = &game.room(exit.to).title;
    text![Tone::Exit.paint(&exit.name), " to room ", exit.to.0, " (", title, ")", hiding]
}

pub(super) fn name_spawned(game: &Game, what: &Spawned) -> Text {
    let item = |id: ItemId| text!["item ", id.0, " (", game.item_name(id), ")"];
    match what {
        Spawned::Mob(mob) => {
            let name = mob.name.as_ref().unwrap_or(&game.content.mobs[&mob.id].name);
            text!["mob ", mob.id.0, " (", Tone::MobName.paint(game.markup(name)), ")"]
        }
        Spawned::Item(copy) => item(copy.id),
        Spawned::Stash { item: id, .. } => text![item(*id), ", hidden"],
        Spawned::Gold(amount) => text![*amount, " gold"],
        Spawned::Loot(tables) => text!["loot from ", tables.join(", ")],
    }
}

fn describe_spawn(game: &Game, spawn: &Spawn) -> Text {
    let mut line = name_spawned(game, &spawn.what);
    match spawn.count {
        (1, 1) => {}
        (fewest, most) if fewest == most => line.push(text![", count ", most]),
        (fewest, most) => line.push(text![", count ", fewest, "-", most]),
    }
    if spawn.chance < 100 {
        line.push(text![", chance ", spawn.chance]);
    }
    if let Some(max) = spawn.max {
        line.push(text![", max ", max]);
    }
    if spawn.renewal == Renewal::Never {
        line.push(", once only");
    }
    line
}
