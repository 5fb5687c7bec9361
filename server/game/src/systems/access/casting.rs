//! Where magic works.

use chitter_content::RoomFlag;
use chitter_text::{Text, text};

use crate::{Game, state::ActorId};

/// Why the actor can cast no spell where it is, even from an item, or `None` if it can.
pub(crate) fn why_cannot_cast(game: &Game, actor: ActorId) -> Option<Text> {
    game.here(actor).flags.has(RoomFlag::NoMagic).then(|| text!["Magic does not work here."])
}
