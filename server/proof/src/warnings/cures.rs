//! What a builder can do about the fault at the end of a trail.

use chitter_content::{QuestId, ScriptOwner};

use super::{slips, wording::Wording};
use crate::{blame::Trail, fact::Fact, logic::Basis, model::Absent};

impl<'a> Wording<'_, 'a> {
    pub(super) fn cure(self, trail: &Trail<'a>) -> String {
        if let Some(start) = trail.circle {
            let item = trail.links[start..].iter().find_map(|it| match it.fact {
                Fact::Held(item) | Fact::Seen(item) => Some(item),
                _ => None,
            });
            return match item {
                Some(item) => {
                    format!("supply item {item} somewhere that players can get to without it")
                }
                None => "break the circle: drop one of those needs, or add another way".to_owned(),
            };
        }
        let last = trail.last();
        let fixed = match last {
            Fact::At(quest, position) => return self.cure_for_step(trail, quest, position),
            Fact::Held(item) if self.is_stuck(item) => {
                "take away its `fixed` or its `gold`, or choose another item"
            }
            Fact::Made(item) | Fact::Seen(item) | Fact::Held(item) => {
                return format!(
                    "add `- itemid: {item}` to a room's `spawninfo`, or to a mob's `items` or `shop`"
                );
            }
            Fact::Met(_) | Fact::Near(ScriptOwner::Mob(..)) if self.spawns_otherwise(last) => {
                "check the `scripttag` in its file and in its spawn entries against the script's name"
            }
            _ if self.0.mob_of(last).is_some() && !matches!(last, Fact::Prey(_)) => {
                let mob = self.0.mob_of(last).map_or(0, |it| it.0);
                return format!("add `- mobid: {mob}` to a room's `spawninfo`");
            }
            Fact::Open(room, name) => {
                return match self.0.locks[&last].exit.and_then(|it| it.door.as_ref()) {
                    Some(_) => "give it a `key`, or have a script call `SetDoorState`".to_owned(),
                    None => {
                        format!("give an item `keylockid: {room}-{name}`, and supply that item")
                    }
                };
            }
            Fact::Counted(quest, position) => {
                return format!(
                    "have a script call `AddQuestCount('{}', 1)`",
                    self.token(quest, position)
                );
            }
            Fact::Lid(_) => "give its `lid` a `key`",
            Fact::Room(_) | Fact::Floor(_) | Fact::Zone(_) => {
                "add an exit to it from a room that players reach"
            }
            Fact::Table(_) => "name it in the `loot` of a mob, a bag or a spawn entry",
            Fact::Near(_) => "add its `pettype` to a mob's `shop`",
            Fact::Prey(_) => "choose another mob, or take away what protects it",
            Fact::Buff(_) => "add it to an item's `buffids`, or have a script call `GiveBuff`",
            Fact::Spell(_) => "have a script call `LearnSpell`, or add it to an item's `spells`",
            Fact::Mutator(_) => "add it to a room's `mutators`, or have a script call `AddMutator`",
            Fact::Data(_) => "check how the key is spelt here, and where it is meant to be set",
            Fact::Started(_) => "lower the `level` under `requires`",
            Fact::Finished(_) => "call its last step `end`",
            Fact::Absent(it) if matches!(self.0.absent[it], Absent::Item(_)) => {
                "write the `itemid` of the item that is meant"
            }
            Fact::Absent(_) => "write the quest's id, a dash and one of its steps",
            _ => {
                "see that its function is a hook or is called, and that each test around it can pass"
            }
        };
        fixed.to_owned()
    }

    fn cure_for_step(self, trail: &Trail<'a>, id: QuestId, position: usize) -> String {
        let (token, quest) = (self.token(id, position), &self.0.content.quests[&id]);
        if let Some(slip) = slips::find(self.0, id, position) {
            return format!(
                "this grants {}; did you mean `{token}`?",
                self.token(slip.quest, slip.position)
            );
        }
        let by_key = match position.checked_sub(1).filter(|_| position != quest.first_position()) {
            Some(before) => {
                format!("give the step {} a goal", chitter_text::quote(&quest.steps[before].id))
            }
            None => "give the quest a `giver`".to_owned(),
        };
        let waiter = trail.links.iter().rev().find_map(|it| match it.basis {
            Basis::Test(script, at) => {
                Some(format!("; line {} of {} waits for it", at.line, script.path))
            }
            _ => None,
        });
        format!(
            "{by_key}, or have a script call `GiveQuest('{token}')`{}",
            waiter.unwrap_or_default()
        )
    }
}
