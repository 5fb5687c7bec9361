//! Builds the files of small worlds. The tests of other crates include this file too.

use std::{collections::BTreeMap, ops::RangeInclusive};

use chitter_content::WorldFiles;

/// A mob's `character` keys, for one that no test's bare hands will kill.
pub(crate) const TOUGH: &str = "stats: {vitality: {training: 9000}}";
/// A mob's `character` keys, for one that fells anyone whom it hits.
pub(crate) const DEADLY: &str = "raceid: 3";

/// Each file is one line of YAML, and naming a thing again adds keys to it. Rooms below 100 are in
/// the Wood, and the rest are in the Town. Mobs do no damage unless they are [`DEADLY`].
#[derive(Clone, Default)]
pub(crate) struct World {
    keys: BTreeMap<String, Vec<String>>,
    exits: BTreeMap<String, Vec<String>>,
    scripts: BTreeMap<String, String>,
}

impl World {
    /// Rooms 1 to `rooms`, from west to east.
    pub(crate) fn row(rooms: i32) -> Self {
        let world = Self::default()
            .race(1, "human", "")
            .race(2, "softie", "damage: {diceroll: 1d1-999}")
            .race(3, "ogre", "damage: {diceroll: 1d1+999}")
            .item(99, "doom", "type: weapon, damage: {diceroll: 1d1+9999}")
            .room(1, "");
        (1..rooms).fold(world, |world, room| world.join(room, room + 1))
    }

    pub(crate) fn room(self, id: i32, keys: &str) -> Self {
        let zone = if id < 100 { "Wood" } else { "Town" };
        let first = format!("roomid: {id}, zone: {zone}, title: Room {id}, description: Bare.");
        self.add(room_path(id), first, keys)
    }

    pub(crate) fn spawns(self, room: i32, entries: &str) -> Self {
        self.room(room, &format!("spawninfo: [{entries}]"))
    }

    pub(crate) fn exit(mut self, from: i32, name: &str, to: i32, keys: &str) -> Self {
        let exit = format!("{name}: {{roomid: {to}, {keys}}}");
        self.exits.entry(room_path(from)).or_default().push(exit);
        self.room(from, "").room(to, "")
    }

    pub(crate) fn join(self, west: i32, east: i32) -> Self {
        self.exit(west, "east", east, "").exit(east, "west", west, "")
    }

    /// The Wood's settings.
    pub(crate) fn zone(self, keys: &str) -> Self {
        self.add("rooms/wood/zone-config.yaml".into(), "name: Wood".into(), keys)
    }

    pub(crate) fn rules(self, keys: &str) -> Self {
        self.add("config-overrides.yaml".into(), "world.name: Test".into(), keys)
    }

    pub(crate) fn mob(self, id: i32, name: &str, character: &str, keys: &str) -> Self {
        let race = if character.contains("raceid") { "" } else { "raceid: 2," };
        let first = format!("mobid: {id}, character: {{name: {name}, {race} {character}}}");
        self.add(format!("mobs/{id}-it.yaml"), first, keys)
    }

    pub(crate) fn item(self, id: i32, name: &str, keys: &str) -> Self {
        self.named("item", id, name, keys)
    }

    pub(crate) fn buff(self, id: i32, name: &str, keys: &str) -> Self {
        self.named("buff", id, name, keys)
    }

    pub(crate) fn race(self, id: i32, name: &str, keys: &str) -> Self {
        self.named("race", id, name, keys)
    }

    /// A quest with the steps `start`, `middle` and `end`.
    pub(crate) fn quest(self, id: i32, name: &str, keys: &str) -> Self {
        let steps = "steps: [{id: start, hint: Begin.}, {id: middle, hint: Go on.}, {id: end}]";
        self.named("quest", id, name, &format!("{steps}, {keys}"))
    }

    /// `kind` is `room`, `mob`, `item` or `buff`.
    pub(crate) fn script(self, kind: &str, id: i32, source: &str) -> Self {
        let path = match kind {
            "room" => room_path(id).replace(".yaml", ".js"),
            "mob" => format!("mobs/scripts/{id}-it.js"),
            _ => format!("{kind}s/{id}-it.js"),
        };
        self.file(&path, source)
    }

    pub(crate) fn file(mut self, path: &str, source: &str) -> Self {
        self.scripts.insert(path.to_owned(), source.to_owned());
        self
    }

    pub(crate) fn without_scripts(self) -> Self {
        Self { scripts: BTreeMap::new(), ..self }
    }

    pub(crate) fn files(&self) -> WorldFiles {
        let yaml = self.keys.iter().map(|(path, keys)| {
            let exits = self.exits.get(path).map(|it| format!("exits: {{{}}}", it.join(", ")));
            let keys: Vec<&str> = keys.iter().chain(&exits).map(String::as_str).collect();
            (path.clone(), format!("{{{}}}", keys.join(", ")))
        });
        yaml.chain(self.scripts.clone()).collect()
    }

    fn named(self, kind: &str, id: i32, name: &str, keys: &str) -> Self {
        self.add(format!("{kind}s/{id}-it.yaml"), format!("{kind}id: {id}, name: {name}"), keys)
    }

    fn add(mut self, path: String, first: String, keys: &str) -> Self {
        let keys = Some(keys.trim_end_matches([',', ' '])).filter(|keys| !keys.is_empty());
        self.keys.entry(path).or_insert_with(|| vec![first]).extend(keys.map(str::to_owned));
        self
    }
}

fn room_path(id: i32) -> String {
    format!("rooms/{}/{id}.yaml", if id < 100 { "wood" } else { "town" })
}

#[track_caller]
pub(crate) fn assert_within(value: usize, range: RangeInclusive<usize>) {
    assert!(range.contains(&value), "{value} is outside {range:?}");
}
