//! Pets.

use super::linker::Linker;
use crate::{Ability, Pet, format};

/// How often a pet that has no `abilities` joins in a round.
const PLAIN_COMBAT_CHANCE: u32 = 20;

impl Linker<'_> {
    pub(super) fn pet(&self, file: &format::Pet) -> Pet {
        let abilities = file.abilities.iter().map(|entry| {
            let (entry, words) = (&entry.value, entry.value.attackmessages.get());
            let lines = words.map(|it| [&it.toowner, &it.totarget, &it.toroom]);
            Ability {
                level: entry.levelgranted.or_zero(),
                combat_chance: entry.combatchance.or_zero(),
                damage: entry.damage.get().and_then(|block| self.damage(block)),
                mods: self.mods(&entry.statmods),
                buffs: self.ids(&entry.buffids),
                capacity: entry.capacity.or_zero(),
                messages: lines.map(|it| it.map(|line| line.get().cloned())).unwrap_or_default(),
                miss_message: words.and_then(|it| it.miss.get().cloned()),
            }
        });
        let mut abilities: Vec<_> = abilities.collect();
        abilities.sort_by_key(|ability| ability.level);
        if abilities.is_empty() {
            abilities.push(Ability {
                level: 1,
                combat_chance: PLAIN_COMBAT_CHANCE,
                damage: file.damage.get().and_then(|block| self.damage(block)),
                mods: self.mods(&file.statmods),
                buffs: self.ids(&file.buffids),
                capacity: file.capacity.or_zero(),
                messages: Default::default(),
                miss_message: None,
            });
        }
        let level = file.level.nonzero().unwrap_or(1);
        Pet { act_chance: file.roundactchance.or_zero(), level, abilities }
    }
}
