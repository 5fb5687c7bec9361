//! What `zone list` and `zone info` show.

use chitter_content::{RoomId, Zone};
use chitter_text::{Text, Tone, text};

use crate::{
    Game,
    words::{column, count, duration, tally},
};

pub(super) fn summary(game: &Game, zone: &Zone) -> Text {
    let census = game.zone_census(zone);
    let timer = match census.next_reset {
        Some(at) => format!("next reset in {}", duration(at.saturating_sub(game.state.now))),
        None => "no timed reset".to_owned(),
    };
    let facts = [
        count(census.rooms, "room"),
        count(census.mobs, "mob"),
        count(census.players, "player"),
        timer,
    ];
    let closed = if game.is_zone_closed(&zone.name) { " (closed)" } else { "" };
    text![Tone::Heading.paint(&*zone.name), closed, ": ", facts.join(", ")]
}

pub(super) fn details(game: &Game, zone: &Zone) -> Text {
    /// This limit keeps the answer for a huge zone within what a connection will take.
    const MOST_ROOMS: usize = 500;
    let mut view = summary(game, zone);
    view.line(text!["Reset ", count(game.state.zone(&zone.name).resets, "time"), " so far."]);
    let line = |&id: &RoomId| {
        let state = game.state.room(id);
        let actors = state.actors().iter().map(|&actor| game.name(actor));
        let contents =
            tally(actors.chain(state.saved.floor.iter().map(|it| game.item_name(&it.item))));
        let gap = if contents.is_empty() { "" } else { ": " };
        text!["  ", column(id.0, 6), &game.room(id).title, gap, contents]
    };
    view.line(Text::join(zone.rooms.iter().take(MOST_ROOMS).map(line), "\n"));
    if zone.rooms.len() > MOST_ROOMS {
        view.line(text!["  ...and ", zone.rooms.len() - MOST_ROOMS, " more."]);
    }
    view
}
