//! The `zone` command.

use chitter_content::ZoneName;
use chitter_text::{Text, text};

use super::{
    Command, Outcome, Refusal,
    admin::{is_admin, staff},
    args::{Arg, Reader, form},
    because, refuse,
    zone_info::{details, summary},
};
use crate::{Game, Role, state::ActorId, systems::reset};

pub(super) const COMMANDS: &[Command] = &[staff(
    Command::new(
        "zone",
        &[
            form!("list", list_zones),
            form!("info [NAME]", show_zone),
            form!("reset [NAME]", reset_zone),
            form!("reset all", |game, actor| {
                let zones = game.content.zones.keys().cloned().collect();
                reset_zones(game, actor, zones)
            }),
        ],
        "Shows the zones and what is in them. An admin can reset one now, which also starts its \
             timer afresh. With no name, it means the zone that you are in.",
    ),
    Role::Builder,
)];

fn list_zones(game: &mut Game, actor: ActorId) -> Outcome {
    game.tell(actor, Text::join(game.content.zones.values().map(|it| summary(game, it)), "\n"));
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
    game.tell(actor, details(game, game.content.zones.get(&name).ok_or(Refusal::Usage)?));
    Ok(())
}

fn reset_zone(game: &mut Game, actor: ActorId, zone: Option<NamedZone>) -> Outcome {
    let own = Some(&game.state[actor]).filter(|it| !it.is_console()).map(|it| it.zone().clone());
    reset_zones(game, actor, vec![zone.map(|it| it.0).or(own).ok_or(Refusal::Usage)?])
}

fn reset_zones(game: &mut Game, actor: ActorId, zones: Vec<ZoneName>) -> Outcome {
    if !is_admin(game, actor) {
        return refuse("Only an admin can reset a zone.");
    }
    for zone in &zones {
        reset::run(game, zone);
        tracing::info!(?zone, by = ?game.state[actor].vitals.name, "zone reset by an admin");
    }
    game.tell(actor, Text::join(zones.iter().map(|it| text![&**it, " has been reset."]), "\n"));
    Ok(())
}
