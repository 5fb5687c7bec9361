//! What a mob does about its quests when a player talks to it.

use chitter_content::{Goal, MobId, Quest, QuestToken};
use chitter_text::{Text, Tone, text};

use super::{Obstacle, can_start, goals, has, lead_to, obstacle, rewards, wording};
use crate::{Game, state::ActorId, words::duration};

/// Whether a mob is labelled `quest` for this viewer.
pub(crate) fn is_marked(game: &Game, viewer: ActorId, mob: ActorId) -> bool {
    let Some(template) = game.real_mob(mob).map(|it| &it.template) else { return false };
    let is_due = |it: &QuestToken| it.step == QuestToken::START || has(game, viewer, it);
    let has_business = |quest: &Quest| match game.state[viewer].durable.open_step(quest) {
        _ if quest.secret => false,
        Some(step) => step.contact() == Some(template.id),
        None => quest.giver == Some(template.id) && can_start(game, viewer, quest),
    };
    template.quest_flags.iter().any(is_due)
        || template.quests.iter().filter_map(|id| game.content.quests.get(id)).any(has_business)
}

/// Finishes the steps that ask the player to talk to this mob, and starts the quests that it gives.
/// Returns whether the player was told anything.
pub(crate) fn talk(game: &mut Game, actor: ActorId, mob: ActorId) -> bool {
    let template = game.real_mob(mob).map(|it| it.template.clone());
    let Some(template) = template.filter(|_| game.state[actor].player().is_some()) else {
        return false;
    };
    let (content, talk) = (game.content.clone(), Talk { actor, mob, kind: template.id });
    let quests = Vec::from_iter(template.quests.iter().filter_map(|id| content.quests.get(id)));
    let mut is_answered = false;
    // Steps come first, so that a quest which one of them unlocks is offered in the same breath.
    for quest in &quests {
        is_answered |= talk.is_on(game) && talk.about_step(game, quest);
    }
    for quest in &quests {
        is_answered |= talk.is_on(game) && talk.offer(game, quest);
    }
    // Of the quests that are not under way, one that lies ahead matters more than one that is over.
    is_answered
        || quests.iter().any(|quest| talk.put_off(game, quest))
        || quests.iter().rev().any(|quest| talk.reminisce(game, quest))
}

#[derive(Clone, Copy)]
struct Talk {
    actor: ActorId,
    mob: ActorId,
    kind: MobId,
}

impl Talk {
    /// Whether the two are still together, which a script or a reward may have changed.
    fn is_on(self, game: &Game) -> bool {
        game.state.is_present(self.actor)
            && game.state.is_present(self.mob)
            && game.state[self.actor].room() == game.state[self.mob].room()
    }

    /// Returns whether there were any words to say.
    fn say(self, game: &mut Game, words: Option<&Text>) -> bool {
        let words = words.filter(|it| !it.is_empty());
        words.map(|words| game.speak_to(self.mob, self.actor, words.clone())).is_some()
    }

    fn gives(self, quest: &Quest) -> bool {
        quest.giver == Some(self.kind)
    }

    /// The giver's reminder at the player's step, or else the latest of this mob's remarks.
    fn words<'a>(self, game: &Game, quest: &'a Quest) -> Option<&'a Text> {
        let position = game.state[self.actor].durable.quest_position(quest);
        let step = position.and_then(|at| quest.steps.get(at)).filter(|_| self.gives(quest));
        let remarks = quest.remarks.iter().filter(|it| it.mob == self.kind && it.from <= position);
        let remark = remarks.max_by_key(|it| it.from).map(|it| &it.words);
        step.and_then(|it| it.reminder.as_ref()).or(remark)
    }

    fn about_step(self, game: &mut Game, quest: &Quest) -> bool {
        let Some(step) = game.state[self.actor].durable.open_step(quest) else { return false };
        if step.goal == Some(Goal::Talk(self.kind)) {
            goals::finish_with(game, self.actor, self.mob, quest, step);
            return step.reply.is_some() || !quest.secret;
        }
        let has_spoken = self.say(game, self.words(game, quest));
        let has_part = self.gives(quest) || step.contact() == Some(self.kind);
        let recaps = has_part && !has_spoken && !quest.secret;
        if recaps {
            let mut recap = Tone::Quest.paint(text!["Quest: ", &quest.name]);
            wording::describe_step(game, self.actor, quest, step, &mut recap);
            game.tell(self.actor, recap);
        }
        if self.gives(quest) {
            rewards::provide(game, self.actor, step);
        }
        has_spoken || recaps
    }

    fn offer(self, game: &mut Game, quest: &Quest) -> bool {
        if !self.gives(quest) || !can_start(game, self.actor, quest) {
            return false;
        }
        let description = Some(&quest.description).filter(|_| !quest.secret);
        let has_spoken = self.say(game, quest.offer.as_ref().or(description));
        lead_to(game, self.actor, quest, quest.first_position());
        has_spoken || !quest.secret
    }

    /// Tells the player why the giver will not start a quest yet.
    fn put_off(self, game: &mut Game, quest: &Quest) -> bool {
        let name = Tone::Quest.paint(&quest.name);
        let (words, reason) = match obstacle(game, self.actor, quest).filter(|_| self.gives(quest))
        {
            None | Some(Obstacle::UnderWay | Obstacle::Finished) => return false,
            Some(Obstacle::Wait(left)) => (
                quest.too_soon.as_ref().or_else(|| self.words(game, quest)),
                text!["You can take up ", name, " again in ", duration(left), "."],
            ),
            Some(Obstacle::Level) => (
                quest.not_ready.as_ref(),
                text!["You must be level ", quest.required_level, " to take up ", name, "."],
            ),
            Some(Obstacle::Quest(first)) => {
                let first = game.content.quests.get(&first).filter(|it| !it.secret);
                let first = first.map_or(text!["another quest"], |it| Tone::Quest.paint(&it.name));
                (quest.not_ready.as_ref(), text!["You must finish ", first, " before ", name, "."])
            }
        };
        let has_spoken = self.say(game, words);
        if !quest.secret {
            game.tell(self.actor, reason);
        }
        has_spoken || !quest.secret
    }

    fn reminisce(self, game: &mut Game, quest: &Quest) -> bool {
        self.say(game, self.words(game, quest))
    }
}
