//! A careful new player, who takes time to read and to type.

use std::collections::BTreeSet;

use chitter_content::{Mob, RoomFlag, RoomId};
use chitter_game::BotView;

use super::{LevelSim, NewcomerRun, Step};
use crate::{
    bot_game::BotGame,
    outfit,
    tactics::{self, Diet, REST_UNTIL},
};

/// The time that it takes to decide on a command and type it.
const TYPING_MS: u64 = 2000;

/// A reading speed of 200 words a minute, for text that has not been seen before.
const READING_MS_PER_WORD: u64 = 300;

const TIME_LIMIT_MS: u64 = 3 * 3_600_000;

/// The level has been reached, or time is up.
struct Finished;

type Going<T = ()> = Result<T, Finished>;

struct Newcomer<'a> {
    sim: &'a LevelSim<'a>,
    game: BotGame,
    diet: Diet,
    /// How many messages of the transcript have been read. `known` holds the lines seen in them.
    read_up_to: usize,
    known: BTreeSet<String>,
    reached_at: Vec<u64>,
    even_fights: Vec<u64>,
}

pub(super) fn play(sim: &LevelSim<'_>, mut game: BotGame) -> NewcomerRun {
    game.enter_newcomer(0, true);
    let (diet, known, reached_at, even_fights) = Default::default();
    let mut bot = Newcomer { sim, game, diet, read_up_to: 0, known, reached_at, even_fights };
    let opening = sim.walkthrough.0.iter().try_for_each(|step| bot.follow(step));
    // Both stages end with `Finished`, which is not a failure.
    let _ = opening.and_then(|()| bot.hunt_to(sim.level));
    NewcomerRun {
        reached_at: bot.reached_at,
        last_room: bot.game.view(0).map(|view| view.room),
        deaths: bot.game.falls.len() as u64,
        even_fights: bot.even_fights,
        quests_finished: bot.game.view(0).map_or(0, |view| view.quests_finished as u64),
        script_errors: bot.game.script_errors,
        transcript: bot.game.transcript.unwrap_or_default(),
    }
}

impl Newcomer<'_> {
    fn look(&mut self) -> Going<BotView> {
        let (view, now) = (self.game.view(0).ok_or(Finished)?, self.game.elapsed_ms());
        let levels = self.reached_at.len().max(view.level as usize - 1);
        self.reached_at.resize(levels, now);
        if view.level >= self.sim.level || now >= TIME_LIMIT_MS { Err(Finished) } else { Ok(view) }
    }

    /// Reads what is new on the screen, then types a line.
    fn enter(&mut self, line: &str) -> Going<BotView> {
        let unread = self.game.transcript.iter().flatten().skip(self.read_up_to);
        let lines = unread
            .flat_map(|message| message.to_string().lines().map(str::to_owned).collect::<Vec<_>>());
        let fresh =
            lines.filter(|line| self.known.insert(line.replace(|c: char| c.is_ascii_digit(), "")));
        let words: usize = fresh.map(|line| line.split_whitespace().count()).sum();
        let is_hurried = self.look()?.is_fighting();
        self.game.wait(TYPING_MS + if is_hurried { 0 } else { words as u64 * READING_MS_PER_WORD });
        // Messages that came during the wait cost no reading time, and nor does the bot's own line.
        self.read_up_to = self.game.transcript.as_ref().map_or(0, Vec::len) + 1;
        self.game.type_line(0, line);
        self.look()
    }

    /// Does one step of the walkthrough, and returns to the room where the walkthrough expects the
    /// bot to be.
    fn follow(&mut self, step: &Step) -> Going {
        let mut place = self.look()?.room;
        match step {
            Step::Type(line) => {
                place = self.enter(line)?.room;
                self.fight()?;
                self.finish_resting()?;
            }
            Step::Hunt { level } => self.hunt_to(*level)?,
            Step::Kill { number, name } => {
                let mut kills = 0;
                while kills < *number {
                    kills += u32::from(self.hunt_once(&|mob| mob.name.to_lowercase() == *name)?);
                }
            }
            Step::Shop => self.shop()?,
        }
        self.walk_to(place)
    }

    fn hunt_to(&mut self, goal: i32) -> Going {
        while let level = self.look()?.level
            && level < goal
        {
            let peaceful =
                self.sim.prey.iter().filter(|(_, mob)| !mob.hostile).map(|(_, mob)| mob.level);
            let hardest = peaceful.filter(|&theirs| theirs <= level).max().unwrap_or(level);
            self.hunt_once(&|mob| (hardest - 1..=hardest).contains(&mob.level))?;
            if self.look()?.level > level {
                self.shop()?;
            }
        }
        Ok(())
    }

    /// Fights a wanted mob here, or else walks to the nearest room where one lives. Returns whether
    /// it won a fight.
    fn hunt_once(&mut self, wanted: &dyn Fn(&Mob) -> bool) -> Going<bool> {
        let view = self.recover()?;
        let (content, mercy) = (&self.sim.world.content, &self.sim.knowledge.mercy);
        let room = content.rooms.get(&view.room).filter(|it| !it.flags.has(RoomFlag::Peaceful));
        let mut mobs = view.mobs.iter().map(|it| &it.template).filter(|_| room.is_some());
        let Some(mob) = mobs.find(|it| mercy.is_fair_game(content, it) && wanted(it)) else {
            let haunts =
                self.sim.prey.iter().filter(|(room, mob)| *room != view.room && wanted(mob));
            self.walk(&haunts.map(|it| it.0).collect())?;
            self.game.wait_a_round();
            return Ok(false);
        };
        self.enter(&format!("attack {}", mob.name))?;
        let began = self.game.elapsed_ms();
        self.fight()?;
        let after = self.look()?;
        let won = after.xp > view.xp;
        if won && mob.level == view.level {
            self.even_fights.push(self.game.elapsed_ms() - began);
        }
        if after.has_loot {
            self.enter("get all")?;
        }
        Ok(won)
    }

    /// Plays out any fight that the bot is in.
    fn fight(&mut self) -> Going {
        while let view = self.look()?
            && (view.is_fighting() || view.health <= 0)
        {
            if !view.attacking {
                self.game.type_line(0, if tactics::is_spent(&view) { "flee" } else { "attack" });
            }
            self.diet.eat_if_hurt(&mut self.game, 0, &view, &self.sim.town);
            if view.attacking && self.game.view(0).is_some_and(|it| tactics::is_spent(&it)) {
                self.game.type_line(0, "flee");
            }
            self.game.wait_a_round();
        }
        Ok(())
    }

    /// Spends the bot's stat points, and rests if it is hurt.
    fn recover(&mut self) -> Going<BotView> {
        self.fight()?;
        while let Some(line) = outfit::training_line(&self.look()?) {
            self.enter(line)?;
        }
        if tactics::is_below(&self.look()?, REST_UNTIL) {
            self.enter("rest")?;
            self.finish_resting()?;
        }
        self.look()
    }

    fn finish_resting(&mut self) -> Going {
        while self.look()?.resting {
            self.game.wait_a_round();
        }
        Ok(())
    }

    /// Buys the upgrades that the bot can afford, and food with the gold that is left.
    fn shop(&mut self) -> Going {
        let (town, view) = (&self.sim.town, self.look()?);
        for (slot, ware) in town.upgrades(&view.worn, view.gold) {
            if self.look()?.room != ware.room {
                self.walk_to(ware.room)?;
                self.enter("list")?;
            }
            self.enter(&format!("buy {}", ware.item.name))?;
            self.enter(&town.equip_line(ware.item, slot))?;
        }
        let view = self.look()?;
        if town.best_food(&view, |_| true).is_none() {
            for lot in town.supplies(view.gold / 2).chunk_by(|a, b| a.item.id == b.item.id) {
                self.walk_to(lot[0].room)?;
                self.enter(&format!("buy {} {}", lot.len(), lot[0].item.name))?;
            }
        }
        Ok(())
    }

    fn walk_to(&mut self, room: RoomId) -> Going {
        self.walk(&BTreeSet::from([room]))
    }

    fn walk(&mut self, destinations: &BTreeSet<RoomId>) -> Going {
        while let view = self.look()?
            && let Some(route) = self.sim.map.route_to(view.room, |it| destinations.contains(&it))
            && let Some(exit) = route.first().and_then(|way| way.exit)
        {
            self.enter(&tactics::travel_line(&view, exit))?;
            self.fight()?;
        }
        Ok(())
    }
}
