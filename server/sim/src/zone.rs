//! Sets up runs through a zone: the route, and the characters who walk it.

use std::sync::Arc;

use chitter_content::{ItemId, Loaded, RoomFlag, RoomId, Zone};
use chitter_game::{Adjustment, SavedActor};
use chitter_text::Text;

use crate::{
    Runs, SimError, Style, ZoneReport,
    bot_game::{BotGame, NAMES},
    expedition::{self, Outcome},
    routes::{RouteFinder, Routes},
    runs::GameFactory,
    shopping::{self, Town},
};

/// The gold that a bot has for gear and supplies for each of its levels, unless the plan gives an
/// amount.
const GOLD_PER_LEVEL: u64 = 60;

/// What to simulate.
#[derive(Clone, Debug)]
pub struct Plan {
    pub zone: String,
    /// Each member's level, the leader's first.
    pub party: Vec<i32>,
    pub style: Style,
    /// The room to start from, or `None` for the one that [`default_start`] picks.
    pub from: Option<RoomId>,
    /// The room to reach, or `None` for every room of the zone.
    pub goal: Option<RoomId>,
    /// The gold that each member has to spend.
    pub gold: Option<u64>,
    /// A run that lasts this long is lost.
    pub minutes: u32,
}

impl Plan {
    /// A plan to go through every room of a zone, from its entrance, within an hour.
    pub fn new(zone: &str, party: &[i32], style: Style) -> Self {
        let (zone, party) = (zone.to_owned(), party.to_vec());
        Self { zone, party, style, from: None, goal: None, gold: None, minutes: 60 }
    }
}

/// A plan, made ready to play.
pub struct ZoneSim<'a> {
    pub(crate) world: &'a Loaded,
    pub(crate) plan: Plan,
    pub(crate) zone: &'a Zone,
    pub(crate) from: RoomId,
    pub(crate) town: Town<'a>,
    pub(crate) finder: RouteFinder<'a>,
    pub(crate) stops: Vec<Routes<'a>>,
    /// The routes to the nearest room that mobs keep out of, or else to the start.
    pub(crate) safety: Routes<'a>,
    pub(crate) characters: Vec<SavedActor>,
    /// What each character set out with.
    pub(crate) kit: Vec<Vec<ItemId>>,
}

impl<'a> ZoneSim<'a> {
    pub fn new(world: &'a Loaded, plan: Plan) -> Result<Self, SimError> {
        let content = &world.content;
        let zone = content.find_zone(&plan.zone)?;
        if let Some(room) =
            plan.from.into_iter().chain(plan.goal).find(|it| !content.rooms.contains_key(it))
        {
            return Err(SimError::Room(room));
        }
        if let Some(goal) = plan.goal.filter(|goal| !zone.rooms.contains(goal)) {
            return Err(SimError::Outside(goal));
        }
        if !(1..=NAMES.len()).contains(&plan.party.len()) {
            return Err(SimError::PartySize);
        }
        let finder = RouteFinder::new(content);
        let from = plan.from.unwrap_or_else(|| default_start(world, &finder, zone));
        let stops = itinerary(&finder, zone, from, plan.goal)?;
        let havens = zone.rooms.iter().copied().filter(|room| {
            let room = &content.rooms[room];
            room.no_mobs || room.flags.has(RoomFlag::Peaceful)
        });
        let safety = finder.routes_to(havens.chain([from]));

        let factory = GameFactory::new(world);
        let town = Town::new(world, &factory)?;
        let (mut characters, mut kit) = (Vec::new(), Vec::new());
        for (bot, &level) in plan.party.iter().enumerate() {
            // Each bot is equipped in a game of its own, so that none finds the shop sold out.
            let mut game = BotGame::new(factory.game(0)?, false);
            let gold = plan.gold.unwrap_or(GOLD_PER_LEVEL * u64::from(level.unsigned_abs()));
            kit.push(shopping::equip(
                &town,
                &mut game,
                bot,
                level,
                gold,
                plan.style == Style::Careful,
            ));
            game.adjust(bot, Adjustment::Room(from));
            characters.extend(game.saved(bot));
        }
        Ok(Self { world, plan, zone, from, town, finder, stops, safety, characters, kit })
    }

    /// Whether the bots attack this mob where they meet it.
    pub fn fights(&self, mob: &chitter_content::Mob) -> bool {
        crate::tactics::is_fair_game(&self.world.content, mob)
    }

    pub fn run(&self, runs: Runs<'_>) -> Result<ZoneReport, SimError> {
        let outcomes = runs.play(self.world, |factory, seed| self.play(factory, seed, false))?;
        Ok(ZoneReport::new(self, runs.seed, &outcomes))
    }

    /// What the leader saw, and everyone typed, in the run with this number, from 1.
    pub fn transcript(&self, runs: Runs<'_>, number: usize) -> Result<Vec<Arc<Text>>, SimError> {
        let outcome = self.play(&GameFactory::new(self.world), runs.seed_of(number), true)?;
        let verdict = Arc::new(crate::report::verdict(&self.world.content, &outcome));
        Ok(outcome.transcript.into_iter().flatten().chain([verdict]).collect())
    }

    fn play(&self, factory: &GameFactory, seed: u64, recorded: bool) -> Result<Outcome, SimError> {
        Ok(expedition::play(self, BotGame::new(factory.game(seed)?, recorded)))
    }
}

/// The room that a run starts from by default. It is the world's start room if that is in the zone,
/// else the nearest room outside that leads in, else the zone's root.
fn default_start(world: &Loaded, finder: &RouteFinder<'_>, zone: &Zone) -> RoomId {
    let start = world.rules.start_room;
    if zone.rooms.contains(&start) {
        return start;
    }
    let (home, inside) = (finder.routes_to([start]), finder.routes_to(zone.rooms.iter().copied()));
    let approaches = zone.rooms.iter().flat_map(|&room| finder.approaches(room));
    let outside = approaches.filter(|&room| !inside.ends_at(room));
    let nearest = outside.filter_map(|room| Some((home.cost(room)?, room))).min();
    nearest.map(|(_, room)| room).or(zone.root).or(zone.rooms.get_min().copied()).unwrap_or(start)
}

/// The stops of a run: the goal, or else each room of the zone that can be reached and left,
/// nearest first. The last stop is `from`.
fn itinerary<'a>(
    finder: &RouteFinder<'a>,
    zone: &Zone,
    from: RoomId,
    goal: Option<RoomId>,
) -> Result<Vec<Routes<'a>>, SimError> {
    let home = finder.routes_to([from]);
    let rooms = goal.map_or_else(|| zone.rooms.iter().copied().collect(), |goal| vec![goal]);
    let mut left: Vec<_> = rooms.iter().map(|&room| (room, finder.routes_to([room]))).collect();
    let fault = |(room, there): &(RoomId, Routes<'_>)| match (there.cost(from), home.cost(*room)) {
        (None, _) => Some(SimError::NoWay(from, *room)),
        (_, None) => Some(SimError::NoWay(*room, from)),
        _ => None,
    };
    if let Some(error) =
        left.first().and_then(fault).filter(|_| left.iter().all(|it| fault(it).is_some()))
    {
        return Err(error);
    }
    left.retain(|stop| fault(stop).is_none());
    let (mut stops, mut here) = (Vec::new(), from);
    while let Some(nearest) = (0..left.len()).min_by_key(|&at| left[at].1.cost(here)) {
        let (room, routes) = left.remove(nearest);
        here = room;
        stops.push(routes);
    }
    stops.push(home);
    Ok(stops)
}
