//! Keys that turn up in GoMud worlds and are not in our formats. To support one, move it from here
//! to its format.

use crate::yaml::{
    Foreign,
    Treatment::{self, Harmless, Ignored, Saved, Unsupported},
};

/// What GoMud saves about one copy of an item, beyond what a builder would write.
const ITEM_STATE: &[&str] =
    &["adjectives", "enchantments", "lastusedround", "overrides", "stashedby", "uncursed"];

const fn keys(section: &'static str, treatment: Treatment, keys: &'static [&str]) -> Foreign {
    Foreign { section, keys, treatment }
}

#[rustfmt::skip]
pub(crate) const FOREIGN: &[Foreign] = &[
    keys("Zone", Unsupported, &["musicfile"]),
    keys("Room", Unsupported, &["longtermdatastore", "musicfile"]),
    keys("Container", Harmless, &["despawnround"]),
    keys("Sign", Harmless, &["expires"]),
    keys("MutatorEntry", Harmless, &["despawnedround", "spawnedround"]),
    keys("Room", Ignored("GoMud's key for a bank is `isbank`"), &["hasbank"]),
    keys("Room", Ignored("give a mob here a `shop` instead"), &["storesold"]),
    keys("Exit", Ignored("remove it: `roomid` is enough to lead into another zone"), &["zone"]),
    keys("Lock", Harmless, &["lockid"]),
    keys("SpawnEntry", Ignored("the key that works is `count`"), &["maxcount"]),
    keys("ItemEntry", Unsupported, ITEM_STATE),
    keys("StashEntry", Unsupported, ITEM_STATE),
    keys("StashEntry", Unsupported, &["blob", "uses"]),
    keys("Mob", Ignored("remove it: home is the room whose `spawninfo` has the mob"), &["homeroomid"]),
    keys("Mob", Ignored("it works in an entry of a room's `spawninfo`"), &["chance", "count", "respawnrate"]),
    keys("Mob", Ignored("it works under `character`; indent it there"), &[
        "alignment", "description", "equipment", "gold", "items", "level", "name", "raceid", "shop",
        "skills", "stats",
    ]),
    keys("Character", Ignored("it works at the top of the file, beside `character`"), &[
        "damage", "defense", "hitchance", "loot", "max", "xp",
    ]),
    keys("Character", Harmless, &["buffs", "created", "experience", "roomid", "zone"]),
    keys("Character", Saved("it works at the top of the file, beside `character`"), &["health", "mana"]),
    keys("ShopEntry", Harmless, &["quantity"]),
    keys("Item", Ignored("put the words in `description`"), &["readtext"]),
    keys("QuestReward", Ignored("the key that works is `itemid`"), &["item_id"]),
    keys("Biome", Harmless, &["burns", "color", "requireditemid", "symboloverrides", "usesitem"]),
    keys("Calendar", Harmless, &["dusk_hours", "moon_count", "sun_count", "zodiac"]),
    keys("Pet", Harmless, &["food", "items", "lastmealround", "name", "namestyle"]),
    keys("Profession", Harmless, &["description"]),
    keys("Keywords", Harmless, &["help"]),
    keys("Palette", Harmless, &["color8"]),
];
