//! Commands to reply to talk, replay it and ignore it.

use chitter_text::{Text, Tone, text};

use super::{
    Command, Outcome, Refusal,
    args::{Arg, FreeText, Keyword, Number, Reader, form},
    because,
    dispatch::require_typed,
    refuse, talking,
};
use crate::{
    Game, Role, UserId,
    state::{ActorId, Channel, Heard},
    words::{command, duration},
};

/// How many lines `replay` shows unless it is asked for more.
const USUAL_LINES: usize = 15;

const MOST_IGNORED: usize = 100;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("reply", &[form!("TEXT", reply)], "Answers the last player who sent you a tell.")
        .confidential()
        .in_minigames()
        .for_players()
        .while_downed(),
    Command::new(
        "replay",
        &[
            form!(
                "[{tells|tell|whispers|whisper|party|pchat|broadcasts|broadcast|all}] [N]",
                replay
            )
            .shown_as("[N]\ntells [N]\nparty [N]\nbroadcast [N]"),
            form!(
                "N {tells|party|broadcasts}",
                |game, actor, most: Number<usize>, kind: Keyword| replay(
                    game,
                    actor,
                    Some(kind),
                    Some(most)
                )
            )
            .unlisted(),
        ],
        "Shows your latest tells, party talk and broadcasts again, or one kind of them.",
    )
    .in_minigames()
    .for_players()
    .while_downed(),
    Command::new(
        "ignore",
        &[form!("", list_ignored), form!("PLAYER", ignore)],
        "Lists whom you ignore, or keeps from you all that a player says, writes or hands over.",
    )
    .in_minigames()
    .in_full()
    .for_players()
    .while_downed(),
    Command::new("unignore", &[form!("PLAYER", unignore)], "Lets you hear a player again.")
        .in_minigames()
        .in_full()
        .for_players()
        .while_downed(),
];

pub(super) fn name_of(game: &Game, user: UserId) -> &str {
    game.state.profiles().get(&user).map_or("", |profile| &profile.name)
}

fn reply(game: &mut Game, actor: ActorId, words: FreeText) -> Outcome {
    let teller = game.state[actor].player().and_then(|player| player.last_teller);
    let teller = teller.ok_or_else(|| because("Nobody has sent you a tell."))?;
    let gone = || because(text![name_of(game, teller), " is no longer playing."]);
    talking::send_tell(game, actor, game.state.user(teller).ok_or_else(gone)?, words)
}

fn replay(
    game: &mut Game,
    actor: ActorId,
    kind: Option<Keyword>,
    most: Option<Number<usize>>,
) -> Outcome {
    let most = most.map_or(USUAL_LINES, |it| it.0);
    let only = kind.and_then(|Keyword(kind)| match kind.trim_end_matches('s') {
        "tell" | "whisper" => Some(Channel::Tell),
        "party" | "pchat" => Some(Channel::Party),
        "broadcast" => Some(Channel::Broadcast),
        _ => None,
    });
    let listens = (only.is_some() || game.option(actor, "broadcast").is_none())
        && !game.is_soundproof(game.state[actor].room());
    let own = game.state[actor].player().into_iter().flat_map(|player| player.backlog.iter());
    let mut heard: Vec<&Heard> = (own.chain(game.state.broadcasts.iter().filter(|_| listens)))
        .filter(|it| only.is_none_or(|only| it.channel == only) && !game.shuts_out(actor, it.from))
        .collect();
    heard.sort_by_key(|it| it.at);
    let lines = heard[heard.len().saturating_sub(most)..].iter().map(|it| {
        text![&*it.line, Tone::Faint.paint(text![" (", duration(game.state.now - it.at), " ago)"])]
    });
    game.list(actor, "Lately:", lines.collect(), "There is nothing to replay.");
    Ok(())
}

/// The account of the character with this whole name.
struct Character(UserId);

impl Arg for Character {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, typed) = (reader.game, reader.words());
        let oneself = reader.oneself(typed).and_then(|it| game.state[it].user());
        let found = game.user_named(typed).or(oneself).map(Self);
        found.ok_or_else(|| because(text!["There is no player called \"", typed, "\"."]))
    }
}

fn ignored(game: &Game, actor: ActorId) -> impl Iterator<Item = UserId> {
    game.state[actor].durable.account.iter().flat_map(|it| &it.ignored).copied()
}

fn list_ignored(game: &mut Game, actor: ActorId) -> Outcome {
    let names: Vec<Text> = ignored(game, actor).map(|it| text!["  ", name_of(game, it)]).collect();
    game.list(actor, "You ignore:", names, "You ignore nobody.");
    Ok(())
}

fn ignore(game: &mut Game, actor: ActorId, Character(user): Character) -> Outcome {
    require_typed(game, actor)?;
    let seen = game.state.user(user).filter(|&it| !game.is_unseen_by(actor, it));
    let player = seen.and_then(|it| game.state[it].player());
    if game.state[actor].user() == Some(user) {
        return refuse("You can't ignore yourself.");
    } else if player.is_some_and(|it| it.role == Role::Admin) {
        return refuse("An admin can't be ignored.");
    } else if ignored(game, actor).count() >= MOST_IGNORED {
        return refuse(text!["You can ignore ", MOST_IGNORED, " players at most."]);
    }
    game.account_mut(actor).ignored.insert(user);
    let name = name_of(game, user);
    let undo = command(text!["unignore ", name]);
    game.tell(actor, text!["You now ignore ", name, ". ", undo, " ends that."]);
    Ok(())
}

fn unignore(game: &mut Game, actor: ActorId, Character(user): Character) -> Outcome {
    require_typed(game, actor)?;
    if !game.account_mut(actor).ignored.remove(&user) {
        return refuse(text!["You aren't ignoring ", name_of(game, user), "."]);
    }
    game.tell(actor, text!["You hear ", name_of(game, user), " again."]);
    Ok(())
}
