//! Shutting down: warn, save, and only then say goodbye.

use chitter_game::Urgency;
use chitter_protocol::{LinkId, Reply};

use crate::{Effect, Host};

impl Host {
    /// Warns the players and saves everything. [`Effect::Stop`] follows.
    pub fn shut_down(&mut self) {
        self.begin_stopping();
        self.finish_step();
    }

    pub(crate) fn begin_stopping(&mut self) {
        if !std::mem::replace(&mut self.stopping, true) {
            for link in self.links_to_close() {
                self.interrupt(link, "The server is shutting down.");
            }
            self.abandon_orders();
            self.saver.add(self.game.take_changes(Urgency::All));
            self.saver.demand_commit();
            self.publish_status();
        }
    }

    pub(crate) fn finish_stopping(&mut self, result: Result<(), String>) {
        let farewell = match result {
            Ok(()) => "Everything is saved. Goodbye for now.",
            Err(_) => "The last save failed. Everything that you were shown before is safe.",
        };
        for link in self.links_to_close() {
            self.interrupt(link, farewell);
            self.effects.push(Effect::Send(link, vec![Reply::Close]));
        }
        self.effects.push(Effect::Stop(result));
    }

    fn links_to_close(&self) -> Vec<LinkId> {
        if self.handover.is_yielding { Vec::new() } else { self.links.ids() }
    }
}
