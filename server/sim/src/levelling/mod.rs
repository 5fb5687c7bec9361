//! How long a newcomer takes to reach a level, reading and typing at a person's pace.

mod newcomer;

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::{self, Display},
    str::FromStr,
    sync::Arc,
};

use chitter_content::{Loaded, Mob, RoomId};
use chitter_explore::Guide;
use chitter_text::{Text, count, first_word};
use serde::Serialize;

use crate::{
    Runs, SimError,
    bot_game::BotGame,
    figures::{clock, mean, tally, write_rows},
    knowledge::Knowledge,
    routes::Map,
    runs::GameFactory,
    shopping::Town,
};

/// What a newcomer does before settling down to hunt: the commands that do a world's quests, which
/// no bot could work out. Each line is a command, `/hunt LEVEL`, `/kill NUMBER NAME` or `/shop`.
#[derive(Clone, Debug, Default)]
pub struct Walkthrough(Vec<Step>);

#[derive(Clone, Debug)]
enum Step {
    Type(String),
    Hunt { level: i32 },
    Kill { number: u32, name: String },
    Shop,
}

impl FromStr for Walkthrough {
    type Err = SimError;

    fn from_str(source: &str) -> Result<Self, SimError> {
        let lines = (1..).zip(source.lines().map(str::trim));
        let steps = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).map(
            |(number, line)| {
                let (word, rest) = first_word(line);
                let (amount, name) = first_word(rest);
                let step = match word {
                    "/hunt" => rest.parse().ok().map(|level| Step::Hunt { level }),
                    "/kill" if !name.is_empty() => amount
                        .parse()
                        .ok()
                        .map(|number| Step::Kill { number, name: name.to_lowercase() }),
                    "/shop" => Some(Step::Shop),
                    _ => (!word.starts_with('/')).then(|| Step::Type(line.to_owned())),
                };
                let forms = "write a command, `/hunt LEVEL`, `/kill NUMBER NAME` or `/shop`";
                step.ok_or_else(|| SimError::Walkthrough(number, forms.to_owned()))
            },
        );
        steps.collect::<Result<_, _>>().map(Self)
    }
}

pub struct LevelSim<'a> {
    world: &'a Loaded,
    town: Town<'a>,
    knowledge: Arc<Knowledge>,
    map: Map<'a>,
    /// The mobs that are fair game in the start room's zone, each with its room.
    prey: Vec<(RoomId, Mob)>,
    walkthrough: Walkthrough,
    level: i32,
}

/// The result of one newcomer's run.
struct NewcomerRun {
    /// When each level from 2 up was reached, in milliseconds.
    reached_at: Vec<u64>,
    last_room: Option<RoomId>,
    deaths: u64,
    /// The length of each fight that was won against a mob of the newcomer's own level.
    even_fights: Vec<u64>,
    quests_finished: u64,
    script_errors: BTreeSet<String>,
    transcript: Vec<Arc<Text>>,
}

/// The result of `sim level`. Users' scripts depend on its field names in JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LevelReport {
    pub level: i32,
    pub seed: u64,
    pub runs: usize,
    /// How many runs reached the level within three hours.
    pub reached: usize,
    /// The rooms in which the other runs were when time ran out.
    pub timeouts_by_room: BTreeMap<RoomId, usize>,
    pub minutes_by_level: BTreeMap<i32, Quantiles>,
    pub even_fight_seconds: Option<Quantiles>,
    pub mean_deaths: f64,
    pub mean_quests_finished: f64,
    pub script_errors: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Quantiles {
    pub p10: f64,
    pub median: f64,
    pub p90: f64,
}

impl Quantiles {
    fn of(millis: impl Iterator<Item = u64>, unit_ms: f64) -> Option<Self> {
        let mut millis: Vec<u64> = millis.collect();
        millis.sort_unstable();
        let at = |percent: usize| {
            millis.get(millis.len() * percent / 100).map(|&it| it as f64 / unit_ms)
        };
        Some(Self { p10: at(10)?, median: at(50)?, p90: at(90)? })
    }

    fn describe(self, unit_seconds: f64) -> String {
        let [low, median, high] =
            [self.p10, self.median, self.p90].map(|it| clock(it * unit_seconds));
        format!("{median} (8 in 10 between {low} and {high})")
    }
}

impl<'a> LevelSim<'a> {
    pub fn new(world: &'a Loaded, level: i32, walkthrough: Walkthrough) -> Result<Self, SimError> {
        let (content, knowledge) = (&world.content, Knowledge::new(world, Guide::default())?);
        let map = Map::new(content, &knowledge.guide, &BTreeSet::new());
        let knowledge = Arc::new(knowledge);
        let home = &content.zones[&content.rooms[&world.rules.start_room].zone];
        let town = Town::new(content, knowledge.clone(), home.rooms.iter().copied());
        let foes = |&room: &RoomId| {
            let foes = knowledge.mercy.foes(content, &content.rooms[&room]);
            foes.into_iter().map(move |it| (room, it.mob))
        };
        let prey = home.rooms.iter().flat_map(foes).collect();
        Ok(Self { world, town, knowledge, map, prey, walkthrough, level })
    }

    pub fn run(&self, runs: Runs<'_>) -> Result<LevelReport, SimError> {
        let results = runs.play(self.world, |factory, seed| {
            Ok(NewcomerRun { transcript: Vec::new(), ..self.play(factory, seed)? })
        })?;
        let times = |level: i32| {
            results.iter().filter_map(move |it| it.reached_at.get(level as usize - 2).copied())
        };
        let levels = (2..=self.level)
            .filter_map(|level| Some((level, Quantiles::of(times(level), 60_000.0)?)));
        Ok(LevelReport {
            level: self.level,
            seed: runs.seed,
            runs: runs.count,
            reached: times(self.level).count(),
            timeouts_by_room: tally(
                results
                    .iter()
                    .filter(|it| it.reached_at.len() + 1 < self.level as usize)
                    .filter_map(|it| it.last_room),
            ),
            minutes_by_level: levels.collect(),
            even_fight_seconds: Quantiles::of(
                results.iter().flat_map(|it| it.even_fights.iter().copied()),
                1000.0,
            ),
            mean_deaths: mean(results.iter().map(|it| it.deaths)).unwrap_or(0.0),
            mean_quests_finished: mean(results.iter().map(|it| it.quests_finished)).unwrap_or(0.0),
            script_errors: results.iter().flat_map(|it| it.script_errors.iter().cloned()).collect(),
        })
    }

    /// All that the newcomer saw and typed in the run with this number, from 1.
    pub fn transcript(&self, runs: Runs<'_>, number: usize) -> Result<Vec<Arc<Text>>, SimError> {
        Ok(self.play(&GameFactory::new(self.world), runs.seed_of(number))?.transcript)
    }

    fn play(&self, factory: &GameFactory, seed: u64) -> Result<NewcomerRun, SimError> {
        Ok(newcomer::play(self, BotGame::new(factory.game(seed)?, true)))
    }
}

impl Display for LevelReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "From a new character to level {}", self.level)?;
        let times = self
            .minutes_by_level
            .iter()
            .map(|(level, it)| format!("level {level} at {}", it.describe(60.0)));
        let rows = vec![
            ("Got there", vec![format!("{} of {}", self.reached, count(self.runs, "run"))]),
            (
                "Out of time",
                self.timeouts_by_room
                    .iter()
                    .map(|(room, runs)| format!("in room {room}: {runs}"))
                    .collect(),
            ),
            ("Median time", times.collect()),
            ("An even fight", self.even_fight_seconds.iter().map(|it| it.describe(1.0)).collect()),
            ("Deaths", vec![format!("{:.2} a run", self.mean_deaths)]),
            ("Quests done", vec![format!("{:.2} a run", self.mean_quests_finished)]),
            ("Script errors", self.script_errors.iter().cloned().collect()),
        ];
        write_rows(f, rows)
    }
}
