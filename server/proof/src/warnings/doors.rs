//! The loader's own `locked-out` warnings. It finds them at each reload too, by a quicker walk that
//! knows nothing of lockpicks for a door with a key, or of mobs that carry keys out.

use chitter_content::{Diagnostic, Loaded};

use crate::{fact::Fact, model::Model};

pub(super) const CODE: &str = "locked-out";

/// Each such warning, with its lock if the proofs agree that nobody gets past it.
pub(super) fn judge<'a>(
    world: &'a Loaded,
    model: &Model<'a>,
) -> Vec<(&'a Diagnostic, Option<Fact<'a>>)> {
    let lock_of = |warning: &Diagnostic| {
        let is_its = |&open: &Fact<'a>| match (open, model.locks[&open].exit) {
            (Fact::Open(room, _), Some(exit)) => {
                world.content.rooms.get(&room).is_some_and(|it| it.file == warning.file)
                    && warning.message.contains(&format!("out of room {}:", exit.to))
                    && !model.holds(Fact::Room(exit.to))
            }
            (Fact::Lid(bag), _) => warning.message.starts_with(&format!("item {bag} ")),
            _ => false,
        };
        model.locks.keys().copied().filter(|&it| !model.holds(it)).find(is_its)
    };
    world.diagnostics.iter().filter(|it| it.code == CODE).map(|it| (it, lock_of(it))).collect()
}
