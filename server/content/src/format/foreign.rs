//! Keys that turn up in GoMud worlds and are not in our formats. To support one, move it from here
//! to its format.

use crate::yaml::{
    Foreign,
    Treatment::{self, Harmless, Ignored, Unsupported},
};

/// GoMud's skills, less those in [`crate::Skill`].
pub(crate) const OTHER_SKILLS: &[&str] = &[
    "brawling",
    "cast",
    "enchant",
    "inspect",
    "map",
    "peep",
    "portal",
    "protection",
    "scribe",
    "skulduggery",
    "tame",
    "track",
    "trading",
];

/// What GoMud saves about one copy of an item.
const ITEM_STATE: &[&str] = &[
    "adjectives",
    "blob",
    "canneverberemoved",
    "enchantments",
    "lastusedround",
    "overrides",
    "stashedby",
    "uncursed",
    "uses",
];

const fn keys(section: &'static str, treatment: Treatment, keys: &'static [&str]) -> Foreign {
    Foreign { section, keys, treatment }
}

#[rustfmt::skip]
pub(crate) const FOREIGN: &[Foreign] = &[
    keys("Zone", Unsupported, &["defaultbiome", "musicfile", "mutators"]),
    keys("Room", Unsupported, &[
        "biome", "containers", "hascoordinates", "isbank", "ischaracterroom", "isstorage",
        "longtermdatastore", "maplegend", "mapsymbol", "mapx", "mapy", "mapz", "musicfile",
        "mutators", "pvp", "sign", "tags",
    ]),
    keys("Room", Ignored("GoMud's key for a bank is `isbank`"), &["hasbank"]),
    keys("Room", Ignored("give a mob here a `shop` instead"), &["storesold"]),
    keys("Exit", Ignored("remove it: `roomid` is enough to lead into another zone"), &["zone"]),
    keys("Lock", Harmless, &["lockid"]),
    keys("Lock", Unsupported, &["relockinterval", "trapbuffids"]),
    keys("SpawnEntry", Unsupported, &["questflags"]),
    keys("SpawnEntry", Ignored("the key that works is `count`"), &["maxcount"]),
    keys("ItemEntry", Unsupported, ITEM_STATE),
    keys("StashEntry", Unsupported, ITEM_STATE),
    keys("Skill", Unsupported, OTHER_SKILLS),
    keys("Slot", Ignored("the slot that works is `gloves`"), &["hands"]),
    keys("Mob", Unsupported, &["angrycommands", "elitechance", "questflags"]),
    keys("Mob", Ignored("remove it: home is the room whose `spawninfo` has the mob"), &["homeroomid"]),
    keys("Mob", Ignored("it works in an entry of a room's `spawninfo`"), &["chance", "count", "respawnrate"]),
    keys("Mob", Ignored("it works under `character`; indent it there"), &[
        "alignment", "description", "equipment", "gold", "items", "level", "name", "raceid", "shop",
        "skills", "stats",
    ]),
    keys("Character", Harmless, &["buffs", "experience", "health", "mana", "roomid", "zone"]),
    keys("Character", Unsupported, &["adjectives", "spellbook"]),
    keys("MobStat", Ignored("the key that works is `training`; `base` comes from the race"), &["base"]),
    keys("ShopEntry", Harmless, &["quantity"]),
    keys("Item", Harmless, &["element"]),
    keys("Item", Unsupported, &["breakchance", "displayname", "keylockid", "waitrounds"]),
    keys("Item", Ignored("put the words in `description`"), &["readtext"]),
    keys("Race", Unsupported, &["angrycommands", "knowsfirstaid", "tameable"]),
    keys("QuestReward", Ignored("the key that works is `itemid`"), &["item_id"]),
    keys("Palette", Harmless, &["color8"]),
];
