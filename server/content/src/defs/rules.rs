//! The settings that shape play. A world sets its own in `config-overrides.yaml`.

use super::{QuestToken, RaceId, RoomId};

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
        }
    }
}
