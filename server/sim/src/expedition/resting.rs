//! When a party breaks off to rest, and where it goes for that.

use std::collections::BTreeMap;

use chitter_content::RoomId;
use chitter_game::BotView;

use crate::{
    course::Course,
    routes::Cost,
    tactics::{self, EAT_BELOW, FLEE_BELOW, REST_UNTIL},
};

/// How many steps a hurt party would walk to go round a room with foes in it.
const TOLL: Cost = 40;

/// How much worse a room becomes when a rest there is broken by an attack, and when one does not heal.
const DISTURBED: Cost = 12;
const USELESS: Cost = 200;

/// A rest that has not healed for this many rounds is given up.
const PATIENCE: u32 = 7;

/// After this many rests that did not heal, the party goes on as it is.
const MOST_USELESS: u32 = 3;

pub(super) struct Recovery<'a> {
    course: &'a Course<'a>,
    /// The time until which each room that has been seen is likely to be free of foes.
    free_until: BTreeMap<RoomId, u64>,
    now: u64,
    /// What has been learnt against resting in each room.
    bad_marks: BTreeMap<RoomId, Cost>,
    has_fought: bool,
    /// The rests since the party last got anywhere.
    pub(super) setbacks: u32,
    useless_rests: u32,
    /// The party's best health in this rest, and the rounds since it had that.
    best: Option<(i64, u32)>,
}

impl<'a> Recovery<'a> {
    pub(super) fn new(course: &'a Course<'a>) -> Self {
        let (free_until, bad_marks) = Default::default();
        Self {
            course,
            free_until,
            now: 0,
            bad_marks,
            has_fought: false,
            setbacks: 0,
            useless_rests: 0,
            best: None,
        }
    }

    pub(super) fn look(&mut self, view: &BotView, has_quarry: bool, now: u64) {
        let has_hostiles = view.mobs.iter().any(|it| it.template.hostile);
        let until = self.free_until.entry(view.room).or_default();
        if has_quarry || has_hostiles || view.attacked {
            *until = 0;
        } else if *until <= now {
            *until = now.saturating_add(self.course.shelters.respawn_ms(view.room).max(1));
        }
        self.now = now;
        self.has_fought |= view.is_fighting();
        if view.attacked && self.best.take().is_some() {
            *self.bad_marks.entry(view.room).or_default() += DISTURBED;
        }
    }

    pub(super) fn note_headway(&mut self) {
        (self.setbacks, self.useless_rests) = (0, 0);
    }

    /// Whether a party should break off to rest. One that has only been worn down by the way holds
    /// out longer, or it would turn back every time before it got anywhere.
    pub(super) fn is_needed(&self, views: &[BotView]) -> bool {
        let threshold = match self.setbacks {
            _ if self.has_fought => REST_UNTIL,
            0 | 1 => EAT_BELOW,
            _ => FLEE_BELOW,
        };
        self.is_possible() && views.iter().any(|it| tactics::is_below(it, threshold))
    }

    /// Whether a party that has broken off should go on resting.
    pub(super) fn is_unfinished(&self, views: &[BotView]) -> bool {
        self.is_possible() && views.iter().any(|it| tactics::is_below(it, REST_UNTIL))
    }

    fn is_possible(&self) -> bool {
        self.useless_rests < MOST_USELESS
    }

    /// There is nowhere to rest, so the party goes on as it is.
    pub(super) fn give_up(&mut self) {
        self.useless_rests = MOST_USELESS;
    }

    pub(super) fn finish(&mut self) {
        (self.has_fought, self.best) = (false, None);
        self.setbacks += 1;
    }

    /// Notes a round of the whole party's rest in a room. Returns whether it has healed.
    pub(super) fn watch(&mut self, views: &[BotView]) -> bool {
        let health = views.iter().map(|it| i64::from(it.health)).sum();
        let (best, rounds) = self.best.get_or_insert((health, 0));
        if health > *best {
            (*best, *rounds) = (health, 0);
            return true;
        }
        *rounds += 1;
        if *rounds > PATIENCE {
            *self.bad_marks.entry(views[0].room).or_default() += USELESS;
            (self.best, self.useless_rests) = (None, self.useless_rests + 1);
        }
        false
    }

    pub(super) fn is_occupied(&self, room: RoomId) -> bool {
        let seen = self.free_until.get(&room).map(|&until| until <= self.now);
        seen.unwrap_or_else(|| self.course.shelters.is_lair(room))
    }

    pub(super) fn toll(&self, room: RoomId) -> Cost {
        self.course.shelters.toll(room) + if self.is_occupied(room) { TOLL } else { 0 }
    }

    /// The drawback of a room for a party that is now `here`, or `None` if it must not rest there.
    pub(super) fn drawback(&self, here: RoomId, room: RoomId) -> Option<Cost> {
        let course = self.course;
        let can_come_back = course.stage_around(room) == course.stage_around(here);
        let marks = self.bad_marks.get(&room).copied().unwrap_or(0);
        (can_come_back && !self.is_occupied(room))
            .then(|| course.shelters.drawback(room, course.from) + marks)
    }
}
