//! Moderation commands. The driver owns accounts and addresses, so most of these commands only send
//! it a request.

use chitter_text::{Tone, text};

use super::{
    Command, Outcome,
    admin::request,
    args::{Account, FreeText, Playing, Word, form},
    because,
    powers::power,
};
use crate::{
    Game, Moderation, Request,
    output::To,
    state::ActorId,
    words::{first_word, skip_word},
};

pub(super) const COMMANDS: &[Command] = &[
    power(
        "kick",
        &[form!("NAME [REASON]", kick)],
        "Ends a player's session. They can log in again.",
    ),
    power(
        "ban",
        &[form!("NAME [REASON]", ban)
            .shown_as("NAME [for DURATION] [REASON]\nADDRESS[/BITS] [for DURATION] [REASON]")],
        "Keeps an account, an address or a network out, for good or for a time such as \"3 \
         days\" or \"12h\". Those whom it covers are dropped at once.",
    ),
    power("unban", &[form!("NAME", unban).shown_as("NAME\nADDRESS[/BITS]")], "Lifts a ban."),
    power(
        "bans",
        &[form!("", |game, actor| ask(game, actor, Moderation::ListBans))],
        "Lists the bans.",
    ),
    power(
        "mute",
        &[form!("PLAYER", |game, actor, who: Account| mute(game, actor, who, true))],
        "Keeps from others all that a player says, writes or hands over, whether or not they are \
         playing.",
    ),
    power(
        "unmute",
        &[form!("PLAYER", |game, actor, who: Account| mute(game, actor, who, false))],
        "Lets a player speak again.",
    ),
    power(
        "deafen",
        &[form!("PLAYER", |game, actor, who: Playing| deafen(game, actor, who, true))],
        "Keeps other players' talk from a player.",
    ),
    power(
        "undeafen",
        &[form!("PLAYER", |game, actor, who: Playing| deafen(game, actor, who, false))],
        "Lets a player hear again.",
    ),
    power(
        "resetpassword",
        &[form!("NAME", reset_password)],
        "Gives you a password for an account that serves once, for its player to choose a new \
         one.",
    ),
    power(
        "audit",
        &[form!("[TEXT]", audit)],
        "Shows the latest staff commands, or those with that text in them.",
    ),
    power(
        "announce",
        &[form!("TEXT", announce)],
        "Tells every player, whatever they have turned off.",
    ),
];

/// Undoes `markup::shield`, giving the words as they were typed.
pub(super) fn plain(typed: &str) -> String {
    text![typed].to_string()
}

fn ask(game: &mut Game, actor: ActorId, moderation: Moderation) -> Outcome {
    request(game, actor, Request::Moderate(moderation))
}

fn kick(game: &mut Game, actor: ActorId, Word(name): Word, reason: Option<FreeText>) -> Outcome {
    let reason = plain(&reason.unwrap_or_default().0);
    ask(game, actor, Moderation::Kick { name: plain(&name), reason })
}

fn unban(game: &mut Game, actor: ActorId, Word(target): Word) -> Outcome {
    ask(game, actor, Moderation::Unban { target: plain(&target) })
}

fn reset_password(game: &mut Game, actor: ActorId, Word(name): Word) -> Outcome {
    ask(game, actor, Moderation::ResetPassword { name: plain(&name) })
}

fn audit(game: &mut Game, actor: ActorId, filter: Option<FreeText>) -> Outcome {
    ask(game, actor, Moderation::ShowAudit { filter: plain(&filter.unwrap_or_default().0) })
}

fn ban(game: &mut Game, actor: ActorId, Word(target): Word, terms: Option<FreeText>) -> Outcome {
    let rest = terms.as_ref().map_or("", |it| it.0.as_str());
    let (seconds, reason) = match skip_word(rest, &["for"]) {
        // Only "for" and a number start a duration, because "for spamming" is a reason.
        more if more.starts_with(|c: char| c.is_ascii_digit()) => {
            let advice = "Give the time in minutes, hours, days or weeks, as in \"for 3 days\".";
            let (seconds, reason) = leading_duration(more).ok_or_else(|| because(advice))?;
            (Some(seconds), reason)
        }
        _ => (None, rest),
    };
    ask(game, actor, Moderation::Ban { target: plain(&target), seconds, reason: plain(reason) })
}

/// Parses a duration such as "3 days" or "12h" at the start of `words`. Returns its seconds and the
/// rest.
fn leading_duration(words: &str) -> Option<(u64, &str)> {
    const UNITS: [(&str, u64); 4] =
        [("minutes", 60), ("hours", 3600), ("days", 86_400), ("weeks", 604_800)];
    let (number, rest) = words.split_at(words.find(|c: char| !c.is_ascii_digit())?);
    let (unit, rest) = first_word(rest.trim_start());
    let unit = Some(unit.to_lowercase()).filter(|it| !it.is_empty())?;
    let (_, seconds) = UNITS.into_iter().find(|(name, _)| name.starts_with(&unit))?;
    Some((u64::from(number.parse::<u16>().ok().filter(|&it| it > 0)?) * seconds, rest))
}

fn mute(game: &mut Game, admin: ActorId, Account(user): Account, is_muted: bool) -> Outcome {
    let what = if is_muted { "muted" } else { "unmuted" };
    game.state.profile_mut(user).is_muted = Some(is_muted);
    if let Some(player) = game.state.user(user) {
        game.account_mut(player).is_muted = is_muted;
        game.tell(player, text!["An admin has ", what, " you."]);
    }
    game.tell(admin, text![super::chat_controls::name_of(game, user), ": ", what, "."]);
    Ok(())
}

fn deafen(game: &mut Game, admin: ActorId, Playing(player): Playing, is_deafened: bool) -> Outcome {
    let what = if is_deafened { "deafened" } else { "undeafened" };
    game.account_mut(player).is_deafened = is_deafened;
    game.tell(player, text!["An admin has ", what, " you."]);
    game.tell(admin, text![game.the(player), ": ", what, "."]);
    Ok(())
}

fn announce(game: &mut Game, actor: ActorId, FreeText(words): FreeText) -> Outcome {
    let news = Tone::Alert.paint(text!["Announcement: ", words]);
    if game.state[actor].is_console() {
        game.tell(actor, &news);
    }
    game.send(To::Everyone, news);
    Ok(())
}
