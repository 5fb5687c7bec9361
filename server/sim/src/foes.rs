//! Which mobs bots fight, and which they leave in peace as a player would.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{
    Content, Goal, Loaded, Mob, MobId, QuestToken, Renewal, Room, RoomFlag, ScriptOwner, Slot,
    Spawn, Spawned, buff_flag,
};

/// The alignment from which the game calls a character lawful.
const LAWFUL: i32 = 20;

/// The hooks, in lower case, that run only for a mob that is being fought.
const FIGHT_HOOKS: [&str; 3] = ["ondie", "onhurt", "onfight"];

/// The hooks, in lower case, of a mob that players talk to.
const TALK_HOOKS: [&str; 3] = ["onask", "ongive", "onshow"];

/// Why bots do not attack a mob.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Spared {
    QuestGiver,
    Merchant,
    Townsfolk,
    Protected,
}

impl Spared {
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::QuestGiver => "quest givers",
            Self::Merchant => "merchants",
            Self::Townsfolk => "townsfolk",
            Self::Protected => "protected",
        }
    }
}

/// The mobs of a world that are spared unless they are hostile.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mercy(BTreeMap<MobId, Spared>);

impl Mercy {
    pub(crate) fn new(Loaded { content, rules, .. }: &Loaded) -> Self {
        let (mut granters, mut talkers) = (BTreeSet::new(), BTreeSet::new());
        for (owner, script) in content.scripts.iter() {
            if let ScriptOwner::Mob(mob, _) = owner {
                let code = code_of(&script.source);
                granters.extend(grants_quests(&code).then_some(*mob));
                talkers.extend(TALK_HOOKS.iter().any(|hook| code.contains(hook)).then_some(*mob));
            }
        }
        let steps = content.quests.values().flat_map(|quest| &quest.steps);
        let wanted_dead = BTreeSet::from_iter(steps.filter_map(|step| match step.goal {
            Some(Goal::Kill { mob, .. }) => Some(mob),
            _ => None,
        }));
        let groups = |mobs: &mut dyn Iterator<Item = &Mob>| {
            BTreeSet::from_iter(mobs.flat_map(|mob| mob.groups.iter().cloned()))
        };
        let warlike = groups(&mut content.mobs.values().filter(|it| it.hostile));
        let own_reason = |mob: &Mob| {
            let starts_quest = mob.quest_flags.iter().any(|flag| flag.step == QuestToken::START);
            let is_person = mob.race == rules.start_race
                || content.races.get(&mob.race).is_some_and(|race| race.selectable);
            let chats = mob.idle_commands.iter().any(|line| line.starts_with("say "))
                && !mob.equipment.contains_key(&Slot::Weapon)
                && !mob.groups.iter().any(|group| warlike.contains(group));
            let talks = chats || !mob.topics.is_empty() || talkers.contains(&mob.id);
            if !mob.quests.is_empty() || starts_quest || granters.contains(&mob.id) {
                Some(Spared::QuestGiver)
            } else if !mob.shop.is_empty() {
                Some(Spared::Merchant)
            } else {
                (is_person && (talks || mob.alignment >= LAWFUL)).then_some(Spared::Townsfolk)
            }
        };
        let peaceful = || content.mobs.values().filter(|it| !it.hostile);
        let candidates = || peaceful().filter(|it| !wanted_dead.contains(&it.id));
        let mut spared =
            BTreeMap::from_iter(candidates().flat_map(|it| Some((it.id, own_reason(it)?))));

        // An attack on one of a group turns all of the group against the attacker.
        let friendly = groups(&mut peaceful().filter(|it| spared.contains_key(&it.id)));
        for mob in candidates() {
            if mob.groups.iter().any(|it| friendly.contains(it) && !warlike.contains(it)) {
                spared.entry(mob.id).or_insert(Spared::Townsfolk);
            }
        }
        Self(spared)
    }

    /// Why bots do not attack this mob, or `None` if they do.
    pub(crate) fn reason(&self, content: &Content, mob: &Mob) -> Option<Spared> {
        let mut flags = mob.buffs.iter().flat_map(|buff| &content.buffs[buff].flags);
        let own = self.0.get(&mob.id).copied().filter(|_| !mob.hostile);
        own.or_else(|| flags.any(|flag| flag == buff_flag::PROTECTED).then_some(Spared::Protected))
    }

    pub(crate) fn is_fair_game(&self, content: &Content, mob: &Mob) -> bool {
        self.reason(content, mob).is_none()
    }

    /// The mobs that bots would fight among those that a room spawns.
    pub(crate) fn foes(&self, content: &Content, room: &Room) -> Vec<Native> {
        let mut foes = natives(content, room);
        foes.retain(|it| {
            !room.flags.has(RoomFlag::Peaceful) && self.is_fair_game(content, &it.mob)
        });
        foes
    }
}

/// A script in lower case, without its lines of comment.
fn code_of(source: &str) -> String {
    let is_comment = |line: &&str| ["//", "/*", "*"].iter().any(|it| line.starts_with(it));
    Vec::from_iter(source.lines().map(str::trim).filter(|it| !is_comment(it)))
        .join("\n")
        .to_lowercase()
}

/// Whether a mob's script grants a quest step other than for fighting the mob. A grant is put down
/// to the last hook that begins before it.
fn grants_quests(code: &str) -> bool {
    code.match_indices("givequest").any(|(at, _)| {
        let hook = code[..at].rfind("function on").map(|start| &code[start + "function ".len()..]);
        !hook.is_some_and(|hook| FIGHT_HOOKS.iter().any(|it| hook.starts_with(it)))
    })
}

/// What one of a room's spawn entries brings.
pub(crate) struct Native {
    /// The definition, as the entry amends it.
    pub(crate) mob: Mob,
    /// The most that come.
    pub(crate) count: u32,
    pub(crate) strength: Strength,
    pub(crate) renewal: Renewal,
}

/// The highest level at which a mob spawns, and then the level in its file, which tells the mobs of
/// an autoscaled zone apart.
pub(crate) type Strength = (i32, i32);

pub(crate) fn natives(content: &Content, room: &Room) -> Vec<Native> {
    let scale = || content.zones.get(&room.zone)?.autoscale;
    let native = |spawn: &Spawn| {
        let Spawned::Mob(entry) = &spawn.what else { return None };
        let mob = entry.amend(&content.mobs[&entry.id]);
        let scaled = scale().map(|(_, most)| most.saturating_add(entry.level_mod));
        let strength = (entry.level.or(scaled).unwrap_or(mob.level), mob.level);
        Some(Native { mob, count: spawn.count.1, strength, renewal: spawn.renewal })
    };
    room.spawns.iter().filter(|it| it.chance > 0 && it.count.1 > 0).filter_map(native).collect()
}
