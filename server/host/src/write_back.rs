//! What the host does when the database has gone from its place.

use chitter_game::Role;
use chitter_text::Tone;

use crate::{
    Host,
    time::{self, DAY_MS},
};

/// The notice that admins are shown for a day after a write-back.
pub(crate) struct Notice {
    words: String,
    until: u64,
}

impl Host {
    /// Takes the news that the store has written the database back.
    pub fn written_back(&mut self, news: &str) {
        tracing::warn!("{news}");
        for admin in self.game.users_with(Role::Admin) {
            self.links.tell(admin, Tone::Alert.paint(news));
        }
        let words = format!("{}: {news}", time::in_words(self.now.cast_signed()));
        self.write_back = Some(Notice { words, until: self.now + DAY_MS });
        // The backups may have been lost with the database.
        self.backups.recount();
        self.finish_step();
    }

    /// Takes the news that the database is gone, and could not be written back. It forces a commit,
    /// whose failure pauses the game.
    pub fn database_lost(&mut self) {
        self.saver.demand_commit();
        self.finish_step();
    }

    pub(crate) fn recent_write_back(&self) -> Option<&str> {
        self.write_back.as_ref().filter(|it| self.now < it.until).map(|it| it.words.as_str())
    }
}
