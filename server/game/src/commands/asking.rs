//! Questions for mobs, and their answers.

use chitter_text::{Text, text};

use super::{
    Outcome, Refusal,
    args::{Arg, FreeText, Reader},
    followers, refuse,
};
use crate::{
    Game,
    matching::is_plural_of,
    script::hooks::{self, MobEvent},
    state::{ActorId, Channel, FollowUp},
    systems::{quests, talk::Speech},
    words::command,
};

/// A mob in the room.
pub(super) struct Listener(ActorId);

impl Arg for Listener {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, typed) = (reader.game, reader.words());
        let listener = reader.other(typed, |it| game.state[it].mob().is_some().into())?;
        if game.state[listener].player().is_some() {
            let advice = text![command("say"), " or ", command("tell")];
            return refuse(text![game.the(listener), " is a player. Try ", advice, "."]);
        }
        Ok(Self(listener))
    }
}

pub(super) fn ask(
    game: &mut Game,
    actor: ActorId,
    Listener(mob): Listener,
    topic: Option<FreeText>,
) -> Outcome {
    let FreeText(topic) = topic.unwrap_or_default();
    if let Some(outcome) = followers::give_order(game, actor, mob, &topic) {
        return outcome;
    }
    let whom = game.the_as_seen_by_all(mob);
    if topic.is_empty() {
        game.tell(actor, text!["You greet ", game.the(mob), "."]);
        game.show_action(actor, &[], |who| text![who, " greets ", &whom, "."]);
    } else {
        let (words, author) = (game.markup(&topic), game.author(actor));
        let players = game.state.players_at(game.state[actor].room());
        let (spared, others): (Vec<_>, Vec<_>) =
            players.partition(|&it| game.shuts_out(it, author));
        game.count_talk(Speech { speaker: actor, channel: Channel::Say, words: &words }, &others);
        game.tell(actor, text!["You ask ", game.the(mob), " about ", &words, "."]);
        game.show_action(actor, &spared, |who| text![who, " asks ", &whom, " about ", &words, "."]);
        if !spared.is_empty() {
            game.show_action(actor, &others, |who| {
                text![who, " asks ", &whom, " about something."]
            });
        }
        game.quote(actor, &topic);
    }
    answer(game, mob, actor, &topic);
    Ok(())
}

/// Makes a mob answer from its topics. If none fits, its script and its quests may answer, and the
/// topics are listed.
fn answer(game: &mut Game, mob: ActorId, asker: ActorId, question: &str) {
    let Some(template) = game.state[mob].mob().map(|mob| mob.template.clone()) else { return };
    if let Some((_, answer)) = template
        .topics
        .iter()
        .find(|(words, _)| words.split(',').any(|topic| mentions(question, topic.trim())))
    {
        return game.speak_to(mob, asker, answer.clone());
    }
    let event = MobEvent { askText: question.to_owned().into(), ..game.event_from(asker) };
    let is_answered = game.mob_defines(mob, hooks::mob::onAsk.name)
        && game.mob_hook(hooks::mob::onAsk, mob, event) != Some(false);
    // A question that the script has answered was not about a quest, but a greeting always is.
    let is_about_quests = question.is_empty() || !is_answered;
    let has_talked = is_about_quests && quests::talk(game, asker, mob);
    let is_answered = is_answered || has_talked;
    if !template.topics.is_empty() {
        let name = template.name.rsplit(' ').next().unwrap_or_default().to_lowercase();
        let topics = Text::join(
            template.topics.iter().filter_map(|(words, _)| words.split(',').next()),
            ", ",
        );
        let ask = command(text!["ask ", name, " about"]);
        // The list comes after whatever the script has queued, such as the next step of a quest.
        game.state
            .agenda
            .follow_up(FollowUp::Tell(asker, text!["You can ", ask, ": ", topics, "."]));
    } else if !is_answered {
        game.show_action(mob, &[], |who| text![who, " has nothing to say about that."]);
    }
}

/// Whether every word of a lower-case topic is in the question, singular or plural.
fn mentions(question: &str, topic: &str) -> bool {
    let question = question.to_lowercase();
    let asked = || question.split(|c: char| !c.is_alphanumeric());
    topic.split(|c: char| !c.is_alphanumeric()).all(|word| {
        asked().any(|asked| asked == word || is_plural_of(asked, word) || is_plural_of(word, asked))
    })
}
