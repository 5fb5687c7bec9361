//! An edited world that may replace the one in play.

use chitter_content::{Content, Difference, FileChanges, Loaded, Loader};

use crate::review::{Review, is_diminished};

pub(crate) struct Draft {
    pub(crate) loader: Loader,
    /// How its files differ from those of the world in play.
    pub(crate) changes: FileChanges,
    /// How its definitions differ from those of the world in play.
    pub(crate) difference: Difference,
    /// Its new diagnostics.
    pub(crate) notes: String,
    pub(crate) is_geography_checked: bool,
}

impl Draft {
    /// An error lists what stands in the way.
    ///
    /// After a change of exits, checking the geography costs a whole zone, and can only bring
    /// warnings. So that is left until the edit is live, unless `is_thorough`.
    pub(crate) fn new(
        live: &Loader,
        changes: FileChanges,
        is_thorough: bool,
    ) -> Result<Self, String> {
        let mut loader = live.clone();
        if !changes.is_empty() {
            loader.apply(&changes);
        }
        let (old, new) = (&live.loaded().content, &loader.loaded().content);
        let difference = Difference::between(old, new);
        let is_geography_checked = is_thorough || !changes_exits(old, new, &difference);
        if is_geography_checked {
            loader.check_geography();
        }

        let review =
            Review { live: live.loaded(), edited: loader.loaded(), difference: &difference };
        let notes = review.run(|path| loader.files().has(path))?;
        Ok(Self { loader, changes, difference, notes, is_geography_checked })
    }

    pub(crate) fn world(&self) -> &Loaded {
        self.loader.loaded()
    }

    /// Whether it looks as a save does when half done: with a file gone or cut short.
    pub(crate) fn takes_away_from(&self, live: &Loader) -> bool {
        let is_cut_short = |path: &String| {
            let (old, new) = (live.files().bytes(path), self.loader.files().bytes(path));
            old.is_some_and(|old| {
                new.is_none_or(|new| new.len() < old.len() && old.starts_with(new))
            })
        };
        let mut rooms =
            self.difference.rooms.iter().filter_map(|id| live.loaded().content.rooms.get(id));
        self.changes.keys().any(is_cut_short) || rooms.any(|room| is_diminished(room, self.world()))
    }
}

fn changes_exits(old: &Content, new: &Content, difference: &Difference) -> bool {
    difference.rooms.iter().any(|id| {
        old.rooms.get(id).map(|room| &room.exits) != new.rooms.get(id).map(|room| &room.exits)
    })
}
