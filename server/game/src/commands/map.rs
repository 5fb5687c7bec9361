//! The `map` command.

use chitter_content::{Exit, Room, RoomId};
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

struct Memory<'a>(&'a Game, ActorId);

impl Knowledge for Memory<'_> {
    fn has_visited(&self, room: RoomId) -> bool {
        self.0.world[self.1].body.visited.contains(&room)
    }

    fn sees(&self, room: &Room, exit: &Exit) -> bool {
        exits::is_known(self.0, self.1, room.id, exit)
    }
}

fn map(game: &mut Game, actor: ActorId, _: &str) -> Outcome {
    let room = game.world[actor].room();
    game.tell(actor, chitter_map::local_map(&game.content, room, &Memory(game, actor)));
    Ok(())
}
