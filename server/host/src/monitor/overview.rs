//! All that the admin page shows, as JSON. Times are Unix milliseconds.

use chitter_content::Severity;
use chitter_game::{Presence, ZoneCensus};
use chitter_store::AuditEntry;
use serde_json::{Value, json};

use crate::{Host, accounts::role_of};

const MOST_PLAYERS: usize = 500;
const MOST_DIAGNOSTICS: usize = 200;

impl Host {
    pub(crate) fn overview(&self, admin: &str) -> Value {
        let players = self.game.roster().take(MOST_PLAYERS).map(|player| self.player(&player));
        let of = |severity| self.diagnostics.iter().filter(move |it| it.severity == severity);
        let diagnostics = of(Severity::Error).chain(of(Severity::Warning)).take(MOST_DIAGNOSTICS);
        let backup = self.backups.latest.as_ref();
        json!({
            "name": self.game.rules().name,
            "admin": admin,
            "now": self.now,
            "started": self.started,
            "trouble": self.troubles(),
            "playerCount": self.game.player_count(),
            "players": Vec::from_iter(players),
            "zones": Vec::from_iter(self.game.census().iter().map(zone)),
            "diagnostics": Vec::from_iter(diagnostics),
            "diagnosticCount": self.diagnostics.len(),
            "scriptErrors": self.faults,
            "load": self.load.samples,
            "audit": Vec::from_iter(self.audit.recent().map(entry)),
            "lastBackup": backup.map(|it| json!({ "at": it.at, "file": it.path.to_string_lossy() })),
        })
    }

    fn player(&self, player: &Presence) -> Value {
        let account = self.accounts.get(player.user);
        let link = self.links.of(player.user).and_then(|link| self.links.get(link));
        json!({
            "name": player.name,
            "account": account.name,
            "role": role_of(account).name(),
            "level": player.level,
            "room": player.room,
            "roomTitle": player.room_title,
            "zone": player.zone,
            "idleSeconds": player.idle_seconds,
            "linkDead": player.link_dead,
            "muted": player.muted,
            "deafened": player.deafened,
            "address": link.map(|link| link.address),
            "client": link.and_then(|link| link.client.name.as_ref()),
        })
    }

    /// Whatever needs an admin's attention, the worst first.
    fn troubles(&self) -> Option<String> {
        let saving = self.saver.failure().map(|cause| format!("Saving is failing: {cause}."));
        let all = [
            saving.as_deref(),
            self.recent_write_back(),
            self.backups.trouble.as_deref(),
            self.jobs.trouble.as_deref(),
        ];
        Some(Vec::from_iter(all.into_iter().flatten()).join("\n")).filter(|it| !it.is_empty())
    }
}

fn zone(zone: &ZoneCensus) -> Value {
    json!({
        "name": zone.name,
        "rooms": zone.rooms,
        "mobs": zone.mobs,
        "players": zone.players,
        "resets": zone.resets,
        "nextReset": zone.next_reset,
    })
}

fn entry(AuditEntry { at, by, via, line, failure, .. }: &AuditEntry) -> Value {
    json!({ "at": at, "by": by, "via": via, "line": line, "ok": failure.is_none() })
}
