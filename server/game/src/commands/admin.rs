//! Commands for builders and admins.

use chitter_content::RoomId;
use chitter_text::text;

use super::{
    Command, Outcome, Refusal,
    args::{Arg, Playing, Reader, form},
    because,
    catalogue::{
        list_items, list_mobs, list_spells, spawn_container, spawn_gold, spawn_item, spawn_mob,
    },
    refuse, unless,
};
use crate::{
    Game, Output, Request, Role,
    matching::Fit,
    state::ActorId,
    systems::{exits, travel},
};

pub(super) const COMMANDS: &[Command] = &[
    staff(
        Command::new(
            "teleport",
            &[
                form!("(to) WHERE", |game, actor, place: Destination| teleport(
                    game, actor, actor, place
                ))
                .shown_as("ROOMID\nPLAYER\nEXIT"),
                form!("PLAYER (to) WHERE", send),
            ],
            "Takes you anywhere, even through a lock. An admin can send another player.",
        )
        .aliases(&["goto"]),
        Role::Builder,
    ),
    staff(
        Command::new(
            "reload",
            &[form!("", |game, actor| request(game, actor, Request::Reload))],
            "Reads the world's files again. If that brings new errors, nothing changes.",
        ),
        Role::Builder,
    ),
    staff(
        Command::new(
            "spawn",
            &[
                form!("mob ID", spawn_mob),
                form!("item ID", spawn_item),
                form!("gold N", spawn_gold),
                form!("container NAME", spawn_container),
            ],
            "Puts something in this room. No reset removes or replaces it. In an open zone a \
             builder gets only samples, which earn nothing and cannot leave the zone.",
        ),
        Role::Builder,
    ),
    staff(
        Command::new(
            "item",
            &[
                form!("list [TEXT]", list_items),
                form!("spawn NAME", spawn_item).shown_as("spawn ID\nspawn NAME"),
            ],
            "Lists the world's items, or puts one here.",
        ),
        Role::Builder,
    ),
    staff(
        Command::new(
            "mob",
            &[
                form!("list [TEXT]", list_mobs),
                form!("spawn NAME", spawn_mob).shown_as("spawn ID\nspawn NAME"),
            ],
            "Lists the world's mobs, or puts one here.",
        ),
        Role::Builder,
    ),
    staff(
        Command::new("spell", &[form!("list [TEXT]", list_spells)], "Lists the world's spells."),
        Role::Admin,
    ),
    staff(
        Command::new(
            "backup",
            &[form!("", |game, actor| request(game, actor, Request::Backup))],
            "Copies the database to the backups' folder, while the game goes on.",
        ),
        Role::Admin,
    ),
    staff(
        Command::new(
            "restart",
            &[form!("", |game, actor| request(game, actor, Request::Restart))],
            "Starts the game afresh, from a new binary if there is one. Nobody is disconnected.",
        )
        .aliases(&["copyover"]),
        Role::Admin,
    ),
    staff(
        Command::new(
            "shutdown",
            &[form!("", |game, actor| request(game, actor, Request::Shutdown))],
            "Warns the players, saves and stops the server.",
        ),
        Role::Admin,
    ),
];

pub(super) const fn staff(command: Command, role: Role) -> Command {
    command.needs(role).while_downed().in_full()
}

pub(super) fn request(game: &mut Game, actor: ActorId, request: Request) -> Outcome {
    game.output.extend(game.state[actor].user().map(|user| Output::Request(user, request)));
    Ok(())
}

/// Where `teleport` leads.
enum Destination {
    Room(RoomId),
    /// The lower-case name of an exit from the traveller's room.
    Exit(String),
}

impl Arg for Destination {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, typed) = (reader.game, reader.words());
        let beside = game.player_known_to(reader.actor, typed).map(|it| game.state[it].room());
        let Some(room) = beside.or_else(|| Some(game.real_room(typed.parse().ok()?))) else {
            reader.note_text(typed);
            return Ok(Self::Exit(typed.to_lowercase()));
        };
        reader.note_fit(Fit::Exact);
        Ok(Self::Room(room))
    }
}

fn send(game: &mut Game, actor: ActorId, Playing(player): Playing, place: Destination) -> Outcome {
    if player != actor && game.role_of(actor) != Role::Admin {
        return refuse("Only an admin can send another player.");
    }
    teleport(game, actor, player, place)
}

fn teleport(game: &mut Game, actor: ActorId, traveller: ActorId, place: Destination) -> Outcome {
    let room = match place {
        Destination::Room(room) => room,
        Destination::Exit(word) => {
            let exit =
                game.here(traveller).exit(exits::direction(&word).map_or(&word, |it| it.name()));
            let why = || text!["\"", &word, "\" is not a room's number, a player or an exit."];
            exit.ok_or_else(|| because(why()))?.to
        }
    };
    if game.try_room(room).is_none() {
        return refuse(text!["There is no room ", room.0, "."]);
    }
    unless(game.why_barred(traveller, room))?;
    let title = game.room(room).title.clone();
    if game.state[traveller].is_console() {
        game.state.console_room = Some(game.source(room));
        game.tell(actor, text!["Commands from here now act in room ", room.0, ", ", title, "."]);
        return Ok(());
    } else if traveller != actor {
        game.tell(actor, text!["You send ", game.the(traveller), " to ", title, "."]);
    }
    travel::move_directly(game, traveller, room, ["vanishes", "appears out of nowhere"]);
    Ok(())
}
