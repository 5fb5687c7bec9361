//! A world made ready for the search.

use std::{collections::BTreeSet, sync::Arc};

use chitter_content::{
    Buff, Content, Item, ItemId, Loaded, Mob, QuestId, RoomId, Script, ScriptOwner, Spawned,
    buff_flag,
};
use chitter_game::MAX_LEVEL;
use chitter_playtest::{with_free_moves, with_open_zones};
use chitter_script::probe::{Probed, probed};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::fact::Topic;

/// The character has at least this level, and this many for each of the strongest mob's.
const LEAST_LEVEL: i32 = 50;
const LEVELS_PER_MOB_LEVEL: i32 = 4;

/// The longest text that is taken for an item's name, and the most items that one text stands for.
const LONGEST_NAME: usize = 40;
const MOST_NAMESAKES: usize = 6;

/// This many mobs' turns take about as long as a command.
const MOBS_PER_STEP: u64 = 4;

/// A script's place in [`World::scripts`].
pub(crate) type ScriptId = usize;

pub(crate) struct ScriptInfo {
    pub(crate) owner: ScriptOwner,
    pub(crate) path: String,
    pub(crate) probed: Probed,
    /// The items that its literals may stand for.
    pub(crate) items: BTreeSet<ItemId>,
}

impl ScriptInfo {
    pub(crate) fn has(&self, hook: &str) -> bool {
        self.probed.names.contains(hook)
    }

    pub(crate) fn names_quest(&self, id: QuestId) -> bool {
        let start = format!("{id}-");
        self.probed.texts.iter().flat_map(|it| it.split(' ')).any(|it| it.starts_with(&start))
    }

    /// The words that have hooks of their own, such as `pull` for `onCommand_pull`.
    pub(crate) fn verbs<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a str> {
        self.probed.names.iter().filter_map(move |name| name.strip_prefix(prefix))
    }
}

pub(crate) struct World {
    /// The world as the builder wrote it, in which every scenario is checked.
    pub(crate) written: Arc<Loaded>,
    /// The world as a scenario plays it, but with probes in its scripts.
    pub(crate) played: Loaded,
    pub(crate) scripts: Vec<ScriptInfo>,
    ids: FxHashMap<ScriptOwner, ScriptId>,
    /// How many items have each lower-case name.
    namesakes: FxHashMap<String, usize>,
    /// How many mobs spawn in the zone of each room.
    crowds: FxHashMap<RoomId, u64>,
    /// Whether any script reacts to what is said.
    pub(crate) has_listeners: bool,
    pub(crate) seed: u64,
    /// The level at which fights are not what is tested.
    pub(crate) level: i32,
}

impl World {
    pub(crate) fn new(written: &Loaded, seed: u64) -> Self {
        let mut played = with_open_zones(with_free_moves(written.clone()), |_| true);
        let content = &written.content;
        let scripts: Vec<_> = Vec::from_iter(content.scripts.iter())
            .into_par_iter()
            .map(|(owner, Script { path, source })| {
                let probed = probed(source);
                let items = mentioned_items(content, &probed);
                ScriptInfo { owner: owner.clone(), path: path.clone(), probed, items }
            })
            .collect();
        for ScriptInfo { owner, path, probed, .. } in &scripts {
            let script = Script { path: path.clone(), source: probed.source.clone() };
            played.content.scripts.insert(owner.clone(), script);
        }
        let ids = scripts.iter().map(|it| it.owner.clone()).zip(0..).collect();
        let mut namesakes = FxHashMap::default();
        for item in content.items.values() {
            *namesakes.entry(item.name.to_lowercase()).or_default() += 1;
        }
        let has_listeners = scripts.iter().any(|it| it.has("onHear") || it.has("onEmote"));
        let (written, level) = (Arc::new(written.clone()), strong_level(content));
        Self {
            written,
            played,
            scripts,
            ids,
            namesakes,
            crowds: crowds(content),
            has_listeners,
            seed,
            level,
        }
    }

    pub(crate) fn content(&self) -> &Content {
        &self.played.content
    }

    /// What a round costs beyond a command, for a character in a room.
    pub(crate) fn steps_per_round(&self, room: RoomId) -> u64 {
        self.crowds.get(&room).map_or(0, |mobs| mobs / MOBS_PER_STEP)
    }

    pub(crate) fn script_id(&self, owner: &ScriptOwner) -> Option<ScriptId> {
        self.ids.get(owner).copied()
    }

    pub(crate) fn script(&self, owner: &ScriptOwner) -> Option<&ScriptInfo> {
        self.script_id(owner).map(|id| &self.scripts[id])
    }

    /// How to name an item in a command: by its name, unless that could be misread.
    pub(crate) fn item_word(&self, id: ItemId) -> String {
        let name = self.content().items.get(&id).map(|it| it.name.to_lowercase());
        let is_clear = |name: &String| self.namesakes[name] == 1 && is_plain_name(name);
        name.filter(is_clear).unwrap_or_else(|| format!("!{id}"))
    }

    pub(crate) fn item_name(&self, id: ItemId) -> String {
        self.content().items.get(&id).map_or_else(|| format!("item {id}"), |it| it.name.clone())
    }

    /// What a character might wear, or be under, that lets them see in the dark.
    pub(crate) fn lights(&self) -> impl Iterator<Item = Topic> {
        let buffs = self.buffs_with(&[buff_flag::LIGHTSOURCE, buff_flag::NIGHTVISION]);
        self.content().lights.iter().map(|&it| Topic::Worn(it)).chain(buffs)
    }

    pub(crate) fn buffs_with(&self, flags: &[&str]) -> impl Iterator<Item = Topic> {
        let has_flag = |buff: &&Buff| buff.flags.iter().any(|it| flags.contains(&it.as_str()));
        self.content().buffs.values().filter(has_flag).map(|it| Topic::Buff(it.id))
    }

    pub(crate) fn items(&self, wanted: impl Fn(&Item) -> bool) -> impl Iterator<Item = ItemId> {
        self.content().items.values().filter(move |item| wanted(item)).map(|item| item.id)
    }
}

pub(crate) fn script_of(mob: &Mob) -> ScriptOwner {
    ScriptOwner::Mob(mob.id, mob.script_tag.clone())
}

/// Whether a command reads this name as a name, and not as a number, money or markup.
pub(crate) fn is_plain_name(name: &str) -> bool {
    name.starts_with(char::is_alphabetic)
        && name.chars().all(|it| it.is_alphanumeric() || " -'.,&".contains(it))
        && !["all", "gold", "me", "self"].contains(&name)
}

/// The items whose id is one of a script's numbers, or whose name or kind is one of its texts.
fn mentioned_items(content: &Content, script: &Probed) -> BTreeSet<ItemId> {
    let parsed = script.texts.iter().filter_map(|it| it.trim_start_matches('!').parse().ok());
    let numbers = script.numbers.iter().filter_map(|&it| it.try_into().ok()).chain(parsed);
    let by_id = numbers.map(ItemId).filter(|id| content.items.contains_key(id));
    by_id.chain(script.texts.iter().flat_map(|text| items_called(content, text))).collect()
}

pub(crate) fn items_called<'a>(
    content: &'a Content,
    text: &str,
) -> impl Iterator<Item = ItemId> + use<'a> {
    let is_name = (3..=LONGEST_NAME).contains(&text.len());
    let words = Vec::from_iter(text.split_whitespace().map(str::to_owned));
    let fits = move |item: &&Item| {
        let own = || item.name.split(' ').chain([&*item.simple_name, &item.kind, &item.subtype]);
        !words.is_empty() && words.iter().all(|word| own().any(|it| it.eq_ignore_ascii_case(word)))
    };
    content
        .items
        .values()
        .take_while(move |_| is_name)
        .filter(fits)
        .map(|it| it.id)
        .take(MOST_NAMESAKES)
}

fn crowds(content: &Content) -> FxHashMap<RoomId, u64> {
    let by_zone = content.zones.values().flat_map(|zone| {
        let spawns = zone.rooms.iter().flat_map(|id| &content.rooms[id].spawns);
        let mobs = spawns.filter(|it| matches!(it.what, Spawned::Mob(_))).count() as u64;
        zone.rooms.iter().map(move |&room| (room, mobs))
    });
    by_zone.collect()
}

fn strong_level(content: &Content) -> i32 {
    let spawns = content.rooms.values().flat_map(|room| &room.spawns);
    let spawned = spawns.filter_map(|spawn| match &spawn.what {
        Spawned::Mob(mob) => mob.level,
        _ => None,
    });
    let scaled = content.zones.values().filter_map(|zone| Some(zone.autoscale?.1));
    let strongest = content.mobs.values().map(|mob| mob.level).chain(spawned).chain(scaled).max();
    let required = content.quests.values().map(|quest| quest.required_level);
    let needed = strongest.unwrap_or(0).saturating_mul(LEVELS_PER_MOB_LEVEL);
    required.fold(needed, i32::max).clamp(LEAST_LEVEL, MAX_LEVEL)
}
