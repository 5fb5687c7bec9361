//! One run through a zone: a party fights its way to each stop in turn, and home again.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
    sync::Arc,
};

use chitter_content::{Mob, Renewal, RoomId, Spawned};
use chitter_game::{Arrival, Fall, Sight};
use chitter_text::Text;

use super::{
    Style, ZoneSim,
    atlas::Routes,
    table::{NAMES, Seat, Table},
    tactics::{self, Consumed, REST_UNTIL},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Won,
    Died(Fall),
    /// Time ran out with the leader in this room.
    OutOfTime(RoomId),
}

pub(super) struct Outcome {
    pub(super) ending: Ending,
    pub(super) millis: u64,
    /// The XP and gold that the whole party gained, up to the last round that everyone survived.
    pub(super) xp: u64,
    pub(super) gold: u64,
    pub(super) consumed: Consumed,
    pub(super) script_errors: BTreeSet<String>,
    pub(super) transcript: Option<Vec<Arc<Text>>>,
}

struct Expedition<'a> {
    sim: &'a ZoneSim<'a>,
    table: Table,
    /// The stops still to reach. The last is the start.
    stops: &'a [Routes<'a>],
    /// The party has fallen back, and goes on once everyone is together and rested.
    regrouping: bool,
    /// For each room whose mobs respawn, how many more mobs the party must kill there.
    kills_left: BTreeMap<RoomId, usize>,
    consumed: Consumed,
}

pub(super) fn play(sim: &ZoneSim<'_>, mut table: Table) -> Outcome {
    for (seat, character) in sim.characters.iter().enumerate() {
        table.seat(seat, Arrival::Returning(Box::new(character.clone())));
        if seat > 0 {
            table.type_line(0, &format!("party invite {}", NAMES[seat]));
            table.type_line(seat, "party accept");
        }
    }
    let mut run = Expedition {
        sim,
        table,
        stops: &sim.stops,
        regrouping: false,
        kills_left: BTreeMap::new(),
        consumed: Consumed::new(),
    };
    let totals =
        |sights: &[Sight]| sights.iter().fold((0, 0), |sum, it| (sum.0 + it.xp, sum.1 + it.gold));
    let mut sights = run.sights();
    let before = totals(&sights);
    let ending = loop {
        if let Some(fall) = run.table.falls.first() {
            break Ending::Died(fall.clone());
        }
        let earlier = mem::replace(&mut sights, run.sights());
        run.count_kills(&earlier, &sights);
        if sights.len() < sim.characters.len()
            || run.table.elapsed_ms() / 60_000 >= sim.plan.minutes.into()
        {
            break Ending::OutOfTime(sights.first().map_or(sim.from, |leader| leader.room));
        }
        run.take_turn(&sights);
        if run.stops.is_empty() {
            break Ending::Won;
        }
        run.table.wait_a_round();
    };
    let after = totals(&sights);
    Outcome {
        ending,
        millis: run.table.elapsed_ms(),
        xp: after.0.saturating_sub(before.0),
        gold: after.1.saturating_sub(before.1),
        consumed: run.consumed,
        script_errors: run.table.script_errors,
        transcript: run.table.transcript,
    }
}

impl<'a> Expedition<'a> {
    /// What each bot sees. Party members see each other's health and rooms, so one plan can steer
    /// them all.
    fn sights(&self) -> Vec<Sight> {
        (0..self.sim.characters.len()).filter_map(|seat| self.table.sight(seat)).collect()
    }

    /// Types every bot's commands between two rounds. No bot goes more than one room a round.
    fn take_turn(&mut self, sights: &[Sight]) {
        let (leader, style) = (&sights[0], self.sim.plan.style);
        let together = sights.iter().all(|sight| sight.room == leader.room);
        let fighting = sights.iter().any(Sight::is_fighting);
        let rested =
            style == Style::Careless || !sights.iter().any(|it| tactics::is_below(it, REST_UNTIL));
        if together && !fighting && !self.regrouping && leader.has_loot {
            self.table.type_line(0, "get all");
        }
        let quarry = self.quarry(leader);
        if together && !fighting && !self.regrouping && quarry.is_none() {
            let reached = self.stops.iter().take_while(|stop| stop.ends_at(leader.room)).count();
            self.stops = &self.stops[reached..];
        }
        // On the way home there is no need to rest, unless something is in the way.
        let more_to_fight = self.stops.len() > 1 || quarry.is_some();
        self.regrouping =
            !together || (!rested && (self.regrouping || (!fighting && more_to_fight)));

        for (seat, sight) in sights.iter().enumerate() {
            if style == Style::Careful && sight.is_fighting() {
                tactics::survive(&mut self.table, seat, sight, &self.sim.town, &mut self.consumed);
            }
            let must_help = sights.iter().any(|other| other.room == sight.room && other.attacking);
            if sight.attacking {
                continue;
            } else if (must_help || sight.attacked) && !tactics::is_spent(sight, style) {
                self.table.type_line(seat, "attack");
            } else if self.regrouping || sight.attacked {
                self.fall_back(seat, sight);
            } else if fighting {
                self.table.type_line(seat, "attack");
            } else if let Some(mob) = quarry {
                self.table.type_line(seat, &format!("attack {}", mob.name));
            } else if let Some(stop) = self.stops.first() {
                self.go(seat, sight, stop);
            }
        }
    }

    /// Updates `kills_left`. Everyone who fought a mob is credited with it, so the largest gain in
    /// kills is the number of mobs that died.
    fn count_kills(&mut self, before: &[Sight], after: &[Sight]) {
        let gains = before.iter().zip(after).map(|(was, is)| (is.kills - was.kills, is.room));
        if let Some((kills, room)) = gains.max() {
            self.kills_left
                .entry(room)
                .and_modify(|left| *left = left.saturating_sub(kills as usize));
        }
    }

    /// The next mob to attack here. Where mobs respawn, the room might never be empty, so the party
    /// kills as many as it first met and moves on.
    fn quarry(&mut self, sight: &Sight) -> Option<&'a Mob> {
        let content = &self.sim.world.content;
        let room = &content.rooms[&sight.room];
        let respawns = room.spawns.iter().any(|spawn| {
            matches!((&spawn.what, spawn.renewal), (Spawned::Mob(_), Renewal::After(_)))
        });
        let has_had_enough =
            respawns && *self.kills_left.entry(room.id).or_insert(sight.mobs.len()) == 0;
        tactics::quarry(content, sight, |_| room.zone == self.sim.zone.name && !has_had_enough)
    }

    fn fall_back(&mut self, seat: Seat, sight: &Sight) {
        let leader_room = self.table.sight(0).map_or(sight.room, |leader| leader.room);
        let is_safe = self.sim.safety.ends_at(sight.room);
        if sight.attacked {
            self.table.type_line(seat, if is_safe { "attack" } else { "flee" });
        } else if !is_safe {
            self.go(seat, sight, &self.sim.safety);
        } else if leader_room != sight.room && self.sim.safety.ends_at(leader_room) {
            // The bot and its leader have ended up in two different safe rooms.
            self.go(seat, sight, &self.sim.atlas.routes_to([leader_room]));
        } else if !sight.resting
            && self.sim.plan.style == Style::Careful
            && tactics::is_below(sight, REST_UNTIL)
        {
            self.table.type_line(seat, "rest");
        }
    }

    /// Takes one step, unless the bot has just followed its leader.
    fn go(&mut self, seat: Seat, sight: &Sight, routes: &Routes<'_>) {
        let has_moved = seat > 0 && self.table.sight(seat).is_none_or(|now| now.room != sight.room);
        if let Some(exit) = routes.next_exit(sight.room).filter(|_| !has_moved) {
            let line = tactics::travel_line(sight, exit);
            // A follower does not search or walk ahead, or the leader could be left searching for a
            // hidden exit.
            if seat == 0 || self.regrouping {
                self.table.type_line(seat, line);
            }
        }
    }
}
