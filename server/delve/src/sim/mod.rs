//! Measures the Delve by playing it, with a bot that sees only what a player sees.

mod bot;
mod checklist;
pub(crate) mod command;
mod duel;
mod knobs;
mod report;
mod tactics;
mod trip;
mod upkeep;

use std::collections::BTreeMap;

use chitter_minigame::Within;
use chitter_text::{Text, choose_from, command, count, quote};

pub use self::report::Report;
use self::trip::Trip;
use crate::{
    Delver,
    defs::{Build, Delve, Dungeon, Stat},
    state::Piece,
};

/// The settings of a simulation. The defaults are a new character who aims for the deepest floor.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// The floor on which the bot means to leave.
    pub floor: Option<usize>,
    /// A dungeon's id.
    pub dungeon: Option<String>,
    /// A class's id, whether or not it has to be unlocked.
    pub class: Option<String>,
    /// The character's level. Its points go to VIGOR and MIGHT by turns.
    pub level: Option<u32>,
}

/// Why a plan cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlanError {
    #[error("there is no {kind} {}: {help}", quote(id))]
    Unknown { kind: &'static str, id: String, help: String },
    #[error("there is no floor {floor}: {dungeon} has {}", count(*deepest, "floor"))]
    Floor { floor: usize, dungeon: String, deepest: usize },
    #[error("there is no level {level}: choose from 1 to {highest}")]
    Level { level: u32, highest: i32 },
}

/// A plan that can be played, from any number of threads.
pub struct Sim<'a> {
    delve: &'a Delve,
    dungeon: &'a Dungeon,
    floor: usize,
    class: &'a str,
    build: Build,
}

/// How one run went.
#[derive(Clone, Debug)]
pub struct Outcome(Trip);

impl<'a> Sim<'a> {
    pub fn new(delve: &'a Delve, plan: Plan) -> Result<Self, PlanError> {
        let dungeon = find(
            "dungeon",
            plan.dungeon.as_deref(),
            delve.dungeons.iter().map(|it| (&*it.id, it)),
        )?;
        let class = plan.class.as_deref().or(Some(&delve.first_class.id));
        let class = find("class", class, delve.classes.iter().map(|it| (&*it.id, &*it.id)))?;
        let deepest = dungeon.floors.len();
        let floor = plan.floor.unwrap_or(deepest);
        if !(1..=deepest).contains(&floor) {
            return Err(PlanError::Floor { floor, dungeon: dungeon.name.clone(), deepest });
        }
        let (level, highest) = (plan.level.unwrap_or(1), delve.rules.character.max_level.get());
        let valid = i32::try_from(level).ok().filter(|it| (1..=highest).contains(it));
        let level = Within::clamped(valid.ok_or(PlanError::Level { level, highest })?);
        let build = Build { level, points: Vec::new(), gear: Vec::new(), duels: false };
        Ok(Self { delve, dungeon, floor, class, build })
    }

    pub fn run(&self, seed: u64) -> Outcome {
        Outcome(trip::play(
            self.delve,
            &mut self.delver(&self.build, seed),
            self.dungeon,
            self.floor,
            |_| (),
        ))
    }

    /// The run of the same seed, as a player would have seen and typed it.
    pub fn transcript(&self, seed: u64) -> Text {
        let mut delver = self.delver(&self.build, seed);
        let mut lines = Vec::new();
        trip::play(self.delve, &mut delver.clone(), self.dungeon, self.floor, |line| {
            lines.push(line.to_owned())
        });
        let mut transcript = delver.screen(self.delve);
        for line in lines {
            transcript.line(delver.prompt(self.delve));
            transcript.push(command(&line));
            transcript.line(delver.act(self.delve, &line).text);
        }
        transcript
    }

    /// Sums up the outcomes, and plays what the dungeon's checklists need, from `seed`.
    pub fn report(&self, seed: u64, outcomes: &[Outcome]) -> Report {
        Report::new(self, seed, outcomes)
    }

    fn delver(&self, build: &Build, seed: u64) -> Delver {
        let mut delver = Delver::new(self.delve, seed);
        let hero = &mut delver.hero;
        (hero.class, hero.level) = (self.class.to_owned(), build.level.get());
        let stats =
            if build.points.is_empty() { &[Stat::Vigor, Stat::Might] } else { &build.points[..] };
        let mut trained = BTreeMap::new();
        for &stat in stats.iter().cycle().take(hero.unspent_points(&self.delve.rules) as usize) {
            *trained.entry(stat).or_default() += 1;
        }
        hero.trained = trained;
        let gear = build.gear.iter().map(|id| Piece::new(id));
        hero.kit.worn.extend(gear.filter_map(|piece| Some((piece.slot(self.delve)?, piece))));
        delver.restock(self.delve, 0);
        delver
    }
}

/// What an id names, or the first of all if none is given.
fn find<'a, T>(
    kind: &'static str,
    id: Option<&str>,
    all: impl Iterator<Item = (&'a str, T)> + Clone,
) -> Result<T, PlanError> {
    let found = all.clone().find(|(known, _)| id.is_none_or(|id| id.eq_ignore_ascii_case(known)));
    found.map(|(_, it)| it).ok_or_else(|| {
        let id = id.unwrap_or_default().to_owned();
        PlanError::Unknown {
            kind,
            help: choose_from(&id, &Vec::from_iter(all.map(|(id, _)| id))),
            id,
        }
    })
}
