//! Proves from a world's files alone what no player can do.
//!
//! The world and its `scripts` become generous rules (`model`), from which `logic` finds all that
//! might happen. Anything else cannot. `blame` follows such a thing back to a cause, and `warnings`
//! reports each cause once.

mod acts;
mod blame;
mod fact;
mod logic;
mod model;
mod scripts;
mod sources;
mod warnings;

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{Diagnostic, ItemId, Loaded, QuestId, RoomId, WorldFiles};

pub use self::sources::{Renews, Source, Supplier};
use self::{fact::Fact, model::Model, warnings::Review};

/// What the files prove. No play can disprove any of it.
#[derive(Clone, Debug, Default)]
pub struct Proof {
    /// The warnings for `check`. They leave out what the world's own diagnostics cover.
    pub diagnostics: Vec<Diagnostic>,
    pub impossible: BTreeMap<QuestId, Impossible>,
    /// The rooms that a player might enter. Nobody enters any other.
    pub rooms: BTreeSet<RoomId>,
    /// The items that a player might hold or stand beside, each with the sources that might give it.
    pub items: BTreeMap<ItemId, Vec<Source>>,
}

/// Why nobody can finish a quest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impossible {
    /// The argument, such as "nothing grants 5-end".
    pub why: String,
    /// The file and the line at fault.
    pub file: String,
    pub line: u32,
    /// The position of the last step that a player might reach, or `None` if nothing starts it.
    pub last_possible: Option<usize>,
}

pub fn prove(world: &Loaded, files: &WorldFiles) -> Proof {
    let (content, model) = (&world.content, Model::of(world));
    let rooms = content.rooms.keys().copied().filter(|&it| model.holds(Fact::Room(it))).collect();
    let items = sources::of_items(&model);
    let review = Review::new(model, world, files);
    let verdicts = content.quests.values().filter_map(|it| Some((it.id, review.impossible(it)?)));
    let impossible = verdicts.collect();
    Proof { diagnostics: review.warnings(), impossible, rooms, items }
}

/// All that `check` has to say of a world, in order: its own diagnostics, but for any `locked-out`
/// that play may disprove, and the warnings of [`prove`].
pub fn diagnostics(world: &Loaded, files: &WorldFiles) -> Vec<Diagnostic> {
    let review = Review::new(Model::of(world), world, files);
    let own = world.diagnostics.iter().filter(|it| !review.unproved.contains(it));
    let mut all = Vec::from_iter(own.cloned());
    all.extend(review.warnings());
    all.sort();
    all
}
