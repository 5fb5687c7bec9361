//! What a survey found. It serialises to the documented JSON.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::RoomId;
use serde::Serialize;

use super::{Study, Surveyor, TARGETS, Tally};
use crate::{LeftOut, Runs, StuckRuns, ZoneReport, figures::share, report};

/// One zone pays less than another if it falls short of this share of the other's pay. Smaller
/// differences may be luck.
const PAYS_AS_MUCH: f64 = 0.9;

/// Pay of no more than this in an hour is not worth comparing.
const TRIFLE: u64 = 20;

/// The result of `sim survey`. Users' scripts depend on its field names in JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Survey {
    pub seed: u64,
    pub runs: usize,
    /// Each zone that has something to fight.
    pub zones: BTreeMap<String, ZoneSurvey>,
    /// The ranges of levels that no zone suits, below the highest level that one does.
    pub unserved_levels: Vec<[i32; 2]>,
    pub nothing_to_fight: Vec<String>,
    /// The zones that Ctrl-C cut short. One that is in `zones` too has a rough answer there.
    pub unfinished: Vec<String>,
    pub script_errors: BTreeSet<String>,
    /// The survey is of one zone, and so says nothing of the world's progression.
    #[serde(skip)]
    pub(super) is_of_one_zone: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ZoneSurvey {
    /// The lowest levels at which a careful bot wins half of its runs, and nine in ten.
    pub level_50: Option<i32>,
    pub level_90: Option<i32>,
    /// The first and the last level for which the zone is neither too hard nor too easy.
    pub suits: Option<[i32; 2]>,
    /// The runs at all levels, and the share of them that were stuck.
    pub runs: usize,
    pub stuck_rate: f64,
    pub stuck_by_cause: Vec<StuckRuns>,
    /// The level that the rest is for: `level_90`, or else the level that did best.
    pub measured_at: i32,
    pub xp_per_hour: u64,
    pub gold_per_hour: u64,
    pub minutes_to_win: Option<u64>,
    /// Of the easier zones that pay more, the one that pays most.
    pub pays_less_xp_than: Option<String>,
    pub pays_less_gold_than: Option<String>,
    /// The room in which most runs were lost, if any were.
    pub hardest_room: Option<RoomId>,
    pub starts_inside: bool,
    /// Why the bot had no weapon, unless it chose to have none.
    pub unarmed: Option<String>,
    pub left_out: Vec<LeftOut>,
    /// The runs, and the wins among them, at each level that was tried.
    pub levels: BTreeMap<i32, Tally>,
}

impl Survey {
    pub(super) fn new(
        asked: &Surveyor<'_>,
        studies: Vec<Study<'_>>,
        peaceful: Vec<String>,
    ) -> Self {
        let mut survey = Self {
            seed: asked.seed,
            nothing_to_fight: peaceful,
            is_of_one_zone: asked.zone.is_some(),
            ..Self::default()
        };
        for study in studies {
            let name = study.sim.course.zone.name.to_string();
            let outcomes = study.levels.values().flat_map(|(_, outcomes)| outcomes);
            survey.runs += outcomes.clone().count();
            survey.script_errors.extend(outcomes.flat_map(|it| &it.script_errors).cloned());
            let is_finished = study.is_finished();
            // A level of `null` would say that none wins, which an unfinished search has not shown.
            let found = ZoneSurvey::new(&study).filter(|it| is_finished || it.level_90.is_some());
            survey.zones.extend(found.map(|it| (name.clone(), it)));
            survey.unfinished.extend((!is_finished).then_some(name));
        }
        survey.unfinished.sort();
        survey.compare_pay();
        if survey.is_whole() {
            survey.unserved_levels = survey.find_unserved_levels();
        }
        survey
    }

    pub(super) fn is_whole(&self) -> bool {
        !self.is_of_one_zone && self.unfinished.is_empty()
    }

    /// The zones from the easiest to the hardest.
    pub(super) fn in_order(&self) -> Vec<(&String, &ZoneSurvey)> {
        let mut zones = Vec::from_iter(&self.zones);
        zones.sort_by_key(|(_, it)| [it.level_90, it.level_50].map(|it| it.unwrap_or(i32::MAX)));
        zones
    }

    pub(super) fn highest_served(&self) -> Option<i32> {
        self.zones.values().filter_map(|it| Some(it.suits?[1])).max()
    }

    fn find_unserved_levels(&self) -> Vec<[i32; 2]> {
        let (mut gaps, mut next) = (Vec::new(), 1);
        for [first, last] in BTreeSet::from_iter(self.zones.values().filter_map(|it| it.suits)) {
            gaps.extend((first > next).then_some([next, first - 1]));
            next = next.max(last + 1);
        }
        gaps
    }

    fn compare_pay(&mut self) {
        let all = self.zones.clone();
        for zone in self.zones.values_mut() {
            let Some(level) = zone.level_90 else { continue };
            let better = |pay: fn(&ZoneSurvey) -> u64| {
                let easier = all.iter().filter(|(_, it)| it.level_90.is_some_and(|it| it < level));
                // A zone that players may have no way into is no rival to one that they do.
                let easier = easier.filter(|(_, it)| zone.starts_inside || !it.starts_inside);
                let (name, best) = easier.max_by_key(|(_, it)| pay(it))?;
                let is_less = (pay(zone) as f64) < pay(best) as f64 * PAYS_AS_MUCH;
                (is_less && pay(best) > TRIFLE).then(|| name.clone())
            };
            (zone.pays_less_xp_than, zone.pays_less_gold_than) =
                (better(|it| it.xp_per_hour), better(|it| it.gold_per_hour));
        }
    }
}

impl ZoneSurvey {
    /// It is `None` if no run has been played.
    fn new(study: &Study<'_>) -> Option<Self> {
        let (ladder, tallies) = (&study.ladder, &study.ladder.tallies);
        let [level_90, level_50] = TARGETS.map(|percent| ladder.answer(percent));
        let best = tallies.iter().max_by_key(|(_, it)| it.wins * 100 / it.runs).map(|it| *it.0);
        let measured_at = level_90.or(best)?;
        let (sim, outcomes) = &study.levels[&measured_at];
        let there = ZoneReport::new(sim, Runs::default(), outcomes);
        let played = || outcomes.iter().filter(|it| it.stuck().is_none());
        // A run in which nothing was waited for has still taken a round to type.
        let round_ms = sim.world.rules.round_ms;
        let millis: u128 = played().map(|it| u128::from(it.millis.max(round_ms))).sum();
        let hourly =
            |total: u128| (total * 3_600_000 / millis.max(1)).try_into().unwrap_or(u64::MAX);
        let losses = [&there.deaths_by_room, &there.driven_off_by_room].into_iter().flatten();
        let hardest_room = losses.max_by_key(|it| it.1).map(|it| *it.0);
        let runs = tallies.values().map(|it| it.runs).sum();
        Some(Self {
            level_50,
            level_90,
            suits: level_50.map(|first| [first, outgrown_after(level_90.unwrap_or(measured_at))]),
            runs,
            stuck_rate: share(tallies.values().map(|it| it.stuck).sum(), runs),
            stuck_by_cause: report::stuck_by_cause(study.levels.values().flat_map(|it| &it.1)),
            measured_at,
            xp_per_hour: hourly(played().map(|it| u128::from(it.xp)).sum()),
            gold_per_hour: hourly(played().map(|it| u128::from(it.gold)).sum()),
            minutes_to_win: there.mean_seconds_to_win.map(|it| (it / 60.0).ceil() as u64),
            pays_less_xp_than: None,
            pays_less_gold_than: None,
            hardest_room,
            starts_inside: there.starts_inside,
            unarmed: there.unarmed.filter(|_| !sim.prefers_fists),
            left_out: there.left_out,
            levels: tallies.clone(),
        })
    }
}

/// The last level for which a zone is still worth the trip, given the level that it is safe from.
fn outgrown_after(level: i32) -> i32 {
    level + (level / 4).max(2)
}
