//! Buffs and spells, whose scripts may do anything that others do.

use chitter_content::{BuffId, Damage, Exit, Item, Lock, Pet};

use super::Model;
use crate::fact::Fact;

impl<'a> Model<'a> {
    pub(super) fn add_powers(&mut self) {
        let (content, rules) = (self.content, self.rules);
        let by_rules = [
            rules.hidden_buff,
            rules.tackled_buff,
            rules.recover_buff,
            rules.tracking_buff,
            rules.form_buff,
            rules.alt_buff,
        ];
        let by_races =
            content.races.values().flat_map(|it| it.buffs.iter().chain(&it.damage.crit_buffs));
        let by_mutators = content.mutators.values().flat_map(|it| {
            let traps = it.exits.iter().flat_map(exit_traps);
            it.player_buffs.iter().chain(&it.mob_buffs).chain(&it.native_buffs).chain(traps)
        });
        let by_pets = content.pets.values().flat_map(pet_buffs);
        self.give_buffs(by_rules.iter().chain(by_races).chain(by_mutators).chain(by_pets), &[]);
        for spell in [&rules.aid_spell, &rules.tame_spell] {
            self.rule(Fact::Spell(spell), &[]);
        }
        for (id, spell) in content.spells.iter() {
            self.give_buffs(&spell.effects.buffs, &[Fact::Spell(id)]);
        }
        for room in content.rooms.values() {
            let containers = room.containers.iter().flat_map(|it| traps(&it.lock));
            let traps = room.exits.iter().flat_map(exit_traps).chain(containers);
            self.give_buffs(traps, &[Fact::Room(room.id)]);
        }
        for item in content.items.values() {
            self.give_powers(item, Fact::Seen(item.id));
        }
        for role in 0..self.roles.len() {
            let (casting, exists) = (&self.roles[role], Fact::Exists(role));
            let (buffs, gear, mob) = (casting.buffs(), casting.gear(), casting.mob);
            self.give_buffs(buffs, &[exists]);
            mob.spells.keys().for_each(|it| self.rule(Fact::Spell(it), &[exists]));
            for item in gear.filter_map(|it| content.items.get(&it.id)) {
                self.give_powers(item, exists);
            }
        }
    }

    fn give_powers(&mut self, item: &'a Item, cause: Fact<'a>) {
        let liquid = item.vessel.iter().flat_map(|it| &it.liquid).flat_map(|it| &it.effects.buffs);
        let lid = item.bag.iter().flat_map(|it| &it.lid).flat_map(|it| &it.traps);
        let own = item.buffs.iter().chain(&item.worn_buffs).chain(crits(&item.damage));
        self.give_buffs(own.chain(liquid).chain(lid), &[cause]);
        for spell in item.spells.iter().flat_map(|it| &it.ids) {
            self.rule(Fact::Spell(spell), &[cause]);
        }
    }

    fn give_buffs<'b>(&mut self, buffs: impl IntoIterator<Item = &'b BuffId>, needs: &[Fact<'a>]) {
        buffs.into_iter().for_each(|&buff| self.rule(Fact::Buff(buff), needs));
    }
}

fn traps(lock: &Option<Lock>) -> impl Iterator<Item = &BuffId> {
    lock.iter().flat_map(|it| &it.traps)
}

fn exit_traps(exit: &Exit) -> impl Iterator<Item = &BuffId> {
    traps(&exit.lock).chain(exit.door.iter().flat_map(|it| &it.closure.traps))
}

fn crits(damage: &Option<Damage>) -> impl Iterator<Item = &BuffId> {
    damage.iter().flat_map(|it| &it.crit_buffs)
}

fn pet_buffs(pet: &Pet) -> impl Iterator<Item = &BuffId> {
    pet.abilities.iter().flat_map(|it| it.buffs.iter().chain(crits(&it.damage)))
}
