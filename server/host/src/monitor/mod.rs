//! The server's status, for the health check, Prometheus and the admin page.

mod faults;
mod load;
mod metrics;
mod overview;
mod process;
mod prometheus;

use chitter_protocol::Status;
pub(crate) use faults::Faults;
pub(crate) use load::Load;
pub(crate) use metrics::Metrics;
pub(crate) use process::add_process_metrics;

use crate::{Effect, Host};

impl Host {
    pub(crate) fn publish_status(&mut self) {
        self.effects.push(Effect::Publish(Box::new(self.status())));
    }

    /// The status that the gateway may publish.
    pub fn status(&self) -> Status {
        let content = self.game.content();
        // Anyone may see this message, so it does not give the cause.
        let trouble = match self.saver.failure() {
            _ if self.handover.is_yielding => Some("The game is restarting."),
            _ if self.stopping => Some("The server is shutting down."),
            Some(_) => Some("The game cannot save, and is paused."),
            None => None,
        };
        Status {
            name: self.game.rules().name.clone(),
            started: self.started / 1000,
            players: self.game.seen_player_count(),
            zones: content.zones.len(),
            rooms: content.rooms.len(),
            mobs: content.mobs.len(),
            items: content.items.len(),
            trouble: trouble.map(str::to_owned),
            metrics: self.metrics_page(),
        }
    }
}
