//! Spells.

use chitter_text::{choose_from, quote};

use super::linker::{Linker, folded};
use crate::{
    Effects, Reach, ScriptOwner, Spell, SpellMessages,
    format::{self, SpellType},
    report::Code,
    yaml::Field,
};

impl Linker<'_> {
    pub(super) fn spell(&self, id: &str, file: &format::Spell) -> Spell {
        let mut effects = Effects {
            damage: file.damage.roll(),
            heal: file.heal.roll(),
            mana: file.restoremana.roll(),
            buffs: self.ids(&file.buffids),
            removed_buffs: self.ids(&file.removebuffids),
        };
        self.check_spell_does_something(id, file);
        let usual = match effects.damage {
            Some(_) => SpellType::HarmSingle,
            None if effects.is_empty() => SpellType::Neutral,
            None => SpellType::HelpSingle,
        };
        let (is_harmful, reach) = match file.r#type.or(usual) {
            SpellType::Neutral => (false, Reach::Nobody),
            SpellType::HelpSingle => (false, Reach::One),
            SpellType::HarmSingle => (true, Reach::One),
            SpellType::HelpMulti => (false, Reach::Side),
            SpellType::HarmMulti => (true, Reach::Side),
            SpellType::HelpArea => (false, Reach::Room),
            SpellType::HarmArea => (true, Reach::Room),
        };
        // Only harmful spells answer to the rules of who may harm whom.
        if let Some(damage) = file.damage.at().filter(|_| !is_harmful) {
            let message = "a spell that does `damage` must have a harmful `type`";
            let help = "write `type: harmsingle`, `harmmulti` or `harmarea`";
            self.report.error(Code::ConflictingKeys, damage.span, message, help);
            effects.damage = None;
        }
        if [&file.damage, &file.heal, &file.restoremana].iter().all(|it| it.is_absent()) {
            let help = "add `damage`, `heal` or `restoremana`";
            self.doubt(&file.levelpercent, "there is nothing for the level to add to", help);
        }
        let messages = file.messages.get().map(|it| SpellMessages {
            to_caster: self.spell_message(&it.tocaster),
            to_target: self.spell_message(&it.totarget),
            to_room: self.spell_message(&it.toroom),
        });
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
            effects,
            level_percent: file.levelpercent.or_zero(),
            messages: messages.unwrap_or_default(),
        }
    }

    fn check_spell_does_something(&self, id: &str, file: &format::Spell) {
        let is_idle = [&file.damage, &file.heal, &file.restoremana].iter().all(|it| it.is_absent())
            && file.buffids.is_absent()
            && file.removebuffids.is_absent()
            && file.messages.is_absent()
            && !self.world.has_script(ScriptOwner::Spell(id.to_owned()));
        if let Some(written) = file.spellid.at().filter(|_| is_idle) {
            let message = "this spell has no script, so it does nothing";
            let help = "add a `.js` file of the same name, or a key such as `damage` or `heal`";
            self.report.warning(Code::MissingScript, written.span, message, help);
        }
    }

    /// A message's markup, whose words in braces are checked.
    fn spell_message(&self, field: &Field<String>) -> Option<String> {
        let written = field.at()?;
        self.markup(written);
        let braced = written.value.split('{').skip(1).filter_map(|it| it.split_once('}'));
        for (word, _) in braced.filter(|(word, _)| !SpellMessages::BLANKS.contains(word)) {
            let message = format!("{} is not filled in", quote(&format!("{{{word}}}")));
            let help = choose_from(word, &SpellMessages::BLANKS);
            self.report.warning(Code::UnknownValue, written.span, &message, &help);
        }
        Some(written.value.trim_end().to_owned())
    }
}
