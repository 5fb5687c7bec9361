//! Measuring content by having companions play it.
//!
//! One run deals each boss's breach to a fresh team, and plays the same deal twice: once with care,
//! and once by a team that never purges, flips or quarantines.

pub(crate) mod command;
mod knobs;
mod report;

use chitter_minigame::Chance;
use chitter_text::{Text, choose_from, lines, quote, text};

pub use self::report::{BossReport, Report};
use crate::{
    Breach,
    campaign::Progress,
    companion::{Crew, Style},
    defs::{Campaign, FEWEST_HEROES, MOST_HEROES, Stage},
    game::{Cause, Event, Game, Phase, Verdict},
    screen::{Company, Occupant, board, headquarters, story},
};

/// What to measure. The default is three Heroes against every boss of the first campaign.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub heroes: Option<usize>,
    /// The id of the one boss to play.
    pub boss: Option<String>,
    /// The id of the campaign whose breaches are played.
    pub campaign: Option<String>,
    /// The ids of Avatars that are in every team. The rest are picked at random.
    pub avatars: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlanError {
    #[error("a team has {FEWEST_HEROES} or {MOST_HEROES} Heroes, not {0}")]
    Heroes(usize),
    #[error("{named} Avatars are named, for a team of {heroes}")]
    TooManyAvatars { named: usize, heroes: usize },
    #[error("there is no {kind} {}; {help}", quote(id))]
    Unknown { kind: &'static str, id: String, help: String },
}

#[derive(Clone, Debug)]
pub struct Sim<'a> {
    breach: &'a Breach,
    campaign: &'a Campaign,
    heroes: usize,
    avatars: Vec<String>,
    /// One breach for each boss.
    stages: Vec<Stage>,
}

/// One run: for each boss, the careful game and the heedless one.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome(Vec<[Played; 2]>);

#[derive(Clone, Debug, PartialEq)]
struct Played {
    verdict: Verdict,
    cause: Option<Cause>,
    purges: usize,
    flips: usize,
    quarantines: usize,
}

/// The definition with this id, whatever its case.
fn find<'a, T>(
    kind: &'static str,
    id: &str,
    all: impl Iterator<Item = (&'a str, T)>,
) -> Result<T, PlanError> {
    let mut ids = Vec::new();
    for (known, it) in all {
        if known.eq_ignore_ascii_case(id) {
            return Ok(it);
        }
        ids.push(known);
    }
    Err(PlanError::Unknown { kind, id: id.to_owned(), help: choose_from(id, &ids) })
}

impl<'a> Sim<'a> {
    pub fn new(breach: &'a Breach, plan: Plan) -> Result<Self, PlanError> {
        let named = plan.avatars.len();
        let heroes = plan.heroes.unwrap_or(named.clamp(FEWEST_HEROES, MOST_HEROES));
        if !(FEWEST_HEROES..=MOST_HEROES).contains(&heroes) {
            return Err(PlanError::Heroes(heroes));
        }
        if named > heroes {
            return Err(PlanError::TooManyAvatars { named, heroes });
        }
        let avatar = |id: &String| {
            find("Avatar", id, breach.avatars.iter().map(|it| (&*it.id, it.id.clone())))
        };
        let avatars = plan.avatars.iter().map(avatar).collect::<Result<_, _>>()?;
        let campaign = match &plan.campaign {
            Some(id) => find("campaign", id, breach.campaigns.iter().map(|it| (&*it.id, it)))?,
            None => &breach.defaults.campaign,
        };
        let mut bosses: Vec<_> = match &plan.boss {
            Some(id) => vec![find("boss", id, breach.bosses.iter().map(|it| (&*it.id, it)))?],
            None => breach.bosses.iter().collect(),
        };
        let place = |id: &str| campaign.breaches.iter().position(|stage| stage.boss == id);
        bosses.sort_by_key(|boss| place(&boss.id).unwrap_or(usize::MAX));
        // A boss that the campaign lacks is tried in its first breach.
        let stages = bosses.iter().filter_map(|boss| {
            let stage = campaign.breaches.get(place(&boss.id).unwrap_or(0))?;
            Some(Stage { boss: boss.id.clone(), ..stage.clone() })
        });
        Ok(Self { breach, campaign, heroes, avatars, stages: stages.collect() })
    }

    pub fn run(&self, seed: u64) -> Outcome {
        let games = self.stages.iter().filter_map(|stage| {
            let [careful, heedless] =
                [Style::Careful, Style::Heedless].map(|it| self.play(stage, seed, it));
            Some([careful?, heedless?])
        });
        Outcome(games.collect())
    }

    /// Whether the careful team of this run beats the first boss.
    fn wins_first(&self, seed: u64) -> bool {
        let played = self.stages.first().and_then(|it| self.play(it, seed, Style::Careful));
        played.is_some_and(|it| it.verdict.tier.is_success())
    }

    fn deal(&self, stage: &Stage, seed: u64, log: &mut Vec<Event>) -> Game {
        let (mut progress, mut dice) = (Progress::new(self.campaign), Chance::new(seed));
        for seat in 0..self.heroes {
            let avatar = self.avatars.get(seat).and_then(|id| self.breach.avatars.get(id));
            progress.recruit(self.breach, avatar.map(|it| &**it), &mut dice);
        }
        Game::new(progress.deal(self.breach, stage, &mut dice), dice.seed(), log)
    }

    fn crew(&self, style: Style) -> Crew<'static> {
        const SEATS: [usize; MOST_HEROES] = [0, 1, 2, 3];
        Crew { seats: &SEATS[..self.heroes], leader: Some(0), style }
    }

    fn play(&self, stage: &Stage, seed: u64, style: Style) -> Option<Played> {
        let mut log = Vec::new();
        let mut game = self.deal(stage, seed, &mut log);
        self.crew(style).play(&mut game, &mut log);
        let Phase::Over(verdict) = game.phase().clone() else { return None };
        let mut played = Played { verdict, cause: None, purges: 0, flips: 0, quarantines: 0 };
        for event in log {
            match event {
                Event::Purged { by_team: true, .. } => played.purges += 1,
                Event::TurnedDown { by_team: true, .. } => played.flips += 1,
                Event::Quarantined { by_team: true, .. } => played.quarantines += 1,
                Event::Spawned { cause, .. } => played.cause = Some(cause),
                _ => {}
            }
        }
        Some(played)
    }

    /// The careful game against the first boss, as a watcher would see it.
    pub fn transcript(&self, seed: u64) -> Text {
        let Some(stage) = self.stages.first() else { return Text::default() };
        let mut log = Vec::new();
        let mut game = self.deal(stage, seed, &mut log);
        let occupant =
            |name: &str| Occupant { name: name.to_owned(), is_player: false, is_away: false };
        let seats = game.view(None).heroes.iter().map(|hero| occupant(hero.avatar)).collect();
        let company = Company { seats, ..Company::default() };
        let mut told = vec![text!["Seed ", seed, ": ", &stage.name]];
        loop {
            told.push(story::story(&std::mem::take(&mut log), &company));
            match game.phase() {
                Phase::Challenge => told.push(board::public(&game.view(None), &company)),
                Phase::Over(it) => {
                    told.push(headquarters::verdict(it, self.breach, false, company.pen))
                }
                _ => {}
            }
            if !self.crew(Style::Careful).play_step(&mut game, &mut log) {
                return lines(told);
            }
        }
    }
}
