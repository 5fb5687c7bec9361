//! What the tables record of a player, who need not be present.

use std::sync::Arc;

use chitter_text::{Text, text};

use super::{Hall, Output, Player, PlayerId};

impl Hall {
    /// Whether a seat of this player's bears a name that they no longer go by.
    pub(crate) fn has_other_name_for(&self, who: Player) -> bool {
        let seats = self.tables_of(who.id).into_iter();
        seats.filter_map(|id| self.table(id)?.member(who.id)).any(|it| it.name != who.name)
    }

    /// Puts a player's present name on each of their seats.
    pub(crate) fn rename(&mut self, who: Player) -> Output {
        let changed = self.tables_of(who.id);
        for id in &changed {
            let table = self.tables.get_mut(id).map(Arc::make_mut);
            if let Some(member) = table.and_then(|table| table.member_mut(who.id)) {
                who.name.clone_into(&mut member.name);
            }
        }
        Output { changed, ..Output::default() }
    }

    /// The tables at which a player holds a seat, and how far each has come.
    pub(crate) fn summary(&self, who: PlayerId) -> Option<Text> {
        let seats = self.tables_of(who).into_iter().filter_map(|id| {
            let table = self.table(id)?;
            let state = if table.game.is_some() { ", one under way" } else { "" };
            let played = text!["breaches played ", table.progress.results.len(), state];
            Some(text!["a seat at table ", id.0, " (", played, ")"])
        });
        Some(Text::join(seats, "; ")).filter(|it| !it.is_empty())
    }
}
