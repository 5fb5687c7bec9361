//! Writes a world of any size: zones of ten rooms by ten, whose edges wrap round.

use std::{
    fmt::Write,
    fs, io,
    path::{Path, PathBuf},
};

const SIDE: usize = 10;
pub(crate) const ZONE_ROOMS: usize = SIDE * SIDE;

/// The id of the first room after the lobby, which is room 1.
const FIRST_ROOM: usize = 1001;

const FILES: [(&str, &str); 5] = [
    (
        "races/1-human.yaml",
        "raceid: 1\nname: human\ndescription: A bot.\nsize: medium\nselectable: true\ndamage: {diceroll: 1d20+600}\n",
    ),
    (
        "races/2-rodent.yaml",
        "raceid: 2\nname: rodent\ndescription: A pest.\nsize: small\ndamage: {diceroll: 1d2}\n",
    ),
    ("items/1-pebble.yaml", "itemid: 1\nname: pebble\ndescription: Grey.\ntype: junk\n"),
    ("rooms/lobby/1.yaml", "roomid: 1\nzone: Lobby\ntitle: Lobby\ndescription: Nobody stays.\n"),
    (
        "rooms/lobby/1.js",
        "function onCommand_warp(rest, user) {\n  user.MoveRoom(Number(rest));\n  user.SendText('Arrived.');\n  return true;\n}\n",
    ),
];

const OWL: &str = "function onIdle(mob, room) {
  const naps = (mob.GetTempData('naps') || 0) + 1;
  mob.SetTempData('naps', naps);
  if ((naps + room.RoomId()) % 10 === 0) mob.Command('emote blinks.');
  return true;
}
";

const KEEPER: &str = "function onAsk(mob) {\n  mob.Command('say Morning.');\n  return true;\n}\n";

/// The keeper of the first zone has this id, and those of the others follow.
const FIRST_KEEPER: usize = 101;

#[derive(Clone, Copy)]
pub(crate) struct World {
    zones: usize,
    /// Each room has nine rats and a scripted owl, and each zone resets every five rounds.
    has_mobs: bool,
    /// Each zone has a scripted mob of its own, which stands in every tenth room.
    has_keepers: bool,
}

impl World {
    pub(crate) fn empty(rooms: usize) -> Self {
        Self { zones: rooms.div_ceil(ZONE_ROOMS), has_mobs: false, has_keepers: false }
    }

    pub(crate) fn with_mobs(self) -> Self {
        Self { has_mobs: true, ..self }
    }

    pub(crate) fn with_keepers(self) -> Self {
        Self { has_keepers: true, ..self }
    }

    pub(crate) fn rooms(self) -> usize {
        self.zones * ZONE_ROOMS
    }

    /// The id of the room with this position, counting from 0 and wrapping round.
    pub(crate) fn room(self, position: usize) -> usize {
        FIRST_ROOM + position % self.rooms()
    }

    pub(crate) fn write(self, dir: &Path) -> io::Result<()> {
        FILES.iter().try_for_each(|(path, text)| put(dir.join(path), text))?;
        put(dir.join("rooms/lobby/zone-config.yaml"), "name: Lobby\nroomid: 1\n")?;
        let reset = if self.has_mobs { "reset: 5 rounds\n" } else { "" };
        for zone in 0..self.zones {
            let text = format!("name: Z{zone}\nroomid: {}\n{reset}", self.room(zone * ZONE_ROOMS));
            put(dir.join(format!("rooms/z{zone}/zone-config.yaml")), &text)?;
            if self.has_keepers {
                put(Self::keeper_file(dir, zone), &mob(FIRST_KEEPER + zone, zone, "keeper"))?;
                put(Self::keeper_script(dir, zone), KEEPER)?;
            }
        }
        if self.has_mobs {
            put(dir.join("mobs/z0/1-rat.yaml"), &mob(1, 0, "rat"))?;
            put(dir.join("mobs/z0/2-owl.yaml"), &mob(2, 0, "owl"))?;
            put(dir.join("mobs/z0/scripts/2-owl.js"), OWL)?;
        }
        (0..self.rooms()).try_for_each(|position| {
            fs::write(self.room_file(dir, position), self.room_text(position))
        })
    }

    pub(crate) fn room_file(self, dir: &Path, position: usize) -> PathBuf {
        dir.join(format!("rooms/z{}/{}.yaml", position / ZONE_ROOMS, self.room(position)))
    }

    pub(crate) fn keeper_file(dir: &Path, zone: usize) -> PathBuf {
        dir.join(format!("mobs/z{zone}/{}-keeper.yaml", FIRST_KEEPER + zone))
    }

    pub(crate) fn keeper_script(dir: &Path, zone: usize) -> PathBuf {
        dir.join(format!("mobs/z{zone}/scripts/{}-keeper.js", FIRST_KEEPER + zone))
    }

    fn room_text(self, position: usize) -> String {
        let (id, zone) = (self.room(position), position / ZONE_ROOMS);
        let mut text = format!(
            "roomid: {id}\nzone: Z{zone}\ntitle: Meadow {id}\ndescription: >-\n  Long grass leans \
             away from the wind here, and a line of alders shows where the stream runs. Cart ruts \
             cross at a stone, on which somebody has cut the number {id}.\nexits:\n"
        );
        let (x, y, back) = (position % SIDE, position / SIDE % SIDE, SIDE - 1);
        for (exit, dx, dy) in
            [("north", 0, back), ("east", 1, 0), ("south", 0, 1), ("west", back, 0)]
        {
            let to = self.room(zone * ZONE_ROOMS + (y + dy) % SIDE * SIDE + (x + dx) % SIDE);
            // Writing to a string cannot fail.
            let _ = writeln!(text, "  {exit}: {{roomid: {to}}}");
        }
        if self.has_mobs {
            text.push_str("spawninfo:\n  - {mobid: 1, count: 9}\n  - {mobid: 2}\n");
        } else if self.has_keepers && x == 0 {
            let _ = writeln!(text, "spawninfo: [{{mobid: {}}}]", FIRST_KEEPER + zone);
        }
        text
    }
}

fn mob(id: usize, zone: usize, name: &str) -> String {
    format!(
        "mobid: {id}\nzone: Z{zone}\nitemdropchance: 100\nmaxwander: 0\nactivitylevel: 25\ncharacter: \
         {{name: {name}, description: Small., level: 1, raceid: 2, gold: 2, items: [{{itemid: 1}}]}}\n"
    )
}

fn put(path: PathBuf, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, text)
}
