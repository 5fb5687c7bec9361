//! Works out, from what a script asked of the game, what might make it answer differently.

use std::collections::BTreeSet;

use chitter_content::{
    BuffId, Content, ItemId, MobId, QuestId, QuestToken, RoomId, ScriptOwner, Spawned,
};
use chitter_game::{MAX_LEVEL, script::Value};

use super::Visit;
use crate::{
    fact::{Need, Site, Topic, Want},
    plan::{Action, Move, Spot, hash_of},
    play::Play,
    trace::{Call, Trace},
    values,
    world::{ScriptId, ScriptInfo, items_called},
};

/// The most of one item, and the most kills, that are worth getting for a script.
const MOST_COUNTED: i64 = 500;

/// The most things asked in one move whose answers are told apart.
const MOST_ANSWERS: usize = 5;

/// The longest literal that is taken for what a stored value should come to.
const LONGEST_TARGET: usize = 60;

/// Whether scripts looked at the clock, or at a buff that may wear off. Idle hooks pace their chatter by the round, so that is not
/// counted.
pub(crate) fn reads_time(trace: &Trace) -> bool {
    trace.reads_date
        || trace.calls.iter().any(|call| match call.name {
            "UtilIsDay" | "UtilGetTime" | "UtilGetTimeString" | "TimerExpired" | "TimerExists" => {
                true
            }
            "TryCooldown" | "GetCooldown" | "GetLastUsedRound" | "RepeatSpawnItem" => true,
            "UtilGetRoundNumber" => !call.is_idle,
            "HasBuff" | "HasBuffFlag" => call.result == Value::Bool(true),
            _ => false,
        })
}

/// The quest step that a call grants, by itself or by a mob's command.
pub(super) fn token_in(call: &Call) -> Option<QuestToken> {
    let text = values::text(call.args.first()?)?;
    match call.name {
        "GiveQuest" => text.parse().ok(),
        "Command" => token_granted_by(&text),
        _ => None,
    }
}

pub(super) fn token_granted_by(command: &str) -> Option<QuestToken> {
    command.split_once("givequest ")?.1.split([' ', ';']).next()?.parse().ok()
}

/// What a character lacks for a token to have any effect: the quests that its own requires, or else
/// the start of that.
pub(super) fn start_of(play: &Play<'_>, token: &QuestToken) -> Option<Want> {
    let quest = play
        .world()
        .content()
        .quests
        .get(&token.quest)
        .filter(|it| play.step_in(it.id).is_none())?;
    Some(match quest.position(&token.step)? == quest.first_position() {
        true => Want::Exactly(Need::Finished(quest.required_quests.clone())),
        false => Want::Any(Topic::Quest(quest.id)),
    })
    .filter(|it| *it != Want::Exactly(Need::Finished(Vec::new())))
}

impl<'a> Visit<'_, 'a> {
    pub(super) fn note_wants(&mut self, play: &Play<'a>, made: &Move) {
        let (world, trace) = (play.world(), &*play.trace);
        let room = self.bystander();
        let scripts = trace.scripts.iter().filter(|&&it| Some(it) != room);
        let mut read = Vec::from_iter(scripts.map(|&it| Topic::Variables(it)));
        let mut answers = BTreeSet::new();
        for call in trace.calls.iter().filter(|it| Some(it.script) != room) {
            let asked = Asked { play, call, script: &world.scripts[call.script] };
            let is_rooted = matches!(self.site, Site::Room(_) | Site::Mob(_));
            let wants = asked
                .wants()
                .into_iter()
                .filter(|it| !(is_rooted && matches!(it, Want::Any(Topic::Room(_)))));
            self.outcome
                .wants
                .extend(wants.chain(token_in(call).and_then(|it| start_of(play, &it))));
            read.extend(asked.data());
            if !call.is_idle && (asked.data().is_some() || !asked.wants().is_empty()) {
                let args = Vec::from_iter(call.args.iter().map(values::summary));
                let answer = values::amount(&call.result).map_or_else(
                    || !values::summary(&call.result).is_empty() && call.result != false.into(),
                    |it| it != 0,
                );
                answers.insert((call.name, call.room(), args, answer));
            }
        }
        // A script may add up a few answers before it tests them, so each mix of them is a path.
        if (2..=MOST_ANSWERS).contains(&answers.len()) {
            self.outcome.paths.insert(hash_of(answers));
        }

        read.sort();
        read.dedup();
        let is_storing = |topic: &Topic| {
            matches!(topic, Topic::Data(_)) || trace.writes.keys().any(|key| key.topic() == *topic)
        };
        for topic in read {
            if is_storing(&topic) || !self.base.known.about(&topic).is_empty() {
                self.note_targets(play, &topic);
            }
            self.want(topic);
        }
        if reads_time(trace) && made.action != Action::Kill && made.aim.is_none() {
            self.vigil.add(made, trace);
        }
    }

    /// The room's script, unless the room is the site. It hears every line that is typed there, but
    /// has visits of its own.
    pub(super) fn bystander(&self) -> Option<ScriptId> {
        let room = self.base.world().script_id(&ScriptOwner::Room(self.before.room));
        room.filter(|_| !matches!(self.site, Site::Room(_)))
    }

    /// Notes what the stored values of a topic might have to come to.
    fn note_targets(&mut self, play: &Play<'a>, topic: &Topic) {
        let (trace, known) = (&*play.trace, self.base.known.targets.get(topic));
        let texts = trace.scripts.iter().flat_map(|&it| &play.world().scripts[it].probed.texts);
        let texts = texts.filter(|it| known.is_none() && it.len() <= LONGEST_TARGET);
        let texts = texts.map(|it| values::summary(&it.as_str().into()));
        // A side that is itself stored would make every value a step towards itself.
        let sides =
            trace.comparisons.iter().flat_map(|it| [&it.left, &it.right]).map(values::summary);
        let is_stored = |side: &_| play.plan.stored.values().any(|it| it == side);
        let targets =
            sides.chain(trace.constants.iter().cloned()).filter(|it| !is_stored(it)).chain(texts);
        let targets =
            targets.filter(|it| !it.is_empty() && known.is_none_or(|known| !known.contains(it)));
        self.outcome.targets.entry(topic.clone()).or_default().extend(targets);
    }
}

/// One call of the API, in the move that made it.
struct Asked<'p, 'a> {
    play: &'p Play<'a>,
    call: &'p Call,
    script: &'p ScriptInfo,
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

    fn data(&self) -> Option<Topic> {
        self.call.data_key("Get").map(Topic::Data)
    }

    /// The numbers that a number was compared with, and where order counts those just past them.
    fn rivals_of(&self, own: &Value) -> Vec<i64> {
        let comparisons = self.play.trace.comparisons.iter();
        let sides = comparisons.flat_map(|it| it.both_ways().map(|sides| (it.kind, sides)));
        let rivals =
            sides.filter(|(_, (side, _))| *side == own).filter_map(|(kind, (_, rival))| {
                let rival = values::amount(rival)?;
                Some([rival, rival + i64::from(kind == chitter_script::probe::Test::Order)])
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

    fn wants(&self) -> Vec<Want> {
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

/// The most rooms that one name stands for.
const MOST_ROOMS: usize = 10;
