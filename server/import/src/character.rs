//! A character, as the store holds one.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{BuffId, Content, Pet, RaceId, RoomId, Rules, Stat};
use chitter_game::MAX_LEVEL;
use chitter_text::{markup::shield, quote};
use serde_json::{Value, json};

use crate::{
    Options,
    format::{self, Character},
};

/// Where GoMud keeps a character who has not been made yet.
const VOID: RoomId = RoomId(-1);

/// The buff of someone who is logging out.
const QUITTING: BuffId = BuffId(0);

/// The most food that a pet holds.
const FULL: i32 = 3;

/// The character's setting that says where its portal leads. Others that begin with this word are
/// about a portal that is open.
pub(crate) const PORTAL: &str = "portal";

/// Converts one player's things for a world.
pub(crate) struct Converter<'a> {
    pub(crate) content: &'a Content,
    pub(crate) rules: &'a Rules,
    /// What could not be carried over as it was, and why.
    pub(crate) lost: BTreeSet<String>,
}

impl<'a> Converter<'a> {
    pub(crate) fn new(options: &Options<'a>) -> Self {
        Self { content: options.content, rules: options.rules, lost: BTreeSet::new() }
    }

    pub(crate) fn lose(&mut self, what: impl Into<String>) {
        self.lost.insert(what.into());
    }

    /// Notes something that is kept although the world does not define it.
    pub(crate) fn keep_undefined(&mut self, what: &str) {
        self.lose(format!("{what}: the world lacks it, so it is kept but does nothing"));
    }

    pub(crate) fn character(&mut self, old: &Character) -> Value {
        let (room, copy_of) = self.place(old);
        let is_race = |race: &RaceId| race.0 != 0 && self.content.races.contains_key(race);
        let (race, form) = (old.raceid.filter(is_race), old.formraceid.filter(is_race));
        if race.is_none() {
            let id = old.raceid.map_or(0, |race| race.0);
            self.lose(format!("race {id}: nobody can be that here, so they have the default race"));
        }
        let body = json!({
            "name": old.name,
            "race": race.unwrap_or(self.rules.start_race),
            "form": form,
            "health": old.health.max(1),
            "mana": old.mana.max(0),
            "alignment": old.alignment.clamp(-100, 100),
            "buffs": old.buffs.list.iter().filter_map(|it| self.buff(it)).collect::<Vec<_>>(),
            "visited": self.visited(old),
            "copy_of": copy_of,
        });
        json!({"room": room, "body": body, "estate": self.estate(old)})
    }

    fn estate(&mut self, old: &Character) -> Value {
        let (mut pack, mut worn) = (self.items(&old.items), BTreeMap::new());
        for (name, item) in &old.equipment {
            match (self.item(item), self.content.slots.named(name)) {
                (Some(item), Some(slot)) => drop(worn.insert(slot, item)),
                (Some(item), None) => {
                    self.lose(format!(
                        "slot {}: there is none, so its item is carried",
                        quote(name)
                    ));
                    pack.push(item);
                }
                (None, _) => {}
            }
        }
        if old.level > MAX_LEVEL {
            self.lose(format!("level {}: the highest is {MAX_LEVEL}", old.level));
        }
        for (id, step) in &old.questprogress {
            if self.content.quests.get(id).and_then(|quest| quest.position(step)).is_none() {
                self.keep_undefined(&format!("step {} of quest {id}", quote(step)));
            }
        }
        let spells: BTreeMap<_, _> =
            old.spellbook.iter().map(|(id, &casts)| (id.to_lowercase(), casts)).collect();
        for id in spells.keys().filter(|&id| !self.content.spells.contains_key(id)) {
            self.keep_undefined(&format!("spell {}", quote(id)));
        }
        let training = old.stats.iter().map(|(name, stat)| (name, stat.training));
        let content = self.content;
        let top = |name| content.skill_named(name).map_or(i32::MAX, |it| content.top_level(it));
        let skills = old.skills.iter().map(|(name, &level)| (name, level.min(top(name))));
        json!({
            "level": old.level.clamp(1, MAX_LEVEL),
            "xp": old.experience.max(0),
            "gold": old.gold.max(0),
            "bank": old.bank.max(0),
            "pack": pack,
            "worn": worn,
            "training": self.ranks("stat", Stat::from_name, training),
            "stat_points": old.statpoints.max(0),
            "training_points": old.trainingpoints.max(0),
            "skills": self.ranks("skill", |name| content.skill_named(name), skills),
            "spells": spells,
            "quests": old.questprogress,
            "keyring": keyring(old),
            "kills": old.kd.kills,
            "deaths": old.kd.totaldeaths,
            "player_kills": old.kd.totalpvpkills,
            "extra_lives": old.extralives.max(0),
            "data": old.miscdata,
            "mastery": old.mobmastery.tame,
            "pet": self.pet(&old.pet),
            "portal": old.settings.get(PORTAL).and_then(|room| room.parse::<RoomId>().ok()),
            "refuge": old.roomidonreset.filter(|room| room.0 != 0),
        })
    }

    /// Returns the character's room, and that room again if the character is to be given a private
    /// copy of it.
    fn place(&mut self, old: &Character) -> (RoomId, Option<RoomId>) {
        let Rules { start_room, death_room, tutorial_rooms, .. } = self.rules;
        let exists = |room: &RoomId| self.content.rooms.contains_key(room);
        match i32::try_from(old.roomid).ok().map(RoomId) {
            Some(RoomId(0)) => (*start_room, None),
            Some(VOID) => (*start_room, tutorial_rooms.first().copied()),
            Some(room) if exists(&room) => {
                let is_private = room == *death_room || tutorial_rooms.contains(&room);
                (room, is_private.then_some(room))
            }
            _ => {
                let refuge = old.roomidonreset.filter(exists).unwrap_or(*start_room);
                let room = old.roomid;
                self.lose(format!("room {room}: the world lacks it, so they are in room {refuge}"));
                (refuge, None)
            }
        }
    }

    fn ranks<'n, Kind: Ord>(
        &mut self,
        noun: &str,
        kind: impl Fn(&str) -> Option<Kind>,
        written: impl Iterator<Item = (&'n String, i32)>,
    ) -> BTreeMap<Kind, i32> {
        let mut ranks = BTreeMap::new();
        for (name, rank) in written.filter(|&(_, rank)| rank > 0) {
            match kind(name) {
                Some(kind) => drop(ranks.insert(kind, rank)),
                None => self.lose(format!("{noun} {}: Chitter has no such {noun}", quote(name))),
            }
        }
        ranks
    }

    fn buff(&mut self, old: &format::Buff) -> Option<Value> {
        let id = BuffId(old.buffid);
        if id == QUITTING || (old.triggersleft < 1 && !old.permabuff) {
            return None;
        }
        let Some(buff) = self.content.buffs.get(&id) else {
            self.lose(format!("buff {id}: the world lacks it"));
            return None;
        };
        let rate = buff.trigger_rate.rounds(self.rules.round_ms).max(1);
        Some(json!({
            "id": id,
            "rounds_to_trigger": rate - old.roundcounter % rate,
            "triggers_left": (!old.permabuff).then_some(old.triggersleft),
        }))
    }

    fn visited(&mut self, old: &Character) -> BTreeSet<RoomId> {
        let mut visited = BTreeSet::new();
        for (block, bits) in old.zonesvisited.values().flatten() {
            let first = block.parse::<i32>().ok().and_then(|block| block.checked_mul(64));
            let bits = u64::from_str_radix(bits.trim_start_matches("0x"), 16).ok();
            let Some((first, bits)) = first.zip(bits) else {
                self.lose(format!("block {} of `zonesvisited`: it cannot be read", quote(block)));
                continue;
            };
            visited.extend((0..64).filter(|bit| bits >> bit & 1 == 1).map(|it| RoomId(first + it)));
        }
        visited.retain(|room| self.content.rooms.contains_key(room));
        visited
    }

    fn pet(&mut self, old: &format::Pet) -> Option<Value> {
        let kind = Some(old.r#type.to_lowercase()).filter(|kind| !kind.is_empty())?;
        if !self.content.pets.contains_key(&kind) {
            self.keep_undefined(&format!("pet {}", quote(&kind)));
        }
        Some(json!({
            "kind": kind,
            "name": Some(shield(&old.name)).filter(|name| !name.is_empty()),
            "level": old.level.clamp(1, Pet::MAX_LEVEL),
            "food": old.food.clamp(0, FULL),
            "missing": old.missingcountdown.max(0),
            "items": self.items(&old.items),
        }))
    }
}

/// GoMud has `key-LOCK` for a key and `LOCK` for solved pins. Of the two, the key is kept.
fn keyring(old: &Character) -> BTreeMap<String, &'static str> {
    let mut keyring = BTreeMap::new();
    for entry in old.keyring.keys().map(|entry| entry.to_lowercase()) {
        match entry.strip_prefix("key-") {
            Some(lock) => *keyring.entry(lock.to_owned()).or_default() = "key",
            None => _ = keyring.entry(entry).or_insert("picks"),
        }
    }
    keyring
}
