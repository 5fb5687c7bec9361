//! Ends a run that is getting nowhere, and says whether the zone or the bots are to blame.

use chitter_content::RoomId;

use super::Ending;
use crate::{
    ZoneSim,
    stuck::{Cause, Obstacle, Stuck},
};

/// A party is driven off once it has rested this often, or fought for this many rounds, without a
/// kill, a new room, or a foe brought lower than before.
const MOST_SETBACKS: u32 = 10;
const MOST_FUTILE_ROUNDS: u64 = 300;

/// After this many kills with no pause, of mobs that have respawned, a fight is taken to have no end.
const MOST_NEEDLESS_KILLS: u32 = 12;

/// A party may walk and wait for a game day and this many rounds more, without getting further.
const MOST_IDLE_ROUNDS: u64 = 1500;

/// A script may bar a way only at some hours, so a party tries again this many times in a game day.
const TRIES_A_DAY: u64 = 4;

/// What a party spent a round on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Activity {
    /// It fought in this room, and a target was there or not.
    Fighting(RoomId, bool),
    Healing,
    Other,
}

pub(super) struct Referee {
    limit_ms: u64,
    /// The builder set the limit, and so means it as a part of the challenge.
    is_deadline: bool,
    rounds_per_day: u64,
    rounds: u64,
    /// The rounds that went on fights and on healing.
    hard_rounds: u64,
    /// The rounds of fighting, and the other rounds but for healing, since the party got further.
    futile_rounds: u64,
    idle_rounds: u64,
    last_fight: Option<(RoomId, bool)>,
    /// The kills since the party last had a target in sight, or a round of peace.
    kills_in_this_fight: u32,
    /// How often the party has found no way on, since it last got further.
    impasses: u64,
    /// What it is waiting to try again, and the round at which it will.
    impasse: Option<(Stuck, u64)>,
}

impl Referee {
    pub(super) fn new(sim: &ZoneSim<'_>) -> Self {
        Self {
            limit_ms: u64::from(sim.minutes()) * 60_000,
            is_deadline: sim.plan.minutes.is_some(),
            rounds_per_day: sim.world.rules.rounds_per_day,
            rounds: 0,
            hard_rounds: 0,
            futile_rounds: 0,
            idle_rounds: 0,
            last_fight: None,
            kills_in_this_fight: 0,
            impasses: 0,
            impasse: None,
        }
    }

    pub(super) fn count(&mut self, activity: Activity) {
        self.rounds += 1;
        self.hard_rounds += u64::from(activity != Activity::Other);
        if !matches!(activity, Activity::Fighting(_, false)) {
            self.kills_in_this_fight = 0;
        }
        match activity {
            Activity::Fighting(room, has_target) => {
                self.futile_rounds += 1;
                self.last_fight = Some((room, has_target));
            }
            Activity::Healing => {}
            Activity::Other => self.idle_rounds += 1,
        }
    }

    pub(super) fn note_headway(&mut self) {
        (self.futile_rounds, self.idle_rounds, self.impasses, self.impasse) = (0, 0, 0, None);
    }

    /// Notes a step into a room that the party has not been in since it last got further. A long
    /// walk through mobs that have respawned is not a failure.
    pub(super) fn note_new_ground(&mut self) {
        self.futile_rounds = 0;
    }

    pub(super) fn note_kills(&mut self, kills: u32) {
        self.kills_in_this_fight += kills;
    }

    /// Whether one fight has gone on and on, against mobs that the party did not come for.
    pub(super) fn is_bogged_down(&self) -> bool {
        self.kills_in_this_fight > MOST_NEEDLESS_KILLS
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.impasse.as_ref().is_some_and(|&(_, until)| self.rounds < until)
    }

    /// Notes that the party has found no way on. Returns whether it should try every way again, as
    /// it may have found a key since it failed. `is_vital` means that the run cannot do without.
    pub(super) fn grants_another_try(&mut self, stuck: &Stuck, is_vital: bool) -> bool {
        let may_change = matches!(stuck.cause, Cause::Obstacle(Obstacle::Barred(..)));
        let wait = match self.impasses {
            0 => 0,
            1..=TRIES_A_DAY if is_vital && may_change => self.rounds_per_day / TRIES_A_DAY,
            _ => return false,
        };
        self.impasses += 1;
        self.impasse = is_vital.then(|| (stuck.clone(), self.rounds + wait));
        true
    }

    /// The ending, if the run must end now with the leader `here`.
    pub(super) fn verdict(&self, here: RoomId, elapsed_ms: u64, setbacks: u32) -> Option<Ending> {
        let stuck = |cause| Some(Ending::Stuck(Stuck { room: here, cause }));
        if elapsed_ms >= self.limit_ms {
            let was_too_slow = self.is_deadline || 2 * self.hard_rounds >= self.rounds;
            if was_too_slow { Some(Ending::OutOfTime(here)) } else { stuck(Cause::OutOfTime) }
        } else if setbacks > MOST_SETBACKS {
            let fought_in = self.last_fight.filter(|_| self.futile_rounds > 0).map(|it| it.0);
            Some(Ending::DrivenOff(fought_in.unwrap_or(here)))
        } else if let Some((room, has_target)) = self.last_fight
            && self.futile_rounds > MOST_FUTILE_ROUNDS
        {
            let is_beaten = has_target || setbacks > 1;
            if is_beaten { Some(Ending::DrivenOff(room)) } else { stuck(Cause::EndlessFight) }
        } else if self.idle_rounds > MOST_IDLE_ROUNDS + self.rounds_per_day {
            stuck(Cause::NoHeadway)
        } else {
            None
        }
    }

    /// The ending as it is reported. Whatever befalls a party while it waits at a barred way is put
    /// down to that way.
    pub(super) fn review(self, ending: Ending) -> Ending {
        match self.impasse {
            Some((stuck, _)) if self.impasses > 1 && ending != Ending::Won => Ending::Stuck(stuck),
            _ => ending,
        }
    }
}
