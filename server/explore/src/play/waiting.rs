//! Lets time pass.

use chitter_content::{MobId, Renewal, RoomId, ScriptOwner, Spawned};
use chitter_game::Input;

use super::Play;
use crate::{plan::Line, trace::Focus, world::script_of};

/// The most rounds that a scenario's `wait until` waits.
pub(super) const PATIENCE: u32 = 1000;

/// The longest that the search waits for anything to spawn.
const LONGEST_WAIT: u64 = 30_000;

/// How many times the expected number of rolls it waits for a spawn that has a chance.
const LUCK_MARGIN: u64 = 5;

impl Play<'_> {
    /// Plays one round, which the caller must add to the lines.
    pub(super) fn round(&mut self) -> Option<()> {
        if self.is_hasty {
            return None;
        }
        self.task.spend(self.world().steps_per_round(self.room()?));
        self.apply(Input::Advance(self.game.now() + self.game.rules().round_ms));
        self.carry_on()
    }

    /// Traces only the scripts at hand while time passes.
    pub(super) fn narrow_focus(&self) -> Option<()> {
        let mobs = self.scene()?.mobs.into_iter().map(|mob| script_of(&mob.template));
        let near = mobs.chain([ScriptOwner::Room(self.room()?)]).collect();
        self.task.recorder().focus.replace(Focus::Near { near, subject: self.subject.clone() });
        Some(())
    }

    /// Waits at most `limit` rounds for something, fighting off whatever attacks, and returns
    /// whether it came. `check` says the same in a scenario's words.
    pub(super) fn wait_for(
        &mut self,
        limit: u32,
        check: Option<String>,
        has_come: impl Fn(&Self) -> bool,
    ) -> Option<bool> {
        let mut left = limit;
        while left > 0 && !has_come(self) {
            self.narrow_focus()?;
            let mut rounds = 0;
            while rounds < left && !has_come(self) && !self.footing()?.is_attacked {
                self.round()?;
                rounds += 1;
            }
            let check = check.clone().filter(|_| rounds <= PATIENCE && has_come(self));
            if rounds > 0 {
                self.lines.push(check.map_or(Line::Wait(rounds), |it| Line::Await(it, rounds)));
            }
            left -= rounds;
            if !has_come(self) && left > 0 {
                left = left.saturating_sub(self.fight_back()?.max(1));
            }
        }
        Some(has_come(self))
    }

    pub(super) fn pass(&mut self, rounds: u32) -> Option<()> {
        self.wait_for(rounds, None, |_| false).map(drop)
    }

    pub(super) fn await_hour(&mut self, hour: u64) -> Option<()> {
        let days = self.game.rules().rounds_per_day.saturating_mul(2).min(LONGEST_WAIT) as u32;
        self.wait_for(days, None, |it| it.game.moment().hour == hour)?.then_some(())
    }

    pub(super) fn await_hook(&mut self, limit: u32) -> Option<()> {
        let resumed = |it: &Self| it.task.recorder().trace.borrow().resumed;
        let before = resumed(self);
        self.wait_for(limit, None, |it| resumed(it) > before)?.then_some(())
    }

    pub(super) fn await_spawn(&mut self, mob: MobId) -> Option<()> {
        let limit = self.respawn_rounds(self.room()?, |it| is_mob(it, mob))?;
        let is_here =
            |it: &Self| it.scene().is_some_and(|it| it.mobs.iter().any(|it| it.template.id == mob));
        self.wait_for(limit, Some(format!("here: mob {mob}")), is_here)?.then_some(())
    }

    /// How long it may take for a room's spawn entries to bring something, if they ever will.
    pub(super) fn respawn_rounds(
        &self,
        room: RoomId,
        wanted: impl Fn(&Spawned) -> bool,
    ) -> Option<u32> {
        let (content, round_ms) = (self.world().content(), self.game.rules().round_ms);
        let room = content.rooms.get(&room)?;
        let reset = content.zones.get(&room.zone).and_then(|zone| zone.reset);
        let waits = room.spawns.iter().filter(|it| wanted(&it.what)).filter_map(|spawn| {
            let period = match spawn.renewal {
                Renewal::Never => return None,
                Renewal::AtReset => reset?,
                Renewal::After(period) => period,
            };
            let is_sure =
                spawn.chance >= 100 && spawn.count.0 > 0 && !matches!(spawn.what, Spawned::Loot(_));
            let rolls =
                if is_sure { 1 } else { LUCK_MARGIN * 100 / u64::from(spawn.chance.clamp(1, 10)) };
            Some((period.rounds(round_ms) + 2).saturating_mul(rolls).min(LONGEST_WAIT) as u32)
        });
        waits.min()
    }
}

pub(super) fn is_mob(what: &Spawned, id: MobId) -> bool {
    matches!(what, Spawned::Mob(mob) if mob.id == id)
}
