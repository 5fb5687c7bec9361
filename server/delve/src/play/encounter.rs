//! How a fight starts, and what comes of its end.

use chitter_text::{Tone, text, typed};

use super::{
    End, Expedition, Flow,
    bout::{Bout, FightEnd},
};
use crate::{
    action::Tactic,
    defs::{Enemy, Lasts, Rank, Speed, Status, step},
    exact::Exact,
    state::{Fight, Foe, Holds, Hunt},
    view::Eyes,
};

/// An enemy that is about to attack.
pub(super) struct Threat {
    pub foe: Foe,
    /// Its attacks before the first turn, if its own nature does not decide.
    pub opening: Option<i32>,
}

impl<'d> Expedition<'_, 'd> {
    pub(crate) fn fight(&mut self, tactic: Tactic) -> Flow {
        self.in_bout(|bout| bout.turn(tactic))
    }

    /// Starts a fight on the spot, as walking in on the enemy would.
    pub(crate) fn meet(&mut self, enemy: &Enemy) -> Flow {
        let foe = self.spawn(enemy);
        self.engage(Threat { foe, opening: None }, None)
    }

    /// Each enemy counts once toward Veteran Knowledge, however often it is fled from.
    pub(super) fn spawn(&mut self, enemy: &Enemy) -> Foe {
        let hp = step(&enemy.hp_from_level, self.hero.level)
            .unwrap_or(&enemy.hp)
            .roll(&mut self.run.dice);
        let known = self.hero.bestiary.entry(enemy.id.clone()).or_default();
        let before = known.tiers(self.delve);
        known.fights = known.fights.saturating_add(1);
        if known.tiers(self.delve) > before {
            self.say(
                Tone::Experience
                    .paint("Veteran Knowledge: you have come to know this kind better."),
            );
        }
        Foe { id: enemy.id.clone(), hp, max_hp: hp, has_drained: false, prize: None }
    }

    /// One of the floor's enemies of a rank, drawn evenly.
    pub(super) fn spawn_any(&mut self, rank: Rank) -> Option<Foe> {
        let roster = self.delve.roster(rank, &self.site.dungeon.id, self.site.depth);
        let enemy = *self.run.dice.pick(&roster)?;
        Some(self.spawn(enemy))
    }

    /// Starts whatever fight is due in the room, if none is under way.
    pub(super) fn settle(&mut self, threat: Option<Threat>) -> Flow {
        if self.run.fight.is_some() {
            return Ok(());
        }
        let waiting =
            || self.run.map.room_mut().foe.take().map(|foe| Threat { foe, opening: None });
        match threat.or_else(waiting) {
            Some(threat) => self.engage(threat, None),
            None => self.face_watcher(),
        }
    }

    pub(super) fn engage(
        &mut self,
        Threat { foe, opening }: Threat,
        watcher_stuns: Option<i32>,
    ) -> Flow {
        let Some(enemy) = self.delve.enemies.get(&foe.id) else { return self.settle(None) };
        let combat = &self.delve.rules.combat;
        let attacks = opening.unwrap_or(match enemy.speed {
            _ if enemy.ambush => combat.ambush_attacks.get(),
            Speed::Fast => combat.fast_attacks.get(),
            Speed::Normal | Speed::Slow => 0,
        });
        // A false name on the first turn's screen must not be given away beforehand.
        let is_disguised =
            Eyes::at(self.delve, self.run, self.run.clock + 1).false_name(enemy).is_some();
        if is_disguised {
            self.say("Something comes at you out of the dark.");
        } else {
            self.told.narrate(&enemy.appears);
        }
        let (ailments, shaken) = Default::default();
        self.run.fight = Some(Fight {
            foe,
            turn: 0,
            stamina: combat.stamina.get(),
            ailments,
            shaken,
            watcher_stuns,
        });
        self.in_bout(|bout| bout.open(attacks))
    }

    pub(super) fn in_bout(&mut self, play: impl FnOnce(&mut Bout) -> Result<(), FightEnd>) -> Flow {
        let Some(fight) = self.run.fight.take() else { return Ok(()) };
        let Some(enemy) = self.delve.enemies.get(&fight.foe.id) else { return Ok(()) };
        let mut bout = Bout { game: self, fight, enemy };
        let going = play(&mut bout);
        let fight = bout.fight;
        match going {
            Ok(()) => {
                self.run.fight = Some(fight);
                return Ok(());
            }
            Err(FightEnd::Lost) => {
                return Err(End::Slain { enemy: fight.foe.id });
            }
            Err(FightEnd::Won) => self.win(enemy, &fight),
            Err(FightEnd::WatcherStunned) => self.stun_watcher(fight),
            Err(FightEnd::Fled) => self.run_from(fight.foe),
        }
        self.run.ailments.end(Status::Stunned);
        self.spend_boons(|it| matches!(it, Lasts::Fights(_)));
        self.settle(None)
    }

    fn run_from(&mut self, foe: Foe) {
        self.say("You break away and run. It will be there when you come back.");
        self.gain_dread(self.delve.rules.dread.fled.get());
        let room = self.run.map.room_mut();
        room.foe = Some(foe);
        if let Some(from) = room.from {
            self.enter(from);
        }
    }

    fn win(&mut self, enemy: &'d Enemy, fight: &Fight) {
        let (rank, roller) = (self.delve.rules.ranks.of(enemy.rank), self.roller());
        let xp = roller.xp(enemy.xp.get());
        let gold =
            roller.gold(Exact::of(enemy.gold.roll(&mut self.run.dice)).times(self.site.floor.gold));
        self.say(text![
            "The ",
            Tone::MobName.paint(self.told.pen.authored(&enemy.name)),
            " falls. You gain ",
            Tone::Experience.paint(text![xp, " XP"]),
            " and ",
            Tone::Gold.paint(text![gold, " gold"]),
            "."
        ]);
        self.run.ailments.0.retain(|&status, _| status == Status::Cursed);
        self.run.tally.kills += 1;
        self.find_gold(gold);
        self.gain_xp(xp);
        let dice = &mut self.run.dice;
        let spoil = dice.percent(rank.drop.get()).then(|| roller.spoil(dice)).flatten();
        let prize = fight.foe.prize.and_then(|rarity| roller.gear(dice, rarity));
        spoil.into_iter().chain(prize).for_each(|piece| self.receive(piece));
        if fight.watcher_stuns.is_some() {
            self.run.hunt = Hunt::Over;
        } else if self.run.map.room().holds == Holds::Lair {
            self.record_boss_kill(enemy);
        }
        self.gain_dread(rank.dread.get());
    }

    fn record_boss_kill(&mut self, boss: &Enemy) {
        let record = &mut self.hero.record;
        record.bosses += 1;
        if let Some(title) = boss.title.as_ref().filter(|&it| record.title.as_ref() != Some(it)) {
            record.title = Some(title.clone());
            self.say(Tone::Quest.paint(text![
                "The town will know you by a new title: ",
                self.told.pen.authored(title),
                "."
            ]));
        }
        let news = text![
            "has slain the ",
            Tone::MobName.paint(&boss.name),
            " in ",
            &self.site.dungeon.name,
            "!"
        ];
        self.told.news = Some(news);
    }

    fn gain_xp(&mut self, xp: i32) {
        let rules = &self.delve.rules;
        self.run.tally.xp = self.run.tally.xp.saturating_add(xp);
        self.hero.record.xp = self.hero.record.xp.saturating_add(xp);
        self.hero.xp = self.hero.xp.saturating_add(xp);
        while let Some(needed) = self.hero.xp_needed(rules).filter(|&it| self.hero.xp >= it) {
            self.hero.xp -= needed;
            self.hero.level += 1;
            self.run.tally.levels += 1;
            let mut line = Tone::Experience.paint(text!["You reach level ", self.hero.level, "!"]);
            if self.hero.unspent_points(rules) > 0 {
                let ways = ["train vigor", "train might", "train cunning"].map(typed);
                line.push(text![" Type ", &ways[0], ", ", &ways[1], " or ", &ways[2], "."]);
            }
            self.say(line);
        }
    }
}
