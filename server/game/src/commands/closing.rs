//! Opening and closing whatever shuts. On anything else, these words keep the meaning that a world's
//! aliases, exits and scripts give them.

use super::{
    Command,
    args::{self, form},
};
use crate::{
    Game,
    state::{ActorId, Closable},
    systems::closables,
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "open",
        &[form!("THING", |game, actor, thing: Closable| closables::open(game, actor, &thing))
            .shown_as("DOOR\nEXIT\nBAG")],
        "Opens a bag, or a door on both of its sides. Name the door, its exit or both, as in \"open north \
         gate\". What is locked takes \"unlock\" or \"picklock\" first.",
    )
    .only_when(names_closable),
    Command::new(
        "close",
        &[form!("THING", |game, actor, thing: Closable| closables::close(game, actor, &thing))
            .shown_as("DOOR\nEXIT\nBAG")],
        "Closes a door or a bag. Nobody walks, looks or shoots through a closed door.",
    )
    .aliases(&["shut"])
    .only_when(names_closable),
];

/// Whether the words after a command name something at hand that shuts.
pub(super) fn names_closable(game: &Game, actor: ActorId, rest: &str) -> bool {
    !rest.is_empty() && args::read::<Closable>(game, actor, rest).is_ok()
}

/// Whether a line works something that shuts, and so is not for a world's aliases to change.
pub(super) fn outranks_aliases(game: &Game, actor: ActorId, word: &str, rest: &str) -> bool {
    works_closables(word) && names_closable(game, actor, rest)
}

/// Whether a word is a command for doors and lids.
pub fn works_closables(word: &str) -> bool {
    matches!(word, "open" | "close" | "shut" | "lock" | "unlock")
}
