//! Ids, names, commands and colours in a script's literals.

use chitter_content::{BuffId, ItemId, MobId, RoomId};

use super::Lint;
use crate::source::{CallSite, Target};

/// What an argument of a function names. It is the first, but for a period.
#[derive(Clone, Copy)]
enum Subject {
    Room,
    Mob,
    Item,
    Buff,
    BuffFlag,
    QuestToken,
    Zone,
    Command,
    Skill,
    Stat,
    Modifier,
    Period,
}

const GLOBALS: &[(&str, Subject)] = &[
    ("CreateItem", Subject::Item),
    ("GetRoom", Subject::Room),
    ("ResetZone", Subject::Zone),
    ("SendRoomExitsMessage", Subject::Room),
    ("SendRoomMessage", Subject::Room),
];

const METHODS: &[(&str, Subject)] = &[
    ("CancelBuffWithFlag", Subject::BuffFlag),
    ("Command", Subject::Command),
    ("CommandFlagged", Subject::Command),
    ("GetMob", Subject::Mob),
    ("GetMobKills", Subject::Mob),
    ("GetMobs", Subject::Mob),
    ("GetSkillLevel", Subject::Skill),
    ("GetStat", Subject::Stat),
    ("GetStatMod", Subject::Modifier),
    ("GiveBuff", Subject::Buff),
    ("GiveItem", Subject::Item),
    ("GiveQuest", Subject::QuestToken),
    ("HasBuff", Subject::Buff),
    ("HasBuffFlag", Subject::BuffFlag),
    ("HasItemId", Subject::Item),
    ("HasQuest", Subject::QuestToken),
    ("MissingQuest", Subject::QuestToken),
    ("MoveRoom", Subject::Room),
    ("RemoveBuff", Subject::Buff),
    ("SpawnItem", Subject::Item),
    ("SpawnMob", Subject::Mob),
    ("TimerSet", Subject::Period),
    ("TrainSkill", Subject::Skill),
];

impl Lint<'_> {
    pub(super) fn check_arguments(&self) {
        for string in self.usage.strings.iter().filter(|it| it.text.contains('<')) {
            self.at(string).check_markup(&string.text);
        }
        for call in &self.usage.calls {
            self.check_argument(call);
        }
    }

    fn check_argument(&self, call: &CallSite) {
        let name = &call.name.text;
        let (table, is_own) = match call.target {
            Target::Nothing => (GLOBALS, self.usage.bound.contains_key(name)),
            _ => (METHODS, self.usage.properties.contains(name)),
        };
        let subject = table.iter().find(|(function, _)| function == name && !is_own);
        let Some(&(_, subject)) = subject else { return };
        let place = usize::from(matches!(subject, Subject::Period));
        let Some(argument) = self.usage.argument(call, place) else { return };
        let (site, text) = (self.at(argument), argument.text.as_str());
        match (subject, text.parse::<i32>()) {
            (Subject::Room, Ok(id)) => site.check_room(RoomId(id)),
            // 0 means any mob.
            (Subject::Mob, Ok(id)) if id != 0 => site.check_mob(MobId(id)),
            (Subject::Item, Ok(id)) => site.check_item(ItemId(id)),
            // Below 0, it removes the buff.
            (Subject::Buff, Ok(id)) => site.check_buff(BuffId(id.saturating_abs())),
            (Subject::BuffFlag, _) => site.check_buff_flag(text),
            (Subject::QuestToken, _) => site.check_token(text),
            (Subject::Zone, _) => site.check_zone(text),
            (Subject::Skill, _) => site.check_skill(text),
            (Subject::Stat, _) => site.check_stat(text),
            (Subject::Modifier, _) => site.check_modifier(text),
            (Subject::Period, _) => site.check_period(text),
            // A player can be told to type anything, since a script may be listening for it.
            (Subject::Command, _) if self.is_on_mob(call) => self.commands.check(text, site),
            _ => {}
        }
    }

    fn is_on_mob(&self, call: &CallSite) -> bool {
        self.parameter(call).is_some_and(|(hook, place)| hook.params.get(place) == Some(&"mob"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_function_listed_is_in_the_api() {
        let api = chitter_game::api::functions();
        for (table, is_method) in [(GLOBALS, false), (METHODS, true)] {
            for &(name, _) in table {
                let mut named = api.iter().filter(|it| it.name == name && !it.params.is_empty());
                assert!(named.any(|it| it.receiver.is_some() == is_method), "{name}");
            }
        }
    }
}
