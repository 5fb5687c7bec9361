//! An item's file.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{FOUNTAIN, ItemEntry, Lid, Liquid, Sips, SpellTarget, values::*, words::*};
use crate::{
    BuffId, Dice, Interval, ItemId, QuestToken, Slot,
    yaml::{Entries, Field, List},
};

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["itemid", "name"]))]
pub(crate) struct Item {
    /// This item's id, which no other item has.
    pub itemid: Field<ItemId>,
    /// What players see and type.
    pub name: Field<String>,
    /// A short name. Default: `name`.
    pub namesimple: Field<String>,
    /// What a player sees on looking at it.
    pub description: Field<String>,
    /// A slot, where it is then worn; `food`, which is eaten; `drink` or `potion`, which are drunk;
    /// `consumable`, which is used; `light`, `fountain`, `wand` or `staff`; or a label.
    #[schemars(with = "Field<ItemType>")]
    pub r#type: Field<String>,
    /// `edible`, `drinkable` or `usable`, which overrule `type`; `consumable`, which can be used up
    /// whatever the type; or a label.
    #[schemars(with = "Field<ItemSubtype>")]
    pub subtype: Field<String>,
    /// Where it is worn, whatever its type: a slot, or a list of those that it fits.
    pub wearslot: List<Slot>,
    /// In gold. If below 1, it is worked out from damage, defence, modifiers and buffs.
    pub value: Field<Price>,
    /// Its charges. Default: one use.
    pub uses: Field<Amount>,
    /// Buffs for whoever eats, drinks or uses it.
    pub buffids: List<BuffId>,
    /// Buffs while it is worn.
    pub wornbuffids: List<BuffId>,
    /// What it does as a weapon.
    pub damage: Field<DamageBlock>,
    /// How many hands it takes. Default 1 for a weapon.
    pub hands: Field<Within<i32, 0, 10>>,
    /// Points of defence.
    pub damagereduction: Field<Modifier>,
    /// Modifiers while it is worn.
    #[schemars(with = "Entries<ModifierName, Modifier>")]
    pub statmods: Entries<String, Modifier>,
    /// It cannot be taken off.
    pub cursed: Field<bool>,
    /// A quest step, such as `9-found`, granted on gaining it. No merchant will buy it.
    pub questtoken: Field<Parsed<QuestToken>>,
    /// Shown in place of `name`: `:PATTERN` colours the name, and in other text `{N}` starts colour N.
    pub displayname: Field<String>,
    /// The percent chance that, in the off hand, it breaks when its bearer is hit.
    pub breakchance: Field<Percent>,
    /// The rounds that pass before each attack with it.
    pub waitrounds: Field<Within<u32, 0, 1000>>,
    /// The lock that it opens: a room's id, a dash, and an exit or container, as in `12-north`.
    #[schemars(extend("x-refers-to" = "room"))]
    pub keylockid: Field<String>,
    /// Loot tables, each of which is rolled once to fill a new one. It needs a `capacity`.
    #[schemars(extend("x-refers-to" = "loot table"))]
    pub loot: List<String>,
    /// The most copies in the world at once, counting those of offline players. Spawns and drops
    /// wait while it is reached.
    pub max: Field<Max>,
    /// Any word, for scripts.
    pub element: Field<String>,
    /// Makes it a bag that holds this many items, up to 100.
    pub capacity: Field<Within<u32, 0, 100>>,
    /// What a new one holds, if it is a bag.
    pub contents: List<ItemEntry>,
    /// Lets a bag be closed and locked.
    pub lid: Field<Lid>,
    /// It cannot be picked up, as with a chest. Default: if its `type` is `fountain`.
    pub fixed: Field<bool>,
    /// Makes it money: whoever picks it up gets this much gold in its place.
    pub gold: Field<Amount>,
    /// It lights the room while it is worn, held or lying there. Default: if it has `fuel`, or its
    /// `type` is `light`.
    pub light: Field<bool>,
    /// How long its light burns. Default: for ever.
    pub fuel: Field<Parsed<Interval>>,
    /// How many sips of a liquid it holds. -1, the default for a `fountain`, never runs dry.
    pub sips: Field<Sips>,
    /// What a new copy is filled with. Without it, a vessel starts empty.
    pub liquid: Field<Liquid>,
    /// The spells that each use casts, by `spellid`.
    #[schemars(extend("x-refers-to" = "spell"))]
    pub spells: List<String>,
    /// The level at which its spells are cast. Default: that of whoever uses it.
    pub spelllevel: Field<Level>,
    /// Whom its spells are for. Default: `self` if it is eaten or drunk, `room` for a `staff`, and
    /// otherwise `chosen`.
    pub spelltarget: Field<SpellTarget>,
    /// It can be used only while it is worn or held.
    pub mustbeworn: Field<bool>,
    /// It stays after its last use, or when its fuel runs out.
    pub keepwhenspent: Field<bool>,
}

impl Item {
    pub(crate) fn is_fixed(&self) -> bool {
        self.fixed.or(self.r#type.get().is_some_and(|it| it.trim().eq_ignore_ascii_case(FOUNTAIN)))
    }
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct DamageBlock {
    /// `2d6+1` rolls two six-sided dice and adds 1. `3@1d4` is three attacks of `1d4`.
    pub diceroll: Field<Parsed<Dice>>,
    /// Buffs for the victim of a critical hit.
    pub critbuffids: List<BuffId>,
    /// With no `diceroll`: the number of attacks.
    pub attacks: Field<Within<i32, 0, 100>>,
    /// With no `diceroll`: the number of dice.
    pub dicecount: Field<Within<i32, 0, 1000>>,
    /// With no `diceroll`: the sides of each die.
    pub sidecount: Field<Within<i32, 0, 100_000>>,
    /// With no `diceroll`: what is added to the roll.
    pub bonusdamage: Field<Modifier>,
}
