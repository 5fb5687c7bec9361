//! The rules of a run.

mod bout;
mod deeds;
mod dread;
mod encounter;
mod explore;
mod leaving;
mod rooms;

use chitter_text::{Part, Tone, text};

pub(crate) use self::{leaving::payments, rooms::picking_chance};
use crate::{
    action::Narration,
    defs::{Delve, Effect, Lasts, Status},
    exact::Exact,
    loot::LootRoller,
    sheet::Sheet,
    state::{Hero, Piece, Run, Site},
    words::name_of,
};

/// The ways in which a run can end.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum End {
    Extracted,
    Slain { enemy: String },
    Abandoned,
}

/// An `Err` ends the run, however deep in the rules it is returned.
pub(crate) type Flow = Result<(), End>;

/// A run, with all that is needed to play one action of it.
pub(crate) struct Expedition<'a, 'd> {
    delve: &'d Delve,
    site: Site<'d>,
    hero: &'a mut Hero,
    run: &'a mut Run,
    told: &'a mut Narration,
}

impl<'a, 'd> Expedition<'a, 'd> {
    pub(crate) fn resume(
        delve: &'d Delve,
        hero: &'a mut Hero,
        run: &'a mut Run,
        told: &'a mut Narration,
    ) -> Option<Self> {
        let site = run.site(delve)?;
        // A fight whose enemy a reload has taken away is over.
        if run.fight(delve).is_none() && run.fight.take().is_some() {
            run.ailments.end(Status::Stunned);
        }
        Some(Self { delve, site, hero, run, told })
    }

    fn say(&mut self, line: impl Part) {
        self.told.say(line);
    }

    fn sheet(&self) -> Sheet<'d> {
        Sheet::of(self.delve, self.hero, Some(self.run))
    }

    fn roller(&self) -> LootRoller<'d> {
        LootRoller {
            delve: self.delve,
            floor: self.site.floor,
            level: self.hero.level,
            dread: self.run.dread,
        }
    }

    /// Takes HP away, and says whether any is left.
    fn survives(&mut self, damage: i32) -> bool {
        let sheet = self.sheet();
        self.run.wounds = self.run.wounds.saturating_add(damage);
        damage < sheet.hp()
    }

    /// Wounds that go deeper than the last HP, once gear has come off, are healed first. Otherwise
    /// putting that gear on again would heal them for nothing.
    fn heal(&mut self, hp: i32) {
        let sheet = self.sheet();
        if !sheet.can_heal() {
            self.say("The curse on you lets nothing heal.");
        } else if self.run.wounds > 0 {
            self.run.wounds = (self.run.wounds - hp).max(0);
            self.say(match self.sheet().hp() - sheet.hp() {
                0 => text!["Your wounds close a little, but you are no stronger yet."],
                gain => text!["You regain ", Tone::Healing.paint(gain), " HP."],
            });
        }
    }

    fn afflict(&mut self, status: Status) {
        if self.sheet().has(Effect::Ward) {
            return self.say(text!["Your ward keeps you from being ", status.word(), "."]);
        }
        self.run.ailments.add(status, &self.delve.rules.statuses);
        self.say(Tone::Alert.paint(text!["You are ", status.word(), "."]));
    }

    /// One turn or move of poison, bleeding and mending. Says whether the player lives, as
    /// outside a fight they always do.
    fn tick(&mut self, is_deadly: bool) -> bool {
        self.run.clock += 1;
        for (status, harm) in self.run.ailments.tick(&self.delve.rules.statuses) {
            let sheet = self.sheet();
            let harm = Exact::of(harm).percent(100 - sheet.resistance()).round().max(1);
            let harm = if is_deadly { harm } else { harm.min(sheet.hp() - 1) };
            if harm > 0 {
                let cause = if status == Status::Poisoned { "poison" } else { status.word() };
                self.say(text!["You lose ", Tone::Damage.paint(harm), " HP to ", cause, "."]);
            }
            if !self.survives(harm) {
                return false;
            }
        }
        if let Some(hp) = self.run.mending.pop() {
            self.heal(hp);
        }
        true
    }

    /// Uses up a charge of each boon that is counted in the way that `is_due` picks.
    fn spend_boons(&mut self, is_due: impl Fn(Lasts) -> bool) {
        self.run.boons.retain(|id, charges| {
            let Some(boon) = self.delve.boons.get(id).filter(|it| is_due(it.lasts)) else {
                return true;
            };
            *charges -= 1;
            if *charges <= 0 {
                self.told.say(
                    Tone::Faint.paint(text![self.told.pen.authored(&boon.name), " is spent."]),
                );
            }
            *charges > 0
        });
    }

    fn find_gold(&mut self, gold: i32) {
        self.run.gold = self.run.gold.saturating_add(gold);
        self.run.tally.gold_found = self.run.tally.gold_found.saturating_add(gold);
    }

    fn pay(&mut self, gold: i32) {
        self.run.gold -= gold;
        self.run.tally.gold_spent = self.run.tally.gold_spent.saturating_add(gold);
    }

    /// Gives the player an item, which stays in the room if there is no place for it.
    pub(crate) fn receive(&mut self, piece: Piece) {
        let name = name_of(self.delve, &piece, self.told.pen);
        match self.hero.kit.lacks_room(self.delve, &piece.id) {
            Some(reason) => {
                self.say(text!["Left on the floor, as ", reason, ": ", name, "."]);
                self.run.map.room_mut().loot.push(piece);
            }
            None => {
                self.say(text!["You take: ", name, "."]);
                self.hero.kit.add(self.delve, piece);
            }
        }
    }
}
