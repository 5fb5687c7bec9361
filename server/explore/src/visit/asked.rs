//! What might change the answer to each call of the script API.

use std::collections::BTreeSet;

use chitter_content::{BuffId, Content, ItemId, MobId, QuestId, RoomId, ScriptOwner, Spawned};
use chitter_game::{MAX_LEVEL, script::Value};
use chitter_script::probe::Test;

use crate::{
    fact::Topic,
    need::{Need, Want},
    plan::Spot,
    play::Play,
    trace::Call,
    values,
    world::{ScriptInfo, items_called},
};

/// The most of one item, and the most kills, that are worth getting for a script.
const MOST_COUNTED: i64 = 500;

/// The most rooms that one name stands for.
const MOST_ROOMS: usize = 10;

/// One call of the API, in the move that made it.
pub(super) struct Asked<'p, 'a> {
    pub(super) play: &'p Play<'a>,
    pub(super) call: &'p Call,
    pub(super) script: &'p ScriptInfo,
}

impl Asked<'_, '_> {
    fn content(&self) -> &Content {
        self.play.world().content()
    }

    fn text(&self) -> String {
        self.call.args.first().and_then(values::text).unwrap_or_default().to_lowercase()
    }

    fn id(&self) -> Option<i32> {
        values::amount(self.call.args.first()?)?.try_into().ok()
    }

    fn room(&self) -> Option<RoomId> {
        Some(self.play.game.original_room(self.call.room()?))
    }

    pub(super) fn data(&self) -> Option<Topic> {
        self.call.data_key("Get").map(Topic::Data)
    }

    /// The numbers that a number was compared with, and where order counts those just past them.
    fn rivals_of(&self, own: &Value) -> Vec<i64> {
        let comparisons = self.play.trace.comparisons.iter();
        let sides = comparisons.flat_map(|it| it.both_ways().map(|sides| (it.kind, sides)));
        let rivals =
            sides.filter(|(_, (side, _))| *side == own).filter_map(|(kind, (_, rival))| {
                let rival = values::amount(rival)?;
                Some([rival, rival + i64::from(kind == Test::Order)])
            });
        rivals.flatten().filter(|&it| values::amount(own).is_some_and(|own| it != own)).collect()
    }

    fn counts(&self, own: &Value) -> impl Iterator<Item = u32> + use<> {
        let own_count = values::amount(own).unwrap_or(0);
        let counts = self
            .rivals_of(own)
            .into_iter()
            .filter(move |it| (own_count..=MOST_COUNTED).contains(it));
        counts.map(|it| it as u32)
    }

    fn kills(&self, mobs: Vec<MobId>) -> Vec<Want> {
        self.counts(&self.call.result)
            .map(|it| Want::Exactly(Need::Kills(mobs.clone(), it)))
            .collect()
    }

    pub(super) fn wants(&self) -> Vec<Want> {
        let (content, call) = (self.content(), self.call);
        let any = |topics: &mut dyn Iterator<Item = Topic>| topics.map(Want::Any).collect();
        let mentioned = || self.script.items.iter().copied();
        let goes_along = !matches!(self.script.owner, ScriptOwner::Room(_) | ScriptOwner::Mob(..));
        match call.name {
            "HasQuest"
            | "MissingQuest"
            | "IsQuestDone"
            | "GetQuestCompletions"
            | "GetQuestCount"
            | "AddQuestCount"
            | "CanStartQuest" => {
                let id = self.text().split('-').next().and_then(|it| it.parse::<QuestId>().ok());
                let quest = id.and_then(|id| content.quests.get(&id));
                let required = quest
                    .into_iter()
                    .filter(|_| call.name == "CanStartQuest")
                    .flat_map(|it| it.required_quests.iter().copied());
                any(&mut id.into_iter().chain(required).map(Topic::Quest))
            }
            "HasItemId" => any(&mut self
                .id()
                .map(ItemId)
                .into_iter()
                .flat_map(|it| [Topic::Item(it), Topic::Worn(it)])),
            "CountItems" => {
                let counts = self.counts(&call.result).chain([1]);
                counts
                    .filter_map(|count| Some(Want::items(ItemId(self.id()?), count as usize)))
                    .collect()
            }
            "FindInBackpack" => {
                any(&mut items_called(content, &self.text()).chain(mentioned()).map(Topic::Item))
            }
            "GetBackpackItems" | "GetContents" => {
                // A script that counts in a loop compares how many it has found so far.
                let counts = Vec::from_iter(self.tallies());
                let wants = |item| Vec::from_iter(counts.iter().map(|&it| Want::items(item, it)));
                mentioned().flat_map(wants).chain(self.packings()).collect()
            }
            "GetWornItems" | "GetWornItem" | "FindOnBody" | "IsWorn" => {
                let own = match self.script.owner {
                    ScriptOwner::Item(item) => Some(item),
                    _ => None,
                };
                any(&mut mentioned().chain(own).map(Topic::Worn))
            }
            "HasBuff" => any(&mut self.id().into_iter().map(|it| Topic::Buff(BuffId(it)))),
            "HasBuffFlag" => any(&mut self.play.world().buffs_with(&[&self.text()])),
            "GetLiquid" | "GetSipsLeft" => any(&mut call
                .this
                .into_iter()
                .map(|it| Topic::Filled(ItemId(it.public_id() as i32)))),
            "GetSkillLevel" => {
                any(&mut content.skill_named(&self.text()).into_iter().map(Topic::Skill))
            }
            "HasSpell" => vec![Want::Any(Topic::Spell(self.text()))],
            "GetMobKills" => self.kills(self.id().map(MobId).into_iter().collect()),
            "GetRaceKills" => {
                let is_of_race = |race| {
                    content
                        .races
                        .get(race)
                        .is_some_and(|it| it.name.eq_ignore_ascii_case(&self.text()))
                };
                self.kills(
                    content
                        .mobs
                        .values()
                        .filter(|it| is_of_race(&it.race))
                        .map(|it| it.id)
                        .collect(),
                )
            }
            "GetGold" if call.room().is_none() => {
                let more = self
                    .rivals_of(&call.result)
                    .into_iter()
                    .filter_map(|it| u64::try_from(it).ok());
                more.filter(|&it| it > self.play.gold())
                    .map(|it| Want::Exactly(Need::Gold(it)))
                    .collect()
            }
            "GetLevel" => {
                let levels = self.rivals_of(&call.result).into_iter().flat_map(|it| [it - 1, it]);
                let levels = levels.filter(|it| (1..=MAX_LEVEL.into()).contains(it));
                levels.map(|it| Want::Exactly(Need::Level(it as i32))).collect()
            }
            "GetStat" | "GetHealthMax" | "GetManaMax" => {
                vec![Want::Exactly(Need::Level(MAX_LEVEL))]
            }
            "RoomId" | "RoomIdSource" | "GetRoomId" | "IsInRoom" | "GetZone" | "GetTitle"
            | "HasTag" | "GetNouns"
                if goes_along =>
            {
                any(&mut self.rooms_mentioned().into_iter().map(Topic::Room))
            }
            "GetItems" | "GetContainer" | "GetContainers" | "GetStashItems" => self.placings(),
            "GetMobs" | "GetMob" | "MobCount" | "GetAllActors" | "IsCalm" => self.mobs(),
            "IsLocked" | "GetDoorState" | "GetDoors" | "GetExits" | "HasMutator" | "HasTag"
            | "HasFlag" | "GetNouns" | "GetTitle" | "GetDescription" => {
                any(&mut self.room().into_iter().map(Topic::Changed))
            }
            "GetVisibility" => any(&mut self.play.world().lights()),
            _ => Vec::new(),
        }
    }

    /// 1, and each small number that a tally was compared with.
    fn tallies(&self) -> BTreeSet<usize> {
        let tallies = [0, 1].into_iter().flat_map(|it: i32| self.counts(&it.into()));
        let is_item = |&it: &u32| self.script.items.contains(&ItemId(it as i32)) && it > 30;
        tallies.filter(|it| !is_item(it)).map(|it| it as usize).chain([1]).collect()
    }

    /// The rooms that a script names by id, title, tag, noun or zone.
    fn rooms_mentioned(&self) -> Vec<RoomId> {
        let (content, literals) = (self.content(), &self.script.probed);
        let ids = literals.numbers.iter().filter_map(|&it| Some(RoomId(it.try_into().ok()?)));
        let is_named = |it: &str| literals.texts.iter().any(|text| text.eq_ignore_ascii_case(it));
        let rooms = content.rooms.values().filter(|room| match self.call.name {
            "GetZone" => is_named(&room.zone),
            "GetTitle" => is_named(&room.title.to_string()),
            "HasTag" => room.has_tag(&self.text()),
            "GetNouns" => room.nouns.keys().any(|it| is_named(it)),
            _ => false,
        });
        let named = rooms.map(|it| it.id).take(MOST_ROOMS);
        ids.filter(|it| content.rooms.contains_key(it)).chain(named).collect()
    }

    /// Each item that the script names, laid where it is looking.
    fn placings(&self) -> Vec<Want> {
        let Some(room) = self.room().and_then(|it| self.content().rooms.get(&it)) else {
            return Vec::new();
        };
        let containers = room.containers.iter().map(|it| Spot::Container(it.name.clone()));
        let places = Vec::from_iter(
            containers.filter(|_| self.call.name != "GetItems").chain([Spot::Floor]),
        );
        let placings = self.script.items.iter().flat_map(|&item| {
            places
                .iter()
                .map(move |place| Want::Exactly(Need::Placed(item, room.id, place.clone())))
        });
        placings.chain([Want::Any(Topic::Changed(room.id))]).collect()
    }

    /// Each item that the script names, put into the bag that it is looking in.
    fn packings(&self) -> Vec<Want> {
        let bag = self
            .call
            .this
            .filter(|_| self.call.name == "GetContents")
            .map(|it| ItemId(it.public_id() as i32));
        let Some((bag, room)) = bag.zip(self.play.room()) else { return Vec::new() };
        let items = self.script.items.iter().filter(|&&it| it != bag);
        items.map(|&item| Want::Exactly(Need::Placed(item, room, Spot::Bag(bag)))).collect()
    }

    /// The mobs of the room that the script is looking at, dead or alive.
    fn mobs(&self) -> Vec<Want> {
        let Some(room) = self.room().and_then(|it| self.content().rooms.get(&it)) else {
            return Vec::new();
        };
        let natives = room.spawns.iter().filter_map(|spawn| match &spawn.what {
            Spawned::Mob(mob) => Some((mob.id, spawn.count.1)),
            _ => None,
        });
        let (mobs, counts): (Vec<_>, Vec<_>) = natives.unzip();
        let named = self.id().map(MobId).filter(|it| self.content().mobs.contains_key(it));
        let mut wants = Vec::from_iter(
            named.iter().filter(|it| !mobs.contains(it)).map(|&it| Want::Any(Topic::Killed(it))),
        );
        if counts.iter().sum::<u32>() > 0 {
            wants.push(Want::Exactly(Need::Cleared(room.id, named)));
        }
        if !matches!(self.script.owner, ScriptOwner::Room(_) | ScriptOwner::Mob(..)) {
            let numbers = self
                .script
                .probed
                .numbers
                .iter()
                .filter_map(|&it| Some(MobId(it.try_into().ok()?)));
            wants.extend(numbers.map(|it| Want::Any(Topic::Met(it))));
        }
        wants.push(Want::Any(Topic::Changed(room.id)));
        wants.extend(named.map(|it| Want::Any(Topic::Led(it))));
        wants
    }
}
