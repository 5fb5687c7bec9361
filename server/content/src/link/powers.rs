//! Spells and pets.

use super::linker::{Linker, folded};
use crate::{
    Ability, Pet, Reach, ScriptOwner, Spell,
    format::{self, SpellType},
    report::Code,
};

/// How often a pet that has no `abilities` joins in a round.
const PLAIN_COMBAT_CHANCE: u32 = 20;

impl Linker<'_> {
    pub(super) fn spell(&self, id: &str, file: &format::Spell) -> Spell {
        let has_script = self.world.has_script(ScriptOwner::Spell(id.to_owned()));
        if let Some(written) = file.spellid.at().filter(|_| !has_script) {
            let (message, help) = (
                "this spell has no script, so it does nothing",
                "add a `.js` file of the same name",
            );
            self.report.warning(Code::MissingScript, written.span, message, help);
        }
        let (is_harmful, reach) = match file.r#type.or(SpellType::Neutral) {
            SpellType::Neutral => (false, Reach::Nobody),
            SpellType::HelpSingle => (false, Reach::One),
            SpellType::HarmSingle => (true, Reach::One),
            SpellType::HelpMulti => (false, Reach::Side),
            SpellType::HarmMulti => (true, Reach::Side),
            SpellType::HelpArea => (false, Reach::Room),
            SpellType::HarmArea => (true, Reach::Room),
        };
        Spell {
            id: id.to_owned(),
            name: file.name.name().unwrap_or_else(|| id.to_owned()),
            description: self.text(&file.description).unwrap_or_default(),
            is_harmful,
            reach,
            school: file.school.get().map(|it| folded(it)).unwrap_or_default(),
            cost: file.cost.or_zero(),
            wait_rounds: file.waitrounds.or_zero(),
            difficulty: file.difficulty.or_zero().clamp(0, 100),
        }
    }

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
