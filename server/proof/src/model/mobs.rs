//! Mobs: where players meet them, and what they have and do.

use std::collections::BTreeSet;

use chitter_content::{
    BuffId, ItemCopy, Mob, MobId, MobSpawn, Room, RoomFlag, ScriptOwner, Ware, buff_flag,
    references::Kind,
};

use super::{Goods, Model};
use crate::{
    Renews, Source, Supplier,
    acts::{self, Act, Habit},
    fact::{Fact, Role},
    logic::Basis,
};

/// A mob as its file has it, or as one spawn entry amends it.
pub(crate) struct Casting<'a> {
    pub mob: &'a Mob,
    entry: Option<&'a MobSpawn>,
    /// The rooms that spawn it.
    pub homes: Vec<&'a Room>,
    /// Whether it comes back, if a room spawns it.
    renews: Option<Renews>,
}

impl<'a> Casting<'a> {
    pub(crate) fn script(&self) -> ScriptOwner {
        let tag = self.entry.and_then(|it| it.script_tag.as_ref()).or(self.mob.script_tag.as_ref());
        ScriptOwner::Mob(self.mob.id, tag.cloned())
    }

    pub(super) fn buffs(&self) -> &'a [BuffId] {
        self.entry.and_then(|it| it.buffs.as_ref()).unwrap_or(&self.mob.buffs)
    }

    /// What it carries and wears. Worn gear counts even if it never drops, since a mob can be
    /// disarmed, tamed or given something better to wear.
    pub(super) fn gear(&self) -> impl Iterator<Item = &'a ItemCopy> + use<'a> {
        let extra = self.entry.and_then(|it| it.gear.as_deref());
        let extra = extra.into_iter().flat_map(|it| it.items.iter().chain(it.equipment.values()));
        self.mob.items.iter().chain(self.mob.equipment.values()).chain(extra)
    }

    pub(super) fn goods(&self) -> impl Iterator<Item = Goods<'a>> + use<'a> {
        let extra =
            self.entry.and_then(|it| it.gear.as_deref()).into_iter().flat_map(|it| &it.loot);
        let tables = self.mob.loot.iter().chain(extra).map(|it| Goods::Table(it));
        self.gear().map(Goods::Copy).chain(tables)
    }

    fn commands(&self) -> impl Iterator<Item = &'a String> + use<'a> {
        let mob = self.mob;
        let idle =
            self.entry.and_then(|it| it.idle_commands.as_ref()).unwrap_or(&mob.idle_commands);
        idle.iter().chain(&mob.combat_commands).chain(&mob.angry_commands).chain(&mob.gift_refusal)
    }
}

impl<'a> Model<'a> {
    pub(super) fn add_roles(&mut self) {
        for mob in self.content.mobs.values() {
            self.plain_roles.insert(mob.id, self.roles.len());
            self.roles.push(Casting { mob, entry: None, homes: Vec::new(), renews: None });
        }
        // The engine brings the guide and a player's other characters to the player.
        for mob in [self.rules.guide_mob, self.rules.alt_mob] {
            self.bring(mob, &[], Basis::Engine);
        }
    }

    /// The mob that a fact is about.
    pub(crate) fn mob_of(&self, fact: Fact) -> Option<MobId> {
        match fact {
            Fact::Met(role) | Fact::Exists(role) => Some(self.roles[role].mob.id),
            Fact::Mob(mob) | Fact::Prey(mob) | Fact::Near(&ScriptOwner::Mob(mob, _)) => Some(mob),
            _ => None,
        }
    }

    /// Notes that a room spawns a mob.
    pub(super) fn cast(&mut self, entry: &'a MobSpawn, room: &'a Room, renews: Renews) {
        let Some(&(mut role)) = self.plain_roles.get(&entry.id) else { return };
        if entry.amends_its_mob() {
            let mob = self.roles[role].mob;
            role = self.roles.len();
            self.roles.push(Casting { mob, entry: Some(entry), homes: Vec::new(), renews: None });
        }
        let casting = &mut self.roles[role];
        casting.homes.push(room);
        let rank = |it: &Renews| [Renews::Yes, Renews::Unknown].iter().position(|best| best == it);
        let best = casting.renews.into_iter().chain([renews]);
        casting.renews = best.min_by_key(|it| rank(it).unwrap_or(usize::MAX));
        self.rule(Fact::Exists(role), &[]);
        self.rule(Fact::Met(role), &[Fact::Room(room.id)]);
    }

    /// Notes that a mob is made beside a player, and not by a spawn entry.
    pub(super) fn bring(&mut self, mob: MobId, needs: &[Fact<'a>], basis: Basis<'a>) {
        let Some(&role) = self.plain_roles.get(&mob) else { return };
        self.logic.add(Fact::Met(role), needs, basis);
        self.loophole(Fact::Strays(role), needs);
    }

    pub(super) fn add_mobs(&mut self) {
        for role in 0..self.roles.len() {
            self.add_presence(role);
            self.add_belongings(role);
            self.add_habits(role);
        }
        let content = self.content;
        for (starter, by_zone) in &content.wording.conversations {
            let rounds = by_zone.values().flatten().flat_map(|it| &it.rounds).flatten();
            let acts = rounds.flat_map(|(speaker, line)| {
                acts::of_commands(line, &content.wording.aliases)
                    .into_iter()
                    .map(|it| (*speaker, it))
            });
            let acts = BTreeSet::from_iter(acts);
            for role in 0..if acts.is_empty() { 0 } else { self.roles.len() } {
                if self.roles[role].mob.id == *starter {
                    acts.iter()
                        .for_each(|(speaker, act)| self.add_command(role, *speaker > 0, act));
                }
            }
        }
    }

    fn add_presence(&mut self, role: Role) {
        let (casting, met) = (&self.roles[role], Fact::Met(role));
        let (id, script) = (casting.mob.id, self.script(&casting.script()));
        let flags = casting.buffs().iter().filter_map(|it| self.content.buffs.get(it));
        let is_protected = flags.flat_map(|it| &it.flags).any(|it| it == buff_flag::PROTECTED);
        let is_exposed = casting.homes.iter().any(|it| !it.flags.has(RoomFlag::Peaceful));
        self.rule(Fact::Mob(id), &[met]);
        self.loophole(Fact::Exists(role), &[Fact::Strays(role)]);
        self.loophole(met, &[Fact::Does(role, Habit::Jumps)]);
        self.loophole(met, &[Fact::Strays(role), Fact::Does(role, Habit::Walks)]);
        if let Some(script) = script {
            self.rule(Fact::Near(script), &[met]);
            self.loophole(Fact::Runs(script), &[Fact::Exists(role)]);
        }
        if is_protected && !self.rules.scripts_remove_permanent_buffs {
            return;
        } else if is_exposed {
            return self.rule(Fact::Prey(id), &[met]);
        }
        let moves = [Habit::Walks, Habit::Jumps].map(|it| Fact::Does(role, it));
        let others = [Fact::Strays(role), Fact::Done(Act::EndPeace)];
        for exposure in moves.into_iter().chain(others) {
            self.loophole(Fact::Prey(id), &[met, exposure]);
        }
    }

    fn add_belongings(&mut self, role: Role) {
        let (casting, met) = (&self.roles[role], Fact::Met(role));
        let (mob, basis) = (casting.mob, Basis::File(Kind::Mob, casting.mob.id.0));
        let renews = casting.renews.unwrap_or(Renews::Unknown);
        for goods in casting.goods() {
            self.supply(goods, &[met], Source { supplier: Supplier::Mob(mob.id), renews }, basis);
        }
        for line in &mob.shop {
            let needs = Vec::from_iter([met].into_iter().chain(line.trade.map(Fact::Held)));
            match &line.ware {
                &Ware::Item(item) => {
                    let renews = if line.trade.is_some() { Renews::Unknown } else { Renews::Yes };
                    let source = Source { supplier: Supplier::Shop(mob.id), renews };
                    self.supply(Goods::Item(item), &needs, source, basis);
                }
                &Ware::Buff(buff) => self.logic.add(Fact::Buff(buff), &needs, basis),
                &Ware::Mercenary(hired) => self.bring(hired, &needs, basis),
                Ware::Pet(kind) => {
                    if let Some(script) = self.script(&ScriptOwner::Pet(kind.clone())) {
                        self.logic.add(Fact::Near(script), &needs, basis);
                    }
                }
            }
        }
    }

    fn add_habits(&mut self, role: Role) {
        let (casting, exists) = (&self.roles[role], Fact::Exists(role));
        let aliases = &self.content.wording.aliases;
        let acts =
            BTreeSet::from_iter(casting.commands().flat_map(|it| acts::of_commands(it, aliases)));
        let range = casting.entry.and_then(|it| it.max_wander).unwrap_or(casting.mob.max_wander);
        let buffs = casting.buffs().iter().map(|&it| ScriptOwner::Buff(it));
        let spells = casting.mob.spells.keys().map(|it| ScriptOwner::Spell(it.clone()));
        let scripts = buffs.chain(spells).chain([casting.script()]);
        let scripts = Vec::from_iter(scripts.filter_map(|it| self.script(&it)));
        acts.iter().for_each(|act| self.add_command(role, false, act));
        for habit in Habit::ALL {
            let does = Fact::Does(role, habit);
            scripts.iter().for_each(|&it| self.loophole(does, &[exists, Fact::Orders(it, habit)]));
            self.loophole(does, &[exists, Fact::Done(Act::Others(habit))]);
            self.loophole(Fact::Someone(habit), &[does]);
        }
        let walks = Fact::Does(role, Habit::Walks);
        self.loophole(walks, &[exists, Fact::Someone(Habit::CallsForHelp)]);
        if range != 0 {
            self.loophole(walks, &[Fact::Does(role, Habit::Wanders)]);
        }
    }

    /// Adds one thing that a mob's commands do, or its partner's in a conversation.
    fn add_command(&mut self, role: Role, is_partners: bool, (act, name): &(Act, String)) {
        let (met, exists) = (Fact::Met(role), Fact::Exists(role));
        let basis = Basis::File(Kind::Mob, self.roles[role].mob.id.0);
        match *act {
            // Mobs converse only while a player is there, so the partner has been met already.
            Act::Own(Habit::Loots) if is_partners => {
                self.loophole(Fact::Someone(Habit::Loots), &[met])
            }
            Act::Own(_) if is_partners => {}
            Act::Own(habit) => self.loophole(Fact::Does(role, habit), &[exists]),
            Act::Token => self.perform(*act, name, None, (met, basis), None),
            _ => self.perform(*act, name, None, (exists, Basis::Loophole), None),
        }
    }
}
