//! Running the game from outside it: `chitter ctl` and the admin page.

use chitter_content::RoomId;
use chitter_text::markup;
use serde::Serialize;

use crate::{
    Game, Newcomer, Role, UserId, commands,
    state::{Kind, Player},
};

/// A player who is in the world, as the admin page lists them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Presence {
    pub user: UserId,
    pub name: String,
    pub level: i32,
    pub room: RoomId,
    pub room_title: String,
    pub zone: String,
    pub idle_seconds: u64,
    pub link_dead: bool,
    pub muted: bool,
    pub deafened: bool,
}

impl Game {
    /// Runs a line at the console, and returns whether it was carried out.
    ///
    /// The console has no character, but it has a room: `teleport` chooses where `spawn` and `dig`
    /// act.
    pub(super) fn console(&mut self, by: &str, line: &str) -> bool {
        let room = self.state.console_room.filter(|room| self.content.rooms.contains_key(room));
        let name = markup::shield(by);
        let saved = self.new_character(&Newcomer { name, race: None, room, tutorial: false });
        let kind = Kind::Player(Player::new(UserId::CONSOLE, Role::Admin, self.state.clock.round));
        let room = self.room(saved.room).clone();
        let actor = self.state.add(kind, saved, &room);
        let is_done = commands::run_at_console(self, actor, &markup::shield(line));
        self.settle();
        self.state.dismiss_console(actor);
        is_done
    }

    pub(super) fn expel(&mut self, user: UserId) {
        if let Some(actor) = self.state.user(user) {
            self.leave(actor);
            self.settle();
        }
    }

    pub fn roster(&self) -> impl Iterator<Item = Presence> {
        let presence = move |id| {
            let (actor, room) = (&self.state[id], self.here(id));
            let player = actor.player()?;
            let idle_rounds = self.state.clock.round.saturating_sub(player.last_input_round);
            Some(Presence {
                user: player.user,
                name: actor.vitals.name.clone(),
                level: actor.durable.level,
                room: self.source(room.id),
                room_title: room.title.to_string(),
                zone: room.zone.to_string(),
                idle_seconds: idle_rounds.saturating_mul(self.rules.round_ms) / 1000,
                link_dead: player.leaves_at.is_some(),
                muted: actor.durable.account.as_ref().is_some_and(|it| it.is_muted),
                deafened: actor.durable.account.as_ref().is_some_and(|it| it.is_deafened),
            })
        };
        self.state.players().filter_map(presence)
    }
}
