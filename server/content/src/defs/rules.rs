//! The settings that shape play. A world sets its own in `config-overrides.yaml`.

use super::{BuffId, ItemId, MobId, QuestToken, RaceId, RoomId};

#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    /// `world.name`: shown at the first prompt.
    pub name: String,
    /// `world.start_room`. It exists, unless the world has no rooms at all.
    pub start_room: RoomId,
    /// `world.death_room`: where the dead return. The start room, if the world lacks it.
    pub death_room: RoomId,
    /// `world.start_race`: the race of a character who did not choose one.
    pub start_race: RaceId,
    /// `world.start_gold`.
    pub start_gold: u32,
    /// `world.tutorial_quest`: given to a newcomer who answers the questions at the first prompt.
    pub tutorial_quest: Option<QuestToken>,
    /// `timing.round_ms`.
    pub round_ms: u64,
    /// `timing.link_dead_seconds`: how long a body stays after its connection drops.
    pub link_dead_seconds: u64,
    /// `combat.grudge_rounds`: how long a mob's groups remember an attacker, less perception.
    pub grudge_rounds: u64,
    /// `combat.alignment_gap`: a mob attacks a player of the opposite alignment when the two are
    /// further apart than this. At 200 none ever does.
    pub alignment_gap: i32,
    /// `recovery.rest_percent`: the share of full health and mana that a round of rest restores.
    pub rest_percent: u32,
    /// `death.health`: from -10 to 0. Between 0 and this a player lies downed, bleeding.
    pub death_health: i32,
    /// `death.protected_level`: up to this level a player drops nothing at death.
    pub protected_level: i32,
    /// `death.drop_chance`: above it, the percent for each item to drop.
    pub death_drop_chance: u32,
    /// `death.revive_percent`: the share of full health with which the dead return.
    pub revive_percent: u32,
    /// `world.start_bank`: the gold that a new character has in the bank.
    pub start_bank: u32,
    /// `world.motd`: shown at each login, and by `motd`.
    pub motd: Option<String>,
    /// `world.xp_percent`: what all experience is scaled by.
    pub xp_percent: u32,
    /// `world.alts`: how many other characters an account may keep.
    pub alts: usize,
    /// `world.lock_seed`: decides the pins of every lock.
    pub lock_seed: String,
    /// `world.tutorial_rooms`: a newcomer starts in a private copy of those that exist.
    pub tutorial_rooms: Vec<RoomId>,
    /// `ids.guide_mob`: goes about with players below level 5.
    pub guide_mob: MobId,
    /// `ids.loot_room`: its zone wakes once a game day, for its mobs to go looting.
    pub loot_room: RoomId,
    /// `ids.note_item`: what `scribe note` writes on.
    pub note_item: ItemId,
    /// `ids.broken_item`: what is left of gear that breaks.
    pub broken_item: ItemId,
    /// `ids.hidden_buff`: given by `sneak`.
    pub hidden_buff: BuffId,
    /// `ids.tackled_buff`: given by `tackle`.
    pub tackled_buff: BuffId,
    /// `ids.recover_buff`: given by `recover`.
    pub recover_buff: BuffId,
    /// `ids.tracking_buff`: given by `track` at level 4.
    pub tracking_buff: BuffId,
    /// `ids.form_buff`: given by `changeform`.
    pub form_buff: BuffId,
    /// `ids.aid_spell`: cast by `aid`.
    pub aid_spell: String,
    /// `ids.tame_spell`: cast by `tame`.
    pub tame_spell: String,
    /// `combat.formulas`.
    pub formulas: Formulas,
    /// `combat.alignment_decay_rounds`: how often players drift towards neutral; 0 is never.
    pub alignment_decay_rounds: u64,
    /// `combat.pvp`.
    pub pvp: Pvp,
    /// `combat.pvp_level`: players below it neither attack players nor are attacked.
    pub pvp_level: i32,
    /// `combat.mob_training`: whether a mob's points go to each stat in turn.
    pub mobs_train_evenly: bool,
    /// `scripts.give_quest`: whether an Actor's `GiveQuest` reaches its party.
    pub quests_go_to_party: bool,
    /// `scripts.containers`: what `GetContainers` lists.
    pub containers_are_objects: bool,
}

/// How a blow is worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Formulas {
    /// Speed decides hits and attacks, and there is no dodging.
    Classic,
    /// Each of hitting, dodging, damage and critical hits sets one stat against the defender's.
    Contest,
}

/// Where players may fight each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pvp {
    Disabled,
    /// Only in rooms that allow it.
    Limited,
    Enabled,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            name: "Chitter".to_owned(),
            start_room: RoomId(1),
            death_room: RoomId(75),
            start_race: RaceId(1),
            start_gold: 25,
            tutorial_quest: None,
            round_ms: 4000,
            link_dead_seconds: 60,
            grudge_rounds: 30,
            alignment_gap: 100,
            rest_percent: 5,
            death_health: -10,
            protected_level: 5,
            death_drop_chance: 25,
            revive_percent: 50,
            start_bank: 100,
            motd: None,
            xp_percent: 100,
            alts: 3,
            lock_seed: "Mud".to_owned(),
            tutorial_rooms: (900..=903).map(RoomId).collect(),
            guide_mob: MobId(38),
            loot_room: RoomId(139),
            note_item: ItemId(1),
            broken_item: ItemId(20),
            hidden_buff: BuffId(9),
            tackled_buff: BuffId(12),
            recover_buff: BuffId(23),
            tracking_buff: BuffId(26),
            form_buff: BuffId(41),
            aid_spell: "aidskill".to_owned(),
            tame_spell: "tameskill".to_owned(),
            formulas: Formulas::Classic,
            alignment_decay_rounds: 0,
            pvp: Pvp::Limited,
            pvp_level: 15,
            mobs_train_evenly: false,
            quests_go_to_party: true,
            containers_are_objects: false,
        }
    }
}
