//! Takes a bot from room to room: through doors, locks and hidden exits, and by the guide's passages.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{DoorState, RoomId, Visibility};
use chitter_explore::Passage;
use chitter_game::BotView;

use crate::{
    bot_game::{BotGame, BotIndex},
    course::Course,
    routes::{Cost, Effort, Way, WayId},
    stuck::Obstacle,
    tactics,
};

/// How often an exit is tried before bots give up on it. A door takes three commands, and a script
/// may bar an exit by chance or for a moment.
const TRIES: u32 = 12;
const TRIES_WITH_AN_ALTERNATIVE: u32 = 3;

/// The rounds of searching before bots give up on a hidden exit.
const SEARCHES: u32 = 240;
const SEARCHES_WITH_AN_ALTERNATIVE: u32 = 40;

/// How often the acts of a passage are played. After the first time, the bot runs between them, in
/// case the way stays open only briefly, and has gold, in case there is a toll.
const PERFORMANCES: u32 = 3;

/// An act that waits longer than this many rounds may be waiting for the hour or the tide.
const LONG_WAIT: u32 = 10;

/// The most commands that a bot types between two rounds.
const MOST_LINES: usize = 200;

/// What has been tried at a way since anyone last got through it.
#[derive(Default)]
struct Tries {
    plain: u32,
    searches: u32,
    performances: u32,
    /// The game's last answer to an attempt.
    said: Option<String>,
}

/// What a party has learnt of the ways in this run.
pub(super) struct Ways<'a> {
    course: &'a Course<'a>,
    tries: BTreeMap<WayId, Tries>,
    passed: BTreeSet<WayId>,
    blocked: BTreeMap<WayId, Obstacle>,
    /// The way that each bot tried last.
    attempts: BTreeMap<BotIndex, &'a Way<'a>>,
}

impl<'a> Ways<'a> {
    pub(super) fn new(course: &'a Course<'a>) -> Self {
        let (tries, passed, blocked, attempts) = Default::default();
        Self { course, tries, passed, blocked, attempts }
    }

    /// Notes whether a bot's last attempt has brought it where the way leads.
    pub(super) fn notice(&mut self, bot: BotIndex, room: RoomId) {
        if let Some(way) = self.attempts.get(&bot).copied().filter(|way| way.to == room) {
            self.attempts.remove(&bot);
            self.tries.remove(&way.id);
            self.passed.extend((way.effort != Effort::Step).then_some(way.id));
        }
    }

    /// The cost of a way, unless it is known to be blocked.
    pub(super) fn price(&self, way: &Way<'_>) -> Option<Cost> {
        let is_open = way.exit.is_some() && self.passed.contains(&way.id);
        let price = self.course.price(way) - if is_open { way.cost() - 1 } else { 0 };
        (!self.blocked.contains_key(&way.id)).then_some(price)
    }

    /// The first thing that blocks the route to a wanted room, or `None` if there is no route at all.
    pub(super) fn obstacle(
        &self,
        from: RoomId,
        is_wanted: impl Fn(RoomId) -> bool,
    ) -> Option<Obstacle> {
        let route = self.course.map.route_to(from, is_wanted)?;
        route.iter().find_map(|way| self.blocked.get(&way.id)).cloned()
    }

    /// Whether the exit that a bot is trying to take from a room has turned it back, for more tries
    /// than a door needs.
    pub(super) fn has_just_been_refused(&self, bot: BotIndex, room: RoomId) -> bool {
        let way = self.attempts.get(&bot).filter(|way| way.from == room);
        let tries = way.and_then(|way| self.tries.get(&way.id));
        tries.is_some_and(|it| it.plain == TRIES_WITH_AN_ALTERNATIVE && it.performances == 0)
    }

    /// Forgets what has failed, so that each way is tried again.
    pub(super) fn hope(&mut self) {
        self.blocked.clear();
        self.tries.clear();
    }

    fn block(&mut self, way: &Way<'_>) {
        let said = self.tries.remove(&way.id).and_then(|it| it.said);
        self.blocked.insert(way.id, Obstacle::on(way, said));
    }

    fn attempt(&mut self, game: &mut BotGame, bot: BotIndex, way: &'a Way<'a>, line: &str) {
        game.type_line(bot, line);
        self.attempts.insert(bot, way);
        match game.room(bot) {
            Some(room) if room == way.to => self.notice(bot, room),
            Some(room) if room != way.from => {
                self.tries.entry(way.id).or_default().said =
                    Some(format!("It led to room {room}."));
            }
            _ => self.tries.entry(way.id).or_default().said = Some(game.answer()),
        }
    }
}

/// A passage that a bot is in the middle of.
struct Errand<'a> {
    way: &'a Way<'a>,
    passage: &'a Passage,
    /// The position of the next act.
    next: usize,
    /// The rounds to wait before it.
    wait: u32,
    /// How many more times the last act may be repeated.
    patience: u64,
    is_hurried: bool,
}

/// What came of a bot's turn at walking.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Walk {
    Going,
    Arrived,
    NoWay,
}

/// One bot's walk towards something, which fights may interrupt.
#[derive(Default)]
pub(super) struct Walker<'a> {
    /// The way to one passage's lever may lie through another passage, which comes after it here.
    errands: Vec<Errand<'a>>,
}

/// What a walker does once it has typed a line.
#[derive(PartialEq, Eq)]
enum Then {
    WaitARound,
    GoOn,
}

impl<'a> Walker<'a> {
    /// Plays a bot's round on the way to the best destination, as [`crate::routes::Map::route`]
    /// takes them. `toll` is a further cost for entering a room.
    pub(super) fn step(
        &mut self,
        (game, ways): (&mut BotGame, &mut Ways<'a>),
        (bot, view): (BotIndex, &BotView),
        toll: impl Fn(RoomId) -> Cost,
        penalty: impl Fn(RoomId) -> Option<Cost>,
    ) -> Walk {
        let mut fresh = None;
        for _ in 0..MOST_LINES {
            let view = fresh.as_ref().unwrap_or(view);
            let then = if self.errands.is_empty() {
                let price = |way: &Way<'_>| Some(ways.price(way)? + toll(way.to));
                let Some(route) = ways.course.map.route(view.room, price, &penalty) else {
                    return Walk::NoWay;
                };
                match route.first() {
                    Some(way) => self.cross(game, ways, bot, view, way),
                    None if fresh.is_none() => return Walk::Arrived,
                    None => Then::WaitARound,
                }
            } else {
                self.run_errand(game, ways, bot, view)
            };
            if then == Then::WaitARound {
                break;
            }
            fresh = game.view(bot).filter(|view| !view.is_fighting());
            if fresh.is_none() {
                break;
            }
        }
        Walk::Going
    }

    /// Makes the next attempt at a way: the plain one while that may work, and then the passage.
    fn cross(
        &mut self,
        game: &mut BotGame,
        ways: &mut Ways<'a>,
        bot: BotIndex,
        view: &BotView,
        way: &'a Way<'a>,
    ) -> Then {
        let door = way.exit.and_then(|exit| view.doors.get(&exit.name));
        let is_unlocked = door.is_some_and(|&it| it != DoorState::Locked);
        let has_passed = is_unlocked || ways.passed.contains(&way.id);
        let tries = ways.tries.entry(way.id).or_default();
        let (most_tries, most_searches) = match way.passage {
            Some(_) if !has_passed && (way.is_locked() || way.exit.is_none()) => (0, 0),
            Some(_) => (TRIES_WITH_AN_ALTERNATIVE, SEARCHES_WITH_AN_ALTERNATIVE),
            None if way.is_locked() => (TRIES_WITH_AN_ALTERNATIVE, SEARCHES),
            None => (TRIES, SEARCHES),
        };
        let is_unfound = way.exit.is_some_and(|exit| {
            exit.visibility != Visibility::Open && !view.found_exits.contains(&exit.name)
        });
        let last_act = || way.passage.as_ref()?.acts.last()?.line.clone();
        let line = way.exit.map(|exit| tactics::travel_line(view, exit)).or_else(last_act);
        match (line, way.passage.as_deref()) {
            (Some(line), _) if is_unfound && tries.searches < most_searches => {
                tries.searches += 1;
                game.type_line(bot, &line);
                Then::WaitARound
            }
            (Some(line), _) if !is_unfound && tries.plain < most_tries => {
                tries.plain += 1;
                ways.attempt(game, bot, way, &line);
                Then::WaitARound
            }
            (_, Some(passage)) if tries.performances < PERFORMANCES => {
                tries.performances += 1;
                // A passage that waits may depend on the hour, which is not what it was then.
                let waits =
                    passage.acts.iter().any(|it| it.line.is_none() || it.rounds > LONG_WAIT);
                let is_first = tries.performances == 1;
                let patience = if waits && is_first { game.rounds_per_day() } else { 2 };
                game.lend(bot, view, passage);
                if !is_first {
                    game.lend_gold(bot, view);
                }
                let is_hurried = !is_first;
                self.errands.push(Errand { way, passage, next: 0, wait: 0, patience, is_hurried });
                Then::GoOn
            }
            _ => {
                ways.block(way);
                Then::GoOn
            }
        }
    }

    /// Waits, walks to the next act's room, or plays that act.
    fn run_errand(
        &mut self,
        game: &mut BotGame,
        ways: &mut Ways<'a>,
        bot: BotIndex,
        view: &BotView,
    ) -> Then {
        let under_way = Vec::from_iter(self.errands.iter().map(|it| it.way.id));
        let Some(errand) = self.errands.last_mut() else { return Then::GoOn };
        let (way, acts) = (errand.way, &errand.passage.acts);
        let is_played = errand.next == acts.len();
        if view.room == way.to {
            ways.attempts.insert(bot, way);
            ways.notice(bot, view.room);
            self.errands.pop();
            // The party looks round the room before it walks on.
            return Then::WaitARound;
        } else if errand.wait > 0 {
            errand.wait -= 1;
            return Then::WaitARound;
        } else if is_played && (errand.patience == 0 || view.room != way.from) {
            self.errands.pop();
            return Then::GoOn;
        } else if is_played {
            errand.patience -= 1;
            errand.next -= 1;
        }
        let act = &acts[errand.next];
        if view.room != act.room {
            let price = |it: &Way<'_>| ways.price(it).filter(|_| !under_way.contains(&it.id));
            let route = ways.course.map.route(view.room, price, |it| (it == act.room).then_some(0));
            let Some(&first) = route.as_ref().and_then(|route| route.first()) else {
                ways.block(way);
                self.errands.pop();
                return Then::GoOn;
            };
            let is_hurried = errand.is_hurried;
            let then = self.cross(game, ways, bot, view, first);
            return if is_hurried && game.room(bot) == Some(first.to) { Then::GoOn } else { then };
        }
        errand.next += 1;
        errand.wait = act.rounds.saturating_sub(1);
        let is_last = errand.next == acts.len();
        match &act.line {
            Some(line) if is_last => ways.attempt(game, bot, way, line),
            Some(line) => game.type_line(bot, line),
            None => {}
        }
        if is_last && game.room(bot) == Some(way.to) {
            self.errands.pop();
        }
        if is_last || act.rounds > 0 { Then::WaitARound } else { Then::GoOn }
    }
}
