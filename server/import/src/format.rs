//! GoMud's files of users and rooms: the keys that are carried over, of every generation.
//!
//! They can be serialized only so that [`crate::unread`] can find the keys that are not here.

use std::collections::BTreeMap;

use chitter_content::{BuffId, ItemId, MobId, QuestId, RaceId, RoomId, StatMods};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use time::{OffsetDateTime, format_description::well_known::Rfc3339};

macro_rules! formats {
    ($($(#[$doc:meta])* $name:ident { $($(#[$note:meta])* $key:ident: $kind:ty,)* })*) => {$(
        $(#[$doc])*
        #[derive(Default, Serialize, Deserialize)]
        #[serde(default)]
        pub(crate) struct $name {
            $($(#[$note])* pub(crate) $key: $kind,)*
        }
    )*};
}

formats! {
    User {
        userid: i64,
        username: String,
        password: String,
        role: String,
        joined: String,
        macros: BTreeMap<String, String>,
        aliases: BTreeMap<String, String>,
        configoptions: BTreeMap<String, Value>,
        screenreader: bool,
        muted: bool,
        deafened: bool,
        itemstorage: Storage,
        inbox: Vec<Letter>,
        character: Option<Character>,
    }
    Storage {
        items: Vec<Item>,
    }
    Letter {
        fromname: String,
        message: String,
        /// The mail module's name for `message`.
        body: String,
        item: Option<Item>,
        gold: i64,
        read: bool,
    }
    Character {
        name: String,
        description: String,
        roomid: i64,
        roomidonreset: Option<RoomId>,
        raceid: Option<RaceId>,
        formraceid: Option<RaceId>,
        stats: BTreeMap<String, Stat>,
        #[serde(deserialize_with = "clamped")]
        level: i32,
        experience: i64,
        #[serde(deserialize_with = "clamped")]
        trainingpoints: i32,
        #[serde(deserialize_with = "clamped")]
        statpoints: i32,
        #[serde(deserialize_with = "clamped")]
        health: i32,
        #[serde(deserialize_with = "clamped")]
        mana: i32,
        #[serde(deserialize_with = "clamped")]
        alignment: i32,
        gold: i64,
        bank: i64,
        spellbook: BTreeMap<String, i32>,
        skills: BTreeMap<String, i32>,
        items: Vec<Item>,
        equipment: BTreeMap<String, Item>,
        buffs: Buffs,
        settings: BTreeMap<String, String>,
        questprogress: BTreeMap<QuestId, String>,
        keyring: BTreeMap<String, String>,
        kd: Tallies,
        miscdata: BTreeMap<String, Value>,
        #[serde(deserialize_with = "clamped")]
        extralives: i32,
        mobmastery: Mastery,
        pet: Pet,
        /// The visited rooms, by zone and then by block of 64 rooms. Each block has a bit for each
        /// room, in hexadecimal.
        zonesvisited: BTreeMap<String, BTreeMap<String, String>>,
    }
    Stat {
        #[serde(deserialize_with = "clamped")]
        training: i32,
    }
    Buffs {
        list: Vec<Buff>,
    }
    Buff {
        buffid: i32,
        permabuff: bool,
        roundcounter: u64,
        #[serde(deserialize_with = "clamped")]
        triggersleft: i32,
    }
    Tallies {
        kills: BTreeMap<MobId, u32>,
        totaldeaths: u32,
        totalpvpkills: u32,
    }
    Mastery {
        tame: BTreeMap<MobId, i32>,
    }
    Pet {
        r#type: String,
        name: String,
        level: i32,
        food: i32,
        missingcountdown: i32,
        items: Vec<Item>,
    }
    Item {
        itemid: Option<ItemId>,
        #[serde(deserialize_with = "clamped")]
        uses: i32,
        blob: String,
        uncursed: bool,
        canneverberemoved: bool,
        enchantments: u32,
        overrides: Option<Definition>,
        /// This field and the next are for an item in a room's stash.
        stashedby: i64,
        difficulty: i32,
    }
    /// A whole definition, which stands in for the item's own.
    Definition {
        name: String,
        displayname: String,
        description: String,
        cursed: bool,
        damage: Damage,
        damagereduction: i32,
        statmods: StatMods,
        r#type: String,
        subtype: String,
        value: i64,
        hands: i32,
        buffids: Vec<BuffId>,
        wornbuffids: Vec<BuffId>,
        waitrounds: u32,
        breakchance: u32,
        keylockid: String,
    }
    Damage {
        diceroll: String,
        attacks: i32,
        dicecount: i32,
        sidecount: i32,
        bonusdamage: i32,
        critbuffids: Vec<BuffId>,
    }
    /// What play has changed in a room. A key that is left out is as in the room's own file.
    Room {
        roomid: Option<RoomId>,
        items: Option<Vec<Item>>,
        stash: Option<Vec<Item>>,
        gold: Option<i64>,
        containers: BTreeMap<String, Container>,
        sign: Vec<Sign>,
        /// Another spelling of `sign`.
        signs: Vec<Sign>,
        longtermdatastore: BTreeMap<String, Value>,
    }
    Container {
        items: Vec<Item>,
        gold: i64,
    }
    Sign {
        visibleuserid: i64,
        displaytext: String,
        expires: String,
    }
}

/// GoMud's numbers have 64 bits, and a script can make any of them huge.
fn clamped<'de, D: Deserializer<'de>>(written: D) -> Result<i32, D::Error> {
    Ok(i64::deserialize(written)?.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
}

/// A moment in Unix milliseconds, or 0 if it cannot be read.
pub(crate) fn millis(moment: &str) -> i64 {
    let moment = OffsetDateTime::parse(moment, &Rfc3339);
    moment.map_or(0, |it| it.unix_timestamp() * 1000 + i64::from(it.millisecond()))
}
