//! Keeping order. Accounts and addresses are the driver's, so most of these only say what is wanted.

use chitter_text::{Tone, text};

use super::{Command, Outcome, admin::request, because, powers::power, required, talking};
use crate::{Game, Moderation, Request, output::To, state::ActorId, words::first_word};

pub(super) const COMMANDS: &[Command] = &[
    power("kick", kick, "kick NAME [REASON]", "Ends a player's session. They can log in again."),
    power(
        "ban",
        ban,
        "ban NAME [for DURATION] [REASON]\nban ADDRESS[/BITS] [for DURATION] [REASON]",
        "Keeps an account, an address or a network out, for good or for a time such as \"3 days\" \
         or \"12h\". Those whom it covers are dropped at once.",
    ),
    power(
        "unban",
        |game, actor, rest| ask(game, actor, Moderation::Unban { target: plain(required(rest)?) }),
        "unban NAME\nunban ADDRESS[/BITS]",
        "Lifts a ban.",
    ),
    power(
        "bans",
        |game, actor, _| ask(game, actor, Moderation::ListBans),
        "bans",
        "Lists the bans.",
    ),
    power(
        "mute",
        |game, actor, rest| mute(game, actor, rest, true),
        "mute PLAYER",
        "Stops a player speaking, emoting and writing, whether or not they are playing.",
    ),
    power(
        "unmute",
        |game, actor, rest| mute(game, actor, rest, false),
        "unmute PLAYER",
        "Lets a player speak again.",
    ),
    power(
        "deafen",
        |game, actor, rest| deafen(game, actor, rest, true),
        "deafen PLAYER",
        "Keeps other players' talk from a player.",
    ),
    power(
        "undeafen",
        |game, actor, rest| deafen(game, actor, rest, false),
        "undeafen PLAYER",
        "Lets a player hear again.",
    ),
    power(
        "resetpassword",
        |game, actor, rest| {
            ask(game, actor, Moderation::ResetPassword { name: plain(required(rest)?) })
        },
        "resetpassword NAME",
        "Gives you a password for an account that serves once, for its player to choose a new one.",
    ),
    power(
        "audit",
        |game, actor, rest| ask(game, actor, Moderation::ShowAudit { filter: plain(rest) }),
        "audit [TEXT]",
        "Shows the latest staff commands, or those with that text in them.",
    ),
    power(
        "announce",
        announce,
        "announce TEXT",
        "Tells every player, whatever they have turned off.",
    ),
];

/// Typed words without their shielding.
fn plain(typed: &str) -> String {
    text![typed].to_string()
}

fn ask(game: &mut Game, actor: ActorId, moderation: Moderation) -> Outcome {
    request(game, actor, Request::Moderate(moderation))
}

fn kick(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let (name, reason) = first_word(required(rest)?);
    ask(game, actor, Moderation::Kick { name: plain(name), reason: plain(reason) })
}

fn ban(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let (target, rest) = first_word(required(rest)?);
    let (seconds, reason) = match first_word(rest) {
        // "for spamming" is a reason.
        ("for", more) if more.starts_with(|c: char| c.is_ascii_digit()) => {
            let advice = "Give the time in minutes, hours, days or weeks, as in \"for 3 days\".";
            let (seconds, reason) = leading_duration(more).ok_or_else(|| because(advice))?;
            (Some(seconds), reason)
        }
        _ => (None, rest),
    };
    ask(game, actor, Moderation::Ban { target: plain(target), seconds, reason: plain(reason) })
}

/// The seconds in "3 days" or "12h" at the start of `words`, and what follows.
fn leading_duration(words: &str) -> Option<(u64, &str)> {
    const UNITS: [(&str, u64); 4] =
        [("minutes", 60), ("hours", 3600), ("days", 86_400), ("weeks", 604_800)];
    let (number, rest) = words.split_at(words.find(|c: char| !c.is_ascii_digit())?);
    let (unit, rest) = first_word(rest.trim_start());
    let unit = Some(unit.to_lowercase()).filter(|it| !it.is_empty())?;
    let (_, seconds) = UNITS.into_iter().find(|(name, _)| name.starts_with(&unit))?;
    Some((u64::from(number.parse::<u16>().ok().filter(|&it| it > 0)?) * seconds, rest))
}

fn mute(game: &mut Game, admin: ActorId, name: &str, is_muted: bool) -> Outcome {
    let user = game.account_named(required(name)?).map_err(because)?;
    let user = user.ok_or_else(|| because(text!["There is no player called \"", name, "\"."]))?;
    let what = if is_muted { "muted" } else { "unmuted" };
    match game.world.user(user) {
        Some(player) => {
            game.holdings_mut(player).is_muted = is_muted;
            game.tell(player, text!["An admin has ", what, " you."]);
        }
        None => game.world.profile_mut(user).mute_on_entry = Some(is_muted),
    }
    game.tell(admin, text![name, ": ", what, "."]);
    Ok(())
}

fn deafen(game: &mut Game, admin: ActorId, name: &str, is_deafened: bool) -> Outcome {
    let player = talking::player(game, name)?;
    let what = if is_deafened { "deafened" } else { "undeafened" };
    game.holdings_mut(player).is_deafened = is_deafened;
    game.tell(player, text!["An admin has ", what, " you."]);
    game.tell(admin, text![game.the(player), ": ", what, "."]);
    Ok(())
}

fn announce(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let news = Tone::Alert.paint(text!["Announcement: ", required(rest)?]);
    if game.world[actor].is_console() {
        game.tell(actor, &news);
    }
    game.send(To::Everyone, news);
    Ok(())
}
