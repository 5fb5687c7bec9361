//! What a character's record holds about quests.

use chitter_content::QuestId;

use super::Durable;

impl Durable {
    /// Puts the character at any step of a quest, or with `None` erases the quest. Nothing is paid
    /// or announced.
    pub(crate) fn set_quest_step(&mut self, quest: QuestId, step: Option<&str>) {
        match step {
            Some(step) => self.quests.insert(quest, step.to_owned()),
            None => self.quests.remove(&quest),
        };
    }
}
