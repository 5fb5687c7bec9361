//! What `zone list` and `zone info` show.

use chitter_content::{ResetWhen, Zone};
use chitter_text::{Text, Tone, text};

use super::absences;
use crate::{
    Game,
    state::ActorId,
    systems::reset,
    words::{column, count, duration, tally},
};

pub(super) fn summary(game: &Game, viewer: ActorId, zone: &Zone) -> Text {
    let census = game.zone_census(zone);
    let timer = match census.next_reset {
        _ if reset::is_waiting(game, &zone.name) => {
            "reset due, waiting for players to leave".to_owned()
        }
        _ if zone.reset_when == ResetWhen::Start => "resets when the server starts".to_owned(),
        Some(at) => format!("next reset in {}", duration(at.saturating_sub(game.state.now))),
        None => "no timed reset".to_owned(),
    };
    let is_unseen =
        |&it: &ActorId| *game.state[it].zone() == zone.name && game.is_unseen_by(viewer, it);
    let unseen = game.staff_playing().filter(is_unseen).count();
    let facts = [
        count(census.rooms, "room"),
        count(census.mobs, "mob"),
        count(census.players - unseen, "player"),
        timer,
    ];
    let closed = if game.is_zone_closed(&zone.name) { " (closed)" } else { "" };
    text![Tone::Heading.paint(&*zone.name), closed, ": ", facts.join(", ")]
}

pub(super) fn details(game: &mut Game, viewer: ActorId, zone: &Zone) -> Text {
    /// These limits keep the answer for a huge zone within what a connection will take.
    const MOST_ROOMS: usize = 500;
    const MOST_ABSENCES: usize = 300;
    let mut view = summary(game, viewer, zone);
    view.line(text!["Reset ", count(game.state.zone(&zone.name).resets, "time"), " so far."]);
    let mut absent = 0;
    for &id in zone.rooms.iter().take(MOST_ROOMS) {
        let state = game.state.room(id);
        let actors = state
            .actors()
            .iter()
            .filter(|&&actor| !game.is_unseen_by(viewer, actor))
            .map(|&actor| game.name(actor));
        let contents =
            tally(actors.chain(state.saved.floor.iter().map(|it| game.item_name(&it.item))));
        let gap = if contents.is_empty() { "" } else { ": " };
        view.line(text!["  ", column(id.0, 6), &game.room(id).title, gap, contents]);
        for line in absences::of_room(game, id) {
            absent += 1;
            if absent <= MOST_ABSENCES {
                view.line(text!["          ", line]);
            }
        }
    }
    if absent > MOST_ABSENCES {
        view.line(text!["  ...and ", count(absent - MOST_ABSENCES, "more absence"), "."]);
    }
    if zone.rooms.len() > MOST_ROOMS {
        view.line(text!["  ...and ", zone.rooms.len() - MOST_ROOMS, " more."]);
    }
    view
}
