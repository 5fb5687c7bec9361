//! The middle stages of loading, in which formats become definitions. Every reference is checked and
//! every default filled in. Whatever refers to nothing is left out, so all ids in the result resolve.

pub(crate) mod bag;
pub(crate) mod buff;
mod closure;
mod door;
mod door_sides;
mod exit;
mod group_names;
mod index;
pub(crate) mod item;
mod linker;
mod loot;
pub(crate) mod mob;
pub(crate) mod named;
pub(crate) mod neighbours;
pub(crate) mod palette;
mod pet;
pub(crate) mod quest;
mod quest_step;
pub(crate) mod race;
pub(crate) mod room;
pub(crate) mod rules;
pub(crate) mod script;
mod skill;
pub(crate) mod slots;
mod spawn;
mod spell;
mod stated;
mod supplies;
mod terrain;
pub(crate) mod wording;
pub(crate) mod zone;
pub(crate) mod zone_settings;

use std::sync::Arc;

use self::linker::Linker;
pub(crate) use self::{
    bag::BagOutline,
    index::{Index, stem_hash},
    linker::folded,
    neighbours::IdleMessages,
    palette::Colors,
    race::RaceOutline,
    room::RoomDraft,
    zone::ZoneDraft,
    zone_settings::{ZoneSettings, ZoneUse},
};
use crate::{
    GameFolder, InstalledGame,
    files::FileId,
    format::{Format, Id},
    loader::{Fact, World},
    report::Code,
    sources::Definition,
};

/// Links a definition's file, and gives the result if that file is in the world. `link` is also given
/// the id, which is `None` for a file that is left out.
fn definition<F: Format, T>(
    world: World,
    file: &FileId,
    link: impl FnOnce(&Linker, Option<F::Id>, &F) -> T,
) -> Option<Arc<T>> {
    let Definition { source, id } = world.definition::<F>(file)?;
    if let Some(written) = source.file.id().at().filter(|_| id.is_none()) {
        let (kind, rivals) =
            (F::Id::KIND, world.claims().members((F::Id::KIND, written.value.number())));
        let rivals: Vec<_> = rivals.collect();
        if let Some(first) = rivals.first().filter(|_| rivals.contains(&file)) {
            let (name, first) = (kind.name(), first.path());
            let message =
                format!("{name} {} is defined in both {first} and {}", written.value, file.path());
            let help = format!("give one of them a free `{}`; {first} is used", kind.id_key());
            source.report.about(written.value.subject()).error(
                Code::DuplicateId,
                written.span,
                &message,
                &help,
            );
        }
    }
    let linked = link(&Linker::new(world, &source), id, &source.file);
    id.map(|_| Arc::new(linked))
}

/// The id that a file gives, even if the file is left out.
fn written_id<F: Format>(file: &F) -> F::Id {
    file.id().or(Id::new(0))
}

pub(crate) fn game(world: World, position: usize) -> Option<()> {
    let plugin = world.registered_games().get(position)?.plugin;
    let rules = GameFolder::read(world, plugin.about().folder, plugin.load);
    world.state(Fact::Game(position, Arc::new(InstalledGame { plugin, rules })));
    Some(())
}
