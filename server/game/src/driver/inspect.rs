//! Looks into the game and adjusts it from outside, for playtests.

use std::collections::BTreeMap;

use chitter_content::{BuffId, DoorState, ItemId, MobId, QuestId, RoomId, Skill, Zone, ZoneName};
use serde::{Deserialize, Serialize};

use crate::{
    Change, Game, MobInstance, UserId, minigames,
    state::{ActorId, Location},
    systems::{bags::reach, belongings, exits, levelling, loot, quests, reset, travel},
};

/// A character and the room that they are in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct CharacterView {
    pub name: String,
    pub room: RoomId,
    pub hp: i32,
    pub hp_max: i32,
    pub mana: i32,
    pub mana_max: i32,
    pub level: i32,
    pub xp: u64,
    pub gold: u64,
    pub items: Vec<ItemId>,
    pub worn: Vec<ItemId>,
    pub buffs: Vec<BuffId>,
    pub quests: Vec<String>,
    /// The count in each quest whose present step has one.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub quest_counts: BTreeMap<QuestId, u32>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub skills: BTreeMap<Skill, i32>,
    pub fighting: bool,
    /// The names of the exits that this character can see.
    pub exits: Vec<String>,
    /// The state of the door on each of those exits that has one.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub doors: BTreeMap<String, DoorState>,
    pub room_items: Vec<ItemId>,
    pub room_gold: u64,
    pub room_mobs: Vec<MobView>,
    /// The bags that they carry, wear or see on the floor.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bags: Vec<BagView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BagView {
    pub itemid: ItemId,
    /// `pack`, `worn` or `room`.
    pub place: &'static str,
    pub state: DoorState,
    /// Everything inside it, at any depth.
    pub items: Vec<ItemId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MobView {
    pub mobid: MobId,
    pub instance: MobInstance,
    pub hp: i32,
    pub hp_max: i32,
    pub fighting: bool,
}

/// A room as a visitor would find it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RoomView {
    pub mobs: Vec<MobView>,
    pub items: Vec<ItemId>,
    pub gold: u64,
}

/// A change to a character that no command makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Adjustment {
    /// Sets health, up to its maximum. `Mana` does the same for mana.
    Health(i32),
    Mana(i32),
    Gold(u64),
    /// Sets the level by the game's own levelling, and leaves the points unspent.
    Level(i32),
    /// Teleports the character. A room that does not exist is ignored.
    Room(RoomId),
    /// Puts a new item in the pack.
    Item(ItemId),
    /// Puts the character at the step in this position, or erases the quest. Nothing is paid.
    Quest(QuestId, Option<usize>),
    /// Sets the count of the step that the character is at.
    QuestCount(QuestId, u32),
    Skill(Skill, i32),
}

impl Game {
    pub fn view_character(&self, user: UserId) -> Option<CharacterView> {
        let id = self.state.user(user)?;
        let actor = &self.state[id];
        let (vitals, durable) = (&actor.vitals, &actor.durable);
        let room = self.view_room(actor.room());
        let mut exits: Vec<String> = exits::listed(self, id).map(|it| it.name.clone()).collect();
        exits.sort();
        let begun = durable.quests.keys().filter_map(|id| self.content.quests.get(id));
        Some(CharacterView {
            name: vitals.name.clone(),
            room: actor.room(),
            hp: vitals.health,
            hp_max: self.max_health(id),
            mana: vitals.mana,
            mana_max: self.max_mana(id),
            level: durable.level,
            xp: durable.xp,
            gold: durable.gold,
            items: durable.pack.iter().map(|item| item.id).collect(),
            worn: durable.worn.values().map(|item| item.id).collect(),
            buffs: vitals.buffs.iter().map(|buff| buff.id).collect(),
            quests: durable.quests.iter().map(|(quest, step)| format!("{quest}-{step}")).collect(),
            quest_counts: begun
                .filter_map(|it| Some((it.id, durable.quest_count(it)?.0)))
                .collect(),
            skills: durable.skills.clone(),
            fighting: self.is_fighting(id),
            exits,
            doors: exits::door_states(self, id),
            room_items: room.items,
            room_gold: room.gold,
            room_mobs: room.mobs,
            bags: self.view_bags(id),
        })
    }

    fn view_bags(&self, actor: ActorId) -> Vec<BagView> {
        let views = reach::bags(self, actor).map(|(location, bag)| BagView {
            itemid: bag.id,
            place: match location {
                Location::Pack(..) => "pack",
                Location::Worn(..) => "worn",
                Location::Floor(..) => "room",
            },
            state: self.lid_state(bag),
            items: bag.with_contents().skip(1).map(|item| item.id).collect(),
        });
        views.collect()
    }

    pub fn view_zone(&self, zone: &Zone) -> BTreeMap<RoomId, RoomView> {
        zone.rooms.iter().map(|&room| (room, self.view_room(room))).collect()
    }

    pub fn view_room(&self, room: RoomId) -> RoomView {
        let state = self.state.room(room);
        let mobs = state.actors().iter().filter_map(|&id| {
            let mob = self.state[id].mob()?;
            Some(MobView {
                mobid: mob.origin.mob,
                instance: mob.instance,
                hp: self.state[id].vitals.health,
                hp_max: self.max_health(id),
                fighting: self.is_fighting(id),
            })
        });
        RoomView {
            mobs: mobs.collect(),
            items: state.visible().map(|(_, floor_item)| floor_item.item.id).collect(),
            gold: state.saved.gold,
        }
    }

    /// Every live record as it would be stored, except the clock.
    pub fn records(&self) -> Vec<Change> {
        self.state.records()
    }

    /// How many times a profile has been read, as a measure of work for tests.
    pub fn profile_reads(&self) -> u64 {
        self.state.profiles().reads()
    }

    /// Whether a room exists, either as a definition or as a private copy.
    pub fn has_room(&self, room: RoomId) -> bool {
        self.try_room(room).is_some()
    }

    /// Whether what this user types goes to a minigame.
    pub fn is_playing_minigame(&self, user: UserId) -> bool {
        self.state.user(user).is_some_and(|actor| minigames::played_by(self, actor).is_some())
    }

    pub(super) fn reset_zone(&mut self, zone: &ZoneName) {
        reset::run(self, zone);
        self.settle();
    }

    pub(super) fn adjust(&mut self, user: UserId, adjustment: Adjustment) {
        let Some(actor) = self.state.user(user) else { return };
        let content = self.content.clone();
        match adjustment {
            Adjustment::Health(health) => self.set_health(actor, health),
            Adjustment::Mana(mana) => self.set_mana(actor, mana),
            Adjustment::Gold(gold) => self.state.durable_mut(actor).gold = gold,
            Adjustment::Level(level) => levelling::set_level(self, actor, level),
            Adjustment::Room(room) => travel::teleport(self, actor, room),
            Adjustment::Item(item) => {
                let item = loot::new_item(self, item);
                belongings::gain(self, actor, item);
            }
            Adjustment::Quest(id, position) => {
                let step = position.and_then(|at| content.quests.get(&id)?.steps.get(at));
                quests::set(self, actor, id, step.map(|step| step.id.as_str()));
            }
            Adjustment::QuestCount(id, count) => {
                if let Some(quest) = content.quests.get(&id) {
                    quests::set_count(self, actor, quest, |_| count);
                }
            }
            Adjustment::Skill(skill, level) => {
                self.state.durable_mut(actor).skills.insert(skill, level);
            }
        }
        self.settle();
    }
}
