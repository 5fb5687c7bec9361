//! What the tests share.

use chitter_content::{Loaded, RuleOverrides, Severity};
use chitter_explore::Guide;
use chitter_sim::{Plan, Runs, Style, ZoneReport, ZoneSim};

use crate::small_world::World;

#[track_caller]
pub(crate) fn load(world: &World) -> Loaded {
    let loaded = chitter_script::load_world(&world.files(), &RuleOverrides::default(), &[]);
    let errors = loaded.diagnostics.iter().filter(|it| it.severity == Severity::Error);
    let errors = errors.filter(|it| !it.file.ends_with(".js") || it.code == "script-syntax");
    assert_eq!(Vec::from_iter(errors.map(ToString::to_string)), [""; 0]);
    loaded
}

pub(crate) fn runs(count: usize, threads: usize) -> Runs<'static> {
    Runs { count, seed: 7, threads: Some(threads), ..Runs::default() }
}

/// A careful bot of level 10, through every room of the Wood.
pub(crate) fn tour() -> Plan {
    Plan::new("Wood", &[10], Style::Careful)
}

/// A row of rooms with a harmless rat in the last.
pub(crate) fn row_with_rat(rooms: i32) -> World {
    World::row(rooms).mob(1, "rat", "", "").spawns(rooms, "{mobid: 1}")
}

/// A mob's keys for one that always hits for so much, and has so much health.
pub(crate) fn fighter(damage: i32, health: i32) -> String {
    format!("damage: 1d1+{}, hitchance: 100, health: {health}", damage - 1)
}

/// The report on five runs, and the first of them.
pub(crate) struct Played {
    pub(crate) report: ZoneReport,
    pub(crate) seen: String,
}

/// Plays a plan with bots that know only the exits.
#[track_caller]
pub(crate) fn play(world: &World, plan: Plan) -> Played {
    guided(world, plan, Guide::default())
}

#[track_caller]
pub(crate) fn guided(world: &World, plan: Plan, guide: Guide) -> Played {
    Played::of(&ZoneSim::with_guide(&load(world), plan, guide).unwrap())
}

impl Played {
    pub(crate) fn of(sim: &ZoneSim<'_>) -> Self {
        let lines = sim.transcript(runs(1, 1), 1).unwrap();
        let seen = lines.iter().map(|line| format!("{line}\n")).collect();
        Self { report: sim.run(runs(5, 1)).unwrap(), seen }
    }

    /// Checks how many of the five runs were won, and how many were stuck.
    #[track_caller]
    pub(crate) fn ends(&self, wins: usize, stuck: usize) -> &Self {
        let report = &self.report;
        assert_eq!((report.wins, report.stuck), (wins, stuck), "{report}\n{}", self.seen);
        self
    }

    #[track_caller]
    pub(crate) fn says(&self, words: &str) -> &Self {
        assert!(self.report.to_string().contains(words), "no {words:?} in\n{}", self.report);
        self
    }

    #[track_caller]
    pub(crate) fn shows(&self, words: &str) -> &Self {
        assert!(self.seen.contains(words), "no {words:?} in\n{}", self.seen);
        self
    }

    #[track_caller]
    pub(crate) fn never_shows(&self, words: &str) -> &Self {
        assert!(!self.seen.contains(words), "{words:?} in\n{}", self.seen);
        self
    }

    /// The number of the room that the leader was in, each time that it typed a line.
    pub(crate) fn rooms_where(&self, typed: &str) -> Vec<i32> {
        let (mut here, mut rooms) = (0, Vec::new());
        for line in self.seen.lines() {
            let title = line.strip_prefix("Room ").and_then(|it| it.split(' ').next());
            here = title.and_then(|it| it.parse().ok()).unwrap_or(here);
            rooms.extend(line.ends_with(&format!("> {typed}")).then_some(here));
        }
        rooms
    }
}
