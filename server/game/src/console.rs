//! Running the game from outside it: `chitter ctl` and the admin page.

use chitter_content::RoomId;
use chitter_text::markup;
use serde::Serialize;

use crate::{
    Game, Newcomer, Role, UserId, commands,
    state::{Kind, Player},
};

/// Someone who is in the world.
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ZoneCensus {
    pub name: String,
    pub rooms: usize,
    pub mobs: usize,
    pub players: usize,
    pub resets: u64,
    /// In Unix milliseconds.
    pub next_reset: Option<u64>,
}

impl Game {
    /// Runs a staff command with an admin's powers, and says whether it was carried out. Its
    /// answer goes to [`UserId::CONSOLE`], and players see `by` as its doer.
    ///
    /// The console has no body, but it has a place: `teleport` chooses where `spawn` and `dig` act.
    pub fn console(&mut self, by: &str, line: &str) -> bool {
        let room = self.console_room.filter(|room| self.content.rooms.contains_key(room));
        let name = markup::shield(by);
        let saved = self.new_character(&Newcomer { name, race: None, room, tutorial: false });
        let kind = Kind::Player(Player::new(UserId::CONSOLE, Role::Admin, self.clock.round));
        let room = self.room(saved.room).clone();
        let actor = self.world.add(kind, saved, &room);
        let is_done = commands::run_at_console(self, actor, &markup::shield(line));
        self.settle();
        self.world.dismiss_console(actor);
        is_done
    }

    /// Takes a character out of the world, whatever they are doing.
    pub fn expel(&mut self, user: UserId) {
        if let Some(actor) = self.world.user(user) {
            self.leave(actor);
            self.settle();
        }
    }

    pub fn roster(&self) -> impl Iterator<Item = Presence> {
        let presence = move |id| {
            let (actor, room) = (&self.world[id], self.here(id));
            let player = actor.player()?;
            let idle_rounds = self.clock.round.saturating_sub(player.last_input_round);
            Some(Presence {
                user: player.user,
                name: actor.body.name.clone(),
                level: actor.estate.level,
                room: self.source(room.id),
                room_title: room.title.to_string(),
                zone: room.zone.to_string(),
                idle_seconds: idle_rounds.saturating_mul(self.rules.round_ms) / 1000,
                link_dead: player.leaves_at.is_some(),
                muted: actor.estate.holdings.as_ref().is_some_and(|it| it.is_muted),
                deafened: actor.estate.holdings.as_ref().is_some_and(|it| it.is_deafened),
            })
        };
        self.world.players().filter_map(presence)
    }

    pub fn census(&self) -> Vec<ZoneCensus> {
        self.content.zones.values().map(|zone| self.zone_census(zone)).collect()
    }

    pub(crate) fn zone_census(&self, zone: &chitter_content::Zone) -> ZoneCensus {
        let saved = self.world.zone(&zone.name);
        ZoneCensus {
            name: zone.name.to_string(),
            rooms: zone.rooms.len(),
            mobs: self.world.mobs_in(&zone.name).count(),
            players: self.world.players_in(&zone.name).count(),
            resets: saved.resets,
            next_reset: saved.next_reset,
        }
    }
}
