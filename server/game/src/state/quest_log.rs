//! What a character's record holds about quests, besides the step reached. Its field names are a
//! released format.

use std::collections::BTreeMap;

use chitter_content::{Goal, ItemId, MobId, Quest, QuestId, QuestStep, QuestToken};
use serde::{Deserialize, Serialize};

use super::{Durable, is_default};

/// The quests that have a count or have been repeated. Most actors have none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct QuestLog(BTreeMap<QuestId, Entry>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Entry {
    #[serde(skip_serializing_if = "is_default")]
    count: Option<Count>,
    /// How often the character had finished the quest before starting it this time.
    #[serde(skip_serializing_if = "is_default")]
    earlier_runs: u32,
    /// When the character reached `end`, in Unix milliseconds, if the quest repeats.
    #[serde(skip_serializing_if = "is_default")]
    finished_at: Option<u64>,
}

/// A count names its step and what it counts, so that it never passes to a goal that an edit has
/// put in the place of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Count {
    step: String,
    of: Counted,
    done: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Counted {
    Mob(MobId),
    Item(ItemId),
    Tally,
}

impl Counted {
    fn at(step: &QuestStep) -> Option<Self> {
        match *step.goal.as_ref()? {
            Goal::Kill { mob, .. } => Some(Self::Mob(mob)),
            Goal::Bring { item, .. } => Some(Self::Item(item)),
            Goal::Tally(_) => Some(Self::Tally),
            Goal::Visit(_) | Goal::Talk(_) | Goal::Look { .. } => None,
        }
    }
}

impl Durable {
    /// The position of the step that the character has reached. A step that has since been taken
    /// out of the quest counts as its first.
    pub(crate) fn quest_position(&self, quest: &Quest) -> Option<usize> {
        Some(quest.position(self.quests.get(&quest.id)?).unwrap_or(0))
    }

    pub(crate) fn is_at_quest_end(&self, quest: QuestId) -> bool {
        self.quests.get(&quest).is_some_and(|step| step == QuestToken::END)
    }

    /// The step that the character is at, if the quest is under way.
    pub(crate) fn open_step<'a>(&self, quest: &'a Quest) -> Option<&'a QuestStep> {
        quest.steps.get(self.quest_position(quest).filter(|_| !self.is_at_quest_end(quest.id))?)
    }

    /// The count so far and the count needed, if the character is at a step that counts.
    pub(crate) fn quest_count(&self, quest: &Quest) -> Option<(u32, u32)> {
        let step = self.open_step(quest)?;
        let (needed, of) = step.needed().zip(Counted::at(step))?;
        let count = self.quest_entry(quest.id).and_then(|entry| entry.count.as_ref());
        let done = count.filter(|it| it.step == step.id && it.of == of).map_or(0, |it| it.done);
        Some((done.min(needed), needed))
    }

    pub(crate) fn times_finished(&self, quest: QuestId) -> u32 {
        let earlier = self.quest_entry(quest).map_or(0, |entry| entry.earlier_runs);
        earlier.saturating_add(self.is_at_quest_end(quest).into())
    }

    pub(crate) fn quest_finished_at(&self, quest: QuestId) -> Option<u64> {
        self.quest_entry(quest)?.finished_at
    }

    /// What each stored count is a count of.
    pub(crate) fn counted_things(&self) -> impl Iterator<Item = Counted> {
        let entries = self.quest_log.iter().flat_map(|log| log.0.values());
        entries.filter_map(|entry| Some(entry.count.as_ref()?.of))
    }

    /// Puts the character at any step of a quest, with nothing counted. `None` erases the quest,
    /// earlier runs included. Nothing is paid or announced.
    pub(crate) fn set_quest_step(&mut self, quest: QuestId, step: Option<&str>) {
        match step {
            Some(step) => self.quests.insert(quest, step.to_owned()),
            None => self.quests.remove(&quest),
        };
        self.change_quest_entry(quest, |entry| {
            let earlier_runs = if step.is_some() { entry.earlier_runs } else { 0 };
            *entry = Entry { earlier_runs, ..Entry::default() };
        });
    }

    /// Sets the count of the step that the character is at, if that step counts.
    pub(crate) fn set_quest_count(&mut self, quest: &Quest, done: u32) {
        let Some(step) = self.open_step(quest) else { return };
        let count = Counted::at(step).filter(|_| done > 0);
        let count = count.map(|of| Count { step: step.id.clone(), of, done });
        self.change_quest_entry(quest.id, |entry| entry.count = count);
    }

    pub(crate) fn set_quest_finished_at(&mut self, quest: QuestId, now: u64) {
        self.change_quest_entry(quest, |entry| entry.finished_at = Some(now));
    }

    /// Notes the run that has ended, before the quest is started again.
    pub(crate) fn count_quest_run(&mut self, quest: QuestId) {
        let runs = self.times_finished(quest);
        self.change_quest_entry(quest, |entry| entry.earlier_runs = runs);
    }

    fn quest_entry(&self, quest: QuestId) -> Option<&Entry> {
        self.quest_log.as_ref()?.0.get(&quest)
    }

    /// An entry that says nothing is not kept, and nor is an empty log.
    fn change_quest_entry(&mut self, quest: QuestId, change: impl FnOnce(&mut Entry)) {
        let mut log = self.quest_log.take().unwrap_or_default();
        change(log.0.entry(quest).or_default());
        log.0.retain(|_, entry| !is_default(entry));
        self.quest_log = Some(log).filter(|log| !log.0.is_empty());
    }
}
