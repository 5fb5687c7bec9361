//! The `map` command.

use std::collections::BTreeSet;

use chitter_content::{Exit, Room, RoomId, Skill, Visibility};
use chitter_map::Knowledge;

use super::{Command, Outcome};
use crate::{Game, state::ActorId, systems::exits};

pub(super) const COMMANDS: &[Command] = &[Command::new(
    "map",
    map,
    "map",
    "Draws the rooms near you that you have been in, and the exits that you have yet to take.",
)
.aliases(&["m"])
.for_players()
.while_downed()];

/// A player, and the rooms that their skill lets them guess at.
struct Memory<'a>(&'a Game, ActorId, BTreeSet<RoomId>);

impl Knowledge for Memory<'_> {
    fn has_visited(&self, room: RoomId) -> bool {
        self.0.world[self.1].body.visited.contains(&room) || self.2.contains(&room)
    }

    fn sees(&self, room: &Room, exit: &Exit) -> bool {
        exits::is_known(self.0, self.1, room.id, exit)
    }
}

fn map(game: &mut Game, actor: ActorId, _: &str) -> Outcome {
    let room = game.source(game.world[actor].room());
    let mut near = BTreeSet::from([room]);
    for _ in 0..2 * game.skill(actor, Skill::Map) {
        let exits = near.iter().flat_map(|room| &game.content.rooms[room].exits);
        let open: Vec<_> =
            exits.filter(|it| it.visibility == Visibility::Open).map(|it| it.to).collect();
        near.extend(open);
    }
    game.tell(actor, chitter_map::local_map(&game.content, room, &Memory(game, actor, near)));
    Ok(())
}
