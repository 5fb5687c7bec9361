//! The report on the runs through a zone.

mod text;

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{Content, ItemId, RoomId};
use chitter_minigame::wilson_interval;
use serde::Serialize;

pub(crate) use self::text::verdict;
use crate::{
    Runs, Style, TrickReport, ZoneSim,
    expedition::{Ending, Outcome},
    figures::{mean, share, tally},
    foes::{self, Spared},
    stuck::Obstacle,
};

/// The result of `sim zone`. Users' scripts depend on its field names in JSON. Means are for one
/// run and the whole party.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ZoneReport {
    pub zone: String,
    pub party: Vec<i32>,
    pub style: Style,
    /// In the cunning style, the trick that the runs were played with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trick: Option<TrickReport>,
    /// That trick, and then the others with how they did in the runs that chose it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tricks: Vec<TrickReport>,
    pub from: RoomId,
    pub goal: Option<RoomId>,
    /// The mobs of the one fight that was played, if the zone was not.
    pub fight: Vec<String>,
    /// No way into the zone is known, so the runs began inside it.
    pub starts_inside: bool,
    /// Whether a run ends back at `from`. It does not if there is no way back.
    pub returns: bool,
    /// The time that a run was allowed.
    pub minutes: u32,
    pub seed: u64,
    /// Whether Ctrl-C cut the runs short.
    pub interrupted: bool,
    pub runs: usize,
    pub wins: usize,
    /// The share of the runs that were played out, and so not stuck. It is 0 if there were none.
    pub win_rate: f64,
    /// The win rate's 95% Wilson score interval.
    pub ci95: [f64; 2],
    /// The runs that the bots could not play out, and their share of all runs.
    pub stuck: usize,
    pub stuck_rate: f64,
    pub stuck_by_cause: Vec<StuckRuns>,
    /// A run ends at its first death, so each run counts at most once.
    pub deaths_by_room: BTreeMap<RoomId, usize>,
    pub deaths_by_killer: BTreeMap<String, usize>,
    /// The rooms that a party tried again and again, and could not get the better of.
    pub driven_off_by_room: BTreeMap<RoomId, usize>,
    /// Where the leader was when time ran out.
    pub timeouts_by_room: BTreeMap<RoomId, usize>,
    pub mean_seconds: f64,
    pub mean_seconds_to_win: Option<f64>,
    pub mean_xp: f64,
    pub mean_gold: f64,
    pub mean_consumables: BTreeMap<String, f64>,
    /// How many foes the zone held at the start of a run.
    pub mean_foes: f64,
    /// How many of each kind were still alive after a win, for a plan with no goal.
    pub mean_survivors: BTreeMap<String, f64>,
    /// The numbers of the first run of each kind, for `--transcript`.
    pub first_win: Option<usize>,
    pub first_loss: Option<usize>,
    pub first_stuck: Option<usize>,
    /// What each member set out with.
    pub kit: Vec<Vec<String>>,
    /// Why some member has no weapon, if that is so.
    pub unarmed: Option<String>,
    /// The keys and tools that bots were handed on the way.
    pub lent: BTreeSet<String>,
    /// The zone's mobs that bots do not attack.
    pub spared: BTreeSet<String>,
    /// The rooms that some or all runs went without, if the plan has no goal.
    pub rooms_left_out: Vec<RoomId>,
    /// The same rooms, by the reason.
    pub left_out: Vec<LeftOut>,
    pub script_errors: BTreeSet<String>,
    #[serde(skip)]
    spared_as: BTreeMap<Spared, BTreeSet<String>>,
    #[serde(skip)]
    titles: BTreeMap<RoomId, String>,
}

/// The runs that were stuck in one place for one cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct StuckRuns {
    pub room: RoomId,
    pub cause: String,
    pub runs: usize,
}

/// The rooms that bots went without for one reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct LeftOut {
    pub rooms: BTreeSet<RoomId>,
    pub why: String,
    /// The foes that those rooms spawn.
    pub foes: BTreeSet<String>,
    /// How many runs went without them.
    pub runs: usize,
}

fn place(content: &Content, room: RoomId) -> String {
    content.rooms.get(&room).map_or(room.to_string(), |it| format!("{room} {}", it.title))
}

impl ZoneReport {
    pub(crate) fn new(sim: &ZoneSim<'_>, asked: Runs<'_>, outcomes: &[Outcome]) -> Self {
        let (content, course, runs) = (&sim.world.content, &sim.course, outcomes.len());
        let won = || outcomes.iter().filter(|it| it.is_win());
        let (wins, stuck) = (won().count(), outcomes.iter().filter_map(Outcome::stuck).count());
        let falls = || {
            outcomes.iter().filter_map(|it| {
                if let Ending::Died(fall) = &it.ending { Some(fall) } else { None }
            })
        };
        let by_room = |room_of: fn(&Ending) -> Option<RoomId>| {
            tally(outcomes.iter().filter_map(|it| room_of(&it.ending)))
        };
        let mean_of =
            |value: &dyn Fn(&Outcome) -> u64| mean(outcomes.iter().map(value)).unwrap_or(0.0);
        let first =
            |test: &dyn Fn(&Outcome) -> bool| outcomes.iter().position(test).map(|at| at + 1);
        let name =
            |item: &ItemId| content.items.get(item).map_or(item.to_string(), |it| it.name.clone());
        let eaten = BTreeSet::from_iter(outcomes.iter().flat_map(|it| it.consumed.keys()));
        let survivors = won().filter(|_| sim.plan.goal.is_none()).flat_map(|it| &it.survivors);
        let survivors = tally(survivors.map(|mob| content.mobs[mob].name.clone()));
        let (left_out, spared_as) = (left_out(sim, outcomes), spared(sim));
        let mut report = Self {
            zone: course.zone.name.to_string(),
            party: sim.plan.party.clone(),
            style: sim.plan.style,
            trick: None,
            tricks: Vec::new(),
            from: course.from,
            goal: sim.plan.goal,
            fight: sim.plan.fight.iter().map(|mob| content.mobs[mob].name.clone()).collect(),
            starts_inside: course.is_cut_off,
            returns: course.returns(),
            minutes: sim.minutes(),
            seed: asked.seed,
            interrupted: runs < asked.count,
            runs,
            wins,
            win_rate: share(wins, runs - stuck),
            ci95: if runs == stuck { [0.0, 1.0] } else { wilson_interval(wins, runs - stuck) },
            stuck,
            stuck_rate: share(stuck, runs),
            stuck_by_cause: stuck_by_cause(outcomes.iter()),
            deaths_by_room: tally(falls().map(|fall| fall.room)),
            deaths_by_killer: tally(
                falls().map(|fall| fall.killer.clone().unwrap_or("no attacker".to_owned())),
            ),
            driven_off_by_room: by_room(|it| match *it {
                Ending::DrivenOff(room) => Some(room),
                _ => None,
            }),
            timeouts_by_room: by_room(|it| match *it {
                Ending::OutOfTime(room) => Some(room),
                _ => None,
            }),
            mean_seconds: mean_of(&|it| it.millis) / 1000.0,
            mean_seconds_to_win: mean(won().map(|it| it.millis)).map(|ms| ms / 1000.0),
            mean_xp: mean_of(&|it| it.xp),
            mean_gold: mean_of(&|it| it.gold),
            mean_consumables: BTreeMap::from_iter(eaten.into_iter().map(|item| {
                (name(item), mean_of(&|it| it.consumed.get(item).copied().unwrap_or(0).into()))
            })),
            mean_foes: mean_of(&|it| it.foes as u64),
            mean_survivors: survivors.into_iter().map(|(it, n)| (it, share(n, wins))).collect(),
            first_win: first(&Outcome::is_win),
            first_loss: first(&|it| !it.is_win() && it.stuck().is_none()),
            first_stuck: first(&|it| it.stuck().is_some()),
            kit: sim.kit.iter().map(|items| items.iter().map(name).collect()).collect(),
            unarmed: why_unarmed(sim).map(str::to_owned),
            lent: outcomes.iter().flat_map(|it| &it.lent).map(name).collect(),
            spared: spared_as.values().flatten().cloned().collect(),
            rooms_left_out: Vec::from_iter(BTreeSet::from_iter(
                left_out.iter().flat_map(|it| it.rooms.iter().copied()),
            )),
            left_out,
            script_errors: outcomes.iter().flat_map(|it| &it.script_errors).cloned().collect(),
            spared_as,
            titles: BTreeMap::new(),
        };
        let lost_in =
            [&report.deaths_by_room, &report.driven_off_by_room, &report.timeouts_by_room];
        let rooms = lost_in.into_iter().flat_map(BTreeMap::keys);
        let rooms = rooms.chain(report.stuck_by_cause.iter().map(|it| &it.room));
        report.titles = rooms.map(|&room| (room, place(content, room))).collect();
        report
    }
}

/// The causes of stuck runs, the commonest first.
pub(crate) fn stuck_by_cause<'a>(outcomes: impl Iterator<Item = &'a Outcome>) -> Vec<StuckRuns> {
    let causes = outcomes.filter_map(Outcome::stuck).map(|it| (it.room, it.cause.to_string()));
    let causes =
        tally(causes).into_iter().map(|((room, cause), runs)| StuckRuns { room, cause, runs });
    let mut causes = Vec::from_iter(causes);
    causes.sort_by_key(|it| std::cmp::Reverse(it.runs));
    causes
}

/// The rooms that the course leaves out, and those that runs gave up on, with foes first.
fn left_out(sim: &ZoneSim<'_>, outcomes: &[Outcome]) -> Vec<LeftOut> {
    let mut groups = BTreeMap::<&Obstacle, (BTreeSet<RoomId>, BTreeSet<usize>)>::new();
    for (&room, why) in &sim.course.left_out {
        let everyone = || (BTreeSet::new(), BTreeSet::from_iter(0..outcomes.len()));
        groups.entry(why).or_insert_with(everyone).0.insert(room);
    }
    for (run, outcome) in outcomes.iter().enumerate() {
        for (&room, why) in &outcome.skipped {
            let (rooms, runs) = groups.entry(why).or_default();
            rooms.insert(room);
            runs.insert(run);
        }
    }
    let mut left_out = Vec::from_iter(groups.into_iter().map(|(why, (rooms, runs))| {
        let foes = rooms.iter().filter_map(|room| sim.course.foes.get(room)).flatten();
        let foes = foes.map(|it| it.mob.name.clone()).collect();
        LeftOut { rooms, why: why.to_string(), foes, runs: runs.len() }
    }));
    left_out.sort_by_key(|it| (it.foes.is_empty(), std::cmp::Reverse(it.runs)));
    left_out
}

fn spared(sim: &ZoneSim<'_>) -> BTreeMap<Spared, BTreeSet<String>> {
    let (content, mut spared) = (&sim.world.content, BTreeMap::<_, BTreeSet<_>>::new());
    let rooms = sim.course.zone.rooms.iter().filter(|_| sim.plan.fight.is_empty());
    for native in rooms.flat_map(|room| foes::natives(content, &content.rooms[room])) {
        if let Some(reason) = sim.knowledge.mercy.reason(content, &native.mob) {
            spared.entry(reason).or_default().insert(native.mob.name);
        }
    }
    spared
}

fn why_unarmed(sim: &ZoneSim<'_>) -> Option<&'static str> {
    let is_weapon = |id: &ItemId| sim.world.content.items.get(id).is_some_and(|it| it.is_weapon());
    if sim.kit.iter().all(|kit| kit.iter().any(is_weapon)) {
        None
    } else if sim.prefers_fists {
        Some("at their level that does more damage than the weapon that they would buy")
    } else if sim.plan.kit.is_some() {
        Some("the kit has no weapon")
    } else if sim.town.sells(|item| item.is_weapon()) {
        Some("they could not buy a weapon with their gold")
    } else {
        Some("no shop that they can reach sells a weapon")
    }
}
