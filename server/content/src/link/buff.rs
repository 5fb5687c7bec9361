//! Buffs, and the stat modifiers that they share with items.

use chitter_text::{closest, quote};

use super::{
    definition,
    linker::{Linker, folded},
    written_id,
};
use crate::{
    Buff, Period, Skill, StatMods,
    files::FileId,
    format::{self, Modifier, NamedKind},
    loader::{Fact, World},
    report::Code,
    yaml::{At, Entries},
};

pub(crate) fn link(world: World, file: &FileId) -> Option<()> {
    let buff = definition(world, file, |linker, _, file| linker.buff(file))?;
    world.state(Fact::Buff(buff));
    Some(())
}

impl Linker<'_> {
    fn buff(&self, file: &format::Buff) -> Buff {
        Buff {
            id: written_id(file),
            name: file.name.name().unwrap_or_default(),
            description: self.text(&file.description).unwrap_or_default(),
            trigger_rate: file
                .triggerrate
                .parsed()
                .map_or(Period::Rounds(1), |it| self.world.rules().period(it)),
            trigger_count: file.triggercount.nonzero().unwrap_or(1),
            trigger_now: file.triggernow.or(false),
            secret: file.secret.or(false),
            mods: self.mods(&file.statmods),
            flags: file.flags.iter().map(|flag| self.flag(flag)).collect(),
        }
    }

    /// Scripts may invent flags, so only one that nearly spells the engine's is suspect.
    fn flag(&self, written: &At<String>) -> String {
        let flag = folded(&written.value);
        if let Some(meant) = closest(&flag, format::BuffFlag::WORDS.iter().copied())
            && meant != flag
        {
            let message = format!("the engine does not act on the flag {}", quote(&flag));
            self.unknown_word(&flag, &[meant], written.span, &message);
        }
        flag
    }

    pub(super) fn mods(&self, entries: &Entries<String, Modifier>) -> StatMods {
        let known = format::ModifierName::words();
        let mut mods = StatMods::new();
        for (key, amount) in entries.iter() {
            let name = folded(&key.value);
            if let Some(race) = name.strip_prefix("racial-bonus-") {
                self.check_race_name(race, key.span);
            } else if let Some(skill) = name.strip_prefix(Skill::MODIFIER_PREFIX) {
                self.check_skill_modifier(skill, key.span);
            } else if !known.contains(&name.as_str()) && !name.starts_with("casting-") {
                let message = format!("the engine has no modifier {}", quote(&name));
                if Skill::with_id(&name).is_some_and(Skill::is_custom)
                    && self.world.has_named(NamedKind::Skill, &name)
                {
                    let help =
                        format!("to add to that skill, write `{}{name}`", Skill::MODIFIER_PREFIX);
                    self.report.warning(Code::UnknownValue, key.span, &message, &help);
                } else {
                    self.unknown_word(&name, &known, key.span, &message);
                }
            }
            mods.extend(amount.number().map(|amount| (name, amount)));
        }
        mods
    }
}
