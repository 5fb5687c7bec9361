//! One run through a zone: a party fights its way to each stop in turn, and home again.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
    sync::Arc,
};

use chitter_content::{Mob, Renewal, RoomId, Spawned};
use chitter_game::{Arrival, BotView, Fall};
use chitter_text::Text;

use crate::{
    Style, ZoneSim,
    bot_game::{BotGame, BotIndex, NAMES},
    routes::Routes,
    tactics::{self, Consumed, REST_UNTIL},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    Died(Fall),
    /// Time ran out with the leader in this room.
    OutOfTime(RoomId),
}

pub(crate) struct Outcome {
    pub(crate) ending: Ending,
    pub(crate) millis: u64,
    /// The XP and gold that the whole party gained, up to the last round that everyone survived.
    pub(crate) xp: u64,
    pub(crate) gold: u64,
    pub(crate) consumed: Consumed,
    pub(crate) script_errors: BTreeSet<String>,
    pub(crate) transcript: Option<Vec<Arc<Text>>>,
}

struct Expedition<'a> {
    sim: &'a ZoneSim<'a>,
    game: BotGame,
    /// The stops still to reach. The last is the start.
    stops: &'a [Routes<'a>],
    /// The party has fallen back, and goes on once everyone is together and rested.
    regrouping: bool,
    /// For each room whose mobs respawn, how many more mobs the party must kill there.
    kills_left: BTreeMap<RoomId, usize>,
    consumed: Consumed,
}

pub(crate) fn play(sim: &ZoneSim<'_>, mut game: BotGame) -> Outcome {
    for (bot, character) in sim.characters.iter().enumerate() {
        game.enter(bot, Arrival::Returning(Box::new(character.clone())));
        if bot > 0 {
            game.type_line(0, &format!("party invite {}", NAMES[bot]));
            game.type_line(bot, "party accept");
        }
    }
    let mut run = Expedition {
        sim,
        game,
        stops: &sim.stops,
        regrouping: false,
        kills_left: BTreeMap::new(),
        consumed: Consumed::new(),
    };
    let totals =
        |views: &[BotView]| views.iter().fold((0, 0), |sum, it| (sum.0 + it.xp, sum.1 + it.gold));
    let mut views = run.views();
    let before = totals(&views);
    let ending = loop {
        if let Some(fall) = run.game.falls.first() {
            break Ending::Died(fall.clone());
        }
        let earlier = mem::replace(&mut views, run.views());
        run.count_kills(&earlier, &views);
        if views.len() < sim.characters.len()
            || run.game.elapsed_ms() / 60_000 >= sim.plan.minutes.into()
        {
            break Ending::OutOfTime(views.first().map_or(sim.from, |leader| leader.room));
        }
        run.take_turn(&views);
        if run.stops.is_empty() {
            break Ending::Won;
        }
        run.game.wait_a_round();
    };
    let after = totals(&views);
    Outcome {
        ending,
        millis: run.game.elapsed_ms(),
        xp: after.0.saturating_sub(before.0),
        gold: after.1.saturating_sub(before.1),
        consumed: run.consumed,
        script_errors: run.game.script_errors,
        transcript: run.game.transcript,
    }
}

impl<'a> Expedition<'a> {
    /// What each bot sees. Party members see each other's health and rooms, so one plan can steer
    /// them all.
    fn views(&self) -> Vec<BotView> {
        (0..self.sim.characters.len()).filter_map(|bot| self.game.view(bot)).collect()
    }

    /// Types every bot's commands between two rounds. No bot goes more than one room a round.
    fn take_turn(&mut self, views: &[BotView]) {
        let (leader, style) = (&views[0], self.sim.plan.style);
        let together = views.iter().all(|view| view.room == leader.room);
        let fighting = views.iter().any(BotView::is_fighting);
        let rested =
            style == Style::Careless || !views.iter().any(|it| tactics::is_below(it, REST_UNTIL));
        if together && !fighting && !self.regrouping && leader.has_loot {
            self.game.type_line(0, "get all");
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

        for (bot, view) in views.iter().enumerate() {
            if style == Style::Careful && view.is_fighting() {
                tactics::survive(&mut self.game, bot, view, &self.sim.town, &mut self.consumed);
            }
            let must_help = views.iter().any(|other| other.room == view.room && other.attacking);
            if view.attacking {
                continue;
            } else if (must_help || view.attacked) && !tactics::is_spent(view, style) {
                self.game.type_line(bot, "attack");
            } else if self.regrouping || view.attacked {
                self.fall_back(bot, view);
            } else if fighting {
                self.game.type_line(bot, "attack");
            } else if let Some(mob) = quarry {
                self.game.type_line(bot, &format!("attack {}", mob.name));
            } else if let Some(stop) = self.stops.first() {
                self.go(bot, view, stop);
            }
        }
    }

    /// Updates `kills_left`. Everyone who fought a mob is credited with it, so the largest gain in
    /// kills is the number of mobs that died.
    fn count_kills(&mut self, before: &[BotView], after: &[BotView]) {
        let gains = before.iter().zip(after).map(|(was, is)| (is.kills - was.kills, is.room));
        if let Some((kills, room)) = gains.max() {
            self.kills_left
                .entry(room)
                .and_modify(|left| *left = left.saturating_sub(kills as usize));
        }
    }

    /// The next mob to attack here. Where mobs respawn, the room might never be empty, so the party
    /// kills as many as it first met and moves on.
    fn quarry(&mut self, view: &BotView) -> Option<&'a Mob> {
        let content = &self.sim.world.content;
        let room = &content.rooms[&view.room];
        let respawns = room.spawns.iter().any(|spawn| {
            matches!((&spawn.what, spawn.renewal), (Spawned::Mob(_), Renewal::After(_)))
        });
        let has_had_enough =
            respawns && *self.kills_left.entry(room.id).or_insert(view.mobs.len()) == 0;
        tactics::quarry(content, view, |_| room.zone == self.sim.zone.name && !has_had_enough)
    }

    fn fall_back(&mut self, bot: BotIndex, view: &BotView) {
        let leader_room = self.game.view(0).map_or(view.room, |leader| leader.room);
        let is_safe = self.sim.safety.ends_at(view.room);
        if view.attacked {
            self.game.type_line(bot, if is_safe { "attack" } else { "flee" });
        } else if !is_safe {
            self.go(bot, view, &self.sim.safety);
        } else if leader_room != view.room && self.sim.safety.ends_at(leader_room) {
            // The bot and its leader have ended up in two different safe rooms.
            self.go(bot, view, &self.sim.finder.routes_to([leader_room]));
        } else if !view.resting
            && self.sim.plan.style == Style::Careful
            && tactics::is_below(view, REST_UNTIL)
        {
            self.game.type_line(bot, "rest");
        }
    }

    /// Takes one step, unless the bot has just followed its leader.
    fn go(&mut self, bot: BotIndex, view: &BotView, routes: &Routes<'_>) {
        let has_moved = bot > 0 && self.game.view(bot).is_none_or(|now| now.room != view.room);
        if let Some(exit) = routes.next_exit(view.room).filter(|_| !has_moved) {
            let line = tactics::travel_line(view, exit);
            // A follower does not search or walk ahead, or the leader could be left searching for a
            // hidden exit.
            if bot == 0 || self.regrouping {
                self.game.type_line(bot, &line);
            }
        }
    }
}
