//! Room files and zone settings.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Door, MutatorEntry, values::*, words::*};
use crate::{
    BuffId, Interval, ItemId, MobId, QuestToken, RoomId, Skill, Slot,
    yaml::{Entries, Field, List, never_nested},
};

/// `zone-config.yaml`, or the `zoneconfig` block that older worlds keep in one of a zone's rooms.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Zone {
    /// The name that its rooms give as their `zone`. Default: that of the rooms in its folder.
    #[schemars(extend("x-refers-to" = "zone"))]
    pub name: Field<String>,
    /// Its root room.
    pub roomid: Field<RoomId>,
    /// How often the zone resets, as a duration. With this, spawns come back only at a reset, and
    /// `respawnrate` is not used.
    pub reset: Field<Parsed<Interval>>,
    /// When a reset that is due happens: `always` (the default), at once; or `empty`, when no player
    /// is in the zone. With `start` and no `reset`, the zone resets only when the server starts.
    pub resetwhen: Field<ResetWhen>,
    /// What players in the zone see at a reset.
    pub resetmessage: Field<String>,
    /// Keeps out everyone but admins and the zone's builders, and keeps in all that is made there.
    pub closed: Field<bool>,
    /// What N means in the mob command `callforhelp N:name:text`: `range` (the default), a distance
    /// in rooms; or `count`, a number of helpers.
    pub callforhelp: Field<CallForHelp>,
    /// The levels for its mobs, in place of their own.
    pub autoscale: Field<LevelRange>,
    /// Lines shown now and then in those of its rooms that have none.
    pub idlemessages: List<String>,
    /// The biome of those of its rooms that have none.
    #[schemars(extend("x-refers-to" = "biome"))]
    pub defaultbiome: Field<String>,
    /// Mutators that act on each of its rooms.
    pub mutators: List<MutatorEntry>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ResetWhen {
    Always,
    Empty,
    Start,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum CallForHelp {
    Range,
    Count,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct LevelRange {
    /// The lowest level.
    pub minimum: Field<Level>,
    /// The highest level.
    pub maximum: Field<Level>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["roomid", "zone", "title", "description"]))]
pub(crate) struct Room {
    /// This room's id: any whole number but 0 that no other room has.
    pub roomid: Field<RoomId>,
    /// The name of the zone that it is in.
    #[schemars(extend("x-refers-to" = "zone"))]
    pub zone: Field<String>,
    /// Its name, shown above the description.
    pub title: Field<String>,
    /// What a player sees here. It may hold `<ansi fg="COLOUR">` markup.
    pub description: Field<String>,
    /// The ways out, each under the name that players type. An exit is one-way.
    #[schemars(with = "Entries<ExitName, Exit>")]
    #[serde(deserialize_with = "never_nested")]
    pub exits: Entries<String, Exit>,
    /// Words to `look` at, each with its text. `:other` repeats the text of another noun.
    #[serde(deserialize_with = "never_nested")]
    pub nouns: Entries<String, String>,
    /// Lines shown now and then. If the first is a room's id, that room's are used.
    #[serde(deserialize_with = "never_nested")]
    #[schemars(extend("x-refers-to" = "room-or-text"))]
    pub idlemessages: List<String>,
    /// The mobs, items and gold that appear here and come back.
    #[serde(deserialize_with = "never_nested")]
    pub spawninfo: List<SpawnEntry>,
    /// Items that are on the floor once, and never renewed.
    pub items: List<ItemEntry>,
    /// Gold that is on the floor once, and never renewed.
    pub gold: Field<Amount>,
    /// Items that `search` finds. They return at a reset.
    pub stash: List<StashEntry>,
    /// The skills that are taught here.
    pub skilltraining: Entries<Skill, TrainingRange>,
    /// No mob wanders, chases or answers a call into this room.
    pub nomobs: Field<bool>,
    /// Nobody can fight, steal or be harmed by another here, even from next door.
    pub peaceful: Field<bool>,
    /// No shout, tell, party talk, broadcast or call for help goes in or out.
    pub soundproof: Field<bool>,
    /// No spell can be cast here, by anyone or from any item.
    pub nomagic: Field<bool>,
    /// No tracks can be read here.
    pub notrack: Field<bool>,
    /// No portal leads in or out. Scripts and staff still move players.
    pub noteleport: Field<bool>,
    /// The sun does not reach it: it is lit at any hour, unless it or its biome is dark.
    pub indoors: Field<bool>,
    /// Dark at any hour, whatever its biome.
    pub dark: Field<bool>,
    /// Bright at any hour, whatever its biome.
    pub lit: Field<bool>,
    /// No player walks in while this many are here. Default: no limit.
    pub maxplayers: Field<Within<u16, 0, 10_000>>,
    /// The zone's settings, in a world that has no `zone-config.yaml` for them.
    pub zoneconfig: Field<Zone>,
    /// Its terrain, which decides its light. Default: its zone's `defaultbiome`.
    #[schemars(extend("x-refers-to" = "biome"))]
    pub biome: Field<String>,
    /// The character that stands for it on a map. Default: its biome's.
    pub mapsymbol: Field<String>,
    /// What a map's legend calls its symbol.
    pub maplegend: Field<String>,
    /// Chests and the like, each under the name that players type.
    pub containers: Entries<String, Container>,
    /// The mutators that act on it.
    pub mutators: List<MutatorEntry>,
    /// Labels for scripts. `bank`, `storage`, `character` and `pvp` are the same as the keys below.
    pub tags: List<String>,
    /// `bank` works here.
    pub isbank: Field<bool>,
    /// `storage` works here.
    pub isstorage: Field<bool>,
    /// `character` works here.
    pub ischaracterroom: Field<bool>,
    /// Players may fight each other here.
    pub pvp: Field<bool>,
    /// Signs that are always here.
    pub sign: List<Sign>,
    /// `mapx`, `mapy` and `mapz` place it on the map, whatever its exits say.
    pub hascoordinates: Field<bool>,
    /// Its place on the map, growing to the east.
    pub mapx: Field<Modifier>,
    /// Its place on the map, growing to the south.
    pub mapy: Field<Modifier>,
    /// Its floor on the map.
    pub mapz: Field<Modifier>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Container {
    /// Its lock.
    pub lock: Field<Lock>,
    /// Items that are in it once, and never renewed.
    pub items: List<ItemEntry>,
    /// Gold that is in it once, and never renewed.
    pub gold: Field<Amount>,
    /// The items that `use` makes, each with a list of the items that it takes from inside.
    pub recipes: Entries<ItemId, Vec<Field<ItemId>>>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Sign {
    /// What it says.
    pub displaytext: Field<String>,
    /// A sign with a user's id here is that user's own, and is left out.
    pub visibleuserid: Field<Amount>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["roomid"]))]
pub(crate) struct Exit {
    /// The room that it leads to. 0 is the start room.
    pub roomid: Field<RoomId>,
    /// Not listed until found, but usable by anyone who knows its name.
    pub secret: Field<bool>,
    /// The direction of an exit that is not named for one. It may end in `-x2`, `-x3`, `-gap`,
    /// `-gap2` or `-gap3`.
    pub mapdirection: Field<Parsed<MapDirection>>,
    /// Shown to whoever takes it.
    pub exitmessage: Field<String>,
    /// Shown to whoever finds it.
    pub foundmessage: Field<String>,
    /// It takes a key or lockpicks; or with `sequence: SEARCH`, the exit is neither listed nor usable until it is found.
    pub lock: Field<Lock>,
    /// A door, which is also on the way back: `{name: gate, state: locked, key: 20}`.
    pub door: Field<Door>,
    /// What a player sees on looking this way.
    pub description: Field<String>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Lock {
    /// How many pins it has to pick; or for a search, how hard the exit is to find (default 10).
    pub difficulty: Field<Difficulty>,
    /// `SEARCH`: a search opens it.
    pub sequence: Field<Sequence>,
    /// How long it stays unlocked. Default `1 hour`.
    pub relockinterval: Field<Parsed<Interval>>,
    /// Buffs for whoever fumbles a pin.
    pub trapbuffids: List<BuffId>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Sequence {
    Search,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct SpawnEntry {
    /// The mob that appears.
    pub mobid: Field<MobId>,
    /// The item that appears, in an entry with no mob.
    pub itemid: Field<ItemId>,
    /// The gold that appears, in an entry with no mob.
    pub gold: Field<Amount>,
    /// How many copies: `2`, or a range such as `2-3`. Default 1.
    pub count: Field<Parsed<Count>>,
    /// The percent chance, rolled for each copy. Default 100.
    pub chance: Field<Percent>,
    /// It spawns only while fewer than this many of its mob or item are in play anywhere. What
    /// offline players hold does not count.
    pub max: Field<Max>,
    /// Loot tables to roll: for the mob to carry, to fill the item if that is a bag, or with
    /// neither, for the floor or the container.
    #[schemars(extend("x-refers-to" = "loot table"))]
    pub loot: List<String>,
    /// Items that the mob carries as well as its own.
    pub items: List<ItemEntry>,
    /// What the mob wears, by slot, in place of its own gear in those slots.
    pub equipment: Entries<Slot, ItemEntry>,
    /// How soon it comes back in a zone with no `reset`. Default `15 real minutes`.
    pub respawnrate: Field<Parsed<Interval>>,
    /// Shown when a copy arrives.
    pub message: Field<String>,
    /// A fixed level for the mob, even in an autoscaled zone.
    pub level: Field<Level>,
    /// Added to an autoscaled level.
    pub levelmod: Field<Within<i32, -1000, 1000>>,
    /// Makes the mob attack players on sight.
    pub forcehostile: Field<bool>,
    /// Replaces the mob's own `maxwander`, unless it is 0.
    pub maxwander: Field<Wander>,
    /// Replaces the mob's own name.
    pub name: Field<String>,
    /// Picks a variant of the mob's script.
    pub scripttag: Field<String>,
    /// Replace the mob's own idle commands.
    #[schemars(extend("x-refers-to" = "commands"))]
    pub idlecommands: List<String>,
    /// Replace the mob's own permanent buffs.
    pub buffids: List<BuffId>,
    /// Replace the mob's own quest flags.
    pub questflags: List<Parsed<QuestToken>>,
    /// What the item holds, if it is a bag, in place of its own `contents`.
    pub contents: List<ItemEntry>,
    /// The container of this room that the item or gold appears in.
    pub container: Field<String>,
}

/// One copy of an item, on a floor or on a mob.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct ItemEntry {
    /// The item.
    pub itemid: Field<ItemId>,
    /// The percent chance that it is there at all. Default 100.
    pub chance: Field<Percent>,
    /// It is there only while fewer than this many of the item are in play anywhere. What offline
    /// players hold does not count.
    pub max: Field<Max>,
    /// Loot tables, each of which is rolled once to fill it, if it is a bag.
    #[schemars(extend("x-refers-to" = "loot table"))]
    pub loot: List<String>,
    /// The charges that it has left. Default: all.
    pub uses: Field<Amount>,
    /// What is written on it.
    pub blob: Field<String>,
    /// Once worn, it never comes off and never drops.
    pub canneverberemoved: Field<bool>,
    /// What it holds, if it is a bag, in place of the item's own `contents`.
    pub contents: List<ItemEntry>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["itemid"]))]
pub(crate) struct StashEntry {
    /// The hidden item.
    pub itemid: Field<ItemId>,
    /// The search skill that finds it. Default 2.
    pub difficulty: Field<Difficulty>,
    /// The percent chance that it is there. Default 100.
    pub chance: Field<Percent>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct TrainingRange {
    /// The lowest level taught here. Default 1.
    pub min: Field<SkillLevel>,
    /// The highest level taught here. Default: the skill's highest.
    pub max: Field<SkillLevel>,
}
