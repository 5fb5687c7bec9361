//! Speech, for players and mobs.

use chitter_content::buff_flag;
use chitter_text::{Text, Tone, text};

use super::{
    Command, Outcome, Refusal,
    args::{FreeText, Other, Playing, form},
    asking, refuse, unless,
};
use crate::{
    Game, Role, minigames,
    script::hooks,
    state::{ActorId, Channel},
    systems::talk::Speech,
    words::{column, count},
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new("say", &[form!("TEXT", say)], "Speaks to everyone in the room.")
        .aliases(&["'", "."])
        .in_minigames()
        .while_downed(),
    Command::new(
        "sayto",
        &[form!("WHO TEXT", say_to)],
        "Speaks to one person, while the room listens.",
    )
    .aliases(&["replyto"])
    .in_minigames()
    .while_downed(),
    Command::new(
        "saytoonly",
        &[form!("WHO TEXT", say_to_only)],
        "Speaks to one person in the room, and nobody else hears.",
    )
    .for_mobs(),
    Command::new("emote", &[form!("TEXT", emote)], "Shows you doing something: \"emote waves.\"")
        .aliases(&[":", "me"])
        .in_minigames()
        .while_downed(),
    Command::new(
        "shout",
        &[form!("TEXT", shout)],
        "Is heard in this room and in those next to it.",
    )
    .aliases(&["yell", "scream", "holler"])
    .in_minigames()
    .while_downed(),
    Command::new(
        "tell",
        &[form!("PLAYER TEXT", tell)],
        "Speaks in private to a player anywhere in the world.",
    )
    .confidential()
    .in_minigames()
    .for_players()
    .while_downed(),
    Command::new(
        "broadcast",
        &[form!("TEXT", broadcast)],
        "Speaks to everyone who has not turned it off with \"set broadcast\".",
    )
    .aliases(&["`"])
    .in_minigames()
    .in_full()
    .while_downed(),
    Command::new(
        "ask",
        &[form!("(to|with) WHO (about|to) [TOPIC]", asking::ask).shown_as("WHO about TOPIC\nWHO")],
        "Talks to one of the townsfolk. With no topic, they say what is on their mind.",
    )
    .aliases(&["talk", "greet"])
    .for_players(),
    Command::new("who", &[form!("", who)], "Lists everyone who is playing.")
        .at_console()
        .in_minigames()
        .for_players()
        .while_downed(),
    Command::new("whisper", &[form!("(to) PLAYER TEXT", tell)], "The same as \"tell\".")
        .confidential()
        .in_minigames()
        .for_players()
        .while_downed(),
    Command::new("online", &[form!("", who)], "The same as \"who\".")
        .at_console()
        .in_minigames()
        .for_players()
        .while_downed(),
];

/// The most players that `who` names.
const LONGEST_WHO: usize = 200;

/// A speaker's words as others hear them, slurred if the speaker is drunk. It refuses a muted
/// speaker.
pub(super) fn as_spoken(game: &Game, speaker: ActorId, words: &str) -> Result<Text, Refusal> {
    unless(game.why_cannot_speak(speaker))?;
    let words = game.markup(words);
    Ok(match game.has_flag(speaker, buff_flag::DRUNK) {
        true => text![words.to_string().replace("sh", "s").replace('s', "sh"), " *hic*"],
        false => words,
    })
}

pub(super) fn quoted(words: &Text) -> Text {
    text!["\"", Tone::Speech.paint(words), "\""]
}

fn players_around(game: &Game, actor: ActorId) -> Vec<ActorId> {
    game.state.players_at(game.state[actor].room()).filter(|&it| it != actor).collect()
}

fn broadcast(game: &mut Game, speaker: ActorId, FreeText(words): FreeText) -> Outcome {
    let words = &as_spoken(game, speaker, &words)?;
    unless(game.why_words_stay_in(speaker))?;
    let news = |who| text![Tone::Heading.paint("[all] "), who, ": ", quoted(words)];
    let listens = |&it: &ActorId| it == speaker || game.option(it, "broadcast").is_none();
    let hearers: Vec<_> = game.state.players().filter(listens).collect();
    game.talk(Speech { speaker, channel: Channel::Broadcast, words }, &hearers, news);
    Ok(())
}

fn say(game: &mut Game, speaker: ActorId, FreeText(words): FreeText) -> Outcome {
    let words = &as_spoken(game, speaker, &words)?;
    let speech = Speech { speaker, channel: Channel::Say, words };
    speak(game, speech, "say");
    game.speech_hooks(speech, None);
    Ok(())
}

fn speak(game: &mut Game, speech: Speech<'_>, verb: &str) {
    let (actor, words) = (speech.speaker, quoted(speech.words));
    game.talk(speech, &[actor], |_| text!["You ", verb, ", ", &words]);
    game.talk(speech, &players_around(game, actor), |who| text![who, " ", verb, "s, ", &words]);
}

fn say_to(game: &mut Game, actor: ActorId, Other(hearer): Other, words: FreeText) -> Outcome {
    address(game, [actor, hearer], &words.0, false)
}

fn say_to_only(game: &mut Game, actor: ActorId, Other(hearer): Other, words: FreeText) -> Outcome {
    address(game, [actor, hearer], &words.0, true)
}

/// Says something to one actor, which the room overhears unless it `is_private`.
fn address(
    game: &mut Game,
    [speaker, hearer]: [ActorId; 2],
    words: &str,
    is_private: bool,
) -> Outcome {
    let words = &as_spoken(game, speaker, words)?;
    let (speech, said) = (Speech { speaker, channel: Channel::Say, words }, quoted(words));
    let name = game.the(hearer);
    game.talk(speech, &[speaker], |_| text!["You say to ", &name, ", ", &said]);
    game.talk(speech, &[hearer], |who| text![who, " says to you, ", &said]);
    let mut audience = players_around(game, speaker);
    audience.retain(|&it| it != hearer && !is_private);
    let name = game.the_as_seen_by_all(hearer);
    game.talk(speech, &audience, |who| text![who, " says to ", &name, ", ", &said]);
    game.speech_hooks(speech, is_private.then_some(hearer));
    Ok(())
}

pub(super) fn emote(game: &mut Game, speaker: ActorId, FreeText(rest): FreeText) -> Outcome {
    unless(game.why_cannot_speak(speaker))?;
    let (deed, mut audience) =
        (rest.strip_prefix('@').unwrap_or(&rest), players_around(game, speaker));
    if deed.is_empty() {
        return Err(Refusal::Usage);
    }
    let gap = if deed.starts_with(['\'', ',']) { "" } else { " " };
    audience.extend(game.state[speaker].player().filter(|_| deed == rest).map(|_| speaker));
    // Most emotes are made by mobs in rooms with no player, and need no text.
    if !audience.is_empty() || game.is_mentioned(hooks::mob::onEmote.name) {
        let words = &game.markup(deed);
        let line = |who| text![who, gap, words];
        let speech = Speech { speaker, channel: Channel::Emote, words };
        game.talk(speech, &audience, line);
        game.speech_hooks(speech, None);
    }
    Ok(())
}

fn shout(game: &mut Game, speaker: ActorId, FreeText(words): FreeText) -> Outcome {
    let words = &as_spoken(game, speaker, &words)?;
    let speech = Speech { speaker, channel: Channel::Shout, words };
    speak(game, speech, "shout");
    game.why_words_stay_in(speaker).into_iter().for_each(|why| game.tell(speaker, why));
    let rooms = game.neighbours(game.state[speaker].room());
    let nearby: Vec<_> = rooms.into_iter().flat_map(|room| game.state.players_at(room)).collect();
    let (known, afar) = (game.the(speaker), game.a(speaker));
    let name = |who: Text| if who == known { afar.clone() } else { who };
    game.talk(speech, &nearby, |who| text![name(who), " shouts from nearby, ", quoted(words)]);
    game.speech_hooks(speech, None);
    Ok(())
}

fn tell(game: &mut Game, actor: ActorId, Playing(hearer): Playing, words: FreeText) -> Outcome {
    send_tell(game, actor, hearer, words)
}

pub(super) fn send_tell(
    game: &mut Game,
    speaker: ActorId,
    hearer: ActorId,
    words: FreeText,
) -> Outcome {
    let words = &as_spoken(game, speaker, &words.0)?;
    let name = if game.is_unseen_by(speaker, hearer) { text!["someone"] } else { game.the(hearer) };
    if game.state[hearer].player().is_some_and(|player| player.leaves_at.is_some()) {
        return refuse(text![name, " has lost their connection, and would not hear you."]);
    }
    unless(game.why_cannot_tell(speaker, hearer))?;
    let speech = Speech { speaker, channel: Channel::Tell, words };
    game.talk(speech, &[speaker], |_| text!["You tell ", &name, ", ", quoted(words)]);
    game.talk(speech, &[hearer], |who| text![who, " tells you, ", quoted(words)]);
    Ok(())
}

fn who(game: &mut Game, actor: ActorId) -> Outcome {
    let unseen = game.staff_playing().filter(|&it| game.is_unseen_by(actor, it));
    let unseen = Vec::from_iter(unseen.filter_map(|it| game.state[it].user()));
    let playing = game.state.rankings().playing();
    let total = playing.len() - unseen.len();
    let listed = Vec::from_iter(playing.filter(|it| !unseen.contains(it)).take(LONGEST_WHO));
    let mut view = Tone::Heading.paint(text![count(total, "player"), " in the world:"]);
    for id in listed.into_iter().filter_map(|user| game.state.user(user)) {
        let Some(player) = game.state[id].player() else { continue };
        let standing = format!("level {} {}", game.state[id].durable.level, game.race_of(id).name);
        view.line(text!["  ", column(game.name(id), 22), standing]);
        for title in minigames::titles(game, id) {
            view.push(text![", ", title]);
        }
        let role = (player.role > Role::Player).then(|| player.role.name());
        let minigame = minigames::label(game, id);
        let labels = role.into_iter().chain(game.is_unseen(id).then_some("unseen")).chain(minigame);
        for label in labels.chain(player.leaves_at.map(|_| "link-dead")) {
            view.push(Tone::Faint.paint(text![" (", label, ")"]));
        }
    }
    if total > LONGEST_WHO {
        view.line(text!["  ...and ", total - LONGEST_WHO, " more."]);
    }
    game.tell(actor, view);
    Ok(())
}
