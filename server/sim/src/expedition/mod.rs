//! One run through a zone: a party clears each room in turn, and goes home again.

mod ambush;
mod feasting;
mod haste;
mod luring;
mod outcome;
mod referee;
mod resting;
mod tour;
mod turn;
mod walking;

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

use chitter_content::RoomId;
use chitter_game::{Arrival, BotView, Fall, MobInstance};

pub(crate) use self::outcome::{Ending, Outcome};
use self::{
    ambush::Ambush,
    feasting::Appetite,
    luring::Luring,
    referee::Referee,
    resting::Recovery,
    tour::Tour,
    walking::{Walker, Ways},
};
use crate::{
    ZoneSim,
    bot_game::{BotGame, NAMES},
    course::Course,
    stuck::{Cause, Stuck},
    tactics::Diet,
};

struct Expedition<'a> {
    sim: &'a ZoneSim<'a>,
    course: &'a Course<'a>,
    game: BotGame,
    tour: Tour<'a>,
    ways: Ways<'a>,
    recovery: Recovery<'a>,
    referee: Referee,
    diet: Diet,
    appetite: Appetite,
    ambush: Ambush,
    luring: Luring,
    /// The leader's walk through the zone.
    onward: Walker<'a>,
    /// Each bot's walk to where the party regroups.
    rallying: Vec<Walker<'a>>,
    /// The party has broken off, and goes on once everyone is together and rested.
    is_regrouping: bool,
    /// The rooms that the party has gone on through since it last got further.
    trodden: BTreeSet<RoomId>,
    /// The room from which the party has fled past a point of no return.
    routed_from: Option<RoomId>,
    /// How often each mob has been attacked with no fight coming of it.
    vain_attacks: BTreeMap<MobInstance, u32>,
}

pub(crate) fn play(sim: &ZoneSim<'_>, mut game: BotGame) -> Outcome {
    let (course, tour) = (&*sim.course, Tour::new(sim, &game));
    for (bot, character) in sim.characters.iter().enumerate() {
        game.enter(bot, Arrival::Returning(Box::new(character.clone())));
        if bot > 0 {
            game.type_line(0, &format!("party invite {}", NAMES[bot]));
            game.type_line(bot, "party accept");
        }
    }
    let mut run = Expedition {
        sim,
        course,
        game,
        tour,
        ways: Ways::new(course),
        recovery: Recovery::new(course),
        referee: Referee::new(sim),
        diet: Diet::default(),
        appetite: Appetite::default(),
        ambush: Ambush::default(),
        luring: Luring::default(),
        onward: Walker::default(),
        rallying: Vec::new(),
        is_regrouping: false,
        trodden: BTreeSet::new(),
        routed_from: None,
        vain_attacks: BTreeMap::new(),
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
        let here = views.first().or(earlier.first()).map_or(course.from, |leader| leader.room);
        if views.len() < sim.plan.party.len() {
            break Ending::Stuck(Stuck { room: here, cause: Cause::Removed });
        }
        // A buff that revives keeps a fall from being reported, and may wear off before the death.
        if let Some((was, _)) =
            earlier.iter().zip(&views).find(|(was, is)| was.health <= 0 && was.room != is.room)
        {
            break Ending::Died(Fall { room: was.room, killer: None });
        }
        run.observe(&earlier, &views);
        let verdict = run.referee.verdict(here, run.game.elapsed_ms(), run.recovery.setbacks);
        if let Some(ending) = verdict.or_else(|| run.take_turn(&views).break_value()) {
            break ending;
        }
        run.game.wait_a_round();
    };
    // The turn that wins may also pick up the last room's gold.
    if ending == Ending::Won {
        views = run.views();
    }
    let (after, (foes, survivors)) = (totals(&views), run.tour.reckoning(&run.game));
    Outcome {
        ending: run.referee.review(ending),
        millis: run.game.elapsed_ms(),
        xp: after.0.saturating_sub(before.0),
        gold: after.1.saturating_sub(before.1 + run.game.gold_lent),
        consumed: run.diet.consumed,
        lent: run.game.lent,
        skipped: run.tour.skipped,
        foes,
        survivors,
        script_errors: run.game.script_errors,
        transcript: run.game.transcript,
    }
}

impl Expedition<'_> {
    /// What each bot sees. Party members see each other's health and rooms, so one plan can steer
    /// them all.
    fn views(&self) -> Vec<BotView> {
        (0..self.sim.characters.len()).filter_map(|bot| self.game.view(bot)).collect()
    }

    /// Takes in what the last round has brought.
    fn observe(&mut self, before: &[BotView], after: &[BotView]) {
        let mut has_gained = false;
        for (bot, (was, is)) in before.iter().zip(after).enumerate() {
            self.ways.notice(bot, is.room);
            has_gained |= self.tour.look(is);
            let is_gone = |mob: MobInstance| is.mobs.iter().all(|it| it.instance != mob);
            has_gained |= is.kills > was.kills
                && was.mobs.iter().any(|it| self.tour.is_target(it) && is_gone(it.instance));
            self.recovery.look(is, self.tour.quarry(is).is_some(), self.game.elapsed_ms());
            if was.is_fighting() && was.room != is.room {
                if self.course.stage_around(was.room) != self.course.stage_around(is.room) {
                    self.routed_from = Some(was.room);
                } else if self.tour.quarry(was).is_some() {
                    self.tour.unfinished.insert(was.room);
                }
            }
            if is.attacking {
                self.vain_attacks.clear();
            }
        }
        if has_gained {
            self.note_headway();
        }
        let kills = before.iter().zip(after).map(|(was, is)| is.kills.saturating_sub(was.kills));
        self.referee.note_kills(kills.max().unwrap_or(0));
        if let Some(leader) = after.first().filter(|_| !self.is_regrouping)
            && self.trodden.insert(leader.room)
        {
            self.recovery.note_headway();
            self.referee.note_new_ground();
        }
    }

    fn note_headway(&mut self) {
        self.trodden.clear();
        self.recovery.note_headway();
        self.referee.note_headway();
    }
}
