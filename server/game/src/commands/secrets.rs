//! Lines that hold a password, typed in the game by mistake. No script, minigame or refusal may see
//! such a line, since any of those could repeat it.

use chitter_text::{Text, text};

use crate::{
    Game,
    state::ActorId,
    words::{command, first_word},
};

/// The answer to a line that may hold a password, or `None` for a safe line. `word` is in lower
/// case.
pub(super) fn withheld(game: &mut Game, actor: ActorId, word: &str, rest: &str) -> Option<Text> {
    let (name, more) = first_word(rest);
    let is_login = match word {
        "password" | "passwd" if !rest.is_empty() => {
            let advice = " by itself. It asks for your password, and hides what you type.";
            return Some(text!["That was not used. Type ", command("password"), advice]);
        }
        "connect" => !more.is_empty() && game.is_name_taken(name),
        // Builders have a `create` command, which must still work with another player's name.
        "create" | "new" => !more.is_empty() && game.user_named(name) == game.state[actor].user(),
        _ => false,
    };
    // A script that has a hook for the word means something else by it, unless the name is the
    // player's own.
    let is_meant = |game: &mut Game| {
        game.user_named(name) != game.state[actor].user()
            && game.is_scripted_verb(actor, word, rest)
    };
    (is_login && !is_meant(game)).then(|| {
        text!["You are logged in already, so that was not used. Type ", command("quit"), " first."]
    })
}
