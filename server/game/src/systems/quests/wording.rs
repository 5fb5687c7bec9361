//! How quests, their steps and their counts are shown.

use chitter_content::{Goal, MobId, Quest, QuestStep, QuestToken, RoomId};
use chitter_text::{Text, Tone, text};

use super::{Obstacle, obstacle};
use crate::{
    Game,
    state::ActorId,
    words::{command, definite, duration},
};

/// What `quests` shows.
pub(crate) fn journal(game: &Game, actor: ActorId) -> Text {
    let durable = &game.state[actor].durable;
    let (mut view, mut finished) = (Text::default(), Vec::new());
    let begun = durable.quests.keys().filter_map(|id| game.content.quests.get(id));
    for quest in begun.filter(|quest| !quest.secret) {
        match durable.quest_position(quest).and_then(|position| quest.steps.get(position)) {
            Some(step) if step.id == QuestToken::END => {
                finished.push(match obstacle(game, actor, quest) {
                    None => text![&quest.name, " (can be done again)"],
                    Some(Obstacle::Wait(left)) => {
                        text![&quest.name, " (again in ", duration(left), ")"]
                    }
                    Some(_) => text![&quest.name],
                });
            }
            Some(step) => {
                view.line(Tone::Quest.paint(&quest.name));
                describe_step(game, actor, quest, step, &mut view);
            }
            None => {}
        }
    }
    if view.is_empty() {
        view = text![
            "You have no quest under way. People often need help: ",
            command("talk"),
            " to them."
        ];
    }
    if !finished.is_empty() {
        view.line(Tone::Faint.paint(text!["Finished: ", Text::join(finished, ", ")]));
    }
    view
}

/// Adds a step's description, its hint and the player's count. A goal that is not counted is named
/// only if the builder has written nothing, since it may be the answer to a riddle.
pub(super) fn describe_step(
    game: &Game,
    actor: ActorId,
    quest: &Quest,
    step: &QuestStep,
    text: &mut Text,
) {
    let mut lines = Vec::from_iter([&step.description, &step.hint].map(Text::clone));
    lines.retain(|line| !line.is_empty());
    match (step.needed(), &step.goal) {
        (Some(needed), _) => {
            let done = game.state[actor].durable.quest_count(quest).map_or(0, |(done, _)| done);
            lines.push(count(game, step, done, needed));
        }
        (None, Some(goal)) if lines.is_empty() => lines.push(text![errand(game, goal), "."]),
        (None, _) => {}
    }
    lines.into_iter().for_each(|line| text.line(text!["  ", line]));
}

pub(super) fn count(game: &Game, step: &QuestStep, done: u32, needed: u32) -> Text {
    text![count_label(game, step), ": ", done, " of ", needed, "."]
}

/// The words before a step's count.
pub(crate) fn count_label(game: &Game, step: &QuestStep) -> Text {
    let default = || step.goal.as_ref().map(|goal| errand(game, goal));
    step.label.clone().or_else(default).unwrap_or_default()
}

fn errand(game: &Game, goal: &Goal) -> Text {
    let mob = |id: MobId| {
        Tone::MobName.paint(game.markup(game.content.mobs.get(&id).map_or("", |it| &it.name)))
    };
    let title =
        |id: RoomId| game.content.rooms.get(&id).map(|it| it.title.clone()).unwrap_or_default();
    match *goal {
        Goal::Kill { mob: victim, .. } => text!["Kill ", mob(victim)],
        Goal::Bring { item, to, .. } => {
            text!["Bring ", game.item_name(item), " to ", definite(mob(to))]
        }
        Goal::Visit(room) => text!["Go to ", title(room)],
        Goal::Talk(contact) => text!["Talk to ", definite(mob(contact))],
        Goal::Look { room, .. } => text!["Look for a clue in ", title(room)],
        Goal::Tally(_) => text!["Progress"],
    }
}
