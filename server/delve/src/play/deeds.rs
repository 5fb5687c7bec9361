//! What consumables and the choices of events do.

use chitter_text::{Tone, text};

use super::{Expedition, Flow, bout::FightEnd, encounter::Threat};
use crate::{
    action::Tactic,
    defs::{Deed, Rank, Status, haunts},
    exact::Exact,
    loot::rare_consumable,
    state::{Foe, Known, Spot},
    view::Sign,
    words::{self, name_of},
};

impl Expedition<'_, '_> {
    pub(crate) fn consume(&mut self, stack: usize, target: Option<Spot>) -> Flow {
        let piece = self.hero.kit.take(Spot::Belt(stack));
        let Some(item) = piece.and_then(|it| self.delve.items.get(&it.id)) else { return Ok(()) };
        self.say(text![
            "You use the ",
            Tone::ItemName.paint(self.told.pen.authored(&item.name)),
            "."
        ]);
        for deed in &item.does {
            self.carry_out(deed, target);
        }
        let escapes = item.does.contains(&Deed::Escape)
            && self
                .run
                .fight(self.delve)
                .is_some_and(|(fight, enemy)| fight.flee_chance(self.delve, enemy).is_some());
        self.in_bout(|bout| if escapes { Err(FightEnd::Fled) } else { bout.turn(Tactic::Pass) })?;
        self.settle(None)
    }

    /// Does one deed. A fight that it starts is returned, to begin once the other deeds are done.
    pub(super) fn carry_out(&mut self, deed: &Deed, target: Option<Spot>) -> Option<Threat> {
        let (rules, roller) = (&self.delve.rules, self.roller());
        let dice = &mut self.run.dice;
        match deed {
            Deed::Heal(hp) => self.heal(hp.get()),
            Deed::HealPercent(percent) => {
                self.heal(Exact::of(self.sheet().max_hp()).percent(percent.get()).round())
            }
            Deed::Mend { hp, turns } => self.run.mending = vec![hp.get(); turns.get() as usize],
            Deed::Stamina(amount) => {
                let fight = self.run.fight.as_mut()?;
                fight.stamina = (fight.stamina + amount.get()).min(rules.combat.stamina.get());
            }
            Deed::Dread(amount) if amount.get() < 0 => self.lose_dread(-amount.get()),
            Deed::Dread(amount) => self.gain_dread(amount.get()),
            Deed::Cure(status) => self.cure(*status),
            Deed::Afflict(affliction) => {
                dice.percent(affliction.chance.get()).then(|| self.afflict(affliction.status))?
            }
            Deed::Cleanse => self.cleanse(),
            Deed::Boon(id) => self.grant(id),
            // Escaping ends the turn, and so waits for the other deeds.
            Deed::Escape => {}
            Deed::Identify => {
                self.identify(target.or_else(|| self.hero.kit.unidentified().next())?)
            }
            Deed::IdentifyAll => Vec::from_iter(self.hero.kit.unidentified())
                .into_iter()
                .for_each(|it| self.identify(it)),
            Deed::Gold(gold) => {
                let gold = gold.roll(dice);
                self.find_gold(gold);
                self.say(text!["You take ", Tone::Gold.paint(text![gold, " gold"]), "."]);
            }
            Deed::Gear(rarity) => roller.gear(dice, *rarity).map(|it| self.receive(it))?,
            Deed::RareConsumable => rare_consumable(self.delve, dice).map(|it| self.receive(it))?,
            Deed::Secret => self.tell_secret(),
            Deed::Map => {
                self.run
                    .map
                    .rooms
                    .iter_mut()
                    .for_each(|it| it.known = it.known.max(Known::Revealed));
                self.say("You know this floor as if you had built it.");
            }
            Deed::BossHints => self.study_bosses(),
            Deed::Ambush(chance) => {
                let foe = dice.percent(chance.get()).then(|| self.spawn_any(Rank::Basic))??;
                self.say(Tone::Alert.paint("Ambush!"));
                return Some(Threat { foe, opening: Some(rules.combat.ambush_attacks.get()) });
            }
            Deed::Provoke { enemy, chance } => {
                let foe = dice.percent(chance.get()).then(|| self.spawn_named(enemy))??;
                return Some(Threat { foe, opening: None });
            }
            Deed::Challenge(rarity) => {
                let foe = Foe { prize: Some(*rarity), ..self.spawn_any(Rank::Elite)? };
                return Some(Threat { foe, opening: None });
            }
        }
        None
    }

    fn cure(&mut self, status: Status) {
        if self.run.ailments.end(status) {
            self.say(Tone::Healing.paint(text!["You are no longer ", status.word(), "."]));
        }
    }

    fn cleanse(&mut self) {
        self.cure(Status::Cursed);
        if self.hero.kit.worn.values().any(|it| it.bound) {
            self.hero.kit.bind_curses(false);
            self.say("Your cursed gear loosens its grip, and can be taken off.");
        }
    }

    fn grant(&mut self, id: &str) {
        let (boons, pen) = (&self.delve.boons, self.told.pen);
        let Some(boon) = boons.get(id) else { return };
        self.run.boons.retain(|held, _| {
            let rival = boons.get(held).filter(|it| boon.blessing && it.blessing);
            rival
                .inspect(|it| self.told.say(text![pen.authored(&it.name), " leaves you."]))
                .is_none()
        });
        self.run.boons.insert(id.to_owned(), boon.lasts.charges());
        self.say(text![
            Tone::Quest.paint(pen.authored(&boon.name)),
            ": ",
            words::boon(boon, boon.lasts.charges(), pen).join(", "),
            "."
        ]);
    }

    fn identify(&mut self, spot: Spot) {
        if let Some(piece) = self.hero.kit.gear_mut(spot) {
            let before = name_of(self.delve, piece, self.told.pen);
            piece.unidentified = false;
            self.told.say(text![
                "The ",
                before,
                " proves to be: ",
                name_of(self.delve, piece, self.told.pen),
                "."
            ]);
        }
    }

    fn tell_secret(&mut self) {
        let (site, run) = (self.site, &mut *self.run);
        let is_near =
            |floors| (site.depth..=site.depth + 1).any(|it| haunts(floors, &site.dungeon.id, it));
        let tips: Vec<_> = self
            .delve
            .enemies
            .iter()
            .filter(|it| is_near(&it.floors))
            .filter_map(|it| it.tip.as_ref())
            .collect();
        let rooms = &mut run.map.rooms;
        let unseen: Vec<_> = (0..rooms.len()).filter(|&it| rooms[it].known == Known::Not).collect();
        let tells_room = tips.is_empty() || run.dice.percent(50);
        if let Some(&room) = run.dice.pick(&unseen).filter(|_| tells_room) {
            rooms[room].known = Known::Revealed;
            let sign = Sign::of(&rooms[room]);
            self.say(text![
                "You learn of a room that you have not seen, and mark it: ",
                sign.word(),
                "."
            ]);
        } else if let Some(&tip) = run.dice.pick(&tips) {
            self.say(Tone::Speech.paint(text!["\"", self.told.pen.authored(tip), "\""]));
        }
    }

    fn study_bosses(&mut self) {
        let lairs = self.site.dungeon.floors.iter().filter_map(|it| it.boss.as_ref());
        for boss in lairs.filter_map(|it| self.delve.enemies.get(&it.enemy)) {
            self.hero.bestiary.entry(boss.id.clone()).or_default().studied = true;
            for hint in boss.moves.iter().filter_map(|it| it.hint.as_ref()) {
                self.say(Tone::Speech.paint(text!["\"", self.told.pen.authored(hint), "\""]));
            }
        }
    }
}
