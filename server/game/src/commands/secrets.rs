//! Lines that hold a password, typed in the game by mistake. No script, pastime or refusal may see
//! them, since any of those could repeat them.

use chitter_text::{Text, text};

use crate::{
    Game,
    state::ActorId,
    words::{command, first_word},
};

/// The answer to a line that must go no further, given its first word in lower case.
pub(super) fn withheld(game: &mut Game, actor: ActorId, word: &str, rest: &str) -> Option<Text> {
    let (name, more) = first_word(rest);
    let is_login = match word {
        "password" | "passwd" if !rest.is_empty() => {
            let advice = " by itself. It asks for your password, and hides what you type.";
            return Some(text!["That was not used. Type ", command("password"), advice]);
        }
        "connect" => !more.is_empty() && game.is_name_taken(name),
        // Builders have a `create` of their own, which another player's name must not take away.
        "create" | "new" => !more.is_empty() && game.user_named(name) == game.state[actor].user(),
        _ => false,
    };
    // A script that has a hook for the word means something else by it, unless the name is theirs.
    let is_meant = |game: &mut Game| {
        game.user_named(name) != game.state[actor].user()
            && game.is_scripted_verb(actor, word, rest)
    };
    (is_login && !is_meant(game)).then(|| {
        text!["You are logged in already, so that was not used. Type ", command("quit"), " first."]
    })
}
