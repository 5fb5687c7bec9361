//! The `zone` command.

use chitter_content::ZoneName;
use chitter_text::{Text, text};

use super::{
    Command, Outcome, Refusal,
    admin::{request, staff},
    args::{Arg, Keyword, Reader, form},
    because, refuse, unless,
    zone_info::{details, summary},
};
use crate::{
    Game, Request, Role, RoomChange, RoomEdit,
    state::ActorId,
    systems::{access::closed, reset},
};

pub(super) const COMMANDS: &[Command] = &[staff(
    Command::new(
        "zone",
        &[
            form!("list", list_zones),
            form!("info [NAME]", show_zone),
            form!("reset [NAME]", reset_one),
            form!("reset all", reset_all),
            form!("{close|open} [NAME]", close_or_open),
        ],
        "Shows the zones, what is in them, and why any spawn is absent. You can reset one of yours \
         now, which also starts its timer afresh, or close it to players while you build. With no \
         name, it means the zone that you are in.",
    ),
    Role::Builder,
)];

fn list_zones(game: &mut Game, actor: ActorId) -> Outcome {
    game.tell(
        actor,
        Text::join(game.content.zones.values().map(|it| summary(game, actor, it)), "\n"),
    );
    Ok(())
}

struct NamedZone(ZoneName);

impl Arg for NamedZone {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let zone = reader.game.content.find_zone(reader.words().trim_matches('"'));
        zone.map(|it| Self(it.name.clone())).map_err(|error| because(text![error.to_string(), "."]))
    }
}

fn show_zone(game: &mut Game, actor: ActorId, zone: Option<NamedZone>) -> Outcome {
    let name = zone.map_or_else(|| game.state[actor].zone().clone(), |it| it.0);
    let content = game.content.clone();
    let view = details(game, actor, content.zones.get(&name).ok_or(Refusal::Usage)?);
    game.tell(actor, view);
    Ok(())
}

/// The zone that was named, or else the one that the actor is in. It must be one of theirs.
fn own_zone(game: &Game, actor: ActorId, named: Option<NamedZone>) -> Result<ZoneName, Refusal> {
    let here = Some(&game.state[actor]).filter(|it| !it.is_console()).map(|it| it.zone().clone());
    let zone = named.map(|it| it.0).or(here).ok_or(Refusal::Usage)?;
    unless(game.why_cannot_build(actor, &zone)).map(|()| zone)
}

fn reset_one(game: &mut Game, actor: ActorId, named: Option<NamedZone>) -> Outcome {
    let zone = own_zone(game, actor, named)?;
    reset_each(game, actor, &[zone])
}

fn reset_all(game: &mut Game, actor: ActorId) -> Outcome {
    let own = game.content.zones.keys().filter(|zone| game.builds_in(actor, zone));
    let own = Vec::from_iter(own.cloned());
    reset_each(game, actor, &own)
}

fn reset_each(game: &mut Game, actor: ActorId, zones: &[ZoneName]) -> Outcome {
    if zones.is_empty() {
        return refuse("The world has none of your zones.");
    }
    for zone in zones {
        reset::run(game, zone);
        tracing::info!(?zone, by = ?game.state[actor].vitals.name, "zone reset by staff");
    }
    game.tell(actor, Text::join(zones.iter().map(|it| text![&**it, " has been reset."]), "\n"));
    Ok(())
}

fn close_or_open(
    game: &mut Game,
    actor: ActorId,
    Keyword(word): Keyword,
    named: Option<NamedZone>,
) -> Outcome {
    let (name, is_closed) = (own_zone(game, actor, named)?, word == "close");
    let zone = game.content.zones.get(&name).ok_or(Refusal::Usage)?;
    if is_closed && closed::entry_zones(&game.content, &game.rules).any(|it| *it == name) {
        return refuse(text![
            &*name,
            " cannot be closed: players start or come back to life there."
        ]);
    } else if zone.is_closed == is_closed {
        return refuse(text![
            &*name,
            " is ",
            if is_closed { "closed" } else { "open" },
            " already."
        ]);
    }
    let Some(&room) = zone.rooms.get_min() else { return refuse(text![&*name, " has no rooms."]) };
    request(
        game,
        actor,
        Request::Build(RoomEdit { room, change: RoomChange::ZoneClosed(is_closed) }),
    )
}
