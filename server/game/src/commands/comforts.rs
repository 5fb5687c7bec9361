//! Keeping up with talk, and keeping out of it.

use chitter_text::{Text, Tone, text};

use super::{
    Command, Outcome, Refusal, because, dispatch::require_typed, refuse, required, talking,
};
use crate::{
    Game, Role, UserId,
    state::ActorId,
    systems::talk::{Channel, Heard},
    words::{command, duration},
};

/// How many lines `replay` shows unless it is asked for more.
const USUAL_LINES: usize = 15;

const MOST_IGNORED: usize = 100;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("reply", reply, "reply TEXT", "Answers the last player who sent you a tell.")
        .in_pastimes()
        .for_players()
        .while_downed(),
    Command::new(
        "replay",
        replay,
        "replay [N]\nreplay tells [N]\nreplay party [N]\nreplay broadcast [N]",
        "Shows your latest tells, party talk and broadcasts again, or one kind of them.",
    )
    .in_pastimes()
    .for_players()
    .while_downed(),
    Command::new(
        "ignore",
        ignore,
        "ignore\nignore PLAYER",
        "Lists whom you ignore, or keeps all that a player says, and their invitations, from you.",
    )
    .in_pastimes()
    .in_full()
    .for_players()
    .while_downed(),
    Command::new("unignore", unignore, "unignore PLAYER", "Lets you hear a player again.")
        .in_pastimes()
        .in_full()
        .for_players()
        .while_downed(),
];

fn name_of(game: &Game, user: UserId) -> &str {
    game.world.profiles().get(&user).map_or("", |profile| &profile.name)
}

fn reply(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    required(rest)?;
    let teller = game.world[actor].player().and_then(|player| player.last_teller);
    let teller = teller.ok_or_else(|| because("Nobody has sent you a tell."))?;
    let gone = || because(text![name_of(game, teller), " is no longer playing."]);
    talking::confide(game, actor, game.world.user(teller).ok_or_else(gone)?, rest)
}

fn replay(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let (mut only, mut most) = (None, USUAL_LINES);
    for word in rest.to_lowercase().split_whitespace() {
        match word.trim_end_matches('s') {
            "tell" | "whisper" => only = Some(Channel::Tell),
            "party" | "pchat" => only = Some(Channel::Party),
            "broadcast" => only = Some(Channel::Broadcast),
            "all" => only = None,
            _ => most = word.parse().map_err(|_| Refusal::Usage)?,
        }
    }
    let listens = only.is_some() || game.option(actor, "broadcast").is_none();
    let own = game.world[actor].player().into_iter().flat_map(|player| player.backlog.iter());
    let mut heard: Vec<&Heard> = (own.chain(game.broadcasts.iter().filter(|_| listens)))
        .filter(|it| only.is_none_or(|only| it.channel == only) && !game.shuts_out(actor, it.from))
        .collect();
    heard.sort_by_key(|it| it.at);
    let lines = heard[heard.len().saturating_sub(most)..].iter().map(|it| {
        text![&*it.line, Tone::Faint.paint(text![" (", duration(game.now - it.at), " ago)"])]
    });
    game.list(actor, "Lately:", lines.collect(), "There is nothing to replay.");
    Ok(())
}

fn account(game: &Game, name: &str) -> Result<UserId, Refusal> {
    let user = game.user_named(required(name)?);
    user.ok_or_else(|| because(text!["There is no player called \"", name, "\"."]))
}

fn ignore(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let ignored = game.world[actor].estate.holdings.iter().flat_map(|it| &it.ignored);
    let names: Vec<Text> = ignored.map(|&user| text!["  ", name_of(game, user)]).collect();
    if rest.is_empty() {
        game.list(actor, "You ignore:", names, "You ignore nobody.");
        return Ok(());
    }
    require_typed(game, actor)?;
    let user = account(game, rest)?;
    let player = game.world.user(user).and_then(|it| game.world[it].player());
    if game.world[actor].user() == Some(user) {
        return refuse("You can't ignore yourself.");
    } else if player.is_some_and(|it| it.role == Role::Admin) {
        return refuse("An admin can't be ignored.");
    } else if names.len() >= MOST_IGNORED {
        return refuse(text!["You can ignore ", MOST_IGNORED, " players at most."]);
    }
    game.holdings_mut(actor).ignored.insert(user);
    let name = name_of(game, user);
    let undo = command(text!["unignore ", name]);
    game.tell(actor, text!["You now ignore ", name, ". ", undo, " ends that."]);
    Ok(())
}

fn unignore(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    require_typed(game, actor)?;
    let user = account(game, rest)?;
    if !game.holdings_mut(actor).ignored.remove(&user) {
        return refuse(text!["You aren't ignoring ", name_of(game, user), "."]);
    }
    game.tell(actor, text!["You hear ", name_of(game, user), " again."]);
    Ok(())
}
