//! What is stored of players and mobs. The field names are a released format: add fields with
//! defaults, and never change a stored name.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use chitter_content::{BuffId, ItemId, MobId, QuestId, RaceId, RoomId, Skill, Slot, Stats, Ware};
use serde::{Deserialize, Serialize};

use super::{
    AccountData, CharacterSnapshot, Item, Opener, OwnBelongings, Pet, QuestLog, UserId, Value,
    is_default,
};

/// A player's character, or what a mob has in common with one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedActor {
    pub(crate) room: RoomId,
    #[serde(rename = "body")]
    pub(crate) vitals: Vitals,
    #[serde(rename = "estate")]
    pub(crate) durable: Durable,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedMob {
    pub(crate) origin: Origin,
    pub(crate) actor: SavedActor,
}

/// The part of an actor that may be stored a few seconds late.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Vitals {
    pub(crate) name: String,
    pub(crate) race: RaceId,
    pub(crate) health: i32,
    pub(crate) mana: i32,
    pub(crate) alignment: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) buffs: Vec<ActiveBuff>,
    /// The round until which each group of mobs holds a grudge against this player.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) grudges: BTreeMap<String, u64>,
    /// The round from which this player may search again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) next_search: u64,
    /// The rooms that this player has been in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) visited: BTreeSet<RoomId>,
    /// How many steps this mob has taken since it was home.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) strayed: i32,
    /// The race whose form the actor has borrowed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) form: Option<RaceId>,
    /// The round from which each skill may be used again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) cooldowns: BTreeMap<String, u64>,
    /// The player's recent events, the oldest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) history: VecDeque<Event>,
    /// The source of the private copy that the actor is in. The copy will be gone by the next
    /// login.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) copy_of: Option<RoomId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_elite: bool,
}

impl Vitals {
    pub(crate) fn new(name: String, race: RaceId, alignment: i32) -> Self {
        Self {
            name,
            race,
            health: 1,
            mana: 0,
            alignment,
            buffs: Vec::new(),
            grudges: BTreeMap::new(),
            next_search: 0,
            visited: BTreeSet::new(),
            strayed: 0,
            form: None,
            cooldowns: BTreeMap::new(),
            history: VecDeque::new(),
            copy_of: None,
            is_elite: false,
        }
    }
}

/// A line of a player's `history`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Event {
    /// When the event happened, in Unix milliseconds.
    pub(crate) at: u64,
    pub(crate) kind: String,
    /// The event's description, as markup.
    pub(crate) words: String,
}

/// The part of an actor that must be stored before anyone is told of a change to it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Durable {
    pub(crate) level: i32,
    pub(crate) xp: u64,
    pub(crate) gold: u64,
    pub(crate) pack: Vec<Item>,
    pub(crate) worn: BTreeMap<Slot, Item>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) training: Stats,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stat_points: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) training_points: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) skills: BTreeMap<Skill, i32>,
    /// The step reached in each quest.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) quests: BTreeMap<QuestId, String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) quest_log: Option<Box<QuestLog>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) finds: Vec<Find>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) kills: BTreeMap<MobId, u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) deaths: u32,
    /// Scripts' permanent data about the actor.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) data: BTreeMap<String, Value>,
    /// When each of the scripts' timers runs out, in Unix milliseconds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) timers: BTreeMap<String, u64>,
    /// When each timer in `timers` was set.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) timer_starts: BTreeMap<String, u64>,
    /// A merchant's stock of the wares that players have bought or sold.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stock: Vec<Stock>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) bank: u64,
    /// For each known spell, a count of its successes that starts at 1. The count is negative while
    /// the spell is disabled.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) spells: BTreeMap<String, i32>,
    /// How the character can open each lock again, by the lock's id.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) keyring: BTreeMap<String, Opener>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) pet: Option<Box<Pet>>,
    /// How good the character is at taming each kind of mob.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) mastery: BTreeMap<MobId, i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) player_kills: u32,
    /// How often the character has killed each player, by that player's name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) victims: BTreeMap<String, u32>,
    /// How many of the character's `deaths` were caused by players.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) deaths_by_players: u32,
    /// The character's extra lives, or `None` while it has as many as a new character.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) extra_lives: Option<u32>,
    /// The room that the character's portal leads to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) portal: Option<RoomId>,
    /// The room that the character comes back to, if the room that it left from is gone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) refuge: Option<RoomId>,
    #[serde(rename = "holdings", default, skip_serializing_if = "is_default")]
    pub(crate) account: Option<Box<AccountData>>,
    /// This mob's service to a player. Only `State::set_charm` changes it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) charm: Option<Charm>,
    /// What this mob had when it was made, or when it last went into service.
    #[serde(rename = "endowment", default, skip_serializing_if = "is_default")]
    pub(crate) own_belongings: Option<Box<OwnBelongings>>,
    /// This mob has served a player or held a player's property, so it is stored even if its home
    /// is a private copy.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_entrusted: bool,
    /// A builder spawned this mob in an open zone, so killing it earns nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_sample: bool,
    /// What this mob rolled for its full health, or 0 if its file states no dice for that.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) rolled_health: i32,
}

impl Durable {
    /// What is carried, then what is worn.
    pub(crate) fn items(&self) -> impl Iterator<Item = &Item> {
        self.pack.iter().chain(self.worn.values())
    }

    /// The character as it was before it entered the closed zone that it is in.
    pub(crate) fn snapshot(&self) -> Option<&CharacterSnapshot> {
        self.account.as_ref()?.snapshot.as_deref()
    }

    /// The character's experience, gold and kills, as the leaderboard counts them.
    pub(crate) fn scores(&self) -> (u64, u64, u64) {
        if let Some(outside) = self.snapshot() {
            return outside.durable.scores();
        }
        let kills = self.kills.values().copied().map(u64::from).sum();
        (self.xp, self.gold.saturating_add(self.bank), kills)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Charm {
    pub(crate) master: UserId,
    /// The round in which the charm ends, unless the master logs out first. A charm with `None` is
    /// permanent.
    pub(crate) until: Option<u64>,
    /// The commands that the mob runs when the charm ends.
    pub(crate) revert: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ActiveBuff {
    pub(crate) id: BuffId,
    pub(crate) rounds_to_trigger: u64,
    /// The triggers left, or `None` for a permanent buff, which comes with a race, a mob or worn
    /// gear.
    pub(crate) triggers_left: Option<u32>,
}

impl ActiveBuff {
    /// The rounds until the buff ends, given the rounds `between` its triggers. A permanent buff
    /// has `None`.
    pub(crate) fn rounds_left(&self, between: u64) -> Option<u64> {
        let later = u64::from(self.triggers_left?.saturating_sub(1)).saturating_mul(between);
        Some(later.saturating_add(self.rounds_to_trigger))
    }
}

/// A hidden exit that a character has found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Find {
    pub(crate) room: RoomId,
    pub(crate) exit: String,
    /// How often the zone behind the exit had been reset at the time. The exit is hidden again when
    /// that count changes, even for a character who is offline.
    pub(crate) resets: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stock {
    pub(crate) ware: Ware,
    pub(crate) quantity: u32,
    /// When restocking was last accounted for, in Unix milliseconds.
    pub(crate) since: u64,
    /// These are copies that players sold. If the shop lists the ware too, they are also part of
    /// that line's quantity.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_second_hand: bool,
}

/// Where a mob came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub(crate) mob: MobId,
    pub(crate) home: RoomId,
    /// The spawn entry in `home` that the mob counts against, or `None` if a script or an admin
    /// made the mob.
    pub(crate) entry: Option<SpawnKey>,
}

/// Names a room's spawn entry by what it spawns, so that adding or moving other entries in the
/// file does not disturb it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SpawnKey {
    pub(crate) kind: SpawnKind,
    /// How many earlier entries in the room spawn the same thing.
    pub(crate) nth: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SpawnKind {
    Mob(MobId),
    Item(ItemId),
    Stash(ItemId),
    Gold,
    Loot,
}
