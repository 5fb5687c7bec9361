//! Gives another name to a character, to an account's login, or to both if they share the name.

use chitter_text::{Text, text};

use super::{PlayerReport, facts, subject::Subject};
use crate::{
    Game, proper_name,
    state::{Renaming, is_same_name},
    systems::servants,
};

/// `typed` is the name by which the admin picked the subject. If that is only a login's name, only
/// the login is renamed.
pub(super) fn run(
    game: &mut Game,
    subject: &Subject,
    typed: &str,
    wanted: &str,
) -> Result<PlayerReport, Text> {
    let (user, own) = (subject.user, subject.name(game));
    let login = game.state.login(user).unwrap_or_default().to_owned();
    let is_login_only = is_same_name(typed, &login) && !is_same_name(typed, &own);
    let old = if is_login_only { login.clone() } else { own };
    let new = proper_name(wanted).map_err(|error| text![error.to_string()])?;
    let is_own_character = is_login_only && game.state.character_named(&new) == Some(user);
    let is_free = match is_own_character {
        true => game.state.login_named(&new).is_none(),
        false => is_same_name(&old, &new) || game.is_name_free_for(Some(user), &new),
    };
    if new == old {
        return Err(text!["That is ", old, "'s name already."]);
    } else if !is_free {
        return Err(text!["The name ", new, " is taken."]);
    }

    if !is_login_only {
        rename_character(game, subject, &old, &new);
    }
    let mut report = PlayerReport::default();
    if is_same_name(&old, &login) {
        game.state.profile_mut(user).former_logins.push(login.clone());
        report.changes.push(facts::difference("login", &login, &new));
        report.answer = match game.state.user(user) {
            Some(player) => {
                game.tell(player, text!["From now on, log in as ", &new, "."]);
                text!["They log in as ", &new, " from now on."]
            }
            None => text!["Tell them to log in as ", &new, ": the old name no longer works."],
        };
        report.new_login = Some(new);
    }
    Ok(report)
}

fn rename_character(game: &mut Game, subject: &Subject, old: &str, new: &str) {
    game.state.vitals_mut(subject.actor).name = new.to_owned();
    let renaming = Renaming { old: old.to_owned(), new: new.to_owned() };
    game.state.profile_mut(subject.user).renamings.push(renaming);
    for servant in game.state.charmed(subject.user).to_vec() {
        let actor = &game.state[servant];
        let is_hired = |mob| servants::is_hired_alt(game, mob, &actor.durable);
        if actor.vitals.name == old && actor.mob().is_some_and(|it| is_hired(it.origin.mob)) {
            game.state.vitals_mut(servant).name = new.to_owned();
        }
    }
    if let Some(player) = game.state.user(subject.user) {
        game.tell(player, text![old, " is now called ", new, "."]);
    }
}
