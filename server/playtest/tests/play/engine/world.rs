//! Builds small worlds, and adds the few moves that most tests make.

use std::{collections::BTreeMap, ops::RangeInclusive};

use chitter_content::{ItemId, WorldFiles};

use crate::harness::{Play, at};

/// A mob's `character` keys, for one that no test's bare hands will kill.
pub(super) const TOUGH: &str = "stats: {vitality: {training: 9000}}";
/// A mob's `character` keys, for one that fells anyone whom it hits.
pub(super) const DEADLY: &str = "raceid: 3";
/// A mob's script: `do COMMAND` has the mob run the command.
pub(super) const PUPPET: &str =
    "function onCommand_do(rest, mob) { mob.Command(rest); return true }";

/// A `scripts/user.js`: `option NAME VALUE` stores a setting.
pub(super) const OPTIONS: &str = "function onCommand(cmd, rest, user, room) {
    if (cmd == 'option') user.SetSetting(...rest.split(' '));
    return cmd == 'option' }";

/// Each file is one line of YAML, and naming a thing again adds keys to it. Rooms below 100 are in
/// the Wood, and the rest are in the Town. Mobs do no damage unless they are [`DEADLY`].
#[derive(Clone, Default)]
pub(super) struct World {
    keys: BTreeMap<String, Vec<String>>,
    exits: BTreeMap<String, Vec<String>>,
    scripts: BTreeMap<String, String>,
}

impl World {
    /// Rooms 1 to `rooms`, from west to east.
    pub(super) fn row(rooms: i32) -> Self {
        let world = Self::default()
            .race(1, "human", "")
            .race(2, "softie", "damage: {diceroll: 1d1-999}")
            .race(3, "ogre", "damage: {diceroll: 1d1+999}")
            .item(99, "doom", "type: weapon, damage: {diceroll: 1d1+9999}")
            .room(1, "");
        (1..rooms).fold(world, |world, room| world.join(room, room + 1))
    }

    pub(super) fn room(self, id: i32, keys: &str) -> Self {
        let zone = if id < 100 { "Wood" } else { "Town" };
        let first = format!("roomid: {id}, zone: {zone}, title: Room {id}, description: Bare.");
        self.add(room_path(id), first, keys)
    }

    pub(super) fn spawns(self, room: i32, entries: &str) -> Self {
        self.room(room, &format!("spawninfo: [{entries}]"))
    }

    pub(super) fn exit(mut self, from: i32, name: &str, to: i32, keys: &str) -> Self {
        let exit = format!("{name}: {{roomid: {to}, {keys}}}");
        self.exits.entry(room_path(from)).or_default().push(exit);
        self.room(from, "").room(to, "")
    }

    pub(super) fn join(self, west: i32, east: i32) -> Self {
        self.exit(west, "east", east, "").exit(east, "west", west, "")
    }

    /// The Wood's settings.
    pub(super) fn zone(self, keys: &str) -> Self {
        self.add("rooms/wood/zone-config.yaml".into(), "name: Wood".into(), keys)
    }

    pub(super) fn rules(self, keys: &str) -> Self {
        self.add("config-overrides.yaml".into(), "world.name: Test".into(), keys)
    }

    pub(super) fn mob(self, id: i32, name: &str, character: &str, keys: &str) -> Self {
        let race = if character.contains("raceid") { "" } else { "raceid: 2," };
        let first = format!("mobid: {id}, character: {{name: {name}, {race} {character}}}");
        self.add(format!("mobs/{id}-it.yaml"), first, keys)
    }

    pub(super) fn item(self, id: i32, name: &str, keys: &str) -> Self {
        self.named("item", id, name, keys)
    }

    pub(super) fn buff(self, id: i32, name: &str, keys: &str) -> Self {
        self.named("buff", id, name, keys)
    }

    pub(super) fn race(self, id: i32, name: &str, keys: &str) -> Self {
        self.named("race", id, name, keys)
    }

    /// A quest with the steps `start`, `middle` and `end`.
    pub(super) fn quest(self, id: i32, name: &str, keys: &str) -> Self {
        let steps = "steps: [{id: start, hint: Begin.}, {id: middle, hint: Go on.}, {id: end}]";
        self.named("quest", id, name, &format!("{steps}, {keys}"))
    }

    /// `kind` is `room`, `mob`, `item` or `buff`.
    pub(super) fn script(self, kind: &str, id: i32, source: &str) -> Self {
        let path = match kind {
            "room" => room_path(id).replace(".yaml", ".js"),
            "mob" => format!("mobs/scripts/{id}-it.js"),
            _ => format!("{kind}s/{id}-it.js"),
        };
        self.file(&path, source)
    }

    pub(super) fn file(mut self, path: &str, source: &str) -> Self {
        self.scripts.insert(path.to_owned(), source.to_owned());
        self
    }

    pub(super) fn without_scripts(self) -> Self {
        Self { scripts: BTreeMap::new(), ..self }
    }

    pub(super) fn files(&self) -> WorldFiles {
        let yaml = self.keys.iter().map(|(path, keys)| {
            let exits = self.exits.get(path).map(|it| format!("exits: {{{}}}", it.join(", ")));
            let keys: Vec<&str> = keys.iter().chain(&exits).map(String::as_str).collect();
            (path.clone(), format!("{{{}}}", keys.join(", ")))
        });
        yaml.chain(self.scripts.clone()).collect()
    }

    /// Ash, an admin of level 1, in room 1.
    pub(super) fn play(&self) -> Play {
        self.seeded(0)
    }

    pub(super) fn seeded(&self, seed: u64) -> Play {
        Play::world(self.files(), at(1, 1, seed))
    }

    /// The percentage of 400 seeds in which `happens`.
    pub(super) fn percent(&self, happens: impl Fn(&mut Play) -> bool) -> usize {
        (0..400).filter(|&seed| happens(&mut self.seeded(seed))).count() / 4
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
pub(super) fn assert_within(value: usize, range: RangeInclusive<usize>) {
    assert!(range.contains(&value), "{value} is outside {range:?}");
}

pub(super) fn ids(items: &[ItemId]) -> Vec<i32> {
    items.iter().map(|item| item.0).collect()
}

impl Play {
    pub(super) fn here(&self) -> i32 {
        self.state().room.0
    }

    pub(super) fn pack(&self) -> Vec<i32> {
        ids(&self.state().items)
    }

    pub(super) fn buffs(&self) -> Vec<i32> {
        self.state().buffs.iter().map(|buff| buff.0).collect()
    }

    /// How many mobs are in each of the rooms 1 to `N`.
    pub(super) fn census<const N: usize>(&self) -> [usize; N] {
        std::array::from_fn(|at| self.room(at as i32 + 1).mobs.len())
    }

    /// Turns on an option of the current character's, in a world with [`OPTIONS`].
    pub(super) fn turn_on(&mut self, option: &str) -> &mut Self {
        self.run(&format!("option {option} on"));
        self
    }

    /// Puts new items in the pack.
    pub(super) fn obtain(&mut self, items: &[i32]) -> &mut Self {
        for item in items {
            self.run(&format!("spawn item {item}\nget !{item}"));
        }
        self
    }

    /// Wields a weapon that kills whatever it hits.
    pub(super) fn arm(&mut self) {
        if !ids(&self.state().worn).contains(&99) {
            self.obtain(&[99]).run("wield doom");
        }
    }

    /// Fights until the fight is over, and gives what was seen.
    #[track_caller]
    pub(super) fn slay(&mut self, mob: &str) -> String {
        self.arm();
        self.expect(&format!("attack {mob}"), "You attack");
        self.until("/wait", |it| !it.fighting)
    }

    /// Has a new character join Ash's party, and goes back to Ash.
    pub(super) fn recruit(&mut self, name: &str) {
        self.run(&format!("/as {name}\n/as Ash\nparty invite {name}"));
        self.expect(&format!("/as {name}\nparty accept\n/as Ash"), "You join the party");
    }

    #[track_caller]
    pub(super) fn reload(&mut self, world: &World) -> String {
        *self.files.borrow_mut() = world.files();
        let seen = self.run("reload");
        assert!(seen.contains("has been reloaded"), "{seen}");
        seen
    }
}
