//! Speech, for players and mobs.

use chitter_content::buff_flag;
use chitter_text::{Text, Tone, text};

use super::{Command, Outcome, Refusal, because, refuse, required, someone};
use crate::{
    Game, Role,
    agenda::FollowUp,
    matching::is_plural_of,
    output::To,
    pastimes::{Pastime, delve},
    state::ActorId,
    systems::talk::{Channel, Speech},
    words::{column, command, count, first_word, skip_word, split_at_word},
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new("say", say, "say TEXT", "Speaks to everyone in the room.")
        .aliases(&["'", "."])
        .in_pastimes()
        .while_downed(),
    Command::new(
        "sayto",
        say_to,
        "sayto WHO TEXT",
        "Speaks to one person, while the room listens.",
    )
    .aliases(&["replyto"])
    .in_pastimes()
    .while_downed(),
    Command::new(
        "saytoonly",
        say_to_only,
        "saytoonly WHO TEXT",
        "Speaks to one person in the room, and nobody else hears.",
    )
    .for_mobs(),
    Command::new("emote", emote, "emote TEXT", "Shows you doing something: \"emote waves.\"")
        .aliases(&[":", "me"])
        .in_pastimes()
        .while_downed(),
    Command::new("shout", shout, "shout TEXT", "Is heard in this room and in those next to it.")
        .aliases(&["yell", "scream", "holler"])
        .in_pastimes()
        .while_downed(),
    Command::new(
        "tell",
        tell,
        "tell PLAYER TEXT",
        "Speaks in private to a player anywhere in the world.",
    )
    .in_pastimes()
    .for_players()
    .while_downed(),
    Command::new(
        "broadcast",
        broadcast,
        "broadcast TEXT",
        "Speaks to everyone who has not turned it off with \"set broadcast\".",
    )
    .aliases(&["`"])
    .in_pastimes()
    .in_full()
    .while_downed(),
    Command::new(
        "ask",
        ask,
        "ask WHO about TOPIC\ntalk WHO",
        "Talks to one of the townsfolk. With no topic, they say what is on their mind.",
    )
    .aliases(&["talk", "greet"])
    .for_players(),
    Command::new("who", who, "who", "Lists everyone who is playing.")
        .at_console()
        .in_pastimes()
        .for_players()
        .while_downed(),
    Command::new("whisper", tell, "whisper PLAYER TEXT", "The same as \"tell\".")
        .in_pastimes()
        .for_players()
        .while_downed(),
    Command::new("online", who, "online", "The same as \"who\".")
        .at_console()
        .in_pastimes()
        .for_players()
        .while_downed(),
];

/// The most players that `who` names.
const LONGEST_WHO: usize = 200;

pub(super) fn check_voice(game: &Game, actor: ActorId) -> Outcome {
    let is_muted = game.world[actor].estate.holdings.as_ref().is_some_and(|it| it.is_muted);
    if is_muted { refuse("An admin has muted you.") } else { Ok(()) }
}

/// What a speaker's words sound like.
pub(super) fn voiced(game: &Game, speaker: ActorId, words: &str) -> Result<Text, Refusal> {
    check_voice(game, speaker)?;
    let words = game.markup(required(words)?);
    Ok(match game.has_flag(speaker, buff_flag::DRUNK) {
        true => text![words.to_string().replace("sh", "s").replace('s', "sh"), " *hic*"],
        false => words,
    })
}

pub(super) fn quoted(words: &Text) -> Text {
    text!["\"", Tone::Speech.paint(words), "\""]
}

fn players_around(game: &Game, actor: ActorId) -> Vec<ActorId> {
    game.world.players_at(game.world[actor].room()).filter(|&it| it != actor).collect()
}

fn broadcast(game: &mut Game, speaker: ActorId, rest: &str) -> Outcome {
    let words = &voiced(game, speaker, rest)?;
    let news = text![Tone::Heading.paint("[all] "), game.the(speaker), ": ", quoted(words)];
    let listens = |&it: &ActorId| it == speaker || game.option(it, "broadcast").is_none();
    let hearers: Vec<_> = game.world.players().filter(listens).collect();
    game.talk(Speech { speaker, channel: Channel::Broadcast, words }, &hearers, news);
    Ok(())
}

fn say(game: &mut Game, speaker: ActorId, rest: &str) -> Outcome {
    let words = &voiced(game, speaker, rest)?;
    speak(game, Speech { speaker, channel: Channel::Say, words }, "say");
    Ok(())
}

fn speak(game: &mut Game, speech: Speech<'_>, verb: &str) {
    let (actor, words) = (speech.speaker, quoted(speech.words));
    game.talk(speech, &[actor], text!["You ", verb, ", ", &words]);
    let speaker =
        if game.has_flag(actor, buff_flag::HIDDEN) { text!["someone"] } else { game.the(actor) };
    game.talk(speech, &players_around(game, actor), text![speaker, " ", verb, "s, ", words]);
}

fn say_to(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    address(game, actor, rest, players_around(game, actor))
}

fn say_to_only(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    address(game, actor, rest, Vec::new())
}

/// Says something to one actor, which the rest of `audience` overhears.
fn address(game: &mut Game, speaker: ActorId, rest: &str, mut audience: Vec<ActorId>) -> Outcome {
    let (who, words) = first_word(rest);
    let (words, hearer) = (&voiced(game, speaker, words)?, someone(game, speaker, who)?);
    let (speech, said) = (Speech { speaker, channel: Channel::Say, words }, quoted(words));
    game.talk(speech, &[speaker], text!["You say to ", game.the(hearer), ", ", &said]);
    game.talk(speech, &[hearer], text![game.the(speaker), " says to you, ", &said]);
    audience.retain(|&it| it != hearer);
    game.talk(
        speech,
        &audience,
        text![game.the(speaker), " says to ", game.the(hearer), ", ", said],
    );
    Ok(())
}

pub(super) fn emote(game: &mut Game, speaker: ActorId, rest: &str) -> Outcome {
    check_voice(game, speaker)?;
    let (deed, mut audience) =
        (rest.strip_prefix('@').unwrap_or(rest), players_around(game, speaker));
    let gap = if required(deed)?.starts_with(['\'', ',']) { "" } else { " " };
    audience.extend(game.world[speaker].player().filter(|_| deed == rest).map(|_| speaker));
    // Most emotes are a mob's, to an empty room.
    if !audience.is_empty() {
        let words = &game.markup(deed);
        let line = text![game.the(speaker), gap, words];
        game.talk(Speech { speaker, channel: Channel::Emote, words }, &audience, line);
    }
    Ok(())
}

fn shout(game: &mut Game, speaker: ActorId, rest: &str) -> Outcome {
    let words = &voiced(game, speaker, rest)?;
    let speech = Speech { speaker, channel: Channel::Shout, words };
    speak(game, speech, "shout");
    let rooms = game.neighbours(game.world[speaker].room());
    let nearby: Vec<_> = rooms.into_iter().flat_map(|room| game.world.players_at(room)).collect();
    game.talk(speech, &nearby, text![game.a(speaker), " shouts from nearby, ", quoted(words)]);
    Ok(())
}

/// The player, anywhere in the world, whose name is `typed`.
pub(super) fn player(game: &Game, typed: &str) -> Result<ActorId, Refusal> {
    let found = game.world.player_named(required(typed)?);
    found.ok_or_else(|| {
        because(text![
            "Nobody called \"",
            typed,
            "\" is playing. ",
            command("who"),
            " lists those who are."
        ])
    })
}

fn tell(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let (name, words) = first_word(rest);
    required(words)?;
    confide(game, actor, player(game, name)?, words)
}

pub(super) fn confide(game: &mut Game, speaker: ActorId, hearer: ActorId, words: &str) -> Outcome {
    let words = &voiced(game, speaker, words)?;
    if game.world[hearer].player().is_some_and(|player| player.leaves_at.is_some()) {
        return refuse(text![
            game.the(hearer),
            " has lost their connection, and would not hear you."
        ]);
    } else if game.is_ignoring(hearer, speaker) {
        return refuse(text![game.the(hearer), " is ignoring you."]);
    } else if game.is_ignoring(speaker, hearer) {
        return refuse(text!["You are ignoring ", game.the(hearer), ", who could not answer."]);
    }
    let speech = Speech { speaker, channel: Channel::Tell, words };
    game.talk(speech, &[speaker], text!["You tell ", game.the(hearer), ", ", quoted(words)]);
    game.talk(speech, &[hearer], text![game.the(speaker), " tells you, ", quoted(words)]);
    Ok(())
}

fn ask(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let rest = skip_word(required(rest)?, &["to", "with"]);
    if first_word(rest).0.eq_ignore_ascii_case("about") {
        return Err(Refusal::Usage);
    }
    let whole_name = game.find_actor(actor, rest).map(|_| (rest, ""));
    let (who, topic) =
        split_at_word(rest, "about").or(whole_name).unwrap_or_else(|| first_word(rest));
    let (listener, topic) = (someone(game, actor, who)?, skip_word(topic, &["to", "about"]));
    if game.world[listener].player().is_some() {
        return refuse(text![
            game.the(listener),
            " is a player. Try ",
            command("say"),
            " or ",
            command("tell"),
            "."
        ]);
    }
    if let Some(outcome) = super::company::give_order(game, actor, listener, topic) {
        return outcome;
    }
    let (verb, about) = match topic {
        "" => (("greet", "greets"), Text::default()),
        _ if check_voice(game, actor).is_err() => (("ask", "asks"), text![" about something"]),
        _ => (("ask", "asks"), text![" about ", game.markup(topic)]),
    };
    game.narrate(actor, verb, text![" ", game.the(listener), about, "."]);
    answer(game, listener, actor, topic);
    Ok(())
}

/// A mob answers from its topics. Failing that, its script has a say, and the topics are listed.
fn answer(game: &mut Game, mob: ActorId, asker: ActorId, question: &str) {
    let Some(template) = game.world[mob].mob().map(|mob| mob.template.clone()) else { return };
    if let Some((_, answer)) = template
        .topics
        .iter()
        .find(|(words, _)| words.split(',').any(|topic| mentions(question, topic.trim())))
    {
        return game.speak_to(mob, asker, answer.clone());
    }
    let details = [("askText", question.into())];
    let is_answered = game.mob_defines(mob, "onAsk")
        && game.mob_hook("onAsk", mob, Some(asker), details) != Some(false);
    if !template.topics.is_empty() {
        let name = template.name.rsplit(' ').next().unwrap_or_default().to_lowercase();
        let topics = Text::join(
            template.topics.iter().filter_map(|(words, _)| words.split(',').next()),
            ", ",
        );
        let ask = command(text!["ask ", name, " about"]);
        // After whatever the script has queued, such as the next step of a quest.
        game.agenda.follow_up(FollowUp::Tell(asker, text!["You can ", ask, ": ", topics, "."]));
    } else if !is_answered {
        game.send(To::Around(mob), text![game.the(mob), " has nothing to say about that."]);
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

fn who(game: &mut Game, actor: ActorId, _: &str) -> Outcome {
    let playing = game.world.rankings().playing();
    let (total, listed) = (playing.len(), Vec::from_iter(playing.take(LONGEST_WHO)));
    let mut view = Tone::Heading.paint(text![count(total, "player"), " in the world:"]);
    for id in listed.into_iter().filter_map(|user| game.world.user(user)) {
        let Some(player) = game.world[id].player() else { continue };
        let standing = format!("level {} {}", game.world[id].estate.level, game.race_of(id).name);
        view.line(text!["  ", column(game.name(id), 22), standing]);
        if let Some(title) = delve::title(game, id) {
            view.push(text![", ", title]);
        }
        let role = (player.role > Role::Player).then(|| player.role.name());
        let pastime = Pastime::of(game, id).map(Pastime::label);
        for label in role.into_iter().chain(pastime).chain(player.leaves_at.map(|_| "link-dead")) {
            view.push(Tone::Faint.paint(text![" (", label, ")"]));
        }
    }
    if total > LONGEST_WHO {
        view.line(text!["  ...and ", total - LONGEST_WHO, " more."]);
    }
    game.tell(actor, view);
    Ok(())
}
