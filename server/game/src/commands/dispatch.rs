//! Works out which exit or command a line means, offers it to scripts, and runs it.

use std::{borrow::Cow, collections::BTreeMap};

use chitter_content::{Direction, Exit, Visibility, buff_flag};
use chitter_text::{markup, text};

use super::{
    Command, Outcome, built_in_table, closing, fallback_verbs,
    lookup::{begun_by, built_in, is_reserved, known_words, named, split, suggestion},
    magic, picking, refuse, socials,
};
use crate::{
    Game, Output, Role, StaffAct, minigames,
    output::To,
    script::CatchAll,
    state::{ActorId, Source},
    systems::{access::hearing::Quotation, buffs, exits, navigation, samples, travel},
    words::command,
};

enum Meaning {
    Exit(Exit),
    /// A direction in which there is no exit.
    Nowhere(Direction),
    Command(Command),
    /// An exit's name, with words after it.
    Overlong(String),
    /// The line is both an exit's whole name and a reserved command. Clicking the exit sends such a
    /// line.
    Ambiguous,
    Unknown,
}

/// The most commands in one macro.
const LONGEST_MACRO: usize = 10;

/// Runs a line that a player typed, which may be a guess at a lock, a macro or their own alias.
pub(crate) fn take_line(game: &mut Game, actor: ActorId, line: &str) {
    let word = split(line).0.to_lowercase();
    let is_blocked = game.state[actor].player().is_some_and(|it| {
        it.blocked_until > game.state.now && !is_reserved(&word, Some(it.role)) && word != "quit"
    });
    if is_blocked {
        return game.tell(actor, "Not just now.");
    } else if picking::guess(game, actor, &word) {
        return;
    }
    let own = game.state[actor].durable.account.as_ref();
    let script = own.and_then(|it| it.macros.get(&word)).cloned();
    let separator = markup::shield(";");
    let lines =
        script.as_ref().map_or(vec![line], |it| it.split(&separator).take(LONGEST_MACRO).collect());
    for line in lines {
        let own = game.state[actor]
            .durable
            .account
            .as_ref()
            .filter(|_| minigames::played_by(game, actor).is_none());
        let expanded = own.and_then(|it| expand(game, actor, &it.aliases, line));
        run(game, actor, expanded.as_deref().unwrap_or(line), Source::Typed);
    }
}

/// `line` with its first word replaced, if that is among `aliases` and is no exit's name.
fn expand(
    game: &Game,
    actor: ActorId,
    aliases: &BTreeMap<String, String>,
    line: &str,
) -> Option<String> {
    let (word, rest) = split(line);
    let word = Some(word).filter(|_| !aliases.is_empty())?.to_lowercase();
    let meant = aliases.get(&word).filter(|_| game.here(actor).exit(&word).is_none())?;
    Some(format!("{meant} {rest}"))
}

/// Runs a line. The line is markup, in which a player's own words are already escaped.
pub(crate) fn run(game: &mut Game, actor: ActorId, line: &str, source: Source) {
    let (word, rest) = split(line);
    if !game.state.is_present(actor) {
        return;
    }
    let word = word.to_lowercase();
    let own_role = game.state[actor].player().map(|it| it.role);
    let role_if = |is_typed: bool| own_role.map(|it| if is_typed { it } else { Role::Player });
    let role = role_if(source == Source::Typed);
    let typist = game.state[actor].user().filter(|_| source == Source::Typed);
    game.costs.count_command(typist);
    if let Some(answer) = typist.and_then(|_| super::secrets::withheld(game, actor, &word, rest)) {
        return game.tell(actor, answer);
    }
    if let Some(minigame) = minigames::played_by(game, actor).filter(|_| source == Source::Typed)
        && !built_in(&word, role).is_some_and(|it| it.in_minigames || it.is_for_staff())
    {
        return minigames::line(game, actor, minigame, line);
    }
    if word.is_empty() {
        return;
    }
    // Whoever edits the world writes its aliases, so an expanded alias does not count as typed. An
    // implied line is not expanded, because an alias could lead back to the word that implied it,
    // for ever.
    let expanded = expand(game, actor, &game.content.wording.aliases, line)
        .filter(|_| source != Source::Implied && !is_reserved(&word, role))
        .filter(|_| !closing::outranks_aliases(game, actor, &word, rest));
    let is_typed = source == Source::Typed && expanded.is_none();
    let (word, rest) =
        expanded.as_deref().map(split).map_or((word, rest), |it| (it.0.to_owned(), it.1));
    if expanded.is_some() && is_reserved(&word, role) {
        let advice = text!["Type ", command(&word), " itself, if that is what you want."];
        return game.tell(actor, text!["That is this world's alias for \"", &word, "\". ", advice]);
    }
    let role = role_if(is_typed);
    let meaning = interpret(game, actor, role, line, &word, rest);
    // Talking does not stop a journey.
    let is_talk = matches!(&meaning, Meaning::Command(it) if it.in_minigames);
    if source == Source::Typed && !is_talk && navigation::halt(game, actor) {
        game.tell(actor, "You stop walking.");
        if word == "stop" {
            return;
        }
    }
    buffs::cancel_flagged(game, actor, buff_flag::CANCEL_ON_ACTION);

    game.scripts.unhooked =
        matches!(source, Source::Flagged { is_unhooked: true, .. }).then_some(actor);
    game.hushed = matches!(source, Source::Flagged { is_secret: true, .. }).then_some(actor);
    game.scripts.typist = is_typed.then_some(actor);
    let is_confidential = matches!(&meaning, Meaning::Command(it) if it.is_confidential);
    game.scripts.watch.confider = is_confidential.then_some(actor);
    match source {
        Source::Typed => game.quote(actor, rest),
        Source::Quoting(author) => game.quotation = Some(Quotation::new(author, "")),
        _ => {}
    }
    let from = game.state[actor].room();
    let outcome = match &meaning {
        Meaning::Exit(exit) => travel::walk(game, actor, exit),
        Meaning::Command(command) if command.is_for_staff() => audited(game, actor, command, rest),
        Meaning::Command(command) => perform(game, actor, command, &word, rest, source),
        Meaning::Ambiguous => {
            let (walk, act) = (command(text!["go ", line]), command(line.to_uppercase()));
            refuse(text![
                "That is an exit here too. Type ",
                walk,
                ", or for the command, ",
                act,
                "."
            ])
        }
        Meaning::Overlong(exit) if game.intercept(actor, exit, rest) => Ok(()),
        Meaning::Overlong(exit) => {
            let advice =
                text!["Type ", command(exit), " alone to go that way, or ", command("say")];
            refuse(text![advice, " first to speak."])
        }
        Meaning::Nowhere(way) if game.intercept(actor, way.name(), rest) => Ok(()),
        Meaning::Nowhere(way) => {
            unless_closed(game, actor, way.name()).and(refuse("You can't go that way."))
        }
        Meaning::Unknown if game.intercept(actor, &word, rest) => Ok(()),
        Meaning::Unknown => fallback_verbs::run(game, actor, &word, rest).unwrap_or_else(|| {
            unless_sample(game, actor, rest)?;
            not_understood(game, actor, role, &word)
        }),
    };
    (game.scripts.unhooked, game.scripts.typist, game.hushed) = (None, None, None);
    game.scripts.watch.confider = None;
    match &meaning {
        _ if game.state[actor].room() != from => {}
        Meaning::Exit(exit) => game.report_wrong_way(actor, &exit.name),
        Meaning::Nowhere(way) => game.report_wrong_way(actor, way.name()),
        Meaning::Command(_) | Meaning::Overlong(_) | Meaning::Ambiguous | Meaning::Unknown => {}
    }
    if let Err(refusal) = outcome {
        let command = if let Meaning::Command(command) = &meaning { Some(command) } else { None };
        refusal.explain(game, actor, command);
    }
}

/// Refuses the name of an exit that would be in plain sight if it did not lead into a closed zone.
fn unless_closed(game: &Game, actor: ActorId, name: &str) -> Outcome {
    let exit = game.here(actor).exit(name).filter(|it| it.visibility == Visibility::Open);
    super::unless(exit.and_then(|exit| game.why_barred(actor, exit.to)))
}

/// Refuses a word that names a sample whose script might have understood it.
fn unless_sample(game: &Game, actor: ActorId, typed: &str) -> Outcome {
    let floor = game.state.room(game.state[actor].room()).visible().map(|(_, it)| &it.item);
    let at_hand = game.state[actor].durable.items().chain(floor);
    let inert = Vec::from_iter(at_hand.filter(|it| !it.is_real() && game.item_is_scripted(it.id)));
    let named = (!inert.is_empty()).then(|| game.find_item(typed, inert)).flatten();
    super::unless(named.and_then(|item| samples::why_inert(game, item)))
}

/// Refuses a change to an account, unless its player typed the command.
pub(super) fn require_typed(game: &Game, actor: ActorId) -> Outcome {
    if game.scripts.typist == Some(actor) {
        return Ok(());
    }
    refuse("Your account changes only by a command that you type yourself, under its own name.")
}

/// Runs a line from outside the game, and returns whether it was carried out.
pub(crate) fn run_at_console(game: &mut Game, console: ActorId, line: &str) -> bool {
    let (word, rest) = split(line);
    let word = word.to_lowercase();
    let found = built_in(&word, Some(Role::Admin)).filter(|it| it.suits_console());
    let outcome = match found {
        Some(command) if command.is_for_staff() => audited(game, console, command, rest),
        Some(command) => command.run(game, console, rest),
        None => {
            let words = built_in_table().filter(|it| it.suits_console()).flat_map(Command::words);
            let advice = text![suggestion(&word, words), " ", command("help"), " lists them."];
            refuse(text!["\"", word, "\" is not an admin command.", advice])
        }
    };
    outcome.map_err(|refusal| refusal.explain(game, console, found)).is_ok()
}

/// Runs a staff command, which no script may intercept, and reports it for the audit log.
fn audited(game: &mut Game, actor: ActorId, command: &Command, rest: &str) -> Outcome {
    let user = game.state[actor].user();
    let outcome = command.run(game, actor, rest);
    let line = text![command.name, " ", rest].to_string().trim_end().to_owned();
    let refusal = outcome.as_ref().err().map(|it| it.reason(Some(command)).to_string());
    game.output.extend(user.map(|user| Output::Staff(StaffAct { user, line, refusal })));
    outcome
}

/// Decides what a line means. Whole names come before parts of names, and exits before commands.
fn interpret(
    game: &mut Game,
    actor: ActorId,
    role: Option<Role>,
    line: &str,
    word: &str,
    rest: &str,
) -> Meaning {
    let whole = match rest {
        "" => Cow::from(word),
        _ => format!("{word} {}", rest.to_lowercase()).into(),
    };
    let command =
        named(&game.content.games, word, role).filter(|it| (it.applies)(game, actor, rest));
    // A builder's exit named like a staff command must not lock staff out of that command.
    let is_reserved = command.as_ref().is_some_and(Command::is_reserved);
    let is_meant = |exit: &&Exit| {
        !is_reserved
            && (exit.name == whole || command.as_ref().is_none_or(Command::yields_to_exits))
    };
    if is_reserved && exits::listed(game, actor).any(|exit| exit.name == line.trim()) {
        Meaning::Ambiguous
    } else if let Some(exit) = exits::named(game, actor, &whole).filter(is_meant) {
        Meaning::Exit(exit.clone())
    } else if let Some(command) = command {
        Meaning::Command(command)
    } else if game.is_scripted_verb(actor, word, rest) && exits::direction(word).is_none()
        || socials::is_social(word)
        || magic::known(game, actor).any(|it| it.id == word)
    {
        Meaning::Unknown
    } else if let Some(exit) = exits::starting_with(game, actor, &whole) {
        Meaning::Exit(exit.clone())
    } else if let Some(exit) = exits::named(game, actor, word) {
        // GoMud's mobs drop the words after an exit's name.
        role.map_or_else(|| Meaning::Exit(exit.clone()), |_| Meaning::Overlong(exit.name.clone()))
    } else if let Some(way) = exits::direction(word) {
        Meaning::Nowhere(way)
    } else {
        let usable =
            |it: &Command| it.lacking(game, actor).is_none() && (it.applies)(game, actor, rest);
        role.and_then(|_| begun_by(&game.content.games, word, role, usable))
            .map_or(Meaning::Unknown, Meaning::Command)
    }
}

/// The words under which scripts are offered a command. If a built-in synonym was typed it comes
/// first, since a world with its own aliases, or with a hook for that word, may mean something else
/// by it.
fn offered_words<'a>(
    game: &Game,
    actor: ActorId,
    command: &Command,
    (word, rest): (&'a str, &str),
    source: Source,
) -> Vec<(&'a str, CatchAll)> {
    let has_aliases = !game.content.wording.aliases.is_empty();
    let synonym = (word, if has_aliases { CatchAll::IfQuoted } else { CatchAll::Never });
    // Scripts have already been offered the word that implied this command, or will be offered the
    // exit's name.
    let is_told_otherwise = source == Source::Implied
        || (command.name == "go" && exits::named(game, actor, &rest.to_lowercase()).is_some());
    let name =
        (command.name, if is_told_otherwise { CatchAll::IfQuoted } else { CatchAll::Always });
    command.aliases.contains(&word).then_some(synonym).into_iter().chain([name]).collect()
}

fn perform(
    game: &mut Game,
    actor: ActorId,
    command: &Command,
    word: &str,
    rest: &str,
    source: Source,
) -> Outcome {
    let words = offered_words(game, actor, command, (word, rest), source);
    if !command.is_reserved() && game.offer(actor, &words, rest) {
        return Ok(());
    }
    if !command.while_downed && !game.state[actor].is_standing() {
        return refuse("You are too badly hurt to do that.");
    }
    if let Some((skill, level)) = command.lacking(game, actor) {
        return refuse(text!["That takes level ", level, " of the ", skill.name(), " skill."]);
    }
    let room = game.state[actor].room();
    command.given_as(word).run(game, actor, rest)?;
    if !command.is_reserved() {
        game.command_done_hook(room, actor, command.name, rest);
    }
    Ok(())
}

fn not_understood(game: &mut Game, actor: ActorId, role: Option<Role>, word: &str) -> Outcome {
    unless_closed(game, actor, word)?;
    if let Some(mob) = game.state[actor].mob() {
        tracing::debug!(mob = mob.origin.mob.0, ?word, "a mob was given an unknown command");
        game.send(To::Around(actor), text![game.the(actor), " looks confused (", word, ")."]);
        return Ok(());
    }
    let mut words: Vec<&str> = known_words(&game.content.games, role).collect();
    let is_absent =
        |it: &&Command| !(it.is_offered)(&game.content) && !(it.applies)(game, actor, "");
    let absent = Vec::from_iter(built_in_table().filter(is_absent).flat_map(Command::words));
    words.retain(|word| !absent.contains(word));
    words.splice(..0, exits::listed(game, actor).map(|exit| exit.name.as_str()));
    let mut advice = suggestion(word, words);
    if advice.is_empty() {
        advice = text![" Type ", command("help"), " for the commands."];
    }
    refuse(text!["\"", word, "\" is not a command.", advice])
}
