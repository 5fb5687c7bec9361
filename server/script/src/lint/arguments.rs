//! Ids, names, commands and colours in a script's literals.

use chitter_content::{BuffId, Delay, ItemId, MobId, QuestToken, RoomId, audit::Code};
use chitter_game::script::{Meaning, Type};
use chitter_text::quote;

use super::{Lint, api};
use crate::source::{CallSite, Target, Word};

impl Lint<'_> {
    pub(super) fn check_arguments(&self) {
        for string in self.usage.strings.iter().filter(|it| it.text.contains('<')) {
            self.at(string).check_markup(&string.text);
        }
        for call in self.usage.calls.iter().filter(|call| !self.is_own(call)) {
            let is_method = call.target != Target::Nothing;
            for (place, argument) in self.usage.literal_arguments(call) {
                if let Some(meaning) = api::meaning(&call.name.text, is_method, place) {
                    self.check_argument(call, argument, meaning);
                }
            }
        }
    }

    /// Whether the script may have defined the function that it calls.
    fn is_own(&self, call: &CallSite) -> bool {
        match call.target {
            Target::Nothing => self.usage.bound.contains_key(&call.name.text),
            _ => self.usage.properties.contains(&call.name.text),
        }
    }

    fn check_argument(&self, call: &CallSite, argument: &Word, meaning: Meaning) {
        let (site, text) = (self.at(argument), argument.text.as_str());
        match (meaning, text.parse::<i32>()) {
            // A mob's id of 0 means any mob, and an id that is not a number is left alone.
            (Meaning::Mob, Ok(0))
            | (
                Meaning::Room | Meaning::Mob | Meaning::Item | Meaning::Buff | Meaning::Race,
                Err(_),
            ) => {}
            (Meaning::Room, Ok(id)) => site.check_room(RoomId(id)),
            (Meaning::Mob, Ok(id)) => site.check_mob(MobId(id)),
            (Meaning::Item, Ok(id)) => site.check_item(ItemId(id)),
            // Scripts try races that a world may lack, and are told whether it has them.
            (Meaning::Race, Ok(_)) => {}
            // An id below 0 removes the buff.
            (Meaning::Buff, Ok(id)) => site.check_buff(BuffId(id.saturating_abs())),
            (Meaning::BuffFlag, _) => site.check_buff_flag(text),
            (Meaning::QuestToken, _) => site.check_token(text),
            (Meaning::Quest, _) => {
                // A token that erases a quest is checked for its quest alone, as this one must be.
                if let Some(Ok(quest)) = text.split('-').next().map(str::parse::<i32>) {
                    site.check_token(&format!("-{quest}-{}", QuestToken::END));
                }
            }
            (Meaning::Zone, _) => site.check_zone(text),
            (Meaning::Loot, _) => site.check_loot(text),
            (Meaning::Skill, _) => site.check_skill(text),
            (Meaning::Stat, _) => site.check_stat(text),
            (Meaning::Modifier, _) => site.check_modifier(text),
            (Meaning::Period, _) => site.check_period(text),
            (Meaning::Delay, _) => {
                if let Err(cure) = text.parse::<Delay>() {
                    let message = format!("{} is not a time to wait", quote(text));
                    site.error(Code::UnknownValue, &message, &cure);
                }
            }
            (Meaning::Command, _) if self.is_on_mob(call) => super::commands::check(text, site),
            // A player can be told to type anything, since a script may be listening for it.
            (Meaning::Command, _) => {}
        }
    }

    fn is_on_mob(&self, call: &CallSite) -> bool {
        let param = self.parameter(call).and_then(|(hook, place)| hook.params.get(place));
        param.is_some_and(|param| matches!(param.kind, Type::Mob))
    }
}
