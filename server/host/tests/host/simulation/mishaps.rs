//! What befalls the server: edits, files that vanish, a clock that is wrong, restarts and crashes.

use std::fs;

use chitter_game::UserId;
use chitter_host::Host;
use chitter_store::FILE_NAME;
use rand::{RngExt, seq::IndexedRandom};

use super::{
    lines::{self, NAMES},
    run::Run,
};
use crate::harness::{DAY, Disk, SECOND};

#[derive(Clone, Copy, Debug)]
pub(super) enum Mishap {
    /// This, and the next two, first put back what the last of them did.
    SoundEdit,
    BrokenEdit,
    LostFile,
    /// The files are put back, and no more.
    Repair,
    LostWorld,
    LostDatabase,
    ClockAhead,
    /// That takes a restart, since the clock of a running host never goes back.
    ClockRight,
    Restart,
    Crash,
}

const START_ROOM: &str = "rooms/town/1.yaml";

/// A file to delete, if any, and what to replace in the start room's. Each leaves no errors.
const SOUND_EDITS: [(Option<&str>, &str, &str); 6] = [
    (Some("rooms/town/5.yaml"), "  north: {roomid: 5}", "  # The annex is shut."),
    (None, "{mobid: 5, count: 2", "{mobid: 2, count: 2"),
    (None, "box", "tub"),
    (None, "zone: Town", "zone: Burrow"),
    (Some("items/901.yaml"), "Cobbles", "Flagstones"),
    (Some("items/903.yaml"), "Square", "Circus"),
];

/// Files that are broken or lost whatever refers to them. The mole is what players hire.
const FRAGILE: [&str; 8] = [
    "mobs/town/3-mole.yaml",
    "mobs/town/3-mole.yaml",
    "mobs/town/scripts/5-imp.js",
    "rooms/town/4.yaml",
    "rooms/town/7.yaml",
    "items/902.yaml",
    "pets/cat.yaml",
    "races/3-vermin.yaml",
];

const CLOCK_ERROR: u64 = 30 * DAY;

/// What has been done to the world's files and the clock, and not yet put right.
#[derive(Default)]
pub(super) struct Damage {
    /// What was replaced in the start room's file, and by what.
    swapped: Option<(&'static str, &'static str)>,
    /// A file, and the text that it had.
    spoilt: Option<(&'static str, String)>,
    is_clock_ahead: bool,
}

impl Run {
    pub(super) fn suffer(mut self, mishap: Mishap) -> Self {
        self.diary.push(format!("{mishap:?}"));
        match mishap {
            Mishap::Repair if self.damage.swapped.is_none() && self.damage.spoilt.is_none() => {}
            Mishap::SoundEdit | Mishap::BrokenEdit | Mishap::LostFile | Mishap::Repair => {
                self.repair();
                self.edit(mishap);
                self.reload();
            }
            Mishap::LostWorld => {
                let (world, away) = (self.server.path(""), self.server.data().join("away"));
                fs::rename(&world, &away).unwrap();
                self.reload();
                fs::rename(&away, &world).unwrap();
            }
            Mishap::LostDatabase => {
                for suffix in ["", "-wal", "-shm"] {
                    fs::remove_file(self.server.data().join(format!("{FILE_NAME}{suffix}"))).ok();
                }
                self.ctl("announce That is audited, and so is followed by a commit.");
                self.database = self.server.database();
            }
            Mishap::ClockRight if !self.damage.is_clock_ahead => {}
            Mishap::ClockAhead if self.damage.is_clock_ahead => {}
            Mishap::ClockRight => {
                self.damage.is_clock_ahead = false;
                self.server.act(Host::yield_links);
                let now = self.now() - CLOCK_ERROR;
                return self.start_at(now);
            }
            Mishap::ClockAhead => {
                (self.damage.is_clock_ahead, self.step.has_time_passed) = (true, true);
                self.server.leap(CLOCK_ERROR);
            }
            Mishap::Restart => {
                self.server.act(Host::yield_links);
                return self.start_again();
            }
            Mishap::Crash => return self.crash(),
        }
        self
    }

    fn repair(&mut self) {
        if let Some((old, new)) = self.damage.swapped.take() {
            self.server.write(START_ROOM, &self.server.file(START_ROOM).replace(new, old));
        }
        if let Some((file, text)) = self.damage.spoilt.take() {
            self.server.write(file, &text);
        }
    }

    fn edit(&mut self, mishap: Mishap) {
        let file = match mishap {
            Mishap::SoundEdit => {
                let &(file, old, new) = SOUND_EDITS.choose(&mut self.random).unwrap();
                self.server.write(START_ROOM, &self.server.file(START_ROOM).replace(old, new));
                self.damage.swapped = Some((old, new));
                file
            }
            Mishap::Repair => None,
            _ => FRAGILE.choose(&mut self.random).copied(),
        };
        let Some(file) = file else { return };
        self.damage.spoilt = Some((file, self.server.file(file)));
        match mishap {
            Mishap::BrokenEdit => self.server.write(file, "{{ [ half an edit"),
            _ => self.server.delete(file),
        }
    }

    /// A reload that is refused leaves the files as they are, and the next start has them.
    fn reload(&mut self) {
        let call = self.server.begin_ctl("reload");
        let outcome = self.server.outcome(call);
        self.reloads += usize::from(matches!(outcome, Some(Ok(_))));
        let Damage { swapped, spoilt, .. } = &self.damage;
        let file = spoilt.as_ref().map(|it| it.0);
        let outcome = format!("{outcome:?}").replace(&*self.server.data().to_string_lossy(), "");
        self.diary.push(format!("a reload with {swapped:?} and {file:?}: {outcome}"));
    }

    /// Kills the host, often with changes on their way to the disk, which may or may not arrive.
    fn crash(mut self) -> Self {
        self.server.set_disk(Disk::Stalled);
        let typists = if self.random.random() { NAMES.len() } else { 0 };
        for who in 0..typists {
            let (line, client) =
                (lines::everyday(&mut self.random), self.server.client(self.links[who]));
            if client.ready && !client.closed && !client.hidden {
                self.send(who, &line);
            }
        }
        if self.random.random() {
            self.server.write_unnoticed();
        }
        self.start_again()
    }

    pub(super) fn start_again(mut self) -> Self {
        let now = self.now() + self.random.random_range(0..30 * SECOND);
        self.start_at(now)
    }

    /// Those who were connected are carried over, as by the gateway.
    fn start_at(mut self, now: u64) -> Self {
        self.diary.push("another host starts".to_owned());
        let is_connected = self.links.map(|link| !self.server.client(link).closed);
        self.server = self.server.restart_at(now);
        for (who, is_connected) in is_connected.into_iter().enumerate() {
            match is_connected {
                true => self.links[who] = self.server.reseat(UserId(who as u32 + 1)),
                false => self.log_in(who),
            }
        }
        self
    }
}
