//! Finds mobs, and fights them.

use std::collections::BTreeSet;

use chitter_content::{ItemId, MobId, RoomId};
use chitter_game::Figure;

use super::{
    Play,
    waiting::{PATIENCE, is_mob},
};
use crate::{
    fact::MobKind,
    plan::{FIGHT_OVER, Line, Place},
    world::is_plain_name,
};

/// The most kills for one drop or one count.
const MOST_KILLS: usize = 500;

/// How often a fight is taken up again after it stops short.
const MOST_BOUTS: usize = 20;

/// How long a character rests who has lost half their health.
const LONGEST_REST: u32 = 100;

impl Play<'_> {
    pub(crate) fn mob_here(&self, kinds: &[MobKind]) -> Option<Figure> {
        self.scene()?.mobs.into_iter().find(|mob| is_among(mob, kinds))
    }

    pub(super) fn is_at(&self, place: &Place) -> bool {
        match place {
            Place::Anywhere => true,
            Place::Room(room) => self.room() == Some(*room),
            Place::Mob(kind) => self.mob_here(std::slice::from_ref(kind)).is_some(),
        }
    }

    /// Goes to the nearest such mob, or waits at a home for one to spawn.
    pub(super) fn find_mob(&mut self, kinds: &[MobKind]) -> Option<Figure> {
        let homes = BTreeSet::from_iter(kinds.iter().flat_map(|kind| self.known.homes(kind)));
        let whereabouts = |play: &Self| -> BTreeSet<RoomId> {
            let natives = homes.iter().flat_map(|&home| play.game.natives(home));
            natives.filter(|mob| is_among(mob, kinds)).map(|mob| mob.room).collect()
        };
        // A walk may take time, in which the mob wanders on.
        for _ in 0..3 {
            if let Some(mob) = self.mob_here(kinds) {
                return Some(mob);
            }
            let rooms = whereabouts(self);
            if rooms.is_empty() || self.go_to(&rooms).is_none() {
                break;
            }
        }
        let wait_at = |play: &Self, home| {
            play.respawn_rounds(home, |it| kinds.iter().any(|kind| is_mob(it, kind.id)))
        };
        if self.mob_here(kinds).is_none() && !self.is_hasty {
            self.go_to(
                &homes.iter().copied().filter(|&home| wait_at(self, home).is_some()).collect(),
            )?;
            let check = (kinds.len() == 1).then(|| format!("here: mob {}", kinds[0].id));
            self.wait_for(wait_at(self, self.room()?)?, check, |it| it.mob_here(kinds).is_some())?;
        }
        self.mob_here(kinds)
    }

    /// How to name a mob in a command.
    pub(super) fn mob_word(&self, mob: &Figure) -> Option<String> {
        let (name, mobs) = (mob.name.to_lowercase(), self.scene()?.mobs);
        let namesakes = Vec::from_iter(mobs.iter().filter(|it| it.name.to_lowercase() == name));
        let kind = [MobKind::of(&mob.template)];
        Some(match namesakes.iter().position(|it| it.instance == mob.instance)? {
            _ if !is_plain_name(&name) => format!("#{}", mob.instance.0),
            0 if namesakes.iter().all(|it| is_among(it, &kind)) => name,
            at => format!("{}.{name}", at + 1),
        })
    }

    /// Ends any fight that the character is in, and returns the rounds that it took.
    pub(super) fn fight_back(&mut self) -> Option<u32> {
        let mut total = 0;
        for _ in 0..MOST_BOUTS {
            let footing = self.footing()?;
            if !footing.is_attacking && !footing.is_attacked {
                return Some(total);
            } else if !footing.is_attacking {
                self.type_line("attack")?;
            }
            self.narrow_focus()?;
            let mut rounds = 0;
            while rounds == 0 || (self.footing()?.is_attacking && rounds < PATIENCE) {
                self.round()?;
                rounds += 1;
            }
            self.lines.push(match self.footing()? {
                it if it.is_attacking => return None,
                it if it.is_attacked => Line::Wait(rounds),
                _ => Line::Await(FIGHT_OVER.to_owned(), rounds),
            });
            total += rounds;
        }
        None
    }

    fn kills(&self, mobs: &[MobId]) -> Option<u32> {
        Some(self.scene()?.kills.iter().filter(|(id, _)| mobs.contains(id)).map(|it| it.1).sum())
    }

    pub(super) fn kill(&mut self, mob: &Figure) -> Option<()> {
        let id = [mob.template.id];
        let before = self.kills(&id)?;
        self.type_line(format!("attack {}", self.mob_word(mob)?))?;
        self.footing().filter(|it| it.is_attacking)?;
        self.fight_back()?;
        (self.kills(&id)? > before).then_some(())?;
        if self.view().is_some_and(|it| it.hp < it.hp_max / 2) {
            self.type_line("rest")?;
            self.wait_for(LONGEST_REST, None, |it| it.view().is_some_and(|it| it.hp == it.hp_max))?;
            self.type_line("stand")?;
        }
        Some(())
    }

    pub(super) fn hunt(&mut self, first: &Figure, item: ItemId) -> Option<()> {
        let kind = [MobKind::of(&first.template)];
        for _ in 0..MOST_KILLS {
            let mob = self.find_mob(&kind)?;
            self.kill(&mob)?;
            if self.is_within_reach(item) {
                self.lines.push(Line::Until(format!("here: {}", self.item_in_check(item))));
                return self.take(item);
            }
        }
        None
    }

    pub(super) fn clear(&mut self, only: Option<MobId>) -> Option<()> {
        let is_meant =
            |mob: &Figure| !mob.is_servant && only.is_none_or(|it| it == mob.template.id);
        for mob in self.scene()?.mobs.iter().filter(|it| is_meant(it)) {
            if self.scene()?.mobs.iter().any(|it| it.instance == mob.instance) {
                self.succeeds(|it| it.kill(mob));
            }
        }
        Some(())
    }

    pub(super) fn cull(&mut self, mobs: &[MobId], count: u32) -> Option<()> {
        let kinds = self.known.kinds_of(mobs);
        for _ in 0..MOST_KILLS {
            if self.kills(mobs)? >= count {
                return Some(());
            }
            let mob = self.find_mob(&kinds)?;
            self.kill(&mob)?;
        }
        None
    }
}

fn is_among(mob: &Figure, kinds: &[MobKind]) -> bool {
    !mob.is_servant
        && kinds
            .iter()
            .any(|kind| kind.id == mob.template.id && *kind == MobKind::of(&mob.template))
}
