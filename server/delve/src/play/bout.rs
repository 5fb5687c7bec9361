//! The turns of a fight.

use std::collections::BTreeMap;

use chitter_minigame::{Between, Chance};
use chitter_text::{Tone, text};

use super::Expedition;
use crate::{
    action::Tactic,
    defs::{Affliction, Effect, Enemy, LifeDrain, Speed, Status},
    exact::{Decimal, Exact},
    loot::happens,
    sheet::sum,
    state::Fight,
};

/// The ways in which a fight can end.
pub(super) enum FightEnd {
    Won,
    Lost,
    Fled,
    WatcherStunned,
}

type FightFlow = Result<(), FightEnd>;

/// A fight, taken out of its run for as long as a turn lasts. What is said calls the enemy "it",
/// since its name on the screen may be a lie.
pub(super) struct Bout<'x, 'a, 'd> {
    pub game: &'x mut Expedition<'a, 'd>,
    pub fight: Fight,
    pub enemy: &'d Enemy,
}

impl Bout<'_, '_, '_> {
    /// The enemy's opening attacks, and the start of the first turn.
    pub(super) fn open(&mut self, attacks: i32) -> FightFlow {
        if attacks > 0 {
            self.game.say(Tone::Alert.paint("It is on you before you can raise a guard."));
        }
        for _ in 0..attacks {
            self.take_hit(self.usual_damage(), self.enemy.inflicts, &mut Tactic::Pass)?;
        }
        self.next_turn()
    }

    /// The player's action, the enemy's, and the start of the next turn.
    pub(super) fn turn(&mut self, tactic: Tactic) -> FightFlow {
        self.fight.stamina -= tactic.cost(&self.game.delve.rules.combat);
        if self.game.run.ailments.end(Status::Stunned) {
            self.game.say("You shake the ringing from your head.");
        }
        match tactic {
            Tactic::Light | Tactic::Heavy => self.attack(tactic == Tactic::Heavy)?,
            Tactic::Flee => self.flee()?,
            Tactic::Block | Tactic::Dodge | Tactic::Pass => {}
        }
        self.game.run.ailments.spend(Status::Weakened);
        self.enemy_acts(tactic)?;
        self.fight.ailments.spend(Status::Weakened);
        self.next_turn()
    }

    fn dice(&mut self) -> &mut Chance {
        &mut self.game.run.dice
    }

    fn is_watcher(&self) -> bool {
        self.fight.watcher_stuns.is_some()
    }

    fn usual_damage(&self) -> Between {
        if self.fight.is_enraged(self.game.delve) {
            self.game.delve.rules.watcher.enraged_damage
        } else {
            self.enemy.damage
        }
    }

    fn next_turn(&mut self) -> FightFlow {
        let rules = &self.game.delve.rules;
        self.fight.turn += 1;
        if !self.game.tick(true) {
            return Err(FightEnd::Lost);
        }
        for (status, harm) in self.fight.ailments.tick(&rules.statuses) {
            self.game.say(text!["It is ", status.word(), ", and loses ", harm, " HP."]);
            self.wound(harm)?;
        }
        self.fight.stamina =
            (self.fight.stamina + rules.combat.regain.get()).min(rules.combat.stamina.get());
        Ok(())
    }

    fn wound(&mut self, damage: i32) -> FightFlow {
        self.fight.foe.hp -= damage;
        if self.fight.foe.hp > 0 { Ok(()) } else { Err(FightEnd::Won) }
    }

    fn bleed(&mut self, damage: i32) -> FightFlow {
        if self.game.survives(damage) { Ok(()) } else { Err(FightEnd::Lost) }
    }

    fn flee(&mut self) -> FightFlow {
        let rules = &self.game.delve.rules;
        let chance = self.fight.flee_chance(self.game.delve, self.enemy);
        if chance.is_some_and(|it| self.dice().percent(it)) {
            return Err(FightEnd::Fled);
        }
        self.game.say("You turn to run, and it is there ahead of you.");
        self.game.gain_dread(rules.dread.cornered.get());
        Ok(())
    }

    fn attack(&mut self, is_heavy: bool) -> FightFlow {
        let (rules, sheet) = (&self.game.delve.rules, self.game.sheet());
        let price = sheet.total(Effect::BloodPrice);
        if price > 0 {
            self.game.say(text![
                "The curse takes ",
                Tone::Damage.paint(price),
                " HP for the blow."
            ]);
            self.bleed(price)?;
        }
        let (damage, is_critical) = self.roll_damage(is_heavy);
        let blow = if is_heavy { "Your heavy blow lands for " } else { "You strike for " };
        let critical = if is_critical { "Critical! " } else { "" };
        self.game.say(text![Tone::Alert.paint(critical), blow, Tone::Heading.paint(damage), "."]);
        let lifesteal = sheet.total(Effect::Lifesteal);
        if lifesteal > 0 {
            self.game.heal(Exact::of(damage).percent(lifesteal).round().max(1));
        }
        self.wound(damage)?;
        if self.is_watcher() {
            let stuns = damage >= rules.watcher.stun_damage.get()
                && !self.fight.is_enraged(self.game.delve);
            return if stuns { Err(FightEnd::WatcherStunned) } else { Ok(()) };
        }
        self.inflict(&sheet.effects);
        if is_heavy && self.dice().percent(rules.combat.stagger.get()) {
            self.stagger();
        }
        Ok(())
    }

    /// The damage of the player's attack, and whether it is critical.
    fn roll_damage(&mut self, is_heavy: bool) -> (i32, bool) {
        let (rules, sheet, run) = (&self.game.delve.rules, self.game.sheet(), &mut *self.game.run);
        let roll = sheet.weapon.roll(&mut run.dice);
        let surges = sum(sheet.effects.iter().map(|effect| match effect {
            Effect::Surge { amount, chance } if run.dice.percent(chance.get()) => amount.get(),
            _ => 0,
        }));
        let (skill, pierce) = match (is_heavy, self.enemy.speed) {
            (false, _) => (Decimal::ONE, 0),
            (true, Speed::Slow) => (rules.combat.heavy_on_slow, rules.combat.pierce.get()),
            (true, _) => (rules.combat.heavy, rules.combat.pierce.get()),
        };
        let has_learned = run.lesson.as_ref() == Some(&self.enemy.id);
        let lesson = if has_learned { rules.character.lesson.get() } else { 0 };
        let is_critical = happens(&mut run.dice, sheet.crit().hundredths);
        let damage = Exact::of(roll + sheet.flat_damage() + surges)
            .times(skill)
            .percent(100 + lesson + sheet.frenzy() + run.ailments.damage_bonus(&rules.statuses))
            .times(if is_critical { rules.crit.multiplier } else { Decimal::ONE })
            .ratio(10_000 - self.enemy.armour.get() * (100 - pierce), 10_000);
        (damage.round().max(1), is_critical)
    }

    /// The chances of one status add up, and are rolled once.
    fn inflict(&mut self, effects: &[Effect]) {
        let mut chances = BTreeMap::<Status, i64>::new();
        for effect in effects {
            if let Effect::Inflict(Affliction { status, chance }) = *effect {
                *chances.entry(status).or_default() += i64::from(chance.get());
            }
        }
        for (status, chance) in chances {
            match status {
                _ if !self.dice().percent(chance) => {}
                Status::Stunned => self.stagger(),
                _ => {
                    self.fight.ailments.add(status, &self.game.delve.rules.statuses);
                    self.game.say(text!["It is ", status.word(), "."]);
                }
            }
        }
    }

    fn stagger(&mut self) {
        if self.enemy.relentless {
            return self.game.say("It does not so much as sway.");
        }
        if let Some(poise) = self.enemy.poise {
            let (turn, shaken) = (self.fight.turn, &mut self.fight.shaken);
            shaken.retain(|earlier| turn - earlier < poise.turns.get());
            shaken.push(turn);
            if shaken.len() < poise.rolls.get() as usize {
                return self.game.say("It sways, but keeps its feet.");
            }
            shaken.clear();
        }
        self.fight.ailments.add(Status::Stunned, &self.game.delve.rules.statuses);
    }

    fn enemy_acts(&mut self, mut guard: Tactic) -> FightFlow {
        let (enemy, foe) = (self.enemy, &self.fight.foe);
        if self.fight.ailments.end(Status::Stunned) {
            self.game.say("It staggers, and loses its turn.");
            return Ok(());
        }
        if let Some(planned) = enemy.move_on(self.fight.turn) {
            self.game.told.narrate(&planned.text);
            for _ in 0..planned.hits.get() {
                self.take_hit(
                    planned.damage.unwrap_or(self.usual_damage()),
                    planned.inflicts,
                    &mut guard,
                )?;
            }
            return Ok(());
        }
        match enemy
            .life_drain
            .filter(|it| !foe.has_drained && foe.hp * 100 <= foe.max_hp * it.at.get())
        {
            Some(drain) => self.drain(drain, guard),
            None => self.take_hit(self.usual_damage(), enemy.inflicts, &mut guard).map(drop),
        }
    }

    fn drain(&mut self, drain: LifeDrain, mut guard: Tactic) -> FightFlow {
        self.fight.foe.has_drained = true;
        self.game.say("It reaches for the life in you.");
        let damage = Between { low: drain.damage.get(), high: drain.damage.get() };
        if self.take_hit(damage, None, &mut guard)? && !self.fight.ailments.has(Status::Cursed) {
            let foe = &mut self.fight.foe;
            let healed = drain.heals.get().min(foe.max_hp - foe.hp);
            foe.hp += healed;
            self.game.say(text!["Its wounds close by ", healed, " HP."]);
        }
        Ok(())
    }

    /// One hit on the player, and whether it landed. A dodge is used up by it.
    fn take_hit(
        &mut self,
        damage: Between,
        inflicts: Option<Affliction>,
        guard: &mut Tactic,
    ) -> Result<bool, FightEnd> {
        if *guard == Tactic::Dodge {
            *guard = Tactic::Pass;
            if !self.is_watcher() {
                self.game.say("You slip aside, and it misses.");
                return Ok(false);
            }
            self.game.say("Wherever you step, it is already looking.");
        }
        let (rules, sheet, enemy) = (&self.game.delve.rules, self.game.sheet(), self.enemy);
        let (roll, is_critical) = (damage.roll(self.dice()), self.dice().percent(enemy.crit.get()));
        let is_blocked = *guard == Tactic::Block;
        let taken = Exact::of(roll)
            .times(if is_critical { rules.crit.multiplier } else { Decimal::ONE })
            .percent(100 + self.fight.ailments.damage_bonus(&rules.statuses))
            .percent(if is_blocked { 100 - rules.combat.block.get() } else { 100 })
            .percent(100 + sheet.total(Effect::DamageTaken))
            .percent(100 - sheet.armour())
            .round()
            .max(1);
        let hit = if is_blocked { "You block, and take " } else { "It hits you for " };
        let critical = if is_critical { "Critical! " } else { "" };
        self.game.say(text![Tone::Alert.paint(critical), hit, Tone::Damage.paint(taken), "."]);
        self.bleed(taken)?;
        if let Some(affliction) = inflicts.filter(|it| self.dice().percent(it.chance.get())) {
            self.game.afflict(affliction.status);
        }
        Ok(true)
    }
}
