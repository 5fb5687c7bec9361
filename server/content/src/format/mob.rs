//! Mob files and race files.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{DamageBlock, ItemEntry, values::*};
use crate::{
    BuffId, Interval, ItemId, MobId, QuestToken, RaceId, Skill, Slot, Stat,
    yaml::{Entries, Field, List},
};

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["mobid", "character"]))]
pub(crate) struct Mob {
    /// This mob's id, which no other mob has.
    pub mobid: Field<MobId>,
    /// A note of where it belongs. In play it belongs to the zone that spawns it.
    #[schemars(extend("x-refers-to" = "zone"))]
    pub zone: Field<String>,
    /// It attacks players on sight.
    pub hostile: Field<bool>,
    /// The percent chance each round that it uses an idle or combat command. Default 10.
    pub activitylevel: Field<Percent>,
    /// The percent chance for each worn item to drop. Carried items and gold always do.
    pub itemdropchance: Field<Percent>,
    /// Steps from home before it heads back. 0 stays, and -1 has no limit.
    pub maxwander: Field<Wander>,
    /// Names that it shares with its allies.
    pub groups: List<String>,
    /// Groups and races that it attacks. `*` is every other mob.
    pub hates: List<String>,
    /// Picked at random in peace. `;` chains commands, and `''` makes the others rarer.
    #[schemars(extend("x-refers-to" = "commands"))]
    pub idlecommands: List<String>,
    /// Picked at random in a fight. `;` chains commands, and `''` makes the others rarer.
    #[schemars(extend("x-refers-to" = "commands"))]
    pub combatcommands: List<String>,
    /// Words that players can `ask` it about, each with its answer.
    pub topics: Entries<String, String>,
    /// The command that it runs before it hands back a gift that its script did not take.
    #[schemars(extend("x-refers-to" = "commands"))]
    pub giftrefusal: Field<String>,
    /// Picks the variant of its script whose file name ends in `-TAG.js`.
    pub scripttag: Field<String>,
    /// Its permanent buffs.
    pub buffids: List<BuffId>,
    /// Replaces the XP threshold that kill XP is worked out from. A kill is worth about a ninetieth
    /// of it.
    pub experiencereward: Field<Experience>,
    /// One is picked when it goes after someone who shot it. Default: its race's.
    #[schemars(extend("x-refers-to" = "commands"))]
    pub angrycommands: List<String>,
    /// Quest steps. It is marked for a player who is at one of them, or could start there.
    pub questflags: List<Parsed<QuestToken>>,
    /// The percent chance that it spawns as an elite, a fifth higher in level.
    pub elitechance: Field<Percent>,
    /// The most of it in the world at once. Spawns wait while it is reached.
    pub max: Field<Max>,
    /// Loot tables, each of which is rolled once for what it carries.
    #[schemars(extend("x-refers-to" = "loot table"))]
    pub loot: List<String>,
    /// Its full health, whatever its level, stats and gear: a number, or dice rolled when it spawns.
    pub health: Field<Parsed<NumberOrDice>>,
    /// Its full mana, whatever its level, stats and gear.
    pub mana: Field<Within<i32, 0, 100_000_000>>,
    /// What each of its blows does before armour, whatever its stats and weapon: a number, or dice.
    /// `2@1d6` is two blows a round.
    pub damage: Field<Parsed<NumberOrDice>>,
    /// The percent chance that each of its blows lands, whoever it fights.
    pub hitchance: Field<Percent>,
    /// Its points of defence, whatever it wears. A blow loses up to that many percent.
    pub defense: Field<Within<i32, 0, 100>>,
    /// The XP that killing it is worth, whatever anyone's level.
    pub xp: Field<Experience>,
    /// Who it is, and what it has.
    pub character: Field<Character>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["name"]))]
pub(crate) struct Character {
    /// What players see and type.
    pub name: Field<String>,
    /// What a player sees on looking at it.
    pub description: Field<String>,
    /// Its race. Default: the world's start race.
    pub raceid: Field<RaceId>,
    /// Its level. Default 1.
    pub level: Field<Level>,
    /// From -100, evil, to 100, good. Default: its race's.
    pub alignment: Field<Alignment>,
    /// The gold that it carries.
    pub gold: Field<Amount>,
    /// The items that it carries.
    pub items: List<ItemEntry>,
    /// What it wears, by slot.
    pub equipment: Entries<Slot, ItemEntry>,
    /// Additions to its stats.
    pub stats: Entries<Stat, MobStat>,
    /// Its skills, each with a level.
    pub skills: Entries<Skill, SkillLevel>,
    /// The spells that it knows, each with how often it has cast it.
    #[schemars(extend("x-keys-refer-to" = "spell"))]
    pub spellbook: Entries<String, Modifier>,
    /// Labels that are shown beside its name.
    pub adjectives: List<String>,
    /// What it sells.
    pub shop: List<ShopEntry>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct MobStat {
    /// Added to the stat.
    pub training: Field<Modifier>,
    /// Does nothing: how a stat grows is up to the race.
    pub base: Field<Modifier>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct ShopEntry {
    /// The item for sale.
    pub itemid: Field<ItemId>,
    /// The buff for sale, in an entry with no item.
    pub buffid: Field<BuffId>,
    /// In gold. Default: the item's value, or 1000 for a buff. Below 0 is free.
    pub price: Field<Price>,
    /// The most in stock. Default: no limit.
    pub quantitymax: Field<Amount>,
    /// How often one more comes in. Default `6 hours`.
    pub restockrate: Field<Parsed<Interval>>,
    /// The mob for hire, in an entry with no item. Its default price is 250 a level.
    pub mobid: Field<MobId>,
    /// The pet for sale, in an entry with no item. Its default price is 10000.
    #[schemars(extend("x-refers-to" = "pet"))]
    pub pettype: Field<String>,
    /// An item that the buyer hands over as well as the price.
    pub tradeitemid: Field<ItemId>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["raceid", "name"]))]
pub(crate) struct Race {
    /// This race's id, which no other race has.
    pub raceid: Field<RaceId>,
    /// What it is called.
    pub name: Field<String>,
    /// A few words about it.
    pub description: Field<String>,
    /// How big its members are. Default `medium`.
    pub size: Field<Size>,
    /// How its stats grow.
    pub stats: Entries<Stat, RaceStat>,
    /// Its unarmed attack. Default `1d3`.
    pub damage: Field<DamageBlock>,
    /// What it strikes with when unarmed. Default `fists`.
    pub unarmedname: Field<String>,
    /// Multiplies the XP needed for each level. Default 1.
    pub tnlscale: Field<Parsed<Scale>>,
    /// From -100, evil, to 100, good.
    pub defaultalignment: Field<Alignment>,
    /// Slots that it lacks. A mob's gear for one is carried instead.
    pub disabledslots: List<Slot>,
    /// Permanent buffs for its members.
    pub buffids: List<BuffId>,
    /// A new player may choose it.
    pub selectable: Field<bool>,
    /// Its members can be tamed.
    pub tameable: Field<bool>,
    /// A charmed member helps its fallen master up.
    pub knowsfirstaid: Field<bool>,
    /// One is picked when a member goes after someone who shot it.
    #[schemars(extend("x-refers-to" = "commands"))]
    pub angrycommands: List<String>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Size {
    Small,
    Medium,
    Large,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct RaceStat {
    /// How fast the stat grows with level.
    pub base: Field<Within<i32, -1000, 1000>>,
}
